// The scenario being set up, and how the bridge says that it would start.

import { MOST_CELLS } from "./maps.js";
import { EDGES } from "./terrain.js";

/** @import { Path, Problem, SetupContext } from "../../types.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Point } from "./frames.js" */
/** @import { Camera } from "./viewport.js" */
/** @import { Picture, Sighted, View } from "./shapes.js" */
/** @import { Compass } from "./terrain.js" */

/**
 * @typedef {object} Entry
 * @property {string | Vessel} [ship]
 * @property {string} [monster]
 * @property {string} [fort]
 * @property {any} [name]
 * @property {number} [x]
 * @property {number} [y]
 * @property {Compass} [heading]
 * @property {number} [arrives]
 * @property {string[]} [pcs]
 */

/** @typedef {{name?: any, hull?: string, crew?: unknown[], size?: string, masts?: number}} Vessel */
/** @typedef {{edge?: Compass, x?: number, y?: number}} Bound */
/** @typedef {{id: string, players?: boolean, ships?: Entry[], monsters?: Entry[], forts?: Entry[], goal?: {kind: string}, destination?: Bound}} Side */
/** @typedef {{width?: number, height?: number, terrain?: string[], exits?: Compass[], pilots?: string[], picture?: Partial<Picture> & {image: string}}} DraftChart */
/** @typedef {{sides: Side[], chart?: DraftChart, wind?: string, edition?: string}} Scenario */

/**
 * @typedef {object} Notes
 * @property {Camera} [camera]
 * @property {Brush | "corners" | "destination"} [tool] With none, the chart places ships.
 * @property {string} [held] The path of the entry to place.
 * @property {number} [bound] The side whose destination is being placed.
 * @property {Point} [corner]
 * @property {string[]} [notes]
 * @property {(string[] | undefined)[]} [strokes] The terrain before each stroke, to undo it.
 * @property {WeakSet<Entry>} [unnamed] The entries that have held a ship with no named crew.
 * @property {string} [asked] The draft last sent to the bridge.
 * @property {View} [view] The last start that it could show.
 * @property {Problem[]} [problems]
 */

/** @typedef {Omit<SetupContext, "draft" | "local"> & {draft: Scenario, local: Notes}} Draft */
/** @typedef {{entry: Entry, path: Path, side: string, code: string}} Listed */

const GROUPS = /** @type {const} */ (["ships", "monsters", "forts"]);
const PAUSE_MS = 150;

/** Every ship, monster and fort with its code, in which reinforcements come last. @param {Draft} ctx @returns {Listed[]} */
export function listed({ draft }) {
  return draft.sides.flatMap((side, number) =>
    GROUPS.flatMap((group) =>
      (side[group] ?? []).map((entry, index) => ({ entry, path: ["sides", number, group, index] })),
    )
      .toSorted((one, other) => Number(Boolean(one.entry.arrives)) - Number(Boolean(other.entry.arrives)))
      .map((one, rank) => ({ ...one, side: side.id, code: side.id[0].toUpperCase() + (rank + 1) })),
  );
}

/** The document of an entry's ship, once it has been fetched. @param {Draft} ctx @param {Entry} entry @returns {Vessel | undefined} */
export function vesselOf(ctx, { ship, monster }) {
  return monster ? ctx.load("monster", monster) : typeof ship === "string" ? ctx.load("ship", ship) : ship;
}

/** @param {Draft} ctx @returns {{width: number, height: number}} */
export function chartSize(ctx) {
  const { width, height, terrain = [] } = ctx.draft.chart ?? {};
  /** @type {{width: number, height: number}} */
  const usual = ctx.load("rules", "naval_grid")?.chart ?? { width: 0, height: 0 };
  const validOr = (/** @type {unknown} */ given, /** @type {number} */ otherwise) =>
    typeof given === "number" && Number.isInteger(given) && given > 0 && given <= MOST_CELLS ? given : otherwise;
  return {
    width: validOr(width, Math.max(usual.width, ...terrain.map((row) => row.length))),
    height: validOr(height, Math.max(usual.height, terrain.length)),
  };
}

/** Ask where the ships would start, and what is wrong, whenever the draft has changed. @param {Draft} ctx */
export function preview(ctx) {
  const { local, draft, app } = ctx;
  // The picture is large, and only its being there matters.
  const { picture, ...chart } = draft.chart ?? {};
  const scenario = { ...draft, chart: picture ? { exits: EDGES, ...chart } : chart };
  const asked = JSON.stringify(scenario);
  if (asked === local.asked) return;
  local.asked = asked;
  setTimeout(async () => {
    if (local.asked !== asked) return;
    /** @type {{view: View | null, problems: Problem[]} | null} */
    const reply = await app.client.post("/preview", { scenario, campaign: app.campaign }).catch(() => null);
    if (!reply || local.asked !== asked) return;
    Object.assign(local, { view: reply.view ?? local.view, problems: reply.problems });
    ctx.redraw();
  }, PAUSE_MS);
}

/** An entry as it would start. @param {Draft} ctx @param {Listed} one @returns {Sighted | undefined} */
export function atTheStart({ local }, { code }) {
  return local.view?.ships.find((ship) => ship.code === code);
}
