// The players' page: join the table, wait for the GM, then be a station or the TV.

import { fill, h } from "../panels/dom.js";
import { button, notice } from "../panels/widgets.js";
import { loadWording, t } from "../panels/wording.js";
import { join, message } from "./joining.js";
import { lang } from "./language.js";
import { followStatus, token } from "./link.js";
import { mountStation } from "./station.js";
import { mountTv } from "./tv.js";
import { wakeWatchers } from "./watchers.js";

/** @import { DeviceStatus } from "./link.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const stage = h("div", { class: "wg-table-stage" });
const status = h("div", { class: "wg-table-status", role: "status" });

/** What the address brought, which is then taken out of it: the table's code, or the players' window's token. */
function readAddress() {
  const fragment = location.hash.slice(1);
  const forWindow = new URLSearchParams(fragment).get("window");
  if (forWindow) token.set(forWindow);
  // The history keeps the code, for a reload before the phone has joined.
  const code = forWindow ? "" : fragment || (history.state?.code ?? "");
  history.replaceState({ code }, "", location.pathname + location.search);
  return code;
}

function startAgain() {
  token.forget();
  location.reload();
}

/** @param {HTMLElement} element @param {DeviceStatus} device @returns {{destroy: () => void} | void} */
function mount(element, { kind, name, admitted, game }) {
  root.dataset.device = kind === "phone" ? "phone" : "tv";
  if (!admitted) {
    const cancel = button(t("ui.table.choose_again"), startAgain, { kind: "quiet", "data-action": "start-again" });
    return fill(element, message("asked", t("ui.table.asked", { name }), t("ui.table.asked_help"), cancel));
  }
  if (!game) return fill(element, message("no-game", t("ui.table.you_are_in"), t("ui.lobby.waiting")));
  return kind === "phone" ? mountStation(element, game, name) : mountTv(element, game);
}

/** Until the GM refuses or removes this device. */
async function sitAtTheTable() {
  let shown = "";
  /** @type {{destroy: () => void} | void} */
  let mounted = undefined;
  const onNews = (/** @type {DeviceStatus} */ device) => {
    const wanted = [device.admitted, device.knows_side, device.game].join();
    if (wanted === shown) return wakeWatchers();
    shown = wanted;
    mounted?.destroy();
    const element = h("div", { class: "wg-table-stage" });
    stage.replaceChildren(element);
    mounted = mount(element, device);
  };
  await followStatus(onNews, (lost) => fill(status, lost && notice(t("ui.table.lost"), "bad")));
  /** @type {{destroy: () => void} | void} */ (mounted)?.destroy();
  token.forget();
}

document.documentElement.lang = lang;
// A code scanned into an open tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
const code = readAddress();
await loadWording(lang);
root.replaceChildren(status, stage);
for (let wasRemoved = false; ; wasRemoved = true) {
  delete root.dataset.device;
  if (!token.get()) token.set(await join(stage, code, wasRemoved));
  await sitAtTheTable();
}
