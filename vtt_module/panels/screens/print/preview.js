// Pictures of the pages that an order would print, fetched a few at a time.

import { h } from "../../dom.js";
import { button, notice } from "../../widgets.js";
import { t } from "../../wording.js";

/** @import { App, Json } from "../../types.js" */

const PAGES_AT_ONCE = 8;
const PIXELS = 900;
/** @type {{pages: number, contents: {kind: string, pages: number[]}[], warnings: string[], images: string[], error: string}} */
const NOTHING = { pages: 0, contents: [], warnings: [], images: [], error: "" };

/** @param {App} app @param {() => void} redraw */
export function previewer(app, redraw) {
  /** @type {Json | null} */
  let wanted = null;
  let shown = NOTHING;
  let busy = false;
  let enlarged = -1;

  /** One request at a time: orders given meanwhile collapse into the last. @param {number} first */
  async function load(first) {
    const order = wanted;
    if (busy || !order) return;
    busy = true;
    let next;
    try {
      const reply = await app.client.post("/print/preview", { ...order, first, count: PAGES_AT_ONCE, width: PIXELS });
      next = { ...reply, images: [...shown.images.slice(0, first), ...reply.images] };
    } catch (error) {
      next = { ...NOTHING, error: /** @type {Error} */ (error).message };
    }
    busy = false;
    if (order !== wanted) return void load(0);
    shown = next;
    redraw();
  }

  /** @param {string} src @param {number} index */
  function page(src, index) {
    const toggle = () => {
      enlarged = enlarged === index ? -1 : index;
      redraw();
    };
    const image = h("img", { src, alt: t("ui.print.page", { page: index + 1 }) });
    return h(
      "button",
      { class: "wg-print-page", key: `page-${index}`, "aria-pressed": enlarged === index, onclick: toggle },
      image,
    );
  }

  return {
    /** @param {Json} order */
    show(order) {
      wanted = order;
      enlarged = -1;
      load(0);
    },
    stop() {
      wanted = null;
    },
    pages: () => (busy ? 0 : shown.pages),
    contents: () => shown.contents,
    draw: () =>
      h(
        "section",
        { class: "wg-print-preview wg-stack", "aria-busy": busy, "data-pages": shown.pages },
        h(
          "p",
          { class: "wg-muted", role: "status" },
          busy ? t("ui.print.drawing") : shown.pages > 0 && t("ui.print.pages", { count: shown.pages }),
        ),
        shown.error && notice(shown.error, "bad"),
        shown.warnings.map((warning) => notice(warning)),
        h("div", { class: "wg-print-pages" }, shown.images.map(page)),
        shown.images.length < shown.pages &&
          button(t("ui.print.more"), () => load(shown.images.length), { "data-action": "more-pages" }),
      ),
  };
}
