// Doing things one at a time, and again and again.

/** A function that runs each piece of work after those given before it, whether or not they failed. */
export function createQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @template T @param {() => T | Promise<T>} work @returns {Promise<T>} */
  return function inTurn(work) {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}

/**
 * A function that queues some work, unless it is waiting in the queue already. Its promise settles once a run that
 * began after the call has ended.
 * @param {ReturnType<typeof createQueue>} inTurn @param {() => Promise<unknown>} work
 */
export function onceInQueue(inTurn, work) {
  /** @type {Promise<unknown> | null} */
  let waiting = null;
  return () => (waiting ??= inTurn(() => ((waiting = null), work())));
}

/**
 * Do something again and again, one run at a time, until the returned function is called. A run that fails is the
 * work's own to report.
 * @param {() => unknown} work @param {number | (() => number)} pause Before each run, in milliseconds.
 */
export function repeat(work, pause) {
  let stopped = false;
  const later = () => setTimeout(run, typeof pause === "number" ? pause : pause());
  async function run() {
    await Promise.resolve()
      .then(() => stopped || work())
      .catch(() => {});
    if (!stopped) later();
  }
  later();
  return () => void (stopped = true);
}
