"""What an exported campaign holds, one record a line."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from weathergage.core import limits
from weathergage.core.data import Json, Name

from .. import logbook
from ..states import Stage

#: States differ little from one another, so an honest file unpacks to many times its size.
_UNPACKS_TO = 200
_ALWAYS_UNPACKED_BYTES = 10 * limits.CAMPAIGN_BYTES
Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9_-]{0,63}\Z")]
Count = Annotated[int, Meta(ge=0, le=2**53)]


class Document(Struct, tag=True):
    body: Json
    binned: str | None
    was_in_party: bool = False


class Character(Struct, tag=True):
    """Who plays one of the campaign's people."""

    person: str
    user: str
    name: str


class Pinned(Struct, tag=True):
    """A set of definitions. Each is given whole the first time, and after that by its number in the file."""

    documents: list[Json | Count]


class Game(Struct, tag=True):
    id: Id
    game: str
    title: Name
    shown: bool
    revision: Count
    head: Count
    barrier: Count
    floor: Count
    redo: list[tuple[Count, Count]]
    seating: Count
    updated: str
    binned: str | None
    jumps: list[tuple[Count, Count]]
    claims: list[tuple[str, str, str, Count]]


class Scenario(Struct, tag=True):
    """What the last game before it was started with."""

    body: Json


class Picture(Struct, tag=True):
    """One that the states after it name by its digest."""

    body: str


class State(Struct, tag=True):
    """It belongs to the last game before it, as an event does."""

    revision: Count
    parent: Count | None
    stage: Stage
    logged: Count
    pinned: Count
    body: Raw


class Event(Struct, tag=True):
    id: Annotated[int, Meta(ge=0, le=2**62)]
    retracted: Count | None
    body: Json


class Logged(Struct, tag=True):
    line: logbook.Line


def most_unpacked(packed_bytes: int) -> int:
    return _ALWAYS_UNPACKED_BYTES + _UNPACKS_TO * packed_bytes
