// The strip between the two lines: each zone's odds, dice, works and heroes.

import { h } from "../../dom.js";
import { badge, die } from "../../widgets.js";
import { percent, signed, t } from "../../wording.js";
import { heroChips } from "./heroes.js";
import { drawnPositions, foughtIn, holderOf, withSums } from "./reading.js";

/** @import { Combat, Side, View, Zone } from "./shapes.js" */
/** @import { BattleContext } from "./reading.js" */

/** For a battalion that faces nobody, where it strikes. @param {View} view @param {Combat | null | undefined} combat */
function attackOutside({ places }, combat) {
  if (!combat || combat.target === combat.zone) return undefined;
  return t(combat.target === "reserve" ? "ui.battle.on_reserve" : "ui.battle.on_flank", {
    place: places[combat.target],
  });
}

/** @param {BattleContext} ctx @param {Zone} zone @param {Side[]} sides Near, far. */
export function front({ view }, zone, sides) {
  const [near, far] = sides;
  const fought = foughtIn(view, zone);
  const holder = holderOf(view, zone);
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

/** The ground and the walls along one side's edge of a zone. @param {Side} side @param {Zone} zone */
function works(side, zone) {
  const wall = side.walls[zone.id];
  const strips = drawnPositions(side, zone).map(({ id, name }) =>
    h("div", { class: "wg-battle-works", "data-works": id, title: name }),
  );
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
