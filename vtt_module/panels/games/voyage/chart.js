// The chart: two coasts, the route between them, the ships on it, and today's weather over it all.

import { compassRose, hullProfile, picture, place } from "../../art.js";
import { h, svg } from "../../dom.js";
import { number, t } from "../../wording.js";
import { flagshipOf } from "./reading.js";
import { harbour, island, islandAt, onChart, pinnedPlace, placeName, styleAt, tracks } from "./route.js";
import { FORCE, headingOf } from "./wind.js";

/** @import { Context } from "../../types.js" */
/** @import { Pin, RouteView, ShipView, View, WeatherView } from "./shapes.js" */

const [WIDTH, HEIGHT] = [1000, 300];
const FRAME = { width: WIDTH, height: HEIGHT };
const [START, END] = [112, 888];
const MOST_TICKS = 24;
/** How far off the route each of the first ships sails, so that those abreast do not hide each other. */
const LANES = [0, 62, -62, 31, -31];
const COAST =
  "M0 0H128c-6 14 8 22-6 34s-30 4-36 20 14 20 6 36-26 10-24 28 20 12 24 28-16 16-18 32 22 16 34 12 10 20-4 28-26 8-20 24 30 10 36 26-8 20 6 32H0Z";

/** The point of the route at a share of its length. @param {number} share */
function along(share) {
  return {
    x: START + (END - START) * share,
    y: 178 + 34 * Math.sin(share * 2 * Math.PI) * (1 - 0.3 * share) - 34 * share,
  };
}

/** @param {number} from @param {number} to */
function curve(from, to) {
  const points = Array.from({ length: 41 }, (_each, step) => along(from + ((to - from) * step) / 40));
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** Points spread evenly but not in rows, the same at each redraw. @param {number} count @param {number} offset */
function scatter(count, offset) {
  return Array.from({ length: count }, (_each, index) => ({
    x: 140 + (((index + offset) * 0.7549) % 1) * 700,
    y: 18 + (((index + offset) * 0.5698) % 1) * 266,
  }));
}

/** @param {string} outline @param {string} [transform] */
function land(outline, transform) {
  const shoals = [46, 26, 11].map((width) =>
    svg("path", { class: "wg-voyage-shoal", d: outline, "stroke-width": width }),
  );
  return svg("g", { transform }, shoals, svg("path", { class: "wg-voyage-land", d: outline }));
}

function hills() {
  const feet = [
    [22, 62],
    [40, 48],
    [58, 30],
    [12, 148],
    [28, 252],
    [48, 268],
    [958, 44],
    [936, 60],
    [966, 160],
    [952, 246],
    [930, 272],
  ];
  return svg("path", {
    class: "wg-voyage-hills",
    d: feet.map(([x, y]) => `M${x} ${y}l9-12 9 12m-9-12 2 8m2-4 1 6`).join(""),
  });
}

/** The lines that old charts ran out from the rose. @param {{x: number, y: number}} centre */
function rhumbs({ x, y }) {
  const lines = Array.from({ length: 32 }, (_each, point) => {
    const angle = (point * Math.PI) / 16;
    return `M${x} ${y}l${(WIDTH * Math.cos(angle)).toFixed()} ${(WIDTH * Math.sin(angle)).toFixed()}`;
  });
  return svg("path", { class: "wg-voyage-rhumbs", d: lines.join("") });
}

/** Waves and gusts, thicker as the wind rises. @param {WeatherView | null} weather */
function seaState(weather) {
  const force = weather ? FORCE.indexOf(weather.wind) : 1;
  const crest = 1.5 + force * 0.9;
  const waves = scatter(8 + force * 7, 3).map(
    ({ x, y }) => `M${x} ${y}q5 ${crest} 10-${crest / 2}q5 ${crest * 1.5} 10 0q5 ${crest * 1.5} 10 ${crest / 2}`,
  );
  const turn = headingOf(weather);
  const gust = (/** @type {{x: number, y: number}} */ { x, y }) =>
    svg("path", {
      d: `M-34 0H${force * 4}m-8-5 8 5-8 5M-26 7h${14 + force * 2}`,
      transform: `translate(${x} ${y}) rotate(${turn})`,
    });
  return [
    svg("path", { class: "wg-voyage-waves", d: waves.join("") }),
    turn !== undefined && svg("g", { class: "wg-voyage-gusts" }, scatter(2 + force * 2, 71).map(gust)),
  ];
}

/** A mark for each standard day, or for every few on a long voyage. @param {number} length */
function ticks(length) {
  const step = [1, 2, 5, 10, 25, 50].find((days) => length / days <= MOST_TICKS) ?? 100;
  return Array.from({ length: Math.ceil(length / step) - 1 }, (_each, index) => {
    const { x, y } = along(((index + 1) * step) / length);
    return svg(
      "g",
      { class: "wg-voyage-tick" },
      svg("circle", { cx: x, cy: y, r: 3 }),
      svg("text", { x, y: y + 22 }, number((index + 1) * step)),
    );
  });
}

/** @param {Context<View>} ctx @param {ShipView} ship @param {number} index */
function shipOnRoute({ view, local }, ship, index) {
  const { x, y } = ship.at ? onChart(ship.at, FRAME) : along(1 - ship.left / view.length);
  const size = view.ships.length > 1 || view.route ? 72 : 108;
  const figure = place(shipFigure(view, ship), {
    x,
    y: y - size * 0.36 + LANES[index],
    size,
    heading: heel(view, ship),
  });
  const element = svg(
    "g",
    { class: index && !ship.prize ? "wg-side-red" : "wg-side-blue" },
    svg("title", null, ship.name),
    figure,
  );
  /** @type {Pin} */
  const before = local[ship.seat] ?? { x, y };
  local[ship.seat] = { x, y };
  if (before.x !== x && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    element.animate(
      { translate: [`${before.x - x}px ${before.y - y}px`, "0 0"] },
      { duration: 700, easing: "ease-in-out" },
    );
  }
  return element;
}

/** @param {View} view @param {ShipView} ship */
function shipFigure({ weather }, { hull, left, canvas }) {
  return hullProfile({ ...hull, furled: !weather || weather.wind === "storm" || left === 0 || canvas === "shortened" });
}

/** @param {View} view @param {ShipView} ship */
function heel({ weather }, { foundered }) {
  return foundered ? 50 : weather?.wind === "storm" ? -9 : 0;
}

/** The one curved course of a plain crossing. @param {View} view @param {number} left */
function crossing({ length }, left) {
  const done = 1 - left / length;
  const port = (/** @type {number} */ share) =>
    svg("circle", { class: "wg-voyage-harbour", cx: along(share).x, cy: along(share).y, r: 7 });
  return [
    svg("path", { class: "wg-voyage-ahead", d: curve(done, 1) }),
    svg("path", { class: "wg-voyage-wake", d: curve(0, done) }),
    ticks(length),
    port(0),
    port(1),
  ];
}

/** The ports between the two coasts stand on islands. @param {RouteView} route */
function islands({ places }) {
  const last = places.findLastIndex(({ haven }) => !haven);
  return places.map((port, index) => {
    const { x, y } = islandAt(port, FRAME);
    return index > 0 && index !== last && land(island(index, port.haven ? 18 : 30), `translate(${x} ${y})`);
  });
}

/** @param {Context<View>} ctx @param {number} left @param {string} label */
function drawnChart(ctx, left, label) {
  const { view } = ctx;
  const { route } = view;
  const rose = route ? { x: 250, y: 246 } : { x: 760, y: 238 };
  const at = flagshipOf(view).at;
  return h(
    "div",
    { class: "wg-voyage-sheet" },
    svg(
      "svg",
      { class: "wg-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      rhumbs(rose),
      seaState(view.weather),
      land(COAST),
      land(COAST, `rotate(180 ${WIDTH / 2} ${HEIGHT / 2})`),
      hills(),
      place(compassRose(), { ...rose, size: route ? 76 : 96 }),
      route && at
        ? [islands(route), tracks(route, at, FRAME), route.places.map((port) => harbour(port, FRAME))]
        : crossing(view, left),
      view.ships.slice(0, LANES.length).map((ship, index) => shipOnRoute(ctx, ship, index)),
    ),
    route?.places.map(placeName),
  );
}

/** The route pinned on the GM's picture, whatever its shape. @param {View} view @param {RouteView} route @param {string} label */
function pictureChart(view, route, label) {
  const flagship = flagshipOf(view);
  const at = flagship.at ?? route.start;
  const stretched = { class: "wg-voyage-over", viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  return h(
    "div",
    { class: "wg-voyage-sheet wg-voyage-own" },
    h("img", { class: "wg-chart", src: route.picture, alt: label }),
    svg("svg", stretched, tracks(route, at, { width: 100, height: 100 })),
    route.places.map(pinnedPlace),
    h("span", { class: "wg-voyage-ship wg-side-blue", style: styleAt(at) }, picture(shipFigure(view, flagship))),
  );
}

/** The standard days that the hindmost ship has still to sail. @param {View} view */
function daysLeft({ ships }) {
  return Math.max(0, ...ships.filter(({ foundered }) => !foundered || ships.length < 2).map(({ left }) => left));
}

/** The chart alone: the GM's picture, or ours. @param {Context<View>} ctx */
export function bareChart(ctx) {
  const { view } = ctx;
  return view.route?.picture
    ? pictureChart(view, view.route, progressOf(view))
    : drawnChart(ctx, daysLeft(view), progressOf(view));
}

/** @param {View} view */
export function progressOf(view) {
  const [{ route, length, to: port }, left] = [view, daysLeft(view)];
  if (!route) return t("ui.voyage.progress", { left, length });
  if (!route.beyond) return t("ui.voyage.to_port", { left, port });
  return t(left ? "ui.voyage.to_call" : "ui.voyage.at_call", { left, port, beyond: route.beyond });
}

/** @param {ShipView} ship */
function condition({ hit_points: now, most_hit_points: most, stores }) {
  return t(stores ? "ui.voyage.hull_and_food" : "ui.voyage.hull_left", { now, most, days: stores?.provisions });
}

/** @param {Context<View>} ctx */
export function chart(ctx) {
  const { view } = ctx;
  const { route } = view;
  return h(
    "figure",
    { class: "wg-voyage-chart", "data-wind": view.weather?.wind },
    bareChart(ctx),
    h(
      "figcaption",
      { class: route && "wg-voyage-bearings" },
      h("span", null, route ? view.weather?.name : view.from || t("ui.voyage.departure")),
      h("b", { "data-left": daysLeft(view) }, progressOf(view)),
      h("span", null, route ? condition(flagshipOf(view)) : view.to || t("ui.voyage.destination")),
    ),
  );
}
