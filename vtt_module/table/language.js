// Each player reads in their own language, whatever the GM's.

import { languageButton } from "../panels/widgets.js";
import { knownLanguage } from "../panels/wording.js";

const KEPT = "weathergage.table.lang";

export const lang = knownLanguage(
  new URLSearchParams(location.search).get("lang") ?? localStorage.getItem(KEPT) ?? navigator.language,
);

/** @param {string} [fragment] What the page must find in its address again. */
export function languageSwitch(fragment = "") {
  return languageButton(lang, (other) => {
    localStorage.setItem(KEPT, other);
    history.replaceState(null, "", `${location.pathname}#${fragment}`);
    location.reload();
  });
}
