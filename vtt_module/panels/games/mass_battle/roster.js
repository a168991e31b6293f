// An army's units as a table, as far as the seat knows them.

import { h } from "../../dom.js";
import { fold, itemised, meter, table, tabs } from "../../widgets.js";
import { number, t } from "../../wording.js";
import { symbol } from "./counters.js";
import { inFull, isKnown } from "./reading.js";

/** @import { Child } from "../../dom.js" */
/** @import { Side } from "./shapes.js" */
/** @import { BattleContext, Counter } from "./reading.js" */

const ROWS_A_PAGE = 50;

/** A unit's symbol and name, for the first cell of a row. @param {Counter} unit */
export function nameCell(unit) {
  const name = isKnown(unit) ? h("span", null, h("b", null, unit.id), " ", unit.name) : unit.kind;
  return h("span", { class: "wg-row wg-tight" }, symbol(unit.type), name);
}

/**
 * A table of units, a page at a time.
 * @template Row
 * @param {BattleContext} ctx @param {string} name @param {string[]} headings @param {Row[]} units
 * @param {(unit: Row) => Child[]} row
 */
export function unitTable({ local, redraw }, name, headings, units, row) {
  const pages = Array.from({ length: Math.ceil(units.length / ROWS_A_PAGE) }, (_page, index) => {
    const first = index * ROWS_A_PAGE;
    return { id: String(first), label: `${first + 1}–${Math.min(first + ROWS_A_PAGE, units.length)}` };
  });
  const first = local[name] < units.length ? local[name] : 0;
  return [
    pages.length > 1 && tabs(pages, String(first), (id) => ((local[name] = Number(id)), redraw())),
    table(headings, units.slice(first, first + ROWS_A_PAGE).map(row)),
  ];
}

/** @param {BattleContext} ctx @param {Side} side */
export function roster(ctx, side) {
  const { places } = ctx.view;
  const name = `roster-${side.id}`;
  const attributes = { key: name, class: `wg-fold wg-side-${side.id}` };
  if (!side.known) {
    const headings = [t("ui.battle.column.unit"), t("ui.battle.column.place"), t("ui.battle.column.men")];
    const rows = unitTable(ctx, name, headings, side.reports, (unit) => [
      nameCell(unit),
      places[unit.place],
      unit.size,
    ]);
    return side.reports.length > 0 && fold(t("ui.battle.reports_of", { side: side.name }), rows, attributes);
  }
  const headings = [
    t("ui.battle.column.unit"),
    t("ui.battle.column.place"),
    t("ui.battle.column.men"),
    t("ui.battle.column.points"),
    t("ui.battle.value"),
    t("ui.battle.column.morale"),
    t("ui.battle.column.citations"),
  ];
  const rows = unitTable(ctx, name, headings, side.units, (unit) => [
    nameCell(unit),
    places[unit.place],
    meter(unit.kind, unit.men, unit.start, { marks: unit.marks }),
    number(unit.points),
    number(unit.value, 1),
    unit.morale,
    unit.citations || "",
  ]);
  const { value, strategic: terms } = inFull(side);
  const strategic = h("div", { class: "wg-battle-strategic" }, h("b", null, t("ui.battle.strategic")), itemised(terms));
  return fold(
    t("ui.battle.roster_of", { side: side.name, value: number(value, 0) }),
    [rows, terms.length > 0 && strategic],
    attributes,
  );
}
