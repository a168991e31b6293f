// A ship's card: its hit points and figures, the advantages that it has earned, and what its side alone knows.

import { h } from "../../dom.js";
import { badge, iconButton, meter, notice, originTag, stat } from "../../widgets.js";
import { number, signed, t } from "../../wording.js";
import { shipOf } from "./track.js";

/** @import { Context, Json } from "../../types.js" */

/** @param {Context} ctx @param {Json} ship */
export function shipCard(ctx, ship) {
  const fighting = ship.fate === "fighting";
  const active = fighting && ctx.view.active === ship.id && !ctx.game.outcome;
  return h(
    "section",
    { class: ["wg-card wg-abstract-ship", `wg-side-${ship.side}`, active && "wg-active"], "data-card": ship.id },
    h(
      "header",
      null,
      h("h3", null, ship.name),
      active && badge(t("ui.naval_abstract.to_play"), ship.side),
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
        ship.advantages.map((/** @type {Json} */ each) => advantage(ctx, ship, each)),
      ),
      h(
        "ul",
        { class: "wg-abstract-notes" },
        total(t("ui.naval_abstract.total.speed"), ship.totals.speed),
        total(t("ui.naval_abstract.total.manoeuvre"), ship.totals.manoeuvre),
        ship.volley &&
          h(
            "li",
            null,
            t("ui.naval_abstract.volley", { damage: ship.volley.damage, enemy: shipOf(ctx, ship.volley.target).name }),
          ),
      ),
    ],
    ship.crew
      .filter((/** @type {Json} */ person) => person.aboard)
      .map((/** @type {Json} */ person) => boarder(ctx, person)),
    ship.captain && captain(ship.captain),
  );
}

/** @param {Context} ctx @param {Json} ship @param {Json} advantages */
function advantage(ctx, ship, { kind, label, count, score, bonus }) {
  const award = ctx.choices.find(
    ({ action }) => action.type === "award" && action.ship === ship.id && action.kind === kind,
  );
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

/** @param {string} label @param {Json} [sum] */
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

/** @param {Context} ctx @param {Json} person */
function boarder(ctx, person) {
  const where = t("ui.naval_abstract.aboard", { who: person.name, ship: shipOf(ctx, person.aboard).name });
  return notice([where, " ", person.doubled && badge(t("ui.naval_abstract.secret_move"), "good")]);
}

/** @param {Json} mind */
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
