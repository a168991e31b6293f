// How this world's actors are read: as the GM has chosen, or else by the preset for its game system.
import { setting } from "../world.js";

/** @import { Json } from "../../panels/types.js" */

/**
 * @typedef {object} Preset
 * @property {string} [name]
 * @property {Record<string, string[]>} [skills] The addresses of each skill, of which the best counts.
 * @property {Json} [scale] How those figures are written, as a party's document says it.
 * @property {boolean} [scaleGrowsWithLevel] Whether the scale's examples are those of level 0.
 * @property {string} [level] Its address.
 * @property {string[]} [people] The types of actor that are people.
 * @property {string} [tokenActor] A type of actor to give our tokens, where the system fails on a token with none.
 * @property {string} [itemKey] Where an item keeps a name that is not translated.
 * @property {string} [within] Where the GM's own numbers are, in a system that has none of its own.
 */

/** @type {Promise<{systems: Record<string, Preset>, hints: Record<string, string[]>}> | undefined} */
let loaded;

export function presets() {
  loaded ??= fetch(new URL("presets.json", import.meta.url)).then((reply) => reply.json());
  return loaded;
}

/** @returns {Promise<Preset>} */
export async function systemInUse() {
  const { skills, scale } = JSON.parse(setting("chosenFigures") || "{}");
  const preset = (await presets()).systems[game.system.id] ?? {};
  if (!skills) return preset;
  return { ...preset, skills, scale: scale === preset.scale?.kind ? preset.scale : scale && { kind: scale } };
}
