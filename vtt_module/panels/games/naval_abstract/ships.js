// A ship's card: its hit points and figures, the advantages that it has earned, and what its side alone knows.

import { h } from "../../dom.js";
import { badge, fold, iconButton, meter, notice, originTag, stat } from "../../widgets.js";
import { number, signed, t } from "../../wording.js";
import { isInHand, stationsOf } from "./orders.js";
import { inGroup, shipOf, toneOf } from "./reading.js";

/** @import { Fight } from "./reading.js" */
/** @import { AdvantageView, CaptainView, PersonView, ShipView, TotalView } from "./shapes.js" */

/** @param {Fight} ctx @param {ShipView} ship */
export function shipCard(ctx, ship) {
  const fighting = ship.fate === "fighting";
  const active = fighting && ctx.view.active === ship.id && !ctx.game.outcome;
  const stations = isInHand(ctx, ship) ? [] : stationsOf(ctx, ship);
  return h(
    "section",
    { class: ["wg-card wg-abstract-ship", `wg-side-${ship.side}`, active && "wg-active"], "data-card": ship.id },
    h(
      "header",
      null,
      h("h3", null, ship.name),
      active && badge(t("ui.naval_abstract.to_play"), toneOf(ship)),
      !fighting && badge(ship.state, "bad"),
      h("small", { class: "wg-muted" }, `${ship.code} · ${ship.hull.name} `, originTag(ship.origin)),
    ),
    meter(t("ui.naval_abstract.hit_points"), ship.hit_points, ship.max_hit_points),
    h(
      "div",
      { class: "wg-abstract-four" },
      stat(t("ui.naval_abstract.speed"), ship.speed),
      stat(t("ui.naval_abstract.manoeuvre"), ship.manoeuvre),
      stat(t("ui.naval_abstract.damage"), ship.damage),
      stat(t("ui.naval_abstract.hands"), ship.hands),
    ),
    fighting && [
      h("span", { class: "wg-label" }, t("ui.naval_abstract.advantages")),
      h(
        "div",
        { class: "wg-abstract-four" },
        ship.advantages.map((each) => advantage(ctx, ship, each)),
      ),
      h(
        "ul",
        { class: "wg-abstract-notes" },
        total(t("ui.naval_abstract.total.speed"), ship.totals.speed),
        total(t("ui.naval_abstract.total.manoeuvre"), ship.totals.manoeuvre),
        ship.mendable !== null && h("li", null, t("ui.naval_abstract.mendable", { points: ship.mendable })),
        ship.volley &&
          h(
            "li",
            null,
            t(ship.volley.held ? "ui.naval_abstract.volley_held" : "ui.naval_abstract.volley", {
              damage: ship.volley.damage,
              enemy: shipOf(ctx, ship.volley.target).name,
            }),
          ),
      ),
    ],
    ship.crew.filter((person) => person.aboard).map((person) => boarder(ctx, person)),
    ship.captain && captain(ship.captain),
    stations.length > 0 &&
      fold(t("ui.naval_abstract.give_orders"), h("div", { class: "wg-stack" }, stations), { key: `orders-${ship.id}` }),
  );
}

/** @param {Fight} ctx @param {ShipView} ship @param {AdvantageView} advantages */
function advantage(ctx, ship, { kind, label, count, score, bonus }) {
  const award = inGroup(ctx, "award").find(({ action }) => action.ship === ship.id && action.kind === kind);
  return h(
    "div",
    { class: ["wg-abstract-advantage", count > 0 && "wg-earned"], "data-kind": kind },
    h("span", null, label),
    h("b", null, number(count), count > 0 && h("small", null, ` (${signed(bonus)})`)),
    h("small", null, t("ui.naval_abstract.each", { score })),
    award &&
      iconButton("plus", award.label, () => ctx.act(award.action), {
        "data-action": "award",
        key: `award-${ship.id}-${kind}`,
      }),
  );
}

/** @param {string} label @param {TotalView} [sum] */
function total(label, sum) {
  return (
    sum &&
    h(
      "li",
      null,
      `${label} `,
      h("b", null, number(sum.points)),
      h("small", { class: "wg-muted" }, ` (${t("ui.naval_abstract.sum", sum)})`),
    )
  );
}

/** @param {Fight} ctx @param {PersonView} person */
function boarder(ctx, person) {
  const where = t("ui.naval_abstract.aboard", { who: person.name, ship: shipOf(ctx, person.aboard).name });
  return notice([where, " ", person.doubled && badge(t("ui.naval_abstract.secret_move"), "good")]);
}

/** @param {CaptainView} mind */
function captain(mind) {
  const lines = [
    t("ui.naval_abstract.captain", mind),
    mind.broken
      ? t("ui.naval_abstract.broken")
      : mind.breaking_point > 0 && t("ui.naval_abstract.breaks", { share: mind.breaking_point }),
    mind.motive && t("ui.naval_abstract.motive", { text: mind.motive }),
    mind.cargo && t("ui.naval_abstract.cargo", { text: mind.cargo }),
  ];
  return notice(
    lines.filter(Boolean).map((line) => h("div", null, line)),
    "secret",
  );
}
