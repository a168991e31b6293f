// A player's choices as a card of buttons. Each gets a number that is never used again, so that an old button can only
// ever mean the order that it showed, at the moment that it showed it.

import { percent, t } from "../panels/wording.js";
import { grouped } from "./cards.js";
import { card, chatButton, inert } from "./syntax.js";

/** @import { Action, Choice, Game } from "../panels/types.js" */
/** @import { Row } from "./syntax.js" */
/** @import { Heard, Table } from "./types.js" */

const MOST_OFFERS_KEPT = 200;

/** Only a roll names its sender, so an order is a roll of nothing with a remark. @param {string | number} words */
export const command = (words, dice = "0") => `/gmroll ${dice} wg ${words}`.trim();

/**
 * The game from each seat that a player holds, as the bridge relays it.
 * @param {Table} table @param {Game} game @param {string} user @returns {Promise<Game[]>}
 */
export function viewsOf(table, { id, seats }, user) {
  const held = seats.filter(({ holders }) => holders.some((holder) => holder.user === user));
  return Promise.all(held.map((seat) => table.playerClient(user).game(id, seat.id)));
}

/** @param {Table} table @param {string} user @param {Game} view @param {Action} action @param {string} label */
function offer({ memory }, user, { id, seat, revision }, action, label) {
  const { offers } = (memory.players[user] ??= { offers: [], lastOrder: "" });
  const number = (offers.at(-1)?.number ?? 0) + 1;
  offers.push({ number, game: id, seat, revision, action, label });
  offers.splice(0, offers.length - MOST_OFFERS_KEPT);
  return number;
}

/** @param {Table} table @param {string} user @param {Game} view @returns {Row[]} */
function diceRows(table, user, view) {
  const { number, label, dice } = view.pending ?? {};
  const order = offer(table, user, view, { type: "answer", number }, label);
  const buttons = [
    chatButton(t("ui.roll20.order.type_dice"), command(`${order} ?{${dice}}`)),
    chatButton(t("ui.roll20.order.roll_here"), command(order, dice)),
    chatButton(t("ui.dice.for_me"), command(order)),
  ];
  return [
    [t("ui.dice.roll", { dice }), inert(label)],
    [`${order}.`, buttons.join(" ")],
  ];
}

/** Words that a game need not have. @param {string} key @param {Record<string, string>} [parameters] */
function ifWorded(key, parameters) {
  return t(key) === key ? "" : t(key, parameters);
}

/**
 * A game whose labels need a heading gives its choices a `row`, and words it.
 * @param {Game} view @param {Choice} choice
 */
function rowHeading(view, choice) {
  return ifWorded(`ui.${view.game}.row.${choice.data?.row}`);
}

/** @param {Table} table @param {string} user @param {Game} view @returns {Row[]} */
function choiceRows(table, user, view) {
  /** @param {Choice} choice */
  const shown = (choice) => {
    const { action, label, cost, chance, data } = choice;
    const heading = rowHeading(view, choice);
    const number = offer(table, user, view, action, heading ? `${heading} — ${label}` : label);
    // Where one sample stands for many orders, the game says how to type the others.
    const others = ifWorded(`ui.${view.game}.typed.${action.type}`, { command: command(number) });
    const notes = [data?.chosen && "✓", cost, chance != null && percent(chance), others].filter(Boolean).join(" · ");
    return `${chatButton(`${number}. ${label}`, command(number))} ${inert(notes)}`.trim();
  };
  return grouped(view.choices, (choice) => rowHeading(view, choice) || choice).map((choices) => [
    rowHeading(view, choices[0]) || "•",
    choices.map(shown).join(" "),
  ]);
}

/**
 * A card for each seat that has something to do, unless the player's last buttons still stand.
 * @param {Table} table @param {string} user @param {Heard} heard @param {Game[]} views
 */
export function menuIfDue(table, user, heard, views) {
  const asked = views.find((view) => view.pending?.yours);
  // While dice are awaited, nobody's other buttons change.
  if (!asked && views[0].pending) return [];
  const active = asked ? [asked] : views.filter((view) => view.choices.length);
  const gist = JSON.stringify(
    active.map(({ seat, clock, choices, revision }) => [
      seat,
      clock,
      asked ? revision : choices.map(({ action }) => action),
    ]),
  );
  if (gist === heard.menu) return [];
  heard.menu = gist;
  return active.map((view) => {
    const post = view.seats.find(({ id }) => id === view.seat)?.label;
    return card(`${post} — ${view.clock}`, (asked ? diceRows : choiceRows)(table, user, view));
  });
}
