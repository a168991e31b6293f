// The officers' stations: each question that a post must answer, as a row of choices with their cost and odds.

import { icon } from "../../art.js";
import { h, svg } from "../../dom.js";
import { badge, button, card, checkbox, choiceButton, confirm, fold } from "../../widgets.js";
import { percent, t } from "../../wording.js";

/** @import { Choice, Context, Json } from "../../types.js" */
/** @import { Preview } from "./chart.js" */

const STROKES = {
  advance: "M12 21V4M6 10l6-6 6 6",
  port: "M18 21v-7a6 6 0 0 0-6-6H4M9 3 4 8l5 5",
  starboard: "M6 21v-7a6 6 0 0 1 6-6h8M15 3l5 5-5 5",
};
/** The rows that belong to a ship's turn or to the opening of a step, rather than to its standing orders. */
const ROWS_OF_THE_MOMENT = [
  "course",
  "helm",
  "depth",
  "reload",
  "fire",
  "shot",
  "target",
  "weapon",
  "patch",
  "watch",
  "look",
  "aid",
  "lead",
];

/** A ship's choices that pass a test, a list for each question. @param {Context} ctx @param {Json} ship @param {(choice: Choice) => boolean} wanted @returns {Choice[][]} */
export function rowsOf(ctx, ship, wanted) {
  const own = ctx.choices.filter((choice) => choice.data?.ship === ship.id && wanted(choice));
  const names = new Set(own.map(({ data }) => data.row));
  return [...names].map((name) => own.filter(({ data }) => data.row === name));
}

/** @param {Context} ctx @param {Choice} choice */
async function choose(ctx, { action, label }) {
  if (action.type === "strike" && !(await confirm(ctx.app, t("ui.grid.really_strike"), label))) return;
  const stands = ["aid", "lead"].includes(action.type) && ctx.local[`always-${action.type}`];
  await ctx.act(stands && action.choice !== "ask" ? { ...action, standing: true } : action);
}

/** @param {Context} ctx @param {Choice[]} row */
export function choiceRow(ctx, row) {
  const name = row[0].data.row;
  const each = (/** @type {Choice} */ choice) =>
    choiceButton(choice, () => choose(ctx, choice), {
      kind: choice.action.type === "strike" ? "small danger" : "small",
      "aria-pressed": choice.data.chosen,
    });
  const always = (/** @type {boolean} */ on) => ((ctx.local[`always-${name}`] = on), ctx.redraw());
  return h(
    "div",
    { class: "wg-field", role: "group", "data-row": name },
    !["gm", "helm", "standing", "patch"].includes(name) &&
      h("span", { class: "wg-label" }, t(`ui.naval_grid.row.${name}`)),
    h("div", { class: "wg-grid-options" }, row.map(each)),
    ["aid", "lead"].includes(name) && checkbox(t("ui.grid.always"), Boolean(ctx.local[`always-${name}`]), always),
  );
}

/** Every course as a key with its arrows. Pointing at one shows its ghost. @param {Context} ctx @param {Choice[]} row @param {Preview} preview */
function helm(ctx, row, preview) {
  const chosen = row.find(({ data }) => data.chosen);
  const caption = h("small", { "aria-hidden": true });
  const show = (/** @type {Choice | undefined} */ choice) => {
    const { label = "", chance = null, action = null } = choice ?? chosen ?? {};
    const odds =
      chance == null
        ? ""
        : ` · ${t(action?.ram ? "ui.grid.ram_odds" : "ui.grid.turn_odds", { chance: percent(chance) })}`;
    caption.textContent = label + odds;
    preview(choice ?? null);
  };
  const arrow = (/** @type {keyof STROKES} */ move) =>
    svg("svg", { class: "wg-icon", viewBox: "0 0 24 24" }, svg("path", { d: STROKES[move] }));
  const key = (/** @type {Choice} */ choice) => {
    const { action, label, cost, chance, data } = choice;
    const face = [
      h(
        "span",
        null,
        action.moves.length ? action.moves.map(arrow) : icon("anchor"),
        action.ram && h("b", null, t("ui.grid.ram")),
      ),
      h("small", null, cost, chance != null && ` · ${percent(chance)}`),
    ];
    const [enter, leave] = [() => show(choice), () => show(undefined)];
    return button(face, () => ctx.act(action), {
      class: ["wg-grid-key", data.bears && "wg-grid-bears", action.ram && "wg-danger"],
      key: JSON.stringify(action),
      title: label,
      "aria-label": [label, cost, data.bears && t("ui.grid.bears")].filter(Boolean).join(", "),
      "aria-pressed": data.chosen,
      "data-action": "course",
      "data-moves": action.moves.join(" "),
      onpointerenter: enter,
      onfocus: enter,
      onpointerleave: leave,
      onblur: leave,
    });
  };
  show(undefined);
  const legend = row.some(({ data }) => data.bears) && h("small", { class: "wg-grid-legend" }, t("ui.grid.bears"));
  return h(
    "div",
    { class: "wg-field", role: "group", "data-row": "course" },
    h("div", { class: "wg-grid-helm" }, row.map(key)),
    caption,
    legend,
  );
}

/** @param {Json} post */
function readiness({ held, ready, awaited }) {
  if (awaited) return badge([icon("hourglass"), t("ui.grid.awaited")], "warn");
  return held && ready && badge([icon("check"), t("ui.grid.ready")], "good");
}

/** @param {Context} ctx @param {Json} ship @param {Json} post @param {Preview} preview */
function station(ctx, ship, post, preview) {
  const rows = rowsOf(ctx, ship, ({ group, data }) => group === post.id && ROWS_OF_THE_MOMENT.includes(data.row));
  const title = ship.monster ? t(`ui.grid.monster.${post.id}`) : post.label;
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: "wg-grid-station", "data-post": post.id },
      h("h4", null, title, post.name && h("small", null, post.name)),
      rows.map((row) => (row[0].data.row === "course" ? helm(ctx, row, preview) : choiceRow(ctx, row))),
    )
  );
}

/** Who, of the players aboard, is ready and who is awaited. @param {Json} ship */
function muster({ own }) {
  const held = own.posts.filter((/** @type {Json} */ post) => readiness(post));
  const line = (/** @type {Json} */ post) =>
    h("li", { "data-muster": post.id }, h("span", null, post.name ?? post.label), readiness(post));
  return held.length > 0 && h("ul", { class: "wg-grid-muster" }, held.map(line));
}

/** The orders of a ship whose turn it is, or that has a choice as the step opens. @param {Context} ctx @param {Json} ship @param {Preview} preview */
export function ordersCard(ctx, ship, preview) {
  const { plan, posts, manual, temperament } = ship.own;
  const stations = posts.map((/** @type {Json} */ post) => station(ctx, ship, post, preview)).filter(Boolean);
  const crew = muster(ship);
  if (!plan && !stations.length && !crew) return null;
  // The GM's own stations stand open only for PCs who sit at the GM's table, or for a ship taken over.
  const open =
    manual ||
    !plan ||
    (posts.some((/** @type {Json} */ post) => post.pc) && !posts.some((/** @type {Json} */ post) => post.held));
  const veto = ctx.choices.find(({ action }) => ctx.gm && action.type === "clear" && action.ship === ship.id);
  const element = card(
    [
      t(plan ? "ui.grid.turn_of" : "ui.grid.opening_of", ship),
      temperament && !ship.monster && !open && !crew && badge(t(`ui.grid.temperament.${temperament}`), "secret"),
    ],
    // A player's own station comes first, to stand next to the chart in a narrow window.
    !ctx.gm && stations,
    plan &&
      h(
        "ol",
        { class: "wg-grid-plan", "aria-label": t("ui.grid.plan") },
        plan.lines.map((/** @type {string} */ line) => h("li", null, line)),
      ),
    crew,
    veto && ctx.button(veto, { kind: "small" }),
    ctx.gm &&
      (open
        ? stations
        : fold(t("ui.grid.give_orders"), h("div", { class: "wg-stack" }, stations), { key: `orders-${ship.id}` })),
  );
  element.classList.add("wg-side-card", `wg-side-${ship.side}`, "wg-grid-orders");
  return element;
}
