// Each player reads in their own language, whatever the GM's.

import { button } from "../panels/widgets.js";
import { knownLanguage } from "../panels/wording.js";

const KEPT = "weathergage.table.lang";

export const lang = knownLanguage(
  new URLSearchParams(location.search).get("lang") ?? localStorage.getItem(KEPT) ?? navigator.language,
);

/** @param {string} [fragment] What the page must find in its address again. */
export function languageButton(fragment = "") {
  const other = lang === "fr" ? { lang: "en", title: "English" } : { lang: "fr", title: "Français" };
  const change = () => {
    localStorage.setItem(KEPT, other.lang);
    history.replaceState(null, "", `${location.pathname}#${fragment}`);
    location.reload();
  };
  const attributes = { kind: "quiet square", "data-action": "language", "aria-label": other.title, ...other };
  return button(other.lang.toUpperCase(), change, attributes);
}
