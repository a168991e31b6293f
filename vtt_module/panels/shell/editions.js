// Choosing between a game's two editions in its set-up, which the campaign remembers.

import { inCampaign } from "../client.js";
import { h } from "../dom.js";
import { t } from "../wording.js";

/** @import { App, Json, SetupContext } from "../types.js" */

/** The edition last chosen in this campaign. @param {App} app @returns {Promise<string>} */
export async function usualEdition(app) {
  return (await app.client.get(inCampaign(app))).party.edition ?? "adventure";
}

/** @param {SetupContext} ctx */
export function editionChoice(ctx) {
  /** @type {Json | undefined} */
  const schema = ctx.schema.properties.edition;
  if (!schema) return null;
  const choose = (/** @type {string} */ edition) => {
    ctx.set(["edition"], edition);
    ctx.app.attempt(() => ctx.app.client.patch(inCampaign(ctx.app, "party"), { edition }));
  };
  const option = (/** @type {string} */ edition) =>
    h(
      "label",
      { class: "wg-edition" },
      h("input", {
        type: "radio",
        name: "wg-edition",
        key: `edition-${edition}`,
        "data-edition": edition,
        checked: edition === (ctx.draft.edition ?? "book"),
        onchange: () => choose(edition),
      }),
      h(
        "span",
        { class: "wg-choice-words" },
        h("b", null, schema["x-options"][edition]),
        h("small", null, t(`ui.${ctx.draft.game}.edition.${edition}`)),
      ),
    );
  return h(
    "div",
    { class: "wg-editions", role: "radiogroup", "aria-label": schema["x-label"] },
    schema.enum.map(option),
  );
}
