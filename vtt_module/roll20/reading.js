// Reading a game and its log for one audience, who may hold several seats.

import { newsSince, updated } from "../relay/cards.js";
import { cardsOf } from "../relay/following.js";

/** @import { Game } from "../panels/types.js" */
/** @import { Viewer } from "../relay/following.js" */
/** @import { Table } from "./types.js" */

/** @template T @param {T[]} items @param {(item: T) => number} idOf */
const eachOnceInOrder = (items, idOf) =>
  [...new Map(items.map((item) => [idOf(item), item])).values()].sort((a, b) => idOf(a) - idOf(b));

/**
 * The game from each seat that a player holds, as the bridge relays it.
 * @param {Table} table @param {Game} game @param {string} user @returns {Promise<Game[]>}
 */
export function viewsOf(table, { id, seats }, user) {
  const held = seats.filter(({ holders }) => holders.some((holder) => holder.user === user));
  return Promise.all(held.map((seat) => table.playerClient(user).game(id, seat.id)));
}

/**
 * The news of some seats together, with each event once.
 * @param {Table} table @param {Game[]} views @param {number} after @param {string} [user] Unless it is for the GM.
 */
export async function cardsFor(table, views, after, user) {
  /** @type {Viewer} */
  const viewer = user ? { client: table.playerClient(user), role: "player" } : { client: table.client, role: "gm" };
  const read = await Promise.all(views.map(({ id, seat }) => newsSince(cardsOf(viewer, id, seat), after)));
  // Play may have gone on between two readings.
  const cursor = Math.min(...read.map((news) => news.cursor));
  const singles = read
    .flatMap((news) => news.cards)
    .flatMap((card) => card.events.filter(({ id }) => id <= cursor).map((event) => ({ ...card, events: [event] })));
  const undos = read.flatMap((news) => news.undone).filter(({ last }) => last <= cursor);
  return {
    cursor,
    cards: updated([], { cards: eachOnceInOrder(singles, ({ events }) => events[0].id), undone: [] }),
    undone: eachOnceInOrder(undos, ({ last }) => last),
  };
}
