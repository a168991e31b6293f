// Why a table or a pack was not taken.

import { h } from "../../dom.js";
import { notice } from "../../widgets.js";
import { t } from "../../wording.js";
import { bullets } from "../lists.js";

/** @import { Json } from "../../types.js" */

/** What a refusal says, problem by problem. @param {any} error */
export function refusalNotice(error) {
  const messages = error.problems?.length
    ? error.problems.map((/** @type {Json} */ { message }) => message)
    : [error.message];
  return notice([h("b", null, t("ui.import.refused")), bullets(messages)], "bad");
}
