"""The tokens that the GM has revoked, listed beside the database so that going back to a backup lets nobody back in."""

import os
from pathlib import Path
from sqlite3 import Connection

from .files import file_trouble

_FILE_NAME = "revoked.txt"


def note(folder: Path, token_hash: str) -> None:
    try:
        with (folder / _FILE_NAME).open("a", encoding="ascii") as file:
            # On a line of its own, even after one that a power cut left unfinished.
            file.write(f"\n{token_hash}")
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise file_trouble(error, folder) from error


def enforce(folder: Path, connection: Connection) -> None:
    """Take the revoked tokens out of a database of any format."""
    path = folder / _FILE_NAME
    hashes = path.read_text(encoding="ascii", errors="replace").split() if path.exists() else []
    for (table,) in connection.execute(
        "SELECT name FROM sqlite_master WHERE name IN ('clients', 'devices')"
    ).fetchall():
        connection.executemany(f"DELETE FROM {table} WHERE token_hash = ?", [(one,) for one in hashes])
