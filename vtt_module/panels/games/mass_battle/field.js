// The battlefield: each army's boxes, facing each other across the three zones.

import { h } from "../../dom.js";
import { badge, button, meter, select } from "../../widgets.js";
import { number, signed, t } from "../../wording.js";
import { front } from "./combats.js";
import { counter, describe, ghost } from "./counters.js";
import { PLACE_KEYS, clearSelection, onKey, selected, selectAll, send } from "./moving.js";

/** @import { Context, Json } from "../../types.js" */

const ZONES = ["left", "centre", "right"];
const REAR = ["transit", "reserve", "rally", "fleeing"];
/** A box with more counters than this shows a few at first, so that the front stays in sight. */
const CROWDED = 40;
const COUNTERS_AT_FIRST = 11;

/** @param {Context} ctx */
export function battlefield(ctx) {
  const { view, seat } = ctx;
  /** @type {Json[]} */
  const [near, far] = seat === view.sides[1].id ? [...view.sides].reverse() : view.sides;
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
      view.zones.map((/** @type {Json} */ zone) => front(ctx, zone, [near, far])),
    ),
    army(ctx, near),
    inspector(ctx),
  );
}

/** An army's ranks, from the front to the rear. @param {Context} ctx @param {Json} side */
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
    banner(side),
  ];
}

/** @param {Json} side */
function banner(side) {
  const commander = [side.commander, side.known && t("ui.battle.command", { value: side.command })]
    .filter(Boolean)
    .join(" · ");
  return h(
    "div",
    { class: `wg-battle-banner wg-side-${side.id}` },
    h("h3", null, side.name),
    h("small", { class: "wg-grow" }, commander),
    side.ready && badge(t(side.conceding ? "ui.battle.conceding" : "ui.battle.ready"), side.conceding ? "bad" : "good"),
    side.known && meter(t("ui.battle.in_the_field"), side.men, side.start, { tone: side.id }),
  );
}

/** @param {Context} ctx @param {Json} side @param {string} place */
function box(ctx, side, place) {
  const { view, local } = ctx;
  const deploying = view.phase === "deployment";
  /** @type {Json[]} */
  const all = side.units;
  const units = all.filter((unit) => ((deploying && unit.order?.to) || unit.place) === place);
  const coming = all.filter(
    (unit) =>
      !deploying &&
      (unit.order?.to === place || (unit.place === "transit" && unit.bound === place && place !== "reserve")),
  );
  const name = `${side.id}-${place}`;
  const shown = local.unrolled === name || units.length <= CROWDED ? units : units.slice(0, COUNTERS_AT_FIRST);
  const chosen = selected(ctx, side);
  const open = chosen.length > 0 && chosen.every((unit) => unit.destinations.includes(place));
  const unroll = () => ((local.unrolled = name), ctx.redraw());
  const movable = units.filter((unit) => unit.destinations);
  return h(
    "section",
    {
      class: ["wg-battle-box", open && "wg-battle-open"],
      "data-side": side.id,
      "data-place": place,
      "aria-label": `${side.name}, ${view.places[place]}`,
    },
    h(
      "header",
      null,
      h("span", null, view.places[place]),
      side.positions[place]?.map((/** @type {Json} */ { name, amount }) => h("em", null, `${name} ${signed(amount)}`)),
      !deploying && side.values?.[place] > 0 && h("b", { title: t("ui.battle.value") }, number(side.values[place], 0)),
      movable.length > 1 &&
        !open &&
        h("button", { key: `all-${name}`, onclick: () => selectAll(ctx, movable) }, t("ui.battle.select_all")),
    ),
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

/** What a battalion that faces nobody will attack. @param {Context} ctx @param {Json} side @param {string} zone */
function aim({ choices, act }, side, zone) {
  if (!choices.some(({ action }) => action.type === "aim" && action.side === side.id && action.zone === zone))
    return null;
  const { options, chosen } = side.aims[zone];
  return select(
    options.map((/** @type {Json} */ { id, name }) => ({ value: id, label: name })),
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

/** The unit last picked, in words. @param {Context} ctx */
function inspector(ctx) {
  /** @type {Json[]} */
  const sides = ctx.view.sides;
  const unit = sides.flatMap((side) => side.units).find(({ id }) => id === ctx.local.inspected);
  const count = sides.flatMap((side) => selected(ctx, side)).length;
  const canMove = sides.some((side) => side.units.some((/** @type {Json} */ each) => each.destinations));
  const hint = canMove && t("ui.battle.how_to_move");
  return h(
    "div",
    { class: "wg-battle-inspector", role: "status" },
    h("span", { class: "wg-grow" }, unit ? describe(ctx, unit) : hint || t("ui.battle.how_to_look")),
    count > 0 &&
      button(t("ui.battle.selected", { count }), () => clearSelection(ctx), { kind: "quiet small", icon: "close" }),
  );
}
