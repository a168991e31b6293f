"""The database: opening it safely, and transactions. Any number of threads read while one writes."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from . import upgrading
from .files import BUSY_SECONDS, FILE_NAME, StoreTrouble, explained, require_sound, take_folder

__all__ = ["FILE_NAME", "Database", "Reader", "StoreTrouble"]


class _InHand(threading.local):
    """What one thread has open."""

    connection: sqlite3.Connection | None = None
    #: Set inside `Database.as_one`: it takes over the first write transaction, to end it later.
    deferred: ExitStack | None = None


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    connection.row_factory = sqlite3.Row
    return connection


class Reader:
    """A way to read a database that some process has open as a `Database`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self._in_hand = _InHand()
        self._idle: list[sqlite3.Connection] = []
        self._closed = False

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """The data as they stood when the block began, which holds up nobody. Inside a transaction, it joins that."""
        if self._in_hand.connection is not None:
            yield self._in_hand.connection
            return
        with explained(self.folder):
            connection = self._in_hand.connection = self._spare()
            try:
                connection.execute("BEGIN")
                yield connection
            finally:
                if self._in_hand.connection is connection:
                    self._in_hand.connection = None
                connection.rollback()
                self._idle.append(connection)
                if self._closed:
                    self._close_readers()

    def changes(self, pause: float) -> Iterator[bool]:
        """For ever, after each pause: whether anything has been written since the last."""
        with closing(_connect(self.path)) as connection:
            last = None
            while True:
                time.sleep(pause)
                try:
                    (version,) = connection.execute("PRAGMA data_version").fetchone()
                except sqlite3.OperationalError:
                    version = None
                yield version != last
                last = version

    def _spare(self) -> sqlite3.Connection:
        try:
            return self._idle.pop()
        except IndexError:
            connection = _connect(self.path)
            connection.executescript("PRAGMA query_only = ON; PRAGMA cache_size = -500;")
            return connection

    def _close_readers(self) -> None:
        idle, self._idle = self._idle, []
        for connection in idle:
            connection.close()

    def close(self) -> None:
        self._closed = True
        self._close_readers()


class Database(Reader):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._turn = threading.RLock()
        with ExitStack() as opened, explained(folder):
            opened.callback(take_folder(folder).release)
            writer = self._writer = opened.enter_context(closing(_connect(self.path)))
            version = require_sound(writer, folder)
            writer.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
            # On macOS a plain sync stops at the disk's cache, which a power cut empties.
            writer.execute("PRAGMA fullfsync = ON")
            #: What was done to open the data of an older Weathergage, if anything.
            self.upgrade = upgrading.upgrade_in_place(writer, folder, version)
            self._opened = opened.pop_all()

    @contextmanager
    def alone(self) -> Iterator[sqlite3.Connection]:
        """The one connection that writes, for what SQLite does only outside a transaction."""
        with self._turn, explained(self.folder):
            yield self._writer

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on the disk by the end of the block. Inside another, it joins that one.

        All other writers wait meanwhile, so long work belongs before it.
        """
        if self.is_writing:
            yield self._writer
        elif self._in_hand.deferred is not None:
            yield self._in_hand.deferred.enter_context(self._transaction())
        else:
            with self._transaction() as connection:
                yield connection

    @contextmanager
    def as_one(self) -> Iterator[None]:
        """Keep a transaction begun in this block open to its end. A block that writes nothing holds up nobody."""
        try:
            with ExitStack() as self._in_hand.deferred:
                yield
        finally:
            self._in_hand.deferred = None

    @property
    def is_writing(self) -> bool:
        """Whether this thread is inside a transaction that writes."""
        return self._in_hand.connection is self._writer

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self.alone() as writer:
            writer.execute("BEGIN IMMEDIATE")
            self._in_hand.connection = writer
            try:
                yield writer
                writer.commit()
            finally:
                self._in_hand.connection = None
                writer.rollback()

    def close(self) -> None:
        with self._turn:
            super().close()
            self._opened.close()
