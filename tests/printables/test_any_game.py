"""The shared files know no game: a fifth prints with none of them changed."""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import pytest

import weathergage_printables
from support.pdf import audit, has_text
from weathergage import games
from weathergage.core import wording
from weathergage.core.definitions import bundled
from weathergage.core.game import Piece, Value
from weathergage.core.seats import Seat
from weathergage_printables.drawing import Para, Sheet
from weathergage_printables.jobs import Prints, prints_for
from weathergage_printables.shop import offer, print_match


def test_no_shared_file_names_a_game():
    root = Path(weathergage_printables.__file__).parent
    shared = [path for path in root.rglob("*.py") if path.relative_to(root).parts[0] not in games.GAMES]
    shared += [
        *root.parents[1].glob("bridge/*/routes/printing.py"),
        *root.parents[1].glob("bridge/*/commands/print.py"),
    ]
    shared += root.parents[1].glob("vtt_module/panels/screens/p[ar][pi]*/*.js")
    named = re.compile("|".join(games.GAMES))
    assert len(shared) > 40
    assert [path.name for path in shared if named.search(path.read_text(encoding="utf-8"))] == []


def test_a_ships_sheet_loads_no_other_game():
    script = (
        "import sys; from weathergage_printables.shop import bundled, print_document;"
        "print_document(bundled().get('ship', 'petrel'), 'ship'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [game for game in games.GAMES if any(f".{game}." in name for name in loaded)] == ["naval_grid"]


@dataclass
class Regatta:
    buoys: int = 7


@pytest.fixture
def regatta(monkeypatch):
    """A stand-in for a match of a fifth game, with what printing asks of one."""
    state = Regatta()
    game = SimpleNamespace(
        name="regatta",
        fields="ship",
        clock=lambda _state: "Lap 1",
        pieces=lambda _state, _seat: [Piece("boat", "Gull", "hull-sloop", "blue", 0, 0, "G1", 0)],
        values=lambda _state: [Value("buoys", "Buoys rounded", "The race", state, "buoys")],
    )
    monkeypatch.setattr(games, "GAMES", (*games.GAMES, "regatta"))
    monkeypatch.setitem(sys.modules, "weathergage.regatta.game", SimpleNamespace(Regatta=game))
    for key, words in {"regatta.name": "Regatta", "regatta.credit": "Our own", "regatta.summary": "A race."}.items():
        monkeypatch.setitem(wording.catalogue("en"), key, words)
    yield SimpleNamespace(
        game=game,
        state=state,
        summary=None,
        definitions=bundled(),
        seats=lambda: [Seat("gm", "GM")],
        require_seat=lambda _seat: None,
        title_for=lambda _seat: "Round the island",
        passing_view=lambda _seat, _lang: {"buoys": state.buoys},
    )
    prints_for.cache_clear()


def test_a_game_with_no_sheets_of_its_own_has_a_kit_of_counters_and_the_record(regatta):
    printout = print_match(regatta, "kit", code="3FA9C1-1", traced=True)
    assert (list(printout.contents), audit(printout)) == (["kit", "counters", "record"], [])
    assert all(has_text(printout, words) for words in ("Round the island", "G1", "Buoys rounded"))


def test_a_game_with_a_package_of_sheets_is_offered_for_what_it_fields(regatta, monkeypatch):
    prints = Prints({"ship": lambda job: [Sheet("Gull", [Para(job.view["buoys"], "Buoys")])]}, kit=("ship",))
    package = SimpleNamespace(__spec__=weathergage_printables.__spec__)
    monkeypatch.setitem(sys.modules, "weathergage_printables.regatta", package)
    monkeypatch.setitem(sys.modules, "weathergage_printables.regatta.prints", SimpleNamespace(PRINTS=prints))
    assert has_text(print_match(regatta, "kit"), "Buoys 7")
    assert {kind["id"]: kind["documents"] for kind in offer("regatta")}["ship"] == ["ship", "fleet", "scenario", "game"]
