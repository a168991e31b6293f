// What both sea fights tell a screen across the room.

import { percent, signed, t } from "../wording.js";

/** @import { BoardingView } from "../games/naval_abstract/shapes.js" */
/** @import { TvFact } from "../types.js" */

/** @param {{side: string, text: string, status?: string}[]} goals @returns {TvFact[]} */
export function goalFacts(goals) {
  const label = t("ui.table.goal");
  if (!goals.length) return [{ label, value: t("ui.table.goal_win") }];
  return goals.map(({ side, text, status }) => ({ label, value: text, note: status, side }));
}

/** In a fight from a voyage, this is the day's weather. @param {{amount: number, reason?: string | null} | null} gunnery @returns {TvFact[]} */
export function gunneryFacts(gunnery) {
  return gunnery ? [{ label: t("ui.sea.gunnery"), value: signed(gunnery.amount), note: gunnery.reason ?? "" }] : [];
}

/** @param {BoardingView} melee @param {(ship: string) => string | undefined} sideOf @returns {TvFact[]} */
export function meleeFacts({ bout, bouts_to_win: needed, parties: [one, other] }, sideOf) {
  const score = (/** @type {typeof one} */ { name, wins }) => `${name} ${"■".repeat(wins).padEnd(needed, "□")}`;
  return [
    {
      label: t("ui.sea.bout", { bout }),
      value: `${one.name} ${percent(one.chance)}`,
      side: sideOf(one.ship),
      share: one.chance,
      note: `${score(one)} · ${score(other)}`,
    },
  ];
}
