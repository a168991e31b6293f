"""The real extension in the GM's Chromium, on the real bridge, and a table in the stand-in for Roll20's editor.

Roll20's address is answered by the test itself, and no other name resolves, so nothing leaves this machine.
"""

import io
import time
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .page import PATIENCE_MS, new_tab, play, showing
from .roll20_chat import Chat

ROLL20 = "https://app.roll20.net"
GM, ANNE, BART = "-Gm", "-Anne", "-Bart"
NAMES = {GM: "Morgan (GM)", ANNE: "Anne", BART: "Bart Roberts"}
ONLY_THIS_MACHINE = "MAP foundry.* 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

_STAND_IN = Path(__file__).with_name("roll20_stand_in")


class Extension:
    """A browser with the extension loaded from the bridge's zip."""

    def __init__(self, playwright, chromium_options, bridge, folder, *, flags=(), lang="en"):
        self.bridge = bridge
        unzipped = folder / "extension"
        zipfile.ZipFile(io.BytesIO(bridge.api.get("//extension.zip").data)).extractall(unzipped)
        flags = [
            *chromium_options["args"],
            *flags,
            f"--disable-extensions-except={unzipped}",
            f"--load-extension={unzipped}",
            "--no-proxy-server",
            f"--host-resolver-rules={ONLY_THIS_MACHINE}",
        ]
        self.context = playwright.chromium.launch_persistent_context(
            folder / "profile", **chromium_options | {"args": flags}, viewport={"width": 1400, "height": 900}
        )
        workers = self.context.service_workers
        worker = workers[0] if workers else self.context.wait_for_event("serviceworker", timeout=PATIENCE_MS)
        self.id = worker.url.split("/")[2]
        # Before any page opens, so that no test ever calls the usual port, where a real bridge may be running.
        worker.evaluate(_POINT_AT, [bridge.port, lang])

    def popup(self):
        page = new_tab(self.context)
        page.goto(f"chrome-extension://{self.id}/roll20/popup.html")
        page.locator("[data-finding]").wait_for()
        return page

    def pair(self, where):
        where.locator("[data-action=pair]").click()
        self.bridge.api.approve(where.locator("output").inner_text())

    def stop_worker(self, page):
        """As the browser does when it has been idle. The next message starts it again, with its variables lost."""
        session, states = self.context.new_cdp_session(page), []
        session.on("ServiceWorker.workerVersionUpdated", lambda news: states.extend(news["versions"]))
        session.send("ServiceWorker.enable")
        until(page, lambda: any(state["runningStatus"] == "running" for state in states))
        states.clear()
        session.send("ServiceWorker.stopAllWorkers")
        until(page, lambda: any(state["runningStatus"] == "stopped" for state in states))
        session.detach()


_POINT_AT = """async ([port, lang]) => {
  while (!globalThis.chrome?.storage) await new Promise((next) => setTimeout(next, 20));
  await chrome.storage.local.set({lang});
  const opening = indexedDB.open("weathergage");
  opening.onupgradeneeded = () => opening.result.createObjectStore("vault");
  await new Promise((opened) => (opening.onsuccess = opened));
  const writing = opening.result.transaction("vault", "readwrite");
  writing.objectStore("vault").put(port, "port");
  await new Promise((written) => (writing.oncomplete = written));
}"""


def until(page, condition, explain=str):
    """Wait for something on this side, while the browser's calls to the stand-in are served."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (found := condition()):
        assert time.monotonic() < deadline, f"it did not happen\n{explain()}"
        page.wait_for_timeout(50)
    return found


def _serve(route):
    name = route.request.url.removeprefix(f"{ROLL20}/").partition("?")[0]
    path = _STAND_IN / (name if name.startswith("editor.") else "editor.html")
    route.fulfill(path=path, headers={"Content-Security-Policy": "default-src 'self' data:"})


class Table:
    """A Roll20 game: the GM's tab with its `panel`, and players who have no extension."""

    def __init__(self, extension, browser):
        self.extension, self.browser, self.api = extension, browser, extension.bridge.api
        self.chat = Chat(NAMES, GM)
        self.tabs = []
        self._connect(extension.context)
        self.gm = self.open_tab(extension.context, GM)
        self.panel = self.gm.frame_locator("weathergage-dock iframe")

    def _connect(self, context):
        context.route(f"{ROLL20}/**", _serve)
        context.expose_function("roll20Send", self.chat.send)
        context.expose_function("roll20Receive", self.chat.receive)

    def open_tab(self, context, player):
        page = new_tab(context)
        self.tabs.append(page)
        page.goto(f"{ROLL20}/editor/?player={player}")
        return page

    def join(self, player):
        """A player's own browser."""
        context = self.browser.new_context()
        self._connect(context)
        return self.open_tab(context, player)

    def switch_on(self):
        self.extension.pair(self.panel)
        self.panel.locator("[data-action=switch-on]").click()
        self.reaches("live")

    def reaches(self, state, page=None):
        panel = (page or self.gm).frame_locator("weathergage-dock iframe")
        expect(panel.locator("#strip")).to_have_attribute("data-state", state)

    def start(self, scenario, **options):
        """Start a game with known dice, and open it in the panel."""
        game = self.api.start(scenario, **options)
        self.open(game)
        return game

    def open(self, game):
        self.panel.locator("[data-nav=home]").click()
        self.panel.locator(f"[data-game='{game['id']}']").first.click()

    def play(self, game, control):
        """Click one of the GM's controls, once the panel shows the game as it stands."""
        showing(self.panel, self.api.game(game))
        play(self.panel, control)

    def seat(self, player, seat):
        """Give a player a post in the open game, as the GM does."""
        self.panel.locator("[data-action=seats]").click()
        self.panel.locator(f"dialog select[data-seat='{seat}']").select_option(player)
        self.panel.locator(f"dialog .wg-row:has([data-seat='{seat}']) [data-action=unseat]").wait_for()
        self.panel.locator("dialog .wg-dialog-close").click()

    def hears(self, reader, text, after=0):
        """Wait for a card that holds a text, among the messages that one user gets from number `after` on."""

        def heard():
            later = [one for one in self.chat.messages[after:] if one in self.chat.read_by(reader)]
            return next((one for one in reversed(later) if text in one.text and not one.is_roll), None)

        return until(self.gm, heard, lambda: f"{text!r} is not in {self.received(reader)[-3000:]}")

    def asks(self, player, words, answer):
        """Send an order as typed, and wait for its answer."""
        mark = len(self.chat.messages)
        self.chat.send(player, f"/gmroll 0 wg {words}".strip())
        return self.hears(player, answer, mark)

    def sync(self, game):
        """Wait until the chat has caught up with a game."""
        text = f"Mark {len(self.chat.messages)}."
        self.api.act(self.api.game(game), {"type": "note", "text": text})
        self.hears(BART, text)

    def received(self, reader):
        return "\n".join(message.text for message in self.chat.read_by(reader))


@pytest.fixture
def extension(playwright, chromium_options, bridge, tmp_path):
    """Makes an `Extension`."""
    made = []

    def make(**options):
        made.append(Extension(playwright, chromium_options, bridge, tmp_path, **options))
        return made[-1]

    yield make
    for each in made:
        each.context.close()


@pytest.fixture
def roll20(extension, browser, request):
    """A `Table`, not yet paired. Live syntax from the GM's browser, or any uncaught error, fails the test.

    Its language can be given as an indirect parameter.
    """
    table = Table(extension(lang=getattr(request, "param", "en")), browser)
    yield table
    assert table.chat.violations == []
    assert [error for tab in table.tabs for error in tab.errors] == []
