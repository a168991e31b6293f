// Dropping a VTT's actors on the party's table and on its ships.

import { h } from "../../dom.js";
import { button } from "../../widgets.js";
import { t } from "../../wording.js";

/** @import { PeopleTable } from "../../replies.js" */
/** @import { Json } from "../../types.js" */
/** @import { CampaignContext } from "./index.js" */

/**
 * Listeners that hand what is dropped on an element to the VTT, if it has actors.
 * @param {CampaignContext} context @param {{post?: string, person?: string, ship?: string}} target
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

/** A place to drop an actor for each post, showing who holds it. @param {CampaignContext} context @param {PeopleTable} table */
export function dropZones(context, { posts, people }) {
  const { app, change } = context;
  const { actors } = app.host;
  if (!actors) return null;
  const zone = (/** @type {Json} */ { id, name }) => {
    const holders = people.filter((person) => person.posts.includes(id)).map((person) => person.name);
    return h(
      "div",
      { class: "wg-drop", "data-post": id, ...takesActors(context, { post: id }) },
      h("small", null, name),
      h("b", null, holders.join(", ") || "—"),
    );
  };
  const addPlayers = () => change(() => actors.addPlayers(app.campaign));
  return h(
    "div",
    { class: "wg-stack", "data-drop": "party", ...takesActors(context, {}) },
    h(
      "div",
      { class: "wg-row" },
      h("span", { class: "wg-grow wg-muted" }, actors.hint),
      button(t("ui.people.add_players"), addPlayers, { kind: "small", icon: "people", "data-action": "add-players" }),
    ),
    h("div", { class: "wg-drops" }, posts.map(zone)),
  );
}
