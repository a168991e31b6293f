// The editors that were left with changes in them, which outlive another screen and a reload.

import { keepDraft, readDraft } from "../../drafts.js";
import { button, notice } from "../../widgets.js";
import { t } from "../../wording.js";

/** @import { App, Json } from "../../types.js" */
/** @import { Change } from "./changes.js" */
/** @typedef {{params: Json, title: string, changes: Change[]}} Unsaved */

/** By campaign, for a browser that keeps nothing. @type {Map<string, Unsaved[]>} */
const inMemory = new Map();
const nameIn = (/** @type {App} */ app) => `weathergage.library.${app.campaign}`;
const isOf = (/** @type {Json} */ params) => (/** @type {Unsaved} */ draft) =>
  ["kind", "id", "copy"].every((key) => draft.params[key] === params[key]);

/** The latest last. @param {App} app @returns {Unsaved[]} */
export function allUnsaved(app) {
  return inMemory.get(app.campaign) ?? readDraft(nameIn(app))?.drafts ?? [];
}

/** @param {App} app @param {Json} params The editor's. */
export function unsavedIn(app, params) {
  return allUnsaved(app).find(isOf(params));
}

/** @param {App} app @param {Json} params @param {string} [title] @param {Change[]} [changes] None forgets the draft. */
export function keepUnsaved(app, params, title = "", changes = []) {
  const others = allUnsaved(app).filter((draft) => !isOf(params)(draft));
  const drafts = changes.length ? [...others, { params, title, changes }] : others;
  inMemory.set(app.campaign, drafts);
  keepDraft(nameIn(app), { drafts });
}

/** @param {App} app */
export function unsavedNotices(app) {
  return allUnsaved(app).map(({ params, title }) =>
    notice([
      t("ui.library.unsaved", { title }),
      " ",
      button(t("ui.library.carry_on"), () => app.go("library", params), { kind: "small", "data-action": "carry-on" }),
    ]),
  );
}
