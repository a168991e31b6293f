// The party's people, ships, armies and purse, the saved forces and the games.

import { hullProfile, picture } from "../../art.js";
import { inCampaign } from "../../client.js";
import { h } from "../../dom.js";
import { firstSteps, hasParty } from "../../shell/first_steps.js";
import { ask, button, card, checkbox, empty, iconButton, labelled, notice, numberField } from "../../widgets.js";
import { dateAndTime, number, t } from "../../wording.js";
import { listed, listing } from "../lists.js";
import { addArmyButton, addShipButton, armyCard, shipCard } from "./members.js";
import { changeParty } from "./parts.js";
import { peopleCard } from "./people.js";

/** @import { Json } from "../../types.js" */
/** @import { CampaignContext } from "./index.js" */

const GAMES_AT_ONCE = 8;

/** @param {CampaignContext} context */
export async function partyTab(context) {
  const { app, campaign } = context;
  const [catalogue, people] = await Promise.all([app.catalogue(), peopleCard(context)]);
  const due = campaign.games.filter((game) => game.to_hand_over);
  return [
    due.length > 0 &&
      notice([t("ui.campaign.due", { count: due.length, title: due[0].title }), " ", reviewButton(context, due[0])]),
    people,
    h(
      "div",
      { class: "wg-campaign-layout" },
      h(
        "div",
        { class: "wg-stack" },
        // Where the GM has just pressed "Add a ship".
        campaign.ships.length > 0 && firstSteps(app, campaign),
        campaign.ships.map((ship) => shipCard(context, ship, catalogue)),
        campaign.armies.map((army) => armyCard(context, army)),
        h("div", { class: "wg-row" }, addShipButton(context, catalogue), addArmyButton(context, catalogue)),
        !hasParty(campaign) && emptyParty(context),
      ),
      h("div", { class: "wg-stack" }, purseCard(context), gamesCard(context), forcesCard(context)),
    ),
  ];
}

/** @param {CampaignContext} context */
function emptyParty({ others, switchTo }) {
  const sample =
    others.some(({ id }) => id === "sample") &&
    button(t("ui.campaign.try_sample"), () => switchTo("sample"), { kind: "small", "data-action": "try-sample" });
  return empty(picture(hullProfile({ furled: true })), h("p", null, t("ui.campaign.party_empty")), sample);
}

/** @param {CampaignContext} context @param {Json} game */
function reviewButton({ app }, game) {
  const review = () => app.go("game", { id: game.id, tab: "handover" });
  return button(t("ui.campaign.review"), review, { kind: "small primary", "data-action": "review" });
}

/** @param {CampaignContext} context */
function purseCard(context) {
  const { app, campaign } = context;
  const move = (/** @type {number} */ sign, /** @type {string} */ title) => async () => {
    const fields = [
      numberField(t("ui.campaign.amount"), "amount", { min: 0.01, step: 0.01, required: true }),
      labelled(t("ui.campaign.reason"), h("input", { type: "text", name: "title", maxlength: 200, required: true })),
      checkbox(t("ui.campaign.keep_secret"), false, null, { name: "secret" }),
    ];
    const submit = (/** @type {Json} */ { amount, title: reason, secret }) =>
      app.client.post(inCampaign(app, "logbook"), {
        title: reason,
        money: sign * Number(amount),
        secret: Boolean(secret),
      });
    if (await ask(app, title, fields, { submit })) await context.show();
  };
  const nameCoin = async () => {
    const input = h("input", { type: "text", name: "coin", value: campaign.coin, required: true, maxlength: 40 });
    const submit = (/** @type {Json} */ { coin }) => changeParty(app, { coin });
    if (await ask(app, t("ui.campaign.name_coin"), labelled(t("ui.campaign.name"), input), { submit }))
      await context.show();
  };
  return card(
    t("ui.campaign.purse"),
    h(
      "div",
      { class: "wg-row" },
      h("span", { class: "wg-purse" }, h("b", null, number(campaign.purse)), " ", campaign.coin),
      iconButton("quill", t("ui.campaign.name_coin"), nameCoin),
      h("span", { class: "wg-grow" }),
      button(t("ui.campaign.gain"), move(1, t("ui.campaign.gain")), { kind: "small", "data-action": "gain" }),
      button(t("ui.campaign.spend"), move(-1, t("ui.campaign.spend")), { kind: "small", "data-action": "spend" }),
    ),
  );
}

/** @param {CampaignContext} context */
function gamesCard(context) {
  const { app, campaign, local } = context;
  const shown = local.games ?? GAMES_AT_ONCE;
  const line = (/** @type {Json} */ game) =>
    listed(
      game.title,
      [game.outcome?.reason ?? game.clock, h("br"), dateAndTime(game.updated)],
      game.to_hand_over
        ? reviewButton(context, game)
        : button(t("ui.campaign.open"), () => app.open(game.id), { kind: "small", "data-action": "open-game" }),
      iconButton("bin", t("ui.campaign.to_bin"), () =>
        context.change(() => app.client.delete(`/games/${game.id}`).then(() => app.toast(t("ui.campaign.binned")))),
      ),
    );
  const more = () => {
    local.games = shown + 10 * GAMES_AT_ONCE;
    return context.show();
  };
  return card(
    t("ui.campaign.games"),
    listing(campaign.games.slice(0, shown).map(line), t("ui.campaign.no_games")),
    campaign.games.length > shown &&
      button(t("ui.form.more_rows", { count: campaign.games.length - shown }), more, { kind: "small quiet" }),
  );
}

/** @param {CampaignContext} context */
function forcesCard({ app, campaign }) {
  const line = (/** @type {Json} */ { kind, id, name, summary }) =>
    listed(
      name,
      summary,
      button(t("ui.campaign.open"), () => app.go("generate", { kind, id }), { kind: "small" }),
      iconButton("quill", t("ui.library.edit"), () => app.go("library", { kind, id })),
    );
  return card(
    t("ui.campaign.forces"),
    listing(campaign.forces.map(line), t("ui.campaign.no_forces")),
    h(
      "div",
      { class: "wg-row" },
      button(t("ui.campaign.generate"), () => app.go("generate"), { kind: "small", icon: "dice" }),
      button(t("ui.library.tab.import"), () => app.go("library", { tab: "import" }), { kind: "small" }),
    ),
  );
}
