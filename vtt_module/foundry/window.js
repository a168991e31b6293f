// The one window: the shared panels, or for a GM who is not connected yet, the way to connect.
import { mountApp } from "../panels/app.js";
import { h } from "../panels/dom.js";
import { loadWording } from "../panels/wording.js";
import { actorHooks, answerStrayDrops } from "./actors/index.js";
import { afterRequest, status } from "./sync.js";
import { transport } from "./bridge.js";
import { throughGM } from "./relay.js";
import { mountAlone, mountScreen } from "./screen.js";
import { followProposal, sceneHooks } from "./setup.js";
import { documentTools, gameTools } from "./tools.js";
import { ICON, ID, language, players, say, setting } from "./world.js";

/** @import { Host, Place, Transport } from "../panels/types.js" */

/** Where the window stood, while it is open, so that a reload comes back to it. */
const REOPEN = "weathergage.place";
/** @type {Place} */
const HOME = { screen: "home", params: {} };

/** @type {Transport} */
async function asGM(request) {
  const reply = await transport(request);
  followProposal(request, reply, (gameId) => opened?.goToGame(gameId));
  afterRequest(request.method);
  return reply;
}

class WeathergageWindow extends foundry.applications.api.ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: ID,
    classes: ["wg-foundry-window"],
    window: { title: "WEATHERGAGE.title", icon: ICON, resizable: true },
    position: { width: 980, height: 780 },
  };

  place = HOME;
  // Foundry would take the arrows and the space bar for the canvas, even with one of our buttons in focus.
  #root = h("div", {
    class: "wg-foundry-root",
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" || event.stopPropagation(),
  });
  /** @type {{destroy(): void, open?(gameId: string): void} | null} */
  #mounted = null;
  #show = () => this.#showWhatFits();

  async _renderHTML() {
    await loadWording(language());
    return this.#root;
  }

  /** @param {HTMLElement} root @param {HTMLElement} content */
  _replaceHTML(root, content) {
    if (root.parentNode !== content) content.replaceChildren(root);
    this.#moved(this.place);
    status.addEventListener("change", this.#show);
    this.#show();
  }

  /** @param {Foundry.Data} options */
  _onClose(options) {
    super._onClose(options);
    status.removeEventListener("change", this.#show);
    sessionStorage.removeItem(REOPEN);
    this.#mounted?.destroy();
    this.#mounted = null;
  }

  /** @param {string} id */
  goToGame(id) {
    this.place = { ...this.place, screen: "game", params: { id } };
    this.#mounted?.open?.(id);
  }

  /** @param {Place} place */
  #moved(place) {
    this.place = place;
    sessionStorage.setItem(REOPEN, JSON.stringify(place));
  }

  #showWhatFits() {
    const hasPanels = Boolean(this.#mounted?.open);
    // The panels ride out a restart of the bridge, and keep what the GM was typing.
    const wantsPanels =
      !game.user.isGM || status.finding === "connected" || (hasPanels && status.finding === "not_running");
    if (this.#mounted && wantsPanels === hasPanels) return;
    this.#mounted?.destroy();
    const stage = h("div", { class: "wg-root", lang: language() });
    answerStrayDrops(stage);
    this.#root.replaceChildren(stage);
    this.#mounted = wantsPanels ? this.#mountPanels(stage) : mountAlone(stage);
  }

  /** @param {HTMLElement} stage */
  #mountPanels(stage) {
    const shared = { lang: language(), place: this.place };
    /** @type {Host} */
    const host = { userName: () => game.user.name, onPlace: (place) => this.#moved(place) };
    if (!game.user.isGM) return mountApp(stage, { ...shared, role: "player", transport: throughGM, host });
    /** @type {Partial<Host>} */
    const forTheGM = {
      address: setting("address"),
      users: () => players().map(({ id, name }) => ({ id, name })),
      gameTools: (played) => gameTools(played, () => this.goToGame(played.id)),
      documentTools: (document) => documentTools(document, this.place.campaign),
      actors: actorHooks({ root: stage }),
      scene: sceneHooks(),
      screens: [{ id: "foundry", label: say("screen"), mount: mountScreen }],
    };
    return mountApp(stage, { ...shared, role: "gm", transport: asGM, host: { ...host, ...forTheGM } });
  }
}

/** @type {WeathergageWindow | undefined} */
let opened;

/** @param {string} [gameId] */
export async function openWindow(gameId) {
  opened ??= new WeathergageWindow();
  if (gameId) opened.goToGame(gameId);
  await opened.render({ force: true });
}

/** A settings menu must be a window of its own, made anew at each click. This one only opens ours. */
export class Opener extends foundry.applications.api.ApplicationV2 {
  async render() {
    await openWindow();
    return this;
  }
}

export function reopenWindow() {
  const place = sessionStorage.getItem(REOPEN);
  if (!place) return;
  opened ??= new WeathergageWindow();
  opened.place = JSON.parse(place);
  openWindow();
}
