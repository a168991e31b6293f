"""Eight armies made to a difficulty, over the four goals: how near each lands on fresh battles, and how soon."""

import time
from statistics import median

from support.battles import with_side
from support.searches import TARGETS
from weathergage.core.definitions import bundled
from weathergage.generate import ForceOrder
from weathergage.generate.battlefields import battlefield
from weathergage.odds import Question, Workers, cores

from .figure import Figure

FIELD, FORD, SIEGE, HEROES = (bundled().get("scenario", name) for name in ("field", "ford", "siege", "heroes"))
REQUESTS = [
    ("horde", "hard", with_side(HEROES, 0, goal={"kind": "defeat"})),
    ("sylvan", "fair", with_side(FIELD | {"terrain": "forest"}, 0, goal={"kind": "defeat", "deadline": 10})),
    ("nomads", "fair", FORD),
    ("feudal", "deadly", with_side(FORD, 0, allies=None, walls={"centre": 100})),
    ("mercenaries", "hard", SIEGE),
    ("dwarves", "easy", with_side(SIEGE | {"terrain": "mountain"}, 1, walls={"centre": 60})),
    ("undead", "fair", with_side(FIELD | {"secret": False}, 0, goal={"kind": "withdraw", "share": 50})),
    ("rebels", "deadly", with_side(FORD, 0, goal={"kind": "withdraw", "share": 40, "deadline": 8}, allies=None)),
]


def run():
    misses, seconds = [], []
    for seed, (profile, difficulty, battle) in enumerate(REQUESTS):
        # Each request starts its own workers, as a GM's would.
        started = time.perf_counter()
        with Workers(cores()) as workers:
            army = ForceOrder({"profile": profile, "difficulty": difficulty, "battle": battle, "seed": seed}).fill(
                workers
            )
            seconds.append(time.perf_counter() - started)
            odds = Question.of_scenario(battlefield(battle, bundled()).facing(army)).answer(1000, 999, workers)
        misses.append(100 * abs(odds["wins"]["blue"] / 1000 - TARGETS[difficulty]))
    each = ", ".join(f"{miss:.1f}" for miss in misses)
    return [
        Figure("The furthest of 8 armies made for a goal", max(misses), " points", 8, each),
        Figure("The median search for one", median(seconds), " s", 6, f"slowest {max(seconds):.1f} s"),
    ]
