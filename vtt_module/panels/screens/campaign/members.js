// The party's ships and armies: a card for each, and adding one.

import { hullProfile, picture, unitSymbol } from "../../art.js";
import { inCampaign } from "../../client.js";
import { h } from "../../dom.js";
import { hasParty } from "../../shell/first_steps.js";
import { ask, badge, button, card, labelled, meter, namedOptions, select, stat, statusBadge } from "../../widgets.js";
import { number, percent, signed, t } from "../../wording.js";
import { chooseEnemy } from "../handover/enemy.js";
import { takesActors } from "./actors.js";
import { landingDraft } from "./landing.js";
import { changeParty, money } from "./parts.js";
import { refillRanks } from "./ranks.js";

/** @import { PartyArmy, PartyShip } from "../../replies.js" */
/** @import { Catalogue, Json } from "../../types.js" */
/** @import { CampaignContext } from "./index.js" */

const TRACKS = /** @type {const} */ (["speed", "hull"]);
const USUAL_HULL = "hull/brigantine";

/** A new ship needs only a name and a hull. @param {CampaignContext} context @param {Catalogue} catalogue */
export function addShipButton({ app, campaign, change }, { kinds }) {
  const hulls = kinds.hull.map(({ id, name, glance }) => ({
    value: `hull/${id}`,
    label: `${name} · ${glance.summary}`,
    group: t("ui.library.new.ship"),
  }));
  const known = kinds.ship
    .filter(({ id }) => !campaign.party.ships.includes(id))
    .map(({ id, name }) => ({ value: id, label: name, group: t("ui.campaign.from_library") }));
  const add = () => {
    const input = h("input", { type: "text", name: "name", maxlength: 200, placeholder: t("ui.campaign.ship_name") });
    const name = labelled(t("ui.campaign.name"), input);
    const list = select([...known, ...hulls], USUAL_HULL, (id) => (name.hidden = !id.includes("/")), { name: "id" });
    const submit = (/** @type {Json} */ { id }) => {
      const ship = { name: input.value.trim() || input.placeholder, hull: id.split("/")[1] };
      return ship.hull
        ? app.client.post(inCampaign(app, "documents", "ship"), ship, { join: true })
        : changeParty(app, { join: { kind: "ship", id } });
    };
    return ask(app, t("ui.campaign.add.ship"), [name, labelled(t("ui.campaign.which_ship"), list)], { submit });
  };
  return button(t("ui.campaign.add.ship"), () => change(add), {
    kind: hasParty(campaign) ? "" : "primary",
    icon: "plus",
    "data-action": "add-ship",
  });
}

/** @param {CampaignContext} context @param {Catalogue} catalogue */
export function addArmyButton({ app, campaign, change }, { kinds }) {
  const free = namedOptions(
    kinds.army
      .filter(({ id }) => !campaign.party.armies.includes(id))
      .toSorted((one, other) => Number(other.own) - Number(one.own)),
  );
  const title = t("ui.campaign.add.army");
  const add = async () => {
    const options = [...free, { value: "", label: t("ui.library.new.army") }];
    const list = labelled(t("ui.campaign.from_library"), select(options, options[0].value, null, { name: "id" }));
    const chosen = free.length ? await ask(app, title, list) : { id: "" };
    if (chosen?.id) await change(() => changeParty(app, { join: { kind: "army", id: chosen.id } }));
    else if (chosen) app.go("library", { kind: "army", fresh: true, join: true });
  };
  return button(title, add, { icon: "plus", "data-action": "add-army" });
}

/** @param {CampaignContext} context @param {string} kind @param {string} id */
function memberTools({ app, change }, kind, id) {
  const edit = () => app.go("library", { kind, id });
  const leave = () => change(() => changeParty(app, { leave: { kind, id } }));
  return [
    button(t("ui.library.edit"), edit, { kind: "small", icon: "quill", "data-action": "edit" }),
    h("span", { class: "wg-grow" }),
    button(t("ui.campaign.leave_party"), leave, { kind: "small quiet", "data-action": "leave-party" }),
  ];
}

/** A ship's picture, name and lasting state. @param {PartyShip} ship */
export function shipSummary(ship) {
  const levels = TRACKS.filter((track) => ship.upgrades[track]);
  const badges = [
    ship.sunk ? badge(t("ui.campaign.sunk"), "bad") : statusBadge(ship.status),
    levels.map((track) =>
      badge(t(`ui.campaign.upgrade.${track}`, { level: signed(ship.upgrades[track] ?? 0) }), "blue"),
    ),
    ship.damage > 0 && badge(t("ui.campaign.hull_lost", { share: percent(ship.damage) }), "warn"),
    ship.provisions !== null && badge(t("ui.campaign.days_of_food", { count: ship.provisions })),
  ];
  const gauges = [
    meter(t("ui.campaign.hands"), ship.hands, ship.hull.hands),
    meter(t("ui.campaign.morale"), ship.morale, 100, { tone: "blue" }),
    ship.goods.length > 0 && meter(t("ui.campaign.hold"), ship.tons, ship.hold, { tone: "blue" }),
  ];
  return h(
    "div",
    { class: "wg-member wg-side-blue" },
    ship.picture ? h("img", { src: ship.picture, alt: "" }) : picture(hullProfile(ship.hull)),
    h(
      "div",
      { class: "wg-stack" },
      h("div", { class: "wg-row" }, h("h3", null, ship.name), h("span", { class: "wg-muted" }, ship.hull.name), badges),
      h("div", { class: "wg-gauges" }, gauges),
    ),
  );
}

/** @param {CampaignContext} context @param {PartyShip} ship @param {Catalogue} catalogue */
export function shipCard(context, ship, catalogue) {
  const { app, campaign } = context;
  const toPort = () => {
    context.local.ship = ship.id;
    return context.show("port");
  };
  const prizes = campaign.ships.filter((other) => other.prize && !other.sunk && other.id !== ship.id);
  const draft = { game: "voyage", days: 10, ships: [ship, ...prizes].map(({ id }) => ({ ship: id })) };
  const sail = () => context.inTurn(() => app.go("setup", { game: "voyage", draft }));
  const fight = () =>
    chooseEnemy(app, catalogue, {
      games: campaign.sea_fights,
      ours: campaign.party.ships,
      send: (order) =>
        context.saved().then(() => app.client.post(inCampaign(app, "encounters"), { ...order, ships: [ship.id] })),
    });
  const land = () =>
    context.inTurn(async () => app.go("setup", { game: "mass_battle", draft: await landingDraft(context, ship) }));
  const lot = (/** @type {Json} */ { name, size, worth }) =>
    t("ui.campaign.lot", { name, size, worth: money(worth, campaign.coin) });
  return h(
    "section",
    { class: "wg-card", "data-ship": ship.id, ...takesActors(context, { ship: ship.id }) },
    shipSummary(ship),
    ship.goods.length > 0 && h("small", null, ship.goods.map(lot).join(" · ")),
    ship.own_crew > 0 && ownCrew(context, ship),
    h(
      "div",
      { class: "wg-row" },
      button(t("ui.campaign.set_sail"), sail, { kind: "small", icon: "flag", "data-action": "set-sail" }),
      button(t("ui.handover.fight"), fight, { kind: "small", icon: "dice", "data-action": "party-fight" }),
      button(t("ui.campaign.land"), land, { kind: "small", icon: "people", "data-action": "land" }),
      button(t("ui.campaign.tab.port"), toPort, { kind: "small", icon: "anchor", "data-action": "to-port" }),
      memberTools(context, "ship", ship.id),
    ),
  );
}

/** @param {CampaignContext} context @param {PartyShip} ship */
function ownCrew({ app, change }, { id, crew, own_crew }) {
  const adopt = () => change(() => app.client.post(inCampaign(app, "ships", id, "people")));
  return h(
    "div",
    { class: "wg-row wg-tight wg-crew" },
    crew
      .slice(-own_crew)
      .map(({ name, pc }) => badge(pc ? t("ui.campaign.pc", { name }) : name, pc ? "blue" : "plain")),
    button(t("ui.campaign.adopt"), adopt, { kind: "small quiet", icon: "people", "data-action": "adopt-crew" }),
  );
}

/** @param {CampaignContext} context @param {PartyArmy} army */
export function armyCard(context, army) {
  const { app, campaign } = context;
  const figures = [
    stat(t("ui.campaign.units"), army.units),
    stat(t("ui.campaign.men"), army.missing ? `${number(army.men)} / ${number(army.men + army.missing)}` : army.men),
    stat(t("ui.campaign.citations"), army.citations),
  ];
  const enemy = campaign.forces.findLast(({ kind }) => kind === "army")?.id ?? "iron_horde";
  const sides = [
    { id: "blue", players: true, army: army.id },
    { id: "red", army: enemy },
  ];
  const battle = () => app.go("setup", { game: "mass_battle", draft: { sides } });
  const refill = () => context.change(() => refillRanks(context, army));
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
      army.missing > 0 &&
        button(t("ui.ranks.refill"), refill, { kind: "small", icon: "people", "data-action": "refill" }),
      memberTools(context, "army", army.id),
    ),
  );
}
