// No wording is loaded here, so our own words read as their keys.
import assert from "node:assert/strict";
import { test } from "node:test";

import { amended, keywordOf, wordsOf } from "../../vtt_module/roll20/commands.js";
import { menuIfDue } from "../../vtt_module/roll20/menus.js";
import { obey } from "../../vtt_module/roll20/orders.js";
import { query } from "../../vtt_module/roll20/syntax.js";

const MOVE = { type: "order", units: ["B1"], to: "centre" };
const QUESTIONS = [
  { key: "units", word: "unités", label: "Unité", options: [{ value: "B2", label: "B2 Archers" }] },
  { key: "to", word: "vers", label: "Vers", options: [{ value: "left", label: "Aile gauche" }] },
];
const standing = (order, data) => ({
  action: { type: "order", order },
  label: order,
  data: { chosen: false, ...data },
});

/** A player at one post, with a bridge that only takes note. */
function seated(choices) {
  const view = {
    id: "g",
    game: "toy",
    seat: "helm",
    seats: [],
    revision: 1,
    clock: "1",
    awaited: [],
    attempts: [],
    choices,
  };
  const [sent, heard] = [[], { menu: "" }];
  const client = { game: async () => view, post: async (_path, { revision, action }) => sent.push([revision, action]) };
  const table = { memory: { players: {} }, games: [view], playerClient: () => client, whisperTo: () => "/w " };
  return {
    view,
    sent,
    menu: (wantsAll) => menuIfDue(table, "anne", heard, [view], wantsAll).join(),
    say: async (words, faces = []) => (await obey(table, { id: "1", player: "anne", faces }, words.split(" "))).join(),
  };
}

test("an order's particulars are understood in English and in French", () => {
  for (const formula of ["0 wg 1 units B2, B3 to left", "0 WG 1 Unites b2 B3 vers aile gauche"])
    assert.deepEqual(amended(MOVE, wordsOf({ formula }).slice(1), QUESTIONS), {
      ...MOVE,
      units: ["B2", "B3"],
      to: "left",
    });
  assert.equal(amended(MOVE, ["type", "auto"]), null);
  assert.deepEqual(["Réussite", "ÉCHEC", "détails", "plus", "12"].map(keywordOf), [
    "success",
    "failure",
    "details",
    "more",
    undefined,
  ]);
});

test("no name can break out of a list of answers", () => {
  assert.equal(query("Who?", [{ value: "B1", label: "a|b,c) }?{d" }]), "?{Who？|a｜b，c） ｝？｛d,B1}");
});

test("folded orders are sent on request, and standing ones are not sent again each step", () => {
  const { view, menu } = seated([standing("close"), standing("ram", { more: true })]);
  assert.match(menu(), /^(?!.*ram).*close.*order\.more/);
  view.clock = "2";
  assert.equal(menu(), "");
  view.awaited = ["helm"];
  assert.match(menu(true), /^(?!.*order\.more).*close.*ram/);
});

test("an old button still gives a standing order, but no other", async () => {
  const { view, sent, menu, say } = seated([standing("close"), { action: { type: "sail" }, label: "sail" }]);
  menu();
  view.revision = 7;
  // As storage would, with the keys in another order.
  view.choices[0].action = { order: "close", type: "order" };
  await say("1");
  view.choices[0].data.chosen = true;
  assert.match(await say("1"), /already/);
  view.choices[0].data.chosen = false;
  await say("1");
  await say("2");
  assert.deepEqual(
    sent.map(([revision]) => revision),
    [7, 7, 1],
  );
});

test("a free action is sent in the player's own words, by its button or typed", async () => {
  const { sent, menu, say } = seated([standing("close")]);
  menu();
  await say("2 I whistle, twice");
  await say("tente un sort de brume");
  assert.deepEqual(
    sent.map(([, { type, text }]) => `${type}: ${text}`),
    ["attempt: I whistle, twice", "attempt: un sort de brume"],
  );
});

test("a real die is answered by its faces, a total in the table's own system, or its result", async () => {
  const { view, sent, menu, say } = seated([]);
  view.pending = { yours: true, number: 1, dice: "1d100", test: { aim: "60 or less", chance: 0.6 } };
  assert.match(menu(), /60 or less.*wg 1 success/);
  await say("1", ["47"]);
  view.pending.own = { dice: "2d10-3", minimum: -1, aim: "DC 7", chance: 0.64 };
  view.revision = 2;
  assert.match(menu(), /DC 7.*gmroll 2d10-3 wg 2/);
  for (const [words, faces] of [["2", ["4", "9"]], ["2 15"], ["2 échec"], ["2"]]) await say(words, faces);
  const answers = [{ value: "47" }, { total: 10 }, { total: "15" }, { result: "failure" }, {}];
  assert.deepEqual(
    sent.map(([, action]) => action),
    answers.map((answer) => ({ type: "answer", number: 1, ...answer })),
  );
});
