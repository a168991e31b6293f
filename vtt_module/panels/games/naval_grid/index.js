// The panel of naval combat on a grid.

import { h } from "../../dom.js";
import { goalLine } from "../../sea/goals.js";
import { meleeBar } from "../../sea/melee.js";
import { badge, button, card } from "../../widgets.js";
import { t } from "../../wording.js";
import { boardingCard, moraleCards } from "./aftermath.js";
import { chart } from "./chart.js";
import { shipInHand, shipOf } from "./reading.js";
import { glance, shipCard } from "./ships.js";
import { ordersCard } from "./stations.js";

/** @import { Preview } from "./chart.js" */
/** @import { Fight } from "./reading.js" */
/** @import { Sighted } from "./shapes.js" */

export { setup } from "./setup.js";
export { tv } from "./tv.js";

const PHONE_PIXELS = 480;

/** What the seat is to do now, or else what it is waiting for. @param {Fight} ctx @param {Sighted | undefined} inHand @param {Preview} preview */
function currentTask(ctx, inHand, preview) {
  const { view } = ctx;
  if (ctx.game.outcome) return moraleCards(ctx);
  if (view.stage === "boarding") return [boardingCard(ctx)];
  const melees = view.melees
    .filter(({ parties }) => parties.every((party) => party.ship !== inHand?.id))
    .map((melee) => meleeBar(melee, (id) => shipOf(ctx, id)?.side ?? ""));
  if (inHand) return [ordersCard(ctx, inHand, preview), ...melees];
  if (ctx.app.role === "screen" || melees.length) return melees;
  const lost = view.ships.find(({ id, fate }) => id === ctx.seat.split("/")[1] && fate !== "fighting");
  const why = lost ? t("ui.sea.out_of_it", lost) : (ctx.game.pending?.label ?? t("ui.grid.wait_help"));
  return [card(t("ui.grid.quiet"), h("p", { class: "wg-muted" }, why))];
}

/** One's own ship, and the one that she has to do with. @param {Fight} ctx @param {Sighted | undefined} inHand */
function shipsToGlanceAt(ctx, inHand) {
  const { ships } = ctx.view;
  const own = inHand ?? ships.find((ship) => ship.own ?? ship.open) ?? ships.at(0);
  if (!own) return [];
  const away = (/** @type {Sighted} */ { x, y, fate }) =>
    Math.hypot(x - own.x, y - own.y) + (fate === "fighting" ? 0 : 1000);
  const nearest = ships.filter(({ side }) => side !== own.side).toSorted((one, other) => away(one) - away(other));
  const other = [shipOf(ctx, ctx.local.watched), shipOf(ctx, own.own?.aim), nearest.at(0)].find(
    (ship) => ship && ship !== own,
  );
  return other ? [own, other] : [own];
}

/** @param {Fight} ctx */
function conditions({ view }) {
  const notes = [
    ...view.goals.map((goal) => goalLine(goal, goal.label, goal.status)),
    view.stage === "lookouts" && h("small", null, t(view.side_withheld ? "ui.grid.before_gm" : "ui.grid.before_help")),
    view.surprise > 0 && badge(t("ui.grid.surprise", { steps: view.surprise }), "secret"),
    view.gunnery && badge(t(view.gunnery.reason ? "ui.grid.gunnery_for" : "ui.grid.gunnery", view.gunnery)),
  ].filter(Boolean);
  return notes.length > 0 && h("div", { class: "wg-grid-conditions" }, notes);
}

/**
 * On a player's phone they are folded away behind a glance at the other ship, so that the log is not screens away.
 * @param {Fight} ctx @param {Sighted | undefined} other
 */
function shipCards(ctx, other) {
  const { app, view, local } = ctx;
  const ships = view.ships.toSorted((one, next) => Number(!one.own) - Number(!next.own));
  const cards = () => ships.map((ship) => shipCard(ctx, ship));
  const isOnAPhone = app.role === "player" && app.root.clientWidth < PHONE_PIXELS;
  if (!isOnAPhone) return h("div", { class: "wg-grid-ships" }, cards());
  const toggle = () => {
    local.cards = !local.cards;
    ctx.redraw();
  };
  const attributes = {
    kind: "small",
    key: "cards",
    "data-action": "ship-cards",
    "aria-expanded": Boolean(local.cards),
  };
  return h(
    "div",
    { class: "wg-grid-ships" },
    other && glance(other, view),
    button(t(local.cards ? "ui.sea.fewer" : "ui.sea.all_ships"), toggle, attributes),
    local.cards && cards(),
  );
}

/** The chart and the orders, which fill the window without scrolling, and below them each ship's card. @param {Fight} ctx */
export function render(ctx) {
  const { view } = ctx;
  const inHand = ctx.game.outcome ? undefined : shipInHand(ctx);
  const { node, preview } = chart(ctx, inHand);
  const beside = currentTask(ctx, inHand, preview);
  const [own, other] = shipsToGlanceAt(ctx, inHand);
  const glances = h(
    "div",
    { class: "wg-grid-glances" },
    [own, other].map((ship) => ship && glance(ship, view)),
  );
  const whole = document.createDocumentFragment();
  whole.append(
    h(
      "div",
      { class: ["wg-grid", !beside.length && "wg-grid-bare", ctx.game.outcome && "wg-grid-over"] },
      h("div", { class: "wg-grid-sea" }, conditions(ctx), node),
      glances,
      h("div", { class: "wg-stack wg-grid-task", key: "task" }, beside),
    ),
    shipCards(ctx, other),
  );
  return whole;
}
