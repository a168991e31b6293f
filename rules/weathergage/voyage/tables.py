"""The numbers and house rules in force."""

from dataclasses import dataclass
from functools import cached_property

from ..core import rulebook
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.dice import Dice, parse
from .regions import WeatherTable, weather_table
from .state import Passage, StormDrift, Weather


@dataclass(frozen=True)
class Rules:
    region: Json
    change_die: Dice
    changes_on: int
    penalty: int
    cook_from: int
    boatswain_from: int
    #: With less than this percentage of the sailors that she needs, a ship makes no way.
    fewest_sailors_percent: int
    day_limit: int
    officers_roll: bool
    weather_must_differ: bool
    skill_dice: Dice
    storm_damage: Dice
    encounter_table: bool
    storm_drift: StormDrift
    sailor_cap: int

    @cached_property
    def rows(self) -> list[Weather]:
        return [weather_of(row) for row in self.region["rows"]]

    @cached_property
    def table(self) -> WeatherTable:
        return weather_table(self.region)


def in_force(state: Passage, definitions: Definitions) -> Rules:
    document = rulebook.in_force(definitions, "voyage", state.edition, state.switches)
    switches = document["switches"]
    return Rules(
        region=definitions.get("weather", state.region),
        change_die=parse(f"1d{document['weather']['change_die']}"),
        changes_on=document["weather"]["changes_on"],
        penalty=document["crew"]["penalty"],
        cook_from=document["crew"]["cook_from"],
        boatswain_from=document["crew"]["boatswain_from"],
        fewest_sailors_percent=document["fewest_sailors_percent"],
        day_limit=document["day_limit"],
        officers_roll=switches["officers_roll"],
        weather_must_differ=switches["weather_must_differ"],
        skill_dice=parse(switches["skill_dice"]),
        storm_damage=parse(switches["storm_damage"]),
        encounter_table=switches["encounter_table"],
        storm_drift=switches["storm_drift"],
        sailor_cap=switches["sailor_cap"],
    )


def weather_of(row: Json) -> Weather:
    return Weather(
        row["wind"],
        row.get("direction"),
        row.get("difficulty"),
        float(row["success"]),
        float(row["failure"]),
        row.get("drift", False),
    )
