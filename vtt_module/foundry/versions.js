// All that differs between Foundry v13 and v14.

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

/** A token on a level that its scene lacks cannot be moved. @param {Foundry.Scene} scene */
export const levelFields = (scene) => (isFrom14() ? { level: firstLevel(scene).id } : {});
