"""A voyage in progress. Distances are standard days in quarters at the finest, which floats hold exactly."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ..core.data import Json, Name
from ..core.rulebook import Edition

Wind: TypeAlias = Literal["calm", "breeze", "light", "moderate", "strong", "high", "storm"]
#: Where the wind comes from.
Direction: TypeAlias = Literal["astern", "abeam", "ahead"]
StormDrift: TypeAlias = Literal["random", "none", "backwards"]
Stage: TypeAlias = Literal["planted", "sighted", "missed"]

SIDE = "party"
OFFICERS = ("helmsman", "navigator", "fiddler", "lookout", "carpenter", "cook", "boatswain")
#: The post of someone who is aboard but does no work.
PASSENGER = "passenger"


@dataclass(slots=True, frozen=True)
class Weather:
    wind: Wind
    direction: Direction | None
    #: None on a day with no helm roll, which always gives `success`.
    difficulty: int | None
    success: float
    failure: float
    #: Whether a failure carries the ship its distance in a random direction.
    drift: bool = False


@dataclass(slots=True)
class Person:
    name: Name
    post: str
    pc: bool = False
    bonus: int = 0
    trained: bool = True
    strength: int = 0
    id: str = ""


@dataclass(slots=True)
class Ship:
    seat: str
    #: The id of its document, if it has one, for what lasts after the voyage.
    source: str | None
    name: Name
    hull: str
    status: str
    hit_points: int
    most_hit_points: int
    #: The hit points that it left port with, and the fewest that it has had since.
    first_hit_points: int
    fewest_hit_points: int
    sailors_needed: int
    sailors: int
    untrained_sailors: int
    sailor_bonus: int
    required_posts: list[str]
    weather_bonuses: list[Json]
    crew: list[Person]
    left: float
    arrived_on: int | None = None
    #: What has been done today.
    watch: int | None = None
    repaired: bool = False
    sailed: bool = False

    def officer(self, post: str) -> Person | None:
        return next((person for person in self.crew if person.post == post), None)

    def seat_of(self, post: str) -> str:
        return f"{self.seat}/{post}"

    @property
    def foundered(self) -> bool:
        return self.hit_points <= 0

    @property
    def at_sea(self) -> bool:
        return self.arrived_on is None and not self.foundered


@dataclass(slots=True)
class Encounter:
    day: int
    name: Name
    difficulty: int
    #: The id of a saved fleet, for the fight that may follow.
    force: str | None = None
    #: "planted" until its day, then "sighted" or "missed".
    stage: Stage = "planted"
    weather: Weather | None = None


@dataclass(slots=True)
class Leg:
    """One ship's day, for the chart."""

    day: int
    ship: str
    weather: Weather
    progress: float
    left: float
    success: bool | None


@dataclass(slots=True)
class Passage:
    length: float
    origin: Name | None
    destination: Name | None
    #: A weather table's id, or a table that came with the scenario.
    region: str | Json
    #: The scenario's own house rules, which win over the campaign's.
    switches: Json
    repair_difficulty: int
    repair_dice: str
    ships: list[Ship]
    encounters: list[Encounter]
    #: The day being sailed, and once the voyage is over its last; 0 in port.
    day: int = 0
    weather: Weather | None = None
    #: The row of the region's table that today's weather came from, or -1.
    row: int = -1
    #: What the GM has chosen for tomorrow.
    tomorrow: Weather | None = None
    out_of_time: bool = False
    #: The latest days only, so that the state does not grow: the log has them all.
    trail: list[Leg] = field(default_factory=list)
    edition: Edition = "book"
