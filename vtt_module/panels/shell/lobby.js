// Where players wait for the GM to show a game.

import { compassRose, picture } from "../art.js";
import { h, painter } from "../dom.js";
import { badge, button, empty } from "../widgets.js";
import { t } from "../wording.js";
import { repeat } from "../../relay/polling.js";

/** @import { App, GameSummary, Json } from "../types.js" */

const POLL_MS = 2000;

function waiting() {
  return empty(picture(compassRose(), "wg-large"), h("h1", null, "Weathergage"), h("p", null, t("ui.lobby.waiting")));
}

/**
 * A player goes straight to the one game under way, unless they have just left it.
 * @param {HTMLElement} element
 * @param {App} app
 * @param {Json} params
 */
export async function mount(element, app, { stay }) {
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
