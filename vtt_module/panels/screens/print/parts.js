// What goes into a kit: its usual parts, those added or dropped, and only what has changed since the last print.

import { h } from "../../dom.js";
import { keepPreference, readPreference } from "../../drafts.js";
import { card, checkbox, labelled } from "../../widgets.js";
import { t } from "../../wording.js";
import { codeInput } from "../paper/code.js";

/** @import { Game } from "../../types.js" */
/** @typedef {{id: string, name: string, about: string, documents: string[], in_kit: boolean, for_kit: boolean}} Kind */
/** @typedef {{add: string[], drop: string[], since: string | null}} Parts `since` is a printed code, or null for all. */

/** @returns {Parts} */
export const usualParts = () => ({ add: [], drop: [], since: null });

/** @param {Parts} parts */
export function partsOrder({ add, drop, since }) {
  return { add: add.join(","), drop: drop.join(","), ...(since ? { since } : {}) };
}

/** @param {Game} game @param {string} seat */
const memory = (game, seat) => `weathergage.printed.${game.id}.${seat}`;

/** Notes the code of a kit that has just been downloaded. @param {Game} game @param {string} seat */
export function rememberPrint(game, seat) {
  keepPreference(memory(game, seat), { code: `${game.id.slice(0, 6).toUpperCase()}-${game.revision}` });
}

/** @param {Game} game @param {string} seat @returns {string} */
function lastPrinted(game, seat) {
  return readPreference(memory(game, seat))?.code ?? "";
}

/** @param {number[]} pages */
function pageSpan(pages) {
  return t("ui.print.on_pages", { pages: pages.length > 1 ? `${pages[0]}–${pages.at(-1)}` : String(pages[0]) });
}

/** @param {Kind} kind @param {Parts} parts @param {number[] | undefined} pages @param {() => void} changed */
function partLine(kind, parts, pages, changed) {
  // The record of a scenario leads back to no game, so the bridge leaves it out unless it is asked for.
  const usual = kind.in_kit && !parts.drop.includes(kind.id) && (kind.id !== "record" || Boolean(pages));
  const toggle = (/** @type {boolean} */ on) => {
    const others = (/** @type {string[]} */ ids) => ids.filter((id) => id !== kind.id);
    parts.add = [...others(parts.add), ...(on ? [kind.id] : [])];
    parts.drop = [...others(parts.drop), ...(on ? [] : [kind.id])];
    changed();
  };
  const wanted = usual || parts.add.includes(kind.id);
  return h(
    "li",
    { title: kind.about },
    checkbox(kind.name, wanted, toggle, { key: `part-${kind.id}`, "data-part": kind.id }),
    h("span", { class: "wg-muted" }, pages ? pageSpan(pages) : wanted && t("ui.print.none_needed")),
  );
}

/** @param {Parts} parts @param {Game} game @param {string} seat @param {() => void} changed */
function onlyChanges(parts, game, seat, changed) {
  const ask = (/** @type {string | null} */ since) => {
    parts.since = since;
    changed();
  };
  /** @type {HTMLInputElement} */
  const code = codeInput("since", { value: parts.since, onchange: () => ask(code.value.trim()) });
  return [
    checkbox(t("ui.print.changes"), parts.since !== null, (on) => ask(on ? lastPrinted(game, seat) : null), {
      name: "changes",
    }),
    parts.since !== null && labelled(t("ui.print.since"), code),
  ];
}

/**
 * @param {Kind[]} kinds @param {Parts} parts Changed in place.
 * @param {{contents: {kind: string, pages: number[]}[], game?: Game, seat: string}} kit @param {() => void} changed
 */
export function partsCard(kinds, parts, { contents, game, seat }, changed) {
  const pagesOf = (/** @type {Kind} */ { id }) => contents.find(({ kind }) => kind === id)?.pages;
  const lines = kinds.filter((kind) => kind.for_kit).map((kind) => partLine(kind, parts, pagesOf(kind), changed));
  return card(
    t("ui.print.parts"),
    h("ul", { class: "wg-print-parts" }, lines),
    game && onlyChanges(parts, game, seat, changed),
  );
}
