"""Bringing a database to the present format.

Each format has a folder in ``tables``, whose files run in the order of their names. A new database takes every step
too. Never change the steps of a released format: add a folder.
"""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from weathergage.core.data import FORMAT

from . import events, pictures
from .files import StoreTrouble, copy_database, trouble_for
from .rows import from_json

_TABLES = Path(__file__).with_name("tables")


@dataclass(slots=True, frozen=True)
class Upgrade:
    #: The data as they were, which the older Weathergage can still open.
    backup: Path
    #: Whether an earlier attempt had failed or been stopped.
    tried_before: bool


def upgrade_in_place(connection: Connection, folder: Path, version: int) -> Upgrade | None:
    """Upgrade the GM's own database, after a backup that is never rotated out."""
    if version in (0, FORMAT):
        upgrade(connection, version)
        return None
    # It outlives an attempt that does not end, whose backup the next attempt then replaces.
    marker = folder / "upgrade-under-way"
    tried_before = marker.exists()
    earlier = len(list(folder.glob(f"backups/format-{version}*.sqlite")))
    number = max(1, earlier if tried_before else earlier + 1)
    try:
        backup = copy_database(folder, f"format-{version}{f'-{number}' if number > 1 else ''}.sqlite")
        marker.touch()
        upgrade(connection, version)
    except (StoreTrouble, sqlite3.Error, zlib.error, OSError, ValueError, LookupError) as error:
        trouble = error if isinstance(error, StoreTrouble) else trouble_for(error, folder)
        raise StoreTrouble("upgrade_failed", cause=trouble.text if trouble else repr(error)) from error
    with suppress(OSError):
        marker.unlink()
    return Upgrade(backup, tried_before)


def upgrade(connection: Connection, version: int) -> None:
    """Take every step after `version` in one transaction, so that a failure or a kill leaves all as it was."""
    if version == FORMAT:
        return
    connection.execute("BEGIN IMMEDIATE")
    try:
        for step in range(version + 1, FORMAT + 1):
            for statement in _statements(step):
                connection.execute(statement)
            for rewrite in _REWRITES.get(step, ()):
                rewrite(connection)
        connection.execute(f"PRAGMA user_version = {FORMAT}")
        connection.commit()
    finally:
        connection.rollback()


def _statements(step: int) -> Iterator[str]:
    """One by one, since running a script would end the transaction."""
    for path in sorted((_TABLES / str(step)).glob("*.sql")):
        statement = ""
        for line in path.read_text(encoding="utf-8").splitlines(keepends=True):
            statement += line
            if sqlite3.complete_statement(statement):
                yield statement
                statement = ""


def _gather_events(connection: Connection) -> None:
    for (game,) in connection.execute("SELECT id FROM games").fetchall():
        rows = connection.execute("SELECT body, retracted FROM single_events WHERE game = ? ORDER BY id", (game,))
        events.put_back(connection, game, ((from_json(body), retracted) for body, retracted in rows))
    connection.execute("DROP TABLE single_events")


def _take_out_pictures(connection: Connection) -> None:
    for key, body in connection.execute("SELECT rowid, body FROM documents").fetchall():
        lean = pictures.taken_out(connection, body.encode()).decode()
        connection.execute("UPDATE documents SET body = ? WHERE rowid = ?", (lean, key))
    for (digest,) in connection.execute("SELECT digest FROM definitions").fetchall():
        (packed,) = connection.execute("SELECT body FROM definitions WHERE digest = ?", (digest,)).fetchone()
        packed = zlib.compress(pictures.taken_out(connection, zlib.decompress(packed)))
        connection.execute("UPDATE definitions SET body = ? WHERE digest = ?", (packed, digest))


#: By format, what SQL alone cannot do. They run after that format's files.
_REWRITES: dict[int, tuple[Callable[[Connection], None], ...]] = {2: (_gather_events, _take_out_pictures)}
