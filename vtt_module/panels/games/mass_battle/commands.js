// What each commander can decide in this phase.

import { h } from "../../dom.js";
import { badge, checkbox, choiceButton, confirm, notice } from "../../widgets.js";
import { percent, t } from "../../wording.js";

/** @import { Choice, Context, Json } from "../../types.js" */

/** These are given on the battlefield itself. */
const ON_THE_FIELD = ["order", "aim"];

/** @param {Context} ctx */
export function commands(ctx) {
  /** @type {Json[]} */
  const mine = ctx.view.sides.filter((/** @type {Json} */ side) => side.mine);
  return (
    ctx.view.phase !== "combat" &&
    mine.length > 0 &&
    h(
      "div",
      { class: "wg-columns" },
      mine.map((side) => tent(ctx, side)),
    )
  );
}

/** A side's buttons, but for those that stand in the bar at the foot. @param {Context} ctx @param {Json} side */
export function sideButtons(ctx, side) {
  const own = ctx.choices.filter(
    ({ action, primary }) =>
      action.side === side.id && !primary && (ctx.gm || !action.more) && !ON_THE_FIELD.includes(action.type),
  );
  return h(
    "div",
    { class: "wg-row" },
    own.map((choice) => commandButton(ctx, choice)),
  );
}

/** @param {Context} ctx @param {Choice} choice */
function commandButton({ app, act }, choice) {
  const { action } = choice;
  const label = choice.data.short;
  const run = async () =>
    (action.type !== "concede" || (await confirm(app, t("ui.battle.concede_sure"), label))) && act(action);
  const name = action.general ? "general" : action.more ? "exchange" : action.type;
  return choiceButton({ ...choice, label }, run, {
    kind: action.type === "concede" ? "small danger" : "small",
    "data-action": name,
  });
}

/** @param {Context} ctx @param {Json} side */
function tent(ctx, side) {
  return h(
    "section",
    { class: `wg-card wg-side-card wg-side-${side.id}`, "data-tent": side.id },
    h("h3", { class: "wg-card-title" }, side.name, side.general && badge(t("ui.battle.by_general"))),
    side.ready
      ? notice(t("ui.battle.waiting"), "good")
      : ctx.view.phase === "deployment"
        ? deployment(ctx)
        : [orders(ctx, side), fugitives(ctx, side)],
    sideButtons(ctx, side),
  );
}

/** @param {Context} ctx */
function deployment({ view }) {
  const reports =
    view.secret && t("ui.battle.reports_help", { count: view.report_every, rounding: view.report_rounding });
  return h("p", { class: "wg-muted" }, t("ui.battle.deploy_help"), " ", reports);
}

/** @param {Context} ctx @param {Json} side */
function orders({ view }, side) {
  const { given, limit, sure, chance } = side.orders;
  if (!limit) return notice(t("ui.battle.no_orders"));
  /** @type {Json[]} */
  const units = side.units.filter((/** @type {Json} */ unit) => unit.order);
  const line = (/** @type {Json} */ { id, name, order, delay }) =>
    h(
      "li",
      null,
      t("ui.battle.order", { id, name, place: view.places[order.to], count: delay }),
      " ",
      order.checked && badge(percent(chance), "warn"),
    );
  return [
    h("p", { class: "wg-muted" }, t("ui.battle.orders_given", { given, limit, sure, chance: percent(chance) })),
    given > 0 && h("ol", null, units.sort((one, other) => one.order.rank - other.order.rank).map(line)),
  ];
}

/** @param {Context} ctx @param {Json} side */
function fugitives({ act }, side) {
  /** @type {Json[]} */
  const units = side.units.filter((/** @type {Json} */ unit) => unit.rally);
  const box = (/** @type {Json} */ { id, name, rally }) =>
    checkbox(
      `${id} ${name} (${percent(rally.chance)})`,
      rally.attempt,
      (attempt) => act({ type: "rally", side: side.id, units: [id], attempt }),
      { key: `rally-${id}` },
    );
  return (
    units.length > 0 && [
      notice(t("ui.battle.rally_help")),
      h("div", { class: "wg-row wg-battle-fugitives" }, units.map(box)),
    ]
  );
}
