// The part of a chart that is in view, as shares of the whole.

/** @typedef {{x: number, y: number, size: number}} Lens */

/** @type {Lens} */
export const WHOLE = { x: 0, y: 0, size: 1 };
const MOST_ZOOM = 8;

/** @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) => Math.min(most, Math.max(least, value));

/**
 * Zoom by a factor, and bring what was at one point of the view to another. The view never leaves the chart.
 * @param {Lens} lens @param {number} factor @param {number[]} from @param {number[]} [to]
 * @returns {Lens}
 */
export function moved(lens, factor, from, to = from) {
  const size = within(lens.size / factor, 1 / MOST_ZOOM, 1);
  const edge = (/** @type {number} */ start, /** @type {number} */ axis) =>
    within(start + from[axis] * lens.size - to[axis] * size, 0, 1 - size);
  return { x: edge(lens.x, 0), y: edge(lens.y, 1), size };
}

/** The styles that fill an element's own place with the part of it in view. @param {Lens} lens */
export function stylesFor({ x, y, size }) {
  const shares = (/** @type {number[]} */ values) => values.map((value) => `${value * 100}%`);
  return {
    transformOrigin: "0 0",
    transform: `scale(${1 / size}) translate(${shares([-x, -y]).join(", ")})`,
    clipPath: `inset(${shares([y, 1 - x - size, 1 - y - size, x]).join(" ")})`,
  };
}
