// Bringing in a table: a file or a paste, the GM's corrections to how it was read, and only then a save.

import { inCampaign } from "../../client.js";
import { h, painter } from "../../dom.js";
import { keepDraft, readDraft } from "../../drafts.js";
import { downloadFrom, encoded, fileButton } from "../../files.js";
import { button, card, checkbox, fold, labelled, notice, table } from "../../widgets.js";
import { number, t } from "../../wording.js";
import { bullets } from "../lists.js";
import { guessesIn, readingChoices, sourceTable, wordsCard } from "./import_preview.js";
import { refusalNotice } from "./refusal.js";

/** @import { ImportPreview } from "../../replies.js" */
/** @import { App, Json } from "../../types.js" */
/** @import { Correcting } from "./import_preview.js" */

const SUBJECTS = ["ships", "army", "weather", "party"];
const RESULT_ROWS = 50;
const TYPING_PAUSE_MS = 400;

/**
 * @typedef {object} Import
 * @property {string} what
 * @property {Json | null} source The file's `data`, or the pasted `text`.
 * @property {string} fileName
 * @property {string} [name] As the GM has typed it.
 * @property {Json} corrections
 */

/** @param {App} app @param {Json} params */
export async function importTab(app, params) {
  const draft = `weathergage.import.${app.campaign}`;
  const earlier = /** @type {Import | null} */ (readDraft(draft));
  /** @type {Import} */
  const state =
    earlier && [undefined, earlier.what].includes(params.what)
      ? earlier
      : { what: SUBJECTS.includes(params.what) ? params.what : "ships", source: null, fileName: "", corrections: {} };
  /** @type {{preview?: ImportPreview, error?: unknown}} */
  let shown = {};
  let readings = 0;
  let isCurrent = true;

  async function read() {
    const thisOne = markStale();
    keepDraft(draft, state);
    const corrections = { ...state.corrections, scale: state.corrections.scale ?? "campaign" };
    const body = { ...state.source, campaign: app.campaign, corrections };
    const next = await (state.source
      ? app.client.post(`/import/${state.what}/reading`, body).then(
          (preview) => ({ preview }),
          (error) => ({ error }),
        )
      : {});
    if (thisOne !== readings) return;
    [shown, isCurrent] = [next, true];
    redraw();
  }
  /** From now until the next reading comes, the preview on screen is not to be saved. */
  function markStale() {
    isCurrent = false;
    element.dataset.reading = "";
    return ++readings;
  }
  /** @param {Partial<Import>} change */
  const readAfresh = (change) => Object.assign(state, { corrections: {}, name: undefined }, change) && read();
  const take = async (/** @type {File} */ file) => {
    area.value = "";
    await readAfresh({ source: { data: await encoded(file) }, fileName: file.name.replace(/\.\w+$/, "") });
  };
  const readPasted = () => {
    // Rows may have moved, so only what was said of columns and words still holds.
    const { columns, words, notes, scale, dice } = state.source?.text ? state.corrections : /** @type {Json} */ ({});
    const source = area.value.trim() ? { text: area.value } : null;
    const sameHeader = source?.text.split("\n")[0] === state.source?.text?.split("\n")[0];
    const corrections = sameHeader ? { columns, words, notes, scale, dice } : {};
    return readAfresh({ source, fileName: "", corrections });
  };
  const oninput = () => {
    const typed = markStale();
    setTimeout(() => typed === readings && readPasted(), TYPING_PAUSE_MS);
  };
  const area = h("textarea", {
    rows: 4,
    class: "wg-paste",
    spellcheck: "false",
    key: "paste",
    value: state.source?.text,
    "data-action": "paste",
    oninput,
  });
  const ondrop = (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    app.attempt(() => take(file));
  };

  /** @param {boolean} asShips */
  async function keep(asShips) {
    if (!isCurrent) return app.toast(t("ui.import.look_again"), "warn");
    const { document, extras } = /** @type {Json} */ (shown.preview);
    const ships = asShips && document.ships.map((/** @type {Json} */ ship) => ({ ...ship, kind: "ship" }));
    const documents = document.people || ships || [{ ...document, name: nameOf(state, document) }];
    await app.client.post(inCampaign(app, "imported"), { documents, extras });
    keepDraft(draft, null);
    if (document.people) app.go("campaign");
    else app.go("library", { kind: documents[0].kind });
    app.toast(t(document.people ? "ui.import.joined" : "ui.import.done"));
  }

  /** @type {Correcting} */
  const correcting = {
    get corrections() {
      return state.corrections;
    },
    correct: (change) => Object.assign(state.corrections, change) && read(),
    restart: (corrections) => readAfresh({ corrections }),
    extraRows: 0,
    redraw: () => redraw(),
  };
  const element = h("div", {
    class: "wg-stack wg-import",
    ondrop,
    ondragover: (/** @type {Event} */ event) => event.preventDefault(),
  });
  const redraw = painter(element, () => {
    const { preview, error } = shown;
    if (isCurrent) delete element.dataset.reading;
    return [
      sourceCard(app, state, area, take, (what) => readAfresh({ what })),
      error ? refusalNotice(error) : null,
      preview && [
        previewCard(state, preview, correcting, (what) => readAfresh({ what })),
        preview.source && wordsCard(preview.source, correcting),
        savingCard(state, preview, (asShips) => app.attempt(() => keep(asShips))),
      ],
    ];
  });
  if (state.source) read();
  return element;
}

/** @param {Import} state @param {Json} document */
function nameOf({ name, fileName, what }, document) {
  return (
    name?.trim() || (typeof document.name === "string" ? document.name : fileName || t(`ui.import.subject.${what}`))
  );
}

/**
 * @param {App} app @param {Import} state @param {HTMLElement} area
 * @param {(file: File) => unknown} take @param {(what: string) => unknown} choose
 */
function sourceCard(app, { what, source, fileName }, area, take, choose) {
  const subject = (/** @type {string} */ each) =>
    checkbox(t(`ui.import.subject.${each}`), each === what, () => choose(each), {
      type: "radio",
      name: "wg-import",
      key: each,
      "data-subject": each,
    });
  const blank = () =>
    downloadFrom(app, `/import/${what}/blank.xlsx`, `${t(`ui.import.subject.${what}`)}.xlsx`, {
      campaign: app.campaign,
    });
  return card(
    t("ui.import.what"),
    h("div", { class: "wg-row" }, SUBJECTS.map(subject)),
    !source && h("p", { class: "wg-muted" }, t("ui.import.any_table"), " ", t(`ui.import.help.${what}`)),
    h(
      "div",
      { class: "wg-row" },
      fileButton(app, t("ui.import.choose"), take, {
        accept: ".csv,.tsv,.txt,.xlsx,.xls,.ods,.md,.json",
        kind: source ? "" : "primary",
        "data-action": "choose-table",
      }),
      fileName && h("b", null, fileName),
      button(t("ui.import.blank"), blank, { kind: "quiet", icon: "download", "data-action": "blank" }),
    ),
    source?.data
      ? fold(t("ui.import.paste"), labelled(t("ui.import.paste"), area))
      : labelled(t("ui.import.paste"), area),
  );
}

/** @param {Import} state @param {ImportPreview} preview @param {Correcting} correcting @param {(what: string) => unknown} choose */
function previewCard(state, preview, correcting, choose) {
  const { source, notes } = preview;
  if (!source) return notes.length > 0 && notice(bullets(notes), "plain");
  const other = source.other_subject;
  return card(
    t("ui.import.your_table"),
    other &&
      notice([
        t("ui.import.other_subject"),
        " ",
        button(t(`ui.import.subject.${other}`), () => choose(other), { kind: "small", "data-action": "other-subject" }),
      ]),
    readingChoices(state.what, preview, source, correcting),
    source.faults.map((fault) => notice(fault, "bad")),
    sourceTable(source, correcting),
    notes.length > 0 && notice(bullets(notes), "plain"),
  );
}

/** @param {Import} state @param {ImportPreview} preview @param {(asShips: boolean) => unknown} keep */
function savingCard(state, { document, result, source }, keep) {
  if (!document) return notice(t("ui.import.not_yet"), "bad");
  const [head, ...rows] = /** @type {any[][]} */ (result);
  const cells = (/** @type {any[]} */ row) => row.map((cell) => (typeof cell === "number" ? number(cell, 4) : cell));
  const name = h("input", {
    type: "text",
    maxlength: 200,
    key: "name",
    "data-action": "import-name",
    value: nameOf(state, document),
    oninput: () => (state.name = name.value),
  });
  const guesses = source ? guessesIn(source) : 0;
  const outcome = [
    table(cells(head), rows.slice(0, RESULT_ROWS).map(cells)),
    rows.length > RESULT_ROWS && h("p", { class: "wg-muted" }, t("ui.import.shortened")),
  ];
  return card(
    null,
    fold(t("ui.import.result", { count: rows.length }), outcome, { key: "result", open: !source, "data-result": true }),
    guesses > 0 && notice(t("ui.import.guesses", { count: guesses })),
    h(
      "div",
      { class: "wg-row wg-import-save" },
      state.what !== "party" && labelled(t("ui.campaign.name"), name),
      button(t(`ui.import.keep.${state.what}`), () => keep(false), {
        kind: "primary",
        icon: "check",
        "data-action": "keep-import",
      }),
      state.what === "ships" &&
        !document.monsters &&
        button(t("ui.import.one_by_one"), () => keep(true), { "data-action": "keep-ships" }),
    ),
  );
}
