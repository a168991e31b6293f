// Every course for this turn as a key with its arrows: the chart's own choices, for a keyboard.

import { icon } from "../../art.js";
import { h, svg } from "../../dom.js";
import { button } from "../../widgets.js";
import { percent, t } from "../../wording.js";

/** @import { Attributes } from "../../dom.js" */
/** @import { Preview } from "./chart.js" */
/** @import { Fight, Order } from "./reading.js" */

/** @type {Record<string, string>} */
const STROKES = {
  advance: "M12 21V4M6 10l6-6 6 6",
  port: "M18 21v-7a6 6 0 0 0-6-6H4M9 3 4 8l5 5",
  starboard: "M6 21v-7a6 6 0 0 1 6-6h8M15 3l5 5-5 5",
};

/** What makes a button show its ghost under the pointer or the focus. @param {Order} order @param {Preview} preview @returns {Attributes} */
export function previewing(order, preview) {
  const [enter, leave] = [() => preview(order), () => preview(null)];
  return order.data.path ? { onpointerenter: enter, onfocus: enter, onpointerleave: leave, onblur: leave } : {};
}

/** @param {Fight} ctx @param {Order[]} courses @param {Preview} preview */
export function courseKeys(ctx, courses, preview) {
  const arrow = (/** @type {string} */ move) =>
    svg("svg", { class: "wg-icon", viewBox: "0 0 24 24" }, svg("path", { d: STROKES[move] }));
  const key = (/** @type {Order} */ course) => {
    const { action, label, cost, chance, data } = course;
    const { moves = [] } = action;
    const ending = action.ram ? "ram" : action.board ? "grapple" : "";
    const odds = chance != null && t(`ui.grid.${ending || "turn"}_odds`, { chance: percent(chance) });
    const words = [label, cost, odds, data.shot && t("ui.grid.bears"), data.warning].filter(Boolean).join(" · ");
    const face = [
      h(
        "span",
        null,
        moves.length ? moves.map(arrow) : "—",
        ending && h("b", null, t(`ui.grid.${ending}`)),
        data.warning && icon("warning"),
      ),
      h("small", null, cost, chance != null && ` · ${percent(chance)}`),
    ];
    return button(face, () => ctx.act(action), {
      class: ["wg-grid-key", data.shot && "wg-grid-bears", (ending || data.warning) && "wg-danger"],
      key: `key-${JSON.stringify(action)}`,
      title: words,
      "aria-label": words,
      "aria-pressed": data.chosen,
      "data-action": "course",
      "data-moves": moves.join(" "),
      ...previewing(course, preview),
    });
  };
  return h(
    "div",
    { class: "wg-field", role: "group", "data-row": "course" },
    h("span", { class: "wg-label" }, t("ui.naval_grid.row.course")),
    h("div", { class: "wg-grid-helm" }, courses.map(key)),
    courses.some(({ data }) => data.shot) && h("small", { class: "wg-grid-legend" }, t("ui.grid.bears")),
  );
}
