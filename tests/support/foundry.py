"""A GM and players in the strict stand-in for Foundry, each in a browser context of their own, on the real bridge.

def test_something(foundry):            # runs on v13 and on v14
    world = foundry(players=2)
    game = world.start("crossing")      # shown to the players, and open in every window
    world.seat(game, world.players[0], "some/seat")
    world.players[0].window.locator("[data-action=...]").click()
    world.sync()                        # chat and scenes have caught up, in every browser
    assert "secret" not in world.players[1].received()
"""

import json

import pytest

from .foundry_server import StandInServer, installed
from .page import play, showing

NAMES = ["Anne", "Bart", "Chloé", "Dai", "Edda", "Femi"]
PATIENCE = 30_000
#: The module breaks live syntax in text with this invisible character.
JOINER = "\u2060"

#: For a test of something that is the same in both versions.
one_version = pytest.mark.parametrize("foundry_version", [14], ids=["v14"])
#: For a slow test of a whole game: the chat, the scenes and the self-check try v13 in every run.
v13_in_long_run = pytest.mark.parametrize(
    "foundry_version", [pytest.param(13, marks=pytest.mark.long), 14], ids=["v13", "v14"]
)

#: Every bridge serves the same module, so it is installed once.
_MODULE = {}

_ASK = """async ([asked, gm]) => {
  const id = foundry.utils.randomID();
  const isTheAnswer = (said) => said.id === id && !said.working;
  const answered = new Promise((done) => game.socket.on("module.weathergage", (m) => isTheAnswer(m) && done(m)));
  game.socket.emit("module.weathergage", {...asked, type: "ask", id}, {recipients: [gm]});
  return answered;
}"""

_DROP = """(target, data) => {
  const drag = {dataTransfer: standIn.dragOf(data), bubbles: true, cancelable: true};
  if (!target.dispatchEvent(new DragEvent("dragover", drag))) target.dispatchEvent(new DragEvent("drop", drag));
  drag.dataTransfer.clearData();
}"""


class Tab:
    """One user's tab. `window` is the Weathergage window in it."""

    def __init__(self, world, user, context, lang):
        self.world, self.id, self.name = world, user["id"], user["name"]
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.window = self.page.locator("#weathergage")
        self.requests = []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: world.errors.append(f"{self.name}: {error.stack or error}"))
        self.page.on("console", lambda line: "Stand-in violation" in line.text and world.errors.append(line.text))
        self.page.goto(f"{world.origin}/game.html?user={self.id}&lang={lang}", wait_until="commit")

    def ready(self):
        self.page.wait_for_function("globalThis.standIn")
        return self

    def reload(self):
        self.page.reload()
        self.ready()

    def open(self, game=None):
        """Open the window: by the toolbar's button, or at a game."""
        if game is None:
            self.page.click("[data-tool=weathergage]")
        else:
            self.macro("open", game["id"])

    def macro(self, name, *values):
        """Call the module's macro API, such as ``createScene`` with a game's id."""
        return self.page.evaluate(
            "([name, values]) => game.modules.get('weathergage').api[name](...values)", [name, values]
        )

    def documents(self, kind):
        """The data of each document of a kind: ChatMessage, Scene, Token, Drawing, JournalEntryPage and so on."""
        return self.page.evaluate("kind => standIn.documents(kind)", kind)

    def chat(self):
        """The text of each chat message, folded parts included."""
        return [text.replace(JOINER, "") for text in self.page.locator("#chat .message-content").all_text_contents()]

    def notifications(self):
        return [text.replace(JOINER, "") for text in self.page.locator("#notifications li").all_inner_texts()]

    def tokens(self):
        """Each token by the id of its piece, with `cell` (x, y) and `heading` as the game counts them."""
        return self.page.evaluate("standIn.tokensByPiece()")

    def drag(self, piece, x, y):
        """Drag a piece's token to a cell, as a person would."""
        self.page.evaluate("([piece, x, y]) => standIn.drag(piece, x, y)", [piece, x, y])

    def drop(self, target, actor, kind="Actor"):
        """Drag something from the sidebar onto an element, which takes it only by cancelling `dragover`."""
        target.evaluate(_DROP, {"type": kind, "uuid": f"{kind}.{actor}"})

    def ask(self, method, path, body=None):
        """Send the GM's browser any request, as a player could from the console. Gives `status` and `body`."""
        answer = self.page.evaluate(_ASK, [{"method": method, "path": path, "body": body}, self.world.gm.id])
        return answer.get("reply") or {"status": 403 if answer.get("refused") else 503, "body": None}

    def received(self):
        """All that has reached this user's browser, as one text: socket messages, documents, settings, file names."""
        strays = [url for url in self.requests if not url.startswith((self.world.origin, "data:", "blob:"))]
        assert self is self.world.gm or not strays, "a player's browser called something other than Foundry"
        return "\n".join([*self.world.server.received[self.id], *self.world.server.uploads]).replace(JOINER, "")


class World:
    """A stand-in's server with the module installed from the bridge's zip. `enter` brings users in."""

    def __init__(self, bridge, version, players=0, *, system="none", host="localhost", https=False):
        self.bridge, self.version = bridge, version
        self.users = [{"id": "gm00000000000000", "name": "Gamemaster", "isGM": True}] + [
            {"id": f"player{number:010}", "name": name, "isGM": False} for number, name in enumerate(NAMES[:players])
        ]
        if not _MODULE:
            _MODULE.update(installed(bridge.api.get("//foundry/weathergage.zip").data))
        self.server = StandInServer({"version": version, "users": self.users, "system": system}, _MODULE, https=https)
        self.port = self.server.server_address[1]
        self.origin = f"{'https' if https else 'http'}://{host}:{self.port}"
        self.gm, self.players, self.contexts, self.errors = None, [], [], []

    def context(self, browser, **options):
        context = browser.new_context(viewport={"width": 1400, "height": 900}, ignore_https_errors=True, **options)
        self.contexts.append(context)
        return context

    def enter(self, context, user=0, *, lang="en", paired=False):
        """Open a tab for a user, 0 being the GM, whose browser is told the bridge's address."""
        if user == 0:
            settings = {"address": self.bridge.url} | ({"token": self.bridge.api.pair(self.origin)} if paired else {})
            context.add_init_script(
                f"if (location.origin === {json.dumps(self.origin)}) for (const [key, value] of"
                f" Object.entries({json.dumps(settings)}))"
                " localStorage[`weathergage.${key}`] ??= JSON.stringify(value)"
            )
        tab = Tab(self, self.users[user], context, lang)
        if user:
            self.players.append(tab)
        else:
            self.gm = self.gm or tab
        return tab

    def pair_by_hand(self):
        """Pair through the GM's window, which must be open."""
        self.gm.window.locator("[data-action=pair]").click()
        self.bridge.api.approve(self.gm.window.locator("output").inner_text())
        self.gm.window.locator("[data-nav=foundry]").wait_for()

    def start(self, scenario, seed=1, *, windows=True):
        """Start a game that the players can see, and open it in every window."""
        game = self.gm.macro("start", scenario, {"seed": seed})
        for tab in [self.gm, *self.players] if windows else []:
            tab.open(game)
        return game

    def game(self, game, seat="gm"):
        """A game as it now stands on the bridge."""
        return self.bridge.api.game(game, seat)

    def press(self, game, tab, selector):
        """Click once the window is up to date, and give the game as that leaves it."""
        showing(tab.window, game)
        play(tab.window, tab.window.locator(selector).first)
        return self.game(game)

    def seat(self, game, player, seat):
        """Have a player claim a seat, through the relay."""
        reply = player.ask("POST", f"/relay/games/{game['id']}/claims", {"seat": seat, "claim": True})
        assert reply["status"] == 200, reply

    def sync(self):
        """Wait until chat and scenes show all that the bridge holds, in every browser."""
        self.gm.macro("refresh")
        for tab in self.players:
            if not tab.page.is_closed():
                tab.page.evaluate("standIn.caughtUp()")

    def close(self):
        for context in self.contexts:
            context.close()
        self.server.stop()
        faults = self.errors + self.server.crashes
        assert not faults, "\n".join(faults)


@pytest.fixture(params=[13, 14], ids=["v13", "v14"])
def foundry_version(request):
    return request.param


@pytest.fixture
def foundry(browser, bridge, foundry_version):
    """Makes a `World` with everyone in it. An unlisted call, or any uncaught error, fails the test."""
    worlds = []

    def make(players=0, *, lang="en", paired=True, system="none"):
        """With a game `system`, the world has four characters and their players, online or not."""
        world = World(bridge, foundry_version, players if system == "none" else max(players, 4), system=system)
        worlds.append(world)
        tabs = [world.enter(world.context(browser), user, lang=lang, paired=paired) for user in range(players + 1)]
        for tab in tabs:
            tab.ready()
        world.sync()
        return world

    yield make
    for world in worlds:
        world.close()
