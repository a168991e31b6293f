import assert from "node:assert/strict";
import { test } from "node:test";

import { shippedAt } from "../../vtt_module/panels/form/model.js";
import { number } from "../../vtt_module/panels/wording.js";

test("a row's shipped values follow its id when a row above it is removed", () => {
  const row = (id, amount) => ({ id, amount });
  const form = { base: { rows: [row("hill", 10), row("ford", 5)] }, value: { rows: [row("ford", 7), { amount: 1 }] } };
  assert.equal(shippedAt(form, ["rows", 0, "amount"]), 5);
  assert.equal(shippedAt(form, ["rows", 1, "amount"]), undefined);
  assert.equal(shippedAt({ base: { faces: [3, 4] }, value: { faces: [3, 9] } }, ["faces", 1]), 4);
});

test("a half is rounded up, as in the rules", () => {
  assert.deepEqual(
    [0.125, 0.375, -2.5, 1.005].map((value) => number(value)),
    ["0.13", "0.38", "−2.5", "1.01"],
  );
});
