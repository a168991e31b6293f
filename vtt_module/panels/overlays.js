// What comes up over a screen: dialogs, toasts, and files or text handed to the user.

import { icon } from "./art.js";
import { fill, h } from "./dom.js";
import { t } from "./wording.js";

/** @import { Child } from "./dom.js" */
/** @import { App, Tone } from "./types.js" */
/** @typedef {Pick<App, "root">} Rooted */

const TOAST_MS = 4000;
const ERROR_TOAST_MS = 10000;
const NOT_IN_FILE_NAMES = /(\s*[\\/:*?"<>|])+\s*/g;

/**
 * A modal window, which Escape closes.
 * @param {Rooted} app
 * @param {string} title
 * @param {Child} content
 * @param {{wide?: boolean}} [options]
 */
export function dialog({ root }, title, content, { wide } = {}) {
  const close = () => element.close();
  const cross = h(
    "button",
    { class: "wg-button wg-quiet wg-square wg-dialog-close", "aria-label": t("ui.close"), onclick: close },
    icon("close"),
  );
  /** @type {HTMLDialogElement} */
  const element = h(
    "dialog",
    {
      class: ["wg-dialog", wide && "wg-wide"],
      "aria-label": title,
      onclose: () => element.remove(),
      // A VTT would take Escape to mean that its own window should close.
      onkeydown: (/** @type {Event} */ event) => event.stopPropagation(),
    },
    h("h2", null, title),
    content,
    cross,
  );
  root.append(element);
  element.showModal();
  return element;
}

/**
 * A dialog with a form. It stays open, showing the cause, if `submit` throws.
 * @param {Rooted} app @param {string} title @param {Child} content
 * @param {{label?: string, submit?: (fields: Record<string, string>) => unknown, danger?: boolean, wide?: boolean}}
 * [options]
 * @returns {Promise<Record<string, string> | null>} The named fields, or null if it was dismissed.
 */
export function ask(app, title, content, { label = t("ui.ok"), submit, danger, wide } = {}) {
  return new Promise((resolve) => {
    const trouble = h("div", { class: "wg-error", role: "alert" });
    const accept = h(
      "button",
      { type: "submit", class: ["wg-button", danger ? "wg-danger" : "wg-primary"], "data-action": "confirm" },
      label,
    );
    const cancel = h("button", { class: "wg-button", onclick: () => element.close() }, t("ui.cancel"));
    const form = h(
      "form",
      { class: "wg-stack" },
      content,
      trouble,
      h("div", { class: "wg-row wg-end" }, cancel, accept),
    );
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      event.stopPropagation();
      /** @type {Record<string, string>} */
      const fields = {};
      new FormData(form).forEach((value, name) => (fields[name] = String(value)));
      accept.disabled = true;
      try {
        await submit?.(fields);
        resolve(fields);
        element.close();
      } catch (error) {
        fill(trouble, messageOf(error));
      }
      accept.disabled = false;
    });
    const element = dialog(app, title, form, { wide });
    element.addEventListener("close", () => resolve(null));
  });
}

/**
 * Ask before something that is hard to take back.
 * @param {Rooted} app
 * @param {string} question
 * @param {string} label The verb on the button.
 */
export async function confirm(app, question, label) {
  return (await ask(app, label, h("p", null, question), { label, danger: true })) !== null;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {Rooted} app @param {string} message @param {Tone} [tone] */
export function toast({ root }, message, tone = "good") {
  // Behind an open dialog nobody would see it.
  const stage = [...root.querySelectorAll("dialog[open]")].at(-1) ?? root;
  const shelf = stage.querySelector(":scope > .wg-toasts") ?? stage.appendChild(h("div", { class: "wg-toasts" }));
  for (const shown of [...shelf.children]) if (shown.textContent === message) shown.remove();
  const role = tone === "bad" ? "alert" : "status";
  const element = h("div", { class: `wg-toast wg-tone-${tone}`, role, onclick: () => element.remove() }, message);
  shelf.append(element);
  setTimeout(() => element.remove(), tone === "bad" ? ERROR_TOAST_MS : TOAST_MS);
}

/** Once the user tries something else, an old refusal would seem to be about that. @param {Rooted} app */
export function dismissErrors({ root }) {
  for (const shown of root.querySelectorAll(".wg-toast.wg-tone-bad")) shown.remove();
}

/**
 * Save a file through the browser.
 * @param {Rooted} app
 * @param {Blob} blob
 * @param {string} name
 */
export function download({ root }, blob, name) {
  const href = URL.createObjectURL(blob);
  const fileName = name.replace(NOT_IN_FILE_NAMES, " ");
  // Foundry would open the link as an outside address.
  const link = h("a", { href, download: fileName, onclick: (/** @type {Event} */ event) => event.stopPropagation() });
  root.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Copy text, or show it to be copied by hand. Pages on plain http have no `navigator.clipboard`.
 * @param {Rooted} app
 * @param {string} text
 */
export function copy(app, text) {
  const area = h("textarea", { readonly: true, rows: 8, "aria-label": t("ui.copy"), value: text });
  const element = dialog(app, t("ui.copy_by_hand"), area);
  area.select();
  if (!area.ownerDocument.execCommand("copy")) return;
  element.close();
  toast(app, t("ui.copied"));
}
