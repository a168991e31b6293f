"""No lost update: any write can be sent again, and a stale tab cannot undo another's change."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support.api import ok, order
from support.campaigns import SAMPLE, document, everything, refused
from weathergage_bridge.app import topics
from weathergage_bridge.store import receipts

TREASURE = {"title": "Treasure", "money": 1000}
RULES = f"{SAMPLE}/documents/rules/voyage"


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", f"{SAMPLE}/logbook", TREASURE),
        ("POST", "/games", {"scenario": "duel"}),
        ("POST", f"{SAMPLE}/documents/ship", {"name": "Lark", "hull": "sloop"}),
        ("DELETE", SAMPLE, None),
        ("POST", "/backups", {}),
    ],
)
def test_a_write_sent_again_gets_its_first_reply_and_changes_nothing(api, method, path, body):
    first = api.request(method, f"{path}?request_id=one", body)
    stored = everything(api)
    again = api.request(method, f"{path}?request_id=one", body)
    assert (again.status_code, again.json, everything(api)) == (first.status_code, ok(first), stored)


def test_it_counts_once_even_when_the_copies_arrive_together_or_after_a_restart(bridge):
    def take_in(_copy):
        return bridge.api.post(f"{SAMPLE}/logbook?request_id=one", TREASURE)

    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(take_in, range(3)))
    bridge.stop()
    bridge.start()
    assert len({ok(reply)["id"] for reply in (*replies, take_in(4))}) == 1
    assert ok(bridge.api.get(SAMPLE))["purse"] == 5000


def test_a_change_and_its_receipt_are_stored_together_or_not_at_all(api, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(receipts, "keep", lambda *_receipt: 1 / 0)
        assert api.post(f"{SAMPLE}/logbook?request_id=one", TREASURE).status_code == 500
    assert ok(api.get(SAMPLE))["purse"] == 4000
    assert refused(api.post(f"{SAMPLE}/logbook?request_id=one", {"title": "Ransom", "money": -9000}))
    ok(api.post(f"{SAMPLE}/logbook?request_id=one", TREASURE))
    assert ok(api.get(SAMPLE))["purse"] == 5000


def test_every_route_that_writes_can_be_sent_again():
    writing = [route for topic in topics() for route in topic.declared if route.method != "GET"]
    others = [
        route.path
        for route in writing
        if route.produces == "application/json"
        and not (route.can_be_retried or route.harmless_twice or "request_id" in route.body["required"])
    ]
    assert sorted(others) == ["/pair", "/session"]


def test_a_move_sent_again_gets_its_first_reply_whatever_has_happened_since(api):
    game = api.start("duel")
    path, body = f"/games/{game['id']}/actions?lang=fr", order(game, action={"type": "auto"})
    first = ok(api.post(path, body))
    ok(api.put(f"/games/{game['id']}", {"title": "Renamed"}))
    seat = next(seat["id"] for seat in game["seats"] if seat["claimable"])
    api.undo(ok(api.post(f"/games/{game['id']}/claims", {"seat": seat, "user": "ann"})))
    assert ok(api.post(path, body)) == first


def test_a_save_from_a_stale_tab_is_refused(api):
    read = api.get(RULES)
    version = read.get_etag()[0]
    saved = api.put(f"{RULES}?version={version}", read.json | {"sighting_difficulty": 15})
    assert refused(api.put(f"{RULES}?version={version}", read.json | {"day_limit": 99})) == "changed_elsewhere"
    assert document(api, "rules", "voyage")["sighting_difficulty"] == 15
    ok(api.put(f"{RULES}?version={saved.get_etag()[0]}", saved.json | {"day_limit": 99}))
    ok(api.put(RULES, read.json))


def test_the_panels_client_does_both_unasked():
    script = Path(__file__).with_name("client.test.js")
    run = subprocess.run(["node", script], capture_output=True, text=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout + run.stderr
