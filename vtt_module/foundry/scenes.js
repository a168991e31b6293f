// A scene that follows a game's board. It shows what the public sees, since every client receives hidden tokens too.
import { get, post } from "./bridge.js";
import { copyPicture } from "./pictures.js";
import { halfTurn, showPieces, toCells } from "./tokens.js";
import { backgroundFields } from "./versions.js";
import { ID, say } from "./world.js";

/** @import { Game } from "../panels/types.js" */
/** @typedef {{width: number, height: number}} Board */

const SQUARE_GRID = 1;
const CELL_PIXELS = 100;
/** Large boards get smaller cells, to spare the players' graphics cards. */
const SMALL_CELL_PIXELS = 50;
const MOST_LARGE_CELLS = 40;

/** @param {string} gameId */
export const scenesOf = (gameId) => game.scenes.contents.filter((scene) => scene.getFlag(ID, "game") === gameId);

/** @param {string} gameId */
export const publicGame = (gameId) => get(`/games/${gameId}?seat=public`);

/** @param {string} gameId */
export async function syncScenes(gameId) {
  const scenes = scenesOf(gameId);
  if (!scenes.length) return;
  /** @type {Game} */
  const { pieces, campaign } = await publicGame(gameId);
  for (const scene of scenes)
    await showPieces(
      scene,
      gameId,
      pieces.map((piece) => ({ ...piece, campaign })),
    );
}

/** @param {Board} board */
const cellPixels = ({ width, height }) =>
  Math.max(width, height) > MOST_LARGE_CELLS ? SMALL_CELL_PIXELS : CELL_PIXELS;

/** @param {string} name @param {Board} board @param {string} picture */
export function emptyScene(name, board, picture) {
  const size = cellPixels(board);
  return Scene.create({
    name,
    width: board.width * size,
    height: board.height * size,
    padding: 0.05,
    grid: { type: SQUARE_GRID, size, distance: 1, units: "" },
    tokenVision: false,
    ...backgroundFields(picture),
  });
}

/** Take a game's tokens and drawings off a scene, which then follows nothing. @param {Foundry.Scene} scene */
export async function release(scene) {
  const gameId = scene.getFlag(ID, "game");
  if (!gameId) return;
  await scene.setFlag(ID, "game", "");
  await showPieces(scene, gameId, []);
}

/** @param {Foundry.Scene} scene @param {string} gameId */
async function adopt(scene, gameId) {
  await release(scene);
  await scene.setFlag(ID, "game", gameId);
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
  await adopt(scene, id);
  await scene.view();
  return say("scene.created", { name: title });
}

export function currentScene() {
  if (!canvas.scene) throw new Error(say("scene.none"));
  return canvas.scene;
}

/** @param {Game} played */
export async function useCurrentScene(played) {
  const board = boardOf(played);
  const scene = currentScene();
  const [width, height] = [scene.dimensions.sceneWidth, scene.dimensions.sceneHeight].map((pixels) =>
    Math.floor(pixels / scene.grid.size),
  );
  if (scene.grid.type > SQUARE_GRID) throw new Error(say("scene.not_square"));
  if (width < board.width || height < board.height) {
    throw new Error(say("scene.too_small", { has: `${width} × ${height}`, needs: `${board.width} × ${board.height}` }));
  }
  await adopt(scene, played.id);
  return say("scene.used", { name: scene.name });
}

/** The game that a token follows, if it is one of ours on a scene that follows it too. @param {Foundry.Token} token */
export function followedBy(token) {
  const gameId = token.getFlag(ID, "game");
  return gameId && token.parent.getFlag(ID, "game") === gameId ? /** @type {string} */ (gameId) : null;
}

/** Where a token has just been dropped, as an action. @param {Foundry.Token} token @param {boolean} wasTurned */
export function dragOf(token, wasTurned) {
  const { x, y, rotation } = token.toObject();
  const turn = wasTurned && { heading: halfTurn(rotation) };
  return { type: "move_piece", piece: token.getFlag(ID, "key"), ...toCells(token.parent, x, y), ...turn };
}

/** @param {string} gameId @param {Foundry.Data} action */
export async function actAsGM(gameId, action) {
  const { revision } = await publicGame(gameId);
  return post(`/games/${gameId}/actions`, { request_id: foundry.utils.randomID(), revision, seat: "gm", action });
}
