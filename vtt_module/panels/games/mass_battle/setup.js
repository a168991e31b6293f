// Setting up a battle: the ground, and each side's army, commander, goal and circumstances.

import { h } from "../../dom.js";
import { group, problemsAt } from "../../form/fields.js";
import { schemaAt } from "../../form/model.js";
import { card, checkbox, originTag } from "../../widgets.js";
import { number, say, signed, t } from "../../wording.js";
import { symbol } from "./counters.js";
import { enemyMaker } from "./setup_enemy.js";
import { GROUNDS, ZONES } from "./reading.js";
import { allies, goal, heroes, labelAt, placeName, walls } from "./setup_side.js";

/** @import { Path, SetupContext } from "../../types.js" */
/** @import { ArmyDocument, SideDraft } from "./setup_side.js" */

/** @typedef {{origin: string, rows: {id: string, name: string, amount: number}[]}} Circumstances */
/** @typedef {{strategic: Circumstances, tactical: Circumstances, switches: {heroes?: boolean}}} Rules */

/** @param {SetupContext} ctx */
export function setup(ctx) {
  /** @type {SideDraft[] | undefined} */
  const sides = (ctx.draft.sides ??= usualSides(ctx));
  if (!sides) return h("div");
  const reports = ctx.draft.secret ? ["report_every", "report_rounding"] : [];
  const names = () =>
    h(
      "div",
      { class: "wg-fields wg-aligned" },
      ZONES.map((zone) => ctx.field(["zones", zone, "name"])),
    );
  return h(
    "div",
    { class: "wg-stack" },
    card(
      t("ui.battle.setup.field"),
      ctx.fields([], ["terrain", "daytime", "secret", ...reports]),
      group(ctx, ["zones"], labelAt(ctx, ["zones"]), names, Boolean(ctx.draft.zones)),
    ),
    h(
      "div",
      { class: "wg-columns" },
      sides.map((side, index) => column(ctx, side, ["sides", index])),
    ),
  );
}

/**
 * The party's army against one of the GM's others, or else our samples. Nothing until the party is known.
 * @param {SetupContext} ctx
 */
function usualSides({ catalogue, load }) {
  const party = /** @type {{armies?: string[]} | undefined} */ (
    catalogue.kinds.party?.length ? load("party", "party") : {}
  );
  if (!party) return undefined;
  const enemy = catalogue.kinds.army.find(({ id, own }) => own && id !== "royal_host" && !party.armies?.includes(id));
  return [
    { id: "blue", players: true, army: party.armies?.[0] ?? "royal_host" },
    { id: "red", army: enemy?.id ?? "iron_horde" },
  ];
}

/** @param {SetupContext} ctx @param {SideDraft} side @param {Path} path */
function column(ctx, side, path) {
  const rules = /** @type {Rules | undefined} */ (ctx.load("rules", "mass_battle"));
  const army = /** @type {ArmyDocument | undefined} */ (
    typeof side.army === "string" ? ctx.load("army", side.army) : side.army
  );
  /** @type {SideDraft[]} */
  const sides = ctx.draft.sides;
  const isEnemy = side !== (sides.find(({ players }) => players) ?? sides[0]);
  const hasHeroes = ctx.draft.switches?.heroes ?? (ctx.draft.edition === "adventure" || rules?.switches.heroes);
  return h(
    "section",
    { class: `wg-card wg-side-card wg-side-${side.id}`, "data-side": side.id },
    h("h3", { class: "wg-card-title" }, t(`ui.side.${side.id}`)),
    ctx.field([...path, "army"]),
    army?.units && armySummary(ctx, path, army),
    isEnemy && enemyMaker(ctx, path),
    goal(ctx, side, path),
    ctx.fields(path, ["name", "players"]),
    (side.players || side.shared) && ctx.field([...path, "shared"]),
    (hasHeroes || side.heroes) && heroes(ctx, side, path, army),
    ctx.field([...path, "commander"]),
    allies(ctx, side, path),
    walls(ctx, side, path),
    rules && modifiers(ctx, path, rules),
    problemsAt(ctx, [...path, "id"]),
  );
}

/** @param {SetupContext} ctx @param {Path} path @param {Rules} rules */
function modifiers(ctx, path, rules) {
  const [positions, strategic] = [
    [...path, "positions"],
    [...path, "strategic"],
  ];
  const ground = (/** @type {string} */ name) =>
    h(
      "div",
      { class: "wg-field" },
      h("span", { class: "wg-label" }, placeName(ctx, positions, name)),
      circumstances(ctx, [...positions, name], rules.tactical),
      problemsAt(ctx, [...positions, name]),
    );
  const whole = () => [circumstances(ctx, strategic, rules.strategic), ctx.field([...path, "strategic_bonus"])];
  return [
    group(ctx, strategic, [labelAt(ctx, strategic), originTag(rules.strategic.origin)], whole, true),
    group(ctx, positions, [labelAt(ctx, positions), originTag(rules.tactical.origin)], () => GROUNDS.map(ground)),
  ];
}

/** An army at a glance. @param {SetupContext} ctx @param {Path} path @param {ArmyDocument} army */
function armySummary(ctx, path, { units, commander }) {
  /** @type {Map<string, number>} */
  const arms = new Map();
  for (const { type, men } of units) arms.set(type, (arms.get(type) ?? 0) + (men ?? 0));
  const value = units.reduce((sum, { men = 0, points = 0 }) => sum + men * points, 0);
  const { name, character = "steady" } = { ...commander, ...ctx.get([...path, "commander"]) };
  const characters = schemaAt(ctx, [...path, "commander", "character"])["x-options"];
  const facts = [
    t("ui.battle.setup.units", { count: units.length, value: number(value, 0) }),
    name && `${say(name)} (${characters[character]})`,
  ];
  return h(
    "div",
    { class: "wg-row" },
    [...arms].map(([type, men]) => h("span", { class: "wg-row wg-tight" }, symbol(type), number(men))),
    h("small", null, facts.filter(Boolean).join(" · ")),
  );
}

/**
 * A tick box for each row of a table of modifiers, and for any chosen that it has lost, so that it can be unticked.
 * @param {SetupContext} ctx @param {Path} path @param {Circumstances} table
 */
function circumstances(ctx, path, table) {
  /** @type {string[]} */
  const chosen = ctx.get(path) ?? [];
  const labels = new Map(table.rows.map(({ id, name, amount }) => [id, `${say(name)} ${signed(amount)}`]));
  const box = (/** @type {string} */ id) =>
    checkbox(
      labels.get(id) ?? id,
      chosen.includes(id),
      (on) => ctx.set(path, on ? [...chosen, id] : chosen.filter((other) => other !== id)),
      { key: [...path, id].join("/") },
    );
  return h("div", { class: "wg-battle-ticks" }, [...new Set([...labels.keys(), ...chosen])].map(box));
}
