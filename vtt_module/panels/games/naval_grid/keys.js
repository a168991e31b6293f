// The keyboard on the chart: arrows move a cursor, Shift drags it, and Enter does what a click or a drag would.

/** @import { Point, Size } from "./frames.js" */
/** @import { Pointing } from "./gestures.js" */

/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Point} cell */
const middleOf = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });

/**
 * @param {Size} chart
 * @param {Pointing} pointing
 * @param {() => Point[]} trail The cells that the cursor has been dragged through, its own being the last.
 * @param {(trail: Point[]) => void} onMove
 * @returns {(event: KeyboardEvent) => void}
 */
export function keyListener(chart, pointing, trail, onMove) {
  const within = (/** @type {number} */ cell, /** @type {number} */ size) => Math.max(0, Math.min(size - 1, cell));
  return (event) => {
    const [step, cells] = [STEPS[event.key], trail()];
    if (!step && event.key !== "Enter") return;
    // A VTT would pan its own map.
    event.preventDefault();
    event.stopPropagation();
    const here = cells[cells.length - 1];
    if (step) {
      const next = { x: within(here.x + step[0], chart.width), y: within(here.y + step[1], chart.height) };
      onMove(event.shiftKey ? [...cells, next] : [next]);
      pointing.hover?.(middleOf(next));
      return;
    }
    onMove([here]);
    const stroke = pointing.drag?.(middleOf(cells[0]));
    if (stroke) stroke.end(cells.map(middleOf));
    else pointing.tap?.(middleOf(here));
  };
}
