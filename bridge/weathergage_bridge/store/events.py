"""A game's log. An event's id grows with its revision, so one number serves pollers as a cursor."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import lru_cache
from itertools import groupby, islice
from sqlite3 import Connection, Cursor

import msgspec

from weathergage.core.data import Json
from weathergage.core.events import is_for, told
from weathergage.core.seats import GM, PUBLIC
from weathergage.core.wording import text

from .rows import from_json, insert

PAGE = 500
_IDS_A_REVISION = 10**9
#: Public events get round ids and secret ones those between, so no gap tells a player that something was hidden.
_PUBLIC_STEP = 1_000


def first_id(revision: int) -> int:
    return revision * _IDS_A_REVISION


def append(connection: Connection, game_id: str, revision: int, events: list[Json]) -> list[Json]:
    """Give the events of one revision their ids, log them, and return them."""
    last = first_id(revision)
    for event in events:
        last += _PUBLIC_STEP - last % _PUBLIC_STEP if PUBLIC in event["see"] else 1
        event["id"], event["revision"] = last, revision
    if events:
        _store(connection, game_id, events, None)
    return events


def put_back(connection: Connection, game_id: str, events: Iterable[tuple[Json, int | None]]) -> None:
    """Store events that have their ids already, each with the revision of the undo that took it back, if any."""
    for (_revision, retracted), together in groupby(events, lambda one: (one[0]["id"] // _IDS_A_REVISION, one[1])):
        _store(connection, game_id, [event for event, _retracted in together], retracted)


def _store(connection: Connection, game_id: str, events: list[Json], retracted: int | None) -> None:
    body = zlib.compress(msgspec.json.encode(events), 1)
    insert(connection, "events", game=game_id, id=events[-1]["id"], retracted=retracted, body=body)


def _unpacked(body: bytes) -> list[Json]:
    events: list[Json] = from_json(zlib.decompress(body))
    return events


def _found(connection: Connection, game_id: str, condition: str, *values: int) -> list[Json]:
    rows = connection.execute(f"SELECT body FROM events WHERE game = ? AND {condition} ORDER BY id", (game_id, *values))
    return [event for (body,) in rows for event in _unpacked(body)]


def everything(connection: Connection, game_id: str) -> Iterator[tuple[Json, int | None]]:
    """What `put_back` takes."""
    rows = connection.execute("SELECT body, retracted FROM events WHERE game = ? ORDER BY id", (game_id,))
    return ((event, retracted) for body, retracted in rows for event in _unpacked(body))


def between(connection: Connection, game_id: str, after: int, revision: int) -> list[Json]:
    """All that was logged after one revision and up to another, taken back or not."""
    return _found(connection, game_id, "id >= ? AND id < ?", first_id(after + 1), first_id(revision + 1))


def retract(connection: Connection, game_id: str, since: int, revision: int) -> list[Json]:
    """Take back all that was logged from revision `since` on, and tell those who had seen any of it."""
    where = "id >= ? AND retracted IS NULL"
    audiences = {audience for event in _found(connection, game_id, where, first_id(since)) for audience in event["see"]}
    connection.execute(
        f"UPDATE events SET retracted = ? WHERE game = ? AND {where}", (revision, game_id, first_id(since))
    )
    retraction = {"text": text("core.undone"), "see": sorted(audiences | {GM}), "retracts_from": first_id(since)}
    return append(connection, game_id, revision, [retraction])


def retracted_by(connection: Connection, game_id: str, since: int, undo: int) -> list[Json]:
    """The events of play that one undo took back."""
    found = _found(connection, game_id, "id >= ? AND retracted = ?", first_id(since), undo)
    return [event for event in found if "retracts_from" not in event]


def unretracted(connection: Connection, game_id: str, seat: str, after: int = 0) -> Iterator[Json]:
    """The unworded events that a seat may see and that have not been taken back."""
    with closing(_unretracted_rows(connection, game_id, after)) as rows:
        yield from (
            event for (body,) in rows for event in _unpacked(body) if event["id"] > after and is_for(event, seat)
        )


def _unretracted_rows(connection: Connection, game_id: str, after: int, *, newest_first: bool = False) -> Cursor:
    return connection.execute(
        f"SELECT body FROM events WHERE game = ? AND id > ? AND retracted IS NULL ORDER BY id {'DESC' * newest_first}",
        (game_id, after),
    )


@lru_cache(maxsize=64)
def _told(body: bytes, seat: str, lang: str) -> list[Json]:
    """All who watch a game ask for the same events just after a move. They share this list, so none may change it."""
    return told(_unpacked(body), seat, lang)


def page(
    connection: Connection, game_id: str, revision: int, seat: str, lang: str, after: int, last: int | None
) -> tuple[list[Json], int, bool]:
    """A seat's next worded events after a cursor or, with `last`, the newest; the next cursor; and if more wait."""
    way = 1 if last is None else -1
    with closing(_unretracted_rows(connection, game_id, after, newest_first=last is not None)) as rows:
        events = (event for (body,) in rows for event in _told(body, seat, lang)[::way] if event["id"] > after)
        found = list(islice(events, PAGE + 1 if last is None else last))
    more = last is None and len(found) > PAGE
    found = found[:PAGE] if last is None else found[::-1]
    cursor = found[-1]["id"] if more else first_id(revision + 1) - 1
    return found, cursor, more
