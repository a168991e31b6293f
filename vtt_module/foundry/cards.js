// A game's public log, gathered into cards: what the chat and the journal both show.
import { get } from "./link.js";
import { inert, list, tag } from "./markup.js";
import { say } from "./world.js";

const MOST_FACES_SHOWN = 6;

/** @import { Thrown } from "./rolls.js" */
/** @typedef {{id: number, text: string, details: string[], rolls: Thrown[]}} Line `details` explains each roll, then any sum */
/** @typedef {{key: string, heading: string, lines: Line[]}} Card */

/** Every client receives chat and journals, so this is the only log that they are ever built from. @param {string} gameId */
export const publicLog = (gameId) => `/games/${gameId}/events?seat=public`;

/** @param {string} gameId @param {number} after @returns {Promise<{events: Foundry.Data[], cursor: number}>} */
export async function publicEvents(gameId, after) {
  /** @type {Foundry.Data[]} */
  const events = [];
  let page = { events: [], cursor: after, more: true };
  while (page.more) {
    page = await get(`${publicLog(gameId)}&after=${page.cursor}`);
    events.push(...page.events);
  }
  return { events, cursor: page.cursor };
}

/** Whether an undo among the events has taken back the one with this id. @param {Foundry.Data[]} events */
export function retractedBy(events) {
  const retractions = events.filter((event) => event.retracts_from != null);
  return (/** @type {number} */ id) => retractions.some((undo) => id >= undo.retracts_from && id <= undo.id);
}

/** @param {import("../panels/types.js").Roll} roll @returns {Thrown} */
const essentials = ({ sides, faces, total, target, success }) => ({ sides, faces, total, target, success });

/** Events that the game put on no card share one with the rest of their action. @param {Foundry.Data[]} events */
export function gather(events) {
  const isRetracted = retractedBy(events);
  /** @type {Map<string, Card>} */
  const cards = new Map();
  for (const { id, revision, card, text, details, rolls } of events.filter((event) => !isRetracted(event.id))) {
    const key = card ? `card ${card.key}` : `revision ${revision}`;
    const gathered = cards.get(key) ?? { key, heading: card?.heading ?? "", lines: /** @type {Line[]} */ ([]) };
    gathered.lines.push({ id, text, details, rolls: rolls.map(essentials) });
    cards.set(key, gathered);
  }
  return [...cards.values()];
}

/** A roll at a glance, which opens on its explanation. @param {Thrown} thrown @param {string} explanation */
function rollHTML({ faces, total, target, success }, explanation) {
  const dice = faces.length > MOST_FACES_SHOWN ? [] : faces;
  const glance = [
    ...dice.map((face) => tag("span", `${face}`, "wg-foundry-die")),
    (dice.length !== 1 || dice[0] !== total) && tag("strong", `${dice.length ? "→ " : ""}${total}`),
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

/** @param {Card} card */
export function cardHTML({ heading, lines }) {
  const told = lines.map(lineHTML);
  return tag("div", (heading ? tag("h3", inert(heading)) : "") + told.join(""), "wg-foundry-card");
}
