// A card for each ship: one's own in full, and of the enemy what the lookout has earned.

import { hullProfile, monsterFigure, picture } from "../../art.js";
import { h } from "../../dom.js";
import { badge, button, fold, meter, stat, track } from "../../widgets.js";
import { signed, t } from "../../wording.js";
import { choiceRow, rowsOf } from "./stations.js";

/** @import { Context, Json } from "../../types.js" */

/** @param {Json} ship @param {Json} view */
function badges(ship, view) {
  const { own } = ship;
  return [
    ship.fate !== "fighting" && badge(ship.state, "bad"),
    ship.unseen && badge(t("ui.grid.unseen"), "secret"),
    ship.sinking && badge(own ? t("ui.grid.sinks_in", { steps: own.countdown }) : t("ui.grid.sinking"), "bad"),
    ship.submerged && badge(t("ui.grid.submerged")),
    ship.monster && badge(t("ui.grid.exposure", { amount: ship.exposure })),
    ship.chained > 0 && badge(t("ui.grid.chained", { amount: -ship.chained }), "warn"),
    view.stage !== "over" && [
      view.helm === ship.id && badge(t("ui.grid.has_helm"), "good"),
      own?.inspired && badge(t("ui.grid.inspired"), "good"),
      own?.aided && badge(t("ui.grid.aided", { station: own.aided }), "good"),
    ],
  ];
}

/** @param {Json} battery @param {number} index @param {Json[]} batteries */
function battery({ left, full, steps }, index, batteries) {
  const label = batteries.length < 2 ? t("ui.grid.guns") : index ? t("ui.grid.starboard") : t("ui.grid.port");
  const text = left ? t("ui.grid.loading", { steps }) : t("ui.grid.loaded");
  return meter(label, full - left, full, { text, tone: left ? "warn" : "good" });
}

/** @param {Json} ship @param {Json} view */
function figures({ own, monster, range, fate }, view) {
  const terms = own.speed_terms.map((/** @type {Json} */ term) => `${term.reason} ${signed(term.amount)}`);
  const weapons = own.weapons.map((/** @type {Json} */ weapon) =>
    t(weapon.wait ? "ui.grid.weapon_waits" : "ui.grid.weapon", weapon),
  );
  const lines = monster
    ? [t("ui.grid.speed", { speed: own.speed, turn: own.turn_cost })]
    : [
        t("ui.grid.battery", { firepower: own.firepower, range }),
        [t("ui.grid.speed", { speed: own.speed, turn: own.turn_cost }), ...terms].join(" · "),
        t("ui.grid.crew", own),
        t("ui.grid.status", own),
      ];
  const over = view.stage === "over";
  return [
    meter(t(monster ? "ui.grid.hit_points" : "ui.grid.hull"), own.hull, own.maximum, {
      marks: own.threshold ? [own.threshold] : [],
    }),
    over
      ? !monster && fate !== "sunk" && h("b", null, t("ui.grid.in_port", { status: own.status_in_port }))
      : own.batteries.map(battery),
    h(
      "div",
      { class: "wg-row wg-grid-stats" },
      !over && stat(t("ui.grid.points"), own.points),
      !monster && [stat(t("ui.grid.hands"), own.hands), stat(t("ui.grid.morale", { mood: own.mood_name }), own.morale)],
      !over && own.points > 0 && own.points <= 20 && track(t("ui.grid.points"), own.points, own.points),
    ),
    !over &&
      h(
        "div",
        { class: "wg-grid-notes" },
        [...lines, ...weapons].map((line) => h("small", null, line)),
      ),
  ];
}

/** @param {Json} ship */
function reports(ship) {
  const line = (/** @type {Json} */ { id, label, value, step }) =>
    h(
      "div",
      { "data-fact": id },
      h("dt", null, label),
      h(
        "dd",
        null,
        value == null ? "?" : [h("b", null, value), step > 0 && h("small", null, t("ui.grid.at_step", { step }))],
      ),
    );
  return [
    ship.open && meter(t("ui.grid.hull"), ship.open.hull, ship.open.maximum),
    ship.open &&
      ship.fate === "fighting" && [ship.open.batteries.map(battery), stat(t("ui.grid.points"), ship.open.points)],
    ship.facts.length > 0 && h("dl", { class: "wg-grid-facts" }, ship.facts.map(line)),
    !ship.monster && h("small", null, t(ship.fired ? "ui.grid.last_fired" : "ui.grid.not_fired", ship)),
  ];
}

/** The standing orders, and the GM's own hand on a ship. @param {Context} ctx @param {Json} ship */
function commands(ctx, ship) {
  const rows = rowsOf(ctx, ship, ({ data }) => ["intent", "sail_crew", "standing", "gm"].includes(data.row));
  const placing = ctx.local.placing === ship.id;
  const place = () => ((ctx.local.placing = placing ? null : ship.id), ctx.redraw());
  const swing = () =>
    ctx.act({ type: "move_piece", piece: ship.id, x: ship.x, y: ship.y, heading: (ship.heading + 90) % 360 });
  const byHand = [
    button(t(placing ? "ui.grid.click_a_cell" : "ui.grid.place"), place, {
      kind: "small",
      "aria-pressed": placing,
      "data-action": "place",
      key: `place-${ship.id}`,
    }),
    button(t("ui.grid.swing"), swing, { kind: "small", "data-action": "swing", key: `swing-${ship.id}` }),
  ];
  const content = h(
    "div",
    { class: "wg-stack" },
    rows.map((row) => choiceRow(ctx, row)),
    ctx.gm && h("div", { class: "wg-row" }, byHand),
  );
  return (
    rows.length > 0 &&
    fold(t(ctx.gm ? "ui.grid.gm_orders" : "ui.grid.standing_orders"), content, { key: `standing-${ship.id}` })
  );
}

/** @param {Context} ctx @param {Json} ship */
export function shipCard(ctx, ship) {
  const { view } = ctx;
  return h(
    "section",
    {
      class: ["wg-card wg-side-card wg-grid-ship", `wg-side-${ship.side}`, ship.fate !== "fighting" && "wg-grid-out"],
      key: ship.id,
      "data-card": ship.id,
    },
    h(
      "header",
      null,
      picture(ship.monster ? monsterFigure(ship.kind) : hullProfile({ size: ship.size, masts: ship.masts })),
      h("div", { class: "wg-grow" }, h("h3", null, ship.name), h("small", null, t("ui.grid.subtitle", ship))),
      h("b", { class: "wg-grid-code" }, ship.code),
    ),
    h("div", { class: "wg-row wg-grid-badges" }, badges(ship, view)),
    ship.own ? figures(ship, view) : reports(ship),
    commands(ctx, ship),
  );
}
