// Heroes and champions: where they stand, the deeds open to them, and the GM's result of a challenge.

import { h } from "../../dom.js";
import { badge, button, choiceButton, fold, labelled, select } from "../../widgets.js";
import { signed, t } from "../../wording.js";

/** @import { Choice } from "../../types.js" */
/** @import { Hero, Side, Zone } from "./shapes.js" */
/** @import { BattleContext } from "./reading.js" */

const MISHAPS = ["none", "hurt", "unhorsed", "taken"];

/** @param {Hero} hero */
function skills({ skill, command }) {
  return t("ui.battle.hero_skills", { skill, command });
}

/** One side's heroes in a zone, on the front. @param {Side} side @param {Zone} zone */
export function heroChips(side, zone) {
  const chips = side.heroes
    .filter((hero) => hero.zone === zone.id && hero.state !== "taken")
    .map((hero) => h("span", { "data-state": hero.state, title: `${hero.code} · ${skills(hero)}` }, hero.name));
  return chips.length > 0 && h("div", { class: `wg-battle-heroes wg-side-${side.id}` }, chips);
}

/** The card of the hero whose seat this is. @param {BattleContext} ctx */
export function ownHero(ctx) {
  return ctx.view.sides.flatMap((side) =>
    side.heroes.filter((hero) => hero.seat === ctx.seat).map((hero) => heroCard(ctx, side, hero)),
  );
}

/** Everyone else's, folded away. Once the battle is over, everyone's. @param {BattleContext} ctx @param {boolean} isOver */
export function heroList(ctx, isOver) {
  const cards = ctx.view.sides.flatMap((side) =>
    side.heroes.filter((hero) => isOver || hero.seat !== ctx.seat).map((hero) => heroCard(ctx, side, hero)),
  );
  const list = h("div", { class: isOver ? "wg-columns" : "wg-stack" }, cards);
  return cards.length > 0 && fold(t("ui.battle.heroes"), list, { key: `heroes-${isOver}`, open: isOver });
}

/** @param {BattleContext} ctx @param {Choice} choice */
function deedButton({ view, act }, choice) {
  const { action, data } = choice;
  return choiceButton({ ...choice, label: data.short, cost: `${data.effect},\n${data.risk}` }, () => act(action), {
    "aria-pressed": Boolean(data.chosen),
    "data-deed": action.deed,
    title: view.deeds.find(({ id }) => id === action.deed)?.effect,
  });
}

/** @param {BattleContext} ctx @param {Side} side @param {Hero} hero */
function heroCard(ctx, side, hero) {
  const { view, choices, act } = ctx;
  const own = choices.filter(({ action }) => action.hero === hero.id);
  const deeds = own.filter(({ action }) => action.type === "deed");
  const round = view.round + (view.phase === "combat" ? 0 : 1);
  const prompt = hero.picked
    ? badge(t("ui.battle.picked"), "good")
    : badge(t("ui.battle.pick_deed", { round }), "warn");
  const zone = own.some(({ action }) => action.type === "post")
    ? select(
        view.zones.map(({ id, name }) => ({ value: id, label: name })),
        hero.zone,
        (to) => act({ type: "post", hero: hero.id, zone: to }),
        { key: `post-${hero.id}`, "data-action": "post", "aria-label": t("ui.battle.hero_zone", hero) },
      )
    : hero.state !== "taken" && h("span", null, view.places[hero.zone]);
  const buttons = deeds.map((choice) => deedButton(ctx, choice));
  return h(
    "section",
    { class: `wg-card wg-side-card wg-side-${side.id} wg-battle-hero`, "data-hero-card": hero.id },
    h(
      "div",
      { class: "wg-row" },
      h("h3", null, hero.name),
      zone,
      h("small", { class: "wg-grow" }, skills(hero)),
      hero.hurts > 0 && badge(t("ui.battle.hero_hurt", { count: hero.hurts, penalty: signed(-hero.penalty) }), "bad"),
      hero.state !== "fit" && !view.winner && badge(t(`ui.battle.hero.${hero.state}`), "bad"),
      deeds.length > 0 && hero.seat === ctx.seat && prompt,
    ),
    buttons.length > 0 && h("div", { class: "wg-battle-deeds" }, buttons),
    side.aftermath && hero.befell && h("p", null, hero.befell),
  );
}

/** For the GM, while a challenge stands. @param {BattleContext} ctx */
export function duels({ choices, local, act, redraw }) {
  const results = choices.filter(({ action }) => action.type === "duel");
  const mishap = local.mishap ?? "unhorsed";
  const fate = select(
    MISHAPS.map((value) => ({ value, label: t(`ui.battle.mishap.${value}`) })),
    mishap,
    (value) => ((local.mishap = value), redraw()),
    { key: "mishap", "data-action": "mishap" },
  );
  const buttons = results.map(({ action, label }) =>
    button(label, () => act({ ...action, mishap }), {
      kind: "small",
      key: `duel-${action.winner}-${action.loser}`,
      "data-action": "duel",
      "data-winner": action.winner,
    }),
  );
  const entry = h("div", { class: "wg-row wg-battle-duels" }, labelled(t("ui.battle.duel_loser"), fate), buttons);
  return results.length > 0 && fold(t("ui.battle.duel"), entry, { key: "duels", "data-duels": true });
}
