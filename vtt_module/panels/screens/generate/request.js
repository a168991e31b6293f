// The form: what kind of force, how strong, and against whom.

import { h } from "../../dom.js";
import { button, card, checkbox, fold, labelled, namedOptions, select, tabs } from "../../widgets.js";
import { percent, say, t } from "../../wording.js";
import { editFaction } from "./faction.js";

/** @import { ForceOptions } from "../../replies.js" */
/** @import { Catalogue, Json } from "../../types.js" */
/** @import { Desk, Form } from "./desk.js" */
/** @typedef {{desk: Desk, options: ForceOptions, catalogue: Catalogue}} Setting */

/** @param {Setting} setting */
function chosenProfile({ desk, options }) {
  return options.profiles.find(({ id }) => id === desk.form.profile) ?? options.profiles[0];
}

/** The game chosen, if it is one of these. @param {Desk} desk @param {string[]} games */
function chosenGame({ form }, games) {
  return games.find((game) => game === form.game) ?? games[0];
}

/** Whom such a force is to fight, in which game, and in what status if that game minds. @param {Setting} setting @param {string} makes @param {string[]} games */
export function opposition({ desk, options }, makes, games) {
  if (makes === "units" && desk.form.battle) return { battle: desk.form.battle };
  const [against, game] = [desk.against(makes), chosenGame(desk, games)];
  const status = game === options.statuses.game ? desk.form.status : undefined;
  return { against: against.length ? against : undefined, game, status, edition: desk.form.edition ?? options.edition };
}

/** The players are those whom the GM has picked, if they are still there, or else the party, or else our samples. @param {Form} form @param {ForceOptions} options @param {Catalogue} catalogue */
export function settlePlayers(form, { party, samples }, { kinds }) {
  /** @param {string} kind @param {string[][]} candidates */
  const settled = (kind, candidates) => {
    const known = (kinds[kind] ?? []).map(({ id }) => id);
    return candidates.map((ids) => ids.filter((id) => known.includes(id))).find((ids) => ids.length) ?? [];
  };
  form.ships = settled("ship", [form.picked ? form.ships : [], party.ships, samples.ships]);
  form.battle = settled("scenario", [[form.battle ?? ""]])[0];
  form.army = settled("army", [form.pickedArmy ? [form.army] : [], party.armies, samples.armies])[0] ?? "";
}

/** The request that the form stands for. @param {Setting} setting */
export function requestOf(setting) {
  const { desk } = setting;
  const { by, count, budget, difficulty, quality, seed } = desk.form;
  const profile = chosenProfile(setting);
  const target = { difficulty, ...opposition(setting, profile.makes, profile.games) };
  return { profile: profile.id, count, quality, seed, ...{ count: {}, budget: { budget }, difficulty: target }[by] };
}

/** @param {Setting} setting @param {() => void} generate @param {Node | null} progress Stands in for the button while a search runs. */
export function requestForm(setting, generate, progress) {
  const { desk, options } = setting;
  const { form } = desk;
  const profile = chosenProfile(setting);
  /** @param {Partial<Form>} change */
  const set = (change) => {
    Object.assign(form, change);
    desk.remember();
  };
  /** @param {"count" | "budget" | "seed"} name @param {string} label @param {Json} attributes */
  const figure = (name, label, attributes) => {
    const oninput = () => (form[name] = input.value === "" ? undefined : Number(input.value));
    /** @type {HTMLInputElement} */
    const input = h("input", { type: "number", name, key: name, min: 1, value: form[name], oninput, ...attributes });
    return labelled(label, input);
  };
  const groups = { ships: t("ui.generate.at_sea"), monsters: t("ui.generate.at_sea"), units: t("ui.generate.on_land") };
  const budgets = {
    ships: t("ui.generate.budget_coins"),
    monsters: t("ui.generate.budget_beasts"),
    units: t("ui.generate.budget_points"),
  };
  const profiles = options.profiles.map(({ id, name, makes }) => ({
    value: id,
    label: name,
    group: groups[/** @type {"ships"} */ (makes)],
  }));
  profiles.sort(
    (one, other) =>
      Number(one.group === groups.units) - Number(other.group === groups.units) || one.label.localeCompare(other.label),
  );
  const qualities = namedOptions(options.qualities);
  const ways = [
    { id: "difficulty", label: t("ui.generate.by_difficulty") },
    { id: "count", label: t("ui.generate.by_count") },
    { id: "budget", label: t("ui.generate.by_budget") },
  ];
  const { players, rules } = playersPicker(setting, profile.makes, profile.games, "request");
  const count = figure("count", t("ui.generate.count"), { max: profile.most, placeholder: t("ui.generate.any") });
  const quality = labelled(
    t("ui.generate.quality"),
    select(qualities, form.quality ?? profile.quality, (quality) => set({ quality }), {
      name: "quality",
      key: "quality",
    }),
  );
  const seed = figure("seed", t("ui.generate.seed"), { min: 0, placeholder: t("ui.generate.any") });
  const isSearch = form.by === "difficulty";
  const locked = desk.force?.description.entries.filter((entry) => entry.locked).length ?? 0;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    if (!progress) generate();
  };
  return h(
    "form",
    { onsubmit },
    card(
      t("ui.generate.title"),
      labelled(
        t("ui.generate.profile"),
        select(profiles, profile.id, (id) => set({ profile: id, quality: undefined }), {
          name: "profile",
          key: "profile",
        }),
        profile.summary,
      ),
      factionTools(setting, profile.id),
      tabs(ways, form.by, (by) => set({ by: /** @type {Form["by"]} */ (by) })),
      isSearch && [difficultyPicker(options, form, set), players],
      form.by === "budget" && figure("budget", budgets[/** @type {"ships"} */ (profile.makes)], { required: true }),
      !isSearch && h("div", { class: "wg-generate-figures" }, count, quality),
      fold(
        t("ui.generate.more"),
        [isSearch && [rules, h("div", { class: "wg-generate-figures" }, count, quality)], seed],
        { key: "more", "data-fold": "more" },
      ),
      progress ??
        h(
          "button",
          {
            type: "submit",
            key: "generate",
            class: ["wg-button", !desk.force && "wg-primary"],
            "data-action": "generate",
          },
          locked ? t("ui.generate.go_keeping", { locked }) : t("ui.generate.go"),
        ),
    ),
  );
}

/** The `players`' side, and the `rules` that they fight under. @param {Setting} setting @param {string} makes @param {string[]} games @param {string} key */
export function playersPicker(setting, makes, games, key) {
  const { desk, catalogue } = setting;
  const { statuses, editions, edition: usual } = setting.options;
  const { form } = desk;
  /** @param {Partial<Form>} change */
  const set = (change) => {
    Object.assign(form, change);
    desk.remember();
  };
  const edition = labelled(
    t("ui.generate.edition"),
    select(namedOptions(editions), form.edition ?? usual, (id) => set({ edition: id }), {
      name: "edition",
      key: `${key}-edition`,
    }),
  );
  if (makes === "units") {
    const army = labelled(
      t("ui.generate.players_army"),
      select(namedOptions(catalogue.kinds.army ?? []), form.army, (army) => set({ army, pickedArmy: true }), {
        key: `${key}-army`,
      }),
    );
    const battles = namedOptions((catalogue.kinds.scenario ?? []).filter(({ game }) => games.includes(game ?? "")));
    const battle = labelled(
      t("ui.generate.battle"),
      select(
        [{ value: undefined, label: t("ui.generate.open_field") }, ...battles],
        form.battle,
        (battle) => set({ battle }),
        {
          name: "battle",
          key: `${key}-battle`,
        },
      ),
      form.battle && t("ui.generate.battle_help"),
    );
    return { players: [battle, !form.battle && army], rules: !form.battle && edition };
  }
  const playable = namedOptions(catalogue.games.filter(({ id }) => games.includes(id)));
  const supposed = [
    { value: undefined, label: t("ui.generate.as_they_are") },
    ...Object.entries(statuses.names).map(([value, label]) => ({ value, label })),
  ];
  const rules = [
    chosenGame(desk, games) === statuses.game &&
      labelled(
        t("ui.generate.status"),
        select(supposed, form.status, (status) => set({ status }), { name: "status", key: `${key}-status` }),
      ),
    games.length > 1 &&
      labelled(
        t("ui.generate.game"),
        select(playable, chosenGame(desk, games), (game) => set({ game }), { name: "game", key: `${key}-game` }),
      ),
    edition,
  ];
  return { players: shipBoxes(setting.options, catalogue, form, set, key), rules };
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

/** Making, copying or changing a faction, which is then the one chosen. @param {Setting} setting @param {string} id */
function factionTools(setting, id) {
  const { desk } = setting;
  const { app } = desk;
  /** @param {string} action @param {() => Promise<Json>} model */
  const tool = (action, model) => {
    const run = async () => {
      const profile = await editFaction(app, setting.options, await model());
      if (!profile) return;
      setting.options = await app.client.get("/forces/options", { campaign: app.campaign });
      setting.catalogue = await app.catalogue();
      Object.assign(desk.form, { profile, quality: undefined });
      desk.remember();
    };
    return button(t(`ui.generate.${action}`), () => void app.attempt(run), {
      kind: "small quiet",
      key: action,
      "data-action": action,
    });
  };
  const chosen = () => app.document("profile", id);
  const copied = async () => {
    const model = await chosen();
    return {
      ...model,
      id: undefined,
      origin: undefined,
      summary: undefined,
      name: t("ui.faction.copy_of", { name: say(model.name) }),
    };
  };
  const isOwn = setting.catalogue.kinds.profile?.some((entry) => entry.id === id && entry.own);
  return h(
    "div",
    { class: "wg-row wg-tight wg-generate-actions" },
    isOwn && tool("edit_faction", chosen),
    tool("copy_faction", copied),
    tool("new_faction", async () => ({})),
  );
}
