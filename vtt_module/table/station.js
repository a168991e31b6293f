// A phone as a player's station: the panels as any player has them, under a bar that says whose turn it is.

import { mountApp } from "../panels/app.js";
import { fill, h } from "../panels/dom.js";
import { lang, languageSwitch } from "./language.js";
import { transport } from "./link.js";
import { turnOf } from "./turn.js";
import { watch } from "./watchers.js";
import { zoomCharts } from "./zoom.js";

/** @import { Game, Transport } from "../panels/types.js" */

const BUZZ_MS = 80;

/** @param {HTMLElement} element @param {string} id The game's. @param {string} name The player's. */
export function mountStation(element, id, name) {
  const words = h("b", { class: "wg-grow", role: "status" });
  const bar = h("header", { class: "wg-turn" }, words, h("span", null, name), languageSwitch());
  const panels = h("div");

  /** @param {Game} game */
  function showTurn(game) {
    const turn = turnOf(game);
    const isNewlyYours = turn.state === "yours" && bar.dataset.turn !== "yours";
    if (isNewlyYours && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    // What is asked stands at the top.
    if (isNewlyYours) panels.querySelector(".wg-main")?.scrollTo({ top: 0 });
    bar.dataset.turn = turn.state;
    if (words.textContent !== turn.words) fill(words, turn.words);
    document.title = turn.state === "yours" ? `● ${turn.words}` : game.title;
  }

  /** Every game that the panels are sent passes through here. @type {Transport} */
  async function watched(request) {
    const reply = await transport(request);
    if (reply.body?.awaited) showTurn(reply.body);
    return reply;
  }

  element.append(bar, panels);
  const host = { watch, userName: () => name };
  const app = mountApp(panels, {
    transport: watched,
    role: "player",
    lang,
    host,
    place: { screen: "game", params: { id } },
  });
  const stopZooming = zoomCharts(panels);
  return {
    destroy() {
      stopZooming();
      app.destroy();
    },
  };
}
