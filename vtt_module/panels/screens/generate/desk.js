// The force on the GM's desk: the request, the result, and the way back from each change. It survives a reload.

import { inCampaign, requestId } from "../../client.js";
import { keepPreference, readPreference } from "../../drafts.js";

/** @import { DescribedForce } from "../../replies.js" */
/** @import { App, Json } from "../../types.js" */
/** @typedef {{document: Json, description: DescribedForce["description"], line: string}} Force Its `line` is shared by all the versions of one force. */
/** @typedef {{id: string, name: string, content: string}} Home Where a force was last saved, and as what. */
/**
 * @typedef {object} Form What the GM has chosen.
 * @property {string} profile
 * @property {"count" | "budget" | "difficulty"} by
 * @property {string} difficulty
 * @property {string[]} ships The players' ships.
 * @property {string} army The players' army.
 * @property {string} [status] To suppose for the players' ships.
 * @property {boolean} [picked] Whether the GM has chosen the ships, rather than left them to the party.
 * @property {boolean} [pickedArmy] The same for the army.
 * @property {string} [edition]
 * @property {string} [battle] A saved battle in which an army is to fight.
 * @property {string} [game]
 * @property {string} [quality]
 * @property {number} [count]
 * @property {number} [budget]
 * @property {number} [seed]
 */

const MOST_UNDOS = 30;

export class Desk {
  /** @type {Form} */
  form = { profile: "pirates", by: "difficulty", difficulty: "fair", ships: [], army: "" };
  /** @type {Force | null} */
  force = null;
  /** @type {Force[]} */
  earlier = [];
  /** By line. @type {Record<string, Home>} */
  homes = {};

  /** @param {App} app @param {() => void} changed */
  constructor(app, changed) {
    this.app = app;
    this.changed = changed;
    this.key = `weathergage.generate.${app.campaign}`;
  }

  /** Take up what was on the desk last time. */
  async resume() {
    const { form, document, home } = readPreference(this.key) ?? {};
    Object.assign(this.form, form);
    if (!document) return;
    try {
      const line = requestId();
      this.force = { ...(await this.call("describe", { document })), line };
      if (!home) return;
      const kept = await this.app.document(document.kind, home.id);
      this.homes[line] = home;
      // The campaign's copy may have changed since, in a fight or in the library.
      if (this.isSaved()) await this.open(kept.kind, home.id);
      this.earlier = [];
    } catch {
      // A force that no longer checks leaves an empty desk.
      // One that has left the campaign stays on the desk, to be saved again.
    }
  }

  /** Keep the desk for a reload, and redraw. */
  remember() {
    keepPreference(this.key, { form: this.form, document: this.force?.document, home: this.home });
    this.changed();
  }

  /** A route under /forces, about the force on the desk unless `body` says otherwise. @param {string} route @param {Json} [body] */
  call(route, body) {
    return this.app.client.post(`/forces/${route}`, { ...this.about(), ...body });
  }

  about() {
    return { document: this.force?.document, campaign: this.app.campaign };
  }

  /** @param {DescribedForce} force @param {boolean} [isAnother] Whether it is no version of the one on the desk. */
  put(force, isAnother = false) {
    const line = (!isAnother && this.force?.line) || requestId();
    if (this.force) this.earlier = [...this.earlier, this.force].slice(-MOST_UNDOS);
    this.force = { ...force, line };
    this.remember();
  }

  undo() {
    this.force = this.earlier.pop() ?? this.force;
    this.remember();
  }

  /** Check a changed copy of the document and put it on the desk. @param {(document: Json) => void} change */
  async edit(change) {
    const document = structuredClone(this.force?.document ?? {});
    change(document);
    this.put(await this.call("describe", { document }));
  }

  /** @param {string} kind @param {string} id */
  async open(kind, id) {
    this.put(await this.call("describe", { document: await this.app.document(kind, id) }), true);
    this.settle(id);
  }

  get home() {
    return this.force ? this.homes[this.force.line] : undefined;
  }

  /** The force on the desk is now what the campaign keeps under an id. @param {string} id */
  settle(id) {
    if (!this.force) return;
    const { line, document, description } = this.force;
    this.homes[line] = { id, name: description.name, content: contentOf(document) };
    this.remember();
  }

  isSaved() {
    return Boolean(this.force) && this.home?.content === contentOf(this.force?.document ?? {});
  }

  /** Save over the campaign's earlier copy of this very force. */
  async saveOver() {
    if (!this.force || !this.home) return;
    const [{ document }, { id }] = [this.force, this.home];
    await this.app.client.put(inCampaign(this.app, "documents", document.kind, id), { ...document, id });
    this.settle(id);
  }

  /** Save beside whatever the campaign has. The ships of a copy are other ships, so the campaign gives them new ids. */
  async saveAsNew() {
    if (!this.force) return;
    const document = withoutId(this.force.document);
    if (this.home && document.ships) document.ships = document.ships.map(withoutId);
    const kept = await this.app.client.post(inCampaign(this.app, "documents", document.kind), document);
    const line = this.home ? requestId() : this.force.line;
    this.force = { ...this.force, document: await this.app.document(document.kind, kept.id), line };
    this.settle(kept.id);
  }

  /** The ids of the players' side against such a force. @param {string} makes */
  against(makes) {
    return makes === "units" ? [this.form.army].filter(Boolean) : this.form.ships;
  }
}

/** @param {Json} document @param {number} index @param {boolean} locked */
export function setLocked({ generated }, index, locked) {
  if (!generated) return;
  const others = (generated.locked ?? []).filter((/** @type {number} */ other) => other !== index);
  generated.locked = locked ? [...others, index] : others;
}

/** @param {Json} document @returns {Json} */
function withoutId(document) {
  return { ...document, id: undefined };
}

/** What tells two versions of a force apart. The campaign adds an id and an origin when it saves one. @param {Json} document */
function contentOf(document) {
  return JSON.stringify({ ...withoutId(document), origin: undefined });
}
