// Choosing whom the party's ships are to fight, and how.

import { h } from "../../dom.js";
import { ask, checkbox, labelled, namedOptions, numberField, select } from "../../widgets.js";
import { t } from "../../wording.js";

/** @import { Child } from "../../dom.js" */
/** @import { EnemyChoice, FightOpened, GunneryModifier } from "../../replies.js" */
/** @import { App, Catalogue, Json } from "../../types.js" */

const FROM_THE_LIBRARY = ["fleet", "hull", "monster", "ship"];
const DIFFICULTIES = ["easy", "fair", "hard", "deadly"];

/**
 * @typedef {object} Occasion
 * @property {string[]} games Those in which ships fight.
 * @property {(string | null)[]} ours The ids of the ships that cannot be the enemy.
 * @property {(order: Json) => Promise<FightOpened>} send
 * @property {EnemyChoice} [enemy]
 * @property {GunneryModifier} [gunnery] At sea, what the weather suggests.
 * @property {string} [title]
 * @property {boolean} [isHidden] Whether the players do not even see the game that it comes from.
 * @property {Child} [more]
 */

/** @param {App} app @param {Catalogue} catalogue @param {Occasion} occasion */
export function chooseEnemy(app, catalogue, { games, ours, send, enemy, gunnery, title, isHidden, more }) {
  const levels = DIFFICULTIES.map((value) => ({ value, label: t(`ui.handover.difficulty.${value}`) }));
  const difficulty = labelled(t("ui.handover.difficulty"), select(levels, "fair", null, { name: "difficulty" }));
  const chosen = `${enemy?.kind ?? "generated"}/${enemy?.id ?? ""}`;
  const onChoice = (/** @type {string} */ value) => (difficulty.hidden = !value.startsWith("generated/"));
  onChoice(chosen);
  const rules = namedOptions(catalogue.games.filter(({ id }) => games.includes(id)));
  const name = { type: "text", name: "title", maxlength: 200, value: title, placeholder: t("ui.handover.untitled") };
  const fields = [
    labelled(t("ui.handover.enemy"), select(enemiesIn(catalogue, ours), chosen, onChoice, { name: "enemy" })),
    difficulty,
    labelled(t("ui.handover.which_game"), select(rules, games[0], null, { name: "game" })),
    gunnery &&
      numberField(
        t("ui.handover.gunnery"),
        "gunnery",
        { value: gunnery.amount, min: -100, max: 100, required: true },
        t("ui.handover.gunnery_help", { weather: gunnery.reason }),
      ),
    labelled(t("ui.handover.title"), h("input", name)),
    !isHidden && checkbox(t("ui.setup.start_hidden"), false, null, { name: "hidden" }),
    more,
  ];
  const submit = async (/** @type {Json} */ typed) => {
    const [kind, id] = typed.enemy.split("/");
    const { fight } = await send({
      game: typed.game,
      enemy: { kind, id: id || undefined },
      difficulty: typed.difficulty,
      gunnery: gunnery && Number(typed.gunnery),
      title: typed.title.trim() || undefined,
      shown: !isHidden && !typed.hidden,
    });
    app.open(fight);
  };
  return ask(app, t("ui.handover.fight"), fields, { label: t("ui.handover.begin"), submit });
}

/** @param {Catalogue} catalogue @param {(string | null)[]} ours */
function enemiesIn({ kinds }, ours) {
  const group = t("ui.handover.made_to_order");
  const factions = kinds.profile.filter((/** @type {Json} */ { glance }) => glance.at_sea);
  return [
    { value: "generated/", label: t("ui.handover.any_faction"), group },
    ...factions.map(({ id, name }) => ({ value: `generated/${id}`, label: name, group })),
    ...FROM_THE_LIBRARY.flatMap((kind) =>
      (kinds[kind] ?? [])
        .filter((/** @type {Json} */ { id, glance }) => kind !== "ship" || !(ours.includes(id) || glance.has_pcs))
        .map(({ id, name }) => ({ value: `${kind}/${id}`, label: name, group: t(`ui.library.kind.${kind}`) })),
    ),
  ];
}
