"""The navigator reads tomorrow's weather, and may steer round it."""

from ..core.table import Table
from . import route
from .crew import passes
from .state import Passage, Ship, Weather
from .tables import Rules, Sky
from .weather import name_of, next_weather


def is_foul(weather: Weather, sky: Sky) -> bool:
    return weather.success <= sky.foul_up_to


def can_read(state: Passage, ship: Ship, rules: Rules) -> bool:
    """One navigator reads for all the ships, once a day."""
    is_free = ship.at_sea and not ship.sailed and not ship.read_sky and ship.officer("navigator") is not None
    return bool(rules.sky) and ship is state.flagship and is_free and state.foreseen is None


def read(state: Passage, ship: Ship, rules: Rules, table: Table) -> None:
    """A Navigation roll, in place of the day's help to the helm. Tomorrow's dice are rolled now if it succeeds."""
    navigator = ship.officer("navigator")
    assert navigator is not None and rules.sky is not None
    ship.read_sky = True
    name = navigator.name
    if passes(ship, navigator, "sky", rules.sky.difficulty, rules, table):
        table.log("voyage.sky_read", rolls=1, minor=True, name=name)
        state.foreseen = next_weather(state.weather, state.tomorrow, rules, table, anew=state.bearing_away)
        state.bearing_away = False
        table.log("voyage.foreseen", name=name, weather=name_of(state.foreseen))
    else:
        table.log("voyage.sky_unread", rolls=1, name=name)


def seek_fair_weather(state: Passage, ship: Ship, rules: Rules, table: Table) -> None:
    """Read the sky, and if tomorrow is foul, go out of the way to have it rolled again."""
    assert rules.sky is not None
    if can_read(state, ship, rules):
        read(state, ship, rules, table)
    if state.foreseen and is_foul(state.foreseen, rules.sky):
        state.foreseen, state.bearing_away = None, True
        route.go_out_of_the_way(state, rules.sky.detour)
        table.log("voyage.bears_away", ship=ship.name, days=rules.sky.detour)
