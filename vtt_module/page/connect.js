// Connecting a VTT: how to install each host, and approving or revoking it.

import { icon } from "../panels/art.js";
import { h } from "../panels/dom.js";
import { confirm, copy } from "../panels/overlays.js";
import { button, card, table } from "../panels/widgets.js";
import { dateAndTime, t } from "../panels/wording.js";
import { repeat } from "../relay/polling.js";
import { Latest } from "./latest.js";

/** @import { Child } from "../panels/dom.js" */
/** @import { App, Json } from "../panels/types.js" */

const POLL_MS = 2000;

/** @type {Latest<{waiting: Json[], paired: Json[]}>} */
const clients = new Latest();

/** @param {App} app */
const refresh = (app) => clients.take(app.client.get("/clients"));

/** Show each request to pair over whatever screen is open. @param {App} app */
export function watchPairing(app) {
  const shelf = h("div", { class: "wg-pairing", role: "status" });
  app.root.append(shelf);
  clients.paint(shelf, ({ waiting }) => waiting.map((client) => requestCard(app, client)));
  repeat(() => shelf.isConnected && refresh(app), POLL_MS);
}

/** @param {App} app @param {Json} client */
function requestCard(app, { id, code, name, origin }) {
  const answer = (/** @type {() => Promise<unknown>} */ send) => () =>
    app.attempt(() => send().finally(() => refresh(app)));
  const approve = async () => {
    await app.client.post(`/clients/${id}/approve`);
    app.toast(t("ui.connect.approved", { name }));
  };
  return card(
    t("ui.connect.asks"),
    h("p", null, h("b", null, name), h("br"), h("small", null, origin)),
    h("div", { class: "wg-pairing-code" }, code),
    h("p", null, t("ui.connect.compare")),
    h(
      "div",
      { class: "wg-row wg-end" },
      button(
        t("ui.connect.refuse"),
        answer(() => app.client.delete(`/clients/${id}`)),
        { key: `refuse-${id}`, "data-action": "refuse" },
      ),
      button(t("ui.connect.approve"), answer(approve), {
        kind: "primary",
        key: `approve-${id}`,
        "data-action": "approve",
      }),
    ),
  );
}

export function connectScreen() {
  return {
    id: "connect",
    label: t("ui.connect.title"),
    /** @param {HTMLElement} element @param {App} app */
    async mount(element, app) {
      await refresh(app);
      return clients.paint(element, ({ paired }) => [
        h("h1", null, t("ui.connect.heading")),
        h("p", { class: "wg-muted" }, t("ui.connect.intro")),
        h("div", { class: "wg-columns" }, foundrySteps(app), extensionSteps()),
        pairedCard(app, paired),
      ]);
    },
  };
}

/** @param {...Child} items */
function steps(...items) {
  return h(
    "ol",
    { class: "wg-steps" },
    items.map((item) => h("li", null, item)),
  );
}

/** @param {string} href @param {string} label */
function downloadLink(href, label) {
  return h(
    "div",
    { class: "wg-row" },
    h("a", { class: "wg-button wg-small", href, download: true }, icon("download"), label),
  );
}

/** @param {App} app */
function foundrySteps(app) {
  const manifest = `${location.origin}/foundry/module.json`;
  const address = h(
    "div",
    { class: "wg-row" },
    h("code", null, manifest),
    button(t("ui.copy"), () => copy(app, manifest), { kind: "small", icon: "copy" }),
  );
  return card(
    "Foundry VTT",
    steps(
      [
        t("ui.connect.foundry_manifest"),
        address,
        h("p", null, t("ui.connect.foundry_zip")),
        downloadLink("/foundry/weathergage.zip", t("ui.connect.module")),
      ],
      t("ui.connect.foundry_enable"),
      t("ui.connect.foundry_pair"),
    ),
  );
}

function extensionSteps() {
  return card(
    t("ui.connect.extension"),
    h("p", { class: "wg-muted" }, t("ui.connect.extension_why")),
    steps(
      [t("ui.connect.extension_unzip"), downloadLink("/extension.zip", t("ui.connect.extension_download"))],
      t("ui.connect.extension_load"),
      t("ui.connect.extension_pair"),
    ),
  );
}

/** @param {App} app @param {Json[]} paired */
function pairedCard(app, paired) {
  const revoke = async (/** @type {Json} */ { id, name }) => {
    if (!(await confirm(app, t("ui.connect.revoke_question", { name }), t("ui.connect.revoke")))) return;
    await app.client.delete(`/clients/${id}`);
    await refresh(app);
  };
  const rows = paired.map((client) => [
    client.name,
    client.origin,
    dateAndTime(client.created),
    button(t("ui.connect.revoke"), () => app.attempt(() => revoke(client)), {
      kind: "small danger",
      "data-action": "revoke",
    }),
  ]);
  const headings = [t("ui.setup.name"), t("ui.connect.address"), t("ui.connect.since"), ""];
  return card(
    t("ui.connect.paired"),
    rows.length ? table(headings, rows) : h("p", { class: "wg-muted" }, t("ui.connect.none")),
  );
}
