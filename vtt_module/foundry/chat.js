// Keeps the chat in step with a game's public log: one message a card, which carries the ids of its events.
import { firstCursor, forChat, hasStory, idOf, isRecent, newsSince, story, updated } from "../relay/cards.js";
import { cardHTML, publicCards, trimmed } from "./cards.js";
import { toRolls } from "./rolls.js";
import { publicGame } from "./scenes.js";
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

/** @param {string} gameId @param {Card} card @param {{spared?: number, isLatest?: boolean}} [place] */
const messageFields = (gameId, card, { spared = 0, isLatest = true } = {}) => ({
  content: cardHTML(card, spared),
  rolls: isLatest ? toRolls(rollsToThrow(card)) : [],
  ...flagged({ game: gameId, card }),
});

/**
 * @param {{id: string, title: string}} played As the public knows it. @param {Card} card
 * @param {{spared?: number, isLatest?: boolean}} [place] Among the cards that are posted together.
 */
export const postCard = (played, card, place) =>
  ChatMessage.create({ ...messageFields(played.id, card, place), speaker: { alias: played.title } }, inPublic());

/** Running this twice with the same news changes nothing. @param {string} gameId @param {News<Line>} news */
async function tell(gameId, news) {
  const messages = game.messages.contents.filter((each) => gameOf(each) === gameId);
  const before = messages.map(cardOf);
  const cards = new Map(updated(before, news).map((card) => [idOf(card), card]));
  const emptied = [];
  for (const [index, message] of messages.entries()) {
    const card = cards.get(idOf(before[index]));
    cards.delete(idOf(before[index]));
    if (!card || !hasStory(card)) emptied.push(message.id);
    else if (card !== before[index]) await message.update(messageFields(gameId, card));
  }
  if (emptied.length) await ChatMessage.deleteDocuments(emptied);
  const { told, spared } = forChat([...cards.values()], MOST_CARDS_AT_ONCE);
  if (!told.length) return;
  const played = await publicGame(gameId);
  for (const card of told)
    await postCard(played, card, { spared: card === told[0] ? spared : 0, isLatest: card === told.at(-1) });
}

/**
 * The cursor is kept in the world, so that a cleared chat stays cleared.
 * @param {{id: string, updated: string, outcome: unknown}} played
 */
export async function syncChat(played) {
  const source = publicCards(played.id);
  const known = setting("cursors")[played.id];
  const { cards, undone, cursor } = await newsSince(source, known ?? (await firstCursor(source, played)));
  const isOldNews = played.outcome && !isRecent(played);
  await tell(played.id, { cards: isOldNews ? [] : cards.map(trimmed), undone });
  // Bookkeeping is read again next time, in case its card has a story by then.
  const open = cards.at(-1);
  const next = open && !hasStory(open) ? idOf(open) - 1 : cursor;
  if (known === undefined || ((cards.length || undone.length) && next !== known))
    await remember("cursors", { ...setting("cursors"), [played.id]: next });
}
