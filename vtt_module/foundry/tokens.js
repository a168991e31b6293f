// Pieces as tokens.
import { systemInUse } from "./actors/systems.js";
import { lookOf, tokenPicture } from "./pictures.js";
import { squaresOf } from "./squares.js";
import { levelField } from "./versions.js";
import { ID, flagged, say } from "./world.js";

/** @import { Piece } from "./pictures.js" */

const NAME_ON_HOVER = 30;
const NEUTRAL = 0;
/** Marks our own changes, which are no drag. */
const OURS = { [ID]: true };
const STRAIGHT_THERE = {
  autoRotate: false,
  showRuler: false,
  constrainOptions: { ignoreWalls: true, ignoreCost: true },
};

/** A heading counts from north and a rotation from south, so this turns either into the other. @param {number} degrees */
export const halfTurn = (degrees) => (((Math.round(degrees) + 180) % 360) + 360) % 360;

/** @param {Piece} piece */
const appearance = ({ name, code, heading, size = 1 }) => ({
  name: code ? `${code} · ${name}` : name,
  rotation: heading == null ? 0 : halfTurn(heading),
  width: size,
  height: size,
});

export const ourActor = () => game.actors.contents.find((actor) => actor.getFlag(ID, "forTokens"));

/** Some systems fail on a token that has no actor. There, ours share a blank one. */
async function blankActor() {
  const { tokenActor: type } = await systemInUse();
  if (!type) return null;
  return ourActor() ?? Actor.create({ name: say("scene.blank_actor"), type, ...flagged({ forTokens: true }) });
}

/** Unlinked, so that nothing done to the token reaches the actor. @param {Piece} piece */
async function actorFields({ actor }) {
  const own = actor && game.actors.contents.find(({ uuid }) => uuid === actor.uuid);
  const found = own ?? (await blankActor());
  return found ? { actorId: found.id, actorLink: false } : {};
}

/** @param {Foundry.Scene} scene @param {Piece[]} pieces @param {(piece: Piece) => Foundry.Data} flagsOf */
export async function createTokens(scene, pieces, flagsOf, pictureOf = tokenPicture) {
  const tokens = [];
  for (const piece of pieces) {
    tokens.push({
      ...appearance(piece),
      ...squaresOf(scene).toPixels(piece.x, piece.y),
      ...levelField(scene),
      ...flagged(flagsOf(piece)),
      texture: { src: await pictureOf(piece) },
      ...(await actorFields(piece)),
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
    const texture = { src: await tokenPicture(piece) };
    Object.assign(changes, { texture }, await actorFields(piece), flagged({ look: lookOf(piece) }));
  }
  if (Object.keys(changes).length) await token.update(changes, { ...OURS });
  const { x, y } = squaresOf(token.parent).toPixels(piece.x, piece.y);
  if (x !== now.x || y !== now.y) await token.move({ x, y, action: "displace" }, { ...STRAIGHT_THERE, ...OURS });
}

/**
 * Match a game's documents on a scene with what should be there, and delete the others.
 * @template {Foundry.Document} Placed @template Wanted
 * @param {Foundry.Scene} scene @param {string} kind @param {Placed[]} documents @param {Map<string, Wanted>} wanted by key
 */
export async function reconcile(scene, kind, documents, wanted) {
  const missing = new Map(wanted);
  const kept = documents.filter((placed) => missing.delete(placed.getFlag(ID, "key")));
  const stale = documents.filter((placed) => !kept.includes(placed)).map((placed) => placed.id);
  if (stale.length) await scene.deleteEmbeddedDocuments(kind, stale);
  return { kept, missing: [...missing] };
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
}
