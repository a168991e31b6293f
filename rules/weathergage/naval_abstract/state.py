"""The state of a fight, and the plain questions that every rule asks of it."""

from dataclasses import dataclass, field
from functools import reduce
from typing import Literal, TypeAlias, get_args

from ..core.boarding import Boarding
from ..core.data import Name
from ..core.goals import Goal
from ..core.nerve import Nerve
from ..core.rulebook import Edition
from ..core.under_rules import UnderRules
from ..core.wording import Text, text
from .tables import NAME as NAME
from .tables import Rules

Band: TypeAlias = Literal["close", "gun_range", "far"]
#: The kinds of advantage.
Kind: TypeAlias = Literal["damage", "speed", "manoeuvre", "repair"]
#: The three stages of positioning, then the clash. The two that roll are named after their skill.
Stage: TypeAlias = Literal["sail", "course", "manoeuvre", "clash"]
Fate: TypeAlias = Literal["fighting", "sunk", "crippled", "fled", "struck", "taken"]
#: What a person keeps doing. Empty until they are first asked, and "auto" for their own judgement.
Order: TypeAlias = Literal[
    "", "auto", "fire", "repair", "morale_speed", "morale_manoeuvre", "morale_damage", "morale_repair",
    "ram", "grapple", "board", "demand",
]  # fmt: skip
#: The distance that a ship steers for whenever it is the faster.
Intent: TypeAlias = Literal["", "auto", "close", "gun_range", "far", "flee"]

#: From nearest to farthest. A pair's distance is an index into this.
DISTANCES: tuple[Band, ...] = get_args(Band)
CLOSE, GUN_RANGE, FAR = range(3)
KINDS: tuple[Kind, ...] = get_args(Kind)
SKILLS = ("sail", "manoeuvre", "repair", "command", "cannon", "ram", "board")
STAGES: tuple[Stage, ...] = get_args(Stage)
#: The figure that each rolling stage puts to a contest.
CONTESTS = {"sail": "speed", "manoeuvre": "manoeuvre"}
FATES: tuple[Fate, ...] = get_args(Fate)


def words(key: str, /, **parameters: object) -> Text:
    """A text of this game's wording."""
    return text(f"{NAME}.{key}", **parameters)


@dataclass(slots=True)
class Person:
    """A PC, or an NPC officer under the house rule that lets them act."""

    seat: str
    name: Name
    pc: bool
    skills: dict[str, int]
    #: Whether they have made this stage's roll, or taken this turn's action.
    done: bool = False
    #: The enemy ship that they have boarded.
    aboard: str = ""
    #: The free action that the GM has yet to judge, in the player's words.
    free_action: str | None = None
    #: Whether a secret move came with that free action or that boarding.
    doubled: bool = False
    #: The id of their character in the campaign.
    id: str = ""
    order: Order = ""
    #: The kind of advantage that they have earned in this turn.
    earned: str = ""
    #: Whether a secret move multiplied it.
    excelled: bool = False


@dataclass(slots=True)
class Total:
    """A ship's score in a contest of speed or manoeuvre."""

    base: int
    successes: int
    bonus: int

    @property
    def points(self) -> int:
        return self.base + self.successes + self.bonus


@dataclass(slots=True)
class Captain:
    """What only a ship's own side knows."""

    temperament: str
    breaking_point: int
    motive: Name = ""
    cargo: Name = ""


@dataclass(slots=True)
class Ship:
    id: str
    side: str
    seat: str
    code: str
    name: Name
    hull: str
    #: The id of its document, to which the consequences go.
    document: str | None
    status: str
    hands: int
    speed: int
    manoeuvre: int
    damage: int
    max_hit_points: int
    hit_points: int
    #: What one advantage of each kind is worth.
    scores: dict[str, int]
    advantages: dict[str, int]
    captain: Captain
    crew: list[Person]
    fate: Fate = "fighting"
    worst_loss: int = 0
    #: Its place in the order of play, from 1; 0 before the first contest of speed.
    rank: int = 0
    #: Successful rolls in the contest under way, or successful Cannon rolls this turn.
    successes: int = 0
    totals: dict[str, Total] = field(default_factory=dict)
    target: str = ""
    has_rammed: bool = False
    #: The enemy against which this turn's secret moves were rolled, and so the only one that it may fire on.
    committed: str = ""
    intent: Intent = ""
    #: None leaves it to the gun captains, who fire unless that would sink the ship that they are out to take.
    holds_fire: bool | None = None
    mended: int = 0
    morale: int = 50
    nerve: Nerve = field(default_factory=Nerve)
    #: The last phase in which it was called on to surrender.
    summoned_in: int = 0
    #: As the fight began: the hit points already lost, and the hands aboard.
    began_short: int = 0
    began_with: int | None = None

    @property
    def fighting(self) -> bool:
        return self.fate == "fighting"

    @property
    def has_pcs(self) -> bool:
        return any(person.pc for person in self.crew)

    @property
    def fit_hands(self) -> int:
        """The hands, thinned as the hull is."""
        return self.hands * self.hit_points // self.max_hit_points

    def on_deck(self) -> list[Person]:
        """Boarders give no naval actions and no positioning rolls until they are back."""
        return [person for person in self.crew if not person.aboard]

    def bonus(self, kind: str) -> int:
        """The action gives an advantage its kind, and the ship gives it its worth."""
        return self.advantages[kind] * self.scores[kind]


@dataclass(slots=True)
class Pair:
    """How two enemy ships stand to each other."""

    ships: tuple[str, str]
    distance: int
    #: The ship that has the tactical edge over the other.
    edge: str = ""
    #: The ship that won the contest of speed and has yet to choose.
    chooser: str = ""


@dataclass(slots=True)
class Side:
    name: Name
    players: bool


@dataclass(slots=True)
class Fight(UnderRules[Rules]):
    sides: dict[str, Side]
    ships: dict[str, Ship]
    #: By `pair_key`.
    pairs: dict[str, Pair]
    #: Counted from the start of the fight. During positioning, the turn about to be played.
    turn: int = 1
    stage: Stage = "sail"
    #: The ship whose part of the turn this is.
    active: str = ""
    #: The rammer and the rammed, while their crews fight it out.
    grapple: list[str] = field(default_factory=list)
    melee: Boarding = field(default_factory=Boarding)
    edition: Edition = "book"
    #: The scenario's own house rules.
    switches: dict[str, bool] = field(default_factory=dict)
    gunnery: int = 0
    gunnery_reason: Name = ""
    #: The first decides the fight.
    goals: list[Goal] = field(default_factory=list)
    #: Once the GM has ended the fight: the winning side, or empty for none.
    declared: str | None = None

    @property
    def phase(self) -> int:
        return (self.turn - 1) // self.rules.turns_per_phase + 1

    @property
    def turn_in_phase(self) -> int:
        return (self.turn - 1) % self.rules.turns_per_phase + 1

    def fighting(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.fate == "fighting"]

    def enemies(self, ship: Ship) -> list[Ship]:
        return [other for other in self.ships.values() if other.side != ship.side and other.fate == "fighting"]

    def pair(self, one: Ship, other: Ship) -> Pair:
        return self.pairs[pair_key(one.id, other.id)]

    def live_pairs(self) -> list[tuple[Pair, Ship, Ship]]:
        """The pairs of which both ships are still fighting."""
        found = ((pair, self.ships[pair.ships[0]], self.ships[pair.ships[1]]) for pair in self.pairs.values())
        return [(pair, one, other) for pair, one, other in found if one.fighting and other.fighting]

    def enemies_within(self, ship: Ship, distance: int) -> list[Ship]:
        return [enemy for enemy in self.enemies(ship) if self.pair(ship, enemy).distance <= distance]


def fates_of(ships: list[Ship]) -> Text:
    """What became of ships that have left the fight, a sentence for each fate."""
    named = {fate: [ship.name for ship in ships if ship.fate == fate] for fate in FATES}
    sentences = [words(f"ended.{fate}", ships=names, count=len(names)) for fate, names in named.items() if names]
    return reduce(lambda first, then: words("ended.and", first=first, then=then), sentences)


def pair_key(one: str, other: str) -> str:
    return f"{one}-{other}" if one < other else f"{other}-{one}"
