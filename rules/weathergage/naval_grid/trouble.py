"""Ours: the trouble that a hard hit brings, which lasts until someone clears it."""

from math import ceil

from ..core.table import Table
from ..core.wording import Text, text
from .announcing import announce, announce_attempt, confide
from .crew import attempt, rolls_made, throw
from .damage import lose_hull, share_of_hull
from .state import Fight, Ship
from .story import teller
from .terms import TROUBLES, Trouble

_DIE = f"1d{len(TROUBLES)}"
#: The order in which an officer left alone sees to them.
_MOST_PRESSING: tuple[Trouble, ...] = ("fire", "guns", "holed", "officer", "rudder", "rigging")
_OF_A_FORT: tuple[Trouble, ...] = ("fire", "guns", "officer")


def by_urgency(ship: Ship) -> list[Trouble]:
    return sorted(ship.troubles, key=_MOST_PRESSING.index)


def can_have(ship: Ship, trouble: Trouble) -> bool:
    if ship.monster or (ship.fort and trouble not in _OF_A_FORT):
        return False
    return trouble != "rigging" or ship.masts > 0


def brings_trouble(fight: Fight, target: Ship, amount: int, rake: bool) -> bool:
    """A rake does, and a hit of a large share of the hull."""
    if not fight.rules.switches.trouble or target.monster or not target.is_fighting:
        return False
    return amount > 0 and (rake or amount >= least_troubling_hit(fight, target))


def least_troubling_hit(fight: Fight, ship: Ship) -> int:
    return ceil(ship.maximum * fight.rules.trouble.hit_percent / 100)


def roll_trouble(fight: Fight, target: Ship, table: Table, minor: bool = False) -> Trouble | None:
    """Her own carpenter rolls. One that she has already, or cannot have, passes to the next on the list."""
    face = throw(target, "carpenter", "trouble", _DIE, table) - 1
    for trouble in TROUBLES[face % len(TROUBLES) :] + TROUBLES:
        if trouble not in target.troubles and can_have(target, trouble):
            befall(fight, target, trouble, table, 1, minor)
            return trouble
    confide(table, target, "trouble.no_worse", 1)
    return None


def befall(fight: Fight, ship: Ship, trouble: Trouble, table: Table, rolls: int = 0, minor: bool = False) -> None:
    if trouble in ship.troubles:
        return
    ship.troubles.append(trouble)
    if trouble == "rigging":
        ship.points = 0
    if "carpenter" not in ship.fresh:
        ship.fresh.append("carpenter")
    if table.recording:
        announce(
            table, ship, "trouble.begins", rolls, minor=minor, trouble=name(trouble), effect=effect(fight, trouble)
        )


def name(trouble: Trouble) -> Text:
    return text(f"naval_grid.trouble.{trouble}")


def effect(fight: Fight, trouble: Trouble) -> Text:
    rules = fight.rules.trouble
    figures = {
        "fire": rules.fire_percent,
        "holed": rules.holed_percent,
        "rudder": rules.rudder_cost,
        "guns": rules.guns_percent,
        "officer": rules.officer_modifier,
    }
    return text(f"naval_grid.trouble.effect.{trouble}", amount=figures.get(trouble))


def mend(fight: Fight, ship: Ship, trouble: Trouble, table: Table) -> None:
    """The carpenter's one job of the turn, on a Ship Repair roll."""
    cleared = attempt(fight, ship, "carpenter", "repair", table) >= 0
    if cleared:
        ship.troubles.remove(trouble)
    if table.recording:
        key = f"trouble.{'cleared' if cleared else 'lasts'}.{trouble}"
        who, minor = teller(ship, "carpenter", table), not ship.open_dice and not cleared
        announce_attempt(table, ship, key, rolls_made(ship, "carpenter"), minor=minor, who=who)


def clear_the_worst(ship: Ship, table: Table) -> None:
    """By the quartermaster's help."""
    worst = by_urgency(ship)[0]
    ship.troubles.remove(worst)
    announce(table, ship, f"trouble.cleared.{worst}", who=teller(ship, "quartermaster", table))


def take_the_toll(fight: Fight, ship: Ship, table: Table) -> None:
    """At the end of her turn. Only her own side learns the amount, which would tell her hull."""
    rules = fight.rules.trouble
    for trouble, percent in (("fire", rules.fire_percent), ("holed", rules.holed_percent)):
        if trouble in ship.troubles and ship.is_fighting:
            amount = share_of_hull(ship, percent)
            ship.damage_seen += ship.usual_hull * percent // 100
            confide(table, ship, f"trouble.toll.{trouble}", amount=amount)
            lose_hull(fight, ship, amount, table)
