// The latest of something that the page keeps asking the bridge for, and the drawings that depend on it.

import { painter } from "../panels/dom.js";

/** @import { Child } from "../panels/dom.js" */

/** @template Value */
export class Latest {
  /** @type {Value | null} */
  value = null;
  /** @type {Set<() => void>} */
  #redraws = new Set();
  #turn = 0;

  /** Take a reply, unless a later one has been asked for meanwhile. @param {Value | Promise<Value>} reply */
  async take(reply) {
    const turn = ++this.#turn;
    const value = await reply;
    if (turn !== this.#turn || JSON.stringify(value) === JSON.stringify(this.value)) return;
    this.value = value;
    for (const redraw of this.#redraws) redraw();
  }

  /** Draw now and at each change, once there is a value. @param {HTMLElement} element @param {(value: Value) => Child} draw */
  paint(element, draw) {
    const redraw = painter(element, () => this.value && draw(this.value));
    this.#redraws.add(redraw);
    return { destroy: () => this.#redraws.delete(redraw) };
  }
}
