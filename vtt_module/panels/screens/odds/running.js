// The jobs that are running out of sight, for the top bar: each with its progress and a way to cancel it.

import { repeat } from "../../../relay/polling.js";
import { fill, h } from "../../dom.js";
import { badge, iconButton } from "../../widgets.js";
import { percent, t } from "../../wording.js";

/** @import { JobReply } from "../../replies.js" */
/** @import { App } from "../../types.js" */

const POLL_MS = 1000;
const LEFT_RUNNING = "weathergage-job";

/** The ids of the jobs whose own screens are showing them. @type {Set<string>} */
export const jobsOnScreen = new Set();

/** @param {App} app */
export function showInTopBar({ root }) {
  root.dispatchEvent(new Event(LEFT_RUNNING));
}

/** It asks the bridge when the window opens or is returned to, and then only while something runs. @param {App} app */
export function runningJobs(app) {
  const element = h("div", { class: "wg-row wg-tight", "data-jobs": "", hidden: true });
  let isWorthAsking = true;
  let shown = "";

  /** @param {JobReply} job */
  const chip = ({ id, title, done, total }) => [
    badge(`${title} · ${percent(Math.min(done / total, 0.99))}`, "blue"),
    iconButton("close", t("ui.odds.cancel_job", { title }), () => app.attempt(() => app.client.delete(`/jobs/${id}`)), {
      key: `job-${id}`,
      "data-action": "cancel_running",
    }),
  ];

  async function ask() {
    if (!isWorthAsking || app.role !== "gm") return;
    isWorthAsking = false;
    /** @type {{jobs: JobReply[]}} */
    const { jobs } = await app.client.get("/jobs");
    isWorthAsking ||= jobs.length > 0;
    const unseen = jobs.filter(({ id }) => !jobsOnScreen.has(id));
    const now = unseen.map(({ id, done, total }) => `${id} ${percent(done / total)}`).join();
    if (now !== shown) fill(element, unseen.map(chip));
    shown = now;
    element.hidden = !unseen.length;
  }

  const wake = () => (isWorthAsking = true);
  const stop = repeat(ask, POLL_MS);
  app.root.addEventListener(LEFT_RUNNING, wake);
  addEventListener("focus", wake);
  return {
    element,
    destroy() {
      stop();
      app.root.removeEventListener(LEFT_RUNNING, wake);
      removeEventListener("focus", wake);
    },
  };
}
