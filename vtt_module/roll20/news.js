// What has happened in a game since the chat was last told, for each audience: the table, the GM and each player.

import { t } from "../panels/wording.js";
import { endingOf, firstCursor, forChat, only, story } from "../relay/cards.js";
import { cardsOf } from "../relay/following.js";
import { noteCard, placeOf } from "./cards.js";
import { foldedCard } from "./folds.js";
import { menuIfDue } from "./menus.js";
import { cardsFor, viewsOf } from "./reading.js";
import { TO_GM, card, inert } from "./syntax.js";

/** @import { Game, GameSummary, Piece } from "../panels/types.js" */
/** @import { Card } from "../relay/cards.js" */
/** @import { Row } from "./syntax.js" */
/** @import { Heard, Table } from "./types.js" */

const MOST_CARDS_AT_ONCE = 20;
const MOST_CARDS_REMEMBERED = 100;

/**
 * Roll20's chat cannot take a card back, so a notice says from where the cards no longer count.
 * @param {Heard} heard @param {number} from
 */
function undoNotice(heard, from) {
  const first = heard.cards.find(({ id }) => id >= from);
  heard.cards = heard.cards.filter(({ id }) => id < from);
  return first ? [noteCard(t("ui.roll20.card.undone"), t("ui.roll20.card.undone_from", { title: first.title }))] : [];
}

/**
 * @param {Table} table @param {Heard} heard @param {Game} game @param {Card[]} cards
 * @param {Row[]} moves And the outcome. They go at the foot of the last card, so as not to take one of their own.
 */
function eventCards(table, heard, game, cards, moves) {
  const { told, spared } = forChat(cards, MOST_CARDS_AT_ONCE);
  if (!told.length) return moves.length ? [card(t("ui.roll20.card.positions", { clock: game.clock }), moves)] : [];
  const titled = told.map((one) => ({
    id: one.events[one.events.length - 1].id,
    title: one.heading || story(one)[0].text,
  }));
  heard.cards = [...heard.cards, ...titled].slice(-MOST_CARDS_REMEMBERED);
  const skipped = spared ? [noteCard(game.title, t("ui.roll20.card.skipped", { count: spared }))] : [];
  return [...skipped, ...told.map((one) => foldedCard(table, game, one, one === told.at(-1) ? moves : []))];
}

/**
 * The pieces that have come, moved or gone.
 * @param {Heard} heard @param {Piece[]} pieces @param {Piece[]} known @returns {Row[]}
 */
function movesSince(heard, pieces, known) {
  const before = heard.places;
  heard.places = Object.fromEntries(pieces.map((piece) => [piece.id, placeOf(piece)]));
  const moves = pieces.filter(({ id }) => before[id]?.[1] !== heard.places[id][1]).map(placeOf);
  for (const [id, [label]] of Object.entries(before)) {
    if (!known.some((piece) => piece.id === id)) moves.push([label, t("ui.roll20.card.gone")]);
  }
  return moves.map(([label, place]) => [label, inert(place)]);
}

/** Players have no other way to learn it. @param {Heard} heard @param {Game} game @param {Card[]} cards @returns {Row[]} */
function endingRows(heard, game, cards) {
  const ending = heard.hasEnded ? "" : endingOf(game, cards.at(-1));
  heard.hasEnded = Boolean(game.outcome);
  return ending ? [[t("ui.roll20.card.outcome"), inert(ending)]] : [];
}

/**
 * The cards for one audience, which `heard` then counts as told.
 * @param {Table} table @param {Heard} heard @param {Game[]} views The game from each of the audience's seats.
 * @param {{user?: string, open?: Game}} [whispered] `open` is the public's view, which is left out of a whisper.
 */
async function newsFor(table, heard, views, { user, open } = {}) {
  const { cards, undone, cursor } = await cardsFor(table, views, heard.cursor, user);
  heard.cursor = cursor;
  const lines = [];
  for (const { first, secret } of undone) {
    heard.menu = "";
    const notice = undoNotice(heard, first);
    if (secret || !open) lines.push(...notice);
  }
  const played = open ? only(cards, (event) => event.secret) : cards;
  const known = [...new Map(views.flatMap((view) => view.pieces).map((piece) => [piece.id, piece])).values()];
  const own = known.filter(({ id }) => !open?.pieces.some((piece) => piece.id === id));
  const ending = open ? [] : endingRows(heard, views[0], cards);
  return [...lines, ...eventCards(table, heard, views[0], played, [...movesSince(heard, own, known), ...ending])];
}

/**
 * Take note of a game that this table has not heard of.
 * @param {Table} table @param {GameSummary} summary
 */
export async function startFollowing({ client, memory }, summary) {
  const cursor = await firstCursor(cardsOf({ client, role: "gm" }, summary.id, "public"), summary);
  memory.games[summary.id] = { revision: cursor ? summary.revision : -1, cursor, heard: {} };
}

/**
 * The chat lines that bring everyone up to date with a game.
 * @param {Table} table @param {string} id
 * @param {string} [asking] A player who wants their orders whatever has changed.
 * @param {boolean} [wantsAll] Even those that are folded away.
 */
export async function newsOf(table, id, asking, wantsAll = false) {
  const { client, memory } = table;
  const followed = memory.games[id];
  const heardBy = (/** @type {string} */ audience, cursor = followed.cursor) =>
    (followed.heard[audience] ??= { cursor, cards: [], places: {}, menu: "" });
  const [whole, open] = await Promise.all([client.game(id, "gm"), client.game(id, "public")]);
  if (!open.shown || whole.trouble) return [];
  const lines = await newsFor(table, heardBy("public"), [open]);
  if (table.whispersToGM) {
    lines.push(...(await newsFor(table, heardBy("gm"), [whole], { open })).map((line) => TO_GM + line));
  } else delete followed.heard.gm;

  for (const user of new Set(whole.seats.flatMap((seat) => seat.holders.map((holder) => holder.user)))) {
    // A newcomer hears their post's earlier secrets, and one who cannot be whispered to hears it all later.
    const [heard, whisper] = [heardBy(user, 0), table.whisperTo(user)];
    if (!whisper) continue;
    const views = await viewsOf(table, whole, user);
    const secrets = await newsFor(table, heard, views, { user, open });
    if (user === asking) heard.menu = "";
    const menu = table.takesOrders ? menuIfDue(table, user, heard, views, wantsAll && user === asking) : [];
    if (user === asking && !menu.length) menu.push(noteCard(open.title, t("ui.roll20.order.nothing")));
    lines.push(...[...secrets, ...menu].map((line) => whisper + line));
  }
  Object.assign(followed, { revision: open.revision, cursor: followed.heard.public.cursor });
  return lines;
}
