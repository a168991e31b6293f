"""The rules in force, typed: a ``rules`` document under an edition and a scenario's switches."""

from fractions import Fraction
from functools import cached_property
from typing import Any, TypeAlias

from msgspec import Struct, convert

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.dice import Dice
from ..core.rulebook import Edition, in_force
from .state import Grade, Side, Zone

#: A dice expression, for `parse`.
Roll: TypeAlias = str | int


class Switches(Struct, frozen=True):
    thresholds_remaining: bool
    ties_contested: bool
    small_citation_bonus: bool
    round_limit: int
    dusk_most_zones: bool
    transit_idle: bool
    heroes: bool


class Section(Struct, frozen=True, dict=True):
    origin: str


class Circumstance(Struct, frozen=True):
    id: str
    name: Any
    amount: int


class Circumstances(Section, frozen=True):
    rows: list[Circumstance]

    @cached_property
    def by_id(self) -> dict[str, Circumstance]:
        return {row.id: row for row in self.rows}


class Strategic(Circumstances, frozen=True):
    commander: int


class Tactical(Circumstances, frozen=True):
    flank: int


class TerrainRow(Struct, frozen=True):
    """One terrain's modifiers."""

    mounted: int
    support: int
    home: int


class Terrain(Section, frozen=True):
    rows: dict[str, TerrainRow]


class Band(Struct, frozen=True):
    ratio: float
    amount: int


class Ratios(Section, frozen=True):
    rows: list[Band]
    #: The stronger side divides its losses by how many times over it is this much the stronger. 0 for never.
    shelter: int

    @cached_property
    def exact(self) -> list[tuple[int, int, int]]:
        """Each band's numerator, denominator and modifier."""
        return [(*Fraction(str(row.ratio)).as_integer_ratio(), row.amount) for row in self.rows]


class Sequences(Section, frozen=True):
    rows: list[list[Zone]]

    @cached_property
    def die(self) -> Dice:
        return Dice((len(self.rows),), 0)


class MatrixRow(Struct, frozen=True):
    """The losses of a combat's winner and loser, and each one's chances in a hundred of taking the zone."""

    least: int
    winner: Roll
    loser: Roll
    to_winner: int
    to_loser: int


class Matrix(Section, frozen=True):
    rows: list[MatrixRow]


class Morale(Section, frozen=True):
    thresholds: list[int]
    foot_wait: int
    mounted_wait: int


class Rally(Section, frozen=True):
    targets: dict[Grade, int]
    commander: int


class Orders(Section, frozen=True):
    base: int
    sure: int


class Delays(Struct, frozen=True):
    foot: int
    mounted: int


class Movement(Section, frozen=True):
    command_die: Roll
    rows: dict[str, Delays]


class Citations(Section, frozen=True):
    upset_differential: int
    upset_against: int
    crushing_differential: int
    per_medal: int


class Withdrawal(Section, frozen=True):
    transit: int
    pursuit: Roll
    cavalry_ratio: int


class CasualtyLine(Struct, frozen=True):
    name: Any
    winner: int
    loser: int
    undecided: int
    returns: bool = False

    def share(self, fortune: str) -> int:
        return self.winner if fortune == "winner" else self.loser if fortune == "loser" else self.undecided


class Casualties(Section, frozen=True):
    rows: list[CasualtyLine]


class Replacements(Section, frozen=True):
    above: int
    greens: int
    per_citation: int


class Recruits(Section, frozen=True):
    """Prices, for each point of a man's value."""

    green: float
    veteran: float


class Experience(Section, frozen=True):
    totals: dict[Grade, int]
    per_level: int


class Level(Section, frozen=True):
    points: float


class Doctrine(Struct, frozen=True):
    """How a general of one character fights. All are percentages."""

    centre: int
    reserve: int
    lean: int
    concede: int
    #: What the enemy's battalions are taken to be worth, against their true value, when deciding to concede.
    fears: int
    #: The share of the line that goes to a zone named by a goal.
    focus: int
    #: The reserve joins only a battalion worth less than this much of the one that it faces. 0 for any.
    commits_below: int
    #: How much more than the share that must get away is kept out of the line.
    sets_aside: int


class Generals(Doctrine, frozen=True):
    """The steady general's doctrine, and the others'."""

    origin: str
    cautious: Doctrine
    bold: Doctrine
    support_from: int
    usual_points: dict[str, float]


class Walls(Section, frozen=True):
    bonus: int
    #: The percentage of their value at which horse attack walls, and siege troops fight anywhere.
    horse: int
    engines: int
    #: What a wall loses in a round, for each `per_value` points of siege troops.
    battering: Roll
    per_value: int


class Road(Section, frozen=True):
    #: The percentage of an army's value that can leave the field in a round.
    share: int


class Company(Section, frozen=True):
    points: float
    morale: Grade


class DeedRow(Struct, frozen=True):
    """What a deed is worth, and the chances in a hundred of each mishap when it fails."""

    amount: int
    hurt: int
    unhorsed: int
    taken: int

    @property
    def risk(self) -> int:
        return min(100, self.hurt + self.unhorsed + self.taken)


class Heroes(Section, frozen=True):
    deeds: dict[str, DeedRow]
    #: What each hurt takes from a hero's skill, and what issuing a challenge adds to it.
    hurt: int
    initiative: int


class FreeActions(Section, frozen=True):
    small: int
    great: int


class Tables(Struct, frozen=True, dict=True):
    switches: Switches
    strategic: Strategic
    tactical: Tactical
    terrain: Terrain
    ratio: Ratios
    sequence: Sequences
    matrix: Matrix
    morale: Morale
    rally: Rally
    orders: Orders
    movement: Movement
    citations: Citations
    withdrawal: Withdrawal
    casualties: Casualties
    replacements: Replacements
    recruits: Recruits
    experience: Experience
    level: Level
    generals: Generals
    walls: Walls
    road: Road
    company: Company
    heroes: Heroes
    free_actions: FreeActions

    @cached_property
    def thresholds(self) -> list[int]:
        """The shares lost, in percent, at which a unit checks morale."""
        shares = self.morale.thresholds
        return sorted(100 - share for share in shares) if self.switches.thresholds_remaining else shares

    def doctrine(self, side: Side) -> Doctrine:
        generals = self.generals
        return (
            generals if side.character == "steady" else generals.bold if side.character == "bold" else generals.cautious
        )


def tables_of(definitions: Definitions, edition: Edition = "book", switches: Json | None = None) -> Tables:
    return convert(in_force(definitions, "mass_battle", edition, switches), Tables)
