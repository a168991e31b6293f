// The form for one definition, of whatever kind.

import { inCampaign } from "../../client.js";
import { h } from "../../dom.js";
import { downloadFrom } from "../../files.js";
import { schemaForm } from "../../form.js";
import { blank } from "../../form/model.js";
import { liveWarnings } from "../../form/warnings.js";
import {
  ask,
  button,
  card,
  confirm,
  iconButton,
  labelled,
  namedOptions,
  notice,
  originTag,
  select,
} from "../../widgets.js";
import { say, t } from "../../wording.js";
import { changesBetween, isOvertaken, withChanges } from "./changes.js";
import { fillIdsAndOrigins, hideIdsAndOrigins } from "./hidden_fields.js";
import { keepUnsaved, unsavedIn } from "./unsaved.js";

/** @import { App, Catalogue, Json } from "../../types.js" */

/** Where a new definition starts from one of ours, since an empty one could not be played. */
const STARTS_FROM = /** @type {Record<string, string>} */ ({
  hull: "brigantine",
  weather: "generic",
  profile: "royal",
});
const AS_TABLE = ["fleet", "army", "weather"];

/** The definition as we ship it, if we do. @param {App} app @param {string} kind @param {string} id @returns {Promise<Json | undefined>} */
export async function shippedDocument(app, kind, id) {
  return (await app.client.get(`/bundled/${kind}/${encodeURIComponent(id)}`)).document ?? undefined;
}

/** Save a form's document, or show each problem beside its field. @param {App} app @param {ReturnType<typeof schemaForm>} form @param {() => Promise<Json>} send */
export function saveForm(app, form, send) {
  return app.attempt(() =>
    send().catch((error) => {
      form.showProblems(error.problems ?? []);
      throw error.problems?.length ? new Error(t("ui.library.not_saved")) : error;
    }),
  );
}

/** @param {App} app @param {Json} params @param {Catalogue} catalogue */
async function startingPoint(app, { kind, id, copy }, catalogue) {
  if (id) return app.document(kind, id);
  const model = copy ?? STARTS_FROM[kind];
  const value = model ? await app.document(kind, model) : blank(await app.schema(kind), catalogue);
  delete value.id;
  return { ...value, kind, name: copy ? t("ui.library.copy_of", { name: value.name }) : "" };
}

/** @param {App} app @param {Json} params */
export async function editor(app, params) {
  const { kind, id } = params;
  const [catalogue, base] = await Promise.all([app.catalogue(), id && shippedDocument(app, kind, id)]);
  const before = await startingPoint(app, params, catalogue);
  const draft = unsavedIn(app, params);
  const value = withChanges(before, draft?.changes ?? []);
  const schema = hideIdsAndOrigins(await app.schema(kind, value.game), base);
  const title = id
    ? say(value.name ?? t(`ui.library.kind.${kind}`))
    : t(params.copy ? "ui.library.copy" : `ui.library.new.${kind}`);
  const warnings = liveWarnings(app, value);
  const onChange = () => {
    keepUnsaved(app, params, value.name ? say(value.name) : title, changesBetween(before, value));
    warnings.update();
  };
  const form = schemaForm({ app, schema, value, catalogue, base, onChange });
  const own = catalogue.kinds[kind]?.find((entry) => entry.id === id)?.own;
  const path = inCampaign(app, "documents", kind, ...(id ? [id] : []));
  const goBack = () =>
    params.join ? app.go("campaign") : app.go("library", kind === "rules" ? { tab: "rules" } : { kind });
  const leave = () => {
    keepUnsaved(app, params);
    goBack();
  };
  const keep = async () => {
    fillIdsAndOrigins(value, base);
    const amend = () => app.client.patch(path, { changes: changesBetween(before, value) });
    if (!(await saveForm(app, form, id ? amend : () => app.client.post(path, value, { join: params.join })))) return;
    leave();
    app.toast(t("ui.library.saved", { name: value.name || t(`ui.library.kind.${kind}`) }));
  };
  const remove = async () => {
    const verb = t(base ? "ui.library.reset_all" : "ui.campaign.to_bin");
    if (
      await confirm(app, t(base ? "ui.library.reset_question" : "ui.library.bin_question", { name: value.name }), verb)
    ) {
      await app.attempt(() => app.client.delete(path).then(leave));
    }
  };
  const tools = id ? (app.host.documentTools?.(value) ?? []) : [];
  return h(
    "div",
    { class: "wg-stack wg-editor" },
    h(
      "div",
      { class: "wg-row" },
      iconButton("back", t(params.join ? "ui.nav.campaign" : "ui.library.title"), goBack, {
        "data-action": "to-shelves",
      }),
      h("h2", null, title),
      originTag(base && !own ? base.origin : "house"),
      h("span", { class: "wg-grow" }),
      kind === "ship" && crewTools(app, form, catalogue),
      id &&
        AS_TABLE.includes(kind) &&
        button(
          t("ui.library.as_table"),
          () => downloadFrom(app, `${path}/table.csv`, `${say(value.name ?? kind)}.csv`),
          {
            kind: "small",
            icon: "download",
            "data-action": "as-table",
          },
        ),
      tools.map(({ label, run }) => button(label, () => app.attempt(run), { kind: "small" })),
    ),
    draft &&
      (isOvertaken(before, draft.changes)
        ? notice(t("ui.library.draft_overtaken"))
        : notice(t("ui.library.draft"), "plain")),
    card(null, form.element),
    warnings.element,
    h(
      "div",
      { class: "wg-row wg-editor-bar" },
      button(t("ui.library.save"), keep, { kind: "primary", icon: "check", "data-action": "save" }),
      button(t("ui.cancel"), leave, { "data-action": "leave" }),
      h("small", { class: "wg-grow wg-muted" }, t("ui.library.under_way")),
      own &&
        button(t(base ? "ui.library.reset_all" : "ui.campaign.to_bin"), remove, {
          kind: "quiet",
          icon: base ? "undo" : "bin",
          "data-action": "remove",
        }),
    ),
  );
}

/** A crew outlives its ship: it can be saved on its own, and brought aboard another. @param {App} app @param {ReturnType<typeof schemaForm>} form @param {Catalogue} catalogue */
function crewTools(app, form, catalogue) {
  const crews = namedOptions(catalogue.kinds.crew ?? []);
  const bring = () =>
    ask(
      app,
      t("ui.library.bring_crew"),
      labelled(
        t("ui.library.kind.crew"),
        select(crews, crews[0].value, null, { name: "id" }),
        t("ui.library.bring_crew_help"),
      ),
      {
        submit: async ({ id }) => form.set(["crew"], (await app.document("crew", id)).crew),
      },
    );
  const keep = () =>
    app.attempt(async () => {
      const name = t("ui.library.crew_of", { name: form.value.name });
      await app.client.post(inCampaign(app, "documents", "crew"), { name, crew: form.value.crew ?? [] });
      app.toast(t("ui.library.saved", { name }));
    });
  return [
    crews.length > 0 &&
      button(t("ui.library.bring_crew"), bring, { kind: "small", icon: "people", "data-action": "bring-crew" }),
    form.value.crew?.length > 0 &&
      button(t("ui.library.save_crew"), keep, { kind: "small", "data-action": "save-crew" }),
  ];
}
