// From a voyage into a fight.

import { h } from "../../dom.js";
import { ask, badge, button, card, checkbox, labelled, select } from "../../widgets.js";
import { say, t } from "../../wording.js";
import { listed, listing } from "../campaign/parts.js";

/** @import { Catalogue, Json } from "../../types.js" */
/** @import { Bridgehead } from "./index.js" */

const ENEMIES = ["fleet", "monster", "ship"];
const NAVAL_GAMES = ["naval_grid", "naval_abstract"];

/** @param {Bridgehead} head @param {Catalogue} catalogue */
export function encountersCard(head, catalogue) {
  const { app, state } = head;
  const line = (/** @type {Json} */ met) =>
    listed(
      [met.name, " ", met.stage !== "sighted" && badge(t("ui.handover.unseen"), "secret")],
      t("ui.handover.day", { day: met.day, weather: met.gunnery.reason }),
      met.fight
        ? button(t("ui.handover.open_fight"), () => app.open(met.fight), { "data-action": "open-fight" })
        : button(t("ui.handover.fight"), () => openFight(head, catalogue, met), {
            kind: "primary",
            icon: "flag",
            "data-action": "fight",
          }),
    );
  const unplanned = () => openFight(head, catalogue, { name: "", gunnery: state.gunnery });
  return card(
    t("ui.handover.encounters"),
    listing(state.encounters.map(line), t("ui.handover.no_encounters")),
    h(
      "div",
      null,
      button(t("ui.handover.other_fight"), unplanned, { kind: "small", icon: "plus", "data-action": "other-fight" }),
    ),
  );
}

/** @param {Bridgehead} head @param {Catalogue} catalogue @param {Json} met */
function openFight({ app, game, state }, catalogue, met) {
  const enemies = ENEMIES.flatMap((kind) =>
    (catalogue.kinds[kind] ?? [])
      .filter(({ id }) => kind !== "ship" || !state.ships.includes(id))
      .map(({ id, name }) => ({ value: `${kind}/${id}`, label: name, group: t(`ui.library.kind.${kind}`) })),
  );
  const named = enemies.find(({ label }) => met.name.toLowerCase().includes(label.toLowerCase()));
  const games = catalogue.games
    .filter(({ id }) => NAVAL_GAMES.includes(id))
    .map(({ id, name }) => ({ value: id, label: name }));
  const fields = [
    labelled(
      t("ui.handover.enemy"),
      select(enemies, met.force ? `fleet/${met.force}` : (named?.value ?? ""), null, { name: "enemy" }),
    ),
    labelled(t("ui.handover.which_game"), select(games, NAVAL_GAMES[0], null, { name: "rules" })),
    labelled(
      t("ui.handover.gunnery"),
      h("input", { type: "number", name: "gunnery", value: met.gunnery.amount, min: -100, max: 100, required: true }),
      t("ui.handover.gunnery_help", { weather: met.gunnery.reason }),
    ),
    labelled(
      t("ui.handover.title"),
      h("input", {
        type: "text",
        name: "title",
        maxlength: 200,
        value: met.stage === "sighted" ? say(met.name) : "",
        placeholder: t("ui.handover.untitled"),
      }),
    ),
    game.shown && checkbox(t("ui.setup.start_hidden"), false, null, { name: "hidden" }),
    state.carried.length > 0 &&
      h(
        "div",
        null,
        h("b", null, t("ui.handover.carried")),
        h(
          "ul",
          { class: "wg-told" },
          state.carried.map((/** @type {string} */ words) => h("li", null, words)),
        ),
      ),
  ];
  const submit = async (/** @type {Json} */ { enemy, rules, gunnery, title, hidden }) => {
    const [kind, id] = enemy.split("/");
    const order = {
      revision: state.revision,
      encounter: met.key,
      game: rules,
      enemy: { kind, id },
      gunnery: Number(gunnery),
      title: title.trim() || undefined,
      shown: game.shown && !hidden,
    };
    app.open((await app.client.post(`/games/${game.id}/encounters`, order)).fight);
  };
  return ask(app, t("ui.handover.fight"), fields, { label: t("ui.handover.begin"), submit });
}
