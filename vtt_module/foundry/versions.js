// All that differs between Foundry v13 and v14.

import { ID } from "./world.js";

const isFrom14 = () => game.release.generation >= 14;

/** @param {Foundry.Scene} scene */
const firstLevel = (scene) => scene.initialLevel ?? scene.levels.contents[0];

/** Without this, a message with rolls takes whatever privacy the GM last chose for their own dice. */
export const inPublic = () => (isFrom14() ? { messageMode: "public" } : { rollMode: "publicroll" });

/** The fields that give a new scene its image. @param {string} src */
export const backgroundFields = (src) =>
  isFrom14()
    ? { levels: [{ _id: "defaultLevel0000", name: "Weathergage", background: { src } }] }
    : { background: { src } };

/** @param {Foundry.Scene} scene */
export const backgroundOf = (scene) => (isFrom14() ? firstLevel(scene) : scene).background.src;

/**
 * The level on which a game is played: the one that was in view when the scene began to follow it, else the one in view
 * now. A token on a level that its scene lacks cannot be moved.
 * @param {Foundry.Scene} scene
 */
function levelOf(scene) {
  const inView = canvas.scene?.id === scene.id ? canvas.level : null;
  return (scene.levels.get(scene.getFlag(ID, "level")) ?? inView ?? firstLevel(scene)).id;
}

/** For a token, and for the flags of a scene. @param {Foundry.Scene} scene */
export const levelField = (scene) => (isFrom14() ? { level: levelOf(scene) } : {});

/** For a drawing. @param {Foundry.Scene} scene */
export const levelsField = (scene) => (isFrom14() ? { levels: [levelOf(scene)] } : {});

/** A wall or a region that names no level is on them all. @param {Foundry.Scene} scene @param {Foundry.Placed} placed */
export const isOnLevel = (scene, placed) => !isFrom14() || !placed.levels.size || placed.levels.has(levelOf(scene));
