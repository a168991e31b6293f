"""The bridge as its own process, over loopback: round trips, polling, long games, start-up and memory."""

import json
import multiprocessing
import shutil
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

import psutil

from support.api import TOKEN, BridgeProcess, order
from weathergage_bridge.store.database import FILE_NAME, Database

from .figure import Figure

AUTO = {"type": "auto"}
#: A voyage that cannot end before the last action.
ENDLESS = {
    "game": "voyage",
    "days": 1000,
    "ships": [{"ship": "petrel"}],
}
POLLERS = 30
#: The panels ask once a second; these ask four times as often.
POLL_SECONDS = 0.25


class Line:
    """One kept-alive connection, as a browser has, that times each request."""

    def __init__(self, port):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)

    def call(self, path, body=None):
        headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        started = time.perf_counter()
        self.connection.request("GET" if body is None else "POST", path, data, headers)
        reply = self.connection.getresponse()
        content = reply.read()
        took = (time.perf_counter() - started) * 1000
        assert reply.status < 300, content
        return json.loads(content), took

    def start(self, scenario, seed=1):
        return self.call("/api/v1/games", {"scenario": scenario, "seed": seed})[0]

    def act(self, game, action=AUTO):
        return self.call(f"/api/v1/games/{game['id']}/actions", order(game, action=action))

    def step(self, game, way):
        return self.call(f"/api/v1/games/{game['id']}/{way}", order(game))


def main_button(game):
    return next((choice["action"] for choice in game["choices"] if choice["primary"]), AUTO)


def round_trips(line, name, choose, count=500):
    """The GM's reply is the largest of any seat's. The games and the baseline take turns."""
    games = {scenario: line.start(scenario) for scenario in ("crossing", "duel", "chase", "field")}
    times, empties = {scenario: [] for scenario in games}, []
    for seed in range(count):
        for scenario, game in games.items():
            if game["outcome"]:
                game = line.start(scenario, seed)
            games[scenario], took = line.act(game, choose(game))
            times[scenario].append(took)
            empties.append(line.call("/baseline", {})[1])
    action, empty = median(took for each in times.values() for took in each), median(empties)
    ratios = {scenario: median(each) / empty for scenario, each in times.items()}
    each = ", ".join(f"{scenario} {ratio:.1f}x" for scenario, ratio in ratios.items())
    basis = f"{action:.2f} ms against {empty:.2f} ms; {each}"
    return Figure(f"{name} over an empty durable POST, in the slowest game", max(ratios.values()), "x", 4, basis)


def disk_space(folder, count=2000):
    """The GM's main button in three games in turn, each started again when it ends."""
    with BridgeProcess(folder) as bridge:
        line = Line(bridge.port)
        games = {scenario: line.start(scenario) for scenario in ("crossing", "duel", "field")}
        for seed, scenario in zip(range(count), cycle(games)):
            game = line.start(scenario, seed) if games[scenario]["outcome"] else games[scenario]
            games[scenario] = line.act(game, main_button(game))[0]
    # Closing it moves the write-ahead log into the file.
    Database(folder).close()
    megabytes = (folder / FILE_NAME).stat().st_size / 2**20
    return Figure(f"the database after {count} actions of crossing, duel and field", megabytes, " MB", 10)


def poll(port, game_id, ready, stop):
    def client(number):
        line, cursor, stamp = Line(port), 0, None
        time.sleep(POLL_SECONDS * number / POLLERS)
        for _ in range(400):
            page = line.call(f"/api/v1/games/{game_id}/events?seat=public&after={cursor}")[0]
            if page["stamp"] != stamp:
                line.call(f"/api/v1/games/{game_id}?seat=public")
            cursor, stamp = page["cursor"], page["stamp"]
            ready.set()
            if stop.wait(POLL_SECONDS):
                return

    with ThreadPoolExecutor(POLLERS) as pool:
        list(pool.map(client, range(POLLERS)))


def under_polling(line, port):
    spawn = multiprocessing.get_context("spawn")
    game, ready, stop, times = line.start(ENDLESS), spawn.Event(), spawn.Event(), []
    pollers = spawn.Process(target=poll, args=(port, game["id"], ready, stop))
    pollers.start()
    assert ready.wait(60)
    for _ in range(500):
        game, took = line.act(game)
        times.append(took)
        time.sleep(0.02)
    stop.set()
    pollers.join()
    assert pollers.exitcode == 0
    basis = f"median {median(times):.1f} ms"
    return Figure(f"an action's p99 with {POLLERS} clients polling", quantiles(times, n=100)[98], " ms", 50, basis)


def long_game(line):
    """Two games, one 100 actions old and one 10,000, take turns, so that both meet the same machine."""

    def aged(actions):
        game = line.start(ENDLESS)
        for count in range(actions - 1):
            back_out = {"type": "set", "values": {"party/ship1.left": 1000, "day": 1}}
            game = line.act(game, back_out if count % 500 == 499 else AUTO)[0]
        return game

    games, acts, undos = [aged(100), aged(10_000)], ([], []), ([], [])
    for _ in range(100):
        for age in (0, 1):
            game, took = line.act(games[age])
            acts[age].append(took)
            games[age], took = line.step(game, "undo")
            undos[age].append(took)
    return [
        Figure(
            f"{name} 10,000 over {name} 100",
            median(old) / median(young),
            "x",
            1.5,
            f"{median(old):.2f} ms against {median(young):.2f} ms",
        )
        for name, (young, old) in (("action", acts), ("undo", undos))
    ]


def start_up(folder):
    """From the command to the page drawn in a Chromium that is already open, with its scenarios to click."""
    from playwright.sync_api import sync_playwright

    times = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        for attempt in range(5):
            page = browser.new_page()
            started = time.perf_counter()
            with BridgeProcess(folder / f"start{attempt}") as bridge:
                page.goto(bridge.link, wait_until="commit")
                page.wait_for_function("() => document.querySelector('[data-scenario]')")
                times.append(time.perf_counter() - started)
            page.close()
        browser.close()
    return Figure("from the command to a ready page", median(times), " s", 1.5, "median of 5 first starts")


def run():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        figures = [start_up(folder), disk_space(folder / "disk")]
        with BridgeProcess(folder / "data", command=(sys.executable, "-m", "benchmarks.empty_server")) as bridge:
            line = Line(bridge.port)
            figures.append(round_trips(line, "one day, step, turn or round", lambda _game: AUTO))
            figures.append(round_trips(line, "the main button, which may play several,", main_button))
            figures += [under_polling(line, bridge.port), *long_game(line)]
            for scenario in ("crossing", "duel", "field"):
                assert bridge.api.get(f"/games/{line.start(scenario)['id']}/print/kit.pdf").status_code == 200
            megabytes = psutil.Process(bridge.process.pid).memory_info().rss / 2**20
            figures.append(
                Figure("memory while serving", megabytes, " MB", 150, "after all of the above and three kits")
            )
    return figures
