// How to print. The choices that depend on the GM's printer are remembered.

import { h } from "../../dom.js";
import { keepPreference, readPreference } from "../../drafts.js";
import { dataUrl, fileButton } from "../../files.js";
import { button, checkbox, labelled, select } from "../../widgets.js";
import { t } from "../../wording.js";

/** @import { App, Json } from "../../types.js" */

const STORED = "weathergage.print";
const PAPERS = ["a4", "letter"];
const BOARDS = ["table", "tiles", "page", "a3", "poster"];
const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

/** @param {App} app @returns {Json} */
export function rememberedOptions(app) {
  const usual = { paper: LETTER_REGIONS.test(navigator.language) ? "letter" : "a4", language: app.lang };
  return { ...usual, ...readPreference(STORED) };
}

/** The choice of paper, for a dialog that makes one PDF. @param {App} app */
export function paperField(app) {
  const papers = PAPERS.map((value) => ({ value, label: t(`ui.print.paper.${value}`) }));
  return labelled(t("ui.print.paper"), select(papers, rememberedOptions(app).paper, null, { name: "paper" }));
}

/** @param {Json} options */
function remember({ paper, colour, cell, cards, flip, offset_x, offset_y }) {
  keepPreference(STORED, { paper, colour, cell, cards, flip, offset_x, offset_y });
}

/** The options that bear on a kind of sheet. @param {App} app @param {Json} options @param {string} kind @param {() => void} changed */
export function optionFields(app, options, kind, changed) {
  /** @param {string} name @param {unknown} value */
  function set(name, value) {
    options[name] = value;
    remember(options);
    changed();
  }
  /** @param {string} name @param {string[]} values The first is what the bridge does unless told. */
  function list(name, values) {
    const items = values.map((value) => ({ value, label: t(`ui.print.${name}.${value}`) }));
    return labelled(
      t(`ui.print.${name}`),
      select(items, options[name] ?? values[0], (value) => set(name, value), { name }),
    );
  }
  const flag = (/** @type {string} */ name) =>
    checkbox(t(`ui.print.${name}`), Boolean(options[name]), (on) => set(name, on), { name });
  const offset = (/** @type {string} */ name) => {
    /** @type {HTMLInputElement} */
    const input = h("input", {
      name,
      type: "number",
      min: -5,
      max: 5,
      step: 0.1,
      value: options[name] ?? 0,
      onchange: () => input.reportValidity() && set(name, input.valueAsNumber || 0),
    });
    return labelled(t(`ui.print.${name}`), input);
  };
  const about = (/** @type {string[]} */ ...kinds) => ["kit", ...kinds].includes(kind);
  const duplex = kind === "duplex-test" || (about("cards") && options.cards === "duplex");
  const takePicture = async (/** @type {File} */ file) => set("picture", await dataUrl(file));
  return [
    h(
      "div",
      { class: "wg-print-options" },
      list("paper", PAPERS),
      list("language", ["en", "fr"]),
      about("board") && list("board", kind === "kit" ? BOARDS : ["page", ...BOARDS.filter((mode) => mode !== "page")]),
      ["counters", "arcs"].includes(kind) && list("board", ["tiles", "table"]),
      about("board", "counters", "arcs") && list("cell", ["25mm", "inch"]),
      about("cards") && list("cards", ["single", "fold", "duplex"]),
      duplex && [list("flip", ["short", "long"]), offset("offset_x"), offset("offset_y")],
    ),
    ["colour", "fillable", "blank"].map(flag),
    h(
      "div",
      { class: "wg-row" },
      options.picture
        ? button(t("ui.print.picture.remove"), () => set("picture", undefined), { kind: "small", icon: "close" })
        : fileButton(app, t("ui.print.picture"), takePicture, {
            accept: "image/*",
            kind: "small",
            icon: "flag",
            "data-action": "picture",
          }),
    ),
  ];
}
