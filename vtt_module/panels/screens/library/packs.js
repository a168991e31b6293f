// Sharing a GM's own definitions as one file.

import { inCampaign } from "../../client.js";
import { h, painter } from "../../dom.js";
import { downloadFrom, encoded, fileButton } from "../../files.js";
import { badge, button, card, checkbox } from "../../widgets.js";
import { t } from "../../wording.js";
import { listed, listing } from "../lists.js";
import { refusalNotice } from "./refusal.js";

/** @import { App, Json } from "../../types.js" */

/** @param {App} app */
export async function packsTab(app) {
  return h("div", { class: "wg-columns" }, await exportCard(app), importCard(app));
}

/** @param {App} app */
async function exportCard(app) {
  const { kinds } = await app.catalogue();
  const own = Object.entries(kinds).flatMap(([kind, entries]) =>
    kind === "party" ? [] : entries.filter((entry) => entry.own).map((entry) => ({ ...entry, kind })),
  );
  const chosen = new Set(own);
  const line = (/** @type {(typeof own)[number]} */ entry) =>
    h(
      "li",
      { class: "wg-listed" },
      checkbox(entry.name, true, (on) => (on ? chosen.add(entry) : chosen.delete(entry))),
      h("small", null, t(`ui.library.kind.${entry.kind}`)),
    );
  const download = () => {
    const only = [...chosen].map(({ kind, id }) => ({ kind, id }));
    return downloadFrom(app, inCampaign(app, "pack", "export"), "weathergage-pack.json", {}, { only });
  };
  return card(
    t("ui.packs.share"),
    h("p", { class: "wg-muted" }, t("ui.packs.share_help")),
    listing(own.map(line), t("ui.packs.nothing")),
    own.length > 0 &&
      h(
        "div",
        null,
        button(t("ui.packs.export"), download, { kind: "primary", icon: "download", "data-action": "export-pack" }),
      ),
  );
}

/** @param {App} app */
function importCard(app) {
  /** @type {Json} */
  let state = {};
  const path = inCampaign(app, "pack", "import");
  const take = async (/** @type {File} */ file) => {
    const data = await encoded(file);
    state = await app.client.post(path, { data, preview: true }).then(
      ({ entries }) => ({ data, entries }),
      (error) => ({ error }),
    );
    redraw();
  };
  const add = () =>
    app.attempt(async () => {
      await app.client.post(path, { data: state.data });
      app.go("library", { tab: "packs" });
      app.toast(t("ui.import.done"));
    });
  const line = (/** @type {Json} */ { kind, name, replaces }) =>
    listed(
      name,
      t(`ui.library.kind.${kind}`),
      badge(t(replaces ? "ui.packs.replaces" : "ui.packs.adds"), replaces ? "warn" : "good"),
    );
  const body = h("div", { class: "wg-stack" });
  const redraw = painter(body, () => [
    h("div", null, fileButton(app, t("ui.packs.choose"), take, { accept: ".json", "data-action": "choose-pack" })),
    state.error && refusalNotice(state.error),
    state.entries && [
      listing(state.entries.map(line), t("ui.library.nothing")),
      h("div", null, button(t("ui.packs.add"), add, { kind: "primary", icon: "check", "data-action": "add-pack" })),
    ],
  ]);
  return card(t("ui.packs.receive"), h("p", { class: "wg-muted" }, t("ui.packs.receive_help")), body);
}
