// The scene in view as a chart: its size, and its walls and regions proposed as terrain.
import { squaresOf } from "./squares.js";
import { SEA, isHidden, proposeTerrain, terrainNamed } from "../relay/terrain.js";
import { isOnLevel } from "./versions.js";
import { say } from "./world.js";

/** @import { Wall } from "../relay/terrain.js" */

const GRIDLESS = 0;
export const SQUARE_GRID = 1;
const UNRESTRICTED = 0;
const DOOR = 1;
/** The largest chart that the rules take. */
const MOST_CELLS = 200;

export function currentScene() {
  if (!canvas.scene) throw new Error(say("scene.none"));
  return canvas.scene;
}

/** Refuses hexagons, and says how a scene with no grid is counted. @param {Foundry.Scene} scene @returns {string[]} */
export function gridNotes({ grid }) {
  if (grid.type > SQUARE_GRID) throw new Error(say("scene.not_square"));
  return grid.type === GRIDLESS ? [say("scene.gridless", { size: grid.size })] : [];
}

/** A secret door passes for a wall, as it does for the players. @param {Foundry.Wall} wall */
const stopsShips = (wall) => wall.move !== UNRESTRICTED && wall.door !== DOOR;

/** @param {Foundry.Scene} scene */
function featuresOf(scene) {
  const { toCells, toPixels } = squaresOf(scene);
  /** @param {Foundry.Wall} wall @returns {Wall} */
  const inCells = ({ c }) => {
    const [from, to] = [toCells(c[0], c[1]), toCells(c[2], c[3])];
    return [from.x, from.y, to.x, to.y];
  };
  const isInView = (/** @type {Foundry.Placed} */ placed) => isOnLevel(scene, placed);
  return {
    walls: scene.walls.contents.filter(isInView).filter(stopsShips).map(inCells),
    regions: scene.regions.contents.filter(isInView).map(({ name, polygonTree }) => ({
      name,
      holds: (/** @type {number} */ x, /** @type {number} */ y) => polygonTree.testPoint(toPixels(x, y)),
    })),
  };
}

/** The terrain that anyone who looks at a scene can be taken to see. @param {Foundry.Scene} scene */
export function terrainShownBy(scene) {
  const { width, height } = squaresOf(scene);
  const { walls, regions } = featuresOf(scene);
  const open = regions.filter(({ name }) => !isHidden(terrainNamed(name) ?? SEA));
  return proposeTerrain({ width: Math.min(width, MOST_CELLS), height: Math.min(height, MOST_CELLS) }, walls, open);
}

/** @param {Foundry.Scene} scene */
export function survey(scene) {
  const notes = gridNotes(scene);
  const { width, height } = squaresOf(scene);
  if (Math.max(width, height) > MOST_CELLS)
    throw new Error(say("scene.too_large", { has: `${width} × ${height}`, most: MOST_CELLS }));
  const { walls, regions } = featuresOf(scene);
  const named = (/** @type {(mark?: string) => boolean} */ fits) =>
    regions.filter(({ name }) => fits(terrainNamed(name))).map(({ name }) => name);
  const [unknown, hidden] = [named((mark) => !mark), named((mark) => isHidden(mark ?? SEA))];
  const counts = { walls: walls.length, regions: regions.length - unknown.length };
  notes.unshift(say("scene.surveyed", { name: scene.name, size: `${width} × ${height}`, ...counts }));
  if (unknown.length) notes.push(say("scene.unknown_regions", { names: unknown.join(", ") }));
  if (hidden.length) notes.push(say("scene.hidden_regions", { names: hidden.join(", ") }));
  return {
    name: scene.name,
    chart: { width, height, terrain: proposeTerrain({ width, height }, walls, regions) },
    notes,
  };
}
