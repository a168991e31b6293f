// The set-up form: the sides and their goals, who is a PC, forts, and the chart.

import { fortFigure, picture } from "../../art.js";
import { h } from "../../dom.js";
import { group, problemsAt } from "../../form/fields.js";
import { schemaAt } from "../../form/model.js";
import { partyAboard, sidesPicker } from "../../pickers.js";
import { goalFields } from "../../sea/goals.js";
import { button, checkbox, iconButton, labelled, select } from "../../widgets.js";
import { columnName, t } from "../../wording.js";
import { SIGNS, cellsOf } from "./cells.js";
import { chartSize, listed, vesselOf } from "./draft.js";
import { chartCard } from "./setup_chart.js";
import { EDGES } from "./terrain.js";

/** @import { Path, SetupContext } from "../../types.js" */
/** @import { Draft, Entry, Side } from "./draft.js" */

/** A box for each post, on a ship whose officers have no names. @param {Draft} ctx @param {Path} path */
function postsOfPcs(ctx, path) {
  /** @type {{items?: {enum: string[], "x-options": Record<string, string>}, "x-label"?: string}} */
  const { items, "x-label": label } = schemaAt(ctx, path);
  /** @type {string[]} */
  const held = ctx.get(path) ?? [];
  const box = (/** @type {string} */ post) =>
    checkbox(items?.["x-options"][post], held.includes(post), (on) => {
      const posts = on ? [...held, post] : held.filter((each) => each !== post);
      return ctx.set(path, posts.length ? posts : undefined);
    });
  return h(
    "div",
    { class: "wg-field" },
    h("span", { class: "wg-label" }, label),
    h("div", { class: "wg-row" }, items?.enum.map(box)),
  );
}

/** The same as dragging it on the chart, for a keyboard. @param {Draft} ctx @param {Path} path */
function position(ctx, path) {
  /** @type {Entry} */
  const entry = ctx.get(path);
  const { width, height } = chartSize(ctx);
  /** @type {(key: "x" | "y", label: string, length: number, name: (cell: number) => string) => HTMLElement} */
  const axis = (key, label, length, name) => {
    const options = [
      { value: undefined, label: t("ui.grid.automatic") },
      ...Array.from({ length }, (_each, value) => ({ value, label: name(value) })),
    ];
    const named = { key: [...path, key].join("/"), "data-path": [...path, key].join(".") };
    return labelled(
      label,
      select(options, entry[key], (value) => ctx.set([...path, key], value), named),
    );
  };
  return h(
    "div",
    { class: "wg-grid-place" },
    axis("x", t("ui.grid.column"), width, columnName),
    axis("y", t("ui.grid.row"), height, (y) => String(y + 1)),
    ctx.field([...path, "heading"]),
  );
}

/** @param {Draft} ctx @param {Path} path @param {string[]} fields */
function foldedFields(ctx, path, fields) {
  // The fold's key is not the entry's own path, or a problem anywhere in the ship would open it.
  return group(ctx, [...path, "place"], t("ui.grid.particulars"), () => [
    position(ctx, path),
    ctx.fields(path, fields),
  ]);
}

/** @param {Draft} ctx @param {Path} path */
function entryFields(ctx, path) {
  /** @type {Entry} */
  const entry = ctx.get(path);
  if (!entry.ship)
    return [ctx.fields(path, ["name", "vigour", "submerged"]), foldedFields(ctx, path, ["arrives", "exposure"])];
  const { players } = ctx.draft.sides[Number(path[1])];
  const vessel = vesselOf(ctx, entry);
  const isNamed = Boolean(vessel?.crew?.length || partyAboard(ctx, vessel).length);
  // Named people carry their own boxes. Posts ticked for an earlier ship would silently overrule them.
  if (isNamed && entry.pcs && ctx.local.unnamed?.has(entry)) ctx.set([...path, "pcs"], undefined);
  if (vessel && !isNamed) (ctx.local.unnamed ??= new WeakSet()).add(entry);
  return [
    ((players && vessel && !isNamed) || entry.pcs) && postsOfPcs(ctx, [...path, "pcs"]),
    !(isNamed && players) && [ctx.fields(path, ["name", "temperament"]), ctx.field([...path, "merchant"])],
    foldedFields(ctx, path, [
      ...(isNamed && players ? ["name", "temperament", "merchant"] : []),
      "arrives",
      "anchored",
      "exposure",
      "sinking_delay",
    ]),
  ];
}

/** Where an escort or a run is bound. @param {Draft} ctx @param {Path} path */
function destination(ctx, path) {
  const number = Number(path[1]);
  const { edge, x, y } = ctx.draft.sides[number].destination ?? {};
  const isPlace = x !== undefined && y !== undefined;
  const options = [
    { value: "", label: t("ui.grid.any_exit") },
    ...EDGES.map((value) => ({ value, label: t(`ui.grid.edge.${value}`) })),
    ...(isPlace ? [{ value: "here", label: columnName(x) + (y + 1) }] : []),
    { value: "place", label: t("ui.grid.a_place") },
  ];
  const choose = (/** @type {string} */ value) => {
    if (value === "place") Object.assign(ctx.local, { tool: "destination", bound: number });
    // That edge becomes the one way out, unless the GM has already said which are.
    if (EDGES.some((each) => each === value) && !ctx.draft.chart?.exits) ctx.set(["chart", "exits"], [value]);
    if (value !== "here") ctx.set([...path, "destination"], value && value !== "place" ? { edge: value } : undefined);
  };
  const isPlacing = ctx.local.tool === "destination" && ctx.local.bound === number;
  const named = { key: `bound-${number}`, "data-path": [...path, "destination"].join(".") };
  return [
    labelled(
      t("ui.grid.bound_for"),
      select(options, isPlacing ? "place" : isPlace ? "here" : (edge ?? ""), choose, named),
    ),
    isPlace && ctx.field([...path, "destination", "name"]),
  ];
}

/** A new fort stands on the first free cell of coast, for the GM to drag from there. @param {Draft} ctx @param {Path} path */
function addFort(ctx, path) {
  const { terrain = [] } = ctx.draft.chart ?? {};
  const { width } = chartSize(ctx);
  const isFree = (/** @type {number[]} */ [x, y]) => listed(ctx).every(({ entry }) => entry.x !== x || entry.y !== y);
  const coast = cellsOf(terrain, SIGNS.land).filter(([x, y]) => terrain[y + 1]?.[x] === SIGNS.sea);
  const topRowFromTheMiddle = Array.from({ length: width }, (_each, cell) => [(cell + (width >> 1)) % width, 0]);
  const [x, y] = [...coast, ...topRowFromTheMiddle].find(isFree) ?? [0, 0];
  /** @type {Entry[]} */
  const forts = ctx.get([...path, "forts"]) ?? [];
  Object.assign(ctx.local, { tool: undefined, held: [...path, "forts", forts.length].join("/") });
  ctx.set([...path, "forts"], [...forts, { fort: "battery", x, y, heading: "south" }]);
}

/** @param {Draft} ctx @param {Path} path @param {Side} side */
function forts(ctx, path, side) {
  const fort = (/** @type {Entry} */ entry, /** @type {number} */ index) => {
    const own = [...path, "forts", index];
    return h(
      "div",
      { class: "wg-pick" },
      h(
        "div",
        { class: "wg-row wg-tight" },
        picture(fortFigure(entry.fort)),
        h("div", { class: "wg-grow" }, ctx.fields(own, ["fort", "name", "arc"])),
        iconButton("close", t("ui.remove"), () => ctx.set(own, undefined), { "data-action": "remove-fort" }),
      ),
      foldedFields(ctx, own, ["hull_points", "firepower", "range", "hands", "skill", "exposure"]),
      problemsAt(ctx, own, true),
    );
  };
  const add = button(t("ui.grid.add_fort"), () => addFort(ctx, path), {
    kind: "small quiet",
    icon: "plus",
    key: `fort-${side.id}`,
    "data-action": "add-fort",
  });
  return [side.forts?.map(fort), h("div", { class: "wg-row" }, add)];
}

/** @param {SetupContext} form */
export function setup(form) {
  const ctx = /** @type {Draft} */ (form);
  /** @type {(kind: string, entry: Path) => void} An NPC ship under escort is taken for a merchantman. */
  const underEscort = (kind, entry) => {
    if (kind === "escort" && !vesselOf(ctx, ctx.get(entry))?.crew?.length) ctx.set([...entry, "merchant"], true);
  };
  const side = (/** @type {Path} */ path) =>
    goalFields(form, path, ({ kind }) => (kind === "escort" || kind === "run") && destination(ctx, path), underEscort);
  const sides = sidesPicker(form, { monsters: true, extra: (path) => entryFields(ctx, path), side });
  ctx.draft.sides.forEach((one, number) => {
    const column = sides.querySelector(`[data-side="${one.id}"]`);
    column?.append(h("div", { class: "wg-stack" }, forts(ctx, ["sides", number], one)));
  });
  return h(
    "div",
    { class: "wg-stack" },
    sides,
    chartCard(ctx),
    group(ctx, ["weather_gage"], t("ui.grid.line_up"), () => [
      ctx.fields(["chart"], ["gap"]),
      ctx.fields([], ["weather_gage"]),
    ]),
    ctx.fields([], ["gunnery"]),
    group(ctx, ["read_aloud"], t("ui.grid.words"), () => ctx.fields([], ["read_aloud", "secret"])),
  );
}
