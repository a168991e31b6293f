// A scene that follows a game's board. It shows what the public sees, since every client receives hidden tokens too.
import { get, publicGame } from "./bridge.js";
import { areasOf, showOutlines, terrainOf, windOf } from "./drawings.js";
import { copyPicture } from "./pictures.js";
import { squaresOf } from "./squares.js";
import { SQUARE_GRID, currentScene, gridNotes, terrainShownBy } from "./survey.js";
import { halfTurn, showPieces } from "./tokens.js";
import { backgroundFields, levelField } from "./versions.js";
import { ID, flagged, say } from "./world.js";

/** @import { View } from "../panels/games/naval_grid/shapes.js" */
/** @import { Game } from "../panels/types.js" */
/** @typedef {{width: number, height: number}} Board */

const CELL_PIXELS = 100;
/** Large boards get smaller cells, to spare the players' graphics cards. */
const SMALL_CELL_PIXELS = 50;
const MOST_LARGE_CELLS = 40;

/** @param {string} gameId */
export const scenesOf = (gameId) => game.scenes.contents.filter((scene) => scene.getFlag(ID, "game") === gameId);

/** A game's chart and wind, if it is played on water. @param {Game} played @returns {Partial<Pick<View, "chart" | "wind">>} */
const watersOf = ({ view }) => (view.chart?.terrain ? view : {});

/** @param {string} gameId */
export async function syncScenes(gameId) {
  const scenes = scenesOf(gameId);
  if (!scenes.length) return;
  /** @type {Game} */
  const played = await publicGame(gameId);
  const { campaign, trouble } = played;
  if (trouble) return;
  const { tokens } = await get(`/tabletop/tokens?campaign=${campaign}`);
  const pieces = played.pieces.map((piece) => ({ ...piece, campaign, actor: tokens[piece.document] }));
  const { chart, wind } = watersOf(played);
  for (const scene of scenes) {
    await showPieces(scene, gameId, pieces);
    const terrain = chart ? terrainOf(chart, scene.getFlag(ID, "terrain") ?? []) : [];
    await showOutlines(scene, gameId, [...terrain, ...(wind ? windOf(wind) : []), ...areasOf(pieces)]);
  }
}

/** @param {Board} board */
const cellPixels = ({ width, height }) =>
  Math.max(width, height) > MOST_LARGE_CELLS ? SMALL_CELL_PIXELS : CELL_PIXELS;

/** @param {string} name @param {Board} board @param {string} picture */
export async function emptyScene(name, board, picture) {
  const size = cellPixels(board);
  const scene = await Scene.create({
    name,
    active: false,
    width: board.width * size,
    height: board.height * size,
    padding: 0.05,
    grid: { type: SQUARE_GRID, size, distance: 1, units: "" },
    tokenVision: false,
    ...backgroundFields(picture),
  });
  // While no scene is active, Foundry activates a new one, and so shows it to the players.
  if (scene.active) await scene.update({ active: false });
  return scene;
}

/** Take a game's tokens and drawings off a scene, which then follows nothing. @param {Foundry.Scene} scene */
export async function release(scene) {
  const gameId = scene.getFlag(ID, "game");
  if (!gameId) return;
  await scene.update(flagged({ game: "", level: "", terrain: [] }));
  await showPieces(scene, gameId, []);
  await showOutlines(scene, gameId, []);
}

/** @param {Foundry.Scene} scene @param {string} gameId @param {string[]} terrain What its map shows already. */
async function adopt(scene, gameId, terrain) {
  await scene.update(flagged({ game: gameId, terrain, ...levelField(scene) }));
  await syncScenes(gameId);
}

/** @param {Game} played */
function boardOf({ board, title }) {
  if (!board) throw new Error(say("scene.no_board", { name: title }));
  return board;
}

/** @param {Game} played */
export async function createScene(played) {
  const { id, title } = played;
  const board = boardOf(played);
  const picture = await copyPicture(`board-${id}`, `/games/${id}/board.png?cell=${cellPixels(board)}`);
  const scene = await emptyScene(title, board, picture);
  await adopt(scene, id, watersOf(played).chart?.terrain ?? []);
  await scene.view();
  return say("scene.created", { name: title });
}

/** @param {Game} played @param {Foundry.Scene} scene */
export async function useScene(played, scene) {
  const board = boardOf(played);
  const notes = gridNotes(scene);
  const { width, height } = squaresOf(scene);
  if (width < board.width || height < board.height) {
    throw new Error(say("scene.too_small", { has: `${width} × ${height}`, needs: `${board.width} × ${board.height}` }));
  }
  await release(scene);
  await adopt(scene, played.id, watersOf(played).chart ? terrainShownBy(scene) : []);
  return [say("scene.used", { name: scene.name }), ...notes].join(" ");
}

/** @param {Game} played */
export const useCurrentScene = async (played) => useScene(played, currentScene());

/** The game that a token follows, if it is one of ours on a scene that follows it too. @param {Foundry.Token} token */
export function followedBy(token) {
  const gameId = token.getFlag(ID, "game");
  return gameId && token.parent.getFlag(ID, "game") === gameId ? /** @type {string} */ (gameId) : null;
}

/** Where a token has just been dropped, as an action. @param {Foundry.Token} token @param {boolean} wasTurned */
export function dragOf(token, wasTurned) {
  const { x, y, rotation } = token.toObject();
  const turn = wasTurned && { heading: halfTurn(rotation) };
  return { type: "move_piece", piece: token.getFlag(ID, "key"), ...squaresOf(token.parent).toCells(x, y), ...turn };
}
