// An encounter to order: the form, and what is kept of it over a reload.

import { hullProfile, picture } from "../../art.js";
import { h, painter } from "../../dom.js";
import { keepDraft, readDraft } from "../../drafts.js";
import { messageOf } from "../../overlays.js";
import { encounterDraft } from "../../shell/first_steps.js";
import { button, card, empty, fold, labelled, namedOptions, notice, numberField, select } from "../../widgets.js";
import { t } from "../../wording.js";
import { jobFollower } from "../odds/job.js";
import { encounterSheet } from "./encounter_sheet.js";
import { difficultyPicker, fillInPlayers, shipBoxes } from "./players.js";
import { requestKeeping, requestRerolling } from "./recipe.js";

/** @import { EncounterOptions, ForceOptions } from "../../replies.js" */
/** @import { App, Catalogue, Json } from "../../types.js" */
/** @import { Encounter } from "./encounter_sheet.js" */

const MOST_UNDOS = 10;

/** @param {HTMLElement} element @param {App} app */
export async function mount(element, app) {
  /** @type {[ForceOptions, EncounterOptions, Catalogue]} */
  const [options, encounterOptions, catalogue] = await Promise.all([
    app.client.get("/forces/options", { campaign: app.campaign }),
    app.client.get("/encounters/options"),
    app.catalogue(),
  ]);
  const key = encounterDraft(app);
  const kept = readDraft(key);
  const form = { goal: "defeat", difficulty: "fair", edition: "adventure", ships: [], ...kept?.form };
  /** The encounter on the desk, and before it those that Undo brings back. @type {Encounter[]} */
  let made = kept?.made ?? [];
  let trouble = "";
  let redraw = () => {};
  const job = jobFollower(app, `encounter.${app.campaign}`, () => redraw(), false);
  fillInPlayers(form, options, catalogue);

  /** @param {Json} [change] */
  function set(change) {
    Object.assign(form, change);
    keepDraft(key, { form, made: made.slice(-1) });
    redraw();
  }

  /** @param {Encounter} next */
  function put(next) {
    made = [...made, next].slice(-MOST_UNDOS);
    set();
  }

  /** @param {ReturnType<typeof job.run>} work */
  async function take(work) {
    trouble = "";
    try {
      const found = await work;
      if (!found) return;
      const [last, next] = [made.at(-1), /** @type {Encounter} */ (found.result)];
      const locked = last?.locked ?? [];
      // A new story is not measured again, and keeps the odds that it had.
      const measured = next.odds ? next : last;
      const description = { ...next.description, odds: measured?.description.odds ?? [] };
      put({
        ...next,
        odds: measured?.odds ?? null,
        description,
        locked,
        edits: locked.includes("story") ? last?.edits : undefined,
      });
    } catch (error) {
      trouble = messageOf(error);
      redraw();
    }
  }

  /** @param {Json} request */
  const ask = (request, measure = true) => take(job.run("/encounters", { request, measure, campaign: app.campaign }));

  function order() {
    const { goal, difficulty, edition, ships, profile, situation, seed } = form;
    const asked = { goal, difficulty, edition, against: ships.length ? ships : undefined, profile, situation, seed };
    return ask(requestKeeping(asked, made.at(-1)?.recipe, made.at(-1)?.locked ?? []));
  }

  function orderButton() {
    const locked = made.at(-1)?.locked.length;
    const label = locked ? t("ui.generate.go_keeping", { locked }) : t("ui.generate.go");
    const attributes = { kind: made.length ? "" : "primary", key: "generate", "data-action": "generate" };
    return button(label, () => void order(), attributes);
  }

  function requestCard() {
    return card(
      t("ui.encounter.title"),
      goalFields(encounterOptions, form, set),
      difficultyPicker(options, form, set),
      shipBoxes(options, catalogue, form, set, "encounter"),
      fold(t("ui.encounter.more"), moreFields(options, form, set), { key: "more", "data-fold": "more" }),
      job.node() ?? orderButton(),
    );
  }

  function result() {
    const last = made.at(-1);
    if (!last) {
      const ship = h("span", { class: "wg-side-red" }, picture(hullProfile({ size: "large", masts: 3 }), "wg-large"));
      return empty(ship, h("p", null, t("ui.encounter.nothing_yet")));
    }
    const undo = () => {
      made.pop();
      set();
    };
    return encounterSheet(app, last, {
      change: (change) => put({ ...last, ...change }),
      reroll: job.isBusy()
        ? null
        : (part) => void ask(requestRerolling(last.recipe, part, last.locked), part !== "story"),
      undo: made.length > 1 ? undo : null,
    });
  }

  redraw = painter(element, () =>
    h(
      "div",
      { class: "wg-generate" },
      h("div", { class: "wg-stack" }, requestCard(), trouble && h("div", { role: "alert" }, notice(trouble, "bad"))),
      h("div", { class: "wg-stack wg-generate-force" }, result()),
    ),
  );
  take(job.resume());
  return { destroy: job.leave };
}

/** @param {string} name @param {{value: unknown, label: string}[]} choices @param {Json} form @param {(change: Json) => void} set */
function list(name, choices, form, set) {
  return select(choices, form[name], (value) => set({ [name]: value }), { name, key: name });
}

/** @param {EncounterOptions} options @param {Json} form @param {(change: Json) => void} set */
function goalFields({ goals, situations }, form, set) {
  const goal = (/** @type {{id: string, name: string}} */ { id, name }) =>
    button(name, () => set({ goal: id, situation: undefined }), {
      key: id,
      "aria-pressed": id === form.goal,
      "data-goal": id,
    });
  const meetings = [
    { value: undefined, label: t("ui.encounter.any_situation") },
    ...namedOptions(situations[form.goal]),
  ];
  return [
    h(
      "div",
      { class: "wg-field" },
      h("span", { class: "wg-label" }, t("ui.encounter.goal")),
      h("div", { class: "wg-generate-goals" }, goals.map(goal)),
    ),
    labelled(t("ui.encounter.part.situation"), list("situation", meetings, form, set)),
  ];
}

/** @param {ForceOptions} options @param {Json} form @param {(change: Json) => void} set */
function moreFields({ profiles, editions }, form, set) {
  const factions = [
    { value: undefined, label: t("ui.encounter.any_faction") },
    ...namedOptions(profiles.filter(({ makes }) => makes === "ships")),
  ];
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    (form.seed = target.value === "" ? undefined : Number(target.value));
  const seed = { key: "seed", min: 0, value: form.seed, placeholder: t("ui.generate.any"), oninput };
  return [
    labelled(t("ui.encounter.faction"), list("profile", factions, form, set)),
    labelled(t("ui.generate.edition"), list("edition", namedOptions(editions), form, set)),
    numberField(t("ui.generate.seed"), "seed", seed),
  ];
}
