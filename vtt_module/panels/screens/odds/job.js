// Following one of the bridge's jobs to its end. It outlives its screen, which takes it up again on return.

import { h } from "../../dom.js";
import { keepDraft, readDraft } from "../../drafts.js";
import { button, meter } from "../../widgets.js";
import { t } from "../../wording.js";
import { showInTopBar, jobsOnScreen } from "./running.js";

/** @import { JobReply } from "../../replies.js" */
/** @import { App, Json } from "../../types.js" */
/** @typedef {{result: Json, note: Json}} Finished `note` is what was given with the question. */

const POLL_MS = 250;

/**
 * One job at a time, with its progress bar.
 * @param {App} app
 * @param {string} name Under which the job is remembered.
 * @param {() => void} changed Told when it starts, ends or is cancelled.
 * @param {boolean} [exact] Whether its total is known, rather than guessed.
 */
export function jobFollower(app, name, changed, exact = true) {
  const key = `weathergage.job.${name}`;
  /** @type {{id?: string, dropped?: boolean} | null} */
  let current = null;
  const bar = h("div", { class: "wg-grow", role: "status" });

  /** @param {{done: number, total: number}} job */
  function drawBar({ done, total }) {
    const most = exact ? total : Math.max(total, done * 1.1);
    const text = exact ? undefined : t("ui.odds.played", { done });
    bar.replaceChildren(meter(t(exact ? "ui.odds.playing" : "ui.odds.searching"), done, most, { tone: "blue", text }));
  }

  /** @param {string} id */
  const stop = (id) => void app.client.delete(`/jobs/${id}`).catch(() => {});

  function cancel() {
    if (current) current.dropped = true;
    if (current?.id) stop(current.id);
    current = null;
    keepDraft(key, null);
    changed();
  }

  /** @param {() => Promise<JobReply>} ask @param {Json} note @returns {Promise<Finished | undefined>} */
  async function follow(ask, note) {
    /** @type {NonNullable<typeof current>} */
    const mine = (current = {});
    drawBar({ done: 0, total: 1 });
    changed();
    try {
      let job = await ask();
      mine.id = job.id;
      if (mine.dropped) return void stop(job.id);
      keepDraft(key, { id: job.id, note });
      jobsOnScreen.add(job.id);
      while (job.status === "running" && current === mine) {
        drawBar(job);
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        job = await app.client.get(`/jobs/${job.id}`);
      }
      if (current !== mine) return undefined;
      if (job.problem) throw new Error(job.problem.detail);
      return job.result ? { result: job.result, note } : undefined;
    } finally {
      jobsOnScreen.delete(mine.id ?? "");
      if (current === mine) {
        current = null;
        keepDraft(key, null);
      } else showInTopBar(app);
      changed();
    }
  }

  return {
    cancel,
    /** The screen is going away, and the job goes on. */
    leave: () => void (current = null),
    isBusy: () => current !== null,
    /** Whether a job was left running, or has ended unseen. */
    isWaiting: () => readDraft(key) !== null,
    /** The progress bar and its cancel button, while a job runs. */
    node: () =>
      current &&
      h(
        "div",
        { class: "wg-row wg-tight" },
        bar,
        button(t("ui.cancel"), cancel, { kind: "small", "data-action": "cancel_job" }),
      ),
    /**
     * Start a job. It gives nothing if it is cancelled or left, and throws if it is refused or fails.
     * @param {string} path @param {Json} body @param {Json} [note]
     */
    run(path, body, note = {}) {
      cancel();
      return follow(() => app.client.post(path, body), note);
    },
    /** Take up the job that was left. */
    async resume() {
      const left = readDraft(key);
      return left ? follow(() => app.client.get(`/jobs/${left.id}`), left.note) : undefined;
    },
  };
}
