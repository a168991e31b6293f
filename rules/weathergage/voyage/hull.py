"""Losing and mending hit points, and the carpenter's daily repair."""

import math

from ..core.dice import parse
from ..core.table import Table
from .crew import passes
from .state import Passage, Ship
from .tables import Rules


def points_of(percent: float, ship: Ship) -> int:
    return math.ceil(ship.most_hit_points * max(percent, 0) / 100)


def patch(ship: Ship, points: int, rules: Rules) -> int:
    """Give hit points back, and return how many. Strain is everyday wear: all mended, it leaves the status alone."""
    mended = min(max(points, 0), ship.most_hit_points - ship.hit_points)
    ship.hit_points += mended
    if rules.canvas and ship.hit_points >= ship.first_hit_points and 2 * ship.fewest_hit_points >= ship.most_hit_points:
        ship.fewest_hit_points = ship.first_hit_points
    return mended


def harm(ship: Ship, points: int) -> int:
    """Take hit points off a ship, and return how many she had to lose."""
    lost = min(max(points, 0), ship.hit_points)
    ship.hit_points -= lost
    ship.fewest_hit_points = min(ship.fewest_hit_points, ship.hit_points)
    return lost


def can_repair(ship: Ship) -> bool:
    damaged = ship.hit_points < ship.most_hit_points
    return ship.at_sea and damaged and not ship.repaired and ship.officer("carpenter") is not None


def repair(state: Passage, ship: Ship, rules: Rules, table: Table) -> None:
    """One Craft roll a day, against the difficulty and for the amount that the GM has set."""
    carpenter = ship.officer("carpenter")
    assert carpenter is not None
    ship.repaired = True
    seat, pc, name = ship.seat_of("carpenter"), carpenter.pc, carpenter.name
    if not passes(ship, carpenter, "repair", state.repair_difficulty, rules, table):
        table.log("voyage.repair_failed", rolls=1, minor=True, name=name)
        return
    rolled = table.roll("repair_amount", parse(state.repair_dice), seat=seat, pc=pc, who=name)
    mended = patch(ship, rolled, rules)
    table.log("voyage.repaired", rolls=2, name=name, mended=mended, now=ship.hit_points, most=ship.most_hit_points)
