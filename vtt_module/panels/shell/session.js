// One game as one seat sees it, kept up to date.

import { caughtUp, readCopy } from "../../relay/following.js";
import { createQueue, repeat } from "../../relay/polling.js";

/** @import { Copy } from "../../relay/following.js" */
/** @import { Action, App, Game } from "../types.js" */

const POLL_MS = 1000;
const EVENTS_AT_FIRST = 150;

/** @param {Copy} copy */
const eventsOf = ({ cards }) => cards.flatMap((card) => card.events);

/** @typedef {Awaited<ReturnType<typeof follow>>} Session */

/**
 * @param {App} app @param {string} id
 * @param {string | undefined} firstSeat The bridge chooses when there is none.
 * @param {{onChange: () => void, onGone: () => void}} listeners
 */
export async function follow(app, id, firstSeat, { onChange, onGone }) {
  const { client, attempt } = app;
  let seat = firstSeat;
  let wanted = EVENTS_AT_FIRST;
  // One exchange at a time, so that a slow reply never lands on top of a newer one.
  const inTurn = createQueue();

  async function readAfresh() {
    const copy = await readCopy(app, id, seat, wanted);
    if (copy.game.seat !== seat) seat = undefined;
    return { ...copy, events: eventsOf(copy) };
  }

  /** @param {Game} [reply] The game as an action has just left it. */
  async function catchUp(reply) {
    const { game, cards } = session;
    const copy = await caughtUp(app, session, seat, reply);
    if (!copy) return reload();
    Object.assign(session, copy, copy.cards !== cards && { events: eventsOf(copy) });
    if (copy.game !== game || copy.cards !== cards) onChange();
  }

  async function reload() {
    Object.assign(session, await readAfresh());
    onChange();
  }

  /** @param {Game} [reply] */
  async function sync(reply) {
    try {
      await catchUp(reply).catch((error) =>
        error.status >= 400 && error.status < 500 ? reload() : Promise.reject(error),
      );
    } catch (error) {
      if (/** @type {{status?: number}} */ (error).status === 404) onGone();
    }
  }

  /**
   * Send something about the game as it is on screen, and show a refusal.
   * @param {(game: Game) => Promise<Game>} send
   */
  function change(send) {
    const seen = session.game;
    return inTurn(async () => {
      const reply = await attempt(() => send(seen));
      await sync(reply);
      if (!reply) onChange();
      return reply;
    });
  }

  const session = {
    ...(await readAfresh()),
    /** @param {Action} action @param {string} [as] */
    act: (action, as) => change((game) => client.act(game, action, as)),
    /** @param {boolean} [reroll] */
    undo: (reroll) => change((game) => client.undo(game, reroll)),
    redo: () => change((game) => client.redo(game)),
    refresh: () => inTurn(sync),
    /** The seats as the GM last saw them: a borrowed seat's own list has no way back. @type {Game["seats"]} */
    gmSeats: [],
    /** @param {string | undefined} next */
    sit: (next) => {
      if (session.game.seat === "gm") session.gmSeats = session.game.seats;
      return attempt(() => inTurn(() => ((seat = next), reload())));
    },
    showOlder: () => attempt(() => inTurn(() => ((wanted = session.events.length + EVENTS_AT_FIRST), reload()))),
    stop: app.host.watch ? app.host.watch(() => inTurn(sync)) : repeat(() => inTurn(sync), POLL_MS),
  };
  return session;
}
