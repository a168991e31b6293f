// The definitions, kind by kind.

import { hullProfile, picture } from "../../art.js";
import { h, painter } from "../../dom.js";
import { button, empty, fold, iconButton, originTag } from "../../widgets.js";
import { t } from "../../wording.js";
import { listed } from "../lists.js";

/** @import { App, Json } from "../../types.js" */

/** The shelves that a GM adds to. The others come after them, and their entries can only be changed. */
const OPEN = ["ship", "crew", "hull", "weapon", "monster", "fleet", "army", "troop", "weather", "profile"];
/** Those that most campaigns never open, which are folded away. */
const TUNING = ["crew", "weapon", "names", "generator", "gunnery", "port"];
/** The shelves that a table can fill, and what the importer calls each. @type {Record<string, string>} */
const IMPORTED = { ship: "ships", fleet: "ships", army: "army", weather: "weather" };
const NOT_SHELVED = ["rules", "party", "pack", "person", "vocabulary"];
const SEARCH_FROM = 12;

/** @param {string} words */
const plain = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {App} app @param {Json} params */
export async function shelvesTab(app, params) {
  const { kinds } = await app.catalogue();
  const others = Object.keys(kinds).filter(
    (kind) => !OPEN.includes(kind) && !NOT_SHELVED.includes(kind) && kinds[kind].length,
  );
  const shelves = [...OPEN, ...others];
  const kind = params.kind ?? "ship";
  const entries = [...(kinds[kind] ?? [])].sort(
    (a, b) => Number(b.own) - Number(a.own) || a.name.localeCompare(b.name, app.lang),
  );
  const shelf = (/** @type {string} */ each) =>
    h(
      "button",
      { "aria-current": each === kind, "data-shelf": each, onclick: () => app.go("library", { kind: each }) },
      t(`ui.library.kind.${each}`),
      h("small", null, kinds[each]?.length ?? 0),
    );
  const line = (/** @type {Json} */ { id, name, summary, glance, origin, own }) =>
    listed(
      [glance.outline && picture(hullProfile(glance.outline), "wg-shelf-picture"), name],
      summary ?? glance.summary,
      originTag(own ? "house" : origin),
      button(t("ui.library.edit"), () => app.go("library", { kind, id }), {
        kind: "small",
        "data-action": "edit",
        "data-id": id,
      }),
      (OPEN.includes(kind) || kind === "scenario") &&
        iconButton("copy", t("ui.library.copy"), () => app.go("library", { kind, copy: id }), {
          "data-action": "copy",
          "data-id": id,
        }),
    );
  const search = h("input", {
    type: "search",
    placeholder: t("ui.library.search"),
    "aria-label": t("ui.library.search"),
    oninput: () => redraw(),
  });
  const list = h("div");
  const redraw = painter(list, () => {
    const found = entries.filter(({ name }) => plain(name).includes(plain(search.value)));
    return found.length
      ? h("ul", { class: "wg-listing wg-side-blue" }, found.map(line))
      : empty(t("ui.library.nothing"));
  });
  return h(
    "div",
    { class: "wg-library" },
    h(
      "nav",
      { class: "wg-shelves" },
      shelves.filter((each) => !TUNING.includes(each)).map(shelf),
      fold(
        t("ui.library.more"),
        h("div", { class: "wg-shelves" }, shelves.filter((each) => TUNING.includes(each)).map(shelf)),
        { open: TUNING.includes(kind) },
      ),
    ),
    h(
      "section",
      { class: "wg-card" },
      h(
        "div",
        { class: "wg-row" },
        h("h3", { class: "wg-grow" }, t(`ui.library.kind.${kind}`)),
        entries.length > SEARCH_FROM && search,
        kind in IMPORTED &&
          button(t("ui.library.tab.import"), () => app.go("library", { tab: "import", what: IMPORTED[kind] }), {
            "data-action": "import",
          }),
        OPEN.includes(kind) &&
          button(t(`ui.library.new.${kind}`), () => app.go("library", { kind, fresh: true }), {
            kind: "primary",
            icon: "plus",
            "data-action": "new",
          }),
      ),
      list,
    ),
  );
}
