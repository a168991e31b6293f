"""The data folder and its files, and plain words for what can go wrong with them."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from weathergage.core.data import FORMAT
from weathergage.core.errors import BadInput, Refusal

FILE_NAME = "weathergage.sqlite"
#: How long to wait for another program, such as a virus scanner, to let go of the file.
BUSY_SECONDS = 2.0

_TROUBLES = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_IOERR: "disk_full",
    sqlite3.SQLITE_BUSY: "database_locked",
    sqlite3.SQLITE_LOCKED: "database_locked",
    sqlite3.SQLITE_CORRUPT: "database_damaged",
    sqlite3.SQLITE_NOTADB: "database_damaged",
    sqlite3.SQLITE_READONLY: "folder_unwritable",
    sqlite3.SQLITE_CANTOPEN: "folder_unwritable",
}


class StoreTrouble(Refusal):
    """The disk or the database file is at fault, not the request."""


def trouble_for(error: BaseException | None, folder: Path) -> StoreTrouble | None:
    """The refusal that names the remedy, if SQLite is complaining of the disk or the file."""
    code = _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return StoreTrouble(code, folder=str(folder)) if code else None


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if trouble := trouble_for(error, folder):
            raise trouble from error
        raise


def file_trouble(error: OSError, folder: Path) -> StoreTrouble:
    return StoreTrouble("database_locked" if isinstance(error, PermissionError) else "disk_full", folder=str(folder))


def take_folder(folder: Path) -> FileLock:
    """Make the data folder this process's own. The system frees the lock if the process is killed."""
    lock = FileLock(folder / "weathergage.lock", thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _try_writing(folder)
        lock.acquire(timeout=0)
    except Timeout:
        raise StoreTrouble("already_running", folder=str(folder)) from None
    except OSError:
        raise StoreTrouble("folder_unwritable", folder=str(folder)) from None
    _tidy(folder)
    return lock


def _try_writing(folder: Path) -> None:
    """Not with `tempfile`, which on Windows takes a refusal for a name in use and tries others for hours."""
    trial = folder / f"trial-{os.getpid()}.part"
    trial.write_bytes(b"")
    with suppress(OSError):
        trial.unlink()


def _tidy(folder: Path) -> None:
    """Remove the half-written files that a kill left. The folder may hold others of the GM's."""
    for pattern in ("trial-*.part", "restoring.part", "backups/copying-*.part*"):
        for path in folder.glob(pattern):
            with suppress(OSError):
                path.unlink()


def require_sound(connection: sqlite3.Connection, folder: Path) -> int:
    """The format version of a database that is whole and that this Weathergage can read; 0 if it is empty."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise BadInput("newer_format", found=version, known=FORMAT)
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise StoreTrouble("database_damaged", folder=str(folder))
    return version


def copy_database(folder: Path, name: str) -> Path:
    """Copy the database into ``backups``, whole or not at all."""
    path = folder / "backups" / name
    partial = path.with_name(f"copying-{threading.get_ident()}.part")
    try:
        path.parent.mkdir(exist_ok=True)
        partial.unlink(missing_ok=True)
        # A connection of its own reads one consistent state without holding up play.
        with explained(folder), closing(sqlite3.connect(folder / FILE_NAME)) as source:
            source.execute("VACUUM INTO ?", (str(partial),))
        with partial.open("r+b") as written:
            # SQLite does not sync such a copy, and a power cut must not leave an empty one under a good name.
            os.fsync(written.fileno())
        rename(partial, path)
    except OSError as error:
        raise file_trouble(error, folder) from error
    finally:
        with suppress(OSError):
            partial.unlink()
    return path


def rename(old: Path, new: Path) -> None:
    """Windows renames no file that is open, and a virus scanner opens each new one for a moment."""
    deadline = time.monotonic() + BUSY_SECONDS
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            old.replace(new)
            return
        time.sleep(0.05)
    old.replace(new)
