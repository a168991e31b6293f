// The GM's way to the bridge: straight from this page, or through the browser extension.
import { fetchTransport } from "../panels/client.js";
import { throughExtension } from "./extension.js";
import { language, remember, say, setting } from "./world.js";

/** @import { Request, Transport } from "../panels/types.js" */

/** The connection test chooses the way. */
export const link = { byExtension: false };

/** Only these answer a site that is not paired. They also answer at once, unless the browser is asking the GM. */
const OPEN_PATHS = /^\/(health|pair)\b/;
const OPEN_MILLISECONDS = 15_000;
const OTHER_MILLISECONDS = 120_000;

/** @type {Transport} */
export function direct(request) {
  const isOpen = OPEN_PATHS.test(request.path);
  const send = fetchTransport(setting("address"), () => (isOpen ? null : setting("token")));
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, isOpen ? OPEN_MILLISECONDS : OTHER_MILLISECONDS, new Error("No answer"));
    send(request)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** @type {Transport} */
export const transport = (request) => (link.byExtension ? throughExtension(request) : direct(request));

/** The body of a reply in this user's language, or an error that says why not. @param {Request} request */
export async function call(request) {
  const path = `${request.path}${request.path.includes("?") ? "&" : "?"}lang=${language()}`;
  const { status, body } = await transport({ ...request, path }).catch(() => {
    throw new Error(say("finding.not_running.cause", { address: setting("address") }));
  });
  if (status >= 400) throw new Error(body?.detail ?? `HTTP ${status}`);
  return body;
}

/** @param {string} path */
export const get = (path) => call({ method: "GET", path });

/** @param {string} path @param {unknown} body */
export const post = (path, body) => call({ method: "POST", path, body });

/** @param {string} gameId */
export const publicGame = (gameId) => get(`/games/${gameId}?seat=public`);

/** @param {string} gameId @param {Foundry.Data} action */
export async function actAsGM(gameId, action) {
  const { revision } = await publicGame(gameId);
  return post(`/games/${gameId}/actions`, { request_id: foundry.utils.randomID(), revision, seat: "gm", action });
}

/** Whether this browser has ever paired. One that has not must not make the browser ask about the local network. */
export const hasPaired = () => Boolean(setting("token") || setting("pairedByExtension"));

/**
 * Ask to pair, and wait for the GM to answer on the bridge's page.
 * @param {(code: string) => void} showCode @param {AbortSignal} signal @returns {Promise<boolean>} whether they agreed
 */
export async function pair(showCode, signal) {
  const { code, secret } = await post("/pair", { name: `Foundry: ${game.world.title}`.slice(0, 60) });
  showCode(code);
  while (!signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const { status, token } = await post("/pair", { secret });
    // The extension keeps its token to itself.
    if (token) await remember("token", token);
    if (status !== "waiting") return status === "paired";
  }
  return false;
}
