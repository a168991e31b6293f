// The TV: the chart, a few facts, who is awaited and the last thing that happened, to be read across a room.

import { hasStory, story } from "../relay/cards.js";
import { createClient } from "../panels/client.js";
import { fill, h } from "../panels/dom.js";
import { messageOf } from "../panels/overlays.js";
import { loadPanel } from "../panels/shell/loader.js";
import { follow } from "../panels/shell/session.js";
import { lang } from "./language.js";
import { transport } from "./link.js";
import { awaitedWords } from "./turn.js";
import { watch } from "./watchers.js";

/** @import { App, Context, Game, Panel, TvFact } from "../panels/types.js" */
/** @import { Session } from "../panels/shell/session.js" */
/** @typedef {ReturnType<NonNullable<Panel["tv"]>>} Shown */

const MOST_LINES = 6;
const RETRY_MS = 2000;

/** @param {HTMLElement} element @param {string} id The game's. */
export function mountTv(element, id) {
  const client = createClient({ transport, role: "player", lang });
  // A TV has no way to act, so it needs only the part of an app that reads.
  const app = /** @type {App} */ ({ role: "player", lang, client, root: element, host: { watch } });
  const screen = h("main", { class: "wg-tv" });
  const stopped = new AbortController();
  element.append(screen);

  async function start() {
    let redraw = () => {};
    const panel = await loadPanel(app, (await client.game(id)).game);
    const session = await follow(app, id, undefined, { onChange: () => redraw(), onGone() {} });
    if (stopped.signal.aborted) return session.stop();
    stopped.signal.addEventListener("abort", session.stop);
    const local = {};
    redraw = () => draw(screen, session, shownBy(panel, contextOf(app, session, local)));
    addEventListener("resize", redraw, { signal: stopped.signal });
    document.fonts.addEventListener("loadingdone", redraw, { signal: stopped.signal });
    redraw();
  }

  /** Nobody is at the TV to reload it. */
  function keepTrying() {
    if (stopped.signal.aborted) return;
    start().catch((error) => {
      fill(screen, h("p", { role: "alert" }, messageOf(error)));
      setTimeout(keepTrying, RETRY_MS);
    });
  }

  keepTrying();
  return { destroy: () => stopped.abort() };
}

/** @param {HTMLElement} screen @param {Session} session @param {Shown} shown */
function draw(screen, session, { chart, facts, isWide, headlines }) {
  const { game } = session;
  const [list, news] = [h("dl", null, facts.map(fact)), lastNews(session, headlines)];
  const aside = h("aside", null, list, awaited(game), news);
  Object.assign(screen.dataset, { game: game.id, revision: game.revision, seat: game.seat });
  screen.classList.toggle("wg-tv-wide", Boolean(isWide));
  screen.replaceChildren(
    h("header", null, h("h1", null, game.title), h("span", { class: "wg-tv-clock" }, game.clock)),
    h("div", { class: "wg-tv-chart", inert: true }, chart),
    aside,
  );
  hideSmallPrint(screen);
  dropToFit(aside, [...list.children].slice(1).reverse());
  const lines = [...news.querySelectorAll("p:not([data-headline])"), ...news.querySelectorAll("[data-headline]")];
  dropToFit(news, lines.slice(0, -1));
}

/** @param {TvFact} fact */
function fact({ label, value, note, side, share }) {
  return h(
    "div",
    { class: side && `wg-tv-sided wg-side-${side}` },
    h("dt", null, label),
    " ",
    h(
      "dd",
      null,
      h("b", null, value),
      share !== undefined && h("i", { style: { "--share": share } }),
      note && h("p", null, note),
    ),
  );
}

/**
 * A panel's context, with no way to act.
 * @param {App} app @param {Session} session @param {Context["local"]} local
 * @returns {Context}
 */
function contextOf(app, { game, events }, local) {
  const nothing = async () => undefined;
  const shown = { game, events, view: game.view, seat: game.seat, gm: false, choices: [], local };
  const inert = { act: nothing, refresh: nothing, redraw: nothing };
  return { app: { ...app, role: "screen" }, ...shown, ...inert, button: () => h("button"), buttons: () => null };
}

/** A panel with no `tv` of its own still has a chart. @param {Panel} panel @param {Context} ctx @returns {Shown} */
function shownBy(panel, ctx) {
  if (ctx.game.trouble) return { chart: h("p", null, ctx.game.trouble), facts: [] };
  if (panel.tv) return panel.tv(ctx);
  const whole = h("div", null, panel.render(ctx));
  return { chart: whole.querySelector(".wg-chart") ?? whole, facts: [] };
}

/** @param {Game} game */
function awaited(game) {
  const words = game.outcome?.reason ?? awaitedWords(game);
  return h("p", { class: ["wg-tv-awaited", game.outcome && "wg-tv-over"], role: "status" }, words);
}

/** @param {Session} session @param {RegExp} [headlines] */
function lastNews({ cards }, headlines) {
  const card = cards.findLast(hasStory);
  const isHeadline = (/** @type {{type: string}} */ { type }) => Boolean(headlines?.test(type));
  const told = card ? story(card) : [];
  const kept = told.toSorted((one, other) => Number(isHeadline(one)) - Number(isHeadline(other))).slice(-MOST_LINES);
  const lines = told.filter((event) => kept.includes(event));
  return h(
    "section",
    { class: "wg-tv-news" },
    card?.heading && h("h2", null, card.heading),
    lines.map((event) => h("p", { "data-headline": isHeadline(event) }, event.text)),
  );
}

/** Whole lines go, rather than the last being cut off. @param {HTMLElement} box @param {Element[]} spare The least wanted first. */
function dropToFit(box, spare) {
  for (const line of spare) {
    if (box.scrollHeight <= box.clientHeight + 1) return;
    line.remove();
  }
}

/** What cannot be read from across the room is only clutter on a chart. @param {HTMLElement} screen */
function hideSmallPrint(screen) {
  const sizeOf = (/** @type {Element} */ element) => parseFloat(getComputedStyle(element).fontSize);
  const least = sizeOf(screen);
  const texts = [.../** @type {NodeListOf<SVGTextElement>} */ (screen.querySelectorAll("svg text, svg tspan"))];
  const small = texts.filter((text) => {
    const { a, b } = text.getScreenCTM() ?? { a: 1, b: 0 };
    return sizeOf(text) * Math.hypot(a, b) < least;
  });
  for (const text of small) text.remove();
}
