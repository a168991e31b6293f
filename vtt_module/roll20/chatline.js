// The line from the panel to Roll20's chat, and the check that it works.
//
// The check is a private roll. That it comes back, with the GM's player id, proves that orders can be read; and since
// Roll20's message ids sort by time, its id parts the replayed history from the rolls made since.

import { requestId } from "../panels/client.js";

/** @import { ChatRoll, Reading } from "./types.js" */

const MOST_TRIES = 3;
const PATIENCE_MS = 5000;

export const tab = (await chrome.tabs.getCurrent()).id;

/** @param {object} message */
const askPage = (message) => chrome.tabs.sendMessage(tab, message, { frameId: 0 });

/** @returns {Promise<Reading>} */
export const readPage = () => askPage({ type: "read" });

/** Shown on the window's bar, even when it is folded. @param {string} text */
export const alertOnBar = (text) => askPage({ type: "alert", text });

/** No digits, which Roll20 might read as dice. */
function randomLetters() {
  const hex = requestId().slice(0, 8);
  return hex.replace(/\d/g, (digit) => "mnpqrstuvw"[Number(digit)]);
}

export function createLine() {
  const check = { remark: `Weathergage ${randomLetters()}`, tries: 0, sentAt: 0, id: "" };
  /** @type {Set<string>} */
  const handled = new Set();
  let isMute = false;

  /** @param {Reading} page @param {string[]} lines @returns {Promise<boolean>} whether they reached the chat */
  async function send({ online }, lines) {
    const outcome = await askPage({ type: "send", lines, online });
    if (outcome !== "later") isMute = outcome === "unheard";
    return outcome === "sent";
  }

  /**
   * "mute": what is sent does not show in the chat. "deaf": it shows, but rolls cannot be read.
   * @param {Reading} page @returns {Promise<"checking" | "mute" | "deaf" | "live">}
   */
  async function state(page) {
    check.id ||=
      page.rolls.find(({ player, formula }) => player === page.self && formula.includes(check.remark))?.id ?? "";
    if (check.id && !isMute) return "live";
    if (Date.now() - check.sentAt > PATIENCE_MS && check.tries < MOST_TRIES) {
      check.tries += 1;
      await send(page, [`/gmroll 0 ${check.remark}`]);
      check.sentAt = Date.now();
    }
    return isMute ? "mute" : check.tries > 1 ? "deaf" : "checking";
  }

  return {
    send,
    state,
    /** @param {Reading} page */
    newRolls: (page) => page.rolls.filter(({ id }) => check.id && id > check.id && !handled.has(id)),
    /** @param {ChatRoll} roll */
    settle: (roll) => handled.add(roll.id),
  };
}
