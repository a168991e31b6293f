// The party's ships, armies and purse, the saved forces and the games.

import { hullProfile, picture, unitSymbol } from "../../art.js";
import { h } from "../../dom.js";
import {
  ask,
  badge,
  button,
  card,
  checkbox,
  empty,
  iconButton,
  labelled,
  meter,
  notice,
  select,
  stat,
  statusBadge,
} from "../../widgets.js";
import { dateAndTime, number, percent, signed, t } from "../../wording.js";
import { inCampaign, listed, listing } from "./parts.js";

/** @import { Json } from "../../types.js" */
/** @import { Desk } from "./index.js" */

const GAMES_AT_ONCE = 8;
/** @type {Record<string, string>} */
const SHELVES = { ship: "ships", army: "armies" };

/** @param {Desk} desk */
export async function partyTab(desk) {
  const { app, campaign } = desk;
  const catalogue = await app.catalogue();
  const due = campaign.games.filter((/** @type {Json} */ game) => game.to_hand_over);
  const adder = (/** @type {string} */ kind) => addButton(desk, kind, catalogue.kinds[kind] ?? []);
  return [
    due.length > 0 &&
      notice([t("ui.campaign.due", { count: due.length, title: due[0].title }), " ", reviewButton(desk, due[0])]),
    h(
      "div",
      { class: "wg-campaign-layout" },
      h(
        "div",
        { class: "wg-stack" },
        campaign.ships.map((/** @type {Json} */ ship) => shipCard(desk, ship)),
        campaign.armies.map((/** @type {Json} */ army) => armyCard(desk, army)),
        campaign.ships.length + campaign.armies.length === 0 && emptyParty(desk),
        h("div", { class: "wg-row" }, adder("ship"), adder("army")),
      ),
      h("div", { class: "wg-stack" }, purseCard(desk), gamesCard(desk), forcesCard(desk)),
    ),
  ];
}

/** @param {Desk} desk */
function emptyParty({ others, switchTo }) {
  const sample =
    others.some(({ id }) => id === "sample") &&
    button(t("ui.campaign.try_sample"), () => switchTo("sample"), { kind: "small", "data-action": "try-sample" });
  return empty(picture(hullProfile({ furled: true })), h("p", null, t("ui.campaign.party_empty")), sample);
}

/** @param {Desk} desk @param {Json} game */
function reviewButton({ app }, game) {
  const review = () => app.go("game", { id: game.id, tab: "handover" });
  return button(t("ui.campaign.review"), review, { kind: "small primary", "data-action": "review" });
}

/** @param {Desk} desk @param {Json} fields */
function changeParty({ app, campaign }, fields) {
  return app.client.put(inCampaign(app, "documents", "party", "party"), { ...campaign.party, ...fields });
}

/** @param {Desk} desk @param {string} kind @param {{id: string, name: string}[]} known */
function addButton(desk, kind, known) {
  const { app, campaign } = desk;
  const shelf = SHELVES[kind];
  const free = known
    .filter(({ id }) => !campaign.party[shelf].includes(id))
    .map(({ id, name }) => ({ value: id, label: name }));
  const title = t(`ui.campaign.add.${kind}`);
  const create = () => app.go("library", { kind, fresh: true, join: true });
  const add = async () => {
    if (!free.length) return create();
    const options = [...free, { value: "", label: t(`ui.library.new.${kind}`) }];
    const chosen = await ask(
      app,
      title,
      labelled(t("ui.campaign.from_library"), select(options, free[0].value, null, { name: "id" })),
    );
    if (chosen?.id) return desk.change(() => changeParty(desk, { [shelf]: [...campaign.party[shelf], chosen.id] }));
    return chosen && create();
  };
  return button(title, add, { icon: "plus", "data-action": `add-${kind}` });
}

/** @param {Desk} desk @param {string} kind @param {Json} member */
function memberTools(desk, kind, { id }) {
  const shelf = SHELVES[kind];
  const without = desk.campaign.party[shelf].filter((/** @type {string} */ other) => other !== id);
  return [
    button(t("ui.library.edit"), () => desk.app.go("library", { kind, id }), {
      kind: "small",
      icon: "quill",
      "data-action": "edit",
    }),
    h("span", { class: "wg-grow" }),
    button(t("ui.campaign.leave_party"), () => desk.change(() => changeParty(desk, { [shelf]: without })), {
      kind: "small quiet",
    }),
  ];
}

/** A ship's picture, name and lasting state. @param {Json} ship */
export function shipSummary(ship) {
  const levels = ["speed", "hull"].filter((track) => ship.upgrades[track]);
  return h(
    "div",
    { class: "wg-member wg-side-blue" },
    ship.picture ? h("img", { src: ship.picture, alt: "" }) : picture(hullProfile(ship.hull)),
    h(
      "div",
      { class: "wg-stack" },
      h(
        "div",
        { class: "wg-row" },
        h("h3", null, ship.name),
        h("span", { class: "wg-muted" }, ship.hull.name),
        statusBadge(ship.status),
        levels.map((track) =>
          badge(t(`ui.campaign.upgrade.${track}`, { level: signed(ship.upgrades[track]) }), "blue"),
        ),
        ship.damage > 0 && badge(t("ui.campaign.hull_lost", { share: percent(ship.damage) }), "warn"),
      ),
      h(
        "div",
        { class: "wg-gauges" },
        meter(t("ui.campaign.hands"), ship.hands, ship.hull.hands),
        meter(t("ui.campaign.morale"), ship.morale, 100, { tone: "blue" }),
      ),
    ),
  );
}

/** @param {Desk} desk @param {Json} ship */
function shipCard(desk, ship) {
  const person = (/** @type {Json} */ { name, pc }) =>
    badge(pc ? t("ui.campaign.pc", { name }) : name, pc ? "blue" : "plain");
  const toPort = () => {
    desk.local.ship = ship.id;
    return desk.show("port");
  };
  const sail = () =>
    desk.app.go("setup", { game: "voyage", draft: { game: "voyage", days: 10, ships: [{ ship: ship.id }] } });
  return card(
    null,
    shipSummary(ship),
    ship.crew.length > 0 && h("div", { class: "wg-row wg-tight wg-crew" }, ship.crew.map(person)),
    h(
      "div",
      { class: "wg-row" },
      button(t("ui.campaign.set_sail"), sail, { kind: "small", icon: "flag", "data-action": "set-sail" }),
      button(t("ui.campaign.tab.port"), toPort, { kind: "small", icon: "anchor", "data-action": "to-port" }),
      memberTools(desk, "ship", ship),
    ),
  );
}

/** @param {Desk} desk @param {Json} army */
function armyCard(desk, army) {
  const figures = [
    stat(t("ui.campaign.units"), army.units),
    stat(t("ui.campaign.men"), army.men),
    stat(t("ui.campaign.citations"), army.citations),
  ];
  const battle = () =>
    desk.app.go("setup", {
      game: "mass_battle",
      draft: {
        sides: [
          { id: "blue", players: true, army: army.id },
          { id: "red", army: "iron_horde" },
        ],
      },
    });
  return card(
    null,
    h(
      "div",
      { class: "wg-member wg-side-blue" },
      picture(unitSymbol("infantry")),
      h("div", { class: "wg-stack" }, h("h3", null, army.name), h("div", { class: "wg-row wg-figures" }, figures)),
    ),
    h(
      "div",
      { class: "wg-row" },
      button(t("ui.campaign.give_battle"), battle, { kind: "small", icon: "flag", "data-action": "give-battle" }),
      memberTools(desk, "army", army),
    ),
  );
}

/** @param {Desk} desk */
function purseCard(desk) {
  const { app, campaign } = desk;
  const move = (/** @type {number} */ sign, /** @type {string} */ title) => async () => {
    const fields = [
      labelled(
        t("ui.campaign.amount"),
        h("input", { type: "number", name: "amount", min: 0.01, step: 0.01, required: true }),
      ),
      labelled(t("ui.campaign.reason"), h("input", { type: "text", name: "title", maxlength: 200, required: true })),
      checkbox(t("ui.campaign.keep_secret"), false, null, { name: "secret" }),
    ];
    const submit = (/** @type {Json} */ { amount, title: reason, secret }) =>
      app.client.post(inCampaign(app, "logbook"), {
        title: reason,
        money: sign * Number(amount),
        secret: Boolean(secret),
      });
    if (await ask(app, title, fields, { submit })) await desk.show();
  };
  const nameCoin = async () => {
    const input = h("input", { type: "text", name: "coin", value: campaign.coin, required: true, maxlength: 40 });
    const submit = (/** @type {Json} */ { coin }) => changeParty(desk, { coin });
    if (await ask(app, t("ui.campaign.name_coin"), labelled(t("ui.campaign.name"), input), { submit }))
      await desk.show();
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

/** @param {Desk} desk */
function gamesCard(desk) {
  const { app, campaign, local } = desk;
  const shown = local.games ?? GAMES_AT_ONCE;
  const line = (/** @type {Json} */ game) =>
    listed(
      game.title,
      [game.outcome?.reason ?? game.clock, h("br"), dateAndTime(game.updated)],
      game.to_hand_over
        ? reviewButton(desk, game)
        : button(t("ui.campaign.open"), () => app.open(game.id), { kind: "small", "data-action": "open-game" }),
      iconButton("bin", t("ui.campaign.to_bin"), () =>
        desk.change(() => app.client.delete(`/games/${game.id}`).then(() => app.toast(t("ui.campaign.binned")))),
      ),
    );
  const more = () => {
    local.games = shown + 10 * GAMES_AT_ONCE;
    return desk.show();
  };
  return card(
    t("ui.campaign.games"),
    listing(campaign.games.slice(0, shown).map(line), t("ui.campaign.no_games")),
    campaign.games.length > shown &&
      button(t("ui.campaign.more", { count: campaign.games.length - shown }), more, { kind: "small quiet" }),
  );
}

/** @param {Desk} desk */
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
