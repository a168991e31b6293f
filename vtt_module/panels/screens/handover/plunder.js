// What is done with a beaten ship: her goods, her ransom, or a crew to sail her.

import { h } from "../../dom.js";
import { labelled, select, table } from "../../widgets.js";
import { number, t } from "../../wording.js";
import { numberInput } from "./figures.js";

/** @import { HandoverReply, Lot, ProposalReply } from "../../replies.js" */
/** @import { Json } from "../../types.js" */

/** Whether a beaten ship is afloat in the winners' hands. @param {ProposalReply} proposal */
export function isTaken({ spoils, lost, sunk }) {
  return Boolean(spoils && lost && !sunk);
}

/**
 * What the form opens with: a ship that was taken gives up as much of her cargo as there is room for, the dearest
 * by the ton first.
 * @param {ProposalReply[]} proposals
 * @returns {Json[]}
 */
export function firstDecisions(proposals) {
  const captor = proposals.find((proposal) => proposal.captor);
  let room = captor?.captor?.room ?? 0;
  return proposals.map((proposal) => {
    const { key, fate, spoils } = proposal;
    if (!spoils) return { key, fate, changes: {} };
    /** @type {Record<string, Json>} */
    const lots = {};
    const dearest = spoils.goods.toSorted((one, other) => other.worth * one.size - one.worth * other.size);
    for (const { id, size } of isTaken(proposal) ? dearest : []) {
      lots[id] = { size: Math.min(size, room) };
      room -= lots[id].size;
    }
    return { key, fate, changes: {}, lots, by: captor?.key, ransom: spoils.ransom, prize_crew: spoils.least_crew };
  });
}

/** A decision as the bridge takes it: only the terms that go with its fate. @param {Json} decision */
export function termsFor({ lots = {}, ransom, prize_crew, ...decision }) {
  const { fate, by } = decision;
  const goods = Object.entries(lots).flatMap(([id, lot]) => (lot.size ? [{ id, ...lot }] : []));
  return {
    ...decision,
    goods: goods.length && fate !== "prize" ? goods : undefined,
    ransom: fate === "ransom" ? ransom : undefined,
    prize_crew: fate === "prize" && by !== undefined ? prize_crew : undefined,
  };
}

/** @param {ProposalReply} proposal @param {Json} decision @param {HandoverReply} state */
export function plunderFields(proposal, decision, { proposals = [], coin }) {
  const { goods = [], least_crew: least = 0 } = proposal.spoils ?? {};
  const captors = proposals.filter(({ captor }) => captor);
  const [roomHelp, crewHelp] = [h("small"), h("span")];
  const chooseCaptor = (/** @type {number} */ key) => {
    decision.by = key;
    const { name, after, captor } = captors.find((one) => one.key === key) ?? {};
    if (!captor) return;
    roomHelp.textContent = t("ui.plunder.room", { name, count: captor.room });
    crewHelp.textContent = t("ui.plunder.crew_help", { least, name, hands: after?.hands, keep: captor.least_crew });
  };
  chooseCaptor(decision.by);
  const figure = (/** @type {string} */ name) =>
    numberInput(decision[name], (value) => (decision[name] = value), { min: 0, "data-field": name });
  const ransom = labelled(`${t("ui.plunder.ransom")} (${coin})`, figure("ransom"));
  const crew = labelled(t("ui.plunder.prize_crew"), figure("prize_crew"), crewHelp);
  const names = captors.map(({ key, name }) => ({ value: key, label: name }));
  const by = labelled(t("ui.plunder.by"), select(names, decision.by, chooseCaptor));
  const headings = [t("ui.plunder.goods"), t("ui.plunder.tons_taken"), t("ui.plunder.worth", { coin })];
  const hold = h(
    "div",
    null,
    table(
      headings,
      goods.map((lot) => lotRow(lot, decision.lots)),
    ),
    roomHelp,
  );
  const staying = h("small", null, t("ui.plunder.goods_stay", { names: goods.map(({ name }) => name) }));
  return {
    element: h(
      "div",
      { class: "wg-stack wg-plunder" },
      hold,
      staying,
      h("div", { class: "wg-fields wg-roomy" }, ransom, crew, by),
    ),
    show(/** @type {string} */ fate) {
      const isBoarded = ["prize", "ransom", "burn"].includes(fate) || (isTaken(proposal) && fate !== "skip");
      hold.hidden = !isBoarded || fate === "prize" || !goods.length || !captors.length;
      staying.hidden = fate !== "prize" || !goods.length;
      ransom.hidden = fate !== "ransom";
      crew.hidden = fate !== "prize" || !captors.length;
      by.hidden = captors.length < 2 || (hold.hidden && crew.hidden);
    },
  };
}

/** @param {Lot} lot @param {Record<string, Json>} lots What is taken of each. */
function lotRow({ id, name, size, worth }, lots) {
  const taken = (lots[id] ??= { size: 0 });
  const onWorth = () => (taken.worth = value.value === "" ? undefined : Number(value.value));
  /** @type {HTMLInputElement} */
  const value = h("input", { type: "number", min: 0, value: taken.worth, oninput: onWorth, "aria-label": name });
  const setTons = (/** @type {number} */ tons) => {
    taken.size = tons;
    value.placeholder = number(size ? (worth * tons) / size : worth);
  };
  setTons(taken.size);
  const tons = numberInput(taken.size, setTons, { min: 0, max: size, "aria-label": name, "data-field": "tons" });
  return [
    [name, h("small", null, ` (${number(worth)})`)],
    h("span", { class: "wg-row wg-tight" }, tons, `/\u00a0${number(size)}`),
    value,
  ];
}
