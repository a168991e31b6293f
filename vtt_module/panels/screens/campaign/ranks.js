// Refilling an army's ranks from the purse.

import { inCampaign } from "../../client.js";
import { h } from "../../dom.js";
import { ask, labelled, select } from "../../widgets.js";
import { t } from "../../wording.js";
import { money } from "./parts.js";

/** @import { PartyArmy, RefillOffer, RefillOption, RefillQuote } from "../../replies.js" */
/** @import { CampaignContext } from "./index.js" */

/** @param {CampaignContext} context @param {PartyArmy} army */
export async function refillRanks({ app, campaign }, army) {
  const path = inCampaign(app, "ranks", army.id);
  /** @type {RefillOffer} */
  const { supply, units } = await app.client.get(path);
  /** @type {Map<string, RefillOption | undefined>} */
  const chosen = new Map(
    units.map(({ id, options }) => [id, options.find((one) => one.supply === supply) ?? options[0]]),
  );
  const price = h("input", { type: "number", name: "cost", min: 0, step: 0.01, required: true });
  const showTotal = () => (price.value = String([...chosen.values()].reduce((sum, one) => sum + (one?.cost ?? 0), 0)));
  const row = (/** @type {RefillQuote} */ unit) => {
    const options = [
      { value: -1, label: t("ui.ranks.leave") },
      ...unit.options.map((option, value) => ({ value, label: describe(option, unit, campaign.coin) })),
    ];
    const choose = (/** @type {number} */ index) => chosen.set(unit.id, unit.options[index]) && showTotal();
    const current = unit.options.findIndex((option) => option === chosen.get(unit.id));
    const label = t("ui.ranks.short", { name: unit.name, men: unit.men, missing: unit.missing });
    return labelled(label, select(options, current, choose));
  };
  showTotal();
  const fields = [
    units.map(row),
    labelled(t("ui.port.price"), price, t("ui.port.price_help", { purse: money(campaign.purse, campaign.coin) })),
  ];
  const submit = () => {
    const ordered = [...chosen].flatMap(([id, one]) => (one ? [{ id, supply: one.supply, spend: one.spend }] : []));
    return ordered.length && app.client.post(path, { units: ordered, cost: Number(price.value) });
  };
  return ask(app, t("ui.ranks.refill"), fields, { label: t("ui.port.order"), submit });
}

/** @param {RefillOption} option @param {RefillQuote} unit @param {string} coin */
function describe({ supply, spend, points, cost }, unit, coin) {
  return [
    t(`ui.ranks.${supply}`),
    spend > 0 && t("ui.ranks.spend", { count: spend }),
    points !== unit.points && t("ui.ranks.diluted", { old: unit.points, points }),
    money(cost, coin),
  ]
    .filter(Boolean)
    .join(" · ");
}
