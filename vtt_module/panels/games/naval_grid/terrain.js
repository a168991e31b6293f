// What lies under the ships: the water and its squares, the GM's picture, coasts and hazards, and the ways out.

import { compassRose, place } from "../../art.js";
import { svg } from "../../dom.js";
import { t } from "../../wording.js";
import { SIGNS, cellsOf, rings } from "./cells.js";
import { CELL, centre } from "./viewport.js";

/** @import { Pair } from "./cells.js" */
/** @import { Chart, Destination, Picture } from "./shapes.js" */
/** @typedef {"north" | "east" | "south" | "west"} Compass */

/** @type {Record<Compass, number>} */
export const DEGREES = { north: 0, east: 90, south: 180, west: 270 };
export const EDGES = /** @type {Compass[]} */ (Object.keys(DEGREES));
const RHUMBS = 16;
const CURRENTS = {
  [SIGNS.current_north]: "m0 11v-22m-6 7 6-7 6 7",
  [SIGNS.current_east]: "m-11 0h22m-7-6 7 6-7 6",
  [SIGNS.current_south]: "m0-11v22m-6-7 6 7 6-7",
  [SIGNS.current_west]: "m11 0h-22m7-6-7 6 7 6",
};
const ROCKS = "m-13-6h10m-5-5v10M{x} {y}m3 7h10m-5-5v10M{x} {y}m8-9h.1M{x} {y}m-8 9h.1";
const SAND = "m-10-7h.1m12-4h.1m9 10h.1m-13 3h.1m-9 8h.1m16 1h.1";
const MIST = "m-14-6q5-4 10 0t10 0m-12 12q5-4 10 0t10 0";

/** The cells' outline with its corners rounded, except against the chart's edge. @param {Chart} chart @param {string} signs */
function shape({ terrain, width, height }, signs) {
  const at = (/** @type {number[]} */ [x, y]) => `${x * CELL} ${y * CELL}`;
  const between = (/** @type {Pair} */ one, /** @type {Pair} */ other) =>
    at(one.map((part, axis) => (part + other[axis]) / 2));
  const path = (/** @type {Pair[]} */ ring) => {
    const bends = ring.map((corner, index) => {
      const isOnEdge = corner[0] % width === 0 || corner[1] % height === 0;
      return `${isOnEdge ? "L" : "Q"}${at(corner)} ${between(corner, ring[(index + 1) % ring.length])}`;
    });
    return `M${between(ring[ring.length - 1], ring[0])}${bends.join("")}Z`;
  };
  return rings(terrain, signs).map(path).join("");
}

/** One small drawing in each of those cells. @param {Chart} chart @param {string} signs @param {string} drawing */
function marks({ terrain }, signs, drawing) {
  const stamp = (/** @type {Pair} */ [x, y]) => `M{x} {y}${drawing}`.replaceAll("{x} {y}", `${centre(x)} ${centre(y)}`);
  return cellsOf(terrain, signs).map(stamp).join("");
}

/** @param {Chart} chart */
function features(chart) {
  /** @type {(kind: string, signs: string, drawing: string, hidden?: boolean) => SVGElement | false} */
  const area = (kind, signs, drawing, hidden = false) => {
    const d = shape(chart, signs);
    const name = hidden ? `hidden_${kind}` : kind;
    return (
      d !== "" &&
      svg(
        "g",
        { class: [`wg-grid-${kind}`, hidden && "wg-grid-hidden"], "data-terrain": name },
        svg("title", null, t(`ui.grid.terrain.${name}`)),
        svg("path", { class: "wg-grid-area", d }),
        svg("path", { class: "wg-grid-marks", d: marks(chart, signs, drawing) }),
      )
    );
  };
  const coast = shape(chart, SIGNS.land);
  return [
    coast !== "" && svg("path", { class: "wg-grid-surf", d: coast }),
    area("shallows", SIGNS.shallows, SAND),
    area("shallows", SIGNS.hidden_shallows, SAND, true),
    area("reef", SIGNS.reef, ROCKS),
    area("reef", SIGNS.hidden_reef, ROCKS, true),
    Object.entries(CURRENTS).map(([sign, arrow]) => area("current", sign, arrow)),
    coast !== "" && svg("path", { class: "wg-grid-land", d: coast, "data-terrain": "land" }),
    area("fog", SIGNS.fog, MIST),
  ];
}

/** The rose stands in the south-west, and its rhumb lines cross the whole. @param {Chart} chart */
function rose({ width, height }) {
  const size = Math.min(width, height, 16) * CELL * 0.22;
  const [x, y, reach] = [size * 0.75, height * CELL - size * 0.75, (width + height) * CELL];
  const rhumbs = [...Array(RHUMBS).keys()].map((point) => {
    const angle = (point * 2 * Math.PI) / RHUMBS;
    return `M${x} ${y}l${reach * Math.sin(angle)} ${reach * Math.cos(angle)}`;
  });
  return svg("g", { class: "wg-grid-rose" }, svg("path", { d: rhumbs.join("") }), place(compassRose(), { x, y, size }));
}

/** @type {{image: string, element: SVGElement} | undefined} A large picture is not decoded afresh at each redraw. */
let lastPicture;

/** @param {Picture} picture */
function pictureOf({ image, ...cells }) {
  if (lastPicture?.image !== image)
    lastPicture = { image, element: svg("image", { href: image, preserveAspectRatio: "none", "data-picture": true }) };
  for (const [name, value] of Object.entries(cells)) lastPicture.element.setAttribute(name, String(value * CELL));
  return lastPicture.element;
}

/** An edge is a way out or a wall, and may be where a side is bound. @param {Chart} chart @param {Compass} edge @param {boolean} bound */
function border({ width, height, exits }, edge, bound) {
  const isLevel = edge === "north" || edge === "south";
  const [length, depth] = isLevel ? [width, height] : [height, width];
  const open = exits.includes(edge);
  const arrows = [...Array(length).keys()]
    .filter((cell) => open && cell % 3 === 1)
    .map((cell) => `M${(cell + 1 - length / 2) * CELL - 6} -7l6-7 6 7`);
  const transform = `translate(${(width * CELL) / 2} ${(height * CELL) / 2}) rotate(${DEGREES[edge]}) translate(0 ${(-depth * CELL) / 2})`;
  return svg(
    "g",
    { class: ["wg-grid-edge", bound && "wg-grid-bound"], transform, "data-exit": open },
    svg("path", { d: `M${(-length * CELL) / 2} 0h${length * CELL}` }),
    svg("path", { d: arrows.join("") }),
  );
}

/** @param {Destination} destination */
function destinationMark({ place: cell, label }) {
  return (
    cell &&
    svg(
      "g",
      {
        class: "wg-grid-destination",
        transform: `translate(${centre(cell.x)} ${centre(cell.y)})`,
        "data-destination": true,
      },
      svg("title", null, label),
      svg("rect", { x: -1.5 * CELL, y: -1.5 * CELL, width: 3 * CELL, height: 3 * CELL, rx: CELL / 2 }),
      svg("path", { d: "M-7 14V-14l18 7-18 7" }),
    )
  );
}

/** @param {Chart} chart @param {Destination[]} destinations */
export function ground(chart, destinations) {
  const [width, height] = [chart.width * CELL, chart.height * CELL];
  const lines = [
    ...[...Array(chart.width + 1).keys()].map((x) => `M${x * CELL} 0v${height}`),
    ...[...Array(chart.height + 1).keys()].map((y) => `M0 ${y * CELL}h${width}`),
  ];
  const isBound = (/** @type {Compass} */ edge) =>
    destinations.some(({ edges, place: cell }) => !cell && edges.includes(edge));
  return [
    chart.bounded && svg("rect", { class: "wg-grid-water", width, height }),
    chart.picture && pictureOf(chart.picture),
    // An svg within an svg clips what it holds.
    svg(
      "svg",
      { class: chart.picture && "wg-grid-traced", width, height },
      !chart.picture && rose(chart),
      features(chart),
    ),
    svg("path", { class: "wg-grid-lines", d: lines.join("") }),
    chart.bounded && EDGES.map((edge) => border(chart, edge, isBound(edge))),
    destinations.map(destinationMark),
  ];
}
