// The bridge's API, over whatever transport a host supplies.

import { t } from "./wording.js";

/** @import { Action, App, Game, GameSummary, Json, Problem, Role, Transport } from "./types.js" */
/** @import { EventPage } from "./replies.js" */

const RETRY_DELAYS_MS = [300, 1200];
/** For so long, doing the same thing again after getting no answer is taken for a retry. */
const UNANSWERED_MS = 10 * 60 * 1000;
const AMEND_TRIES = 3;
/** What a relay or a proxy answers when it has not heard from the bridge, which may have acted all the same. */
const NO_ANSWER = [0, 502, 504];

/** A refusal by the bridge, or (status 0, code "unreachable") no answer. Its message is fit to show. */
export class BridgeError extends Error {
  /** @param {number} status @param {Json} problem */
  constructor(status, problem) {
    super(problem.detail ?? problem.title ?? t("ui.status.odd_reply", { status }));
    this.status = status;
    /** @type {string} */
    this.code = problem.code ?? "unknown";
    /** @type {Problem[]} */
    this.problems = problem.problems ?? [];
  }
}

/** A random id. Pages on plain http have no `crypto.randomUUID`. */
export function requestId() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The address of something in the campaign in use. @param {App} app @param {...(string | number)} steps */
export function inCampaign(app, ...steps) {
  return `/${["campaigns", app.campaign, ...steps].map(encodeURIComponent).join("/")}`;
}

/**
 * A transport that calls the bridge directly.
 * @param {string} address Such as "http://127.0.0.1:8717", or "" on the bridge's own page.
 * @param {() => string | null | undefined} token
 * @param {string} [prefix]
 * @returns {Transport}
 */
export function fetchTransport(address, token, prefix = "/api/v1") {
  return async ({ method, path, body, binary }) => {
    const headers = new Headers();
    if (token()) headers.set("Authorization", `Bearer ${token()}`);
    if (body !== undefined) headers.set("Content-Type", "application/json");
    const reply = await fetch(`${address}${prefix}${path}`, { method, headers, body: JSON.stringify(body) });
    if (binary && reply.ok) return { status: reply.status, body: await reply.blob() };
    const json = reply.headers.get("Content-Type")?.includes("json") && reply.status !== 204;
    const version = reply.headers.get("ETag")?.replace(/^(W\/)?"|"$/g, "");
    return { status: reply.status, body: json ? await reply.json() : null, version };
  };
}

/**
 * @param {object} options
 * @param {Transport} options.transport
 * @param {Role} [options.role]
 * @param {string} options.lang
 * @param {(trouble: BridgeError | null) => void} [options.onStatus] Told after each call whether the link holds.
 */
export function createClient({ transport, role = "gm", lang, onStatus }) {
  const games = role === "player" ? "/relay/games" : "/games";

  /** By path, the version of each document as it was last read or saved. @type {Map<string, string>} */
  const versions = new Map();
  /** The writes that got no answer, by what they asked. @type {Map<string, {id: string, until: number}>} */
  const unanswered = new Map();

  /**
   * Send a request until it is answered. The bridge does nothing twice for one request id.
   * @param {string} method @param {string} path @param {{query?: Json, body?: any, binary?: boolean}} options
   */
  async function send(method, path, { query, body, binary }) {
    const pairs = Object.entries({ lang, ...query }).filter(([, value]) => value != null);
    const request = {
      method,
      path: `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(pairs)}`,
      body,
      binary,
    };
    const delays = [...RETRY_DELAYS_MS];
    let reply;
    while (!(reply = await transport(request).catch(() => null)) && delays.length) {
      await new Promise((resolve) => setTimeout(resolve, delays.shift()));
    }
    reply ??= { status: 0, body: { code: "unreachable", detail: t("ui.status.unreachable") } };
    const error = reply.status >= 200 && reply.status < 300 ? null : new BridgeError(reply.status, reply.body ?? {});
    onStatus?.([...NO_ANSWER, 401, 503].includes(reply.status) ? error : null);
    if (error) throw error;
    if (reply.version) versions.set(path, reply.version);
    else if (method !== "GET") versions.delete(path);
    return reply.body;
  }

  /**
   * A write gets a request id, which it keeps if the user has to ask for it again. One that brings its own has it
   * in its body.
   * @param {string} method @param {string} path @param {{query?: Json, body?: any, binary?: boolean}} options
   * @returns {Promise<any>}
   */
  async function call(method, path, options) {
    if (method === "GET" || options.binary) return send(method, path, options);
    const { request_id: own, ...asked } = options.body ?? {};
    const key = JSON.stringify([method, path, options.query, asked]);
    const earlier = unanswered.get(key);
    const id = earlier && earlier.until > Date.now() ? earlier.id : (own ?? requestId());
    unanswered.delete(key);
    const query = { version: method === "PUT" ? versions.get(path) : undefined, ...options.query };
    const sent = own
      ? { query, body: { ...asked, request_id: id } }
      : { ...options, query: { ...query, request_id: id } };
    try {
      return await send(method, path, sent);
    } catch (error) {
      if (error instanceof BridgeError && NO_ANSWER.includes(error.status))
        unanswered.set(key, { id, until: Date.now() + UNANSWERED_MS });
      throw error;
    }
  }

  /**
   * Change a document as it stands now, whatever other tabs have done to it.
   * @param {string} path @param {(document: Json) => Json} change @param {number} [tries]
   * @returns {Promise<Json>}
   */
  async function amend(path, change, tries = AMEND_TRIES) {
    const body = change(await call("GET", path, {}));
    return call("PUT", path, { body }).catch((error) =>
      error.code === "changed_elsewhere" && tries > 1 ? amend(path, change, tries - 1) : Promise.reject(error),
    );
  }

  /** @param {Game} game @param {string} verb @param {Json} body @returns {Promise<Game>} */
  function move(game, verb, body) {
    return call("POST", `${games}/${game.id}/${verb}`, {
      body: { request_id: requestId(), revision: game.revision, ...body },
    });
  }

  return {
    /** @param {string} path @param {Json} [query] */
    get: (path, query) => call("GET", path, { query }),
    /** @param {string} path @param {Json} [body] @param {Json} [query] */
    post: (path, body = {}, query) => call("POST", path, { body, query }),
    /**
     * A document is refused with "changed_elsewhere" if it has changed since this client last read or saved it.
     * @param {string} path @param {Json} body @param {Json} [query]
     */
    put: (path, body, query) => call("PUT", path, { body, query }),
    /** @param {string} path @param {Json} body @param {Json} [query] */
    patch: (path, body, query) => call("PATCH", path, { body, query }),
    amend,
    /** @param {string} path @param {Json} [query] */
    delete: (path, query) => call("DELETE", path, { query }),
    /**
     * A file: by POST if there is a body.
     * @param {string} path
     * @param {Json} [query]
     * @param {Json} [body]
     * @returns {Promise<Blob>}
     */
    blob: (path, query, body) => call(body ? "POST" : "GET", path, { query, body, binary: true }),

    /** @param {string} [campaign] @returns {Promise<GameSummary[]>} */
    games: async (campaign) => (await call("GET", games, { query: { campaign } })).games,
    /** @param {string} id @param {string} [seat] @returns {Promise<Game>} */
    game: (id, seat) => call("GET", `${games}/${encodeURIComponent(id)}`, { query: { seat } }),
    /** @param {Game} game @param {Action} action @param {string} [seat] */
    act: (game, action, seat = game.seat) => move(game, "actions", { seat, action }),
    /** @param {Game} game @param {boolean} [reroll] */
    undo: (game, reroll) => move(game, "undo", reroll ? { reroll } : {}),
    /** @param {Game} game */
    redo: (game) => move(game, "redo", {}),
    /** @param {string} id @param {{seat: string, name: string, claim: boolean, user?: string}} claim */
    claim: (id, claim) => call("POST", `${games}/${id}/claims`, { body: claim }),
  };
}
