// The terrain brush, for the set-up form and for the GM during play.

import { fill, h, svg } from "../../dom.js";
import { button } from "../../widgets.js";
import { t } from "../../wording.js";
import { bearingOf, covered } from "./cells.js";
import { outline } from "./viewport.js";
import { EDGES } from "./terrain.js";

/** @import { Pair, Terrain } from "./cells.js" */
/** @import { Size } from "./frames.js" */
/** @import { Stroke } from "./gestures.js" */
/** @import { Compass } from "./terrain.js" */
/** @typedef {(typeof BRUSHES)[number]} Brush */

const BRUSHES = /** @type {const} */ ([
  "land",
  "reef",
  "shallows",
  "fog",
  "current",
  "hidden_reef",
  "hidden_shallows",
  "sea",
]);

/** @param {Brush | undefined} held @param {(brush: Brush) => unknown} take */
export function palette(held, take) {
  const brushButton = (/** @type {Brush} */ brush) =>
    button(
      [h("i", { class: `wg-grid-swatch wg-grid-swatch-${brush}` }), t(`ui.grid.terrain.${brush}`)],
      () => take(brush),
      {
        kind: "small",
        key: `brush-${brush}`,
        "data-brush": brush,
        "aria-pressed": brush === held,
      },
    );
  return h(
    "div",
    { class: "wg-row wg-grid-palette", role: "group", "aria-label": t("ui.grid.paint") },
    BRUSHES.map(brushButton),
  );
}

/** @param {Compass[]} exits @param {(exits: Compass[]) => unknown} set */
export function exitButtons(exits, set) {
  const toggle = (/** @type {Compass} */ edge) =>
    button(t(`ui.grid.edge.${edge}`), () => set(EDGES.filter((each) => exits.includes(each) !== (each === edge))), {
      kind: "small",
      key: `exit-${edge}`,
      "data-way-out": edge,
      "aria-pressed": exits.includes(edge),
    });
  const label = t("ui.grid.exits");
  return h(
    "div",
    { class: "wg-row wg-grid-palette", role: "group", "aria-label": label },
    h("span", { class: "wg-label" }, label),
    EDGES.map(toggle),
  );
}

/** @param {Brush} brush */
export function brushHelp(brush) {
  return t(brush === "current" ? "ui.grid.current_help" : "ui.grid.brush_help");
}

/**
 * A stroke shows on `overlay` as it is drawn, and is applied whole, so that it is one undo.
 * @param {Brush} brush
 * @param {Size} chart
 * @param {SVGElement} overlay
 * @param {(terrain: Terrain, cells: Pair[]) => unknown} apply
 * @returns {Stroke}
 */
export function stroke(brush, chart, overlay, apply) {
  const square = (/** @type {Pair} */ [x, y]) => outline({ x, y });
  return {
    move(points) {
      const d = points.length ? covered(points, chart).map(square).join("") : "";
      fill(overlay, svg("path", { class: `wg-grid-stroke wg-grid-swatch-${brush}`, d }));
    },
    async end(points) {
      const cells = covered(points, chart);
      if (cells.length) await apply(brush === "current" ? `current_${bearingOf(points)}` : brush, cells);
      fill(overlay);
    },
  };
}
