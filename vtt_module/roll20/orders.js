// Players' orders, read from rolls. Who gave one is the roll's player id and nothing else; what they may do, the bridge
// decides.

import { BridgeError } from "../panels/client.js";
import { t } from "../panels/wording.js";
import { noteCard } from "./cards.js";
import { unfolded } from "./folds.js";
import { newsOf } from "./news.js";

/** @import { Action } from "../panels/types.js" */
/** @import { ChatRoll, Offer, Table } from "./types.js" */

const ORDER = /\swg(?:\s+(.*))?$/is;
const MOST_GAMES_SEARCHED = 5;

/** The words after `wg`, or null for an ordinary roll. @param {ChatRoll} roll */
export function wordsOf({ formula }) {
  const found = ORDER.exec(formula.trim());
  return found && (found[1] ?? "").split(/[\s,]+/).filter(Boolean);
}

/** @param {string} word @param {unknown} model */
function like(word, model) {
  if (typeof model === "number" && /^\d+$/.test(word)) return Number(word);
  return typeof model === "boolean" && /^(true|false)$/.test(word) ? word === "true" : word;
}

/**
 * An action with the parameters that the player typed, as in `units B1 B2 to left`; null if they name none.
 * @param {Action} action @param {string[]} words
 */
function amended(action, words) {
  /** @type {[string, string[]][]} */
  const typed = [];
  for (const word of words) {
    if (word !== "type" && Object.hasOwn(action, word)) typed.push([word, []]);
    else if (typed.length) typed[typed.length - 1][1].push(word);
    else return null;
  }
  const valueOf = (/** @type {unknown} */ model, /** @type {string[]} */ values) =>
    Array.isArray(model) ? values.map((value) => like(value, model[0])) : like(values.join(" "), model);
  return { ...action, ...Object.fromEntries(typed.map(([key, values]) => [key, valueOf(action[key], values)])) };
}

/** @param {Offer} offer @param {string[]} words @param {string[]} faces */
function actionOf({ action }, words, faces) {
  if (action.type !== "answer") return amended(action, words);
  const value = (words.length ? words : faces).join(" ");
  return value ? { ...action, value } : action;
}

/** @param {Table} table @param {string} user @param {string} text */
function reply(table, user, text) {
  const whisper = table.whisperTo(user);
  return whisper ? [whisper + noteCard("Weathergage", text)] : [];
}

/** The orders open to a player, in the latest game where they hold a post. @param {Table} table @param {string} user */
async function listOrders(table, user) {
  for (const { id } of table.games.slice(0, MOST_GAMES_SEARCHED)) {
    const { seat } = await table.playerClient(user).game(id);
    if (seat !== "public") return newsOf(table, id, user);
  }
  return reply(table, user, t("ui.roll20.order.no_post"));
}

/** @param {Table} table @param {string} user @param {string} number */
async function showDetails(table, user, number) {
  const [whisper, cards] = [table.whisperTo(user), await unfolded(table, user, number)];
  if (!cards.length) return reply(table, user, t("ui.roll20.order.no_details"));
  return whisper ? cards.map((line) => whisper + line) : [];
}

/**
 * Carry out an order, and give the chat lines that answer it. Rejects if the bridge cannot be reached, and may then be
 * run again: the message's id is the request's, which the bridge applies once.
 * @param {Table} table @param {ChatRoll} roll @param {string[]} words
 */
export async function obey(table, { id, player: user, faces }, words) {
  if (!words.length) return listOrders(table, user);
  if (/^d[ée]tails$/i.test(words[0])) return showDetails(table, user, words[1]);
  const player = table.memory.players[user];
  const offer = player?.offers.find(({ number }) => String(number) === words[0]);
  const action = offer && actionOf(offer, words.slice(1), faces);
  if (!offer || !action) return reply(table, user, t("ui.roll20.order.unknown"));
  // A double click sends two rolls.
  if (player.lastOrder === words.join(" "))
    return reply(table, user, t("ui.roll20.order.already", { label: offer.label }));
  const { game, seat, revision } = offer;
  try {
    await table
      .playerClient(user)
      .post(`/relay/games/${game}/actions`, { request_id: `roll20 ${id}`, revision, seat, action });
  } catch (error) {
    if (!(error instanceof BridgeError) || [0, 401].includes(error.status)) throw error;
    const isOutOfDate = error.code === "stale" && table.games.some((shown) => shown.id === game);
    return [...reply(table, user, error.message), ...(isOutOfDate ? await newsOf(table, game, user) : [])];
  }
  player.lastOrder = words.join(" ");
  // The roll's own card follows at once.
  if (action.type === "answer") return [];
  return reply(
    table,
    user,
    t("ui.roll20.order.taken", { label: words.length > 1 ? words.slice(1).join(" ") : offer.label }),
  );
}
