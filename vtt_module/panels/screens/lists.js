// The lists that the campaign, library and hand-over screens share.

import { h } from "../dom.js";

/** @import { Child } from "../dom.js" */

/** A line of a list: what it is on the left, what can be done on the right. @param {Child} title @param {Child} detail @param {...Child} tools */
export function listed(title, detail, ...tools) {
  return h(
    "li",
    { class: "wg-listed" },
    h("div", null, h("b", null, title), detail && h("small", null, detail)),
    h("div", { class: "wg-row" }, tools),
  );
}

/** @param {Child[]} lines @param {string} none What to say when there are none. */
export function listing(lines, none) {
  return lines.length ? h("ul", { class: "wg-listing" }, lines) : h("p", { class: "wg-muted" }, none);
}

/** @param {Child[]} lines */
export function bullets(lines) {
  const items = lines.map((line) => h("li", null, line));
  return h("ul", { class: "wg-bullets" }, items);
}
