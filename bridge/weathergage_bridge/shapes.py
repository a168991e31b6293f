"""The types of the replies about games. A view's return type is its reply's schema in OpenAPI and in the panels."""

from typing import Any, Literal, NotRequired, TypedDict

from weathergage.core.attempts import AttemptView
from weathergage.core.events import Event
from weathergage.core.game import Board
from weathergage.core.pending import PendingView

from .store.claims import Holder


class Done(TypedDict):
    """The reply that has nothing to say."""


class Choice(TypedDict):
    #: To send as it is.
    action: dict[str, Any]
    label: str
    cost: str | None
    chance: float | None
    primary: bool
    group: str
    data: Any


class Outcome(TypedDict):
    result: Literal["win", "draw", "undecided"]
    winner: str | None
    reason: str


class Seat(TypedDict):
    id: str
    label: str
    claimable: bool
    mine: bool
    holders: list[Holder]
    #: The id of the character who holds it, or empty.
    person: str


class Piece(TypedDict):
    id: str
    name: str
    art: str
    side: str
    x: float
    y: float
    code: str
    heading: int | None
    size: float
    document: str
    areas: list[list[tuple[float, float]]]


class GameEvent(Event):
    id: int
    revision: int
    #: On the event of an undo: those from this id on are taken back.
    retracts_from: NotRequired[int]


class PictureLink(TypedDict):
    """A large picture that was left out of a view. ``/games/{game_id}/pictures/{picture_id}`` gives it."""

    path: list[str | int]
    id: str


class ViewPicture(TypedDict):
    #: A data URL.
    picture: str


class Portrait(TypedDict):
    """What the rules say of a game to one seat."""

    title: str
    seat: str
    clock: str
    seats: list[Seat]
    sides: dict[str, str]
    view: Any
    pictures: list[PictureLink]
    choices: list[Choice]
    attempts: list[AttemptView]
    pending: PendingView | None
    outcome: Outcome | None
    awaited: list[str]
    board: Board | None
    pieces: list[Piece]
    dice: Literal["nobody", "players", "everyone"]
    #: Why the game cannot be shown. Its `view` is then null, and it can still be undone.
    trouble: NotRequired[str]


class Game(Portrait):
    """A game as one seat knows it."""

    id: str
    game: str
    campaign: str
    revision: int
    #: Changes whenever a screen showing this game should be drawn again.
    stamp: str
    shown: bool
    can_undo: bool
    can_redo: bool
    #: In the reply to a move: what it caused.
    events: NotRequired[list[GameEvent]]


class GameSummary(TypedDict):
    id: str
    game: str
    campaign: str
    title: str
    revision: int
    updated: str
    shown: bool
    clock: str
    outcome: Outcome | None


class GameList(TypedDict):
    games: list[GameSummary]


class EventPage(TypedDict):
    events: list[GameEvent]
    #: The next request's `after`.
    cursor: int
    more: bool
    revision: int
    stamp: str
