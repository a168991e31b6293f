// Which seeds to ask for, so that an encounter's locked parts stay and the others change.

/** @import { Json } from "../../types.js" */

export const PARTS = ["chart", "wind", "situation", "enemy", "story"];
const SEEDS = 1_000_000;

/**
 * The request for an encounter that keeps some parts of an earlier one. A kept enemy keeps its strength too.
 * @param {Json} asked @param {Json | undefined} recipe @param {string[]} kept
 */
export function requestKeeping(asked, recipe, kept) {
  if (!recipe || !kept.length) return asked;
  const seeds = Object.fromEntries(kept.map((part) => [part, recipe.seeds[part]]));
  return { ...asked, seeds, ...(kept.includes("enemy") ? { strength: recipe.strength, profile: recipe.profile } : {}) };
}

/**
 * The request that makes one part again. The enemy is matched to the rest anew unless it is locked, or only the
 * story changes.
 * @param {Json} recipe @param {string} part @param {string[]} locked
 */
export function requestRerolling({ strength, ...recipe }, part, locked) {
  const seed = Math.floor(Math.random() * SEEDS);
  const isAsStrong = part === "story" || locked.includes("enemy");
  if (part === "situation") delete recipe.situation;
  return { ...recipe, seeds: { ...recipe.seeds, [part]: seed }, ...(isAsStrong ? { strength } : {}) };
}
