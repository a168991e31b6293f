// Each zone's odds before the roll, its story after, and the whole sum under both.

import { h } from "../../dom.js";
import { badge, card, die, fold, itemised } from "../../widgets.js";
import { number, percent, signed, t } from "../../wording.js";
import { heroChips } from "./heroes.js";
import { nameOf } from "./types.js";

/** @import { Combat, Side, View, Zone } from "./shapes.js" */
/** @import { BattleContext } from "./types.js" */

/** The rows of the tactical table that the board draws. */
const DRAWN = ["river", "stakes", "walls", "high_ground"];

/** A zone's combat in the latest round: a new round starts clean. @param {View} view @param {Zone} zone */
function foughtIn({ phase, fought, combats }, zone) {
  return phase === "combat" && !fought.length ? undefined : combats.find((combat) => combat.zone === zone.id);
}

/** @param {Combat | null} combat */
function withSums(combat) {
  return combat && Object.keys(combat.forces).length > 0 ? combat : null;
}

/** For a battalion that faces nobody, where it strikes. @param {View} view @param {Combat | null | undefined} combat */
function attackOutside({ places }, combat) {
  if (!combat || combat.target === combat.zone) return undefined;
  return t(combat.target === "reserve" ? "ui.battle.on_reserve" : "ui.battle.on_flank", {
    place: places[combat.target],
  });
}

/** The strip between the two lines. @param {BattleContext} ctx @param {Zone} zone @param {Side[]} sides Near, far. */
export function front({ view }, zone, sides) {
  const [near, far] = sides;
  const fought = foughtIn(view, zone);
  const holder = view.phase !== "deployment" && sides.find(({ id }) => id === zone.holder);
  const turn = view.sequence.indexOf(zone.id) + 1;
  const next = withSums(zone.next);
  const sally = attackOutside(view, zone.next);
  const plans = zone.plans.map(({ side, before, after }) =>
    h(
      "small",
      { class: `wg-battle-plan wg-side-${side}` },
      t("ui.battle.plan", { before: percent(before), after: percent(after) }),
    ),
  );
  return h(
    "div",
    { class: ["wg-battle-front", turn === 1 && "wg-battle-next"], "data-zone": zone.id },
    h("div", { class: "wg-battle-edge" }, works(far, zone), heroChips(far, zone)),
    h(
      "div",
      { class: "wg-battle-middle" },
      h("h4", null, turn > 0 && h("i", { title: t("ui.battle.turn") }, turn), zone.name),
      fought && h("div", { class: "wg-row wg-battle-duel" }, fought.winner ? duel(fought, sides) : t("ui.battle.tie")),
      holder && badge(sally ?? t("ui.battle.held", { side: holder.name }), holder.id),
    ),
    h("div", { class: "wg-battle-edge" }, next && odds(next, sides), plans, heroChips(near, zone), works(near, zone)),
  );
}

/** The river, the stakes or the walls along one side's edge of a zone. @param {Side} side @param {Zone} zone */
function works(side, zone) {
  const wall = side.walls[zone.id];
  const strips = side.positions[zone.id]
    .filter(({ id }) => DRAWN.includes(id))
    .map(({ id, name }) => h("div", { class: "wg-battle-works", "data-works": id, title: name }));
  if (!wall) return strips;
  const words = wall.left ? t("ui.battle.walls", { ...wall, bonus: signed(wall.bonus) }) : t("ui.battle.breach");
  const state = wall.left ? "rampart" : "breach";
  return [strips, h("div", { class: "wg-battle-works", "data-works": state }, h("small", null, words))];
}

/** @param {Combat} combat @param {Side[]} sides */
function duel(combat, sides) {
  return sides.map(({ id, name }) => {
    const { total = 0, losses } = combat.forces[id];
    const fate = combat.beaten === id ? t("ui.battle.routed") : t("ui.battle.loss", { rate: losses });
    return h(
      "span",
      { class: [`wg-side-${id}`, combat.winner === id && "wg-battle-won"], title: name },
      die(total, 100),
      h("small", null, fate),
    );
  });
}

/** @param {Combat} forecast @param {Side[]} sides */
function odds({ forces, guessed }, sides) {
  const chances = sides.map(({ id }) => `${guessed ? "≈" : ""}${percent(forces[id].chance ?? 0)}`);
  const each = sides.map(({ name }, index) => `${name} ${chances[index]}`).join(", ");
  const label = `${t(guessed ? "ui.battle.odds_guessed" : "ui.battle.odds")} ${each}`;
  return h(
    "div",
    { class: "wg-battle-odds", role: "img", "aria-label": label, title: label },
    sides.map(({ id }, index) =>
      h("span", { class: `wg-side-${id}`, style: { "--share": forces[id].chance } }, chances[index]),
    ),
  );
}

/** A line for each zone, which opens on the sums of its last combat and of its next. @param {BattleContext} ctx */
export function roundAtAGlance({ view }) {
  const line = (/** @type {Zone} */ zone) => {
    const [fought, next] = [foughtIn(view, zone), withSums(zone.next)];
    const outlook = !fought && (zone.next?.story ?? zone.next?.title);
    const story = [outlook, ...zone.glance].filter(Boolean).join(" ");
    const sums = [fought && sum(view, fought, fought.title), next && sum(view, next, t("ui.battle.next_combat", next))];
    const { target = zone.id } = fought ?? zone.next ?? {};
    const where = target === zone.id ? zone.name : `${zone.name} → ${view.places[target]}`;
    return fold(
      h("span", null, h("b", null, where), " · ", story || t("ui.battle.quiet")),
      h("div", { class: "wg-battle-sums" }, sums),
      {
        key: `glance-${zone.id}`,
        "data-glance": zone.id,
        class: ["wg-fold", fought?.winner && `wg-side-${fought.winner}`],
      },
    );
  };
  const hasNews = view.zones.some((zone) => zone.next || zone.glance.length);
  return hasNews && h("div", { class: "wg-battle-glance" }, view.zones.map(line));
}

/** @param {Combat} combat @param {Side} side */
function column(combat, { id, name }) {
  const { value, terms, score, final_modifier: final, die: face, total, losses, chance } = combat.forces[id];
  const worth =
    value == null
      ? t("ui.battle.value_unknown")
      : t(combat.guessed === id ? "ui.battle.value_guessed" : "ui.battle.value_is", { value: number(value, 0) });
  const thrown = () => [
    die(face ?? 0, 100),
    h("span", null, t("ui.battle.thrown", { final: signed(final), total })),
    badge(t("ui.battle.losses", { rate: losses })),
  ];
  return h(
    "div",
    { class: `wg-battle-force wg-side-${id}` },
    h("div", { class: "wg-row" }, h("b", { class: "wg-grow" }, name), h("small", null, worth)),
    itemised(terms, { total: score, label: t("ui.battle.score") }),
    face != null
      ? h("div", { class: "wg-row" }, thrown())
      : h("div", null, t("ui.battle.final", { final: signed(final) }), chance != null && ` · ${percent(chance)}`),
  );
}

/** @param {View} view @param {Combat} combat @param {string} title */
function sum(view, combat, title) {
  const winner = view.sides.find(({ id }) => id === combat.winner);
  return card(
    null,
    h("h4", null, title),
    view.sides.map((side) => column(combat, side)),
    winner &&
      h(
        "div",
        { class: "wg-row" },
        badge(t("ui.battle.won_by", { side: winner.name, gap: combat.differential }), winner.id),
        combat.beaten && badge(t("ui.battle.flees", { side: nameOf(view, combat.beaten) }), "bad"),
        combat.citation && badge(t("ui.battle.citation"), "good"),
      ),
  );
}
