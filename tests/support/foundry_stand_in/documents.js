// The world's documents. Every client receives every one, hidden or whispered, as in Foundry.
import { Roll } from "./dice.js";
import { DEFAULTS, EMBEDDED, SCHEMAS, v14 } from "./schemas.js";
import { anything, conform, flag, oneOf, strict, violation, whole } from "./strict.js";
import { callHook, commit, randomID, receive, setup, userId } from "./wire.js";

/** Every document's data by id, with its `kind` and its `parent`. */
export const stored = new Map();
export const users = new Map(
  setup.users.map((user) => [user.id, strict("user", Object.assign(user, { active: false, character: null }))]),
);
/** What this tab alone knows: the scene and the level that it shows, and whom to tell of a change. */
export const local = { viewed: null, level: null, changed: () => {}, created: () => {} };

const plain = (data) => JSON.parse(JSON.stringify(data));
const isObject = (value) => value?.constructor === Object;
export const all = (kind, parent) =>
  [...stored.values()].filter((data) => data.kind === kind && data.parent === parent);

/** Updates merge into what is there, so a key left out is kept. */
function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    target[key] = isObject(value) && isObject(target[key]) ? merge(target[key], value) : value;
  }
  return target;
}

receive("create", ({ documents }) => {
  for (const data of documents) stored.set(data._id, data);
  for (const data of documents) if (data.active) local.viewed = data._id;
  documents.forEach(local.created);
  local.changed();
});
receive("update", ({ id, changes, options, sender }) => {
  const data = stored.get(id);
  if (!data) return;
  if (changes.active) {
    for (const scene of all("Scene")) scene.active = false;
    local.viewed = id;
  }
  merge(data, changes);
  local.changed();
  if (data.kind === "Token") callHook("updateToken", documentOf(data), changes, options, sender);
});
receive("delete", ({ ids }) => {
  for (const data of stored.values()) if (ids.includes(data._id) || ids.includes(data.parent)) stored.delete(data._id);
  local.changed();
});

function write(message) {
  if (!users.get(userId).isGM) violation("a player's client wrote a document");
  return commit(message);
}

function flatten(kind, data, parent) {
  const own = merge(plain(DEFAULTS[kind] ?? {}), { ...data, id: data._id, _id: randomID(), kind, parent });
  own.id ??= own._id;
  const children = Object.entries(EMBEDDED[kind] ?? {}).flatMap(([childKind, field]) => {
    delete own[field];
    return (data[field] ?? []).flatMap((child) => flatten(childKind, child, own._id));
  });
  return [own, ...children];
}

export async function create(kind, list, parent, unchecked = {}) {
  conform(kind, plain(list), [SCHEMAS[kind]]);
  const families = list.map((data) => flatten(kind, { ...plain(data), ...unchecked }, parent));
  await write({ kind: "create", documents: families.flat() });
  return families.map(([data]) => documentOf(stored.get(data._id)));
}

function existing(id) {
  if (!stored.has(id)) throw new Error(`The document ${id} does not exist`);
  return id;
}

const change = (id, changes, options = {}) => write({ kind: "update", id: existing(id), changes, options });
const remove = (ids) => write({ kind: "delete", ids: ids.map(existing) });

export function collection(kind, parent) {
  return strict(`${kind} collection`, {
    get contents() {
      return all(kind, parent).map(documentOf);
    },
    get: (id) =>
      all(kind, parent)
        .map(documentOf)
        .find((document) => document.id === id),
  });
}

/** Dragging turns a token to face the way it went, unless a hook says not to. */
export function moveToken(data, { x, y }, options, autoRotate = true) {
  if (v14 && !all("Level", data.parent).some((level) => level.id === data.level))
    throw new Error("The level must exist");
  const movement = { autoRotate };
  callHook("preMoveToken", documentOf(data), strict("movement", movement, ["autoRotate"]), options);
  const facing = Math.round((Math.atan2(data.x - x, y - data.y) * 180) / Math.PI + 360) % 360;
  return commit({
    kind: "update",
    id: existing(data._id),
    changes: { x, y, ...(movement.autoRotate && { rotation: facing }) },
    options,
  });
}

const WAYPOINT = { "x!": whole(), "y!": whole(), action: oneOf("displace") };
const MOVE = {
  autoRotate: flag,
  showRuler: flag,
  constrainOptions: { ignoreWalls: flag, ignoreCost: flag },
  weathergage: anything,
};

const onLevels = (data) => v14 && { levels: new Set(data.levels) };
const holds = (point, { x, y, width, height }) =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;

const MEMBERS = {
  Actor: (data) => ({ uuid: `Actor.${data.id}` }),
  Wall: onLevels,
  Region: (data) => ({
    ...onLevels(data),
    polygonTree: strict("polygonTree", { testPoint: (point) => data.shapes.some((shape) => holds(point, shape)) }),
  }),
  ChatMessage: (data) => ({ author: users.get(data.author), rolls: data.rolls.map(Roll.fromData) }),
  Scene(data) {
    const margin = (length) => Math.ceil((length * data.padding) / data.grid.size) * data.grid.size;
    return {
      dimensions: strict("dimensions", {
        // The image can be shifted against the grid.
        sceneX: margin(data.width) - data.shift[0],
        sceneY: margin(data.height) - data.shift[1],
        sceneWidth: data.width,
        sceneHeight: data.height,
      }),
      ...(v14 && { initialLevel: collection("Level", data._id).contents[0] }),
      activate: () => change(data._id, { active: true }),
      async view() {
        Object.assign(local, { viewed: data._id, level: null }).changed();
      },
    };
  },
  Token: (data) => ({
    parent: documentOf(stored.get(data.parent)),
    async move(waypoint, options) {
      conform("waypoint", waypoint, WAYPOINT);
      conform("move options", options, MOVE);
      // Every scene here has a wall in the way.
      if (!options.constrainOptions?.ignoreWalls) return false;
      await moveToken(data, waypoint, options, options.autoRotate);
      return true;
    },
  }),
};

function embeddedKind(data, kind) {
  return EMBEDDED[data.kind]?.[kind] ? kind : violation(`a ${data.kind} holds no ${kind}`);
}

export function documentOf(data) {
  const members = {
    getFlag: (scope, key) => (scope === "weathergage" ? data.flags?.[scope]?.[key] : violation(`flags of ${scope}`)),
    toObject: () => plain(data),
    delete: () => remove([data._id]),
    update(changes, options = {}) {
      conform(data.kind, plain(changes), SCHEMAS[data.kind], true);
      conform("update options", options, { weathergage: anything });
      if (data.kind === "Token" && ("x" in changes || "y" in changes)) violation("walls stop an update: use move()");
      return change(data._id, plain(changes), options);
    },
    createEmbeddedDocuments: (kind, list) => create(embeddedKind(data, kind), list, data._id),
    deleteEmbeddedDocuments: (kind, ids) => embeddedKind(data, kind) && remove(ids),
    ...Object.fromEntries(
      Object.entries(EMBEDDED[data.kind] ?? {}).map(([kind, field]) => [field, collection(kind, data._id)]),
    ),
    ...MEMBERS[data.kind]?.(data),
  };
  // Fields are read live, as on a real document.
  for (const key of Object.keys(data))
    if (!(key in members)) Object.defineProperty(members, key, { get: () => data[key] });
  return strict(data.kind, members);
}

const first = async (created) => (await created)[0];

export const CLASSES = {
  ChatMessage: {
    create(data, options = {}) {
      // The other version's option is ignored without a word, and this GM has left the chat set to private rolls.
      const isPublic = v14 ? options.messageMode === "public" : options.rollMode === "publicroll";
      const whisper = data.rolls?.length && !isPublic ? [userId] : [];
      return first(create("ChatMessage", [data], undefined, { author: userId, whisper }));
    },
    deleteDocuments: remove,
  },
  Scene: {
    create(data) {
      // v14 drops the old place of the image without a word.
      const image = v14 && { background: { src: null }, levels: data.levels ?? [{ _id: "defaultLevel0000" }] };
      const active = data.active ?? !all("Scene").some((scene) => scene.active);
      return first(create("Scene", [data], undefined, { ...image, active }));
    },
  },
  Actor: { create: (data) => first(create("Actor", [data])) },
  RollTable: { create: (data) => first(create("RollTable", [data])) },
  JournalEntry: { create: (data) => first(create("JournalEntry", [data])) },
};
