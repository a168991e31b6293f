"""The canvas that the helm carries: how far a day takes the ship, and what a failure does to her hull."""

import math
from dataclasses import dataclass

from ..core.dice import Dice
from ..core.events import Modifier
from ..core.table import Table
from . import crew
from .hull import harm, points_of
from .state import Canvas, Ship, Weather
from .tables import Rules
from .weather import failure_distances

CANVASES: tuple[Canvas, ...] = ("shortened", "plain", "pressed")


@dataclass(slots=True)
class Prospect:
    """What a day under one canvas holds."""

    chance: float
    success: float
    #: Each as likely as the other.
    failures: list[float]
    strain: Dice | None

    @property
    def mean_distance(self) -> float:
        return self.chance * self.success + (1 - self.chance) * sum(self.failures) / len(self.failures)


def helm_bonus(canvas: Canvas, rules: Rules) -> list[Modifier]:
    bonus = rules.canvas[canvas].helm if rules.canvas else 0
    return [(bonus, f"voyage.canvas.{canvas}")] if bonus else []


def distance_under(canvas: Canvas, distance: float, success: bool, rules: Rules) -> float:
    """Less canvas shortens every distance, and more lengthens only a success. Quarters are rounded away from 0."""
    percent = rules.canvas[canvas].distance_percent if rules.canvas else 100
    if percent == 100 or (percent > 100 and not success):
        return distance
    return math.copysign(math.ceil(abs(distance) * 4 * percent / 100) / 4, distance)


def strain_of(canvas: Canvas, weather: Weather, rules: Rules) -> Dice | None:
    """The percentage of the hull that a failure costs."""
    return rules.canvas[canvas].strain.get(weather.wind) if rules.canvas else None


def prospects(ship: Ship, weather: Weather, rules: Rules, extra: int = 0) -> dict[Canvas, Prospect]:
    """`extra` is what the GM is known to add to the roll."""
    chances = crew.helm_chances(ship, weather, rules, [extra + crew.total(helm_bonus(one, rules)) for one in CANVASES])
    return {
        canvas: Prospect(
            float(chance),
            distance_under(canvas, weather.success, weather.difficulty is not None, rules),
            [distance_under(canvas, distance, False, rules) for distance in failure_distances(weather, rules)],
            strain_of(canvas, weather, rules),
        )
        for canvas, chance in zip(CANVASES, chances, strict=True)
    }


def suffer_strain(ship: Ship, canvas: Canvas, weather: Weather, rules: Rules, table: Table) -> None:
    if dice := strain_of(canvas, weather, rules):
        lost = harm(ship, points_of(table.roll("strain", dice), ship))
        table.log(f"voyage.strain.{canvas}", rolls=1, ship=ship.name, lost=lost, now=ship.hit_points)
