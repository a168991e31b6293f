// What stands on the chart: ships and forts, their arcs, the grapples between them, and the ghost of a course.

import { fortFigure, hullPlan, monsterFigure, place } from "../../art.js";
import { svg } from "../../dom.js";
import { percent, t } from "../../wording.js";
import { CELL, centre } from "./viewport.js";

/** @import { Child } from "../../dom.js" */
/** @import { Shot } from "./reading.js" */
/** @import { Cell, Ghost, Sighted } from "./shapes.js" */
/** @typedef {Pick<Sighted, "monster" | "fort" | "kind" | "size" | "masts">} Build */

const FLAME = "M0-9c1 4 6 5 6 10a6 6 0 0 1-12 0c0-2 2-3 2-5l2 2c2-2 1-4 2-7Z";
const ANCHOR = "M0-6V6M-3-3h6M-6 2q1 4 6 4t6-4";

/** A ship, a fort or a monster about the origin, a little larger than a cell so that the bow shows. @param {Build} ship @param {number} heading */
export function hull(ship, heading) {
  const figure = ship.monster ? monsterFigure(ship.kind) : ship.fort ? fortFigure(ship.kind) : hullPlan(ship);
  const size = CELL * (["gigantic", "titanic"].includes(ship.size) ? 1.7 : ship.fort ? 1.15 : 1.3);
  return place(figure, { x: 0, y: 0, size, heading });
}

/** @param {Cell} cell @param {import("../../dom.js").Attributes | null} attributes @param {...Child} children */
export function inCell({ x, y }, attributes, ...children) {
  return svg("g", { transform: `translate(${centre(x)} ${centre(y)})`, ...attributes }, children);
}

/** A code in a corner of its cell, and the share of the hull that is left if that is known. @param {string} code @param {number | null} share */
export function tag(code, share, corner = 1) {
  const width = 6 + code.length * 6.5;
  const bar = (/** @type {number} */ part) => svg("path", { class: "wg-grid-hull", d: `M-11 11h${22 * part}` });
  return svg(
    "g",
    { class: "wg-grid-tag", transform: `translate(${corner * CELL * 0.48} ${CELL * 0.48})` },
    svg("rect", { x: -width / 2, y: -7, width, height: 14, rx: 7 }),
    svg("text", null, code),
    share !== null && [1, Math.max(0, share)].map(bar),
  );
}

/** @param {number[][][]} outlines @param {Child} classes */
export function arcs(outlines, classes) {
  const d = outlines.map((outline) => `M${outline.map(([x, y]) => `${x * CELL} ${y * CELL}`).join("L")}Z`).join("");
  return svg("path", { class: ["wg-grid-arc", classes], d });
}

/** The one sign that matters most, in the corner opposite her code. @param {Sighted} ship */
function sign(ship) {
  const at = { transform: `translate(${-CELL * 0.42} ${-CELL * 0.42})` };
  if (ship.fate === "struck" || ship.fate === "taken")
    return svg("path", { ...at, class: "wg-grid-struck", d: "M-4 9V-9h13v9H-4" });
  if (ship.troubles.some(({ id }) => id === "fire")) return svg("path", { ...at, class: "wg-grid-flame", d: FLAME });
  if (ship.troubles.length || ship.aground)
    return svg(
      "g",
      { ...at, class: "wg-grid-alarm" },
      svg("circle", { r: 7 }),
      svg("path", { d: "M0-3.8v4.3m0 3.2v.1" }),
    );
  return ship.anchored && svg("path", { ...at, class: "wg-grid-anchor", d: ANCHOR });
}

/**
 * @param {Sighted} ship
 * @param {{acting?: boolean, aimed?: boolean, sought?: boolean, sharing?: boolean}} marks `sought` is a goal's ship.
 */
export function token(ship, { acting, aimed, sought, sharing }) {
  const known = ship.own ?? ship.open;
  const faint = ship.submerged || ship.unseen || ship.fate !== "fighting";
  const ring = (/** @type {string} */ name, /** @type {number} */ r) =>
    svg("circle", { class: `wg-grid-${name}`, r: r * CELL });
  const title = [t("ui.grid.where", ship), ...ship.troubles.map(({ label }) => label)].join(" · ");
  return inCell(
    ship,
    { class: `wg-side-${ship.side}`, "data-ship": ship.id, "data-cell": ship.cell, "data-heading": ship.heading },
    svg("title", null, title),
    svg(
      "g",
      { "data-glides": true },
      acting && ring("acting", 0.72),
      aimed && ring("aimed", 0.8),
      (ship.sinking || ship.submerged) && [0.6, 0.85].map((r) => ring("ripple", r)),
      svg("g", { class: faint && "wg-grid-faint", "data-turns": true }, hull(ship, ship.heading)),
      tag(sought ? `⚑${ship.code}` : ship.code, known && known.hull / known.maximum, sharing ? -1 : 1),
      sign(ship),
    ),
  );
}

/** @param {Cell} from @param {Cell} to */
export function line(from, to) {
  return `M${centre(from.x)} ${centre(from.y)}L${centre(to.x)} ${centre(to.y)}`;
}

/** Words on the chart, above a cell or under it. @param {Cell} cell @param {string} text @param {string} [name] */
export function caption({ x, y }, text, name = "", isUnder = false) {
  const at = { x: centre(x), y: centre(y) + CELL * (isUnder ? 1.3 : -0.92) };
  return svg("text", { class: ["wg-grid-caption", name], ...at }, text);
}

/**
 * Where a course ends, what it runs into, and the shot that it gives.
 * @param {Sighted} ship
 * @param {Ghost & {shot?: Shot | null}} course
 * @param {Sighted[]} ships
 */
export function ghost(ship, { path, arcs: outlines, warning, shot }, ships) {
  const end = path[path.length - 1];
  const target = ships.find(({ id }) => id === shot?.target);
  const track = `M${path.map(({ x, y }) => `${centre(x)} ${centre(y)}`).join("L")}`;
  return svg(
    "g",
    {
      class: `wg-side-${ship.side}`,
      "data-ghost": end.cell,
      "data-heading": end.heading,
      "data-warned": Boolean(warning),
    },
    path.length > 1 && [
      arcs(outlines, "wg-grid-next-arc"),
      svg("path", { class: "wg-grid-course", d: track }),
      inCell(end, { class: "wg-grid-faint" }, hull(ship, end.heading)),
    ],
    shot &&
      target &&
      caption(
        target,
        t(shot.rake ? "ui.grid.rake_odds" : "ui.grid.shot_odds", { chance: percent(shot.chance) }),
        "",
        ship.y < target.y,
      ),
    warning && [
      inCell(end, null, svg("circle", { class: "wg-grid-danger", r: CELL * 0.7 })),
      caption(end, warning, "wg-grid-warning"),
    ],
  );
}
