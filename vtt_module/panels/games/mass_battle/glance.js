// The round at a glance: a line for each zone, with the whole sum of its combats folded under it.

import { h } from "../../dom.js";
import { badge, card, die, fold, itemised } from "../../widgets.js";
import { number, percent, signed, t } from "../../wording.js";
import { foughtIn, nameOf, withSums } from "./reading.js";

/** @import { Combat, Side, View, Zone } from "./shapes.js" */
/** @import { BattleContext } from "./reading.js" */

/** @param {BattleContext} ctx */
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
