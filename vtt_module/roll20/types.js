// What the panel reads from Roll20's page, and what it remembers of each table.

/** @import { Action, Client, GameSummary } from "../panels/types.js" */

/** @typedef {{id: string, player: string, formula: string, faces: string[]}} ChatRoll */

/**
 * What `content/chat.js` finds in Roll20's page.
 * @typedef {object} Reading
 * @property {string} [missing] The selector of a part of the page that is not there; then there is nothing else.
 * @property {string} self The GM's player id, which differs in each Roll20 game and so names the table.
 * @property {Record<string, string>} online Display names by player id.
 * @property {ChatRoll[]} rolls
 */

/**
 * What one audience has been told of one game.
 * @typedef {object} Heard
 * @property {number} cursor
 * @property {{id: number, title: string}[]} cards The latest, each with the id of its last event.
 * @property {Record<string, [string, string]>} places Each piece's label and place.
 * @property {boolean} [hasEnded]
 * @property {string} menu The gist of the buttons last offered.
 */

/**
 * What a numbered button stands for.
 * @typedef {object} Offer
 * @property {number} number
 * @property {string} game
 * @property {string} seat
 * @property {number} revision
 * @property {Action} action
 * @property {string} label
 * @property {import("./commands.js").Question[]} [questions]
 * @property {boolean} [isStanding]
 * @property {number} [lowestTotal] For a roll that is asked in the table's own system.
 */

/** @typedef {{number: number, game: string, first: number, last: number}} Fold A card's bookkeeping, between two events. */

/**
 * Kept in the extension's storage, one for each table.
 * @typedef {object} Memory
 * @property {Record<string, string>} names The last known name of each player, online or not.
 * @property {Record<string, {revision: number, cursor: number, heard: Record<string, Heard>}>} games
 * @property {Fold[]} [folds] The latest.
 * @property {Record<string, {offers: Offer[], lastOrder: string}>} players
 */

/**
 * One Roll20 game, for the length of one poll.
 * @typedef {object} Table
 * @property {Client} client
 * @property {(player: string) => Client} playerClient It can ask for no more than that player may.
 * @property {Memory} memory
 * @property {GameSummary[]} games Those that players can see, last played first.
 * @property {(player: string) => string | null} whisperTo
 * @property {boolean} whispersToGM
 * @property {boolean} takesOrders
 */

export {};
