import assert from "node:assert/strict";
import { test } from "node:test";

import { squaresOf } from "../../vtt_module/foundry/squares.js";
import { patchesOver, proposeTerrain, terrainNamed } from "../../vtt_module/relay/terrain.js";

const SIZE = { width: 7, height: 5 };
/** Walls through points given as x, y, x, y... */
const line = (...points) => points.slice(2).flatMap((_, at) => (at % 2 ? [] : [points.slice(at, at + 4)]));

test("what a wall closes off is land: an island, and a coast that runs from edge to edge", () => {
  const walls = [...line(1, 1, 3, 1, 3, 3, 1, 3, 1, 1), ...line(5, -1, 5, 2, 8, 5)];
  assert.deepEqual(proposeTerrain(SIZE, walls, []), [".....##", ".##..##", ".##..##", "......#", "......."]);
});

test("a wall with sea on both sides is a line of land", () => {
  assert.deepEqual(proposeTerrain(SIZE, line(3, 0, 3, 2), []).slice(0, 3), ["...#...", "...#...", "......."]);
});

test("an outline encloses the cells whose centres it holds, even through those centres", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const [x, y, r] = [5 + (seed % 7) / 2, 5 + (seed % 5) / 2, 1 + (seed % 11) / 4];
    const rows = proposeTerrain({ width: 14, height: 14 }, line(x - r, y, x, y - r, x + r, y, x, y + r, x - r, y), []);
    rows.forEach((row, j) =>
      [...row].forEach((mark, i) => {
        const beyond = Math.abs(i + 0.5 - x) + Math.abs(j + 0.5 - y) - r;
        if (beyond) assert.equal(mark, beyond < 0 ? "#" : ".", `seed ${seed} at ${i}, ${j}`);
      }),
    );
  }
});

test("a region is known by its name, in English or French", () => {
  const names = {
    "The Reefs": "r",
    "Récif caché": "R",
    "Hauts-fonds": "s",
    "Banc de brume": "f",
    "Courant ouest": "<",
    "Courant vers l'est": ">",
    "Île aux Singes": "#",
    "Hidden fog": "f",
    Teleporter: undefined,
    Landing: undefined,
  };
  for (const [name, mark] of Object.entries(names)) assert.equal(terrainNamed(name), mark, name);
});

test("only what a map does not show is drawn, in rectangles", () => {
  assert.deepEqual(patchesOver(["#rr.", "#rr.", ".r.."], ["#", "#..#"]), [
    { mark: "r", x: 1, y: 0, width: 2, height: 2 },
    { mark: ".", x: 3, y: 1, width: 1, height: 1 },
    { mark: "r", x: 1, y: 2, width: 1, height: 1 },
  ]);
});

test("a board lies on the grid, however the image is shifted", () => {
  const dimensions = { sceneX: 330, sceneY: 290, sceneWidth: 1400, sceneHeight: 710 };
  const { width, height, toPixels, toCells } = squaresOf({ dimensions, grid: { size: 70 } });
  assert.deepEqual([width, height, toPixels(1, 1), toCells(420, 350)], [20, 10, { x: 420, y: 350 }, { x: 1, y: 1 }]);
});
