// The choices open to this seat, laid out by who makes them.

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { badge, button, card, choiceButton, confirm, fold, labelled, select } from "../../widgets.js";
import { signed, t } from "../../wording.js";
import { shipOf } from "./track.js";

/** @import { Choice, Context, Json } from "../../types.js" */

/** The awards within one click. The ship's card gives any more. */
const AWARDS = [1, 2, 3];

/** @param {Context} ctx */
export function orders(ctx) {
  const sheet = card(
    ctx.view.prompt,
    crewOf(ctx)
      .filter((person) => person.free_action !== null)
      .map((person) => verdict(ctx, person)),
    ctx.buttons("next"),
    courses(ctx),
    ctx.view.stage === "clash" ? actions(ctx) : rolls(ctx),
    inGroup(ctx, "boarding").length > 0 && [
      h("span", { class: "wg-label" }, t("ui.naval_abstract.boarding")),
      ctx.buttons("boarding"),
    ],
    footer(ctx),
  );
  sheet.classList.add("wg-abstract-orders");
  return sheet;
}

/** @param {Context} ctx @param {string} group */
function inGroup({ choices }, group) {
  return choices.filter((choice) => choice.group === group);
}

/** @param {Context} ctx @returns {Json[]} */
function crewOf({ view }) {
  return view.ships.flatMap((/** @type {Json} */ ship) => ship.crew);
}

/** @param {Context} ctx @param {Json} person */
function choicesOf(ctx, person) {
  return inGroup(ctx, "crew").filter(({ action }) => action.who === person.seat);
}

/** A roll's button, which sends the result of the group's own dice if one has been picked. @param {Context} ctx @param {Choice} choice */
function rollButton(ctx, choice) {
  return choiceButton(choice, () => {
    const result = ctx.view.may_give_results && ctx.local.result;
    ctx.local.result = "";
    return ctx.act(result ? { ...choice.action, result } : choice.action);
  });
}

/** @param {Context} ctx */
function rolls(ctx) {
  const rollers = crewOf(ctx).flatMap((person) =>
    choicesOf(ctx, person).map((choice) => ({
      ...choice,
      label: person.seat === ctx.seat ? choice.label : person.name,
    })),
  );
  return (
    rollers.length > 0 &&
    h(
      "div",
      { class: "wg-abstract-buttons" },
      rollers.map((choice) => rollButton(ctx, choice)),
    )
  );
}

/** A row for each ship that chooses. One that outsails several enemies can also choose for each apart. @param {Context} ctx */
function courses(ctx) {
  const all = inGroup(ctx, "course");
  const row = (/** @type {Json} */ ship, /** @type {Json | undefined} */ enemy, /** @type {Choice[]} */ choices) => [
    ctx.view.ships.length > 2 &&
      h(
        "span",
        { class: "wg-label" },
        enemy
          ? t("ui.naval_abstract.against", { ship: ship.name, enemy: enemy.name })
          : t("ui.naval_abstract.against_all", { ship: ship.name }),
      ),
    h(
      "div",
      { class: "wg-abstract-buttons wg-abstract-courses" },
      choices.map((choice) => ctx.button(choice, { "data-course": choice.action.course })),
    ),
  ];
  return ctx.view.ships.map((/** @type {Json} */ ship) => {
    const own = all.filter(({ action }) => action.ship === ship.id);
    const against = (/** @type {string | undefined} */ enemy) => own.filter(({ action }) => action.enemy === enemy);
    const slower = [...new Set(own.map(({ action }) => action.enemy).filter(Boolean))];
    if (slower.length < 2) return slower.map((enemy) => row(ship, shipOf(ctx, enemy), own));
    const apart = h(
      "div",
      { class: "wg-stack" },
      slower.map((enemy) => row(ship, shipOf(ctx, enemy), against(enemy))),
    );
    return [
      row(ship, undefined, against(undefined)),
      fold(t("ui.naval_abstract.one_by_one"), apart, { key: `courses-${ship.id}` }),
    ];
  });
}

/** One person's actions at a time: a seat that commands several picks among them. @param {Context} ctx */
function actions(ctx) {
  const ready = crewOf(ctx).filter((person) => choicesOf(ctx, person).length > 0);
  // The GM is first offered those whom nobody plays, so as not to take a player's turn by mistake.
  const unclaimed = (/** @type {Json} */ { seat }) => !ctx.game.seats.find(({ id }) => id === seat)?.holders.length;
  const person = ready.find(({ seat }) => seat === ctx.local.person) ?? ready.find(unclaimed) ?? ready[0];
  if (!person) return null;
  const open = choicesOf(ctx, person);
  const ship = shipOf(ctx, ctx.view.active);
  const rallies = open.filter(({ action }) => action.type === "morale");
  const kindOf = (/** @type {Choice} */ { action }) =>
    ship.advantages.find((/** @type {Json} */ each) => each.kind === action.kind).label;
  const naval = open.filter(({ action }) => !["morale", "free"].includes(action.type));
  return [
    person.seat !== ctx.seat &&
      h(
        "div",
        { class: "wg-row" },
        ship.crew.map((/** @type {Json} */ each) => chip(ctx, each, each === person, ready.includes(each))),
      ),
    h(
      "div",
      { class: "wg-abstract-buttons" },
      naval.map((choice) => rollButton(ctx, choice)),
    ),
    h("span", { class: "wg-label" }, t("ui.naval_abstract.morale")),
    h(
      "div",
      { class: "wg-abstract-buttons wg-abstract-kinds" },
      rallies.map((choice) => rollButton(ctx, { ...choice, label: kindOf(choice) })),
    ),
    open.filter(({ action }) => action.type === "free").map((choice) => freeAction(ctx, choice)),
  ];
}

/** @param {Context} ctx @param {Json} person @param {boolean} current @param {boolean} ready */
function chip(ctx, person, current, ready) {
  const pick = () => {
    ctx.local.person = person.seat;
    ctx.redraw();
  };
  const attributes = { kind: "small", key: person.seat, "aria-pressed": current, disabled: !ready };
  return button([!ready && icon(person.aboard ? "anchor" : "check"), person.name], pick, attributes);
}

/** @param {Context} ctx @param {Choice} choice */
function freeAction(ctx, choice) {
  const label = t("ui.naval_abstract.free_label");
  const words = h("input", {
    type: "text",
    maxlength: 200,
    key: `free-${choice.action.who}`,
    placeholder: t("ui.naval_abstract.free"),
    "aria-label": label,
  });
  const send = choiceButton(choice, () => ctx.act({ ...choice.action, text: words.value }));
  words.addEventListener("keydown", (event) => event.key === "Enter" && send.click());
  return h("div", { class: "wg-abstract-free" }, words, send);
}

/** The GM's reward for a free action: its kind and its size in one click. @param {Context} ctx @param {Json} person */
function verdict(ctx, person) {
  const [nothing, ...kinds] = inGroup(ctx, "judge").filter(({ action }) => action.who === person.seat);
  const amounts = (/** @type {Choice} */ { action, label }) =>
    h(
      "div",
      { role: "group", "aria-label": label },
      h("span", null, label),
      AWARDS.map((count) =>
        button(signed(count), () => ctx.act({ ...action, count }), {
          kind: "small",
          "data-action": "judge",
          "data-award": `${action.kind}-${count}`,
        }),
      ),
    );
  return (
    nothing &&
    h(
      "div",
      { class: "wg-abstract-verdict" },
      h("b", null, t("ui.naval_abstract.judge", { who: person.name })),
      person.free_action && h("q", null, person.free_action),
      person.doubled && badge(t("ui.naval_abstract.secret_move"), "good"),
      h("div", { class: "wg-abstract-awards" }, kinds.map(amounts)),
      ctx.button(nothing),
    )
  );
}

/** The orders that are seldom needed. @param {Context} ctx */
function footer(ctx) {
  const results = [
    { value: "", label: t("ui.naval_abstract.result.dice") },
    { value: "success", label: t("ui.naval_abstract.result.success") },
    { value: "failure", label: t("ui.naval_abstract.result.failure") },
  ];
  const give = (/** @type {string} */ result) => (ctx.local.result = result);
  const ownDice = ctx.view.may_give_results && inGroup(ctx, "crew").length > 0;
  const parts = [
    ownDice &&
      labelled(
        t("ui.naval_abstract.result"),
        select(results, ctx.local.result ?? "", give, { key: "result", "data-action": "result" }),
      ),
    ...inGroup(ctx, "ship").map((choice) => shipOrder(ctx, choice)),
  ].filter(Boolean);
  return parts.length > 0 && h("div", { class: "wg-row wg-abstract-footer" }, parts);
}

/** @param {Context} ctx @param {Choice} choice */
function shipOrder(ctx, choice) {
  const { action, label, primary } = choice;
  const question = t("ui.naval_abstract.strike", { ship: shipOf(ctx, action.ship).name });
  const run = async () => (action.type !== "strike" || (await confirm(ctx.app, question, label))) && ctx.act(action);
  return choiceButton(choice, run, { kind: primary ? "primary" : "small" });
}
