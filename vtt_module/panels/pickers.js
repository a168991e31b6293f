// Choosing ships and sides, for the set-up forms of the sea games.

import { hullProfile, monsterFigure, picture } from "./art.js";
import { h } from "./dom.js";
import { composite, group, problemsAt } from "./form/fields.js";
import { labelledIn, schemaAt } from "./form/model.js";
import { checkbox, iconButton, select } from "./widgets.js";
import { say, t } from "./wording.js";

/** @import { Child } from "./dom.js" */
/** @import { Json, Path, SetupContext } from "./types.js" */
/** @typedef {(path: Path) => Child} Extra More controls for the entry at a path, such as its position. */

/**
 * @typedef {object} Picking
 * @property {Extra} [extra]
 * @property {(name: string) => Json} [crew] The one person without whom a new ship cannot play, if the game needs one.
 */

/** The id of the ship that a form offers first: the campaign's own, or our sample. @param {SetupContext} ctx */
export function partyShip({ catalogue: { kinds } }) {
  return (kinds.ship.find((entry) => entry.own) ?? kinds.ship.find(({ id }) => id === "petrel") ?? kinds.ship[0]).id;
}

/**
 * The names of the campaign's people who sail in a ship.
 * @param {Pick<SetupContext, "catalogue">} ctx @param {Json | undefined} ship @returns {string[]}
 */
export function partyAboard({ catalogue: { kinds } }, ship) {
  return kinds.ship.find(({ id }) => id === ship?.id)?.glance.party_aboard ?? [];
}

/**
 * The campaign's ships, then a new ship of each hull.
 * @param {SetupContext} ctx
 * @param {Picking["crew"]} crew
 * @returns {{value: any, label: string, group?: string}[]}
 */
function shipOptions({ catalogue: { kinds } }, crew) {
  const aboard = () => crew && { crew: [crew(t("ui.pick.skipper"))] };
  return [
    ...(kinds.ship ?? []).map(({ id, name }) => ({ value: id, label: name, group: t("ui.pick.ships") })),
    ...(kinds.hull ?? []).map(({ id, name }) => ({
      value: { name, hull: id, ...aboard() },
      label: name,
      group: t("ui.pick.new_ship"),
    })),
  ];
}

/**
 * One entry `{ship, …}`: which ship, who aboard is a PC, and all its figures on demand.
 * @param {SetupContext} ctx @param {Path} path @param {Picking & {removable: boolean}} options
 */
function shipPicker(ctx, path, { extra, crew, removable }) {
  const place = [...path, "ship"];
  const value = ctx.get(place);
  const own = typeof value === "object";
  /** @type {Json | undefined} */
  const ship = own ? value : ctx.load("ship", value);
  const hull = ship && ctx.load("hull", ship.hull);
  const options = [...(own ? [{ value, label: say(value.name) }] : []), ...shipOptions(ctx, crew)];
  const party = partyAboard(ctx, ship);
  // A change is made on a copy, for this game alone.
  const adapt = () => own || ctx.set(place, structuredClone(ship));
  const named = (/** @type {Json} */ member) => {
    const { game } = ctx.draft;
    const { crew: people } = schemaAt(ctx, place).anyOf.at(-1).properties;
    const post = people.items.properties[game]?.properties.post?.["x-options"]?.[member[game]?.post];
    return post ? `${say(member.name)} (${post})` : say(member.name);
  };
  const person = (/** @type {Json} */ member, /** @type {number} */ index) =>
    checkbox(named(member), Boolean(member.pc), (on) => {
      adapt();
      ctx.set([...place, "crew", index, "pc"], on);
    });
  // Opening a fold of a library ship first makes the copy, and the redraw that follows shows its fields.
  const editing = (/** @type {() => Child} */ draw) => () => (own ? draw() : ship && void adapt());
  const keys = labelledIn(ctx, schemaAt(ctx, place).anyOf.at(-1)).map(([key]) => key);
  const figures = editing(() =>
    ctx.fields(
      place,
      keys.filter((key) => key !== "crew"),
    ),
  );
  const aboard = editing(() => composite(ctx, [...place, "crew"]));
  return h(
    "div",
    { class: "wg-pick" },
    h(
      "div",
      { class: "wg-row wg-tight" },
      picture(hullProfile(hull)),
      h(
        "div",
        { class: "wg-field wg-grow" },
        select(options, value, (next) => ctx.set(place, next), {
          key: place.join("/"),
          "data-path": place.join("."),
          "aria-label": t("ui.pick.ship"),
        }),
        hull && h("small", null, t("ui.pick.hull", { hull: hull.name, hands: ship.hands ?? hull.hands })),
      ),
      removable &&
        iconButton("close", t("ui.remove"), () => ctx.set(path, undefined), { "data-action": "remove-ship" }),
    ),
    party.length > 0 && h("p", { "data-party-aboard": "" }, t("ui.pick.party_aboard", { names: party.join(", ") })),
    ship?.crew?.length > 0 &&
      h(
        "div",
        { class: "wg-field" },
        h("span", { class: "wg-label" }, t("ui.pick.pcs")),
        h("div", { class: "wg-row" }, ship?.crew.map(person)),
      ),
    extra?.(path),
    group(ctx, [...place, "crew"], t("ui.pick.crew"), aboard),
    group(ctx, place, t("ui.pick.figures"), figures),
    problemsAt(ctx, path, true),
  );
}

/**
 * A list of entries `{ship, …}`, to which a ship or a whole saved fleet can be added.
 * @param {SetupContext} ctx @param {Path} path @param {Picking & {monsters?: Path}} [options]
 */
export function shipsPicker(ctx, path, { extra, crew, monsters } = {}) {
  const append = (/** @type {Path} */ list, /** @type {Json[]} */ entries) =>
    ctx.set(list, [...(ctx.get(list) ?? []), ...entries]);
  const addFleet = async (/** @type {string} */ id) => {
    const fleet = await ctx.app.document("fleet", id);
    append(
      path,
      fleet.ships.map((/** @type {Json} */ ship) => ({ ship })),
    );
    if (monsters && fleet.monsters?.length) append(monsters, fleet.monsters);
  };
  const { fleet = [], monster = [] } = ctx.catalogue.kinds;
  /** @type {{value: () => unknown, label: string, group?: string}[]} */
  const additions = [
    ...shipOptions(ctx, crew).map((option) => ({ ...option, value: () => append(path, [{ ship: option.value }]) })),
    ...fleet.map(({ id, name }) => ({ value: () => addFleet(id), label: name, group: t("ui.pick.fleets") })),
    ...(monsters
      ? monster.map(({ id, name }) => ({
          value: () => append(monsters, [{ monster: id }]),
          label: name,
          group: t("ui.pick.monsters"),
        }))
      : []),
  ];
  const prompt = { value: -1, label: t(monsters ? "ui.pick.add_any" : "ui.pick.add") };
  const numbered = [prompt, ...additions.map((addition, value) => ({ ...addition, value }))];
  /** @type {Json[]} */
  const ships = ctx.get(path) ?? [];
  const removable = ships.length > (schemaAt(ctx, path).minItems ?? 0);
  return h(
    "div",
    { class: "wg-stack" },
    ships.map((_entry, index) => shipPicker(ctx, [...path, index], { extra, crew, removable })),
    monsters &&
      ctx
        .get(monsters)
        ?.map((/** @type {Json} */ _entry, /** @type {number} */ index) =>
          monsterPicker(ctx, [...monsters, index], extra),
        ),
    select(numbered, -1, (index) => ctx.app.attempt(additions[index].value), {
      key: `add:${path.join("/")}`,
      "data-action": "add-ship",
      "aria-label": prompt.label,
    }),
    problemsAt(ctx, path, true),
  );
}

/** @param {SetupContext} ctx @param {Path} path @param {Extra} [extra] */
function monsterPicker(ctx, path, extra) {
  const remove = iconButton("close", t("ui.remove"), () => ctx.set(path, undefined));
  const head = h(
    "div",
    { class: "wg-row wg-tight" },
    picture(monsterFigure(ctx.get(path).monster)),
    h("div", { class: "wg-grow" }, ctx.field([...path, "monster"])),
    remove,
  );
  return h("div", { class: "wg-pick" }, head, extra?.(path));
}

/**
 * The two sides of `draft.sides`, each with its name, whether players are on it, and its ships.
 * @param {SetupContext} ctx
 * @param {{extra?: Extra, monsters?: boolean, side?: Extra}} [options] `side` adds controls to a side.
 */
export function sidesPicker(ctx, { extra, monsters, side } = {}) {
  const { hull } = ctx.catalogue.kinds;
  const stranger = () => ({
    name: t("ui.pick.stranger"),
    hull: (hull.find(({ id }) => id === "brigantine") ?? hull[0]).id,
  });
  ctx.draft.sides ??= [
    { id: "blue", players: true, ships: [{ ship: partyShip(ctx) }] },
    { id: "red", ships: [{ ship: stranger() }] },
  ];
  const column = (/** @type {Json} */ { id }, /** @type {number} */ index) => {
    const path = ["sides", index];
    return h(
      "section",
      { class: `wg-card wg-side-card wg-side-${id}`, "data-side": id },
      h("h3", { class: "wg-card-title" }, t(`ui.side.${id}`)),
      ctx.fields(path, ["name", "players"]),
      side?.(path),
      shipsPicker(ctx, [...path, "ships"], { extra, monsters: monsters ? [...path, "monsters"] : undefined }),
    );
  };
  return h("div", { class: "wg-columns" }, ctx.draft.sides.map(column));
}
