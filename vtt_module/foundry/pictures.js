// Pictures are copied into the world, since the bridge's address would mean each player's own computer.
import { call } from "./bridge.js";
import { ID, say } from "./world.js";

/**
 * A campaign may have hulls and monsters of its own, and a ship may use an actor's token.
 * @typedef {import("../panels/types.js").Piece & {campaign?: string, actor?: {uuid: string, token: string}}} Piece
 */

const picker = () => foundry.applications.apps.FilePicker.implementation;

/** The Forge shows the GM an error for each attempt to make a folder that is there already. @param {string} parent */
async function ensureFolder(parent) {
  const { dirs } = await picker().browse("data", parent);
  const isOurs = (/** @type {string} */ path) => path.split("/").filter(Boolean).at(-1) === ID;
  if (!dirs.some(isOurs)) await picker().createDirectory("data", `${parent}/${ID}`);
}

let hasFolder = false;

/** @param {string} name @param {Blob} picture @returns {Promise<string>} its path in Foundry */
export async function upload(name, picture) {
  const world = `worlds/${game.world.id}`;
  const folder = `${world}/${ID}`;
  // A failure here shows in the upload.
  if (!hasFolder) await ensureFolder(world).catch(() => {});
  const file = new File([picture], `${name.replace(/[^\w-]/g, "_")}.png`, { type: "image/png" });
  const uploaded = await picker().upload("data", folder, file, {}, { notify: false });
  hasFolder = Boolean(uploaded?.path);
  if (!hasFolder) throw new Error(say("scene.upload_failed", { folder }));
  return uploaded.path;
}

/** @param {string} name @param {string} path on the bridge */
export const copyPicture = async (name, path) => upload(name, await call({ method: "GET", path, binary: true }));

/** @type {Map<string, string>} */
const tokenPictures = new Map();

/** What tells one token picture from another. @param {Piece} piece */
export const lookOf = (piece) =>
  piece.actor?.token ?? [piece.campaign, piece.art, piece.side, codeOn(piece)].filter(Boolean).join("-");

/** A code on a picture that turns would often be upside down. @param {Piece} piece */
const codeOn = ({ code, heading }) => (heading == null && code) || "";

/** @param {Piece} piece */
export async function tokenPicture(piece) {
  if (piece.actor) return piece.actor.token;
  const look = lookOf(piece);
  const query = new URLSearchParams({ side: piece.side, code: codeOn(piece), campaign: piece.campaign ?? "" });
  const path = `/art/${encodeURIComponent(piece.art)}.png?${query}`;
  const src = tokenPictures.get(look) ?? (await copyPicture(look, path));
  tokenPictures.set(look, src);
  return src;
}
