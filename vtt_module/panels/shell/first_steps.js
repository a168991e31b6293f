// The three things that a new GM should try, each of which leaves the home screen once it has been done.

import { h } from "../dom.js";
import { button } from "../widgets.js";
import { t } from "../wording.js";

/** @import { App, Catalogue, GameSummary } from "../types.js" */

const FIRST_FIGHT = "broadsides";
/** After so many games, a GM has found their own way. */
const GAMES_TO_SETTLE_IN = 3;

/** @param {App} app @param {Catalogue} catalogue @param {GameSummary[]} games */
export function firstSteps(app, { kinds }, games) {
  if (games.length >= GAMES_TO_SETTLE_IN) return null;
  const steps = [
    { name: "fight", isDone: games.length > 0, run: () => app.attempt(() => app.start(FIRST_FIGHT)) },
    { name: "party", isDone: kinds.person?.length > 0, run: () => app.go("campaign") },
    { name: "encounter", isDone: false, run: () => app.go("generate", { makes: "encounter" }) },
  ];
  const left = steps.filter((step) => !step.isDone);
  const one = (/** @type {typeof steps[0]} */ step) =>
    button(
      [
        h("span", { class: "wg-step-number", "aria-hidden": true }, steps.indexOf(step) + 1),
        h(
          "span",
          { class: "wg-choice-words" },
          h("b", null, t(`ui.first.${step.name}`)),
          h("small", null, t(`ui.first.${step.name}.help`)),
        ),
      ],
      step.run,
      { class: "wg-scenario", kind: step === left[0] ? "primary" : "", "data-action": `first-${step.name}` },
    );
  return h("section", { class: "wg-first-steps", "aria-label": t("ui.first.title") }, left.map(one));
}
