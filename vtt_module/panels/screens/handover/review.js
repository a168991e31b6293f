// What a finished game leaves behind, for the GM to amend before it applies.

import { h } from "../../dom.js";
import { draftName, keepDraft, readDraft } from "../../drafts.js";
import { badge, button, card, labelled, notice, select } from "../../widgets.js";
import { t } from "../../wording.js";
import { bullets } from "../lists.js";
import { armyFields, shipFields } from "./figures.js";
import { firstDecisions, isTaken, plunderFields, termsFor } from "./plunder.js";

/** @import { HandoverReply, ProposalReply } from "../../replies.js" */
/** @import { Json } from "../../types.js" */
/** @import { HandoverContext } from "./index.js" */

/** @param {HandoverContext} context */
export function reviewCard({ app, game, state, refresh }) {
  const { proposals = [], voyages = [], remarks = [], coin } = state;
  const name = draftName("handover", game);
  const kept = readDraft(name);
  const proposed = proposals.map(({ key, fate, after }) => JSON.stringify([key, fate, after]));
  // Amendments hold only while the game proposes what the GM amended.
  const decisions = firstDecisions(proposals).map((usual, at) =>
    kept?.proposed[at] === proposed[at] ? kept.decisions[at] : usual,
  );
  const options = [
    ...voyages.map(({ id, title }) => ({ value: id, label: title })),
    { value: "", label: t("ui.handover.no_voyage") },
  ];
  const chosen = options.find(({ value }) => value === kept?.voyage)?.value;
  const voyage = select(options, chosen ?? state.voyage ?? "", null, { "data-action": "voyage" });
  const amount = { type: "number", step: 0.01, placeholder: "0" };
  const spoils = h("input", { ...amount, value: kept?.spoils, "data-action": "spoils" });
  const share = h("input", { ...amount, min: 0, value: kept?.share, "data-action": "share" });
  const remember = () =>
    keepDraft(name, { proposed, decisions, spoils: spoils.value, share: share.value, voyage: voyage.value });
  const apply = () =>
    app.attempt(async () => {
      await app.client.post(`/games/${game.id}/handover`, {
        revision: state.revision,
        decisions: decisions.map(termsFor),
        money: Number(spoils.value),
        share: Number(share.value),
        voyage: voyage.value || null,
      });
      keepDraft(name, null);
      await refresh();
    });
  const element = card(
    t("ui.handover.review"),
    h("p", { class: "wg-muted" }, t(proposals.length ? "ui.handover.review_help" : "ui.handover.nobody")),
    // A ship's morale can be set right here, but an army's citations and recruits cannot.
    state.choices_left && proposals.some(({ kind }) => kind === "army") && notice(t("ui.handover.choices_left")),
    proposals.map((proposal, at) => proposalBlock(proposal, decisions[at], state)),
    remarks.length > 0 && notice([t("ui.handover.befell"), bullets(remarks)], "secret"),
    h(
      "div",
      { class: "wg-fields wg-roomy" },
      labelled(t("ui.handover.spoils", { coin }), spoils),
      state.share_rate &&
        proposals.some(({ players }) => !players) &&
        labelled(t("ui.plunder.share", { coin }), share, state.share_rate),
      voyages.length > 0 && labelled(t("ui.handover.voyage"), voyage),
    ),
    h(
      "div",
      { class: "wg-handover-bar" },
      button(t("ui.handover.apply"), apply, { kind: "primary", icon: "check", "data-action": "hand-over" }),
    ),
  );
  for (const type of ["input", "change"]) element.addEventListener(type, remember);
  return element;
}

/** @param {ProposalReply} proposal @param {string} fate */
function fateName(proposal, fate) {
  const { kind, id, fleet, spoils } = proposal;
  if (kind === "army" && !id) return t(fate === "carry" ? "ui.battle.keep_army" : "ui.battle.forget_army");
  if (fate === "lose") return t(`ui.handover.fate.${kindOfLoss(proposal)}`);
  return t(`ui.handover.fate.${fate === "carry" && spoils && !id && !fleet ? "let_go" : fate}`);
}

/** @param {ProposalReply} proposal */
function kindOfLoss(proposal) {
  if (isTaken(proposal)) return "abandon";
  if (proposal.fleet) return "strike_off";
  if (proposal.party) return "lose";
  if (proposal.disbands) return "disband";
  return proposal.spoils ? "abandon" : "note_loss";
}

/** @param {ProposalReply} proposal @param {Json} decision @param {HandoverReply} state */
function proposalBlock(proposal, decision, state) {
  const { kind, name, side, id, fleet, players } = proposal;
  const fates = proposal.fates.map((fate) => ({ value: fate, label: fateName(proposal, fate) }));
  const figures = kind === "ship" ? shipFields(proposal, decision.changes) : armyFields(proposal, decision);
  const plunder = proposal.spoils && plunderFields(proposal, decision, state);
  const offer = (/** @type {string} */ fate) => {
    const choose = () => {
      list.value = fate;
      list.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return button(t(`ui.plunder.offer.${fate}`), choose, { kind: "small", "data-offer": fate });
  };
  const offers = ["prize", "ransom", "burn"].map(offer);
  const decide = (/** @type {string} */ fate) => {
    decision.fate = fate;
    // An enemy that no fleet keeps has no figures worth amending, unless she becomes ours.
    const isKept = ["carry", "ransom"].includes(fate) && Boolean(id || fleet || players || kind === "army");
    figures.hidden = !isKept && fate !== "prize";
    figures.dataset.fate = fate;
    plunder?.show(fate);
    for (const one of offers) one.setAttribute("aria-pressed", String(one.dataset.offer === fate));
  };
  decide(decision.fate);
  const list = select(fates, decision.fate, decide, { "aria-label": name, "data-action": "fate" });

  return h(
    "section",
    { class: `wg-proposal wg-side-${side === "red" ? "red" : "blue"}` },
    h(
      "div",
      { class: "wg-row" },
      h("h4", null, name),
      proposal.party && badge(t("ui.handover.party"), "blue"),
      proposal.sunk && badge(t("ui.plunder.sunk"), "bad"),
      isTaken(proposal) && badge(t("ui.plunder.taken"), "good"),
      h("span", { class: "wg-grow" }),
      list,
    ),
    isTaken(proposal) && h("div", { class: "wg-row" }, offers),
    proposal.stale && notice(t("ui.handover.stale")),
    plunder?.element,
    figures,
  );
}
