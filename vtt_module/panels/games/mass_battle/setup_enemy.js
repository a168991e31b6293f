// In set-up: an enemy made to a difficulty for this very battle.

import { h } from "../../dom.js";
import { jobFollower } from "../../screens/odds/job.js";
import { ask, button, labelled, notice, select } from "../../widgets.js";
import { percent, t } from "../../wording.js";

/** @import { DescribedForce, ForceOptions } from "../../replies.js" */
/** @import { Path, SetupContext } from "../../types.js" */

/** @param {SetupContext} ctx @param {Path} path That of the side that is not the players'. */
export function enemyMaker(ctx, path) {
  const { made } = ctx.local;
  // What the search measured holds only for the battle as it then stood.
  const odds = made?.battle === JSON.stringify(ctx.draft) && made.odds;
  return [
    odds && notice(odds.lines.join(" "), odds.reached ? "good" : "warn"),
    button(t("ui.battle.setup.make_enemy"), () => ctx.app.attempt(() => makeEnemy(ctx, path)), {
      kind: "small",
      icon: "dice",
      key: "make-enemy",
      "data-action": "make-enemy",
    }),
  ];
}

/** @param {SetupContext} ctx @param {Path} path */
async function makeEnemy({ app, catalogue, draft, local, shown, set, redraw }, path) {
  /** @type {ForceOptions} */
  const options = await app.client.get("/forces/options", { campaign: app.campaign });
  const isOwn = (/** @type {string} */ id) => catalogue.kinds.profile.some((each) => each.own && each.id === id);
  const profiles = options.profiles
    .filter(({ makes }) => makes === "units")
    .toSorted((one, other) => Number(isOwn(other.id)) - Number(isOwn(one.id)))
    .map(({ id, name }) => ({ value: id, label: name }));
  const levels = options.difficulties.map(({ id, name, share }) => ({
    value: id,
    label: `${name} (${percent(share)})`,
  }));
  const progress = h("div");
  const search = jobFollower(app, `enemy.${app.campaign}`, () => progress.replaceChildren(search.node() ?? ""), false);
  const content = [
    h("p", { class: "wg-muted" }, t("ui.battle.setup.make_enemy_help")),
    labelled(t("ui.generate.profile"), select(profiles, profiles[0].value, null, { name: "profile" })),
    labelled(t("ui.generate.players_win"), select(levels, "fair", null, { name: "difficulty" })),
    progress,
  ];
  const submit = async (/** @type {Record<string, string>} */ { profile, difficulty }) => {
    const found = await search.run("/forces", {
      request: { profile, difficulty, battle: draft },
      campaign: app.campaign,
    });
    if (!found) return;
    const { document, description } = /** @type {DescribedForce} */ (found.result);
    shown.set(`fold:${[...path, "army"].join("/")}`, 0);
    set([...path, "army"], document);
    local.made = { odds: description.odds, battle: JSON.stringify(draft) };
    redraw();
  };
  if (!(await ask(app, t("ui.battle.setup.make_enemy"), content, { label: t("ui.generate.go"), submit })))
    search.cancel();
}
