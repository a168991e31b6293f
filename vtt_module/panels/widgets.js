// The small parts that every screen is made of.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { number, percent, signed, t } from "./wording.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Choice, Roll, Term, Tone } from "./types.js" */

export { ask, confirm, copy, dialog } from "./overlays.js";

/**
 * A button that takes no second click while `run` is at work.
 * @param {Child} label @param {(event: MouseEvent) => unknown} run
 * @param {Attributes} [attributes] Besides any attribute: `icon`, and `kind` (primary, quiet, danger, small).
 */
export function button(label, run, { kind = "", icon: name, class: more, ...attributes } = {}) {
  const kinds = kind.split(" ").map((/** @type {string} */ each) => each && `wg-${each}`);
  const element = h("button", { class: ["wg-button", kinds, more], ...attributes }, name && icon(name), label);
  element.addEventListener("click", async (event) => {
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await run(event);
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
  return element;
}

/**
 * A button with a picture alone.
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} run
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, run, attributes) {
  return button(null, run, { kind: "quiet square", icon: name, title: label, "aria-label": label, ...attributes });
}

/**
 * A choice with its cost and its chance.
 * @param {Choice} choice
 * @param {() => unknown} run
 * @param {Attributes} [attributes]
 */
export function choiceButton(choice, run, attributes = {}) {
  const { action, label, cost, chance, primary } = choice;
  return button(
    [
      h("span", { class: "wg-choice-words" }, h("span", null, label), cost && h("small", null, cost)),
      chance != null &&
        h("span", { class: "wg-chance", title: t("ui.chance"), style: { "--share": chance } }, percent(chance)),
    ],
    run,
    {
      kind: primary ? "primary" : "",
      key: JSON.stringify(action),
      "data-action": action.type,
      ...attributes,
      class: ["wg-choice", attributes.class],
    },
  );
}

/** The way to the other language. @param {string} current @param {(lang: string) => unknown} change */
export function languageButton(current, change) {
  const [lang, title] = current === "fr" ? ["en", "English"] : ["fr", "Français"];
  const code = lang.toUpperCase();
  const attributes = {
    kind: "quiet square",
    "data-action": "language",
    "aria-label": `${code}, ${title}`,
    lang,
    title,
  };
  return button(code, () => change(lang), attributes);
}

/** A titled sheet. @param {Child} title @param {...Child} children */
export function card(title, ...children) {
  return h("section", { class: "wg-card" }, title && h("h3", { class: "wg-card-title" }, title), children);
}

/** A part that opens on demand. @param {Child} title @param {Child} children @param {Attributes} [attributes] */
export function fold(title, children, attributes) {
  return h("details", { class: "wg-fold", ...attributes }, h("summary", null, title), children);
}

/** @param {Child} text @param {Tone} [tone] */
export function badge(text, tone = "plain") {
  return h("span", { class: `wg-badge wg-tone-${tone}` }, tone === "secret" && icon("hidden"), text);
}

/** A remark or a warning, across the page. @param {Child} text @param {Tone} [tone] */
export function notice(text, tone = "warn") {
  const name = tone === "secret" ? "hidden" : tone === "good" ? "check" : tone === "plain" ? "info" : "warning";
  return h("div", { class: `wg-notice wg-tone-${tone}` }, icon(name), h("div", null, text));
}

/** Where a value comes from. @param {string} origin source, weathergage or house */
export function originTag(origin) {
  const title = t(`ui.origin.${origin}.help`);
  return h("span", { class: `wg-origin wg-origin-${origin}`, title }, t(`ui.origin.${origin}`));
}

/** A large figure over its name. @param {Child} label @param {Child} value */
export function stat(label, value) {
  const shown = typeof value === "number" ? number(value) : value;
  return h("div", { class: "wg-stat" }, h("b", null, shown), h("span", null, label));
}

/** A sum with the reason for each term. @param {Term[]} terms @param {{total?: number, label?: string}} [end] */
export function itemised(terms, { total, label = t("ui.total") } = {}) {
  const line = (/** @type {string} */ why, /** @type {number} */ amount) =>
    h("tr", null, h("th", { scope: "row" }, why), h("td", { class: amount < 0 && "wg-minus" }, signed(amount)));
  return h(
    "table",
    { class: "wg-sum" },
    h(
      "tbody",
      null,
      terms.map((term) => line(term.reason, term.amount)),
    ),
    total !== undefined && h("tfoot", null, line(label, total)),
  );
}

/** One face of a die. @param {number} face @param {number} sides */
export function die(face, sides) {
  return h("span", { class: ["wg-die", Math.abs(sides) === 6 && "wg-die-cube"], title: `d${Math.abs(sides)}` }, face);
}

/** A roll at a glance: its faces, its total and its result. @param {Roll} roll */
export function rollLine(roll) {
  const result =
    roll.success != null && badge(t(roll.success ? "ui.success" : "ui.failure"), roll.success ? "good" : "bad");
  // A player wants to see what they rolled, and not the roll of ours that it stands for.
  if (roll.by === "hand" && roll.remark) return h("span", { class: "wg-roll", title: roll.label }, roll.remark, result);
  const bonus = roll.total - roll.rolled + roll.constant;
  const few = roll.faces.length > 0 && roll.faces.length <= 6;
  return h(
    "span",
    { class: "wg-roll", title: roll.label },
    few ? roll.faces.map((face, index) => die(face, roll.sides[index])) : h("b", null, number(roll.rolled)),
    few && bonus !== 0 && h("span", null, signed(bonus)),
    (few ? roll.faces.length > 1 || bonus !== 0 : roll.total !== roll.rolled) &&
      h("b", null, `= ${number(roll.total)}`),
    roll.target != null && h("span", null, t("ui.against", { target: roll.target })),
    result,
  );
}

/** @type {Record<string, Tone>} */
const STATUS_TONES = { intact: "good", damaged: "warn", badly_damaged: "bad" };
export const STATUSES = Object.keys(STATUS_TONES);

/** @param {string} status */
export function statusName(status) {
  return t(`ui.campaign.status.${status}`);
}

/** @param {string} status */
export function statusBadge(status) {
  return badge(statusName(status), STATUS_TONES[status]);
}

/**
 * A bar for a quantity out of a maximum.
 * @param {string} label @param {number} value @param {number} most
 * @param {{tone?: Tone, marks?: number[], text?: string}} [options] `marks` are thresholds, in the value's unit.
 */
export function meter(label, value, most, { tone, marks = [], text = `${number(value)} / ${number(most)}` } = {}) {
  const share = (/** @type {number} */ part) => (most > 0 ? Math.min(1, Math.max(0, part / most)) : 0);
  tone ??= share(value) > 0.5 ? "good" : share(value) > 0.25 ? "warn" : "bad";
  const range = { "aria-valuenow": value, "aria-valuemin": 0, "aria-valuemax": most, "aria-valuetext": text };
  return h(
    "div",
    { class: `wg-meter wg-tone-${tone}`, role: "meter", "aria-label": label, ...range },
    h("span", null, label),
    h("b", null, text),
    h(
      "div",
      { style: { "--share": share(value) } },
      marks.map((mark) => h("i", { style: { "--share": share(mark) } })),
    ),
  );
}

/**
 * A short row of boxes, the first `filled` of them inked.
 * @param {string} label
 * @param {number} filled
 * @param {number} boxes
 */
export function track(label, filled, boxes) {
  return h(
    "span",
    { class: "wg-track", role: "img", "aria-label": `${label} ${filled}/${boxes}`, title: label },
    Array.from({ length: boxes }, (_box, index) => h("i", { class: index < filled && "wg-filled" })),
  );
}

/**
 * A row of tabs, moved through by the arrow keys.
 * @param {{id: string, label: Child}[]} items
 * @param {string} current
 * @param {(id: string) => void} choose
 */
export function tabs(items, current, choose) {
  const buttons = items.map(({ id, label }, index) =>
    h(
      "button",
      {
        role: "tab",
        key: `tab-${id}`,
        "data-tab": id,
        "aria-selected": id === current,
        onclick: () => choose(id),
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
          if (step) buttons.at((index + step) % buttons.length)?.focus();
        },
      },
      label,
    ),
  );
  return h("div", { class: "wg-tabs", role: "tablist" }, buttons);
}

/**
 * A drop-down list. `choose` gets the option's own value, of whatever type.
 * @template T
 * @param {{value: T, label: string, group?: string}[]} options @param {T} current
 * @param {((value: T) => unknown) | null} choose @param {Attributes} [attributes]
 */
export function select(options, current, choose, attributes) {
  const onchange = choose && (() => choose(options[Number(element.selectedOptions[0].dataset.index)].value));
  /** @type {Map<string, HTMLOptionElement[]>} */
  const groups = new Map();
  options.forEach(({ value, label, group = "" }, index) => {
    const option = h("option", { value: String(value ?? ""), selected: value === current, "data-index": index }, label);
    groups.set(group, [...(groups.get(group) ?? []), option]);
  });
  const children = [...groups].map(([label, members]) => (label ? h("optgroup", { label }, members) : members));
  /** @type {HTMLSelectElement} */
  const element = h("select", { onchange, ...attributes }, children);
  return element;
}

/** The options of a `select` over things that have an id and a name. @param {{id: string, name: string}[]} entries */
export function namedOptions(entries) {
  return entries.map(({ id, name }) => ({ value: id, label: name }));
}

/** A control under its name. @param {Child} label @param {Child} control @param {Child} [help] */
export function labelled(label, control, help) {
  return h(
    "label",
    { class: "wg-field" },
    h("span", { class: "wg-label" }, label),
    control,
    help && h("small", null, help),
  );
}

/** @param {string} label @param {string} name @param {Attributes} attributes @param {string} [help] */
export function numberField(label, name, attributes, help) {
  return labelled(label, h("input", { type: "number", name, ...attributes }), help);
}

/**
 * @param {Child} label
 * @param {boolean} checked
 * @param {((checked: boolean) => unknown) | null} change
 * @param {Attributes} [attributes]
 */
export function checkbox(label, checked, change, attributes) {
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, onchange: change && (() => change(box.checked)), ...attributes });
  return h("label", { class: "wg-check" }, box, h("span", null, label));
}

/** @param {Child[]} headings @param {Child[][]} rows */
export function table(headings, rows) {
  const head = h(
    "thead",
    null,
    h(
      "tr",
      null,
      headings.map((heading) => h("th", { scope: "col" }, heading)),
    ),
  );
  const body = h(
    "tbody",
    null,
    rows.map((row) =>
      h(
        "tr",
        null,
        row.map((cell) => h("td", null, cell)),
      ),
    ),
  );
  return h("div", { class: "wg-scroll" }, h("table", { class: "wg-table" }, head, body));
}

/** What stands where there is nothing yet. @param {...Child} children */
export function empty(...children) {
  return h("div", { class: "wg-empty" }, children);
}
