// The data behind a form: a document, its schema, and reading and writing by path.

/** @import { App, Catalogue, Json, Path, Problem } from "../types.js" */

/**
 * @typedef {object} Options
 * @property {App} app
 * @property {Json} schema As `app.schema` gives it.
 * @property {Json} value The document, which is changed in place.
 * @property {Catalogue} catalogue
 * @property {Json} [base] The document as shipped: each value then shows its origin, and can be reset.
 * @property {string[]} [omit] Names of properties to leave out wherever they stand, such as other games' sections.
 * @property {(value: Json) => void} [onChange]
 */

/**
 * @typedef {object} Parts
 * @property {Problem[]} problems
 * @property {Map<string, number>} shown By path: which folds are open, and how far long lists are unrolled.
 * @property {Set<string>} drawn The paths of the problems that stand beside a field.
 * @property {(path: Path) => any} get
 * @property {(path: Path, value: any) => void} set Undefined removes the value. Redraws.
 * @property {(kind: string, id: string) => Json | undefined} load A definition, or nothing until it has come.
 * @property {(path: Path) => HTMLElement} field The labelled field at a path.
 * @property {(path: Path, only?: string[]) => HTMLElement} fields The fields of the object at a path.
 * @property {() => void} redraw
 */

/** @typedef {Options & Parts} Form */

/** @param {any} value @param {Path} path */
export function at(value, path) {
  return path.reduce((inner, step) => inner?.[step], value);
}

/**
 * What the document held at a path as it was shipped. A row is found by its id, since those above it may be gone.
 * @param {Pick<Form, "value" | "base">} form @param {Path} path
 */
export function shippedAt({ value, base }, path) {
  /** @type {any} */
  let shipped = base;
  path.forEach((step, depth) => {
    const byId = Array.isArray(shipped) && shipped.some((row) => row?.id);
    const id = at(value, path.slice(0, depth + 1))?.id;
    shipped = byId ? shipped.find((/** @type {Json} */ row) => row.id === id) : shipped?.[step];
  });
  return shipped;
}

/**
 * Write at a path, making the objects on the way and dropping those left empty.
 * @param {any} holder
 * @param {Path} path
 * @param {any} value
 */
export function write(holder, [step, ...rest], value) {
  if (rest.length) {
    const inner = (holder[step] ??= typeof rest[0] === "number" ? [] : {});
    write(inner, rest, value);
    if (!Array.isArray(holder) && !Array.isArray(inner) && !Object.keys(inner).length) delete holder[step];
  } else if (value !== undefined) holder[step] = value;
  else if (Array.isArray(holder)) holder.splice(Number(step), 1);
  else delete holder[step];
}

/** @param {any} one @param {any} other @returns {boolean} */
export function same(one, other) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

/**
 * The kind of definition that a schema names by id, or may hold whole.
 * @param {Json} schema
 * @returns {string | undefined}
 */
export function kindOf(schema) {
  return schema["x-kind"] ?? schema.anyOf?.find((/** @type {Json} */ branch) => branch["x-kind"])?.["x-kind"];
}

/**
 * Of the shapes that a schema allows, the one that a value has.
 * @param {Json} schema
 * @param {any} value
 * @returns {Json}
 */
export function shapeOf(schema, value) {
  const { anyOf: branches, ...own } = schema;
  if (!branches || schema["x-words"]) return schema;
  const type = Array.isArray(value) ? "array" : typeof value;
  const fits = (/** @type {Json} */ branch) =>
    branch.enum?.includes(value) ||
    [branch.type].flat().some((name) => name === type || (name === "integer" && type === "number"));
  return { ...(branches.find(fits) ?? branches[0]), ...own };
}

/** The schema of each step of a path, from the document's own down. @param {Form} form @param {Path} path */
export function schemasAlong(form, path) {
  const found = [form.schema];
  path.forEach((step, depth) => {
    const around = shapeOf(found[depth], form.get(path.slice(0, depth)));
    const inner = typeof step === "number" ? around.items : around.properties?.[step];
    found.push(inner ?? (around.additionalProperties || {}));
  });
  return found;
}

/** @param {Form} form @param {Path} path @returns {Json} */
export function schemaAt(form, path) {
  return schemasAlong(form, path)[path.length];
}

/**
 * Whether the document, or the row, needs a value at this path.
 * @param {Form} form
 * @param {Path} path
 * @returns {boolean}
 */
export function isRequired(form, path) {
  const around = path.slice(0, -1);
  const step = path.at(-1);
  if (step === undefined || typeof step === "number") return true;
  return (
    Boolean(shapeOf(schemaAt(form, around), form.get(around)).required?.includes(step)) && isRequired(form, around)
  );
}

/**
 * The properties of an object that a form shows.
 * @param {Form} form
 * @param {Json} schema
 * @returns {[string, Json][]}
 */
export function labelledIn(form, schema) {
  return Object.entries(schema.properties ?? {}).filter(
    ([key, inner]) => inner["x-label"] && !form.omit?.includes(key),
  );
}

/**
 * An object's values with its inner objects laid flat, as a table's columns.
 * @param {Form} form
 * @param {Json} schema
 * @returns {[Path, Json][]}
 */
export function leavesOf(form, schema) {
  return labelledIn(form, shapeOf(schema, {})).flatMap(([key, inner]) => {
    /** @type {[Path, Json][]} */
    const below = inner.properties ? leavesOf(form, inner) : [[[], inner]];
    return below.map(([path, leaf]) => /** @type {[Path, Json]} */ ([[key, ...path], leaf]));
  });
}

/** Whether a value takes a single control. @param {Json} schema */
export function isSimple(schema) {
  if (schema["x-words"]) return true;
  return (schema.anyOf ?? [schema]).every(
    (/** @type {Json} */ shape) => shape.type !== "object" && shape.type !== "array",
  );
}

/**
 * What applies where nothing is given: the figure of the definition named nearby (a ship's hull), or the default.
 * @param {Form} form
 * @param {Path} path
 */
export function inherited(form, path) {
  const schemas = schemasAlong(form, path);
  for (let depth = path.length - 1; depth >= 0; depth--) {
    const holder = form.get(path.slice(0, depth));
    for (const [key, inner] of labelledIn(form, shapeOf(schemas[depth], holder))) {
      const named = inner["x-kind"] && typeof holder?.[key] === "string" && form.load(inner["x-kind"], holder[key]);
      const value = named && path[depth] !== "name" ? at(named, path.slice(depth)) : undefined;
      if (value !== undefined) return value;
    }
  }
  return schemas[path.length].default;
}

/** A new value with what its schema requires. @param {Json} schema @param {Catalogue} catalogue @returns {any} */
export function blank(schema, catalogue) {
  if (schema.default !== undefined) return structuredClone(schema.default);
  if (schema.const !== undefined) return schema.const;
  const kind = kindOf(schema);
  if (kind) return catalogue.kinds[kind]?.[0]?.id ?? "";
  const shape = shapeOf(schema, undefined);
  if (shape.enum) return shape.enum[0];
  if (shape.type === "array") return Array.from({ length: shape.minItems ?? 0 }, () => blank(shape.items, catalogue));
  if (shape.type === "object") {
    return Object.fromEntries(
      (shape.required ?? []).map((/** @type {string} */ key) => [key, blank(shape.properties?.[key] ?? {}, catalogue)]),
    );
  }
  if (shape.type === "boolean") return false;
  if (shape.type !== "integer" && shape.type !== "number") return "";
  return Math.min(shape.maximum ?? Infinity, Math.max(0, shape.minimum ?? (shape.exclusiveMinimum ?? -1) + 1));
}
