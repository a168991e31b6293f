// Pinching, dragging and two buttons for whichever chart a panel draws. Panels draw anew at each move; the zoom stays.

import { h } from "../panels/dom.js";
import { button } from "../panels/widgets.js";
import { t } from "../panels/wording.js";
import { moved, through, WHOLE } from "./lens.js";

const CHART = "svg.wg-chart:not([data-own-zoom])";
const STEP = 1.6;
const MIDDLE = [0.5, 0.5];
/** A finger that moves less than this has tapped. */
const TAP_PIXELS = 8;

/** @param {HTMLElement} root @returns {() => void} The way to stop. */
export function zoomCharts(root) {
  let lens = WHOLE;
  /** @type {WeakMap<Element, number[]>} Each chart's own viewBox. */
  const boxes = new WeakMap();
  /** @type {Map<number, number[]>} Where each finger on the chart is. */
  const fingers = new Map();
  let travelled = 0;

  /** @param {string} sign @param {string} name @param {number} factor */
  const step = (sign, name, factor) =>
    button(sign, () => show(moved(lens, factor, MIDDLE)), {
      kind: "square",
      "aria-label": t(`ui.table.${name}`),
      "data-action": name,
    });

  function show(next = lens) {
    lens = next;
    const chart = root.querySelector(CHART);
    if (!chart?.hasAttribute("viewBox")) return;
    if (!boxes.has(chart)) {
      boxes.set(
        chart,
        String(chart.getAttribute("viewBox"))
          .trim()
          .split(/[\s,]+/)
          .map(Number),
      );
      chart.after(h("span", { class: "wg-zoom" }, step("−", "zoom_out", 1 / STEP), step("+", "zoom_in", STEP)));
    }
    chart.setAttribute("viewBox", through(lens, boxes.get(chart) ?? []).join(" "));
    chart.toggleAttribute("data-zoomed", lens.size < 1);
  }

  /** The middle of the fingers as shares of the chart's box, and how far apart they are. @param {Element} chart */
  function grip(chart) {
    const { left, top, width, height } = chart.getBoundingClientRect();
    const [one, other = one] = fingers.values();
    const middle = [((one[0] + other[0]) / 2 - left) / width, ((one[1] + other[1]) / 2 - top) / height];
    return { middle, spread: Math.hypot(one[0] - other[0], one[1] - other[1]) || 1 };
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    if (event.isPrimary) {
      fingers.clear();
      travelled = 0;
    }
    if (/** @type {Element} */ (event.target).closest(CHART)) fingers.set(event.pointerId, [event.x, event.y]);
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    const chart = root.querySelector(CHART);
    const last = fingers.get(event.pointerId);
    if (!chart || !last) return;
    const before = grip(chart);
    fingers.set(event.pointerId, [event.x, event.y]);
    travelled += Math.hypot(event.x - last[0], event.y - last[1]);
    const after = grip(chart);
    show(moved(lens, after.spread / before.spread, before.middle, after.middle));
  }

  const stopped = new AbortController();
  const options = { capture: true, signal: stopped.signal };
  const onUp = (/** @type {PointerEvent} */ event) => fingers.delete(event.pointerId);
  root.addEventListener("pointerdown", onDown, options);
  root.addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", onUp, options);
  addEventListener("pointercancel", onUp, options);
  // The end of a drag must not give an order.
  root.addEventListener("click", (event) => event.detail && travelled > TAP_PIXELS && event.stopPropagation(), options);
  const redraws = new MutationObserver(() => show());
  redraws.observe(root, { childList: true, subtree: true });
  return () => {
    stopped.abort();
    redraws.disconnect();
  };
}
