// The control for one simple value.

import { h } from "../dom.js";
import { fileButton } from "../files.js";
import { shrunk } from "../pictures.js";
import { button, namedOptions, select } from "../widgets.js";
import { say, t } from "../wording.js";
import { blank, inherited, isRequired, kindOf, same, schemaAt, shapeOf } from "./model.js";

/** @import { Json, Path } from "../types.js" */
/** @import { Form } from "./model.js" */

const PICTURE_PIXELS = 320;
const PROSE_CHARACTERS = 500;
const NUMBERS = ["integer", "number"];

/** @param {Form} form @param {Path} path @param {Json} [more] Attributes for it. @returns {HTMLElement} */
export function control(form, path, more) {
  const value = form.get(path);
  const schema = shapeOf(schemaAt(form, path), value);
  const attributes = { key: path.join("/"), "data-path": path.join("."), "aria-label": schema["x-label"], ...more };
  if (schema["x-picture"]) return pictureControl(form, path, attributes.key);
  if (schema.enum || kindOf(schema)) return listControl(form, path, schema, attributes);
  const usual = inherited(form, path);
  const [type] = [schema.type].flat();
  if (type === "boolean") {
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => form.set(path, target.checked);
    return h("input", { type: "checkbox", checked: Boolean(value ?? usual), onchange, ...attributes });
  }
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    form.set(path, typedValue(form, path, schema, target.value.trim()));
  const common = { placeholder: usual == null ? null : say(usual), onchange, ...attributes };
  if (NUMBERS.includes(type)) {
    const step = schema.multipleOf ?? (type === "integer" ? 1 : "any");
    return h("input", { type: "number", value, min: schema.minimum, max: schema.maximum, step, ...common });
  }
  const text = { value: value == null ? "" : typeof value === "number" ? value : say(value), ...common };
  if (isProse(schema)) return h("textarea", { rows: 3, ...text });
  const dice = schema.format === "dice" && { class: "wg-dice-field", spellcheck: "false", title: t("ui.form.dice") };
  return h("input", { type: "text", autocomplete: "off", ...dice, ...text });
}

/** What a field's text stands for. @param {Form} form @param {Path} path @param {Json} schema @param {string} typed */
function typedValue(form, path, schema, typed) {
  // An item of a list that is emptied keeps its place.
  if (!typed) return typeof path.at(-1) === "number" ? "" : undefined;
  const value = form.get(path);
  // A name in two languages keeps the one that is not on show.
  if (value && typeof value === "object") return { ...value, [form.app.lang]: typed };
  const figure = Number(typed.replace(",", ".").replace("−", "-").replace(/\s/g, ""));
  const takesNumbers = [schema.type].flat().some((type) => NUMBERS.includes(type));
  return takesNumbers && Number.isFinite(figure) ? figure : typed;
}

/** @param {Form} form @param {Path} path @param {Json} schema @param {Json} attributes */
function listControl(form, path, schema, attributes) {
  const options = optionsOf(form, schema);
  const usual = inherited(form, path);
  const shown = form.get(path) ?? usual;
  if (shown !== undefined && !options.some((option) => option.value === shown))
    options.push({ value: shown, label: say(shown) });
  if (shown === undefined || (usual === undefined && !isRequired(form, path)))
    options.unshift({ value: undefined, label: "—" });
  const choose = (/** @type {any} */ next) =>
    schema["x-fills"] ? form.app.attempt(() => chooseModel(form, path, next)) : form.set(path, next);
  return select(options, shown, choose, attributes);
}

/**
 * Name a definition, and take its figures into the fields around it, except those that the GM has set.
 * @param {Form} form @param {Path} path @param {string | undefined} id
 */
async function chooseModel(form, path, id) {
  const { "x-kind": kind, "x-fills": keys } = schemaAt(form, path);
  const [row, former] = [form.get(path.slice(0, -1)), form.get(path)];
  form.set(path, id);
  if (!id) return;
  const [next, last] = await Promise.all([form.app.document(kind, id), former && form.app.document(kind, former)]);
  for (const key of keys) {
    const untouched = [undefined, blank(schemaAt(form, [...path.slice(0, -1), key]), form.catalogue), last?.[key]];
    if (untouched.some((value) => same(value, row[key]))) row[key] = structuredClone(next[key]);
  }
  form.onChange?.(form.value);
  form.redraw();
}

/** @param {Json} schema */
export function isProse(schema) {
  return !schema["x-picture"] && (schema.anyOf?.[0] ?? schema).maxLength >= PROSE_CHARACTERS;
}

/** @param {Form} form @param {Json} schema @returns {{value: any, label: string}[]} */
export function optionsOf(form, schema) {
  const kind = kindOf(schema);
  if (kind) {
    // A form names a faction only for what is met at sea.
    const entries = (form.catalogue.kinds[kind] ?? []).filter(({ glance }) => glance?.at_sea !== false);
    const ownFirst = entries.toSorted((one, other) => Number(other.own) - Number(one.own));
    return namedOptions(ownFirst);
  }
  return schema.enum.map((/** @type {any} */ value) => ({ value, label: schema["x-options"]?.[value] ?? say(value) }));
}

/** @param {Form} form @param {Path} path @param {string} key */
function pictureControl(form, path, key) {
  const value = form.get(path);
  const take = async (/** @type {File} */ file) => form.set(path, await smallPicture(file));
  return h(
    "span",
    { class: "wg-row" },
    value?.startsWith("data:image/") && h("img", { class: "wg-thumbnail", src: value, alt: "" }),
    fileButton(form.app, t("ui.form.choose_picture"), take, {
      accept: "image/*",
      kind: "small",
      "data-action": "picture",
      key,
    }),
    value && button(t("ui.remove"), () => form.set(path, undefined), { kind: "small quiet" }),
  );
}

/** @param {File} file */
async function smallPicture(file) {
  const refusal = t("ui.form.not_a_picture", { name: file.name });
  return (await shrunk(file, { mostPixels: PICTURE_PIXELS, type: "png", refusal })).image;
}
