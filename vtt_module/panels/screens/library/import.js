// Bringing in a table: a file or a paste, a preview, and only then a save.

import { h, painter } from "../../dom.js";
import { encoded, fileButton } from "../../files.js";
import { button, card, checkbox, labelled, notice, table } from "../../widgets.js";
import { number, t } from "../../wording.js";
import { inCampaign, save } from "../campaign/parts.js";

/** @import { App, Json } from "../../types.js" */

const SUBJECTS = ["ships", "army", "weather"];
const PREVIEW_ROWS = 50;
const PREVIEW_COLUMNS = 12;

/** What a refusal says, problem by problem. @param {any} error */
export function troubles(error) {
  const messages = error.problems?.length
    ? error.problems.map((/** @type {Json} */ { message }) => message)
    : [error.message];
  return notice(
    [
      h("b", null, t("ui.import.refused")),
      h(
        "ul",
        { class: "wg-told" },
        messages.map((/** @type {string} */ message) => h("li", null, message)),
      ),
    ],
    "bad",
  );
}

/** @param {App} app @param {Json} params */
export async function importTab(app, params) {
  /** @type {Json} */
  const state = { what: SUBJECTS.includes(params.what) ? params.what : "ships" };
  /** @param {Json | null} [source] @param {string} [name] */
  const read = async (source = state.source, name = state.name) => {
    Object.assign(state, { source, name, preview: null, error: null });
    try {
      if (source) state.preview = await app.client.post(`/import/${state.what}`, { ...source, campaign: app.campaign });
    } catch (error) {
      state.error = error;
    }
    redraw();
  };
  const take = async (/** @type {File} */ file) => read({ data: await encoded(file) }, file.name.replace(/\.\w+$/, ""));
  const readPasted = () => read(area.value.trim() ? { text: area.value } : null, "");
  const area = h("textarea", {
    rows: 6,
    class: "wg-paste",
    spellcheck: "false",
    "data-action": "paste",
    onpaste: () => setTimeout(readPasted),
  });
  const ondrop = (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    app.attempt(() => take(file));
  };
  const choose = (/** @type {string} */ what) => {
    state.what = what;
    return read();
  };
  const element = h("div", {
    class: "wg-stack",
    ondrop,
    ondragover: (/** @type {Event} */ event) => event.preventDefault(),
  });
  const redraw = painter(element, () => [
    card(
      t("ui.import.what"),
      h(
        "div",
        { class: "wg-row" },
        SUBJECTS.map((what) =>
          checkbox(t(`ui.import.subject.${what}`), what === state.what, () => choose(what), {
            type: "radio",
            name: "wg-import",
            key: what,
            "data-subject": what,
          }),
        ),
      ),
      h("p", { class: "wg-muted" }, t(`ui.import.help.${state.what}`)),
      h(
        "div",
        { class: "wg-row" },
        fileButton(app, t("ui.import.choose"), take, {
          accept: ".csv,.tsv,.txt,.xlsx,.md,.json",
          kind: state.preview ? "" : "primary",
          "data-action": "choose-table",
        }),
        button(
          t("ui.import.blank"),
          () =>
            save(app, `/import/${state.what}/blank.xlsx`, `${t(`ui.import.subject.${state.what}`)}.xlsx`, {
              campaign: app.campaign,
            }),
          { icon: "download", "data-action": "blank" },
        ),
      ),
      labelled(t("ui.import.paste"), area),
      h(
        "div",
        null,
        button(t("ui.import.read"), readPasted, { kind: "small", icon: "eye", "data-action": "read-pasted" }),
      ),
    ),
    state.error && troubles(state.error),
    state.preview && previewCard(app, state),
  ]);
  return element;
}

/** @param {App} app @param {Json} state */
function previewCard(app, { what, preview, name: fileName }) {
  const {
    document,
    notes,
    table: [head, ...rows],
  } = preview;
  const name = h("input", {
    type: "text",
    maxlength: 200,
    "data-action": "import-name",
    value: typeof document.name === "string" ? document.name : fileName || t(`ui.import.subject.${what}`),
  });
  const keep = (/** @type {string} */ kind, /** @type {() => Json[]} */ documents) => () =>
    app.attempt(async () => {
      await app.client.post(inCampaign(app, "documents"), { documents: documents() });
      app.go("library", { kind });
      app.toast(t("ui.import.done"));
    });
  const whole = keep(document.kind, () => [{ ...document, name: name.value.trim() }]);
  const oneByOne = keep("ship", () => document.ships.map((/** @type {Json} */ ship) => ({ ...ship, kind: "ship" })));
  const cells = (/** @type {any[]} */ row) =>
    row.slice(0, PREVIEW_COLUMNS).map((cell) => (typeof cell === "number" ? number(cell) : cell));
  return card(
    t("ui.import.preview", { count: rows.length }),
    notes.length > 0 &&
      notice(
        h(
          "ul",
          { class: "wg-told" },
          notes.map((/** @type {string} */ note) => h("li", null, note)),
        ),
      ),
    table(cells(head), rows.slice(0, PREVIEW_ROWS).map(cells)),
    (rows.length > PREVIEW_ROWS || head.length > PREVIEW_COLUMNS) &&
      h("p", { class: "wg-muted" }, t("ui.import.shortened")),
    labelled(t("ui.campaign.name"), name),
    h(
      "div",
      { class: "wg-row" },
      button(t(`ui.import.keep.${what}`), whole, { kind: "primary", icon: "check", "data-action": "keep-import" }),
      what === "ships" &&
        !document.monsters &&
        button(t("ui.import.one_by_one"), oneByOne, { "data-action": "keep-ships" }),
    ),
  );
}
