"""The state of a battle."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal, TypeAlias, get_args

from msgspec import Struct

from ..core.data import Json, Name
from ..core.game import Outcome
from ..core.goals import Goal
from ..core.rulebook import Edition

#: Named as the first side sees them, so that both armies mean the same ground by "left".
Zone: TypeAlias = Literal["left", "centre", "right"]
Ground: TypeAlias = Literal[Zone, "reserve"]
#: Where a unit can be sent, and from where it can take an order.
Post: TypeAlias = Literal[Zone, "left_support", "centre_support", "right_support", "reserve"]
#: An "absent" unit has yet to arrive, and one that is "away" has left in good order.
Place: TypeAlias = Literal[Post, "transit", "rally", "fleeing", "fled", "destroyed", "absent", "away"]
Arm: TypeAlias = Literal["infantry", "cavalry", "archers", "mounted_archers", "siege"]
Grade: TypeAlias = Literal["E", "D", "C", "B", "A", "Elite"]
Phase: TypeAlias = Literal["deployment", "combat", "movement", "aftermath", "done"]
Aim: TypeAlias = Literal["best", Ground, "hold"]
Character: TypeAlias = Literal["steady", "cautious", "bold"]
#: The best replacements that an army can find.
Supply: TypeAlias = Literal["none", "green", "veterans"]
Deed: TypeAlias = Literal["charge", "hold", "rally", "challenge"]
HeroState: TypeAlias = Literal["fit", "unhorsed", "taken"]

ZONES: tuple[Zone, ...] = get_args(Zone)
WINGS: tuple[Zone, ...] = ("left", "right")
#: How bots break ties between zones, and where heroes stand in turn when a scenario does not say.
CENTRE_FIRST: tuple[Zone, ...] = ("centre", "left", "right")
GROUNDS: tuple[Ground, ...] = get_args(Ground)
SUPPORT: dict[str, Post] = {"left": "left_support", "centre": "centre_support", "right": "right_support"}
#: The zone of each place that belongs to a battalion.
ZONE_OF: dict[str, Zone] = {place: zone for zone in ZONES for place in (zone, SUPPORT[zone])}
POSTS: tuple[Post, ...] = get_args(Post)
PLACES: tuple[Place, ...] = get_args(Place)
OFF_THE_FIELD = frozenset({"fled", "destroyed", "absent", "away"})

ARMS: tuple[Arm, ...] = get_args(Arm)
GRADES: tuple[Grade, ...] = get_args(Grade)
PHASES: tuple[Phase, ...] = get_args(Phase)
CHARACTERS: tuple[Character, ...] = get_args(Character)
DEEDS: tuple[Deed, ...] = get_args(Deed)
HERO_STATES: tuple[HeroState, ...] = get_args(HeroState)

#: Values are counted in thousandths of a point, so that a ratio that just reaches a band is never lost to rounding.
POINT = 1000
_PLACE = attrgetter("place")


class Unit(Struct, omit_defaults=True, gc=False):
    """A battle saves up to 4,000 of them at every action, so what is as it began is left out."""

    #: The code on its counter: its side's initial and its line in the roster.
    id: str
    name: Name
    type: Arm
    troop: str
    start: int
    men: int
    points: float
    morale: Grade
    #: One man's value, and what the enemy would guess it to be from the unit's type.
    weight: int
    usual_weight: int
    #: Citations banked in earlier battles.
    banked: int = 0
    mounted: bool = False
    missile: bool = False
    #: Whether its troop type is at home on this battle's terrain.
    at_home: bool = False
    #: Its id in its army's document, and that army's place among its side's.
    key: str = ""
    army: int = 0
    #: Its full strength, if it marched out short of it.
    strength: int = 0
    #: The part of a man by which its losses so far were rounded, in ten-thousandths.
    carried: int = 0
    place: Place = "reserve"
    #: Where a unit in transit is going.
    bound: Post = "reserve"
    #: The round in whose movement phase it leaves transit or the rally box.
    due: int = 0
    #: In a shared side, the command that deploys it.
    allotted: Ground = "reserve"
    citations: int = 0
    #: Its number in the enemy's reports, which must not give away its line in the roster.
    sighting: int = 0
    #: The commander will not try to rally it.
    abandoned: bool = False
    withdrawal_losses: int = 0
    #: The choices for its refit: citations spent, the most seasoned recruits to be had, and a voluntary top-up.
    spend: int = 0
    veterans: int | None = None
    top_up: bool = False


@dataclass(slots=True)
class Army:
    """One of the armies of a side, or a ship's company, to which its own losses go back."""

    id: str | None
    name: Name
    #: The first round in which it fights. Up to 1, it deploys with the rest.
    round: int = 0
    place: Ground = "reserve"
    #: The enemy knows nothing of it until it arrives.
    secret: bool = False
    supply: Supply = "veterans"
    #: For a ship's company, her hands before it landed.
    hands: int | None = None


@dataclass(slots=True)
class Wall:
    whole: int
    left: int


@dataclass(slots=True)
class Hero:
    #: The code on their counter.
    id: str
    seat: str
    name: Name
    #: On a d100: for a charge or a challenge, and for holding the line or rallying.
    skill: int
    command: int
    zone: Zone
    pc: bool = False
    #: Their id among the campaign's people.
    person: str = ""
    #: The command of a shared side that goes with their seat.
    leads: Ground | None = None
    deed: Deed = "charge"
    #: A person chose the deed, so it stands from round to round; and chose it since the last one was done.
    ordered: bool = False
    picked: bool = False
    #: The last round in which they did a deed, and the last that they must sit out when unhorsed.
    acted_in: int = 0
    down_until: int = 0
    state: HeroState = "fit"
    hurts: int = 0
    falls: int = 0


@dataclass(slots=True)
class Feat:
    """What a deed or a free action adds to a battalion until the end of the round's combats."""

    zone: Zone
    kind: Literal["score", "cover", "morale"]
    amount: int
    #: The hero's name, or None for a free action.
    by: Name | None = None


@dataclass(slots=True)
class Side:
    id: Literal["blue", "red"]
    name: Name
    armies: list[Army]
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
    aims: dict[str, Aim]
    advantage: int = 0
    character: Character = "steady"
    #: The share of its value under which its general concedes, if not that of their character.
    breaking_point: int | None = None
    walls: dict[str, Wall] = field(default_factory=dict)
    heroes: list[Hero] = field(default_factory=list)
    feats: list[Feat] = field(default_factory=list)
    #: By zone, how far its score was above the enemy's in the last combat there. Only heroes go by it.
    margins: dict[str, int] = field(default_factory=dict)
    #: Destinations by unit, in the order given, unknown to the enemy until both sides are ready.
    orders: dict[str, Post] = field(default_factory=dict)
    ready: bool = False
    #: It has no more units to place than those in `orders`.
    deployed: bool = False
    conceding: bool = False
    #: Someone has given it an order in this phase, so its general keeps out of it.
    directed: bool = False
    #: The GM commands it in every phase.
    by_hand: bool = False
    #: Each zone and the reserve has a commander's seat. Those of them that have given an order in this phase are
    #: `steering`, and those that have sent theirs are `done`, as the general's own seat may be.
    shared: bool = False
    steering: list[str] = field(default_factory=list)
    done: list[str] = field(default_factory=list)
    #: The last round in which its commander tried to rally, or 0.
    rallied_in: int = 0
    #: The last sighting given out, and the last one that the log has told of.
    sightings: int = 0
    announced: int = 0
    #: Its last attack on the enemy reserve found that reserve the stronger.
    wary: bool = False


@dataclass(slots=True)
class Battle:
    sides: list[Side]
    terrain: str
    daytime: bool
    secret: bool
    report_every: int
    report_rounding: int
    edition: Edition = "book"
    #: Only those that the scenario set.
    switches: dict[str, bool | int] = field(default_factory=dict)
    zone_names: dict[str, Name] = field(default_factory=dict)
    #: The first decides the battle.
    goals: list[Goal] = field(default_factory=list)
    phase: Phase = "deployment"
    #: Whether the sides' orders are those of a deployment, which Overrule may end by setting the phase or the round.
    is_deploying: bool = True
    round: int = 0
    #: How many times the sides have exchanged reports while deploying.
    exchanges: int = 0
    #: The zones still to be fought in this round.
    sequence: list[Zone] = field(default_factory=list)
    #: The whole sum of each combat of the latest round, and what its heroes did: a ``zone`` and a ``text`` each.
    combats: list[Json] = field(default_factory=list)
    deeds: list[Json] = field(default_factory=list)
    outcome: Outcome | None = None
    winner: str = ""
    #: The side that left the field with the enemy upon it, if any did.
    retreating: str = ""
    pursuit: bool = False

    def enemy(self, side: Side) -> Side:
        return self.sides[side is self.sides[0]]

    def goal_of(self, side: Side) -> Goal | None:
        for goal in self.goals:
            if goal.side == side.id:
                return goal
        return None

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def has_round_begun(self) -> bool:
        """In the combat phase: whether a zone has had its turn."""
        return 0 < len(self.sequence) < len(ZONES)


def weight_of(points: float) -> int:
    return max(1, round(points * POINT))


def worth(unit: Unit) -> int:
    return unit.men * unit.weight


def value_of(units: list[Unit]) -> int:
    # A plain loop: a simulation spends its time here, and a comprehension costs a call.
    value = 0
    for unit in units:
        value += unit.men * unit.weight
    return value


def units_at(side: Side, place: str) -> list[Unit]:
    return [unit for unit in side.units if unit.place == place]


def on_the_field(side: Side) -> list[Unit]:
    return [unit for unit in side.units if unit.place not in OFF_THE_FIELD]


def mustered(side: Side) -> list[Unit]:
    """The units that have come to the battle, whatever has become of them. The others count for nothing."""
    return [unit for unit in side.units if unit.place != "absent"]


def starting_value(side: Side) -> int:
    return sum([unit.start * unit.weight for unit in side.units if unit.place != "absent"])


def places_of(side: Side) -> set[Place]:
    """Those in which it has a unit."""
    return set(map(_PLACE, side.units))


def occupies(side: Side, place: str) -> bool:
    return place in map(_PLACE, side.units)


def is_walled(side: Side, ground: str) -> bool:
    return ground in side.walls and side.walls[ground].left > 0


def unit_by_id(side: Side, code: str) -> Unit:
    return side.units[int(code[1:]) - 1]
