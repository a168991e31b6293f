// The figure on this game's card on the home screen.

import { hullPlan, place } from "../../art.js";
import { svg } from "../../dom.js";

export function emblem() {
  const ship = (/** @type {string} */ side, /** @type {number} */ x, /** @type {number} */ heading) =>
    svg(
      "g",
      { class: `wg-side-${side}` },
      place(hullPlan({ size: "large", masts: 3 }), { x, y: x / 4, size: 84, heading }),
    );
  return svg("g", null, ship("blue", -25, 12), ship("red", 25, 192));
}
