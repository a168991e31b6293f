"""A day at sea: dawn, the helmsman's roll, the distance made, and nightfall."""

from ..core.dice import parse
from ..core.events import Modifier
from ..core.table import Table
from ..core.wording import text
from . import crew, watch
from .ending import is_over
from .state import Leg, Passage, Ship, Weather
from .tables import Rules
from .weather import failure_distances, name_of, next_weather, put_weather

_DRIFT_DIE = parse("1d2")
_LEGS_KEPT = 40


def yet_to_sail(state: Passage) -> list[Ship]:
    return [ship for ship in state.ships if ship.at_sea and not ship.sailed]


def cast_off(state: Passage, rules: Rules, table: Table) -> None:
    table.card("day-0", text("voyage.card.cast_off"))
    table.log("voyage.cast_off", ships=[ship.name for ship in state.ships], length=state.length)
    dawn(state, rules, table)


def dawn(state: Passage, rules: Rules, table: Table) -> None:
    state.day += 1
    yesterday = state.weather
    weather = next_weather(yesterday, state.tomorrow, rules, table)
    put_weather(state, weather, rules)
    state.tomorrow = None
    news = "first" if yesterday is None else "same" if weather == yesterday else "changed"
    table.log(f"voyage.dawn.{news}", day=state.day, weather=name_of(weather))
    for ship in state.ships:
        ship.watch, ship.repaired, ship.sailed = None, False, False
    watch.roll_encounter(state, rules, table)


def open_the_days_card(state: Passage, table: Table) -> None:
    assert state.weather is not None
    table.card(f"day-{state.day}", text("voyage.card.day", day=state.day, weather=name_of(state.weather)))


def sail(state: Passage, ship: Ship, rules: Rules, table: Table) -> None:
    """One ship's day. The lookout and the carpenter first do what they have not yet done."""
    weather = state.weather
    assert weather is not None
    if watch.can_keep_watch(ship):
        watch.keep_watch(state, ship, rules, table)
    if watch.can_repair(ship):
        watch.repair(state, ship, rules, table)
    success, progress = _take_the_helm(ship, weather, rules, table)
    # The port of departure is behind the ship, so no storm can blow it further back than that.
    held = ship.left - progress > state.length
    if held:
        progress = ship.left - state.length
    ship.left = max(ship.left - progress, 0.0)
    ship.sailed = True
    state.trail = [*state.trail[1 - _LEGS_KEPT :], Leg(state.day, ship.seat, weather, progress, ship.left, success)]
    way = "held" if held else "ahead" if progress > 0 else "back" if progress < 0 else "none"
    table.log(f"voyage.made.{way}", ship=ship.name, distance=abs(progress), left=ship.left)
    if success is False and weather.wind == "storm":
        _storm_damage(state, ship, rules, table)
    if ship.left == 0 and not ship.foundered:
        ship.arrived_on = state.day
        table.log("voyage.arrived", ship=ship.name, day=state.day)
    if not yet_to_sail(state):
        nightfall(state, rules, table)


def _take_the_helm(ship: Ship, weather: Weather, rules: Rules, table: Table) -> tuple[bool | None, float]:
    """Whether the roll succeeded (None when there is no roll), and the distance made."""
    helmsman = ship.officer("helmsman")
    if helmsman is None or not crew.can_make_way(ship, rules):
        table.log("voyage.adrift" if helmsman is None else "voyage.too_few", ship=ship.name)
        return None, 0.0
    if weather.difficulty is None:
        return None, weather.success
    help_given = _officers_roll(ship, weather.difficulty, rules, table) if rules.officers_roll else None
    modifiers = crew.helm_modifiers(ship, weather, rules, help_given)
    seat, name = ship.seat_of("helmsman"), helmsman.name
    success = table.roll_over(
        "helm", rules.skill_dice, weather.difficulty, modifiers, seat=seat, pc=helmsman.pc, who=name
    )
    table.log("voyage.helm_held" if success else "voyage.helm_failed", rolls=1, name=name)
    return success, weather.success if success else _failed_distance(weather, rules, table)


def _officers_roll(ship: Ship, difficulty: int, rules: Rules, table: Table) -> list[Modifier]:
    help_given: list[Modifier] = []
    for person in crew.helpers(ship):
        bonus, seat = crew.own_bonus(person), ship.seat_of(person.post)
        passed = table.roll_over(
            "officer", rules.skill_dice, difficulty, bonus, seat=seat, pc=person.pc, who=person.name
        )
        table.log("voyage.officer_helps" if passed else "voyage.officer_fails", rolls=1, name=person.name)
        help_given += bonus if passed else [crew.failed_officer(person, rules)]
    return help_given


def _failed_distance(weather: Weather, rules: Rules, table: Table) -> float:
    distances = failure_distances(weather, rules)
    if len(distances) == 1:
        return distances[0]
    distance = distances[table.roll("drift", _DRIFT_DIE, on_table=True) - 1]
    table.log("voyage.drift_ahead" if distance > 0 else "voyage.drift_back", rolls=1)
    return distance


def _storm_damage(state: Passage, ship: Ship, rules: Rules, table: Table) -> None:
    if rules.storm_damage.maximum <= 0:
        return
    lost = min(max(table.roll("storm_damage", rules.storm_damage), 0), ship.hit_points)
    ship.hit_points -= lost
    ship.fewest_hit_points = min(ship.fewest_hit_points, ship.hit_points)
    table.log("voyage.storm_damage", rolls=1, ship=ship.name, lost=lost, now=ship.hit_points)
    if ship.foundered:
        table.log("voyage.foundered", ship=ship.name, day=state.day)


def nightfall(state: Passage, rules: Rules, table: Table) -> None:
    watch.close_the_watch(state, table)
    if is_over(state):
        return
    if state.day >= rules.day_limit:
        state.out_of_time = True
        table.log("voyage.outcome.out_of_time", day=state.day)
    else:
        dawn(state, rules, table)


def sail_the_day(state: Passage, rules: Rules, table: Table) -> None:
    if state.weather is None:
        cast_off(state, rules, table)
    ships = yet_to_sail(state)
    for ship in ships:
        sail(state, ship, rules, table)
    if not ships:
        nightfall(state, rules, table)


def skip_to_the_next_event(state: Passage, rules: Rules, table: Table) -> None:
    """Sail on until the weather changes, something is met, or a ship arrives or founders."""
    if state.weather is None:
        cast_off(state, rules, table)
    assert state.weather is not None
    weather, at_sea = state.weather, sum(ship.at_sea for ship in state.ships)
    table.card(f"from-day-{state.day}", text("voyage.card.from_day", day=state.day, weather=name_of(weather)))
    while True:
        meeting = bool(watch.due_today(state))
        sail_the_day(state, rules, table)
        if meeting or is_over(state) or state.weather != weather or sum(ship.at_sea for ship in state.ships) != at_sea:
            return
