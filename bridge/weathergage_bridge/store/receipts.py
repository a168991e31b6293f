"""The replies to the latest writes, so that one that is sent again is answered and not done twice."""

import zlib
from sqlite3 import Connection

from .rows import insert

KEPT = 200


def find(connection: Connection, key: str) -> tuple[int, bytes] | None:
    row = connection.execute("SELECT status, body FROM receipts WHERE key = ?", (key,)).fetchone()
    return (row["status"], zlib.decompress(row["body"])) if row else None


def keep(connection: Connection, key: str, status: int, body: bytes) -> None:
    insert(connection, "receipts", key=key, status=status, body=zlib.compress(body, 1))
    connection.execute("DELETE FROM receipts WHERE place <= (SELECT max(place) FROM receipts) - ?", (KEPT,))
