// The three things that a new GM should try. Each is offered until it has been done.

import { h } from "../dom.js";
import { readDraft } from "../drafts.js";
import { button } from "../widgets.js";
import { t } from "../wording.js";

/** @import { CampaignReply } from "../replies.js" */
/** @import { App } from "../types.js" */

const FIRST_FIGHT = "broadsides";
/** After so many games, a GM has found their own way. */
const GAMES_TO_SETTLE_IN = 6;

/** Where the Generate screen keeps a campaign's last encounter. @param {App} app */
export function encounterDraft(app) {
  return `weathergage.encounter.${app.campaign}`;
}

/** @param {CampaignReply} campaign */
export function hasParty({ ships, armies }) {
  return ships.length + armies.length > 0;
}

/** @param {App} app @param {CampaignReply} campaign */
export function firstSteps(app, campaign) {
  const played = campaign.games.length;
  const steps = [
    { name: "fight", isDone: played > 0 || hasParty(campaign), run: () => app.attempt(() => app.start(FIRST_FIGHT)) },
    { name: "party", isDone: hasParty(campaign), run: () => app.go("campaign") },
    {
      name: "encounter",
      isDone: readDraft(encounterDraft(app))?.made.length > 0,
      run: () => app.go("generate", { makes: "encounter" }),
    },
  ];
  const left = steps.filter((step) => !step.isDone);
  if (played >= GAMES_TO_SETTLE_IN || !left.length) return null;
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
