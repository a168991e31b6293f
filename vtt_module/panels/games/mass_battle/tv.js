// The field as a screen across the room shows it: large, and with nothing to click.

import { unitSymbol } from "../../art.js";
import { svg } from "../../dom.js";
import { goalFacts } from "../../sea/facts.js";
import { percent, signed, t } from "../../wording.js";
import { countersOf, drawnPositions, holderOf, isKnown } from "./reading.js";

/** @import { Side, View, Zone } from "./shapes.js" */
/** @import { BattleContext, Counter } from "./reading.js" */

const [ZONE_WIDTH, HEIGHT, BATTALION_DEPTH] = [440, 900, 320];
const COUNTERS_A_ROW = 4;
/** How far from the front each row of the line stands, and then the support. */
const [LINE_DEPTHS, SUPPORT_DEPTH] = [[55, 128], 220];
const MOST_LETTERS = 26;
const ARTICLE = /^(the|le|la|les) /i;
const HEADLINES = /\.(routed|mishap\.|deed\.challenge)/;

/** @param {BattleContext} ctx */
export function tv({ view }) {
  const zones = view.zones.map((zone, index) =>
    svg("g", { transform: `translate(${index * ZONE_WIDTH})` }, [
      view.sides.map((side, rank) => battalion(side, zone, rank === 0)),
      words(zone.name, HEIGHT / 2 - 8, "wg-battle-tv-name"),
      words(oddsOrHolder(view, zone), HEIGHT / 2 + 36),
    ]),
  );
  const box = `0 0 ${view.zones.length * ZONE_WIDTH} ${HEIGHT}`;
  const held = (/** @type {Side} */ side) => view.zones.filter((zone) => holderOf(view, zone) === side).length;
  const facts = [
    ...goalFacts(view.goals.map(({ side, text, progress }) => ({ side, text, status: progress ?? undefined }))),
    ...view.sides.map((side) => ({
      label: side.name,
      side: side.id,
      value: [
        side.known && t("ui.battle.tv.men", { count: side.men }),
        menAt(side, "reserve") > 0 && t("ui.battle.tv.reserve", { count: menAt(side, "reserve") }),
        held(side) > 0 && t("ui.battle.tv.zones", { count: held(side) }),
      ]
        .filter(Boolean)
        .join(" · "),
    })),
  ];
  return {
    chart: svg("svg", { class: "wg-battle-tv", viewBox: box, role: "img" }, zones),
    facts,
    headlines: HEADLINES,
  };
}

/** @param {string} text @param {number} letters */
function shortened(text, letters) {
  return text.length > letters ? `${text.slice(0, letters - 1).trimEnd()}…` : text;
}

/** @param {string} text @param {number} y @param {string} [style] */
function words(text, y, style) {
  return svg("text", { x: ZONE_WIDTH / 2, y, class: style }, shortened(text, MOST_LETTERS));
}

/** Whole names if they fit, else first names, else the first with a count. @param {string[]} names */
function heroNames(names) {
  if (!names.length) return "";
  const firsts = names.map((name) => name.replace(ARTICLE, "").split(/[ ,]/)[0]);
  const ways = [names, firsts].map((listed) => `★ ${listed.join(", ")}`);
  const counted = `★ ${shortened(names[0], MOST_LETTERS - 6)} +${names.length - 1}`;
  return ways.find((way) => way.length <= MOST_LETTERS) ?? (names.length > 1 ? counted : ways[0]);
}

/** @param {View} view @param {Zone} zone */
function oddsOrHolder(view, zone) {
  const holder = holderOf(view, zone);
  const chances = view.sides.map(({ id }) => zone.next?.forces[id]?.chance);
  if (holder) return `${holder === view.sides[0] ? "▼" : "▲"} ${t("ui.battle.tv.held")}`;
  if (chances[0] === undefined) return "";
  return `▼ ${percent(chances[0])} · ▲ ${percent(chances[1] ?? 0)}`;
}

/** @param {Side} side @param {string} place */
function unitsAt(side, place) {
  return countersOf(side).filter((unit) => unit.place === place);
}

/** @param {Side} side @param {string} place */
function menAt(side, place) {
  return unitsAt(side, place).reduce((sum, unit) => sum + (isKnown(unit) ? unit.men : unit.about), 0);
}

/**
 * Rows of counters. If they do not all fit, the last place says how many are left out.
 * @param {Counter[]} units @param {number[]} rows The `y` of each.
 */
function counters(units, rows) {
  const room = COUNTERS_A_ROW * rows.length;
  const figures = units.slice(0, room).map(({ type }) => unitSymbol(type));
  const count = svg("text", { class: "wg-battle-tv-more" }, signed(units.length - room + 1));
  return (units.length > room ? [...figures.slice(0, -1), count] : figures).map((figure, index) => {
    const [x, y] = [67 + 102 * (index % COUNTERS_A_ROW), rows[Math.floor(index / COUNTERS_A_ROW)]];
    return svg("g", { transform: `translate(${x} ${y})` }, figure);
  });
}

/** @param {Side} side @param {Zone} zone @param {boolean} near */
function battalion(side, zone, near) {
  const [top, support] = [near ? HEIGHT - BATTALION_DEPTH : 0, `${zone.id}_support`];
  const y = (/** @type {number} */ depth) => (near ? top + depth : BATTALION_DEPTH - depth);
  /** @param {string} kind @param {number} depth */
  const line = (kind, depth) => svg("path", { "data-line": kind, d: `M6 ${y(depth)}h${ZONE_WIDTH - 12}` });
  const works = drawnPositions(side, zone).map(({ id }) => id);
  const men = menAt(side, zone.id) + menAt(side, support);
  const heroes = side.heroes.filter((hero) => hero.zone === zone.id && hero.state === "fit");
  return svg("g", { class: `wg-side-${side.id}` }, [
    svg("rect", { x: 6, y: top, width: ZONE_WIDTH - 12, height: BATTALION_DEPTH }),
    [...works, ...(side.walls[zone.id]?.left > 0 ? ["walls"] : [])].map((kind) => line(kind, 0)),
    counters(unitsAt(side, zone.id), LINE_DEPTHS.map(y)),
    unitsAt(side, support).length > 0 && line("support", SUPPORT_DEPTH - 45),
    counters(unitsAt(side, support), [y(SUPPORT_DEPTH)]),
    men > 0 && words(`${side.known ? "" : "≈ "}${t("ui.battle.tv.men", { count: men })}`, near ? HEIGHT - 18 : 42),
    words(heroNames(heroes.map(({ name }) => name)), near ? top - 30 : BATTALION_DEPTH + 52, "wg-battle-tv-heroes"),
  ]);
}
