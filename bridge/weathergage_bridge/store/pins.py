"""The sets of definitions that games have pinned."""

import zlib
from hashlib import blake2b
from sqlite3 import Connection
from weakref import WeakKeyDictionary

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions, bundled

from ..recent import Recent
from . import pictures
from .rows import insert

_loaded: Recent[Definitions] = Recent(16)
#: The sets that have been read or stored, so that each action need not work out its set's digest again.
_digests: WeakKeyDictionary[Definitions, str] = WeakKeyDictionary()


def pin(connection: Connection, definitions: Definitions) -> str:
    """Store a set unless it is there already, and return its digest."""
    digest = _digests.get(definitions)
    if digest is None or not _holds(connection, digest):
        digest = _digests[definitions] = store(connection, list(definitions))
    return digest


def store(connection: Connection, documents: list[Json]) -> str:
    lean = pictures.lean(connection, documents).encode()
    digest = blake2b(lean, digest_size=16).hexdigest()
    if not _holds(connection, digest):
        insert(connection, "definitions", digest=digest, body=zlib.compress(lean))
    return digest


def _holds(connection: Connection, digest: str) -> bool:
    return connection.execute("SELECT 1 FROM definitions WHERE digest = ?", (digest,)).fetchone() is not None


def documents(connection: Connection, digest: str) -> list[Json]:
    """A set exactly as it was pinned."""
    (packed,) = connection.execute("SELECT body FROM definitions WHERE digest = ?", (digest,)).fetchone()
    found: list[Json] = pictures.read_whole(connection, zlib.decompress(packed))
    return found


def definitions(connection: Connection, digest: str) -> Definitions:
    """A pinned set laid over the bundled one, so that an old game finds what has been added since."""

    def read() -> Definitions:
        pinned = documents(connection, digest)
        own = {(document["kind"], document["id"]) for document in pinned}
        # The pinned ones come first, since a game may have counted on their order.
        whole = Definitions([*pinned, *(one for one in bundled() if (one["kind"], one["id"]) not in own)])
        _digests[whole] = digest
        return whole

    return _loaded.get(digest, read)


def drop_unused(connection: Connection) -> None:
    connection.execute("DELETE FROM definitions WHERE digest NOT IN (SELECT definitions FROM states)")
    pictures.drop_unused(connection)
