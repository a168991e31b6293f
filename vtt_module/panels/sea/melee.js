// A boarding in bouts: the two crews, the bouts that each has won, and the odds of the next.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { track } from "../widgets.js";
import { percent, signed, t } from "../wording.js";

/** @import { BoardingView, PartyView } from "../games/naval_abstract/shapes.js" */

/** @param {BoardingView} melee @param {(ship: string) => string} sideOf */
export function meleeBar({ bout, bouts_to_win: needed, parties, terms }, sideOf) {
  const crew = (/** @type {PartyView} */ party) =>
    h(
      "div",
      { class: `wg-side-${sideOf(party.ship)}`, "data-party": party.ship },
      h("b", null, party.name),
      h("small", null, t("ui.sea.hands", { hands: party.hands })),
      track(t("ui.sea.bouts_won"), party.wins, needed),
    );
  const share = (/** @type {PartyView} */ party) =>
    h("span", { class: `wg-side-${sideOf(party.ship)}`, style: { flex: party.chance } }, percent(party.chance));
  const working = terms.map(({ reason, amount }, index) => (index ? `${reason} ${signed(amount)}` : reason));
  return h(
    "section",
    { class: "wg-sea-melee", "data-bout": bout },
    crew(parties[0]),
    h("h4", null, icon("swords"), t("ui.sea.bout", { bout })),
    crew(parties[1]),
    h("p", null, parties.map(share)),
    h("small", null, t("ui.sea.before_deeds", { working })),
  );
}
