"""Every state that a game has been in. Each is compressed against the game's first, which it mostly repeats."""

import zlib
from functools import lru_cache
from sqlite3 import Connection
from typing import Literal

from . import pictures
from .rows import insert

#: Waiting for dice; an order that only waits for the others; done; or done, and ending a phase.
Stage = Literal["pending", "pooled", "done", "resolving"]
#: A little under zlib's window, so that a place in a state can still see the same place in the first.
_MODEL_BYTES = 30_000


def add(
    connection: Connection,
    game: str,
    state: bytes,
    *,
    revision: int,
    parent: int | None,
    stage: Stage,
    logged: int,
    definitions: str,
) -> None:
    lean = pictures.taken_out(connection, state)
    for digest in pictures.MARK.findall(lean):
        insert(connection, "game_pictures", "IGNORE", game=game, digest=digest.decode())
    packer = zlib.compressobj(2, zdict=_model(connection, game)) if revision else zlib.compressobj()
    place = {"revision": revision, "parent": parent, "stage": stage, "logged": logged}
    insert(
        connection, "states", game=game, **place, definitions=definitions, body=packer.compress(lean) + packer.flush()
    )


def saved(connection: Connection, game: str, packed: bytes) -> bytes:
    """A state's `body` as `Match.save` wrote it."""
    return pictures.whole(connection, unpacked(connection, game, packed))


def unpacked(connection: Connection, game: str, packed: bytes) -> bytes:
    """A state's `body`, its pictures apart. Those packed with no model, as in format 1, read the same way."""
    return zlib.decompressobj(zdict=_model(connection, game)).decompress(packed)


def _model(connection: Connection, game: str) -> bytes:
    (first,) = connection.execute("SELECT body FROM states WHERE game = ? AND revision = 0", (game,)).fetchone()
    return _opening(first)


@lru_cache(maxsize=32)
def _opening(packed: bytes) -> bytes:
    return zlib.decompressobj().decompress(packed, _MODEL_BYTES)
