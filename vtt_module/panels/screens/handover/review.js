// What a finished game leaves behind, for the GM to amend before it applies.

import { h } from "../../dom.js";
import { draftName, keepDraft, readDraft } from "../../drafts.js";
import { badge, button, card, fold, labelled, notice, select, STATUSES, statusName, table } from "../../widgets.js";
import { number, percent, t } from "../../wording.js";

/** @import { Json } from "../../types.js" */
/** @import { Bridgehead } from "./index.js" */

/** @param {Bridgehead} head */
export function reviewCard({ app, game, state, refresh }) {
  const name = draftName("handover", game);
  const kept = readDraft(name);
  /** @type {Json[]} */
  const decisions = state.proposals.map((/** @type {Json} */ { key, fate, after }, /** @type {number} */ index) => {
    // Amendments hold only while the game proposes what the GM amended.
    const isSame = JSON.stringify(kept?.proposed[index]) === JSON.stringify([key, fate, after]);
    return isSame ? kept?.decisions[index] : { key, fate, changes: {} };
  });
  const voyages = [
    ...state.voyages.map((/** @type {Json} */ { id, title }) => ({ value: id, label: title })),
    { value: "", label: t("ui.handover.no_voyage") },
  ];
  const chosen = voyages.find(({ value }) => value === kept?.voyage)?.value;
  const voyage = select(voyages, chosen ?? state.voyage ?? "", null, { "data-action": "voyage" });
  /** @type {HTMLInputElement} */
  const spoils = h("input", {
    type: "number",
    step: 0.01,
    placeholder: "0",
    value: kept?.spoils,
    "data-action": "spoils",
  });
  const remember = () => {
    const proposed = state.proposals.map((/** @type {Json} */ { key, fate, after }) => [key, fate, after]);
    keepDraft(name, { proposed, decisions, spoils: spoils.value, voyage: voyage.value });
  };
  const apply = () =>
    app.attempt(async () => {
      const order = { revision: state.revision, decisions, money: Number(spoils.value), voyage: voyage.value || null };
      await app.client.post(`/games/${game.id}/handover`, order);
      keepDraft(name, null);
      await refresh();
    });
  const element = card(
    t("ui.handover.review"),
    h("p", { class: "wg-muted" }, t(decisions.length ? "ui.handover.review_help" : "ui.handover.nobody")),
    state.choices_left && notice(t("ui.handover.choices_left")),
    state.proposals.map((/** @type {Json} */ proposal, /** @type {number} */ index) =>
      proposalBlock(proposal, decisions[index]),
    ),
    h(
      "div",
      { class: "wg-fields" },
      labelled(t("ui.handover.spoils", { coin: state.coin }), spoils),
      state.voyages.length > 0 && labelled(t("ui.handover.voyage"), voyage),
    ),
    h(
      "div",
      null,
      button(t("ui.handover.apply"), apply, { kind: "primary", icon: "check", "data-action": "hand-over" }),
    ),
  );
  for (const type of ["input", "change"]) element.addEventListener(type, remember);
  return element;
}

/** @param {Json} proposal @param {Json} decision */
function proposalBlock(proposal, decision) {
  const loss = proposal.fleet ? "strike_off" : proposal.party ? "lose" : proposal.disbands ? "disband" : "note_loss";
  const fates = proposal.fates.map((/** @type {string} */ fate) => ({
    value: fate,
    label: t(`ui.handover.fate.${fate === "lose" ? loss : fate}`),
  }));
  const details = h(
    "div",
    { class: "wg-stack" },
    proposal.kind === "ship" ? shipFields(proposal, decision.changes) : armyTable(proposal, decision.changes),
  );
  const decide = (/** @type {string} */ fate) => {
    decision.fate = fate;
    details.hidden = fate === "skip" || fate === "lose";
  };
  decide(decision.fate);
  return h(
    "section",
    { class: `wg-proposal wg-side-${proposal.side === "red" ? "red" : "blue"}` },
    h(
      "div",
      { class: "wg-row" },
      h("h4", null, proposal.name),
      proposal.party && badge(t("ui.handover.party"), "blue"),
      h("span", { class: "wg-grow" }),
      select(fates, decision.fate, decide, { "aria-label": proposal.name, "data-action": "fate" }),
    ),
    proposal.stale && notice(t("ui.handover.stale")),
    details,
  );
}

/** @param {number} value @param {(value: number) => void} set @param {Json} attributes */
function numberInput(value, set, attributes) {
  const oninput = () => input.value !== "" && set(Number(input.value));
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "number", value, oninput, ...attributes });
  return input;
}

/** @param {Json} proposal @param {Json} changes */
function shipFields({ before, after, carries_damage }, changes) {
  const field = (/** @type {string} */ name, /** @type {Node} */ control, /** @type {string} */ was) =>
    h(
      "div",
      { class: before[name] !== after[name] && "wg-differs" },
      labelled(
        t(`ui.campaign.${name}`),
        control,
        before[name] === after[name] ? t("ui.handover.unchanged") : t("ui.handover.was", { was }),
      ),
    );
  const figure = (/** @type {string} */ name, /** @type {number} */ min, /** @type {number} */ max) =>
    field(
      name,
      numberInput(changes[name] ?? after[name], (value) => (changes[name] = value), { min, max, "data-field": name }),
      number(before[name]),
    );
  const statuses = STATUSES.map((value) => ({ value, label: statusName(value) }));
  return h(
    "div",
    { class: "wg-lasting" },
    field(
      "status",
      select(statuses, changes.status ?? after.status, (value) => (changes.status = value), { "data-field": "status" }),
      statusName(before.status),
    ),
    figure("hands", 0, 2000),
    figure("morale", 1, 100),
    carries_damage &&
      field(
        "damage",
        numberInput(Math.round((changes.damage ?? after.damage) * 100), (value) => (changes.damage = value / 100), {
          min: 0,
          max: 100,
        }),
        percent(before.damage),
      ),
  );
}

/** @param {Json} proposal @param {Json} changes */
function armyTable({ units }, changes) {
  const shift = (/** @type {any} */ old, /** @type {any} */ next) =>
    old === next ? old : h("b", null, old, " → ", next);
  const row = (/** @type {Json} */ { before, after, index }) => {
    if (!after) return [before.name, badge(t("ui.handover.unit_lost"), "bad"), "", "", ""];
    const setMen = (/** @type {number} */ men) => ((changes.men ??= {})[index] = men);
    return [
      before.name,
      h(
        "span",
        { class: "wg-row wg-tight" },
        `${number(before.men)}\u00a0→`,
        numberInput(changes.men?.[index] ?? after.men, setMen, { min: 1, "aria-label": before.name }),
      ),
      shift(before.morale, after.morale),
      shift(number(before.points), number(after.points)),
      shift(before.citations ?? 0, after.citations ?? 0),
    ];
  };
  const headings = ["unit", "men", "morale", "points", "citations"].map((name) => t(`ui.campaign.${name}`));
  return fold(t("ui.handover.units", { count: units.length }), table(headings, units.map(row)), {
    open: units.length <= 30,
  });
}
