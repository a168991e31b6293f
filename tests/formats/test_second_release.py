"""The evening that format 2 was frozen with: the party, the plunder, the phones and every kind of game."""

import pytest

from support import campaigns, table
from support.api import ok
from support.campaigns import SAMPLE
from support.formats import FIXTURES, boxes, opened, read, schema_of
from weathergage import check
from weathergage_bridge.store.database import Database

FOLDER = FIXTURES / "2"
BESIDES = read(FOLDER / "besides.json.gz")


@pytest.fixture
def old(tmp_path):
    with opened(FOLDER, tmp_path / "old") as api:
        yield api


def test_it_opens_with_the_tables_of_a_new_database(old, tmp_path):
    Database(tmp_path / "new").close()
    assert schema_of(tmp_path / "old" / "weathergage.sqlite") == schema_of(tmp_path / "new" / "weathergage.sqlite")


def test_the_party_and_its_plunder_are_as_they_were(old):
    party = ok(old.get(f"{SAMPLE}/people"))
    assert {"Żaneta", "Ysolde", "Basile"} <= {person["name"] for person in party["people"]}
    assert campaigns.document(old, "party", "party")["scale"]["kind"] == "d20"
    assert "silk" in [goods["id"] for goods in campaigns.document(old, "ship", "dove")["goods"]]
    assert campaigns.purse(old) == BESIDES["purse"]
    assert check(read(FOLDER / "pack.json"))


def test_a_phone_and_a_vtt_are_still_let_in(old):
    assert ok(old.get("/whoami", headers=BESIDES["paired"]))["kind"] == "vtt"
    with table.in_process(old.bridge) as send:
        phone = table.Device(send, BESIDES["phone"])
        assert any(phone.game(game)["seat"] != "public" for game in ok(phone.get("/relay/games"))["games"])


def test_the_codes_and_box_numbers_on_printed_sheets_still_lead_to_the_same_values(old):
    for code, printed in BESIDES["sheets"].items():
        now = boxes(old, code)
        assert {key: now.get(key) for key in printed} == printed, code


@pytest.mark.long
def test_each_game_with_a_free_action_waiting_undoes_plays_to_its_end_and_prints(old):
    games = [game for game in map(old.game, ok(old.get("/games?campaign=sample"))["games"]) if game["attempts"]]
    assert {game["game"] for game in games} == {"voyage", "naval_grid", "naval_abstract", "mass_battle"}
    for game in games:
        undone = old.undo(old.undo(game))
        assert old.redo(old.redo(undone))["view"] == game["view"]
        assert old.get(f"/games/{game['id']}/print/kit.pdf").data.startswith(b"%PDF")
        assert campaigns.play_out(old, game)["outcome"]
