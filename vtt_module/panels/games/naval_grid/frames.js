// Which part of the chart is in view. All is in cells, and nothing here needs a browser.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Point & Size} Frame */

const SEA_ROOM = 2.5;
const FEWEST_CELLS = 10;
const CLOSEST = 4;
/** The pixels to a cell at which a whole coast is still worth showing, and below which a ship cannot be made out. */
const WHOLE_CHART_PIXELS = 26;
const LEAST_PIXELS = 19;
/** Beyond the chart's edge, for the marks of its ways out. */
export const MARGIN = 0.9;

/** The least frame of a box's shape that holds an area. @param {Frame} area @param {Size} box @returns {Frame} */
export function around(area, box) {
  const width = Math.max(area.width, (area.height * box.width) / box.height);
  const height = (width * box.height) / box.width;
  return { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2, width, height };
}

/** @param {Size} chart @param {Size} box */
export function whole({ width, height }, box) {
  return around({ x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN }, box);
}

/** A frame moved back onto the chart, or centred on it where it is the larger. @param {Frame} frame @param {Size} chart */
export function onChart(frame, chart) {
  const start = (/** @type {number} */ from, /** @type {number} */ size, /** @type {number} */ full) =>
    size > full + 2 * MARGIN ? (full - size) / 2 : Math.max(-MARGIN, Math.min(full + MARGIN - size, from));
  return { ...frame, x: start(frame.x, frame.width, chart.width), y: start(frame.y, frame.height, chart.height) };
}

/**
 * Closer by a factor, with one point staying where it is on the screen.
 * @param {Frame} frame @param {number} factor @param {Point} fixed @param {Size} chart
 */
export function zoomed(frame, factor, fixed, chart) {
  const width = Math.max(CLOSEST, Math.min(whole(chart, frame).width, frame.width / factor));
  const scale = width / frame.width;
  const [x, y] = [fixed.x - (fixed.x - frame.x) * scale, fixed.y - (fixed.y - frame.y) * scale];
  return onChart({ x, y, width, height: frame.height * scale }, chart);
}

/** @param {Point[]} cells @returns {Frame} */
function bounds(cells) {
  const span = (/** @type {number[]} */ values) => {
    const size = Math.max(FEWEST_CELLS, Math.max(...values) - Math.min(...values) + 1 + 2 * SEA_ROOM);
    return [(Math.min(...values) + Math.max(...values) + 1 - size) / 2, size];
  };
  const [[x, width], [y, height]] = [span(cells.map((cell) => cell.x)), span(cells.map((cell) => cell.y))];
  return { x, y, width, height };
}

/**
 * The frame that follows the fight. It stays still for as long as every ship is well inside it.
 * @param {Size & {bounded?: boolean}} chart
 * @param {Size} box In pixels.
 * @param {Point[]} ships If they cannot all be made out at once, the first are kept in view.
 * @param {Frame} [kept]
 * @returns {Frame}
 */
export function following(chart, box, ships, kept) {
  const all = whole(chart, box);
  if (!ships.length || (chart.bounded && box.width / all.width >= WHOLE_CHART_PIXELS)) return all;
  const fits = (/** @type {Point[]} */ some) => box.width / around(bounds(some), box).width >= LEAST_PIXELS;
  const shown = ships.slice(0, ships.findLastIndex((_ship, last) => !last || fits(ships.slice(0, last + 1))) + 1);
  const widest = { width: box.width / LEAST_PIXELS, height: box.height / LEAST_PIXELS };
  const close = around(bounds(shown), box);
  // With ships left out, as much of the sea is shown as can be made out.
  const wanted =
    shown.length === ships.length
      ? close
      : { x: close.x + (close.width - widest.width) / 2, y: close.y + (close.height - widest.height) / 2, ...widest };
  if (wanted.width >= all.width) return all;
  const holds = (/** @type {Point} */ { x, y }) =>
    kept && x >= kept.x + 1.5 && y >= kept.y + 1.5 && x <= kept.x + kept.width - 2.5 && y <= kept.y + kept.height - 2.5;
  return kept && shown.every(holds) && kept.width <= wanted.width * 1.35 ? around(kept, box) : onChart(wanted, chart);
}
