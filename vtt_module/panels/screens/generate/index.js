// Opponents to order: a force, or a whole encounter.

import { h } from "../../dom.js";
import { keepDraft, readDraft } from "../../drafts.js";
import { tabs } from "../../widgets.js";
import { t } from "../../wording.js";
import * as encounter from "./encounter.js";
import * as forces from "./forces.js";

/** @import { App, Json } from "../../types.js" */

const LAST_TAB = "weathergage.generate.tab";

/** @param {HTMLElement} element @param {App} app @param {Json} params `makes` is "force" or "encounter". */
export function mount(element, app, params) {
  const makes = params.makes ?? (Object.keys(params).length ? null : readDraft(LAST_TAB)?.makes) ?? "force";
  keepDraft(LAST_TAB, { makes });
  const choices = ["force", "encounter"].map((id) => ({ id, label: t(`ui.generate.makes.${id}`) }));
  const stage = h("div");
  element.replaceChildren(
    tabs(choices, makes, (id) => app.go("generate", { makes: id })),
    stage,
  );
  return (makes === "encounter" ? encounter : forces).mount(stage, app, params);
}
