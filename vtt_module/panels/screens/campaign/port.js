// In port between games.

import { inCampaign } from "../../client.js";
import { h } from "../../dom.js";
import { empty, notice } from "../../widgets.js";
import { t } from "../../wording.js";
import { portSheet } from "./quotes.js";

/** @import { HomePort } from "../../replies.js" */
/** @import { CampaignContext } from "./index.js" */

/** @param {CampaignContext} context */
export async function portTab({ app, campaign, local, show }) {
  const { ships, purse, coin } = campaign;
  const ship = ships.find(({ id }) => id === local.ship) ?? ships[0];
  if (!ship) return empty(t("ui.port.no_ship"));
  const path = inCampaign(app, "port", ship.id);
  /** @type {HomePort} */
  const offers = await app.client.get(path, { foreman: local.foreman });
  const send = async (/** @type {object} */ order) => (local.done = await app.client.post(path, order));
  return h(
    "div",
    { class: "wg-stack" },
    offers.at_sea && notice(t("ui.port.at_sea", { title: offers.at_sea })),
    portSheet({ app, ships, ship, offers, purse, coin, local, done: local.done, send, redraw: () => show() }),
  );
}
