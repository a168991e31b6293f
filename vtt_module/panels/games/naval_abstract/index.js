// Abstract naval combat: the distance track, the orders open now, and a card for each ship.

import { hullProfile, place } from "../../art.js";
import { h, svg } from "../../dom.js";
import { sidesPicker } from "../../pickers.js";
import { card } from "../../widgets.js";
import { t } from "../../wording.js";
import { orders } from "./orders.js";
import { shipCard } from "./ships.js";
import { distanceTrack, phaseTrack } from "./track.js";

/** @import { Context, Json, SetupContext } from "../../types.js" */

/** @param {Context} ctx */
export function render(ctx) {
  const { ships, house_rules: rules, gunnery } = ctx.view;
  return h(
    "div",
    { class: "wg-stack wg-abstract" },
    phaseTrack(ctx),
    distanceTrack(ctx),
    !ctx.game.outcome && orders(ctx),
    h(
      "div",
      { class: "wg-abstract-ships" },
      ships.map((/** @type {Json} */ ship) => shipCard(ctx, ship)),
    ),
    gunnery && h("p", { class: "wg-muted" }, t("ui.naval_abstract.gunnery", gunnery)),
    rules.length > 0 && h("p", { class: "wg-muted" }, t("ui.naval_abstract.house_rules", { rules })),
  );
}

/** @param {SetupContext} ctx */
export function setup(ctx) {
  ctx.draft.distance ??= ctx.load("rules", ctx.draft.game)?.starting_distance;
  const several = ctx.draft.sides?.some((/** @type {Json} */ side) => side.ships.length > 1);
  return h(
    "div",
    { class: "wg-stack" },
    sidesPicker(ctx, {
      extra: (path) => (several || ctx.get([...path, "distance"])) && ctx.fields(path, ["distance"]),
    }),
    card(t("ui.naval_abstract.setup.start"), ctx.fields([], ["distance", "gunnery"])),
  );
}

/** One ship in chase of another. */
export function emblem() {
  return svg(
    "g",
    null,
    svg("g", { class: "wg-side-red" }, place(hullProfile({ size: "small", masts: 1 }), { x: 28, y: -8, size: 44 })),
    place(hullProfile(), { x: -14, y: 10, size: 72 }),
  );
}
