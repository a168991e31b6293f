// Foundry takes HTML as strings, then looks through the decoded text for inline rolls, links and addresses.

/** An invisible word joiner breaks `[[1d20]]`, `@UUID[…]`, a system's own `&Thing[…]` and `https://`, and reads the same. */
const JOINER = "\u2060";

/** Text as HTML that Foundry will leave alone. @param {string} text */
export function inert(text) {
  return text
    .replace(/(?<=\S)\[|(?<=:)\/(?=\/)|(?<=www)\./gi, (live) => JOINER + live)
    .replace(/[&<>"']/g, (special) => `&#${special.charCodeAt(0)};`);
}

/** @param {string} name @param {string} html @param {string} [className] */
export const tag = (name, html, className) => `<${name}${className ? ` class="${className}"` : ""}>${html}</${name}>`;

/** @param {string[]} items HTML */
export const list = (items) => (items.length ? tag("ul", items.map((item) => tag("li", item)).join("")) : "");
