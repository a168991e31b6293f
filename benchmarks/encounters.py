"""Twenty encounters to order: how near each lands on 1,000 fresh fights, and how long it takes to make."""

import time
from statistics import fmean, median

from support.searches import TARGETS
from weathergage.core.definitions import bundled
from weathergage.generate.encounters import EncounterOrder
from weathergage.odds import Question, Workers, cores

from .figure import Figure

_GOALS = ("defeat", "capture", "escort", "run")
_DIFFICULTIES = ("easy", "fair", "hard", "deadly")
_HULLS = ("brigantine", "sloop", "frigate", "schooner", "corvette")
#: Every goal at every difficulty and with every hull.
REQUESTS = [(_GOALS[n % 4], _DIFFICULTIES[(n + n // 4) % 4], _HULLS[n % 5]) for n in range(20)]


def run() -> list[Figure]:
    misses, seconds, scenarios = [], [], []
    for seed, (goal, difficulty, hull) in enumerate(REQUESTS):
        ship = bundled().get("ship", "petrel") | {"hull": hull}
        # Each request starts its own workers, as a GM's would.
        started = time.perf_counter()
        with Workers(cores()) as workers:
            made = EncounterOrder({"goal": goal, "difficulty": difficulty, "seed": seed}, players=[ship]).fill(workers)
            seconds.append(time.perf_counter() - started)
            wins = Question.of_scenario(made["scenario"]).answer(1_000, 999, workers)["wins"]["blue"]
        misses.append(abs(wins / 10 - 100 * TARGETS[difficulty]))
        scenarios.append(made["scenario"])
    apart = min(
        len({str(one["chart"]["terrain"]) for one in scenarios}), len({one["secret"]["en"] for one in scenarios})
    )
    spread = f"furthest {max(misses):.1f}, mean {fmean(misses):.1f}"
    return [
        Figure("Encounters of 20 within 8 points", sum(miss <= 8 for miss in misses), "", 20, spread, at_least=True),
        Figure("Encounters of 20 with a chart and a secret of their own", apart, "", 20, at_least=True),
        Figure("The median time to make an encounter", median(seconds), " s", 6, f"slowest {max(seconds):.1f} s"),
    ]
