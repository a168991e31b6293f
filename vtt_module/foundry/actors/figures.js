// The numbers on an actor of any system, each at an address such as `system.skills.prc.total`.
//
// `items[Sail].system.value` picks a member of a list, or a row of a table, by its name. In a key or a name, `*` stands
// for any letters. Nothing here needs Foundry, and nothing writes to an actor.
import { plain } from "../../relay/words.js";

/** @typedef {{source: string, figure: number}} Figure */
/** @typedef {{itemKey?: string, localize?: (key: string) => string}} Naming How a system names its items. */

const STEP = /([^.[\]]+)(?:\[([^\]]+)\])?/g;
const DEEPEST = 4;
const MOST_LISTED = 1500;
const LONGEST_SOURCE = 200;

/** @param {string} pattern @param {string} text */
function fits(pattern, text) {
  const parts = plain(pattern).split("*");
  return new RegExp(`^${parts.map((part) => part.replace(/[^\w ]/g, "\\$&")).join(".*")}$`).test(plain(text));
}

/** Some systems keep numbers as text. A formula is no number. @param {unknown} value */
function asNumber(value) {
  const figure = typeof value === "string" && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
  return typeof figure === "number" && Math.abs(figure) < 10_000 ? figure : null;
}

/** @param {any} value */
const isObject = (value) => typeof value === "object" && value !== null;

/** Custom System Builder keeps the rows that were deleted. @param {any} list @returns {any[]} */
const membersOf = (list) => Object.values(list.contents ?? list).filter((row) => isObject(row) && !row.$deleted);

/** A member's name, or else the first words in its row, as an address can hold them. @param {any} member */
function nameOf(member) {
  const isWords = (/** @type {unknown} */ value) => typeof value === "string" && value && asNumber(value) === null;
  return String(isWords(member.name) ? member.name : (Object.values(member).find(isWords) ?? "")).replace(
    /[[\]*]/g,
    " ",
  );
}

/** @param {any} root @param {string} path With no list in it. */
const valueAt = (root, path) => path.split(".").reduce((value, key) => value?.[key], root);

/**
 * Every number that an address leads to. Each is told by its own address, with no `*` left.
 * @param {any} actor @param {string} address `{KEY}` stands for one of the system's own translations.
 * @param {Naming} [naming] @returns {Figure[]}
 */
export function figuresAt(actor, address, { itemKey, localize = String } = {}) {
  let found = [{ source: "", value: actor }];
  for (const [, key, name] of address.replace(/\{([\w.]+)\}/g, (_, word) => localize(word)).matchAll(STEP)) {
    found = found.flatMap(({ source, value }) => {
      if (!isObject(value)) return [];
      const keys = key.includes("*") ? Object.keys(value).filter((each) => fits(key, each)) : [key];
      return keys.map((each) => ({ source: source ? `${source}.${each}` : each, value: value[each] }));
    });
    if (!name) continue;
    const isNamed = (/** @type {any} */ member) =>
      fits(name, nameOf(member)) || (itemKey && fits(name, String(valueAt(member, itemKey))));
    found = found.flatMap(({ source, value }) =>
      (isObject(value) ? membersOf(value) : [])
        .filter(isNamed)
        .map((member) => ({ source: `${source}[${nameOf(member)}]`, value: member })),
    );
  }
  return found.flatMap(({ source, value }) => {
    const figure = asNumber(value);
    return figure === null ? [] : [{ source: source.slice(0, LONGEST_SOURCE), figure }];
  });
}

/**
 * For each skill, the best of the numbers that its addresses lead to. One that has none is left out.
 * @param {any} actor @param {Record<string, string[]>} addresses @param {Naming} [naming]
 * @returns {Record<string, Figure>}
 */
export function readSkills(actor, addresses, naming) {
  const found = Object.entries(addresses).flatMap(([skill, some]) => {
    const figures = some.flatMap((address) => figuresAt(actor, address, naming));
    return figures.length ? [[skill, figures.reduce((best, next) => (next.figure > best.figure ? next : best))]] : [];
  });
  return Object.fromEntries(found);
}

/** Rows differ from one actor to the next, so they go by name. @param {any} value */
const isTable = (value) => Object.keys(value).every((key) => /^\d+$/.test(key));

/** @param {any} value @param {string} source @param {number} depth @returns {Generator<Figure>} */
function* walk(value, source, depth) {
  const figure = asNumber(value);
  if (figure !== null) yield { source, figure };
  // A link to another document would lead all round the world.
  if (!isObject(value) || !depth || value.documentName) return;
  if (isTable(value)) {
    for (const row of membersOf(value).filter(nameOf)) yield* walk(row, `${source}[${nameOf(row)}]`, depth - 1);
    return;
  }
  // A system's total is often a getter, which no list of keys shows.
  for (const key of new Set([...Object.keys(value), ...["value", "total"].filter((each) => each in value)]))
    if (/^[^_.[\]*][^.[\]*]*$/.test(key) && key !== "parent") yield* walk(value[key], `${source}.${key}`, depth - 1);
}

/**
 * The numbers that a GM may choose among: the actor's own, then its items'.
 * @param {any} actor @param {string} [within] The one part of the actor that matters, if the system has one.
 */
export function allFigures(actor, within) {
  const own = [...walk(valueAt(actor, within ?? "system"), within ?? "system", DEEPEST)];
  const items = within ? [] : membersOf(actor.items);
  const carried = items.flatMap((item) => [...walk(item.system, `items[${nameOf(item)}].system`, 2)]);
  return [...own, ...carried].filter(({ source }) => source.length <= LONGEST_SOURCE).slice(0, MOST_LISTED);
}

/**
 * The number whose address looks most like a skill's, to offer first.
 * @param {Figure[]} figures @param {string[]} hints Parts of words, the likeliest first.
 */
export function likeliest(figures, hints) {
  const rank = (/** @type {Figure} */ { source }) =>
    [/\.total(\.value)?$/, /\.(value|mod)$/, /(?<!\.(min|max))$/, /$/].findIndex((ending) => ending.test(source));
  for (const hint of hints) {
    const [first] = figures.filter(({ source }) => plain(source).includes(hint)).sort((a, b) => rank(a) - rank(b));
    if (first) return first;
  }
}
