// The head of a force: its story, its odds, and all that can be done with it.

import { h } from "../../dom.js";
import { downloadFrom } from "../../files.js";
import { ask, badge, button, card, iconButton, labelled, notice, select } from "../../widgets.js";
import { percent, t } from "../../wording.js";
import { paperField } from "../print/options.js";
import { editHeading, factList } from "./entries.js";
import { opposition, playersPicker } from "./players.js";

/** @import { Json } from "../../types.js" */
/** @import { Force } from "./desk.js" */
/** @import { ForceContext } from "./request.js" */

/** @param {ForceContext} context @param {Force} force */
export function forceHeading(context, { document, description }) {
  const { desk } = context;
  const { app } = desk;
  const { name, count, look, secret, commander, totals, odds } = description;
  const seed = document.generated?.request.seed;
  const facts = seed === undefined ? count : [...count, t("ui.generate.seed_was", { seed: String(seed) })];
  /** @param {string} action @param {string} icon @param {string} label @param {() => unknown} run */
  const tool = (action, icon, label, run) =>
    button(label, () => app.attempt(run), { kind: "small", icon, key: action, "data-action": action });
  const json = () => new Blob([JSON.stringify(document, null, 2)], { type: "application/json" });
  return card(
    null,
    h(
      "div",
      { class: "wg-row wg-tight" },
      h("div", { class: "wg-grow" }, h("h2", null, name), h("small", null, facts.join(" · "))),
      iconButton("quill", t("ui.generate.edit", { name }), () => app.attempt(() => editHeading(context, name)), {
        key: "heading",
        "data-action": "edit_force",
      }),
      iconButton("undo", t("ui.generate.undo"), () => desk.undo(), {
        key: "undo",
        disabled: !desk.earlier.length,
        "data-action": "undo",
      }),
    ),
    look && h("p", { class: "wg-generate-look" }, look),
    secret && notice(secret, "secret"),
    totals.length > 0 &&
      factList([...(commander ? [{ label: t("ui.generate.commander"), value: commander }] : []), ...totals]),
    odds && verdict(odds, odds.lines),
    !odds && document.generated?.odds && notice(t("ui.generate.changed"), "plain"),
    h(
      "div",
      { class: "wg-row" },
      desk.isSaved()
        ? badge(t("ui.generate.saved"), "good")
        : desk.savedCopy
          ? [
              tool("save_over", "check", t("ui.generate.save_over", { name: desk.savedCopy.name }), () =>
                desk.saveOver(),
              ),
              tool("save", "check", t("ui.generate.save_new"), () => desk.saveAsNew()),
            ]
          : tool("save", "check", t("ui.generate.save"), () => desk.saveAsNew()),
      tool("print", "print", t("ui.generate.print"), () => printForce(context, name)),
      tool("json", "download", "JSON", () => app.download(json(), `${name}.json`)),
      tool("csv", "download", "CSV", () =>
        downloadFrom(app, "/forces/export.csv", `${name}.csv`, {}, desk.requestBody()),
      ),
      app.host.documentTools?.(document).map(({ label, run }, index) => tool(`host_${index}`, "flag", label, run)),
    ),
  );
}

/**
 * ForceContext the force against the players.
 * @param {ForceContext} context @param {Force} force @param {(scenario: Json) => unknown} measure @param {Node | null} progress
 */
export function fightCard(context, { description: { makes, games } }, measure, progress) {
  const { desk } = context;
  const { app } = desk;
  /** @param {(scenario: Json) => unknown} use */
  const withScenario = (use) => () =>
    app.attempt(async () => use((await desk.call("scenario", opposition(context, makes, games))).scenario));
  const disabled = !desk.against(makes).length && !(makes === "units" && desk.form.battle);
  return h(
    "section",
    { class: "wg-card wg-generate-fight" },
    Object.values(playersPicker(context, makes, games, "fight")),
    progress ??
      h(
        "div",
        { class: "wg-row" },
        button(
          t("ui.generate.fight"),
          withScenario((scenario) => app.start(scenario)),
          { kind: "primary", icon: "play", key: "fight", disabled, "data-action": "fight" },
        ),
        button(
          t("ui.generate.set_up"),
          withScenario((draft) => app.go("setup", { game: draft.game, draft })),
          { key: "set_up", disabled, "data-action": "set_up" },
        ),
        button(t("ui.generate.measure"), withScenario(measure), {
          icon: "dice",
          key: "odds",
          disabled,
          "data-action": "odds",
        }),
      ),
  );
}

/** @param {ForceContext} context @param {string} name */
function printForce({ desk }, name) {
  const { app } = desk;
  const copies = [
    { value: "gm", label: t("ui.generate.gm_copy") },
    { value: "players", label: t("ui.generate.players_copy") },
  ];
  const content = [labelled(t("ui.generate.copy"), select(copies, "gm", null, { name: "copy" })), paperField(app)];
  const submit = async (/** @type {Json} */ query) => {
    const whose = t(query.copy === "gm" ? "ui.generate.gm" : "ui.generate.players");
    app.download(await app.client.blob("/forces/print.pdf", query, desk.requestBody()), `${name} (${whose}).pdf`);
  };
  return ask(app, t("ui.generate.print"), content, { label: t("ui.generate.get_pdf"), submit });
}

/** The players' chance, and whether it is the one asked for. @param {{share: number, reached: boolean}} odds @param {string[]} lines */
export function verdict({ share, reached }, lines) {
  return h(
    "div",
    { class: ["wg-generate-odds", `wg-tone-${reached ? "good" : "warn"}`], "data-reached": String(reached) },
    h("b", null, percent(share)),
    h(
      "div",
      null,
      lines.map((line) => h("p", null, line)),
    ),
  );
}
