// Games' panels and screens are fetched when first needed, each with the style.css beside it.

import { h } from "../dom.js";

/** @import { App, Panel, Screen } from "../types.js" */

/** By path, how often a module has failed to come. @type {Map<string, number>} */
const failures = new Map();
/** @type {WeakMap<HTMLLinkElement, Promise<unknown>>} */
const arrivals = new WeakMap();

/** @param {string} path From the panels' folder. */
const addressOf = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * Some browsers never ask again for an address that failed, as when the bridge was stopped, so each try has its own.
 * @param {string} path
 */
export async function loadModule(path) {
  const failed = failures.get(path) ?? 0;
  try {
    return await import(addressOf(path) + (failed ? `?try=${failed}` : ""));
  } catch (error) {
    failures.set(path, failed + 1);
    throw error;
  }
}

/** The link lives in the root, so that it follows a window that is popped out. @param {HTMLElement} root @param {string} path */
function loadStyle(root, path) {
  const href = addressOf(path);
  const known = [...root.querySelectorAll("link")].find((link) => link.href === href);
  if (known) return arrivals.get(known);
  const link = root.appendChild(h("link", { rel: "stylesheet", href }));
  const arrival = new Promise((resolve) => {
    link.onload = resolve;
    link.onerror = () => resolve(link.remove());
  });
  arrivals.set(link, arrival);
  return arrival;
}

/** @param {App} app @param {string} folder */
async function load({ root }, folder) {
  return (await Promise.all([loadModule(`${folder}/index.js`), loadStyle(root, `${folder}/style.css`)]))[0];
}

/** @param {App} app @param {string} game @returns {Promise<Panel>} */
export function loadPanel(app, game) {
  return load(app, `games/${encodeURIComponent(game)}`);
}

/** @param {string} game @returns {Promise<{emblem: () => SVGElement}>} */
export function loadEmblem(game) {
  return loadModule(`games/${encodeURIComponent(game)}/emblem.js`);
}

/** @param {App} app @param {string} name @returns {Promise<Screen>} */
export function loadScreen(app, name) {
  return load(app, `screens/${encodeURIComponent(name)}`);
}
