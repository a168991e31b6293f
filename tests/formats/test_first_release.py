"""The evening that the first release stored: all of it opens, plays to its end and prints."""

import pytest

from support import campaigns
from support.api import ok
from support.campaigns import refused, upload
from support.evening import AUTO
from support.formats import RICH, boxes, opened, read
from weathergage import check
from weathergage.core.definitions import bundled
from weathergage_bridge.store import games

BESIDES = read(RICH / "besides.json.gz")


@pytest.fixture
def old(tmp_path):
    with opened(RICH, tmp_path / "old") as api:
        yield api


def titled(api, title):
    return api.game(next(game for game in ok(api.get("/games?campaign=sample"))["games"] if game["title"] == title))


@pytest.mark.parametrize("scenario", ["crossing", "duel", "chase", "field"])
def test_each_game_undoes_plays_to_its_end_and_prints(old, scenario):
    game = old.redo(titled(old, f"{scenario} under way"))
    while game["can_undo"]:
        game = old.undo(game)
        assert "trouble" not in game
    game = old.redo(old.redo(game))
    assert old.get(f"/games/{game['id']}/print/kit.pdf").data.startswith(b"%PDF")
    assert campaigns.play_out(old, game)["outcome"]

    waiting = titled(old, f"{scenario} waiting")
    waiting = old.act(waiting, {"type": "answer", "value": waiting["pending"]["maximum"]})
    waiting = old.act(waiting, {"type": "answer", "rest": True}) if waiting["pending"] else waiting
    assert any(roll["by"] == "hand" for event in waiting["events"] for roll in event["rolls"])

    finished = titled(old, f"{scenario} finished")
    assert old.get(f"/games/{finished['id']}/print/reference.pdf").data.startswith(b"%PDF")
    assert campaigns.hand_over(old, finished)


def test_the_codes_and_box_numbers_on_printed_sheets_still_lead_to_the_same_values(old):
    for code, printed in BESIDES["sheets"].items():
        now = boxes(old, code)
        assert {key: now.get(key) for key in printed} == printed, code


def test_the_bin_and_the_paired_vtts_are_as_they_were(old):
    assert sorted(item["key"] for item in ok(old.get("/bin?campaign=sample"))["items"]) == BESIDES["bin"]
    for key in BESIDES["bin"]:
        ok(old.post(f"/bin/{key}/restore", {}))
    assert campaigns.document(old, "ship", "alouette")["picture"].startswith("data:image/png")
    assert old.act(titled(old, "Binned"), AUTO)["events"]
    assert ok(old.get("/whoami", headers=BESIDES["paired"]))["kind"] == "vtt"
    assert old.get("/whoami", headers=BESIDES["revoked"] | {"Origin": None}).status_code == 401


def test_an_old_game_finds_the_definitions_that_were_added_since(old):
    with old.bridge.db.reading() as connection:
        pinned = games.load(connection, games.find(connection, titled(old, "duel under way")["id"])).definitions
    assert {(one["kind"], one["id"]) for one in bundled()} <= {(one["kind"], one["id"]) for one in pinned}
    assert pinned.get("rules", "naval_grid")["shot"]["chain_cap"] == 3


def test_its_documents_are_still_valid_input(api):
    assert check(read(RICH / "pack.json"))
    ok(api.post("/campaigns/default/pack/import", upload((RICH / "pack.json").read_bytes())))
    assert api.act(api.start("field"), AUTO)["events"]


def test_what_is_beyond_a_new_limit_opens_travels_and_is_edited_but_is_not_played(old):
    exported = old.get(f"/campaigns/{BESIDES['beyond_limits']}/export").data
    for file in (exported, (RICH / "beyond.weathergage").read_bytes()):
        campaign = ok(old.post("/campaigns/import", upload(file)))["id"]
        game = old.game(ok(old.get(f"/games?campaign={campaign}"))["games"][0])
        assert (game["view"], "Library" in game["trouble"]) == (None, True)
        assert refused(old.try_act(game, AUTO)) == "unplayable"
        assert refused(old.post("/games", {"scenario": "field", "campaign": campaign})) == "unplayable"
    path = f"/campaigns/{campaign}/documents/rules/mass_battle"
    rules = ok(old.get(path))
    rules = ok(old.put(path, rules | {"switches": rules["switches"] | {"round_limit": 10}}))
    assert refused(old.put(path, rules | {"switches": {"round_limit": "ten"}})).startswith("invalid")
    ok(old.put(path, rules | {"movement": rules["movement"] | {"command_die": "1d10"}}))
    ok(old.post(f"/games/{game['id']}/rules", {"revision": game["revision"]}))
    assert old.act(old.game(game), AUTO)["events"]
