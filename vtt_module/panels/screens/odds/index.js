// A game's tab: the odds from here on.

import { h, painter } from "../../dom.js";
import { messageOf } from "../../overlays.js";
import { button, notice, select } from "../../widgets.js";
import { t } from "../../wording.js";
import { jobFollower } from "./job.js";
import { oddsReport } from "./report.js";

/** @import { App, Game, Json } from "../../types.js" */

const RUNS = [200, 1000, 10000, 100000];

/** @param {HTMLElement} element @param {App} app @param {Json} params */
export function mount(element, app, params) {
  /** @type {Game} */
  let game = params.game;
  /** @type {{odds: Json, revision: number, clock: string} | null} */
  let answer = null;
  let runs = 1000;
  let trouble = "";
  let redraw = () => {};
  const job = jobFollower(app, `odds.${game.id}`, () => redraw());

  function ask() {
    const { id, revision, clock } = game;
    return take(job.run("/odds", { game: id, runs }, { revision, clock }));
  }

  /** @param {ReturnType<typeof job.run>} work */
  async function take(work) {
    trouble = "";
    try {
      const finished = await work;
      if (finished) answer = { odds: finished.result, revision: finished.note.revision, clock: finished.note.clock };
    } catch (error) {
      trouble = messageOf(error);
    }
    redraw();
  }

  function controls() {
    const options = RUNS.map((value) => ({ value, label: t("ui.odds.runs", { runs: value }) }));
    const stale = answer?.revision !== game.revision;
    return [
      !answer?.odds.exact &&
        select(options, runs, (value) => (runs = value), { key: "runs", "aria-label": t("ui.odds.how_many") }),
      (stale || !answer?.odds.exact) &&
        button(t("ui.odds.again"), () => void ask(), {
          kind: stale ? "primary" : "",
          icon: "dice",
          key: "again",
          "data-action": "odds",
        }),
    ];
  }

  redraw = painter(element, () =>
    h(
      "div",
      { class: "wg-stack" },
      h(
        "div",
        { class: "wg-row" },
        h("h2", { class: "wg-odds-title" }, t("ui.odds.title")),
        !game.outcome && !job.isBusy() && controls(),
      ),
      job.node(),
      game.outcome ? notice(t("ui.odds.over"), "plain") : trouble && notice(trouble, "bad"),
      answer && answer.revision !== game.revision && notice(t("ui.odds.stale", { clock: answer.clock })),
      answer && oddsReport(answer.odds),
    ),
  );
  if (job.isWaiting()) take(job.resume());
  else if (!game.outcome) ask();
  return {
    destroy: job.leave,
    update(/** @type {Game} */ next) {
      game = next;
      redraw();
    },
  };
}
