// The GM's screen for Foundry itself: the connection, the characters, weather tables and the self-check.
import { compassRose, picture } from "../panels/art.js";
import { h, painter } from "../panels/dom.js";
import { copy } from "../panels/overlays.js";
import { badge, button, card, select } from "../panels/widgets.js";
import { charactersCard } from "./actors/card.js";
import { connectionCard } from "./connection.js";
import { selfCheck } from "./selfcheck.js";
import { inTurn } from "./sync.js";
import { weatherTool } from "./tools.js";
import { say } from "./world.js";

/** @import { App } from "../panels/types.js" */

const TONES = /** @type {const} */ ({ passed: "good", failed: "bad", skipped: "plain" });

/** @param {HTMLElement} element @param {App} app */
async function tablesCard(element, app) {
  const regions = (await app.catalogue()).kinds.weather;
  const list = select(
    regions.map(({ id, name }) => ({ value: id, label: name })),
    regions[0].id,
    null,
    { "aria-label": say("table.title") },
  );
  const send = () => app.attempt(async () => weatherTool(await app.document("weather", list.value)).run());
  const controls = h("div", { class: "wg-row" }, list, button(say("tool.table"), send, { "data-action": "table" }));
  element.append(card(say("table.title"), h("div", { class: "wg-stack" }, h("p", null, say("table.help")), controls)));
}

/** @param {HTMLElement} element @param {HTMLElement} root */
function selfCheckCard(element, root) {
  /** @type {Awaited<ReturnType<typeof selfCheck>> | undefined} */
  let outcome;
  const run = async () => {
    outcome = await inTurn(selfCheck);
    repaint();
  };
  /** @param {import("./selfcheck.js").Checked} checked */
  const line = ({ name, result, detail }) =>
    h(
      "li",
      { "data-check": name, "data-result": result },
      badge(say(`check.${result}`), TONES[result]),
      h("span", null, say(`check.of.${name}`), detail && h("small", null, detail)),
    );
  const repaint = painter(element, () =>
    card(
      say("check.title"),
      h(
        "div",
        { class: "wg-stack" },
        h("p", null, say("check.help")),
        outcome && h("ul", { class: "wg-foundry-checks" }, outcome.checks.map(line)),
        h(
          "div",
          { class: "wg-row" },
          button(say("check.run"), run, { "data-action": "self-check" }),
          outcome &&
            button(say("check.copy"), () => copy({ root }, outcome?.report ?? ""), { "data-action": "copy-report" }),
        ),
      ),
    ),
  );
}

/** @param {HTMLElement} element @param {App} [app] */
export function mountScreen(element, app) {
  const over = new AbortController();
  const [connection, characters, tables, check] = [h("div"), h("div"), h("div"), h("div")];
  element.append(h("div", { class: "wg-stack wg-foundry-screen" }, connection, app && [characters, tables], check));
  connectionCard(connection, over.signal);
  app?.attempt(() => Promise.all([charactersCard(characters, app), tablesCard(tables, app)]));
  selfCheckCard(check, app?.root ?? element);
  return { destroy: () => over.abort() };
}

/** With no panels around it: nothing else can be shown until the bridge answers. @param {HTMLElement} root */
export function mountAlone(root) {
  const page = h(
    "div",
    { class: "wg-page" },
    h("div", { class: "wg-foundry-welcome" }, picture(compassRose()), h("h1", null, say("title"))),
  );
  root.append(page);
  return mountScreen(page);
}
