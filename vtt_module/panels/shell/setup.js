// Setting up a game of the GM's own: the game's form, with a name, the house rules, Save and Start around it.

import { BridgeError, inCampaign, requestId } from "../client.js";
import { fill, h } from "../dom.js";
import { keepDraft, readDraft } from "../drafts.js";
import { schemaForm } from "../form.js";
import { group } from "../form/fields.js";
import { liveWarnings } from "../form/warnings.js";
import { button, iconButton } from "../widgets.js";
import { say, t } from "../wording.js";
import { editionChoice, usualEdition } from "./editions.js";
import { loadPanel } from "./loader.js";

/** @import { App, Json, SetupContext } from "../types.js" */

/**
 * @param {HTMLElement} element
 * @param {App} app
 * @param {Json} params `game`, and a `draft` or a `scenario`'s id to start from. `afresh` ignores an unfinished form.
 */
export async function mount(element, app, { game, draft: given, scenario, afresh }) {
  // A form left for another screen comes back as it was, until its game is started.
  const kept = ["weathergage", "setup", app.campaign, game, scenario].join(".");
  const unfinished = given || afresh ? null : readDraft(kept);
  const [panel, catalogue, schema, rulesSchema, rules, model] = await Promise.all([
    loadPanel(app, game),
    app.catalogue(),
    app.schema("scenario", game),
    app.schema("rules", game),
    app.document("rules", game),
    unfinished ?? (given || !scenario ? structuredClone(given) : app.document("scenario", scenario)),
  ]);
  /** @type {Json} */
  const draft = { ...model, kind: "scenario", game };
  if (!scenario && schema.properties.edition) draft.edition ??= await usualEdition(app);
  // The GM's own scenario is saved over itself; one of ours is saved as a copy.
  const id =
    catalogue.kinds.scenario?.find((entry) => entry.own && entry.id === scenario)?.id ??
    `scenario-${requestId().slice(0, 8)}`;
  delete draft.id;
  delete draft.origin;
  const name = catalogue.games.find((known) => known.id === game)?.name;
  const omit = catalogue.games.map((known) => known.id).filter((other) => other !== game);
  const local = {};
  element.dataset.rules = game;
  const withSwitches = {
    ...schema,
    properties: {
      ...schema.properties,
      get switches() {
        return switchesInForce(rulesSchema, rules, draft.edition);
      },
    },
  };
  const warnings = liveWarnings(app, draft);
  const onChange = () => {
    keepDraft(kept, draft);
    // Kept with the place too, so that a reload brings the form back as it was.
    app.host.onPlace?.({ screen: "setup", params: { game, draft, scenario }, campaign: app.campaign });
    warnings.update();
  };
  const start = async (/** @type {Json} */ options) => {
    await app.start(draft, options);
    keepDraft(kept, null);
  };
  const startOver = () => {
    keepDraft(kept, null);
    app.go("setup", { game, scenario, afresh: true });
  };
  const form = schemaForm({ app, schema: withSwitches, value: draft, catalogue, omit, onChange }, (parts) => {
    /** @type {SetupContext} */
    const ctx = Object.assign(parts, { draft, local });
    const switches = group(
      ctx,
      ["switches"],
      t("ui.setup.house_rules", { count: Object.keys(draft.switches ?? {}).length }),
      () => ctx.fields(["switches"]),
    );
    return [ctx.fields([], ["name"]), editionChoice(ctx), panel.setup(ctx), switches];
  });

  /** @param {() => Promise<unknown>} work */
  const checked = (work) => () =>
    app.attempt(() =>
      work().catch((error) => {
        if (!(error instanceof BridgeError) || !error.problems.length) throw error;
        form.showProblems(
          error.problems.map(({ path, message }) => ({ message, path: path[0] === "scenario" ? path.slice(1) : path })),
        );
      }),
    );
  const save = async () => {
    const document = { name, ...draft, id, origin: "house" };
    await app.client.put(inCampaign(app, "documents", "scenario", id), document);
    app.toast(t("ui.setup.saved", { name: say(document.name) }));
  };
  fill(
    element,
    h(
      "div",
      { class: "wg-row" },
      iconButton("back", t("ui.nav.back_home"), () => app.go("home")),
      h("h1", { class: "wg-grow" }, name),
      unfinished &&
        button(t("ui.setup.start_over"), startOver, { kind: "small quiet", icon: "undo", "data-action": "start-over" }),
    ),
    form.element,
    warnings.element,
    h(
      "div",
      { class: "wg-row wg-end wg-form-foot" },
      button(t("ui.setup.save"), checked(save), { "data-action": "save-scenario" }),
      button(
        t("ui.setup.start_hidden"),
        checked(() => start({ shown: false })),
        { icon: "hidden", "data-action": "start-hidden" },
      ),
      button(
        t("ui.setup.start"),
        checked(() => start({})),
        { kind: "primary", icon: "play", "data-action": "start" },
      ),
    ),
  );
}

/**
 * The schema of a game's switches, with the campaign's settings as its defaults.
 * @param {Json} rulesSchema
 * @param {Json} rules
 * @param {string} [edition]
 */
function switchesInForce(rulesSchema, rules, edition = "book") {
  const usual = { ...rules.switches, ...rules.editions?.[edition] };
  const own = Object.entries(rulesSchema.properties.switches.properties);
  const properties = Object.fromEntries(own.map(([key, field]) => [key, { ...field, default: usual[key] }]));
  return { type: "object", properties, "x-label": rulesSchema.properties.switches["x-label"] };
}
