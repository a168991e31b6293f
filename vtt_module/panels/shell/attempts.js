// Free actions: a player says what they try, and the GM answers with one of the game's effects.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { ask, button, labelled, select } from "../widgets.js";
import { percent, t } from "../wording.js";

/** @import { App, Game } from "../types.js" */
/** @import { Session } from "./session.js" */

const CHANCES = [90, 75, 50, 25, 10];

/** @param {App} app @param {Session} session */
export function tryButton(app, session) {
  const { game } = session;
  const gm = game.seat === "gm";
  const posts = game.seats.filter((seat) => seat.claimable);
  if (game.outcome || game.pending || game.trouble || game.seat === "public" || (gm && !posts.length)) return null;
  const options = posts.map(({ id, label }) => ({ value: id, label }));
  const fields = () => [
    gm && labelled(t("ui.attempt.who"), select(options, posts[0].id, null, { name: "seat" })),
    labelled(
      t("ui.attempt.what"),
      h("input", { name: "text", required: true, maxlength: 200, autocomplete: "off", autofocus: true }),
      t("ui.attempt.help"),
    ),
  ];
  const submit = (/** @type {Record<string, string>} */ typed) =>
    app.client.act(session.game, { type: "attempt", ...typed });
  const open = async () =>
    (await ask(app, t("ui.attempt.title"), fields(), { label: t("ui.attempt.send"), submit })) && session.refresh();
  return button(t("ui.attempt.open"), open, { kind: "quiet", icon: "quill", key: "attempt", "data-action": "attempt" });
}

/** Those that wait: a player's own, or all of them for the GM to answer. @param {Session} session */
export function attemptsWaiting(session) {
  const { attempts, seat, pending } = session.game;
  if (!attempts.length || pending) return null;
  const line = (/** @type {Game["attempts"][0]} */ attempt) =>
    h(
      "div",
      { class: "wg-attempt", key: `attempt-${attempt.seat}`, "data-attempt": attempt.seat },
      h("p", { role: "status" }, icon("quill"), h("b", null, attempt.who), " ", t("ui.attempt.said", attempt)),
      seat === "gm" ? answers(session, attempt) : h("small", null, t("ui.attempt.waiting")),
    );
  return h("section", { class: "wg-attempts", "aria-label": t("ui.attempt.title") }, attempts.map(line));
}

/** @param {Session} session @param {Game["attempts"][0]} attempt */
function answers({ act }, { seat, effects }) {
  const odds = CHANCES.map((value) => ({ value, label: t("ui.attempt.roll", { chance: percent(value / 100) }) }));
  const roll = select([{ value: 0, label: t("ui.attempt.no_roll") }, ...odds], 0, null, {
    key: `chance-${seat}`,
    "aria-label": t("ui.chance"),
    "data-action": "attempt-chance",
  });
  const grant = (/** @type {string | undefined} */ effect) => () =>
    act({ type: "grant", seat, effect, chance: Number(roll.value) || undefined });
  return h(
    "div",
    { class: "wg-row" },
    roll,
    effects.map(({ key, label }) => button(label, grant(key), { kind: "small", "data-effect": key })),
    button(t("ui.attempt.story"), grant(undefined), { kind: "small", "data-action": "grant" }),
    button(t("ui.attempt.deny"), () => act({ type: "deny", seat }), { kind: "small quiet", "data-action": "deny" }),
  );
}
