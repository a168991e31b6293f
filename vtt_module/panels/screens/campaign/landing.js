// A first draft of a battle in which a ship's company goes ashore, with the characters at its head.

import { t } from "../../wording.js";
import { inCampaign } from "./parts.js";

/** @import { PartyShip, PeopleTable } from "../../replies.js" */
/** @import { Desk } from "./index.js" */

const GARRISON_TROOP = "militia";
const GROUNDS = ["centre", "left", "right", "reserve"];

/** @param {Desk} desk @param {PartyShip} ship */
export async function landing({ app }, ship) {
  /** @type {[PeopleTable, Record<string, unknown>]} */
  const [{ people }, { type, points, morale }] = await Promise.all([
    app.client.get(inCampaign(app, "people")),
    app.document("troop", GARRISON_TROOP),
  ]);
  const aboard = people.filter(({ pc, name }) => pc && ship.crew.some((member) => member.name === name));
  const captain = aboard.find(({ posts }) => posts.includes("captain"));
  // As many men as land, until the GM orders an enemy to a difficulty.
  const men = Math.max(Math.round(ship.hands / GROUNDS.length), 1);
  const units = GROUNDS.map((_ground, at) => ({
    name: t("ui.campaign.garrison_unit", { rank: at + 1 }),
    troop: GARRISON_TROOP,
    ...{ type, men, points, morale },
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
