// The extension's popup, which is also its options page: pairing, the approved Foundry sites, and the language.

import { compassRose, picture } from "../panels/art.js";
import { fill, h, painter } from "../panels/dom.js";
import { button, card, iconButton, labelled, notice, select } from "../panels/widgets.js";
import { loadWording, t } from "../panels/wording.js";
import { connectionCard } from "./connection.js";
import { askWorker, lang, remember } from "./shared.js";
import { accessTo, foundryOrigin } from "./origins.js";

const LANGUAGES = [
  { value: "en", label: "English" },
  { value: "fr", label: "Français" },
];

async function sitesCard() {
  const element = h("div");
  const [current] = await chrome.tabs.query({ active: true, currentWindow: true });
  const field = h("input", {
    type: "text",
    name: "site",
    placeholder: "http://…",
    value: foundryOrigin(current?.url ?? "") ?? "",
  });
  /** @type {string[]} */
  let sites = (await askWorker("settings")).sites;
  /** @type {HTMLElement | null} */
  let outcome = null;

  /** @param {HTMLElement | null} said */
  async function show(said) {
    [sites, outcome] = [(await askWorker("settings")).sites, said];
    repaint();
  }

  async function approve() {
    const origin = foundryOrigin(field.value.trim());
    if (!origin) return show(notice(t("ui.roll20.sites.bad"), "bad"));
    // The browser's question may close the popup, so the worker is told before it is answered.
    const told = askWorker("approval", { origin, approved: true });
    const approved = await chrome.permissions.request(accessTo(origin));
    await told;
    await askWorker("approval", { origin, approved });
    await show(approved ? notice(t("ui.roll20.sites.approved"), "good") : notice(t("ui.roll20.sites.denied"), "bad"));
  }

  /** @param {string} origin */
  function row(origin) {
    const withdraw = () => askWorker("approval", { origin, approved: false }).then(() => show(null));
    const cross = iconButton("close", t("ui.roll20.sites.withdraw", { origin }), withdraw, {
      "data-action": "withdraw",
    });
    return h("div", { class: "wg-row", "data-site": origin }, h("b", { class: "wg-grow" }, origin), cross);
  }

  const repaint = painter(element, () => {
    const approval = button(t("ui.roll20.sites.approve"), approve, { "data-action": "approve-site" });
    const form = [labelled(t("ui.roll20.sites.address"), field, t("ui.roll20.sites.help")), approval];
    return card("Foundry VTT", h("div", { class: "wg-stack" }, sites.map(row), outcome, form));
  });
  return element;
}

await loadWording(lang);
const language = select(LANGUAGES, lang, (value) => remember("lang", value), {
  name: "lang",
  "aria-label": t("ui.roll20.language"),
});
fill(
  /** @type {HTMLElement} */ (document.getElementById("app")),
  h("header", { class: "wg-row" }, picture(compassRose()), h("h2", { class: "wg-grow" }, "Weathergage"), language),
  await connectionCard(),
  h("p", { class: "wg-muted" }, t("ui.roll20.popup_help")),
  await sitesCard(),
);
