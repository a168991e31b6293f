// The GM says, once for the world, which of an actor's numbers stands for each skill.
import { h } from "../../panels/dom.js";
import { ask } from "../../panels/overlays.js";
import { labelled, select } from "../../panels/widgets.js";
import { number } from "../../panels/wording.js";
import { get } from "../bridge.js";
import { remember, say } from "../world.js";
import { allFigures, likeliest, readSkills } from "./figures.js";
import { namingOf } from "./reading.js";
import { presets, systemInUse } from "./systems.js";

/** @import { Figure } from "./figures.js" */

/** No bonus goes this high, and few percentages stay under it. */
const HIGHEST_BONUS = 20;

/** The campaign's skills and the kinds of scale, with their names. */
export async function vocabulary() {
  const [person, party] = await Promise.all([get("/schemas/person"), get("/schemas/party")]);
  /** @type {[string, string][]} */
  const skills = Object.entries(person.properties.skills.properties).map(([id, shape]) => [id, shape["x-label"]]);
  /** @type {Record<string, string>} */
  const scales = party.properties.scale.properties.kind["x-options"];
  return { skills, scales };
}

/** @param {string} skill @param {string} label @param {Figure[]} figures @param {Figure} [current] */
function skillField(skill, label, figures, current) {
  const offered = current && !figures.some(({ source }) => source === current.source) ? [current, ...figures] : figures;
  const options = offered.map(({ source, figure }) => ({
    value: source,
    label: `${source.replace(/^system\./, "")} = ${number(figure)}`,
  }));
  const none = { value: "", label: say("actors.picker.none") };
  return labelled(label, select([none, ...options], current?.source ?? "", null, { name: skill }));
}

/** @param {Figure[]} figures */
const likelyScale = (figures) => (figures.some(({ figure }) => figure > HIGHEST_BONUS) ? "percent" : "d20");

/**
 * @param {{root: HTMLElement}} stage @param {Foundry.Actor} actor Whose numbers are shown.
 * @returns {Promise<boolean>} whether the GM chose
 */
export async function pickFigures(stage, actor) {
  const [system, { hints }, { skills, scales }] = await Promise.all([systemInUse(), presets(), vocabulary()]);
  const figures = allFigures(actor, system.within);
  const guess = (/** @type {string} */ skill) => likeliest(figures, hints[skill] ?? []);
  const before = system.skills && readSkills(actor, system.skills, namingOf(system));
  const offered = Object.fromEntries(skills.map(([skill]) => [skill, before ? before[skill] : guess(skill)]));
  const kinds = Object.entries(scales).map(([value, label]) => ({ value, label }));
  const scale = system.scale?.kind ?? likelyScale(Object.values(offered).filter((figure) => figure !== undefined));
  const fields = skills.map(([skill, label]) => skillField(skill, label, figures, offered[skill]));
  const form = [
    h("p", null, say("actors.picker.help", { name: actor.name })),
    labelled(say("actors.picker.scale"), select(kinds, scale, null, { name: "scale" })),
    h("div", { class: "wg-foundry-picker" }, fields),
  ];
  const answers = await ask(stage, say("actors.picker.title"), form, { wide: true });
  if (!answers) return false;
  // A skill that the GM has not touched keeps its preset, which suits more actors than this one.
  const addressesOf = (/** @type {string} */ skill) =>
    before && answers[skill] === (before[skill]?.source ?? "")
      ? (system.skills?.[skill] ?? [])
      : [answers[skill]].filter(Boolean);
  const chosen = Object.fromEntries(skills.map(([skill]) => [skill, addressesOf(skill)]));
  await remember("chosenFigures", JSON.stringify({ skills: chosen, scale: answers.scale }));
  return true;
}
