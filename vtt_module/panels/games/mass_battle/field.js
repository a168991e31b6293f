// The battlefield: each army's boxes, facing each other across the three zones.

import { h } from "../../dom.js";
import { badge, button, meter, select } from "../../widgets.js";
import { number, signed, t } from "../../wording.js";
import { front } from "./front.js";
import { counter, describe, ghost } from "./counters.js";
import { PLACE_KEYS, clearSelection, onKey, selected, selectAll, send } from "./moving.js";
import { ZONES, countersOf, inFull, isKnown } from "./reading.js";

/** @import { Side, Unit, View } from "./shapes.js" */
/** @import { BattleContext, Counter } from "./reading.js" */

const REAR = ["transit", "reserve", "rally", "fleeing"];
/** A box with more counters than this shows a few at first, so that the front stays in sight. */
const CROWDED = 40;
const COUNTERS_AT_FIRST = 11;

/** @param {BattleContext} ctx */
export function battlefield(ctx) {
  const { view, seat } = ctx;
  const [near, far] = seat.split("/")[0] === view.sides[1].id ? [...view.sides].reverse() : view.sides;
  return h(
    "div",
    {
      class: ["wg-battlefield", `wg-ground-${view.terrain.id}`],
      onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(ctx, event),
    },
    army(ctx, far).reverse(),
    h(
      "div",
      { class: "wg-battle-rank" },
      view.zones.map((zone) => front(ctx, zone, [near, far])),
    ),
    army(ctx, near),
    inspector(ctx),
  );
}

/** An army's ranks, from the front to the rear. @param {BattleContext} ctx @param {Side} side */
function army(ctx, side) {
  const rank = (/** @type {string} */ name, /** @type {string[]} */ places) =>
    h(
      "div",
      { class: ["wg-battle-rank", `wg-battle-${name}`, `wg-side-${side.id}`] },
      places.map((place) => box(ctx, side, place)),
    );
  const hidden = h("div", { class: "wg-battle-fog" }, t("ui.battle.unseen"));
  return [
    rank("line", ZONES),
    rank(
      "support",
      ZONES.map((zone) => `${zone}_support`),
    ),
    side.known ? rank("rear", REAR) : hidden,
    banner(ctx.view, side),
  ];
}

/** @param {View} view @param {Side} side */
function banner(view, side) {
  const commander = [
    side.commander ?? (side.known && t("ui.battle.commander")),
    side.general && side.card?.character,
    side.known && t("ui.battle.command", { value: side.command }),
  ];
  const coming = side.armies
    .filter(({ arrived }) => !arrived)
    .map(({ name, round, place, secret }) =>
      badge(t("ui.battle.coming", { army: name, round, place: view.places[place] }), secret ? "secret" : side.id),
    );
  const away = side.units.filter(({ place }) => place === "away").length;
  return h(
    "div",
    { class: `wg-battle-banner wg-side-${side.id}` },
    h("h3", null, side.name),
    h("small", { class: "wg-grow" }, commander.filter(Boolean).join(" · ")),
    coming,
    away > 0 && badge(t("ui.battle.away", { count: away }), "good"),
    side.ready && badge(t(side.conceding ? "ui.battle.conceding" : "ui.battle.ready"), side.conceding ? "bad" : "good"),
    side.known && meter(t("ui.battle.in_the_field"), inFull(side).men, inFull(side).start, { tone: side.id }),
  );
}

/** The counters that stand in a box, and the units on their way to it. @param {View} view @param {Side} side @param {string} place */
function contents({ phase }, side, place) {
  if (!side.known) return { units: side.reports.filter((report) => report.place === place), coming: [] };
  if (phase === "deployment")
    return { units: side.units.filter((unit) => (unit.order?.to ?? unit.place) === place), coming: [] };
  const isBound = (/** @type {Unit} */ unit) => unit.place === "transit" && unit.bound === place && place !== "reserve";
  return {
    units: side.units.filter((unit) => unit.place === place),
    coming: side.units.filter((unit) => unit.order?.to === place || isBound(unit)),
  };
}

/** @param {BattleContext} ctx @param {Side} side @param {string} place @param {Unit[]} movable */
function boxHeader(ctx, side, place, movable) {
  const value = ctx.view.phase !== "deployment" && side.values?.[place];
  const selector = { key: `all-${side.id}-${place}`, onclick: () => selectAll(ctx, movable) };
  return h(
    "header",
    null,
    h("span", null, ctx.view.places[place]),
    side.positions[place]?.map(({ name, amount }) => h("em", null, `${name} ${signed(amount)}`)),
    value ? h("b", null, h("small", null, t("ui.battle.value")), "\u00a0", number(value, 0)) : null,
    movable.length > 1 && h("button", selector, t("ui.battle.select_all")),
  );
}

/** @param {BattleContext} ctx @param {Side} side @param {string} place */
function box(ctx, side, place) {
  const { view, local } = ctx;
  /** @type {{units: Counter[], coming: Unit[]}} */
  const { units, coming } = contents(view, side, place);
  const name = `${side.id}-${place}`;
  const shown = local.unrolled === name || units.length <= CROWDED ? units : units.slice(0, COUNTERS_AT_FIRST);
  const chosen = selected(ctx, side);
  const open = chosen.length > 0 && chosen.every((unit) => unit.destinations?.includes(place));
  const unroll = () => ((local.unrolled = name), ctx.redraw());
  const sendOnClick = (/** @type {MouseEvent} */ { target }) =>
    /** @type {Element} */ (target).closest("button, select, [data-unit]") || send(ctx, side, chosen, place);
  const movable = open ? [] : units.filter(isKnown).filter((unit) => unit.destinations);
  return h(
    "section",
    {
      class: ["wg-battle-box", open && "wg-battle-open"],
      "data-side": side.id,
      "data-place": place,
      "aria-label": `${side.name}, ${view.places[place]}`,
      onclick: open ? sendOnClick : null,
    },
    boxHeader(ctx, side, place, movable),
    h(
      "div",
      { class: "wg-battle-units" },
      shown.map((unit) => counter(ctx, side, unit)),
      coming.slice(0, CROWDED).map((unit) => ghost(ctx, unit)),
      shown.length < units.length &&
        button(t("ui.battle.more", { count: units.length - shown.length }), unroll, { kind: "small" }),
    ),
    open &&
      button(
        [t("ui.battle.send_here"), h("kbd", null, PLACE_KEYS.indexOf(place))],
        () => send(ctx, side, chosen, place),
        { kind: "small", class: "wg-battle-send", key: `send-${name}`, "data-action": "order" },
      ),
    aim(ctx, side, place),
  );
}

/** What a battalion that faces nobody will attack. @param {BattleContext} ctx @param {Side} side @param {string} zone */
function aim({ choices, act }, side, zone) {
  if (!choices.some(({ action }) => action.type === "aim" && action.side === side.id && action.zone === zone))
    return null;
  const { options, chosen } = inFull(side).aims[zone];
  return select(
    options.map(({ id, name }) => ({ value: id, label: name })),
    chosen,
    (target) => act({ type: "aim", side: side.id, zone, target }),
    {
      key: `aim-${side.id}-${zone}`,
      "data-action": "aim",
      "aria-label": t("ui.battle.aim"),
      title: t("ui.battle.aim"),
    },
  );
}

/** The unit last picked, in words. @param {BattleContext} ctx */
function inspector(ctx) {
  const sides = ctx.view.sides;
  const unit = sides.flatMap(countersOf).find(({ id }) => id === ctx.local.inspected);
  const count = sides.flatMap((side) => selected(ctx, side)).length;
  const canMove = sides.some((side) => side.units.some((each) => each.destinations));
  const hint = canMove && t("ui.battle.how_to_move");
  return h(
    "div",
    { class: "wg-battle-inspector", role: "status" },
    h("span", { class: "wg-grow" }, unit ? describe(ctx, unit) : hint || t("ui.battle.how_to_look")),
    count > 0 &&
      button(t("ui.battle.selected", { count }), () => clearSelection(ctx), { kind: "quiet small", icon: "close" }),
  );
}
