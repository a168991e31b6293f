// Whom a force or an encounter is made for: the players' ships or army, the rules, and how hard it is to be.

import { h } from "../../dom.js";
import { button, checkbox, labelled, namedOptions, select } from "../../widgets.js";
import { percent, t } from "../../wording.js";

/** @import { ForceOptions } from "../../replies.js" */
/** @import { Catalogue } from "../../types.js" */
/** @import { Desk, Form } from "./desk.js" */
/** @import { ForceContext } from "./request.js" */
/**
 * A drop-down list that sets one field of the form.
 * @typedef {(name: keyof Form, choices: {value: unknown, label: string}[], current: unknown) => Node} FormList
 */

/** The game chosen, if it is one of these. @param {Desk} desk @param {string[]} games */
function chosenGame({ form }, games) {
  return games.find((game) => game === form.game) ?? games[0];
}

/** Whom such a force is to fight, in which game, and in what status if that game minds. @param {ForceContext} context @param {string} makes @param {string[]} games */
export function opposition({ desk, options }, makes, games) {
  if (makes === "units" && desk.form.battle) return { battle: desk.form.battle };
  const [against, game] = [desk.against(makes), chosenGame(desk, games)];
  const status = game === options.statuses.game ? desk.form.status : undefined;
  return { against: against.length ? against : undefined, game, status, edition: desk.form.edition ?? options.edition };
}

/** The players are those whom the GM has picked, if they are still there, or else the party, or else our samples. @param {Form} form @param {ForceOptions} options @param {Catalogue} catalogue */
export function fillInPlayers(form, { party, samples }, { kinds }) {
  /** @param {string} kind @param {string[][]} candidates */
  const settled = (kind, candidates) => {
    const known = (kinds[kind] ?? []).map(({ id }) => id);
    return candidates.map((ids) => ids.filter((id) => known.includes(id))).find((ids) => ids.length) ?? [];
  };
  form.ships = settled("ship", [form.picked ? form.ships : [], party.ships, samples.ships]);
  form.battle = settled("scenario", [[form.battle ?? ""]])[0];
  form.army = settled("army", [form.pickedArmy ? [form.army] : [], party.armies, samples.armies])[0] ?? "";
}

/**
 * The fields for the `players`' side, and for the `rules` that they fight under.
 * @param {ForceContext} context @param {string} makes @param {string[]} games @param {string} key Of the card that shows them.
 */
export function playersPicker(context, makes, games, key) {
  const { desk, options, catalogue } = context;
  const { form } = desk;
  /** @type {FormList} */
  const list = (name, choices, current) =>
    select(choices, current, (value) => desk.choose({ [name]: value }), { name, key: `${key}-${name}` });
  const editions = list("edition", namedOptions(options.editions), form.edition ?? options.edition);
  const edition = labelled(t("ui.generate.edition"), editions);
  if (makes === "units") return { players: armyFields(context, games, list, key), rules: !form.battle && edition };
  return {
    players: shipBoxes(options, catalogue, form, (change) => desk.choose(change), key),
    rules: [...seaFightFields(context, games, list), edition],
  };
}

/** A saved battle, or else an army in the open field. @param {ForceContext} context @param {string[]} games @param {FormList} list @param {string} key */
function armyFields({ desk, catalogue: { kinds } }, games, list, key) {
  const { battle, army } = desk.form;
  const saved = (kinds.scenario ?? []).filter(({ game }) => games.includes(game ?? ""));
  const battles = [{ value: undefined, label: t("ui.generate.open_field") }, ...namedOptions(saved)];
  const pick = (/** @type {string} */ id) => desk.choose({ army: id, pickedArmy: true });
  const armies = select(namedOptions(kinds.army ?? []), army, pick, { key: `${key}-army` });
  return [
    labelled(t("ui.generate.battle"), list("battle", battles, battle), battle && t("ui.generate.battle_help")),
    !battle && labelled(t("ui.generate.players_army"), armies),
  ];
}

/** @param {ForceContext} context @param {string[]} games @param {FormList} list */
function seaFightFields({ desk, options: { statuses }, catalogue }, games, list) {
  const game = chosenGame(desk, games);
  const playable = namedOptions(catalogue.games.filter(({ id }) => games.includes(id)));
  const supposed = [
    { value: undefined, label: t("ui.generate.as_they_are") },
    ...Object.entries(statuses.names).map(([value, label]) => ({ value, label })),
  ];
  return [
    game === statuses.game && labelled(t("ui.generate.status"), list("status", supposed, desk.form.status)),
    games.length > 1 && labelled(t("ui.generate.game"), list("game", playable, game)),
  ];
}

/** @param {ForceOptions} options @param {Form} form @param {(change: Partial<Form>) => void} set */
export function difficultyPicker({ difficulties }, form, set) {
  const levels = difficulties.map(({ id, name, share }) =>
    button([h("b", null, name), h("small", null, percent(share))], () => set({ difficulty: id }), {
      key: id,
      "aria-pressed": id === form.difficulty,
      "data-difficulty": id,
    }),
  );
  return h(
    "div",
    { class: "wg-field" },
    h("span", { class: "wg-label" }, t("ui.generate.players_win")),
    h("div", { class: "wg-generate-levels" }, levels),
  );
}

/** @param {ForceOptions} options @param {Catalogue} catalogue @param {Form} form @param {(change: Partial<Form>) => void} set @param {string} key */
export function shipBoxes({ statuses, party }, { kinds }, form, set, key) {
  // Once the party has a ship, our samples are of no use here.
  const likely = (kinds.ship ?? []).filter(
    ({ id, own }) => own || !party.ships.length || [...party.ships, ...form.ships].includes(id),
  );
  const boxes = likely.map(({ id, name }) =>
    checkbox(
      (statuses.ships[id] ?? "intact") === "intact" ? name : `${name} (${statuses.names[statuses.ships[id]]})`,
      form.ships.includes(id),
      (on) => set({ picked: true, ships: [...form.ships.filter((other) => other !== id), ...(on ? [id] : [])] }),
      { key: `${key}-${id}`, "data-ship": id },
    ),
  );
  return h(
    "div",
    { class: "wg-field", role: "group", "aria-label": t("ui.generate.players_ships") },
    h("span", { class: "wg-label" }, t("ui.generate.players_ships")),
    h("div", { class: "wg-generate-ships" }, boxes),
  );
}
