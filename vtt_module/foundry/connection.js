// The card that tests the way to the bridge, says what is wrong with it, and pairs.
import { h, painter } from "../panels/dom.js";
import { messageOf } from "../panels/overlays.js";
import { button, card, fold, labelled, notice } from "../panels/widgets.js";
import { pair } from "./bridge.js";
import { BLOCKED } from "./diagnosis.js";
import { refresh, status, testConnection } from "./sync.js";
import { remember, say, setting } from "./world.js";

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
export function connectionCard(element, signal) {
  let code = "";
  let trouble = "";
  let testsRunning = 0;

  async function test() {
    testsRunning += 1;
    repaint();
    await testConnection();
    await refresh();
    testsRunning -= 1;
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
    const isAddressInDoubt = ["bad_address", "not_running", "other_program"].includes(finding);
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
            disabled: testsRunning > 0,
            "data-action": "test",
          }),
        ),
        isAddressInDoubt ? addressField(test) : fold(say("connection.other_address"), addressField(test)),
      ),
    );
  }

  const repaint = painter(element, draw);
  status.addEventListener("change", repaint, { signal });
  if (status.finding !== "connected") test();
}
