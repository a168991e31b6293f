"""Several campaigns, their files, the bin and the backups."""

import gzip
import json
import random

import pytest

from support.api import ok
from support.campaigns import (
    SAMPLE,
    ambushed,
    change,
    document,
    everything,
    hand_over,
    logbook,
    mauled,
    open_fight,
    records,
    refused,
    review,
    switch,
    take_back,
    upload,
)  # fmt: skip
from weathergage import check
from weathergage.core import limits
from weathergage.core.definitions import bundled


def names(api):
    return [campaign["name"] for campaign in ok(api.get("/campaigns"))["campaigns"]]


def binned(api):
    return {item["name"]: item["key"] for item in ok(api.get("/bin?campaign=sample"))["items"]}


@pytest.fixture
def played(api):
    """The sample campaign after a hand-over, with a house rule, a seated player, a redo and a game in the bin."""
    switch(api, "naval_grid", carry_damage=True)
    voyage = ambushed(api)
    fight = mauled(api, open_fight(api, voyage), hull=100)
    hand_over(api, fight, money=12.5)
    ok(api.post(f"/games/{voyage['id']}/claims", {"seat": "party/ship1/helmsman", "user": "u1", "name": "Ann"}))
    api.undo(api.act(api.game(voyage), {"type": "auto"}))
    ok(api.delete(f"/games/{api.start('chase', campaign='sample')['id']}"))
    return voyage, fight, api.get(f"{SAMPLE}/export").data


def test_a_new_bridge_has_a_sample_campaign_whose_documents_are_sound(api):
    assert names(api) == ["My campaign", "Sample: the Petrel's cruise"]
    pack = api.post(f"{SAMPLE}/pack/export", {}).json
    assert {entry["kind"] for entry in check(pack)["entries"]} == {"fleet", "scenario"}


def test_campaigns_are_apart(api):
    other = "/campaigns/" + ok(api.post("/campaigns", {"name": "North"}))["id"]
    change(api, "ship", "petrel", morale=90)
    ok(api.put(other, {"name": "Far north"}))
    assert document(api, "ship", "petrel", other) == bundled().get("ship", "petrel")
    shown = ok(api.get(other))
    assert (shown["name"], shown["purse"], shown["ships"], shown["games"]) == ("Far north", 0, [], [])


def test_an_export_imports_whole_into_another_bridge_and_plays_on_alike(api, bridge, played):
    voyage, fight, raw = played
    there = bridge.api
    campaign = ok(there.post("/campaigns/import", upload(raw)))["id"]
    assert records(there, campaign) == records(api, "sample")
    assert ok(there.get(f"/campaigns/{campaign}"))["purse"] == 4012.5
    assert logbook(there, f"/campaigns/{campaign}") == logbook(api)
    for game in (voyage, fight):
        assert there.game(game) | {"campaign": "sample"} == api.game(game)
        assert there.events(game) == api.events(game)
    here_next, there_next = (one.act(one.redo(one.game(voyage)), {"type": "auto"}) for one in (api, there))
    assert there_next["view"] == here_next["view"]


def test_a_second_copy_on_the_same_bridge_is_its_own(api, played):
    _voyage, fight, raw = played
    copy = "/campaigns/" + ok(api.post("/campaigns/import", upload(raw)))["id"]
    done = next(entry for entry in logbook(api, copy) if entry["type"] == "handover")
    assert done["game"] != fight["id"]
    ok(api.delete(f"{copy}/logbook/{done['id']}"))
    assert review(api, fight)["done"]
    assert not api.game(fight)["can_undo"]
    assert api.game({"id": done["game"]})["can_undo"]


def test_a_failed_import_changes_nothing(api, played):
    raw = played[2]
    head, _, rest = gzip.decompress(raw).partition(b"\n")
    newer = json.dumps(json.loads(head) | {"format": 99}).encode() + b"\n" + rest
    before = everything(api)
    for content, code in [
        (gzip.compress(newer), "newer_format"),
        (raw[:-200], "campaign.damaged_export"),
        (gzip.compress(head + b"\n" + rest.replace(b'"voyage.', b'"voyagex')), "campaign.damaged_export"),
        (gzip.compress(head + b"\n" + b" " * (limits.UNPACKED_BYTES + 1), 1), "too_large"),
        (b'{"kind": "pack"}', "campaign.not_an_export"),
        (b"", "campaign.not_an_export"),
    ]:
        assert refused(api.post("/campaigns/import", upload(content))) == code
    assert refused(api.post("/campaigns/import", {"data": "é"})) == "importing.bad_upload"
    assert everything(api) == before


@pytest.mark.long
def test_an_edited_file_is_refused_or_opens(api, played):
    chance, lines = random.Random(1), gzip.decompress(played[2]).splitlines()
    for _ in range(150):
        edited = [json.loads(line) for line in lines]
        holder = chance.choice(edited)
        while isinstance(holder[key := chance.choice(list(holder))], dict) and holder[key] and chance.random() < 0.7:
            holder = holder[key]
        holder[key] = chance.choice([None, -1, 3, "x", [], {}, {"$": "x"}, 1e300])
        reply = api.post("/campaigns/import", upload(gzip.compress("\n".join(map(json.dumps, edited)).encode(), 1)))
        assert reply.status_code in (201, 400), key
        if reply.status_code == 201:
            assert all(api.get(f"/campaigns/{reply.json['id']}{part}").status_code == 200 for part in ("", "/logbook"))


def test_games_documents_and_campaigns_go_through_the_bin(api):
    game = api.start("duel", campaign="sample", title="Duel")
    ok(api.delete(f"/games/{game['id']}"))
    assert refused(api.delete(f"{SAMPLE}/documents/fleet/red_gulls")) == "campaign.in_use"
    ok(api.delete(f"{SAMPLE}/documents/scenario/dukes_letters"))
    ok(api.delete(f"{SAMPLE}/documents/fleet/red_gulls"))
    ok(api.delete(SAMPLE))
    assert (names(api), refused(api.get(SAMPLE))) == (["My campaign"], "no_such_campaign")
    keys = binned(api)
    ok(api.post(f"/bin/{keys.pop(next(iter(keys)))}/restore", {}))
    letters = keys.pop("The duke's letters")
    assert refused(api.post(f"/bin/{letters}/restore", {})) == "invalid"
    for key in (*keys.values(), letters):
        ok(api.post(f"/bin/{key}/restore", {}))
    assert (binned(api), api.game(game)["title"]) == ({}, "Duel")
    assert refused(api.delete("/campaigns/default")) == "campaign.default_stays"


def test_only_what_is_in_the_bin_can_be_deleted_for_good(api, played):
    assert refused(api.delete("/bin/campaign.sample")) == refused(api.delete("/bin/x")) == "campaign.not_in_bin"
    ok(api.delete(SAMPLE))
    ok(api.delete("/bin/campaign.sample"))
    assert {table: len(rows) for table, rows in everything(api).items() if rows} == {"campaigns": 1}


def test_a_hand_over_waits_for_its_game_to_leave_the_bin(api, played):
    done = review(api, played[1])["done"]
    ok(api.delete(f"/games/{played[1]['id']}"))
    assert refused(take_back(api, done)) == "campaign.game_in_bin"


def test_a_backup_is_restored_and_that_can_be_taken_back(api):
    name = ok(api.post("/backups", {}))["name"]
    ok(api.post(f"{SAMPLE}/logbook", {"title": "Treasure", "money": 1000}))
    ok(api.post(f"/backups/{name}/restore", {}))
    assert ok(api.get(SAMPLE))["purse"] == 4000
    newest = ok(api.get("/backups"))["backups"][0]["name"]
    ok(api.post(f"/backups/{newest}/restore", {}))
    assert ok(api.get(SAMPLE))["purse"] == 5000
    assert refused(api.post("/backups/nothing/restore", {})) == "no_such_backup"
