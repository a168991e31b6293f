// The code printed on a game's sheets, which leads back to the game as it then stood.

import { h } from "../../dom.js";

/** @import { Attributes } from "../../dom.js" */

/** @param {string} name @param {Attributes} attributes */
export function codeInput(name, attributes) {
  return h("input", { name, key: name, maxlength: 20, placeholder: "3FA9C1-12", autocomplete: "off", ...attributes });
}
