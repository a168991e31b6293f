// What pointing at the chart means during play: at an enemy it aims, and at the water it steers.

import { ordersFor } from "./reading.js";

/** @import { Point } from "./frames.js" */
/** @import { Fight, Order } from "./reading.js" */
/** @import { Cell, Placed, Sighted } from "./shapes.js" */

/** @param {Point} point @returns {Cell} */
export function cellAt({ x, y }) {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** @param {Cell} one @param {Cell} other */
export function sameCell(one, other) {
  return one.x === other.x && one.y === other.y;
}

/** @param {Order} course */
export function endOf({ data }) {
  return /** @type {Placed} */ (data.path?.at(-1));
}

/** The courses for this turn that neither ram nor grapple, which take a button of their own. @param {Fight} ctx @param {Sighted | undefined} ship */
export function plainCourses(ctx, ship) {
  return ordersFor(ctx, ship, "course").filter(({ action }) => !action.ram && !action.board);
}

/**
 * Of the courses that end in a cell, the one whose bow is nearest to the point; near its middle, the shortest.
 * Pointing again at the course that stands gives the next, so that a finger can reach them all.
 * @param {Order[]} courses
 * @param {Point} point
 * @param {boolean} [again]
 */
export function courseAt(courses, point, again = false) {
  const cell = cellAt(point);
  const [east, south] = [point.x - cell.x - 0.5, point.y - cell.y - 0.5];
  const fit = (/** @type {Order} */ course) => {
    const angle = (endOf(course).heading * Math.PI) / 180;
    return east * Math.sin(angle) - south * Math.cos(angle) - 0.15 * (course.action.moves?.length ?? 0);
  };
  const here = courses
    .filter((course) => sameCell(endOf(course), cell))
    .toSorted((one, other) => fit(other) - fit(one));
  return here.at(again ? (here.findIndex(({ data }) => data.chosen) + 1) % here.length : 0);
}
