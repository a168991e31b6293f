// What is drawn on a scene besides tokens: the pieces' areas, the wind, and terrain that the map does not show.
import { squaresOf } from "./squares.js";
import { patchesOver } from "../relay/terrain.js";
import { reconcile } from "./tokens.js";
import { levelsField } from "./versions.js";
import { ID, flagged, say } from "./world.js";

/** @import { Chart, Wind } from "../panels/games/naval_grid/shapes.js" */
/** @import { Piece } from "../panels/types.js" */
/** @typedef {{corners: number[][], colour: string, fill: number, text?: string}} Outline In cells. */

const SOLID = 1;
const GREY = "#555555";
/** @type {Record<string, string>} */
const SIDE_COLOURS = { blue: "#1f5fa8", red: "#b3261e" };
/** Each is named on the scene too, so that no colour has to tell it alone. @type {Record<string, [string, string]>} */
const TERRAIN = {
  ".": ["sea", "#a9cbe0"],
  "#": ["land", "#b59b62"],
  r: ["reef", "#8a3b2a"],
  s: ["shallows", "#d9c86a"],
  f: ["fog", "#e8e8e8"],
};
const CURRENTS = { "^": "↑", ">": "→", v: "↓", "<": "←" };
const WIND_COLOUR = "#e0b75e";
/** An arrow that points south, about its own centre, in cells. */
const ARROW = [
  [-0.2, -0.8],
  [0.2, -0.8],
  [0.2, 0.1],
  [0.55, 0.1],
  [0, 0.8],
  [-0.55, 0.1],
  [-0.2, 0.1],
];
const QUARTER_TURNS = { north: 0, east: 1, south: 2, west: 3 };

/** @param {number} x @param {number} y @param {number} width @param {number} height */
const rectangle = (x, y, width, height) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

/** @param {Piece[]} pieces @returns {Outline[]} */
export const areasOf = (pieces) =>
  pieces.flatMap(({ areas = [], side }) =>
    areas.map((corners) => ({ corners, colour: SIDE_COLOURS[side] ?? GREY, fill: 0.08 })),
  );

/** In the top left corner: an arrow that flies with the wind, and its name. @param {Wind} wind @returns {Outline[]} */
export function windOf({ origin, label }) {
  const name = { corners: rectangle(2, 0.6, 4, 0.8), colour: GREY, fill: 0.6, text: label };
  if (!origin) return [name];
  let arrow = ARROW;
  for (let turn = 0; turn < QUARTER_TURNS[origin]; turn++) arrow = arrow.map(([x, y]) => [-y, x]);
  return [{ corners: arrow.map(([x, y]) => [x + 1, y + 1]), colour: WIND_COLOUR, fill: 0.9 }, name];
}

/** @param {Chart} chart As the public knows it. @param {string[]} shown What the scene's own map has. @returns {Outline[]} */
export function terrainOf({ terrain }, shown) {
  return patchesOver(terrain, shown).map(({ mark, x, y, width, height }) => {
    const [kind, colour] = TERRAIN[mark] ?? ["current", "#4f8fbf"];
    const text = `${say(`terrain.${kind}`)} ${CURRENTS[/** @type {keyof CURRENTS} */ (mark)] ?? ""}`.trim();
    return { corners: rectangle(x, y, width, height), colour, fill: 0.55, text };
  });
}

/** @param {Foundry.Scene} scene @param {Outline} outline */
function polygon(scene, { corners, colour, fill, text }) {
  const { toPixels } = squaresOf(scene);
  const closed = [...corners, corners[0]].map(([x, y]) => toPixels(x, y));
  const [xs, ys] = [closed.map(({ x }) => x), closed.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const points = closed.flatMap(({ x, y }) => [x - left, y - top]);
  return {
    author: game.user.id,
    x: left,
    y: top,
    shape: { type: "p", width: Math.max(...xs) - left, height: Math.max(...ys) - top, points },
    strokeWidth: 3,
    strokeColor: colour,
    strokeAlpha: 0.6,
    fillType: SOLID,
    fillColor: colour,
    fillAlpha: fill,
    locked: true,
    ...(text && { text, fontSize: Math.max(8, Math.round(scene.grid.size / 4)) }),
    ...levelsField(scene),
  };
}

/** Make a scene show exactly these outlines of a game. @param {Foundry.Scene} scene @param {string} gameId @param {Outline[]} outlines */
export async function showOutlines(scene, gameId, outlines) {
  const wanted = new Map(outlines.map((outline) => [[outline.colour, outline.text, outline.corners].join(), outline]));
  const ours = scene.drawings.contents.filter((drawing) => drawing.getFlag(ID, "game") === gameId);
  const { missing } = await reconcile(scene, "Drawing", ours, wanted);
  const drawn = missing.map(([key, outline]) => ({ ...polygon(scene, outline), ...flagged({ game: gameId, key }) }));
  if (drawn.length) await scene.createEmbeddedDocuments("Drawing", drawn);
}
