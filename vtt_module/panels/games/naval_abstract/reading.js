// Finding things in the view and among the choices.

/** @import { Marked } from "../../sea/orders.js" */
/** @import { Context } from "../../types.js" */
/** @import { ShipView, View } from "./shapes.js" */
/** @typedef {Context<View>} Fight */
/** @typedef {{type: string, who?: string, ship?: string, enemy?: string, kind?: string, course?: string}} Given */
/** @typedef {Omit<Marked, "action"> & {action: Given}} Order */

/** @param {Fight} ctx @param {string | undefined} id */
export function shipOf({ view }, id) {
  return /** @type {ShipView} */ (view.ships.find((ship) => ship.id === id));
}

/** @param {Fight} ctx @param {string} group @returns {Order[]} */
export function inGroup({ choices }, group) {
  return choices.filter((choice) => choice.group === group);
}

/** @param {ShipView} ship */
export function toneOf({ side }) {
  return side === "blue" ? "blue" : "red";
}
