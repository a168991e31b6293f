// The force on the GM's desk: the request, the result, and the way back from each change. It survives a reload.

import { inCampaign, requestId } from "../../client.js";
import { keepPreference, readPreference } from "../../drafts.js";

/** @import { DescribedForce } from "../../replies.js" */
/** @import { App, Json } from "../../types.js" */
/** @typedef {{document: Json, description: DescribedForce["description"], lineage: string}} Force Its `lineage` is shared by all the versions of one force. */
/** @typedef {{id: string, name: string, content: string}} SavedCopy Where the campaign keeps a force, and what it held when it was saved. */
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
  /** By lineage. @type {Record<string, SavedCopy>} */
  savedCopies = {};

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
      const lineage = requestId();
      this.force = { ...(await this.call("describe", { document })), lineage };
      if (!home) return;
      const kept = await this.app.document(document.kind, home.id);
      this.savedCopies[lineage] = home;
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
    keepPreference(this.key, { form: this.form, document: this.force?.document, home: this.savedCopy });
    this.changed();
  }

  /** @param {Partial<Form>} change */
  choose(change) {
    Object.assign(this.form, change);
    this.remember();
  }

  /** A route under /forces, about the force on the desk unless `body` says otherwise. @param {string} route @param {Json} [body] */
  call(route, body) {
    return this.app.client.post(`/forces/${route}`, { ...this.requestBody(), ...body });
  }

  requestBody() {
    return { document: this.force?.document, campaign: this.app.campaign };
  }

  /** @param {DescribedForce} force @param {boolean} [isAnother] Whether it is no version of the one on the desk. */
  put(force, isAnother = false) {
    const lineage = (!isAnother && this.force?.lineage) || requestId();
    if (this.force) this.earlier = [...this.earlier, this.force].slice(-MOST_UNDOS);
    this.force = { ...force, lineage };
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
    this.markSaved(id);
  }

  get savedCopy() {
    return this.force ? this.savedCopies[this.force.lineage] : undefined;
  }

  /** The force on the desk is now what the campaign keeps under an id. @param {string} id */
  markSaved(id) {
    if (!this.force) return;
    const { lineage, document, description } = this.force;
    this.savedCopies[lineage] = { id, name: description.name, content: contentOf(document) };
    this.remember();
  }

  isSaved() {
    return Boolean(this.force) && this.savedCopy?.content === contentOf(this.force?.document ?? {});
  }

  /** Save over the campaign's earlier copy of this very force. */
  async saveOver() {
    if (!this.force || !this.savedCopy) return;
    const [{ document }, { id }] = [this.force, this.savedCopy];
    await this.app.client.put(inCampaign(this.app, "documents", document.kind, id), { ...document, id });
    this.markSaved(id);
  }

  /** Save beside whatever the campaign has. The ships of a copy are other ships, so the campaign gives them new ids. */
  async saveAsNew() {
    if (!this.force) return;
    const document = withoutId(this.force.document);
    if (this.savedCopy && document.ships) document.ships = document.ships.map(withoutId);
    const kept = await this.app.client.post(inCampaign(this.app, "documents", document.kind), document);
    const lineage = this.savedCopy ? requestId() : this.force.lineage;
    this.force = { ...this.force, document: await this.app.document(document.kind, kept.id), lineage };
    this.markSaved(kept.id);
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
