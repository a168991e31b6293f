// Our own drawings. Each figure is a <g> that fills a box of 100 units centred on the origin: `place` puts it on a
// board and `picture` makes it an image. It takes its colour from a `wg-side-blue` or `wg-side-red` around it.

import { svg } from "./dom.js";

/** @typedef {{size?: string, masts?: number}} Hull */

const ICONS = {
  undo: "M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3",
  redo: "m16 5 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3",
  dice: "M12 2.5 20.5 7v10L12 21.5 3.5 17V7ZM12 7l5 9H7ZM12 2.5V7m8.5 10L17 16M3.5 17 7 16",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  check: "m4 13 5 5L20 6",
  play: "M7 4v16l13-8Z",
  skip: "M4 5v14l8-7Zm9 0v14l8-7Z",
  back: "m14 5-7 7 7 7",
  next: "m10 5 7 7-7 7",
  warning: "M12 3 22 20H2ZM12 10v5m0 2.4v.1",
  info: "M12 3a9 9 0 1 0 .01 0ZM12 11v6m0-9.5v.1",
  eye: "M2 12q10-13 20 0-10 13-20 0ZM12 9a3 3 0 1 0 .01 0Z",
  hidden: "M2 12q10-13 20 0-10 13-20 0ZM4 21 20 3",
  quill: "M4 21 14 9M7 17C7 9 13 4 21 3c-1 8-5 13-14 14Z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6m4-6v6",
  copy: "M9 9h11v12H9ZM5 15H4V3h11v2",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7Z",
  people: "M9 4a3.5 3.5 0 1 0 .01 0ZM2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6.5m3 3.5q3 1.5 3 5.5",
  screen: "M3 4h18v12H3ZM8 20h8m-4-4v4",
  lock: "M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4",
  flag: "M5 22V3m0 1c5-3 9 3 15 0v10c-6 3-10-3-15 0",
  anchor: "M12 2.5a2.2 2.2 0 1 0 .01 0ZM12 7v14M8 10h8M3 14c1 5 5 7 9 7s8-2 9-7M3 14l3 1m15-1-3 1",
  hourglass: "M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18",
  minus: "M5 12h14",
  aim: "M12 5a7 7 0 1 0 .01 0ZM12 2v6m0 8v6M2 12h6m8 0h6",
  brush: "M20 3 10 13l2 2L21 4ZM9 14c-4 0-2 5-6 6 5 2 9 0 8-4Z",
  swords: "M4 3l14 14m-3 2 5-5m-2 3 3 4M20 3 6 17m3 2-5-5m2 3-3 4",
  flame: "M12 2c1 6 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 2-7 2 1 3 2 3 4 2-3 1-6 2-10Z",
  wind: "M2 9h12a3 3 0 1 0-3-3M2 13h17a3 3 0 1 1-3 3M2 17h8",
  theme: "M12 3a9 9 0 1 0 9 10 7 7 0 0 1-9-10Z",
};

/** A small line drawing, the size of the text around it. @param {string} name A key of `ICONS`. */
export function icon(name) {
  const d = ICONS[/** @type {keyof typeof ICONS} */ (name)];
  return svg("svg", { class: "wg-icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));
}

/** A figure as an image of its own. @param {SVGElement} figure @param {string} [className] */
export function picture(figure, className) {
  return svg("svg", { class: ["wg-picture", className], viewBox: "-52 -52 104 104", "aria-hidden": true }, figure);
}

/**
 * A figure with its centre at `x`, `y`, turned clockwise from north.
 * @param {SVGElement} figure
 * @param {{x: number, y: number, size: number, heading?: number | null}} where
 */
export function place(figure, { x, y, size, heading }) {
  return svg("g", { transform: `translate(${x} ${y}) rotate(${heading ?? 0}) scale(${size / 100})` }, figure);
}

/** @param {"body" | "sail" | "line" | "solid" | "pale"} part @param {string} d */
function path(part, d) {
  return svg("path", { class: `wg-art-${part}`, d });
}

/** @param {...any} parts */
function figure(...parts) {
  return svg("g", { class: "wg-art" }, parts);
}

/** Evenly spaced stations between two ends. @param {number} count @param {number} first @param {number} last */
function spread(count, first, last) {
  return Array.from({ length: count }, (_each, index) => first + ((last - first) * (index + 0.5)) / count);
}

/** A hull seen from above, bow to the north. @param {Hull} [hull] */
export function hullPlan({ size = "medium", masts = 2 } = {}) {
  const [half, beam] = size === "small" ? [38, 13] : size === "large" ? [46, 19] : [43, 16];
  const outline = (/** @type {number} */ l, /** @type {number} */ b) =>
    `M0 ${-l}C${b * 1.15} ${-l * 0.6} ${b * 1.15} ${l * 0.3} ${b * 0.65} ${l}H${-b * 0.65}C${-b * 1.15} ${l * 0.3} ${-b * 1.15} ${-l * 0.6} 0 ${-l}Z`;
  const yard = beam + 6;
  return figure(
    masts
      ? path("line", `M0 ${-half}v-5`)
      : spread(3, -18, 26).map((y) => path("line", `M${-yard} ${y + 6}L0 ${y}l${yard} 6`)),
    path("body", outline(half, beam)),
    svg("path", { class: "wg-art-rail", d: outline(half - 5, beam - 3.5) }),
    spread(masts, -half * 0.5, half * 0.9).map((y) =>
      path(
        "sail",
        `M${-yard} ${y}C${-yard * 0.7} ${y - 17} ${yard * 0.7} ${y - 17} ${yard} ${y}Q0 ${y - 4} ${-yard} ${y}Z`,
      ),
    ),
  );
}

/**
 * A ship seen from the side, bow to the right, with its waterline at y = 36.
 * @param {Hull & {furled?: boolean}} [hull]
 */
export function hullProfile({ size = "medium", masts = 2, furled = false } = {}) {
  const [half, deck] = size === "small" ? [29, 27] : size === "large" ? [38, 20] : [34, 24];
  const stations = spread(masts, -half * 0.85, half * 0.8);
  const tops = stations.map((_x, index) => (index === Math.floor((masts - 1) / 2) ? -44 : -35));
  const width = Math.min(13, (half * 0.76) / masts);
  const sails = (/** @type {number} */ x, /** @type {number} */ top) =>
    [
      [0.1, 0.32, 0.62],
      [0.35, 0.61, 0.82],
      [0.64, 0.92, 1],
    ].map(([from, to, breadth]) => {
      const [y, drop, w] = [top + (deck - top) * from, furled ? 3 : (deck - top) * (to - from), width * breadth];
      return path(
        "sail",
        `M${x - w * 0.9} ${y}h${w * 1.8}q5 ${drop / 2} ${w * 0.1} ${drop}q${-w} -4 ${-w * 2} 0q4 ${-drop / 2} ${w * 0.1} ${-drop}Z`,
      );
    });
  const fore = stations.at(-1) ?? 0;
  return figure(
    masts > 0 &&
      path(
        "line",
        `M${half - 4} ${deck}L50 ${deck - 9}L${fore} ${tops.at(-1)}M${stations[0]} ${tops[0]}L${-half} ${deck - 5}`,
      ),
    masts > 0 && !furled && path("sail", `M48 ${deck - 11}L${fore + 7} -22Q${fore + 21} 0 ${fore + 15} ${deck - 7}Z`),
    stations.map((x, index) => [
      path("line", `M${x} ${deck + 2}V${tops[index] - 5}`),
      path("body", `M${x} ${tops[index] - 5}q6 -1 12 2q-6 2 -12 2Z`),
      sails(x, tops[index]),
    ]),
    path(
      "body",
      `M${-half - 2} ${deck - 6}l14 1 1 4Q0 ${deck + 4} ${half} ${deck - 3}Q${half - 3} 34 ${half - 12} 38H${7 - half}Q${-half} 32 ${-half - 2} ${deck - 6}Z`,
    ),
    masts > 0
      ? spread(masts * 2 + 2, 8 - half, half - 9).map((x) => path("pale", `M${x - 1.3} ${deck + 4.5}h2.6v2.6h-2.6Z`))
      : spread(3, -16, 18).map((x) => path("line", `M${x + 7} ${deck - 7}l-15 23`)),
  );
}

/** A bastioned fort, or the half-moon of a battery, with its guns to the north. @param {string} [kind] */
export function fortFigure(kind) {
  const guns = (/** @type {number} */ y) => [-16, 0, 16].map((x) => path("solid", `M${x - 2.5} ${y}h5v20h-5Z`));
  return kind === "battery"
    ? figure(path("body", "M-36 22V0a36 28 0 0 1 72 0v22Z"), path("pale", "M-27 22V2a27 20 0 0 1 54 0v20Z"), guns(-36))
    : figure(
        path("body", "M-40 -40-14 -32v6h28v-6l26-8-8 26h-6v28h6l8 26-26-8v-6h-28v6l-26 8 8-26h6v-28h-6Z"),
        path("pale", "M-17 -17h34v34h-34Z"),
        guns(-40),
      );
}

/** A sea monster, head to the north: arms for a kraken, coils for a serpent, fins for the rest. @param {string} [id] */
export function monsterFigure(id = "") {
  const eyes = (/** @type {number} */ x, /** @type {number} */ y) =>
    path("pale", `M${-x} ${y}a2.5 2.5 0 1 0 .1 0ZM${x} ${y}a2.5 2.5 0 1 0 .1 0Z`);
  if (/kraken|squid|octop/.test(id)) {
    const arm = (/** @type {number} */ angle) =>
      svg(
        "g",
        { transform: `rotate(${angle}) scale(${Math.sign(angle)} 1)` },
        path("body", "M-5 -6C-12 -24 6 -28 0 -40c-3 -7 7 -11 10 -5c-4 -3 -8 0 -5 4C13 -26 -3 -22 5 -6Z"),
      );
    return figure(
      [-125, -88, -52, -16, 16, 52, 88, 125].map(arm),
      path("body", "M0 -14C24 -12 20 30 0 46C-20 30 -24 -12 0 -14Z"),
      eyes(7, -3),
    );
  }
  if (/serpent|dragon|eel|hydra/.test(id)) {
    return figure(
      path(
        "body",
        "M0 -48c14 8 11 19 6 25c30 12 18 32 -4 38c-22 7 -10 20 12 33C-24 40 -36 12 -4 3c18 -6 16 -12 -2 -22c-6 -10 -8 -21 6 -29Z",
      ),
      eyes(4, -38),
    );
  }
  return figure(
    path(
      "body",
      "M0 -46C16 -42 18 -24 16 -12L34 6 14 2C11 16 5 24 4 32L20 47 0 41-20 47-4 32C-5 24 -11 16 -14 2L-34 6-16 -12C-18 -24 -16 -42 0 -46Z",
    ),
    eyes(8, -31),
    path("line", "M0 -14V14"),
  );
}

/** The map symbol of an arm: a cross for foot, a slash for horse, an arrow for bows. @param {string} type */
export function unitSymbol(type) {
  const mounted = type === "cavalry" || type === "mounted_archers";
  return figure(
    path("pale", "M-46 -30H46V30H-46Z"),
    mounted && path("body", "M-46 30L46 -30V30Z"),
    type === "infantry" && [path("body", "M-46 -30L46 30V-30L-46 30Z")],
    type.includes("archers") && path("sail", "M0 -24L15 -4H4V23H-4V-4H-15Z"),
    type === "siege" && [path("body", "M0 1a11 11 0 1 0 .1 0Z"), path("body", "M0 -25 30 -1 24 6 0 -13-24 6-30 -1Z")],
    type === "hero" && path("body", "M0 -25 6 -7 25 -7 10 5 15 23 0 12-15 23-10 5-25 -7-6 -7Z"),
    path("line", "M-46 -30H46V30H-46Z"),
  );
}

/** A compass rose of sixteen points. */
export function compassRose() {
  // A path for each ring of points, and none for each point, since every chart draws this anew at each move.
  const around = (/** @type {number[]} */ angles, /** @type {number[][]} */ corners) =>
    angles.map((angle) => `M${corners.map((corner) => turned(corner, angle)).join(" ")}Z`).join("");
  const points = (/** @type {number[]} */ angles, /** @type {number} */ length, /** @type {number} */ width) => [
    path("solid", around(angles, [[0, 0], [0, -length], [width, -width]])),
    path("pale", around(angles, [[0, 0], [0, -length], [-width, -width]])),
  ]; // prettier-ignore
  return svg(
    "g",
    { class: "wg-art wg-rose" },
    [33, 37].map((r) => svg("circle", { class: "wg-art-line", r })),
    path("line", around(spread(32, 0, 360), [[0, -33], [0, -37]])), // prettier-ignore
    points(spread(8, 0, 360), 27, 4),
    points([45, 135, 225, 315], 36, 5.5),
    points([0, 90, 180, 270], 50, 7),
  );
}

/** A point turned clockwise about the origin, as a path writes it. @param {number[]} point @param {number} degrees */
function turned([x, y], degrees) {
  const [sine, cosine] = [Math.sin, Math.cos].map((ratio) => ratio((degrees * Math.PI) / 180));
  return `${(x * cosine - y * sine).toFixed(2)} ${(x * sine + y * cosine).toFixed(2)}`;
}
