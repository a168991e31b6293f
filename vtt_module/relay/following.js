// A copy of one game as one seat sees it, with the end of its log, that can be brought up to date.

import { newsSince, updated } from "./cards.js";

/** @import { Client, Game, Role } from "../panels/types.js" */
/** @import { Card, Source } from "./cards.js" */

/** @typedef {{client: Client, role: Role}} Viewer */
/** @typedef {{game: Game, cards: Card[], cursor: number, hasOlder: boolean}} Copy */

const SEAT_REFUSED = [400, 403, 422];

/** @param {Viewer} viewer @param {string} id @param {string} seat @returns {Source} */
export function cardsOf({ client, role }, id, seat) {
  const path = `${role === "player" ? "/relay" : ""}/games/${id}/cards`;
  return (query) => client.get(path, { seat, ...query });
}

/**
 * @param {Viewer} viewer @param {string} id
 * @param {string | undefined} seat The bridge chooses when there is none, or when this one has been taken away.
 * @param {number} events How many of the latest to read.
 * @returns {Promise<Copy>}
 */
export async function readCopy(viewer, id, seat, events) {
  const game = await viewer.client.game(id, seat).catch((error) => {
    if (seat === undefined || !SEAT_REFUSED.includes(error.status)) throw error;
    return viewer.client.game(id);
  });
  const { cards, cursor } = await cardsOf(viewer, id, game.seat)({ last: events });
  return { game, cards, cursor, hasOlder: cards.flatMap((card) => card.events).length >= events };
}

/**
 * The copy as it now should be, in which what has not changed is the same object; or null if the seat is another.
 * When nothing has happened, this takes one small request.
 * @param {Viewer} viewer @param {Copy} copy @param {string | undefined} seat As asked for.
 * @param {Game} [reply] The game as an action has just left it.
 * @returns {Promise<Copy | null>}
 */
export async function caughtUp(viewer, copy, seat, reply) {
  const known = reply?.seat === copy.game.seat ? reply : copy.game;
  const news = await newsSince(cardsOf(viewer, known.id, known.seat), copy.cursor);
  const game = news.stamp === known.stamp ? known : await viewer.client.game(known.id, seat);
  if (game.seat !== known.seat) return null;
  return { game, cards: updated(copy.cards, news), cursor: news.cursor, hasOlder: copy.hasOlder };
}
