// The ships, monsters or units of a force, each with its lock, its reroll and its editor.

import { hullProfile, monsterFigure, picture, unitSymbol } from "../../art.js";
import { h } from "../../dom.js";
import { schemaForm } from "../../form.js";
import { at, same } from "../../form/model.js";
import { ask, fold, iconButton, namedOptions, select } from "../../widgets.js";
import { say, t } from "../../wording.js";
import { setLocked } from "./desk.js";

/** @import { Json } from "../../types.js" */
/** @import { ForceContext } from "./request.js" */

const SIZED_TO_THE_HULL = ["hands", "goods", "voyage", "naval_grid", "naval_abstract"];

/** @param {ForceContext} context @param {Json[]} entries As the bridge describes them. */
export function entryList(context, entries) {
  const rows = entries[0]?.field === "units";
  return h(
    "div",
    { class: ["wg-side-red", rows ? "wg-generate-rows wg-card" : "wg-generate-cards"] },
    entries.map((entry) => entryNode(context, entry, rows)),
  );
}

/** @param {ForceContext} context @param {keyof ForceContext["options"]["sorts"]} makes */
export function entryAdder({ desk, options }, makes) {
  const prompt = { value: "", label: t(`ui.generate.add.${makes}`) };
  const sorts = namedOptions(options.sorts[makes]);
  sorts.sort((one, other) => one.label.localeCompare(other.label));
  const add = (/** @type {string} */ sort) => desk.app.attempt(async () => desk.put(await desk.call("add", { sort })));
  return select([prompt, ...sorts], "", add, { key: "add", "aria-label": prompt.label, "data-action": "add_entry" });
}

/** @param {Json[]} facts */
export function factList(facts) {
  return h(
    "dl",
    { class: "wg-generate-facts" },
    facts.map(({ label, value }) => h("div", null, h("dt", null, label), h("dd", null, say(value)))),
  );
}

/** @param {ForceContext} context @param {Json} entry @param {boolean} row */
function entryNode(context, entry, row) {
  const [, sort, id] = /^(\w+)-(.*)$/.exec(entry.art) ?? [];
  const figure = sort === "hull" ? hullProfile(entry.figure) : sort === "unit" ? unitSymbol(id) : monsterFigure(id);
  const officer = (/** @type {Json} */ { post, name, skills }) =>
    h("p", null, h("b", null, name), post && ` · ${post}`, h("br"), h("small", null, skills));
  return h(
    "article",
    {
      class: ["wg-generate-entry", !row && "wg-card", entry.locked && "wg-generate-locked"],
      "data-entry": entry.index,
    },
    h(
      "header",
      null,
      picture(figure),
      h("div", { class: "wg-grow" }, h("h3", null, entry.name), h("small", null, `${entry.code} · ${entry.sort}`)),
      !row && entryTools(context, entry),
    ),
    factList(entry.facts),
    row && entryTools(context, entry),
    entry.notes.length > 0 &&
      h(
        "dl",
        { class: "wg-generate-notes" },
        entry.notes.map((/** @type {Json} */ { label, value }) => [h("dt", null, label), h("dd", null, value)]),
      ),
    entry.officers.length > 0 &&
      fold(t("ui.generate.officers"), h("div", { class: "wg-generate-officers" }, entry.officers.map(officer)), {
        key: `officers-${entry.code}`,
      }),
  );
}

/** @param {ForceContext} context @param {Json} entry */
function entryTools(context, { field, index, name, locked, code }) {
  const { desk } = context;
  const { document, description } = desk.force ?? {};
  const generated = Boolean(document?.generated) && field === description?.makes;
  /** @param {string} action @param {string} icon @param {string} label @param {() => unknown} run @param {Json} [more] */
  const tool = (action, icon, label, run, more) =>
    iconButton(icon, label, () => desk.app.attempt(run), { key: `${action}-${code}`, "data-action": action, ...more });
  const remove = (/** @type {Json} */ changed) => {
    changed[field].splice(index, 1);
    if (!generated) return;
    setLocked(changed, index, false);
    changed.generated.locked = changed.generated.locked.map(
      (/** @type {number} */ other) => other - Number(other > index),
    );
  };
  return h(
    "div",
    { class: "wg-generate-tools" },
    generated && [
      tool(
        "lock",
        "lock",
        t(locked ? "ui.generate.unlock" : "ui.generate.lock", { name }),
        () => desk.edit((changed) => setLocked(changed, index, !locked)),
        { "aria-pressed": locked },
      ),
      tool(
        "reroll",
        "dice",
        t("ui.generate.reroll", { name }),
        async () => desk.put(await desk.call("reroll", { index })),
        { disabled: locked },
      ),
    ],
    tool("edit", "quill", t("ui.generate.edit", { name }), () => editEntry(context, field, index, name, generated)),
    tool("remove", "bin", t("ui.generate.remove", { name }), () => desk.edit(remove), {
      disabled: locked || description?.entries.length === 1,
    }),
  );
}

/** An entry that the GM has edited is locked, so that generating again cannot lose the work. @param {ForceContext} context @param {string} field @param {number} index @param {string} name @param {boolean} lock */
function editEntry(context, field, index, name, lock) {
  return editPart(
    context,
    name,
    [field, index],
    (schema) => schema.properties[field].items,
    (document, value) => {
      const before = document[field][index];
      // Figures that were generated for the old hull would otherwise hide the new one's.
      if (lock && value.hull !== before.hull)
        for (const key of SIZED_TO_THE_HULL) if (same(value[key], before[key])) delete value[key];
      document[field][index] = value;
      if (lock) setLocked(document, index, true);
    },
  );
}

/** The force's name, story and commander. @param {ForceContext} context @param {string} name */
export function editHeading(context, name) {
  const fields = ["name", "story", "commander"];
  const only = (/** @type {Json} */ schema) => ({
    ...schema,
    properties: Object.fromEntries(Object.entries(schema.properties).filter(([key]) => fields.includes(key))),
  });
  return editPart(context, name, [], only, (document, value) => {
    for (const key of fields) document[key] = value[key];
  });
}

/**
 * @param {ForceContext} context @param {string} name @param {(string | number)[]} path
 * @param {(schema: Json) => Json} shape @param {(document: Json, value: Json) => void} write
 */
async function editPart({ desk, catalogue }, name, path, shape, write) {
  const { app } = desk;
  const document = desk.force?.document ?? {};
  const value = structuredClone(at(document, path));
  const form = schemaForm({ app, catalogue, value, schema: shape(await app.schema(document.kind)) });
  const submit = () =>
    desk
      .edit((changed) => write(changed, value))
      .catch((error) => {
        form.showProblems(
          (error.problems ?? []).map((/** @type {Json} */ problem) => ({
            ...problem,
            path: problem.path.slice(path.length),
          })),
        );
        throw error;
      });
  await ask(app, t("ui.generate.edit", { name }), h("div", { class: "wg-generate-editor" }, form.element), {
    submit,
    wide: true,
  });
}
