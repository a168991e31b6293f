// The module's name, settings and wording in this Foundry world.
import { inert } from "./markup.js";

export const ID = "weathergage";
export const ICON = "fa-solid fa-sailboat";

/** The bridge speaks these two; Foundry falls back on English in the same way. */
export const language = () => (game.i18n.lang === "fr" ? "fr" : "en");

/** @param {string} key @param {Record<string, string | number>} [values] */
export const say = (key, values = {}) =>
  game.i18n.localize(`WEATHERGAGE.${key}`).replace(/\{(\w+)\}/g, (_slot, name) => String(values[name]));

/** @param {"info" | "warn" | "error"} level @param {string} text */
export const notify = (level, text) => ui.notifications[level](inert(text));

export const players = () => game.users.contents.filter((user) => !user.isGM);

/** Players can read world settings, so the token is a client one. */
const SETTINGS = {
  address: { scope: "client", type: String, default: "http://127.0.0.1:8717" },
  token: { scope: "client", type: String, default: "" },
  pairedByExtension: { scope: "client", type: Boolean, default: false },
  // Which of an actor's numbers the GM has chosen for each skill, as JSON.
  chosenFigures: { scope: "world", type: String, default: "" },
  // For each game that players can see, how far its log has gone into the chat.
  cursors: { scope: "world", type: Object, default: {} },
};

export function registerSettings() {
  for (const [key, shape] of Object.entries(SETTINGS)) game.settings.register(ID, key, { ...shape, config: false });
}

/** @param {keyof typeof SETTINGS} key */
export const setting = (key) => game.settings.get(ID, key);

/** @param {keyof typeof SETTINGS} key @param {unknown} value */
export const remember = (key, value) => game.settings.set(ID, key, value);

/** The `flags` of a document of ours. Every client receives them. @param {Foundry.Data} values */
export const flagged = (values) => ({ flags: { [ID]: values } });
