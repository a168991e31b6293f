// What is odd in a document that is being edited, though it can be saved or played.

import { fill, h } from "../dom.js";
import { notice } from "../widgets.js";

/** @import { App, Json, Problem } from "../types.js" */

const TYPING_PAUSE_MS = 300;

/** The list, and a function to call after each change. @param {App} app @param {Json} document */
export function liveWarnings(app, document) {
  const element = h("div", { class: "wg-stack", role: "status", "data-warnings": true });
  let latest = 0;
  async function update() {
    const mine = ++latest;
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    if (mine !== latest || !element.isConnected) return;
    // They are advice: a form that cannot get them is no worse off, and what is refused is told on saving.
    const reply = await app.client.post("/warnings", { document, campaign: app.campaign }).catch(() => null);
    const notices = reply?.warnings.map((/** @type {Problem} */ { message }) => notice(message));
    if (mine === latest) fill(element, notices);
  }
  update();
  return { element, update };
}
