// The GM's own table, with what each column, row and word was read as, and the controls that put it right.

import { h } from "../../dom.js";
import { badge, button, card, checkbox, labelled, select } from "../../widgets.js";
import { t } from "../../wording.js";

/** @import { ImportColumn, ImportPreview, ImportRow, ImportTable, ImportWord } from "../../replies.js" */
/** @import { Json } from "../../types.js" */

/**
 * @typedef {object} Correcting
 * @property {Json} corrections As the bridge takes them.
 * @property {(change: Json) => unknown} correct Adds to them, and reads the file again.
 * @property {(corrections: Json) => unknown} restart Replaces them.
 * @property {number} extraRows How many more rows than usual are on show.
 * @property {() => void} redraw
 */

const ROWS_AT_FIRST = 25;
const MORE_ROWS = 200;
const MOST_COLUMNS = 60;
const ENCODINGS = { "utf-8": "UTF-8", "utf-16": "UTF-16", cp1252: "Windows-1252", "mac-roman": "Mac Roman" };

/** @param {ImportTable} source */
export function guessesIn({ columns, words }) {
  return [...columns, ...words].filter(({ certainty }) => certainty === "guess").length;
}

/** Which table, from which row, and how. @param {string} what @param {ImportPreview} preview @param {ImportTable} source @param {Correcting} correcting */
export function readingChoices(what, { encoding }, source, { corrections, correct, restart }) {
  const named = (/** @type {string} */ name) => ({ key: name, "data-action": `import-${name}` });
  const kept = { encoding: corrections.encoding, words: corrections.words, scale: corrections.scale };
  const headers = [{ value: "0", label: t("ui.import.no_header") }, ...source.headers];
  const encodings = Object.entries({ "": encoding, ...ENCODINGS }).map(([value, label]) => ({ value, label }));
  const scales = ["campaign", "percent", "d20", "small"].map((value) => ({
    value,
    label: t(`ui.import.scale.${value}`),
  }));
  const unused = source.columns.some(({ field, header }) => !field && header);
  /** @type {HTMLInputElement} */
  const dice = h("input", {
    value: corrections.dice,
    size: 8,
    placeholder: "2d6",
    onchange: () => correct({ dice: dice.value.trim() || undefined }),
    ...named("dice"),
  });
  return h(
    "div",
    { class: "wg-row wg-import-choices" },
    source.tables.length > 1 &&
      labelled(
        t("ui.import.table"),
        select(
          source.tables,
          String(source.table),
          (table) => restart({ ...kept, table: Number(table) }),
          named("table"),
        ),
      ),
    labelled(
      t("ui.import.header"),
      select(headers, String(source.header), (row) => correct({ header: Number(row), columns: {} }), named("header")),
    ),
    (corrections.encoding || !/^(utf|ascii|$)/i.test(encoding)) &&
      labelled(
        t("ui.import.encoding"),
        select(
          encodings,
          corrections.encoding ?? "",
          (name) => correct({ encoding: name || undefined }),
          named("encoding"),
        ),
      ),
    what === "party" &&
      labelled(
        t("ui.import.scale"),
        select(scales, corrections.scale ?? "campaign", (scale) => correct({ scale }), named("scale")),
      ),
    what === "weather" && source.columns.some(({ field }) => field === "from") && labelled(t("ui.import.dice"), dice),
    what !== "party" &&
      (unused || corrections.notes) &&
      checkbox(t("ui.import.keep_notes"), Boolean(corrections.notes), (notes) => correct({ notes }), named("notes")),
  );
}

/** @param {ImportTable} source @param {Correcting} correcting */
export function sourceTable(source, correcting) {
  const columns = source.columns.slice(0, MOST_COLUMNS);
  const limit = ROWS_AT_FIRST + correcting.extraRows;
  // A row in trouble is on show wherever it stands.
  const notable = source.rows.slice(limit).filter((row) => row.faults.length || row.left_out);
  const rows = [...source.rows.slice(0, limit), ...notable.slice(0, limit)];
  const hidden = source.rows.length - rows.length;
  const head = h(
    "thead",
    null,
    h(
      "tr",
      null,
      h("td"),
      columns.map((column, index) => meaningCell(column, index, source, correcting)),
    ),
    h(
      "tr",
      null,
      h("th", { scope: "col" }, t("ui.import.row")),
      columns.map(({ header }, index) => h("th", { scope: "col" }, header || index + 1)),
    ),
  );
  const body = h(
    "tbody",
    null,
    rows.map((row) => rowOf(row, columns, correcting)),
  );
  const showMore = () => {
    correcting.extraRows += MORE_ROWS;
    correcting.redraw();
  };
  const doubts = columns.filter(({ remark, certainty }) => remark && certainty !== "chosen");
  return [
    h("div", { class: "wg-scroll wg-import-table" }, h("table", { class: "wg-table" }, head, body)),
    hidden > 0 && h("div", null, button(t("ui.form.more_rows", { count: hidden }), showMore, { kind: "small quiet" })),
    doubts.map(({ header, remark, certainty }) =>
      h("p", null, certainty === "guess" && guessBadge(), " ", t("ui.import.doubt", { header: header || "…", remark })),
    ),
  ];
}

function guessBadge() {
  return badge(t("ui.import.guess"), "warn");
}

/** @param {ImportColumn} column @param {number} index @param {ImportTable} source @param {Correcting} correcting */
function meaningCell({ header, field, certainty, remark }, index, source, { corrections, correct }) {
  const options = [{ value: "", label: t("ui.import.unused") }, ...source.fields];
  const choose = (/** @type {string} */ chosen) => {
    // A field has one column, so it leaves the one that the GM gave it to before.
    const others = Object.entries(corrections.columns ?? {}).filter(
      ([, held]) => held !== chosen || !held || held === "notes",
    );
    return correct({ columns: { ...Object.fromEntries(others), [index + 1]: chosen } });
  };
  return h(
    "td",
    { class: ["wg-import-meaning", certainty === "guess" && "wg-guess", !field && "wg-unused"], title: remark || null },
    certainty === "guess" && guessBadge(),
    select(options, field, choose, {
      key: `column-${index}`,
      "data-column": index + 1,
      "aria-label": t("ui.import.read_as", { header: header || index + 1 }),
    }),
  );
}

/** @param {ImportRow} row @param {ImportColumn[]} columns @param {Correcting} correcting */
function rowOf({ number, cells, left_out: leftOut, proposed, faults }, columns, { corrections, correct }) {
  const without = (/** @type {number[]} */ rows = []) => rows.filter((other) => other !== number);
  const tick = (/** @type {boolean} */ on) =>
    correct({
      kept: [...without(corrections.kept), ...(on ? [number] : [])],
      left_out: [...without(corrections.left_out), ...(on ? [] : [number])],
    });
  const cell = (/** @type {ImportColumn} */ { header, field }, /** @type {number} */ index) => {
    const column = index + 1;
    const others = (corrections.cells ?? []).filter(
      (/** @type {Json} */ one) => one.row !== number || one.column !== column,
    );
    /** @type {HTMLInputElement} */
    const input = h("input", {
      value: cells[index] ?? "",
      size: Math.min(Math.max((cells[index] ?? "").length, 3), 26),
      maxlength: 2000,
      key: `cell-${number}-${column}`,
      "data-cell": `${number}.${column}`,
      "aria-label": t("ui.import.cell", { row: number, header: header || column }),
      "aria-invalid": faults.some((fault) => fault.column === column) || null,
      onchange: () => correct({ cells: [...others, { row: number, column, text: input.value }] }),
    });
    return h("td", { class: !field && "wg-unused" }, input);
  };
  const remark = leftOut
    ? t("ui.import.left_out", { why: leftOut })
    : proposed && t("ui.import.proposed", { figures: proposed });
  const said = faults.map(({ column, message }) =>
    h(
      "div",
      null,
      column ? t("ui.import.doubt", { header: columns[column - 1]?.header || column, remark: message }) : message,
    ),
  );
  return [
    h(
      "tr",
      { class: [leftOut && "wg-left-out", (said.length > 0 || remark) && "wg-remarked"] },
      h("th", { scope: "row" }, checkbox(number, !leftOut, tick, { key: `row-${number}`, "data-row": number })),
      columns.map(cell),
    ),
    (said.length > 0 || remark) &&
      h(
        "tr",
        null,
        h("td"),
        h(
          "td",
          { colspan: columns.length },
          said.length > 0 && h("div", { class: "wg-error", role: "alert" }, said),
          remark && h("div", { class: "wg-import-remark" }, remark),
        ),
      ),
  ];
}

/** The words that are not ours, each with its match. @param {ImportTable} source @param {Correcting} correcting */
export function wordsCard({ words, options }, { corrections, correct }) {
  const line = (/** @type {ImportWord} */ { field, column, word, match, certainty }) => {
    const others = (corrections.words ?? []).filter(
      (/** @type {Json} */ one) => one.field !== field || one.word !== word,
    );
    const choices = [{ value: "", label: "—" }, ...options[field]];
    return h(
      "label",
      { class: ["wg-import-word", certainty === "guess" && "wg-guess"] },
      h("span", { title: word }, h("small", null, column), h("b", null, word)),
      select(choices, match, (chosen) => correct({ words: [...others, { field, word, match: chosen }] }), {
        key: `word-${field}-${word}`,
        "data-word": word,
      }),
      certainty === "guess" && guessBadge(),
    );
  };
  return (
    words.length > 0 &&
    card(
      t("ui.import.words"),
      h("p", { class: "wg-muted" }, t("ui.import.words_help")),
      h("div", { class: "wg-import-words" }, words.map(line)),
    )
  );
}
