// Who sits where: switching seats, claiming a post, and the GM seating players.

import { fill, h } from "../dom.js";
import { badge, button, card, dialog, iconButton, select } from "../widgets.js";
import { t } from "../wording.js";

/** @import { App, Seat } from "../types.js" */
/** @import { Session } from "./session.js" */

/** The GM may look through any seat, and a player through those they hold. @param {App} app @param {Session} session */
export function seatSwitcher(app, { game, gmSeats, sit }) {
  const borrowed = app.role === "gm" && game.seat !== "gm";
  const seats = borrowed ? gmSeats : game.seats.filter((seat) => app.role === "gm" || seat.mine);
  if (seats.length < 2) return seats.length > 0 && badge(seats[0].label);
  const options = seats.map(({ id, label }) => ({
    value: id,
    label: app.role === "player" && game.awaited.includes(id) ? `● ${label}` : label,
  }));
  return h(
    "label",
    { class: ["wg-seat", borrowed && "wg-borrowed"] },
    h("span", null, t("ui.seats.view_as")),
    select(options, game.seat, sit, { key: "seat", "data-action": "sit" }),
  );
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {Seat} seat
 * @param {boolean} claim
 * @param {{id: string, name: string}} [user]
 */
async function changeClaim(app, session, seat, claim, user) {
  const who = user ? { user: user.id, name: user.name } : { name: app.host.userName?.() ?? t("ui.seats.a_player") };
  await app.attempt(() => app.client.claim(session.game.id, { seat: seat.id, claim, ...who }));
  await session.sit(user ? session.game.seat : claim ? seat.id : undefined);
}

/** What a player sees first: the posts that are theirs to take. @param {App} app @param {Session} session */
export function claimCard(app, session) {
  const { seats, outcome } = session.game;
  const free = seats.filter((seat) => seat.claimable && !seat.holders.length);
  if (app.role !== "player" || outcome || !free.length || seats.some((seat) => seat.mine && seat.id !== "public"))
    return null;
  const take = (/** @type {Seat} */ seat) =>
    button(seat.label, () => changeClaim(app, session, seat, true), { "data-action": "claim", "data-seat": seat.id });
  return card(t("ui.seats.choose"), h("div", { class: "wg-row" }, free.map(take)));
}

/** @param {App} app @param {Session} session @param {string | false} [note] The game's own. */
export function openSeats(app, session, note) {
  const list = h("div", { class: "wg-seats" });
  /** @param {Seat} seat @param {boolean} claim @param {{id: string, name: string}} [user] */
  const change = (seat, claim, user) => changeClaim(app, session, seat, claim, user).then(draw);
  const own = (/** @type {Seat} */ seat) => [
    seat.holders.map(({ name }) => badge(name)),
    (seat.mine || (seat.claimable && !seat.holders.length)) &&
      button(t(seat.mine ? "ui.seats.leave" : "ui.seats.take"), () => change(seat, !seat.mine), {
        kind: "small",
        key: seat.id,
        "data-action": seat.mine ? "release" : "claim",
        "data-seat": seat.id,
      }),
  ];
  const assigned = (/** @type {Seat} */ seat) => {
    const users = app.host.users?.() ?? [];
    const options = [
      { value: "", label: t("ui.seats.seat_someone") },
      ...users.map(({ id, name }) => ({ value: id, label: name })),
    ];
    return [
      seat.holders.map(({ user, name }) =>
        badge([
          name,
          iconButton("close", t("ui.seats.unseat", { name }), () => change(seat, false, { id: user, name }), {
            kind: "quiet square small",
            "data-action": "unseat",
          }),
        ]),
      ),
      select(
        options,
        "",
        (id) =>
          change(
            seat,
            true,
            users.find((user) => user.id === id),
          ),
        { key: seat.id, "aria-label": seat.label, "data-seat": seat.id },
      ),
    ];
  };
  function draw() {
    const seats = session.game.seats.filter(({ id }) => id !== "gm" && id !== "public");
    const row = (/** @type {Seat} */ seat) =>
      h(
        "div",
        { class: "wg-row" },
        h("span", { class: "wg-grow" }, seat.label),
        app.role === "gm" ? assigned(seat) : own(seat),
      );
    fill(list, seats.map(row));
  }
  draw();
  const isLeftOut = session.game.seats.every((seat) => !seat.claimable || (seat.holders.length && !seat.mine));
  const notes = [app.role === "gm" ? t("ui.seats.help") : isLeftOut && t("ui.seats.none_free"), note];
  dialog(app, t("ui.seats.title"), [notes.map((words) => words && h("p", { class: "wg-muted" }, words)), list]);
}
