// A game's place in its campaign: encounters that open a fight, what it leaves behind, and changed rules.

import { fill, h } from "../../dom.js";
import { button, card, notice } from "../../widgets.js";
import { t } from "../../wording.js";
import { entryLines, takeBackButton } from "../campaign/parts.js";
import { encountersCard } from "./encounters.js";
import { reviewCard } from "./review.js";

/** @import { App, Game, Json } from "../../types.js" */

/**
 * @typedef {object} Bridgehead What each card is given.
 * @property {App} app
 * @property {Game} game
 * @property {Json} state The bridge's account of this game's hand-over.
 * @property {() => Promise<unknown>} refresh
 */

/** @param {HTMLElement} element @param {App} app @param {Json} params */
export async function mount(element, app, params) {
  /** @type {Game} */
  let game = params.game;

  async function draw() {
    const [state, catalogue] = await Promise.all([app.client.get(`/games/${game.id}/handover`), app.catalogue()]);
    /** @type {Bridgehead} */
    const head = { app, game, state, refresh: () => Promise.all([params.refresh(), draw()]) };
    fill(
      element,
      h(
        "div",
        { class: "wg-stack wg-handover" },
        state.encounters && (state.encounters.length > 0 || !game.outcome) && encountersCard(head, catalogue),
        state.done ? doneCard(head) : game.outcome && reviewCard(head),
        !state.done && !game.outcome && notice(t("ui.handover.not_over"), "plain"),
        state.rules_changed.length > 0 && rulesCard(head),
      ),
    );
  }
  await draw();
  return {
    update(/** @type {Game} */ next) {
      const moved = next.revision !== game.revision;
      game = next;
      if (moved) app.attempt(draw);
    },
  };
}

/** @param {Bridgehead} head */
function doneCard({ app, state, refresh }) {
  const { done, resumed } = state;
  return card(
    t("ui.handover.done"),
    entryLines(done),
    state.played_since && notice(t("ui.handover.played_since")),
    h(
      "div",
      { class: "wg-row" },
      resumed &&
        button(t("ui.handover.resume", { title: resumed.title }), () => app.open(resumed.id), {
          kind: "primary",
          icon: "play",
          "data-action": "resume-voyage",
        }),
      button(t("ui.handover.to_campaign"), () => app.go("campaign"), {
        kind: resumed ? "" : "primary",
        "data-action": "to-campaign",
      }),
      button(t("ui.campaign.tab.port"), () => app.go("campaign", { tab: "port" }), {
        icon: "anchor",
        "data-action": "to-port",
      }),
      h("span", { class: "wg-grow" }),
      takeBackButton(app, done, refresh),
    ),
  );
}

/** @param {Bridgehead} head */
function rulesCard({ app, game, state, refresh }) {
  const apply = () =>
    app.attempt(async () => {
      await app.client.post(`/games/${game.id}/rules`, { revision: state.revision });
      await refresh();
      app.toast(t("ui.handover.rules_applied"));
    });
  return card(
    t("ui.handover.rules"),
    h("p", null, t("ui.handover.rules_changed", { names: state.rules_changed })),
    h("p", { class: "wg-muted" }, t("ui.handover.rules_help")),
    h("div", null, button(t("ui.handover.apply_rules"), apply, { "data-action": "apply-rules" })),
  );
}
