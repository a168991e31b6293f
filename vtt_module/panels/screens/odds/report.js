// Odds as figures and charts: who wins a fight and how long it takes, or when a ship arrives.

import { h } from "../../dom.js";
import { card, notice, stat, table } from "../../widgets.js";
import { number, percent, t } from "../../wording.js";

/** @import { Json } from "../../types.js" */
/** @typedef {{key: string, label: string, count: (part: Json) => number}} Ending */
/** @typedef {{key: string, share: number}} Part Its `key` gives it its colour. */
/** @typedef {{length: number, parts: Part[]}} Tally The runs of one length. */
/** @typedef {{from: number, to: number, parts: Part[]}} Column */

const MOST_COLUMNS = 40;
const MOST_TICKS = 7;
/** The share of the runs that the chart must hold. The few longest would squeeze all the rest. */
const CHARTED = 0.995;
const NEGLIGIBLE = 1e-4;

/** @param {Json} odds */
export function oddsReport(odds) {
  const report = odds.exact ? voyageReport : Object.keys(odds.sides).length > 1 ? fightReport : simulatedVoyageReport;
  return h("div", { class: "wg-columns wg-odds" }, report(odds));
}

/** @param {Json} odds */
function fightReport(odds) {
  /** @type {Ending[]} */
  const wins = Object.entries(odds.sides).map(([side, label], index) => ({
    key: index ? "second" : "first",
    label: String(label),
    count: (part) => part.wins[side],
  }));
  /** @type {Ending[]} */
  const others = [
    { key: "draw", label: t("ui.odds.draws"), count: (part) => part.draws },
    { key: "undecided", label: t("ui.odds.undecided"), count: (part) => part.undecided },
  ];
  const endings = [...wins.slice(0, 1), ...others, ...wins.slice(1)];
  const share = (/** @type {Ending} */ ending, part = odds) => ending.count(part) / odds.runs;
  const sides = Object.keys(odds.sides);
  const row = (/** @type {Ending} */ ending, /** @type {number} */ index) => {
    const chance = odds.chances[sides[index]];
    return [
      h("span", { class: "wg-odds-key" }, h("i", { class: `wg-odds-${ending.key}` }), ending.label),
      h("b", null, percent(share(ending))),
      chance ? t("ui.odds.range", { low: number(100 * chance.low, 0), high: number(100 * chance.high, 0) }) : "",
      chance ? percent(odds.losses[sides[index]]) : "",
    ];
  };
  const slice = (/** @type {Ending} */ ending) =>
    share(ending) > 0 &&
    h(
      "span",
      { class: `wg-odds-${ending.key}`, style: { "flex-grow": share(ending) * 100 }, title: ending.label },
      share(ending) >= 0.12 && h("b", null, percent(share(ending))),
    );
  const { mean, median, nine_in_ten: long, unit } = odds.length;
  const tallies = odds.lengths.map((/** @type {Json} */ part) => ({
    length: part.length,
    parts: endings.map((ending) => ({ key: ending.key, share: share(ending, part) })),
  }));
  return [
    card(
      t("ui.odds.who_wins"),
      h("div", { class: "wg-odds-split", "aria-hidden": true }, endings.map(slice)),
      table(["", t("ui.odds.chance"), t("ui.odds.likely"), t("ui.odds.losses")], [...wins, ...others].map(row)),
      h("small", { "data-runs": odds.runs }, t("ui.odds.method", { runs: odds.runs, seed: String(odds.seed) })),
    ),
    card(
      t("ui.odds.length", { unit }),
      stats([t("ui.odds.mean"), number(mean, 1)], [t("ui.odds.median"), median], [t("ui.odds.nine_in_ten"), long]),
      histogram(tallies, unit),
    ),
  ];
}

/** @param {Json} odds */
function voyageReport(odds) {
  const { mean_days: mean, median_days: median, bad_luck_days: long } = odds;
  const tallies = odds.chances.map((/** @type {number} */ share, /** @type {number} */ day) => ({
    length: day + 1,
    parts: [{ key: long !== null && day >= long ? "second" : "first", share }],
  }));
  return card(
    t("ui.odds.days_left"),
    stats(
      [t("ui.odds.mean"), number(mean, 1)],
      [t("ui.odds.median"), median ?? "—"],
      [t("ui.odds.bad_luck"), long ?? "—"],
    ),
    odds.arrival_chance < CHARTED && notice(t("ui.odds.may_not_arrive", { chance: percent(odds.arrival_chance) })),
    histogram(tallies, t("ui.odds.days")),
    h("small", null, t("ui.odds.exact", { days: odds.standard_days })),
  );
}

/** @param {Json} odds */
function simulatedVoyageReport({ length, lengths, chances, runs, seed }) {
  const [[side, { share: arrives }]] = Object.entries(chances);
  const tallies = lengths.map((/** @type {Json} */ part) => ({
    length: part.length,
    parts: [{ key: part.length > length.nine_in_ten ? "second" : "first", share: part.wins[side] / runs }],
  }));
  return card(
    t("ui.odds.whole_days"),
    stats(
      [t("ui.odds.mean"), number(length.mean, 1)],
      [t("ui.odds.median"), length.median],
      [t("ui.odds.bad_luck"), length.nine_in_ten],
    ),
    arrives < CHARTED && notice(t("ui.odds.may_be_lost", { chance: percent(arrives) })),
    histogram(tallies, t("ui.odds.days")),
    h("small", { "data-runs": runs }, t("ui.odds.simulated", { runs, seed: String(seed) })),
  );
}

/** @param {...[string, string | number]} figures */
function stats(...figures) {
  return h(
    "div",
    { class: "wg-odds-stats" },
    figures.map(([label, value]) => stat(label, value)),
  );
}

/** @param {{parts: Part[]}} runs */
function sizeOf({ parts }) {
  return parts.reduce((sum, part) => sum + part.share, 0);
}

/** Without the lengths at either end that hardly ever happen. @param {Tally[]} tallies */
function withoutTails(tallies) {
  const whole = tallies.reduce((sum, tally) => sum + sizeOf(tally), 0);
  let soFar = 0;
  return tallies.filter((tally) => {
    const shorter = soFar;
    soFar += sizeOf(tally);
    return soFar > NEGLIGIBLE * whole && shorter < CHARTED * whole;
  });
}

/** Columns of equal width with none missing. @param {Tally[]} tallies @returns {Column[]} */
function binned(tallies) {
  if (!tallies.length) return [];
  const [first, last] = [tallies[0].length, tallies[tallies.length - 1].length];
  const width = Math.ceil((last - first + 1) / MOST_COLUMNS);
  const columns = Array.from({ length: Math.floor((last - first) / width) + 1 }, (_each, index) => ({
    from: first + index * width,
    to: first + (index + 1) * width - 1,
    parts: /** @type {Part[]} */ ([]),
  }));
  for (const { length, parts } of tallies) {
    const into = columns[Math.floor((length - first) / width)].parts;
    for (const { key, share } of parts) {
      const same = into.find((part) => part.key === key);
      if (same) same.share += share;
      else into.push({ key, share });
    }
  }
  return columns;
}

/** @param {Tally[]} tallies @param {string} unit */
function histogram(tallies, unit) {
  const columns = binned(withoutTails(tallies));
  if (!columns.length) return null;
  const top = Math.max(...columns.map(sizeOf));
  const every = Math.ceil(columns.length / MOST_TICKS);
  const draw = (/** @type {Column} */ column, /** @type {number} */ index) => {
    const length = column.from === column.to ? column.from : `${column.from}–${column.to}`;
    return h(
      "div",
      {
        title: t("ui.odds.column", { length, unit, chance: percent(sizeOf(column)) }),
        "data-tick": index % every ? null : length,
      },
      column.parts.map(
        ({ key, share }) =>
          share > 0 && h("i", { class: `wg-odds-${key}`, style: { height: `${(100 * share) / top}%` } }),
      ),
    );
  };
  return h(
    "div",
    { class: "wg-odds-chart", role: "img", "aria-label": t("ui.odds.length", { unit }), "data-top": percent(top) },
    columns.map(draw),
  );
}
