// The panel of a mass battle.

import { unitSymbol } from "../../art.js";
import { h } from "../../dom.js";
import { badge, button, fold } from "../../widgets.js";
import { signed, t } from "../../wording.js";
import { aftermath, nextStep } from "./aftermath.js";
import { combatSums } from "./combats.js";
import { commands } from "./commands.js";
import { battlefield } from "./field.js";
import { roster } from "./roster.js";

/** @import { Context, Json } from "../../types.js" */

export { setup } from "./setup.js";

export function emblem() {
  return unitSymbol("infantry");
}

/** @param {Json} view */
function isOver({ phase }) {
  return phase === "aftermath" || phase === "done";
}

/** @param {Context} ctx */
export function render(ctx) {
  const { view, local } = ctx;
  if (local.phase !== view.phase)
    Object.assign(local, {
      phase: view.phase,
      selection: [],
      step: view.phase === "done" ? "promotions" : "withdrawal",
    });
  /** @type {Json[]} */
  const sides = view.sides;
  return h(
    "div",
    { class: "wg-stack wg-battle", "data-phase": view.phase },
    isOver(view)
      ? [
          aftermath(ctx),
          fold(t("ui.battle.last_look"), h("div", { class: "wg-stack" }, battlefield(ctx), combatSums(ctx)), {
            key: "last-look",
          }),
        ]
      : [conditions(ctx), battlefield(ctx), commands(ctx), combatSums(ctx)],
    sides.map((side) => roster(ctx, side)),
  );
}

/** The smaller steps beside the main one: one zone rather than the round, one exchange rather than the whole army. @param {Context} ctx */
export function shortcuts(ctx) {
  const { view, choices, gm, act } = ctx;
  if (isOver(view)) return nextStep(ctx);
  const step = choices.find(({ action }) => (action.type === "fight" && !action.round) || (action.more && !gm));
  const name = step?.action.more ? "exchange" : "fight-zone";
  return step ? button(step.label, () => act(step.action), { icon: "next", key: name, "data-action": name }) : null;
}

/** The ground, the hour and the strategic advantage. @param {Context} ctx */
function conditions({ view }) {
  const favoured = view.sides.find((/** @type {Json} */ side) => side.advantage > 0);
  return h(
    "div",
    { class: "wg-row" },
    badge(view.terrain.name),
    badge(t(view.daytime ? "ui.battle.day" : "ui.battle.night")),
    view.round > 0 && badge(t("ui.battle.time", { round: view.round, limit: view.round_limit, minutes: view.minutes })),
    view.secret && badge(t("ui.battle.secret"), "secret"),
    favoured &&
      badge(t("ui.battle.advantage", { side: favoured.name, amount: signed(favoured.advantage) }), favoured.id),
  );
}
