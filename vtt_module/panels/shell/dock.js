// The bar at the foot of a game: undo, who is awaited, the next sensible action, and the prompt for real dice.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { button, choiceButton, iconButton } from "../widgets.js";
import { t } from "../wording.js";
import { tryButton } from "./attempts.js";
import { dicePrompt } from "./dice.js";

/** @import { Child } from "../dom.js" */
/** @import { App, Game } from "../types.js" */
/** @import { Session } from "./session.js" */

const MOST_NAMED = 3;
const MOST_PRIMARY = 3;

/**
 * @param {App} app @param {Session} session
 * @param {HTMLElement} stage What the panel has drawn, so that no button shows twice.
 * @param {() => void} redraw
 * @param {Child} [shortcuts] More buttons for this bar, such as the panel's own.
 */
export function dock(app, session, stage, redraw, shortcuts) {
  const { game } = session;
  const gm = app.role === "gm";
  const next = h("div", { class: "wg-row wg-end wg-next" }, !game.pending && shortcuts);
  const controls = [stage, next].flatMap((part) => [...part.querySelectorAll("[data-action]")]);
  const drawn = new Set(controls.map((node) => node.getAttribute("data-action")));
  const primary = game.choices
    .filter((choice) => choice.primary && !drawn.has(choice.action.type))
    .slice(0, MOST_PRIMARY);
  const canAuto =
    game.seat === "gm" &&
    !game.outcome &&
    !game.trouble &&
    !drawn.has("auto") &&
    !primary.some((choice) => choice.action.type === "auto");
  const auto = () =>
    button(t("ui.dock.auto"), () => session.act({ type: "auto" }), {
      kind: game.choices.some((choice) => choice.primary) ? "" : "primary",
      icon: "play",
      key: "auto",
      title: t("ui.dock.auto_help"),
      "data-action": "auto",
    });
  if (game.pending?.yours) next.append(dicePrompt(app, session, redraw));
  if (!game.pending && canAuto) next.prepend(auto());
  next.append(...primary.map((choice) => choiceButton(choice, () => session.act(choice.action))));
  return h("div", { class: "wg-dock" }, gm && undoButtons(session), tryButton(app, session), awaited(game), next);
}

/** @param {Session} session */
function undoButtons({ game, undo, redo }) {
  const named = (/** @type {string} */ name, /** @type {boolean} */ open) => ({
    key: name,
    "data-action": name,
    disabled: !open,
  });
  return h(
    "div",
    { class: "wg-row wg-tight" },
    button(t("ui.dock.undo"), () => undo(), { kind: "quiet", icon: "undo", ...named("undo", game.can_undo) }),
    iconButton("dice", t("ui.dock.reroll"), () => undo(true), named("undo-reroll", game.can_undo)),
    iconButton("redo", t("ui.dock.redo"), redo, named("redo", game.can_redo)),
  );
}

/** @param {Game} game */
function awaited(game) {
  if (game.pending?.yours) return null;
  // The banner that says so may be scrolled out of sight.
  if (game.outcome) return h("div", { class: "wg-awaited" }, icon("flag"), h("span", null, game.outcome.reason));
  const names = game.seats
    .filter((seat) => game.awaited.includes(seat.id))
    .map(({ id, label, holders }) =>
      id === game.seat
        ? t("ui.dock.you")
        : holders.length
          ? `${holders.map((holder) => holder.name).join(", ")} — ${label}`
          : label,
    );
  const more = names.length - MOST_NAMED;
  const who = more > 0 ? t("ui.dock.and_more", { names: names.slice(0, MOST_NAMED), more }) : names;
  const isYoursAlone = names.length === 1 && game.awaited.includes(game.seat);
  const waiting = isYoursAlone ? t("ui.dock.your_move") : names.length > 0 && t("ui.dock.awaited", { who });
  const text = game.pending?.label ?? waiting;
  return h("div", { class: "wg-awaited", title: names.join("\n") }, text && [icon("hourglass"), h("span", null, text)]);
}
