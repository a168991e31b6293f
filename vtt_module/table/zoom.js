// Pinching, dragging and two buttons for whichever chart a panel draws. Panels draw anew at each move; the zoom stays.

import { h } from "../panels/dom.js";
import { button } from "../panels/widgets.js";
import { t } from "../panels/wording.js";
import { moved, stylesFor, WHOLE } from "./lens.js";

const CHART = ".wg-chart:not([data-own-zoom])";
const SHEET = "[data-zoomed]";
const STEP = 1.6;
const MIDDLE = [0.5, 0.5];
/** A finger that moves less than this has tapped. */
const TAP_PIXELS = 8;

/** A chart with the names laid over it, if it is in a box of its own size. @param {HTMLElement | null} chart */
function sheetOf(chart) {
  const box = chart?.parentElement;
  if (!chart || !box) return null;
  const spare = box.getBoundingClientRect().height - chart.getBoundingClientRect().height;
  return /** @type {HTMLElement | null} */ (chart.closest(SHEET)) ?? (spare < 2 ? box : chart);
}

/** @param {HTMLElement} root @returns {() => void} The way to stop. */
export function zoomCharts(root) {
  let lens = WHOLE;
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
    const sheet = sheetOf(root.querySelector(CHART));
    if (!sheet) return;
    if (!sheet.matches(SHEET))
      sheet.after(h("span", { class: "wg-zoom" }, step("−", "zoom_out", 1 / STEP), step("+", "zoom_in", STEP)));
    sheet.parentElement?.classList.toggle("wg-zoom-frame", lens.size < 1);
    sheet.dataset.zoomed = String(lens.size < 1);
    Object.assign(sheet.style, lens.size < 1 ? stylesFor(lens) : { transform: "", clipPath: "" });
  }

  /** The middle of the fingers as shares of what is in view, and how far apart they are. @param {Element} sheet */
  function grip(sheet) {
    const whole = sheet.getBoundingClientRect();
    const [left, top] = [whole.left + lens.x * whole.width, whole.top + lens.y * whole.height];
    const [width, height] = [lens.size * whole.width, lens.size * whole.height];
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
    if (/** @type {Element} */ (event.target).closest(SHEET)) fingers.set(event.pointerId, [event.x, event.y]);
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    const sheet = root.querySelector(SHEET);
    const last = fingers.get(event.pointerId);
    if (!sheet || !last) return;
    const before = grip(sheet);
    fingers.set(event.pointerId, [event.x, event.y]);
    travelled += Math.hypot(event.x - last[0], event.y - last[1]);
    const after = grip(sheet);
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
