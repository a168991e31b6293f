// For macros: `game.modules.get("weathergage").api`. All but `open` are the GM's, and reject with a readable cause.
import { forceToJournal, forceToTokens, logToJournal, weatherToTable } from "./documents.js";
import { inTurn, refresh, testConnection } from "./sync.js";
import { actAsGM, call, post, publicGame } from "./bridge.js";
import { createScene, useCurrentScene } from "./scenes.js";
import { selfCheck } from "./selfcheck.js";
import { openWindow } from "./window.js";
import { say } from "./world.js";

/** @import { Json } from "../panels/types.js" */

/** @template T @param {Promise<T>} change on the bridge */
const thenRefresh = (change) => change.finally(refresh);

/** @param {(played: any) => Promise<string>} work */
const withGame = (work) => (/** @type {string} */ gameId) => inTurn(async () => work(await publicGame(gameId)));

/** @typedef {(document: Json, campaign?: string) => Promise<string>} Sending */

/** @param {Sending} work @returns {Sending} */
const withDocument = (work) => (document, campaign) => inTurn(() => work(document, campaign));

/** @type {Record<string, (...values: any[]) => Promise<unknown>>} */
const FOR_THE_GM = {
  start: (scenario, options = {}) => thenRefresh(post("/games", { shown: true, ...options, scenario })),
  act: (gameId, action) => thenRefresh(actAsGM(gameId, action)),
  request: (method, path, body) => thenRefresh(call({ method, path, body })),
  createScene: withGame(createScene),
  useCurrentScene: withGame(useCurrentScene),
  logToJournal: withGame(logToJournal),
  weatherToTable: withDocument(weatherToTable),
  forceToTokens: withDocument(forceToTokens),
  forceToJournal: withDocument(forceToJournal),
  refresh,
  testConnection,
  selfCheck: () => inTurn(selfCheck),
};

/** @param {(...values: any[]) => Promise<unknown>} run */
const guarded =
  (run) =>
  async (/** @type {any[]} */ ...values) => {
    if (!game.user.isGM) throw new Error(say("gm_only"));
    return run(...values);
  };

export const macroAPI = Object.freeze({
  open: openWindow,
  ...Object.fromEntries(Object.entries(FOR_THE_GM).map(([name, run]) => [name, guarded(run)])),
});
