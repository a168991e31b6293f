"""What every table's module needs: JSON in a column, the time, inserting by name, and a small cache."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from sqlite3 import Connection
from typing import Any, Generic, Literal, TypeVar

import msgspec

Kept = TypeVar("Kept")


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def to_json(data: Any) -> str:
    return msgspec.json.encode(data).decode()


def from_json(stored: str | bytes) -> Any:
    return msgspec.json.decode(stored)


def insert(
    connection: Connection, table: str, if_there: Literal["ABORT", "IGNORE", "REPLACE"] = "ABORT", /, **columns: Any
) -> None:
    """Add a row by its columns' names, so that a table can gain a column with a default."""
    connection.execute(_insertion(table, if_there, *columns), tuple(columns.values()))


@cache
def _insertion(table: str, if_there: str, *columns: str) -> str:
    return f"INSERT OR {if_there} INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


class Recent(Generic[Kept]):
    """The things last read, by the digest of their content, for all threads to share."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._lock = threading.Lock()
        self._kept: OrderedDict[str, Kept] = OrderedDict()

    def get(self, digest: str, read: Callable[[], Kept]) -> Kept:
        with self._lock:
            if digest in self._kept:
                self._kept.move_to_end(digest)
                return self._kept[digest]
        fresh = read()
        with self._lock:
            kept = self._kept.setdefault(digest, fresh)
            if len(self._kept) > self._most:
                self._kept.popitem(last=False)
            return kept
