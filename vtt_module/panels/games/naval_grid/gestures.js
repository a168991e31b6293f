// A mouse, a pen or fingers on the chart: a tap points, a drag pans or draws, and two fingers zoom.

/** @import { Point } from "./frames.js" */

/**
 * What the chart's owner does with points, which are in cells.
 * @typedef {object} Pointing
 * @property {(point: Point) => unknown} [tap]
 * @property {(point: Point | null) => unknown} [hover]
 * @property {(start: Point) => Stroke | null | undefined} [drag] Takes a drag for itself, or leaves it to pan.
 */

/** @typedef {{move: (points: Point[]) => void, end: (points: Point[]) => unknown}} Stroke No points cancel it. */

/** The pixels that a finger may slip and still be tapping. */
const SLOP = 7;

/**
 * @param {SVGSVGElement} drawing
 * @param {number} unit The drawing's units to a cell.
 * @param {Pointing} pointing
 * @param {{pan: (by: Point) => void, zoom: (factor: number, at: Point) => void}} camera
 */
export function listen(drawing, unit, pointing, camera) {
  /** @type {Map<number, Point>} Where each pointer that is down last was, on the screen. */
  const down = new Map();
  /** @type {{start: Point, moved: boolean, points: Point[], stroke?: Stroke | null} | null} */
  let gesture = null;
  const onScreen = (/** @type {MouseEvent} */ { clientX: x, clientY: y }) => ({ x, y });
  const inCells = (/** @type {Point} */ { x, y }) => {
    const point = new DOMPoint(x, y).matrixTransform(drawing.getScreenCTM()?.inverse());
    return { x: point.x / unit, y: point.y / unit };
  };
  const apart = (/** @type {Point} */ one, /** @type {Point} */ other) => Math.hypot(one.x - other.x, one.y - other.y);
  const dropStroke = () => {
    gesture?.stroke?.move([]);
    if (gesture) gesture = { ...gesture, moved: true, stroke: null };
  };

  drawing.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    const start = onScreen(event);
    down.set(event.pointerId, start);
    drawing.setPointerCapture(event.pointerId);
    if (down.size > 1) return dropStroke();
    const stroke = event.button === 0 ? pointing.drag?.(inCells(start)) : null;
    gesture = { start, moved: event.button === 1, points: [inCells(start)], stroke };
    stroke?.move(gesture.points);
  });

  drawing.addEventListener("pointermove", (event) => {
    const [before, now] = [down.get(event.pointerId), onScreen(event)];
    if (!before || !gesture) return void (event.pointerType !== "touch" && pointing.hover?.(inCells(now)));
    gesture.moved ||= apart(gesture.start, now) > SLOP;
    if (!gesture.moved) return;
    down.set(event.pointerId, now);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (gesture.stroke) {
      gesture.points.push(inCells(now));
      gesture.stroke.move(gesture.points);
      return;
    }
    const [from, to] = [inCells(before), inCells(now)];
    camera.pan({ x: (from.x - to.x) / down.size, y: (from.y - to.y) / down.size });
    if (other && apart(before, other) > 0)
      camera.zoom(
        apart(now, other) / apart(before, other),
        inCells({ x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 }),
      );
  });

  drawing.addEventListener("pointerup", (event) => {
    if (!down.delete(event.pointerId) || down.size || !gesture) return;
    const { stroke, moved, points } = gesture;
    gesture = null;
    if (stroke) stroke.end(points);
    else if (!moved) pointing.tap?.(points[0]);
  });

  drawing.addEventListener("pointercancel", (event) => {
    down.delete(event.pointerId);
    dropStroke();
  });
  drawing.addEventListener("pointerleave", () => pointing.hover?.(null));

  // A plain wheel goes on scrolling the page. A trackpad's pinch comes as a wheel with Ctrl held.
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    camera.zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), inCells(onScreen(event)));
  };
  drawing.addEventListener("wheel", onWheel, { passive: false });
}
