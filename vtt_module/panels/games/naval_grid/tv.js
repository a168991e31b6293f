// The fight as a screen across the room shows it.

import { h } from "../../dom.js";
import { goalFacts, gunneryFacts, meleeFacts } from "../../sea/facts.js";
import { number, t } from "../../wording.js";
import { bareChart, windVane } from "./chart.js";
import { shipOf } from "./reading.js";

/** @import { TvFact } from "../../types.js" */
/** @import { Fight } from "./reading.js" */
/** @import { Sighted } from "./shapes.js" */

/** It also says whose each code on the chart is. @param {Sighted} ship @returns {TvFact} */
function shipFact(ship) {
  const known = ship.own ?? ship.open;
  const hull = known ? `${number(known.hull)} / ${number(known.maximum)}` : ship.kind_name;
  const troubles = [ship.sinking && t("ui.grid.sinking"), ...ship.troubles.map(({ label }) => label), ship.resolve];
  const isFighting = ship.fate === "fighting";
  return {
    label: `${ship.code} ${ship.name}`,
    value: isFighting ? hull : ship.state,
    side: ship.side,
    share: isFighting && known ? known.hull / known.maximum : undefined,
    note: isFighting ? troubles.filter(Boolean).join(" · ") : "",
  };
}

/** @param {Fight} ctx */
export function tv(ctx) {
  const { wind, goals, gunnery, melees, ships } = ctx.view;
  const fightingFirst = ships.toSorted(
    (one, other) => Number(other.fate === "fighting") - Number(one.fate === "fighting"),
  );
  return {
    chart: h("div", { class: "wg-grid-tv" }, bareChart(ctx), wind && windVane(wind)),
    facts: [
      ...goalFacts(goals.map(({ side, label, status }) => ({ side, text: label, status }))),
      ...melees.flatMap((melee) => meleeFacts(melee, (id) => shipOf(ctx, id)?.side)),
      ...gunneryFacts(gunnery),
      ...fightingFirst.map(shipFact),
    ],
    headlines: /\.fire\.hit$/,
  };
}
