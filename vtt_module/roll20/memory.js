// Adding to what the panel remembers of a table.

/** @import { Memory } from "./types.js" */

/** @param {Memory} memory @param {string} user */
export const memoryOfPlayer = ({ players }, user) => (players[user] ??= { offers: [], lastOrder: "" });

/**
 * Keep what a chat button stands for, under a number that is never used again, and forget all but the latest.
 * @template Entry @param {(Entry & {number: number})[]} list @param {Entry} entry @param {number} most
 */
export function addNumbered(list, entry, most) {
  const number = (list.at(-1)?.number ?? 0) + 1;
  list.push({ ...entry, number });
  list.splice(0, list.length - most);
  return number;
}
