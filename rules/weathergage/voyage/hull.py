"""Losing and mending hit points."""

import math

from .state import Ship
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
