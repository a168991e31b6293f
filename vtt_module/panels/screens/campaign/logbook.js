// The logbook: games, hand-overs, work in port and the GM's notes, in the order in which they happened.

import { icon } from "../../art.js";
import { inCampaign } from "../../client.js";
import { h } from "../../dom.js";
import { downloadFrom } from "../../files.js";
import { ask, badge, button, checkbox, empty, iconButton, labelled, select } from "../../widgets.js";
import { dateAndTime, t } from "../../wording.js";
import { paperField } from "../print/options.js";
import { entryLines, takeBackButton } from "./parts.js";

/** @import { Json } from "../../types.js" */
/** @import { CampaignContext } from "./index.js" */

const AT_ONCE = 40;
/** @type {Record<string, string>} */
const ICONS = {
  game: "dice",
  note: "quill",
  purse: "plus",
  port: "anchor",
  ranks: "people",
  encounter: "eye",
  handover: "flag",
};

/** @param {CampaignContext} context */
export async function logbookTab(context) {
  const { app, local } = context;
  /** @type {{entries: Json[]}} */
  const { entries } = await app.client.get(inCampaign(app, "logbook"));
  const shown = local.entries ?? AT_ONCE;
  const more = () => {
    local.entries = shown + 5 * AT_ONCE;
    return context.show();
  };
  return [
    h(
      "div",
      { class: "wg-row" },
      button(t("ui.logbook.print"), () => printRecap(context, entries), {
        kind: "primary",
        icon: "print",
        "data-action": "print-recap",
      }),
      button(t("ui.logbook.write"), () => writeNote(context), { icon: "quill", "data-action": "write-note" }),
      h("span", { class: "wg-muted" }, t("ui.logbook.help")),
    ),
    entries.length === 0 && empty(t("ui.logbook.empty")),
    h(
      "ol",
      { class: "wg-logbook" },
      entries
        .slice(-shown)
        .reverse()
        .map((entry) => entryItem(context, entry)),
    ),
    entries.length > shown &&
      h("div", null, button(t("ui.form.more_rows", { count: entries.length - shown }), more, { kind: "small" })),
  ];
}

/** @param {CampaignContext} context @param {Json} entry */
function entryItem({ app, change, show }, entry) {
  const toggle = () => change(() => app.client.put(inCampaign(app, "logbook", entry.id), { secret: !entry.secret }));
  return h(
    "li",
    { class: entry.secret && "wg-unshared", "data-entry": entry.type },
    h("span", { class: "wg-logbook-mark" }, icon(ICONS[entry.type])),
    h(
      "div",
      null,
      h(
        "small",
        { class: "wg-muted" },
        dateAndTime(entry.moment),
        " ",
        entry.secret && badge(t("ui.campaign.gm_only"), "secret"),
      ),
      h(entry.type === "note" ? "p" : "h3", null, entry.title),
      entryLines(entry),
    ),
    h(
      "div",
      { class: "wg-row wg-tight" },
      entry.type === "game"
        ? button(t("ui.campaign.open"), () => app.open(entry.game), { kind: "small quiet" })
        : takeBackButton(app, entry, show),
      iconButton(entry.secret ? "hidden" : "eye", t(entry.secret ? "ui.logbook.share" : "ui.logbook.hide"), toggle, {
        "data-action": "toggle-secret",
      }),
    ),
  );
}

/** @param {CampaignContext} context */
async function writeNote({ app, show }) {
  const fields = [
    labelled(t("ui.logbook.note"), h("textarea", { name: "title", rows: 6, maxlength: 2000, required: true })),
    checkbox(t("ui.campaign.keep_secret"), false, null, { name: "secret" }),
  ];
  const submit = (/** @type {Json} */ { title, secret }) =>
    app.client.post(inCampaign(app, "logbook"), { title, secret: Boolean(secret) });
  if (await ask(app, t("ui.logbook.write"), fields, { submit })) await show();
}

/** @param {CampaignContext} context @param {Json[]} entries */
async function printRecap({ app, campaign }, entries) {
  const starts = entries
    .filter((entry) => !entry.secret)
    .map((entry) => ({ value: entry.id, label: `${dateAndTime(entry.moment)} · ${entry.title.slice(0, 50)}` }));
  const fields = [
    labelled(
      t("ui.logbook.since"),
      select([{ value: "", label: t("ui.logbook.from_the_start") }, ...starts.reverse()], "", null, { name: "since" }),
    ),
    paperField(app),
  ];
  const chosen = await ask(app, t("ui.logbook.print"), fields, { label: t("ui.logbook.make_pdf") });
  if (chosen)
    await downloadFrom(app, inCampaign(app, "recap.pdf"), `${campaign.name}.pdf`, {
      paper: chosen.paper,
      since: chosen.since || null,
    });
}
