import assert from "node:assert/strict";
import { test } from "node:test";

import { bearingOf, covered, painted, rings } from "../../vtt_module/panels/games/naval_grid/cells.js";
import { following, zoomed } from "../../vtt_module/panels/games/naval_grid/frames.js";
import { linedUp, readUniversalVtt, squaresInName } from "../../vtt_module/panels/games/naval_grid/maps.js";
import { beatsOf } from "../../vtt_module/panels/games/naval_grid/motion.js";
import { courseAt } from "../../vtt_module/panels/games/naval_grid/pointing.js";

const through = (...cells) => cells.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 }));
const area = (ring) => ring.reduce((sum, [x, y], at) => sum + (x - ring.at(at - 1)[0]) * -y, 0);
const holds = (frame, { x, y }) =>
  x >= frame.x && y >= frame.y && x + 1 <= frame.x + frame.width && y + 1 <= frame.y + frame.height;

test("the outlines of every chart of four by three enclose just its land", () => {
  for (let bits = 0; bits < 2 ** 12; bits++) {
    const cells = bits.toString(2).padStart(12, "0");
    const enclosed = rings(cells.match(/..../g), "1").reduce((sum, ring) => sum + area(ring), 0);
    assert.equal(enclosed, cells.replaceAll("0", "").length);
  }
});

test("a fast stroke leaves no gap, stays on the chart, and fills a ring", () => {
  const size = { width: 5, height: 4 };
  const draw = (...cells) => painted([], size, covered(through(...cells), size), "land");
  assert.deepEqual(draw([-3, 1], [9, 1]), [".....", "#####", ".....", "....."]);
  assert.deepEqual(draw([0, 0], [3, 0], [3, 3], [0, 3]), ["####.", "...#.", "...#.", "####."]);
  assert.deepEqual(draw([0, 0], [3, 0], [3, 3], [0, 3], [0, 1]), ["####.", "####.", "####.", "####."]);
  assert.equal(bearingOf(through([4, 3], [3, 0])), "north");
});

test("the window holds every ship if it can, else one's own, and keeps still while they move a little", () => {
  const [chart, box] = [
    { width: 200, height: 200 },
    { width: 340, height: 260 },
  ];
  const near = [
    { x: 50, y: 50 },
    { x: 54, y: 51 },
  ];
  const frame = following(chart, box, near);
  assert.ok(near.every((ship) => holds(frame, ship)));
  assert.deepEqual(following(chart, box, [{ x: 51, y: 50 }, near[1]], frame), frame);
  const wide = following(chart, box, [...near, { x: 150, y: 9 }]);
  assert.ok(holds(wide, near[0]) && box.width / wide.width > 18);
});

test("zooming keeps its point still, and goes no further out than the whole chart", () => {
  const [frame, chart] = [
    { x: 10, y: 10, width: 20, height: 10 },
    { width: 60, height: 30 },
  ];
  assert.deepEqual(zoomed(frame, 2, { x: 14, y: 12 }, chart), { x: 12, y: 11, width: 10, height: 5 });
  assert.ok(zoomed(frame, 0.01, { x: 14, y: 12 }, chart).width < 65);
});

test("pointing near a cell's edge picks the course that heads that way, and again the next", () => {
  const course = (heading, chosen = false) => ({
    action: { moves: ["port"] },
    data: { chosen, path: [{ x: 2, y: 2, heading }] },
  });
  const courses = [course(90, true), course(270)];
  assert.equal(courseAt(courses, { x: 2.1, y: 2.5 }), courses[1]);
  assert.equal(courseAt(courses, { x: 2.9, y: 2.5 }), courses[0]);
  assert.equal(courseAt(courses, { x: 2.9, y: 2.5 }, true), courses[1]);
  assert.equal(courseAt(courses, { x: 3.5, y: 2.5 }), undefined);
});

test("what happened before the chart slid is played back where it now lies", () => {
  const move = { kind: "move", ship: "ship1", from: { x: 0, y: 5 }, to: { x: 1, y: 5 } };
  const [before, after] = beatsOf([move, { kind: "slide", east: 6, south: -2 }, move]);
  assert.deepEqual([before.to, after.to], [{ x: 7, y: 3 }, move.to]);
});

test("a map's squares are read from its name only where they fit its shape", () => {
  const pixels = { width: 4200, height: 2800 };
  assert.equal(squaresInName("Cove 4200x2800 [30x20].jpg", pixels), 30);
  assert.equal(squaresInName("Cove [30x30].jpg", pixels), undefined);
});

test("two corners line a picture up, in either order", () => {
  const picture = { x: 0, y: 0, width: 12, height: 7 };
  const laid = { width: 20, height: 10, picture: { x: -2, y: -2, width: 24, height: 14 } };
  assert.deepEqual(linedUp(picture, { x: 11, y: 1 }, { x: 1, y: 6 }, 20), laid);
  assert.equal(linedUp(picture, { x: 1, y: 1 }, { x: 1.2, y: 1 }, 20), null);
});

test("what is no Universal VTT file is told apart, and a broken wall is passed over", () => {
  for (const text of ["", "null", "[]", '{"image": "", "resolution": {"map_size": {"x": "a"}}}'])
    assert.equal(readUniversalVtt(text), null);
  const file = { image: "", resolution: { map_size: { x: 2, y: 1 } }, line_of_sight: [[null, { x: 1 }], 3] };
  assert.deepEqual(readUniversalVtt(JSON.stringify(file)).terrain(), [".."]);
});
