// The panel of a voyage.

import { hullProfile } from "../../art.js";
import { h } from "../../dom.js";
import { fold, originTag } from "../../widgets.js";
import { number, t } from "../../wording.js";
import { chart, progressOf, sheet } from "./chart.js";
import { crewCard, helmCard, warnings } from "./crew.js";
import { portOfCall, sightings, standingOrders } from "./orders.js";
import { flagshipOf } from "./reading.js";
import { secrets } from "./secrets.js";
import { weatherCard, weatherTable } from "./wind.js";

export { setup } from "./setup.js";

/** @import { Context } from "../../types.js" */
/** @import { View } from "./shapes.js" */

export function emblem() {
  return hullProfile({ size: "large", masts: 3 });
}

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

/** The chart and the few facts that a screen across the room shows. @param {Context<View>} ctx */
export function tv(ctx) {
  const { view } = ctx;
  const { hit_points: now, most_hit_points: most, stores } = flagshipOf(view);
  const met = view.sightings.findLast(({ day, stage }) => stage === "sighted" && day === view.day);
  const port = view.route?.places.findLast(({ haven }) => !haven)?.name ?? view.to;
  const facts = [
    {
      label: t("ui.table.goal"),
      value: port ? t("ui.table.goal_reach", { port }) : t("ui.table.goal_cross"),
      note: progressOf(view),
    },
    { label: t("ui.voyage.weather"), value: view.weather?.name ?? t("ui.voyage.in_port") },
    { label: t("ui.voyage.hull"), value: `${number(now)} / ${number(most)}`, side: "blue", share: now / most },
    ...(stores ? [{ label: t("ui.voyage.provisions"), value: number(stores.provisions) }] : []),
    ...(met ? [{ label: t("ui.voyage.in_sight"), value: met.name }] : []),
  ];
  return { chart: sheet(ctx), facts, isWide: !view.route?.picture };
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
