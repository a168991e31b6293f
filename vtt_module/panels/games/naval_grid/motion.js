// Playing back the latest action on the chart: ships glide and shots fly, in the order in which they did.

import { svg } from "../../dom.js";
import { signed, t } from "../../wording.js";
import { CELL } from "./viewport.js";
import { caption, inCell, line } from "./tokens.js";

/** @import { Cell, Placed } from "./shapes.js" */
/** @typedef {{kind: "move", ship: string, from: Placed, to: Placed}} Move */
/** @typedef {{kind: "shot" | "ram", target: string, from: Cell, to: Cell, hit: boolean, rake: boolean, amount: number}} Blow */
/** @typedef {Move | Blow | {kind: "slide", east: number, south: number}} Happening */

const BEAT_MS = 420;
const LONGEST_MS = 2600;
const LINGER_MS = 1500;
const MOST_BEATS = 60;

/** The moves and the blows in the chart's present cells, since the open sea slides to follow the fight. @param {Happening[]} happenings */
export function beatsOf(happenings) {
  /** @type {(Move | Blow)[]} */
  const beats = [];
  let [east, south] = [0, 0];
  /** @type {<T extends Cell>(cell: T) => T} */
  const slid = (cell) => ({ ...cell, x: cell.x + east, y: cell.y + south });
  for (const one of happenings.toReversed()) {
    if (one.kind === "slide") [east, south] = [east + one.east, south + one.south];
    else if (one.from) beats.unshift(/** @type {Move | Blow} */ ({ ...one, from: slid(one.from), to: slid(one.to) }));
  }
  return beats.slice(-MOST_BEATS);
}

/**
 * Set the tokens in motion, and return the shots' own layer.
 * @param {(Move | Blow)[]} beats
 * @param {number} elapsed The milliseconds already shown.
 * @param {SVGElement} tokens
 * @param {SVGElement[]} afterwards What is true only once the ships have come to rest.
 */
export function playBack(beats, elapsed, tokens, afterwards) {
  const beat = Math.min(BEAT_MS, LONGEST_MS / beats.length);
  const duration = beat * beats.length;
  if (!beats.length || elapsed > duration + LINGER_MS) return null;
  const timing = { duration, delay: -elapsed };
  for (const token of tokens.children) glide(token, beats, timing);
  for (const layer of afterwards)
    layer.animate({ opacity: [0, 1] }, { duration: 250, delay: duration - elapsed, fill: "backwards" });
  const blows = beats.map((one, index) => one.kind !== "move" && blow(one, index * beat - elapsed, beat));
  return svg("g", { class: "wg-grid-blows" }, blows);
}

/** @param {Element} token @param {(Move | Blow)[]} beats @param {KeyframeAnimationOptions} timing */
function glide(token, beats, timing) {
  const id = token.getAttribute("data-ship");
  const moves = beats.flatMap((one, index) => (one.kind === "move" && one.ship === id ? [{ ...one, index }] : []));
  if (token.hasAttribute("data-gone"))
    token.animate({ opacity: [1, 1, 1, 0] }, { ...timing, duration: Number(timing.duration) + LINGER_MS });
  if (!moves.length) return;
  const rest = moves[moves.length - 1].to;
  const stops = moves.flatMap(({ from, to, index }) => [
    { ...from, offset: index / beats.length },
    { ...to, offset: (index + 1) / beats.length },
  ]);
  stops.unshift({ ...stops[0], offset: 0 });
  stops.push({ ...rest, offset: 1 });
  // Counted back from her present heading, so that she always turns the short way.
  let turned = 0;
  const turns = stops.toReversed().map(({ heading, offset }, index, all) => {
    if (index) turned += ((heading - all[index - 1].heading + 540) % 360) - 180;
    return { offset, rotate: `${turned}deg` };
  });
  const places = stops.map(({ x, y, offset }) => ({
    offset,
    translate: `${(x - rest.x) * CELL}px ${(y - rest.y) * CELL}px`,
    easing: "ease-in-out",
  }));
  token.querySelector("[data-glides]")?.animate(places, timing);
  token.querySelector("[data-turns]")?.animate(turns.toReversed(), timing);
}

/** Smoke at the guns, the shot's flight, and a burst or a splash with its figure. @param {Blow} blow @param {number} delay @param {number} flight */
function blow({ kind, from, to, hit, rake, amount }, delay, flight) {
  const smoke = svg("circle", { class: "wg-grid-smoke", r: CELL * 0.55 });
  const trail = svg("path", { class: "wg-grid-trail", d: line(from, to), pathLength: 1 });
  const burst = svg("circle", { class: hit ? "wg-grid-burst" : "wg-grid-splash", r: CELL * 0.6 });
  const damage = amount ? signed(-amount) : "";
  const figure = caption(
    to,
    hit ? (rake ? t("ui.grid.raked", { damage }) : damage) : t("ui.grid.missed"),
    hit ? "wg-grid-damage" : "",
  );
  // A long figure leans towards the guns, and so away from the chart's edge.
  if (rake && hit && from.x !== to.x) figure.style.textAnchor = from.x < to.x ? "end" : "start";
  const landing = delay + flight * 0.8;
  if (kind === "shot") {
    smoke.animate({ opacity: [0.9, 0], scale: [0.4, 1.4] }, { delay, duration: 900 });
    trail.animate({ opacity: [1, 1], strokeDashoffset: [0.25, -1] }, { delay, duration: flight });
  }
  burst.animate({ opacity: [1, 0], scale: [0.2, 1.2] }, { delay: landing, duration: 600 });
  figure.animate({ opacity: [1, 1, 1, 0], translate: ["0 10px", "0 -14px"] }, { delay: landing, duration: LINGER_MS });
  return svg("g", null, inCell(from, null, smoke), trail, inCell(to, null, burst), figure);
}
