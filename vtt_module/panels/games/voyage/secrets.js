// What only the GM sees of a voyage: the days to come, and the means to change them.

import { h } from "../../dom.js";
import { ask, badge, button, card, checkbox, iconButton, labelled, select } from "../../widgets.js";
import { t } from "../../wording.js";
import { toHandOver } from "./orders.js";
import { isSameWeather, nameWithNotes } from "./reading.js";
import { windMark } from "./wind.js";

/** @import { Action, Context } from "../../types.js" */
/** @import { Coming, EncounterView, Secrets, View } from "./shapes.js" */
/** @typedef {Coming & {last: number}} Spell */

/** @param {Context<View>} ctx @param {Secrets} gm */
export function secrets(ctx, gm) {
  const { region } = ctx.view;
  /** @type {{value: string | null, label: string}[]} */
  const regions = gm.regions.map(({ id, name }) => ({ value: id, label: name }));
  if (!regions.some(({ value }) => value === region.id)) regions.unshift({ value: region.id, label: region.name });
  const element = card(
    [t("ui.voyage.forecast"), badge(t("ui.voyage.gm_only"), "secret")],
    gm.forecast_holds
      ? h("ol", { class: "wg-voyage-forecast" }, spells(gm.forecast).map(spell))
      : h("p", { class: "wg-muted" }, t("ui.voyage.no_forecast")),
    h(
      "div",
      { class: "wg-fields" },
      ctx.view.weather && weatherSetter(ctx, "today"),
      weatherSetter(ctx, "tomorrow"),
      labelled(
        t("ui.voyage.region"),
        select(regions, region.id, (id) => ctx.act({ type: "change_region", region: id }), {
          key: "region",
          "data-action": "change_region",
        }),
      ),
    ),
    gm.encounters.map((met) => encounter(ctx, met)),
    h(
      "div",
      { class: "wg-row" },
      button(t("ui.voyage.plant"), () => ctx.app.attempt(() => plant(ctx)), {
        kind: "quiet",
        icon: "flag",
        "data-action": "plant",
      }),
      button(t("ui.voyage.repairs"), () => setRepair(ctx), {
        kind: "quiet",
        icon: "quill",
        "data-action": "set_repair",
      }),
    ),
  );
  element.classList.add("wg-voyage-secrets");
  return element;
}

/** The forecast as runs of days with the same weather. @param {Coming[]} days */
function spells(days) {
  /** @type {Spell[]} */
  const runs = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run && isSameWeather(run, day)) run.last = day.day;
    else runs.push({ ...day, last: day.day });
  }
  return runs;
}

/** @param {Spell} run */
function spell(run) {
  const days =
    run.last > run.day ? t("ui.voyage.days", { first: run.day, last: run.last }) : t("ui.voyage.day", { day: run.day });
  return h(
    "li",
    { style: { "flex-grow": run.last - run.day + 1 } },
    windMark(run),
    h("span", { class: "wg-choice-words" }, h("small", null, days), nameWithNotes(run)),
  );
}

/** @param {Context<View>} ctx @param {"today" | "tomorrow"} when */
function weatherSetter({ view, act }, when) {
  /** @type {{value: number | null, label: string}[]} */
  const rows = view.region.rows.map((weather, value) => ({ value, label: nameWithNotes(weather) }));
  const current = when === "today" ? view.weather : view.gm?.tomorrow;
  const row = current ? view.region.rows.findIndex((weather) => isSameWeather(weather, current)) : null;
  // Weather carried in from another region may be on no row of this one.
  if (current && row === -1) rows.unshift({ value: -1, label: nameWithNotes(current) });
  if (when === "tomorrow") rows.unshift({ value: null, label: t("ui.voyage.by_the_dice") });
  const chooser = select(rows, row, (next) => act({ type: "set_weather", row: next, when }), {
    key: when,
    "data-action": "set_weather",
  });
  return labelled(t(`ui.voyage.set_${when}`), chooser);
}

/** @param {Context<View>} ctx @param {EncounterView} met */
function encounter(ctx, { index, day, name, difficulty, stage }) {
  return h(
    "div",
    { class: "wg-row" },
    h("span", { class: "wg-grow" }, t("ui.voyage.encounter", { day, name, difficulty })),
    badge(t(`ui.voyage.stage.${stage}`), stage === "planted" ? "secret" : stage === "missed" ? "warn" : "good"),
    stage === "planted" &&
      iconButton("close", t("ui.remove"), () => ctx.act({ type: "unplant", index }), { "data-action": "unplant" }),
    (stage === "sighted" || stage === "missed") && toHandOver(ctx, t("ui.voyage.fight"), "to-handover"),
  );
}

/**
 * A dialog that stays open on a refusal.
 * @param {Context<View>} ctx
 * @param {string} title
 * @param {import("../../dom.js").Child} fields
 * @param {(typed: Record<string, string>) => Action} action
 */
function askAndAct({ app, game, refresh }, title, fields, action) {
  return ask(app, title, h("div", { class: "wg-fields" }, fields), {
    submit: (typed) => app.client.act(game, action(typed)).then(refresh),
  });
}

/** @param {Context<View>} ctx */
async function plant(ctx) {
  const [{ kinds }, { profiles }] = await Promise.all([
    ctx.app.catalogue(),
    ctx.app.client.get("/forces/options", { campaign: ctx.app.campaign }),
  ]);
  const listed = (/** @type {{id: string, name: string}[]} */ entries) => [
    { value: "", label: "—" },
    ...entries.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const atSea = profiles.filter((/** @type {{makes: string}} */ { makes }) => makes !== "units");
  const fields = [
    labelled(t("ui.voyage.what"), h("input", { name: "name", required: true, maxlength: 200 })),
    labelled(
      t("ui.voyage.on_day"),
      h("input", {
        name: "day",
        type: "number",
        required: true,
        min: Math.max(1, ctx.view.day),
        value: ctx.view.day + 1,
      }),
    ),
    labelled(
      t("ui.voyage.to_spot"),
      h("input", { name: "difficulty", type: "number", min: 0, placeholder: t("ui.voyage.usual") }),
    ),
    labelled(t("ui.voyage.faction"), select(listed(atSea), "", null, { name: "profile" })),
    kinds.fleet?.length > 0 && labelled(t("ui.voyage.fleet"), select(listed(kinds.fleet), "", null, { name: "force" })),
    ctx.view.rules.additions.some(({ key }) => key === "sightings") &&
      checkbox(t("ui.voyage.peaceful"), false, null, { name: "peaceful" }),
  ];
  await askAndAct(ctx, t("ui.voyage.plant"), fields, ({ name, day, difficulty, force, profile, peaceful }) => ({
    type: "plant",
    name,
    day: Number(day),
    difficulty: difficulty ? Number(difficulty) : undefined,
    force: force || undefined,
    profile: profile || undefined,
    hunts: !peaceful,
  }));
}

/** @param {Context<View>} ctx */
function setRepair(ctx) {
  const { difficulty, amount } = ctx.view.repair;
  const fields = [
    labelled(
      t("ui.voyage.difficulty"),
      h("input", { name: "difficulty", type: "number", required: true, min: 0, value: difficulty }),
    ),
    labelled(t("ui.voyage.restored"), h("input", { name: "amount", required: true, value: amount }), t("ui.form.dice")),
  ];
  return askAndAct(ctx, t("ui.voyage.repairs"), fields, (typed) => ({
    type: "set_repair",
    difficulty: Number(typed.difficulty),
    amount: typed.amount,
  }));
}
