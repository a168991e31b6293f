// The GM's say over any game: a modifier, a forced roll, any value, a note, or the end.

import { fill, h } from "../dom.js";
import { ask, button, checkbox, labelled, numberField, select, tabs } from "../widgets.js";
import { t } from "../wording.js";

/** @import { Child } from "../dom.js" */
/** @import { Action, App, Game, Json } from "../types.js" */
/** @import { Session } from "./session.js" */
/**
 * @typedef {(game: Game, controls: Json) => {fields: Child, action: (typed: Record<string, string>) => Action}}
 * Overrule
 */

/** @param {boolean} required */
function reasonField(required) {
  return labelled(
    t("ui.overrule.reason"),
    h("input", { name: "reason", required, maxlength: 200, autocomplete: "off" }),
  );
}

function announceBox() {
  return checkbox(t("ui.overrule.announce"), false, null, { name: "announce" });
}

/** The fields that say which rolls a ruling is for. @param {Game} game @param {Json} controls @param {Child} what */
function rulingFields(game, controls, what) {
  const rolls = controls.rolls.map((/** @type {Json} */ { purpose, label }) => ({ value: purpose, label }));
  const seats = game.seats.filter(({ id }) => id !== "gm" && id !== "public").map(({ id, label }) => [id, label]);
  const rollers = Object.entries({ "": t("ui.overrule.anyone"), ...game.sides, ...Object.fromEntries(seats) });
  const spans = [
    { value: "once", label: t("ui.overrule.once") },
    { value: "lasting", label: t("ui.overrule.lasting") },
  ];
  return h(
    "div",
    { class: "wg-fields" },
    labelled(t("ui.overrule.roll"), select(rolls, rolls[0].value, null, { name: "purpose" })),
    labelled(
      t("ui.overrule.by"),
      select(
        rollers.map(([value, label]) => ({ value, label: String(label) })),
        "",
        null,
        { name: "seat" },
      ),
    ),
    labelled(t("ui.overrule.span"), select(spans, "once", null, { name: "span" })),
    what,
  );
}

/** @param {Record<string, string>} typed */
function ruling({ purpose, seat, span, reason, announce }) {
  return { purpose, seat, reason, once: span === "once", announce: Boolean(announce) };
}

/** @type {Record<string, Overrule>} */
const OVERRULES = {
  modifier(game, controls) {
    const amount = numberField(t("ui.overrule.amount"), "amount", { required: true, min: -1000, max: 1000 });
    return {
      fields: [rulingFields(game, controls, amount), reasonField(true), announceBox()],
      action: (typed) => ({ type: "modifier", amount: Number(typed.amount), ...ruling(typed) }),
    };
  },
  force(game, controls) {
    const results = ["success", "failure"].map((value) => ({ value, label: t(`ui.${value}`) }));
    const result = labelled(t("ui.overrule.result"), select(results, "success", null, { name: "result" }));
    const face = numberField(t("ui.overrule.or_face"), "face", {});
    return {
      fields: [rulingFields(game, controls, [result, face]), reasonField(false), announceBox()],
      action: (typed) => ({ type: "force", result: typed.face ? Number(typed.face) : typed.result, ...ruling(typed) }),
    };
  },
  set(_game, controls) {
    /** @type {Json} */
    const values = {};
    const groups = [...new Set(/** @type {Json[]} */ (controls.values).map((value) => value.group))];
    const sheet = h("div", { class: "wg-fields" });
    const show = (/** @type {string} */ group) =>
      sheet.replaceChildren(
        ...controls.values
          .filter((/** @type {Json} */ value) => value.group === group)
          .map((/** @type {Json} */ value) => valueField(value, values)),
      );
    show(groups[0]);
    const chooser = select(
      groups.map((value) => ({ value, label: value })),
      groups[0],
      show,
      { name: "group" },
    );
    return {
      fields: [labelled(t("ui.overrule.group"), chooser), sheet, reasonField(false)],
      action: ({ reason }) => ({ type: "set", values, reason }),
    };
  },
  note: () => ({
    fields: [
      labelled(t("ui.overrule.note_text"), h("textarea", { name: "text", required: true, rows: 3, maxlength: 2000 })),
      checkbox(t("ui.overrule.secret"), false, null, { name: "secret" }),
    ],
    action: ({ text, secret }) => ({ type: "note", text, secret: Boolean(secret) }),
  }),
  end(game) {
    const winners = Object.entries({ ...game.sides, "": t("ui.overrule.nobody") }).map(([value, label]) => ({
      value,
      label,
    }));
    return {
      fields: [labelled(t("ui.overrule.winner"), select(winners, "", null, { name: "winner" })), reasonField(false)],
      action: ({ winner, reason }) => ({ type: "end", winner: winner || null, reason }),
    };
  },
};

/** One of the game's values, whose changes are noted in `changes`. @param {Json} value @param {Json} changes */
function valueField({ key, label, kind, value, minimum, maximum, step, options }, changes) {
  const now = changes[key] ?? value;
  const set = (/** @type {any} */ next) => (changes[key] = next);
  const named = { "data-value": key };
  if (kind === "boolean") return checkbox(label, now, set, named);
  if (kind === "option") return labelled(label, select(options, now, set, named));
  const oninput = () => set(kind === "number" ? input.valueAsNumber : input.value);
  const range = kind === "number" && { type: "number", required: true, min: minimum, max: maximum, step };
  /** @type {HTMLInputElement} */
  const input = h("input", { value: now, oninput, ...range, ...named });
  return labelled(label, input);
}

/** @param {Session} session @param {Json} ruling */
function rulingInForce(session, { id, text }) {
  const lift = async () => (await session.act({ type: "lift", id }, "gm")) && row.remove();
  /** @type {HTMLElement} */
  const row = h(
    "div",
    { class: "wg-notice wg-tone-secret" },
    h("span", { class: "wg-grow" }, text),
    button(t("ui.overrule.lift"), lift, { kind: "small", "data-action": "lift" }),
  );
  return row;
}

/** @param {App} app @param {Session} session */
export async function openOverrules(app, session) {
  const { game } = session;
  const controls = await app.client.get(`/games/${game.id}/controls`);
  const names = Object.keys(OVERRULES).map((id) => ({ id, label: t(`ui.overrule.${id}`) }));
  const head = h("div");
  const body = h("div", { class: "wg-stack" });
  /** @type {ReturnType<Overrule>} */
  let open;
  const show = (/** @type {string} */ name) => {
    open = OVERRULES[name](game, controls);
    fill(head, tabs(names, name, show));
    // Emptied first, or what was typed for one overrule would be carried into the next.
    body.replaceChildren();
    fill(body, h("p", { class: "wg-muted" }, t(`ui.overrule.${name}.help`)), open.fields);
  };
  show(names[0].id);
  const inForce = controls.rulings.map((/** @type {Json} */ one) => rulingInForce(session, one));
  const submit = (/** @type {Record<string, string>} */ typed) =>
    app.client.act(session.game, open.action(typed), "gm");
  const options = { label: t("ui.overrule.apply"), submit, wide: true };
  if (await ask(app, t("ui.overrule.title"), [head, body, inForce], options)) await session.refresh();
}
