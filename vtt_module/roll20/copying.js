// For a GM without the extension: a card of the log as text to paste into Roll20's chat.

import { copy } from "../panels/overlays.js";
import { t } from "../panels/wording.js";
import { newsSince } from "../relay/cards.js";
import { cardsOf } from "../relay/following.js";
import { eventCard } from "./cards.js";
import { TO_GM } from "./syntax.js";

/** @import { Client, GameEvent, Tool } from "../panels/types.js" */

/**
 * The same stretch of the log as the public is told it. The GM's own wording of a public event can hold a secret, such
 * as the reason for a forced roll.
 * @param {Client} client @param {string} gameId @param {GameEvent[]} events
 */
async function publicTelling(client, gameId, events) {
  const { id, retold } = events[events.length - 1];
  // The plainer retelling of an event comes just after it.
  const lastId = retold ? id + 1 : id;
  const { cards } = await newsSince(cardsOf({ client, role: "gm" }, gameId, "public"), events[0].id - 1);
  return cards.flatMap((card) => card.events).filter((event) => event.id <= lastId);
}

/** @param {GameEvent[]} events */
const chatCard = (events) => eventCard({ heading: events.at(-1)?.card?.heading ?? "", events }, "Weathergage");

/**
 * Roll20 takes each pasted line as a message, so the secrets become a whisper of their own.
 * @param {Client} client @param {string} gameId @param {GameEvent[]} events
 */
async function chatText(client, gameId, events) {
  const open = await publicTelling(client, gameId, events);
  const secrets = events.filter((event) => event.secret);
  return [open.length && chatCard(open), secrets.length && TO_GM + chatCard(secrets)].filter(Boolean).join("\n");
}

/** @param {HTMLElement} root @param {Client} client @param {string} gameId @param {GameEvent[]} events @returns {Tool} */
export const copyForRoll20 = (root, client, gameId, events) => ({
  label: t("ui.roll20.copy"),
  run: async () => copy({ root }, await chatText(client, gameId, events)),
});
