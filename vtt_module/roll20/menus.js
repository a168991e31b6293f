// A player's choices as a card of buttons. Each gets a number that is never used again, so that an old button can only
// ever mean the order that it showed and, unless that is a standing order, at the moment that it showed it.

import { percent, t } from "../panels/wording.js";
import { command } from "./commands.js";
import { addNumbered, memoryOfPlayer } from "./memory.js";
import { card, chatButton, inert, query } from "./syntax.js";

/** @import { Choice, Game } from "../panels/types.js" */
/** @import { Question } from "./commands.js" */
/** @import { Row } from "./syntax.js" */
/** @import { Heard, Offer, Table } from "./types.js" */

const MOST_OFFERS_KEPT = 400;

/** @template T @param {T[]} items @param {(item: T) => unknown} keyOf @returns {T[][]} */
function grouped(items, keyOf) {
  /** @type {Map<unknown, T[]>} */
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** It holds until it is changed, and can be given at any time. @param {Choice} choice */
const isStanding = ({ data }) => typeof data?.chosen === "boolean";

/** @param {Choice} choice */
const isFolded = ({ data }) => Boolean(data?.more);

/** @param {Choice} choice */
const rowOf = ({ group, data }) => `${group} ${data?.row}`;

/** @param {Table} table @param {string} user @param {Game} view @param {Omit<Offer, "number" | "game" | "seat" | "revision">} order */
function offer({ memory }, user, { id, seat, revision }, order) {
  return addNumbered(memoryOfPlayer(memory, user).offers, { game: id, seat, revision, ...order }, MOST_OFFERS_KEPT);
}

/** A test is asked in the table's own system if it has one. @param {Table} table @param {string} user @param {Game} view @returns {Row[]} */
function diceRows(table, user, view) {
  const { number, label = "", dice: usual = "", test, own } = view.pending ?? {};
  const order = offer(table, user, view, { action: { type: "answer", number }, label, lowestTotal: own?.minimum });
  const [dice, aim] = [own?.dice ?? usual, own ?? test];
  const buttons = [
    chatButton(t("ui.roll20.order.roll_here"), command(order, dice)),
    chatButton(t(own ? "ui.roll20.order.type_total" : "ui.roll20.order.type_dice"), command(`${order} ${query(dice)}`)),
    ...(test ? ["success", "failure"] : []).map((word) =>
      chatButton(t(`ui.dice.${word}`), command(`${order} ${word}`)),
    ),
    chatButton(t("ui.dice.for_me"), command(order)),
  ];
  if (own) {
    const withOurs = offer(table, user, view, { action: { type: "answer", number }, label });
    buttons.push(chatButton(t("ui.dice.instead", { dice: usual }), command(`${withOurs} ${query(usual)}`)));
  }
  return [
    [t("ui.dice.roll", { dice }), inert([label, ...(aim ? [aim.aim, percent(aim.chance)] : [])].join(" · "))],
    [`${order}.`, buttons.join(" ")],
  ];
}

/** A game whose labels need a heading gives it, or words one for the row. @param {Game} view @param {Choice} choice */
function rowHeading(view, { data, group }) {
  const key = `ui.${view.game}.row.${data?.row ?? group}`;
  return data?.heading ?? (t(key) === key ? "" : t(key));
}

/** @param {Table} table @param {string} user @param {Game} view @param {Choice} choice */
function choiceButton(table, user, view, choice) {
  const { action, cost, chance, data } = choice;
  /** @type {Question[]} */
  const questions = data?.asks ?? [];
  const label = (questions.length && data?.short) || choice.label;
  const whole = [rowHeading(view, choice), label].filter(Boolean).join(" — ");
  const number = offer(table, user, view, { action, label: whole, questions, isStanding: isStanding(choice) });
  const words = [number, ...questions.map((question) => `${question.key} ${query(question.label, question.options)}`)];
  const mark = data?.chosen ? t("ui.roll20.order.stands") : data?.advised && t("ui.roll20.order.advised");
  const notes = [mark, cost, chance != null && percent(chance)].filter(Boolean).join(" · ");
  return { button: chatButton(`${number}. ${label}`, command(words.join(" "))), notes: inert(notes) };
}

/** Buttons share a row unless they have notes, which would then be hard to tell apart. @param {string} heading @param {{button: string, notes: string}[]} shown @returns {Row[]} */
function rowsOf(heading, shown) {
  if (shown.every(({ notes }) => !notes)) return [[heading || "•", shown.map(({ button }) => button).join(" ")]];
  return shown.map(({ button, notes }, index) => [index ? "" : heading || "•", `${button} ${notes}`.trim()]);
}

/** @param {Table} table @param {string} user @param {Game} view @param {boolean} wantsAll @returns {Row[]} */
function choiceRows(table, user, view, wantsAll) {
  const openRows = new Set(view.choices.filter((choice) => !isFolded(choice)).map(rowOf));
  // A folded order that stands is shown beside those that could replace it.
  const isShown = (/** @type {Choice} */ choice) =>
    !isFolded(choice) || (choice.data?.chosen && openRows.has(rowOf(choice)));
  const shown = wantsAll ? view.choices : view.choices.filter(isShown);
  const rows = grouped(shown, rowOf).flatMap((choices) =>
    rowsOf(
      rowHeading(view, choices[0]),
      choices.map((choice) => choiceButton(table, user, view, choice)),
    ),
  );
  const attempt = offer(table, user, view, { action: { type: "attempt" }, label: "" });
  const others = [
    shown.length < view.choices.length && chatButton(t("ui.roll20.order.more"), command("more")),
    !view.outcome &&
      chatButton(t("ui.roll20.order.try"), command(`${attempt} ${query(t("ui.roll20.order.try_what"))}`)),
  ].filter(Boolean);
  return others.length ? [...rows, ["…", others.join(" ")]] : rows;
}

/** What must change for a seat's buttons to be sent again. Those of standing orders last. @param {Game} view */
function gistOf({ seat, clock, choices, awaited }) {
  const first = choices.filter((choice) => !isFolded(choice));
  const isOfTheMoment = awaited.includes(seat) || !first.every(isStanding);
  return [seat, isOfTheMoment && clock, first.map(({ action }) => JSON.stringify(action)).sort()];
}

/**
 * A card for each seat that has something to do, unless the player's last buttons still stand.
 * @param {Table} table @param {string} user @param {Heard} heard @param {Game[]} views
 * @param {boolean} wantsAll The orders that are folded away too.
 */
export function menuIfDue(table, user, heard, views, wantsAll) {
  const asked = views.find((view) => view.pending?.yours);
  // While dice are awaited, nobody's other buttons change.
  if (!asked && views[0].pending) return [];
  const active = asked ? [asked] : views.filter((view) => view.choices.length);
  const gist = JSON.stringify(asked ? [asked.seat, asked.revision] : active.map(gistOf));
  if (gist === heard.menu) return [];
  heard.menu = gist;
  return active.map((view) => {
    const post = view.seats.find(({ id }) => id === view.seat)?.label;
    const rows = asked ? diceRows(table, user, view) : choiceRows(table, user, view, wantsAll);
    return card(`${post} — ${view.clock}`, rows);
  });
}
