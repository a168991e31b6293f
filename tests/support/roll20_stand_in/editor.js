// The browser's half of the stand-in for Roll20's editor. The chat itself is in roll20_chat.py.

const POLL_MS = 150;
const me = new URLSearchParams(location.search).get("player");
const log = document.querySelector("#textchat > .content");
const input = document.querySelector("#textchat-input textarea");
const speaker = document.querySelector("#speakingas");

let shownPlayers = "";
let received = 0;
let sending = Promise.resolve();

/** A query with a list sends the value of the label that is chosen. */
function answer(question, ...list) {
  const given = prompt(question);
  return list.length ? list.map((option) => option.split(",")).find(([label]) => label === given)[1] : given;
}

function say(text) {
  const as = speaker.value;
  const asked = text.replace(/\?\{([^}]*)\}/g, (_query, parts) => answer(...parts.split("|")));
  sending = sending.then(() => window.roll20Send(me, text, asked, as));
}

function showPlayers(players) {
  if (shownPlayers === (shownPlayers = JSON.stringify(players))) return;
  const portraits = Object.entries(players).map(([id, name]) => {
    const portrait = Object.assign(document.createElement("div"), { id: `player_${id}`, className: "player" });
    portrait.append(Object.assign(document.createElement("div"), { className: "playername", textContent: name }));
    return portrait;
  });
  document.querySelector("#avatarContainer").replaceChildren(...portraits);
  if (!speaker.length)
    speaker.append(new Option(players[me], `player|${me}`), new Option("A ghost", "character|-Ghost"));
}

// The page starts empty, and its players and its whole history come later.
async function poll() {
  const { players, messages, count } = await window.roll20Receive(me, received);
  received = count;
  showPlayers(players);
  for (const html of messages) log.append(document.createRange().createContextualFragment(html));
  if (messages.length) log.lastElementChild.scrollIntoView();
  setTimeout(poll, POLL_MS);
}

document.querySelector("#textchat-input button").addEventListener("click", () => {
  say(input.value);
  input.value = "";
  input.focus();
});
log.addEventListener("click", (event) => {
  const command = event.target.closest("a")?.getAttribute("href");
  event.preventDefault();
  if (command?.startsWith("!")) say(command);
});
setTimeout(poll, POLL_MS);
