// What the campaign's tabs and a game's hand-over share: the party, its money and the logbook's entries.

import { inCampaign } from "../../client.js";
import { badge, button, confirm } from "../../widgets.js";
import { dateAndTime, number, t } from "../../wording.js";
import { bullets } from "../lists.js";

/** @import { App, Json } from "../../types.js" */

/** @param {App} app @param {Json} change Only what changes. */
export function changeParty(app, change) {
  return app.client.patch(inCampaign(app, "party"), change);
}

/** @param {number} amount @param {string} coin */
export function money(amount, coin) {
  return `${number(amount)}\u00a0${coin}`;
}

/** What a logbook entry tells. @param {Json} entry */
export function entryLines(entry) {
  const line = (/** @type {Json} */ { text, secret }) => [
    text,
    secret && !entry.secret && [" ", badge(t("ui.campaign.gm_only"), "secret")],
  ];
  return entry.lines.length > 0 && bullets(entry.lines.map(line));
}

/** @param {App} app @param {Json} entry @param {() => unknown} then */
export function takeBackButton(app, entry, then) {
  const run = async () => {
    const question = t("ui.campaign.take_back_question", { title: entry.title, when: dateAndTime(entry.moment) });
    if (!(await confirm(app, question, t("ui.campaign.take_back")))) return;
    await app.attempt(async () => {
      await app.client.delete(inCampaign(app, "logbook", entry.id));
      await then();
    });
  };
  return button(t("ui.campaign.take_back"), run, { kind: "small quiet", icon: "undo", "data-action": "take-back" });
}
