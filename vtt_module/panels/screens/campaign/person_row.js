// One person in the party's table. A row is never redrawn while it is typed in: it only refreshes its defaults.

import { icon } from "../../art.js";
import { inCampaign } from "../../client.js";
import { fill, h } from "../../dom.js";
import { schemaForm } from "../../form.js";
import { ask, button, iconButton, select } from "../../widgets.js";
import { t } from "../../wording.js";
import { takesActors } from "./actors.js";
import { readFigure, writtenFigure } from "./scale.js";

/** @import { Named, PeopleTable, PersonRow } from "../../replies.js" */
/** @import { Json } from "../../types.js" */
/** @import { CampaignContext } from "./index.js" */

/**
 * @param {CampaignContext} context @param {PeopleTable} table @param {Named[]} skills The columns on show.
 * @param {PersonRow | null} person Null for the blank row at the foot. @param {() => void} onBegun Its name is typed.
 */
export function personRow(context, table, skills, person, onBegun) {
  const { app } = context;
  /** What was entered in a new row before it had a name. @type {Json} */
  let waiting = {};

  /** @param {Json} cells */
  async function send(cells) {
    if (!person) {
      waiting = { ...waiting, ...cells, figures: { ...waiting.figures, ...cells.figures } };
      if (!waiting.name) return;
    }
    const { id } = await (person
      ? app.client.patch(inCampaign(app, "people", person.id), cells)
      : app.client.post(inCampaign(app, "people"), waiting));
    /** @type {PeopleTable} */
    const { people } = await app.client.get(inCampaign(app, "people"));
    person = people.find((one) => one.id === id) ?? null;
    showSaved();
  }
  /** A cell that is refused keeps what was typed, and is marked. @param {Element} cell @param {() => Json} cells */
  const save = (cell, cells) =>
    context.inTurn(async () => {
      const isSaved = await app.attempt(() => send(cells()).then(() => true));
      cell.setAttribute("aria-invalid", String(!isSaved));
    });
  /** @param {string} name @param {string} label @param {Json} attributes @param {(typed: string) => Json} cells */
  function input(name, label, attributes, cells) {
    const onchange = () => save(element, () => cells(element.value.trim()));
    /** @type {HTMLInputElement} */
    const element = h("input", { type: "text", "aria-label": label, "data-cell": name, onchange, ...attributes });
    return element;
  }

  const name = input("name", t("ui.people.name"), { value: person?.name, maxlength: 200 }, (name) => ({ name }));
  name.addEventListener("input", onBegun, { once: true });
  name.placeholder = t("ui.people.new");
  const player = input("player", t("ui.people.player"), { value: person?.player, maxlength: 200 }, (typed) => ({
    player: typed || null,
  }));
  const level = input("level", t("ui.people.level"), { value: person?.level, placeholder: 1 }, (typed) => ({
    level: readFigure(typed, t("ui.people.level")),
  }));
  const figures = skills.map(({ id, name: label }) => {
    const value = person?.skills[id].own ? writtenFigure(person.skills[id].figure, table.scale) : "";
    return input(id, label, { value }, (typed) => ({ figures: { [id]: readFigure(typed, label) } }));
  });
  /** @type {HTMLSelectElement[]} */
  const posts = [0, 1].map((rank) => {
    const options = [
      { value: "", label: rank ? "+" : "—" },
      ...table.posts.map(({ id, name: label }) => ({ value: id, label })),
    ];
    const choose = () =>
      save(posts[rank], () => ({ posts: [...new Set(posts.map(({ value }) => value))].filter(Boolean) }));
    const label = t(rank ? "ui.people.second_post" : "ui.people.post");
    return select(options, person?.posts[rank] ?? "", choose, {
      "aria-label": label,
      title: label,
      "data-cell": rank ? "second-post" : "post",
    });
  });
  const [portrait, tools] = [h("td", { class: "wg-portrait" }), h("td", { class: "wg-person-tools" })];

  function showSaved() {
    const wanted = table.posts.filter(({ id }) => person?.posts.includes(id)).flatMap((post) => post.skills);
    skills.forEach(({ id }, index) => {
      const [cell, field] = [person?.skills[id], figures[index]];
      field.placeholder = cell ? writtenFigure(cell.figure, table.scale) : "";
      field.title = person ? explanation(person, id) : "";
      field.classList.toggle("wg-wanted", wanted.includes(id));
    });
    posts[1].classList.toggle("wg-unused", !posts[1].value);
    player.placeholder = person && !person.pc ? t("ui.people.npc") : "";
    if (!person) return;
    row.dataset.person = person.id;
    if (!portrait.firstChild) fill(portrait, portraitButton(context, person));
    if (!tools.firstChild) fill(tools, personTools(context, person));
  }
  const cell = (/** @type {string} */ kind, /** @type {Element[]} */ ...controls) =>
    h("td", { class: `wg-${kind}`, "data-label": controls[0].getAttribute("aria-label") }, controls);
  const row = h(
    "tr",
    takesActors(context, person ? { person: person.id } : {}),
    portrait,
    cell("person-name", name),
    cell("person-player", player),
    cell("person-level", level),
    cell("person-posts", ...posts),
    showsBerths(context, table) && cell("person-ship", berthList(context, person, save)),
    figures.map((figure) => cell("skill", figure)),
    tools,
  );
  showSaved();
  return row;
}

/** With one ship and everyone aboard her, there is nothing to choose. @param {CampaignContext} context @param {PeopleTable} table */
export function showsBerths({ campaign: { ships } }, { people }) {
  return ships.length > 1 || people.some(({ ship, ashore }) => ashore || (ship && ship !== ships[0]?.id));
}

/** Where a skill comes from, and the percentage that it stands for. @param {PersonRow} person @param {string} skill */
function explanation({ skills, actor }, skill) {
  const { own, percent } = skills[skill];
  const source = own && actor?.read?.skills?.[skill] === percent && actor.sources?.[skill];
  return t(`ui.people.${source ? "read_from" : own ? "stands_for" : "by_default"}`, { percent, source });
}

/** @param {CampaignContext} context @param {PersonRow | null} person @param {(cell: Element, cells: () => Json) => unknown} save */
function berthList({ campaign }, person, save) {
  const elsewhere = person?.ship && !campaign.party.ships.includes(person.ship);
  const options = [
    ...campaign.ships.map(({ id, name }) => ({ value: id, label: name })),
    ...(elsewhere ? [{ value: person.ship, label: t("ui.people.elsewhere") }] : []),
    { value: "", label: t("ui.people.ashore") },
  ];
  const current = options.find(({ value }) => !person || value === person.ship)?.value ?? "";
  /** @type {HTMLSelectElement} */
  const list = select(options, current, (id) => save(list, () => ({ ship: id || null, ashore: id ? null : true })), {
    "aria-label": t("ui.people.aboard"),
    "data-cell": "ship",
  });
  return list;
}

/** @param {CampaignContext} context @param {PersonRow} person */
function portraitButton({ app, show }, { id, name, picture }) {
  const choose = async () => {
    const [schema, catalogue] = await Promise.all([app.schema("person"), app.catalogue()]);
    const value = { picture: picture ?? undefined };
    const form = schemaForm({ app, schema, value, catalogue }, (parts) => parts.field(["picture"]));
    const submit = () => app.client.patch(inCampaign(app, "people", id), { picture: value.picture ?? null });
    if (await ask(app, name, form.element, { submit })) await show();
  };
  const label = t("ui.people.portrait");
  return button(picture ? h("img", { src: picture, alt: "" }) : icon("people"), () => app.attempt(choose), {
    kind: "quiet square",
    title: label,
    "aria-label": label,
    "data-action": "portrait",
  });
}

/** @param {CampaignContext} context @param {PersonRow} person */
function personTools({ app, change }, person) {
  const { id, actor, set_apart } = person;
  const { actors } = app.host;
  const refresh = () => change(async () => actors?.refresh(await app.document("person", id), app.campaign));
  const edit = () => app.go("library", { kind: "person", id, join: true });
  const remove = () =>
    change(async () => {
      await app.client.delete(inCampaign(app, "documents", "person", id));
      app.toast(t("ui.campaign.binned"));
    });
  return [
    actor && actors && iconButton("redo", t("ui.people.refresh"), refresh, { "data-action": "refresh-actor" }),
    iconButton("quill", t(set_apart ? "ui.people.is_set_apart" : "ui.people.set_apart"), edit, {
      class: set_apart && "wg-set-apart",
      "data-action": "edit-person",
    }),
    iconButton("bin", t("ui.campaign.to_bin"), remove, { "data-action": "remove-person" }),
  ];
}
