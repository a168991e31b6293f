// The same play one roll at a time, for a table that likes to see each die fall or rolls in its own system.

import { h } from "../../dom.js";
import { optionRow, orderButton } from "../../sea/orders.js";
import { choiceButton, confirm, fold, labelled, select } from "../../widgets.js";
import { t } from "../../wording.js";
import { inGroup, shipOf } from "./reading.js";

/** @import { Fight, Order } from "./reading.js" */
/** @import { PersonView } from "./shapes.js" */

/** @param {Fight} ctx */
export function byHand(ctx) {
  const rolls = inGroup(ctx, "crew");
  const parts = [
    ctx.view.may_give_results && rolls.length > 0 && ownResult(ctx),
    optionRow(
      null,
      rolls.filter(({ action }) => !action.who).map((choice) => rollButton(ctx, choice)),
    ),
    ...ctx.view.ships.flatMap((ship) => ship.crew).map((person) => actionsOf(ctx, person, rolls)),
    ...courses(ctx),
    optionRow(null, rareOrders(ctx)),
  ].filter(Boolean);
  const content = h("div", { class: "wg-stack wg-sea-rest" }, parts);
  return parts.length > 0 && fold(t("ui.naval_abstract.by_hand"), content, { key: "by-hand", "data-by-hand": true });
}

/** @param {Fight} ctx */
function ownResult(ctx) {
  /** @type {{result?: string}} */
  const local = ctx.local;
  const results = ["", "success", "failure"].map((value) => ({
    value,
    label: t(`ui.naval_abstract.result.${value || "dice"}`),
  }));
  const give = (/** @type {string} */ result) => (local.result = result);
  const list = select(results, local.result ?? "", give, { key: "result", "data-action": "result" });
  return h("div", { class: "wg-row" }, labelled(t("ui.naval_abstract.result"), list));
}

/** It sends the result of the group's own dice, if one has been picked. @param {Fight} ctx @param {Order} choice */
function rollButton(ctx, choice) {
  /** @type {{result?: string}} */
  const local = ctx.local;
  return orderButton(choice, () => {
    const result = ctx.view.may_give_results && local.result;
    local.result = "";
    return ctx.act(result ? { ...choice.action, result } : choice.action);
  });
}

/** @param {Fight} ctx @param {PersonView} person @param {Order[]} rolls */
function actionsOf(ctx, person, rolls) {
  const own = rolls.filter(({ action }) => action.who === person.seat);
  const buttons = own.map((choice) =>
    choice.action.type === "free" ? freeAction(ctx, choice) : rollButton(ctx, choice),
  );
  return optionRow(person.name, buttons, person.seat);
}

/** @param {Fight} ctx @param {Order} choice */
function freeAction(ctx, choice) {
  const words = h("input", {
    type: "text",
    maxlength: 200,
    key: `free-${choice.action.who}`,
    placeholder: t("ui.naval_abstract.free"),
    "aria-label": t("ui.naval_abstract.free_label"),
  });
  const send = orderButton(choice, () => ctx.act({ ...choice.action, text: words.value }));
  words.addEventListener("keydown", (event) => event.key === "Enter" && send.click());
  return h("div", { class: "wg-abstract-free" }, words, send);
}

/** A row for each slower enemy, and one for what concerns them all. @param {Fight} ctx */
function courses(ctx) {
  const all = inGroup(ctx, "course");
  const pairOf = (/** @type {Order} */ { action }) => `${action.ship} ${action.enemy}`;
  return [...new Set(all.map(pairOf))].map((pair) => {
    const row = all.filter((choice) => pairOf(choice) === pair);
    const { ship, enemy } = row[0].action;
    const label = enemy
      ? t("ui.naval_abstract.against", { ship: shipOf(ctx, ship).name, enemy: shipOf(ctx, enemy).name })
      : t("ui.naval_abstract.against_all", { ship: shipOf(ctx, ship).name });
    const give = (/** @type {Order} */ choice) =>
      orderButton(choice, () => ctx.act(choice.action), { "data-course": choice.action.course });
    return optionRow(label, row.map(give));
  });
}

/** @param {Fight} ctx */
function rareOrders(ctx) {
  const isOurs = (/** @type {Order} */ { action }) => !ctx.gm || shipOf(ctx, action.ship).crew.some(({ pc }) => pc);
  const guns = inGroup(ctx, "aim").filter(
    (choice) => choice.action.type === "guns" && choice.data?.more && isOurs(choice),
  );
  return [...inGroup(ctx, "ship"), ...guns].map((choice) => {
    const { action, label } = choice;
    const isSure = () =>
      confirm(ctx.app, t("ui.naval_abstract.strike", { ship: shipOf(ctx, action.ship).name }), label);
    const run = async () => (action.type !== "strike" || (await isSure())) && ctx.act(action);
    return choiceButton(choice, run, { kind: "small" });
  });
}
