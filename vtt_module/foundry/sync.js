// Keeps the world in step with the bridge, from the one GM tab that holds the lease, with or without the window open.
import { messageOf } from "../panels/overlays.js";
import { createQueue, onceInQueue, repeat } from "../relay/polling.js";
import { syncChat } from "./chat.js";
import { diagnose } from "./diagnosis.js";
import { holdsLease } from "./lease.js";
import { actAsGM, get, hasPaired, link } from "./bridge.js";
import { dragOf, followedBy, syncScenes } from "./scenes.js";
import { ID, notify, remember, say } from "./world.js";

/** @import { Finding } from "./diagnosis.js" */

const POLL_MILLISECONDS = 1000;
const RETRY_MILLISECONDS = 4000;
/** A token is turned a notch of the wheel at a time, and only where it ends up counts. */
const TURN_MILLISECONDS = 700;

/** How things stand. `finding` is null until the connection has been tested. It fires "change". */
export const status = Object.assign(new EventTarget(), {
  finding: /** @type {Finding | null} */ (null),
  isRelaying: false,
});

/** The revision of each game that the world last caught up with. @type {Map<string, string>} */
const synced = new Map();
/** What last went wrong with each game, so that the GM is told once. @type {Map<string, string>} */
const failures = new Map();
/** The timer of each token that is being turned. @type {Map<string, number>} */
const turning = new Map();
let polledAt = 0;

/** Runs a change to the world after those under way, so that two never create the same token. */
export const inTurn = createQueue();

/** @param {Finding | null} finding @param {boolean} isRelaying */
function report(finding, isRelaying) {
  if (finding === status.finding && isRelaying === status.isRelaying) return;
  Object.assign(status, { finding, isRelaying }).dispatchEvent(new Event("change"));
}

export async function testConnection() {
  const finding = await diagnose();
  if (finding === "connected") await remember("pairedByExtension", link.byExtension);
  report(finding, finding === "connected" && status.isRelaying);
  return finding;
}

/** One game's trouble, such as a refused upload, must not hold up the others. @param {any} played */
async function catchUp(played) {
  const stamp = `${played.revision} ${played.shown}`;
  if (synced.get(played.id) === stamp) return;
  try {
    if (played.shown) await syncChat(played);
    await syncScenes(played.id);
    synced.set(played.id, stamp);
    failures.delete(played.id);
  } catch (error) {
    const reason = messageOf(error);
    if (failures.get(played.id) !== reason) notify("error", say("sync_failed", { name: played.title, reason }));
    failures.set(played.id, reason);
  }
}

async function poll() {
  polledAt = Date.now();
  if (!hasPaired() || (status.finding !== "connected" && (await testConnection()) !== "connected")) return;
  try {
    report("connected", await holdsLease());
    if (!status.isRelaying) return synced.clear();
    for (const played of (await get("/games")).games) await catchUp(played);
  } catch {
    await testConnection();
  }
}

/** Catch up now. The promise settles once the world shows all that the bridge held when it was asked. */
export const refresh = onceInQueue(inTurn, poll);

/** What a ship looks like can change with no move in any game. */
export function refreshScenes() {
  inTurn(() => synced.clear());
  return refresh();
}

/** A hidden tab's timers slow to one a minute, so the players' requests drive the polling too. @param {string} method */
export function afterRequest(method) {
  if (method !== "GET" || Date.now() - polledAt > 2 * POLL_MILLISECONDS) refresh();
}

export function keepInStep() {
  refresh();
  repeat(refresh, () => (status.finding === "connected" ? POLL_MILLISECONDS : RETRY_MILLISECONDS));
}

/**
 * A GM's drag is an overrule. A refused one, or a player's, is put back.
 * @param {Foundry.Token} token @param {Foundry.Data} changes @param {Foundry.Data} options @param {string} userId
 */
export function onTokenUpdate(token, changes, options, userId) {
  const gameId = followedBy(token);
  if (!gameId || options[ID] || !status.isRelaying || !["x", "y", "rotation"].some((key) => key in changes)) return;
  const action = game.users.get(userId)?.isGM ? dragOf(token, "rotation" in changes || turning.has(token.id)) : null;
  const send = () => {
    turning.delete(token.id);
    if (action) inTurn(() => actAsGM(gameId, action)).catch((error) => notify("warn", messageOf(error)));
    inTurn(() => synced.delete(gameId));
    // Not `refresh`, which may be waiting ahead of the action.
    inTurn(poll);
  };
  clearTimeout(turning.get(token.id));
  if ("x" in changes || "y" in changes) send();
  else turning.set(token.id, setTimeout(send, TURN_MILLISECONDS));
}
