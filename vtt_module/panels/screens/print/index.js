// The print shop: choose what to print, see its pages, and download it. It is also a tab of every game.

import { h, painter } from "../../dom.js";
import { downloadFrom } from "../../files.js";
import { button, card, labelled, namedOptions, select } from "../../widgets.js";
import { t } from "../../wording.js";
import { codeInput } from "../paper/code.js";
import { optionFields, rememberedOptions } from "./options.js";
import { partsCard, partsOrder, rememberPrint, usualParts } from "./parts.js";
import { previewer } from "./preview.js";

/** @import { App, Game, Json } from "../../types.js" */
/** @import { Kind } from "./parts.js" */
/** @typedef {{id: string, name: string, kinds: Kind[]}} Printer A game, with the sheets that it has. */
/** @typedef {{label: string, group: string, type: string, game?: string, order: Json}} Source */

const DOCUMENTS = ["scenario", "ship", "fleet", "army", "weather"];

/** The games in progress, then all that the library can print. @param {App} app @returns {Promise<Source[]>} */
async function listSources(app) {
  const [catalogue, games] = await Promise.all([app.catalogue(), app.client.games(app.campaign)]);
  const playing = games.map((game) => ({
    label: `${game.title} · ${game.clock}`,
    group: t("ui.print.source.game"),
    type: "game",
    game: game.game,
    order: { game_id: game.id },
  }));
  const documents = DOCUMENTS.flatMap((type) =>
    (catalogue.kinds[type] ?? []).map(({ id, name, game }) => ({
      label: name,
      group: t(`ui.print.source.${type}`),
      type,
      game: type === "scenario" ? game : undefined,
      order: { document: id, document_kind: type, campaign: app.campaign },
    })),
  );
  return [...playing, ...documents];
}

/** @param {Game} game @returns {Source} */
function sourceOf(game) {
  return { label: game.title, group: "", type: "game", game: game.game, order: { game_id: game.id } };
}

/** Whose copies there can be. @param {Game | undefined} game */
function copies(game) {
  const sides = Object.entries(game?.sides ?? {}).map(([value, side]) => ({
    value,
    label: t("ui.print.copy.side", { side }),
  }));
  return [
    { value: "gm", label: t("ui.print.copy.gm") },
    { value: "players", label: t("ui.print.copy.players") },
    ...(sides.length > 1 ? sides : []),
  ];
}

/** The board and the tokens, for a VTT that has no module of ours. @param {App} app @param {Game} game @param {boolean} board */
function vttFiles(app, game, board) {
  const files = [...(board ? ["board.png", "board.dd2vtt"] : []), ...(game.pieces.length ? ["tokens.zip"] : [])];
  const fetchFile = (/** @type {string} */ file) =>
    downloadFrom(app, `/games/${game.id}/${file}`, `${game.title} ${file}`);
  const buttons = files.map((file) =>
    button(t(`ui.print.vtt.${file}`), () => fetchFile(file), { kind: "small", icon: "download", "data-action": file }),
  );
  return files.length > 0 && card(t("ui.print.vtt"), h("div", { class: "wg-row" }, buttons));
}

/** The way back for a GM who has sheets in hand and has not opened their game. @param {App} app */
function codeCard(app) {
  const input = codeInput("code", { required: true });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    app.attempt(async () => {
      await app.client.get(`/paper/${encodeURIComponent(input.value)}`);
      app.go("paper", { code: input.value });
    });
  };
  const open = h("button", { type: "submit", class: "wg-button", "data-action": "read-code" }, t("ui.paper.read"));
  return card(
    t("ui.tab.paper"),
    h("form", { class: "wg-print-code", onsubmit }, labelled(t("ui.paper.code"), input), open),
  );
}

/**
 * @param {HTMLElement} element @param {App} app
 * @param {Json} params The `game`, when this is its tab.
 */
export async function mount(element, app, params) {
  /** @type {Game | undefined} */
  let game = params.game;
  /** @type {[{games: Printer[]}, Source[]]} */
  const [{ games: printers }, sources] = await Promise.all([
    app.client.get("/print/kinds"),
    game ? [sourceOf(game)] : listSources(app),
  ]);
  const chosen = { source: sources[0], game: "", kind: "", seat: "gm", parts: usualParts() };
  const options = rememberedOptions(app);
  const preview = previewer(app, () => redraw());

  const kindsOf = (/** @type {Printer} */ printer) =>
    printer.kinds.filter((kind) => kind.documents.includes(chosen.source.type));
  const able = () =>
    printers.filter((printer) => (chosen.source.game ?? printer.id) === printer.id && kindsOf(printer).length);
  const printer = () => able().find(({ id }) => id === chosen.game) ?? able()[0];
  const kind = () => kindsOf(printer()).find(({ id }) => id === chosen.kind) ?? kindsOf(printer())[0];
  const isKit = () => kind().id === "kit";
  const order = () => ({
    ...chosen.source.order,
    ...options,
    ...(isKit() ? partsOrder(chosen.parts) : {}),
    game: printer().id,
    kind: kind().id,
    seat: chosen.seat,
  });

  /** @param {Partial<typeof chosen>} [change] */
  function choose(change) {
    Object.assign(chosen, change);
    preview.show(order());
    redraw();
  }

  const download = () =>
    app.attempt(async () => {
      const copy = copies(game).find(({ value }) => value === chosen.seat)?.label;
      app.download(
        await app.client.blob("/print", {}, order()),
        `${chosen.source.label} - ${kind().name} (${copy}).pdf`,
      );
      if (game && isKit()) rememberPrint(game, chosen.seat);
    });

  function drawChoices() {
    const listed = sources.map((source, value) => ({ value, label: source.label, group: source.group }));
    const games = namedOptions(able());
    const kinds = kindsOf(printer()).map(({ id, name }) =>
      button(name, () => choose({ kind: id }), {
        kind: "small",
        class: "wg-print-kind",
        key: `kind-${id}`,
        "aria-pressed": id === kind().id,
        "data-kind": id,
      }),
    );
    const pages = preview.pages();
    return card(
      t("ui.print.what"),
      !game &&
        labelled(
          t("ui.print.source"),
          select(
            listed,
            sources.indexOf(chosen.source),
            (index) => choose({ source: sources[index], kind: "", parts: usualParts() }),
            {
              name: "source",
            },
          ),
        ),
      games.length > 1 &&
        labelled(
          t("ui.print.game"),
          select(games, printer().id, (id) => choose({ game: id, parts: usualParts() }), { name: "game" }),
        ),
      h("div", { class: "wg-print-kinds", role: "group", "aria-label": t("ui.print.what") }, kinds),
      h("p", { class: "wg-muted" }, kind().about),
      labelled(
        t("ui.print.copy"),
        select(copies(game), chosen.seat, (seat) => choose({ seat }), { name: "seat" }),
      ),
      button(pages ? t("ui.print.download_pages", { count: pages }) : t("ui.print.download"), download, {
        kind: "primary",
        icon: "download",
        key: "download",
        "data-action": "download",
      }),
    );
  }

  const redraw = painter(element, () =>
    h(
      "div",
      { class: "wg-print" },
      h(
        "div",
        { class: "wg-stack" },
        drawChoices(),
        isKit() &&
          partsCard(
            kindsOf(printer()),
            chosen.parts,
            { contents: preview.contents(), game, seat: chosen.seat },
            choose,
          ),
        card(t("ui.print.options"), optionFields(app, options, kind().id, choose)),
        game
          ? vttFiles(
              app,
              game,
              printer().kinds.some(({ id }) => id === "board"),
            )
          : codeCard(app),
      ),
      preview.draw(),
    ),
  );
  choose();
  /** @param {Game} now */
  function update(now) {
    game = now;
    choose();
  }
  return { update, destroy: preview.stop };
}
