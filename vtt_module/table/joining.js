// Asking to join: the code, then who one is.

import { compassRose, picture } from "../panels/art.js";
import { createClient } from "../panels/client.js";
import { fill, h } from "../panels/dom.js";
import { messageOf } from "../panels/overlays.js";
import { badge, button, labelled, notice } from "../panels/widgets.js";
import { t } from "../panels/wording.js";
import { lang, languageSwitch } from "./language.js";
import { transport } from "./link.js";

/** @import { Child } from "../panels/dom.js" */
/** @typedef {{id: string, label: string, taken: boolean}} Role */

const NAME_CHARACTERS = 40;
const KEPT_NAME = "weathergage.table.name";

const client = createClient({ transport, role: "player", lang });

/** @param {string} step @param {...Child} children */
const sheet = (step, ...children) => h("main", { class: "wg-joining", "data-step": step }, children);

/** @param {string} step @param {string} heading @param {string} words @param {Child} [more] */
export function message(step, heading, words, more) {
  const rose = picture(compassRose(), "wg-large");
  return sheet(
    step,
    h("div", { class: "wg-joining-message" }, rose, h("h1", null, heading), h("p", null, words), more),
  );
}

/** @param {string} title @param {string} code */
const heading = (title, code) =>
  h("header", null, picture(compassRose()), h("h1", { class: "wg-grow" }, title), languageSwitch(code));

/** @param {string} [trouble] */
const troubleNotice = (trouble) => trouble && h("div", { role: "alert" }, notice(trouble, "bad"));

/**
 * @param {HTMLElement} stage @param {string} scanned The code, if the address gave it. @param {boolean} wasRemoved
 * @returns {Promise<string>} This device's token, which is worth nothing until the GM admits it.
 */
export function join(stage, scanned, wasRemoved) {
  return new Promise((resolve) => {
    /** @param {string} typed @param {string} [trouble] */
    function askForCode(typed, trouble) {
      const plain = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false", enterkeyhint: "go" };
      const input = h("input", { name: "code", value: typed, required: true, maxlength: 12, ...plain });
      const onsubmit = (/** @type {Event} */ event) => {
        event.preventDefault();
        tryCode(input.value);
      };
      const next = h("button", { type: "submit", class: "wg-button wg-primary" }, t("ui.table.go_on"));
      const form = h("form", { onsubmit }, labelled(t("ui.table.code"), input, t("ui.table.code_help")), next);
      fill(stage, sheet("code", heading(t("ui.table.join"), ""), troubleNotice(trouble), form));
      input.focus();
    }

    /** @param {string} code @param {string} [trouble] */
    async function tryCode(code, trouble) {
      try {
        askForRole(code, (await client.post("/welcome", { code })).roles, trouble);
      } catch (error) {
        askForCode(code, messageOf(error));
      }
    }

    /** @param {string} code @param {Role[]} roles @param {string} [trouble] */
    function askForRole(code, roles, trouble) {
      const known = localStorage.getItem(KEPT_NAME) ?? "";
      const input = h("input", { name: "name", value: known, maxlength: NAME_CHARACTERS, autocomplete: "given-name" });
      /** @param {"phone" | "tv"} kind @param {string} otherwise @param {string} [role] */
      const ask = (kind, otherwise, role) => async () => {
        localStorage.setItem(KEPT_NAME, input.value);
        const name = input.value.trim() || [...otherwise].slice(0, NAME_CHARACTERS).join("");
        await client.post("/join", { code, kind, name, role }).then(
          (reply) => resolve(reply.token),
          (error) => tryCode(code, messageOf(error)),
        );
      };
      const choice = (/** @type {Role} */ { id, label, taken }) =>
        button([h("b", { class: "wg-grow" }, label), taken && badge(t("ui.table.taken"))], ask("phone", label, id), {
          class: "wg-scenario",
          "data-role": id,
        });
      const others = [
        button(t("ui.table.choose_later"), ask("phone", t("ui.seats.a_player")), { "data-action": "join-later" }),
        button(t("ui.table.be_the_tv"), ask("tv", t("ui.table.tv")), { icon: "screen", "data-action": "join-tv" }),
      ];
      const name = labelled(t("ui.table.your_name"), input);
      fill(
        stage,
        sheet("role", heading(t("ui.table.who"), code), troubleNotice(trouble), name, roles.map(choice), others),
      );
    }

    const removed = wasRemoved ? t("ui.table.removed") : undefined;
    if (scanned) tryCode(scanned, removed);
    else askForCode("", removed);
  });
}
