// The frame beside Roll20's table: the panels, or the way to pair until the bridge answers.

import { mountApp } from "../panels/app.js";
import { createClient } from "../panels/client.js";
import { fill, h, painter } from "../panels/dom.js";
import { download, toast } from "../panels/overlays.js";
import { loadWording, t } from "../panels/wording.js";
import { connectionCard } from "./connection.js";
import { copyForRoll20 } from "./copying.js";
import { afterChange, keepInStep, status } from "./sync.js";
import { alertOnBar } from "./chatline.js";
import { lang, recall, remember, transport } from "./shared.js";
import { alertText, roll20Screen, strip } from "./screen.js";

/** @import { Game, Host, Transport } from "../panels/types.js" */

const CELL_PIXELS = 70;

const [stripElement, root] = ["strip", "app"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const client = createClient({ transport, lang });
/** @type {ReturnType<typeof mountApp> | null} */
let mounted = null;

/** @type {Transport} */
async function watchedTransport(request) {
  const reply = await transport(request);
  if (request.method !== "GET" && request.path.startsWith("/games")) afterChange();
  return reply;
}

/** Tokens point north, so that a heading is the angle by which to turn one. @param {Game} game */
function pictureTools({ id, title, board }) {
  if (!board) return [];
  const saveBoard = async () => {
    download({ root }, await client.blob(`/games/${id}/board.png`, { cell: CELL_PIXELS }), `${title}.png`);
    toast({ root }, t("ui.roll20.board_size", board));
  };
  const saveTokens = async () =>
    download({ root }, await client.blob(`/games/${id}/tokens.zip`, { size: CELL_PIXELS, heading: 0 }), `${title}.zip`);
  return [
    { label: t("ui.roll20.board"), run: saveBoard },
    { label: t("ui.roll20.tokens"), run: saveTokens },
  ];
}

/** @type {Host} */
const host = {
  users: () => status.players,
  screens: [roll20Screen],
  gameTools: pictureTools,
  cardTools: (events) =>
    ["changed", "mute"].includes(status.state) ? [copyForRoll20(root, client, status.openGame, events)] : [],
  onPlace(place) {
    status.openGame = place.screen === "game" ? place.params.id : "";
    remember("place", JSON.stringify(place));
  },
};

/** Once open, the panels stay through a lost connection, so that nothing half typed is lost. */
function follow() {
  stripElement.dataset.state = status.state;
  repaintStrip();
  alertOnBar(alertText());
  if (status.state === "unpaired" || (status.state === "unreachable" && !mounted)) {
    if (root.contains(pairing)) return;
    mounted?.destroy();
    mounted = null;
    fill(root, pairing);
  } else {
    mounted ??= mountApp(root, { transport: watchedTransport, role: "gm", lang, host, place });
  }
}

/** Roll20 takes the focus at each message sent, and it comes back to the frame but not to the field in use. */
function keepFocus() {
  let last = /** @type {HTMLElement | null} */ (null);
  document.addEventListener("focusin", ({ target }) => (last = /** @type {HTMLElement} */ (target)));
  window.addEventListener(
    "focus",
    () => document.activeElement === document.body && last?.focus({ preventScroll: true }),
  );
}

keepFocus();
await loadWording(lang);
const place = JSON.parse((await recall("place")) ?? "null") ?? undefined;
const pairing = h("div", { class: "wg-page" }, await connectionCard((address) => (host.address = address)));
const repaintStrip = painter(stripElement, strip);
status.addEventListener("change", follow);
keepInStep();
