// Finding things in the view and among the choices, and the panel's own notes.

/** @import { Marks } from "../../sea/orders.js" */
/** @import { Choice, Context } from "../../types.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Camera } from "./viewport.js" */
/** @import { Ghost, Sighted, View } from "./shapes.js" */

/**
 * @typedef {object} Notes
 * @property {Camera} [camera]
 * @property {string} [ship] The ship whose stations the GM has asked for.
 * @property {string} [post] The station on show, where only one fits.
 * @property {string} [watched] The ship last pointed at.
 * @property {string} [placing] The ship that the GM is moving by hand.
 * @property {boolean} [arcs]
 * @property {boolean} [cards] Whether a phone shows each ship in full.
 * @property {Brush} [brush]
 */

/** @typedef {Omit<Context<View>, "local"> & {local: Notes}} Fight */
/** @typedef {{target: string, chance: number, rake: boolean}} Shot */
/** @typedef {Marks & Partial<Ghost> & {ship: string, row: string, target?: string | null, shot?: Shot | null}} Details */
/** @typedef {{type: string, ship?: string, order?: string, moves?: string[], ram?: boolean, board?: boolean}} Given */
/** @typedef {Omit<Choice, "data" | "action"> & {data: Details, action: Given}} Order */

/** @param {Fight} ctx @param {string | null | undefined} id */
export function shipOf({ view }, id) {
  return view.ships.find((ship) => ship.id === id);
}

/** A ship's choices, or those of them in one row. @param {Fight} ctx @param {Sighted | undefined} ship @param {string} [row] */
export function ordersFor({ choices }, ship, row) {
  /** @type {(Omit<Order, "data"> & {data?: Details})[]} */
  const all = choices;
  return /** @type {Order[]} */ (
    all.filter(({ data }) => ship && data?.ship === ship.id && (!row || data.row === row))
  );
}

/** The ships to which this seat can give orders. @param {Fight} ctx */
export function ownShips(ctx) {
  return ctx.view.ships.filter((ship) => ship.own && ordersFor(ctx, ship).length > 0);
}

/** Whether someone at the table gives her orders, rather than her own officers. @param {Sighted} ship */
export function isPlayed({ own }) {
  return Boolean(own && (own.manual || own.posts.some((post) => post.pc || post.held)));
}

/** The ship whose stations are on show, and which pointing at the chart steers. @param {Fight} ctx */
export function shipInHand(ctx) {
  const ships = ownShips(ctx);
  const played = ships.filter(isPlayed);
  const acting = (played.length ? played : ships).find(({ id }) => id === ctx.view.acting);
  return ships.find(({ id }) => id === ctx.local.ship) ?? acting ?? played.at(0) ?? ships.at(0);
}
