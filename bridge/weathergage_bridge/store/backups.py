"""Rotating copies of the whole database, and going back to one."""

import logging
import shutil
import sqlite3
import threading
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from typing import TypedDict

from weathergage.core.errors import NotFound, Refusal

from . import devices, history, revocations, upgrading
from .database import Database
from .files import (
    FILE_NAME,
    StoreTrouble,
    copy_database,
    explained,
    file_trouble,
    rename,
    require_sound,
    take_folder,
)
from .rows import insert

#: The newest copies are all kept, and before them the last of each day, so one long evening cannot push out the rest.
NEWEST_KEPT = 6
DAYS_KEPT = 8
INTERVAL_SECONDS = 15 * 60
_STAMP = "%Y%m%d-%H%M%S-%f"
#: Who is let in, which going back to a copy leaves as it is.
_ACCESS = ("clients", "devices", "table_settings")
#: Tables that say nothing new of the GM's work: they change by themselves, or only along with a game's own row.
_NO_NEWS = (*_ACCESS, "receipts", "requests", "states", "events", "jumps", "definitions", "pictures")


class Backup(TypedDict):
    name: str
    taken: str
    bytes: int


def _files(folder: Path) -> list[Path]:
    """Newest first."""
    return sorted((folder / "backups").glob("[0-9]*-[0-9]*-[0-9]*.sqlite"), reverse=True)


def listed(db: Database) -> list[Backup]:
    return [
        {"name": path.stem, "taken": _taken(path).isoformat(timespec="seconds"), "bytes": path.stat().st_size}
        for path in _files(db.folder)
    ]


def _taken(path: Path) -> datetime:
    try:
        return datetime.strptime(path.stem, _STAMP).replace(tzinfo=UTC)
    except ValueError:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC)


def take(db: Database) -> str:
    """Copy the database, drop the copies that are no longer kept, and return the new one's name."""
    name = _copy(db)
    files = _files(db.folder)
    last_of_day = {path.name[:8]: path for path in reversed(files)}
    for path in set(files[NEWEST_KEPT:]) - set(sorted(last_of_day.values())[-DAYS_KEPT:]):
        with suppress(OSError):
            path.unlink()
    return name


def _copy(db: Database) -> str:
    return copy_database(db.folder, f"{datetime.now(UTC).strftime(_STAMP)}.sqlite").stem


def take_if_changed(db: Database) -> None:
    """Copies that all say the same would push out the older ones."""
    with db.reading() as connection:
        live = _fingerprint(connection)
    for newest in _files(db.folder)[:1]:
        with suppress(sqlite3.Error), closing(sqlite3.connect(newest)) as saved:
            if _fingerprint(saved) == live:
                return
    take(db)


def _fingerprint(connection: sqlite3.Connection) -> bytes:
    digest = blake2b()
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    for table in sorted({name for (name,) in tables} - set(_NO_NEWS)):
        digest.update(
            repr([table, *sorted(repr(tuple(row)) for row in connection.execute(f"SELECT * FROM {table}"))]).encode()
        )
    return digest.digest()


def keep_taking(db: Database, stop: threading.Event) -> None:
    """Take a copy soon after start-up and then at intervals, whenever something has changed. Runs in a thread."""
    wait = 5
    while not stop.wait(wait):
        wait = INTERVAL_SECONDS
        try:
            take_if_changed(db)
        except Refusal as trouble:
            logging.getLogger(__package__).warning("%s", trouble)


def restore(db: Database, name: str) -> None:
    """Go back to a copy while the bridge runs. What it replaces is copied first, so this can be taken back."""
    path = next((path for path in _files(db.folder) if path.stem == name), None)
    if path is None:
        raise NotFound("no_such_backup")
    # It is made ready in a temporary database, so that the live one changes in a single step.
    with db.alone() as live, closing(sqlite3.connect("", isolation_level=None)) as ready:
        with explained(path), closing(sqlite3.connect(path)) as saved:
            version = require_sound(saved, path)
            if not version:
                raise StoreTrouble("database_damaged", folder=str(path))
            saved.backup(ready)
        ready.row_factory = sqlite3.Row
        upgrading.upgrade(ready, version)
        for table in _ACCESS:
            ready.execute(f"DELETE FROM {table}")
            for row in live.execute(f"SELECT * FROM {table}"):
                insert(ready, table, **dict(row))
        for game_id, revision in live.execute("SELECT id, revision FROM games"):
            history.carry_on_from(ready, game_id, revision)
        devices.free_orphaned_seats(ready)
        _copy(db)
        ready.backup(live)


def restore_latest(folder: Path) -> str:
    """Put the newest sound copy in place of a database that will not open, which is set aside. Returns its name."""
    with ExitStack() as taken:
        taken.callback(take_folder(folder).release)
        path = next((path for path in _files(folder) if _is_sound(path)), None)
        if path is None:
            raise StoreTrouble("no_backup", folder=str(folder))
        stamp = datetime.now(UTC).strftime(_STAMP)
        try:
            partial = Path(shutil.copyfile(path, folder / "restoring.part"))
            with explained(folder), closing(sqlite3.connect(partial, isolation_level=None)) as restored:
                revocations.enforce(folder, restored)
            # All or none: a database parted from its write-ahead log would lose its latest actions.
            with ExitStack() as moved:
                for old in sorted(folder.glob(FILE_NAME + "*"), reverse=True):
                    aside = old.with_name(f"replaced-{stamp}-{old.name}")
                    rename(old, aside)
                    moved.callback(rename, aside, old)
                rename(partial, folder / FILE_NAME)
                moved.pop_all()
        except OSError as error:
            raise file_trouble(error, folder) from error
        return path.name


def _is_sound(path: Path) -> bool:
    try:
        with explained(path), closing(sqlite3.connect(path)) as saved:
            return require_sound(saved, path) > 0
    except Refusal:
        return False
