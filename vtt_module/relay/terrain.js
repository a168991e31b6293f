// A map's walls and regions as a chart's terrain, and terrain as rectangles to draw.
import { plain } from "./words.js";

/** @typedef {{width: number, height: number}} Size In cells. */
/** @typedef {[x0: number, y0: number, x1: number, y1: number]} Wall In cells, from the chart's top left corner. */
/** @typedef {{name: string, holds: (x: number, y: number) => boolean}} Region */

export const SEA = ".";
const LAND = "#";
/** What a region's name may say, in English or French. @type {[RegExp, string][]} */
const NAMES = [
  [/\b(current|courant)s?\b.*\b(north|nord)/, "^"],
  [/\b(current|courant)s?\b.*\b(south|sud)/, "v"],
  [/\b(current|courant)s?\b.*\b(west|ouest)/, "<"],
  [/\b(current|courant)s?\b.*\b(east|est\b)/, ">"],
  [/\b(reef|rock|recif|ecueil|rocher|brisant)s?\b/, "r"],
  [/\b(shallow|shoal|sandbank|sandbar|hauts?[- ]fond|banc(?!s? de br))s?\b/, "s"],
  [/\b(fog|mist|brume|brouillard)s?\b/, "f"],
  [/\b(land|island|isle|coast|shore|terre|ile|ilot|cote|rivage)s?\b/, LAND],
  [/\b(sea|water|channel|mer|eau|chenal)s?\b/, SEA],
];
const HIDDEN = /\b(hidden|secret|secrete|cachee?)s?\b/;
/** So that no wall passes exactly through a cell's centre. */
const NUDGE = [0.0013, 0.0007];

/** The terrain that a region's name stands for, if any. Reefs and shallows can be hidden. @param {string} name */
export function terrainNamed(name) {
  const mark = NAMES.find(([words]) => words.test(plain(name)))?.[1];
  return mark && "rs".includes(mark) && HIDDEN.test(plain(name)) ? mark.toUpperCase() : mark;
}

/** @param {string} mark */
export const isHidden = (mark) => mark === "R" || mark === "S";

/**
 * Where a wall crosses the lines that join the centres of the cells along one axis: for each line that it meets, that
 * line's number and the cell just before the crossing.
 * @param {Wall} wall Along, across, along, across. @param {number} lines
 */
function* crossings([a0, b0, a1, b1], lines) {
  const [first, last] = [Math.min(b0, b1), Math.max(b0, b1)];
  for (let line = Math.max(0, Math.ceil(first - 0.5)); line + 0.5 < last && line < lines; line++)
    yield [line, Math.floor(a0 + ((line + 0.5 - b0) * (a1 - a0)) / (b1 - b0) - 0.5)];
}

/** The pairs of neighbouring cells that a wall parts, each as its two numbers, the lower first. @param {Wall[]} walls @param {Size} size */
function partedBy(walls, { width, height }) {
  /** @type {[number, number][]} */
  const pairs = [];
  for (const wall of walls) {
    const [x0, y0, x1, y1] = wall.map((value, index) => value - NUDGE[index % 2]);
    for (const [y, x] of crossings([x0, y0, x1, y1], height))
      if (x >= 0 && x < width - 1) pairs.push([y * width + x, y * width + x + 1]);
    for (const [x, y] of crossings([y0, x0, y1, x1], width))
      if (y >= 0 && y < height - 1) pairs.push([y * width + x, (y + 1) * width + x]);
  }
  return pairs;
}

/** The numbers of the cells in the largest space that the walls leave. @param {[number, number][]} parted @param {Size} size */
function largestSpace(parted, { width, height }) {
  const shut = new Set(parted.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const unvisited = new Set(Array(width * height).keys());
  let largest = new Set();
  for (const start of unvisited) {
    const space = new Set([start]);
    for (const cell of space) {
      unvisited.delete(cell);
      const beside = [cell % width ? cell - 1 : -1, (cell + 1) % width ? cell + 1 : -1, cell - width, cell + width];
      for (const next of beside) if (unvisited.has(next) && !shut.has(`${cell} ${next}`)) space.add(next);
    }
    if (space.size > largest.size) largest = space;
  }
  return largest;
}

/**
 * The largest space between the walls is the sea, and all else is land, as is a wall with sea on both sides. Regions
 * are laid over that, by their names.
 * @param {Size} size @param {Wall[]} walls @param {Region[]} regions @returns {string[]} A string a row.
 */
export function proposeTerrain(size, walls, regions) {
  const parted = partedBy(walls, size);
  const sea = largestSpace(parted, size);
  // The tip of a cape goes between two cells and comes back, where a mole goes through.
  const odd = new Set();
  for (const key of parted.map(String)) if (!odd.delete(key)) odd.add(key);
  const moles = parted.filter((pair) => odd.has(String(pair)) && pair.every((cell) => sea.has(cell)));
  for (const [, cell] of moles) sea.delete(cell);
  const laid = regions.map(({ name, holds }) => ({ holds, mark: terrainNamed(name) })).filter(({ mark }) => mark);
  const markAt = (/** @type {number} */ x, /** @type {number} */ y) =>
    laid.findLast(({ holds }) => holds(x + 0.5, y + 0.5))?.mark ?? (sea.has(y * size.width + x) ? SEA : LAND);
  return Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) => markAt(x, y)).join(""),
  );
}

/**
 * The terrain that a map does not show, in few rectangles.
 * @param {string[]} terrain @param {string[]} shown
 */
export function patchesOver(terrain, shown) {
  /** @type {{mark: string, x: number, y: number, width: number, height: number}[]} */
  const patches = [];
  terrain.forEach((row, y) => {
    const news = [...row].map((mark, x) => (mark === (shown[y]?.[x] ?? SEA) ? " " : mark)).join("");
    for (const { 0: run, 1: mark, index: x } of news.matchAll(/(\S)\1*/g)) {
      const above = patches.findLast(
        (patch) => patch.y + patch.height === y && patch.x === x && patch.width === run.length && patch.mark === mark,
      );
      if (above) above.height += 1;
      else patches.push({ mark, x, y, width: run.length, height: 1 });
    }
  });
  return patches;
}
