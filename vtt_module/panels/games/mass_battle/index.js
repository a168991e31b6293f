// The panel of a mass battle.

import { h } from "../../dom.js";
import { badge, button, fold } from "../../widgets.js";
import { signed, t } from "../../wording.js";
import { aftermath, nextStep } from "./aftermath.js";
import { commands, isCommander, ordersCards } from "./commands.js";
import { battlefield } from "./field.js";
import { roundAtAGlance } from "./glance.js";
import { duels, heroList, ownHero } from "./heroes.js";
import { roster } from "./roster.js";
import { nameOf } from "./reading.js";

/** @import { Seat } from "../../types.js" */
/** @import { View } from "./shapes.js" */
/** @import { BattleContext } from "./reading.js" */

export { setup } from "./setup.js";
export { tv } from "./tv.js";

const ORIGINS = ["reading", "departure", "addition"];

/** @param {Seat[]} seats */
export function seatsNote(seats) {
  return seats.filter((seat) => seat.claimable).length === 1 && t("ui.seats.share_army");
}

/** @param {View} view */
function isOver({ phase }) {
  return phase === "aftermath" || phase === "done";
}

/** @param {BattleContext} ctx */
export function render(ctx) {
  const { view, local } = ctx;
  if (local.phase !== view.phase) {
    const step = view.phase === "done" ? "promotions" : "withdrawal";
    Object.assign(local, { phase: view.phase, selection: [], step });
  }
  const lastLook = () => h("div", { class: "wg-stack" }, roundAtAGlance(ctx), battlefield(ctx));
  return h(
    "div",
    { class: "wg-stack wg-battle", "data-phase": view.phase },
    isOver(view)
      ? [aftermath(ctx), heroList(ctx, true), fold(t("ui.battle.last_look"), lastLook(), { key: "last-look" })]
      : [
          conditions(view),
          ownHero(ctx),
          duels(ctx),
          isCommander(ctx) || (!ctx.gm && view.phase === "movement")
            ? [commands(ctx), roundAtAGlance(ctx), battlefield(ctx)]
            : [roundAtAGlance(ctx), battlefield(ctx), commands(ctx)],
          heroList(ctx, false),
          ordersCards(ctx),
        ],
    view.sides.map((side) => roster(ctx, side)),
    notes(view),
  );
}

/**
 * The steps beside the main one: one zone rather than the round, several rounds, or one exchange of reports.
 * @param {BattleContext} ctx
 */
export function shortcuts(ctx) {
  const { view, choices, gm, act } = ctx;
  if (isOver(view)) return nextStep(ctx);
  const steps = choices.flatMap(({ action, label }) => {
    const zone = action.type === "fight" && !action.round && "fight-zone";
    const name = zone || (action.more && !gm && "exchange") || (action.type === "skip" && "skip");
    const attributes = { icon: "next", key: name, title: label, "data-action": name };
    return name ? [button(zone ? t("ui.battle.one_zone") : label, () => act(action), attributes)] : [];
  });
  return steps.length ? h("div", { class: "wg-row wg-end" }, steps) : null;
}

/** The goals, the ground, the hour and the strategic advantage. @param {View} view */
function conditions(view) {
  const favoured = view.sides.find((side) => side.advantage > 0);
  const goals = view.goals.map(({ side, text, secret, progress }) =>
    h(
      "b",
      { class: `wg-battle-goal wg-side-${side}`, "data-goal": side },
      [t("ui.battle.goal", { side: nameOf(view, side), goal: text }), progress].filter(Boolean).join(" · "),
      secret && badge(t("ui.battle.goal_secret"), "secret"),
    ),
  );
  return h(
    "div",
    { class: "wg-row" },
    goals,
    badge(view.terrain.name),
    badge(t(view.daytime ? "ui.battle.day" : "ui.battle.night")),
    view.round > 0 && badge(t("ui.battle.time", { round: view.round, limit: view.round_limit, minutes: view.minutes })),
    view.secret && badge(t("ui.battle.secret"), "secret"),
    favoured &&
      badge(t("ui.battle.advantage", { side: favoured.name, amount: signed(favoured.advantage) }), favoured.id),
  );
}

/** Our readings, departures and additions that bear on this battle. @param {View} view */
function notes(view) {
  const section = (/** @type {string} */ origin) => [
    h("h4", null, t(`ui.battle.origin.${origin}`)),
    h(
      "ul",
      null,
      view.notes.filter((note) => note.origin === origin).map((note) => h("li", null, t(`ui.battle.note.${note.id}`))),
    ),
  ];
  const tables = h("p", { class: "wg-muted" }, t("ui.battle.origins", view.origins));
  return fold(t("ui.battle.notes"), h("div", { class: "wg-battle-text" }, tables, ORIGINS.map(section)), {
    key: "notes",
  });
}
