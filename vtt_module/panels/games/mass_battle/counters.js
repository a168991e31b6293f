// A unit's counter.

import { unitSymbol } from "../../art.js";
import { h, svg } from "../../dom.js";
import { number, t } from "../../wording.js";
import { pick, selected, startDrag } from "./moving.js";
import { isKnown } from "./reading.js";

/** @import { Side, Unit } from "./shapes.js" */
/** @import { BattleContext, Counter } from "./reading.js" */

/** @param {string} type */
export function symbol(type) {
  return svg("svg", { class: "wg-battle-symbol", viewBox: "-48 -32 96 64", "aria-hidden": true }, unitSymbol(type));
}

/** All that the seat knows of a unit, in a line. @param {BattleContext} ctx @param {Counter} unit */
export function describe({ view }, unit) {
  if (!isKnown(unit)) return t("ui.battle.report", { kind: unit.kind, size: unit.size });
  const { id, name, kind, men, start, points, morale, value, citations, order, bound, due, delay } = unit;
  return [
    t("ui.battle.unit", { id, name, kind, men, start, points, morale, value }),
    citations > 0 && t("ui.battle.unit_citations", { count: citations }),
    bound && t("ui.battle.unit_due", { place: view.places[bound], due }),
    order && t("ui.battle.unit_order", { place: view.places[order.to] }),
    delay != null && unit.destinations && t("ui.battle.unit_delay", { count: delay }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {BattleContext} ctx @param {Side} side @param {Counter} unit @param {string} [where] For one drawn twice. */
export function counter(ctx, side, unit, where = "unit") {
  const words = describe(ctx, unit);
  const common = {
    key: `${where}-${unit.id}`,
    [`data-${where}`]: unit.id,
    title: words,
    onclick: () => pick(ctx, side, unit),
  };
  if (!isKnown(unit)) {
    const size = h("span", null, unit.about ? `≈ ${number(unit.about)}` : "…");
    const attributes = { ...common, class: "wg-battle-unit wg-battle-reported" };
    return h("button", attributes, symbol(unit.type), size, h("small", null, unit.kind));
  }
  const drafted = unit.order && ctx.view.phase === "deployment";
  const flag = unit.order ? `→${unit.order.rank}` : unit.due != null && t("ui.battle.due", { due: unit.due });
  return h(
    "button",
    {
      ...common,
      class: ["wg-battle-unit", unit.destinations && "wg-battle-movable", drafted && "wg-battle-drafted"],
      "aria-pressed": unit.destinations ? selected(ctx, side).includes(unit) : null,
      onpointerdown:
        where === "unit" &&
        unit.destinations &&
        ((/** @type {PointerEvent} */ event) => startDrag(ctx, side, unit, event)),
    },
    symbol(unit.type),
    h("span", null, h("b", null, unit.id), number(unit.men)),
    h("i", { class: "wg-battle-strength", style: { "--share": unit.men / unit.start } }),
    !drafted && flag && h("mark", null, flag),
  );
}

/** Where a unit is going to. @param {BattleContext} ctx @param {Unit} unit */
export function ghost(ctx, unit) {
  return h(
    "span",
    { class: "wg-battle-unit wg-battle-drafted wg-battle-ghost", title: describe(ctx, unit) },
    symbol(unit.type),
    h("span", null, h("b", null, unit.id)),
  );
}
