// The window onto the chart, for the fight and the set-up form alike: it pans, zooms, and says where it is pointed at.

import { fill, h, svg } from "../../dom.js";
import { iconButton } from "../../widgets.js";
import { columnName, t } from "../../wording.js";
import { MARGIN, around, following, onChart, whole, zoomed } from "./frames.js";
import { listen } from "./gestures.js";
import { keyListener } from "./keys.js";

/** @import { Child } from "../../dom.js" */
/** @import { Frame, Point, Size } from "./frames.js" */
/** @import { Pointing } from "./gestures.js" */

/**
 * What is kept between redraws.
 * @typedef {object} Camera
 * @property {Size} [box] The window's size in pixels.
 * @property {Point[]} [trail] Where the keyboard's cursor has been dragged. It is on the last.
 * @property {Frame} [followed]
 * @property {Frame} [chosen] Where the user has panned or zoomed to. Until then the window follows the ships.
 */

/** The drawing's units to a cell. */
export const CELL = 40;
const USUAL_BOX = { width: 600, height: 400 };
const ZOOM_STEP = 1.4;
const LETTER_PIXELS = 11;
/** With fewer pixels to a cell, codes and captions grow so as to stay legible. */
const LEGIBLE_PIXELS = 36;

/** @param {number} cell */
export function centre(cell) {
  return (cell + 0.5) * CELL;
}

/** A cell's square, as a path. @param {Point} cell */
export function outline({ x, y }) {
  return `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h${-CELL}Z`;
}

/** @param {Frame} frame */
export function viewBox({ x, y, width, height }) {
  return [x, y, width, height].map((cells) => cells * CELL).join(" ");
}

/** The columns' letters and the rows' numbers, along the window's edges. @param {Frame} frame @param {Size} chart @param {Size} box */
function lettering(frame, chart, box) {
  const pixel = (frame.width * CELL) / box.width;
  const every = Math.ceil((LETTER_PIXELS * 1.7 * pixel) / CELL);
  const shown = (/** @type {number} */ from, /** @type {number} */ size, /** @type {number} */ all) =>
    [...Array(all).keys()].filter((cell) => cell % every === 0 && cell > from + 0.05 && cell < from + size);
  const [left, top] = [frame.x, frame.y].map((edge) => Math.max(edge, -MARGIN) * CELL + LETTER_PIXELS * 0.8 * pixel);
  return svg(
    "g",
    { class: "wg-grid-letters", "font-size": LETTER_PIXELS * pixel, "stroke-width": 2.5 * pixel },
    shown(frame.x, frame.width, chart.width).map((x) => svg("text", { x: centre(x), y: top }, columnName(x))),
    shown(frame.y, frame.height, chart.height).map((y) => svg("text", { x: left, y: centre(y) }, y + 1)),
  );
}

/**
 * @param {object} parts
 * @param {Size & {bounded?: boolean}} parts.chart
 * @param {Camera} parts.camera
 * @param {Point[]} parts.follow The cells to keep in view; the whole chart if there are none.
 * @param {string} parts.label
 * @param {Child} parts.layers
 * @param {Pointing} parts.pointing
 * @param {Child} [parts.tools] More buttons for its corner.
 * @param {Child} [parts.over] Notes laid over it.
 */
export function sea({ chart, camera, follow, label, layers, pointing, tools, over }) {
  const [letters, cursor] = [svg("g"), svg("path", { class: "wg-grid-cursor" })];
  const drawing = svg(
    "svg",
    {
      class: "wg-chart wg-grid-chart",
      key: "chart",
      tabindex: 0,
      role: "application",
      "aria-label": label,
      "data-own-zoom": true,
    },
    layers,
    cursor,
    letters,
  );
  const box = () => camera.box ?? USUAL_BOX;
  const frame = () =>
    camera.chosen ? around(camera.chosen, box()) : (camera.followed = following(chart, box(), follow, camera.followed));
  const trail = () => camera.trail ?? [follow.at(0) ?? { x: 0, y: 0 }];
  const show = () => {
    cursor.setAttribute("d", trail().map(outline).join(""));
    drawing.setAttribute("viewBox", viewBox(frame()));
    drawing.style.setProperty("--boost", String(Math.max(1, (LEGIBLE_PIXELS * frame().width) / box().width)));
    fill(letters, lettering(frame(), chart, box()));
    recentre.setAttribute("aria-pressed", String(!camera.chosen));
  };
  const move = (/** @type {Frame | undefined} */ to) => {
    camera.chosen = to && onChart(to, chart);
    show();
  };
  const zoom = (/** @type {number} */ factor, /** @type {Point} [at] */ at = middleOf(frame())) =>
    move(zoomed(frame(), factor, at, chart));
  const pan = (/** @type {Point} */ by) => move({ ...frame(), x: frame().x + by.x, y: frame().y + by.y });
  const tool = (/** @type {string} */ name, /** @type {string} */ symbol, /** @type {() => void} */ run) =>
    iconButton(symbol, t(`ui.grid.${name}`), run, { key: name, "data-tool": name });
  const recentre = tool("follow", "aim", () => move(camera.chosen ? undefined : whole(chart, box())));
  const board = h(
    "div",
    { class: ["wg-grid-board", chart.bounded && "wg-grid-bounded"] },
    drawing,
    over,
    h("small", { class: "wg-grid-keys" }, t("ui.sea.chart_keys")),
    h(
      "div",
      { class: "wg-grid-tools" },
      tools,
      tool("zoom_in", "plus", () => zoom(ZOOM_STEP)),
      tool("zoom_out", "minus", () => zoom(1 / ZOOM_STEP)),
      recentre,
    ),
  );
  listen(drawing, CELL, pointing, { pan, zoom });
  const moveCursor = (/** @type {Point[]} */ cells) => {
    camera.trail = cells;
    const [{ x, y }, seen] = [cells[cells.length - 1], frame()];
    const by = { x: beyond(x, seen.x, seen.width), y: beyond(y, seen.y, seen.height) };
    if (by.x || by.y) pan(by);
    else show();
  };
  drawing.addEventListener("keydown", keyListener(chart, pointing, trail, moveCursor));
  drawing.addEventListener("blur", () => pointing.hover?.(null));
  const watcher = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    if (!width || !height || (width === camera.box?.width && height === camera.box.height)) return;
    camera.box = { width, height };
    camera.followed = undefined;
    show();
  });
  watcher.observe(board);
  show();
  return board;
}

/** How far a cell sticks out of a span. @param {number} cell @param {number} from @param {number} size */
function beyond(cell, from, size) {
  return Math.min(0, cell - from) + Math.max(0, cell + 1 - from - size);
}

/** @param {Frame} frame */
function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}
