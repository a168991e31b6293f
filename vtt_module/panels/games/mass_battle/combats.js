// Each zone's odds before the roll, and its whole sum after.

import { h } from "../../dom.js";
import { badge, card, die, fold, itemised } from "../../widgets.js";
import { number, percent, signed, t } from "../../wording.js";

/** @import { Context, Json } from "../../types.js" */

/** The combats to show as fought: a new round's front starts clean. @param {Json} view @returns {Json[]} */
function foughtNow({ phase, sequence, zones, combats }) {
  return phase === "combat" && sequence.length === zones.length ? [] : combats;
}

/** The strip between the two lines. @param {Context} ctx @param {Json} zone @param {Json[]} sides */
export function front({ view }, zone, sides) {
  const fought = foughtNow(view).find((combat) => combat.zone === zone.id);
  const holder = view.phase !== "deployment" && sides.find(({ id }) => id === zone.holder);
  const turn = view.sequence.indexOf(zone.id) + 1;
  const { next } = zone;
  return h(
    "div",
    { class: ["wg-battle-front", turn === 1 && "wg-battle-next"], "data-zone": zone.id },
    h("h4", null, turn > 0 && h("i", { title: t("ui.battle.turn") }, turn), view.places[zone.id]),
    holder && badge(t("ui.battle.held", { side: holder.name }), holder.id),
    fought && h("div", { class: "wg-row wg-battle-duel" }, fought.winner ? duel(fought, sides) : t("ui.battle.tie")),
    next && next.target !== zone.id && h("small", null, next.title),
    next?.forces && odds(next, sides),
  );
}

/** @param {Json} combat @param {Json[]} sides */
function duel(combat, sides) {
  return sides.map(({ id, name }) => {
    const { total, losses } = combat.forces[id];
    const fate = combat.beaten === id ? t("ui.battle.routed") : t("ui.battle.loss", { rate: losses });
    return h(
      "span",
      { class: [`wg-side-${id}`, combat.winner === id && "wg-battle-won"], title: name },
      die(total, 100),
      h("small", null, fate),
    );
  });
}

/** @param {Json} forecast @param {Json[]} sides */
function odds({ forces, guessed }, sides) {
  const chances = sides.map(({ id }) => `${guessed ? "≈" : ""}${percent(forces[id].chance)}`);
  const label = `${t(guessed ? "ui.battle.odds_guessed" : "ui.battle.odds")} ${sides.map(({ name }, index) => `${name} ${chances[index]}`).join(", ")}`;
  return h(
    "div",
    { class: "wg-battle-odds", role: "img", "aria-label": label, title: label },
    sides.map(({ id }, index) =>
      h("span", { class: `wg-side-${id}`, style: { "--share": forces[id].chance } }, chances[index]),
    ),
  );
}

/** The sums behind the last combats and the coming ones. @param {Context} ctx */
export function combatSums({ view }) {
  const coming = view.zones
    .map((/** @type {Json} */ zone) => zone.next)
    .filter((/** @type {Json | null} */ next) => next?.forces);
  const cards = (/** @type {Json[]} */ combats) =>
    h(
      "div",
      { class: "wg-battle-sums" },
      combats.map((combat) => sum(view, combat)),
    );
  const origins = h("small", null, t("ui.battle.origins", view.origins));
  return [
    view.combats.length > 0 &&
      fold(t("ui.battle.last_combats"), [cards(view.combats), h("p", null, origins)], { key: "fought", open: true }),
    coming.length > 0 &&
      fold(t("ui.battle.coming_combats"), cards(coming), { key: "coming", open: view.combats.length === 0 }),
  ];
}

/** @param {Json} view @param {Json} combat */
function sum(view, combat) {
  const column = (/** @type {Json} */ { id, name }) => {
    const { value, terms, score, final_modifier: final, die: face, total, losses, chance } = combat.forces[id];
    const worth =
      value == null
        ? t("ui.battle.value_unknown")
        : t(combat.guessed === id ? "ui.battle.value_guessed" : "ui.battle.value_is", { value: number(value, 1) });
    return h(
      "div",
      { class: `wg-battle-force wg-side-${id}` },
      h("div", { class: "wg-row" }, h("b", { class: "wg-grow" }, name), h("small", null, worth)),
      itemised(terms, { total: score, label: t("ui.battle.score") }),
      face != null
        ? h(
            "div",
            { class: "wg-row" },
            die(face, 100),
            h("span", null, t("ui.battle.thrown", { final: signed(final), total })),
            badge(t("ui.battle.losses", { rate: losses })),
          )
        : h("div", null, t("ui.battle.final", { final: signed(final) }), chance != null && ` · ${percent(chance)}`),
    );
  };
  const nameOf = (/** @type {string} */ id) => view.sides.find((/** @type {Json} */ side) => side.id === id).name;
  return card(
    null,
    h("h4", null, combat.title),
    view.sides.map(column),
    combat.winner &&
      h(
        "div",
        { class: "wg-row" },
        badge(t("ui.battle.won_by", { side: nameOf(combat.winner), gap: combat.differential }), combat.winner),
        combat.beaten && badge(t("ui.battle.flees", { side: nameOf(combat.beaten) }), "bad"),
        combat.citation && badge(t("ui.battle.citation"), "good"),
      ),
  );
}
