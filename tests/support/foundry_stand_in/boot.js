// A strict stand-in for Foundry v13 and v14, written from its public API pages. It has only what the module may call.
import { actors, addActor, cast, dragOf, fromUuid, getDragEventData, onTokenCreated } from "./actors.js";
import { SYSTEM_WORDING } from "./cast.js";
import { Roll } from "./dice.js";
import { CLASSES, all, collection, create, documentOf, local, moveToken, stored, users } from "./documents.js";
import { ApplicationV2, backgroundOf, drawChat, drawMenu, drawToolbar, enrich, notifications } from "./interface.js";
import { anything, callable, conform, flag, name, oneOf, strict, text, violation } from "./strict.js";
import { callHook, commit, connect, offHook, onHook, randomID, receive, send, setup, userId } from "./wire.js";

const folder = "/modules/weathergage/";
const manifest = await (await fetch(`${folder}module.json`)).json();
const lang = new URLSearchParams(location.search).get("lang");
const file = (path) => (path.startsWith("/") ? violation(`${path} starts with a slash`) : folder + path);

/** Dotted keys become nested objects, so one key cannot be the start of another. */
async function loadWording() {
  const wording = await (await fetch(file(manifest.languages.find((entry) => entry.lang === lang).path))).json();
  const keys = Object.keys(wording);
  for (const key of keys)
    if (keys.some((other) => other.startsWith(`${key}.`))) violation(`${key} is also a group of keys`);
  const localize = (key) => wording[key] ?? SYSTEM_WORDING[key] ?? violation(`no wording for ${key}`);
  return strict("i18n", { lang, localize });
}

const registered = new Map();
const worldSettings = new Map();
const SETTING = {
  name,
  hint: name,
  "scope!": oneOf("client", "world"),
  "config!": flag,
  "type!": callable,
  "default!": anything,
};
const settingOf = (scope, key) =>
  registered.get(`${scope}.${key}`) ?? violation(`${scope}.${key} is not a registered setting`);
receive("setting", ({ key, value }) => worldSettings.set(key, value));

const settings = strict("settings", {
  register(scope, key, setting) {
    conform("setting", setting, SETTING);
    registered.set(`${scope}.${key}`, setting);
  },
  registerMenu(_scope, key, menu) {
    const isWindow = (type) => type.prototype instanceof ApplicationV2;
    conform("menu", menu, {
      "name!": name,
      "label!": name,
      hint: name,
      icon: name,
      "type!": isWindow,
      restricted: flag,
    });
    drawMenu(key, menu);
  },
  get(scope, key) {
    const setting = settingOf(scope, key);
    const value =
      setting.scope === "client" ? localStorage.getItem(`${scope}.${key}`) : worldSettings.get(`${scope}.${key}`);
    return value == null ? structuredClone(setting.default) : JSON.parse(value);
  },
  async set(scope, key, value) {
    if (settingOf(scope, key).scope === "client") return localStorage.setItem(`${scope}.${key}`, JSON.stringify(value));
    if (!game.user.isGM) violation("a player's client wrote a world setting");
    return commit({ kind: "setting", key: `${scope}.${key}`, value: JSON.stringify(value) });
  },
});

const listeners = [];
const ownChannel = oneOf(`module.${manifest.id}`);
receive("emit", ({ payload, sender }) => listeners.forEach((listener) => listener(payload, sender)));
receive("presence", ({ online }) => setup.users.forEach((user) => (user.active = online.includes(user.id))));

const socket = strict("socket", {
  on(channel, listener) {
    conform("channel", channel, ownChannel);
    listeners.push(listener);
  },
  emit(channel, payload, options = {}) {
    conform("channel", channel, ownChannel);
    conform("emit options", options, { recipients: [name] });
    if (manifest.socket) send({ kind: "emit", payload, ...options });
  },
});

const FilePicker = strict("FilePicker", {
  async browse(source, path) {
    conform("source", source, oneOf("data"));
    const reply = await fetch(`/browse/${path}`);
    if (!reply.ok) throw new Error(`ENOENT: ${path}`);
    return reply.json();
  },
  /** As on The Forge, a failure is shown before it is thrown. */
  async createDirectory(source, path) {
    conform("source", source, oneOf("data"));
    if ((await fetch(`/folder/${path}`, { method: "POST" })).ok) return;
    notifications.error(`EEXIST: ${path}`);
    throw new Error(`EEXIST: ${path}`);
  },
  /** A failed upload is not an exception. */
  async upload(source, path, upload, body = {}, options = {}) {
    conform("upload", { source, body, options }, { source: oneOf("data"), body: {}, options: { notify: flag } });
    conform("file name", upload.name, (value) => text(value) && /^[\w-]+\.png$/.test(value));
    const reply = await fetch(`/upload/${path}/${upload.name}`, { method: "POST", body: upload });
    return reply.ok && { path: `${path}/${upload.name}` };
  },
});

const module = strict("module", { version: manifest.version, api: undefined }, ["api"]);
const namespace = (path, members) => strict(`foundry.${path}`, members);

Object.assign(globalThis, {
  ...Object.fromEntries(Object.entries(CLASSES).map(([kind, members]) => [kind, strict(kind, members)])),
  Roll,
  fromUuid,
  Hooks: strict("Hooks", {
    on: (hook, run) => onHook(hook, run),
    once: (hook, run) => onHook(hook, run, true),
    off: offHook,
  }),
  ui: strict("ui", { notifications }),
  canvas: strict("canvas", {
    get scene() {
      return stored.has(local.viewed) ? documentOf(stored.get(local.viewed)) : null;
    },
    get level() {
      if (setup.version < 14) violation("v13 has no levels");
      const levels = collection("Level", local.viewed);
      return levels.get(local.level) ?? levels.contents[0] ?? null;
    },
  }),
  foundry: strict("foundry", {
    utils: namespace("utils", { randomID }),
    applications: namespace("applications", {
      api: namespace("applications.api", { ApplicationV2 }),
      apps: namespace("applications.apps", { FilePicker: strict("FilePicker", { implementation: FilePicker }) }),
      ux: namespace("applications.ux", {
        TextEditor: strict("TextEditor", {
          implementation: strict("TextEditor", {
            enrichHTML: async (html) => enrich(html).innerHTML,
            getDragEventData,
          }),
        }),
      }),
    }),
  }),
  game: strict("game", {
    version: `${setup.version}.999`,
    release: strict("release", { generation: setup.version }),
    world: strict("world", { id: "stand-in", title: "The Stand-in Sea" }),
    system: strict("system", { id: setup.system }),
    modules: strict("modules", { get: (id) => (id === manifest.id ? module : undefined) }),
    user: users.get(userId),
    users: strict("users", { contents: [...users.values()], get: (id) => users.get(id) }),
    actors: strict("actors", actors),
    messages: collection("ChatMessage"),
    scenes: collection("Scene"),
    tables: collection("RollTable"),
    journal: collection("JournalEntry"),
    i18n: await loadWording(),
    settings,
    socket,
  }),
});

await connect();
for (const path of manifest.styles) {
  document.head.append(
    Object.assign(document.createElement("style"), { textContent: `@import "${file(path)}" layer(modules);` }),
  );
}
for (const path of manifest.esmodules) await import(file(path));
callHook("init");
drawToolbar();
/** Dice So Nice throws the dice of each new message. */
const thrown = [];
local.changed = drawChat;
local.created = (data) => {
  if (data.kind === "Token") onTokenCreated(data);
  if (data.kind === "ChatMessage")
    thrown.push(data.rolls.flatMap(({ terms }) => terms.flatMap((term) => term.results ?? [])).length);
};
drawChat();
callHook("ready");

function frameOf(token) {
  const { dimensions, grid } = documentOf(stored.get(token.parent));
  const onGrid = (pixels) => Math.round(pixels / grid.size) * grid.size;
  return { left: onGrid(dimensions.sceneX), top: onGrid(dimensions.sceneY), cell: grid.size };
}

function tokensByPiece() {
  const tokens = {};
  for (const token of stored.values()) {
    const piece = token.kind === "Token" && token.flags?.weathergage?.key;
    if (!piece) continue;
    if (piece in tokens) violation(`two tokens follow ${piece}`);
    const { left, top, cell } = frameOf(token);
    tokens[piece] = {
      ...token,
      cell: [(token.x - left) / cell, (token.y - top) / cell],
      heading: (token.rotation + 180) % 360,
    };
  }
  return tokens;
}

// For the tests alone: what a person would do by hand, and what this client holds.
globalThis.standIn = {
  cast,
  addActor,
  dragOf,
  thrown,
  backgroundOf,
  enrich,
  documents: (kind) => [...stored.values()].filter((data) => data.kind === kind),
  tokensByPiece,
  caughtUp: () => commit({ kind: "mark" }),
  drag(piece, x, y) {
    const token = tokensByPiece()[piece];
    const { left, top, cell } = frameOf(token);
    return moveToken(stored.get(token._id), { x: left + x * cell, y: top + y * cell }, {});
  },
  turn: (piece, rotation) =>
    commit({ kind: "update", id: tokensByPiece()[piece]._id, changes: { rotation }, options: {} }),
  clearChat: () => CLASSES.ChatMessage.deleteDocuments(all("ChatMessage").map((message) => message._id)),
  say: (data) =>
    commit({
      kind: "create",
      documents: [{ ...data, _id: randomID(), kind: "ChatMessage", author: userId, rolls: [], whisper: [] }],
    }),
  /** In v14 it has two levels, and the one in view is not the first. */
  async viewNewScene({ shift = [0, 0], ...data }) {
    const levels = setup.version >= 14 && { levels: [{ _id: "lowerDeck0000000" }, { _id: "upperDeck0000000" }] };
    const [scene] = await create("Scene", [data], undefined, { shift, ...levels });
    await scene.view();
    local.level = "upperDeck0000000";
  },
};
