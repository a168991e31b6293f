// The party's people: one table, a row each, saved cell by cell.

import { inCampaign } from "../../client.js";
import { h } from "../../dom.js";
import { button, card, checkbox } from "../../widgets.js";
import { t } from "../../wording.js";
import { dropZones } from "./actors.js";
import { personRow, showsBerths } from "./person_row.js";
import { scaleLine } from "./scale.js";

/** @import { PeopleTable } from "../../replies.js" */
/** @import { CampaignContext } from "./index.js" */

/** The skills that come first in the bridge's list are those of the usual posts. The others fold away. */
const MAIN_SKILLS = 7;

/** @param {CampaignContext} context */
export async function peopleCard(context) {
  const { app, local } = context;
  /** @type {PeopleTable} */
  const table = await app.client.get(inCampaign(app, "people"));
  const held = table.people.filter(({ pc }) => pc).flatMap(({ posts }) => posts);
  const wanted = table.posts.filter(({ id }) => held.includes(id)).flatMap((post) => post.skills);
  const skills = table.skills.filter(({ id }, index) => index < MAIN_SKILLS || local.allSkills || wanted.includes(id));
  const body = h("tbody");
  const addBlankRow = () => body.append(personRow(context, table, skills, null, addBlankRow));
  body.append(...table.people.map((person) => personRow(context, table, skills, person, () => {})));
  addBlankRow();
  const headings = [
    "",
    ...["name", "player", "level", "post"].map((name) => t(`ui.people.${name}`)),
    showsBerths(context, table) && t("ui.people.aboard"),
  ].filter((heading) => heading !== false);
  const head = h(
    "tr",
    null,
    headings.map((heading) => h("th", { scope: "col" }, heading)),
    skills.map(({ name }) => h("th", { scope: "col", class: "wg-skill" }, name)),
    h("td", { class: "wg-person-tools" }),
  );
  const showAll = (/** @type {boolean} */ on) => context.change(() => (local.allSkills = on));
  return card(
    t("ui.people.title"),
    scaleLine(context, table),
    dropZones(context, table),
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
