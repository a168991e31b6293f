// The prompt for real dice: ours, or the same test in the table's own system, or just its result.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { button } from "../widgets.js";
import { percent, t } from "../wording.js";

/** @import { App } from "../types.js" */
/** @import { Session } from "./session.js" */

/** Whether this browser's user has asked for the game's own dice rather than their system's. */
let wantsOurs = false;

/** @param {App} app @param {Session} session @param {() => void} redraw */
export function dicePrompt(app, { game, act }, redraw) {
  const { number, label, test, own, ...ours } = game.pending ?? {};
  const inOwn = own && !wantsOurs;
  const { dice, minimum, maximum } = inOwn ? own : ours;
  const odds = inOwn ? own : test;
  const input = h("input", {
    key: `die-${game.revision}-${number}`,
    name: "die",
    required: true,
    autocomplete: "off",
    placeholder: `${minimum}–${maximum}`,
    title: t(inOwn ? "ui.dice.own_help" : "ui.dice.help"),
    "aria-label": t("ui.dice.result", { dice }),
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    act({ type: "answer", number, [inOwn ? "total" : "value"]: input.value });
  };
  const judged = (/** @type {"success" | "failure"} */ result) =>
    button(t(`ui.dice.${result}`), () => act({ type: "answer", number, result }), { "data-action": `roll-${result}` });
  const swap = () => {
    wantsOurs = !wantsOurs;
    redraw();
  };
  // Take the focus only from nowhere: someone may be typing in the VTT's chat.
  queueMicrotask(
    () => input.ownerDocument.activeElement === input.ownerDocument.body && input.focus({ preventScroll: true }),
  );
  const asked = [t("ui.dice.roll", { dice }), odds && `, ${odds.aim} (${percent(odds.chance)})`];
  return h(
    "form",
    { class: "wg-prompt", onsubmit },
    h(
      "span",
      { class: "wg-prompt-words", role: "status" },
      icon("dice"),
      h("span", null, h("b", null, asked), h("small", null, label)),
    ),
    input,
    h("button", { type: "submit", class: "wg-button wg-primary", "data-action": "answer" }, t("ui.dice.enter")),
    test && [test.chance > 0 && judged("success"), test.chance < 1 && judged("failure")],
    button(t("ui.dice.for_me"), () => act({ type: "answer", number }), {
      key: "roll-for-me",
      "data-action": "roll-for-me",
    }),
    own &&
      button(t("ui.dice.instead", { dice: inOwn ? ours.dice : own.dice }), swap, {
        kind: "quiet",
        "data-action": "other-dice",
      }),
    app.role === "gm" && [
      button(t("ui.dice.rest"), () => act({ type: "answer", number, rest: true }, "gm"), {
        kind: "quiet",
        "data-action": "roll-rest",
      }),
      button(t("ui.dice.cancel"), () => act({ type: "cancel" }, "gm"), { kind: "quiet", "data-action": "cancel" }),
    ],
  );
}
