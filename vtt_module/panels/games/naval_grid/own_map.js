// The GM's own map in the set-up form: a picture, a Universal VTT file, or the scene in view in their VTT.

import { h } from "../../dom.js";
import { fileButton } from "../../files.js";
import { shrunk } from "../../pictures.js";
import { button, labelled, notice } from "../../widgets.js";
import { t } from "../../wording.js";
import { painted } from "./cells.js";
import { FEWEST_CELLS, MOST_CELLS, linedUp, readUniversalVtt, spread, squaresInName } from "./maps.js";

/** @import { Draft, DraftChart } from "./draft.js" */
/** @import { Frame, Point, Size } from "./frames.js" */
/** @import { Layout } from "./maps.js" */

const MOST_MEGABYTES = 100;
const MOST_PIXELS = 2400;

/** @param {Blob} blob @param {string} name */
const shrunkMap = (blob, name) =>
  shrunk(blob, { mostPixels: MOST_PIXELS, type: "jpeg", refusal: t("ui.grid.map.not_a_map", { name }) });

/** @param {Draft} ctx @param {Layout} layout @param {string} image @param {string[]} [terrain] */
function lay(ctx, { picture, ...size }, image, terrain = ctx.draft.chart?.terrain) {
  const rounded = Object.fromEntries(Object.entries(picture).map(([key, cells]) => [key, Number(cells.toFixed(3))]));
  ctx.local.camera = undefined;
  ctx.set(["chart"], {
    ...ctx.draft.chart,
    ...size,
    ...(terrain && { terrain: painted(terrain, size) }),
    picture: { image, ...rounded },
  });
}

/** @param {Draft} ctx @param {File} file @param {number} across The chart's present width. */
async function takeFile(ctx, file, across) {
  const { name } = file;
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(t("ui.campaign.file_too_large", { name, megabytes: MOST_MEGABYTES }));
  ctx.local.notes = [];
  if (!/\.(dd2vtt|df2vtt|uvtt|json)$/i.test(name)) {
    const { image, pixels } = await shrunkMap(file, name);
    return lay(ctx, spread(pixels, squaresInName(name, pixels) ?? across), image);
  }
  const map = readUniversalVtt(await file.text());
  if (!map) throw new Error(t("ui.grid.map.not_a_map", { name }));
  const size = { width: map.width, height: map.height };
  if (Math.max(size.width, size.height) > MOST_CELLS)
    throw new Error(t("ui.grid.map.too_many_squares", { name, ...size, most: MOST_CELLS }));
  const { image } = await shrunkMap(decoded(map.image), name);
  ctx.local.notes = [t("ui.grid.map.walls")];
  lay(ctx, { ...size, picture: { x: 0, y: 0, ...size } }, image, map.terrain());
}

/** What is not base64 gives an empty picture, which is then refused by its file's name. @param {string} base64 */
function decoded(base64) {
  try {
    return new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
  } catch {
    return new Blob();
  }
}

/** @param {NonNullable<DraftChart["picture"]>} picture @param {Size} chart @returns {Frame} */
export function placeOf(picture, { width, height }) {
  return { x: picture.x ?? 0, y: picture.y ?? 0, width: picture.width ?? width, height: picture.height ?? height };
}

/** The first click while lining up notes a corner, and the second lays the picture. @param {Draft} ctx @param {Size} chart @param {Point} point */
export function takeCorner(ctx, chart, point) {
  const { local, draft } = ctx;
  const [first, picture] = [local.corner, draft.chart?.picture];
  const layout = first && picture && linedUp(placeOf(picture, chart), first, point, chart.width);
  local.corner = layout ? undefined : point;
  if (!layout || !picture) return ctx.redraw();
  local.tool = undefined;
  lay(ctx, layout, picture.image);
}

/** @param {Draft} ctx */
async function takeScene(ctx) {
  /** @type {{chart: DraftChart, notes: string[]}} */
  const { chart, notes } = await ctx.app.host.scene.propose();
  Object.assign(ctx.local, { notes, camera: undefined });
  ctx.set(["chart"], { ...ctx.draft.chart, ...chart });
  ctx.set(["chart", "picture"], undefined);
}

/** @param {Draft} ctx @param {Size} chart */
export function ownMap(ctx, chart) {
  const { local, app } = ctx;
  const picture = ctx.draft.chart?.picture;
  /** @type {{label: string} | undefined} */
  const scene = app.host.scene;
  const squares = h("input", {
    type: "number",
    min: FEWEST_CELLS,
    max: MOST_CELLS,
    value: chart.width,
    key: "squares",
    "data-squares": true,
    onchange: () =>
      picture &&
      squares.value &&
      squares.reportValidity() &&
      lay(ctx, spread(placeOf(picture, chart), Number(squares.value)), picture.image),
  });
  const lineUp = () => {
    Object.assign(local, { tool: local.tool === "corners" ? undefined : "corners", corner: undefined });
    ctx.redraw();
  };
  return [
    h(
      "div",
      { class: "wg-row wg-grid-map" },
      fileButton(app, t("ui.grid.map.choose"), (file) => takeFile(ctx, file, chart.width), {
        accept: "image/*,.dd2vtt,.df2vtt,.uvtt",
        kind: "small",
        key: "map",
        "data-action": "own-map",
      }),
      scene &&
        button(scene.label, () => app.attempt(() => takeScene(ctx)), {
          kind: "small",
          key: "scene",
          "data-action": "from-scene",
        }),
      picture && [
        labelled(t("ui.grid.map.squares"), squares),
        button(t("ui.grid.map.line_up"), lineUp, {
          kind: "small",
          key: "line-up",
          "data-action": "line-up",
          "aria-pressed": local.tool === "corners",
        }),
        button(t("ui.grid.map.remove"), () => ctx.set(["chart", "picture"], undefined), { kind: "small quiet" }),
      ],
    ),
    local.notes?.map((note) => notice(note, "plain")),
  ];
}
