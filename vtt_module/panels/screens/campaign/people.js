// The party's people: one table, a row each, saved cell by cell.

import { inCampaign } from "../../client.js";
import { fill, h } from "../../dom.js";
import { button, card, checkbox } from "../../widgets.js";
import { t } from "../../wording.js";
import { personRow } from "./person_row.js";
import { scaleLine } from "./scale.js";

/** @import { PeopleTable } from "../../replies.js" */
/** @import { Json } from "../../types.js" */
/** @import { Desk } from "./index.js" */

/** The skills that come first in the bridge's list are those of the usual posts. The others fold away. */
const MAIN_SKILLS = 7;

/** @param {Desk} desk */
export async function peopleCard(desk) {
  const { app, local } = desk;
  /** @type {PeopleTable} */
  const table = await app.client.get(inCampaign(app, "people"));
  const held = table.people.filter(({ pc }) => pc).flatMap(({ posts }) => posts);
  const wanted = table.posts.filter(({ id }) => held.includes(id)).flatMap((post) => post.skills);
  const skills = table.skills.filter(({ id }, index) => index < MAIN_SKILLS || local.allSkills || wanted.includes(id));
  const body = h("tbody");
  const addBlankRow = () => body.append(personRow(desk, table, skills, null, addBlankRow));
  body.append(...table.people.map((person) => personRow(desk, table, skills, person, () => {})));
  addBlankRow();
  const headings = [
    "",
    ...["name", "player", "level", "post"].map((name) => t(`ui.people.${name}`)),
    showsBerths(desk, table) && t("ui.people.aboard"),
  ].filter((heading) => heading !== false);
  const head = h(
    "tr",
    null,
    headings.map((heading) => h("th", { scope: "col" }, heading)),
    skills.map(({ name }) => h("th", { scope: "col", class: "wg-skill" }, name)),
    h("td"),
  );
  const showAll = (/** @type {boolean} */ on) => desk.change(() => (local.allSkills = on));
  return card(
    t("ui.people.title"),
    scaleLine(desk, table),
    dropZones(desk, table),
    h("div", { class: "wg-scroll" }, h("table", { class: "wg-table wg-people" }, h("thead", null, head), body)),
    h(
      "div",
      { class: "wg-row" },
      h("small", { class: "wg-grow" }, t("ui.people.help")),
      checkbox(t("ui.people.all_skills"), Boolean(local.allSkills), showAll, { "data-action": "all-skills" }),
      button(t("ui.people.import"), () => app.go("library", { tab: "import", what: "party" }), { kind: "small" }),
    ),
  );
}

/** With one ship and everyone aboard her, there is nothing to choose. @param {Desk} desk @param {PeopleTable} table */
export function showsBerths({ campaign: { ships } }, { people }) {
  return ships.length > 1 || people.some(({ ship, ashore }) => ashore || (ship && ship !== ships[0]?.id));
}

/**
 * Listeners that hand what is dropped on an element to the VTT, if it has actors.
 * @param {Desk} desk @param {{post?: string, person?: string, ship?: string}} target
 */
export function takesActors({ app, change }, target) {
  const { actors } = app.host;
  if (!actors) return {};
  const mark = (/** @type {boolean} */ isOver) => (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    /** @type {Element} */ (event.currentTarget).classList.toggle("wg-drop-over", isOver);
  };
  const ondrop = (/** @type {DragEvent} */ event) => {
    mark(false)(event);
    // What was dragged can be read only during the event.
    const reading = actors.dropped(event, { campaign: app.campaign, ...target });
    return change(() => reading);
  };
  return { ondragover: mark(true), ondragleave: mark(false), ondrop };
}

/** A place to drop an actor for each post, showing who holds it. @param {Desk} desk @param {PeopleTable} table */
function dropZones(desk, { posts, people }) {
  const { app, change } = desk;
  const { actors } = app.host;
  if (!actors) return null;
  const zone = (/** @type {Json} */ { id, name }) => {
    const holders = people.filter((person) => person.posts.includes(id)).map((person) => person.name);
    const element = h("div", { class: "wg-drop", "data-post": id, ...takesActors(desk, { post: id }) });
    fill(element, h("small", null, name), h("b", null, holders.join(", ") || "—"));
    return element;
  };
  const addPlayers = () => change(() => actors.addPlayers(app.campaign));
  return h(
    "div",
    { class: "wg-stack", "data-drop": "party", ...takesActors(desk, {}) },
    h(
      "div",
      { class: "wg-row" },
      h("span", { class: "wg-grow wg-muted" }, actors.hint),
      button(t("ui.people.add_players"), addPlayers, { kind: "small", icon: "people", "data-action": "add-players" }),
    ),
    h("div", { class: "wg-drops" }, posts.map(zone)),
  );
}
