// Where players and the table's screen wait for the GM to show a game.

import { compassRose, picture } from "../art.js";
import { h, painter } from "../dom.js";
import { badge, button, empty } from "../widgets.js";
import { t } from "../wording.js";
import * as frame from "./frame.js";
import { repeat } from "../../relay/polling.js";

/** @import { App, GameSummary, Json, Mounted } from "../types.js" */

const POLL_MS = 2000;

/** @param {HTMLElement} element @param {App} app @param {Json} params */
export function mount(element, app, params) {
  return app.role === "screen" ? mountScreen(element, app) : mountList(element, app, params);
}

function waiting() {
  return empty(picture(compassRose(), "wg-large"), h("h1", null, "Weathergage"), h("p", null, t("ui.lobby.waiting")));
}

/**
 * The screen at the table follows whichever shown game was played last.
 * @param {HTMLElement} element
 * @param {App} app
 */
async function mountScreen(element, app) {
  /** @type {string | undefined | null} */
  let current = null;
  /** @type {Mounted} */
  let mounted;
  element.classList.remove("wg-page");
  async function look() {
    const id = (await app.client.games()).find((game) => game.shown)?.id;
    if (id === current) return;
    mounted?.destroy?.();
    const stage = h("div", { class: "wg-screen" }, !id && waiting());
    mounted = id ? await frame.mount(stage, app, { id }) : undefined;
    element.replaceChildren(stage);
    current = id;
  }
  await look();
  const stop = repeat(look, POLL_MS);
  return {
    destroy() {
      stop();
      mounted?.destroy?.();
    },
  };
}

/**
 * A player goes straight to the one game under way, unless they have just left it.
 * @param {HTMLElement} element
 * @param {App} app
 * @param {Json} params
 */
async function mountList(element, app, { stay }) {
  let games = await app.client.games();
  const join = () => {
    const live = games.filter((game) => !game.outcome);
    if (live.length === 1 && !stay && element.isConnected) app.open(live[0].id);
  };
  const entry = (/** @type {GameSummary} */ { id, title, clock, outcome }) =>
    button([h("b", { class: "wg-grow" }, title), badge(outcome ? t("ui.outcome.over") : clock)], () => app.open(id), {
      class: "wg-scenario",
      key: id,
      "data-action": "resume",
      "data-game": id,
    });
  const redraw = painter(element, () =>
    games.length ? [h("h1", null, t("ui.lobby.games")), games.map(entry)] : waiting(),
  );
  join();
  const destroy = repeat(async () => {
    games = await app.client.games();
    redraw();
    join();
  }, POLL_MS);
  return { destroy };
}
