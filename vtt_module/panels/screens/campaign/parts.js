// What the campaign, library and hand-over screens share.

import { h } from "../../dom.js";
import { badge, button, confirm, labelled } from "../../widgets.js";
import { dateAndTime, number, t } from "../../wording.js";

/** @import { Child } from "../../dom.js" */
/** @import { App, Json } from "../../types.js" */

/** The address of something in the campaign in use. @param {App} app @param {...(string | number)} steps */
export function inCampaign(app, ...steps) {
  return `/${["campaigns", app.campaign, ...steps].map(encodeURIComponent).join("/")}`;
}

/** @param {App} app @param {Json} change Only what changes. */
export function changeParty(app, change) {
  return app.client.patch(inCampaign(app, "party"), change);
}

/** @param {string} label @param {string} name @param {Json} attributes @param {string} [help] */
export function numberField(label, name, attributes, help) {
  return labelled(label, h("input", { type: "number", name, ...attributes }), help);
}

/** @param {number} amount @param {string} coin */
export function money(amount, coin) {
  return `${number(amount)}\u00a0${coin}`;
}

/** Save what the bridge sends as a file. @param {App} app @param {string} path @param {string} name @param {Json} [query] */
export function save(app, path, name, query) {
  return app.attempt(async () =>
    app.download(await app.client.blob(path, query), name.replace(/(\s*[\\/:*?"<>|])+\s*/g, " ")),
  );
}

/** A line of a list: what it is on the left, what can be done on the right. @param {Child} title @param {Child} detail @param {...Child} tools */
export function listed(title, detail, ...tools) {
  return h(
    "li",
    { class: "wg-listed" },
    h("div", null, h("b", null, title), detail && h("small", null, detail)),
    h("div", { class: "wg-row" }, tools),
  );
}

/** @param {Child[]} lines @param {string} none What to say when there are none. */
export function listing(lines, none) {
  return lines.length ? h("ul", { class: "wg-listing" }, lines) : h("p", { class: "wg-muted" }, none);
}

/** What a logbook entry tells. @param {Json} entry */
export function entryLines(entry) {
  const line = (/** @type {Json} */ { text, secret }) =>
    h("li", null, text, secret && !entry.secret && [" ", badge(t("ui.campaign.gm_only"), "secret")]);
  return entry.lines.length > 0 && h("ul", { class: "wg-told" }, entry.lines.map(line));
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
