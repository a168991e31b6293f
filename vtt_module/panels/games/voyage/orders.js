// What the crew has to decide: a sighting, a port, and the orders that stand.

import { h } from "../../dom.js";
import { badge, button, card, fold, notice } from "../../widgets.js";
import { t } from "../../wording.js";

/** @import { Child } from "../../dom.js" */
/** @import { HandoverReply } from "../../replies.js" */
/** @import { Choice, Context } from "../../types.js" */
/** @import { View } from "./shapes.js" */
/** @typedef {{day: number, name: string}} Met */

/** The rows that are always in view. The others fold away until they matter. */
const FIRST_ROWS = ["canvas"];

/** @param {Context<View>} ctx @param {string} label @param {string} name */
export function toHandOver({ app, game }, label, name, kind = "small") {
  return button(label, () => app.go("game", { id: game.id, tab: "handover" }), {
    kind,
    icon: "next",
    "data-action": name,
  });
}

/** @param {Context<View>} ctx @param {string} group */
function buttonsOf(ctx, group) {
  const choices = ctx.choices.filter((choice) => choice.group === group);
  return choices.map((choice) => ctx.button(choice, choice.data?.more ? { kind: "quiet" } : undefined));
}

/** Only the campaign knows, so it is asked once. Opening a fight leaves this screen. @param {Context<View>} ctx @param {Met} met */
function isFought({ app, game, gm, local, redraw }, met) {
  if (gm && !local.fought) {
    local.fought = [];
    const take = (/** @type {HandoverReply} */ { encounters = [] }) => {
      local.fought = encounters.filter(({ fight }) => fight);
      if (local.fought.length) redraw();
    };
    // Without an answer the way to the fight stays on offer, which does no harm.
    app.client.get(`/games/${game.id}/handover`).then(take, () => {});
  }
  return local.fought?.some((/** @type {Met} */ { day, name }) => day === met.day && name === met.name);
}

/** What was met today or yesterday, with the crew's choices or the way to the fight. @param {Context<View>} ctx */
export function sightings(ctx) {
  const { view } = ctx;
  const isFresh = (/** @type {Met} */ met) => met.day >= view.day - 1 && !view.port && !isFought(ctx, met);
  const fight = (/** @type {string | null} */ opening) =>
    ctx.gm && toHandOver(ctx, t("ui.voyage.fight"), "to-handover", opening ? "primary" : "small");
  const seen = view.sightings
    .filter((met) => met.stage === "sighted" && isFresh(met))
    .map(({ day, name, open, opening }) => {
      const words = t("ui.voyage.sighted", { day, name });
      return open
        ? promptCard(words, h("div", { class: "wg-voyage-options" }, buttonsOf(ctx, "respond")))
        : sightingNotice(words, opening, fight(opening));
    });
  const missed = (view.gm?.encounters ?? [])
    .filter((met) => met.stage === "missed" && isFresh(met))
    .map(({ day, name, opening }) =>
      sightingNotice(t("ui.voyage.missed", { day, name }), opening, [
        badge(t("ui.voyage.gm_only"), "secret"),
        fight(opening),
      ]),
    );
  return [seen, missed];
}

/** @param {string} words @param {string | null} opening @param {Child} tools */
function sightingNotice(words, opening, tools) {
  const how = opening && h("small", null, t("ui.voyage.opening", { opening }));
  return notice(
    h("div", { class: "wg-row" }, h("span", { class: "wg-grow wg-choice-words" }, h("b", null, words), how), tools),
    "plain",
  );
}

/** @param {string} title @param {...Child} children */
function promptCard(title, ...children) {
  const element = card(title, ...children);
  element.classList.add("wg-voyage-prompt");
  return element;
}

/** Off a port of call, or in it. @param {Context<View>} ctx */
export function portOfCall(ctx) {
  const { port, off_port: off } = ctx.view;
  if (!port && !off) return null;
  const ashore = port && ctx.gm && toHandOver(ctx, t("ui.voyage.go_ashore"), "go-ashore", "");
  return promptCard(
    port ? t("ui.voyage.in_call", { port }) : t("ui.voyage.off_call", { port: off }),
    h("div", { class: "wg-voyage-options" }, ashore, buttonsOf(ctx, "port")),
  );
}

/** The orders of each row of each ship, in the order of the choices. @param {Choice[]} choices */
function rowsOf(choices) {
  /** @type {Map<string, {ship: string, row: string, orders: Choice[]}>} */
  const rows = new Map();
  for (const choice of choices.filter(({ action }) => action.type === "order")) {
    const { ship, row } = choice.action;
    const key = `${ship}/${row}`;
    if (!rows.has(key)) rows.set(key, { ship, row, orders: [] });
    rows.get(key)?.orders.push(choice);
  }
  return [...rows.values()];
}

/** @param {Context<View>} ctx */
export function standingOrders(ctx) {
  const rows = rowsOf(ctx.choices);
  const courses = buttonsOf(ctx, "course");
  if (!rows.length && !courses.length) return null;
  // A player has few rows, and sees them all. The GM has everyone's.
  const isFirst = (/** @type {{row: string}} */ { row }) => !ctx.gm || FIRST_ROWS.includes(row);
  const draw = (/** @type {ReturnType<typeof rowsOf>[number]} */ row) => orderRow(ctx, row);
  const others = [
    ...rows.filter((row) => !isFirst(row)).map(draw),
    ...(courses.length ? [labelledRow(t("ui.voyage.row.course"), null, courses)] : []),
  ];
  return h(
    "section",
    { class: "wg-card wg-voyage-orders" },
    rows.filter(isFirst).map(draw),
    others.length > 0 &&
      fold(t(rows.length ? "ui.voyage.more_orders" : "ui.voyage.row.course"), others, { key: "orders" }),
  );
}

/** The order in force is lit, whether it was given or the post has chosen it. @param {Context<View>} ctx @param {ReturnType<typeof rowsOf>[number]} row */
function orderRow(ctx, { ship, row, orders }) {
  const auto = orders.find(({ action }) => action.order === "auto");
  const isLeftToThePost = Boolean(auto?.data.chosen);
  const buttons = orders
    .filter((order) => order !== auto)
    .map((order) =>
      ctx.button(order, {
        "aria-pressed": Boolean(isLeftToThePost ? order.data.advised : order.data.chosen),
        "data-order": order.action.order,
      }),
    );
  const sailing = ctx.view.ships.filter(({ prize }) => !prize);
  const title = [
    t(`ui.voyage.row.${row}`),
    sailing.length > 1 && ` · ${sailing.find(({ seat }) => seat === ship)?.name}`,
  ];
  const handBack =
    auto &&
    (isLeftToThePost ? h("small", null, auto.label) : ctx.button(auto, { kind: "quiet small", "data-order": "auto" }));
  return labelledRow(title, handBack, buttons);
}

/** @param {Child} title @param {Child} aside @param {Node[]} buttons */
function labelledRow(title, aside, buttons) {
  return h(
    "div",
    { class: "wg-voyage-order", role: "group" },
    h("div", { class: "wg-choice-words" }, h("b", null, title), aside),
    h("div", { class: "wg-voyage-options" }, buttons),
  );
}
