// After the battle, step by step: the withdrawal, the casualties, the replacements and the promotions.

import { h } from "../../dom.js";
import { badge, button, checkbox, empty, notice, select, stat, table, tabs } from "../../widgets.js";
import { number, percent, t } from "../../wording.js";
import { sideButtons } from "./commands.js";
import { nameCell, unitTable } from "./roster.js";
import { inFull } from "./reading.js";

/** @import { Child } from "../../dom.js" */
/** @import { Refit, Side, Unit } from "./shapes.js" */
/** @import { BattleContext } from "./reading.js" */

/** @returns {{id: string, label: string, draw: (ctx: BattleContext, side: Required<Side>) => Child, wide?: boolean}[]} */
function steps() {
  return [
    { id: "withdrawal", label: t("ui.battle.step.withdrawal"), draw: withdrawal },
    { id: "casualties", label: t("ui.battle.step.casualties"), draw: casualties },
    { id: "replacements", label: t("ui.battle.step.replacements"), draw: replacements, wide: true },
    { id: "promotions", label: t("ui.battle.step.promotions"), draw: promotions },
  ];
}

/** @param {BattleContext} ctx */
export function aftermath(ctx) {
  const { view, local, redraw } = ctx;
  const sides = view.sides.filter((side) => side.aftermath).map(inFull);
  if (!sides.length) return notice(t("ui.battle.aftermath_secret"), "secret");
  const all = steps();
  const index = all.findIndex(({ id }) => id === local.step);
  const go = (/** @type {string} */ id) => ((local.step = id), redraw());
  const sheet = (/** @type {Required<Side>} */ side) =>
    h(
      "section",
      { class: `wg-card wg-side-card wg-side-${side.id}`, "data-side-card": side.id },
      h("h3", { class: "wg-card-title" }, side.name, side.ready && badge(t("ui.battle.confirmed"), "good")),
      all[index].draw(ctx, side),
    );
  return h(
    "div",
    { class: "wg-stack", "data-step": local.step },
    h(
      "div",
      { class: "wg-battle-steps" },
      tabs(
        all.map(({ id, label }, rank) => ({ id, label: `${rank + 1}. ${label}` })),
        local.step,
        go,
      ),
    ),
    h("div", { class: all[index].wide ? "wg-stack" : "wg-columns" }, sides.map(sheet)),
  );
}

/** Until the last step, the main button leads on through them, and confirming stands beside it. @param {BattleContext} ctx */
export function nextStep(ctx) {
  const { view, local, redraw, choices } = ctx;
  const all = steps();
  const next = all[all.findIndex(({ id }) => id === local.step) + 1];
  if (!next || !view.sides.some((side) => side.aftermath)) return null;
  const go = () => ((local.step = next.id), redraw());
  return h(
    "div",
    { class: "wg-row wg-end" },
    choices.filter(({ primary }) => primary).map((choice) => ctx.button(choice, { kind: "" })),
    button(next.label, go, { kind: "primary", icon: "next", key: "next-step", "data-action": "next-step" }),
  );
}

/** @param {BattleContext} ctx @param {Required<Side>} side */
function withdrawal(ctx, side) {
  const { places } = ctx.view;
  const { story, retreated, in_ranks: left, cavalry, withdrawal_losses: lost } = side.aftermath;
  const hurt = side.units.filter((unit) => unit.withdrawal_losses);
  const headings = [t("ui.battle.column.unit"), t("ui.battle.column.place"), t("ui.battle.column.lost")];
  return [
    h("p", null, story),
    h(
      "div",
      { class: "wg-battle-stats" },
      stat(t("ui.battle.marched"), side.start),
      stat(t("ui.battle.in_ranks"), left),
      stat(t("ui.battle.cavalry"), cavalry),
      retreated && stat(t("ui.battle.lost_leaving"), lost),
    ),
    hurt.length > 0 &&
      unitTable(ctx, `withdrawal-${side.id}`, headings, hurt, (unit) => [
        nameCell(unit),
        places[unit.place],
        number(unit.withdrawal_losses ?? 0),
      ]),
  ];
}

/** @param {BattleContext} ctx @param {Required<Side>} side */
function casualties({ view }, side) {
  const lines = side.aftermath.casualties.map(({ name, share, men, returns }) => [
    [name, " ", returns && badge(t("ui.battle.returns"), "good")],
    percent(share / 100),
    number(men),
  ]);
  const total = (/** @type {string} */ label, /** @type {number} */ men) => [
    h("b", null, label),
    "",
    h("b", null, number(men)),
  ];
  return [
    table(
      ["", t("ui.battle.column.share"), t("ui.battle.column.men")],
      [...lines, total(t("ui.battle.in_ranks"), side.aftermath.in_ranks), total(t("ui.battle.marched"), side.start)],
    ),
    h("small", null, t("ui.battle.casualties_origin", view.origins)),
  ];
}

/** @param {BattleContext} ctx @param {Required<Side>} side @param {Unit} unit @param {Refit} refit */
function replacementRow(ctx, side, unit, refit) {
  const { lost, must_replace: must, top_up: topUp, spend, greens, veterans, veterans_needed: needed, points } = refit;
  const open = ctx.choices.some(({ action }) => action.type === "refit" && action.side === side.id);
  const change = (/** @type {object} */ choice) =>
    ctx.act({ type: "refit", side: side.id, units: [unit.id], ...choice });
  const named = (/** @type {string} */ what, /** @type {string} */ label) => ({
    key: `${what}-${unit.id}`,
    disabled: !open,
    "aria-label": `${unit.id}, ${label}`,
  });
  const spendable = Array.from({ length: unit.citations + 1 }, (_each, value) => ({
    value,
    label: t("ui.battle.spend", { count: value, of: unit.citations }),
  }));
  const spendField = () =>
    select(spendable, spend, (count) => change({ spend: count }), named("spend", t("ui.battle.column.spent")));
  const topUpBox = () =>
    checkbox(t("ui.battle.top_up"), topUp, (on) => change({ top_up: on }), named("top-up", t("ui.battle.top_up")));
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.reportValidity() && change({ veterans: target.valueAsNumber });
  const field = { type: "number", required: true, min: 0, max: needed, value: veterans, onchange };
  const veteransField = () => [
    h("input", { ...field, ...named("veterans", t("ui.battle.column.veterans")) }),
    `/ ${number(needed)}`,
  ];
  const hasSupply = side.armies.some(({ units, supply }) => supply !== "none" && units.includes(unit.id));
  return [
    nameCell(unit),
    `${number(lost)} (${percent(lost / unit.start)})`,
    unit.citations > 0 && must && spendField(),
    must ? number(greens) : hasSupply && topUpBox(),
    needed > 0 && h("span", { class: "wg-row wg-tight" }, veteransField()),
    beforeAndAfter(number(unit.points), number(points), points > unit.points),
  ];
}

/** @param {BattleContext} ctx @param {Required<Side>} side */
function replacements(ctx, side) {
  const row = (/** @type {Unit} */ unit) => (unit.refit ? replacementRow(ctx, side, unit, unit.refit) : []);
  const headings = [
    t("ui.battle.column.unit"),
    t("ui.battle.column.lost"),
    t("ui.battle.column.spent"),
    t("ui.battle.column.greens"),
    t("ui.battle.column.veterans"),
    t("ui.battle.column.points"),
  ];
  const units = side.units.filter((unit) => unit.refit?.lost);
  return [
    h("p", { class: "wg-muted" }, t("ui.battle.replacements_help", side.aftermath.rules)),
    units.length
      ? [sideButtons(ctx, side), unitTable(ctx, `refit-${side.id}`, headings, units, row)]
      : empty(t("ui.battle.no_replacements")),
  ];
}

/** @param {string} before @param {string} after @param {boolean} better */
function beforeAndAfter(before, after, better) {
  return before === after ? after : badge(`${before} → ${after}`, better ? "good" : "bad");
}

/** @param {BattleContext} ctx @param {Required<Side>} side */
function promotions(ctx, side) {
  const headings = [
    t("ui.battle.column.unit"),
    t("ui.battle.column.men"),
    t("ui.battle.column.points"),
    t("ui.battle.column.morale"),
    t("ui.battle.column.banked"),
  ];
  const row = (/** @type {Unit} */ unit) => {
    if (!unit.refit) return [nameCell(unit), badge(ctx.view.places.destroyed, "bad"), "", "", ""];
    const { men, points, morale, banked, medals } = unit.refit;
    const honours =
      medals > 0
        ? badge(t("ui.battle.medals", { count: medals }), "good")
        : unit.citations > unit.refit.spend && badge(`+${unit.citations - unit.refit.spend}`, "good");
    return [
      nameCell(unit),
      number(men),
      beforeAndAfter(number(unit.points), number(points), points > unit.points),
      beforeAndAfter(unit.morale, morale, true),
      [banked, " ", honours],
    ];
  };
  const present = side.units.filter(({ place }) => place !== "absent");
  const count = side.units.filter((unit) => unit.refit?.promoted).length;
  const summary = h("p", null, h("b", null, t(count ? "ui.battle.promoted" : "ui.battle.none_promoted", { count })));
  return [
    summary,
    h("p", { class: "wg-muted" }, t("ui.battle.promotions_help", side.aftermath.rules)),
    unitTable(ctx, `promotions-${side.id}`, headings, present, row),
  ];
}
