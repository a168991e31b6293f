import json
import os
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from support.api import BridgeProcess
from weathergage import Refusal
from weathergage_bridge.cli import cli
from weathergage_bridge.commands._shared import write_whole


def run(*arguments, **env):
    result = CliRunner().invoke(cli, [str(argument) for argument in arguments], env=env, catch_exceptions=False)
    return result.exit_code, result.stderr or result.stdout


def test_check_accepts_a_good_file_and_lists_every_problem_of_a_bad_one(tmp_path):
    file = tmp_path / "tern.json"
    file.write_text(json.dumps({"name": "Tern", "hull": "sloop"}), encoding="utf-8")
    assert run("check", file) == (0, f"{file} is a valid ship.\n")
    file.write_text(json.dumps({"name": "", "hull": "sloop", "morale": 0}), encoding="utf-8")
    assert run("check", file) == (1, f"{file}: name: must not be empty.\n{file}: morale: must be at least 1.\n")
    assert "doit valoir au moins 1" in run("check", file, WEATHERGAGE_LANG="fr")[1]


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "cannot be read"), (b"{", "line 1, column 2"), (b"\x00\xff\xfe", "cannot be read as")]
)
def test_an_unreadable_file_is_named(tmp_path, content, cause):
    file = tmp_path / "bad.json"
    if content:
        file.write_bytes(content)
    code, message = run("check", file)
    assert (code, str(file) in message, cause in message) == (1, True, True)


def test_a_busy_port_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, message = run("--port", taken.getsockname()[1], "--data", tmp_path, "--no-browser")
    assert (code, "choose another port with --port" in message) == (1, True)


def test_an_unwritable_folder_gets_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    code, message = run("serve", "--data", tmp_path / "file" / "data")
    assert (code, message) == (
        1,
        f"Weathergage cannot write in {tmp_path / 'file' / 'data'}. Choose another folder with --data.\n",
    )


def test_the_bridge_runs_in_a_folder_with_any_name_and_stops_cleanly(tmp_path):
    with BridgeProcess(tmp_path / "Données d'été #1 ?%") as bridge:
        assert bridge.api.start("crossing")["revision"] == 0
        bridge.process.terminate()
        assert bridge.process.wait(60) == 0


def test_a_legacy_console_encoding_breaks_no_message(tmp_path):
    file = tmp_path / "Żuraw.json"
    file.write_text(json.dumps({"name": "Żuraw", "hull": "sloop"}), encoding="utf-8")
    env = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONWARNDEFAULTENCODING": "1"}
    done = subprocess.run([sys.executable, "-m", "weathergage_bridge", "check", file], env=env, capture_output=True)
    assert (done.returncode, done.stderr, b"valid ship" in done.stdout) == (0, b"", True)


def test_a_file_is_written_whole_or_left_alone(tmp_path, monkeypatch):
    def held_open(*_paths):
        raise PermissionError(13, "Permission denied")

    file = tmp_path / "sheet.pdf"
    write_whole(file, b"first")
    monkeypatch.setattr("pathlib.Path.replace", held_open)
    with pytest.raises(Refusal, match="close it if it is open in another program"):
        write_whole(file, b"second")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("sheet.pdf", b"first")]
