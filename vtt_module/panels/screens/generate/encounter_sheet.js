// An encounter that has been made: its chart, its ships, its story, and all that can be done with it.

import { inCampaign } from "../../client.js";
import { h, svg } from "../../dom.js";
import { CELL } from "../../games/naval_grid/viewport.js";
import { DEGREES, ground } from "../../games/naval_grid/terrain.js";
import { hull, inCell, tag } from "../../games/naval_grid/tokens.js";
import { ask, badge, button, card, iconButton, labelled, notice } from "../../widgets.js";
import { t } from "../../wording.js";
import { paperField } from "../print/options.js";
import { verdict } from "./force.js";
import { PARTS } from "./recipe.js";

/** @import { App, Json } from "../../types.js" */
/** @typedef {Record<"name" | "read_aloud" | "secret", string>} Story */
/**
 * @typedef {object} Piece
 * @property {"blue" | "red"} side
 * @property {number} number
 * @property {number} x
 * @property {number} y
 * @property {keyof typeof DEGREES} heading
 * @property {string} name
 * @property {{size: "small" | "medium" | "large", masts: number} | null} figure A fort has none.
 * @property {boolean} late
 * @property {string[]} notes
 */
/**
 * @typedef {object} Encounter
 * @property {Json} scenario
 * @property {Json} recipe
 * @property {{share: number, reached: boolean} | null} odds
 * @property {Story & {summary: string, wind: string, pieces: Piece[], odds: string[]}} description
 * @property {string[]} locked
 * @property {Story} [edits] The story as the GM has rewritten it.
 * @property {string} [saved] The scenario as it was saved to the campaign, as JSON.
 */
/** @typedef {{change: (change: Partial<Encounter>) => void, reroll: ((part: string) => void) | null, undo: (() => void) | null}} Tools */

/** @param {App} app @param {Encounter} encounter @param {Tools} tools */
export function encounterSheet(app, encounter, tools) {
  const { description, odds, edits } = encounter;
  const story = { ...description, ...edits };
  const heading = h(
    "div",
    { class: "wg-row" },
    h("div", { class: "wg-grow" }, h("h2", null, story.name), h("small", null, `${story.summary} ${story.wind}`)),
    iconButton("undo", t("ui.generate.undo"), () => tools.undo?.(), {
      key: "undo",
      disabled: !tools.undo,
      "data-action": "undo",
    }),
    actions(app, encounter, tools),
  );
  return [
    card(
      null,
      heading,
      h(
        "div",
        { class: "wg-generate-plan" },
        chart(encounter),
        h("div", { class: "wg-stack" }, description.pieces.map(pieceLine)),
      ),
      h(
        "div",
        { class: "wg-row" },
        PARTS.map((part) => partTools(app, encounter, part, tools)),
      ),
      odds && verdict(odds, description.odds),
    ),
    card(
      t("ui.encounter.read_aloud"),
      h("p", { class: "wg-generate-look" }, story.read_aloud),
      notice(story.secret, "secret"),
    ),
  ];
}

/** @param {Piece} piece */
function codeOf({ side, number }) {
  return `${side[0].toUpperCase()}${number}`;
}

/** @param {Encounter} encounter */
function chart({ scenario, description }) {
  const { width, height } = scenario.chart;
  /** @type {{destination?: {edge: keyof typeof DEGREES}}[]} */
  const sides = scenario.sides;
  const destinations = sides.flatMap(({ destination }) =>
    destination ? [{ edges: [destination.edge], place: null, label: "" }] : [],
  );
  const token = (/** @type {Piece} */ piece) =>
    inCell(
      piece,
      { class: [`wg-side-${piece.side}`, piece.late && "wg-grid-faint"] },
      svg(
        "g",
        { transform: "scale(1.5)" },
        hull(
          { size: "large", masts: 0, ...piece.figure, monster: false, fort: !piece.figure, kind: "fort" },
          DEGREES[piece.heading],
        ),
        tag(codeOf(piece), null),
      ),
    );
  const viewBox = `${-CELL / 2} ${-CELL / 2} ${(width + 1) * CELL} ${(height + 1) * CELL}`;
  return svg(
    "svg",
    {
      class: "wg-chart wg-grid-chart wg-grid-bounded",
      viewBox,
      role: "img",
      "aria-label": t("ui.encounter.part.chart"),
    },
    ground({ ...scenario.chart, bounded: true, picture: null }, destinations),
    description.pieces.map(token),
  );
}

/** @param {Piece} piece */
function pieceLine(piece) {
  return h(
    "div",
    { class: "wg-choice-words", "data-piece": codeOf(piece) },
    h("span", null, badge(codeOf(piece), piece.side), " ", h("b", null, piece.name)),
    h("small", null, piece.notes.join(" · ")),
  );
}

/** @param {App} app @param {Encounter} encounter @param {string} part @param {Tools} tools */
function partTools(app, encounter, part, { change, reroll }) {
  const name = t(`ui.encounter.part.${part}`);
  const isLocked = encounter.locked.includes(part);
  const others = encounter.locked.filter((other) => other !== part);
  const named = (/** @type {string} */ action) => ({ key: `${action}-${part}`, "data-action": action });
  const lock = () => change({ locked: isLocked ? others : [...others, part] });
  const edit = () =>
    rewrite(app, { ...encounter.description, ...encounter.edits }, (edits) =>
      change({ edits, locked: [...others, part] }),
    );
  return h(
    "div",
    { class: "wg-generate-tools wg-generate-part", "data-part": part },
    h("span", null, name),
    iconButton("lock", t(isLocked ? "ui.generate.unlock" : "ui.generate.lock", { name }), lock, {
      ...named("lock"),
      "aria-pressed": isLocked,
    }),
    iconButton("dice", t("ui.generate.reroll", { name }), () => reroll?.(part), {
      ...named("reroll"),
      disabled: isLocked || !reroll,
    }),
    part === "story" && iconButton("quill", t("ui.generate.edit", { name }), edit, named("edit")),
  );
}

/** @param {App} app @param {Story} story @param {(edits: Story) => void} keep */
function rewrite(app, story, keep) {
  const prose = (/** @type {keyof Story} */ name) =>
    labelled(t(`ui.encounter.${name}`), h("textarea", { name, rows: 5, required: true, maxlength: 2000 }, story[name]));
  const name = labelled(
    t("ui.encounter.name"),
    h("input", { name: "name", required: true, maxlength: 200, value: story.name }),
  );
  return ask(app, t("ui.encounter.part.story"), [name, prose("read_aloud"), prose("secret")], {
    wide: true,
    submit: (typed) => keep(/** @type {Story} */ (typed)),
  });
}

/** @param {App} app @param {Encounter} encounter @param {Tools} tools */
function actions(app, { scenario: generated, edits, description, saved }, { change }) {
  /** @type {Json} */
  const scenario = { ...generated, ...edits };
  const name = edits?.name ?? description.name;
  /** @param {string} action @param {string} label @param {() => unknown} run */
  const tool = (action, label, run, kind = "small") =>
    button(label, () => app.attempt(run), { kind, key: action, "data-action": action });
  const save = async () => {
    await app.client.post(inCampaign(app, "documents", "scenario"), scenario);
    change({ saved: JSON.stringify(scenario) });
  };
  const print = () =>
    ask(app, t("ui.generate.print"), paperField(app), {
      label: t("ui.generate.get_pdf"),
      async submit(options) {
        const order = { ...options, kind: "kit", document: scenario, campaign: app.campaign };
        app.download(await app.client.blob("/print", {}, order), `${name}.pdf`);
      },
    });
  return h(
    "div",
    { class: "wg-row wg-tight wg-generate-actions" },
    saved === JSON.stringify(scenario)
      ? badge(t("ui.generate.saved"), "good")
      : tool("save", t("ui.encounter.save"), save),
    tool("print", t("ui.generate.print"), print),
    tool("set_up", t("ui.encounter.set_up"), () => app.go("setup", { game: scenario.game, draft: scenario })),
    tool("fight", t("ui.generate.fight"), () => app.start(scenario), "primary"),
  );
}
