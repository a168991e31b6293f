"""What a second core gains the simulator, beside what it gains a bare loop on the same machine at the same time."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from weathergage.core.definitions import bundled
from weathergage.odds import Fight, Workers, cores

from .figure import Figure
from .simulation import bare_fight, seconds_of

_RUNS = 4_000
_PAIRS = 5
_BATCHES = 40


def _battles(processes: int) -> None:
    with Workers(processes) as workers:
        workers.play(Fight.of_scenario(bundled().get("scenario", "field"), bundled()), 1, range(_RUNS))


def _loop(fights: int) -> None:
    for seed in range(fights):
        bare_fight(seed)


def _loop_on_two(fights: int) -> None:
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(_loop, [fights // _BATCHES] * _BATCHES))


def run() -> list[Figure]:
    """The loop is given as much work as the battles take, and starting the processes is counted for both."""
    fights = round(1_000 * seconds_of(lambda: _battles(0)) / seconds_of(lambda: _loop(1_000)))
    ours, bare = [], []
    for _ in range(_PAIRS):
        ours.append(seconds_of(lambda: _battles(0)) / seconds_of(lambda: _battles(2)))
        bare.append(seconds_of(lambda: _loop(fights)) / seconds_of(lambda: _loop_on_two(fights)))
    share = 100 * median(one / other for one, other in zip(ours, bare, strict=True))
    basis = f"{_RUNS} field battles gain {median(ours):.2f}x and the loop {median(bare):.2f}x, with {cores()} cores"
    return [Figure("The gain from a second core, against a bare loop's", share, "%", 90, basis, at_least=True)]
