// Taking a file from the user, and handing one over.

import { h } from "./dom.js";
import { button } from "./widgets.js";
import { t } from "./wording.js";

/** @import { App, Json } from "./types.js" */

const USUAL_MEGABYTES = 5;

/** A button that asks for a file. @param {App} app @param {string} label @param {(file: File) => unknown} take @param {Json} attributes */
export function fileButton(app, label, take, { accept, ...attributes }) {
  const onchange = async () => {
    const file = input.files?.[0];
    opener.setAttribute("aria-busy", "true");
    if (file) await app.attempt(() => take(file));
    opener.removeAttribute("aria-busy");
    // The same file, once mended, must count as a new choice.
    input.value = "";
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", accept, hidden: true, "data-file": attributes["data-action"], onchange });
  const opener = button(label, () => input.click(), attributes);
  return [opener, input];
}

/** @param {File} file @param {number} [megabytes] The most that the bridge takes. @returns {Promise<string>} */
export function dataUrl(file, megabytes = USUAL_MEGABYTES) {
  return new Promise((resolve, reject) => {
    if (file.size > megabytes * 2 ** 20)
      throw new Error(t("ui.campaign.file_too_large", { name: file.name, megabytes }));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** A file's bytes in base64, since the bridge alone works out its encoding. @param {File} file @param {number} [megabytes] */
export async function encoded(file, megabytes) {
  return (await dataUrl(file, megabytes)).split(";base64,")[1] ?? "";
}

/**
 * Save what the bridge sends as a file, or show its refusal.
 * @param {App} app @param {string} path @param {string} name @param {Json} [query] @param {Json} [body]
 */
export function downloadFrom(app, path, name, query, body) {
  return app.attempt(async () => app.download(await app.client.blob(path, query, body), name));
}
