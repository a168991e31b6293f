// The figures that a ship or an army would carry over, each of which the GM can amend.

import { fill, h } from "../../dom.js";
import { badge, fold, labelled, select, STATUSES, statusName, table } from "../../widgets.js";
import { number, percent, say, t } from "../../wording.js";

/** @import { Child } from "../../dom.js" */
/** @import { Lasting, ProposalReply, UnitChange } from "../../replies.js" */
/** @import { Json } from "../../types.js" */

const UNITS_UNFOLDED = 12;

/** @param {number} value @param {(value: number) => void} set @param {Json} attributes */
export function numberInput(value, set, attributes) {
  const oninput = () => input.value !== "" && set(Number(input.value));
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "number", value, oninput, ...attributes });
  return input;
}

/** @param {Lasting} ship */
const gravity = ({ status = "intact" }) => STATUSES.indexOf(status);

/** @param {ProposalReply} proposal @param {Json} changes */
export function shipFields({ before, after, carries_damage }, changes) {
  const field = (/** @type {keyof Lasting} */ name, /** @type {Child} */ control, /** @type {string} */ was) => {
    const differs = before[name] !== after[name];
    const isWorse = name === "status" && gravity(after) > gravity(before);
    const help = differs
      ? t(isWorse ? "ui.handover.status_lasts" : "ui.handover.was", { was })
      : t("ui.handover.unchanged");
    return h(
      "div",
      { class: [differs && "wg-differs", `wg-${name}-field`] },
      labelled(t(`ui.campaign.${name}`), control, help),
    );
  };
  const figure = (
    /** @type {"hands" | "morale" | "provisions"} */ name,
    /** @type {number} */ min,
    /** @type {number} */ max,
  ) => {
    const set = (/** @type {number} */ value) => (changes[name] = value);
    return field(
      name,
      numberInput(changes[name] ?? after[name], set, { min, max, "data-field": name }),
      say(before[name]),
    );
  };
  const statuses = STATUSES.map((value) => ({ value, label: statusName(value) }));
  const setStatus = (/** @type {string} */ value) => (changes.status = value);
  const damage = Math.round((changes.damage ?? after.damage) * 100);
  const setDamage = (/** @type {number} */ value) => (changes.damage = value / 100);
  return h(
    "div",
    { class: "wg-lasting" },
    field(
      "status",
      select(statuses, changes.status ?? after.status, setStatus, { "data-field": "status" }),
      statusName(before.status ?? "intact"),
    ),
    figure("hands", 0, 2000),
    figure("morale", 1, 100),
    "provisions" in after && figure("provisions", 0, 10000),
    carries_damage &&
      field("damage", numberInput(damage, setDamage, { min: 0, max: 100 }), percent(before.damage ?? 0)),
  );
}

/** @param {ProposalReply} proposal @param {Json} decision */
export function armyFields({ units = [], supplies = {}, replacements }, decision) {
  const [summary, roster] = [h("b", { "data-field": "strength" }), h("div")];
  const recruited = h("span", { "data-field": "recruited" });
  const draw = () => {
    const shown = supplies[decision.replacements ?? replacements] ?? units;
    const [before, after, left] = [
      menOf(shown, "before"),
      menOf(shown, "after"),
      menOf(supplies.none ?? shown, "after"),
    ];
    fill(summary, t("ui.handover.strength", { before, after }));
    fill(recruited, after > left && t("ui.handover.recruited", { lost: before - left, recruits: after - left }));
    const headings = ["unit", "men", "morale", "points", "citations"].map((name) => t(`ui.campaign.${name}`));
    roster.replaceChildren(
      table(
        headings,
        shown.map((unit) => unitRow(unit, decision.changes)),
      ),
    );
  };
  const choose = (/** @type {string} */ answer) => {
    decision.replacements = answer;
    delete decision.changes.men;
    draw();
  };
  const answers = Object.keys(supplies).map((value) => ({ value, label: t(`ui.handover.supply.${value}`) }));
  const question = select(answers, decision.replacements ?? replacements, choose, { "data-field": "replacements" });
  draw();
  return h(
    "div",
    { class: "wg-stack" },
    answers.length > 0 &&
      h(
        "div",
        { class: "wg-row" },
        labelled(t("ui.handover.replacements"), question, t("ui.handover.remembered")),
        summary,
        recruited,
      ),
    fold(t("ui.handover.units", { count: units.length }), roster, { open: units.length <= UNITS_UNFOLDED }),
  );
}

/** @param {UnitChange[]} units @param {"before" | "after"} when */
function menOf(units, when) {
  return units.reduce((sum, unit) => sum + (unit[when]?.men ?? 0), 0);
}

/** @param {UnitChange} unit @param {Json} changes */
function unitRow({ before, after, index }, changes) {
  if (!after || index === null) return [before.name, badge(t("ui.handover.unit_lost"), "bad"), "", "", ""];
  const shift = (/** @type {any} */ old, /** @type {any} */ next) =>
    old === next ? old : h("b", null, old, " → ", next);
  const setMen = (/** @type {number} */ men) => ((changes.men ??= {})[index] = men);
  const men = numberInput(changes.men?.[index] ?? after.men, setMen, { min: 1, "aria-label": before.name });
  return [
    before.name,
    h("span", { class: "wg-row wg-tight" }, `${number(before.men)}\u00a0→`, men),
    shift(before.morale, after.morale),
    shift(number(before.points), number(after.points)),
    shift(before.citations, after.citations),
  ];
}
