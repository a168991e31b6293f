// The house-rule switches of every game, each saved as soon as it is changed.

import { createQueue } from "../../../relay/polling.js";
import { inCampaign } from "../../client.js";
import { h } from "../../dom.js";
import { schemaForm } from "../../form.js";
import { button, card } from "../../widgets.js";
import { t } from "../../wording.js";
import { changesBetween } from "./changes.js";
import { saveForm, shippedDocument } from "./editor.js";

/** @import { App, Catalogue } from "../../types.js" */

/** @param {App} app */
export async function rulesTab(app) {
  const catalogue = await app.catalogue();
  const cards = await Promise.all(catalogue.games.map((game) => switchesCard(app, game, catalogue)));
  return [h("p", { class: "wg-muted" }, t("ui.library.rules_help")), h("div", { class: "wg-house-rules" }, cards)];
}

/** @param {App} app @param {{id: string, name: string}} game @param {Catalogue} catalogue */
async function switchesCard(app, { id, name }, catalogue) {
  const [value, base, schema] = await Promise.all([
    app.document("rules", id),
    shippedDocument(app, "rules", id),
    app.schema("rules", id),
  ]);

  let saved = structuredClone(value);
  const send = async () => {
    const sent = structuredClone(value);
    // The switch that was just set is meant, whatever another tab made of it.
    const changes = changesBetween(saved, sent).map(({ path, value }) => ({ path, value }));
    const document = await app.client.patch(inCampaign(app, "documents", "rules", id), { changes });
    saved = sent;
    return document;
  };
  // One after another, so that a slow save never lands on top of a later one.
  const inTurn = createQueue();
  const onChange = () =>
    inTurn(async () => (await saveForm(app, form, send)) && app.toast(t("ui.library.saved", { name })));
  const form = schemaForm({ app, schema, value, catalogue, base, onChange }, (parts) => parts.fields(["switches"]));
  const tables = button(t("ui.library.tables"), () => app.go("library", { kind: "rules", id }), {
    kind: "small",
    icon: "quill",
    "data-action": "tables",
    "data-id": id,
  });
  return card(name, form.element, h("div", null, tables));
}
