import assert from "node:assert/strict";
import { test } from "node:test";

import { flagshipOf, isSameWeather, nameWithNotes } from "../../vtt_module/panels/games/voyage/reading.js";

test("once the first ship has foundered, the chart follows the next that is no prize", () => {
  const [lost, prize, consort] = [{ foundered: true }, { prize: true }, {}];
  assert.equal(flagshipOf({ ships: [lost, prize, consort] }), consort);
  assert.equal(flagshipOf({ ships: [lost] }), lost);
});

test("two rows of a GM's table that share a wind are told apart", () => {
  const [fog, drizzle] = ["Fog", "Drizzle"].map((notes) => ({ name: "Light wind", difficulty: 10, notes }));
  assert.deepEqual([fog, drizzle].map(nameWithNotes), ["Light wind — Fog", "Light wind — Drizzle"]);
  assert.deepEqual([isSameWeather(fog, drizzle), isSameWeather(fog, { ...fog, day: 3 })], [false, true]);
});
