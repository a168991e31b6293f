// What the stand-in shows: windows, the toolbar, notifications and chat.
import { all, documentOf } from "./documents.js";
import { callable, conform, flag, name, oneOf, strict, text, violation, whole } from "./strict.js";
import { callHook, userId } from "./wire.js";

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const LIVE_SYNTAX = /\[\[.*?\]\]|[@&]\w+\[[^\]]+\]|https?:\/\/\S+/g;

/** Like Foundry, find inline rolls, links and addresses in the text, after its entities have been decoded. */
export function enrich(html) {
  const content = element("div", { className: "message-content", innerHTML: html });
  const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) found.push(...(walker.currentNode.data.match(LIVE_SYNTAX) ?? []));
  content.append(...found.map((source) => element("a", { className: "enriched" }, source)));
  return content;
}

const WINDOW = {
  "id!": name,
  classes: [name],
  window: { title: name, icon: name, resizable: flag },
  position: { width: whole(1), height: whole(1) },
};

export class ApplicationV2 {
  element = null;

  get rendered() {
    return this.element !== null;
  }

  async render(options = {}) {
    conform("render options", options, { force: flag });
    if (!this.rendered && !options.force) return this;
    if (!this._renderHTML || !this._replaceHTML) violation("a window needs both _renderHTML and _replaceHTML");
    const result = await this._renderHTML({}, options);
    this.element ??= this.#frame(this.constructor.DEFAULT_OPTIONS);
    this._replaceHTML(result, this.element.querySelector(".window-content"), options);
    if (!this.element.isConnected) document.body.append(this.element);
    return this;
  }

  #frame(options) {
    conform("DEFAULT_OPTIONS", options, WINDOW);
    const close = element("button", { className: "close-window", onclick: () => this.#close() }, "×");
    const header = element("header", { className: "window-header" }, game.i18n.localize(options.window.title), close);
    const frame = element("div", { id: options.id }, header, element("section", { className: "window-content" }));
    frame.classList.add("application", ...options.classes);
    Object.assign(frame.style, { width: `${options.position.width}px`, height: `${options.position.height}px` });
    return frame;
  }

  #close() {
    this.element.remove();
    this.element = null;
    this._onClose({});
  }

  _onClose() {}
}

const TOOL = {
  "name!": name,
  "order!": whole(),
  "title!": name,
  "icon!": name,
  "button!": oneOf(true),
  visible: flag,
  "onChange!": callable,
};

export function drawToolbar() {
  const tools = { select: {} };
  callHook("getSceneControlButtons", strict("controls", { tokens: strict("controls.tokens", { tools }) }));
  for (const [key, tool] of Object.entries(tools).slice(1)) {
    conform("tool", tool, { ...TOOL, "name!": oneOf(key) });
    const button = element(
      "button",
      { title: game.i18n.localize(tool.title), onclick: (event) => tool.onChange(event, true) },
      "⚓",
    );
    button.dataset.tool = key;
    if (tool.visible !== false) document.querySelector("#controls").append(button);
  }
}

export function drawMenu(key, menu) {
  const button = element(
    "button",
    { title: game.i18n.localize(menu.label), onclick: () => new menu.type().render({ force: true }) },
    "⚙",
  );
  button.dataset.menu = key;
  document.querySelector("#controls").append(button);
}

/** Notifications are read as HTML. */
const notify = (level) => (message) => {
  conform("notification", message, text);
  document.querySelector("#notifications").append(element("li", { className: level, innerHTML: message }));
};
export const notifications = strict("notifications", {
  info: notify("info"),
  warn: notify("warn"),
  error: notify("error"),
});

const drawnMessages = new Map();

function drawMessage(data) {
  const drawn = drawnMessages.get(data._id);
  if (drawn?.content === data.content) return drawn.node;
  const isStub = data.whisper.length > 0 && !data.whisper.includes(userId);
  const sender = element("header", {}, data.speaker?.alias ?? "");
  const node = element("li", { className: "chat-message" }, sender, enrich(isStub ? "Rolled privately" : data.content));
  callHook("renderChatMessageHTML", documentOf(data), node, {});
  drawnMessages.set(data._id, { content: data.content, node });
  return node;
}

export const backgroundOf = (scene) => (all("Level", scene._id)[0] ?? scene).background.src;

export function drawChat() {
  const chat = document.querySelector("#chat");
  const nodes = all("ChatMessage").map(drawMessage);
  for (const node of [...chat.children]) if (!nodes.includes(node)) node.remove();
  nodes.forEach(
    (node, index) => chat.children[index] === node || chat.insertBefore(node, chat.children[index] ?? null),
  );
}
