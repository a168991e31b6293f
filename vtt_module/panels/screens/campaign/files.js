// Keeping a campaign safe: its one file, the bin and the backups.

import { inCampaign } from "../../client.js";
import { h } from "../../dom.js";
import { downloadFrom, encoded, fileButton } from "../../files.js";
import { button, card, confirm, iconButton } from "../../widgets.js";
import { dateAndTime, t } from "../../wording.js";
import { listed, listing } from "../lists.js";

/** @import { Json } from "../../types.js" */
/** @import { CampaignContext } from "./index.js" */

const CAMPAIGN_MEGABYTES = 200;

/** @param {CampaignContext} context */
export async function filesTab(context) {
  const { app } = context;
  const [{ items }, backups] = await Promise.all([
    app.client.get("/bin", { campaign: app.campaign }),
    // Backups hold every campaign and the pairings, so only the bridge's own page may see them.
    app.client.get("/backups").catch((error) => (error.status === 403 ? null : Promise.reject(error))),
  ]);
  return h(
    "div",
    { class: "wg-campaign-layout" },
    h(
      "div",
      { class: "wg-stack" },
      fileCard(context),
      card(
        t("ui.files.bin"),
        listing(
          items.map((/** @type {Json} */ item) => binLine(context, item)),
          t("ui.files.bin_empty"),
        ),
      ),
    ),
    backupsCard(context, backups?.backups),
  );
}

/** @param {CampaignContext} context */
function fileCard({ app, campaign, switchTo }) {
  const take = async (/** @type {File} */ file) => {
    const { id, name } = await app.client.post("/campaigns/import", { data: await encoded(file, CAMPAIGN_MEGABYTES) });
    switchTo(id);
    app.toast(t("ui.files.imported", { name }));
  };
  const bin = async () => {
    if (!(await confirm(app, t("ui.files.bin_question", { name: campaign.name }), t("ui.campaign.to_bin")))) return;
    await app.attempt(() => app.client.delete(inCampaign(app)).then(() => switchTo("default")));
  };
  return card(
    t("ui.files.one_file"),
    h("p", { class: "wg-muted" }, t("ui.files.one_file_help")),
    h(
      "div",
      { class: "wg-row" },
      button(t("ui.files.export"), () => downloadFrom(app, inCampaign(app, "export"), `${campaign.name}.weathergage`), {
        kind: "primary",
        icon: "download",
        "data-action": "export-campaign",
      }),
      fileButton(app, t("ui.files.import"), take, { "data-action": "import-campaign" }),
      campaign.id !== "default" &&
        button(t("ui.files.bin_campaign"), bin, { kind: "quiet", icon: "bin", "data-action": "bin-campaign" }),
    ),
  );
}

/** @param {CampaignContext} context @param {Json} item */
function binLine({ app, change }, { key, name, what }) {
  const path = `/bin/${encodeURIComponent(key)}`;
  const destroy = async () =>
    (await confirm(app, t("ui.files.destroy_question", { name }), t("ui.files.destroy"))) &&
    change(() => app.client.delete(path));
  // Choosing the campaign again has the top bar list them afresh.
  const putBack = () => change(() => app.client.post(`${path}/restore`).then(() => app.setCampaign(app.campaign)));
  return listed(
    name,
    what,
    button(t("ui.files.put_back"), putBack, {
      kind: "small",
      icon: "undo",
      "data-action": "put-back",
    }),
    iconButton("close", t("ui.files.destroy"), destroy, { "data-action": "destroy" }),
  );
}

/** @param {CampaignContext} context @param {Json[] | undefined} backups */
function backupsCard({ app, change, switchTo }, backups) {
  if (!backups) return card(t("ui.files.backups"), h("p", { class: "wg-muted" }, t("ui.files.backups_on_page")));
  const line = (/** @type {Json} */ { name, taken: moment, bytes }) => {
    const restore = async () => {
      if (!(await confirm(app, t("ui.files.restore_question", { when: dateAndTime(moment) }), t("ui.files.restore"))))
        return;
      await app.attempt(async () => {
        await app.client.post(`/backups/${encodeURIComponent(name)}/restore`);
        switchTo("default");
        app.toast(t("ui.files.restored"));
      });
    };
    const size = t("ui.files.size", { megabytes: Math.max(0.1, Math.round((bytes / 2 ** 20) * 10) / 10) });
    return listed(
      dateAndTime(moment),
      size,
      button(t("ui.files.restore"), restore, { kind: "small", "data-action": "restore-backup" }),
    );
  };
  return card(
    t("ui.files.backups"),
    h("p", { class: "wg-muted" }, t("ui.files.backups_help")),
    listing(backups.map(line), t("ui.files.no_backups")),
    h(
      "div",
      null,
      button(t("ui.files.back_up"), () => change(() => app.client.post("/backups")), {
        kind: "small",
        "data-action": "back-up",
      }),
    ),
  );
}
