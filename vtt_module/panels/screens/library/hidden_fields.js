// Some tables give their rows an id and carry their own origin. A GM is asked for neither.

/** @import { Json } from "../../types.js" */

/**
 * Take those fields out of a form's schema, in place, and let each table's values show the table's origin.
 * @param {Json} schema @param {any} base What we ship at that place, if anything.
 */
export function hideIdsAndOrigins(schema, base) {
  const { id, origin } = schema.properties ?? {};
  if (id?.pattern && !id["x-kind"]) delete id["x-label"];
  if (origin?.["x-label"]) {
    delete origin["x-label"];
    schema["x-origin"] ??= base?.origin;
  }
  for (const [key, inner] of Object.entries(schema.properties ?? {})) hideIdsAndOrigins(inner, base?.[key]);
  if (schema.items) hideIdsAndOrigins(schema.items, undefined);
  return schema;
}

/** Fill them in, in place: an id for each new row, and "house" for each table that differs from ours. @param {any} value @param {any} base */
export function fillIdsAndOrigins(value, base) {
  if (!value || typeof value !== "object") return;
  for (const [key, inner] of Object.entries(value)) fillIdsAndOrigins(inner, base?.[key]);
  if (value.id === "") value.id = `house_${Math.random().toString(36).slice(2, 10)}`;
  if (base?.origin && !value.kind)
    value.origin = JSON.stringify({ ...value, origin: base.origin }) === JSON.stringify(base) ? base.origin : "house";
}
