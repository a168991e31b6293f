// Standing orders, for both sea fights: a station shows its few sensible choices, and folds the others away.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { button, choiceButton } from "../widgets.js";
import { t } from "../wording.js";

/** @import { Attributes, Child } from "../dom.js" */
/** @import { Choice, Context } from "../types.js" */
/** @typedef {{chosen?: boolean, advised?: boolean, more?: boolean}} Marks */
/** @typedef {Omit<Choice, "data"> & {data?: Marks | null}} Marked */

/** @param {Marked} choice */
function isShownFirst({ data }) {
  return !data?.more || Boolean(data.chosen);
}

/**
 * One tap gives the order. The one that stands is pressed, and the officer's own advice is starred.
 * @param {Marked} choice
 * @param {() => unknown} give
 * @param {Attributes} [attributes]
 */
export function orderButton(choice, give, attributes = {}) {
  const { label, cost, data } = choice;
  return choiceButton(choice, give, {
    kind: "",
    title: [label, cost, data?.advised && t("ui.sea.advised")].filter(Boolean).join("\n"),
    "aria-pressed": data?.chosen,
    "data-advised": data?.advised,
    ...attributes,
    class: ["wg-sea-order", attributes.class],
  });
}

/**
 * A person or a post, with its first choices in a row and the rest behind a button.
 * @param {Context<unknown>} ctx
 * @param {object} parts
 * @param {string} parts.id
 * @param {Child} parts.title
 * @param {Child} [parts.note]
 * @param {boolean} [parts.awaited]
 * @param {Child[]} parts.first
 * @param {(() => Child) | false} [parts.rest] Drawn only once it is asked for.
 */
export function station(ctx, { id, title, note, awaited, first, rest }) {
  /** @type {{unfolded?: string}} */
  const local = ctx.local;
  const open = Boolean(rest) && local.unfolded === id;
  const toggle = () => {
    local.unfolded = open ? "" : id;
    ctx.redraw();
  };
  const more = button(t(open ? "ui.sea.fewer" : "ui.sea.more"), toggle, {
    kind: "quiet small",
    class: "wg-sea-more",
    key: `more-${id}`,
    "data-more": true,
    "aria-expanded": open,
  });
  return h(
    "section",
    { class: "wg-sea-station", "data-station": id },
    h("h4", null, awaited && icon("hourglass"), h("span", null, title), note && h("small", null, note)),
    rest && more,
    first.length > 0 && h("div", { class: "wg-sea-options" }, first),
    open && rest && h("div", { class: "wg-stack wg-sea-rest" }, rest()),
  );
}

/** A named row among a station's folded choices. @param {Child} label @param {Child[]} buttons @param {string} [row] */
export function optionRow(label, buttons, row) {
  return (
    buttons.length > 0 &&
    h(
      "div",
      { class: "wg-field", role: "group", "data-row": row },
      label && h("span", { class: "wg-label" }, label),
      h("div", { class: "wg-sea-options" }, buttons),
    )
  );
}

/**
 * A station that has one question.
 * @param {Context<unknown>} ctx
 * @param {{id: string, title: Child, note?: Child, awaited?: boolean}} heading
 * @param {Marked[]} choices
 */
export function simpleStation(ctx, heading, choices) {
  const give = (/** @type {Marked} */ choice) => orderButton(choice, () => ctx.act(choice.action));
  const folded = choices.filter((choice) => !isShownFirst(choice));
  const rest = folded.length > 0 && (() => optionRow(null, folded.map(give)));
  return choices.length > 0 && station(ctx, { ...heading, first: choices.filter(isShownFirst).map(give), rest });
}
