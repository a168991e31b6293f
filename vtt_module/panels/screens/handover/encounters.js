// From a voyage into a fight.

import { h } from "../../dom.js";
import { badge, button, card } from "../../widgets.js";
import { t } from "../../wording.js";
import { bullets, listed, listing } from "../lists.js";
import { chooseEnemy } from "./enemy.js";

/** @import { Sighting } from "../../replies.js" */
/** @import { Catalogue, Json } from "../../types.js" */
/** @import { HandoverContext } from "./index.js" */

/** Those that the crew kept clear of, or that let them be. They can still be fought if the GM says so. */
const CLEAR = ["avoided", "passed"];

/** @param {HandoverContext} context @param {Catalogue} catalogue */
export function encountersCard(context, catalogue) {
  const line = (/** @type {Sighting} */ met) =>
    listed(
      [met.name, " ", stageBadge(met.stage)],
      t("ui.handover.met", { day: met.day, weather: met.gunnery.reason, enemy: met.enemy_name }),
      fightButtons(context, catalogue, met),
    );
  // The GM most likely comes from a lookout's hail, so what has been sighted and not yet fought goes first.
  const isDue = (/** @type {Sighting} */ met) => Number(met.stage === "sighted" && !met.fight);
  const encounters = [...(context.state.encounters ?? [])].sort((one, other) => isDue(other) - isDue(one));
  const unplanned = () => chooseFight(context, catalogue);
  const other = { kind: "small", icon: "plus", "data-action": "other-fight" };
  return card(
    t("ui.handover.encounters"),
    listing(encounters.map(line), t("ui.handover.no_encounters")),
    h("div", null, button(t("ui.handover.other_fight"), unplanned, other)),
  );
}

/** @param {string} stage */
function stageBadge(stage) {
  if (CLEAR.includes(stage)) return badge(t(`ui.handover.${stage}`));
  return stage !== "sighted" && badge(t("ui.handover.unseen"), "secret");
}

/** @param {HandoverContext} context @param {Catalogue} catalogue @param {Sighting} met */
function fightButtons(context, catalogue, met) {
  const { app } = context;
  const { fight } = met;
  if (fight) return button(t("ui.handover.open_fight"), () => app.open(fight), { "data-action": "open-fight" });
  const atOnce = () => app.attempt(async () => app.open((await send(context, met, { title: titleOf(met) })).fight));
  return [
    button(t("ui.handover.choose_enemy"), () => chooseFight(context, catalogue, met), { "data-action": "fight" }),
    !CLEAR.includes(met.stage) &&
      button(t("ui.handover.begin"), atOnce, { kind: "primary", icon: "flag", "data-action": "to-quarters" }),
  ];
}

/** Players read the title, so it names only what their lookout saw. @param {Sighting} [met] */
function titleOf(met) {
  return met?.stage === "sighted" ? met.name[0].toUpperCase() + met.name.slice(1) : undefined;
}

/** @param {HandoverContext} context @param {Sighting | undefined} met @param {Json} order */
function send({ app, game, state }, met, order) {
  return app.client.post(`/games/${game.id}/encounters`, { revision: state.revision, encounter: met?.key, ...order });
}

/** @param {HandoverContext} context @param {Catalogue} catalogue @param {Sighting} [met] */
function chooseFight(context, catalogue, met) {
  const { carried = [], sea_fights = [], ships = [], gunnery } = context.state;
  return chooseEnemy(context.app, catalogue, {
    games: sea_fights,
    ours: ships,
    send: (order) => send(context, met, order),
    enemy: met?.enemy,
    gunnery: met?.gunnery ?? gunnery,
    title: titleOf(met),
    isHidden: !context.game.shown,
    more: carried.length > 0 && h("div", null, h("b", null, t("ui.handover.carried")), bullets(carried)),
  });
}
