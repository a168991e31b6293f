"""The players' listener, on loopback: how soon a move shows, what a crowd costs the GM, and a phone's first load."""

import json
import multiprocessing
import socket
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from select import select
from statistics import median

from support.api import BridgeProcess, ok, order, sender
from support.phones import admit_the_last, ask_as, caught_up, open_phone, open_tv
from support.table import LOOPBACK, join
from weathergage_bridge.table.app import PREFIX

from .bridge import AUTO, ENDLESS, Line
from .browser import chromium
from .figure import Figure

WATCHERS, CROWD, FLOODS, HELD_OPEN = 8, 30, 4, 50
MOVES, ROUNDS, MOVES_WATCHED = 15, 3, 11
#: No connection outlasts these, whatever happens to the benchmark.
MOST_REQUESTS, MOST_SECONDS = 1_000, 120
#: Notes when each revision has been painted.
_STOPWATCH = """() => {
    window.shownAt = {};
    new MutationObserver(() => {
        const revision = document.querySelector('[data-revision]')?.dataset.revision;
        requestAnimationFrame(() => (shownAt[revision] ??= Date.now()));
    }).observe(document.body, {subtree: true, childList: true});
}"""
_LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def in_browsers(bridge, browser):
    """Seven phones and a TV, all drawn by this one computer."""
    api, link = bridge.api, ok(bridge.api.get("/table"))["invitation"]["link"]
    game, screens = api.start("broadsides"), []
    for number in range(WATCHERS - 1):
        screens.append(open_phone(browser, link))
        ask_as(screens[-1], f"Player {number}")
        admit_the_last(api)
    screens.append(open_tv(browser, *link.split("#")))
    admit_the_last(api)
    for screen in screens:
        caught_up(screen, game)
        screen.evaluate(_STOPWATCH)
    megabytes, delays = screens[0].evaluate(_LOADED) / 2**20, []
    for seed in range(MOVES_WATCHED):
        if game["outcome"]:
            game = api.start("broadsides", seed)
            for screen in screens:
                caught_up(screen, game)
                screen.evaluate("shownAt = {}")
        sent, game = time.time(), api.act(game, AUTO)
        # Asking the browsers sooner would slow them.
        time.sleep(0.6)
        shown = [one.wait_for_function(f"() => shownAt[{game['revision']}]").json_value() for one in screens]
        delays.append(max(shown) / 1000 - sent)
    basis = f"median of {len(delays)} moves of broadsides; the slowest {max(delays):.2f} s"
    return [
        Figure(f"from a move to its showing on the last of {WATCHERS} devices", median(delays), " s", 0.5, basis),
        Figure("a phone's first load, from the scan to its station", megabytes, " MB", 1),
    ]


def crowd(port, tokens, game_id, ready, stop):
    """All but one follow the game as the page does. That one floods, with orders and with requests for the game."""
    path, deadline = f"/relay/games/{game_id}", time.monotonic() + MOST_SECONDS

    def requests(number):
        line = HTTPConnection(LOOPBACK, port, timeout=60, source_address=(address_of(number), 0))
        headers = {"Authorization": f"Bearer {tokens[number]}", "Content-Type": "application/json"}

        def ask(route, body=None):
            line.request("POST" if body else "GET", PREFIX + route, body and json.dumps(body).encode(), headers)
            return json.loads(line.getresponse().read())

        for _ in range(MOST_REQUESTS):
            if stop.is_set() or time.monotonic() > deadline:
                break
            yield ask
        assert stop.is_set(), "the load ended before the measure did"

    def follow(number):
        seen, cursor = "", ""
        for ask in requests(number):
            seen = ask(f"/me?seen={seen}")["version"]
            cursor = ask(f"{path}/cards?{f'after={cursor}' if cursor else 'last=1'}")["cursor"]
            assert ask(path)["view"]

    def flood(_line):
        answers = set()
        for ask in requests(0):
            revision = ask(path).get("revision", 0)
            reply = ask(f"{path}/actions", order({"revision": revision}, action={"type": "attempt", "text": "Again"}))
            answers.add(reply.get("status", 200))
        return answers

    with ExitStack() as held, ThreadPoolExecutor(CROWD + FLOODS) as pool:
        source = address_of(99), 0
        idle = [held.enter_context(socket.create_connection((LOOPBACK, port), None, source)) for _ in range(HELD_OPEN)]
        for line in idle:
            line.sendall(b"GET / HTTP/1.1\r\n")
        floods = [pool.submit(flood, line) for line in range(FLOODS)]
        followers = [pool.submit(follow, number) for number in range(1, CROWD)]
        ready.set()
        stop.wait(MOST_SECONDS)
        assert not select(idle, [], [], 0)[0], "the held connections should have been neither answered nor closed"
        for one in followers:
            one.result()
        answers = set().union(*(one.result() for one in floods))
        assert {200, 429} <= answers, f"the flood should get through at first, and then be held back: {answers}"


def address_of(number):
    return f"127.0.0.{number + 2}"


def under_a_crowd(bridge):
    """Quiet and crowded spells take turns, so that both meet the same machine."""
    api, line, spawn = bridge.api, Line(bridge.port), multiprocessing.get_context("spawn")
    port, game = ok(api.get("/table"))["port"], line.start(ENDLESS)
    devices = [join(api, sender(port, address_of(number)), f"Player {number}") for number in range(CROWD)]
    ok(api.post(f"/games/{game['id']}/claims", {"seat": "party/ship1/cook", "user": devices[0].id}))

    def moves():
        nonlocal game
        for _ in range(MOVES):
            time.sleep(0.2)
            game, took = line.act(game)
            yield took

    quiet, crowded = [], []
    for _ in range(ROUNDS):
        quiet += moves()
        ready, stop = spawn.Event(), spawn.Event()
        load = spawn.Process(target=crowd, args=(port, [one.token for one in devices], game["id"], ready, stop))
        load.start()
        assert ready.wait(60)
        crowded += moves()
        stop.set()
        # A last move lets go of the requests that wait for one.
        game = line.act(game)[0]
        load.join()
        assert load.exitcode == 0
    name = f"the GM's action with {CROWD} devices, one flooding, and {HELD_OPEN} connections held, over its quiet time"
    return Figure(
        name, median(crowded) / median(quiet), "x", 2, f"{median(crowded):.1f} ms against {median(quiet):.1f} ms"
    )


def run():
    on_loopback = ["--table", LOOPBACK, "--table-port", "0"]
    with tempfile.TemporaryDirectory() as scratch:
        with BridgeProcess(Path(scratch) / "crowd", options=on_loopback) as bridge:
            yield under_a_crowd(bridge)
        with BridgeProcess(Path(scratch) / "browsers", options=on_loopback) as bridge, chromium() as browser:
            yield from in_browsers(bridge, browser)
