// Laying the GM's own map under the chart's squares. Nothing here needs a browser.

import { proposeTerrain } from "../../../relay/terrain.js";

/** @import { Frame, Point, Size } from "./frames.js" */
/** @typedef {Size & {picture: Frame}} Layout The chart's size, and where the picture lies on it, in cells. */

export const MOST_CELLS = 200;
export const FEWEST_CELLS = 4;

/** @param {number} cells */
function chartLength(cells) {
  return Math.max(FEWEST_CELLS, Math.min(MOST_CELLS, Math.round(cells)));
}

/** A picture so many squares across, with the chart cut to it. @param {Size} pixels @param {number} across @returns {Layout} */
export function spread(pixels, across) {
  const down = (across * pixels.height) / pixels.width;
  return {
    width: chartLength(across),
    height: chartLength(down),
    picture: { x: 0, y: 0, width: across, height: down },
  };
}

/** Map makers often put the squares in the file's name, as in "Cove [30x20].jpg". @param {string} name @param {Size} pixels */
export function squaresInName(name, pixels) {
  const sizes = [...name.matchAll(/(\d+) ?[x×] ?(\d+)/g)].map(([, across, down]) => [Number(across), Number(down)]);
  const fits = (/** @type {number[]} */ [across, down]) =>
    across <= MOST_CELLS && Math.abs((across * pixels.height) / pixels.width - down) < 0.5;
  return sizes.find(fits)?.[0];
}

/**
 * The picture moved and scaled so that two of its points are the chart's opposite corners.
 * @param {Frame} picture @param {Point} one @param {Point} other @param {number} across The squares between them.
 * @returns {Layout | null} Null if the points are too close to be that.
 */
export function linedUp(picture, one, other, across) {
  const [span, drop] = [Math.abs(other.x - one.x), Math.abs(other.y - one.y)];
  if (span < 1 || drop < 1) return null;
  const scale = across / span;
  const [x, y] = [(picture.x - Math.min(one.x, other.x)) * scale, (picture.y - Math.min(one.y, other.y)) * scale];
  const laid = { x, y, width: picture.width * scale, height: picture.height * scale };
  return { width: chartLength(across), height: chartLength(drop * scale), picture: laid };
}

/**
 * A Universal VTT file's size, its picture in base64, and the land that its walls enclose.
 * @param {string} text
 * @returns {(Size & {image: string, terrain: () => string[]}) | null} Null if it is no such file.
 */
export function readUniversalVtt(text) {
  /** @type {{resolution?: {map_origin?: Point, map_size?: Point}, image?: unknown, line_of_sight?: unknown, objects_line_of_sight?: unknown} | null} */
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return null;
  }
  const { map_origin: origin = { x: 0, y: 0 }, map_size: size } = file?.resolution ?? {};
  if (!file || typeof file.image !== "string" || !(size && size.x >= 1 && size.y >= 1)) return null;
  const chart = { width: Math.round(size.x), height: Math.round(size.y) };
  /** @type {Point[][]} */
  const lines = [file.line_of_sight, file.objects_line_of_sight].flat().filter((line) => Array.isArray(line));
  const walls = lines.flatMap((line) =>
    line
      .slice(1)
      .map((to, index) => [line[index]?.x - origin.x, line[index]?.y - origin.y, to?.x - origin.x, to?.y - origin.y]),
  );
  const sound = /** @type {[number, number, number, number][]} */ (walls.filter((wall) => wall.every(Number.isFinite)));
  return { ...chart, image: file.image, terrain: () => proposeTerrain(chart, sound, []) };
}
