// Setting up a battle: the ground, and each side's army, commander and circumstances.

import { h } from "../../dom.js";
import { group, problemsAt } from "../../form/fields.js";
import { card, checkbox, originTag } from "../../widgets.js";
import { number, say, signed, t } from "../../wording.js";
import { symbol } from "./counters.js";

/** @import { Json, Path, SetupContext } from "../../types.js" */

const GROUNDS = ["left", "centre", "right", "reserve"];

/** @param {SetupContext} ctx */
export function setup(ctx) {
  const own = ctx.catalogue.kinds.army.find((entry) => entry.own);
  ctx.draft.sides ??= [
    { id: "blue", players: true, army: own?.id ?? "royal_host" },
    { id: "red", army: "iron_horde" },
  ];
  const reports = ctx.draft.secret ? ["report_every", "report_rounding"] : [];
  return h(
    "div",
    { class: "wg-stack" },
    card(t("ui.battle.setup.field"), ctx.fields([], ["terrain", "daytime", "secret", ...reports])),
    h(
      "div",
      { class: "wg-columns" },
      ctx.draft.sides.map((/** @type {Json} */ side, /** @type {number} */ index) =>
        column(ctx, side, ["sides", index]),
      ),
    ),
  );
}

/** @param {SetupContext} ctx @param {Json} side @param {Path} path */
function column(ctx, side, path) {
  const rules = ctx.load("rules", "mass_battle");
  const army = typeof side.army === "string" ? ctx.load("army", side.army) : side.army;
  const { positions, strategic } = ctx.schema.properties.sides.items.properties;
  const ground = (/** @type {string} */ name) =>
    h(
      "div",
      { class: "wg-field" },
      h("span", { class: "wg-label" }, positions.properties[name]["x-label"]),
      circumstances(ctx, [...path, "positions", name], rules?.tactical),
    );
  return h(
    "section",
    { class: `wg-card wg-side-card wg-side-${side.id}`, "data-side": side.id },
    h("h3", { class: "wg-card-title" }, t(`ui.side.${side.id}`)),
    ctx.fields(path, ["name", "players", "army"]),
    army?.units && muster(army),
    ctx.field([...path, "commander"]),
    rules && [
      group(
        ctx,
        [...path, "strategic"],
        [strategic["x-label"], originTag(rules.strategic.origin)],
        () => [circumstances(ctx, [...path, "strategic"], rules.strategic), ctx.field([...path, "strategic_bonus"])],
        true,
      ),
      group(ctx, [...path, "positions"], [positions["x-label"], originTag(rules.tactical.origin)], () =>
        GROUNDS.map(ground),
      ),
    ],
    problemsAt(ctx, [...path, "id"]),
  );
}

/** An army at a glance. @param {Json} army */
function muster({ units, commander }) {
  /** @type {Map<string, number>} */
  const arms = new Map();
  for (const { type, men } of units) arms.set(type, (arms.get(type) ?? 0) + (men ?? 0));
  return h(
    "div",
    { class: "wg-row" },
    [...arms].map(([type, men]) => h("span", { class: "wg-row wg-tight" }, symbol(type), number(men))),
    h(
      "small",
      null,
      t("ui.battle.setup.units", { count: units.length }),
      commander?.name && ` · ${say(commander.name)}`,
    ),
  );
}

/** A tick box for each row of a table of modifiers. @param {SetupContext} ctx @param {Path} path @param {Json} table */
function circumstances(ctx, path, table) {
  /** @type {string[]} */
  const chosen = ctx.get(path) ?? [];
  const box = (/** @type {Json} */ { id, name, amount }) =>
    checkbox(
      `${say(name)} ${signed(amount)}`,
      chosen.includes(id),
      (on) => ctx.set(path, on ? [...chosen, id] : chosen.filter((other) => other !== id)),
      { key: [...path, id].join("/") },
    );
  return h("div", { class: "wg-battle-ticks" }, table.rows.map(box));
}
