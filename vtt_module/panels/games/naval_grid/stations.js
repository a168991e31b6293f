// The orders of the ship in hand: a station for each post that this seat has a say in.

import { h } from "../../dom.js";
import { meleeBar } from "../../sea/melee.js";
import { optionRow, orderButton, station } from "../../sea/orders.js";
import { badge, button, confirm } from "../../widgets.js";
import { t } from "../../wording.js";
import { courseKeys, previewing } from "./helm.js";
import { isPlayed, ordersFor, ownShips, shipOf } from "./reading.js";

/** @import { Preview } from "./chart.js" */
/** @import { Fight, Order } from "./reading.js" */
/** @import { Sighted, Station } from "./shapes.js" */

const SHOWN_FIRST = 3;
/** With more stations open than this, they take more of the width, or show one at a time where there is none. */
const MOST_OPEN = 2;
/** In these rows, what stands or is advised is shown even if it would otherwise fold away. */
const MAIN_ROWS = ["call", "aid", "helm", "course", "guns", "repair", "watch", "deed"];

/** @param {Fight} ctx @param {Order} order @param {Preview} [preview] */
export function giveButton(ctx, order, preview) {
  const { action, label, cost, data } = order;
  const give = async () =>
    (action.type !== "strike" || (await confirm(ctx.app, t("ui.grid.really_strike"), label))) && ctx.act(action);
  return orderButton({ ...order, cost: data.warning ?? cost }, give, {
    class: (data.warning || action.type === "strike") && "wg-danger",
    "data-row": data.row,
    "data-order": action.order,
    ...(preview && previewing(order, preview)),
  });
}

/** Three, among them the order that stands and the one advised. @param {Order[]} orders */
function shownFirst(orders) {
  const isPinned = (/** @type {Order} */ { data }) =>
    MAIN_ROWS.includes(data.row) && Boolean(data.chosen || data.advised);
  const own = orders.filter((order) => !order.data.more || isPinned(order));
  const spare = own.filter((order) => MAIN_ROWS.includes(order.data.row) && !isPinned(order));
  const excess = own.filter(({ data }) => MAIN_ROWS.includes(data.row)).length - SHOWN_FIRST;
  return own.filter((order) => excess <= 0 || !spare.slice(-excess).includes(order));
}

/** @param {Fight} ctx @param {Order[]} orders @param {Preview} preview */
function foldedRows(ctx, orders, preview) {
  return [...new Set(orders.map(({ data }) => data.row))].map((name) => {
    const row = orders.filter(({ data }) => data.row === name);
    if (name === "course") return courseKeys(ctx, row, preview);
    return optionRow(
      t(`ui.naval_grid.row.${name}`),
      row.map((order) => giveButton(ctx, order, preview)),
      name,
    );
  });
}

/** @param {Fight} ctx @param {Sighted} ship @param {Station} post @param {Preview} preview */
function postStation(ctx, ship, post, preview) {
  const orders = ordersFor(ctx, ship).filter(({ group }) => group === post.id);
  if (!orders.length) return null;
  // A post that a player holds is theirs to answer: the GM reads its order, and unfolds it to step in.
  const isAsked = ctx.gm ? !post.held : orders.some(({ data }) => !data.more);
  const first = isAsked ? shownFirst(orders) : [];
  const folded = orders.filter((order) => !first.includes(order) || order.data.row === "course");
  const target = post.id === "gunner" && shipOf(ctx, ship.own?.aim)?.name;
  const note = [!ship.monster && post.name, first.length ? target && t("ui.grid.aiming", { target }) : post.order];
  const element = station(ctx, {
    id: `${ship.id}-${post.id}`,
    title: ship.monster ? t(`ui.grid.monster.${post.id}`) : post.label,
    note: note.filter(Boolean).join(" · "),
    awaited: post.awaited,
    first: first.map((order) => giveButton(ctx, order, preview)),
    rest: folded.length > 0 && (() => foldedRows(ctx, folded, preview)),
  });
  element.dataset.post = post.id;
  return { post, element, leads: first.length > 0 };
}

/** What the others aboard have been told, for a player who holds one post. @param {Station[]} posts */
function shipmates(posts) {
  const entry = (/** @type {Station} */ post) =>
    h(
      "li",
      null,
      h("span", null, post.name ?? post.label),
      post.awaited ? badge(t("ui.grid.awaited"), "warn") : h("small", null, post.order ?? t("ui.grid.own_judgement")),
    );
  return posts.length > 0 && h("ul", { class: "wg-grid-muster" }, posts.map(entry));
}

/** For a seat that commands several ships. @param {Fight} ctx @param {Sighted} inHand */
function shipChips(ctx, inHand) {
  const ships = ownShips(ctx);
  const chip = (/** @type {Sighted} */ ship) => {
    const take = () => {
      ctx.local.ship = ship.id;
      ctx.redraw();
    };
    return button(ship.code, take, {
      kind: "small",
      class: `wg-grid-chip wg-side-${ship.side}`,
      key: `hand-${ship.id}`,
      title: ship.name,
      "aria-pressed": ship === inHand,
    });
  };
  return ships.length > 1 && h("div", { class: "wg-row" }, ships.map(chip));
}

/** A narrow window shows only the station picked here. @param {Fight} ctx @param {{post: Station, element: HTMLElement}[]} stations */
function postPicker(ctx, stations) {
  const named = (/** @type {string | undefined} */ id) => stations.find(({ post }) => post.id === id);
  const picked = named(ctx.local.post) ?? stations.find(({ post }) => post.awaited) ?? named("helmsman") ?? stations[0];
  picked.element.dataset.picked = "";
  const chip = (/** @type {Station} */ { id, label, awaited }) => {
    const pick = () => {
      ctx.local.post = id;
      ctx.redraw();
    };
    const attributes = { kind: "small", key: `post-${id}`, "data-pick": id, "aria-pressed": id === picked.post.id };
    return button(label, pick, { ...attributes, icon: awaited ? "hourglass" : undefined });
  };
  const chips = stations.map(({ post }) => chip(post));
  return h("div", { class: "wg-grid-posts", role: "group", "aria-label": t("ui.sea.posts") }, chips);
}

/** @param {Fight} ctx @param {Sighted} ship @param {Preview} preview */
export function ordersCard(ctx, ship, preview) {
  const { posts = [], plan, temperament } = ship.own ?? {};
  const built = posts.map((post) => postStation(ctx, ship, post, preview));
  const stations = built
    .filter((one) => one !== null)
    .toSorted((one, other) => (ctx.gm ? 0 : Number(other.leads) - Number(one.leads)));
  const melee = ctx.view.melees.find(({ parties }) => parties.some((party) => party.ship === ship.id));
  const isLeftAlone = ctx.gm && !isPlayed(ship);
  const takeOver = isLeftAlone && ordersFor(ctx, ship, "gm").find(({ action }) => action.type === "take_over");
  const steers = ordersFor(ctx, ship, "helm").some(({ data }) => !data.more);
  const next = ctx.choices.find(({ action }) => action.type === "next");
  const isCrowded = stations.filter(({ leads }) => leads).length > MOST_OPEN;
  return h(
    "section",
    {
      class: ["wg-card wg-side-card wg-grid-orders", `wg-side-${ship.side}`, isCrowded && "wg-grid-crowded"],
      key: "orders",
    },
    (ctx.gm || ownShips(ctx).length > 1) &&
      h(
        "header",
        null,
        h("h3", null, ship.name),
        isLeftAlone && temperament && !ship.monster && badge(t(`ui.grid.temperament.${temperament}`), "secret"),
        shipChips(ctx, ship),
      ),
    melee && meleeBar(melee, (id) => shipOf(ctx, id)?.side ?? ""),
    takeOver && [h("small", null, t("ui.grid.left_alone")), giveButton(ctx, takeOver)],
    isCrowded && postPicker(ctx, stations),
    stations.map(({ element }) => element),
    plan && h("p", { class: "wg-grid-plan" }, h("b", null, t("ui.grid.plan")), " ", plan.lines.join(" › ")),
    steers && h("small", null, t("ui.grid.point_help")),
    next && h("div", { class: "wg-row wg-end" }, ctx.button(next, { kind: "small quiet" })),
    !ctx.gm && shipmates(posts.filter((post, index) => !built[index] && (post.pc || post.held))),
  );
}
