// Choosing units and sending them somewhere: by clicks, by keys or by dragging.

/** @import { Context, Json } from "../../types.js" */

/** The place that each digit key sends units to. */
export const PLACE_KEYS = ["reserve", "left", "centre", "right", "left_support", "centre_support", "right_support"];
const DRAG_PIXELS = 6;

/** The side's selected units that can still be ordered, in the order picked. @param {Context} ctx @param {Json} side @returns {Json[]} */
export function selected({ local }, side) {
  if (!local.selection?.length) return [];
  if (local.resolved?.side !== side || local.resolved.of !== local.selection) {
    const movable = new Map(
      side.units
        .filter((/** @type {Json} */ unit) => unit.destinations)
        .map((/** @type {Json} */ unit) => [unit.id, unit]),
    );
    local.resolved = {
      side,
      of: local.selection,
      units: local.selection.map((/** @type {string} */ id) => movable.get(id)).filter(Boolean),
    };
  }
  return local.resolved.units;
}

/** @param {Context} ctx @param {Json} unit */
function sideOf({ view }, unit) {
  return view.sides.find((/** @type {Json} */ side) => side.units.includes(unit));
}

/** Look at a unit, and add it to the selection or take it out. @param {Context} ctx @param {Json} unit */
export function pick(ctx, unit) {
  const others = selected(ctx, sideOf(ctx, unit));
  const units = others.includes(unit) ? others.filter((other) => other !== unit) : [...others, unit];
  if (unit.destinations) ctx.local.selection = units.map(({ id }) => id);
  ctx.local.inspected = unit.id;
  ctx.redraw();
}

/** @param {Context} ctx @param {Json[]} units */
export function selectAll(ctx, units) {
  ctx.local.selection = units.map(({ id }) => id);
  ctx.redraw();
}

/** @param {Context} ctx */
export function clearSelection(ctx) {
  ctx.local.inspected = null;
  selectAll(ctx, []);
}

/** @param {Context} ctx @param {Json} side @param {Json[]} units @param {string} to */
export function send(ctx, side, units, to) {
  ctx.local.selection = [];
  return ctx.act({ type: "order", side: side.id, units: units.map(({ id }) => id), to });
}

/** The selection if the unit is part of it, else the unit alone. @param {Context} ctx @param {Json} side @param {Json} unit */
function travelling(ctx, side, unit) {
  const units = selected(ctx, side);
  return units.includes(unit) ? units : [unit];
}

/** Digits send the selection or the focused unit, arrows move between counters, and Escape lets go. @param {Context} ctx @param {KeyboardEvent} event */
export function onKey(ctx, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select")) return;
  // By position, since an AZERTY keyboard gives no digit without Shift.
  const place = PLACE_KEYS[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1])];
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (place) sendByKey(ctx, target.dataset.unit, place);
  else if (step && target.dataset.unit) {
    const counters = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button[data-unit]")];
    /** @type {HTMLElement} */ (counters.at((counters.indexOf(target) + step) % counters.length)).focus();
  } else if (event.key === "Escape" && ctx.local.selection?.length) clearSelection(ctx);
  else return;
  // A VTT binds these keys to its macros and its map.
  event.preventDefault();
  event.stopPropagation();
}

/** @param {Context} ctx @param {string | undefined} focused @param {string} place */
function sendByKey(ctx, focused, place) {
  for (const side of ctx.view.sides) {
    const units = ctx.view.sides.some((/** @type {Json} */ any) => selected(ctx, any).length)
      ? selected(ctx, side)
      : side.units.filter((/** @type {Json} */ unit) => unit.id === focused && unit.destinations);
    if (units.length) return send(ctx, side, units, place);
  }
}

/** Pointer events rather than the browser's drag and drop, which fingers cannot use and a VTT intercepts.
 * @param {Context} ctx @param {Json} side @param {Json} unit @param {PointerEvent} start */
export function startDrag(ctx, side, unit, start) {
  if (start.button !== 0) return;
  const element = /** @type {HTMLElement} */ (start.currentTarget);
  const units = travelling(ctx, side, unit);
  const boxes = [
    ...(element.closest(".wg-battlefield")?.querySelectorAll(`[data-side="${side.id}"][data-place]`) ?? []),
  ].filter((box) => units.every((each) => each.destinations.includes(box.getAttribute("data-place"))));
  const under = (/** @type {PointerEvent} */ { clientX, clientY }) =>
    element.ownerDocument.elementsFromPoint(clientX, clientY).find((node) => boxes.includes(node));
  const over = new AbortController();
  const listen = (/** @type {string} */ type, /** @type {(event: any) => void} */ listener) =>
    element.addEventListener(type, listener, { signal: over.signal });
  let dragging = false;
  element.setPointerCapture(start.pointerId);
  listen("pointermove", (event) => {
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    dragging ||= Math.hypot(x, y) > DRAG_PIXELS;
    if (!dragging) return;
    element.classList.add("wg-battle-dragged");
    element.style.setProperty("translate", `${x}px ${y}px`);
    const target = under(event);
    for (const box of boxes) {
      box.classList.add("wg-battle-open");
      box.classList.toggle("wg-battle-under", box === target);
    }
  });
  const end = (/** @type {PointerEvent} */ event) => {
    over.abort();
    if (!dragging) return;
    // The click that follows a drag must not select the unit.
    element.addEventListener("click", (click) => click.stopImmediatePropagation(), { capture: true, once: true });
    const place = event.type === "pointerup" && under(event)?.getAttribute("data-place");
    if (place) send(ctx, side, units, place);
    else ctx.redraw();
  };
  listen("pointerup", end);
  listen("pointercancel", end);
}
