// Finding things in a battle's view.

/** @import { Context } from "../../types.js" */
/** @import { Combat, Report, Side, Unit, View, Zone } from "./shapes.js" */

/** @typedef {Context<View>} BattleContext */
/** @typedef {Unit | Report} Counter A unit, or what reports say of one. */

export const ZONES = ["left", "centre", "right"];
export const GROUNDS = [...ZONES, "reserve"];
/** The rows of the tactical table that are drawn. Each has a style for the panel and one for the TV. */
const DRAWN = ["river", "stakes", "walls", "high_ground"];

/** A side that is `known`, or `mine`, has every field that those promise. @param {Side} side */
export function inFull(side) {
  return /** @type {Required<Side>} */ (side);
}

/** @param {Counter} counter @returns {counter is Unit} */
export function isKnown(counter) {
  return "name" in counter;
}

/** @param {Side} side @returns {Counter[]} */
export function countersOf(side) {
  return side.known ? side.units : side.reports;
}

/** @param {View} view @param {string | null | undefined} id */
export function nameOf(view, id) {
  return view.sides.find((side) => side.id === id)?.name ?? "";
}

/** Nobody holds a zone while the armies are still forming up. @param {View} view @param {Zone} zone */
export function holderOf({ phase, sides }, zone) {
  return phase === "deployment" ? undefined : sides.find(({ id }) => id === zone.holder);
}

/** What is drawn along one side's edge of a zone. @param {Side} side @param {Zone} zone */
export function drawnPositions(side, zone) {
  return side.positions[zone.id].filter(({ id }) => DRAWN.includes(id));
}

/** A zone's combat in the latest round: a new round starts clean. @param {View} view @param {Zone} zone */
export function foughtIn({ phase, fought, combats }, zone) {
  return phase === "combat" && !fought.length ? undefined : combats.find((combat) => combat.zone === zone.id);
}

/** @param {Combat | null} combat */
export function withSums(combat) {
  return combat && Object.keys(combat.forces).length > 0 ? combat : null;
}
