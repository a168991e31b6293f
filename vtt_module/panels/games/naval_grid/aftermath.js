// What the GM types in: the result of a boarding, and the crew's morale once play is over.

import { h } from "../../dom.js";
import { button, card, labelled } from "../../widgets.js";
import { t } from "../../wording.js";
import { ordersFor } from "./reading.js";

/** @import { Fight } from "./reading.js" */

/** @param {string} key @param {number} min @param {number} max */
function amount(key, min, max) {
  return h("input", { type: "number", key, min, max, step: 1, value: 0 });
}

/** A bad figure is pointed out beside its own field, in the browser's words. @param {HTMLInputElement[]} fields */
function areValid(fields) {
  return fields.every((field) => field.reportValidity());
}

/** @param {Fight} ctx */
export function boardingCard(ctx) {
  const ships = ctx.view.ships.filter(({ id }) => ctx.view.boarding.includes(id));
  const losses = ships.map(({ id }) => amount(`dead-${id}`, 0, 2000));
  const dead = () => Object.fromEntries(ships.map(({ id }, index) => [id, Number(losses[index].value)]));
  const results = ctx.choices.filter(({ group }) => group === "boarding");
  return card(
    t("ui.grid.boarding"),
    h("p", null, t("ui.grid.boarding_help")),
    ctx.gm && ships.map((ship, index) => labelled(t("ui.grid.hands_lost", ship), losses[index])),
    results.map(({ label, action }) =>
      button(label, () => areValid(losses) && ctx.act({ ...action, dead: dead() }), { "data-action": action.type }),
    ),
  );
}

/** @param {Fight} ctx */
export function moraleCards(ctx) {
  return ctx.view.ships.flatMap((ship) =>
    ordersFor(ctx, ship, "morale").map(({ action, label }) => {
      const [change, cook] = [amount(`morale-${ship.id}`, -100, 100), amount(`cook-${ship.id}`, 0, 100)];
      const settle = () =>
        areValid([change, cook]) && ctx.act({ ...action, amount: Number(change.value), cook: Number(cook.value) });
      return card(
        label,
        labelled(t("ui.grid.morale_change"), change, t("ui.grid.morale_help", { morale: ship.own?.morale })),
        ship.own?.pc_cook && labelled(t("ui.grid.cook"), cook),
        button(t("ui.ok"), settle, { "data-action": "morale" }),
      );
    }),
  );
}
