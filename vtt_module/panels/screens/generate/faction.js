// The GM's own faction: its troops or hulls ticked from a list, and its names pasted in.

import { inCampaign } from "../../client.js";
import { fill, h } from "../../dom.js";
import { ask, button, checkbox, labelled, select } from "../../widgets.js";
import { say, t } from "../../wording.js";

/** @import { ForceOptions, ForceSort } from "../../replies.js" */
/** @import { App, Json } from "../../types.js" */
/** @import { ForceContext } from "./request.js" */
/** @typedef {keyof ForceOptions["sorts"]} Makes */

const USUAL_WEIGHT = 3;
/** The field by which a member names its class. */
const FIELDS = { ships: "hull", monsters: "monster", units: "troop" };
/** The lists of names that each kind of force draws on. */
const LISTS = {
  ships: ["name", "leader", "officer", "force"],
  monsters: ["name", "force"],
  units: ["name", "leader", "force"],
};

/** One name a line. A single line may be a list with commas or tabs, as a spreadsheet's row gives. @param {string} pasted */
function namesIn(pasted) {
  const lines = pasted.trim().split(/\r?\n/);
  const names = (lines.length > 1 ? lines : lines[0].split(/[,;\t]/)).map((name) => name.trim());
  return [...new Set(names.filter(Boolean))];
}

/**
 * The profile that the dialog's fields stand for. Members keep what the dialog does not show.
 * @param {Json} model @param {Makes} makes @param {ForceSort[]} sorts From the weakest to the strongest.
 * @param {Record<string, string>} typed
 */
function factionOf(model, makes, sorts, typed) {
  const field = FIELDS[makes];
  /** @type {Json[]} */
  const before = model.members ?? [];
  const members = sorts
    .filter(({ id }) => typed[`has_${id}`])
    .map(({ id, price }) => ({
      ...(makes === "monsters" ? { price } : {}),
      ...before.find((member) => member[field] === id),
      [field]: id,
      weight: Number(typed[`weight_${id}`] || USUAL_WEIGHT),
    }));
  const pasted = LISTS[makes].map((list) => [list, namesIn(typed[`own_${list}`] ?? "")]);
  const names = Object.fromEntries(pasted.filter(([, list]) => list.length));
  const name = typed.name === say(model.name ?? "") ? model.name : typed.name;
  return { ...model, kind: "profile", name, makes, members, own_names: { force: [typed.name], ...names } };
}

/**
 * Make, copy or change a faction, and save it to the campaign.
 * @param {App} app @param {ForceOptions} options @param {Json} model With no `id`, it is saved as a new one.
 * @returns {Promise<string | undefined>} Its id, unless the dialog was dismissed.
 */
async function editFaction(app, { sorts }, model) {
  /** @type {Makes} */
  let makes = model.makes ?? "units";
  /** @type {string | undefined} */
  let id;
  const body = h("div", { class: "wg-stack" });

  /** @param {ForceSort} sort */
  function memberRow({ id: key, name }) {
    const member = model.members?.find((/** @type {Json} */ one) => one[FIELDS[makes]] === key);
    const weight = { type: "number", name: `weight_${key}`, min: 0, max: 100, value: member?.weight ?? USUAL_WEIGHT };
    return h(
      "div",
      { class: "wg-row wg-tight" },
      checkbox(name, Boolean(member), null, { name: `has_${key}`, "data-member": key }),
      h("input", { ...weight, "aria-label": t("ui.faction.weight", { name }) }),
    );
  }

  /** @param {string} list */
  function pasteBox(list) {
    const box = h("textarea", { name: `own_${list}`, rows: 5 }, (model.own_names?.[list] ?? []).join("\n"));
    return labelled(t(`ui.faction.${makes}.${list}`), box);
  }

  const draw = () =>
    fill(
      body,
      h("span", { class: "wg-label" }, t(`ui.faction.${makes}.members`)),
      h(
        "div",
        { class: "wg-generate-members" },
        sorts[makes].toSorted((one, other) => one.name.localeCompare(other.name)).map(memberRow),
      ),
      h("div", { class: "wg-fields" }, LISTS[makes].map(pasteBox)),
      h("small", null, t("ui.faction.paste_help")),
    );
  const kinds = /** @type {Makes[]} */ (["units", "ships", "monsters"]).map((value) => ({
    value,
    label: t(`ui.faction.${value}`),
  }));
  const choose = (/** @type {Makes} */ next) => {
    makes = next;
    draw();
  };
  const head = h(
    "div",
    { class: "wg-fields" },
    labelled(
      t("ui.faction.name"),
      h("input", { name: "name", required: true, maxlength: 200, value: say(model.name ?? "") }),
    ),
    !model.makes && labelled(t("ui.faction.makes"), select(kinds, makes, choose, { name: "makes" })),
  );
  draw();

  /** @param {Record<string, string>} typed */
  async function submit(typed) {
    const faction = factionOf(model, makes, sorts[makes], typed);
    if (!faction.members.length) throw new Error(t("ui.faction.no_members"));
    const shelf = inCampaign(app, "documents", "profile");
    ({ id } = await (model.id ? app.client.put(`${shelf}/${model.id}`, faction) : app.client.post(shelf, faction)));
  }
  await ask(app, t(model.id ? "ui.faction.edit" : "ui.faction.new"), [head, body], { wide: true, submit });
  return id;
}

/** Making, copying or changing a faction, which is then the one chosen. @param {ForceContext} context @param {string} id */
export function factionTools(context, id) {
  const { desk } = context;
  const { app } = desk;
  /** @param {string} action @param {() => Promise<Json>} model */
  const tool = (action, model) => {
    const run = async () => {
      const profile = await editFaction(app, context.options, await model());
      if (!profile) return;
      context.options = await app.client.get("/forces/options", { campaign: app.campaign });
      context.catalogue = await app.catalogue();
      desk.choose({ profile, quality: undefined });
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
  const isOwn = context.catalogue.kinds.profile?.some((entry) => entry.id === id && entry.own);
  return h(
    "div",
    { class: "wg-row wg-tight wg-generate-actions" },
    isOwn && tool("edit_faction", chosen),
    tool("copy_faction", copied),
    tool("new_faction", async () => ({})),
  );
}
