// In port: the yard's quotes, work by the crew, and signing on hands.

import { h } from "../../dom.js";
import { ask, button, card, empty, labelled, notice, select } from "../../widgets.js";
import { percent, t } from "../../wording.js";
import { requestId } from "../../client.js";
import { entryLines, inCampaign, listed, listing, money, takeBackButton } from "./parts.js";
import { shipSummary } from "./party.js";

/** @import { Json } from "../../types.js" */
/** @import { Desk } from "./index.js" */

/** @param {Desk} desk */
export async function portTab(desk) {
  const { app, campaign, local } = desk;
  const ship = campaign.ships.find((/** @type {Json} */ each) => each.id === local.ship) ?? campaign.ships[0];
  if (!ship) return empty(t("ui.port.no_ship"));
  const port = await app.client.get(inCampaign(app, "port", ship.id), { foreman: local.foreman });
  const pick = (/** @type {Json} */ choices) => {
    Object.assign(local, choices);
    return desk.show();
  };
  const quotes = (/** @type {string} */ group) =>
    listing(
      port.quotes
        .filter((/** @type {Json} */ quote) => quote.group === group)
        .map((/** @type {Json} */ quote) => quoteLine(desk, ship, quote)),
      "",
    );
  const ships = campaign.ships.map((/** @type {Json} */ { id, name }) => ({ value: id, label: name }));
  const foremen = port.foremen.map((/** @type {Json} */ { index, name, skill }) => ({
    value: index,
    label: `${name} (${skill})`,
  }));
  return [
    h(
      "div",
      { class: "wg-row" },
      ships.length > 1 &&
        select(ships, ship.id, (id) => pick({ ship: id, foreman: undefined, done: undefined }), {
          "aria-label": t("ui.port.ship"),
        }),
      h("span", { class: "wg-grow" }),
      h("span", { class: "wg-purse" }, t("ui.campaign.purse"), " ", h("b", null, money(campaign.purse, campaign.coin))),
    ),
    port.at_sea && notice(t("ui.port.at_sea", { title: port.at_sea })),
    local.done &&
      notice(
        [
          h("b", null, local.done.title),
          entryLines(local.done),
          takeBackButton(app, local.done, () => pick({ done: undefined })),
        ],
        "plain",
      ),
    card(null, shipSummary(ship)),
    h(
      "div",
      { class: "wg-port" },
      card(t("ui.port.repairs"), quotes("repair")),
      card(t("ui.port.yard"), quotes("yard")),
      card(
        t("ui.port.crew"),
        foremen.length > 0 &&
          labelled(
            t("ui.port.foreman"),
            select(foremen, local.foreman ?? foremen[0].value, (foreman) => pick({ foreman })),
          ),
        quotes("crew"),
      ),
      card(
        t("ui.port.ashore"),
        h("p", { class: "wg-muted" }, t("ui.port.ashore_help")),
        h("div", null, ashoreButton(desk, ship)),
      ),
    ),
  ];
}

/** @param {string} label @param {string} name @param {Json} attributes @param {string} [help] */
function numberField(label, name, attributes, help) {
  return labelled(label, h("input", { type: "number", name, ...attributes }), help);
}

/** Ask for the figures of some work, then order it. @param {Desk} desk @param {Json} ship @param {string} title @param {Node[]} fields @param {Json} order */
async function orderWork({ app, local, show }, ship, title, fields, order) {
  const request_id = requestId();
  const submit = async (/** @type {Record<string, string>} */ typed) => {
    const figures = Object.entries(typed).flatMap(([name, value]) => (value === "" ? [] : [[name, Number(value)]]));
    local.done = await app.client.post(inCampaign(app, "port", ship.id), {
      request_id,
      ...order,
      ...Object.fromEntries(figures),
    });
  };
  if (!(await ask(app, title, fields, { label: t("ui.port.order"), submit }))) return;
  await show();
  app.root.querySelector(".wg-told")?.scrollIntoView({ block: "center" });
}

/** @param {Desk} desk @param {Json} ship @param {Json} quote */
function quoteLine(desk, ship, quote) {
  const { campaign, local } = desk;
  const rolled = quote.chance != null;
  const order = () => {
    const cost = numberField(
      t("ui.port.price"),
      "cost",
      { value: quote.cost, min: 0, step: 0.01, required: true },
      t("ui.port.price_help", { purse: money(campaign.purse, campaign.coin) }),
    );
    const dice = rolled
      ? [
          numberField(t("ui.port.modifier"), "modifier", { min: -100, max: 100 }),
          numberField(t("ui.port.roll"), "roll", { min: 0, max: 100 }, t("ui.port.roll_help")),
        ]
      : [];
    return orderWork(desk, ship, quote.label, [cost, ...dice], {
      work: quote.work,
      foreman: rolled ? local.foreman : undefined,
    });
  };
  const odds = rolled && `${t("ui.port.chance", { chance: percent(quote.chance) })} ${quote.risk}`;
  return listed(
    quote.label,
    quote.barred ?? odds,
    !quote.barred &&
      button(money(quote.cost, campaign.coin), order, {
        kind: quote.group === "repair" ? "primary" : "",
        "data-action": quote.work,
        "aria-label": `${quote.label}, ${money(quote.cost, campaign.coin)}`,
      }),
  );
}

/** @param {Desk} desk @param {Json} ship */
function ashoreButton(desk, ship) {
  const fields = () => [
    numberField(t("ui.port.hands_after"), "hands", {
      value: Math.max(ship.hands, ship.hull.hands),
      min: 0,
      max: 2000,
      required: true,
    }),
    numberField(t("ui.port.morale_change"), "morale", { value: 0, min: -100, max: 100 }),
    numberField(t("ui.port.price"), "cost", { value: 0, min: 0, step: 0.01 }),
  ];
  return button(
    t("ui.port.go_ashore"),
    () => orderWork(desk, ship, t("ui.port.go_ashore"), fields(), { work: "ashore" }),
    { icon: "people", "data-action": "ashore" },
  );
}
