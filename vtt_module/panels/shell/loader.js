// Games' panels and screens are fetched when first needed, each with the style.css beside it.

import { h } from "../dom.js";

/** @import { App, Panel, Screen } from "../types.js" */

/** @param {App} app @param {string} folder */
async function load({ root }, folder) {
  const base = new URL(`../${folder}/`, import.meta.url);
  const href = `${base}style.css`;
  // The link lives in the root, so that it follows a window that is popped out.
  const styled = new Promise((resolve) => {
    if ([...root.querySelectorAll("link")].some((link) => link.href === href)) resolve(null);
    else root.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
  });
  return (await Promise.all([import(`${base}index.js`), styled]))[0];
}

/** @param {App} app @param {string} game @returns {Promise<Panel>} */
export function loadPanel(app, game) {
  return load(app, `games/${encodeURIComponent(game)}`);
}

/** @param {string} game @returns {Promise<{emblem: () => SVGElement}>} */
export function loadEmblem(game) {
  return import(new URL(`../games/${encodeURIComponent(game)}/emblem.js`, import.meta.url).href);
}

/** @param {App} app @param {string} name @returns {Promise<Screen>} */
export function loadScreen(app, name) {
  return load(app, `screens/${encodeURIComponent(name)}`);
}
