"""The time and the memory of one step of forty ships on the largest chart, with coasts, islands and reefs."""

import math
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import psutil

from weathergage import Match
from weathergage.core.data import Json

from .figure import Figure

_SIZE, _SHIPS, _STEPS = 200, 20, 40


def _cell(x: int, y: int) -> str:
    """Two ragged shores, and islands in their rings of reef and shallows."""
    shore = 14 + 8 * math.sin(x / 9) + 4 * math.sin(x / 3.1)
    height = max(shore - y, shore - (_SIZE - 1 - y), 20 * math.sin(x / 7) * math.sin(y / 6) - 17)
    return "#" if height > 0 else "r" if height > -1 else "s" if height > -2 else "."


def scenario() -> Json:
    hulls = ("sloop", "brigantine", "corvette", "frigate")
    sides = [
        {"id": side, "ships": [{"ship": {"name": f"{side} {n}", "hull": hulls[n % 4]}} for n in range(_SHIPS)]}
        for side in ("blue", "red")
    ]
    terrain = ["".join(_cell(x, y) for x in range(_SIZE)) for y in range(_SIZE)]
    return {"game": "naval_grid", "edition": "adventure", "sides": sides, "chart": {"terrain": terrain, "gap": 60}}


def _play() -> tuple[float, float]:
    """The slowest step, saved and shown as the bridge would, from the approach into the melee; and the most memory."""
    match, slowest, peak = Match.start(scenario(), 1), 0.0, 0
    for _ in range(_STEPS):
        began = time.process_time()
        match = Match(match.save())
        match.act("gm", {"type": "auto"})
        match.view()
        match.choices()
        slowest, peak = max(slowest, time.process_time() - began), max(peak, psutil.Process().memory_info().rss)
    return slowest, peak / 2**20


def run() -> list[Figure]:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        seconds, megabytes = fresh.submit(_play).result()
    name, basis = f"A step of {2 * _SHIPS} ships on {_SIZE} by {_SIZE} cells", f"the worst of {_STEPS} steps"
    return [Figure(name, seconds, " s", 1, basis), Figure(f"{name}: memory", megabytes, " MB", 300, basis)]
