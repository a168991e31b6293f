// The orders open to this seat: a station for the helm and for each person, and what only the GM decides.

import { h } from "../../dom.js";
import { meleeBar } from "../../sea/melee.js";
import { simpleStation } from "../../sea/orders.js";
import { badge, button, card, fold } from "../../widgets.js";
import { signed, t } from "../../wording.js";
import { byHand } from "./by_hand.js";
import { inGroup, shipOf } from "./reading.js";

/** @import { Fight, Order } from "./reading.js" */
/** @import { PersonView, ShipView } from "./shapes.js" */

/** The awards within one click. The ship's card gives any more. */
const AWARDS = [1, 2, 3];

/** @param {Fight} ctx */
export function orders(ctx) {
  const { view } = ctx;
  const results = ctx.buttons("boarding");
  const stations = view.ships.flatMap((ship) => (isInHand(ctx, ship) ? stationsOf(ctx, ship) : []));
  const sheet = card(
    view.prompt,
    view.ships
      .flatMap((ship) => ship.crew)
      .filter((person) => person.free_action !== null)
      .map((person) => verdict(ctx, person)),
    view.melee && meleeBar(view.melee, (id) => shipOf(ctx, id).side),
    stations.length > 0 && h("div", { class: "wg-abstract-stations" }, stations),
    results &&
      (view.melee
        ? fold(t("ui.naval_abstract.own_boarding"), results, { key: "results" })
        : [h("span", { class: "wg-label" }, t("ui.naval_abstract.boarding")), results]),
    byHand(ctx),
  );
  sheet.classList.add("wg-abstract-orders");
  return sheet;
}

/** The GM's own ships are left to their captains, and take orders on their cards. @param {Fight} ctx @param {ShipView} ship */
export function isInHand(ctx, ship) {
  const steered = inGroup(ctx, "steer").some(({ action, data }) => action.ship === ship.id && !data?.more);
  return !ctx.gm || steered || ship.crew.some((person) => person.pc);
}

/** @param {Fight} ctx @param {ShipView} ship */
export function stationsOf(ctx, ship) {
  const { view, game } = ctx;
  const choosing = view.stage === "course";
  const isAwaited = (/** @type {PersonView} */ person) => game.awaited.includes(person.seat);
  const helm = simpleStation(
    ctx,
    {
      id: ship.id,
      title: t("ui.naval_abstract.row.steer"),
      note: ship.name,
      awaited: choosing && ship.crew.some(isAwaited),
    },
    inGroup(ctx, "steer").filter(({ action }) => action.ship === ship.id),
  );
  const aims = inGroup(ctx, "aim").filter(({ action }) => action.ship === ship.id);
  const guns =
    (aims.some(({ data }) => !data?.more) || !isInHand(ctx, ship)) &&
    simpleStation(ctx, { id: `${ship.id}-guns`, title: t("ui.naval_abstract.row.aim"), note: ship.name }, aims);
  const people = ship.crew.map((person) =>
    simpleStation(
      ctx,
      { id: person.seat, title: person.name, awaited: !choosing && isAwaited(person) },
      inGroup(ctx, view.melee ? "deed" : "order").filter(({ action }) => action.who === person.seat),
    ),
  );
  return (ctx.gm || choosing ? [helm, guns, ...people] : [...people, helm, guns]).filter(Boolean);
}

/** The GM's reward for a free action: its kind and its size in one click. @param {Fight} ctx @param {PersonView} person */
function verdict(ctx, person) {
  const [nothing, ...kinds] = inGroup(ctx, "judge").filter(({ action }) => action.who === person.seat);
  const amounts = (/** @type {Order} */ { action, label }) =>
    h(
      "div",
      { role: "group", "aria-label": label },
      h("span", null, label),
      AWARDS.map((count) =>
        button(signed(count), () => ctx.act({ ...action, count }), {
          kind: "small",
          "data-action": "judge",
          "data-award": `${action.kind}-${count}`,
        }),
      ),
    );
  return (
    nothing &&
    h(
      "div",
      { class: "wg-abstract-verdict" },
      h("b", null, t("ui.naval_abstract.judge", { who: person.name })),
      person.free_action && h("q", null, person.free_action),
      person.doubled && badge(t("ui.naval_abstract.secret_move"), "good"),
      h("div", { class: "wg-abstract-awards" }, kinds.map(amounts)),
      ctx.button(nothing),
    )
  );
}
