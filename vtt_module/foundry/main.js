// The module's entry: it wires the hooks, and waits on nothing, so that Foundry starts whatever the bridge is doing.
import { h } from "../panels/dom.js";
import { macroAPI } from "./api.js";
import { gameOf } from "./chat.js";
import { afterRequest, keepInStep, onTokenUpdate } from "./sync.js";
import { relayForPlayers } from "./relay.js";
import { followedBy } from "./scenes.js";
import { answerProbes } from "./selfcheck.js";
import { openSocket } from "./socket.js";
import { Opener, openWindow, reopenWindow } from "./window.js";
import { ICON, ID, registerSettings, say } from "./world.js";

Hooks.once("init", () => {
  registerSettings();
  // The toolbar is dead while no scene is in view, and not every game needs one.
  const labels = { name: "WEATHERGAGE.title", label: "WEATHERGAGE.menu.label", hint: "WEATHERGAGE.menu.hint" };
  game.settings.registerMenu(ID, "open", { ...labels, icon: ICON, type: Opener, restricted: false });
  game.modules.get(ID).api = macroAPI;
});

Hooks.once("ready", () => {
  openSocket();
  answerProbes();
  if (game.user.isGM) {
    relayForPlayers(afterRequest);
    Hooks.on("updateToken", onTokenUpdate);
    keepInStep();
  }
  reopenWindow();
});

Hooks.on("getSceneControlButtons", ({ tokens: { tools } }) => {
  tools[ID] = {
    name: ID,
    order: Object.keys(tools).length,
    title: "WEATHERGAGE.title",
    icon: ICON,
    button: true,
    visible: true,
    onChange: () => openWindow(),
  };
});

// A drag would otherwise turn a ship to face the way it was dragged.
Hooks.on("preMoveToken", (token, movement) => {
  if (followedBy(token)) movement.autoRotate = false;
});

Hooks.on("renderChatMessageHTML", (message, /** @type {HTMLElement} */ element) => {
  const gameId = gameOf(message);
  if (!gameId) return;
  const open = h("button", { class: "wg-foundry-open", onclick: () => openWindow(gameId) }, say("open"));
  element.querySelector(".wg-foundry-card")?.append(open);
});
