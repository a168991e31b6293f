"""How long a voyage takes, worked out exactly: the chance of each distance and weather, carried forward day by day."""

from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ..core.data import Json
from ..core.dice import chance_at_least
from .crew import can_make_way, helm_chance
from .state import Passage, Ship, Weather
from .tables import Rules
from .weather import failure_distances

#: Carrying stops when less than this chance is still at sea, far below any digit shown.
_NEGLIGIBLE = 1e-13
#: The bad-luck length is the one that nine voyages in ten do not exceed.
_BAD_LUCK = 0.9
#: Weathers, times distances, times days: a few seconds' work, and above the longest voyage on our own tables.
_MOST_CELLS = 200_000_000


def days_law(ship: Ship, weather: Weather, rules: Rules, bonus: int | None = None) -> dict[float, Fraction]:
    """The chance of each distance in one day of that weather. `bonus` replaces all of the crew's and the ship's."""
    if bonus is None and not can_make_way(ship, rules):
        return {0: Fraction(1)}
    if bonus is None or weather.difficulty is None:
        success = helm_chance(ship, weather, rules)
    else:
        success = chance_at_least(rules.skill_dice, weather.difficulty - bonus)
    law = {weather.success: success}
    failures = failure_distances(weather, rules)
    for distance in failures:
        law[distance] = law.get(distance, Fraction()) + (1 - success) / len(failures)
    return {distance: chance for distance, chance in law.items() if chance}


def transitions(weathers: list[Weather], drawn: NDArray[np.float64], rules: Rules) -> NDArray[np.float64]:
    """The chance of each weather tomorrow (columns) after each weather today (rows)."""
    change = min(rules.changes_on / rules.change_die.maximum, 1)
    redrawn = np.tile(drawn, (len(weathers), 1))
    if rules.weather_must_differ and drawn.max() < 1:
        np.fill_diagonal(redrawn, 0)
        redrawn /= redrawn.sum(axis=1, keepdims=True)
    return (1 - change) * np.eye(len(weathers)) + change * redrawn


def table_law(rules: Rules, today: Weather | None = None) -> tuple[list[Weather], NDArray[np.float64]]:
    """The distinct weathers, today's included, and the chance of drawing each on the region's table."""
    law: dict[Weather, Fraction] = {today: Fraction()} if today else {}
    for weather, chance in zip(rules.rows, rules.weather_table.chances, strict=True):
        law[weather] = law.get(weather, Fraction()) + chance
    return list(law), np.array([float(chance) for chance in law.values()])


def exact_odds(state: Passage, ship: Ship, rules: Rules, bonus: int | None = None) -> Json | None:
    """The days that a ship has still to sail, today included, or None if working them out would take too long.

    Storm damage and the GM's plans are left out.
    """
    weathers, drawn = table_law(rules, state.weather)
    laws = [days_law(ship, weather, rules, bonus) for weather in weathers]
    first = np.eye(len(weathers))[0] if state.weather else drawn
    days = rules.day_limit - max(state.day - 1, 0)
    at_sea = _chances_at_sea(state.length, ship.left, laws, first, transitions(weathers, drawn, rules), days)
    if at_sea is None:
        return None
    means = [float(sum(Fraction(distance) * chance for distance, chance in law.items())) for law in laws]

    def days_until(share: float) -> int | None:
        return next((day for day, chance in enumerate(at_sea) if 1 - chance >= share - _NEGLIGIBLE), None)

    return {
        "mean_days": sum(at_sea[:-1]),
        "median_days": days_until(0.5),
        "bad_luck_days": days_until(_BAD_LUCK),
        "arrival_chance": round(1 - at_sea[-1], 12),
        "mean_progress": float(drawn @ np.array(means)),
        "standard_days": ship.left,
        "chances": [max(at_sea[day] - at_sea[day + 1], 0) for day in range(days_until(0.999) or len(at_sea) - 1)],
    }


def _chances_at_sea(
    length: float,
    left: float,
    laws: list[dict[float, Fraction]],
    first: NDArray[np.float64],
    tomorrow: NDArray[np.float64],
    days: int,
) -> list[float] | None:
    """The chance of being still at sea after 0, 1, 2... days."""
    distances = [length, left, *(distance for law in laws for distance in law)]
    per_day = next(parts for parts in (1, 2, 4) if all(distance * parts % 1 == 0 for distance in distances))
    top = int(length * per_day)
    margin = int(max(abs(distance) for law in laws for distance in law) * per_day)
    moves = [[(int(distance * per_day), float(chance)) for distance, chance in law.items()] for law in laws]
    # One row a weather, one column for each distance left from one step to the whole length.
    chances = np.zeros((len(laws), top))
    if left > 0:
        chances[:, int(left * per_day) - 1] = first
    at_sea = [float(chances.sum())]
    while at_sea[-1] > _NEGLIGIBLE and len(at_sea) <= days:
        if len(at_sea) * chances.size > _MOST_CELLS:
            return None
        moved = np.zeros((len(laws), top + 2 * margin))
        for row, law in enumerate(moves):
            for steps, chance in law:
                moved[row, margin - steps : margin - steps + top] += chance * chances[row]
        moved[:, margin + top - 1] += moved[:, margin + top :].sum(axis=1)
        chances = tomorrow.T @ moved[:, margin : margin + top]
        # Numbers too small to matter would become subnormal, which slows the arithmetic a hundredfold.
        chances[chances < 1e-30] = 0
        at_sea.append(float(chances.sum()))
    return at_sea
