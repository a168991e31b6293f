// The panels' own words, in the pattern syntax of the rules: {name}, {number:+} and {count|day|days}.

const SLOT = /( de )?\{(\w+)(?:(:\+)|\|([^|}]*)\|([^|}]*))?\}/g;
/** French "de" is elided before one. */
const VOWEL = /^[aeiouàâéèêîôœ]/i;

let language = "en";
/** @type {Record<string, string>} */
let patterns = {};
/** @type {Record<string, Intl.NumberFormat>} Making one costs far more than using it. */
const numberFormats = {};

/** Load the wording that ships beside the panels. Any language but French gets English. @param {string} lang */
export async function loadWording(lang) {
  const wanted = knownLanguage(lang);
  if (wanted === language && Object.keys(patterns).length) return;
  patterns = await (await fetch(new URL(`../lang/${wanted}.json`, import.meta.url))).json();
  language = wanted;
}

/** @param {string} lang */
export function knownLanguage(lang) {
  return lang.toLowerCase().startsWith("fr") ? "fr" : "en";
}

/**
 * Word a `ui.` key. Parameters are never read as patterns.
 * @param {string} key
 * @param {Record<string, any>} [parameters]
 */
export function t(key, parameters = {}) {
  return (patterns[key] ?? key).replace(SLOT, (_slot, de = "", name, sign, one, many) => {
    const value = parameters[name];
    const isSingular = language === "fr" ? Math.abs(value) < 2 : Math.abs(value) === 1;
    const words = one !== undefined ? (isSingular ? one : many) : sign ? signed(value) : say(value);
    return (de && language === "fr" && VOWEL.test(words) ? " d’" : de) + words;
  });
}

/** Word a number, a list, or a name that may be `{en, fr}`. @param {any} value @returns {string} */
export function say(value) {
  if (value == null) return "—";
  if (typeof value === "number") return number(value);
  if (typeof value === "boolean") return t(value ? "ui.yes" : "ui.no");
  if (Array.isArray(value)) return value.map(say).join(", ");
  return typeof value === "object" ? String(value[language]) : String(value);
}

/** @param {number} value @param {number} [decimals] The most to show. */
export function number(value, decimals = 2) {
  const size = Math.abs(value);
  const options = { maximumFractionDigits: decimals, useGrouping: size >= 10000 };
  const format = (numberFormats[`${language} ${decimals} ${options.useGrouping}`] ??= new Intl.NumberFormat(
    language,
    options,
  ));
  const digits = format.format(size);
  // The narrow no-break space of French typography is in neither of our fonts.
  return (value < 0 && digits !== "0" ? "−" : "") + digits.replaceAll("\u202f", "\u00a0");
}

/** @param {number} value */
export function signed(value) {
  return value < 0 ? number(value) : `+${number(value)}`;
}

/** A share from 0 to 1. Only a certainty reads 0% or 100%. @param {number} share */
export function percent(share) {
  const whole = Math.round(share * 100);
  const doubt = share > 1e-9 && whole === 0 ? "<1" : share < 1 - 1e-9 && whole === 100 ? ">99" : null;
  return t("ui.percent", { value: doubt ?? whole });
}

/** A column of a board: A to Z, then AA. @param {number} index @returns {string} */
export function columnName(index) {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

/** @param {string | number} moment An ISO date, or seconds since 1970. */
export function dateAndTime(moment) {
  const date = new Date(typeof moment === "number" ? moment * 1000 : moment);
  return date.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }).replaceAll("\u202f", "\u00a0");
}
