// The GM's first screen: games to resume, and each game with its scenarios.

import { compassRose, picture } from "../art.js";
import { inCampaign } from "../client.js";
import { h, painter, svg } from "../dom.js";
import { ask, badge, button, confirm, iconButton, labelled } from "../widgets.js";
import { dateAndTime, t } from "../wording.js";
import { firstSteps } from "./first_steps.js";
import { loadEmblem, loadPanel } from "./loader.js";

/** @import { App, Catalogue, Entry, GameSummary } from "../types.js" */

const GAMES_AT_FIRST = 4;
/** By game. @type {Map<string, () => SVGElement>} */
const emblems = new Map();

/** @param {HTMLElement} element @param {App} app */
export async function mount(element, app) {
  const [catalogue, listed, campaign] = await Promise.all([
    app.catalogue(),
    app.client.games(app.campaign),
    app.client.get(inCampaign(app)),
  ]);
  let games = listed;
  let all = false;
  const relist = async () => {
    games = await app.client.games(app.campaign);
    redraw();
  };
  const showAll = () => {
    all = true;
    redraw();
  };
  const redraw = painter(element, () => [
    games.length
      ? h(
          "section",
          { class: "wg-stack" },
          h("h1", null, t("ui.home.resume")),
          h(
            "div",
            { class: "wg-saved-games" },
            games.slice(0, all ? undefined : GAMES_AT_FIRST).map((game) => savedGame(app, catalogue, game, relist)),
          ),
          !all &&
            games.length > GAMES_AT_FIRST &&
            h("div", null, button(t("ui.home.all", { count: games.length }), showAll, { kind: "small quiet" })),
        )
      : h(
          "section",
          { class: "wg-welcome" },
          picture(compassRose()),
          h("div", null, h("h1", null, t("ui.home.welcome")), h("p", null, t("ui.home.pitch"))),
        ),
    firstSteps(app, { ...campaign, games }),
    games.length > 0 && h("h1", null, t("ui.home.new")),
    h(
      "div",
      { class: "wg-game-cards" },
      catalogue.games.map((game) => gameCard(app, catalogue, game)),
    ),
  ]);
  const missing = catalogue.games.filter(({ id }) => !emblems.has(id));
  if (missing.length) Promise.all(missing.map(({ id }) => fetchEmblem(id))).then(redraw);
}

/** @param {string} game */
async function fetchEmblem(game) {
  const { emblem } = await loadEmblem(game).catch(() => ({ emblem: compassRose }));
  emblems.set(game, emblem);
}

/** @param {App} app @param {Catalogue} catalogue @param {Catalogue["games"][0]} game */
function gameCard(app, catalogue, { id, name, summary }) {
  // So that it is there by the click. A panel that will not load is reported when its game is opened.
  const fetchPanel = () => loadPanel(app, id).catch(() => {});
  const scenario = (/** @type {Entry} */ entry) =>
    h(
      "div",
      { class: "wg-row wg-tight" },
      button(
        h("span", { class: "wg-choice-words" }, h("b", null, entry.name), h("small", null, entry.summary)),
        () => app.attempt(() => app.start(entry.id)),
        {
          class: "wg-scenario wg-grow",
          icon: "play",
          "data-action": "start",
          "data-scenario": entry.id,
        },
      ),
      iconButton(
        "quill",
        t("ui.home.adapt", { name: entry.name }),
        () => app.go("setup", { game: id, scenario: entry.id }),
        { "data-adapt": entry.id },
      ),
    );
  return h(
    "section",
    { class: "wg-card wg-game-card", onpointerenter: fetchPanel },
    h(
      "header",
      { class: "wg-side-blue" },
      picture(emblems.get(id)?.() ?? svg("g")),
      h("div", null, h("h2", null, name), h("p", null, summary)),
    ),
    (catalogue.kinds.scenario ?? []).filter((entry) => entry.game === id).map(scenario),
    button(t("ui.home.set_up"), () => app.go("setup", { game: id }), {
      kind: "quiet",
      icon: "plus",
      "data-action": "setup",
      "data-game": id,
    }),
  );
}

/** @param {App} app @param {Catalogue} catalogue @param {GameSummary} game @param {() => Promise<void>} relist */
function savedGame(app, catalogue, game, relist) {
  const { id, title, clock, outcome, shown, updated } = game;
  const rename = async () => {
    const field = labelled(
      t("ui.setup.name"),
      h("input", { name: "title", value: title, required: true, maxlength: 200 }),
    );
    if (await ask(app, t("ui.home.rename"), field, { submit: (typed) => app.client.put(`/games/${id}`, typed) }))
      await relist();
  };
  const remove = async () => {
    if (!(await confirm(app, t("ui.home.bin_question", { title }), t("ui.home.bin")))) return;
    await app.client.delete(`/games/${id}`);
    await relist();
  };
  const kind = catalogue.games.find((known) => known.id === game.game)?.name;
  const words = h(
    "span",
    { class: "wg-choice-words wg-grow" },
    h("b", null, title),
    h("small", null, `${kind} · ${dateAndTime(updated)}`),
  );
  return h(
    "div",
    { class: "wg-saved-game" },
    button(
      [
        words,
        !shown && badge(t("ui.game.hidden"), "secret"),
        outcome ? badge(t("ui.outcome.over")) : badge(clock, "good"),
      ],
      () => app.open(id),
      {
        kind: "quiet",
        class: "wg-grow",
        "data-action": "resume",
        "data-game": id,
      },
    ),
    iconButton("quill", t("ui.home.rename"), () => app.attempt(rename), { "data-action": "rename" }),
    iconButton("bin", t("ui.home.bin"), () => app.attempt(remove), { "data-action": "delete" }),
  );
}
