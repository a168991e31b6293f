// The whole application, for any host: a top bar, and under it one screen at a time.

import { repeat } from "../relay/polling.js";
import { compassRose, picture } from "./art.js";
import { watchClicks } from "./clicks.js";
import { createClient, inCampaign } from "./client.js";
import { fill, h, painter } from "./dom.js";
import { download, messageOf, toast } from "./overlays.js";
import { runningJobs } from "./screens/odds/running.js";
import { helpLink } from "./shell/help.js";
import * as home from "./shell/home.js";
import { loadModule, loadScreen } from "./shell/loader.js";
import { button, empty, notice, select } from "./widgets.js";
import { knownLanguage, loadWording, t } from "./wording.js";

/** @import { BridgeError } from "./client.js" */
/** @import { App, Host, Json, Mounted, Place, Role, Screen, Transport } from "./types.js" */

const NAVIGATION = ["home", "campaign", "library", "generate", "print"];
const RECONNECT_MS = 2000;

/**
 * @param {HTMLElement} element It should have a height, within which the screens scroll.
 * @param {{transport: Transport, role: Role, lang: string, host: Host, place?: Place}} options
 */
export function mountApp(element, { transport, role, lang, host, place: first }) {
  /** @type {Place} */
  let place = first ?? { screen: "home", params: {} };
  /** @type {BridgeError | null} */
  let trouble = null;
  /** @type {{id: string, name: string}[]} */
  let campaigns = [];
  /** @type {Mounted} */
  let mounted;
  let state = /** @type {"starting" | "shown" | "failed" | "destroyed"} */ ("starting");
  let visit = 0;
  let repaintBar = () => {};

  const bar = h("header", { class: "wg-top" });
  const main = h("main", { class: "wg-main" });
  const client = createClient({ transport, role, lang: knownLanguage(lang), onStatus });
  /** @type {App} */
  const app = {
    role,
    lang: knownLanguage(lang),
    host,
    client,
    root: element,
    campaign: place.campaign ?? "default",
    setCampaign(id) {
      app.campaign = id;
      host.onPlace?.({ ...place, campaign: id });
      listCampaigns();
    },
    catalogue: () => client.get("/catalogue", { campaign: app.campaign }),
    schema: (kind, game) => client.get(`/schemas/${kind}`, { game }),
    document: (kind, id) => client.get(inCampaign(app, "documents", kind, id)),
    go(screen, params = {}) {
      place = { screen, params };
      if (state !== "starting") show();
    },
    open: (id) => app.go("game", { id }),
    async start(scenario, options) {
      const game = await client.post("/games", { scenario, campaign: app.campaign, ...options });
      app.open(game.id);
      return game;
    },
    toast: (message, tone) => toast(app, message, tone),
    async attempt(work) {
      try {
        return await work();
      } catch (error) {
        app.toast(messageOf(error), "bad");
      }
    },
    download: (blob, name) => download(app, blob, name),
  };

  /** @param {BridgeError | null} now */
  function onStatus(now) {
    if (now?.message === trouble?.message) return;
    trouble = now;
    repaintBar();
    if (!now && state === "failed") show();
  }

  async function listCampaigns() {
    if (role !== "gm") return;
    campaigns = (await client.get("/campaigns").catch(() => ({ campaigns }))).campaigns;
    if (campaigns.length && !campaigns.some(({ id }) => id === app.campaign)) {
      app.setCampaign("default");
      show();
    }
    repaintBar();
  }

  /** @param {string} name @returns {Promise<Screen>} */
  async function screenNamed(name) {
    if (name === "game") return loadModule("shell/frame.js");
    if (role !== "gm") return loadModule("shell/lobby.js");
    if (name === "setup") return loadModule("shell/setup.js");
    if (name === "home") return home;
    return host.screens?.find(({ id }) => id === name) ?? loadScreen(app, name);
  }

  async function show() {
    if (state === "destroyed") return;
    const thisVisit = ++visit;
    const stage = h("div", { class: ["wg-screen", place.screen !== "game" && "wg-page"], "data-screen": place.screen });
    state = "shown";
    mounted?.destroy?.();
    mounted = undefined;
    main.replaceChildren(stage);
    host.onPlace?.({ ...place, campaign: app.campaign });
    repaintBar();
    try {
      const { params } = place;
      const made = await (await screenNamed(place.screen)).mount(stage, app, params);
      if (thisVisit === visit) mounted = made;
      else made?.destroy?.();
    } catch (error) {
      if (thisVisit !== visit) return;
      state = "failed";
      fill(
        stage,
        empty(
          h("p", { role: "alert" }, messageOf(error)),
          button(t("ui.nav.back_home"), () => app.go("home")),
        ),
      );
    }
  }

  function drawBar() {
    const current = place.screen === "game" || place.screen === "setup" ? "home" : place.screen;
    const entries = [...NAVIGATION.map((id) => ({ id, label: t(`ui.nav.${id}`) })), ...(host.screens ?? [])];
    const link = (/** @type {Json} */ { id, label }) =>
      h(
        "button",
        { key: `nav-${id}`, "data-nav": id, "aria-current": id === current ? "page" : null, onclick: () => app.go(id) },
        label,
      );
    const choose = (/** @type {string} */ id) => {
      app.setCampaign(id);
      app.go(current);
    };
    // An imported campaign may bear the name of one that is here already.
    const options = campaigns.map(({ id, name }, index) => {
      const earlier = campaigns.slice(0, index).filter((other) => other.name === name).length;
      return { value: id, label: earlier ? `(${earlier + 1}) ${name}` : name };
    });
    const cause =
      trouble?.status === 0 && host.address ? t("ui.status.lost_at", { address: host.address }) : trouble?.message;
    return [
      role === "gm" &&
        h(
          "div",
          { class: "wg-top-row" },
          h("span", { class: "wg-brand" }, picture(compassRose()), h("span", null, "Weathergage")),
          h("nav", { class: "wg-nav" }, entries.map(link)),
          options.length > 1 &&
            select(options, app.campaign, choose, { key: "campaign", "aria-label": t("ui.nav.campaign") }),
          helpLink(app),
          jobs.element,
          corner,
        ),
      trouble &&
        h("div", { role: "status", "data-status": "lost" }, notice([cause, " ", t("ui.status.retrying")], "bad")),
    ];
  }

  /** @type {Node | undefined} */
  let corner;
  const stopReconnecting = repeat(() => trouble && client.games(app.campaign), RECONNECT_MS);
  const jobs = runningJobs(app);
  const stopWatchingClicks = watchClicks(element);
  element.classList.add("wg-root", "wg-app");
  element.dataset.role = role;
  element.lang = app.lang;
  element.replaceChildren(bar, main);
  loadWording(lang).then(
    () => {
      corner = host.corner?.(app);
      repaintBar = painter(bar, drawBar);
      listCampaigns();
      return show();
    },
    (error) => fill(main, empty(messageOf(error))),
  );

  return {
    open: app.open,
    go: app.go,
    destroy() {
      state = "destroyed";
      visit++;
      stopReconnecting();
      jobs.destroy();
      stopWatchingClicks();
      mounted?.destroy?.();
      element.replaceChildren();
    },
  };
}
