// The GM's screen for Foundry itself: the connection test, pairing, weather tables and the self-check.
import { compassRose, picture } from "../panels/art.js";
import { h, painter } from "../panels/dom.js";
import { messageOf } from "../panels/overlays.js";
import { badge, button, card, copy, fold, labelled, notice, select } from "../panels/widgets.js";
import { charactersCard } from "./actors/card.js";
import { BLOCKED } from "./diagnosis.js";
import { inTurn, refresh, status, testConnection } from "./sync.js";
import { pair } from "./bridge.js";
import { selfCheck } from "./selfcheck.js";
import { documentTools } from "./tools.js";
import { remember, say, setting } from "./world.js";

/** @import { App } from "../panels/types.js" */

const TONES = /** @type {const} */ ({ passed: "good", failed: "bad", skipped: "plain" });

/** @param {string} key @param {string} path */
const bridgeLink = (key, path) =>
  h(
    "a",
    { class: "wg-button", href: setting("address") + path, target: "_blank", rel: "noopener", "data-way": key },
    say(`connection.${key}`),
  );

/** @param {import("./diagnosis.js").Finding} finding */
function explanation(finding) {
  const values = { address: setting("address") };
  const tone = finding === "connected" ? "good" : finding === "unpaired" ? "plain" : "warn";
  const remedy =
    finding === "connected" && !status.isRelaying
      ? say("connection.other_tab")
      : say(`finding.${finding}.remedy`, values);
  return notice([h("b", null, say(`finding.${finding}.cause`, values)), h("p", null, remedy)], tone);
}

const waysRound = () =>
  h(
    "div",
    { class: "wg-stack" },
    h("p", null, say("connection.ways_round")),
    h("div", { class: "wg-row" }, bridgeLink("extension", "/extension.zip"), bridgeLink("page", "/")),
  );

/** @param {string} code */
const pairingCode = (code) =>
  h(
    "div",
    { class: "wg-stack" },
    h("p", null, say("connection.confirm")),
    h("output", { class: "wg-foundry-code" }, code),
    h("div", { class: "wg-row" }, bridgeLink("page", "/")),
  );

/** @param {() => Promise<unknown>} test */
function addressField(test) {
  const onchange = async () => {
    const address = field.value.trim().replace(/\/(#.*)?$/, "");
    await remember("address", address);
    await test();
  };
  /** @type {HTMLInputElement} */
  const field = h("input", { type: "text", name: "address", value: setting("address"), spellcheck: "false", onchange });
  return labelled(say("connection.address"), field, say("connection.address_help"));
}

/** @param {HTMLElement} element @param {AbortSignal} signal */
function connectionCard(element, signal) {
  let code = "";
  let trouble = "";
  let tests = 0;

  async function test() {
    tests += 1;
    repaint();
    await testConnection();
    await refresh();
    tests -= 1;
    repaint();
  }

  async function startPairing() {
    trouble = "";
    try {
      const isPaired = await pair((shown) => ((code = shown), repaint()), signal);
      if (!isPaired) trouble = say("connection.refused");
    } catch (error) {
      trouble = messageOf(error);
    }
    code = "";
    await test();
  }

  function draw() {
    const { finding } = status;
    if (code) return card(say("connection.title"), pairingCode(code));
    if (!finding) return card(say("connection.title"), notice(say("connection.testing"), "plain"));
    const canPair = finding === "unpaired" || finding === "revoked";
    const isMended = !["bad_address", "not_running", "other_program"].includes(finding);
    return card(
      say("connection.title"),
      h(
        "div",
        { class: "wg-stack", "data-finding": finding, "aria-live": "polite" },
        explanation(finding),
        trouble && notice(trouble, "bad"),
        BLOCKED.some((blocked) => blocked === finding) && waysRound(),
        h(
          "div",
          { class: "wg-row" },
          canPair && button(say("connection.pair"), startPairing, { kind: "primary", "data-action": "pair" }),
          button(say("connection.test"), test, {
            kind: canPair || finding === "connected" ? "" : "primary",
            disabled: tests > 0,
            "data-action": "test",
          }),
        ),
        isMended ? fold(say("connection.other_address"), addressField(test)) : addressField(test),
      ),
    );
  }

  const repaint = painter(element, draw);
  status.addEventListener("change", repaint, { signal });
  if (status.finding !== "connected") test();
}

/** @param {HTMLElement} element @param {App} app */
async function tablesCard(element, app) {
  const regions = (await app.catalogue()).kinds.weather;
  const list = select(
    regions.map(({ id, name }) => ({ value: id, label: name })),
    regions[0].id,
    null,
    { "aria-label": say("table.title") },
  );
  const send = () => app.attempt(async () => documentTools(await app.document("weather", list.value))[0].run());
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
export function mount(element, app) {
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
  return mount(page);
}
