// A first draft of a battle in which a ship's company goes ashore, with the characters at its head.

import { inCampaign } from "../../client.js";
import { t } from "../../wording.js";

/** @import { PartyShip, PeopleTable } from "../../replies.js" */
/** @import { Json } from "../../types.js" */
/** @import { CampaignContext } from "./index.js" */

const GARRISON_TROOP = "spearmen";
/** One for each zone, and one in reserve. */
const GARRISON_UNITS = 4;

/** @param {CampaignContext} context @param {PartyShip} ship */
export async function landingDraft({ app }, ship) {
  /** @type {[PeopleTable, Json, Json]} */
  const [{ people }, { type, points, morale }, { company }] = await Promise.all([
    app.client.get(inCampaign(app, "people")),
    app.document("troop", GARRISON_TROOP),
    app.document("rules", "mass_battle"),
  ]);
  const aboard = people.filter(({ pc, name }) => pc && ship.crew.some((member) => member.name === name));
  const captain = aboard.find(({ posts }) => posts.includes("captain"));
  // Worth as much as the men who land, until the GM orders an enemy to a difficulty.
  const men = Math.max(Math.round((ship.hands * company.points) / points / GARRISON_UNITS), 1);
  const units = Array.from({ length: GARRISON_UNITS }, (_unit, at) => ({
    name: t("ui.campaign.garrison_unit", { rank: at + 1 }),
    troop: GARRISON_TROOP,
    type,
    men,
    points,
    morale,
  }));
  return {
    name: t("ui.campaign.landing"),
    edition: "adventure",
    sides: [
      {
        id: "blue",
        name: ship.name,
        players: true,
        commander: captain && { name: captain.name },
        allies: [{ ship: ship.id }],
        heroes: aboard.map(({ id }) => ({ id })),
      },
      { id: "red", army: { name: t("ui.campaign.garrison"), units } },
    ],
  };
}
