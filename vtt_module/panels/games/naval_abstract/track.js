// Where play stands: the steps of the phase, and the three bands of sea with the ships on them.

import { hullProfile, icon, picture } from "../../art.js";
import { h, svg } from "../../dom.js";
import { news } from "../../sea/news.js";
import { badge, labelled, meter, select } from "../../widgets.js";
import { signed, t } from "../../wording.js";
import { inGroup, shipOf, toneOf } from "./reading.js";

/** @import { Attributes } from "../../dom.js" */
/** @import { Fight } from "./reading.js" */
/** @import { BandView, ShipView, StepView } from "./shapes.js" */

const BLOW_MS = 1600;
const BETWEEN_BLOWS_MS = 450;

/** @param {Fight} ctx */
export function phaseTrack({ view, game }) {
  const step = (/** @type {StepView} */ { label, past, now }) =>
    h("li", { class: past && "wg-past", "aria-current": now && !game.outcome ? "step" : null }, label);
  return h(
    "div",
    { class: "wg-abstract-phase" },
    h("b", null, t("ui.naval_abstract.phase", { phase: view.phase })),
    h("ol", null, view.steps.map(step)),
  );
}

/** Distances belong to pairs, so the track is drawn from one ship: the one chosen, else the seat's own. @param {Fight} ctx */
function vantage({ view, local, seat }) {
  const { ships } = view;
  const players = view.sides.find((side) => side.players) ?? view.sides[0];
  const ours = ships.filter((ship) => ship.side === players.id);
  const named = (/** @type {string | undefined} */ id) => ships.find((ship) => ship.id === id);
  return named(local.vantage) ?? named(seat.split("/")[1]) ?? ours.find((ship) => ship.fate === "fighting") ?? ours[0];
}

/** Each of a ship's enemies, and how the two stand. @param {Fight} ctx @param {ShipView} own */
function sightingsFrom(ctx, own) {
  const pairs = ctx.view.pairs.filter(({ ships }) => ships.includes(own.id));
  return pairs.map((pair) => ({ pair, enemy: shipOf(ctx, pair.ships[Number(pair.ships[0] === own.id)]) }));
}

/** @param {Fight} ctx @param {number} [most] Of the ships in one band, the strongest so many are drawn. */
export function bandsOfSea(ctx, most = Infinity) {
  const own = vantage(ctx);
  const sightings = sightingsFrom(ctx, own);
  const duel = sightings.length === 1;
  const band = (/** @type {BandView} */ { id, label, opens }) => {
    const here = sightings.filter(({ pair }) => pair.distance === id);
    const strongest = here.toSorted((one, other) => other.enemy.hit_points - one.enemy.hit_points).slice(0, most);
    const more = here.length - strongest.length;
    const hulls = here
      .filter((one) => strongest.includes(one))
      .map(({ pair, enemy }) => vessel(ctx, enemy, pair.edge === enemy.id, !duel && pair.edge === own.id ? own : null));
    const note = more ? t("ui.sea.more_ships", { count: more }) : opens;
    return column(h("header", null, h("b", null, label), h("small", null, note)), hulls, {
      "data-band": id,
      "data-occupied": here.length > 0,
    });
  };
  return h(
    "section",
    { class: "wg-abstract-sea", "aria-label": t("ui.naval_abstract.track") },
    column(h("header"), vessel(ctx, own, duel && sightings[0].pair.edge === own.id, null), { "data-band": "own" }),
    ctx.view.bands.map(band),
  );
}

/** The bands, and the choice of the ship that they are seen from. @param {Fight} ctx */
export function distanceTrack(ctx) {
  const { view, local } = ctx;
  const own = vantage(ctx);
  const choose = (/** @type {string} */ id) => {
    local.vantage = id;
    ctx.redraw();
  };
  const options = view.ships
    .filter((ship) => ship.fate === "fighting" || ship === own)
    .map((ship) => ({
      value: ship.id,
      label: `${ship.code} · ${ship.name}`,
    }));
  return [
    bandsOfSea(ctx),
    view.ships.length > 2 &&
      h(
        "div",
        { class: "wg-row" },
        labelled(t("ui.naval_abstract.seen_from"), select(options, own.id, choose, { key: "vantage" })),
      ),
  ];
}

/** @param {Node} heading @param {Node | Node[]} hulls @param {Attributes} attributes */
function column(heading, hulls, attributes) {
  return h("div", { class: "wg-abstract-band", ...attributes }, swell(), heading, h("div", null, hulls));
}

function swell() {
  const wave = (/** @type {number} */ x, /** @type {number} */ y) => `M${x} ${y}q4 -4 8 0q4 -4 8 0q4 -4 8 0`;
  const d = [wave(8, 14), wave(104, 6), wave(58, 34), wave(132, 44), wave(16, 54), wave(88, 64)].join("");
  return svg(
    "svg",
    { class: "wg-abstract-swell", viewBox: "0 0 170 70", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true },
    svg("path", { d }),
  );
}

/** @param {Fight} ctx @param {ShipView} ship @param {boolean} hasEdge @param {ShipView | null} outmanoeuvredBy */
function vessel(ctx, ship, hasEdge, outmanoeuvredBy) {
  const { view } = ctx;
  const aim = inGroup(ctx, "aim").find(({ action, data }) => action.enemy === ship.id && !data?.more);
  const fighting = ship.fate === "fighting";
  const locked = view.grapple.includes(ship.id);
  const earned = ship.advantages.filter(({ count }) => count > 0);
  const furled = locked || (!fighting && ship.fate !== "fled");
  return h(
    "figure",
    {
      class: `wg-side-${ship.side}`,
      "data-ship": ship.id,
      "data-fate": ship.fate,
      "data-locked": locked,
      "data-aimed": aim && String(aim.data?.chosen),
      title: aim?.label,
      onclick: aim && (() => ctx.act(aim.action)),
    },
    blows(ctx, ship),
    picture(hullProfile({ ...ship.hull, furled })),
    h("figcaption", null, ship.name),
    fighting
      ? meter(t("ui.naval_abstract.hit_points"), ship.hit_points, ship.max_hit_points)
      : badge(ship.state, "bad"),
    fighting && earned.map(({ label, bonus }) => badge(`${label} ${signed(bonus)}`, "good")),
    ship.nerve && ship.nerve.resolve !== "steady" && badge(ship.nerve.label, "warn"),
    locked && badge([icon("anchor"), t("ui.naval_abstract.locked")], "bad"),
    fighting &&
      hasEdge &&
      h(
        "span",
        { class: "wg-abstract-edge", title: t("ui.naval_abstract.edge_help") },
        icon("flag"),
        t("ui.naval_abstract.edge"),
      ),
    fighting &&
      outmanoeuvredBy &&
      badge(t("ui.naval_abstract.outmanoeuvred", { ship: outmanoeuvredBy.name }), toneOf(outmanoeuvredBy)),
  );
}

/** The damage that a ship has just taken, rising from her deck. @param {Fight} ctx @param {ShipView} ship */
function blows(ctx, ship) {
  const { events, elapsed } = news(ctx);
  return events.map((event, index) => {
    /** @type {{target?: string, amount?: number}} */
    const { target, amount } = event.data;
    const delay = index * BETWEEN_BLOWS_MS - elapsed;
    if (target !== ship.id || !amount || delay < -BLOW_MS) return null;
    const figure = h("b", { class: "wg-abstract-blow", "aria-hidden": true }, signed(-amount));
    figure.animate({ opacity: [1, 1, 0], translate: ["0 0", "0 -1.6em"] }, { duration: BLOW_MS, delay });
    return figure;
  });
}
