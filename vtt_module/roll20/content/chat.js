// Runs in Roll20's editor. All that the extension knows of Roll20's page is here; only the panel's frame can ask it.

/** Looked up at every use, as Roll20 redraws them. */
const PARTS = {
  log: "#textchat > .content",
  input: "#textchat-input textarea",
  send: "#textchat-input button",
  speaker: "#speakingas",
  self: "#speakingas option[value^='player|']",
};
const ROLLS = `${PARTS.log} > .message.rollresult[data-messageid][data-playerid]`;
const MOST_ROLLS_READ = 100;
const ECHO_MS = 8000;

/** @param {keyof PARTS} name @returns {any} */
const part = (name) => document.querySelector(PARTS[name]);

const missingPart = () => Object.values(PARTS).find((selector) => !document.querySelector(selector));

/** The display name of each player who is online, by id. */
function playersOnline() {
  const portraits = [...document.querySelectorAll("#playerzone .player[id^='player_']")];
  return Object.fromEntries(
    portraits.map((portrait) => [
      portrait.id.slice("player_".length),
      portrait.querySelector(".playername")?.textContent?.trim() ?? "",
    ]),
  );
}

/** @param {Element} message */
function readRoll(message) {
  return {
    id: message.getAttribute("data-messageid"),
    player: message.getAttribute("data-playerid"),
    formula: message.querySelector(".formula")?.textContent ?? "",
    faces: [...message.querySelectorAll(".didroll")].map((face) => face.textContent?.trim()),
  };
}

function readTable() {
  const missing = missingPart();
  if (missing) return { missing };
  return {
    self: part("self").value.slice("player|".length),
    online: playersOnline(),
    rolls: [...document.querySelectorAll(ROLLS)].slice(-MOST_ROLLS_READ).map(readRoll),
  };
}

/** Whether a message shows up in the chat soon. @returns {Promise<boolean>} */
function echo() {
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => finish(true));
    const timer = setTimeout(() => finish(false), ECHO_MS);
    /** @param {boolean} heard */
    function finish(heard) {
      watcher.disconnect();
      clearTimeout(timer);
      resolve(heard);
    }
    watcher.observe(part("log"), { childList: true });
  });
}

/** Send as the GM, and leave their draft, their speaker and their focus as they were. @param {string[]} lines */
function typeLines(lines) {
  const [input, speaker] = [part("input"), part("speaker")];
  const { value: draft, selectionStart, selectionEnd } = input;
  const speakingAs = speaker.value;
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  speaker.value = part("self").value;
  for (const line of lines) {
    input.value = line;
    part("send").click();
  }
  speaker.value = speakingAs;
  input.value = draft;
  input.setSelectionRange(selectionStart, selectionEnd);
  if (document.activeElement === focused) return;
  input.blur();
  focused?.focus();
}

/**
 * Whispers go by name, so nothing is sent if the names are no longer those for which it was written.
 * @param {{lines: string[], online: Record<string, string>}} message
 */
async function sendLines({ lines, online }) {
  const listing = (/** @type {object} */ names) => JSON.stringify(Object.entries(names).sort());
  if (missingPart() || listing(online) !== listing(playersOnline())) return "later";
  const heard = echo();
  typeLines(lines);
  return (await heard) ? "sent" : "unheard";
}

/** @type {Element | null} */
let watchedLog = null;
// A hidden tab's timers slow to one a minute, so each roll wakes the panel.
const rollWatcher = new MutationObserver((changes) => {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  if (added.some((node) => node instanceof Element && node.matches(ROLLS))) {
    chrome.runtime.sendMessage({ type: "rolled" }).catch(() => {});
  }
});

function watchLog() {
  const log = part("log");
  if (log && log !== watchedLog) rollWatcher.observe(log, { childList: true });
  watchedLog = log;
}

chrome.runtime.onMessage.addListener((message, _sender, reply) => {
  if (message.type === "read") {
    watchLog();
    reply(readTable());
  }
  if (message.type !== "send") return false;
  sendLines(message).then(reply);
  return true;
});
