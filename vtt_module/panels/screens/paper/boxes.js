// The numbered boxes of the printed sheets, in the same groups and the same order.

import { h } from "../../dom.js";
import { card, select } from "../../widgets.js";
import { number, t } from "../../wording.js";

/** @import { Json } from "../../types.js" */
/**
 * @typedef {object} Box
 * @property {number} box
 * @property {string} key
 * @property {string} label
 * @property {string} group
 * @property {"option" | "boolean" | "number" | "string"} kind
 * @property {any} value As printed.
 * @property {number} minimum
 * @property {number} maximum
 * @property {number} step
 * @property {{value: any, label: string}[]} options
 */

const LONGEST_IN_ONE_BOX = 14;

/** @param {Box} box @param {any} now @param {(value: any) => void} mark */
function control({ key, kind, minimum, maximum, step, options }, now, mark) {
  const named = { key, "data-value": key };
  if (kind === "option") return select(options, now, mark, named);
  const shape = {
    boolean: { type: "checkbox", checked: now },
    number: { type: "number", value: now, required: true, min: minimum, max: maximum, step },
    string: { value: now, maxlength: 200 },
  }[kind];
  const typed = () => (kind === "boolean" ? input.checked : kind === "number" ? input.valueAsNumber : input.value);
  /** @type {HTMLInputElement} */
  const input = h("input", { ...shape, ...named, onchange: () => mark(typed()) });
  return input;
}

/** Cut short, "Light wind abeam" and "Light wind ahead" would read alike. @param {Box} box */
function isWide({ kind, options }) {
  return kind === "option" && options.some(({ label }) => label.length > LONGEST_IN_ONE_BOX);
}

/** @param {Box} box */
function asPrinted({ kind, value, options }) {
  if (kind === "boolean") return value ? "☒" : "☐";
  return kind === "number" ? number(value) : (options.find((option) => option.value === value)?.label ?? value);
}

/** @param {Box[]} boxes @param {Json} marks What the GM has typed, by key. @param {() => void} changed */
export function boxGroups(boxes, marks, changed) {
  /** @type {Box[][]} */
  const groups = [];
  for (const box of boxes) {
    if (groups.at(-1)?.[0].group === box.group) groups.at(-1)?.push(box);
    else groups.push([box]);
  }
  /** @param {Box} box */
  function draw(box) {
    const now = marks[box.key] ?? box.value;
    const mark = (/** @type {any} */ value) => {
      marks[box.key] = value;
      changed();
    };
    return h(
      "label",
      {
        class: ["wg-paper-box", isWide(box) && "wg-paper-wide", now !== box.value && "wg-paper-marked"],
        "data-box": box.box,
      },
      h("span", null, h("b", null, box.box), box.label),
      control(box, now, mark),
      h("small", null, now !== box.value && t("ui.paper.was", { value: asPrinted(box) })),
    );
  }
  return groups.map((group) => card(group[0].group, h("div", { class: "wg-paper-boxes" }, group.map(draw))));
}
