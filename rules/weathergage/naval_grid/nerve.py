"""Ours: when an NPC crew tests its nerve, and what it does once that is broken."""

from functools import lru_cache

from ..core.dice import parse
from ..core.nerve import Cause, Plight, is_at_half_hull, is_due, put_to_the_test
from ..core.table import Table
from .crew import holder
from .damage import meet_fate
from .geometry import distance
from .state import Fight, Ship
from .tables import Expression
from .terms import POSTS

#: The ships this near count in the odds that a crew feels, which are too long at this ratio of firepower.
NEARBY, LONG_ODDS = 6, 1.5


def has_nerve_to_lose(fight: Fight, ship: Ship, table: Table) -> bool:
    """The players decide for themselves when they have had enough."""
    if not fight.rules.switches.nerve or ship.monster or not ship.is_fighting:
        return False
    if fight.sides[ship.side].players and ship.has_pcs:
        return False
    return not (table.held and any(holder(ship, post, table) for post in POSTS))


def is_broken(ship: Ship) -> bool:
    return ship.nerve.resolve == "broken"


def try_nerve(fight: Fight, ship: Ship, cause: Cause, table: Table) -> None:
    if is_due(ship.nerve, cause) and not ship.is_unseen and has_nerve_to_lose(fight, ship, table):
        hull, outgunned = max(ship.hull, 0), _is_outgunned(fight, ship)
        plight = Plight(ship.name, ship.seat, ship.temperament, hull, ship.maximum, outgunned, ship.morale)
        put_to_the_test(fight.rules.nerve, ship.nerve, plight, cause, table)
        strike_if_broken(fight, ship, table)


def after_a_blow(fight: Fight, ship: Ship, raked: bool, table: Table) -> None:
    """One test for one blow: the first to leave her at half hull, or a rake."""
    if not fight.rules.switches.nerve:
        return
    if is_at_half_hull(ship.hull, ship.maximum) and is_due(ship.nerve, "half_hull"):
        try_nerve(fight, ship, "half_hull", table)
    elif raked:
        try_nerve(fight, ship, "raked", table)


def before_her_turn(fight: Fight, ship: Ship, table: Table) -> None:
    if ship.temperament == "runner" and is_due(ship.nerve, "escort_gone") and _has_lost_her_escort(fight, ship):
        try_nerve(fight, ship, "escort_gone", table)
    elif ship.nerve.resolve == "broken" and has_nerve_to_lose(fight, ship, table):
        strike_if_broken(fight, ship, table)


def strike_if_broken(fight: Fight, ship: Ship, table: Table) -> None:
    """A broken crew strikes within range of an enemy, and otherwise runs."""
    foes = fight.foes(ship) if is_broken(ship) and ship.is_fighting else ()
    if any(not foe.monster and distance(ship, foe) <= max(foe.range, 1) for foe in foes):
        meet_fate(fight, ship, "struck", table)


def _has_lost_her_escort(fight: Fight, ship: Ship) -> bool:
    escorts = [
        other
        for other in fight.ships
        if other.side == ship.side and other.temperament != "runner" and not other.is_expected
    ]
    return bool(escorts) and not any(escort.is_fighting for escort in escorts)


def _is_outgunned(fight: Fight, ship: Ship) -> bool:
    theirs = ours = 0.0
    for one in fight.ships:
        if one.is_fighting and distance(ship, one) <= NEARBY:
            if one.side == ship.side:
                ours += _weight(one.firepower)
            elif not one.is_unseen:
                theirs += _weight(one.firepower)
    return theirs > LONG_ODDS * ours


@lru_cache(maxsize=256)
def _weight(firepower: Expression) -> float:
    return parse(firepower).mean
