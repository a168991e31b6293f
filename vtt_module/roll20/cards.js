// A game's events and pieces as chat cards.

import { columnName, t } from "../panels/wording.js";
import { card, inert, italic } from "./syntax.js";

/** @import { GameEvent, Piece } from "../panels/types.js" */
/** @import { Row } from "./syntax.js" */

const ARROWS = "↑↗→↘↓↙←↖";

/** @param {GameEvent} event @returns {Row} */
const eventRow = ({ text, details, secret }) => [
  secret ? t("ui.roll20.card.secret") : "•",
  [inert(text), ...details.map(italic)].join(" "),
];

/**
 * @param {{heading: string, events: GameEvent[]}} told @param {string} title For events that have no heading.
 * @param {Row[]} [more]
 */
export const eventCard = ({ heading, events }, title, more = []) =>
  card(heading || title, [...events.map(eventRow), ...more]);

/** @param {string} title @param {string} text */
export const noteCard = (title, text) => card(title, [["•", inert(text)]]);

/** A piece's label and where it stands. @param {Piece} piece @returns {[string, string]} */
export function placeOf({ name, code, x, y, heading }) {
  const label = name.startsWith(code) ? name : `${code} ${name}`;
  const cell = `${columnName(Math.max(0, Math.round(x)))}${Math.round(y) + 1}`;
  if (heading == null) return [label, cell];
  const arrow = ARROWS[Math.round((heading / 360) * ARROWS.length) % ARROWS.length];
  return [label, t("ui.roll20.card.heading", { cell, heading, arrow })];
}
