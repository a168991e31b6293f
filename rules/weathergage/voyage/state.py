"""A voyage in progress. Distances are standard days in quarters at the finest, which floats hold exactly."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ..core.data import Json, Name
from ..core.rulebook import Edition

Wind: TypeAlias = Literal["calm", "breeze", "light", "moderate", "strong", "high", "storm"]
#: Where the wind comes from.
Direction: TypeAlias = Literal["astern", "abeam", "ahead"]
StormDrift: TypeAlias = Literal["random", "none", "backwards"]
Stage: TypeAlias = Literal["planted", "sighted", "missed", "avoided", "passed"]
Canvas: TypeAlias = Literal["shortened", "plain", "pressed"]
Response: TypeAlias = Literal["close", "hold_on", "avoid"]
Distance: TypeAlias = Literal["near", "medium", "far"]
Gage: TypeAlias = Literal["players", "enemy"]

#: About how many days a standard day takes: for laying in stores, and for weighing distance against days in port.
DAYS_A_STANDARD_DAY = 1.4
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
    #: The row's own description, once for each language.
    notes: tuple[str, ...] = ()


@dataclass(slots=True)
class Person:
    name: Name
    post: str
    pc: bool = False
    bonus: int = 0
    trained: bool = True
    strength: int = 0
    id: str = ""
    #: The same skill as a percentage, for a player who rolls in their own system.
    skill: int = 50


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
    read_sky: bool = False
    #: The id or the document that she was started or last refitted with.
    reference: str | Json | None = None
    #: What her document then said of her, so that only the voyage's own changes are carried over.
    began: Json = field(default_factory=dict)
    morale: int = 50
    #: Days of food, in halves.
    provisions: float = 14
    most_provisions: int = 14
    #: The days of food taken on in ports since then, which are still to be paid for.
    bought: float = 0
    #: The orders that stand, by row. A row with none follows its bot.
    orders: dict[str, str] = field(default_factory=dict)
    #: A prize keeps station on the flagship, and has no rolls and no bookkeeping of her own.
    prize: bool = False
    sold: bool = False

    def officer(self, post: str) -> Person | None:
        # A plain loop, since a simulated day asks this many times over.
        for person in self.crew:
            if person.post == post:
                return person
        return None

    def begin_the_day(self) -> None:
        self.watch, self.repaired, self.sailed, self.read_sky = None, False, False, False

    def seat_of(self, post: str) -> str:
        return f"{self.seat}/{post}"

    @property
    def foundered(self) -> bool:
        return self.hit_points <= 0

    @property
    def afloat(self) -> bool:
        """Whether she is still one of the voyage's ships."""
        return not self.foundered and not self.sold

    @property
    def at_sea(self) -> bool:
        return self.arrived_on is None and self.afloat

    @property
    def hull_percent(self) -> float:
        return 100 * self.hit_points / self.most_hit_points


@dataclass(slots=True)
class Encounter:
    day: int
    name: Name
    difficulty: int
    #: The id of a saved fleet, for the fight that may follow.
    force: str | None = None
    #: "planted" until its day, then "sighted" or "missed". No fight follows one that is "avoided" or "passed".
    stage: Stage = "planted"
    weather: Weather | None = None
    #: The faction from which to make its ships, when it names no fleet.
    profile: str | None = None
    #: Whether it comes after a ship that holds her course.
    hunts: bool = True
    #: The id of the region in which it was met, if that has one.
    region: str | None = None
    #: Whether the lookout saw it in good time.
    early: bool = False
    response: Response | None = None
    #: How the fight would open.
    distance: Distance = "medium"
    gage: Gage | None = None


@dataclass(slots=True, frozen=True)
class Point:
    """Standard days along the route and off it, and the same place on the chart, from 0 to 1."""

    along: float
    off: float
    x: float
    y: float


@dataclass(slots=True)
class Place:
    """A port of the route, or a haven that lies off one of its legs."""

    name: Name
    point: Point
    #: The leg that leads to it, from 1, and that leg's region. The port of departure has leg 0.
    leg: int
    region: str | Json
    haven: bool = False


@dataclass(slots=True)
class Day:
    """One ship's day, for the chart."""

    day: int
    ship: str
    weather: Weather
    progress: float
    left: float
    success: bool | None


@dataclass(slots=True)
class Passage:
    #: The length, the ends and the region are those of the course being sailed, which on a route is one of several.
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
    trail: list[Day] = field(default_factory=list)
    edition: Edition = "book"
    #: Tomorrow's weather, once the navigator has read it, and whether the ships are steering for another.
    foreseen: Weather | None = None
    bearing_away: bool = False
    #: The route's ports in order, then its havens. A plain crossing has none.
    places: list[Place] = field(default_factory=list)
    #: The leg under way, which is also the index of the port at its end.
    leg: int = 1
    #: The place that the ships are making for or lying at, and where they set that course.
    bound: int = 1
    start: Point | None = None
    ashore: bool = False
    #: Whether the crew has ended the voyage at a port of call.
    cut_short: bool = False
    #: The GM's own chart.
    picture: str | None = None

    @property
    def afloat(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.afloat]

    @property
    def has_ships_at_sea(self) -> bool:
        """Whether some ship has still to reach the place that they are making for."""
        return any(ship.at_sea for ship in self.ships)

    @property
    def flagship(self) -> Ship:
        """The ship whose officers speak for all."""
        return min(self.ships, key=lambda ship: (not ship.afloat, ship.prize))

    def keeps_station(self, ship: Ship) -> bool:
        return ship.prize and ship is not self.flagship
