// Keeps Roll20's chat in step with the bridge, from the one tab that holds the lease, with the panel open or folded.

import { createClient } from "../panels/client.js";
import { messageOf } from "../panels/overlays.js";
import { isRecent } from "../relay/cards.js";
import { createLease } from "../relay/lease.js";
import { onBehalfOf } from "../relay/players.js";
import { createQueue, onceInQueue, repeat } from "../relay/polling.js";
import { keywordOf, wordsOf } from "./commands.js";
import { createLine, readPage, tab } from "./chatline.js";
import { lang, recall, remember, transport } from "./shared.js";
import { newsOf, startFollowing } from "./news.js";
import { isCutOff, obey } from "./orders.js";
import { TO_GM, whisperTo } from "./syntax.js";

/** @import { ChatRoll, Memory, Reading, Table } from "./types.js" */
/**
 * @typedef {"loading" | "changed" | "unpaired" | "unreachable" | "failed" | "off" | "elsewhere" | "checking" | "mute"
 * | "deaf" | "live"} State
 */
/** @typedef {{id: string, name: string, reach: "online" | "away" | "unsafe"}} Player */

const POLL_MS = 1000;
/** Roll20 fills its page in well after it has loaded. */
const LOADING_MS = 20_000;

/** How things stand. It fires "change". */
export const status = Object.assign(new EventTarget(), {
  state: /** @type {State} */ ("loading"),
  detail: "",
  table: "",
  settings: { on: false, whispersToGM: true },
  players: /** @type {Player[]} */ ([]),
  openGame: "",
});

const client = createClient({ transport, lang });
// A tab keeps its id through a reload, so it never waits for its own lease.
const lease = createLease(client.post, `tab ${tab}`);
const inTurn = createQueue();
/** What each game was like when the chat last caught up with it. @type {Map<string, string>} */
const synced = new Map();
let line = createLine();
let reported = "";

/** @param {State} state */
function report(state, detail = "") {
  const now = JSON.stringify(Object.assign(status, { state, detail }));
  if (now !== reported) status.dispatchEvent(new Event("change"));
  reported = now;
}

/** @param {Reading} page @returns {Promise<Memory | undefined>} */
const savedMemory = ({ self }) => recall(`memory ${self}`);

/** @param {Reading} page @param {Memory} memory */
const saveMemory = ({ self }, memory) => remember(`memory ${self}`, memory);

/** @param {Reading} page @returns {Promise<Memory>} */
async function memoryOf(page) {
  const memory = (await savedMemory(page)) ?? { names: {}, games: {}, players: {} };
  return { ...memory, names: { ...memory.names, ...page.online } };
}

/** @param {Reading} page @param {Memory} memory @returns {Player[]} */
function playersOf({ self, online }, { names }) {
  const reachOf = (/** @type {string} */ id) => (!(id in online) ? "away" : whisperTo(id, names) ? "online" : "unsafe");
  return Object.keys(names)
    .filter((id) => id !== self && names[id])
    .map((id) => ({ id, name: names[id], reach: /** @type {Player["reach"]} */ (reachOf(id)) }))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
}

/**
 * Lines count as told before they are sent, so that a reload midway repeats nothing, and as untold if they fail.
 * @param {Reading} page @param {Table} table @param {string[]} lines
 */
async function deliver(page, table, lines) {
  const before = await memoryOf(page);
  await saveMemory(page, table.memory);
  if (!lines.length || (await line.send(page, lines))) return true;
  await saveMemory(page, before);
  return false;
}

/**
 * An order waits for the bridge to come back, but one that fails otherwise must not hold up the rest.
 * @param {ChatRoll} roll @param {any} error @returns {never}
 */
function giveUpUnlessCutOff(roll, error) {
  if (!isCutOff(error)) line.settle(roll);
  throw error;
}

/** @param {Reading} page @param {Table} table */
async function takeOrders(page, table) {
  for (const roll of line.newRolls(page)) {
    const words = wordsOf(roll);
    // The GM gives orders in the panel, and in the chat only unfolds a card.
    const counts = words && (roll.player !== page.self || keywordOf(words[0]) === "details");
    const lines = counts && (await obey(table, roll, words).catch((error) => giveUpUnlessCutOff(roll, error)));
    line.settle(roll);
    if (!lines) continue;
    refresh();
    if (!(await deliver(page, table, lines))) return false;
  }
  return true;
}

/** @param {Reading} page @param {Table} table */
async function tellNews(page, table) {
  for (const game of table.games) {
    const stamp = JSON.stringify([game.revision, status.players, table.takesOrders]);
    const isInPlay =
      isRecent(game) || game.id === status.openGame || table.memory.games[game.id].revision !== game.revision;
    if (!isInPlay || synced.get(game.id) === stamp) continue;
    if (!(await deliver(page, table, await newsOf(table, game.id)))) return;
    synced.set(game.id, stamp);
  }
}

/** @param {Reading} page @param {Memory} memory @param {boolean} takesOrders */
async function relay(page, memory, takesOrders) {
  /** @type {Table} */
  const table = {
    client,
    playerClient: (id) => createClient({ transport: onBehalfOf(transport, { id }), role: "player", lang }),
    memory,
    games: (await client.games()).filter((game) => game.shown),
    whisperTo: (id) => (id === page.self ? TO_GM : id in page.online ? whisperTo(id, memory.names) : null),
    whispersToGM: status.settings.whispersToGM,
    takesOrders,
  };
  // A game that went back to an earlier revision was restored from a backup.
  const newGames = table.games.filter(({ id, revision }) => !memory.games[id] || memory.games[id].revision > revision);
  for (const game of newGames) await startFollowing(table, game);
  const known = (await savedMemory(page))?.names ?? {};
  const hasNewNames = Object.keys(page.online).some((id) => known[id] !== page.online[id]);
  if (newGames.length || hasNewNames) await saveMemory(page, memory);
  if (await takeOrders(page, table)) await tellNews(page, table);
}

async function poll() {
  const page = await readPage();
  // A poll that stops short of relaying must still find out whether the bridge answers.
  if (page.missing || !status.settings.on || lease.isDue()) await client.get("/whoami");
  if (page.missing) return report(status.table || performance.now() > LOADING_MS ? "changed" : "loading", page.missing);
  const memory = await memoryOf(page);
  const settings = { ...status.settings, ...(await recall(`settings ${page.self}`)) };
  Object.assign(status, { table: page.self, settings, players: playersOf(page, memory) });
  // The GM may be a mere player at another table, whose chat must get nothing.
  if (!settings.on || !(await lease.holds(`roll20 ${page.self}`))) {
    startAfresh();
    return report(settings.on ? "elsewhere" : "off");
  }
  const state = await line.state(page);
  if (state === "live" || state === "deaf") await relay(page, memory, state === "live");
  if (state === "live" && !Object.keys(page.online).length) return report("changed", "#playerzone .player");
  report(state);
}

/** @param {any} error */
function reportFailure(error) {
  const isShutOut = error.status === 401 || error.code === "foreign_origin";
  report(isShutOut ? "unpaired" : error.status === 0 ? "unreachable" : "failed", messageOf(error));
}

/** Catch up as soon as the work under way is done. */
export const refresh = onceInQueue(inTurn, () => poll().catch(reportFailure));

/** Check the line again, and take no roll made before that for an order. */
export function startAfresh() {
  line = createLine();
  synced.clear();
}

/** Seating a player changes no revision. */
export function afterChange() {
  inTurn(() => synced.clear());
  return refresh();
}

/** @param {Partial<typeof status.settings>} changes */
export async function configure(changes) {
  await remember(`settings ${status.table}`, { ...status.settings, ...changes });
  await afterChange();
}

export function keepInStep() {
  refresh();
  repeat(refresh, POLL_MS);
}

chrome.runtime.onMessage.addListener((message, sender) => {
  if (message.type === "rolled" && sender.tab?.id === tab) refresh();
});
