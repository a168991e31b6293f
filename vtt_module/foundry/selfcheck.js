// Tries each call that the module relies on in the GM's own world, reads back what it wrote, and cleans up.
import { messageOf } from "../panels/overlays.js";
import { postCard } from "./chat.js";
import { writeJournal, writeTable } from "./documents.js";
import { testConnection } from "./sync.js";
import { link } from "./bridge.js";
import { inert, tag } from "./markup.js";
import { lookOf, upload } from "./pictures.js";
import { emptyScene } from "./scenes.js";
import { listen, tell } from "./socket.js";
import { createTokens, showPieces } from "./tokens.js";
import { backgroundOf } from "./versions.js";
import { ID, flagged, remember, say, setting } from "./world.js";

/** @typedef {{name: string, result: "passed" | "failed" | "skipped", detail: string}} Checked */
/** @typedef {{made: Foundry.Document[], picture?: string, scene?: Foundry.Scene}} Bench what the checks have made so far */

const NAME = "Weathergage self-check";
const LIVE_TEXT = "<b>[[1d20]]</b> @UUID[Actor.none]{link} https://example.org";
const PATIENCE_MILLISECONDS = 10_000;

class Skipped extends Error {}

/** @param {string} what @param {unknown} found @param {unknown} wanted */
function expect(what, found, wanted) {
  const [is, shouldBe] = [JSON.stringify(found), JSON.stringify(wanted)];
  if (is !== shouldBe) throw new Error(`${what}: ${is} ≠ ${shouldBe}`);
}

/** @template T @param {T | undefined} earlier what another check should have made */
function needs(earlier) {
  if (!earlier) throw new Skipped(say("check.needs_earlier"));
  return earlier;
}

/** @template {Foundry.Document} T @param {Bench} bench @param {T} document */
function keep(bench, document) {
  bench.made.push(document);
  return document;
}

/**
 * Do something, and fail unless it calls a hook as we expect.
 * @template T @param {string} hook @param {(...details: any[]) => unknown} isExpected @param {() => Promise<T>} work
 */
async function calling(hook, isExpected, work) {
  const { promise, resolve } = waitFor();
  const listener = (/** @type {any[]} */ ...details) => void (isExpected(...details) && resolve(true));
  Hooks.on(hook, listener);
  try {
    const made = await work();
    expect(hook, await promise, true);
    return made;
  } finally {
    Hooks.off(hook, listener);
  }
}

/** A promise that gives null if nothing has resolved it in time. */
function waitFor() {
  /** @type {(value: unknown) => void} */
  let resolve = () => {};
  /** @type {Promise<any>} */
  const promise = new Promise((settle) => (resolve = settle));
  setTimeout(resolve, PATIENCE_MILLISECONDS, null);
  return { promise, resolve };
}

/** A player's side of the check on messages: say whether the one meant for someone else arrived too. */
export function answerProbes() {
  let overheard = "";
  listen("aside", ({ id }) => (overheard = id));
  listen("probe", ({ id }, sender) => sender.isGM && tell([sender], "echo", { id, overheard: overheard === id }));
}

/** @type {Record<string, (bench: Bench) => Promise<unknown>>} */
const CHECKS = {
  async bridge() {
    const finding = await testConnection();
    if (finding !== "connected") throw new Error(say(`finding.${finding}.cause`, { address: setting("address") }));
  },

  async settings() {
    const cursors = setting("cursors");
    await remember("cursors", { ...cursors, [NAME]: 1 });
    const written = setting("cursors")[NAME];
    await remember("cursors", cursors);
    expect("settings.get", [written, setting("cursors")], [1, cursors]);
  },

  async relay() {
    const player = game.users.contents.find((user) => user.active && !user.isGM);
    if (!player) throw new Skipped(say("check.needs_player"));
    const id = foundry.utils.randomID();
    const { promise, resolve } = waitFor();
    const stop = listen("echo", (answer, sender) => answer.id === id && resolve({ ...answer, sender: sender.id }));
    tell([game.user], "aside", { id });
    tell([player], "probe", { id });
    const echo = await promise.finally(stop);
    if (!echo) throw new Error(say("check.no_echo"));
    expect("sender", echo.sender, player.id);
    if (echo.overheard) throw new Error(say("check.overheard"));
  },

  async chat(bench) {
    const line = { id: 1, text: NAME, details: ["2d6 + 2"], rolls: [{ sides: [6, 6], faces: [3, 5], total: 10 }] };
    const message = await calling(
      "renderChatMessageHTML",
      (_message, element) => element.querySelector(".wg-foundry-card summary"),
      async () => keep(bench, await postCard({ id: NAME, title: NAME }, { key: "", heading: NAME, events: [line] })),
    );
    expect("author", message.author?.id, game.user.id);
    expect("whisper", message.whisper, []);
    expect(
      "rolls",
      message.rolls.map((roll) => roll.total),
      [10],
    );
    await message.update({ rolls: [...message.rolls, ...message.rolls], ...flagged({ card: { events: [] } }) });
    const updated = game.messages.get(message.id);
    expect("update", [updated?.rolls.length, updated?.getFlag(ID, "card").events], [2, []]);
    await ChatMessage.deleteDocuments([message.id]);
    bench.made.pop();
    expect("deleteDocuments", game.messages.get(message.id)?.id, undefined);
  },

  async inert() {
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(tag("p", inert(LIVE_TEXT)));
    const elements = new DOMParser().parseFromString(html, "text/html").body.querySelectorAll("*");
    expect(
      "enrichHTML",
      [...elements].map((element) => element.localName),
      ["p"],
    );
  },

  async table(bench) {
    const rows = [{ from: 1, to: 6, name: NAME, description: "1" }];
    const table = keep(bench, await writeTable(NAME, { name: NAME, formula: "1d6", rows }));
    const results = table.results.contents.map((result) => result.toObject());
    expect(
      "results",
      results.map(({ name, range }) => [name, range]),
      [[NAME, [1, 6]]],
    );
  },

  async journal(bench) {
    keep(bench, await writeJournal(NAME, NAME, [{ name: NAME, html: "<p>1</p>" }]));
    const journal = await writeJournal(NAME, NAME, [{ name: NAME, html: "<p>2</p>" }]);
    expect(
      "pages",
      journal.pages.contents.map((page) => page.toObject().text.content),
      ["<p>2</p>"],
    );
    expect("ownership", journal.toObject().ownership.default, 2);
  },

  async upload(bench) {
    const square = new OffscreenCanvas(1, 1);
    square.getContext("2d");
    bench.picture = await upload("self-check", await square.convertToBlob());
  },

  async scene(bench) {
    const picture = needs(bench.picture);
    const scene = keep(bench, await emptyScene(NAME, { width: 10, height: 8 }, picture));
    bench.scene = scene;
    expect("background", backgroundOf(scene), picture);
    expect("size", [scene.dimensions.sceneWidth, scene.dimensions.sceneHeight, scene.grid.size], [1000, 800, 100]);
  },

  async tokens(bench) {
    const scene = needs(bench.scene);
    const piece = { id: "1", name: NAME, code: "", art: "", side: "blue", x: 1, y: 1, heading: 0, size: 1, areas: [] };
    await createTokens(
      scene,
      [piece],
      () => ({ game: NAME, key: piece.id, look: lookOf(piece) }),
      async () => needs(bench.picture),
    );
    const move = () =>
      showPieces(scene, NAME, [
        {
          ...piece,
          x: 4,
          y: 2,
          heading: 90,
          areas: [
            [
              [1, 1],
              [3, 1],
              [3, 2],
            ],
          ],
        },
      ]);
    const isMarkedAsOurs = (/** @type {Foundry.Data[]} */ ...[, changes, options]) => "x" in changes && options[ID];
    await calling(
      "preMoveToken",
      (_token, movement) => movement.autoRotate === false,
      () => calling("updateToken", isMarkedAsOurs, move),
    );
    const { sceneX, sceneY } = scene.dimensions;
    const tokens = scene.tokens.contents.map((token) => token.toObject());
    expect(
      "token",
      tokens.map(({ x, y, rotation }) => [x - sceneX, y - sceneY, rotation]),
      [[400, 200, 270]],
    );
    expect(
      "drawing",
      scene.drawings.contents.map((drawing) => drawing.toObject().shape.points),
      [[0, 0, 200, 0, 200, 100, 0, 0]],
    );
    await showPieces(scene, NAME, []);
    expect("deleteEmbeddedDocuments", [...scene.tokens.contents, ...scene.drawings.contents].length, 0);
  },

  async cleanup({ made }) {
    await Promise.all(made.map((document) => document.delete()));
    const collections = [game.messages, game.tables, game.journal, game.scenes];
    expect("delete", made.filter(({ id }) => collections.some((collection) => collection.get(id))).length, 0);
  },
};

/** @returns {Promise<{checks: Checked[], report: string}>} the report names no player and holds no token */
export async function selfCheck() {
  /** @type {Bench} */
  const bench = { made: [] };
  /** @type {Checked[]} */
  const checks = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      await check(bench);
      checks.push({ name, result: "passed", detail: "" });
    } catch (error) {
      checks.push({ name, result: error instanceof Skipped ? "skipped" : "failed", detail: messageOf(error) });
    }
  }
  const report = [
    `Weathergage ${game.modules.get(ID).version}, Foundry ${game.version}, ${game.system.id}, ${location.protocol} ${link.byExtension ? "extension" : "direct"}`,
    navigator.userAgent,
    ...checks.map(({ name, result, detail }) => `${result} ${name} ${detail}`.trim()),
  ].join("\n");
  return { checks, report };
}
