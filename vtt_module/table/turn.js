// Whose turn it is, in words.

import { t } from "../panels/wording.js";

/** @import { Game } from "../panels/types.js" */

const MOST_NAMED = 4;

/** The players who are awaited, by name, or else the GM. @param {Game} game */
export function awaitedWords(game) {
  const seats = game.seats.filter((seat) => game.awaited.includes(seat.id));
  const names = [...new Set(seats.flatMap((seat) => seat.holders.map((holder) => holder.name)))];
  if (!names.length) return t("ui.table.awaiting_gm");
  const more = names.length - MOST_NAMED;
  return t("ui.dock.awaited", {
    who: more > 0 ? t("ui.dock.and_more", { names: names.slice(0, MOST_NAMED), more }) : names,
  });
}

/** @param {Game} game @returns {{state: "yours" | "others" | "over", words: string}} */
export function turnOf(game) {
  const mine = game.seats.filter((seat) => seat.mine && game.awaited.includes(seat.id));
  if (game.pending?.yours) return { state: "yours", words: t("ui.table.your_roll") };
  if (game.outcome) return { state: "over", words: t("ui.outcome.over") };
  if (!mine.length) return { state: "others", words: awaitedWords(game) };
  const isHere = mine.some((seat) => seat.id === game.seat);
  return {
    state: "yours",
    words: isHere ? t("ui.table.your_turn") : t("ui.table.your_turn_as", { seat: mine[0].label }),
  };
}
