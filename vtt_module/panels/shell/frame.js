// What surrounds every game's panel: its heading, its tabs, the log, and the bar of what to do next.

import { arrange, fill, h, painter } from "../dom.js";
import { messageOf } from "../overlays.js";
import { badge, button, choiceButton, iconButton, notice, select, tabs } from "../widgets.js";
import { t } from "../wording.js";
import { attemptsWaiting } from "./attempts.js";
import { dock } from "./dock.js";
import { loadPanel, loadScreen } from "./loader.js";
import { log } from "./log.js";
import { openOverrules } from "./overrules.js";
import { claimCard, openSeats, seatSwitcher } from "./seats.js";
import { follow } from "./session.js";

/** @import { App, Choice, Context, Game, Json, Mounted, Panel } from "../types.js" */
/** @import { Session } from "./session.js" */

const TABS = ["play", "odds", "print", "paper", "handover"];

/** @param {HTMLElement} element @param {App} app @param {Json} params The game's `id`, and perhaps a `tab`. */
export async function mount(element, app, { id, tab: firstTab }) {
  let redraw = () => {};
  /** @type {{name: string, element?: HTMLElement, mounted?: Mounted, game?: Game}} */
  let tab = { name: "play" };
  /** @type {Record<string, Json>} The panel's notes, by seat. */
  const locals = {};
  const session = await follow(app, id, app.role === "gm" ? "gm" : undefined, {
    onChange() {
      redraw();
      if (tab.game !== session.game) tab.mounted?.update?.((tab.game = session.game));
    },
    onGone() {
      app.toast(t("ui.game.gone"), "warn");
      app.go("home");
    },
  });
  const panel = await loadPanel(app, session.game.game).catch((error) => {
    session.stop();
    throw error;
  });
  if (app.role === "gm" && app.campaign !== session.game.campaign) app.setCampaign(session.game.campaign);

  /** @param {string} name */
  async function openTab(name) {
    tab.mounted?.destroy?.();
    const stage = name === "play" ? undefined : h("div", { class: "wg-page", "data-screen": name });
    const opened = (tab = { name, element: stage, game: session.game, mounted: /** @type {Mounted} */ (undefined) });
    redraw();
    app.host.onPlace?.({ screen: "game", params: { id, tab: name }, campaign: app.campaign });
    if (!stage) return;
    const params = { game: session.game, refresh: session.refresh, back: () => openTab("play") };
    try {
      opened.mounted = await (await loadScreen(app, name)).mount(stage, app, params);
      if (tab !== opened) opened.mounted?.destroy?.();
    } catch (error) {
      fill(stage, notice(messageOf(error), "bad"));
    }
  }

  function drawPanel() {
    if (session.game.trouble) return { board: notice(session.game.trouble, "bad") };
    const ctx = context(app, session, (locals[session.game.seat] ??= {}), () => redraw());
    try {
      return { board: panel.render(ctx), shortcuts: panel.shortcuts?.(ctx) };
    } catch (error) {
      // Undo and the overrules must stay within reach.
      reportError(error);
      return { board: notice(t("ui.game.panel_failed", { cause: messageOf(error) }), "bad") };
    }
  }

  const [play, drawLog] = [h("div", { class: "wg-play", key: "play" }), log(app, session)];
  element.classList.add("wg-game");
  redraw = painter(element, () => {
    const { game } = session;
    element.dataset.game = game.id;
    element.dataset.revision = String(game.revision);
    element.dataset.rules = game.game;
    element.dataset.seat = game.seat;
    const names = TABS.map((name) => ({ id: name, label: t(`ui.tab.${name}`) }));
    const top = heading(app, session, panel, app.role === "gm" && tabs(names, tab.name, openTab));
    if (tab.element) return [top, h("div", { class: "wg-tab-page", key: `page-${tab.name}` }, tab.element)];
    const { board, shortcuts } = drawPanel();
    const stage = h(
      "div",
      { class: "wg-stage", key: "stage", tabindex: 0 },
      outcome(game),
      claimCard(app, session),
      board,
    );
    return [
      top,
      arrange(play, stage, drawLog()),
      attemptsWaiting(session),
      dock(app, session, stage, () => redraw(), [shortcuts, whatNext(app, game, shortcuts, () => openTab("handover"))]),
    ];
  });
  if (app.role === "gm" && TABS.includes(firstTab)) openTab(firstTab);

  return {
    destroy() {
      session.stop();
      tab.mounted?.destroy?.();
      tab = { name: "play" };
    },
  };
}

/** @param {App} app @param {Session} session @param {Json} local @param {() => void} redraw @returns {Context} */
function context(app, { game, events, act, refresh }, local, redraw) {
  const { view, seat, choices } = game;
  const one = (/** @type {Choice} */ choice, /** @type {Json | undefined} */ attributes) =>
    choiceButton(choice, () => act(choice.action), attributes);
  const buttons = (/** @type {string} */ group) => {
    const row = choices.filter((choice) => choice.group === group).map((choice) => one(choice, undefined));
    return row.length ? h("div", { class: "wg-row wg-choices" }, row) : null;
  };
  return {
    app,
    game,
    view,
    seat,
    gm: seat === "gm",
    choices,
    events,
    local,
    act,
    button: one,
    buttons,
    refresh,
    redraw,
  };
}

/** @param {App} app @param {Session} session @param {Panel} panel @param {HTMLElement | false} tabRow */
function heading(app, session, panel, tabRow) {
  const { game } = session;
  const tools = (app.host.gameTools?.(game) ?? []).map(({ label, run }) =>
    button(label, () => app.attempt(run), { kind: "small quiet" }),
  );
  const seated = app.role === "player" || (app.role === "gm" && app.host.users);
  return h(
    "div",
    { class: "wg-game-head" },
    h(
      "div",
      { class: "wg-row" },
      iconButton("back", t("ui.nav.back_home"), () => app.go("home", { stay: true }), { "data-action": "leave" }),
      h("h1", { class: "wg-game-title" }, game.title),
      h("span", { class: "wg-clock", role: "status" }, game.clock),
      h("span", { class: "wg-grow" }),
      seatSwitcher(app, session),
      seated &&
        button(t("ui.seats.title"), () => openSeats(app, session, panel.seatsNote?.(session.game.seats)), {
          kind: "small",
          icon: "people",
          "data-action": "seats",
        }),
    ),
    (tabRow || tools.length > 0) &&
      h(
        "div",
        { class: "wg-game-tools" },
        tabRow,
        h("div", { class: "wg-row" }, tools, app.role === "gm" && gmTools(app, session)),
      ),
  );
}

/** @param {App} app @param {Session} session */
function gmTools(app, session) {
  const { game } = session;
  const modes = ["nobody", "players", "everyone"].map((value) => ({ value, label: t(`ui.dice.${value}`) }));
  const show = async () => {
    await app.attempt(() => app.client.put(`/games/${game.id}`, { shown: !game.shown }));
    await session.sit(game.seat);
  };
  return [
    select(modes, game.dice, (who) => session.act({ type: "dice", who }, "gm"), {
      key: "dice",
      "data-action": "dice",
      "aria-label": t("ui.dice.who"),
    }),
    button(t(game.shown ? "ui.game.shown" : "ui.game.hidden"), show, {
      kind: "small quiet",
      icon: game.shown ? "eye" : "hidden",
      key: "shown",
      title: t("ui.game.shown_help"),
      "aria-pressed": game.shown,
      "data-action": "show",
    }),
    button(t("ui.overrule.title"), () => app.attempt(() => openOverrules(app, session)), {
      kind: "small",
      icon: "quill",
      key: "overrule",
      "data-action": "overrule",
    }),
  ];
}

/**
 * The filled button of a finished game, unless its panel still has steps of its own to lead through.
 * @param {App} app @param {Game} game @param {Node | null | undefined} shortcuts @param {() => void} handOver
 */
function whatNext(app, game, shortcuts, handOver) {
  const isLed = shortcuts instanceof Element && shortcuts.matches(".wg-primary, :has(.wg-primary)");
  const attributes = { kind: isLed ? "" : "primary", icon: "next", key: "what-next", "data-action": "what-next" };
  return app.role === "gm" && game.outcome && button(t("ui.outcome.next"), handOver, attributes);
}

/** @param {Game} game */
function outcome(game) {
  if (!game.outcome) return null;
  const { result, winner, reason } = game.outcome;
  // A game with one side, such as a journey, has nobody to beat.
  const contest = Object.keys(game.sides).length > 1;
  const verdict = winner ? t("ui.outcome.win", { side: game.sides[winner] }) : t(`ui.outcome.${result}`);
  return h(
    "section",
    { class: "wg-outcome", role: "status" },
    badge(contest && !reason.includes(verdict) ? verdict : t("ui.outcome.over"), winner ? "good" : "plain"),
    h("h2", null, reason),
  );
}
