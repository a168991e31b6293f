// How the campaign writes its skills: the choice, our conversion, and changing that.

import { h } from "../../dom.js";
import { ask, button, checkbox, labelled, namedOptions, numberField, originTag, select } from "../../widgets.js";
import { number, signed, t } from "../../wording.js";
import { changeParty } from "./parts.js";

/** @import { PeopleTable, ScaleInUse } from "../../replies.js" */
/** @import { Json } from "../../types.js" */
/** @import { CampaignContext } from "./index.js" */

/** @param {number} figure @param {ScaleInUse} scale */
export function writtenFigure(figure, scale) {
  return scale.signed ? signed(figure) : number(figure);
}

/** A whole number as a character sheet has it ("+5", "−1", "60 %"), or null. @param {string} typed @param {string} label */
export function readFigure(typed, label) {
  const digits = typed.replace("−", "-").replace(/[\s%]/g, "");
  if (!/^([+-]?\d{1,6})?$/.test(digits)) throw new Error(t("ui.people.not_a_figure", { label, typed }));
  return digits ? Number(digits) : null;
}

/** @param {CampaignContext} context @param {PeopleTable} table */
export function scaleLine(context, table) {
  const { scale, scales, people } = table;
  const hasFigures = people.some(({ skills }) => Object.values(skills).some(({ own }) => own));
  const choose = (/** @type {string} */ kind) =>
    kind === "custom" || hasFigures
      ? context.change(() => editScale(context, table, kind, hasFigures))
      : context.change(() => changeParty(context.app, { scale: { kind } }));
  const options = namedOptions(scales);
  const [first, second] = scale.examples.map(({ figure, percent }) =>
    t("ui.scale.example", { figure: writtenFigure(figure, scale), percent }),
  );
  const roll = t(`ui.scale.roll.${scale.roll}`, {
    figure: writtenFigure(scale.examples[1].figure, scale),
    target: scale.target,
  });
  const isPlain = scale.examples.every(({ figure, percent }) => figure === percent);
  return h(
    "div",
    { class: "wg-row" },
    h(
      "label",
      { class: "wg-row wg-tight" },
      t("ui.scale.written_as"),
      select(options, scale.kind, choose, { "data-action": "scale" }),
    ),
    !isPlain && h("small", null, t("ui.scale.conversion", { first, second, roll }), " ", originTag("weathergage")),
    button(t("ui.scale.edit"), () => context.change(() => editScale(context, table, scale.kind, hasFigures)), {
      kind: "small quiet",
      "data-action": "edit-scale",
    }),
  );
}

/** @param {CampaignContext} context @param {PeopleTable} table @param {string} kind @param {boolean} hasFigures */
function editScale({ app }, { scale, scales, rolls }, kind, hasFigures) {
  const isSame = kind === scale.kind;
  const { examples, roll } = isSame ? scale : (scales.find(({ id }) => id === kind) ?? scale);
  const pair = (/** @type {Json} */ { figure, percent }, /** @type {number} */ index) =>
    h(
      "div",
      { class: "wg-fields" },
      numberField(t("ui.scale.figure"), `figure${index}`, { value: figure, min: -1000, max: 1000, required: true }),
      numberField(t("ui.scale.percent"), `percent${index}`, { value: percent, min: 0, max: 200, required: true }),
    );
  const dice = namedOptions(rolls);
  const fields = [
    h("p", { class: "wg-muted" }, t("ui.scale.help")),
    examples.map(pair),
    labelled(t("ui.scale.dice"), select(dice, roll, null, { name: "roll" })),
    isSame && numberField(t("ui.scale.usual"), "usual", { placeholder: scale.usual }),
    hasFigures && checkbox(t("ui.scale.keep_figures"), isSame, null, { name: "keep" }),
  ];
  const submit = (/** @type {Json} */ typed) => {
    const example = (/** @type {number} */ index) => ({
      figure: Number(typed[`figure${index}`]),
      percent: Number(typed[`percent${index}`]),
    });
    return changeParty(app, {
      scale: { kind, examples: [0, 1].map(example), roll: typed.roll },
      keep_figures: Boolean(typed.keep),
      usual_figure: typed.usual ? Number(typed.usual) : undefined,
    });
  };
  return ask(app, scales.find(({ id }) => id === kind)?.name ?? "", fields, { submit });
}
