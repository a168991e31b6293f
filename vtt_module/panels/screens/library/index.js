// The library: every definition, with an editor for each, the house rules, import and packs.

import { fill, h } from "../../dom.js";
import { tabs } from "../../widgets.js";
import { t } from "../../wording.js";
import { editor } from "./editor.js";
import { importTab } from "./import.js";
import { packsTab } from "./packs.js";
import { rulesTab } from "./rules.js";
import { shelvesTab } from "./shelves.js";
import { allUnsaved, unsavedNotices } from "./unsaved.js";

/** @import { Child } from "../../dom.js" */
/** @import { App, Json } from "../../types.js" */

/** @type {Record<string, (app: App, params: Json) => Promise<Child>>} */
const TABS = { shelves: shelvesTab, rules: rulesTab, import: importTab, packs: packsTab };

/** @param {HTMLElement} element @param {App} app @param {Json} params A tab, or a `kind` with the `id` to edit, `copy` or `fresh`. */
export async function mount(element, app, params) {
  // Coming back from another screen, the GM finds the form as they left it.
  const left = Object.keys(params).length === 0 && allUnsaved(app).at(-1);
  if (left) return app.go("library", left.params);
  if (params.id || params.copy || params.fresh) return fill(element, await editor(app, params));
  const tab = params.tab in TABS ? params.tab : "shelves";
  const names = Object.keys(TABS).map((id) => ({ id, label: t(`ui.library.tab.${id}`) }));
  const body = await TABS[tab](app, params);
  fill(
    element,
    h(
      "div",
      { class: "wg-stack" },
      h("h2", null, t("ui.library.title")),
      unsavedNotices(app),
      tabs(names, tab, (id) => app.go("library", { tab: id })),
      body,
    ),
  );
}
