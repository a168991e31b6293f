import assert from "node:assert/strict";
import { test } from "node:test";

import { moved, stylesFor, WHOLE } from "../../vtt_module/table/lens.js";
import { turnOf } from "../../vtt_module/table/turn.js";

test("zooming keeps what is under the fingers there, and the view never leaves the chart", () => {
  const zoomed = moved(WHOLE, 2, [0.5, 1]);
  assert.equal(stylesFor(zoomed).transform, "scale(2) translate(-25%, -50%)");
  assert.equal(stylesFor(zoomed).clipPath, "inset(50% 25% 0% 25%)");
  assert.deepEqual(moved(zoomed, 1, [0, 0], [9, -9]), { x: 0, y: 0.5, size: 0.5 });
  assert.deepEqual(moved(zoomed, 0.1, [0.3, 0.3]), WHOLE);
  assert.equal(moved(zoomed, 100, [0, 0]).size, 1 / 8);
});

test("it is a player's turn when any of their seats is awaited, or their die", () => {
  const seat = (id, mine) => ({ id, label: id, mine, holders: [{ name: mine ? "Ann" : "Bob" }] });
  const seats = [seat("helm", true), seat("guns", true), seat("watch", false)];
  const turn = (awaited, more) => Object.values(turnOf({ seat: "helm", seats, awaited, ...more })).join(" ");
  assert.equal(turn(["helm", "watch"]), "yours ui.table.your_turn");
  assert.equal(turn(["guns"]), "yours ui.table.your_turn_as");
  assert.equal(turn(["watch"]), "others ui.dock.awaited");
  assert.equal(turn([]), "others ui.table.awaiting_gm");
  assert.equal(turn([], { pending: { yours: true } }), "yours ui.table.your_roll");
  assert.equal(turn([], { outcome: {} }), "over ui.outcome.over");
});
