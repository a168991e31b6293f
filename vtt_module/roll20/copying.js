// For a GM without the extension: a card of the log as text to paste into Roll20's chat.

import { copy } from "../panels/overlays.js";
import { t } from "../panels/wording.js";
import { eventCard } from "./cards.js";
import { TO_GM } from "./syntax.js";

/** @import { GameEvent, Tool } from "../panels/types.js" */

/**
 * Roll20 takes each pasted line as a message, so the secrets become a whisper of their own.
 * @param {GameEvent[]} events
 */
function chatText(events) {
  const heading = events[0].card?.heading ?? "";
  const told = (/** @type {boolean} */ secret) => {
    const some = events.filter((event) => event.secret === secret);
    return some.length ? (secret ? TO_GM : "") + eventCard({ heading, events: some }, "Weathergage") : [];
  };
  return [false, true].flatMap(told).join("\n");
}

/** @param {HTMLElement} root @returns {(events: GameEvent[]) => Tool[]} */
export const copyForRoll20 = (root) => (events) => [
  { label: t("ui.roll20.copy"), run: () => copy({ root }, chatText(events)) },
];
