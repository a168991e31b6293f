// The wind: its rose, its arrow, the days behind, and the region's table.

import { hullPlan, place } from "../../art.js";
import { h, svg } from "../../dom.js";
import { card, fold, originTag, stat, table } from "../../widgets.js";
import { number, percent, signed, t } from "../../wording.js";
import { flagshipOf } from "./reading.js";

/** @import { DayView, Hull, View, WeatherView } from "./shapes.js" */

/** The winds from weakest to strongest. An arrow has a feather for each step. */
export const FORCE = ["calm", "breeze", "light", "moderate", "strong", "high", "storm"];
const DAYS_BEHIND = 14;

/** The way that the wind flies, in degrees, for a ship that heads to the right. A calm has none. @param {WeatherView | null} weather */
export function headingOf(weather) {
  return { astern: 0, abeam: 90, ahead: 180 }[String(weather?.direction)];
}

/** An arrow flying with the wind, or rings for a calm. @param {WeatherView} weather */
function arrow(weather) {
  const [{ wind }, heading] = [weather, headingOf(weather)];
  const className = ["wg-voyage-arrow", wind === "storm" && "wg-voyage-storm"];
  if (heading === undefined) return svg("g", { class: className }, svg("circle", { r: 26 }), svg("circle", { r: 10 }));
  const feathers = FORCE.slice(0, FORCE.indexOf(wind)).map((_wind, step) => `M${-44 + step * 10} -15l10 15-10 15`);
  return svg(
    "g",
    { class: className, transform: `rotate(${heading})` },
    svg("path", { d: `M-34 0H44m-16-14 16 14-16 14${feathers.join("")}` }),
  );
}

/** @param {WeatherView} weather */
export function windMark(weather) {
  return svg("svg", { class: "wg-voyage-mark", viewBox: "-50 -50 100 100", "aria-hidden": true }, arrow(weather));
}

/**
 * The ship in the middle, and the wind coming at it from its quarter.
 * @param {WeatherView | null} weather
 * @param {Hull} hull
 */
function windRose(weather, hull) {
  const quarters = { astern: [180], abeam: [270, 90], ahead: [0] };
  const sectors = Object.entries(quarters).flatMap(([name, angles]) =>
    angles.map((angle, index) =>
      svg("path", {
        class: ["wg-voyage-quarter", name === weather?.direction && !index && "wg-voyage-windward"],
        d: "M27 -27L65 -65A92 92 0 0 1 65 65L27 27A38 38 0 0 0 27 -27Z",
        transform: `rotate(${angle})`,
      }),
    ),
  );
  const [x, y] = { astern: [-65, 0], abeam: [0, -65], ahead: [65, 0] }[String(weather?.direction)] ?? [0, -65];
  return svg(
    "svg",
    { class: "wg-voyage-rose wg-side-blue", viewBox: "-100 -100 200 200", "aria-hidden": true },
    svg("circle", { class: "wg-voyage-quarter", r: 99 }),
    svg("circle", { class: "wg-voyage-rim", r: 95.5, pathLength: 64 }),
    sectors,
    place(hullPlan(hull), { x: 0, y: 0, size: 72, heading: 90 }),
    weather && place(arrow(weather), { x, y, size: 50 }),
  );
}

/** What a failed roll gives: one distance, or the same either way. @param {WeatherView} weather */
function failure({ failures: [distance, ...others] }) {
  return others.length ? `±${number(Math.abs(distance))}` : number(distance);
}

/** @param {View} view */
export function weatherCard({ weather, foreseen, ships, trail }) {
  const flagship = flagshipOf({ ships });
  const figures =
    weather?.difficulty == null
      ? weather && [stat(t("ui.voyage.no_roll"), weather.success)]
      : [
          stat(t("ui.voyage.difficulty"), weather.difficulty),
          stat(t("ui.voyage.on_success"), weather.success),
          stat(t("ui.voyage.on_failure"), failure(weather)),
        ];
  return card(
    weather?.name ?? t("ui.voyage.in_port"),
    h(
      "div",
      { class: "wg-voyage-today" },
      windRose(weather, flagship.hull),
      weather
        ? h("div", { class: "wg-voyage-figures" }, figures)
        : h("p", { class: "wg-muted" }, t("ui.voyage.in_port_help")),
    ),
    weather?.notes && h("p", null, weather.notes),
    foreseen && h("p", null, windMark(foreseen), " ", t("ui.voyage.foreseen", { weather: foreseen.name })),
    daysBehind(trail.filter((leg) => leg.ship === flagship.seat).slice(-DAYS_BEHIND)),
  );
}

/** A bar for each of the last days, as tall as the distance made. @param {DayView[]} legs */
function daysBehind(legs) {
  const bar = (/** @type {DayView} */ { day, progress }) =>
    h(
      "li",
      { class: progress < 0 && "wg-minus", title: t("ui.voyage.leg", { day, made: signed(progress) }) },
      h("i", { style: { "--made": Math.min(2, Math.abs(progress)) } }),
      h("small", null, progress < 0 ? "◂" : day),
    );
  return (
    legs.length > 0 && h("ol", { class: "wg-voyage-days", "aria-label": t("ui.voyage.days_behind") }, legs.map(bar))
  );
}

/** @param {View} view */
export function weatherTable({ region, weather, rules }) {
  const rows = region.rows.map((row, index) => [
    row.from === row.to ? row.from : `${row.from}–${row.to}`,
    percent(row.chance),
    h(
      index === weather?.row ? "b" : "span",
      null,
      windMark(row),
      " ",
      row.name,
      index === weather?.row && ` (${t("ui.voyage.today")})`,
      row.notes && h("small", null, ` ${row.notes}`),
    ),
    row.difficulty ?? "—",
    number(row.success),
    failure(row),
  ]);
  const headings = [
    region.dice,
    t("ui.voyage.chance"),
    t("ui.voyage.weather"),
    t("ui.voyage.difficulty"),
    t("ui.success"),
    t("ui.failure"),
  ];
  const procedure = h(
    "p",
    { class: "wg-muted" },
    t("ui.voyage.procedure", { die: rules.change_die, on: rules.changes_on > 1 ? `1–${rules.changes_on}` : 1 }),
  );
  return fold(
    [t("ui.voyage.table", { region: region.name }), originTag(region.origin)],
    [procedure, table(headings, rows)],
    { key: "weather-table" },
  );
}
