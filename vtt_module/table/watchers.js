// Who is to be told that the game may have changed.

import { repeat } from "../relay/polling.js";

/** For a fetch that failed after the last news. */
const SAFETY_MS = 4000;

/** @type {Set<() => unknown>} */
const watchers = new Set();

export function wakeWatchers() {
  for (const changed of watchers) changed();
}

/** A host's `watch`. It calls once at the start, for what changed while the game was being read. @param {() => unknown} changed */
export function watch(changed) {
  watchers.add(changed);
  const stop = repeat(changed, SAFETY_MS);
  setTimeout(() => watchers.has(changed) && changed());
  return () => {
    watchers.delete(changed);
    stop();
  };
}
