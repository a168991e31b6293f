// A copy of one game as one seat sees it, with the end of its log, that can be brought up to date.

import { newsSince, updated } from "./cards.js";

/** @import { Client, Game, Role } from "../panels/types.js" */
/** @import { Card, Source } from "./cards.js" */

/** @typedef {{client: Client, role: Role}} Viewer */
/** @typedef {{game: Game, cards: Card[], cursor: number, hasOlder: boolean}} Copy */

const SEAT_REFUSED = [400, 403, 422];
const MOST_PICTURES_KEPT = 4;

/** By id, the oldest first. @type {Map<string, string>} */
const pictures = new Map();

/** @param {Viewer} viewer @param {string} id */
const pathOf = ({ role }, id) => `${role === "player" ? "/relay" : ""}/games/${id}`;

/** @param {Viewer} viewer @param {string} id @param {string} seat @returns {Source} */
export function cardsOf(viewer, id, seat) {
  return (query) => viewer.client.get(`${pathOf(viewer, id)}/cards`, { seat, ...query });
}

/**
 * Put back the large pictures that the bridge leaves out of a view. Play goes on without one that cannot be fetched.
 * @param {Viewer} viewer @param {Game} game
 */
async function fillInPictures(viewer, game) {
  for (const { path, id } of game.pictures ?? []) {
    if (!pictures.has(id)) {
      const address = `${pathOf(viewer, game.id)}/pictures/${id}`;
      const reply = await viewer.client.get(address, { seat: game.seat }).catch(() => null);
      if (!reply) continue;
      pictures.set(id, reply.picture);
      for (const old of [...pictures.keys()].slice(0, -MOST_PICTURES_KEPT)) pictures.delete(old);
    }
    const holder = path.slice(0, -1).reduce((inner, key) => inner[key], game.view);
    holder[path[path.length - 1]] = pictures.get(id);
  }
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
  await fillInPictures(viewer, game);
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
  if (game !== copy.game) await fillInPictures(viewer, game);
  return { game, cards: updated(copy.cards, news), cursor: news.cursor, hasOlder: copy.hasOlder };
}
