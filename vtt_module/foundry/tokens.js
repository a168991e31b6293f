// Pieces as tokens, and their areas as drawings. A board's top left corner is that of the scene's image.
import { lookOf, tokenPicture } from "./pictures.js";
import { levelFields } from "./versions.js";
import { ID, flagged } from "./world.js";

/** @import { Piece } from "./pictures.js" */

const NAME_ON_HOVER = 30;
const NEUTRAL = 0;
const SOLID = 1;
/** @type {Record<string, string>} */
const SIDE_COLOURS = { blue: "#1f5fa8", red: "#b3261e" };
/** Marks our own changes, which are no drag. */
const OURS = { [ID]: true };
const STRAIGHT_THERE = {
  autoRotate: false,
  showRuler: false,
  constrainOptions: { ignoreWalls: true, ignoreCost: true },
};

/** A heading counts from north and a rotation from south, so this turns either into the other. @param {number} degrees */
export const halfTurn = (degrees) => (((Math.round(degrees) + 180) % 360) + 360) % 360;

/** @param {Foundry.Scene} scene @param {number} x @param {number} y */
const toPixels = ({ dimensions, grid }, x, y) => ({
  x: Math.round(dimensions.sceneX + x * grid.size),
  y: Math.round(dimensions.sceneY + y * grid.size),
});

/** @param {Foundry.Scene} scene @param {number} x @param {number} y */
export const toCells = ({ dimensions, grid }, x, y) => ({
  x: (x - dimensions.sceneX) / grid.size,
  y: (y - dimensions.sceneY) / grid.size,
});

/** @param {Piece} piece */
const appearance = ({ name, code, heading, size = 1 }) => ({
  name: code ? `${code} · ${name}` : name,
  rotation: heading == null ? 0 : halfTurn(heading),
  width: size,
  height: size,
});

/** @param {Foundry.Scene} scene @param {Piece[]} pieces @param {(piece: Piece) => Foundry.Data} flagsOf */
export async function createTokens(scene, pieces, flagsOf, pictureOf = tokenPicture) {
  const tokens = [];
  for (const piece of pieces) {
    tokens.push({
      ...appearance(piece),
      ...toPixels(scene, piece.x, piece.y),
      ...levelFields(scene),
      ...flagged(flagsOf(piece)),
      texture: { src: await pictureOf(piece) },
      displayName: NAME_ON_HOVER,
      disposition: NEUTRAL,
    });
  }
  if (tokens.length) await scene.createEmbeddedDocuments("Token", tokens);
}

/** A picture that the GM has given a token stays until the piece itself changes its look. @param {Foundry.Token} token @param {Piece} piece */
async function follow(token, piece) {
  // While a token glides, only its source says where it will stop.
  const now = token.toObject();
  const changes = Object.fromEntries(Object.entries(appearance(piece)).filter(([key, value]) => now[key] !== value));
  if (token.getFlag(ID, "look") !== lookOf(piece)) {
    Object.assign(changes, { texture: { src: await tokenPicture(piece) } }, flagged({ look: lookOf(piece) }));
  }
  if (Object.keys(changes).length) await token.update(changes, { ...OURS });
  const { x, y } = toPixels(token.parent, piece.x, piece.y);
  if (x !== now.x || y !== now.y) await token.move({ x, y, action: "displace" }, { ...STRAIGHT_THERE, ...OURS });
}

/**
 * Match a game's documents on a scene with what should be there, and delete the others.
 * @template {Foundry.Document} Placed @template Wanted
 * @param {Foundry.Scene} scene @param {string} kind @param {Placed[]} documents @param {Map<string, Wanted>} wanted by key
 */
async function reconcile(scene, kind, documents, wanted) {
  const missing = new Map(wanted);
  const kept = documents.filter((placed) => missing.delete(placed.getFlag(ID, "key")));
  const stale = documents.filter((placed) => !kept.includes(placed)).map((placed) => placed.id);
  if (stale.length) await scene.deleteEmbeddedDocuments(kind, stale);
  return { kept, missing: [...missing] };
}

/** @param {Foundry.Scene} scene @param {[number, number][]} area @param {string} side */
function polygon(scene, area, side) {
  const corners = [...area, area[0]].map(([x, y]) => toPixels(scene, x, y));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const points = corners.flatMap(({ x, y }) => [x - left, y - top]);
  const colour = SIDE_COLOURS[side] ?? "#555555";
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
    fillAlpha: 0.08,
    locked: true,
  };
}

/** Make a scene show exactly these pieces of a game, and leave all else on it alone. @param {Foundry.Scene} scene @param {string} gameId @param {Piece[]} pieces */
export async function showPieces(scene, gameId, pieces) {
  const isOurs = (/** @type {Foundry.Document} */ placed) => placed.getFlag(ID, "game") === gameId;

  const byId = new Map(pieces.map((piece) => [piece.id, piece]));
  const tokens = await reconcile(scene, "Token", scene.tokens.contents.filter(isOurs), byId);
  await Promise.all(
    tokens.kept.map((token) => follow(token, /** @type {Piece} */ (byId.get(token.getFlag(ID, "key"))))),
  );
  const arrivals = tokens.missing.map(([, piece]) => piece);
  await createTokens(scene, arrivals, (piece) => ({ game: gameId, key: piece.id, look: lookOf(piece) }));

  const shapes = pieces.flatMap(({ areas = [], side }) => areas.map((area) => polygon(scene, area, side)));
  const byOutline = new Map(
    shapes.map((shape) => [[shape.strokeColor, shape.x, shape.y, shape.shape.points].join(), shape]),
  );
  const drawings = await reconcile(scene, "Drawing", scene.drawings.contents.filter(isOurs), byOutline);
  const drawn = drawings.missing.map(([key, shape]) => ({ ...shape, ...flagged({ game: gameId, key }) }));
  if (drawn.length) await scene.createEmbeddedDocuments("Drawing", drawn);
}
