"""A GM's own map is far larger than the view that holds it, so it is left out of each reply and fetched once."""

from collections.abc import Iterator
from hashlib import blake2b
from sqlite3 import Connection
from typing import Any

import msgspec

from weathergage import Match
from weathergage.core.data import Json
from weathergage.core.errors import NotFound

from . import shapes
from .store import games, soundness
from .store.games import Record

_DATA_URL = "data:image/"
#: A smaller picture costs less than a request of its own.
_MOST_CHARACTERS_INLINE = 4_000


def taken_out(match: Match, view: Json) -> tuple[Json, list[shapes.PictureLink]]:
    """A worded view with None in the place of each large picture, and where they were."""
    # Searching the saved bytes is much quicker than walking the view, and most games have no picture.
    if _DATA_URL.encode() not in match.save():
        return view, []
    # The view may share the very dict that holds a picture with the game's state.
    view = msgspec.to_builtins(view)
    links: list[shapes.PictureLink] = []
    for holder, path in list(_large_pictures(view, [])):
        links.append({"path": path, "id": _id_of(holder[path[-1]])})
        holder[path[-1]] = None
    return view, links


def find(connection: Connection, record: Record, seat: str, picture_id: str) -> shapes.ViewPicture:
    """A picture by its id, if that seat's view holds it."""
    match = games.load(connection, record)
    match.require_seat(seat)
    with soundness.showing():
        view = match.view(seat)
    for holder, path in _large_pictures(view, []):
        if _id_of(holder[path[-1]]) == picture_id:
            return {"picture": holder[path[-1]]}
    raise NotFound("no_such_picture")


def _large_pictures(holder: Any, path: list[str | int]) -> Iterator[tuple[Any, list[str | int]]]:
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(value, dict | list):
            yield from _large_pictures(value, [*path, key])
        elif isinstance(value, str) and len(value) > _MOST_CHARACTERS_INLINE and value.startswith(_DATA_URL):
            yield holder, [*path, key]


def _id_of(picture: str) -> str:
    return blake2b(picture.encode(), digest_size=16).hexdigest()
