"""The shapes of a battle's view."""

from typing import Literal, NotRequired, TypedDict

from ..core.rulebook import Edition
from ..core.shapes import Said, Term
from .state import Character, Deed, HeroState, Phase, Supply


class Named(TypedDict):
    id: str
    name: Said


class Position(TypedDict):
    """A row of the tactical table that applies to a zone."""

    id: str
    name: Said
    amount: int


class Report(TypedDict):
    """What secret play shows of an enemy unit."""

    id: str
    kind: Said
    type: str
    place: str
    about: int
    size: Said


class Order(TypedDict):
    to: str
    rank: int
    #: Whether it needs the commander's check to arrive.
    checked: bool
    #: False when a shared side has asked for more orders than its general has.
    sent: bool


class Rally(TypedDict):
    attempt: bool
    chance: float


class Refit(TypedDict):
    lost: int
    must_replace: bool
    allowance: int
    greens: int
    veterans: int
    veterans_needed: int
    medals: int
    men: int
    points: float
    morale: Said
    banked: int
    promoted: bool
    spend: int
    top_up: bool


class Unit(TypedDict):
    id: str
    name: Said
    kind: Said
    type: str
    place: str
    men: int
    start: int
    points: float
    value: float
    morale: Said
    #: The men left at each morale check.
    marks: list[int]
    rally_target: int
    at_home: bool
    missile: bool
    banked: int
    citations: int
    bound: str | None
    due: int | None
    order: NotRequired[Order]
    destinations: NotRequired[list[str]]
    delay: NotRequired[int]
    rally: NotRequired[Rally]
    withdrawal_losses: NotRequired[int]
    refit: NotRequired[Refit]


class Orders(TypedDict):
    given: int
    limit: int | None
    sure: int
    chance: float


class Aim(TypedDict):
    chosen: str
    options: list[Named]


class CasualtyLine(TypedDict):
    name: Said
    share: int
    men: int
    returns: bool


class RefitRules(TypedDict):
    """The source's figures for replacements, in percent, under the house rules in force."""

    above: int
    greens: int
    per_citation: int
    per_medal: int


class Aftermath(TypedDict):
    #: How the side left the field, or kept it.
    story: Said
    retreated: bool
    in_ranks: int
    cavalry: int
    withdrawal_losses: int
    casualties: list[CasualtyLine]
    rules: RefitRules


class Wall(TypedDict):
    left: int
    whole: int
    bonus: int


class Army(TypedDict):
    """One of a side's armies, or a ship's company."""

    name: Said
    company: bool
    round: int
    place: str
    arrived: bool
    secret: bool
    #: Their codes, and the replacements to be had, when the side is known.
    units: list[str]
    supply: Supply | None


class Hero(TypedDict):
    id: str
    code: str
    seat: str
    name: Said
    pc: bool
    #: Their skill for a charge or a challenge, that for holding or rallying, and what their hurts take from both.
    skill: int
    command: int
    penalty: int
    hurts: int
    zone: str
    state: HeroState
    leads: str | None
    #: Known to their own side alone.
    deed: Deed | None
    picked: bool
    befell: Said | None


class Command(TypedDict):
    ground: str
    seat: str
    name: Said
    units: list[str]
    #: Whether a person plays it, and has sent their orders.
    taken: bool
    ready: bool


class OrdersCard(TypedDict):
    id: Character
    character: Said
    lines: list[Said]


class Side(TypedDict):
    id: Literal["blue", "red"]
    name: Said
    commander: Said | None
    advantage: int
    ready: bool
    known: bool
    mine: bool
    positions: dict[str, list[Position]]
    #: Its units when it is `known`, and else only `reports`.
    units: list[Unit]
    reports: list[Report]
    walls: dict[str, Wall]
    armies: list[Army]
    heroes: list[Hero]
    # When it is known.
    command: NotRequired[int]
    strategic: NotRequired[list[Term]]
    bonus: NotRequired[dict[str, int]]
    rallied_in: NotRequired[int]
    men: NotRequired[int]
    start: NotRequired[int]
    value: NotRequired[float]
    values: NotRequired[dict[str, float]]
    aftermath: NotRequired[Aftermath]
    # When it is `mine`.
    general: NotRequired[bool]
    conceding: NotRequired[bool]
    orders: NotRequired[Orders]
    #: For each zone in which it faces nobody.
    aims: NotRequired[dict[str, Aim]]
    card: NotRequired[OrdersCard]
    #: Empty unless the side is shared.
    commands: NotRequired[list[Command]]
    #: Whether this seat has sent its orders.
    sent: NotRequired[bool]


class Force(TypedDict):
    """One side of a combat: with its `chance` before the dice, and its `die` after."""

    ground: str
    value: float | None
    terms: list[Term]
    score: int
    final_modifier: int
    chance: NotRequired[float]
    die: NotRequired[int]
    total: NotRequired[int]
    losses: NotRequired[float]


class Combat(TypedDict):
    zone: str
    target: str
    title: Said
    #: By side. Empty when the seat cannot work them out.
    forces: dict[str, Force]
    #: The side whose value is only a guess from reports.
    guessed: NotRequired[str | None]
    #: Who is winning or has won, and why.
    story: NotRequired[Said]
    winner: NotRequired[str]
    differential: NotRequired[int]
    citation: NotRequired[bool]
    beaten: NotRequired[str | None]


class Plan(TypedDict):
    """A side's chance of winning a zone's combat without the orders that it has drafted, and with them."""

    side: str
    before: float
    after: float


class Zone(TypedDict):
    id: str
    name: Said
    holder: str | None
    next: Combat | None
    #: The latest round there in a line: who won and why, then what the heroes did.
    glance: list[Said]
    plans: list[Plan]


class GoalView(TypedDict):
    side: str
    kind: str
    target: str
    text: Said
    secret: bool
    #: Whether it is the one that decides the battle.
    decides: bool
    progress: Said | None


class DeedView(TypedDict):
    id: Deed
    name: Said
    effect: Said
    risk: Said


class Note(TypedDict):
    """One of our own rules in force. Its words are those of ``ui.battle.note.<id>``."""

    id: str
    origin: Literal["reading", "departure", "addition"]


class View(TypedDict):
    edition: Edition
    phase: Phase
    round: int
    round_limit: int
    minutes: int
    terrain: Named
    daytime: bool
    secret: bool
    report_every: int
    report_rounding: int
    switches: dict[str, bool | int]
    thresholds: list[int]
    refit_rules: RefitRules
    #: The zones still to be fought in this round, and those that have been.
    sequence: list[str]
    fought: list[str]
    goals: list[GoalView]
    deeds: list[DeedView]
    #: How orders are shared out, when a side is shared.
    sharing: Said | None
    notes: list[Note]
    places: dict[str, Said]
    origins: dict[str, Said]
    zones: list[Zone]
    combats: list[Combat]
    winner: str | None
    pursuit: bool
    sides: list[Side]
