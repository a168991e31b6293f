// Phones and a TV: opening the table, its code, and who gets in.

import { h } from "../panels/dom.js";
import { confirm } from "../panels/overlays.js";
import { badge, button, card, checkbox, fold, labelled, notice, select } from "../panels/widgets.js";
import { t } from "../panels/wording.js";
import { repeat } from "../relay/polling.js";
import { Latest } from "./latest.js";

/** @import { Invitation, TableDevice, TableStatus } from "../panels/replies.js" */
/** @import { App } from "../panels/types.js" */

const POLL_MS = 1000;
const TROUBLES = ["network", "guest", "firewall", "address", "far"];

/** @type {Latest<TableStatus>} */
const status = new Latest();

/** @param {App} app */
const refresh = (app) => status.take(app.client.get("/table"));

/** Every route of the table answers with its status. @param {App} app @param {() => Promise<TableStatus>} send */
const change = (app, send) => app.attempt(async () => status.take(await send()));

/** Show each request to join over whatever screen is open. @param {App} app */
export function watchTable(app) {
  const shelf = h("div", { class: "wg-joiners", role: "status" });
  app.root.append(shelf);
  status.paint(shelf, ({ invitation, devices }) => {
    const waiting = invitation ? devices.filter((device) => !device.admitted) : [];
    return waiting.length > 0 && card(t("ui.table.asking"), waiting.map(request));
  });
  const isScreenShown = () => app.root.querySelector("[data-screen=table]");
  // Nobody can ask to join a closed table.
  const isWorthAsking = () => !status.value || status.value.invitation || isScreenShown();
  repeat(() => shelf.isConnected && isWorthAsking() && refresh(app), POLL_MS);

  /** @param {TableDevice} device */
  function request(device) {
    const path = `/table/devices/${device.id}`;
    return h(
      "div",
      { class: "wg-device", key: device.id, "data-device": device.name },
      who(device),
      button(t("ui.connect.refuse"), () => change(app, () => app.client.delete(path)), {
        kind: "small quiet",
        "data-action": "refuse-device",
      }),
      button(t("ui.table.admit"), () => change(app, () => app.client.post(`${path}/admit`)), {
        kind: "primary",
        "data-action": "admit",
      }),
    );
  }
}

/** @param {TableDevice} device */
function who({ kind, name, roles, address }) {
  const what = kind === "phone" ? roles.join(", ") || t("ui.table.no_role") : t(`ui.table.${kind}`);
  const title = name || what;
  return h(
    "span",
    { class: "wg-grow" },
    h("b", null, title),
    h("small", null, what !== title && `${what} · `, address),
  );
}

/** A window for a second screen on this computer. It is opened at the click, or a browser would block it. @param {App} app */
export function openPlayersWindow(app) {
  const opened = open("about:blank", "weathergage-screen", "popup,width=1280,height=720");
  return app.attempt(async () => {
    if (!opened) throw new Error(t("ui.table.window_blocked"));
    const link = new URL((await app.client.post("/table/window")).link);
    link.searchParams.set("lang", app.lang);
    opened.location.replace(link);
  });
}

export function tableScreen() {
  return {
    id: "table",
    label: t("ui.table.title"),
    /** @param {HTMLElement} element @param {App} app */
    async mount(element, app) {
      await refresh(app);
      return status.paint(element, (table) => draw(app, table));
    },
  };
}

/** @param {App} app @param {TableStatus} table */
function draw(app, table) {
  const { invitation } = table;
  const troubles = TROUBLES.map((key) => h("li", null, t(`ui.table.trouble.${key}`, { port: String(table.port) })));
  const help = fold(t("ui.table.trouble"), h("ul", { class: "wg-steps" }, troubles), { key: "trouble" });
  return [
    h("h1", null, t("ui.table.heading")),
    h("p", { class: "wg-muted" }, t("ui.table.intro")),
    h(
      "div",
      { class: "wg-columns" },
      card(
        t(invitation ? "ui.table.is_open" : "ui.table.is_closed"),
        invitation ? invitationPart(app, invitation) : closedPart(app, table),
        invitation && help,
        addressFold(app, table),
      ),
      devicesCard(app, table),
    ),
  ];
}

/** @param {App} app @param {string} address @param {number} port */
const openAt = (app, address, port) =>
  change(app, () => app.client.post("/table", { address, port, campaign: app.campaign }));

/** @param {App} app @param {TableStatus} table */
function closedPart(app, { address, port }) {
  if (!address) return notice(t("ui.table.no_network"));
  const attributes = { kind: "primary", icon: "people", "data-action": "open-table" };
  return [
    h("p", null, t("ui.table.closed_help", { address })),
    h(
      "div",
      null,
      button(t("ui.table.open"), () => openAt(app, address, port), attributes),
    ),
  ];
}

/** @param {App} app @param {Invitation} invitation */
function invitationPart(app, { url, code, link, qr }) {
  const words = h(
    "div",
    { class: "wg-stack" },
    h("p", null, t("ui.table.scan")),
    h("a", { class: "wg-invitation-url", href: link, target: "_blank", rel: "noreferrer" }, url.replace("http://", "")),
    h("p", null, t("ui.table.then_code")),
    h("b", { class: "wg-pairing-code", "data-code": code }, code),
  );
  const tools = h(
    "div",
    { class: "wg-row" },
    button(t("ui.table.new_code"), () => change(app, () => app.client.post("/table/code")), {
      title: t("ui.table.new_code_help"),
      "data-action": "new-code",
    }),
    button(t("ui.table.close"), () => change(app, () => app.client.delete("/table")), { "data-action": "close-table" }),
  );
  return [h("div", { class: "wg-invitation" }, h("img", { src: qr, alt: t("ui.table.qr") }), words), tools];
}

/** @param {App} app @param {TableStatus} table */
function addressFold(app, table) {
  const options = table.networks.map(({ address, adapter }) => ({ value: address, label: `${address} (${adapter})` }));
  const address = select(options, table.address, null, { name: "address" });
  const port = h("input", { name: "port", type: "number", min: 1024, max: 65535, value: table.port, required: true });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    openAt(app, address.value, port.valueAsNumber);
  };
  const form = h(
    "form",
    { class: "wg-row wg-table-place", onsubmit },
    labelled(t("ui.connect.address"), address),
    labelled(t("ui.table.port"), port),
    h("button", { type: "submit", class: "wg-button", "data-action": "open-there" }, t("ui.table.open_there")),
  );
  return fold(t("ui.table.elsewhere"), [form, h("small", null, t("ui.table.elsewhere_help"))], { key: "place" });
}

/** @param {App} app @param {TableStatus} table */
function devicesCard(app, table) {
  /** @param {TableDevice} device */
  function row(device) {
    const path = `/table/devices/${device.id}`;
    const remove = async () => {
      const question = t("ui.table.remove_question", { name: device.name || t("ui.table.window") });
      if (await confirm(app, question, t("ui.table.remove"))) await change(app, () => app.client.delete(path));
    };
    const showSide = (/** @type {boolean} */ knows_side) => change(app, () => app.client.patch(path, { knows_side }));
    return h(
      "div",
      { class: "wg-device", key: device.id, "data-device": device.name, "data-connected": device.connected },
      who(device),
      badge(t(device.connected ? "ui.table.connected" : "ui.table.away"), device.connected ? "good" : "plain"),
      button(t("ui.table.remove"), remove, { kind: "small quiet", "data-action": "remove-device" }),
      device.kind !== "phone" &&
        checkbox(t("ui.table.knows_side"), device.knows_side, showSide, { "data-action": "knows-side" }),
    );
  }
  const admitted = table.devices.filter((device) => device.admitted);
  return card(
    t("ui.table.devices"),
    admitted.length ? admitted.map(row) : h("p", { class: "wg-muted" }, t("ui.table.nobody")),
    h(
      "div",
      null,
      button(t("ui.table.open_window"), () => openPlayersWindow(app), { kind: "small", icon: "screen" }),
    ),
  );
}
