// Terrain as rows of characters: its outlines, and what a stroke of the brush covers. Nothing here needs a browser.

/** @import { Point, Size } from "./frames.js" */
/** @typedef {[number, number]} Pair */

/** The character that stands for each kind of terrain in a scenario and in the view. */
export const SIGNS = {
  sea: ".",
  land: "#",
  reef: "r",
  hidden_reef: "R",
  shallows: "s",
  hidden_shallows: "S",
  fog: "f",
  current_north: "^",
  current_east: ">",
  current_south: "v",
  current_west: "<",
};
/** @typedef {keyof typeof SIGNS} Terrain */

/** How near its start, in cells, a stroke must end to count as a ring. */
const CLOSING = 1.5;

/** @param {string[]} rows @param {string} signs @returns {Pair[]} */
export function cellsOf(rows, signs) {
  return rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) => (signs.includes(sign) ? [/** @type {Pair} */ ([x, y])] : [])),
  );
}

/** The borders of the cells that bear those signs, each a ring of corners one cell apart. @param {string[]} rows @param {string} signs */
export function rings(rows, signs) {
  const is = (/** @type {number} */ x, /** @type {number} */ y) => signs.includes(rows[y]?.[x] ?? "?");
  /** @type {Map<string, Pair[]>} From each corner, the corners to which a border leads clockwise. */
  const leads = new Map();
  const add = (/** @type {Pair} */ from, /** @type {Pair} */ to) =>
    leads.set(`${from}`, [...(leads.get(`${from}`) ?? []), to]);
  for (const [x, y] of cellsOf(rows, signs)) {
    if (!is(x, y - 1)) add([x, y], [x + 1, y]);
    if (!is(x + 1, y)) add([x + 1, y], [x + 1, y + 1]);
    if (!is(x, y + 1)) add([x + 1, y + 1], [x, y + 1]);
    if (!is(x - 1, y)) add([x, y + 1], [x, y]);
  }
  /** @type {Pair[][]} */
  const found = [];
  for (const onward of leads.values()) {
    while (onward.length) {
      const ring = [];
      for (let corner = onward.pop(); corner; corner = leads.get(`${corner}`)?.pop()) ring.push(corner);
      found.push(ring);
    }
  }
  return found;
}

/** @param {Point[]} ring @param {number} x @param {number} y */
function encloses(ring, x, y) {
  const crossed = ring.filter((to, index) => {
    const from = ring[(index || ring.length) - 1];
    return from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
  });
  return crossed.length % 2 === 1;
}

/** The cells under a stroke and, if it comes back to its start, those inside it. @param {Point[]} points @param {Size} chart */
export function covered(points, { width, height }) {
  /** @type {Map<string, Pair>} */
  const cells = new Map();
  const add = (/** @type {number} */ east, /** @type {number} */ south) => {
    const [x, y] = [Math.floor(east), Math.floor(south)];
    if (x >= 0 && y >= 0 && x < width && y < height) cells.set(`${x},${y}`, [x, y]);
  };
  points.forEach((to, index) => {
    const from = points[Math.max(0, index - 1)];
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 3) || 1;
    for (let step = 1; step <= steps; step++)
      add(from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps);
  });
  const [first, last] = [points[0], points[points.length - 1]];
  if (cells.size > 4 && Math.hypot(first.x - last.x, first.y - last.y) <= CLOSING) {
    const [xs, ys] = [points.map(({ x }) => Math.floor(x)), points.map(({ y }) => Math.floor(y))];
    const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    for (let y = north; y <= south; y++)
      for (let x = west; x <= east; x++) if (encloses(points, x + 0.5, y + 0.5)) add(x, y);
  }
  return [...cells.values()];
}

/** The way that a stroke goes. @param {Point[]} points */
export function bearingOf(points) {
  const [east, south] = [points[points.length - 1].x - points[0].x, points[points.length - 1].y - points[0].y];
  if (Math.abs(east) >= Math.abs(south)) return east < 0 ? "west" : "east";
  return south < 0 ? "north" : "south";
}

/** Rows of exactly that size, with some cells painted. @param {string[]} rows @param {Size} size @param {Pair[]} [cells] @param {Terrain} [terrain] */
export function painted(rows, { width, height }, cells = [], terrain = "sea") {
  const grid = Array.from({ length: height }, (_row, y) => [
    ...(rows[y] ?? "").padEnd(width, SIGNS.sea).slice(0, width),
  ]);
  for (const [x, y] of cells) grid[y][x] = SIGNS[terrain];
  return grid.map((row) => row.join(""));
}
