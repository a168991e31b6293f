"""What a game's sheets are given, and how its package declares them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, TypeAlias, TypeVar, cast

from weathergage import Match
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.game import Piece
from weathergage.core.people import people_of
from weathergage.core.scales import OwnRoll, scale_of
from weathergage.core.seats import GM, PUBLIC, side_of
from weathergage.core.wording import Words, number, say, text

from .drawing import Chart, Part
from .drawing.table_board import spread_of
from .options import CELLS, Options

View = TypeVar("View")

#: Stands for the seat that every player may know, whatever the game calls it.
PLAYERS = "players"


@dataclass
class Job(Generic[View]):
    """One game as one seat knows it. Draw particulars from `view` and `pieces` only, and no copy can leak."""

    match: Match
    seat: str
    options: Options
    #: The short code of a saved game, which also turns on the box numbers.
    code: str = ""
    #: When a ship, a fleet or an army is printed from its file: the one side that is not a stand-in.
    only: str = ""
    #: The kind of document that is printed outside any scenario, whose other particulars are only stand-ins.
    source: str = ""
    #: For what a game's sheets work out once and share.
    memo: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def view(self) -> View:
        """What the seat knows, already in the job's language."""
        return cast(View, self.match.passing_view(self.seat, self.options.lang))

    @cached_property
    def pieces(self) -> list[Piece]:
        return self.match.game.pieces(self.match.state, self.seat)

    @property
    def title(self) -> Words:
        """The game's title as this seat may know it."""
        return self.match.title_for(self.seat)

    @cached_property
    def cell(self) -> float:
        """The millimetres to a cell of the board that counters and templates must fit."""
        board = prints_for(self.game).board
        if board is None or self.options.board != "table":
            return CELLS[self.options.cell]
        chart = board(self)
        return spread_of(chart.width, chart.height, self.options, grid=chart.grid).cell

    @cached_property
    def portraits(self) -> dict[str, str]:
        """The pictures of the campaign's people, by the seats that this one knows them to hold."""
        pictures = {person["id"]: person["picture"] for person in people_of(self.definitions) if "picture" in person}
        seats = self.match.seats_known_to(self.seat) if pictures else ()
        return {seat.id: pictures[seat.person] for seat in seats if seat.person in pictures}

    def roll(self, skill: Words, percent: int, modifier: int = 0) -> str:
        """A test of a skill with its target, in the table's own system: "Cannon 60", or "Cannon d20+3 ≥ 12"."""
        return f"{self.say(skill)} {self.target(percent, modifier)}"

    def target(self, percent: int, modifier: int = 0) -> str:
        if self.blank:
            return "___"
        scale = scale_of(self.definitions)
        if scale.roll == "d100_under":
            return str(percent + modifier)
        return self.written(scale.own_roll(percent, percent + modifier))

    def written(self, roll: OwnRoll, *, with_target: bool = True) -> str:
        dice = str(roll.dice).removeprefix("1") + (self.signed(roll.bonus) if roll.over else "")
        return f"{dice}\u00a0{'≥' if roll.over else '≤'}\u00a0{roll.target}" if with_target else dice

    @property
    def game(self) -> str:
        return self.match.game.name

    @property
    def definitions(self) -> Definitions:
        return self.match.definitions

    @property
    def rules(self) -> Json:
        """The game's rules document. A scenario's own house rules are not in it: take those from the view."""
        return self.definitions.get("rules", self.game)

    @property
    def gm(self) -> bool:
        return self.seat == GM

    @property
    def blank(self) -> bool:
        return self.options.blank

    def wanted(self, side: str) -> bool:
        """Whether to print the sheets of a side's ships or units."""
        return self.only in ("", side_of(side))

    def say(self, words: Any) -> str:
        return say(words, self.options.lang)

    def dotted(self, phrases: Iterable[Any]) -> str:
        """On one line, with a dot between each and the next."""
        return " · ".join(map(self.say, phrases))

    def text(self, key: str, /, **parameters: Any) -> str:
        return self.say(text(key, **parameters))

    def signed(self, value: float) -> str:
        return number(value, self.options.lang, signed=True)


AnyJob: TypeAlias = Job[Any]


@dataclass
class Prints:
    """What a game puts on paper. Its package, named after the game, has one called ``PRINTS`` in ``prints.py``."""

    #: By kind. Each needs the wording ``print.kind.<kind>`` and ``print.who.<kind>``, or ``<game>.print.kind.<kind>``
    #: and ``<game>.print.who.<kind>`` to say it differently.
    sheets: Mapping[str, Callable[[AnyJob], Iterable[Part]]] = field(default_factory=dict)
    #: The kinds that make up a table kit, in order. A kind that gives a seat nothing is left out of its copy.
    kit: Sequence[str] = ("counters", "record")
    #: The bundled scenario to print when none is named. By default, the game's first.
    example: str = ""
    #: The board, for the kind ``board`` and for a VTT's map.
    board: Callable[[AnyJob], Chart] | None = None
    #: What ends the sentence "Bring scissors, pencils, an eraser and...": the dice, in lower case and with no stop.
    bring: Callable[[AnyJob], Any] = field(default=lambda _job: None)
    #: The picture on the kit's cover.
    art: str = "hull-brigantine"
    #: The kinds of document that it prints besides those that it fields.
    other_documents: Sequence[str] = ()
    #: ``stage(document, example, side)`` gives the scenarios in which such a document is printed.
    stage: Callable[[Json, Json, str], Iterable[Json]] | None = None
    #: ``orders(entry, definitions)`` gives the breaking point and the orders of the captain of a described ship.
    orders: Callable[[Json, Definitions], tuple[int, Sequence[Words]]] | None = None


@cache
def prints_for(game: str) -> Prints:
    """A game with no package of sheets still has its counters and the GM's record."""
    package = f"{__package__}.{game}"
    prints: Prints = import_module(f"{package}.prints").PRINTS if find_spec(package) else Prints()
    return prints


def is_first_choice(game: str) -> bool:
    """Whether a document that several games could print is printed for this one unless another is named.

    The package itself says so, as ``FIRST_CHOICE``, so that asking loads neither its sheets nor its rules.
    """
    package = f"{__package__}.{game}"
    return find_spec(package) is not None and getattr(import_module(package), "FIRST_CHOICE", False)


def players_seat(match: Match) -> str:
    """The players' side. When they are on both sides, or on neither, a shared copy holds only what is public."""
    seats = match.seats()
    sides = {side_of(seat.id) for seat in seats if seat.claimable}
    return next((seat.id for seat in seats if {seat.id} == sides), PUBLIC)


def seat_in(match: Match, seat: str) -> str:
    """The seat that a user's word stands for in this game."""
    seat = players_seat(match) if seat == PLAYERS else seat
    match.require_seat(seat)
    return seat
