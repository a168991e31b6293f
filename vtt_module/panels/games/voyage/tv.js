// The voyage as a screen across the room shows it.

import { number, t } from "../../wording.js";
import { bareChart, progressOf } from "./chart.js";
import { flagshipOf } from "./reading.js";

/** @import { Context } from "../../types.js" */
/** @import { View } from "./shapes.js" */

/** @param {Context<View>} ctx */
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
  return { chart: bareChart(ctx), facts, isWide: !view.route?.picture };
}
