"""A fight as it stands."""

from dataclasses import dataclass, field
from typing import Any

import msgspec

from ..core.boarding import Boarding, Talent
from ..core.data import Json, Name
from ..core.game import Outcome
from ..core.goals import Goal
from ..core.nerve import Nerve
from ..core.rulebook import Edition
from ..core.under_rules import UnderRules
from .tables import Expression, Rules
from .terms import POSTS, Arc, Boon, Compass, Fate, LookoutCall, Mood, Post, Row, Stage, Trouble, Weather

#: The step of something that has not happened yet.
NEVER = -100


class Officer(msgspec.Struct, gc=False):
    seat: str
    skills: dict[str, int]
    #: None for one of the unnamed officers that every ship has.
    name: Name | None = None
    pc: bool = False
    level: int = 1
    vacant: bool = False
    #: The id of the character, in the campaign.
    person: str = ""
    #: What they bring to a boarding.
    talents: dict[Talent, int] = msgspec.field(default_factory=dict)


class Weapon(msgspec.Struct, gc=False):
    """An optional weapon, or a monster's attack."""

    name: Name
    post: Post
    damage: Expression
    range: int
    reload: int
    arc: Arc = "all"
    modifier: int = 0
    #: Whether the damage is in hit points, ten to a hull point.
    in_hit_points: bool = False
    kills: Expression = 0
    from_below: bool = False
    #: The steps left before it can be used again.
    wait: int = 0


class Orders(msgspec.Struct, gc=False):
    """What a ship will do in this turn. What is left as None follows the standing orders, or else its officers.

    A struct is made several times faster than a dataclass, and each turn makes one.
    """

    moves: tuple[str, ...] | None = None
    ram: bool = False
    #: Whether the captain or the GM set the course, which the helmsman may then not change.
    imposed: bool = False
    #: "hold", "arc" (at the first chance), "best" (at the best), "close" (the best, if close) or one of `MOMENTS`.
    fire: str | None = None
    shot: str = "round"
    #: Empty for the nearest enemy that the guns bear on.
    target: str = ""
    reload: bool | None = None
    patch: bool | None = None
    facts: tuple[str, ...] | None = None
    watched: str = ""
    #: By post: the index of the weapon to use (-1 for none) and its target.
    weapons: dict[str, tuple[int, str]] = msgspec.field(default_factory=dict)
    dive: bool | None = None
    ready: tuple[str, ...] = ()
    grapple: bool = False
    anchor: bool = False
    #: The trouble that the carpenter sees to, and the calls that the captain and the lookout make.
    mend: Trouble | None = None
    call: str = ""
    lookout_call: LookoutCall | None = None


class Sighting(msgspec.Struct):
    """What the enemy's lookout learnt, and when."""

    value: Expression
    step: int


class Ship(msgspec.Struct, gc=False):
    """A ship; a fort, which cannot move; or a monster, which has no crew and whose `hull` is its hit points."""

    id: str
    code: str
    side: str
    name: Name
    #: The id and the name of its hull or its species.
    kind: str
    kind_name: Name
    size: str
    x: int
    y: int
    #: Quarter turns clockwise from north.
    heading: int
    maximum: int
    hull: int
    speed: Expression
    turn_cost: int
    officers: dict[Post, Officer]
    weapons: list[Weapon]
    temperament: str
    breaking_point: int
    monster: bool = False
    #: The id of the ship's document, by which a campaign finds it again.
    document: str | None = None

    firepower: Expression = 0
    range: int = 0
    sailors: int = 0
    gunners: int = 0
    masts: int = 0
    can_patch: bool = False
    ram_ship: bool = False
    status: str = "intact"
    threshold: int = 0
    delay: int = 0
    speed_upgrade: int = 0
    speed_ability: int = 0
    pc_sailors: int = 0
    pc_cook: bool = False
    #: What a monster's size and its diving add to Cannon rolls against it.
    exposure: int = 0
    submerged_exposure: int = 0
    #: The percentage of its species' damage that a monster deals.
    vigour: int = 100
    #: Whether its skill rolls are shown to all, as those of the only side with players are.
    open_dice: bool = False
    fort: bool = False
    arc: Arc = "broadside"
    oars: bool = False
    merchant: bool = False
    #: The round on which a reinforcement arrives.
    arrives: int = 0
    #: What lasts from game to game, as it stood when this one began.
    began: Json = msgspec.field(default_factory=dict)

    #: What anyone can tell of her: the figures of her class, and the hits that she has been seen to take.
    usual_hull: int = 0
    usual_hands: int = 0
    damage_seen: int = 0
    dead_seen: int = 0

    fate: Fate = "fighting"
    #: Unseen by surprise, and unseen behind land or in fog.
    hidden: bool = False
    screened: bool = False
    #: Where the enemy last had her in sight, on a chart with terrain.
    last_seen: tuple[int, int] | None = None
    seen_at: int = NEVER
    submerged: bool = False
    hands: int = 0
    morale: int = 50
    #: The band of its morale when the fight began.
    mood: Mood = "neutral"
    morale_settled: bool = False
    #: For each battery, the sailor actions still needed to load it.
    loading: list[int] = msgspec.field(default_factory=list)
    #: The step of its last broadside, which everyone saw.
    fired: int = NEVER
    fired_to: list[int] = msgspec.field(default_factory=lambda: [NEVER, NEVER])
    chained: int = 0
    #: The steps left before it sinks; 0 while it is not sinking.
    countdown: int = 0
    worst: int = 0
    seen: dict[str, Sighting] = msgspec.field(default_factory=dict)
    has_looked: bool = False
    troubles: list[Trouble] = msgspec.field(default_factory=list)
    nerve: Nerve = msgspec.field(default_factory=Nerve)
    anchored: bool = False
    #: While she is aground, the cell to which she will float off.
    grounded_from: tuple[int, int] | None = None
    grappled: str = ""

    points: int = 0
    sailing: int = 0
    inspired: bool = False
    can_aid: bool = False
    #: The station that the quartermaster has succeeded in helping in this step.
    aided: str = ""
    #: Whether the captain's call is still to be made in this round, and the lookout's eye is in for hidden hazards.
    has_call: bool = False
    sounding: bool = False
    #: What the calls have given her until her next turn.
    boons: list[Boon] = msgspec.field(default_factory=list)

    orders: Orders = msgspec.field(default_factory=Orders)
    #: The choices of "lead" and "aid" for the opening of a step.
    opening: dict[str, str] = msgspec.field(default_factory=dict)
    #: The keys of `opening` that stand for every step. The others lapse after one.
    standing: list[str] = msgspec.field(default_factory=list)
    #: The captain's standing orders: the hands to put on the sails, and whether to run for it.
    sail_crew: int | None = None
    flee: bool | None = None
    #: Whether the GM has taken it over, and is asked all that a player would be.
    manual: bool = False
    standing_orders: dict[Row, str] = msgspec.field(default_factory=dict)
    #: The enemy that her guns and her helm make for, and the cell for the order "goto".
    aim: str = ""
    waypoint: tuple[int, int] | None = None
    #: The posts that have a fresh choice before them.
    fresh: list[Post] = msgspec.field(default_factory=lambda: list(POSTS))

    @property
    def seat(self) -> str:
        return f"{self.side}/{self.id}"

    @property
    def has_pcs(self) -> bool:
        return any(officer.pc for officer in self.officers.values())

    @property
    def leaks(self) -> int:
        return self.maximum - self.hull

    @property
    def is_fighting(self) -> bool:
        return self.fate == "fighting"

    @property
    def is_expected(self) -> bool:
        return self.fate == "expected"

    @property
    def is_unseen(self) -> bool:
        return self.hidden or self.screened

    @property
    def is_foundering(self) -> bool:
        """At or under her threshold, whether or not the count has begun."""
        return self.hull <= self.threshold

    @property
    def is_held_fast(self) -> bool:
        return self.fort or bool(self.grappled) or self.grounded_from is not None

    @property
    def is_under_sail(self) -> bool:
        return self.masts > 0 and not self.oars


class Side(msgspec.Struct):
    name: Json | str
    players: bool


class Destination(msgspec.Struct):
    """Where a side's goal leads: off the chart by one of `edges`, or to a place."""

    edges: tuple[Compass, ...] = ()
    place: tuple[int, int] | None = None
    name: Name = ""


class Melee(msgspec.Struct):
    """A boarding that is fought here, one bout in each of the attacker's turns."""

    attacker: str
    defender: str
    boarding: Boarding = msgspec.field(default_factory=Boarding)


class _WorkedOut(UnderRules[Rules]):
    """What follows from a fight's rules and its fields. Like the rules, it is no field itself, and is never saved."""

    __slots__ = ("is_plain_sailing", "memo")
    #: Whether it has only what the book's captains know of: the open sea, no goal, and none of our rules.
    is_plain_sailing: bool
    #: Figures that the bots ask for in every turn, and that only the GM's hand can change.
    memo: dict[object, Any]

    def work_out(self, rules: Rules, is_plain_sailing: bool, memo: dict[object, Any]) -> None:
        self.rules, self.is_plain_sailing, self.memo = rules, is_plain_sailing, memo


@dataclass(slots=True)
class Fight(_WorkedOut):
    sides: dict[str, Side]
    ships: list[Ship]
    width: int
    height: int
    gunnery: int = 0
    gunnery_reason: Name = ""
    stage: Stage = "lookouts"
    #: Round 0 is the surprise.
    round: int = 0
    step: int = 0
    surprise: int = 0
    #: The steps running in which nobody has moved.
    idle: int = 0
    moved: bool = False
    #: The steps of this round that began with one side out of speed points.
    stranded: int = 0
    rounds_played: int = 0
    #: Indices into `ships`: by the helm contest, and those still to act in this step.
    ranking: list[int] = field(default_factory=list)
    queue: list[int] = field(default_factory=list)
    #: The two ships of a boarding that is being played out in the group's own game.
    boarding: list[str] = field(default_factory=list)
    melees: list[Melee] = field(default_factory=list)
    out_of_time: bool = False
    #: The end that the GM has ruled.
    declared: Outcome | None = None

    edition: Edition = "book"
    #: The scenario's own house rules.
    switches: Json = field(default_factory=dict)
    wind: Weather = "north"
    #: Whether the chart has edges. If not, it has no terrain either, and slides to follow the fight.
    bounded: bool = False
    terrain: tuple[str, ...] = ()
    exits: tuple[Compass, ...] = ()
    #: By side, the hidden hazards that its lookouts have found. The `pilots` know them all.
    found: dict[str, tuple[tuple[int, int], ...]] = field(default_factory=dict)
    pilots: tuple[str, ...] = ()
    picture: Json | None = None
    #: The scenario's lines to read aloud and its secret, kept for the briefing on paper.
    read_aloud: Name = ""
    secret: Name = ""
    goals: list[Goal] = field(default_factory=list)
    destinations: dict[str, Destination] = field(default_factory=dict)

    #: Counts what is worth stopping for: blows, sightings and trouble.
    incidents: int = 0
    skips: int = 0
    #: Whether a player has been seen sitting on the side that is not the players'.
    has_rivals: bool = False

    def put_under(self, rules: Rules) -> None:
        """Once it is set up or loaded, and again whenever the GM has changed it."""
        switches = rules.switches
        ours = switches.wind, switches.range_bands, switches.raking, switches.trouble, switches.boarding
        is_plain = not any((*ours, switches.captains_call, switches.lookouts_call, self.bounded, self.goals))
        self.work_out(rules, is_plain, {})

    @property
    def acting(self) -> Ship | None:
        return self.ships[self.queue[0]] if self.stage == "turn" and self.queue else None

    def foes(self, ship: Ship) -> list[Ship]:
        """The enemies that a ship can see and that are still fighting."""
        # A plain loop: the bots ask this several times a turn, and a comprehension costs a call before Python 3.12.
        side, foes = ship.side, []
        for other in self.ships:
            if other.side != side and other.fate == "fighting" and not other.hidden and not other.screened:
                foes.append(other)
        return foes

    def fleet(self, side: str) -> list[Ship]:
        """A side's ships that are still fighting."""
        return [ship for ship in self.ships if ship.side == side and ship.is_fighting]

    def goal_of(self, side: str) -> Goal | None:
        return next((goal for goal in self.goals if goal.side == side), None)

    def find(self, ship_id: str) -> Ship | None:
        return next((ship for ship in self.ships if ship.id == ship_id), None)
