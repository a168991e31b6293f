"""The cost of a simulated fight beside a bare loop, and the time to generate."""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from weathergage.core.definitions import bundled
from weathergage.odds import Fight
from weathergage.odds.fights import play

from .figure import Figure

_ACTIONS = 200
_ROUNDS = 31


@dataclass(slots=True)
class _Fighter:
    hull: int = 1_000_000
    position: int = 0
    loading: int = 0


def bare_fight(seed: int) -> int:
    """The least that a fight could cost: 200 actions on mutable state, each a choice, a d100 and damage on a hit."""
    dice = random.Random(seed)
    fighters = (_Fighter(), _Fighter(position=8))
    for action in range(_ACTIONS):
        actor, target = fighters[action % 2], fighters[1 - action % 2]
        choices = ["advance", "turn"] if actor.loading else ["advance", "turn", "fire"]
        choice, success = dice.choice(choices), dice.randint(1, 100) <= 60
        if choice == "fire":
            actor.loading = 2
            target.hull -= sum(dice.randint(1, 20) for _ in range(4)) if success else 0
        else:
            actor.loading = max(actor.loading - 1, 0)
            actor.position += success
    return fighters[0].hull


def _fight(scenario: str) -> Fight:
    return Fight.of_scenario(bundled().get("scenario", scenario), bundled())


def seconds_of(
    work: Callable[..., object], *arguments: object, clock: Callable[[], float] = time.perf_counter
) -> float:
    began = clock()
    work(*arguments)
    return clock() - began


def _against_the_loop(scenario: str, target: float) -> Figure:
    """Processor time, with the loop and the engine taking turns so that both meet the same machine."""
    fight, runs = _fight(scenario), 50
    # The bots remember their courses, as they would over the thousand runs of a real question.
    play(fight, "warm", range(200))
    loop, engine = [], []
    for turn in range(_ROUNDS):
        loop.append(seconds_of(lambda: [bare_fight(seed) for seed in range(runs)], clock=time.process_time))
        engine.append(seconds_of(play, fight, turn, range(runs), clock=time.process_time))
    basis = f"{runs / median(engine):.0f} a second, the bare loop {runs / median(loop):.0f}"
    ratio = median(ours / bare for ours, bare in zip(engine, loop, strict=True))
    return Figure(f"A {scenario} against the bare loop", ratio, "x", target, basis)


def _generating(*arguments: str) -> Figure:
    with tempfile.TemporaryDirectory() as folder:
        command = [
            sys.executable,
            "-m",
            "weathergage_bridge",
            "generate",
            *arguments,
            "-o",
            str(Path(folder, "f.json")),
        ]
        seconds = median(seconds_of(lambda: subprocess.run(command, check=True)) for _ in range(3))
    return Figure(f"generate {' '.join(arguments)}", seconds, " s", 2, "the whole command")


def run() -> list[Figure]:
    return [
        _against_the_loop("duel", 5),
        _against_the_loop("broadsides", 6),
        _against_the_loop("field", 10),
        _generating("fleet", "--ships", "500"),
        _generating("army", "--units", "2000"),
    ]
