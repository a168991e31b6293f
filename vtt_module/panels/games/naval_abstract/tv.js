// The fight as a screen across the room shows it.

import { goalFacts, gunneryFacts, meleeFacts } from "../../sea/facts.js";
import { shipOf } from "./reading.js";
import { bandsOfSea } from "./track.js";

/** @import { Fight } from "./reading.js" */

const MOST_IN_A_BAND = 3;

/** @param {Fight} ctx */
export function tv(ctx) {
  const { goals, gunnery, melee } = ctx.view;
  return {
    chart: bandsOfSea(ctx, MOST_IN_A_BAND),
    facts: [
      ...goalFacts(goals),
      ...(melee ? meleeFacts(melee, (id) => shipOf(ctx, id).side) : []),
      ...gunneryFacts(gunnery),
    ],
  };
}
