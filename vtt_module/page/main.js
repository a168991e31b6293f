// The bridge's own page: the panels, with a token from the one-use link, a language and a theme.

import { mountApp } from "../panels/app.js";
import { compassRose, picture } from "../panels/art.js";
import { createClient, fetchTransport } from "../panels/client.js";
import { fill, h } from "../panels/dom.js";
import { card, empty, iconButton, languageButton } from "../panels/widgets.js";
import { knownLanguage, loadWording, t } from "../panels/wording.js";
import { copyForRoll20 } from "../roll20/copying.js";
import { connectScreen, watchPairing } from "./connect.js";
import { openPlayersWindow, tableScreen, watchTable } from "./table.js";

/** @import { App, Host, Place, Transport } from "../panels/types.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const query = new URLSearchParams(location.search);
const lang = knownLanguage(query.get("lang") ?? localStorage.getItem("weathergage.lang") ?? navigator.language);
const direct = fetchTransport("", () => localStorage.getItem("weathergage.token"));

/** Trade the link's key for a token, and take the key out of the address. */
async function redeemKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  const reply = await direct({ method: "POST", path: "/session", body: { key } });
  if (reply.body?.token) localStorage.setItem("weathergage.token", reply.body.token);
  history.replaceState(null, "", location.pathname + location.search);
}

function showLocked() {
  const steps = h(
    "ol",
    { class: "wg-steps" },
    h("li", null, t("ui.page.locked_start")),
    h("li", null, t("ui.page.locked_link")),
  );
  const words = [h("h1", null, t("ui.page.locked")), h("p", null, t("ui.page.locked_why"))];
  const page = empty(
    picture(compassRose(), "wg-large"),
    words,
    card(null, steps),
    h("p", null, t("ui.page.locked_players")),
  );
  page.classList.add("wg-locked");
  root.classList.add("wg-app");
  fill(root, page);
  // Another tab may be given the link.
  addEventListener("storage", () => location.reload());
}

function applyTheme() {
  root.dataset.theme = localStorage.getItem("weathergage.theme") ?? "";
}

function switchTheme() {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem("weathergage.theme", dark ? "light" : "dark");
  applyTheme();
}

/** @param {string} other */
function switchLanguage(other) {
  localStorage.setItem("weathergage.lang", other);
  history.replaceState(history.state, "", location.pathname + location.hash);
  location.reload();
}

/** This is where a host is first handed the app, so the watching starts here too. @param {App} app */
function corner(app) {
  watchPairing(app);
  watchTable(app);
  return h(
    "div",
    { class: "wg-corner" },
    iconButton("screen", t("ui.page.screen"), () => openPlayersWindow(app), { "data-action": "open-screen" }),
    iconButton("theme", t("ui.page.theme"), switchTheme, { "data-action": "theme" }),
    languageButton(lang, switchLanguage),
  );
}

/**
 * The place that the address names: `#/library`, `#/game/ID`. The history keeps the rest, such as a half-filled form.
 * @returns {Place}
 */
function placeInAddress() {
  const [, screen = "home", id] = location.hash.split("/");
  const campaign = localStorage.getItem("weathergage.campaign") ?? undefined;
  return (
    history.state ?? {
      screen: screen === "setup" ? "home" : screen,
      params: screen === "game" && id ? { id } : {},
      campaign,
    }
  );
}

/** @param {Place} place */
function putInAddress(place) {
  const { id, copy, fresh } = place.params;
  // An editor has an address of its own, so that Back leads from it to its shelf.
  const editing = place.screen === "library" && (id || copy || fresh);
  const hash = `#/${place.screen}${place.screen === "game" ? `/${id}` : editing ? "/edit" : ""}`;
  const plain = JSON.parse(JSON.stringify(place));
  history[location.hash && location.hash !== hash ? "pushState" : "replaceState"](plain, "", hash);
  if (place.campaign) localStorage.setItem("weathergage.campaign", place.campaign);
}

function start() {
  let locked = false;
  /** @type {Transport} */
  const transport = async (request) => {
    const reply = await direct(request);
    if (reply.status === 401 && !locked) {
      locked = true;
      mounted.destroy();
      showLocked();
    }
    return reply;
  };
  const client = createClient({ transport, lang });
  /** @type {Host} */
  const host = {
    address: location.origin,
    screens: [tableScreen(), connectScreen()],
    cardTools: (events) => [copyForRoll20(root, client, placeInAddress().params.id, events)],
    corner,
    onPlace: putInAddress,
  };
  const mounted = mountApp(root, { transport, role: "gm", lang, host, place: placeInAddress() });
  addEventListener("popstate", () => {
    if (location.hash.startsWith("#key=")) return;
    const { screen, params } = placeInAddress();
    mounted.go(screen, params);
  });
}

document.documentElement.lang = lang;
applyTheme();
addEventListener("storage", applyTheme);
// A link pasted into an open tab changes only the fragment.
addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());
await Promise.all([loadWording(lang), redeemKey()]);
if (localStorage.getItem("weathergage.token")) start();
else showLocked();
