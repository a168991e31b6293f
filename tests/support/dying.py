"""A process that dies at a chosen moment of opening a database, with no chance to tidy up."""

import os
import sqlite3
from itertools import count
from unittest.mock import patch

from weathergage_bridge.store.database import Database

KILLED = 9


def open_counting(folder, tick):
    """Open a database, calling `tick` after every thousand of SQLite's own instructions on any connection."""
    connect = sqlite3.connect

    def watched(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(tick, 1000)
        # So that an unfinished upgrade has reached the disk.
        connection.execute("PRAGMA cache_size = 10")
        return connection

    with patch.object(sqlite3, "connect", watched):
        Database(folder).close()


def die_at(folder, moment):
    ticks = count()
    open_counting(folder, lambda: next(ticks) == moment and os._exit(KILLED))
