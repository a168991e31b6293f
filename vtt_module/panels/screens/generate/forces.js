// A force to order: the form on one side, the force on the other.

import { hullProfile, picture } from "../../art.js";
import { h, painter } from "../../dom.js";
import { messageOf } from "../../overlays.js";
import { button, card, empty, notice } from "../../widgets.js";
import { t } from "../../wording.js";
import { jobFollower } from "../odds/job.js";
import { oddsReport } from "../odds/report.js";
import { Desk } from "./desk.js";
import { entryAdder, entryList } from "./entries.js";
import { fightCard, forceHeading } from "./force.js";
import { fillInPlayers } from "./players.js";
import { requestForm, requestOf } from "./request.js";

/** @import { DescribedForce } from "../../replies.js" */
/** @import { App, Json } from "../../types.js" */

const PAGE = 40;
const RUNS = 1000;

/**
 * @param {HTMLElement} element @param {App} app
 * @param {Json} params `kind` and `id` open a saved force.
 */
export async function mount(element, app, params) {
  let redraw = () => {};
  const desk = new Desk(app, () => redraw());
  const [options, catalogue] = await Promise.all([
    app.client.get("/forces/options", { campaign: app.campaign }),
    app.catalogue(),
    desk.resume(),
  ]);
  const context = { desk, options, catalogue };
  const search = jobFollower(app, `search.${app.campaign}`, () => redraw(), false);
  const measuring = jobFollower(app, `measure.${app.campaign}`, () => redraw());
  /** @type {{odds: Json, of: string} | null} */
  let measured = null;
  let shown = PAGE;
  let trouble = "";
  /** The list of saved forces is read again when this changes. */
  let listedWith = desk.savedCopy;
  /** What the odds on screen were measured on. */
  const matchUp = () =>
    JSON.stringify([
      desk.force?.document[desk.force.description.makes],
      desk.form.ships,
      desk.form.army,
      desk.form.game,
      desk.form.status,
      desk.form.edition,
      desk.form.battle,
    ]);

  if (params.id) await app.attempt(() => desk.open(params.kind, params.id));
  fillInPlayers(desk.form, options, catalogue);

  function generate() {
    const previous = desk.force?.document.generated?.locked?.length ? desk.force.document : undefined;
    const body = { request: requestOf(context), previous, campaign: app.campaign };
    return takeForce(search.run("/forces", body, { isAnother: !previous }));
  }

  /** @param {ReturnType<typeof search.run>} work */
  async function takeForce(work) {
    trouble = "";
    try {
      const found = await work;
      if (!found) return;
      shown = PAGE;
      desk.put(/** @type {DescribedForce} */ (found.result), found.note.isAnother);
      // In a narrow window the force is below the form.
      setTimeout(() => element.querySelector(".wg-generate-force h2")?.scrollIntoView({ block: "nearest" }), 50);
    } catch (error) {
      trouble = messageOf(error);
      redraw();
    }
  }

  /** @param {Json} scenario */
  function measure(scenario) {
    return takeOdds(measuring.run("/odds", { scenario, runs: RUNS, campaign: app.campaign }, { of: matchUp() }));
  }

  /** @param {ReturnType<typeof measuring.run>} work */
  async function takeOdds(work) {
    const found = await work;
    if (found) measured = { odds: found.result, of: found.note.of };
    redraw();
  }

  async function refreshCatalogue() {
    listedWith = desk.savedCopy;
    context.catalogue = await app.catalogue();
    redraw();
  }

  function savedForces() {
    const saved = ["fleet", "army"].flatMap((kind) =>
      (context.catalogue.kinds[kind] ?? []).filter(({ own }) => own).map(({ id, name }) => ({ kind, id, name })),
    );
    const link = (/** @type {Json} */ { kind, id, name }) =>
      button(name, () => app.attempt(() => desk.open(kind, id)), {
        kind: "quiet",
        icon: kind === "army" ? "flag" : "anchor",
        key: `${kind}-${id}`,
        "data-force": id,
      });
    return (
      saved.length > 0 && card(t("ui.generate.saved_forces"), h("div", { class: "wg-generate-saved" }, saved.map(link)))
    );
  }

  function result() {
    const { force } = desk;
    if (!force)
      return empty(
        h("span", { class: "wg-side-red" }, picture(hullProfile({ size: "large", masts: 3 }), "wg-large")),
        h("p", null, t("ui.generate.nothing_yet")),
      );
    const { entries } = force.description;
    const more = () => {
      shown += 5 * PAGE;
      redraw();
    };
    return [
      forceHeading(context, force),
      fightCard(context, force, measure, measuring.node()),
      measured?.of === matchUp() && oddsReport(measured.odds),
      entryList(context, entries.slice(0, shown)),
      entries.length > shown && button(t("ui.form.more_rows", { count: entries.length - shown }), more),
      entryAdder(context, force.description.makes),
    ];
  }

  redraw = painter(element, () => {
    if (listedWith !== desk.savedCopy) app.attempt(refreshCatalogue);
    return h(
      "div",
      { class: "wg-generate" },
      h(
        "div",
        { class: "wg-stack" },
        requestForm(context, generate, search.node()),
        trouble && h("div", { role: "alert" }, notice(trouble, "bad")),
        savedForces(),
      ),
      h("div", { class: "wg-stack wg-generate-force" }, result()),
    );
  });
  takeForce(search.resume());
  app.attempt(() => takeOdds(measuring.resume()));
  return {
    destroy() {
      search.leave();
      measuring.leave();
    },
  };
}
