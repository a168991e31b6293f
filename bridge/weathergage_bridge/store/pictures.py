"""Pictures, stored once and held in memory once. Stored JSON has ``{"$picture": digest}`` in the place of each."""

import re
import zlib
from hashlib import blake2b
from sqlite3 import Connection
from typing import Any

import msgspec

from ..recent import Recent
from .rows import from_json, insert

_KEY = "$picture"
#: A whole JSON string that is a picture's data URL, and is not a key.
_PICTURE = re.compile(rb'"(?<!\\")(data:image/[a-z]+;base64,[A-Za-z0-9+/=]{200,})"(?!:)')
MARK = re.compile(rb'\{"\$picture":"([0-9a-f]{32})"\}')
_loaded: Recent[str] = Recent(256)


def taken_out(connection: Connection, encoded: bytes) -> bytes:
    """Compact JSON with its pictures stored apart."""
    if b"data:image/" not in encoded:
        return encoded
    return _PICTURE.sub(lambda found: f'{{"{_KEY}":"{store(connection, found[1])}"}}'.encode(), encoded)


def store(connection: Connection, picture: bytes) -> str:
    digest = blake2b(picture, digest_size=16).hexdigest()
    if not connection.execute("SELECT 1 FROM pictures WHERE digest = ?", (digest,)).fetchone():
        insert(connection, "pictures", digest=digest, body=picture.decode())
    return digest


def whole(connection: Connection, stored: bytes) -> bytes:
    """What `taken_out` was given."""
    return MARK.sub(lambda found: msgspec.json.encode(read(connection, found[1].decode())), stored)


def lean(connection: Connection, data: Any) -> str:
    """Documents as a column holds them. Their pictures go first, so that no copy is made of them all."""
    return msgspec.json.encode(_marked(connection, data)).decode()


def _marked(connection: Connection, data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _marked(connection, value) for key, value in data.items()}
    if isinstance(data, list):
        return [_marked(connection, item) for item in data]
    if isinstance(data, str) and data.startswith("data:image/") and _PICTURE.fullmatch(f'"{data}"'.encode()):
        return {_KEY: store(connection, data.encode())}
    return data


def read_whole(connection: Connection, stored: bytes) -> Any:
    """What `taken_out` was given, decoded."""
    data = from_json(stored)
    return _put_back(connection, data) if MARK.search(stored) else data


def _put_back(connection: Connection, data: Any) -> Any:
    if isinstance(data, list):
        return [_put_back(connection, item) for item in data]
    if not isinstance(data, dict):
        return data
    if len(data) == 1 and isinstance(digest := data.get(_KEY), str):
        return read(connection, digest)
    return {key: _put_back(connection, value) for key, value in data.items()}


def read(connection: Connection, digest: str) -> str:
    def from_the_table() -> str:
        (body,) = connection.execute("SELECT body FROM pictures WHERE digest = ?", (digest,)).fetchone()
        return str(body)

    return _loaded.get(digest, from_the_table)


def drop_unused(connection: Connection) -> None:
    rows = connection.execute("SELECT digest FROM pictures EXCEPT SELECT digest FROM game_pictures")
    unused = {digest.encode() for (digest,) in rows}
    if not unused:
        return
    for (body,) in connection.execute("SELECT body FROM documents UNION ALL SELECT body FROM scenarios"):
        unused.difference_update(MARK.findall(body.encode()))
    for (packed,) in connection.execute("SELECT body FROM definitions"):
        unused.difference_update(MARK.findall(zlib.decompress(packed)))
    connection.executemany("DELETE FROM pictures WHERE digest = ?", [(digest.decode(),) for digest in unused])
