// The link to the stand-in's server, which numbers every message and sends each tab those meant for it, in order.
import { callable, oneOf, violation } from "./strict.js";

export const userId = new URLSearchParams(location.search).get("user");
export const setup = await (await fetch("/setup")).json();
export const randomID = () => Array.from({ length: 16 }, () => Math.floor(Math.random() * 36).toString(36)).join("");

const tab = randomID();
const handlers = new Map();
const echoes = new Map();
let sending = Promise.resolve();

export const receive = (kind, handler) => handlers.set(kind, handler);

export function send(message) {
  const body = JSON.stringify(message);
  sending = sending.then(() => fetch(`/send?user=${userId}&tab=${tab}`, { method: "POST", body }));
}

/** Send a lasting change, and wait until it has come back and been applied here. */
export function commit(message) {
  const ticket = randomID();
  send({ ...message, ticket });
  return new Promise((resolve) => echoes.set(ticket, resolve));
}

// A change that changes nothing: once it has come back, so has everything before it.
receive("mark", () => {});

/** Replay the world as it stands, then keep listening. */
export function connect() {
  return new Promise((resolve) => {
    receive("joined", resolve);
    new EventSource(`/stream?user=${userId}&tab=${tab}`).onmessage = ({ data }) => {
      const message = JSON.parse(data);
      handlers.get(message.kind)(message);
      echoes.get(message.ticket)?.();
    };
  });
}

const listedHook = oneOf(
  "init",
  "ready",
  "getSceneControlButtons",
  "renderChatMessageHTML",
  "preMoveToken",
  "updateToken",
);
let hooks = [];

export function onHook(name, run, once = false) {
  if (!listedHook(name) || !callable(run)) violation(`${name} is not a listed hook`);
  hooks.push({ name, run, once });
}

export function offHook(name, run) {
  hooks = hooks.filter((hook) => hook.name !== name || hook.run !== run);
}

export function callHook(name, ...details) {
  const due = hooks.filter((hook) => hook.name === name);
  hooks = hooks.filter((hook) => !(hook.once && due.includes(hook)));
  for (const hook of due) hook.run(...details);
}
