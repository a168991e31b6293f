// What an editor has changed in a document. Only that is sent, so that it cannot undo what another screen did.

import { at, same } from "../../form/model.js";

/** @import { Json } from "../../types.js" */
/** @typedef {{path: string[], was: any, value: any}} Change */

/** @param {any} value */
const isObject = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);

/**
 * Each value that differs, at any depth, with null for one that is not there. A list counts as one value.
 * @param {Json} before @param {Json} after @param {string[]} [path]
 * @returns {Change[]}
 */
export function changesBetween(before, after, path = []) {
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const [was, value] = [before[key], after[key]];
    if (same(was, value)) return [];
    if (isObject(was) && isObject(value)) return changesBetween(was, value, [...path, key]);
    return [structuredClone({ path: [...path, key], was: was ?? null, value: value ?? null })];
  });
}

/** A copy of a document with those changes. @param {Json} document @param {Change[]} changes @returns {Json} */
export function withChanges(document, changes) {
  const changed = structuredClone(document);
  for (const { path, value } of changes) {
    const holder = path
      .slice(0, -1)
      .reduce((inner, key) => (inner[key] = isObject(inner[key]) ? inner[key] : {}), changed);
    if (value === null) delete holder[path[path.length - 1]];
    else holder[path[path.length - 1]] = structuredClone(value);
  }
  return changed;
}

/** Whether a value that was changed has since been changed elsewhere too. @param {Json} document @param {Change[]} changes */
export function isOvertaken(document, changes) {
  return changes.some(({ path, was }) => !same(at(document, path) ?? null, was));
}
