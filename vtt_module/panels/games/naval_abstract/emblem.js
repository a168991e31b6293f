// The figure on this game's card on the home screen.

import { hullProfile, place } from "../../art.js";
import { svg } from "../../dom.js";

/** One ship in chase of another. */
export function emblem() {
  return svg(
    "g",
    null,
    svg("g", { class: "wg-side-red" }, place(hullProfile({ size: "small", masts: 1 }), { x: 28, y: -8, size: 44 })),
    place(hullProfile(), { x: -14, y: 10, size: 72 }),
  );
}
