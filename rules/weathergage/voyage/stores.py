"""Provisions: what the crew eats, and what going short does to its morale."""

from ..core.table import Table
from .crew import passes
from .state import Ship
from .tables import Rules, Stores

#: The days of food that a day on short rations takes.
SHORT_RATION = 0.5


def feed(ship: Ship, short: bool, rules: Rules, table: Table) -> None:
    """One day's meals. With less than a day's food left, rations are short whatever the order."""
    assert rules.stores is not None
    if ship.provisions <= 0:
        _lose_heart(ship, rules.stores.starving_morale)
        table.log("voyage.starving", ship=ship.name, morale=ship.morale)
        return
    short = short or ship.provisions < 1
    ship.provisions -= min(SHORT_RATION if short else 1, ship.provisions)
    if short:
        _go_short(ship, rules.stores, rules, table)
    if ship.provisions <= 0:
        table.log("voyage.stores_empty", ship=ship.name)


def _go_short(ship: Ship, stores: Stores, rules: Rules, table: Table) -> None:
    """A good cook makes half a ration pass for a whole one."""
    cook = ship.officer("cook")
    if cook and passes(ship, cook, "cook", stores.cook_difficulty, rules, table):
        table.log("voyage.stretched", rolls=1, minor=True, name=cook.name, left=ship.provisions)
    else:
        _lose_heart(ship, stores.short_morale)
        table.log("voyage.short_rations", rolls=int(bool(cook)), minor=True, morale=ship.morale, left=ship.provisions)


def _lose_heart(ship: Ship, points: int) -> None:
    ship.morale = max(ship.morale - points, 1)
