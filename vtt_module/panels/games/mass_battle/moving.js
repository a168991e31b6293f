// Choosing units and sending them somewhere: by clicks, by keys or by dragging.

import { isKnown } from "./reading.js";

/** @import { Side, Unit } from "./shapes.js" */
/** @import { BattleContext, Counter } from "./reading.js" */

/** The place that each digit key sends units to. */
export const PLACE_KEYS = ["reserve", "left", "centre", "right", "left_support", "centre_support", "right_support"];
const DRAG_PIXELS = 6;

/** The side's selected units that can still be ordered, in the order picked. @param {BattleContext} ctx @param {Side} side */
export function selected({ local }, side) {
  // Every counter asks, so the answer is kept until the side or the selection changes.
  const notes = /** @type {{selection?: string[], resolved?: {side: Side, of: string[], units: Unit[]}}} */ (local);
  if (!notes.selection?.length) return [];
  if (notes.resolved?.side !== side || notes.resolved.of !== notes.selection) {
    const movable = new Map(side.units.filter((unit) => unit.destinations).map((unit) => [unit.id, unit]));
    notes.resolved = { side, of: notes.selection, units: notes.selection.flatMap((id) => movable.get(id) ?? []) };
  }
  return notes.resolved.units;
}

/** Look at a unit, and add it to the selection or take it out. @param {BattleContext} ctx @param {Side} side @param {Counter} unit */
export function pick(ctx, side, unit) {
  if (isKnown(unit) && unit.destinations) {
    const others = selected(ctx, side);
    const units = others.includes(unit) ? others.filter((other) => other !== unit) : [...others, unit];
    ctx.local.selection = units.map(({ id }) => id);
  }
  ctx.local.inspected = unit.id;
  ctx.redraw();
}

/** @param {BattleContext} ctx @param {Unit[]} units */
export function selectAll(ctx, units) {
  ctx.local.selection = units.map(({ id }) => id);
  ctx.redraw();
}

/** @param {BattleContext} ctx */
export function clearSelection(ctx) {
  ctx.local.inspected = null;
  selectAll(ctx, []);
}

/** @param {BattleContext} ctx @param {Side} side @param {Unit[]} units @param {string} to */
export function send(ctx, side, units, to) {
  ctx.local.selection = [];
  return ctx.act({ type: "order", side: side.id, units: units.map(({ id }) => id), to });
}

/** The selection if the unit is part of it, else the unit alone. @param {BattleContext} ctx @param {Side} side @param {Unit} unit */
function travelling(ctx, side, unit) {
  const units = selected(ctx, side);
  return units.includes(unit) ? units : [unit];
}

/** Digits send the selection or the focused unit, arrows move between counters, and Escape lets go. @param {BattleContext} ctx @param {KeyboardEvent} event */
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

/** @param {BattleContext} ctx @param {string | undefined} focused @param {string} place */
function sendByKey(ctx, focused, place) {
  for (const side of ctx.view.sides) {
    const units = ctx.view.sides.some((any) => selected(ctx, any).length)
      ? selected(ctx, side)
      : side.units.filter((unit) => unit.id === focused && unit.destinations);
    if (units.length) return send(ctx, side, units, place);
  }
}

/** Pointer events rather than the browser's drag and drop, which fingers cannot use and a VTT intercepts.
 * @param {BattleContext} ctx @param {Side} side @param {Unit} unit @param {PointerEvent} start */
export function startDrag(ctx, side, unit, start) {
  if (start.button !== 0) return;
  const element = /** @type {HTMLElement} */ (start.currentTarget);
  const units = travelling(ctx, side, unit);
  const boxes = [
    ...(element.closest(".wg-battlefield")?.querySelectorAll(`[data-side="${side.id}"][data-place]`) ?? []),
  ].filter((box) => units.every((each) => each.destinations?.includes(box.getAttribute("data-place") ?? "")));
  const under = (/** @type {PointerEvent} */ { clientX, clientY }) =>
    element.ownerDocument.elementsFromPoint(clientX, clientY).find((node) => boxes.includes(node));
  const over = new AbortController();
  const listen = (
    /** @type {"pointermove" | "pointerup" | "pointercancel"} */ type,
    /** @type {(event: PointerEvent) => void} */ listener,
  ) => element.addEventListener(type, listener, { signal: over.signal });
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
