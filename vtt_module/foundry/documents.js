// What a GM sends to the world by hand: a log or a force as a journal, a force as tokens, weather as a table.
import { newsSince } from "../relay/cards.js";
import { cardHTML, publicCards } from "./cards.js";
import { post } from "./bridge.js";
import { inert, list, tag } from "./markup.js";
import { currentScene } from "./survey.js";
import { createTokens } from "./tokens.js";
import { ID, flagged, say } from "./world.js";

export const OBSERVER = 2;
const CARDS_A_PAGE = 50;
const TOKENS_A_ROW = 10;

/** @template {Foundry.Document} T @param {Foundry.Collection<T>} collection @param {string} source */
const madeFrom = (collection, source) => collection.contents.filter((each) => each.getFlag(ID, "source") === source);

/**
 * Sending something again renews what we wrote, so that links to it hold and the GM's own pages stay.
 * @param {Foundry.Document} parent @param {string} kind @param {Foundry.Document[]} old @param {Foundry.Data[]} fresh
 */
async function renew(parent, kind, old, fresh) {
  await parent.createEmbeddedDocuments(kind, fresh);
  if (!old.length) return;
  await parent.deleteEmbeddedDocuments(
    kind,
    old.map((each) => each.id),
  );
}

/** A journal that every player can read. @param {string} source @param {string} name @param {{name: string, html: string}[]} pages */
export async function writeJournal(source, name, pages) {
  const mark = flagged({ source });
  const journal =
    madeFrom(game.journal, source)[0] ??
    (await JournalEntry.create({ name, ownership: { default: OBSERVER }, ...mark }));
  const written = pages.map((page, sort) => ({
    name: page.name,
    type: "text",
    text: { content: page.html },
    sort,
    ...mark,
  }));
  await renew(journal, "JournalEntryPage", madeFrom(journal.pages, source), written);
  return journal;
}

/** @param {string} source @param {{name: string, formula: string, rows: {from: number, to: number, name: string, description: string}[]}} worded */
export async function writeTable(source, { name, formula, rows }) {
  const mark = flagged({ source });
  const table = madeFrom(game.tables, source)[0] ?? (await RollTable.create({ name, ...mark }));
  await table.update({ name, formula });
  const results = rows.map((row) => ({
    type: "text",
    name: row.name,
    description: inert(row.description),
    weight: row.to - row.from + 1,
    range: [row.from, row.to],
  }));
  await renew(table, "TableResult", table.results.contents, results);
  return table;
}

/** @param {{id: string, title: string}} played As the public knows it. */
export async function logToJournal({ id, title }) {
  const cards = (await newsSince(publicCards(id), 0)).cards.map((card) => cardHTML(card));
  const pages = Array.from({ length: Math.ceil(cards.length / CARDS_A_PAGE) || 1 }, (_, page) => ({
    name: say("journal.page", { number: page + 1 }),
    html: cards.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE).join(""),
  }));
  await writeJournal(`game ${id}`, title, pages);
  return say("journal.written", { name: title });
}

/** @param {Foundry.Data} document */
export async function weatherToTable(document) {
  const table = await post("/tabletop/table", { document });
  await writeTable(`weather ${table.name}`, table);
  return say("table.written", { name: table.name });
}

/** @param {Foundry.Data} document @param {string} [campaign] */
export async function forceToJournal(document, campaign) {
  const { name, summary, sections } = await post("/forces/public", { document, campaign });
  const told = sections.map(
    (/** @type {{heading: string, lines: string[]}} */ { heading, lines }) =>
      tag("h2", inert(heading)) + list(lines.map(inert)),
  );
  await writeJournal(`force ${name}`, name, [
    { name, html: (summary ? tag("p", inert(summary)) : "") + told.join("") },
  ]);
  return say("journal.written", { name });
}

/**
 * In rows in the middle of the current scene, for the GM to place. They follow no game.
 * @param {Foundry.Data} document @param {string} [campaign]
 */
export async function forceToTokens(document, campaign) {
  const scene = currentScene();
  /** @type {{name: string, pieces: import("../panels/types.js").Piece[]}} */
  const { name, pieces } = await post("/forces/public", { document, campaign });
  const pitch = Math.ceil(Math.max(...pieces.map(({ size = 1 }) => size)));
  const columns = Math.min(pieces.length, Math.max(TOKENS_A_ROW, Math.ceil(Math.sqrt(pieces.length))));
  const centred = (/** @type {number} */ pixels, /** @type {number} */ count) =>
    Math.max(0, Math.floor((pixels / scene.grid.size - count * pitch) / 2));
  const left = centred(scene.dimensions.sceneWidth, columns);
  const top = centred(scene.dimensions.sceneHeight, Math.ceil(pieces.length / columns));
  const placed = pieces.map((piece, index) => ({
    ...piece,
    campaign,
    x: left + (index % columns) * pitch,
    y: top + Math.floor(index / columns) * pitch,
  }));
  await createTokens(scene, placed, () => ({ source: `force ${name}` }));
  return say("scene.placed", { name, scene: scene.name });
}
