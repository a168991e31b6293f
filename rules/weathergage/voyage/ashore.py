"""Ports of call: putting in, mending and taking on food. The money for all this is the campaign's affair."""

import math

from ..core.data import Json, Name
from ..core.definitions import Definitions
from ..core.table import Table
from . import ending, fitting
from .hull import patch, points_of
from .state import Passage, Ship
from .tables import Rules
from .weather import turn_the_day


def port_of_call(state: Passage) -> Name | None:
    """The port in which the ships lie, in the middle of their voyage."""
    return state.places[state.bound].name if state.ashore and not ending.is_over(state) else None


def put_in(state: Passage, rules: Rules, table: Table) -> None:
    state.ashore = True
    table.log("voyage.put_in", ships=[ship.name for ship in state.afloat], port=state.places[state.bound].name)
    let_days_pass(state, rules.harbour.entry_days, rules, table)


def let_days_pass(state: Passage, days: int, rules: Rules, table: Table) -> None:
    """The weather goes on without the ships, so that the GM's forecast holds."""
    for _ in range(days):
        if ending.runs_out_of_time(state, rules.day_limit, table):
            return
        turn_the_day(state, rules, table)


def days_to_mend(ship: Ship, rules: Rules) -> int:
    return math.ceil(round((100 - ship.hull_percent) / rules.harbour.mend_percent, 9))


def days_to_mend_all(state: Passage, rules: Rules) -> int:
    """Each crew works on its own ship."""
    return max(days_to_mend(ship, rules) for ship in state.afloat)


def mend(state: Passage, days: int, rules: Rules, table: Table) -> None:
    """The crews' own work, which costs only time, and leaves a ship's status as it was."""
    for ship in state.afloat:
        if patch(ship, points_of(rules.harbour.mend_percent * days, ship), rules):
            table.log("voyage.mended", ship=ship.name, days=days, now=ship.hit_points, most=ship.most_hit_points)
    let_days_pass(state, days, rules, table)


def with_room_for_food(state: Passage, rules: Rules) -> list[Ship]:
    return [ship for ship in state.afloat if rules.stores and not ship.prize and ship.provisions < ship.most_provisions]


def victual(state: Passage, rules: Rules, table: Table) -> None:
    for ship in with_room_for_food(state, rules):
        days = ship.most_provisions - ship.provisions
        ship.provisions, ship.bought = ship.most_provisions, ship.bought + days
        table.log("voyage.victualled", ship=ship.name, days=days, now=ship.provisions)


def as_it_stands(ship: Ship, definitions: Definitions) -> Json:
    """A ship's document with all that the voyage has done to her, for a fight or a port."""
    return fitting.document_of(ship, definitions) | ending.condition(ship)
