// A game's public cards as HTML: what the chat and the journal both show.
import { bookkeeping, story } from "../relay/cards.js";
import { get } from "./bridge.js";
import { inert, list, tag } from "./markup.js";
import { say } from "./world.js";

const MOST_FACES_SHOWN = 6;

/** @import { Thrown } from "./rolls.js" */
/**
 * What a message keeps of an event. `details` explains each roll, then any sum.
 * @typedef {{id: number, text: string, details: string[], rolls: Thrown[], minor?: boolean}} Line
 */
/** @typedef {import("../relay/cards.js").Card<Line>} Card */

/**
 * Every client receives chat and journals, so these are the only cards that they are ever built from.
 * @param {string} gameId @returns {import("../relay/cards.js").Source}
 */
export const publicCards = (gameId) => (query) =>
  get(`/games/${gameId}/cards?${new URLSearchParams({ seat: "public", .../** @type {{}} */ (query) })}`);

/** Nobody threw the faces that stand for a roll in a player's own system. @param {Thrown} roll @returns {Thrown} */
const essentials = ({ sides, faces, total, target, success, remark }) =>
  remark ? { sides, faces: [], total, success, remark } : { sides, faces, total, target, success };

/** A card with no more than a message needs to draw it again. @param {Card} card @returns {Card} */
export const trimmed = ({ key, heading, events }) => ({
  key,
  heading,
  events: events.map(({ id, text, details, rolls, minor }) => ({
    id,
    text,
    details,
    rolls: rolls.map(essentials),
    minor,
  })),
});

/** A roll at a glance, which opens on its explanation. @param {Thrown} thrown @param {string} explanation */
function rollHTML({ faces, total, target, success, remark }, explanation) {
  const dice = faces.length > MOST_FACES_SHOWN ? [] : faces;
  const glance = [
    ...dice.map((face) => tag("span", `${face}`, "wg-foundry-die")),
    remark
      ? inert(remark)
      : (dice.length !== 1 || dice[0] !== total) && tag("strong", `${dice.length ? "→ " : ""}${total}`),
    target != null && say("card.against", { target }),
    success != null &&
      tag("strong", say(success ? "card.success" : "card.failure"), `wg-foundry-${success ? "success" : "failure"}`),
  ];
  return tag("details", tag("summary", glance.filter(Boolean).join(" ")) + list([inert(explanation)]));
}

/** @param {Line} line */
const lineHTML = ({ text, details, rolls }) =>
  tag("p", inert(text)) +
  rolls.map((thrown, index) => rollHTML(thrown, details[index])).join("") +
  list(details.slice(rolls.length).map(inert));

/** @param {Line[]} lines */
function foldHTML(lines) {
  const summary = tag("summary", say("card.bookkeeping", { count: lines.length }));
  return lines.length ? tag("details", summary + lines.map(lineHTML).join(""), "wg-foundry-fold") : "";
}

/**
 * @param {Card} card
 * @param {{spared?: number, ending?: string}} [around] How many earlier cards the chat was not given; the outcome.
 */
export function cardHTML(card, { spared, ending } = {}) {
  const parts = [
    spared ? tag("p", say("card.spared", { count: spared }), "wg-foundry-aside") : "",
    card.heading ? tag("h3", inert(card.heading)) : "",
    ...story(card).map(lineHTML),
    ending ? tag("p", tag("strong", inert(ending))) : "",
    foldHTML(bookkeeping(card)),
  ];
  return tag("div", parts.join(""), "wg-foundry-card");
}
