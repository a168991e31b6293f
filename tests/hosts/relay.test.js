import assert from "node:assert/strict";
import { test } from "node:test";

import { firstCursor, forChat, newsSince, updated } from "../../vtt_module/relay/cards.js";
import { caughtUp, readCopy } from "../../vtt_module/relay/following.js";
import { createLease } from "../../vtt_module/relay/lease.js";
import { inNameOf, onBehalfOf } from "../../vtt_module/relay/players.js";
import { createQueue, onceInQueue, repeat } from "../../vtt_module/relay/polling.js";

/** A negative id stands for bookkeeping. */
const card = (key, ...ids) => ({ key, heading: key, events: ids.map((id) => ({ id: Math.abs(id), minor: id < 0 })) });
const news = (cards, ...undone) => ({ cards, undone: undone.map(([first, last]) => ({ first, last })) });

test("a card goes on from the last one only, and news told twice changes nothing", () => {
  const told = [card("a", 1), card("b", 2)];
  const fresh = news([card("b", 3), card("a", 4)]);
  const cards = updated(told, fresh);
  assert.deepEqual(cards, [card("a", 1), card("b", 2, 3), card("a", 4)]);
  assert.equal(cards[0], told[0]);
  assert.deepEqual(updated(cards, fresh), cards);
  assert.equal(updated(cards, news([])), cards);
});

test("an undo takes back its own events, and none logged since", () => {
  const undo = news([card("a", 11)], [2, 10]);
  const cards = updated([card("a", 1, 2), card("b", 3)], undo);
  assert.deepEqual(cards, [card("a", 1, 11)]);
  assert.deepEqual(updated(cards, undo), cards);
});

test("pages are joined, through an undo that falls between them", async () => {
  const pages = {
    0: { ...news([card("a", 1), card("b", 2)]), cursor: 2, more: true },
    2: { ...news([card("a", 6)], [2, 5]), cursor: 9, more: false },
  };
  const { cards, undone, cursor } = await newsSince(async ({ after }) => pages[after], 0);
  assert.deepEqual([cards, undone, cursor], [[card("a", 1, 6)], [{ first: 2, last: 5 }], 9]);
});

test("a chat is spared bookkeeping alone, a backlog, and games that are old or over", async () => {
  const cards = [card("a", 1), card("b", 2), card("c", -3), card("d", -4, 5)];
  assert.deepEqual(forChat(cards, 2), { told: [cards[1], cards[3]], spared: 1 });
  const [now, source] = [new Date().toISOString(), async () => ({ cursor: 99 })];
  const games = [{ updated: now }, { updated: now, outcome: {} }, { updated: "2020-01-01T00:00:00Z" }];
  assert.deepEqual(await Promise.all(games.map((game) => firstCursor(source, game))), [0, 99, 99]);
});

test("a copy fetches its game only when the stamp moves, and gives up a seat that was taken away", async () => {
  const asked = [];
  let stamp = "1";
  const client = {
    async game(id, seat = "public") {
      asked.push("game");
      if (seat === "taken") throw Object.assign(new Error(), { status: 403 });
      return { id, seat, stamp };
    },
    get: async (path) => (asked.push(path), { ...news([]), cursor: 5, more: false, stamp }),
  };
  const viewer = { client, role: "player" };
  const copy = await readCopy(viewer, "g", "taken", 10);
  assert.equal(copy.game.seat, "public");
  asked.length = 0;
  assert.equal((await caughtUp(viewer, copy, undefined)).game, copy.game);
  assert.deepEqual(asked, ["/relay/games/g/cards"]);
  stamp = "2";
  assert.equal((await caughtUp(viewer, copy, undefined)).game.stamp, "2");
  assert.equal(await caughtUp(viewer, copy, "blue"), null);
});

test("a lease is renewed early, and one that was refused is asked for each time", async ({ mock }) => {
  let [now, granted, asks] = [1, false, 0];
  mock.method(Date, "now", () => now);
  const lease = createLease(async () => (asks++, { granted, seconds: 9 }), "tab");
  const holds = async () => [await lease.holds("table"), asks];
  assert.deepEqual(await holds(), [false, 1]);
  granted = true;
  assert.deepEqual(await holds(), [true, 2]);
  now += 2999;
  assert.deepEqual(await holds(), [true, 2]);
  [now, granted] = [now + 1, false];
  assert.deepEqual(await holds(), [false, 3]);
});

test("work runs in turn past a failure, and calls made while it waits share one run", async () => {
  const [inTurn, done] = [createQueue(), []];
  const refresh = onceInQueue(inTurn, async () => done.push("poll"));
  const failed = inTurn(async () => (done.push("first"), Promise.reject(new Error("no"))));
  await Promise.all([assert.rejects(failed), refresh(), refresh()]);
  await refresh();
  assert.deepEqual(done, ["first", "poll", "poll"]);
});

test("repeated work outlives a failure, and stops when told", async () => {
  let runs = 0;
  await new Promise((resolve) => {
    const stop = repeat(() => (++runs < 3 ? Promise.reject(new Error("no")) : resolve(stop())), 0);
  });
  await new Promise((resolve) => setTimeout(resolve, 20));
  assert.equal(runs, 3);
});

test("a player's request goes in their own name, to the relay's routes alone", async () => {
  const anne = { id: "anne", name: "Anne" };
  assert.deepEqual(inNameOf({ method: "POST", path: "/relay/games/g/claims?user=x", body: { name: "GM" } }, anne), {
    method: "POST",
    path: "/relay/games/g/claims?user=anne",
    body: { name: "Anne" },
  });
  const transport = onBehalfOf(async () => ({ status: 200 }), anne);
  for (const path of ["/games/g", "/relay/../games/g", "/relay/%2e%2e/games", "/relay/games\\..\\..", ["/relay/games"]])
    assert.equal((await transport({ method: "GET", path })).status, 403, path);
  assert.equal((await transport({ method: "DELETE", path: "/relay/games/g" })).status, 403);
  assert.equal((await transport({ method: "GET", path: "/relay/games/g" })).status, 200);
});

test("a view's picture is fetched once however often the game changes, and its loss stops nothing", async () => {
  let [stamp, fetches, isCutOff] = ["1", 0, true];
  const pictures = [{ path: ["route", "picture"], id: "abc" }];
  const client = {
    game: async () => ({ id: "g", seat: "gm", stamp, view: { route: { picture: null } }, pictures }),
    async get(path) {
      if (path !== "/games/g/pictures/abc") return { ...news([]), cursor: 0, stamp };
      if (isCutOff) throw new Error("cut off");
      fetches += 1;
      return { picture: "data:image/png" };
    },
  };
  const viewer = { client, role: "gm" };
  let copy = await readCopy(viewer, "g", "gm", 10);
  assert.equal(copy.game.view.route.picture, null);
  isCutOff = false;
  for (stamp of ["2", "3"]) {
    copy = await caughtUp(viewer, copy, "gm");
    assert.deepEqual([copy.game.view.route.picture, fetches], ["data:image/png", 1]);
  }
});
