"""The games stand apart from what they share, and their types cross into the panels and the sheets."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from weathergage.games import GAMES

ROOT = Path(__file__).parents[1]
SOURCES = ("rules", "printables", "bridge", "vtt_module")
_ANY_GAME = "|".join(GAMES)
#: An import from a game, or its name as a value.
NAMES_A_GAME = re.compile(
    rf"""^(?:from|import) .*[./](?:{_ANY_GAME})[./ ]|(?<![\[(])(?<!"data-action": )["'`]({_ANY_GAME})["'`](?!:)""", re.M
)
#: The list of games, and the files whose very subject is one game or the passage from one to another.
ABOUT_GAMES = re.compile(
    r"weathergage/games\.py|weathergage/generate/|screens/(generate|encounter)/|importing/ships\.py"
    r"|campaign/(encounters|voyage_ships|shipyard|armies|port)\.py|handover/encounters\.js"
    r"|campaigning/(voyages|fights)\.py"
    r"|routes/(foundry|encounters)\.py|campaign/(members|landing)\.js"
)


def test_no_shared_file_names_a_game():
    paths = [path for folder in SOURCES for path in (ROOT / folder).rglob("*") if path.suffix in (".py", ".js")]
    shared = [path for path in paths if not set(GAMES) & set(path.parts) and not ABOUT_GAMES.search(path.as_posix())]
    assert len(shared) > 200
    naming = [path for path in shared if NAMES_A_GAME.search(path.read_text(encoding="utf-8"))]
    assert [path.relative_to(ROOT).as_posix() for path in naming] == []


@pytest.fixture
def copy(tmp_path):
    for folder in (*SOURCES, "templates", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.png"))
    return tmp_path


def run_in(copy, *command):
    paths = os.pathsep.join(str(copy / folder) for folder in SOURCES[:3])
    environment = os.environ | {"PYTHONPATH": f"{paths}{os.pathsep}{ROOT / 'tests'}"}
    return subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True, encoding="utf-8")


def replace(path, old, new):
    source = path.read_text(encoding="utf-8")
    assert old in source
    path.write_text(source.replace(old, new), encoding="utf-8")


def test_a_fifth_game_plays_and_prints_with_only_the_list_of_games_changed(copy):
    toy = ROOT / "tests" / "support" / "fifth_game"
    shutil.copytree(toy / "regatta", copy / "rules" / "weathergage" / "regatta")
    shutil.copytree(toy / "templates", copy / "templates", dirs_exist_ok=True)
    replace(copy / "rules" / "weathergage" / "games.py", '"mass_battle")', '"mass_battle", "regatta")')
    done = run_in(copy, sys.executable, toy / "evening.py", copy / "data")
    assert done.returncode == 0, done.stderr
    assert re.fullmatch(r"(Blue|Red) is first home\.\n", done.stdout)


@pytest.mark.long
def test_renaming_a_key_of_a_view_fails_mypy_and_tsc(copy):
    for name in ("pyproject.toml", "tsconfig.json", "package.json"):
        shutil.copy(ROOT / name, copy)
    (copy / "node_modules").symlink_to(ROOT / "node_modules")
    grid = copy / "rules" / "weathergage" / "naval_grid"
    replace(grid / "shapes.py", "    firepower:", "    broadside_dice:")
    for path in grid.glob("*.py"):
        path.write_text(path.read_text(encoding="utf-8").replace('"firepower":', '"broadside_dice":'), encoding="utf-8")
    assert re.search(r"printables.*firepower", run_in(copy, sys.executable, "-m", "mypy", "printables").stdout)
    assert "is stale" in run_in(copy, sys.executable, "-m", "tools.generate_types", "--check", "naval_grid").stdout
    assert run_in(copy, sys.executable, "-m", "tools.generate_types", "naval_grid").returncode == 0
    assert re.search(r"games/naval_grid.*firepower", run_in(copy, "node", "node_modules/typescript/bin/tsc").stdout)


@pytest.mark.long
def test_under_a_tenth_of_the_panels_property_reads_are_untyped():
    count = json.loads(subprocess.check_output(["node", "tools/count_untyped.js"], cwd=ROOT))
    assert count["untyped"] < count["reads"] / 10, count
