// The form for one definition, of whatever kind.

import { h } from "../../dom.js";
import { blank, schemaForm } from "../../form.js";
import { ask, button, card, confirm, labelled, notice, originTag, select } from "../../widgets.js";
import { say, t } from "../../wording.js";
import { inCampaign, save } from "../campaign/parts.js";
import { fillPlumbing, hidePlumbing } from "./plumbing.js";

/** @import { App, Catalogue, Json } from "../../types.js" */

/** Where a new definition starts from one of ours, since an empty one could not be played. */
const STARTS_FROM = /** @type {Record<string, string>} */ ({ hull: "brigantine", weather: "generic" });
const AS_TABLE = ["fleet", "army", "weather"];

/**
 * The `changes` not yet saved, which outlive a look at another screen, and what each field `was`. Only those are kept,
 * since a fight or the port may change the others meanwhile. @type {Map<string, {changes: Json, was: Json}>}
 */
const drafts = new Map();

/** The definition as we ship it, if we do. @param {App} app @param {string} kind @param {string} id @returns {Promise<Json | undefined>} */
export async function shipped(app, kind, id) {
  return (await app.client.get(`/bundled/${kind}/${encodeURIComponent(id)}`)).document ?? undefined;
}

/** Save a form's document, or show each problem beside its field. @param {App} app @param {ReturnType<typeof schemaForm>} form @param {() => Promise<Json>} send */
export function submit(app, form, send) {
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

/** The fields in which `value` differs from `before`, with null for one that has gone. @param {Json} before @param {Json} value */
function changesFrom(before, value) {
  const differing = Object.keys({ ...before, ...value }).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(value[name]),
  );
  return Object.fromEntries(differing.map((name) => [name, value[name] ?? null]));
}

/** @param {Json} document @param {Json} [changes] @returns {Json} */
function withChanges(document, changes = {}) {
  return structuredClone(
    Object.fromEntries(Object.entries({ ...document, ...changes }).filter(([name]) => changes[name] !== null)),
  );
}

/** @param {App} app @param {Json} params */
export async function editor(app, params) {
  const { kind, id } = params;
  const [catalogue, base] = await Promise.all([app.catalogue(), id && shipped(app, kind, id)]);
  const key = JSON.stringify([app.campaign, kind, id, params.copy]);
  if (params.draft && !drafts.has(key)) drafts.set(key, params.draft);
  const before = await startingPoint(app, params, catalogue);
  const draft = drafts.get(key);
  const value = withChanges(before, draft?.changes);
  const isOvertaken = Object.keys(changesFrom(before, withChanges(before, draft?.was))).length > 0;
  const schema = hidePlumbing(await app.schema(kind, value.game), base);
  // A draft is kept with the place too, so that a reload brings it back.
  const mark = () =>
    app.host.onPlace?.({ screen: "library", params: { ...params, draft: drafts.get(key) }, campaign: app.campaign });
  const onChange = () => {
    drafts.set(key, { changes: changesFrom(before, value), was: changesFrom(value, before) });
    mark();
  };
  const form = schemaForm({ app, schema, value, catalogue, base, onChange });
  const own = catalogue.kinds[kind]?.find((entry) => entry.id === id)?.own;
  const path = inCampaign(app, "documents", kind, ...(id ? [id] : []));
  const leave = () => {
    drafts.delete(key);
    mark();
    if (params.join) app.go("campaign");
    else app.go("library", kind === "rules" ? { tab: "rules" } : { kind });
  };
  const keep = async () => {
    fillPlumbing(value, base);
    const amend = async () =>
      app.client.put(path, withChanges(await app.document(kind, id), changesFrom(before, value)));
    if (!(await submit(app, form, id ? amend : () => app.client.post(path, value, { join: params.join })))) return;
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
      h(
        "h2",
        null,
        id
          ? say(value.name ?? t(`ui.library.kind.${kind}`))
          : t(params.copy ? "ui.library.copy" : `ui.library.new.${kind}`),
      ),
      originTag(base && !own ? base.origin : "house"),
      h("span", { class: "wg-grow" }),
      kind === "ship" && crewTools(app, form, catalogue),
      id &&
        AS_TABLE.includes(kind) &&
        button(t("ui.library.as_table"), () => save(app, `${path}/table.csv`, `${say(value.name ?? kind)}.csv`), {
          kind: "small",
          icon: "download",
          "data-action": "as-table",
        }),
      tools.map(({ label, run }) => button(label, () => app.attempt(run), { kind: "small" })),
    ),
    draft && (isOvertaken ? notice(t("ui.library.draft_overtaken")) : notice(t("ui.library.draft"), "plain")),
    card(null, form.element),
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
  const crews = (catalogue.kinds.crew ?? []).map(({ id, name }) => ({ value: id, label: name }));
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
        submit: async ({ id }) => {
          form.value.crew = (await app.document("crew", id)).crew;
          form.redraw();
        },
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
