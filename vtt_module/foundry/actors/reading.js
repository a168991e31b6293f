// What the campaign is told of an actor: name, player, level, portrait, skills and token.
import { players } from "../world.js";
import { figuresAt, readSkills } from "./figures.js";

/** @import { Preset } from "./systems.js" */

const OWNER = 3;
const LONGEST_NAME = 200;
const HIGHEST_LEVEL = 100;
const PORTRAIT_PIXELS = 192;
const PICTURE_MILLISECONDS = 5000;
const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

/** Foundry's own placeholders are nobody's art. @param {string | null} [src] @returns {src is string} */
const isArt = (src) => Boolean(src && !src.startsWith("icons/svg/"));

/** The player whose character it is, or else one who owns it by name. @param {Foundry.Actor} actor */
export const playerOf = (actor) =>
  players().find((user) => user.character?.id === actor.id) ??
  players().find((user) => actor.ownership[user.id] === OWNER);

/** The picture of an actor's token: of a wildcard, the first that it stands for. @param {Foundry.Actor} actor */
export async function tokenOf(actor) {
  const { texture, randomImg } = actor.prototypeToken;
  const [src] = randomImg ? await actor.getTokenImages().catch(() => []) : [texture.src];
  return [src, actor.img].find((each) => isArt(each) && !each.includes("*"));
}

/** A small copy, which phones and paper can show. Null if it cannot be had. @param {string} src */
async function copyOf(src) {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src });
  const late = new Promise((_resolve, reject) => setTimeout(reject, PICTURE_MILLISECONDS));
  try {
    await Promise.race([image.decode(), late]);
  } catch {
    return null;
  }
  const scale = Math.min(1, PORTRAIT_PIXELS / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const surface = Object.assign(document.createElement("canvas"), { width, height });
  surface.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return surface.toDataURL("image/png");
}

/** @param {Foundry.Actor} actor */
async function portraitOf(actor) {
  const art = [actor.img, await tokenOf(actor)].filter(isArt);
  for (const src of new Set(art.filter((each) => !VIDEO.test(each)))) {
    const picture = await copyOf(src);
    if (picture) return { picture, isLost: false };
  }
  return { picture: undefined, isLost: art.length > 0 };
}

/** @param {Preset} system @param {number} level */
function scaleAt({ scale, scaleGrowsWithLevel }, level) {
  if (!scale?.examples || !scaleGrowsWithLevel) return scale;
  const raised = (/** @type {{figure: number}} */ example) => ({ ...example, figure: example.figure + level });
  return { ...scale, examples: scale.examples.map(raised) };
}

/** @param {Preset} system */
export const namingOf = ({ itemKey }) => ({
  itemKey,
  localize: (/** @type {string} */ key) => game.i18n.localize(key),
});

/** The body of `POST /campaigns/<id>/people/actors`, and whether art had to be left behind. @param {Foundry.Actor} actor @param {Preset} system */
export async function readActor(actor, system) {
  const found = Object.entries(readSkills(actor, system.skills ?? {}, namingOf(system)));
  const [atLevel] = system.level ? figuresAt(actor, system.level) : [];
  const level = atLevel && Math.min(Math.max(Math.round(atLevel.figure), 0), HIGHEST_LEVEL);
  const player = playerOf(actor);
  const { picture, isLost } = await portraitOf(actor);
  const sources = Object.fromEntries(found.map(([skill, { source }]) => [skill, source]));
  const reading = {
    actor: { uuid: actor.uuid, system: game.system.id, owner: player?.id, sources },
    name: actor.name.slice(0, LONGEST_NAME),
    player: player?.name.slice(0, LONGEST_NAME),
    level,
    picture,
    skills: Object.fromEntries(found.map(([skill, { figure }]) => [skill, figure])),
    scale: found.length ? scaleAt(system, level ?? 0) : undefined,
  };
  return { reading, isArtLost: isLost };
}
