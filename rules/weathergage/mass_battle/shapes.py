"""The shapes of a battle's view."""

from typing import Literal, NotRequired, TypedDict

from ..core.shapes import Said, Term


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
    in_ranks: int
    cavalry: int
    withdrawal_losses: int
    casualties: list[CasualtyLine]
    rules: RefitRules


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
    aims: NotRequired[dict[str, Aim]]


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
    losses: NotRequired[int]


class Combat(TypedDict):
    zone: str
    target: str
    title: Said
    #: By side. Empty when the seat cannot work them out.
    forces: dict[str, Force]
    #: The side whose value is only a guess from reports.
    guessed: NotRequired[str | None]
    winner: NotRequired[str]
    differential: NotRequired[int]
    citation: NotRequired[bool]
    beaten: NotRequired[str | None]


class Zone(TypedDict):
    id: str
    holder: str | None
    next: Combat | None


class View(TypedDict):
    phase: Literal["deployment", "combat", "movement", "aftermath", "done"]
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
    sequence: list[str]
    places: dict[str, Said]
    origins: dict[str, Said]
    zones: list[Zone]
    combats: list[Combat]
    winner: str | None
    pursuit: bool
    sides: list[Side]
