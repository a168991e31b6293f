"""Players' forces, and searching for an enemy to a difficulty."""

from weathergage import check
from weathergage.core.definitions import bundled
from weathergage.generate import ForceOrder, scenario_against
from weathergage.generate.encounters import order, tuning
from weathergage.odds import Question

TARGETS = {"easy": 0.9, "fair": 0.7, "hard": 0.5, "deadly": 0.25}
PETREL = bundled().get("ship", "petrel")
DAMAGED = PETREL | {"status": "damaged"}
SLOOP = PETREL | {"hull": "sloop"}
FRIGATE = PETREL | {"hull": "frigate", "morale": 85}
HOST, HORDE = (bundled().get("army", army) for army in ("royal_host", "iron_horde"))
BAND = HOST | {"units": HOST["units"][::3]}


def search(game, profile, difficulty, players, more, workers, seed=1, previous=None):
    asked = {"game": game, "profile": profile, "difficulty": difficulty, "seed": seed, **more}
    return check(ForceOrder(asked, players=players, previous=previous).fill(workers))


def share_won(force, players, game, runs, workers=None):
    return (
        Question.of_scenario(scenario_against(force, players, game)).answer(runs, 999, workers)["wins"]["blue"] / runs
    )


def shorten_encounter_searches(monkeypatch):
    """For tests of what surrounds a search. How near its odds come is the long tests' and the benchmark's affair."""
    for module in (order, tuning):
        monkeypatch.setattr(module, "CHECK_RUNS", 6)
    for name, value in (("_LOOKS", (2,)), ("_GLANCE", 2), ("_MOST_GLANCES", 1), ("_WORTH_ANOTHER_LOOK", 1)):
        monkeypatch.setattr(tuning, name, value)
