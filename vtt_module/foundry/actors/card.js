// On the Foundry screen: how characters are read, what that gives for each, and the way to choose otherwise.
import { h, painter } from "../../panels/dom.js";
import { button, card, fold, table } from "../../panels/widgets.js";
import { number } from "../../panels/wording.js";
import { remember, say, setting } from "../world.js";
import { readSkills } from "./figures.js";
import { playersCharacters } from "./index.js";
import { pickFigures, vocabulary } from "./picker.js";
import { namingOf } from "./reading.js";
import { systemInUse } from "./systems.js";

/** @import { App } from "../../panels/types.js" */
/** @import { Preset } from "./systems.js" */

/** @param {Foundry.Actor} actor @param {Preset} system @param {[string, string][]} skills */
function figuresFold(actor, system, skills) {
  const found = readSkills(actor, system.skills ?? {}, namingOf(system));
  const row = (/** @type {[string, string]} */ [skill, label]) =>
    found[skill]
      ? [label, number(found[skill].figure), h("code", null, found[skill].source)]
      : [label, "—", say("actors.picker.none")];
  const headings = ["skill", "figure", "source"].map((column) => say(`actors.column.${column}`));
  return fold(actor.name, table(headings, skills.map(row)), { key: actor.id, "data-actor": actor.id });
}

/** @param {HTMLElement} element @param {App} app */
export async function charactersCard(element, app) {
  const [{ skills }, characters] = await Promise.all([vocabulary(), playersCharacters()]);
  const sample = characters[0] ?? game.actors.contents[0];
  let system = await systemInUse();

  const changing = (/** @type {() => Promise<unknown>} */ change) => () =>
    app.attempt(async () => {
      await change();
      system = await systemInUse();
      repaint();
    });

  const repaint = painter(element, () => {
    const isChosen = Boolean(setting("chosenFigures"));
    const way = isChosen ? "chosen" : system.skills ? "preset" : "unknown";
    const choose = changing(() => pickFigures(app, sample));
    const forget = changing(() => remember("chosenFigures", ""));
    const controls = [
      sample && button(say("actors.choose"), choose, { key: "choose", "data-action": "choose-figures" }),
      isChosen &&
        button(say("actors.forget"), forget, { kind: "quiet", key: "forget", "data-action": "forget-figures" }),
    ];
    return card(
      say("actors.title"),
      h(
        "div",
        { class: "wg-stack" },
        h("p", null, say(`actors.way.${way}`, { system: system.name ?? game.system.id })),
        system.skills && characters.map((actor) => figuresFold(actor, system, skills)),
        h("div", { class: "wg-row" }, controls),
      ),
    );
  });
}
