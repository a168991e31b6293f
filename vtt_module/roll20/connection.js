// The card that finds the bridge and pairs with it, in the popup and in the panel.

import { createClient } from "../panels/client.js";
import { h, painter } from "../panels/dom.js";
import { messageOf } from "../panels/overlays.js";
import { repeat } from "../relay/polling.js";
import { button, card, labelled, notice } from "../panels/widgets.js";
import { t } from "../panels/wording.js";
import { askWorker, lang, transport } from "./shared.js";

const POLL_MS = 1000;
const TONES = /** @type {const} */ ({
  connected: "good",
  unpaired: "plain",
  not_running: "warn",
  other_program: "warn",
});

const client = createClient({ transport, lang });

/** @returns {Promise<keyof TONES>} */
async function diagnose() {
  const ask = (/** @type {string} */ path) => transport({ method: "GET", path }).catch(() => null);
  const health = await ask("/health");
  if (!health) return "not_running";
  if (health.body?.product !== "weathergage") return "other_program";
  return (await ask("/whoami"))?.status === 200 ? "connected" : "unpaired";
}

/**
 * It keeps itself up to date for as long as it is in the page.
 * @param {(address: string) => void} [onAddress] Told where the bridge is looked for.
 */
export async function connectionCard(onAddress) {
  const element = h("div");
  // The popup closes when the GM goes to approve the code, so the next one resumes the request.
  let { port, code } = await askWorker("settings");
  let finding = await diagnose();
  let trouble = "";

  async function look() {
    const before = [finding, code, trouble].join();
    const answer = code && (await client.post("/pair", { secret: code }).catch(() => null));
    if (answer && answer.status !== "waiting") code = "";
    if (answer?.status === "refused") trouble = t("ui.roll20.pair.refused");
    finding = await diagnose();
    if (before !== [finding, code, trouble].join()) repaint();
  }

  async function pair() {
    try {
      code = (await client.post("/pair", { name: t("ui.roll20.pair.name") })).code;
      trouble = "";
    } catch (error) {
      trouble = messageOf(error);
    }
    repaint();
  }

  /** @param {Event & {target: HTMLInputElement}} event */
  async function changePort({ target }) {
    const isPort = await askWorker("port", { port: target.valueAsNumber });
    if (isPort) port = target.valueAsNumber;
    trouble = isPort ? "" : t("ui.roll20.pair.bad_port");
    await look();
    repaint();
  }

  function draw() {
    const address = `http://127.0.0.1:${port}`;
    onAddress?.(address);
    const field = h("input", {
      type: "number",
      name: "port",
      key: "port",
      min: 1,
      max: 65535,
      value: port,
      onchange: changePort,
    });
    const page = h("a", { class: "wg-button", href: address, target: "_blank" }, t("ui.roll20.pair.page"));
    const steps =
      code && finding === "unpaired"
        ? [h("p", null, t("ui.roll20.pair.confirm")), h("output", { class: "wg-roll20-code" }, code), page]
        : [
            notice(t(`ui.roll20.finding.${finding}`, { address }), TONES[finding]),
            finding === "unpaired" && button(t("ui.roll20.pair.ask"), pair, { kind: "primary", "data-action": "pair" }),
            labelled(t("ui.roll20.pair.port"), field, t("ui.roll20.pair.port_help")),
          ];
    const content = h("div", { class: "wg-stack", "data-finding": finding }, trouble && notice(trouble, "bad"), steps);
    return card(t("ui.roll20.pair.title"), content);
  }

  const repaint = painter(element, draw);
  repeat(() => element.isConnected && look(), POLL_MS);
  return element;
}
