// The way back from paper: the printed boxes, filled in as they were printed, take the pencil marks as one action.

import { h, painter } from "../../dom.js";
import { draftName, keepDraft, readDraft } from "../../drafts.js";
import { button, card, checkbox, labelled, notice } from "../../widgets.js";
import { t } from "../../wording.js";
import { boxGroups } from "./boxes.js";
import { codeInput } from "./code.js";

/** @import { App, Game, Json } from "../../types.js" */
/** @import { Box } from "./boxes.js" */
/** @typedef {{game: string, title: string, revision: number, clock: string, moved_on: boolean}} Print */

/** @param {App} app @param {string} game @param {number} revision @returns {Promise<Box[]>} */
async function boxesAt(app, game, revision) {
  return (await app.client.get(`/games/${game}/controls`, { revision })).values;
}

/** Enter after a figure goes to the next box, rather than sending a form that is half copied. @param {KeyboardEvent} event */
function enterMovesOn(event) {
  const [form, box] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.target]);
  if (event.key !== "Enter" || box.localName === "button") return;
  event.preventDefault();
  const controls = /** @type {HTMLElement[]} */ ([...form.querySelectorAll("input, select, button")]);
  controls[controls.indexOf(box) + 1]?.focus();
}

/** @param {HTMLElement} element @param {App} app @param {Json} params `game` as a tab; else the `code` of a sheet. */
export async function mount(element, app, params) {
  /** @type {Game} */
  let game = params.game;
  /** @type {Print | null} */
  let print = null;
  /** @type {Box[]} */
  let boxes = [];
  /** @type {Json} */
  let marks = {};
  let draft = "";
  let code = params.code ?? (game && readDraft(draftName("paper-code", game))?.code) ?? "";
  let winner = "";
  let trouble = "";

  /** With no code, the form starts from the game as it stands. */
  async function read() {
    /** @type {Print | null} */
    const found = code.trim() ? await app.client.get(`/paper/${encodeURIComponent(code.trim())}`) : null;
    if (found && params.game && found.game !== params.game.id) return app.go("paper", { code });
    const before = { id: game?.id, draft, coded: Boolean(print) };
    game = await app.client.game(found?.game ?? game.id, "gm");
    boxes = await boxesAt(app, game.id, found?.revision ?? game.revision);
    // With no code there is one draft however far the game moves on; each printed code has its own.
    draft = draftName("paper", game, found?.revision);
    const kept = readDraft(draft);
    const typedBeforeTheCode = before.id === game.id && !before.coded && !kept;
    if (typedBeforeTheCode && Object.keys(marks).length) {
      keepDraft(before.draft, null);
      keepDraft(draft, marks);
    } else marks = kept ?? {};
    keepDraft(draftName("paper-code", game), found && { code });
    print = found;
    winner = "";
  }

  const changed = () => boxes.filter(({ key, value }) => key in marks && marks[key] !== value);

  function marked() {
    keepDraft(draft, marks);
    redraw();
  }

  async function resume() {
    const now = await app.client.game(game.id, "gm");
    if (now.revision !== game.revision) {
      await read();
      throw new Error(t("ui.paper.just_moved"));
    }
    const onScreen = new Map((await boxesAt(app, game.id, game.revision)).map(({ key, value }) => [key, value]));
    const pairs = (winner === "screen" ? changed() : boxes).map(({ key, value }) => [key, marks[key] ?? value]);
    const values = Object.fromEntries(pairs.filter(([key, value]) => onScreen.has(key) && onScreen.get(key) !== value));
    await app.client.act(game, { type: "set", values, reason: t("ui.paper.reason") }, "gm");
    keepDraft(draft, null);
    keepDraft(draftName("paper-code", game), null);
    app.toast(t("ui.paper.done"), "good");
    if (!params.game) return app.open(game.id);
    await params.refresh();
    params.back();
  }

  /** Runs a form's work, and shows a refusal in place, where it stays while the GM corrects it. @param {() => Promise<unknown>} work */
  function submitted(work) {
    let busy = false;
    return async (/** @type {Event} */ event) => {
      event.preventDefault();
      if (busy) return;
      busy = true;
      trouble = "";
      await work().catch((error) => (trouble = error.message));
      busy = false;
      redraw();
    };
  }
  const onRead = submitted(read);
  const onResume = submitted(resume);

  function drawCode() {
    /** @type {HTMLInputElement} */
    const input = codeInput("code", { value: code, oninput: () => (code = input.value) });
    return card(
      print ? t("ui.paper.printed", { title: print.title, clock: print.clock }) : t("ui.tab.paper"),
      h("p", { class: "wg-muted" }, t(print ? "ui.paper.how" : "ui.paper.no_code")),
      h(
        "form",
        { class: "wg-row wg-paper-code", onsubmit: onRead },
        labelled(t("ui.paper.code"), input),
        button(t("ui.paper.read"), () => {}, { type: "submit", "data-action": "read-code" }),
      ),
    );
  }

  function drawConflict() {
    const choose = (/** @type {string} */ value) => {
      winner = value;
      redraw();
    };
    const choice = (/** @type {string} */ value) =>
      checkbox(t(`ui.paper.keep.${value}`), winner === value, () => choose(value), {
        type: "radio",
        name: "winner",
        value,
        required: true,
      });
    return notice(
      h(
        "div",
        { class: "wg-stack" },
        h("b", null, t("ui.paper.moved_on", { clock: game.clock })),
        choice("paper"),
        choice("screen"),
      ),
    );
  }

  await read();
  const redraw = painter(element, () =>
    h(
      "div",
      { class: "wg-stack wg-paper" },
      drawCode(),
      h(
        "form",
        { class: "wg-stack", onsubmit: onResume, onkeydown: enterMovesOn },
        print?.moved_on && drawConflict(),
        boxGroups(boxes, marks, marked),
        h(
          "div",
          { class: "wg-paper-bar" },
          trouble && notice(trouble, "bad"),
          h("span", { class: "wg-grow", role: "status" }, t("ui.paper.changed", { count: changed().length })),
          button(t("ui.paper.resume"), () => {}, {
            type: "submit",
            kind: "primary",
            icon: "play",
            key: "resume",
            "data-action": "resume",
          }),
        ),
      ),
    ),
  );
}
