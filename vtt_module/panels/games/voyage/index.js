// The panel of a voyage.

import { h } from "../../dom.js";
import { fold, originTag } from "../../widgets.js";
import { t } from "../../wording.js";
import { chart } from "./chart.js";
import { crewCard, helmCard, warnings } from "./crew.js";
import { portOfCall, sightings, standingOrders } from "./orders.js";
import { secrets } from "./secrets.js";
import { weatherCard, weatherTable } from "./wind.js";

export { setup } from "./setup.js";
export { tv } from "./tv.js";

/** @import { Context } from "../../types.js" */
/** @import { View } from "./shapes.js" */

/** @param {Context<View>} ctx */
export function render(ctx) {
  const { view } = ctx;
  return h(
    "div",
    { class: "wg-stack wg-voyage" },
    sightings(ctx),
    portOfCall(ctx),
    ctx.gm ? [chart(ctx), standingOrders(ctx)] : [standingOrders(ctx), chart(ctx)],
    warnings(view),
    h(
      "div",
      { class: "wg-voyage-cards" },
      weatherCard(view),
      view.ships.map((ship) => [!ship.prize && helmCard(ctx, ship), crewCard(ctx, ship)]),
    ),
    view.gm && !ctx.game.outcome && secrets(ctx, view.gm),
    ctx.app.role !== "screen" && [weatherTable(view), additions(view)],
  );
}

/** @param {View} view */
function additions({ rules }) {
  const paragraphs = rules.additions.map(({ title, text }) => h("p", null, h("b", null, `${title}. `), text));
  return (
    paragraphs.length > 0 &&
    fold([t("ui.voyage.additions"), originTag("weathergage")], paragraphs, { key: "additions" })
  );
}

/** @param {Context<View>} ctx */
export function shortcuts(ctx) {
  return ctx.buttons("gm");
}
