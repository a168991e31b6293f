// A game's place in its campaign: encounters that open a fight, what it leaves behind, and changed rules.

import { inCampaign } from "../../client.js";
import { fill, h } from "../../dom.js";
import { firstSteps, hasParty } from "../../shell/first_steps.js";
import { button, card, notice } from "../../widgets.js";
import { t } from "../../wording.js";
import { entryLines, takeBackButton } from "../campaign/parts.js";
import { portSheet } from "../campaign/quotes.js";
import { encountersCard } from "./encounters.js";
import { reviewCard } from "./review.js";

/** @import { CampaignReply, HandoverReply, LogbookEntry, PortOfCall } from "../../replies.js" */
/** @import { App, Catalogue, Game, Json } from "../../types.js" */

/**
 * @typedef {object} HandoverContext What each card is given.
 * @property {App} app
 * @property {Game} game
 * @property {HandoverReply} state The bridge's account of this game's hand-over.
 * @property {() => Promise<unknown>} refresh
 */

/** @param {HTMLElement} element @param {App} app @param {Json} params */
export async function mount(element, app, params) {
  /** @type {Game} */
  let game = params.game;

  /** The ship and the foreman chosen in port. @type {Json} */
  const local = {};

  async function draw() {
    /** @type {[HandoverReply, Catalogue, CampaignReply]} */
    const [state, catalogue, campaign] = await Promise.all([
      app.client.get(`/games/${game.id}/handover`, { foreman: local.foreman }),
      app.catalogue(),
      app.client.get(inCampaign(app)),
    ]);
    /** @type {HandoverContext} */
    const context = { app, game, state, refresh: () => Promise.all([params.refresh(), draw()]) };
    fill(
      element,
      h(
        "div",
        { class: "wg-stack wg-handover" },
        state.port && portOfCall(context, state.port, local),
        game.outcome && !hasParty(campaign) && firstSteps(app, campaign),
        (!game.outcome || state.encounters?.some(({ fight }) => !fight)) &&
          state.encounters &&
          encountersCard(context, catalogue),
        state.done ? doneCard(context, state.done) : game.outcome && reviewCard(context),
        !state.done && !game.outcome && !state.port && notice(t("ui.handover.not_over"), "plain"),
        state.rules_changed.length > 0 && rulesCard(context),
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

/** @param {HandoverContext} context @param {PortOfCall} port @param {Json} local */
function portOfCall({ app, game, state, refresh }, { name, purse, ships, last }, local) {
  const offers =
    ships.find(({ ship }) => ship.id === local.ship) ?? ships.find(({ ship }) => ship.goods.length) ?? ships[0];
  const { ship } = offers;
  local.ship = ship.id;
  const send = (/** @type {Json} */ order) =>
    app.client.post(`/games/${game.id}/port/${ship.id}`, { revision: state.revision, ...order });
  const port = { app, ship, offers, purse, coin: state.coin, local, send, done: last, takesDays: true };
  const back = button(t("ui.port.back_aboard"), () => app.open(game.id), {
    icon: "back",
    "data-action": "back-aboard",
  });
  return [
    h("div", { class: "wg-row" }, h("h2", { class: "wg-grow" }, name), back),
    portSheet({ ...port, ships: ships.map((one) => one.ship), redraw: refresh }),
  ];
}

/** @param {HandoverContext} context @param {LogbookEntry} done */
function doneCard({ app, state, refresh }, done) {
  const { resumed } = state;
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
      !resumed &&
        button(t("ui.campaign.tab.port"), () => app.go("campaign", { tab: "port" }), {
          icon: "anchor",
          "data-action": "to-port",
        }),
      h("span", { class: "wg-grow" }),
      takeBackButton(app, done, refresh),
    ),
  );
}

/** @param {HandoverContext} context */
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
