// Writing for Roll20's chat. Each message is one line, and any text in it goes through `inert`.

/** @typedef {[label: string, markup: string]} Row The label is text; the markup is already inert. */

const TO_FULL_WIDTH = 0xfee0;
const INVISIBLE = "\u200b";
/** Rolls, links, calls and templates; macros; entities and tags; emphasis; %NEWLINE%; addresses. */
const LIVE = /[[\]{}#&<>*`]|%(?=[a-z])|:(?=\/\/)/gi;
const BREAKS = /[\p{Cc}\u2028\u2029]+/gu;

/** @param {string} character */
const lookalike = (character) => String.fromCharCode(character.charCodeAt(0) + TO_FULL_WIDTH);

/**
 * Roll20 decodes entities more than once, so live characters are swapped for their full-width twins.
 * @param {string} text
 */
export const inert = (text) => text.replace(BREAKS, " ").replace(LIVE, lookalike);

/** @param {string} text */
export const italic = (text) => `*${inert(text).trim()}*`;

/** A button that makes whoever clicks it send a command. @param {string} label @param {string} command */
export function chatButton(label, command) {
  const deferred = command.replace(/[?{}]/g, (live) => `&#${live.charCodeAt(0)};`);
  return `[${inert(label)}](!&#13;${deferred})`;
}

/**
 * What Roll20 asks of whoever sends it: some words, or one of a list.
 * @param {string} label @param {{value: string | number, label: string}[]} [options]
 */
export function query(label, options = []) {
  const part = (/** @type {string | number} */ text) => inert(String(text)).replace(/[|,()?@%]/g, lookalike);
  return `?{${[part(label), ...options.map((option) => `${part(option.label)},${part(option.value)}`)].join("|")}}`;
}

/** A card in Roll20's default template. @param {string} title @param {Row[]} rows */
export function card(title, rows) {
  const used = new Set(["name"]);
  const fields = rows.map(([label, markup]) => {
    let key = inert(label).replaceAll("=", lookalike).trim();
    // Of rows with one label Roll20 keeps the last, and it moves whole numbers to the top.
    while (used.has(key) || /^\d*$/.test(key)) key += INVISIBLE;
    used.add(key);
    return `{{${key}=${markup}}}`;
  });
  return ["&{template:default}", `{{name=${inert(title)}}}`, ...fields].join(" ");
}

export const TO_GM = "/w gm ";

/**
 * What to put before a message so that this player alone gets it, or null if no such thing is sure. Roll20 whispers to
 * a name, or to a first word, and anyone can take any name.
 * @param {string} player @param {Record<string, string>} names Every player's, by id.
 */
export function whisperTo(player, names) {
  const name = names[player];
  if (!name || name !== inert(name) || /["\\]/.test(name)) return null;
  const words = (/** @type {string} */ text) => `${text.toLowerCase().split(/\s+/).join(" ")} `;
  const rivals = ["gm", ...Object.keys(names).flatMap((id) => (id === player ? [] : names[id]))];
  return rivals.some((rival) => words(rival).startsWith(words(name))) ? null : `/w "${name}" `;
}
