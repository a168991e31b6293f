// The field as a screen across the room shows it: large, and with nothing to click.

import { unitSymbol } from "../../art.js";
import { svg } from "../../dom.js";
import { goalFacts } from "../../sea/facts.js";
import { number, percent, t } from "../../wording.js";
import { countersOf, isKnown } from "./types.js";

/** @import { Side, Zone } from "./shapes.js" */
/** @import { BattleContext } from "./types.js" */

const [ZONE_WIDTH, HEIGHT, BATTALION_DEPTH] = [440, 900, 320];
const [COUNTERS_A_ROW, MOST_COUNTERS] = [4, 12];
const MOST_LETTERS = 26;

/** @param {BattleContext} ctx */
export function tv({ view }) {
  const zones = view.zones.map((zone, index) =>
    svg("g", { transform: `translate(${index * ZONE_WIDTH})` }, [
      view.sides.map((side, rank) => battalion(side, zone, rank === 0)),
      words(zone.name, HEIGHT / 2 - 8, "wg-battle-tv-name"),
      words(oddsOrHolder(zone, view.sides), HEIGHT / 2 + 36),
    ]),
  );
  const box = `0 0 ${view.zones.length * ZONE_WIDTH} ${HEIGHT}`;
  const held = (/** @type {Side} */ side) => view.zones.filter(({ holder }) => holder === side.id).length;
  const facts = [
    ...goalFacts(view.goals),
    ...view.sides.map((side) => ({
      label: side.name,
      side: side.id,
      value: [side.known && t("ui.battle.tv.men", { count: side.men }), t("ui.battle.tv.zones", { count: held(side) })]
        .filter(Boolean)
        .join(" · "),
    })),
  ];
  return { chart: svg("svg", { class: "wg-battle-tv", viewBox: box, role: "img" }, zones), facts };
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
function rollCall(names) {
  if (!names.length) return "";
  const firsts = names.map((name) => name.split(" ")[0]);
  const ways = [names, firsts].map((listed) => `★ ${listed.join(", ")}`);
  const counted = `★ ${shortened(names[0], MOST_LETTERS - 6)} +${names.length - 1}`;
  return ways.find((way) => way.length <= MOST_LETTERS) ?? (names.length > 1 ? counted : ways[0]);
}

/** @param {Zone} zone @param {Side[]} sides */
function oddsOrHolder({ next, holder }, sides) {
  const chances = sides.map(({ id }) => next?.forces[id]?.chance);
  if (holder || chances[0] === undefined) return sides.find(({ id }) => id === holder)?.name ?? "";
  return `▼ ${percent(chances[0])} · ▲ ${percent(chances[1] ?? 0)}`;
}

/** @param {Side} side @param {Zone} zone @param {boolean} near */
function battalion(side, zone, near) {
  const units = countersOf(side).filter(({ place }) => place.startsWith(zone.id));
  const top = near ? HEIGHT - BATTALION_DEPTH : 0;
  const counters = units.slice(0, MOST_COUNTERS).map((unit, index) => {
    const depth = 50 + 75 * Math.floor(index / COUNTERS_A_ROW);
    const [x, y] = [67 + 102 * (index % COUNTERS_A_ROW), near ? top + depth : BATTALION_DEPTH - depth];
    return svg("g", { transform: `translate(${x} ${y})` }, unitSymbol(unit.type));
  });
  const men = units.reduce((sum, unit) => sum + (isKnown(unit) ? unit.men : unit.about), 0);
  const heroes = side.heroes.filter((hero) => hero.zone === zone.id && hero.state === "fit");
  const names = rollCall(heroes.map(({ name }) => name));
  const edge = near ? top : BATTALION_DEPTH;
  return svg("g", { class: `wg-side-${side.id}` }, [
    svg("rect", { x: 6, y: top, width: ZONE_WIDTH - 12, height: BATTALION_DEPTH }),
    side.walls[zone.id]?.left > 0 && svg("path", { class: "wg-battle-tv-wall", d: `M6 ${edge}h${ZONE_WIDTH - 12}` }),
    counters,
    men > 0 && words(`${side.known ? "" : "≈ "}${number(men)}`, near ? HEIGHT - 25 : 50),
    words(names, near ? top - 22 : BATTALION_DEPTH + 44, "wg-battle-tv-heroes"),
  ]);
}
