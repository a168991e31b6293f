// The world's actors, which the module may read and never write to, and what game systems do to new tokens.
import { actorOf, castOf } from "./cast.js";
import { all, documentOf } from "./documents.js";
import { violation } from "./strict.js";
import { setup } from "./wire.js";

/** As a test may change them. */
export const cast = castOf(setup.system);

function readOnly(value) {
  if (typeof value !== "object" || value === null) return value;
  const refuse = () => violation("an actor of the GM's was written to");
  return new Proxy(value, {
    get: (target, key) => (["update", "setFlag", "delete"].includes(key) ? refuse : readOnly(target[key])),
    set: refuse,
    deleteProperty: refuse,
  });
}

export const actors = {
  get contents() {
    return [...cast.map(readOnly), ...all("Actor").map(documentOf)];
  },
  get: (id) => actors.contents.find((actor) => actor.id === id),
};

export const fromUuid = async (uuid) => actors.contents.find((actor) => actor.uuid === uuid) ?? null;

export const addActor = (id, name, fields) => void cast.push(actorOf(id, name, fields));

/** A drop's data is gone once its handlers have returned, and need not be JSON. */
export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

/** What the sidebar puts in a drag. */
export function dragOf(data) {
  const transfer = new DataTransfer();
  transfer.setData("text/plain", JSON.stringify(data));
  return transfer;
}

export function onTokenCreated({ actorId }) {
  if (["wfrp4e", "CoC7"].includes(setup.system) && !actors.get(actorId))
    violation(`${setup.system} throws on a token with no actor`);
}
