// What has just happened, for a panel to show in motion.

/** @import { Context, GameEvent } from "../types.js" */
/** @typedef {{events: GameEvent[], since: number, last: number}} News */

/**
 * The events of the latest action, and the milliseconds for which they have been on show. A redraw meanwhile takes
 * the show up where it was. There are none on first opening a game, nor for someone who has asked for less motion.
 * @param {Context<unknown>} ctx
 * @returns {{events: GameEvent[], elapsed: number}}
 */
export function news(ctx) {
  /** @type {{news?: News}} */
  const local = ctx.local;
  const last = ctx.events.at(-1)?.id ?? 0;
  const seen = (local.news ??= { events: [], since: 0, last });
  if (last !== seen.last) {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const events = still ? [] : ctx.events.filter(({ id, data }) => id > seen.last && data);
    local.news = { events, since: performance.now(), last };
  }
  return { events: local.news.events, elapsed: performance.now() - local.news.since };
}
