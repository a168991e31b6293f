// The set-up form's chart: ships are dragged into place, and terrain is painted.

import { fill, h, svg } from "../../dom.js";
import { problemsAt } from "../../form/fields.js";
import { button, card, checkbox, notice } from "../../widgets.js";
import { say, t } from "../../wording.js";
import { brushHelp, exitButtons, palette, stroke } from "./brush.js";
import { SIGNS, bearingOf, cellsOf, painted } from "./cells.js";
import { windVane } from "./chart.js";
import { atTheStart, chartSize, listed, preview, vesselOf } from "./draft.js";
import { ownMap, placeOf, takeCorner } from "./own_map.js";
import { cellAt, sameCell } from "./pointing.js";
import { CELL, sea } from "./viewport.js";
import { DEGREES, EDGES, ground } from "./terrain.js";
import { arcs, hull, inCell, tag } from "./tokens.js";

/** @import { Pair, Terrain } from "./cells.js" */
/** @import { Draft, Listed, Notes, Vessel } from "./draft.js" */
/** @import { Point, Size } from "./frames.js" */
/** @import { Pointing, Stroke } from "./gestures.js" */
/** @import { Cell, Chart, Destination } from "./shapes.js" */
/** @typedef {ReturnType<typeof asPiece>} Piece */

/** An entry where the GM has put it, or else where it would line up. @param {Draft} ctx @param {Listed} one */
function asPiece(ctx, one) {
  const { entry } = one;
  const [start, vessel] = [atTheStart(ctx, one), vesselOf(ctx, entry)];
  /** @type {Vessel} */
  const { size = "medium", masts = 2 } = (vessel?.hull ? ctx.load("hull", vessel.hull) : vessel) ?? {};
  const [x, y] = [entry.x ?? start?.x, entry.y ?? start?.y];
  const cell = x === undefined || y === undefined ? null : { x, y };
  const heading = entry.heading ? DEGREES[entry.heading] : (start?.heading ?? 0);
  const build = {
    size,
    masts,
    monster: Boolean(entry.monster),
    fort: Boolean(entry.fort),
    kind: entry.monster ?? entry.fort ?? "",
  };
  const isCurrent = start && cell && sameCell(start, cell) && start.heading === heading;
  const name = say(entry.name ?? vessel?.name ?? start?.name ?? "");
  return { ...one, key: one.path.join("/"), name, cell, heading, build, arcs: isCurrent ? start.arcs : [] };
}

/** @param {Piece} ship @param {Cell} cell @param {boolean} held */
function token(ship, cell, held) {
  return inCell(
    cell,
    { class: [`wg-side-${ship.side}`, ship.entry.arrives && "wg-grid-faint"], "data-placed": ship.code },
    held && svg("circle", { class: "wg-grid-acting", r: CELL * 0.72 }),
    hull(ship.build, ship.heading),
    tag(ship.code, null),
  );
}

/** @param {Draft} ctx @param {Size} size @returns {Chart} */
function chartOf({ draft, local }, size) {
  const { terrain = [], exits, picture } = draft.chart ?? {};
  const bounded = Boolean(terrain.length || exits || picture || local.view?.chart.bounded);
  return {
    ...size,
    terrain: painted(terrain, size),
    bounded,
    exits: exits ?? EDGES,
    picture: picture ? { image: picture.image, ...placeOf(picture, size) } : null,
  };
}

/** @param {Draft} ctx @param {Size} size @param {Terrain} terrain @param {Pair[]} cells */
function paint(ctx, size, terrain, cells) {
  const before = ctx.draft.chart?.terrain;
  const rows = painted(before ?? [], size, cells, terrain);
  (ctx.local.strokes ??= []).push(before);
  ctx.set(["chart", "terrain"], rows.some((row) => row.replaceAll(SIGNS.sea, "")) ? rows : undefined);
}

/** A drag moves a ship, and a click picks or turns her. On open water, either puts the picked one there. @param {Draft} ctx @param {Size} size @param {Piece[]} ships @param {Piece | undefined} held @param {SVGElement} overlay @returns {Pointing} */
function placing(ctx, size, ships, held, overlay) {
  const within = (/** @type {Point} */ { x, y }) =>
    cellAt({ x: Math.max(0, Math.min(size.width - 1, x)), y: Math.max(0, Math.min(size.height - 1, y)) });
  const put = (/** @type {Piece} */ ship, /** @type {Cell} */ cell, heading = ship.heading) => {
    ctx.local.held = ship.key;
    ctx.set(ship.path, { ...ship.entry, ...cell, heading: EDGES[(heading / 90) % EDGES.length] });
  };
  const pick = (/** @type {Piece} */ ship) => {
    ctx.local.held = ship.key;
    ctx.redraw();
  };
  const last = (/** @type {Point[]} */ points) => within(points[points.length - 1]);
  /** @type {(ship: Piece, start: Cell) => Stroke} */
  const carry = (ship, start) => ({
    move: (points) => fill(overlay, points.length > 1 && token(ship, last(points), true)),
    end(points) {
      if (!sameCell(last(points), start)) put(ship, last(points));
      else if (ship === held) put(ship, start, ship.heading + 90);
      else pick(ship);
    },
  });
  /** @type {(ship: Piece, start: Cell) => Stroke} */
  const launch = (ship, start) => ({
    move: (points) =>
      fill(overlay, points.length > 1 && token({ ...ship, heading: DEGREES[bearingOf(points)] }, start, true)),
    end(points) {
      if (points.length < 2) return put(ship, start);
      put(ship, start, DEGREES[bearingOf(points)]);
      // She needs nothing more, so the next ship with no place of her own is picked.
      ctx.local.held = ships.find((one) => one !== ship && one.entry.x === undefined)?.key ?? ship.key;
    },
  });
  return {
    tap: (point) => held && put(held, within(point)),
    drag(start) {
      const ship = [held, ...ships].find((one) => one?.cell && sameCell(one.cell, cellAt(start)));
      if (ship) return carry(ship, cellAt(start));
      // Once zoomed in, a drag on open water has to pan.
      return held && !ctx.local.camera?.chosen ? launch(held, within(start)) : null;
    },
  };
}

/** Asked only once there is something hidden to know of. @param {Draft} ctx @param {Chart} chart */
function pilots(ctx, { terrain }) {
  const known = ctx.draft.chart?.pilots ?? [];
  const box = (/** @type {string} */ side) =>
    checkbox(
      t(`ui.grid.pilots.${side}`),
      known.includes(side),
      (on) => ctx.set(["chart", "pilots"], on ? [...known, side] : known.filter((each) => each !== side)),
      { key: `pilot-${side}`, "data-pilot": side },
    );
  const isHidden = cellsOf(terrain, SIGNS.hidden_reef + SIGNS.hidden_shallows).length > 0;
  return isHidden && ctx.draft.sides.map(({ id }) => box(id));
}

/** @param {Draft} ctx @param {Size} size @param {Piece[]} ships @param {Piece | undefined} held @param {SVGElement} overlay @returns {[Pointing, string]} */
function toolInHand(ctx, size, ships, held, overlay) {
  const { local } = ctx;
  const { tool, bound = 0 } = local;
  if (!tool) return [placing(ctx, size, ships, held, overlay), t("ui.grid.positions_help")];
  if (tool === "corners")
    return [
      { tap: (point) => takeCorner(ctx, size, point) },
      t(local.corner ? "ui.grid.map.second_corner" : "ui.grid.map.first_corner"),
    ];
  if (tool !== "destination")
    return [
      { drag: () => stroke(tool, size, overlay, (terrain, cells) => paint(ctx, size, terrain, cells)) },
      brushHelp(tool),
    ];
  const tap = (/** @type {Point} */ point) => {
    local.tool = undefined;
    ctx.set(["sides", bound, "destination"], cellAt(point));
  };
  return [{ tap }, t("ui.grid.haven_help")];
}

/** @param {Draft} ctx @returns {Destination[]} */
function destinations({ draft }) {
  return draft.sides.flatMap(({ destination }) => {
    const { edge, x, y } = destination ?? {};
    return destination
      ? [{ label: "", edges: edge ? [edge] : [], place: x === undefined || y === undefined ? null : { x, y } }]
      : [];
  });
}

/** What stands beside the chart: the ships to pick, the brushes, and the chart's own fields. @param {Draft} ctx @param {Chart} chart @param {Piece[]} ships @param {Piece | undefined} held */
function toolbox(ctx, chart, ships, held) {
  const { local } = ctx;
  const { tool, strokes } = local;
  const take = (/** @type {Partial<Notes>} */ notes) => {
    Object.assign(local, notes);
    ctx.redraw();
  };
  const chip = (/** @type {Piece} */ ship) =>
    button([h("b", { class: "wg-grid-code" }, ship.code), ship.name], () => take({ held: ship.key, tool: undefined }), {
      kind: "small",
      class: `wg-side-${ship.side}`,
      key: `hold-${ship.key}`,
      "data-hold": ship.code,
      "aria-pressed": ship === held,
    });
  const undo = () => ctx.set(["chart", "terrain"], strokes?.pop());
  return h(
    "div",
    { class: "wg-stack" },
    h("div", { class: "wg-row wg-grid-palette" }, ships.map(chip)),
    h("span", { class: "wg-label" }, t("ui.grid.terrain")),
    palette(tool === "corners" || tool === "destination" ? undefined : tool, (brush) =>
      take({ tool: brush === tool ? undefined : brush }),
    ),
    Boolean(strokes?.length) &&
      button(t("ui.grid.undo_stroke"), undo, {
        kind: "small quiet",
        icon: "undo",
        key: "unpaint",
        "data-action": "undo-stroke",
      }),
    chart.bounded && exitButtons(chart.exits, (exits) => ctx.set(["chart", "exits"], exits)),
    pilots(ctx, chart),
    !chart.picture && ctx.fields(["chart"], ["width", "height"]),
    local.view?.wind && ctx.fields([], ["wind"]),
    ownMap(ctx, chart),
  );
}

/** The chart, with its help and its problems under it. @param {Draft} ctx @param {Chart} chart @param {Piece[]} ships @param {Piece | undefined} held */
function drawing(ctx, chart, ships, held) {
  const { local } = ctx;
  const { corner, view, problems } = local;
  const overlay = svg("g");
  const [pointing, help] = toolInHand(ctx, chart, ships, held, overlay);
  const layers = [
    ground(chart, destinations(ctx)),
    ships.map((ship) => (ship === held || ship.build.fort) && arcs(ship.arcs, `wg-side-${ship.side}`)),
    ships.map((ship) => ship.cell && token(ship, ship.cell, ship === held)),
    corner && svg("path", { class: "wg-grid-corner", d: `M${corner.x * CELL - 20} ${corner.y * CELL}h40m-20-20v40` }),
    overlay,
  ];
  const board = sea({
    chart,
    camera: (local.camera ??= {}),
    follow: [],
    label: help,
    layers,
    pointing,
    over: view?.wind && windVane(view.wind),
  });
  board.classList.add("wg-grid-picking");
  board.style.setProperty("aspect-ratio", `${chart.width + 1} / ${chart.height + 1}`);
  return h(
    "div",
    { class: "wg-stack" },
    board,
    h("small", { role: "status" }, help),
    problemsAt(ctx, ["chart"], true) ?? problems?.slice(0, 3).map(({ message }) => notice(message)),
  );
}

/** @param {Draft} ctx */
export function chartCard(ctx) {
  const { local } = ctx;
  preview(ctx);
  const size = chartSize(ctx);
  if (!size.width || !size.height) return null;
  const chart = chartOf(ctx, size);
  const ships = listed(ctx).map((one) => asPiece(ctx, one));
  const held = local.tool ? undefined : (ships.find(({ key }) => key === local.held) ?? ships.at(0));
  // The drawing is made first, since a problem is shown by the first part that asks for it.
  const [board, tools] = [drawing(ctx, chart, ships, held), toolbox(ctx, chart, ships, held)];
  return card(t("ui.grid.positions"), h("div", { class: "wg-grid-layout" }, tools, board));
}
