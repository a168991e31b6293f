"""What every table's module needs: JSON in a column, the time, and inserting by name."""

from datetime import UTC, datetime
from functools import cache
from sqlite3 import Connection
from typing import Any, Literal

import msgspec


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
