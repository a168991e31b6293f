// The campaign: the party and its purse, the port, the logbook, and its files.

import { inCampaign } from "../../client.js";
import { fill, h } from "../../dom.js";
import { ask, button, checkbox, iconButton, labelled, tabs } from "../../widgets.js";
import { t } from "../../wording.js";
import { filesTab } from "./files.js";
import { logbookTab } from "./logbook.js";
import { partyTab } from "./party.js";
import { portTab } from "./port.js";

/** @import { Child } from "../../dom.js" */
/** @import { CampaignReply } from "../../replies.js" */
/** @import { App, Json } from "../../types.js" */

/**
 * @typedef {object} CampaignContext What each tab is given.
 * @property {App} app
 * @property {CampaignReply} campaign
 * @property {{id: string}[]} others The other campaigns.
 * @property {Json} local Choices made on the screen, kept between redraws.
 * @property {(tab?: string) => Promise<unknown>} show Asks the bridge afresh, and draws.
 * @property {(work: () => unknown) => Promise<unknown>} change Does some work, shows any refusal, and draws.
 * @property {(work: () => unknown) => Promise<unknown>} inTurn Does some work once the saves before it are done.
 * @property {() => Promise<unknown>} saved Waits for those saves.
 * @property {(id: string) => void} switchTo
 */

/** @type {Record<string, (context: CampaignContext) => Promise<Child>>} */
const TABS = { party: partyTab, port: portTab, logbook: logbookTab, files: filesTab };

/** @param {HTMLElement} element @param {App} app @param {Json} params */
export async function mount(element, app, params) {
  let current = params.tab in TABS ? params.tab : "party";
  let turn = 0;
  /** @type {Promise<unknown>} */
  let saving = Promise.resolve();
  const inTurn = (/** @type {() => unknown} */ work) => (saving = saving.then(() => app.attempt(work)));
  const local = { ship: params.ship };

  async function draw(tab = current) {
    current = tab;
    const mine = ++turn;
    await saving;
    const [campaign, { campaigns }] = await Promise.all([
      app.client.get(inCampaign(app)),
      app.client.get("/campaigns"),
    ]);
    /** @type {CampaignContext} */
    const context = {
      app,
      campaign,
      others: campaigns.filter((/** @type {Json} */ { id }) => id !== campaign.id),
      local,
      show,
      inTurn,
      saved: () => saving,
      change: (work) => inTurn(work).then(() => show()),
      switchTo(id) {
        app.setCampaign(id);
        app.go("campaign");
      },
    };
    const body = await TABS[tab](context);
    const names = Object.keys(TABS).map((id) => ({ id, label: t(`ui.campaign.tab.${id}`) }));
    if (mine === turn)
      fill(element, h("div", { class: "wg-stack wg-campaign" }, heading(context), tabs(names, tab, show), body));
  }
  const show = (tab = current) => {
    if (tab !== current) app.host.onPlace?.({ screen: "campaign", params: { tab }, campaign: app.campaign });
    return app.attempt(() => draw(tab));
  };
  await draw();
}

/** @param {CampaignContext} context */
function heading({ app, campaign, switchTo }) {
  const nameField = (value = "") =>
    labelled(t("ui.campaign.name"), h("input", { type: "text", name: "name", value, required: true, maxlength: 200 }));
  const rename = () =>
    ask(app, t("ui.campaign.rename"), nameField(campaign.name), {
      submit: ({ name }) => app.client.put(inCampaign(app), { name }).then(() => switchTo(campaign.id)),
    });
  const create = () =>
    ask(
      app,
      t("ui.campaign.new"),
      [nameField(), checkbox(t("ui.campaign.from_sample"), false, null, { name: "sample" })],
      {
        submit: async ({ name, sample }) =>
          switchTo((await app.client.post("/campaigns", { name, sample: Boolean(sample) })).id),
      },
    );
  return h(
    "div",
    { class: "wg-row" },
    h("h2", { class: "wg-campaign-name" }, campaign.name),
    iconButton("quill", t("ui.campaign.rename"), rename, { "data-action": "rename-campaign" }),
    h("span", { class: "wg-grow" }),
    button(t("ui.campaign.new"), create, { kind: "small", icon: "plus", "data-action": "new-campaign" }),
  );
}
