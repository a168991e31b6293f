// Questions that the parts of the panel ask of a voyage's view.

/** @import { View, WeatherView } from "./shapes.js" */

const MOST_NOTE_CHARACTERS = 40;

/** The ship that stands for all: the first that is afloat and under her own command. @param {Pick<View, "ships">} view */
export const flagshipOf = ({ ships }) => ships.find(({ foundered, prize }) => !foundered && !prize) ?? ships[0];

/** A GM's own table may give one wind to several rows, and tell them apart by their notes. @param {WeatherView} weather */
export function nameWithNotes({ name, notes }) {
  if (!notes) return name;
  return `${name} — ${notes.length > MOST_NOTE_CHARACTERS ? `${notes.slice(0, MOST_NOTE_CHARACTERS)}…` : notes}`;
}

/** @param {WeatherView} one @param {WeatherView} other */
export const isSameWeather = (one, other) =>
  /** @type {const} */ (["name", "notes", "difficulty", "success", "failure"]).every((key) => one[key] === other[key]);
