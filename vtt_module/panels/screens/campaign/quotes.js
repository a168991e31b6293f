// What a port offers one ship, between games or at a port of call.

import { h } from "../../dom.js";
import { ask, button, card, fold, labelled, notice, numberField, originTag, select, tabs } from "../../widgets.js";
import { percent, t } from "../../wording.js";
import { listed, listing } from "../lists.js";
import { shipSummary } from "./members.js";
import { entryLines, money, takeBackButton } from "./parts.js";

/** @import { Child } from "../../dom.js" */
/** @import { HomePort, LogbookEntry, PartyShip, PortQuote } from "../../replies.js" */
/** @import { App, Json } from "../../types.js" */

/**
 * @typedef {object} Port
 * @property {App} app
 * @property {PartyShip[]} ships
 * @property {PartyShip} ship
 * @property {Pick<HomePort, "quotes" | "foremen">} offers
 * @property {number} purse
 * @property {string} coin
 * @property {Json} local The `ship` and the `foreman` chosen.
 * @property {LogbookEntry | null} [done] The work just done.
 * @property {boolean} [takesDays] Whether a voyage waits meanwhile.
 * @property {(order: Json) => Promise<unknown>} send
 * @property {() => Promise<unknown>} redraw
 */

/** @param {Port} port */
export function portSheet(port) {
  const { app, ships, ship, offers, local, done } = port;
  const pick = (/** @type {Json} */ choices) => {
    Object.assign(local, choices);
    return port.redraw();
  };
  const lines = (/** @type {string} */ group) =>
    offers.quotes.filter((quote) => quote.group === group).map((quote) => quoteLine(port, quote));
  const names = ships.map(({ id, name }) => ({ id, label: name }));
  const foremen = offers.foremen.map(({ index, name, written }) => ({ value: index, label: `${name} (${written})` }));
  const foreman = select(foremen, local.foreman ?? foremen[0]?.value, (index) => pick({ foreman: index }));
  const upgrades = h(
    "div",
    { class: "wg-port" },
    card(t("ui.port.yard"), listing(lines("yard"), "")),
    card(t("ui.port.crew"), foremen.length > 0 && labelled(t("ui.port.foreman"), foreman), listing(lines("crew"), "")),
  );
  const ours = (/** @type {string} */ key) => [t(key), " ", originTag("weathergage")];
  const repairs = card(t("ui.port.repairs"), listing(lines("repair"), ""));
  const market = card(ours("ui.port.market"), listing(lines("market"), ""));
  return [
    h(
      "div",
      { class: "wg-row" },
      ships.length > 1 && tabs(names, ship.id, (id) => pick({ ship: id, foreman: undefined })),
      h("span", { class: "wg-grow" }),
      h("span", { class: "wg-purse" }, t("ui.campaign.purse"), " ", h("b", null, money(port.purse, port.coin))),
    ),
    done &&
      notice(
        [h("b", null, done.title), entryLines(done), takeBackButton(app, done, () => pick({ done: null }))],
        "plain",
      ),
    card(null, shipSummary(ship)),
    h(
      "div",
      { class: "wg-port" },
      h(
        "div",
        { class: "wg-stack" },
        // Plunder pays for the yard.
        ship.goods.length > 0 ? [market, repairs] : [repairs, market],
      ),
      card(ours("ui.port.ashore"), listing([...lines("quay"), ashoreLine(port)], "")),
    ),
    port.takesDays ? fold(t("ui.port.upgrades"), upgrades) : upgrades,
  ];
}

/** Ask for the figures of some work, then order it. @param {Port} port @param {string} title @param {Child} fields @param {Json} order */
async function orderWork({ app, send, redraw }, title, fields, order) {
  const submit = (/** @type {Record<string, string>} */ typed) => {
    const figures = Object.entries(typed).flatMap(([name, value]) => (value === "" ? [] : [[name, Number(value)]]));
    return send({ ...order, ...Object.fromEntries(figures) });
  };
  if (!(await ask(app, title, fields, { label: t("ui.port.order"), submit }))) return;
  await redraw();
  app.root.querySelector(".wg-notice .wg-bullets")?.scrollIntoView({ block: "center" });
}

/** @param {Port} port @param {PortQuote} quote */
function quoteLine(port, quote) {
  const { work, label, chance, barred, lot } = quote;
  const isRolled = chance != null;
  const order = () =>
    orderWork(port, label, termsOf(port, quote), { work, lot, foreman: isRolled ? port.local.foreman : undefined });
  const detail = [
    isRolled && `${t("ui.port.chance", { chance: percent(chance) })} ${quote.risk}`,
    quote.rate,
    port.takesDays && quote.days > 0 && t("ui.port.takes_days", { count: quote.days }),
  ];
  const price = work === "share" ? t("ui.port.how_much") : (quote.earns ? "+" : "") + money(quote.cost, port.coin);
  const isNext = quote.group === "repair" ? quote.cost <= port.purse : work === "sell" && !lot;
  const attributes = { "data-action": work, "aria-label": `${label}, ${price}` };
  return listed(
    label,
    barred ?? detail.filter(Boolean).join(" "),
    !barred && button(price, order, { kind: isNext ? "primary" : "", ...attributes }),
  );
}

/** Every figure of a quote can be changed. @param {Port} port @param {PortQuote} quote */
function termsOf({ purse, coin, takesDays }, { work, cost, count, days, chance, rate, warning }) {
  const help = t("ui.port.price_help", { purse: money(purse, coin) });
  const amount = { min: 0, step: 0.01 };
  if (work === "share") {
    return [
      numberField(t("ui.campaign.amount"), "cost", { ...amount, required: true }, rate),
      numberField(t("ui.port.morale_change"), "morale", { min: -100, max: 100 }, t("ui.port.by_the_rate")),
    ];
  }
  return [
    warning && notice(warning),
    count && numberField(t("ui.port.count"), "count", { value: count, min: 1, max: 2000, required: true }, rate),
    count
      ? numberField(t("ui.port.price"), "cost", amount, `${t("ui.port.by_the_rate")} ${help}`)
      : numberField(t("ui.port.price"), "cost", { ...amount, value: cost, required: true }, help),
    takesDays && numberField(t("ui.port.days"), "days", { value: days, min: 0, max: 365 }),
    chance != null && [
      numberField(t("ui.port.modifier"), "modifier", { min: -100, max: 100 }),
      numberField(t("ui.port.roll"), "roll", { min: 0, max: 100 }, t("ui.port.roll_help")),
    ],
  ];
}

/** @param {Port} port */
function ashoreLine(port) {
  const title = t("ui.port.go_ashore");
  const fields = () => [
    numberField(t("ui.port.hands_after"), "hands", { value: port.ship.hands, min: 0, max: 2000, required: true }),
    numberField(t("ui.port.morale_change"), "morale", { value: 0, min: -100, max: 100 }),
    numberField(t("ui.port.price"), "cost", { value: 0, min: 0, step: 0.01 }),
    port.takesDays && numberField(t("ui.port.days"), "days", { value: 0, min: 0, max: 365 }),
  ];
  const order = () => orderWork(port, title, fields(), { work: "ashore" });
  return listed(title, t("ui.port.ashore_help"), button(t("ui.port.your_terms"), order, { "data-action": "ashore" }));
}
