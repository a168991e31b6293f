// A form drawn from a JSON schema. docs/architecture.md lists the keywords that it reads.

import { h, painter } from "./dom.js";
import { field, fields, problemsAt, startsWith } from "./form/fields.js";
import { at, write } from "./form/model.js";

/** @import { Child } from "./dom.js" */
/** @import { Json, Problem } from "./types.js" */
/** @import { Form, Options } from "./form/model.js" */

const AFTER_REDRAW_MS = 50;

/**
 * A form that edits `options.value` in place and redraws itself. Keep its `element` rather than making it anew.
 * @param {Options} options
 * @param {(form: Form) => Child} [layout] Every labelled field, unless given.
 */
export function schemaForm(options, layout = (form) => form.fields([])) {
  /** @type {Map<string, Json | undefined>} */
  const loaded = new Map();
  /** @type {Form} */
  const form = {
    ...options,
    problems: [],
    shown: new Map(),
    drawn: new Set(),
    get: (path) => at(form.value, path),
    set(path, value) {
      write(form.value, path, value);
      // Once a row is gone, the problems of the rows after it would point at the wrong ones.
      const touched = value === undefined && typeof path.at(-1) === "number" ? path.slice(0, -1) : path;
      form.problems = form.problems.filter((problem) => !startsWith(problem.path, touched));
      form.onChange?.(form.value);
      form.redraw();
    },
    load(kind, id) {
      const key = `${kind}/${id}`;
      if (!loaded.has(key)) {
        loaded.set(key, undefined);
        // A name that leads nowhere is reported when the document is checked.
        form.app.document(kind, id).then(
          (found) => loaded.set(key, found) && form.redraw(),
          () => {},
        );
      }
      return loaded.get(key);
    },
    field: (path) => field(form, path),
    fields: (path, only) => fields(form, path, only),
    redraw: () => repaint(),
  };
  const element = h("div", { class: "wg-form" });
  let repaint = () => {};
  repaint = painter(element, () => {
    form.drawn.clear();
    const body = h("div", { class: "wg-stack" }, layout(form));
    return [body, problemsAt(form, [], true)];
  });
  return {
    element,
    value: form.value,
    set: form.set,
    /** Show the `problems` of a refusal, each beside its field. @param {Problem[]} problems */
    showProblems(problems) {
      form.problems = problems;
      form.redraw();
      // In the middle, since a bar of buttons covers the foot.
      setTimeout(() => element.querySelector(".wg-error")?.scrollIntoView({ block: "center" }), AFTER_REDRAW_MS);
    },
  };
}
