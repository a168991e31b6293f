// What the browser keeps for the panels. A draft is what has been typed and not yet sent: it outlives another screen
// and a reload, but not its tab. A preference outlives the tab too.

/** @import { Game, Json } from "./types.js" */

/** @typedef {"sessionStorage" | "localStorage"} Store By name, since a browser may refuse even to hand it over. */

/** @param {string} form @param {Game} game @param {number} [revision] */
export function draftName(form, game, revision) {
  return ["weathergage", form, game.id, revision].join(".");
}

/** @param {string} name */
export function readDraft(name) {
  return read("sessionStorage", name);
}

/** @param {string} name @param {Json | null} draft Null forgets it. */
export function keepDraft(name, draft) {
  keep("sessionStorage", name, draft);
}

/** @param {string} name */
export function readPreference(name) {
  return read("localStorage", name);
}

/** @param {string} name @param {Json} preference */
export function keepPreference(name, preference) {
  keep("localStorage", name, preference);
}

/** @param {Store} store @param {string} name @returns {Json | null} */
function read(store, name) {
  try {
    return JSON.parse(window[store].getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Store} store @param {string} name @param {Json | null} value */
function keep(store, name, value) {
  try {
    if (value) window[store].setItem(name, JSON.stringify(value));
    else window[store].removeItem(name);
  } catch {
    // Where the storage is full or barred, a value lasts as long as it is on screen.
  }
}
