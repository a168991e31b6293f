// A voyage's set-up form: one crossing, or a route with ports of call on our chart or the GM's own.

import { h } from "../../dom.js";
import { fileButton } from "../../files.js";
import { group, problemsAt } from "../../form/fields.js";
import { partyShip, shipsPicker } from "../../pickers.js";
import { shrunk } from "../../pictures.js";
import { button, card, iconButton } from "../../widgets.js";
import { say, t } from "../../wording.js";
import { pinnedPlace } from "./route.js";

/** @import { Json, Path, SetupContext } from "../../types.js" */

const USUAL_DAYS = 10;
const LEG_FIELDS = ["to", "days", "region"];
const MOST_LEGS = 12;
/** The longest side of the GM's chart. */
const CHART_PIXELS = 1600;

/** @param {SetupContext} ctx */
export function setup(ctx) {
  const { draft } = ctx;
  draft.ships ??= [{ ship: partyShip(ctx) }];
  if (!draft.legs) draft.days ??= USUAL_DAYS;
  return h(
    "div",
    { class: "wg-stack" },
    card(
      t("ui.voyage.route"),
      draft.legs ? legs(ctx) : ctx.fields([], ["from", ...LEG_FIELDS]),
      h("small", null, t("ui.voyage.standard_day")),
      h(
        "div",
        { class: "wg-row" },
        button(t("ui.voyage.add_leg"), () => addLeg(ctx), {
          kind: "small",
          icon: "anchor",
          disabled: draft.legs?.length >= MOST_LEGS,
          "data-action": "add-leg",
        }),
        fileButton(ctx.app, t("ui.voyage.own_chart"), (file) => useChart(ctx, file), {
          accept: "image/*",
          kind: "small",
          "data-action": "own-chart",
        }),
        draft.picture &&
          button(t("ui.voyage.our_chart"), () => ctx.set(["picture"], undefined), { kind: "small quiet" }),
      ),
      draft.picture && pinning(ctx),
    ),
    card(
      t("ui.voyage.ship_and_crew"),
      shipsPicker(ctx, ["ships"], {
        crew: (name) => ({ name, voyage: { post: "helmsman" } }),
        extra: (path) => sailors(ctx, [...path, "ship"]),
      }),
    ),
    ctx.fields([], ["encounters", "repair"]),
  );
}

/** Only the sailors at work count at the helm, so a ship made up here shows them beside her hands. @param {SetupContext} ctx @param {Path} path */
function sailors(ctx, path) {
  const paths = [["hands"], ["voyage", "sailors"], ["voyage", "sailor_bonus"]];
  return (
    typeof ctx.get(path) === "object" &&
    h(
      "div",
      { class: "wg-fields" },
      paths.map((inner) => ctx.field([...path, ...inner])),
    )
  );
}

/** A plain crossing becomes the first leg of a route. @param {Json} draft */
function asRoute(draft) {
  if (draft.legs) return;
  draft.legs = [{ to: draft.to || t("ui.voyage.destination"), days: draft.days ?? USUAL_DAYS, region: draft.region }];
  for (const key of LEG_FIELDS) delete draft[key];
}

/** @param {SetupContext} ctx */
function addLeg(ctx) {
  asRoute(ctx.draft);
  const { legs: all } = ctx.draft;
  ctx.set(["legs", all.length], { to: t("ui.voyage.next_port"), days: USUAL_DAYS / 2, region: all.at(-1).region });
}

/** @param {SetupContext} ctx */
function legs(ctx) {
  /** @type {Json[]} */
  const all = ctx.draft.legs;
  const leg = (/** @type {Json} */ { haven }, /** @type {number} */ index) => {
    const path = ["legs", index];
    const remove = () => ctx.set(path, undefined);
    return h(
      "div",
      { class: "wg-pick" },
      h(
        "div",
        { class: "wg-row wg-tight" },
        h("div", { class: "wg-grow" }, ctx.fields(path, LEG_FIELDS)),
        all.length > 1 && iconButton("close", t("ui.remove"), remove, { "data-action": "remove-leg" }),
      ),
      group(ctx, [...path, "haven"], t("ui.voyage.haven"), () => ctx.fields([...path, "haven"]), Boolean(haven)),
    );
  };
  return [ctx.fields([], ["from"]), all.map(leg), problemsAt(ctx, ["legs"])];
}

/** @param {SetupContext} ctx @param {File} file */
async function useChart(ctx, file) {
  const refusal = t("ui.form.not_a_picture", { name: file.name });
  const { image } = await shrunk(file, { mostPixels: CHART_PIXELS, type: "jpeg", refusal });
  asRoute(ctx.draft);
  ctx.local.pinning = 0;
  ctx.set(["picture"], image);
}

/** The places that take a pin, in the order in which they are pinned. @param {Json} draft @returns {{path: Path, name: string}[]} */
function placesOf(draft) {
  /** @type {Json[]} */
  const all = draft.legs;
  return [
    { path: ["pin"], name: draft.from ? say(draft.from) : t("ui.voyage.departure") },
    ...all.map(({ to }, index) => ({ path: ["legs", index, "pin"], name: say(to ?? "") })),
    ...all.flatMap(({ haven }, index) =>
      haven?.name ? [{ path: ["legs", index, "haven", "pin"], name: say(haven.name) }] : [],
    ),
  ];
}

/** Each click on the picture pins one place, and goes on to the next. Arrow keys move a place's pin. @param {SetupContext} ctx */
function pinning(ctx) {
  const places = placesOf(ctx.draft);
  const current = (ctx.local.pinning ?? 0) % places.length;
  const percent = (/** @type {number} */ value) => Math.round(10 * Math.min(100, Math.max(0, value))) / 10;
  const onclick = (/** @type {MouseEvent} */ { clientX, clientY, currentTarget }) => {
    const box = /** @type {HTMLElement} */ (currentTarget).getBoundingClientRect();
    ctx.local.pinning = current + 1;
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    ctx.set(places[current].path, { x: percent(100 * x), y: percent(100 * y) });
  };
  const chooser = (/** @type {(typeof places)[number]} */ { name, path }, /** @type {number} */ index) => {
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!step) return;
      event.preventDefault();
      const { x, y } = ctx.get(path) ?? { x: 50, y: 50 };
      ctx.set(path, { x: percent(x + step[0]), y: percent(y + step[1]) });
    };
    const choose = () => {
      ctx.local.pinning = index;
      ctx.redraw();
    };
    return button(name, choose, { kind: "small", key: `pin-${index}`, "aria-pressed": index === current, onkeydown });
  };
  const pins = places.map(({ name, path }) => {
    const pin = ctx.get(path);
    return pin && pinnedPlace({ name, x: pin.x / 100, y: pin.y / 100 });
  });
  return [
    h("div", { class: "wg-row wg-voyage-pinning" }, h("span", null, t("ui.voyage.pin_help")), places.map(chooser)),
    h("div", { class: "wg-voyage-sheet wg-voyage-own", onclick }, h("img", { src: ctx.draft.picture, alt: "" }), pins),
  ];
}
