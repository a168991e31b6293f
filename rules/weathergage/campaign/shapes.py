"""What the campaign's screens are sent."""

from typing import Literal, NotRequired, TypedDict

from ..core.scales import Roll, ScaleKind
from ..core.shapes import Said


class Named(TypedDict):
    id: str
    name: Said


class SkillCell(TypedDict):
    #: In the campaign's scale.
    figure: int
    percent: int
    #: False for a default.
    own: bool


class ActorReading(TypedDict, total=False):
    name: Said
    player: str
    level: int
    #: Its digest.
    picture: str
    skills: dict[str, int]


class ActorLink(TypedDict):
    uuid: str
    system: NotRequired[str]
    owner: NotRequired[str]
    #: Where each skill was read from, and what was last read.
    sources: NotRequired[dict[str, str]]
    read: NotRequired[ActorReading]


class PersonRow(Named):
    player: str
    pc: bool
    picture: str | None
    level: int | None
    posts: list[str]
    ship: str | None
    ashore: bool
    skills: dict[str, SkillCell]
    #: Whether some game has a post or a figure of its own for them.
    set_apart: bool
    actor: ActorLink | None


class PostOption(Named):
    #: The skills that matter most at it.
    skills: list[str]


class Example(TypedDict):
    figure: int
    percent: int


class ScaleOption(Named):
    examples: list[Example]
    roll: Roll


class ScaleInUse(TypedDict):
    kind: ScaleKind
    examples: list[Example]
    roll: Roll
    signed: bool
    lowest: int
    highest: int
    #: What someone with the second example's skill rolls against.
    target: int
    #: The figure of a skill left empty.
    usual: int


class PeopleTable(TypedDict):
    people: list[PersonRow]
    skills: list[Named]
    posts: list[PostOption]
    scale: ScaleInUse
    scales: list[ScaleOption]
    rolls: list[Named]


class HullOutline(TypedDict):
    name: Said
    size: Literal["small", "medium", "large"]
    masts: int
    hands: int


class CrewBadge(TypedDict):
    name: Said
    pc: bool


class Lot(Named):
    #: In tons.
    size: int
    worth: float


class Upgrades(TypedDict, total=False):
    speed: int
    hull: int
    yard: bool


class PartyShip(Named):
    picture: str | None
    hull: HullOutline
    status: str
    hands: int
    morale: int
    damage: float
    upgrades: Upgrades
    #: Everyone named aboard, and how many of them are hers alone rather than the campaign's people.
    crew: list[CrewBadge]
    own_crew: int
    goods: list[Lot]
    tons: int
    hold: int
    provisions: int | None
    sunk: bool
    #: She follows whichever ship sets sail.
    prize: bool


class PartyArmy(Named):
    units: int
    men: int
    citations: int
    #: How many men it is short of.
    missing: int


class SavedForce(Named):
    kind: str
    summary: list[Said]


class Holdings(TypedDict):
    coin: Said
    ships: list[PartyShip]
    armies: list[PartyArmy]
    forces: list[SavedForce]


class PortQuote(TypedDict):
    work: str
    #: "repair", "yard", "crew", "market" or "quay".
    group: str
    label: Said
    cost: float
    #: At a port of call.
    days: int
    chance: float | None
    risk: Said | None
    barred: Said | None
    warning: NotRequired[Said | None]
    #: Whether `cost` comes into the purse.
    earns: NotRequired[bool]
    lot: NotRequired[str]
    #: How many hands or days it is for, and what each costs or brings.
    count: NotRequired[int]
    rate: NotRequired[Said]


class Foreman(TypedDict):
    index: int
    name: Said
    skill: int
    #: In the campaign's scale.
    written: str


class PortOffers(TypedDict):
    quotes: list[PortQuote]
    foremen: list[Foreman]


class RefillOption(TypedDict):
    supply: str
    #: The banked citations spent on it, and the points a man that the unit is left with.
    spend: int
    points: float
    cost: float


class RefillQuote(Named):
    men: int
    missing: int
    points: float
    options: list[RefillOption]


class RefillOffer(TypedDict):
    supply: str
    units: list[RefillQuote]


class GunneryModifier(TypedDict):
    amount: int
    reason: Said


class EnemyChoice(TypedDict):
    kind: str
    id: NotRequired[str]
