// How each ship stands: at a glance under the chart, and in full on her card. Of the enemy, what the lookout has earned.

import { fortFigure, hullProfile, icon, monsterFigure, picture } from "../../art.js";
import { h } from "../../dom.js";
import { optionRow } from "../../sea/orders.js";
import { badge, button, fold, meter, stat } from "../../widgets.js";
import { signed, t } from "../../wording.js";
import { ordersFor } from "./reading.js";
import { giveButton } from "./stations.js";

/** @import { Fight } from "./reading.js" */
/** @import { Battery, Fact, Figures, Gauges, Mishap, Sighted, View } from "./shapes.js" */

/** @param {Sighted} ship @param {View} view */
function isInAction(ship, view) {
  return view.stage !== "over" && ship.fate === "fighting";
}

/** @param {Sighted} ship @param {View} view */
function badges(ship, view) {
  const { own } = ship;
  const mishap = (/** @type {Mishap} */ { id, label, effect }) =>
    h("span", { title: effect }, badge([icon(id === "fire" ? "flame" : "warning"), label], "bad"));
  return h(
    "div",
    { class: "wg-row wg-grid-badges" },
    own?.arrives
      ? badge(t("ui.grid.arrives", { round: own.arrives }), "secret")
      : ship.fate !== "fighting" && badge(ship.state, "bad"),
    ship.sinking && badge(own ? t("ui.grid.sinks_in", { steps: own.countdown }) : t("ui.grid.sinking"), "bad"),
    isInAction(ship, view) && [
      ship.unseen && badge(t("ui.grid.unseen"), "secret"),
      ship.troubles.map(mishap),
      ship.aground && badge(t("ui.grid.aground"), "bad"),
      ship.grappled && badge([icon("swords"), t("ui.grid.grappled")], "bad"),
      ship.resolve && badge(ship.resolve, "warn"),
      ship.anchored && badge([icon("anchor"), t("ui.grid.anchored")]),
      ship.submerged && badge(t("ui.grid.submerged")),
      ship.exposure !== 0 && badge(t("ui.grid.exposure", { amount: ship.exposure })),
      ship.chained > 0 && badge(t("ui.grid.chained", { amount: -ship.chained }), "warn"),
      view.wind?.gage === ship.id && badge([icon("wind"), t("ui.grid.gage")], "good"),
      own?.boons.map(({ id, label }) => h("span", { title: label }, badge(t(`ui.grid.boon.${id}`), "good"))),
      own?.aided && badge(t("ui.grid.aided", { station: own.aided }), "good"),
    ],
  );
}

/** @param {Battery} battery */
function battery({ label, left, full, steps }) {
  const text = !left ? t("ui.grid.loaded") : steps === null ? t("ui.grid.no_gunners") : t("ui.grid.loading", { steps });
  return meter(label, full - left, full, { text, tone: left ? "warn" : "good" });
}

/** @param {Sighted} ship @param {Gauges} known @param {View} view */
function gauges(ship, known, view) {
  const marks = ship.own?.threshold ? [ship.own.threshold] : [];
  return h(
    "div",
    { class: "wg-grid-gauges" },
    meter(t(ship.monster ? "ui.grid.hit_points" : "ui.grid.hull"), known.hull, known.maximum, { marks }),
    isInAction(ship, view) && known.batteries.map(battery),
  );
}

/** @param {Fact} fact */
function report({ id, label, value, step }) {
  const when = step ? h("small", null, t("ui.grid.at_step", { step })) : null;
  return h(
    "div",
    { "data-fact": id },
    h("dt", null, label),
    h("dd", null, value == null ? "?" : [h("b", null, value), when]),
  );
}

/** @param {Sighted} ship @param {View} view */
export function glance(ship, view) {
  const known = ship.own ?? ship.open;
  const learnt = ship.facts.filter(({ value }) => value != null).slice(0, 2);
  const isUnderWay = view.stage !== "over" && view.stage !== "lookouts" && !ship.fort;
  return h(
    "section",
    { class: `wg-grid-glance wg-side-${ship.side}`, "data-glance": ship.id },
    h(
      "header",
      null,
      h("b", { class: "wg-grid-code" }, ship.code),
      h("h4", null, ship.name),
      known && isUnderWay
        ? h("small", null, t("ui.grid.points_left", { points: known.points }))
        : h("small", null, ship.kind_name),
    ),
    known ? gauges(ship, known, view) : learnt.length > 0 && h("dl", { class: "wg-grid-facts" }, learnt.map(report)),
    badges(ship, view),
  );
}

/** @param {Sighted} ship @param {Figures} own @param {View} view */
function figures({ id, monster, fort, range, fate, troubles }, own, view) {
  const terms = own.speed_terms.map((term) => `${term.reason} ${signed(term.amount)}`);
  const speed = [t("ui.grid.speed", { speed: own.speed, turn: own.turn_cost }), ...terms].join(" · ");
  const lines = [
    !monster && t("ui.grid.battery", { firepower: own.firepower, range }),
    !fort && speed,
    !monster && !fort && t("ui.grid.crew", { sailors: own.sailors, gunners: own.gunners, spare: own.spare }),
    !monster && !fort && t("ui.grid.status", { status: own.status, threshold: own.threshold, delay: own.delay }),
    view.helm === id && t("ui.grid.has_helm"),
    own.inspired && t("ui.grid.inspired"),
    ...own.weapons.map((weapon) => t(weapon.wait ? "ui.grid.weapon_waits" : "ui.grid.weapon", weapon)),
    ...troubles.map(({ label, effect }) => t("ui.grid.trouble", { label, effect })),
  ];
  const over = view.stage === "over";
  return [
    over && !monster && !fort && fate !== "sunk" && h("b", null, t("ui.grid.in_port", { status: own.status_in_port })),
    h(
      "div",
      { class: "wg-row wg-grid-stats" },
      !over && !fort && stat(t("ui.grid.points"), own.points),
      !monster && [stat(t("ui.grid.hands"), own.hands), stat(t("ui.grid.morale", { mood: own.mood_name }), own.morale)],
    ),
    !over &&
      h(
        "div",
        { class: "wg-grid-notes" },
        lines.filter(Boolean).map((line) => h("small", null, line)),
      ),
  ];
}

/** @param {Sighted} ship */
function reports(ship) {
  return [
    ship.facts.length > 0 && h("dl", { class: "wg-grid-facts" }, ship.facts.map(report)),
    !ship.monster && h("small", null, t(ship.fired ? "ui.grid.last_fired" : "ui.grid.not_fired", ship)),
    ship.troubles.map(({ label, effect }) => h("small", null, t("ui.grid.trouble", { label, effect }))),
  ];
}

/** The GM's own hand on a ship. @param {Fight} ctx @param {Sighted} ship */
function byHand(ctx, ship) {
  const placing = ctx.local.placing === ship.id;
  const place = (/** @type {MouseEvent} */ event) => {
    ctx.local.placing = placing ? undefined : ship.id;
    ctx.local.brush = undefined;
    /** @type {Element} */ (event.target)
      .closest(".wg-stage")
      ?.querySelector(".wg-grid-board")
      ?.scrollIntoView({ block: "nearest" });
    ctx.redraw();
  };
  const swing = () =>
    ctx.act({ type: "move_piece", piece: ship.id, x: ship.x, y: ship.y, heading: (ship.heading + 90) % 360 });
  const content = h(
    "div",
    { class: "wg-stack" },
    optionRow(
      null,
      ordersFor(ctx, ship, "gm").map((order) => giveButton(ctx, order)),
    ),
    h(
      "div",
      { class: "wg-row" },
      button(t(placing ? "ui.grid.click_a_cell" : "ui.grid.place"), place, {
        kind: "small",
        "aria-pressed": placing,
        "data-action": "place",
        key: `place-${ship.id}`,
      }),
      button(t("ui.grid.swing"), swing, { kind: "small", "data-action": "swing", key: `swing-${ship.id}` }),
    ),
  );
  return fold(t("ui.grid.gm_orders"), content, { key: `by-hand-${ship.id}` });
}

/** @param {Fight} ctx @param {Sighted} ship */
export function shipCard(ctx, ship) {
  const { view } = ctx;
  const known = ship.own ?? ship.open;
  const isThere = ship.fate === "fighting" || ship.fate === "expected";
  return h(
    "section",
    {
      class: ["wg-card wg-side-card wg-grid-ship", `wg-side-${ship.side}`, !isThere && "wg-grid-out"],
      key: ship.id,
      "data-card": ship.id,
    },
    h(
      "header",
      null,
      picture(ship.monster ? monsterFigure(ship.kind) : ship.fort ? fortFigure(ship.kind) : hullProfile(ship)),
      h("div", { class: "wg-grow" }, h("h3", null, ship.name), h("small", null, t("ui.grid.subtitle", ship))),
      h("b", { class: "wg-grid-code" }, ship.code),
    ),
    badges(ship, view),
    known && gauges(ship, known, view),
    ship.own ? figures(ship, ship.own, view) : reports(ship),
    ctx.gm && isThere && !ctx.game.outcome && byHand(ctx, ship),
  );
}
