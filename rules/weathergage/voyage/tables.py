"""The numbers and house rules in force."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import msgspec

from ..core import rulebook
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.dice import Dice, parse
from ..core.wording import LANGUAGES, say
from .regions import WeatherTable, weather_table
from .state import Canvas, Passage, StormDrift, Weather


class Sails(msgspec.Struct, frozen=True):
    """What one canvas does."""

    helm: int
    distance_percent: int
    #: By wind, the percentage of the hull that a failed helm roll costs.
    strain: dict[str, Dice]


class Battered(msgspec.Struct, frozen=True):
    below_percent: int
    helm: int

    def below(self, most_hit_points: int) -> int:
        """The hit points under which a ship is battered."""
        return -(-most_hit_points * self.below_percent // 100)


class Sky(msgspec.Struct, frozen=True):
    difficulty: int
    #: Weather is foul when even a success makes no more than this.
    foul_up_to: float
    detour: float


class Stores(msgspec.Struct, frozen=True):
    days: int
    cook_difficulty: int
    #: The morale lost each day on short rations, and with none.
    short_morale: int
    starving_morale: int
    sullen_up_to: int
    sullen_helm: int


class Sightings(msgspec.Struct, frozen=True):
    #: By how much the lookout must beat the difficulty to see something in good time.
    early_margin: int
    #: The standard days that each response adds.
    close: float
    avoid: float
    avoid_early: float


class Harbour(msgspec.Struct, frozen=True):
    entry_days: int
    mend_percent: int


@dataclass(frozen=True)
class Rules:
    definitions: Definitions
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
    harbour: Harbour
    #: The adventure edition's rules, each None when it is switched off.
    canvas: dict[Canvas, Sails] | None
    battered: Battered | None
    sky: Sky | None
    stores: Stores | None
    sightings: Sightings | None

    @cached_property
    def rows(self) -> list[Weather]:
        return [weather_of(row) for row in self.region["rows"]]

    @cached_property
    def weather_table(self) -> WeatherTable:
        return weather_table(self.region)

    @property
    def has_choices(self) -> bool:
        """Whether what the crew decides bears on how long the voyage takes."""
        return any((self.canvas, self.sky, self.stores, self.sightings))


def in_force(state: Passage, definitions: Definitions) -> Rules:
    return _rules(definitions, state.edition, msgspec.json.encode([state.switches, state.region]))


@lru_cache(maxsize=16)
def _rules(definitions: Definitions, edition: rulebook.Edition, switches_and_region: bytes) -> Rules:
    own, region = msgspec.json.decode(switches_and_region)
    document = rulebook.in_force(definitions, "voyage", edition, own)
    switches = document["switches"]
    return Rules(
        definitions=definitions,
        region=definitions.get("weather", region),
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
        harbour=Harbour(**document["harbour"]),
        canvas={name: _sails(sails) for name, sails in document["canvas"].items()} if switches["canvas"] else None,
        battered=Battered(**document["battered"]) if switches["canvas"] else None,
        sky=Sky(**document["sky"]) if switches["sky"] else None,
        stores=Stores(**document["provisions"]) if switches["provisions"] else None,
        sightings=Sightings(**document["sightings"]) if switches["sightings"] else None,
    )


def _sails(sails: Json) -> Sails:
    strain = {wind: dice for wind, written in sails["strain"].items() if (dice := parse(written)).maximum > 0}
    return Sails(sails["helm"], sails["distance_percent"], strain)


def weather_of(row: Json) -> Weather:
    return Weather(
        row["wind"],
        row.get("direction"),
        row.get("difficulty"),
        float(row["success"]),
        float(row["failure"]),
        row.get("drift", False),
        tuple(say(row["notes"], lang) for lang in LANGUAGES) if "notes" in row else (),
    )
