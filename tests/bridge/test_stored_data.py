"""The store stays sound and lean: nothing kept that cannot be shown, pictures once, backups that count."""

import gzip
import json

import pytest

from support.api import BridgeProcess, ok
from support.campaigns import SAMPLE, change, document, everything, hand_over, records, refused, upload
from support.evening import AUTO, pair, picture
from weathergage.core import limits
from weathergage.games import game_class
from weathergage_bridge.store import archive, backups, clients, games

HIGH_GROUND = {
    "game": "mass_battle",
    "name": "The ridge",
    "sides": [
        {"id": "blue", "army": "royal_host", "positions": {"left": ["high_ground"]}},
        {"id": "red", "army": "iron_horde"},
    ],
}


def without_high_ground(api):
    rules = document(api, "rules", "mass_battle")
    rows = [row for row in rules["tactical"]["rows"] if row["id"] != "high_ground"]
    return api.put(f"{SAMPLE}/documents/rules/mass_battle", rules | {"tactical": rules["tactical"] | {"rows": rows}})


def test_a_row_that_a_saved_scenario_uses_cannot_be_removed(api):
    ok(api.post(f"{SAMPLE}/documents/scenario", HIGH_GROUND))
    reply = without_high_ground(api)
    assert refused(reply) == "would_break"
    assert "The ridge" in reply.json["detail"]


def test_rules_that_lack_a_row_of_a_battle_are_not_applied_to_it(api):
    battle = api.act(api.start(HIGH_GROUND, campaign="sample"), AUTO)
    ok(without_high_ground(api))
    reply = api.post(f"/games/{battle['id']}/rules", {"revision": battle["revision"]})
    assert refused(reply)
    assert "high ground" in reply.json["detail"].lower().replace("_", " ")
    assert api.act(api.game(battle), AUTO)["events"]


@pytest.fixture
def spoil(monkeypatch):
    """Makes the rules fail to draw a voyage on some days, as a later release's might."""
    voyage = game_class("voyage")
    view = voyage.view

    def from_day(day):
        monkeypatch.setattr(voyage, "view", lambda *asked: {}["fog"] if asked[1].day >= day else view(*asked))

    return from_day


@pytest.mark.parametrize("seat", ["gm", "party/ship1/helmsman"])
def test_no_state_is_stored_that_cannot_be_shown(api, spoil, seat):
    game = api.act(api.start("crossing"), AUTO)
    action, before = api.game(game, seat)["choices"][0]["action"], everything(api)
    spoil(0)
    assert refused(api.try_act(game, action, seat)) == refused(api.post("/games", {"scenario": "crossing"}))
    assert everything(api) == before


def test_a_game_that_cannot_be_shown_says_why_offers_undo_and_spoils_no_import(api, spoil):
    sound = api.act(api.start("crossing", campaign="sample", title="Secret errand"), AUTO)
    spoiled = api.act(api.act(sound, AUTO), AUTO)
    spoil(sound["view"]["day"] + 1)
    shown = api.game(spoiled)
    assert (shown["view"], shown["can_undo"], "“fog”" in shown["trouble"]) == (None, True, True)
    for_players = api.get(f"/relay/games/{sound['id']}?user=ann").text
    assert ("fog" in for_players, "errand" in for_players) == (False, False)
    copy = ok(api.post("/campaigns/import", upload(api.get(f"{SAMPLE}/export").data)))["id"]
    assert len(ok(api.get(f"/games?campaign={copy}"))["games"]) == 1
    assert api.undo(api.undo(shown))["view"] == sound["view"]


def size_of(api):
    with api.bridge.db.reading() as connection:
        return connection.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[
            0
        ]


def test_a_picture_is_stored_once_however_many_games_pin_it(api):
    flag = picture(1, side=200)
    change(api, "ship", "petrel", picture=flag)
    before, loaded = size_of(api), set()
    for morale in range(60, 64):
        change(api, "ship", "petrel", morale=morale)
        game = api.start("chase", campaign="sample")
        hand_over(api, api.act(game, {"type": "end"}))
        with api.bridge.db.reading() as connection:
            pinned = games.load(connection, games.find(connection, game["id"])).definitions.get("ship", "petrel")
        assert pinned["picture"] == flag
        loaded.add(id(pinned["picture"]))
    assert len(loaded) == 1
    assert size_of(api) - before < 4 * len(flag) * 0.75
    copy = ok(api.post("/campaigns/import", upload(api.get(f"{SAMPLE}/export").data)))["id"]
    assert document(api, "ship", "petrel", f"/campaigns/{copy}")["picture"] == flag
    for campaign, left in (("sample", 1), (copy, 0)):
        ok(api.delete(f"/campaigns/{campaign}"))
        ok(api.delete(f"/bin/campaign.{campaign}"))
        with api.bridge.db.reading() as connection:
            assert connection.execute("SELECT count(*) FROM pictures").fetchone()[0] == left


def test_text_that_looks_like_a_picture_reads_back_as_it_was(api):
    for words in (f'say "{picture(1, side=8)}', '{"$picture":"' + "0" * 32 + '"}'):
        assert change(api, "scenario", "duel", summary=words) == document(api, "scenario", "duel")


def test_what_export_writes_import_reads_and_what_import_could_not_is_refused(api, monkeypatch):
    game = api.start("field", campaign="sample")
    for _ in range(60):
        game = api.act(game, {"type": "note", "text": "Hold"})
    file = api.get(f"{SAMPLE}/export").data
    # The same proportions as a battle of thousands of units, at a size that a test can afford.
    monkeypatch.setattr(limits, "CAMPAIGN_BYTES", len(file))
    monkeypatch.setattr(archive.records, "_ALWAYS_UNPACKED_BYTES", 0)
    assert len(gzip.decompress(file)) > 10 * len(file)
    ok(api.post("/campaigns/import", upload(file)))
    monkeypatch.setattr(limits, "CAMPAIGN_BYTES", len(file) - 1)
    assert refused(api.get(f"{SAMPLE}/export")) == "export_too_large"


def test_a_game_keeps_the_scenario_that_it_was_started_with(api):
    api.start(HIGH_GROUND, campaign="sample")
    kept = [record for record in map(json.loads, records(api, "sample")) if record["type"] == "Scenario"]
    assert [record["body"] for record in kept] == [HIGH_GROUND | {"kind": "scenario"}]


def test_a_ship_comes_back_from_the_bin_into_the_party_if_she_was_in_it(api):
    for name, query in (("Lark", "?join=true"), ("Tern", "")):
        key = ok(api.post(f"{SAMPLE}/documents/ship{query}", {"name": name, "hull": "sloop"}))["id"]
        party = ok(api.get(SAMPLE))["party"]["ships"]
        ok(api.delete(f"{SAMPLE}/documents/ship/{key}"))
        ok(api.post(f"/bin/document.sample.ship.{key}/restore", {}))
        assert ok(api.get(SAMPLE))["party"]["ships"] == party


def test_restarting_with_no_change_takes_no_backup_and_tidies_up(bridge):
    for _ in range(3):
        backups.take_if_changed(bridge.bridge.db)
        bridge.stop()
        (bridge.folder / "backups" / "copying-1.part").touch()
        bridge.start()
        with bridge.bridge.db.writing() as connection:
            clients.admit(connection, clients.Client("page"))
    assert len(list((bridge.folder / "backups").iterdir())) == 1
    for count, work in enumerate((bridge.api.start, lambda name: change(bridge.api, "scenario", name, name="Ours")), 2):
        work("duel")
        backups.take_if_changed(bridge.bridge.db)
        assert len(backups.listed(bridge.bridge.db)) == count


def test_a_revoked_vtt_stays_out_after_going_back_to_a_backup(bridge):
    kept, revoked = pair(bridge.api, "https://kept.example"), pair(bridge.api)
    backups.take(bridge.bridge.db)
    ok(bridge.api.delete(f"/clients/{ok(bridge.api.get('/clients'))['paired'][1]['id']}"))
    bridge.stop()
    with BridgeProcess(bridge.folder, options=["--restore"]) as restored:
        assert restored.api.get("/whoami", headers=revoked | {"Origin": None}).status_code == 401
        assert restored.api.get("/whoami", headers=kept).status_code == 200
