"""An upgrade is backed up first, and happens whole or not at all."""

import multiprocessing
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from support.api import BridgeProcess, RunningBridge, ok
from support.dying import KILLED, die_at, open_counting
from support.formats import RICH, data_folder, schema_of
from weathergage import Refusal
from weathergage_bridge.store import upgrading
from weathergage_bridge.store.database import FILE_NAME, Database


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        rows = {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in tables}
        return rows | {"format": connection.execute("PRAGMA user_version").fetchone()}


def test_an_upgraded_database_has_the_tables_of_a_new_one_and_a_backup_of_the_old(tmp_path):
    old = data_folder(RICH, tmp_path / "old")
    before = dump(old / FILE_NAME)
    with closing(Database(old)) as upgraded, closing(Database(tmp_path / "new")) as new:
        assert schema_of(upgraded.path) == schema_of(new.path)
        assert dump(upgraded.upgrade.backup) == before
        assert new.upgrade is None


@pytest.mark.parametrize("kills", [3, pytest.param(20, marks=pytest.mark.long)])
def test_kills_during_an_upgrade_lose_nothing(tmp_path, kills):
    ticks = count()
    open_counting(data_folder(RICH, tmp_path / "calm"), lambda: next(ticks) and None)
    length, folder = next(ticks), data_folder(RICH, tmp_path / "killed")
    before = dump(folder / FILE_NAME)
    for kill in range(1, kills + 1):
        victim = multiprocessing.get_context("spawn").Process(
            target=die_at, args=(folder, (length - 3) * kill // kills)
        )
        victim.start()
        victim.join()
        assert victim.exitcode == KILLED
        assert dump(folder / FILE_NAME) == before
    with BridgeProcess(folder) as bridge:
        assert "cut short and lost nothing" in bridge.said
        assert dump(folder / FILE_NAME) == dump(tmp_path / "calm" / FILE_NAME)
    assert list(folder.rglob("*.part*")) == []


def test_an_upgrade_that_fails_says_so_and_leaves_the_old_data(tmp_path, monkeypatch):
    def fill_the_disk(connection):
        connection.execute("PRAGMA max_page_count = 1")
        connection.execute("INSERT INTO pictures VALUES ('large', zeroblob(50000000))")

    monkeypatch.setitem(upgrading._REWRITES, 2, (*upgrading._REWRITES[2], fill_the_disk))
    before = dump(data_folder(RICH, tmp_path) / FILE_NAME)
    with pytest.raises(Refusal, match=r"They are unchanged.*disk"):
        Database(tmp_path)
    assert dump(tmp_path / FILE_NAME) == before


def test_a_backup_of_the_old_format_can_be_restored_into_the_new(tmp_path):
    bridge = RunningBridge(tmp_path)
    try:
        (data_folder(RICH, tmp_path / "backups") / FILE_NAME).rename(tmp_path / "backups/20200101-000000-0.sqlite")
        ok(bridge.api.post("/backups/20200101-000000-0/restore", {}))
        game = bridge.api.game(ok(bridge.api.get("/games?campaign=sample"))["games"][0])
        assert bridge.api.undo(game)["view"]
    finally:
        bridge.stop()
