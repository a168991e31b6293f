// The log: the newest card first, each roll opening on its whole sum.

import { bookkeeping, hasStory, story } from "../../relay/cards.js";
import { icon } from "../art.js";
import { arrange, h } from "../dom.js";
import { button, fold, iconButton, itemised, rollLine } from "../widgets.js";
import { number, t } from "../wording.js";

/** @import { App, GameEvent, Roll } from "../types.js" */
/** @import { Card } from "../../relay/cards.js" */
/** @import { Session } from "./session.js" */

/**
 * Returns a function that draws the log, and builds only the cards that have changed.
 * @param {App} app
 * @param {Session} session
 */
export function log(app, session) {
  const element = h("aside", { class: "wg-log", key: "log", "aria-label": t("ui.log.title"), tabindex: 0 });
  const heading = h("h2", null, t("ui.log.title"));
  const older = button(t("ui.log.older"), session.showOlder, { kind: "small quiet", "data-action": "older" });
  /** A card that has not changed is the same object. @type {WeakMap<Card, HTMLElement>} */
  const drawn = new WeakMap();
  const draw = (/** @type {Card} */ card) => drawn.get(card) ?? drawn.set(card, logCard(app, card)).get(card);
  return () => {
    const { cards, hasOlder } = session;
    const told = cards.length
      ? cards.map(draw).reverse()
      : [h("p", { class: "wg-muted" }, t("ui.log.empty")), app.role === "gm" && howToPlay()];
    return arrange(element, heading, told, hasOlder && app.role !== "screen" && older);
  };
}

/** For a GM who has not read the manual. The first move takes its place. */
function howToPlay() {
  const lines = ["orders", "play_on", "undo"].map((name) => h("li", null, t(`ui.log.how.${name}`)));
  return h("ol", { class: "wg-how-to-play" }, lines);
}

/** A card with no story shows its bookkeeping, so that no click seems to do nothing. @param {App} app @param {Card} card */
function logCard(app, card) {
  const tools = app.host.cardTools?.(card.events) ?? [];
  const [shown, folded] = hasStory(card) ? [story(card), bookkeeping(card)] : [card.events, []];
  return h(
    "article",
    { class: "wg-log-card" },
    card.heading && h("h3", null, card.heading),
    shown.map(entry),
    folded.length > 0 &&
      fold(t("ui.log.bookkeeping", { count: folded.length }), folded.map(entry), {
        key: `fold-${folded[0].id}`,
        "data-fold": "bookkeeping",
      }),
    tools.map(({ label, run }) => iconButton("copy", label, () => app.attempt(run), { kind: "quiet square small" })),
  );
}

/** @param {GameEvent} event */
function entry({ id, text, rolls, terms, secret, retold }) {
  const attributes = { class: ["wg-event", secret && (retold ? "wg-retold" : "wg-secret")], key: `event-${id}` };
  const words = h(
    "span",
    { class: "wg-event-text", title: retold && t("ui.log.retold") },
    secret &&
      !retold &&
      h("span", { title: t("ui.log.secret"), role: "img", "aria-label": t("ui.log.secret") }, icon("hidden"), " "),
    text,
  );
  if (!rolls.length && !terms?.length) return h("p", attributes, words);
  return h(
    "details",
    attributes,
    h("summary", { title: t("ui.log.why") }, words, rolls.map(rollLine)),
    rolls.map(rollSum),
    terms?.length ? itemised(terms) : null,
  );
}

/** @param {Roll} roll */
function rollSum({ label, dice, faces, rolled, by, modifiers, total, test, target, remark }) {
  const eachFace = faces.length > 1 ? ` [${faces.join(" ")}]` : "";
  const byWhom = by === "seed" ? "" : ` (${t(by === "hand" ? "ui.log.by_hand" : "ui.log.by_gm")})`;
  const thrown = dice + eachFace + byWhom;
  // A roll-under test adds its modifiers to the target; any other adds them to the dice.
  const sum =
    test === "under"
      ? [
          h("p", null, `${thrown} → ${number(rolled)}`),
          itemised(modifiers, { total: target ?? undefined, label: t("ui.log.at_most") }),
        ]
      : [itemised([{ reason: thrown, amount: rolled }, ...modifiers], { total: modifiers.length ? total : undefined })];
  return h("div", { class: "wg-roll-sum" }, h("b", null, label), sum, remark && h("small", null, remark));
}
