// What a player sends: `/gmroll 0 wg` and some words, in English or in French.

import { plain } from "../relay/words.js";

/** @import { Action } from "../panels/types.js" */
/**
 * A parameter that a choice leaves to the player, from its `data.asks`.
 * @typedef {{key: string, word: string, label: string, options: {value: string | number, label: string}[]}} Question
 */

const ORDER = /\swg(?:\s+(.*))?$/is;
const KEYWORDS = {
  details: ["details"],
  more: ["more", "all", "plus", "tout"],
  attempt: ["try", "tente", "tenter", "essaie"],
  success: ["success", "reussite", "succes"],
  failure: ["failure", "fail", "echec"],
};

/** Only a roll names its sender, so an order is a roll of nothing with a remark. @param {string | number} words */
export const command = (words, dice = "0") => `/gmroll ${dice} wg ${words}`.trim();

/** The words after `wg`, or null for an ordinary roll. @param {{formula: string}} roll */
export function wordsOf({ formula }) {
  const found = ORDER.exec(formula.trim());
  return found && (found[1] ?? "").split(/\s+/).filter(Boolean);
}

/** @param {string} [word] */
export const keywordOf = (word = "") =>
  /** @type {(keyof KEYWORDS)[]} */ (Object.keys(KEYWORDS)).find((key) => KEYWORDS[key].includes(plain(word)));

/** @param {string} word @param {unknown} model @param {Question} [question] */
function valueOf(word, model, question) {
  const isMeant = (/** @type {unknown} */ name) => plain(String(name)) === plain(word);
  const option = question?.options.find(({ value, label }) => isMeant(value) || isMeant(label));
  if (option) return option.value;
  if (typeof model === "number" && /^\d+$/.test(word)) return Number(word);
  return typeof model === "boolean" && /^(true|false)$/.test(word) ? word === "true" : word;
}

/**
 * An action with the parameters that the player gave, as in `units B1 B2 to left` or `unités B1 vers aile gauche`; null
 * if they name none.
 * @param {Action} action @param {string[]} words @param {Question[]} [questions]
 */
export function amended(action, words, questions = []) {
  /** @type {[string, string[]][]} */
  const typed = [];
  for (const word of words.flatMap((each) => each.split(",")).filter(Boolean)) {
    const key = questions.find((question) => plain(question.word) === plain(word))?.key ?? word;
    if (key !== "type" && Object.hasOwn(action, key)) typed.push([key, []]);
    else if (typed.length) typed[typed.length - 1][1].push(word);
    else return null;
  }
  const changes = typed.map(([key, values]) => {
    const [model, question] = [action[key], questions.find((each) => each.key === key)];
    if (Array.isArray(model)) return [key, values.map((value) => valueOf(value, model[0], question))];
    return [key, valueOf(values.join(" "), model, question)];
  });
  return { ...action, ...Object.fromEntries(changes) };
}
