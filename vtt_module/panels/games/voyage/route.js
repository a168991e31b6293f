// A route on our own chart or on the GM's picture: its ports, its havens, and the way between them.

import { h, svg } from "../../dom.js";
import { number } from "../../wording.js";

/** @import { Pin, PlaceView, RouteView } from "./shapes.js" */
/** @typedef {{width: number, height: number}} Frame */

/** How far off its port an island's middle lies, so that the route passes it by. */
const ISLAND_OFFSET = 34;

/** @param {Pin} pin @param {Frame} frame @returns {Pin} */
export function onChart({ x, y }, { width, height }) {
  return { x: x * width, y: y * height };
}

/** @param {Pin[]} pins @param {Frame} frame */
function line(pins, frame) {
  return `M${pins.map((pin) => Object.values(onChart(pin, frame)).join(" ")).join("L")}`;
}

/** The outline of an island, different for each seed. @param {number} seed @param {number} radius */
export function island(seed, radius) {
  const points = Array.from({ length: 36 }, (_each, step) => {
    const angle = (step * Math.PI) / 18;
    const reach =
      1 + 0.2 * Math.sin(3 * angle + seed) + 0.12 * Math.sin(5 * angle + 2 * seed) + 0.06 * Math.sin(11 * angle);
    return `${(1.5 * radius * reach * Math.cos(angle)).toFixed(1)} ${(radius * reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}Z`;
}

/** The middle of the island on which a port stands. @param {PlaceView} place @param {Frame} frame */
export function islandAt(place, frame) {
  const { x, y } = onChart(place, frame);
  return { x, y: y + (place.y < 0.5 ? -1 : 1) * (place.haven ? ISLAND_OFFSET * 0.6 : ISLAND_OFFSET) };
}

/** The legs still to sail, the wake, and the course if it leaves the route. @param {RouteView} route @param {Pin} at @param {Frame} frame */
export function tracks({ places, leg, bound, start }, at, frame) {
  const ports = places.filter((place) => !place.haven);
  const lengths = ports.slice(1).map((port, index) => {
    const { x, y } = onChart({ x: (port.x + ports[index].x) / 2, y: (port.y + ports[index].y) / 2 }, frame);
    return svg("text", { class: "wg-voyage-tick", x, y: y + 26 }, number(port.days));
  });
  return [
    svg("path", { class: "wg-voyage-ahead", d: line(ports, frame) }),
    bound !== leg && svg("path", { class: "wg-voyage-ahead wg-voyage-course", d: line([at, places[bound]], frame) }),
    svg("path", { class: "wg-voyage-wake", d: line([...ports.slice(0, leg), start, at], frame) }),
    lengths,
  ];
}

/** @param {PlaceView} place @param {Frame} frame */
export function harbour(place, frame) {
  const { x, y } = onChart(place, frame);
  return svg("circle", { class: ["wg-voyage-harbour", place.haven && "wg-voyage-haven"], cx: x, cy: y, r: 7 });
}

/** The style that lays an element over a point of the chart. @param {Pin} pin */
export function styleAt({ x, y }) {
  return { left: `${100 * x}%`, top: `${100 * y}%` };
}

/** A place's name, as text over the chart so that it stays legible at any size. @param {Pin & {name: string}} place */
export function placeName({ name, x, y }) {
  const style = { ...styleAt({ x, y }), "--across": x, "--below": Number(y < 0.88) };
  return h("span", { class: "wg-voyage-place", style }, name);
}

/** A place on the GM's picture. @param {Pin & {name: string}} place */
export function pinnedPlace(place) {
  return [h("i", { class: "wg-voyage-pin", style: styleAt(place) }), placeName(place)];
}
