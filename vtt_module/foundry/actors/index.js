// Actors brought into the campaign: dropped on the party, on a post or on a ship, and read again later.
import { messageOf, toast } from "../../panels/overlays.js";
import { call, post } from "../bridge.js";
import { refreshScenes } from "../sync.js";
import { say } from "../world.js";
import { allFigures } from "./figures.js";
import { pickFigures, vocabulary } from "./picker.js";
import { playerOf, readActor, tokenOf } from "./reading.js";
import { systemInUse } from "./systems.js";

/** @import { Json } from "../../panels/types.js" */
/** @import { Preset } from "./systems.js" */
/** @typedef {{root: HTMLElement}} Stage */
/** @typedef {{campaign: string, post?: string, person?: string, ship?: string}} Target */
/** @typedef {{text: string, isWhole: boolean}} Answer */

/** @param {Foundry.Actor} actor @param {Preset} system */
const isPerson = (actor, { people }) => !people || people.includes(actor.type);

/** The actors that players own. Where a player has been given a character, only that one. */
export async function playersCharacters() {
  const system = await systemInUse();
  const isPlayed = (/** @type {Foundry.Actor} */ actor) => {
    const player = playerOf(actor);
    return player && (!player.character || player.character.id === actor.id);
  };
  return game.actors.contents.filter((actor) => isPerson(actor, system) && isPlayed(actor));
}

/** The names of the fields in which the GM's corrections stayed. @param {string[]} kept */
async function keptFields(kept) {
  const skills = new Map((await vocabulary()).skills);
  return kept.map((field) => skills.get(field) ?? say(`actors.field.${field}`)).join(", ");
}

/** @param {Stage} stage @param {Foundry.Actor} actor @param {Target} target @returns {Promise<Answer>} */
async function takeIn(stage, actor, { campaign, post: usualPost, person }) {
  const { name } = actor;
  const known = await systemInUse();
  if (!isPerson(actor, known)) throw new Error(say("actors.not_a_person", { name }));
  const mustAsk = !known.skills && allFigures(actor, known.within).length > 0;
  if (mustAsk && !(await pickFigures(stage, actor))) throw new Error(say("actors.not_chosen", { name }));
  const { reading, isArtLost } = await readActor(actor, await systemInUse());
  const { kept } = await post(`/campaigns/${campaign}/people/actors`, { ...reading, post: usualPost, person });
  const count = Object.keys(reading.skills).length;
  const sentences = [
    say(count ? "actors.read" : "actors.no_figures", { name, count }),
    kept.length && say("actors.kept", { fields: await keptFields(kept) }),
    isArtLost && say("actors.art_lost"),
  ];
  return { text: sentences.filter(Boolean).join(" "), isWhole: count > 0 && !isArtLost };
}

/** @param {Foundry.Actor} actor @param {Target} target @returns {Promise<Answer>} */
async function giveToken(actor, { campaign, ship }) {
  const token = await tokenOf(actor);
  if (!token) throw new Error(say("actors.no_token", { name: actor.name }));
  await call({ method: "PUT", path: `/campaigns/${campaign}/ships/${ship}/actor`, body: { uuid: actor.uuid, token } });
  refreshScenes();
  return { text: say("actors.token_given", { name: actor.name }), isWhole: true };
}

/** A drop's data can be read only while it is being handled. @param {DragEvent} event */
const dragDataOf = (event) => foundry.applications.ux.TextEditor.implementation.getDragEventData(event);

/** @param {DragEvent} event */
async function actorIn(event) {
  event.preventDefault();
  event.stopPropagation();
  const data = dragDataOf(event);
  if (data?.type !== "Actor") throw new Error(say(data?.type === "Folder" ? "actors.folder" : "actors.not_an_actor"));
  return actorAt(data.uuid);
}

/** @param {string} uuid */
async function actorAt(uuid) {
  const actor = await fromUuid(uuid).catch(() => null);
  if (!actor) throw new Error(say("actors.gone"));
  return actor;
}

/**
 * What the party's screen calls. Each says what came of it, and gives whether anything changed.
 * @param {Stage} stage
 */
export function actorHooks(stage) {
  /** @param {() => Promise<Answer>} work */
  async function answering(work) {
    try {
      const { text, isWhole } = await work();
      toast(stage, text, isWhole ? "good" : "warn");
      return true;
    } catch (error) {
      toast(stage, messageOf(error), "bad");
      return false;
    }
  }

  return {
    hint: say("actors.hint"),
    /** @param {DragEvent} event @param {Target} target */
    dropped: (event, target) =>
      answering(async () => {
        const actor = await actorIn(event);
        const isForTheShip = target.ship && !target.post && !target.person;
        return isForTheShip ? giveToken(actor, target) : takeIn(stage, actor, target);
      }),
    /** @param {Json} person @param {string} campaign */
    refresh: (person, campaign) =>
      answering(async () => takeIn(stage, await actorAt(person.actor.uuid), { campaign, person: person.id })),
    /** @param {string} campaign */
    addPlayers: (campaign) =>
      answering(async () => {
        const answers = [];
        for (const actor of await playersCharacters()) answers.push(await takeIn(stage, actor, { campaign }));
        if (!answers.length) throw new Error(say("actors.no_characters"));
        return { text: answers.map(({ text }) => text).join(" "), isWhole: answers.every(({ isWhole }) => isWhole) };
      }),
  };
}

/** A drop that nothing on the screen has taken still gets an answer. @param {HTMLElement} root */
export function answerStrayDrops(root) {
  const isFoundrys = (/** @type {DragEvent} */ { dataTransfer }) =>
    dataTransfer?.types.includes("text/plain") && !dataTransfer.types.includes("Files");
  root.addEventListener("dragover", (event) => isFoundrys(event) && event.preventDefault());
  root.addEventListener("drop", (event) => {
    if (event.defaultPrevented || !dragDataOf(event)?.type) return;
    event.preventDefault();
    toast({ root }, say(game.user.isGM ? "actors.stray" : "gm_only"), "warn");
  });
}
