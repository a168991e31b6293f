"""The weather: the region's table, the daily die, and the GM's forecast."""

from msgspec.structs import replace

from ..core.data import Name
from ..core.seats import GM
from ..core.table import Table
from ..core.wording import LANGUAGES, Text, text
from .state import Passage, Weather
from .tables import Rules

#: A forced result that stays in force could otherwise repeat the same weather for ever.
_MOST_REROLLS = 200


def name_of(weather: Weather) -> Text:
    wind = text(f"voyage.wind.{weather.wind}")
    if weather.direction is None:
        return wind
    return text("voyage.wind_from", wind=wind, direction=text(f"voyage.from.{weather.direction}"))


def notes_of(weather: Weather) -> Name | None:
    return dict(zip(LANGUAGES, weather.notes, strict=True)) if weather.notes else None


def roll_on_table(rules: Rules, table: Table) -> Weather:
    weather = rules.rows[rules.weather_table.row_at(table.roll("weather", rules.weather_table.dice, on_table=True))]
    table.log(
        "voyage.weather_rolled", see=GM, rolls=1, minor=True, region=rules.region["name"], weather=name_of(weather)
    )
    return weather


def weather_changes(rules: Rules, table: Table) -> bool:
    changes = table.roll("change", rules.change_die, on_table=True) <= rules.changes_on
    table.log("voyage.die_changes" if changes else "voyage.die_holds", see=GM, rolls=1, minor=True)
    return changes


def next_weather(
    today: Weather | None, chosen: Weather | None, rules: Rules, table: Table, *, anew: bool = False
) -> Weather:
    """The first day rolls on the table; each later one does so only when the daily die says, or `anew`.

    These rolls are shown to the GM alone, so that players cannot tell chosen weather from rolled.
    """
    if chosen is not None:
        return chosen
    if today is not None and not anew and not weather_changes(rules, table):
        return today
    weather = roll_on_table(rules, table)
    if rules.weather_must_differ and any(row != today for row in rules.rows):
        for _ in range(_MOST_REROLLS):
            if weather != today:
                break
            weather = roll_on_table(rules, table)
    return weather


def tomorrows_weather(state: Passage, rules: Rules, table: Table) -> Weather:
    return next_weather(state.weather, state.tomorrow or state.foreseen, rules, table, anew=state.bearing_away)


def turn_the_day(state: Passage, rules: Rules, table: Table) -> Weather:
    """Go on to the next day and its weather, with all the day's work still to do."""
    weather = tomorrows_weather(state, rules, table)
    state.day += 1
    put_weather(state, weather, rules)
    state.tomorrow, state.foreseen, state.bearing_away = None, None, False
    for ship in state.ships:
        ship.begin_the_day()
    return weather


def enter_region(state: Passage, rules: Rules, table: Table) -> None:
    """The weather holds until the daily die says otherwise; only then does the new table count."""
    if state.weather is not None:
        put_weather(state, state.weather, rules)
    table.log("voyage.region_entered", region=rules.region["name"], day=state.day)


def turn_at_once(state: Passage, weather: Weather, rules: Rules, table: Table) -> None:
    """The GM sets today's weather. Players have read what the dawn brought, so they are told that it has turned."""
    if weather != state.weather:
        table.log("voyage.weather_turns", day=state.day, weather=name_of(weather))
    put_weather(state, weather, rules)


def put_weather(state: Passage, weather: Weather, rules: Rules) -> None:
    rows = rules.rows
    state.weather, state.row = weather, rows.index(weather) if weather in rows else -1


def forecast(state: Passage, rules: Rules, table: Table, days: int) -> list[Weather]:
    """The days to come as the seeded dice will give them, read from a copy of those dice."""
    ahead = Table(table.game, table.streams.copy(), recording=False)
    ahead.rulings = [replace(ruling) for ruling in table.rulings]
    coming = [tomorrows_weather(state, rules, ahead)]
    while len(coming) < days:
        coming.append(next_weather(coming[-1], None, rules, ahead))
    return coming


def failure_distances(weather: Weather, rules: Rules) -> list[float]:
    """The distances that a failed roll can give, each as likely as the other."""
    if not weather.drift:
        return [weather.failure]
    span = abs(weather.failure)
    return {"random": [span, -span], "none": [0.0], "backwards": [-span]}[rules.storm_drift]
