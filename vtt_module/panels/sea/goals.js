// A side's goal: how it stands in play, and the fields that set it up.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { problemsAt } from "../form/fields.js";
import { schemaAt } from "../form/model.js";
import { badge, labelled, select } from "../widgets.js";
import { say, t } from "../wording.js";

/** @import { Child } from "../dom.js" */
/** @import { Path, SetupContext } from "../types.js" */
/** @typedef {{kind: string, target?: string, deadline?: number, secret?: boolean}} Goal */
/** @typedef {{id?: string, merchant?: boolean, ship: string | {id?: string, name: any}}} Entry */
/** @typedef {{id: string, ships?: Entry[], goal?: Goal}} Side */

/** @param {{side: string, progress: "open" | "met" | "failed", secret: boolean}} goal @param {string} text @param {string} [status] */
export function goalLine({ side, progress, secret }, text, status) {
  return h(
    "p",
    { class: `wg-sea-goal wg-side-${side}`, "data-goal": side, "data-progress": progress },
    icon("flag"),
    h("b", null, text),
    progress === "open"
      ? status && h("span", null, status)
      : badge(t(`ui.sea.goal.${progress}`), progress === "met" ? "good" : "bad"),
    secret && badge(t("ui.sea.goal.secret"), "secret"),
  );
}

/**
 * The ships that a side's goal can name.
 * @param {SetupContext} ctx
 * @param {number} index The side's.
 * @param {string} kind
 */
function candidates(ctx, index, kind) {
  const owner = kind === "capture" ? 1 - index : index;
  /** @type {Side[]} */
  const sides = ctx.draft.sides;
  const before = owner ? (sides[0].ships?.length ?? 0) : 0;
  return (sides[owner].ships ?? []).map((entry, place) => {
    /** @type {{id?: string, name?: any} | undefined} */
    const ship = typeof entry.ship === "string" ? ctx.load("ship", entry.ship) : entry.ship;
    const names = [entry.id, ship?.id, `ship${before + place + 1}`];
    return { path: ["sides", owner, "ships", place], entry, names, label: say(ship?.name ?? "") };
  });
}

/** An id on its entry keeps a goal on its ship when others are added or removed. @param {SetupContext} ctx @param {{path: Path, entry: Entry}} ship */
function idOf(ctx, { path, entry }) {
  /** @type {Side[]} */
  const sides = ctx.draft.sides;
  const taken = sides.flatMap((side) => side.ships ?? []).map((other) => other.id);
  let number = 1;
  while (taken.includes(`named${number}`)) number += 1;
  if (!entry.id) ctx.set([...path, "id"], `named${number}`);
  return entry.id;
}

/**
 * One list until a goal is chosen, so that a fight with none has a short form.
 * @param {SetupContext} ctx
 * @param {Path} side
 * @param {(goal: Goal) => Child} [more] The game's own fields for it.
 * @param {(kind: string, entry: Path) => void} [onTarget] Told of the ship that a new goal is given.
 */
export function goalFields(ctx, side, more, onTarget) {
  const path = [...side, "goal"];
  /** @type {Goal | undefined} */
  const goal = ctx.get(path);
  /** @type {{enum?: string[], "x-options"?: Record<string, string>}} */
  const { enum: kinds = [], "x-options": labels = {} } = schemaAt(ctx, [...path, "kind"]);
  const shipsFor = (/** @type {string} */ kind) =>
    kind === "capture" || kind === "escort" ? candidates(ctx, Number(side[1]), kind) : [];
  const choose = (/** @type {string} */ kind) => {
    const last = shipsFor(kind).find(({ entry }) => entry.merchant) ?? shipsFor(kind).at(-1);
    if (last) onTarget?.(kind, last.path);
    const { deadline, secret } = goal ?? {};
    const wanted = Object.entries({ kind, target: last && idOf(ctx, last), deadline, secret });
    ctx.set(path, kind ? Object.fromEntries(wanted.filter(([, value]) => value !== undefined)) : undefined);
  };
  const marked = (/** @type {string} */ key) => ({
    key: [...path, key].join("/"),
    "data-path": [...path, key].join("."),
  });
  const options = [
    { value: "", label: t("ui.sea.goal.none") },
    ...kinds.map((value) => ({ value, label: labels[value] })),
  ];
  const ships = shipsFor(goal?.kind ?? "");
  const target = ships.findIndex(({ names }) => goal?.target && names.includes(goal.target));
  const choices = ships.map(({ label }, value) => ({ value, label }));
  const aim = (/** @type {number} */ index) => index >= 0 && ctx.set([...path, "target"], idOf(ctx, ships[index]));
  return h(
    "div",
    { class: "wg-sea-goal-fields" },
    labelled(t("ui.sea.goal"), select(options, goal?.kind ?? "", choose, marked("kind"))),
    ships.length > 0 &&
      labelled(
        t("ui.sea.goal.ship"),
        select(target < 0 ? [{ value: -1, label: "" }, ...choices] : choices, target, aim, marked("target")),
      ),
    goal && [more?.(goal), ctx.field([...path, "deadline"]), ctx.field([...path, "secret"])],
    problemsAt(ctx, path),
    problemsAt(ctx, [...path, "target"]),
  );
}
