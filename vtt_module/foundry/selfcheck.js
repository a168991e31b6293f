// Tries each call that the module relies on in the GM's own world, reads back what it wrote, and cleans up.
import { messageOf } from "../panels/overlays.js";
import { allFigures } from "./actors/figures.js";
import { playersCharacters } from "./actors/index.js";
import { readActor } from "./actors/reading.js";
import { systemInUse } from "./actors/systems.js";
import { postCard } from "./chat.js";
import { OBSERVER, writeJournal, writeTable } from "./documents.js";
import { showOutlines } from "./drawings.js";
import { testConnection } from "./sync.js";
import { link } from "./bridge.js";
import { inert, tag } from "./markup.js";
import { lookOf, upload } from "./pictures.js";
import { emptyScene } from "./scenes.js";
import { listen, tell } from "./socket.js";
import { survey } from "./survey.js";
import { createTokens, ourActor, showPieces } from "./tokens.js";
import { backgroundOf } from "./versions.js";
import { ID, flagged, players, remember, say, setting } from "./world.js";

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

/** @type {Record<string, (bench: Bench) => Promise<string | void>>} */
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
    const player = players().find((user) => user.active);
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
    expect("ownership", journal.toObject().ownership.default, OBSERVER);
  },

  async actor() {
    const [actor] = [...(await playersCharacters()), ...game.actors.contents.filter((each) => each !== ourActor())];
    if (!actor) throw new Skipped(say("check.needs_actor"));
    expect("fromUuid", (await fromUuid(actor.uuid))?.id, actor.id);
    const system = await systemInUse();
    const { reading } = await readActor(actor, system);
    const sources = Object.values(reading.actor.sources);
    if (system.skills && !sources.length) throw new Error(say("check.no_skill_read"));
    // The report is for strangers to read, so it has counts and no name.
    return say("check.actor_read", { skills: sources.length, numbers: allFigures(actor, system.within).length });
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
    expect("active", scene.active, false);
    expect("background", backgroundOf(scene), picture);
    expect("size", [scene.dimensions.sceneWidth, scene.dimensions.sceneHeight, scene.grid.size], [1000, 800, 100]);
  },

  async tokens(bench) {
    const scene = needs(bench.scene);
    const piece = {
      id: "1",
      name: NAME,
      code: "",
      art: "",
      side: "blue",
      x: 1,
      y: 1,
      heading: 0,
      size: 1,
      areas: [],
      document: "",
    };
    const hadActor = Boolean(ourActor());
    await createTokens(
      scene,
      [piece],
      () => ({ game: NAME, key: piece.id, look: lookOf(piece) }),
      async () => needs(bench.picture),
    );
    const blank = ourActor();
    if (blank && !hadActor) keep(bench, blank);
    const move = () => showPieces(scene, NAME, [{ ...piece, x: 4, y: 2, heading: 90 }]);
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
    await showPieces(scene, NAME, []);
    expect("deleteEmbeddedDocuments", scene.tokens.contents.length, 0);
  },

  async drawings(bench) {
    const scene = needs(bench.scene);
    const corners = [1, 3, 2].map((x, y) => [x, y]);
    await showOutlines(scene, NAME, [{ corners, colour: "#555555", fill: 0.5, text: NAME }]);
    const drawn = scene.drawings.contents.map((drawing) => drawing.toObject());
    expect(
      "drawing",
      drawn.map(({ shape, text }) => [shape.points, text]),
      [[[0, 0, 200, 100, 100, 200, 0, 0], NAME]],
    );
  },

  async terrain(bench) {
    const scene = needs(bench.scene);
    const { sceneX: x, sceneY: y } = scene.dimensions;
    await scene.createEmbeddedDocuments("Wall", [{ c: [x + 200, y, x + 200, y + 800] }]);
    const shapes = [{ type: "rectangle", x: x + 400, y, width: 200, height: 100 }];
    await scene.createEmbeddedDocuments("Region", [{ name: "Reef", shapes }]);
    expect("walls and regions", survey(scene).chart.terrain.slice(0, 2), ["##..rr....", "##........"]);
  },

  async cleanup({ made }) {
    await Promise.all(made.map((document) => document.delete()));
    const collections = [game.actors, game.messages, game.tables, game.journal, game.scenes];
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
      checks.push({ name, result: "passed", detail: (await check(bench)) ?? "" });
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
