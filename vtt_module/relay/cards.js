// Reading a game's log as the cards that the bridge has gathered, and keeping a copy of them up to date.

/** @typedef {import("../panels/types.js").GameEvent & {minor?: boolean}} GameEvent */

/**
 * @template [Event=GameEvent]
 * @typedef {{key: string, heading: string, events: Event[]}} Card
 */
/** @typedef {{first: number, last: number, secret: boolean}} Undo The events between these ids no longer count. */
/**
 * @template [Event=GameEvent]
 * @typedef {{cards: Card<Event>[], undone: Undo[]}} News
 */
/** @typedef {News & {cursor: number, more: boolean, revision: number, stamp: string}} Page */
/** @typedef {(query: {after?: number, last?: number}) => Promise<Page>} Source One seat's cards, a page at a time. */

/** A game that nobody has touched for longer is no longer being played. */
const IN_PLAY_MS = 10 * 60_000;

/** @template {{minor?: boolean}} Event @param {Card<Event>} card */
export const story = (card) => card.events.filter((event) => !event.minor);

/** @template {{minor?: boolean}} Event @param {Card<Event>} card */
export const bookkeeping = (card) => card.events.filter((event) => event.minor);

/** A card with nothing but bookkeeping stays in the log, and out of the chat. @param {Card<{minor?: boolean}>} card */
export const hasStory = (card) => card.events.some((event) => !event.minor);

/** What tells a card from any other, however it grows. @param {Card<{id: number}>} card */
export const idOf = (card) => card.events[0].id;

/**
 * Cards less what has been undone, plus what is new. Those that have not changed are the same objects, and so is the
 * list if none has. News that is already there changes nothing.
 * @template {{id: number}} Event @param {Card<Event>[]} cards @param {News<Event>} news
 */
export function updated(cards, { cards: fresh, undone }) {
  if (!fresh.length && !undone.length) return cards;
  const stands = (/** @type {Event} */ { id }) => !undone.some(({ first, last }) => first <= id && id <= last);
  const all = cards
    .map((card) => (card.events.every(stands) ? card : cutBack(card, card.events.filter(stands))))
    .filter((card) => card.events.length);
  for (const card of fresh) {
    const open = all.at(-1);
    const known = open?.events.at(-1)?.id ?? -1;
    const events = card.events.filter(({ id }) => id > known);
    if (!events.length) continue;
    if (open?.key === card.key) all[all.length - 1] = { ...card, events: [...open.events, ...events] };
    else all.push({ ...card, events });
  }
  return all;
}

/**
 * A card bears the heading of its latest event, which may be among those undone.
 * @template {{id: number, card?: {heading: string}}} Event @param {Card<Event>} card @param {Event[]} events
 */
function cutBack(card, events) {
  return { ...card, events, heading: events.at(-1)?.card?.heading ?? card.heading };
}

/** All that has happened after a cursor, however many pages it takes. @param {Source} source @param {number} after */
export async function newsSince(source, after) {
  let news = await source({ after });
  while (news.more) {
    const page = await source({ after: news.cursor });
    news = { ...page, cards: updated(news.cards, page), undone: [...news.undone, ...page.undone] };
  }
  return news;
}

/** The cards with only some of their events, such as the secret ones. @param {Card[]} cards @param {(event: GameEvent) => boolean} keeps */
export const only = (cards, keeps) =>
  cards.map((card) => ({ ...card, events: card.events.filter(keeps) })).filter((card) => card.events.length);

/**
 * How a game ended, for a chat to close on, unless its last card says so already.
 * @param {{outcome: {reason: string} | null}} game @param {Card<{text: string}>} [last]
 */
export function endingOf({ outcome }, last) {
  return outcome && !last?.events.some(({ text }) => text.includes(outcome.reason)) ? outcome.reason : "";
}

/** @param {{updated: string}} game */
export const isRecent = (game) => Date.now() - Date.parse(game.updated) < IN_PLAY_MS;

/**
 * Where a chat that meets a game for the first time starts telling it: at its start only if it is being played now.
 * @param {Source} source @param {{updated: string, outcome: unknown}} game
 */
export async function firstCursor(source, game) {
  return isRecent(game) && !game.outcome ? 0 : (await source({ last: 1 })).cursor;
}

/**
 * The cards that a chat is given at once, and how many it is spared: a game played elsewhere must not bury it.
 * @template {{minor?: boolean}} Event @param {Card<Event>[]} cards @param {number} most
 */
export function forChat(cards, most) {
  const worthTelling = cards.filter(hasStory);
  return { told: worthTelling.slice(-most), spared: Math.max(0, worthTelling.length - most) };
}
