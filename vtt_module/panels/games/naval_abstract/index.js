// Abstract naval combat: the distance track, the orders open now, and a card for each ship.

import { h } from "../../dom.js";
import { sidesPicker } from "../../pickers.js";
import { goalFields, goalLine } from "../../sea/goals.js";
import { card } from "../../widgets.js";
import { t } from "../../wording.js";
import { orders } from "./orders.js";
import { shipCard } from "./ships.js";
import { distanceTrack, phaseTrack } from "./track.js";

/** @import { SetupContext } from "../../types.js" */
/** @import { Fight } from "./reading.js" */

export { tv } from "./tv.js";

/** @param {Fight} ctx */
export function render(ctx) {
  const { ships, house_rules: rules, gunnery } = ctx.view;
  return h(
    "div",
    { class: ["wg-stack wg-abstract", ctx.view.melee && "wg-abstract-boarded"] },
    !ctx.view.melee && phaseTrack(ctx),
    ctx.view.goals.map((goal) => goalLine(goal, goal.text)),
    distanceTrack(ctx),
    !ctx.game.outcome && orders(ctx),
    h(
      "div",
      { class: "wg-abstract-ships" },
      ships.map((ship) => shipCard(ctx, ship)),
    ),
    gunnery && h("p", { class: "wg-muted" }, t("ui.naval_abstract.gunnery", gunnery)),
    rules.length > 0 && h("p", { class: "wg-muted" }, t("ui.naval_abstract.house_rules", { rules })),
  );
}

/** @param {SetupContext} ctx */
export function setup(ctx) {
  ctx.draft.distance ??= ctx.load("rules", ctx.draft.game)?.starting_distance;
  /** @type {{ships: unknown[]}[] | undefined} */
  const sides = ctx.draft.sides;
  const several = sides?.some((side) => side.ships.length > 1);
  return h(
    "div",
    { class: "wg-stack" },
    sidesPicker(ctx, {
      extra: (path) => (several || ctx.get([...path, "distance"])) && ctx.fields(path, ["distance"]),
      side: (path) => goalFields(ctx, path),
    }),
    card(t("ui.naval_abstract.setup.start"), ctx.fields([], ["distance", "gunnery"])),
  );
}
