// The fight on the chart, and the orders given by pointing at it.

import { icon } from "../../art.js";
import { fill, h, svg } from "../../dom.js";
import { news } from "../../sea/news.js";
import { iconButton } from "../../widgets.js";
import { t } from "../../wording.js";
import { brushHelp, exitButtons, palette, stroke } from "./brush.js";
import { following } from "./frames.js";
import { beatsOf, playBack } from "./motion.js";
import { cellAt, courseAt, endOf, plainCourses, sameCell } from "./pointing.js";
import { ordersFor, shipOf } from "./reading.js";
import { CELL, centre, sea, viewBox } from "./viewport.js";
import { DEGREES, EDGES, ground } from "./terrain.js";
import { arcs, ghost, line, token } from "./tokens.js";

/** @import { Point } from "./frames.js" */
/** @import { Pointing } from "./gestures.js" */
/** @import { Fight, Order } from "./reading.js" */
/** @import { Ghost, Sighted, View, Wind } from "./shapes.js" */
/** @typedef {(order: Order | null) => void} Preview Shows an order's ghost, or the planned one's again. */

const STILL_THERE = ["fighting", "struck", "taken", "silenced", "expected"];
/** Beyond this many ships, all their arcs would hide the sea. */
const FEW = 3;
/** From across the room, a large screen shows no more than a small one would close by. */
const TV = { width: 590, height: 400 };
/** The cells across at which a code, as it is drawn, can just be read from across the room. */
const TV_CELLS = 11;

/** @param {View} view @param {Sighted | undefined} first */
function onTheChart({ ships }, first) {
  const there = ships.filter(({ fate }) => STILL_THERE.includes(fate));
  const away = (/** @type {Sighted} */ { x, y }) => (first ? Math.hypot(x - first.x, y - first.y) : 0);
  return there.toSorted((one, other) => away(one) - away(other));
}

/** The layers of the fight. `ghosts` and `reach` are the caller's to fill. @param {Fight} ctx @param {Sighted | undefined} inHand */
function scene(ctx, inHand) {
  const { view, local } = ctx;
  const ships = onTheChart(view, inHand);
  const acting = inHand?.id ?? view.acting;
  const { events, elapsed } = news(ctx);
  const beats = beatsOf(events.map(({ data }) => data));
  const showsArcs = (/** @type {Sighted} */ ship) =>
    ship.fate === "fighting" &&
    (local.arcs ?? (ships.length <= FEW || ship === inHand || ship.fort || ship.id === local.watched));
  const mark = (/** @type {Sighted} */ ship) =>
    token(ship, {
      acting: ship.id === acting,
      aimed: ship.id === inHand?.own?.aim,
      sought: view.goals.some(({ target }) => target === ship.id),
      sharing: ships.find(({ cell }) => cell === ship.cell) !== ship,
    });
  const lost = view.ships.filter(
    (ship) => !ships.includes(ship) && beats.some((one) => one.kind !== "move" && one.target === ship.id),
  );
  const wrecks = lost.map(mark);
  for (const wreck of wrecks) wreck.setAttribute("data-gone", "");
  // A monster overflows its cell, and so does the ring of the ship to play: the others go over them.
  const depth = (/** @type {Sighted} */ { id, monster }) => (monster ? 2 : Number(id === acting));
  const tokens = svg("g", null, wrecks, ships.toSorted((one, other) => depth(other) - depth(one)).map(mark));
  const grapples = ships.map((ship) => {
    const other = shipOf(ctx, ship.grappled);
    return other && svg("path", { class: "wg-grid-grapple", d: line(ship, other) });
  });
  const [reach, ghosts] = [svg("g"), svg("g")];
  const under = svg(
    "g",
    null,
    ships.filter(showsArcs).map((ship) => arcs(ship.arcs, `wg-side-${ship.side}`)),
    grapples,
    ships.map((ship) => ship.forecast && svg("g", { class: "wg-grid-forecast" }, ghost(ship, ship.forecast, ships))),
    reach,
  );
  const destinations = view.goals.flatMap(({ destination }) => destination ?? []);
  const shots = playBack(beats, elapsed, tokens, [under, ghosts]);
  return { ships, reach, ghosts, layers: [ground(view.chart, destinations), under, tokens, ghosts, shots] };
}

/** The chart alone, for the screen at the table. @param {Fight} ctx */
export function bareChart(ctx) {
  const { ships, layers } = scene(ctx, undefined);
  const camera = (ctx.local.camera ??= {});
  camera.followed = following(ctx.view.chart, TV, ships, camera.followed);
  const classes = ["wg-chart wg-grid-chart", ctx.view.chart.bounded && "wg-grid-bounded"];
  return svg(
    "svg",
    {
      class: classes,
      style: { "--boost": Math.max(1, camera.followed.width / TV_CELLS), "--most-boost": 9 },
      viewBox: viewBox(camera.followed),
      role: "img",
      "aria-label": describe(ships),
    },
    layers,
  );
}

/** @param {Sighted[]} ships */
function describe(ships) {
  return ships.map((ship) => t("ui.grid.where", ship)).join(". ") || t("ui.grid.empty_sea");
}

/** An arrow that flies with the wind. @param {Pick<Wind, "origin" | "label">} wind */
export function windVane({ origin, label }) {
  const arrow =
    origin &&
    svg("path", { d: "M12 2v20m-6-7 6 7 6-7M8 2l4 4 4-4M8 6l4 4 4-4", transform: `rotate(${DEGREES[origin]} 12 12)` });
  return h(
    "p",
    { class: "wg-grid-wind", "data-wind": origin ?? "calm" },
    arrow ? svg("svg", { class: "wg-icon", viewBox: "0 0 24 24", "aria-hidden": true }, arrow) : icon("wind"),
    label,
  );
}

/** @param {Fight} ctx @param {Sighted | undefined} inHand @param {Sighted[]} ships @param {Preview} preview @returns {Pointing} */
function commanding(ctx, inHand, ships, preview) {
  const { local, view } = ctx;
  const courses = plainCourses(ctx, inHand);
  const otherAt = (/** @type {Point} */ point) =>
    ships.find((ship) => ship !== inHand && sameCell(ship, cellAt(point)));
  const pointAt = (/** @type {Sighted} */ ship) => {
    if (ctx.gm && ship.side === inHand?.side) local.ship = ship.id;
    else local.watched = ship.id;
    const aim = ordersFor(ctx, inHand, "target").find(({ data }) => data.target === ship.id && !data.chosen);
    return aim ? ctx.act(aim.action) : ctx.redraw();
  };
  const tap = (/** @type {Point} */ point) => {
    const [cell, piece, other] = [cellAt(point), local.placing, otherAt(point)];
    if (cell.x < 0 || cell.y < 0 || cell.x >= view.chart.width || cell.y >= view.chart.height) return;
    local.placing = undefined;
    if (piece) return ctx.act({ type: "move_piece", piece, ...cell });
    if (other) return pointAt(other);
    const course = courseAt(courses, point);
    if (course) return ctx.act((course.data.chosen ? (courseAt(courses, point, true) ?? course) : course).action);
    const steers = inHand && !sameCell(inHand, cell) && ordersFor(ctx, inHand, "helm").length > 0;
    return steers && ctx.act({ type: "order", ship: inHand.id, row: "helm", order: "goto", ...cell });
  };
  return { tap, hover: (point) => preview((point && !otherAt(point) && courseAt(courses, point)) || null) };
}

/** The GM's palette, while the brush is in hand. @param {Fight} ctx */
function painting(ctx) {
  const { local, view } = ctx;
  const take = (/** @type {typeof local.brush} */ brush) => {
    local.brush = brush;
    ctx.redraw();
  };
  const toggle = iconButton("brush", t("ui.grid.paint"), () => take(local.brush ? undefined : "land"), {
    key: "paint",
    "data-tool": "paint",
    "aria-pressed": Boolean(local.brush),
  });
  const bar = local.brush && [
    palette(local.brush, take),
    exitButtons(view.chart.bounded ? view.chart.exits : EDGES, (exits) => ctx.act({ type: "paint", exits })),
    h("small", null, brushHelp(local.brush)),
  ];
  return { toggle, bar };
}

/**
 * The chart, and the way to preview an order on it.
 * @param {Fight} ctx
 * @param {Sighted | undefined} inHand
 * @returns {{node: Node[], preview: Preview}}
 */
export function chart(ctx, inHand) {
  const { view, local } = ctx;
  const { ships, reach, ghosts, layers } = scene(ctx, inHand);
  const ghosted = ordersFor(ctx, inHand).filter(({ data }) => data.path);
  const standing = ghosted.findLast(({ data }) => data.chosen) ?? ghosted.find(({ data }) => data.advised);
  /** @type {Order | null | undefined} */
  let shown;
  /** @type {Preview} */
  const preview = (order) => {
    if (order === shown) return;
    shown = order;
    const planned = inHand?.own?.plan && { ...inHand.own.plan, shot: standing?.data.shot };
    const course = order?.data.path ? order.data : (planned ?? standing?.data);
    fill(ghosts, inHand && course && ghost(inHand, /** @type {Ghost} */ (course), ships));
  };
  preview(null);
  const ends = new Map(plainCourses(ctx, inHand).map((course) => [endOf(course).cell, endOf(course)]));
  fill(
    reach,
    [...ends.values()].map(({ x, y }) =>
      svg("circle", { class: "wg-grid-reach", cx: centre(x), cy: centre(y), r: CELL * 0.13 }),
    ),
  );

  const brush = ctx.gm && !ctx.game.outcome ? painting(ctx) : null;
  const overlay = svg("g");
  const { brush: held } = local;
  /** @type {Pointing} */
  const pointing =
    brush && held
      ? {
          drag: () => stroke(held, view.chart, overlay, (terrain, cells) => ctx.act({ type: "paint", terrain, cells })),
        }
      : commanding(ctx, inHand, ships, preview);
  const showArcs = () => {
    local.arcs = local.arcs ? undefined : true;
    ctx.redraw();
  };
  const allArcs =
    ships.length > FEW &&
    iconButton("eye", t("ui.grid.all_arcs"), showArcs, { key: "arcs", "aria-pressed": Boolean(local.arcs) });
  const board = sea({
    chart: view.chart,
    camera: (local.camera ??= {}),
    follow: ships,
    label: describe(ships),
    layers: [layers, overlay],
    pointing,
    tools: [brush?.toggle, allArcs],
    over: view.wind && windVane(view.wind),
  });
  board.classList.toggle("wg-grid-picking", Boolean(held || local.placing || inHand));
  return { node: brush?.bar ? [h("div", { class: "wg-stack wg-grid-paints" }, brush.bar), board] : [board], preview };
}
