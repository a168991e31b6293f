// This device's way to the table: its token, its requests, and word of each change.
// A home network is plain http, so nothing here may need a secure context.

import { fetchTransport } from "../panels/client.js";

/** @import { Transport } from "../panels/types.js" */

/**
 * @typedef {{name: string, kind: "phone" | "tv" | "window", admitted: boolean, knows_side: boolean,
 *   game: string | null, version: string}} DeviceStatus
 */

/** Relative, since a proxy may put the table under a path. */
const PREFIX = "table/v1";
const TOKEN = "weathergage.table.token";
const REQUEST_MS = 12_000;
/** The listener answers within 20 seconds even with no news. */
const NEWS_MS = 26_000;
const PAUSE_MS = 1000;

export const token = {
  get: () => localStorage.getItem(TOKEN),
  /** @param {string} value */
  set: (value) => localStorage.setItem(TOKEN, value),
  forget: () => localStorage.removeItem(TOKEN),
};

const direct = fetchTransport("", token.get, PREFIX);

/** A phone that has slept or changed network may never hear back, and its next taps would wait. @type {Transport} */
export const transport = (request) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, REQUEST_MS);
    direct(request)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });

/** @param {string} seen @returns {Promise<DeviceStatus | "removed" | "lost" | "woken">} */
async function nextNews(seen) {
  const waiting = new AbortController();
  const { signal } = waiting;
  const timer = setTimeout(() => waiting.abort(), NEWS_MS);
  const wake = () => document.hidden || waiting.abort("woken");
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  try {
    const headers = { Authorization: `Bearer ${token.get()}` };
    const reply = await fetch(`${PREFIX}/me?seen=${seen}`, { headers, signal });
    return reply.ok ? await reply.json() : reply.status === 401 ? "removed" : "lost";
  } catch {
    return signal.reason === "woken" ? "woken" : "lost";
  } finally {
    clearTimeout(timer);
    waiting.abort();
  }
}

/**
 * Pass on where this device stands, each time that or the game changes, until the GM removes it.
 * @param {(status: DeviceStatus) => void} onNews @param {(lost: boolean) => void} onLink
 */
export async function followStatus(onNews, onLink) {
  let seen = "";
  for (;;) {
    const news = await nextNews(seen);
    if (news === "removed") return;
    if (news !== "woken") onLink(news === "lost");
    const isFresh = typeof news === "object" && news.version !== seen;
    seen = typeof news === "object" ? news.version : "";
    if (isFresh) onNews(news);
    // Two tabs of one phone take each other's place at the listener, and must not do so at full speed.
    else if (news !== "woken") await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}
