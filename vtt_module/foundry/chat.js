// Keeps the chat in step with a game's public log: one message a card, which carries the ids of its events.
import { endingOf, firstCursor, forChat, hasStory, idOf, isRecent, newsSince, story, updated } from "../relay/cards.js";
import { publicGame } from "./bridge.js";
import { cardHTML, publicCards, trimmed } from "./cards.js";
import { toRolls } from "./rolls.js";
import { inPublic } from "./versions.js";
import { ID, flagged, remember, setting } from "./world.js";

/** @import { News } from "../relay/cards.js" */
/** @import { Card, Line } from "./cards.js" */

const MOST_CARDS_AT_ONCE = 8;
/** Dice So Nice throws every die of a message's rolls, and holds the message back until they stop. */
const MOST_DICE_THROWN = 6;

/** The game that a message tells of. A player can give their own message any flags. @param {Foundry.Message} message */
export const gameOf = (message) => (message.author?.isGM ? message.getFlag(ID, "game") : undefined);

/** The first release kept a card's events as `lines`. @param {Foundry.Message} message @returns {Card} */
function cardOf(message) {
  const { key, heading, events, lines } = message.getFlag(ID, "card");
  return { key, heading, events: events ?? lines };
}

/** The story's first rolls. The card itself shows them all. @param {Card} card */
function rollsToThrow(card) {
  let dice = 0;
  return story(card)
    .flatMap((line) => line.rolls)
    .filter(({ faces }) => (dice += faces.length) <= MOST_DICE_THROWN);
}

/** @typedef {{spared?: number, ending?: string, isQuiet?: boolean}} Place Among the cards that are told together. */

/** @param {string} gameId @param {Card} card @param {Place} [place] */
const messageFields = (gameId, card, place = {}) => ({
  content: cardHTML(card, place),
  rolls: place.isQuiet ? [] : toRolls(rollsToThrow(card)),
  ...flagged({ game: gameId, card, isEnding: Boolean(place.ending) }),
});

/** @param {{id: string, title: string}} played As the public knows it. @param {Card} card @param {Place} [place] */
export const postCard = (played, card, place) =>
  ChatMessage.create({ ...messageFields(played.id, card, place), speaker: { alias: played.title } }, inPublic());

/**
 * Running this twice with the same news changes nothing.
 * @param {{id: string, title: string, outcome: {reason: string} | null}} played As the public knows it.
 * @param {News<Line>} news
 */
async function tell(played, news) {
  const messages = game.messages.contents.filter((each) => gameOf(each) === played.id);
  const before = messages.map(cardOf);
  const after = updated(before, news).filter(hasStory);
  const hasEnded = messages.some((each, index) => each.getFlag(ID, "isEnding") && after.includes(before[index]));
  const endingOn = (/** @type {Card} */ card) => (card === after.at(-1) && !hasEnded ? endingOf(played, card) : "");
  const untold = new Map(after.map((card) => [idOf(card), card]));
  const emptied = [];
  for (const [index, message] of messages.entries()) {
    const card = untold.get(idOf(before[index]));
    untold.delete(idOf(before[index]));
    if (!card) emptied.push(message.id);
    else if (card !== before[index]) await message.update(messageFields(played.id, card, { ending: endingOn(card) }));
  }
  if (emptied.length) await ChatMessage.deleteDocuments(emptied);
  const { told, spared } = forChat([...untold.values()], MOST_CARDS_AT_ONCE);
  for (const card of told) {
    const place = { spared: card === told[0] ? spared : 0, ending: endingOn(card), isQuiet: card !== told.at(-1) };
    await postCard(played, card, place);
  }
}

/**
 * The cursor is kept in the world, so that a cleared chat stays cleared.
 * @param {{id: string, updated: string, outcome: unknown}} played
 * @returns {Promise<void>}
 */
export async function syncChat(played) {
  const source = publicCards(played.id);
  const known = setting("cursors")[played.id];
  const { cards, undone, cursor, revision } = await newsSince(source, known ?? (await firstCursor(source, played)));
  const isOldNews = played.outcome && !isRecent(played);
  if (cards.length || undone.length) {
    const now = await publicGame(played.id);
    // It has ended since the cards were read: the ending belongs on a card still to come.
    if (now.outcome && now.revision !== revision) return syncChat(now);
    await tell(now, { cards: isOldNews ? [] : cards.map(trimmed), undone });
  }
  // Bookkeeping is read again next time, in case its card has a story by then.
  const open = cards.at(-1);
  const next = open && !hasStory(open) ? idOf(open) - 1 : cursor;
  if (known === undefined || ((cards.length || undone.length) && next !== known))
    await remember("cursors", { ...setting("cursors"), [played.id]: next });
}
