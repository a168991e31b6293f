"""``weathergage print``."""

import json

import pytest
from click.testing import CliRunner
from PIL import Image

from support.pdf import has_text
from weathergage.core.definitions import bundled
from weathergage_bridge.cli import cli


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(cli, ["print", *line.split()], catch_exceptions=False)


def write(path, document):
    path.write_text(json.dumps(document), encoding="utf-8")


@pytest.mark.parametrize("kind", ["ship", "cards", "weather", "board", "roster", "counters", "reference", "kit"])
def test_every_public_kind_prints_with_nothing_else_named(run, tmp_path, kind):
    assert run(f"{kind} -o out.pdf --board page").exit_code == 0
    assert has_text((tmp_path / "out.pdf").read_bytes(), "Weathergage")


@pytest.mark.parametrize(("words", "shown"), [("weather doldrums", "The doldrums"), ("ship petrel", "Petrel")])
def test_a_bundled_table_or_ship_prints_by_its_name(run, tmp_path, words, shown):
    assert run(f"{words} -o out.pdf").exit_code == 0
    assert has_text((tmp_path / "out.pdf").read_bytes(), shown)


def test_a_ships_file_prints_for_the_game_asked_with_a_packs_hull(run, tmp_path):
    write(tmp_path / "ship.json", {"name": "Żółw", "hull": "junk"})
    write(tmp_path / "pack.json", bundled().get("hull", "sloop") | {"id": "junk", "name": "War junk"})
    assert run("ship ship.json -o out.pdf --game voyage --lang fr --paper letter --pack pack.json").exit_code == 0
    assert has_text((tmp_path / "out.pdf").read_bytes(), "Żółw War junk · fiche de voyage")


def test_a_missing_glyph_is_named_on_standard_error(run, tmp_path):
    write(tmp_path / "ship.json", {"name": "\U0010fffd", "hull": "sloop"})
    result = run("ship ship.json -o out.pdf --game voyage")
    assert (result.exit_code, "U+10FFFD" in result.stderr) == (0, True)


def test_a_board_can_be_written_for_a_vtt(run, tmp_path):
    assert run("board crossing -o map.png").exit_code == 0
    with Image.open(tmp_path / "map.png") as image:
        assert image.size == (700, 900)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("poem crossing -o out.pdf", "Choose from: kit, counters"),
        ("ship nowhere -o out.pdf", "nowhere"),
        ("ship crossing -o out.pdf --picture notes.txt", "notes.txt: The picture is not an image"),
        ("ship crossing -o out.pdf --font notes.txt", "not a TrueType font"),
        ("ship crossing -o missing/out.pdf", "out.pdf"),
        ("ship crossing -o out.png", "Name a .pdf file"),
        ("cards crossing -o out.pdf --offset nan 0", "offset"),
    ],
)
def test_a_mistake_gets_a_short_message_and_writes_nothing(run, tmp_path, line, message):
    (tmp_path / "notes.txt").write_text("Buy rum", encoding="utf-8")
    result = run(line)
    assert result.exit_code != 0
    assert message in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
