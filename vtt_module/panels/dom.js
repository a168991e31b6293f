// Building nodes, and redrawing them without disturbing whoever is using them.

/** @typedef {Node | string | number | null | undefined | false | any[]} Child */
/** @typedef {Record<string, any>} Attributes */

/** Fields whose owner is told of each change, and so draws them with the right value. */
const watched = new WeakSet();
/** @type {WeakMap<Element, string | boolean>} What each field held when it was drawn. */
const drawnWith = new WeakMap();
/** What could be focused, scrolled, opened or typed in. Most of a long log is in closed folds. */
const MAY_BE_IN_USE =
  ":not(svg *, details:not([open]) *), [tabindex], details, summary, button, input, textarea, select";

/**
 * An HTML element. Strings become text, never markup. `class` may be a list, `style` is an object, `on…` are
 * listeners, `key` names the node across redraws, and null, undefined and false are left out (save in `aria-…`).
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  if (tag === "button") element.setAttribute("type", "button");
  dress(element, attributes ?? {}, children);
  if (isField(element)) {
    if (attributes?.value != null) element.value = String(attributes.value);
    if (attributes?.onchange || attributes?.oninput) watched.add(element);
    drawnWith.set(element, contentOf(element));
  }
  if (tag === "details") drawnWith.set(element, element.hasAttribute("open"));
  return element;
}

/**
 * An SVG element, built as by `h`.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  dress(element, attributes ?? {}, children);
  return element;
}

/** @param {HTMLElement | SVGElement} element @param {Attributes} attributes @param {Child[]} children */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || (value === false && !name.startsWith("aria-"))) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.setAttribute(name, [value].flat(3).filter(Boolean).join(" "));
    else if (name === "key") element.dataset.key = String(value);
    else if (name === "style") for (const rule in value) element.style.setProperty(rule, value[rule]);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
  element.append(...nodes(children));
}

/** @param {Child[]} children @returns {(Node | string)[]} */
function nodes(children) {
  return children
    .flat(9)
    .filter((child) => child != null && child !== false)
    .map((child) => (typeof child === "object" ? child : String(child)));
}

/** @param {Element} element @returns {element is HTMLInputElement} */
function isField(element) {
  return element.matches("input:not([type=file]), textarea, select");
}

/** @param {HTMLInputElement} field */
function contentOf(field) {
  return field.type === "checkbox" || field.type === "radio" ? field.checked : field.value;
}

/**
 * A selector that finds an element's successor: from its nearest `key`, by position.
 * @param {Element} element
 * @param {Element} root
 * @returns {string}
 */
function address(element, root) {
  const parent = element.parentElement;
  if (element === root || !parent) return ":scope";
  const key = element.getAttribute("data-key");
  const keyed = key === null ? "" : `[data-key="${CSS.escape(key)}"]`;
  if (keyed && root.querySelectorAll(keyed).length === 1) return keyed;
  const twins = [...parent.children].filter((other) => other.localName === element.localName);
  return `${address(parent, root)} > ${element.localName}:nth-of-type(${twins.indexOf(element) + 1})`;
}

/**
 * What to do to an element's successor so that the user notices no change, or null if nothing.
 * @param {Element} old @param {boolean} focused @returns {((next: any) => void) | null}
 */
function restorerFor(old, focused) {
  // In a closed fold, or a part that is not drawn until it is in view, reading a scroll position lays the page out.
  const isSkipped = old.checkVisibility?.({ contentVisibilityAuto: true }) === false;
  const { scrollTop, scrollLeft } = isSkipped ? { scrollTop: 0, scrollLeft: 0 } : old;
  const drawn = drawnWith.get(old);
  const now = isField(old) ? contentOf(old) : old.hasAttribute("open");
  const typing = focused && typeof now === "string" && old.localName !== "select";
  const altered = drawn !== undefined && now !== drawn && (typing || !watched.has(old));
  if (!altered && !focused && !scrollTop && !scrollLeft) return null;
  const { selectionStart, selectionEnd } = /** @type {HTMLInputElement} */ (old);
  return (next) => {
    if (focused) next.focus({ preventScroll: true });
    if (altered && drawnWith.get(next) === drawn) {
      next[next.localName === "details" ? "open" : typeof now === "boolean" ? "checked" : "value"] = now;
    }
    if (typing && selectionStart != null) next.setSelectionRange?.(selectionStart, selectionEnd);
    // A number field has no caret to read; one that was merely tabbed into has its figure selected.
    else if (typing && !altered) next.select?.();
    if (scrollTop || scrollLeft) next.scrollTo({ top: scrollTop, left: scrollLeft, behavior: "instant" });
  };
}

/**
 * Replace what an element holds, keeping the focus, the scroll, open `<details>` and what is being typed.
 * @param {Element} root @param {...Child} children
 */
export function fill(root, ...children) {
  redraw(root, () => children);
}

/**
 * Give an element these children. Those that it already has in that order are left in place, and so need no new layout.
 * @template {Element} Parent @param {Parent} parent @param {...Child} children
 */
export function arrange(parent, ...children) {
  const wanted = nodes(children);
  const staying = new Set(wanted);
  for (const old of [...parent.childNodes]) if (!staying.has(old)) old.remove();
  let next = parent.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else if (next) next.before(child);
    else parent.append(child);
  }
  return parent;
}

/** @param {Element} root @param {() => Child} draw Called once the old nodes are noted, as it may move some of them. */
function redraw(root, draw) {
  const active = root.ownerDocument.activeElement;
  const kept = [...root.querySelectorAll(MAY_BE_IN_USE)].flatMap((old) => {
    const restore = restorerFor(old, old === active);
    return restore ? [{ old, selector: address(old, root), restore }] : [];
  });
  arrange(root, draw());
  for (const { old, selector, restore } of kept) {
    const next = root.contains(old) ? old : root.querySelector(selector);
    if (next) restore(next);
  }
}

/**
 * Draw into an element now, and return a function that draws again. That waits for the event in hand and for a held
 * pointer, since a node replaced in the middle of a Tab, a click or a drag would swallow it.
 * @param {HTMLElement} root @param {() => Child} draw
 * @returns {() => void}
 */
export function painter(root, draw) {
  let held = false;
  let wanted = false;
  const paint = () => {
    if (held || !wanted) return;
    wanted = false;
    redraw(root, draw);
  };
  root.addEventListener(
    "pointerdown",
    (event) => {
      if (event.button !== 0 || /** @type {Element} */ (event.target).closest("select")) return;
      held = true;
      const over = new AbortController();
      const release = (/** @type {Event} */ next) => {
        if (next.type === "pointermove" && /** @type {PointerEvent} */ (next).buttons) return;
        over.abort();
        held = false;
        setTimeout(paint);
      };
      for (const type of ["pointerup", "pointercancel", "pointermove", "keydown"]) {
        root.ownerDocument.addEventListener(type, release, { capture: true, signal: over.signal });
      }
    },
    true,
  );
  redraw(root, draw);
  return () => {
    wanted = true;
    setTimeout(paint);
  };
}
