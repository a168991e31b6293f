// Roll20's chat cannot fold, so a card's bookkeeping is left out, and whispered to whoever clicks for it.

import { t } from "../panels/wording.js";
import { bookkeeping, only, story } from "../relay/cards.js";
import { eventCard } from "./cards.js";
import { command } from "./commands.js";
import { addNumbered } from "./memory.js";
import { cardsFor, viewsOf } from "./reading.js";
import { chatButton } from "./syntax.js";

/** @import { Game } from "../panels/types.js" */
/** @import { Card } from "../relay/cards.js" */
/** @import { Row } from "./syntax.js" */
/** @import { Table } from "./types.js" */

const MOST_FOLDS_KEPT = 200;

/**
 * A card's story, and a button for the rest.
 * @param {Table} table @param {Game} game @param {Card} card @param {Row[]} more To go under the story.
 */
export function foldedCard({ memory, takesOrders }, game, card, more) {
  const [told, folded] = [{ ...card, events: story(card) }, bookkeeping(card)];
  if (!folded.length || !takesOrders) return eventCard(told, game.title, more);
  const fold = { game: game.id, first: folded[0].id, last: folded[folded.length - 1].id };
  const number = addNumbered((memory.folds ??= []), fold, MOST_FOLDS_KEPT);
  const label = t("ui.roll20.card.bookkeeping", { count: folded.length });
  return eventCard(told, game.title, [...more, ["…", chatButton(label, command(`details ${number}`))]]);
}

/**
 * The bookkeeping behind a button, as far as this player may know it.
 * @param {Table} table @param {string} user @param {string} word The button's number.
 */
export async function unfolded(table, user, word) {
  const fold = table.memory.folds?.find(({ number }) => String(number) === word);
  if (!fold || !table.games.some(({ id }) => id === fold.game)) return [];
  const open = await table.playerClient(user).game(fold.game, "public");
  const views = [open, ...(await viewsOf(table, open, user))];
  const { cards } = await cardsFor(table, views, fold.first - 1, user);
  return only(cards, ({ id, minor }) => Boolean(minor) && id <= fold.last).map((card) => eventCard(card, open.title));
}
