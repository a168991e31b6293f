// Players' orders, read from rolls. Who gave one is the roll's player id and nothing else; what they may do, the bridge
// decides.

import { BridgeError } from "../panels/client.js";
import { t } from "../panels/wording.js";
import { noteCard } from "./cards.js";
import { amended, keywordOf } from "./commands.js";
import { unfolded } from "./folds.js";
import { memoryOfPlayer } from "./memory.js";
import { newsOf } from "./news.js";

/** @import { Action, Game } from "../panels/types.js" */
/** @import { ChatRoll, Offer, Table } from "./types.js" */

const MOST_GAMES_SEARCHED = 5;

/** Whether the bridge is out of reach or no longer paired, so that an order must wait. @param {{status?: number}} error */
export const isCutOff = ({ status }) => status === 0 || status === 401;

/** What a player has said of a roll, or what Roll20's dice show. @param {Offer} offer @param {string[]} words @param {string[]} faces */
function answerOf({ lowestTotal }, words, faces) {
  const result = keywordOf(words[0]);
  if (result === "success" || result === "failure") return { result };
  if (!words.length && !faces.length) return {};
  if (lowestTotal === undefined) return { value: (words.length ? words : faces).join(" ") };
  return { total: words.length ? words.join(" ") : faces.reduce((sum, face) => sum + Number(face) - 1, lowestTotal) };
}

/** @param {Offer} offer @param {string[]} words @param {string[]} faces @returns {Action | null} */
function actionOf(offer, words, faces) {
  const { action, questions } = offer;
  if (action.type === "attempt") return { ...action, text: words.join(" ") };
  if (action.type === "answer") return { ...action, ...answerOf(offer, words, faces) };
  return amended(action, words, questions);
}

/** @param {Table} table @param {string} user @param {string} text */
function reply(table, user, text) {
  const whisper = table.whisperTo(user);
  return whisper ? [whisper + noteCard("Weathergage", text)] : [];
}

/** The latest game in which a player holds a post, from the first that they hold. @param {Table} table @param {string} user */
async function latestPost(table, user) {
  for (const { id } of table.games.slice(0, MOST_GAMES_SEARCHED)) {
    const view = await table.playerClient(user).game(id);
    if (view.seat !== "public") return view;
  }
}

/** @param {Table} table @param {string} user @param {string} number */
async function showDetails(table, user, number) {
  const [whisper, cards] = [table.whisperTo(user), await unfolded(table, user, number)];
  if (!cards.length) return reply(table, user, t("ui.roll20.order.no_details"));
  return whisper ? cards.map((line) => whisper + line) : [];
}

/** The extension's storage gives an object back with its keys sorted. @param {Action} action */
const sortedJSON = (action) => JSON.stringify(Object.entries(action).sort());

/** The choice that a button stands for, if it is still open. @param {Game} view @param {Offer} offer */
const choiceFor = ({ choices }, { action }) =>
  choices.find((choice) => sortedJSON(choice.action) === sortedJSON(action));

/**
 * The revision at which an order is given, and whether it has been given already. A standing order and a free action
 * belong to no one moment, so an old button for either still counts.
 * @param {Table} table @param {string} user @param {Offer} offer @param {string} said
 */
async function momentOf(table, user, offer, said) {
  // A double click sends two rolls.
  const isRepeat = table.memory.players[user]?.lastOrder === said;
  if (!offer.isStanding && offer.action.type !== "attempt") return { revision: offer.revision, isRepeat };
  const view = await table.playerClient(user).game(offer.game, offer.seat);
  if (!offer.isStanding) return { revision: view.revision, isRepeat: isRepeat && view.attempts.length > 0 };
  const choice = choiceFor(view, offer);
  if (!choice) return { revision: offer.revision, isRepeat };
  return { revision: view.revision, isRepeat: offer.questions?.length ? isRepeat : choice.data?.chosen };
}

/** What was ordered, in the words of its button and of its lists. @param {Offer} offer @param {Action} action @param {string[]} words */
function labelOf({ label, questions = [] }, action, words) {
  const answers = questions.map(({ key, options }) =>
    [action[key]].flat().map((value) => options.find((option) => option.value === value)?.label ?? value),
  );
  return answers.length ? answers.map((some) => some.join(", ")).join(" → ") : words.join(" ") || label;
}

/** @param {Table} table @param {ChatRoll} roll @param {Offer} offer @param {string[]} words Those after its number. */
async function carryOut(table, { id, player: user, faces }, offer, words) {
  const action = actionOf(offer, words, faces);
  if (!action) return reply(table, user, t("ui.roll20.order.unknown"));
  const { game, seat } = offer;
  const [label, said] = [labelOf(offer, action, words), [offer.number, ...words].join(" ")];
  try {
    const { revision, isRepeat } = await momentOf(table, user, offer, said);
    if (isRepeat) return reply(table, user, t("ui.roll20.order.already", { label }));
    const order = { request_id: `roll20 ${id}`, revision, seat, action };
    await table.playerClient(user).post(`/relay/games/${game}/actions`, order);
  } catch (error) {
    if (!(error instanceof BridgeError) || isCutOff(error)) throw error;
    const isOutOfDate = error.code === "stale" && table.games.some((shown) => shown.id === game);
    return [...reply(table, user, error.message), ...(isOutOfDate ? await newsOf(table, game, user) : [])];
  }
  memoryOfPlayer(table.memory, user).lastOrder = said;
  // The card of a roll, or of a free action, follows at once.
  return ["answer", "attempt"].includes(action.type) ? [] : reply(table, user, t("ui.roll20.order.taken", { label }));
}

/**
 * Carry out an order, and give the chat lines that answer it. Rejects if the bridge cannot be reached, and may then be
 * run again: the message's id is the request's, which the bridge applies once.
 * @param {Table} table @param {ChatRoll} roll @param {string[]} words
 */
export async function obey(table, roll, [first, ...rest]) {
  const [user, keyword] = [roll.player, keywordOf(first)];
  if (keyword === "details") return showDetails(table, user, rest[0]);
  if (first && keyword !== "more" && keyword !== "attempt") {
    const offer = table.memory.players[user]?.offers.find(({ number }) => String(number) === first);
    return offer ? carryOut(table, roll, offer, rest) : reply(table, user, t("ui.roll20.order.unknown"));
  }
  const view = await latestPost(table, user);
  if (!view) return reply(table, user, t("ui.roll20.order.no_post"));
  if (keyword !== "attempt") return newsOf(table, view.id, user, keyword === "more");
  const { id: game, seat, revision } = view;
  return carryOut(table, roll, { number: 0, game, seat, revision, action: { type: "attempt" }, label: "" }, rest);
}
