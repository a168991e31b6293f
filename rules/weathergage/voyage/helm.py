"""One ship's run for the day: the officers' rolls, the helmsman's, the distance made and the damage taken."""

from ..core.dice import parse
from ..core.events import Modifier
from ..core.table import Table
from ..core.wording import text
from . import crew
from .bots import canvas_carried
from .canvas import distance_under, helm_bonus, suffer_strain
from .hull import harm
from .state import Canvas, Day, Passage, Ship, Weather
from .tables import Rules
from .weather import failure_distances

_DRIFT_DIE = parse("1d2")
_DAYS_KEPT = 40


def make_the_days_run(state: Passage, ship: Ship, rules: Rules, table: Table) -> None:
    weather = state.weather
    assert weather is not None
    canvas = canvas_carried(state, ship, rules)
    success, progress = _take_the_helm(ship, weather, canvas, rules, table)
    progress = move(state, ship, progress, table)
    state.trail = [*state.trail[1 - _DAYS_KEPT :], Day(state.day, ship.seat, weather, progress, ship.left, success)]
    if success is False:
        suffer_strain(ship, canvas, weather, rules, table)
        _suffer_the_storm(ship, weather, rules, table)
    if ship.foundered:
        table.log("voyage.foundered", ship=ship.name, day=state.day)


def move(state: Passage, ship: Ship, progress: float, table: Table) -> float:
    """Return the distance really made: no storm can blow a ship back past where her course began."""
    way = "ahead" if progress > 0 else "back" if progress < 0 else "none"
    if ship.left - progress > state.length:
        progress = ship.left - state.length
        began_in_port = state.origin or not state.start
        way = "held" if began_in_port else "back" if progress else "none"
    ship.left = max(ship.left - progress, 0.0)
    table.log(f"voyage.made.{way}", ship=ship.name, distance=abs(progress), left=ship.left)
    return progress


def _take_the_helm(
    ship: Ship, weather: Weather, canvas: Canvas, rules: Rules, table: Table
) -> tuple[bool | None, float]:
    """Whether the roll succeeded (None when there is no roll), and the distance made."""
    helmsman = ship.officer("helmsman")
    if helmsman is None or not crew.can_make_way(ship, rules):
        table.log("voyage.adrift" if helmsman is None else "voyage.too_few", ship=ship.name)
        return None, 0.0
    if weather.difficulty is None:
        return None, weather.success
    help_given = _officers_roll(ship, weather.difficulty, rules, table) if rules.officers_roll else None
    modifiers = crew.helm_modifiers(ship, weather, rules, help_given) + helm_bonus(canvas, rules)
    success = crew.passes(ship, helmsman, "helm", weather.difficulty, rules, table, modifiers)
    told = "voyage.helm_held" if success else "voyage.helm_failed"
    table.log(told if canvas == "plain" else f"{told}.{canvas}", rolls=1, name=helmsman.name)
    distance = weather.success if success else _failed_distance(weather, rules, table)
    return success, distance_under(canvas, distance, success, rules)


def _officers_roll(ship: Ship, difficulty: int, rules: Rules, table: Table) -> list[Modifier]:
    help_given: list[Modifier] = []
    for person in crew.helpers(ship):
        bonus, passed = crew.own_bonus(person), crew.passes(ship, person, "officer", difficulty, rules, table)
        table.log("voyage.officer_helps" if passed else "voyage.officer_fails", rolls=1, minor=True, name=person.name)
        help_given += (
            bonus if passed else [(crew.failure_cost(person, rules), text("voyage.mod.failed", name=person.name))]
        )
    return help_given


def _failed_distance(weather: Weather, rules: Rules, table: Table) -> float:
    distances = failure_distances(weather, rules)
    if len(distances) == 1:
        return distances[0]
    distance = distances[table.roll("drift", _DRIFT_DIE, on_table=True) - 1]
    table.log("voyage.drift_ahead" if distance > 0 else "voyage.drift_back", rolls=1)
    return distance


def _suffer_the_storm(ship: Ship, weather: Weather, rules: Rules, table: Table) -> None:
    if weather.wind == "storm" and rules.storm_damage.maximum > 0 and not ship.foundered:
        lost = harm(ship, table.roll("storm_damage", rules.storm_damage))
        table.log("voyage.storm_damage", rolls=1, ship=ship.name, lost=lost, now=ship.hit_points)
