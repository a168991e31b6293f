// A ship on a voyage: what goes into the helmsman's roll, and who stands at each post.

import { h } from "../../dom.js";
import { badge, card, itemised, meter, notice, rollLine, statusBadge } from "../../widgets.js";
import { signed, t } from "../../wording.js";

/** @import { Context } from "../../types.js" */
/** @import { Post, ShipView, View } from "./shapes.js" */

/** The action that belongs to each post that has one of its own besides the helm. */
const DUTIES = { lookout: "lookout", carpenter: "repair", navigator: "read_sky" };

/** @param {Context<View>} ctx @param {ShipView} ship */
export function helmCard(ctx, ship) {
  const { view, events, choices } = ctx;
  const alone = view.ships.filter(({ prize }) => !prize).length === 1;
  const last = alone && events.flatMap((event) => event.rolls).findLast((roll) => roll.purpose === "helm");
  const sail = choices.find(({ action }) => action.type === "sail" && action.ship === ship.seat);
  return card(
    alone ? t("ui.voyage.helm") : t("ui.voyage.helm_of", { ship: ship.name }),
    itemised(ship.modifiers, { total: ship.bonus, label: t("ui.voyage.bonus", { dice: view.rules.skill_dice }) }),
    view.rules.officers_roll && h("small", null, t("ui.voyage.officers_roll")),
    last &&
      h("div", { class: "wg-row" }, h("span", { class: "wg-muted wg-grow" }, t("ui.voyage.last_roll")), rollLine(last)),
    !alone && h("p", null, t("ui.voyage.progress", { left: ship.left, length: view.length })),
    !alone && sail && ctx.button(sail),
  );
}

/** @param {Context<View>} ctx @param {ShipView} ship */
export function crewCard(ctx, ship) {
  const posts = ship.posts.filter((post) => !ship.prize && (post.person || post.required));
  const state = ship.foundered
    ? badge(t("ui.voyage.foundered"), "bad")
    : ship.status !== "intact" && statusBadge(ship.status);
  const element = card(
    [ship.name, h("small", null, ship.hull.name), ship.prize && badge(t("ui.voyage.prize")), state],
    h(
      "div",
      { class: "wg-voyage-posts" },
      posts.map((post) => postRow(ctx, ship, post)),
    ),
    h(
      "div",
      { class: "wg-voyage-state" },
      meter(t("ui.voyage.hull"), ship.hit_points, ship.most_hit_points),
      ship.sailors_needed > 0 &&
        meter(t("ui.voyage.sailors"), ship.sailors, ship.sailors_needed, { text: sailorsAtWork(ship) }),
      ship.stores && [
        meter(
          t("ui.voyage.provisions"),
          ship.stores.provisions,
          Math.max(ship.stores.provisions, ship.stores.most_provisions),
        ),
        meter(t("ui.voyage.morale"), ship.stores.morale, 100, { tone: "blue" }),
      ],
      ship.hold && meter(t("ui.voyage.hold"), ship.hold.tons, ship.hold.most_tons, { tone: "blue" }),
    ),
  );
  element.classList.add("wg-voyage-crew");
  return element;
}

/** @param {ShipView} ship */
function sailorsAtWork({ sailors, sailors_needed: needed, hands }) {
  return t(hands > sailors ? "ui.voyage.sailors_of_hands" : "ui.voyage.sailors_of", { sailors, needed, hands });
}

/** @param {Context<View>} ctx @param {ShipView} ship @param {Post} post */
function postRow(ctx, ship, { post, label, seat, person }) {
  const duty = DUTIES[/** @type {keyof typeof DUTIES} */ (post)];
  const choice = ctx.choices.find(({ action }) => action.type === duty && action.ship === ship.seat);
  const holders = ctx.game.seats.find(({ id }) => id === seat)?.holders ?? [];
  const watch = post === "lookout" && ship.today.watch != null && t("ui.voyage.watch", { total: ship.today.watch });
  const repaired = post === "carpenter" && ship.today.repaired && t("ui.voyage.repaired");
  return h(
    "div",
    { class: ["wg-voyage-post", seat === ctx.seat && "wg-voyage-mine"] },
    h(
      "div",
      { class: "wg-choice-words wg-grow" },
      h(
        "small",
        null,
        label,
        person?.trained && ` ${signed(person.bonus)}`,
        holders.length ? holders.map(({ name }) => ` · ${name}`) : person?.pc && ` · ${t("ui.voyage.pc")}`,
      ),
      person ? h("span", null, person.name) : h("span", { class: "wg-minus" }, t("ui.voyage.vacant")),
    ),
    person && !person.trained && badge(t("ui.voyage.untrained"), "warn"),
    choice && ctx.button({ ...choice, cost: null }, { title: choice.cost, kind: choice.primary ? "primary" : "small" }),
    (watch || repaired) && badge(watch || repaired, "good"),
  );
}

/** @param {View} view */
export function warnings({ ships }) {
  return ships.map(
    ({ name, warnings: texts }) =>
      texts.length > 0 && notice([ships.length > 1 && [h("b", null, name), " — "], texts.join(" ")]),
  );
}
