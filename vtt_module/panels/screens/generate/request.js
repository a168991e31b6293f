// The form: what kind of force, how strong, and against whom.

import { h } from "../../dom.js";
import { card, fold, labelled, namedOptions, select, tabs } from "../../widgets.js";
import { t } from "../../wording.js";
import { factionTools } from "./faction.js";
import { difficultyPicker, opposition, playersPicker } from "./players.js";

/** @import { ForceOptions } from "../../replies.js" */
/** @import { Catalogue, Json } from "../../types.js" */
/** @import { Desk, Form } from "./desk.js" */
/** @typedef {{desk: Desk, options: ForceOptions, catalogue: Catalogue}} ForceContext */

/** By what a faction makes. @type {Record<string, string>} */
const BUDGET_LABELS = {
  ships: "ui.generate.budget_coins",
  monsters: "ui.generate.budget_beasts",
  units: "ui.generate.budget_points",
};

/** The factions by name, those at sea first. @param {ForceOptions} options */
function profileOptions({ profiles }) {
  const isOnLand = (/** @type {{makes: string}} */ { makes }) => makes === "units";
  return profiles
    .toSorted((one, other) => Number(isOnLand(one)) - Number(isOnLand(other)) || one.name.localeCompare(other.name))
    .map((profile) => ({
      value: profile.id,
      label: profile.name,
      group: t(isOnLand(profile) ? "ui.generate.on_land" : "ui.generate.at_sea"),
    }));
}

/** @param {ForceContext} context */
function chosenProfile({ desk, options }) {
  return options.profiles.find(({ id }) => id === desk.form.profile) ?? options.profiles[0];
}

/** The request that the form stands for. @param {ForceContext} context */
export function requestOf(context) {
  const { desk } = context;
  const { by, count, budget, difficulty, quality, seed } = desk.form;
  const profile = chosenProfile(context);
  const target = { difficulty, ...opposition(context, profile.makes, profile.games) };
  return { profile: profile.id, count, quality, seed, ...{ count: {}, budget: { budget }, difficulty: target }[by] };
}

/** @param {ForceContext} context @param {() => void} generate @param {Node | null} progress Stands in for the button while a search runs. */
export function requestForm(context, generate, progress) {
  const { desk, options } = context;
  const { form } = desk;
  const profile = chosenProfile(context);
  const set = (/** @type {Partial<Form>} */ change) => desk.choose(change);
  /** @param {"count" | "budget" | "seed"} name @param {string} label @param {Json} attributes */
  const figure = (name, label, attributes) => {
    const oninput = () => (form[name] = input.value === "" ? undefined : Number(input.value));
    /** @type {HTMLInputElement} */
    const input = h("input", { type: "number", name, key: name, min: 1, value: form[name], oninput, ...attributes });
    return labelled(label, input);
  };
  const qualities = namedOptions(options.qualities);
  const ways = [
    { id: "difficulty", label: t("ui.generate.by_difficulty") },
    { id: "count", label: t("ui.generate.by_count") },
    { id: "budget", label: t("ui.generate.by_budget") },
  ];
  const { players, rules } = playersPicker(context, profile.makes, profile.games, "request");
  const count = figure("count", t("ui.generate.count"), { max: profile.most, placeholder: t("ui.generate.any") });
  const quality = labelled(
    t("ui.generate.quality"),
    select(qualities, form.quality ?? profile.quality, (quality) => set({ quality }), {
      name: "quality",
      key: "quality",
    }),
  );
  const figures = h("div", { class: "wg-generate-figures" }, count, quality);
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
        select(profileOptions(options), profile.id, (id) => set({ profile: id, quality: undefined }), {
          name: "profile",
          key: "profile",
        }),
        profile.summary,
      ),
      factionTools(context, profile.id),
      tabs(ways, form.by, (by) => set({ by: /** @type {Form["by"]} */ (by) })),
      isSearch && [difficultyPicker(options, form, set), players],
      form.by === "budget" && figure("budget", t(BUDGET_LABELS[profile.makes]), { required: true }),
      !isSearch && figures,
      fold(t("ui.generate.more"), [isSearch && [rules, figures], seed], { key: "more", "data-fold": "more" }),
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
