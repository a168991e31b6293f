"""Sailing many voyages under one rule for the canvas."""

from collections import Counter
from statistics import fmean

from weathergage.core.definitions import bundled
from weathergage.core.dice import Streams
from weathergage.core.table import Table
from weathergage.games import rules_for
from weathergage.voyage import ashore, bots


def sail_many(scenario, canvas, runs):
    """The mean days with those of repairs, the share of ships lost, and the share of days under each canvas.

    Lost ships are left out of the mean, which flatters a rule that loses them. No `canvas` lets the helm choose.
    """
    game, document = rules_for("voyage", bundled()), bundled().get("scenario", scenario) | {"edition": "adventure"}
    days, carried = [], Counter()
    for run in range(runs):
        table = Table("voyage", Streams(f"canvas/{run}"), recording=False)
        state = game.start(document, table)
        ship = state.ships[0]
        ship.orders |= {"canvas": canvas} if canvas else {}
        while not game.outcome(state):
            if not canvas and state.weather and ship.at_sea:
                rolled = state.weather.difficulty is not None
                carried[bots.canvas_carried(state, ship, game.rules(state)) if rolled else "calm"] += 1
            game.auto(state, table)
        if ship.afloat:
            days.append(state.day + ashore.days_to_mend(ship, game.rules(state)))
    return fmean(days), 1 - len(days) / runs, {name: count / carried.total() for name, count in carried.items()}
