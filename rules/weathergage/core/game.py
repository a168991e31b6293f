"""What every game offers. The store, the routes, the simulator and the hosts know nothing else of a game."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

import msgspec

from .data import Json
from .definitions import Definitions
from .effects import Effect
from .errors import NotOpen, Problem
from .seats import GM, Seat
from .table import Table
from .wording import Text, Words, text

State = TypeVar("State")
#: Changes a saved state, as plain data and in place, given the definitions that its game pinned.
Upgrade: TypeAlias = Callable[[Json, Definitions], None]


class Choice(msgspec.Struct):
    """Something that a seat can do now. `action` is accepted as it stands, and a screen may alter its parameters."""

    action: Json
    label: Words
    cost: Words | None = None
    #: From 0 to 1, worked out from what that seat knows.
    chance: float | None = None
    #: The next sensible action, which gets the most visible button.
    primary: bool = False
    #: For the game's own panel: which row of buttons this belongs to, and anything it needs for a preview.
    group: str = ""
    data: Json | None = None


class Outcome(msgspec.Struct):
    """How a game ended. It is public, so `reason` holds no secret."""

    result: Literal["win", "draw", "undecided"]
    winner: str | None
    reason: Text


class Board(msgspec.Struct):
    """A map for a VTT's scene, in square cells."""

    width: int
    height: int


def column_name(index: int) -> str:
    """A board's columns are A, B... Z, AA, AB, as in a spreadsheet, counting from 0."""
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


class Piece(msgspec.Struct):
    """A square token. `x` and `y` are its top-left corner, in cells from the top left of the board."""

    id: str
    name: Words
    #: The picture to draw: ``hull-<id>``, ``monster-<id>`` or ``unit-<type>``.
    art: str
    side: str
    x: float
    y: float
    #: The short code on its counter and in the rosters.
    code: str = ""
    #: Degrees clockwise from north, or None for a piece that has no bow.
    heading: int | None = None
    size: float = 1
    #: Outlines to draw with it, such as firing arcs, each a list of points in cells.
    areas: list[list[tuple[float, float]]] = msgspec.field(default_factory=list)
    #: The id of the campaign's ship that it stands for, which may have a token of its own in a VTT.
    document: str = ""


class Value(msgspec.Struct):
    """One thing in the state that the GM can set, and one numbered box on a sheet printed mid-game.

    It lives in ``owner.attribute``, or ``owner[attribute]`` when the owner is a dict or a list. Its type is that of
    `options` if there are any, else that of its current value: a flag, a text, or a number in steps of `step`.
    """

    key: str
    label: Words
    #: The sheet, or the part of it, on which it stands: a ship, a unit, the clock.
    group: Words
    owner: Any
    attribute: str | int
    minimum: float = 0
    maximum: float = 1_000_000
    step: float = 1
    options: Sequence[tuple[str | int, Words]] = ()
    #: Each series is numbered on its own, so that a side's box numbers say nothing of what the enemy has.
    series: str = ""

    def get(self) -> Any:
        if isinstance(self.owner, dict | list):
            return self.owner[self.attribute]  # type: ignore[index]
        return getattr(self.owner, str(self.attribute))

    def set(self, value: Any) -> None:
        if isinstance(self.owner, dict | list):
            self.owner[self.attribute] = value  # type: ignore[index]
        else:
            setattr(self.owner, str(self.attribute), value)


def box_numbers(values: Sequence[Value]) -> dict[str, int]:
    """The number printed beside each value, by key. Every series goes on from the values that are in none."""
    shared = sum(not value.series for value in values)
    counters = defaultdict(lambda: count(shared + 1), {"": count(1)})
    return {value.key: next(counters[value.series]) for value in values}


class Tally(msgspec.Struct):
    """What the simulator counts: the length so far in the game's own unit, and each side's losses from 0 to 1."""

    length: int
    losses: dict[str, float]


class Game(ABC, Generic[State]):
    """The rules of one game under one set of definitions. An instance holds no state and is shared by threads.

    State is mutable structs or dataclasses of plain values, which msgspec saves and loads. It must not grow with the
    length of play, and each field added after a release needs a default.
    """

    name: ClassVar[str]
    state_type: ClassVar[type[Any]]
    #: The `TypedDict` that `view` returns.
    view_type: ClassVar[Any] = Json
    #: A `TypedDict` with all that a choice's `data` can hold of words, in a game that has many choices.
    choice_data_type: ClassVar[Any] = Json
    #: By format, the steps that bring a state saved in that format to the next. A new field with a default needs none.
    upgrades: ClassVar[Mapping[int, Sequence[Upgrade]]] = {}
    #: The kind of document that its sides bring to it.
    fields: ClassVar[Literal["ship", "army"]] = "ship"
    #: The kinds of document, besides its rules, that it reads as it goes. Changed ones can be applied to it.
    looks_up: ClassVar[tuple[str, ...]] = ()
    #: The purposes of its rolls, which the GM can modify or force.
    rolls: ClassVar[tuple[str, ...]]
    #: Types of action that only give an order for one turn, and wait. Undo takes them back with what resolved them.
    #: A standing order is none of them: it outlives the turn, and so the turn's undoing.
    pooled: ClassVar[frozenset[str]] = frozenset()
    #: Types of action that stay open once there is an outcome.
    after_the_end: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions

    @classmethod
    def problems(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        """What this game finds wrong, beyond the schema, in a document of any kind."""
        yield from ()

    def title(self, scenario: Json) -> Text:
        """What to call a scenario that has no name. Players read it, so it draws only on what is public."""
        game, sides = text(f"{self.name}.name"), [side.get("name") for side in scenario.get("sides", ())]
        if len(sides) == 2 and all(sides):
            return text("core.title_with_sides", game=game, first=sides[0], second=sides[1])
        return game

    @classmethod
    def warnings(cls, document: Json, definitions: Definitions) -> Iterator[Problem]:
        """What this game finds odd, but can play, in a sound document of any kind."""
        yield from ()

    def veiled_title(self, state: State, seat: str) -> Words | None:
        """What a seat reads instead of the game's title, while that could name something that it does not know."""
        return None

    def sides_known_to(self, state: State, seat: str) -> dict[str, Words]:
        """A side is often named after its ships. A seat that may not know them all gets the label of its seat."""
        names = self.sides(state)
        if seat == GM or self.veiled_title(state, seat) is None:
            return names
        labels = {known.id: known.label for known in self.known_seats(state, seat)}
        return {side: labels.get(side, text("core.unknown_side")) for side in names}

    @abstractmethod
    def start(self, scenario: Json, table: Table) -> State:
        """Set up a checked scenario, leaving it unchanged. Nothing that could be a real die is rolled yet."""

    @abstractmethod
    def seats(self, state: State) -> list[Seat]:
        """The seats other than ``gm`` and ``public``. Players are shown only the claimable ones and their own."""

    def known_seats(self, state: State, seat: str) -> list[Seat]:
        """The seats that a seat knows to exist."""
        return self.seats(state)

    @abstractmethod
    def sides(self, state: State) -> dict[str, Words]:
        """Who can win, by id."""

    @abstractmethod
    def awaited(self, state: State, table: Table) -> list[str]:
        """The seats whose choice play is waiting for."""

    @abstractmethod
    def choices(self, state: State, seat: str, table: Table) -> list[Choice]:
        """What a seat can do now."""

    @abstractmethod
    def apply(self, state: State, seat: str, action: Json, table: Table) -> None:
        """Carry out an action that fits its schema, or raise a `Refusal` that names the rule against it."""

    @abstractmethod
    def auto(self, state: State, table: Table) -> None:
        """Let the bots play the next day, step, turn or round for every seat."""

    @abstractmethod
    def view(self, state: State, seat: str, table: Table) -> Mapping[str, Any]:
        """What a seat knows, built up from nothing rather than cut down from the state."""

    @abstractmethod
    def phase(self, state: State) -> str:
        """A key that changes when orders given earlier no longer apply. Only the GM is shown it."""

    @abstractmethod
    def clock(self, state: State) -> Text:
        """Where play stands, for everyone to read: "Day 4", "Round 2, step 3"."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """None until the game is over. A game always ends, if only as undecided."""

    @abstractmethod
    def values(self, state: State) -> list[Value]:
        """All that the GM can set, and all that changes on paper, in an order that stays the same during play."""

    @abstractmethod
    def settle(self, state: State, keys: Sequence[str], table: Table) -> None:
        """Make the state whole again after the GM has set the values named by `keys`."""

    @abstractmethod
    def tally(self, state: State) -> Tally:
        """The length and the losses so far."""

    @abstractmethod
    def consequences(self, state: State) -> list[Json]:
        """What lasts after the game, each as ``{"kind", "id", "name", "side", "changes"}``.

        ``changes`` holds new values for the top-level fields of that ship or army, and ``lost`` is true beside it
        for a ship that was sunk or taken. An army also lists each unit ``fielded``, which may not be its whole roster.
        """

    def effects(self, state: State, seat: str) -> list[Effect]:
        """The few things that the GM can grant for that seat's free action."""
        return []

    def declare(self, state: State, outcome: Outcome, table: Table) -> None:
        """The GM has ended the game: bring about its aftermath, as if play had led to that outcome."""
        return

    def exact_odds(self, state: State, table: Table, bonus: int | None = None) -> Json | None:
        """The odds worked out rather than simulated, in a game that allows it. `bonus` replaces the crew's."""
        return None

    def board(self, state: State) -> Board | None:
        return None

    def pieces(self, state: State, seat: str) -> list[Piece]:
        """The tokens that a seat may see."""
        return []

    def move_piece(self, state: State, piece: str, x: float, y: float, heading: int | None, table: Table) -> None:
        """The GM has dragged a token: put the piece there, and log it."""
        raise NotOpen("piece_fixed")
