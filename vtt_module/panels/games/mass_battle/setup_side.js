// The optional parts of a side's set-up: its goal, its allies, its walls and its heroes.

import { h } from "../../dom.js";
import { control } from "../../form/controls.js";
import { group, problemsAt } from "../../form/fields.js";
import { schemaAt } from "../../form/model.js";
import { button, checkbox, iconButton, labelled, originTag, select } from "../../widgets.js";
import { say, t } from "../../wording.js";
import { ZONES } from "./reading.js";

/** @import { Child } from "../../dom.js" */
/** @import { Path, SetupContext } from "../../types.js" */

/**
 * @typedef {{units: {type: string, men?: number, points?: number}[], commander?: {name?: string}, champions?: {name: string}[]}}
 * ArmyDocument
 */
/**
 * @typedef {object} SideDraft
 * @property {string} id
 * @property {string | ArmyDocument} [army] A landing has none.
 * @property {boolean} [players]
 * @property {boolean} [shared]
 * @property {{kind: keyof typeof GOAL_FIELDS}} [goal]
 * @property {{army?: unknown, ship?: unknown}[]} [allies]
 * @property {Record<string, number>} [walls]
 * @property {{id?: string, name?: string, leads?: string}[]} [heroes]
 */

const USUAL_WALL = 100;
const GOAL_FIELDS = {
  defeat: ["deadline", "secret"],
  hold: ["deadline", "target", "secret"],
  take: ["target", "deadline", "secret"],
  withdraw: ["share", "deadline", "secret"],
};
const USUAL_GOALS = { defeat: {}, hold: { deadline: 8 }, take: { target: "centre" }, withdraw: {} };
/** The commands that the party's heroes are given, in turn. */
const COMMANDS = ["centre", "left", "right", "reserve"];

/** @param {SetupContext} ctx @param {Path} path @returns {string} */
export function labelAt(ctx, path) {
  return schemaAt(ctx, path)["x-label"];
}

/** The GM's name for a zone, or else the label of its field. @param {SetupContext} ctx @param {Path} path @param {string} place */
export function placeName(ctx, path, place) {
  return say(ctx.get(["zones", place, "name"]) ?? labelAt(ctx, [...path, place]));
}

/** A heading, marked as none of the source's. @param {SetupContext} ctx @param {Path} path */
function ourHeading(ctx, path) {
  return [labelAt(ctx, path), " ", originTag("weathergage")];
}

/**
 * Fields whose lists of zones use the names that the GM has given them.
 * @param {SetupContext} ctx @param {Path} path @param {string[]} keys
 */
function fieldsWithZoneNames(ctx, path, keys) {
  const element = ctx.fields(path, keys);
  for (const option of element.querySelectorAll("option")) {
    const name = ZONES.includes(option.value) && ctx.get(["zones", option.value, "name"]);
    if (name) option.textContent = say(name);
  }
  return element;
}

/** @param {SetupContext} ctx @param {SideDraft} side @param {Path} path */
export function goal(ctx, side, path) {
  const at = [...path, "goal"];
  /** @type {Record<string, string>} */
  const names = schemaAt(ctx, [...at, "kind"])["x-options"];
  const kinds = /** @type {(keyof typeof GOAL_FIELDS)[]} */ (Object.keys(GOAL_FIELDS));
  const picker = select(
    [
      { value: undefined, label: t("ui.battle.setup.no_goal") },
      ...kinds.map((value) => ({ value, label: names[value] })),
    ],
    side.goal?.kind,
    (kind) => ctx.set(at, kind && { kind, ...USUAL_GOALS[kind] }),
    { key: at.join("/"), "data-path": [...at, "kind"].join(".") },
  );
  return [
    labelled(h("span", null, ourHeading(ctx, at)), picker),
    side.goal && fieldsWithZoneNames(ctx, at, GOAL_FIELDS[side.goal.kind]),
  ];
}

/** One entry of a list, with the button that removes it. @param {SetupContext} ctx @param {Path} path @param {...Child} parts */
function entry(ctx, path, ...parts) {
  const remove = iconButton("close", t("ui.battle.setup.remove"), () => ctx.set(path, undefined), {
    key: `remove-${path.join("/")}`,
  });
  return h("div", { class: "wg-battle-entry" }, h("div", { class: "wg-stack" }, parts), remove);
}

/** @param {SetupContext} ctx @param {Path} path @param {string} name @param {string} label @param {object[]} rows */
function addButton(ctx, path, name, label, rows) {
  const add = () => ctx.set(path, [...(ctx.get(path) ?? []), ...rows]);
  return (
    rows.length > 0 &&
    button(label, add, { kind: "small", icon: "plus", key: [...path, name].join("/"), "data-action": name })
  );
}

/** @param {SetupContext} ctx @param {SideDraft} side @param {Path} path */
export function allies(ctx, side, path) {
  const at = [...path, "allies"];
  const listed = side.allies ?? [];
  /** @type {SideDraft[]} */
  const sides = ctx.draft.sides;
  const fielded = sides.flatMap((each) => [each, ...(each.allies ?? [])]).map(({ army }) => army);
  const byOwner = (/** @type {string} */ kind) =>
    ctx.catalogue.kinds[kind].toSorted((a, b) => Number(b.own) - Number(a.own));
  const army = byOwner("army").find(({ id }) => !fielded.includes(id));
  const ship = byOwner("ship").find(({ id }) => !listed.some((ally) => ally.ship === id));
  const content = () => [
    listed.map((ally, index) => {
      const who = "ship" in ally ? ["ship"] : ["army"];
      const when = [...("ship" in ally ? ["men"] : []), "round", "place", "secret"];
      return entry(
        ctx,
        [...at, index],
        ctx.fields([...at, index], who),
        fieldsWithZoneNames(ctx, [...at, index], when),
      );
    }),
    h(
      "div",
      { class: "wg-row" },
      addButton(ctx, at, "add-ally", t("ui.battle.setup.add_army"), army ? [{ army: army.id }] : []),
      addButton(ctx, at, "add-company", t("ui.battle.setup.add_company"), ship ? [{ ship: ship.id }] : []),
    ),
  ];
  return group(ctx, at, ourHeading(ctx, at), content, listed.length > 0);
}

/** @param {SetupContext} ctx @param {SideDraft} side @param {Path} path */
export function walls(ctx, side, path) {
  const at = [...path, "walls"];
  const nameOf = (/** @type {string} */ zone) => placeName(ctx, at, zone);
  const isWalled = (/** @type {string} */ zone) => side.walls?.[zone] !== undefined;
  const tick = (/** @type {string} */ zone) =>
    checkbox(nameOf(zone), isWalled(zone), (on) => ctx.set([...at, zone], on ? USUAL_WALL : undefined), {
      key: `wall-${side.id}-${zone}`,
      "data-wall": zone,
    });
  const strength = (/** @type {string} */ zone) =>
    h("div", null, labelled(nameOf(zone), control(ctx, [...at, zone])), problemsAt(ctx, [...at, zone]));
  const content = () => [
    h("div", { class: "wg-row" }, ZONES.map(tick)),
    side.walls && [
      h("small", null, schemaAt(ctx, at)["x-help"]),
      h("div", { class: "wg-fields" }, ZONES.filter(isWalled).map(strength)),
    ],
  ];
  return group(ctx, at, ourHeading(ctx, at), content, Boolean(side.walls));
}

/** The party's characters who are not among a side's heroes yet, each with a command while there are some left.
 * @param {SetupContext} ctx @param {SideDraft} side */
function newcomers({ catalogue, load }, side) {
  const listed = side.heroes ?? [];
  const free = COMMANDS.filter((ground) => !listed.some(({ leads }) => leads === ground));
  return (catalogue.kinds.person ?? [])
    .filter(({ id }) => load("person", id)?.pc !== false && !listed.some((hero) => hero.id === id))
    .map(({ id }, index) => ({ id, ...(free[index] && { leads: free[index] }) }));
}

/** @param {SetupContext} ctx @param {SideDraft} side @param {Path} path @param {ArmyDocument} [army] */
export function heroes(ctx, side, path, army) {
  const at = [...path, "heroes"];
  const champions = army?.champions?.map(({ name }) => say(name)).join(", ");
  const content = () => [
    champions && h("small", null, t("ui.battle.setup.champions", { names: champions })),
    side.heroes?.map((hero, index) => {
      const person = ctx.catalogue.kinds.person?.find(({ id }) => id === hero.id);
      const fields = [...(person ? [] : ["name", "skill", "command"]), "zone", ...(side.players ? ["leads"] : [])];
      return entry(
        ctx,
        [...at, index],
        person && h("b", null, person.name),
        fieldsWithZoneNames(ctx, [...at, index], fields),
      );
    }),
    h(
      "div",
      { class: "wg-row" },
      side.players && addButton(ctx, at, "add-party", t("ui.battle.setup.add_party"), newcomers(ctx, side)),
      addButton(ctx, at, "add-hero", t("ui.battle.setup.add_hero"), [{ skill: 50 }]),
    ),
  ];
  return group(ctx, at, ourHeading(ctx, at), content, Boolean(side.players || side.heroes || champions));
}
