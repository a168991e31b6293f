// The link to the page of the manual that goes with what is on screen.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { t } from "../wording.js";

/** @import { App } from "../types.js" */

/** By screen or by a game's tab. A game's own page bears its name. @type {Record<string, string>} */
const PAGES = {
  home: "first-evening",
  campaign: "campaign",
  handover: "campaign",
  library: "house-rules-and-import",
  generate: "generating",
  odds: "generating",
  print: "printing",
  paper: "printing",
  table: "table",
  connect: "foundry",
  foundry: "foundry",
  roll20: "roll20",
};

/** @param {App} app */
export function helpLink({ host, lang, root }) {
  if (!host.address) return null;
  const manual = `${host.address}/manual/${lang === "fr" ? "fr/" : ""}`;
  // Worked out when it is wanted, since tabs change under a bar that is not redrawn.
  const aim = () => {
    const screen = [...root.querySelectorAll("[data-screen]")].at(-1);
    const game = screen?.getAttribute("data-rules")?.replace("_", "-");
    link.href = `${manual}${game ?? PAGES[screen?.getAttribute("data-screen") ?? ""] ?? "README"}.md`;
  };
  /** @type {HTMLAnchorElement} */
  const link = h(
    "a",
    {
      class: "wg-button wg-quiet wg-square",
      href: `${manual}README.md`,
      target: "_blank",
      rel: "noopener",
      title: t("ui.nav.manual"),
      "aria-label": t("ui.nav.manual"),
      "data-action": "help",
      onpointerenter: aim,
      onfocus: aim,
      onclick: aim,
    },
    icon("info"),
  );
  return link;
}
