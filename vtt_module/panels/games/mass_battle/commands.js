// What each general and commander can decide in this phase.

import { h } from "../../dom.js";
import { badge, button, checkbox, choiceButton, confirm, fold, notice } from "../../widgets.js";
import { percent, t } from "../../wording.js";
import { counter } from "./counters.js";
import { selected, send } from "./moving.js";
import { inFull } from "./reading.js";

/** @import { Choice } from "../../types.js" */
/** @import { Side, Unit, View } from "./shapes.js" */
/** @import { BattleContext } from "./reading.js" */

const MOST_OWN_UNITS = 24;

/** Whether a choice is made on the battlefield itself, rather than by a button. @param {Choice} choice */
function isGivenOnTheField({ action, cost }) {
  return action.type === "aim" || (action.type === "order" && !cost);
}

/** Whether the seat has one command of a shared side. @param {BattleContext} ctx */
export function isCommander({ view, seat }) {
  return view.sides.some((side) => side.commands?.some((command) => command.seat === seat));
}

/** A commander's few units, to move without scrolling to the field. @param {BattleContext} ctx @param {Side} side */
function ownUnits(ctx, side) {
  const { view } = ctx;
  const [units, chosen] = [side.units.filter((unit) => unit.destinations), selected(ctx, side)];
  const places = chosen[0]?.destinations?.filter((to) => chosen.every((unit) => unit.destinations?.includes(to)));
  const sender = (/** @type {string} */ to) =>
    button(view.places[to], () => send(ctx, side, chosen, to), { kind: "small", key: `to-${to}`, "data-send": to });
  const counters = units.slice(0, MOST_OWN_UNITS).map((unit) => counter(ctx, side, unit, "own"));
  const next = places ? places.map(sender) : h("small", null, t("ui.battle.own_units"));
  return units.length > 0 && h("div", { class: "wg-row wg-battle-own" }, counters, next);
}

/** @param {BattleContext} ctx */
export function commands(ctx) {
  const { view, choices } = ctx;
  const own = view.sides.filter((side) => side.sent || choices.some(({ action }) => action.side === side.id));
  const cards = own.map((side) => commandCard(ctx, inFull(side)));
  return view.phase !== "combat" && cards.length > 0 && h("div", { class: "wg-columns" }, cards);
}

/** A side's buttons, but for those that stand in the bar at the foot. @param {BattleContext} ctx @param {Side} side */
export function sideButtons(ctx, side) {
  const own = ctx.choices.filter(
    (choice) =>
      choice.action.side === side.id &&
      !choice.primary &&
      (ctx.gm || !choice.action.more) &&
      !isGivenOnTheField(choice),
  );
  return h(
    "div",
    { class: "wg-row" },
    own.map((choice) => commandButton(ctx, choice)),
  );
}

/** @param {BattleContext} ctx @param {Choice} choice */
function commandButton({ app, act }, choice) {
  const { action, data } = choice;
  const label = data.short;
  const run = async () =>
    (action.type !== "concede" || (await confirm(app, t("ui.battle.concede_sure"), label))) && act(action);
  const name = action.general ? "general" : action.more ? "exchange" : action.type === "order" ? "move" : action.type;
  return choiceButton({ ...choice, label }, run, {
    kind: action.type === "concede" ? "small danger" : "small",
    "aria-pressed": data.chosen,
    "data-action": name,
  });
}

/** @param {BattleContext} ctx @param {Required<Side>} side */
function commandCard(ctx, side) {
  const { view } = ctx;
  const deciding = () =>
    view.phase === "deployment" ? deployment(view, side) : [orders(view, side), fugitives(ctx, side)];
  const commanders = side.commands
    .filter(({ taken }) => taken)
    .map(({ name, ready }) => badge(ready ? `${name} · ${t("ui.battle.ready")}` : name, ready ? "good" : "plain"));
  return h(
    "section",
    { class: `wg-card wg-side-card wg-side-${side.id}`, "data-side-card": side.id },
    h(
      "h3",
      { class: "wg-card-title wg-row" },
      side.name,
      commanders.length > 0 ? commanders : side.general && badge(t("ui.battle.by_general")),
    ),
    isCommander(ctx) && ownUnits(ctx, side),
    side.sent ? notice(t("ui.battle.waiting"), "good") : deciding(),
    sideButtons(ctx, side),
  );
}

/** @param {View} view @param {Required<Side>} side */
function deployment(view, side) {
  const reports =
    view.secret && t("ui.battle.reports_help", { count: view.report_every, rounding: view.report_rounding });
  const help = side.commands.length ? t("ui.battle.deploy_shared") : [t("ui.battle.deploy_help"), " ", reports];
  return h("p", { class: "wg-muted" }, help);
}

/** @param {View} view @param {Required<Side>} side */
function orders(view, side) {
  const { given, limit, sure, chance } = side.orders;
  if (!limit) return notice(t("ui.battle.no_orders"));
  const line = (/** @type {Unit} */ { id, name, order, delay }) =>
    order &&
    h(
      "li",
      null,
      t("ui.battle.order", { id, name, place: view.places[order.to], count: delay }),
      " ",
      order.sent ? order.checked && badge(percent(chance), "warn") : badge(t("ui.battle.unsent"), "bad"),
    );
  const plans = view.zones.flatMap(({ name, plans: each }) =>
    each
      .filter((plan) => plan.side === side.id)
      .map(({ before, after }) => `${name} ${percent(before)} → ${percent(after)}`),
  );
  const units = side.units.filter((unit) => unit.order);
  units.sort((one, other) => (one.order?.rank ?? 0) - (other.order?.rank ?? 0));
  return [
    (given > 0 || !side.commands.length) &&
      h("p", { class: "wg-muted" }, t("ui.battle.orders_given", { given, limit, sure, chance: percent(chance) })),
    side.commands.length > 0 && given > sure && h("p", { class: "wg-muted" }, view.sharing),
    given > 0 && h("ol", null, units.map(line)),
    plans.length > 0 && h("p", { class: "wg-battle-plan" }, plans.join(" · ")),
  ];
}

/** Whom to rally is the general's decision. @param {BattleContext} ctx @param {Side} side */
function fugitives({ act, choices }, side) {
  if (!choices.some(({ action }) => action.type === "rally" && action.side === side.id)) return null;
  const box = (/** @type {Unit} */ { id, name, rally }) =>
    rally &&
    checkbox(
      `${id} ${name} (${percent(rally.chance)})`,
      rally.attempt,
      (attempt) => act({ type: "rally", side: side.id, units: [id], attempt }),
      { key: `rally-${id}` },
    );
  return [notice(t("ui.battle.rally_help")), h("div", { class: "wg-row wg-battle-fugitives" }, side.units.map(box))];
}

/** How each NPC general plays, for the GM. @param {BattleContext} ctx */
export function ordersCards({ view, gm }) {
  return view.sides.map(({ id, name, card }) => {
    if (!gm || !card) return null;
    const lines = card.lines.map((line) => h("li", null, line));
    const title = t("ui.battle.card", { side: name, character: card.character });
    return fold(title, h("ol", { class: "wg-battle-text" }, lines), {
      key: `card-${id}`,
      class: `wg-fold wg-side-${id}`,
    });
  });
}
