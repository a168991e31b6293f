import assert from "node:assert/strict";
import { test } from "node:test";

import { createClient } from "../../vtt_module/panels/client.js";

/** A client whose bridge gives these replies in turn. */
function answering(...replies) {
  const sent = [];
  const transport = async ({ method, path, body }) => {
    sent.push({ method, body, ...Object.fromEntries(new URLSearchParams(path.split("?")[1])) });
    const reply = replies.shift();
    if (!reply) throw new Error("unreachable");
    return { status: 200, body: { detail: "said" }, ...reply };
  };
  return { client: createClient({ transport, lang: "en" }), sent };
}

test("a write that is retried, by the client or by the user, keeps its id until it is answered", async () => {
  const { client, sent } = answering(null, { status: 504 }, {}, {});
  const takeIn = () => client.post("/logbook", { money: 10 });
  await assert.rejects(takeIn());
  await takeIn();
  await takeIn();
  const [first, retried, pressedAgain, another] = sent.map((request) => request.request_id);
  assert.deepEqual([retried, pressedAgain], [first, first]);
  assert.notEqual(another, first);
});

test("so does a move, whose id is in its body", async () => {
  const { client, sent } = answering({ status: 504 }, {});
  const tap = () => client.act({ id: "g", revision: 3, seat: "blue" }, { type: "fire" });
  await assert.rejects(tap());
  await tap();
  assert.deepEqual(sent[1].body, sent[0].body);
});

test("a save names the version last read or saved", async () => {
  const { client, sent } = answering({}, { version: "a" }, { version: "b" }, {});
  await client.put("/ship", {});
  await client.get("/ship");
  await client.put("/ship", {});
  await client.put("/ship", {});
  assert.deepEqual(
    sent.map((request) => request.version),
    [undefined, undefined, "a", "b"],
  );
});

test("amending starts again from another tab's change", async () => {
  const stale = { status: 409, body: { code: "changed_elsewhere", detail: "stale" } };
  const { client, sent } = answering({ body: { a: 1 } }, stale, { body: { a: 2 } }, {});
  await client.amend("/party", (party) => ({ ...party, b: 1 }));
  assert.deepEqual(sent.at(-1).body, { a: 2, b: 1 });
});
