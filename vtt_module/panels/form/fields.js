// Laying a document out: labelled fields, groups, tables and lists.

import { h } from "../dom.js";
import { button, checkbox, iconButton, originTag, select } from "../widgets.js";
import { say, t } from "../wording.js";
import { control, isProse, optionsOf } from "./controls.js";
import {
  blank,
  inherited,
  isRequired,
  isSimple,
  kindOf,
  labelledIn,
  leavesOf,
  same,
  schemaAt,
  schemasAlong,
  shapeOf,
  shippedAt,
} from "./model.js";

/** @import { Child } from "../dom.js" */
/** @import { Json, Path } from "../types.js" */
/** @import { Form } from "./model.js" */

const ROWS_AT_ONCE = 40;
const MOST_COLUMNS = 14;
const MOST_UNFOLDED = 8;

/** @param {Form} form @param {Path} path @param {string[]} [only] @returns {HTMLElement} */
export function fields(form, path, only) {
  const schema = shapeOf(schemaAt(form, path), form.get(path));
  const known = labelledIn(form, schema).map(([key]) => key);
  const free = schema.additionalProperties
    ? Object.keys(form.get(path) ?? {}).filter((key) => !schema.properties?.[key])
    : [];
  const keys = only ?? [...known, ...free];
  const simple = keys.filter((key) => isSimple(schemaAt(form, [...path, key])));
  const ordered = [...simple, ...keys.filter((key) => !simple.includes(key))];
  return h(
    "div",
    { class: "wg-fields wg-aligned" },
    ordered.map((key) => field(form, [...path, key])),
  );
}

/** @param {Form} form @param {Path} path @returns {HTMLElement} */
export function field(form, path) {
  const schema = schemaAt(form, path);
  const around = schemaAt(form, path.slice(0, -1));
  const label = schema["x-label"] ?? around.propertyNames?.["x-options"]?.[String(path.at(-1))] ?? String(path.at(-1));
  const help = schema["x-help"] && h("small", null, schema["x-help"]);
  if (isSimple(schema)) return simpleField(form, path, label, help);
  const content = () => [help, composite(form, path)];
  const shape = shapeOf(schema, form.get(path));
  const small =
    kindOf(schema) ||
    shape.items?.enum ||
    (shape.items && isSimple(shape.items) && (form.get(path)?.length ?? 0) <= MOST_UNFOLDED);
  const count = Array.isArray(form.get(path)) && h("small", null, ` (${form.get(path).length})`);
  if (small)
    return h(
      "div",
      { class: "wg-field wg-whole" },
      h("span", { class: "wg-label" }, label),
      content(),
      problemsAt(form, path, true),
      provenance(form, path),
    );
  return group(form, path, [label, count], content, isRequired(form, path) || path.at(-1) === "switches");
}

/** @param {Form} form @param {Path} path @param {string} label @param {Child} help */
function simpleField(form, path, label, help) {
  const schema = schemaAt(form, path);
  const errors = problemsAt(form, path);
  const input = control(form, path, { "aria-invalid": errors ? true : null, "aria-label": label });
  const flag = schema.type === "boolean";
  const name = h("span", { class: !flag && "wg-label" }, label);
  const classes = [
    flag && "wg-flag",
    flag && help && "wg-switch",
    isProse(schema) && "wg-whole",
    path.at(-1) === "name" && "wg-name",
  ];
  return h(
    "div",
    { class: ["wg-field wg-simple", classes] },
    h(
      schema["x-picture"] ? "div" : "label",
      { class: flag ? "wg-check" : "wg-field" },
      flag ? [input, name] : [name, input],
    ),
    h("div", { class: "wg-field" }, errors, help, provenance(form, path)),
  );
}

/** The inside of a list or an object, without its title. @param {Form} form @param {Path} path @returns {Child} */
export function composite(form, path) {
  const schema = schemaAt(form, path);
  if (kindOf(schema)) return reference(form, path);
  const shape = shapeOf(schema, form.get(path));
  if (shape.type === "array") return list(form, path, shape);
  if (shape.type !== "object") return control(form, path);
  return matrix(form, path, shape) ?? fields(form, path);
}

/**
 * Sections that are all alike, such as the figures of each size, as the rows of one table.
 * @param {Form} form
 * @param {Path} path
 * @param {Json} schema
 */
function matrix(form, path, schema) {
  const sections = labelledIn(form, schema);
  const outline = (/** @type {Json} */ section) =>
    labelledIn(form, section)
      .map(([key, inner]) => [key, inner["x-origin"]])
      .join();
  const alike =
    sections.length > 1 &&
    sections.every(([, section]) => section.properties && outline(section) === outline(sections[0][1]));
  if (!alike || !labelledIn(form, sections[0][1]).every(([, inner]) => isSimple(inner))) return null;
  const heading = (/** @type {Path} */ row) => schemaAt(form, row)["x-label"];
  return [
    grid(
      form,
      sections.map(([key]) => [...path, key]),
      leavesOf(form, sections[0][1]),
      { heading },
    ),
    provenance(form, path),
  ];
}

/**
 * A fold whose fields are built only once it is open. It opens by itself on a problem.
 * @param {Form} form
 * @param {Path} path
 * @param {Child} title
 * @param {() => Child} content
 * @param {boolean} [usuallyOpen]
 */
export function group(form, path, title, content, usuallyOpen = false) {
  const key = `fold:${path.join("/")}`;
  if (form.problems.some((problem) => startsWith(problem.path, path) && !form.drawn.has(problem.path.join("/"))))
    form.shown.set(key, 1);
  const open = Boolean(form.shown.get(key) ?? usuallyOpen);
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    form.shown.set(key, Number(!open));
    form.redraw();
  };
  const summary = h("summary", { key, onclick }, title, isChanged(form, path) && originTag("house"));
  const table = Array.isArray(form.get(path)) && provenance(form, path);
  return h(
    "details",
    { class: "wg-fold wg-whole", open },
    summary,
    open && h("div", { class: "wg-stack" }, problemsAt(form, path), content(), table),
  );
}

/** A definition chosen by name, or a copy of it changed for this once. @param {Form} form @param {Path} path */
function reference(form, path) {
  const schema = schemaAt(form, path);
  const value = form.get(path) ?? schema.default;
  const own = value && typeof value === "object";
  const options = optionsOf(form, schema);
  if (own) options.unshift({ value, label: t("ui.form.adapted", { name: value.name ?? "" }) });
  else if (value === undefined || (!schema.default && !isRequired(form, path)))
    options.unshift({ value: undefined, label: "—" });
  const picker = select(options, value, (next) => form.set(path, next), {
    key: path.join("/"),
    "data-path": path.join("."),
    "aria-label": schema["x-label"],
  });
  const adapt = () =>
    form.app.attempt(async () => form.set(path, await form.app.document(String(kindOf(schema)), value)));
  return [
    h(
      "div",
      { class: "wg-row wg-tight" },
      picker,
      !own && value && button(t("ui.form.adapt"), adapt, { icon: "quill", "data-action": "adapt" }),
    ),
    own && group(form, path, t("ui.form.details"), () => fields(form, path), true),
  ];
}

/** @param {Form} form @param {Path} path @param {Json} schema @returns {Child} */
function list(form, path, schema) {
  const items = schema.items ?? {};
  /** @type {any[]} */
  const rows = form.get(path) ?? [];
  if (items.enum && schema.uniqueItems) return ticks(form, path, items);
  const key = `rows:${path.join("/")}`;
  const faulty = form.problems
    .filter((problem) => startsWith(problem.path, path))
    .map((problem) => Number(problem.path[path.length]) + 1 || 0);
  const shown = Math.max(form.shown.get(key) ?? ROWS_AT_ONCE, ...faulty);
  const paths = rows.slice(0, shown).map((_row, index) => [...path, index]);
  const remove = (/** @type {Path} */ row) =>
    rows.length > (schema.minItems ?? 0) &&
    iconButton("close", t("ui.remove"), () => form.set(row, undefined), { "data-action": "remove-row" });
  const unroll = (/** @type {number} */ count) => form.shown.set(key, count) && form.redraw();
  const add = () => {
    unroll(Math.max(shown, rows.length + 1));
    form.shown.set(`fold:${[...path, rows.length].join("/")}`, 1);
    form.set([...path, rows.length], blank(kindOf(items) ? items : shapeOf(items, rows.at(-1)), form.catalogue));
  };
  const more = [
    rows.length < (schema.maxItems ?? Infinity) &&
      button(t("ui.add"), add, { kind: "small", icon: "plus", key: `add:${key}`, "data-action": "add-row" }),
    rows.length > shown &&
      button(t("ui.form.more_rows", { count: rows.length - shown }), () => unroll(shown + 5 * ROWS_AT_ONCE), {
        kind: "small quiet",
      }),
  ];
  if (isSimple(items)) {
    return h(
      "div",
      { class: "wg-row" },
      paths.map((row) => h("span", { class: "wg-row wg-tight" }, cell(form, row, schema["x-label"]), remove(row))),
      more,
    );
  }
  const columns = leavesOf(form, items);
  const flat =
    !kindOf(items) &&
    columns.length > 0 &&
    columns.length <= MOST_COLUMNS &&
    columns.every(([, inner]) => isSimple(inner) && !inner["x-picture"]);
  const entry = (/** @type {Path} */ row, /** @type {number} */ index) => {
    const name = say(rows[index]?.name || rows[index]?.id || t("ui.form.row", { number: index + 1 }));
    const bare = kindOf(items) || items.type === "array";
    return h(
      "div",
      { class: "wg-entry" },
      bare ? h("div", { class: "wg-stack" }, composite(form, row)) : group(form, row, name, () => composite(form, row)),
      remove(row),
    );
  };
  return [
    flat ? rows.length > 0 && grid(form, paths, columns, { remove }) : paths.map(entry),
    h("div", { class: "wg-row" }, more),
  ];
}

/**
 * @param {Form} form
 * @param {Path[]} paths
 * @param {[Path, Json][]} columns
 * @param {{heading?: (row: Path) => Child, remove?: (row: Path) => Child}} ends
 */
function grid(form, paths, columns, { heading, remove }) {
  const head = columns.map(([, inner]) =>
    h(
      "th",
      { scope: "col", title: inner["x-help"] },
      inner["x-label"],
      form.base && inner["x-origin"] && originTag(inner["x-origin"]),
    ),
  );
  const body = paths.map((row) => {
    // A list may mix plain values with whole rows.
    const cells =
      typeof form.get(row) === "string"
        ? h("td", { colspan: columns.length }, cell(form, row, columns[0][1]["x-label"]))
        : columns.map(([leaf, inner]) => h("td", null, cell(form, [...row, ...leaf], inner["x-label"])));
    const errors = problemsAt(form, row, true);
    return [
      h("tr", null, heading && h("th", { scope: "row" }, heading(row)), cells, h("td", null, remove?.(row))),
      errors && h("tr", null, h("td", { colspan: columns.length + 1 }, errors)),
    ];
  });
  return h(
    "div",
    { class: "wg-scroll" },
    h(
      "table",
      { class: "wg-table wg-form-table" },
      h("thead", null, h("tr", null, heading && h("td"), head, h("td"))),
      h("tbody", null, body),
    ),
  );
}

/** @param {Form} form @param {Path} path @param {string} label */
function cell(form, path, label) {
  const errors = problemsAt(form, path);
  const changed = isChanged(form, path);
  const input = control(form, path, { "aria-invalid": errors ? true : null, "aria-label": label });
  return [
    h(
      "span",
      { class: ["wg-cell", changed && "wg-changed"] },
      input,
      changed && shippedAt(form, path.slice(0, -1)) && resetButton(form, path),
    ),
    errors,
  ];
}

/** A set of options, each ticked or not. @param {Form} form @param {Path} path @param {Json} items */
function ticks(form, path, items) {
  /** @type {any[]} */
  const chosen = form.get(path) ?? inherited(form, path) ?? [];
  const toggle = (/** @type {any} */ value, /** @type {boolean} */ on) =>
    form.set(
      path,
      items.enum.filter((/** @type {any} */ each) => (each === value ? on : chosen.includes(each))),
    );
  return h(
    "div",
    { class: "wg-row" },
    optionsOf(form, items).map(({ value, label }) =>
      checkbox(label, chosen.includes(value), (on) => toggle(value, on)),
    ),
  );
}

/** @param {Form} form @param {Path} path */
function isChanged(form, path) {
  const usual = schemaAt(form, path).default;
  return Boolean(form.base) && !same(form.get(path) ?? usual, shippedAt(form, path) ?? usual);
}

/** @param {Form} form @param {Path} path */
function provenance(form, path) {
  if (!form.base) return null;
  if (isChanged(form, path)) return h("span", { class: "wg-provenance" }, originTag("house"), resetButton(form, path));
  const origins = schemasAlong(form, path).map(
    (schema, depth) => shippedAt(form, path.slice(0, depth))?.origin ?? schema["x-origin"],
  );
  const origin = origins.findLast(Boolean);
  return origin && form.get(path) !== undefined && h("span", { class: "wg-provenance" }, originTag(origin));
}

/** @param {Form} form @param {Path} path */
function resetButton(form, path) {
  const shipped = shippedAt(form, path);
  const label =
    shipped === undefined || typeof shipped === "object"
      ? t("ui.form.reset")
      : t("ui.form.reset_to", { value: schemaAt(form, path)["x-options"]?.[shipped] ?? shipped });
  return iconButton("undo", label, () => form.set(path, structuredClone(shipped)), {
    kind: "quiet square small",
    "data-action": "reset",
  });
}

/** @param {Path} path @param {Path} start */
export function startsWith(path, start) {
  return start.every((step, index) => String(step) === String(path[index]));
}

/**
 * The problems at a path (or under it too) that are not on show yet.
 * @param {Form} form
 * @param {Path} path
 * @param {boolean} [under]
 */
export function problemsAt(form, path, under = false) {
  const here = form.problems.filter(
    (problem) =>
      startsWith(problem.path, path) &&
      (under || problem.path.length === path.length) &&
      !form.drawn.has(problem.path.join("/")),
  );
  for (const problem of here) form.drawn.add(problem.path.join("/"));
  const line = (/** @type {typeof here[0]} */ { path: place, message }) =>
    h(
      "div",
      null,
      place.length > path.length ? t("ui.form.problem_at", { place: placeName(form, place), message }) : message,
    );
  return here.length ? h("div", { class: "wg-error", role: "alert" }, here.map(line)) : null;
}

/** @param {Form} form @param {Path} path */
function placeName(form, path) {
  const schemas = schemasAlong(form, path);
  return path
    .map((step, depth) => (typeof step === "number" ? step + 1 : (schemas[depth + 1]["x-label"] ?? step)))
    .join(" › ");
}
