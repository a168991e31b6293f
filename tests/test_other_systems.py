"""What Windows and macOS do differently, simulated."""

import runpy
import struct
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from weathergage import Refusal
from weathergage_bridge.store import backups, files
from weathergage_bridge.store.database import FILE_NAME, Database
from weathergage_printables.drawing import fonts

ROOT = Path(__file__).resolve().parents[1]


def hold_open(monkeypatch, is_held):
    """Windows refuses to rename a file that another program has open."""
    replace = Path.replace

    def replace_unless_held(path, target):
        if is_held(path):
            raise PermissionError(13, "The file is being used by another process")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)


def test_a_backup_waits_for_a_virus_scanner_to_let_go(tmp_path, monkeypatch):
    held = iter([True, True, False])
    hold_open(monkeypatch, lambda _path: next(held))
    monkeypatch.setattr(files, "BUSY_SECONDS", 60)
    with closing(Database(tmp_path)) as db:
        name = backups.take(db)
        assert [copy["name"] for copy in backups.listed(db)] == [name]


def test_a_restore_that_cannot_move_the_database_leaves_its_log_beside_it(tmp_path, monkeypatch):
    with closing(Database(tmp_path)) as db:
        backups.take(db)
    log = tmp_path / f"{FILE_NAME}-wal"
    log.write_bytes(b"the latest actions")
    hold_open(monkeypatch, lambda path: path.name == FILE_NAME)
    monkeypatch.setattr(files, "BUSY_SECONDS", 0)
    with pytest.raises(Refusal, match="Another program has locked"):
        backups.restore_latest(tmp_path)
    assert log.read_bytes() == b"the latest actions"


def test_a_system_font_that_cannot_be_read_is_tried_once_and_passed_over(tmp_path, monkeypatch):
    tried = []

    def unreadable(_name, path):
        tried.append(path)
        raise struct.error

    for face in ("sans", "serif"):
        fonts.face_font(face)
    monkeypatch.setattr(fonts, "TTFont", unreadable)
    monkeypatch.setattr(fonts, "_spare_paths", lambda: [tmp_path / "odd.ttc"])
    unknown = "\U0010fff0\U0010fff1"
    assert fonts.shape(unknown, "sans").missing == unknown
    assert len(tried) == 1


def test_the_launcher_finds_the_source_when_python_reads_no_pth_file(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    env = runpy.run_path(str(ROOT / "launcher.py"))["environment"]()
    for package in ("weathergage", "weathergage_printables", "weathergage_bridge"):
        found = f"import importlib.util, sys; sys.exit(not importlib.util.find_spec('{package}'))"
        assert subprocess.call([sys.executable, "-S", "-c", found], env=env, cwd=tmp_path) == 0
