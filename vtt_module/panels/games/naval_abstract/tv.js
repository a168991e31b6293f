// The fight as a screen across the room shows it: the three distances from one ship, large, with nothing to click.

import { hullProfile, place } from "../../art.js";
import { svg } from "../../dom.js";
import { number, percent, t } from "../../wording.js";
import { sightingsFrom, vantage } from "./track.js";

/** @import { Fight } from "./reading.js" */
/** @import { ShipView } from "./shapes.js" */

const [BAND, HEIGHT, TOP] = [330, 900, 110];
const MOST_SHIPS = 3;
const MOST_LETTERS = 18;

/** @param {string} text @param {number} y @param {string} [style] */
function words(text, y, style) {
  const shown = text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS - 1)}…` : text;
  return svg("text", { x: BAND / 2, y, class: style }, shown);
}

/** @param {ShipView} ship @param {boolean} hasEdge @param {number} middle @param {number} size */
function vessel(ship, hasEdge, middle, size) {
  const fighting = ship.fate === "fighting";
  const foot = middle + size * 0.4;
  const bar = (/** @type {number} */ share) =>
    svg("path", { class: "wg-abstract-tv-hull", d: `M55 ${foot + 58}h${220 * share}` });
  return svg(
    "g",
    { class: `wg-side-${ship.side}`, "data-ship": ship.id },
    place(hullProfile({ ...ship.hull, furled: !fighting }), { x: BAND / 2, y: middle, size }),
    words(hasEdge && fighting ? `⚑ ${ship.name}` : ship.name, foot + 38),
    fighting && [1, ship.hit_points / ship.max_hit_points].map(bar),
    words(fighting ? `${number(ship.hit_points)} / ${number(ship.max_hit_points)}` : ship.state, foot + 102),
  );
}

/** @param {number} index @param {string} label @param {[ShipView, boolean][]} ships Each with whether she has the edge. */
function band(index, label, ships) {
  const shown = ships.toSorted(([one], [other]) => other.hit_points - one.hit_points).slice(0, MOST_SHIPS);
  const room = (HEIGHT - TOP) / shown.length;
  const more = ships.length - shown.length;
  return svg(
    "g",
    { transform: `translate(${index * BAND})` },
    svg("rect", { width: BAND, height: HEIGHT, "fill-opacity": 1 - index * 0.22 }),
    words(more ? `${label} +${more}` : label, 64, "wg-abstract-tv-band"),
    shown.map(([ship, hasEdge], rank) =>
      vessel(ship, hasEdge, TOP + room * (rank + 0.5) - 60, Math.min(280, room - 120)),
    ),
  );
}

/** @param {Fight} ctx */
export function tv(ctx) {
  const { view } = ctx;
  const own = vantage(ctx);
  const sightings = sightingsFrom(ctx, own);
  const edged = sightings.filter(({ pair, enemy }) => pair.edge && enemy.fate === "fighting");
  const holders = view.ships.filter(({ id }) => edged.some(({ pair }) => pair.edge === id));
  const bands = view.bands.map(({ id, label }, index) => {
    const here = sightings.filter(({ pair }) => pair.distance === id);
    return band(
      index + 1,
      label,
      here.map(({ enemy }) => [enemy, holders.includes(enemy)]),
    );
  });
  const facts = [
    ...view.goals.map(({ text }) => ({ label: t("ui.sea.goal"), value: text })),
    ...(holders.length
      ? [{ label: `⚑ ${t("ui.naval_abstract.edge")}`, value: holders.map(({ name }) => name).join(", ") }]
      : []),
    ...(view.melee?.parties.map(({ name, wins, chance }) => ({
      label: name,
      value: `${"■".repeat(wins)} ${percent(chance)}`,
    })) ?? []),
    ...own.advantages.filter(({ count }) => count > 0).map(({ label, bonus }) => ({ label, value: `+${bonus}` })),
  ];
  const attributes = {
    class: "wg-abstract-tv",
    viewBox: `0 0 ${4 * BAND} ${HEIGHT}`,
    role: "img",
    "aria-label": t("ui.naval_abstract.track"),
  };
  return {
    chart: svg("svg", attributes, band(0, "", [[own, holders.includes(own)]]), bands),
    facts: facts.slice(0, 5),
  };
}
