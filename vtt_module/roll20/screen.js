// What the panel says of Roll20 itself: a strip above the panels when something is amiss, and the Roll20 screen.

import { h, painter } from "../panels/dom.js";
import { badge, button, card, checkbox, notice } from "../panels/widgets.js";
import { t } from "../panels/wording.js";
import { configure, refresh, startAfresh, status } from "./sync.js";
import { command } from "./commands.js";

const BROKEN = ["changed", "mute", "deaf", "failed"];
const REACH_TONES = /** @type {const} */ ({ online: "good", away: "plain", unsafe: "bad" });

const unsafeNames = () => status.players.filter(({ reach }) => reach === "unsafe").map(({ name }) => name);

/** A few words for the window's bar, or none. */
export function alertText() {
  if (!status.settings.on && status.table) return "";
  if (BROKEN.includes(status.state)) return t("ui.roll20.alert.broken");
  if (status.settings.on && ["unreachable", "unpaired"].includes(status.state)) return t("ui.roll20.alert.no_bridge");
  return status.state === "live" && unsafeNames().length ? t("ui.roll20.alert.names") : "";
}

function stateNotice() {
  const { state, detail } = status;
  const isBroken = BROKEN.includes(state);
  const again = () => (startAfresh(), refresh());
  const remedy =
    state === "off"
      ? button(t("ui.roll20.switch_on"), () => configure({ on: true }), {
          kind: "primary small",
          "data-action": "switch-on",
        })
      : ["mute", "deaf"].includes(state) &&
        button(t("ui.roll20.check_again"), again, { kind: "small", "data-action": "check-again" });
  const tone = isBroken ? "bad" : state === "live" ? "good" : "plain";
  return notice([h("p", null, t(`ui.roll20.state.${state}`, { detail })), remedy], tone);
}

/** The panels say for themselves when the bridge is out of reach. */
export function strip() {
  const names = [...new Set(unsafeNames())];
  return [
    !["live", "unreachable", "unpaired"].includes(status.state) && stateNotice(),
    status.state === "live" && names.length > 0 && notice(t("ui.roll20.unsafe_names", { names }), "bad"),
  ];
}

function chatCard() {
  const { on, whispersToGM } = status.settings;
  const switches = status.table && [
    checkbox(t("ui.roll20.screen.on"), on, (checked) => configure({ on: checked }), { name: "on" }),
    checkbox(t("ui.roll20.screen.whisper"), whispersToGM, (checked) => configure({ whispersToGM: checked }), {
      name: "whispers",
    }),
  ];
  return card(
    t("ui.roll20.screen.chat"),
    h("div", { class: "wg-stack" }, status.state === "live" && stateNotice(), switches),
  );
}

function playersCard() {
  const rows = status.players.map(({ name, reach }) =>
    h(
      "div",
      { class: "wg-row" },
      h("span", { class: "wg-grow" }, name),
      badge(t(`ui.roll20.reach.${reach}`), REACH_TONES[reach]),
    ),
  );
  const help = [h("p", null, t("ui.roll20.screen.players_help")), h("code", null, command(""))];
  const list = rows.length ? rows : h("p", { class: "wg-muted" }, t("ui.roll20.screen.nobody"));
  return card(t("ui.roll20.screen.players"), h("div", { class: "wg-stack" }, list, help));
}

export const roll20Screen = {
  id: "roll20",
  label: "Roll20",
  /** @param {HTMLElement} element */
  mount(element) {
    const repaint = painter(element, () => [chatCard(), playersCard()]);
    status.addEventListener("change", repaint);
    return { destroy: () => status.removeEventListener("change", repaint) };
  },
};
