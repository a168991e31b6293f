"""Pictures, stored once and held in memory once. Stored JSON has ``{"$picture": digest}`` in the place of each."""

import re
import zlib
from hashlib import blake2b
from sqlite3 import Connection
from typing import Any

import msgspec

from weathergage.core.data import Json

from .rows import Recent, from_json, insert

_KEY = "$picture"
#: A whole JSON string that is a picture's data URL, and is not a key.
_PICTURE = re.compile(rb'"(?<!\\")(data:image/[a-z]+;base64,[A-Za-z0-9+/=]{200,})"(?!:)')
_MARK = re.compile(rb'\{"\$picture":"([0-9a-f]{32})"\}')
_loaded: Recent[str] = Recent(256)


def taken_out(connection: Connection, encoded: bytes) -> bytes:
    """Compact JSON with its pictures stored apart."""

    def store(found: re.Match[bytes]) -> bytes:
        digest = blake2b(found[1], digest_size=16).hexdigest()
        insert(connection, "pictures", "IGNORE", digest=digest, body=found[1].decode())
        return f'{{"{_KEY}":"{digest}"}}'.encode()

    return _PICTURE.sub(store, encoded)


def lean(connection: Connection, document: Json) -> str:
    """A document as a column holds it."""
    return taken_out(connection, msgspec.json.encode(document)).decode()


def read_whole(connection: Connection, stored: bytes) -> Any:
    """What `taken_out` was given, decoded."""
    data = from_json(stored)
    return _put_back(connection, data) if _MARK.search(stored) else data


def _put_back(connection: Connection, data: Any) -> Any:
    if isinstance(data, list):
        return [_put_back(connection, item) for item in data]
    if not isinstance(data, dict):
        return data
    if len(data) == 1 and isinstance(digest := data.get(_KEY), str):
        return _loaded.get(digest, lambda: _read(connection, digest))
    return {key: _put_back(connection, value) for key, value in data.items()}


def _read(connection: Connection, digest: str) -> str:
    row = connection.execute("SELECT body FROM pictures WHERE digest = ?", (digest,)).fetchone()
    return str(row[0]) if row else ""


def drop_unused(connection: Connection) -> None:
    unused = {digest.encode() for (digest,) in connection.execute("SELECT digest FROM pictures")}
    if not unused:
        return
    for (body,) in connection.execute("SELECT body FROM documents UNION ALL SELECT body FROM scenarios"):
        unused.difference_update(_MARK.findall(body.encode()))
    for (packed,) in connection.execute("SELECT body FROM definitions"):
        unused.difference_update(_MARK.findall(zlib.decompress(packed)))
    connection.executemany("DELETE FROM pictures WHERE digest = ?", [(digest.decode(),) for digest in unused])
