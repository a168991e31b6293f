"""The state of a battle."""

from dataclasses import dataclass, field
from typing import Any

from ..core.data import Json, Name
from ..core.game import Outcome

#: Named as the first side sees them, so that both armies mean the same ground by "left".
ZONES = ("left", "centre", "right")
WINGS = ("left", "right")
SUPPORT = {zone: f"{zone}_support" for zone in ZONES}
#: The zone of each place that belongs to a battalion.
ZONE_OF = {zone: zone for zone in ZONES} | {support: zone for zone, support in SUPPORT.items()}
#: Where a unit can be sent, and from where it can take an order.
POSTS = (*ZONE_OF, "reserve")
GONE = ("fled", "destroyed")
PLACES = (*POSTS, "transit", "rally", "fleeing", *GONE)

ARMS = ("infantry", "cavalry", "archers", "mounted_archers")
GRADES = ("E", "D", "C", "B", "A", "Elite")
PHASES = ("deployment", "combat", "movement", "aftermath", "done")

#: Values are counted in thousandths of a point, so that a ratio that just reaches a band is never lost to rounding.
POINT = 1000


@dataclass(slots=True)
class Unit:
    #: The code on its counter: its side's initial and its line in the roster.
    id: str
    name: Name
    type: str
    troop: str
    start: int
    men: int
    points: float
    morale: str
    #: Citations banked in earlier battles.
    banked: int
    mounted: bool
    missile: bool
    #: Whether its troop type is at home on this battle's terrain.
    at_home: bool
    #: One man's value, and what the enemy would guess it to be from the unit's type.
    weight: int
    usual_weight: int
    place: str = "reserve"
    #: Where a unit in transit is going.
    bound: str = "reserve"
    #: The round in whose movement phase it leaves transit or the rally box.
    due: int = 0
    citations: int = 0
    #: Its number in the enemy's reports, which must not give away its line in the roster.
    sighting: int = 0
    #: The commander will not try to rally it.
    abandoned: bool = False
    withdrawal_losses: int = 0
    #: The choices for its refit: citations spent, the most seasoned recruits to be had, and a voluntary top-up.
    spend: int = 0
    veterans: int = 0
    top_up: bool = False


@dataclass(slots=True)
class Side:
    id: str
    name: Name
    army: str | None
    army_name: Name
    players: bool
    commander: Name | None
    command: int
    units: list[Unit]
    #: Its strategic modifiers, itemised, and the strategic advantage that they gave it.
    strategic: list[Any]
    #: The circumstances of each zone and of the reserve, as rows of the tactical table.
    positions: dict[str, list[str]]
    #: The GM's own modifier to each zone and to the reserve.
    bonus: dict[str, int]
    #: What each battalion does when it faces an empty zone.
    aims: dict[str, str]
    advantage: int = 0
    #: Destinations by unit, in the order given, unknown to the enemy until both sides are ready.
    orders: dict[str, str] = field(default_factory=dict)
    ready: bool = False
    #: It has no more units to place than those in `orders`.
    deployed: bool = False
    conceding: bool = False
    #: Someone has given it an order in this phase, so its general keeps out of it.
    directed: bool = False
    #: The GM commands it in every phase.
    by_hand: bool = False
    #: The last round in which its commander tried to rally, or 0.
    rallied_in: int = 0
    #: The last sighting given out, and the last one that the log has told of.
    sightings: int = 0
    announced: int = 0
    #: Its last attack on the enemy reserve found that reserve the stronger.
    wary: bool = False


@dataclass(slots=True)
class Switches:
    thresholds_remaining: bool
    ties_contested: bool
    small_citation_bonus: bool
    round_limit: int
    dusk_most_zones: bool


@dataclass(slots=True)
class Battle:
    sides: list[Side]
    switches: Switches
    terrain: str
    daytime: bool
    secret: bool
    report_every: int
    report_rounding: int
    phase: str = "deployment"
    round: int = 0
    #: How many times the sides have exchanged reports while deploying.
    exchanges: int = 0
    #: The zones still to be fought in this round.
    sequence: list[str] = field(default_factory=list)
    #: The whole sum of each combat of the latest round.
    combats: list[Json] = field(default_factory=list)
    outcome: Outcome | None = None
    winner: str = ""
    pursuit: bool = False

    def enemy(self, side: Side) -> Side:
        return self.sides[side is self.sides[0]]

    @property
    def is_over(self) -> bool:
        return self.outcome is not None


def weight_of(points: float) -> int:
    return max(1, round(points * POINT))


def units_at(side: Side, place: str) -> list[Unit]:
    return [unit for unit in side.units if unit.place == place]


def occupies(side: Side, place: str) -> bool:
    return place in [unit.place for unit in side.units]


def unit_by_id(side: Side, code: str) -> Unit:
    return side.units[int(code[1:]) - 1]
