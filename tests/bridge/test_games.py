import json
import random
import time

import pytest

from support.api import ok, order
from support.voyage import HELM, ROWS
from weathergage_bridge.store import events, games, replies

AUTO = {"type": "auto"}


def texts(api, game, seat="public"):
    return [event["text"] for event in api.events(game, seat) if "retracts_from" not in event]


def test_a_game_has_the_promised_fields(api):
    reply = api.post("/games", {"scenario": "crossing"})
    assert reply.status_code == 201
    assert {"id", "revision", "view", "choices", "pending", "outcome"} <= set(reply.json)
    assert (reply.json["seat"], reply.json["outcome"], reply.json["pending"]) == ("gm", None, None)


@pytest.mark.parametrize("scenario", ["crossing", "duel", "kraken", "chase", "field"])
def test_auto_plays_any_game_to_its_end_and_every_step_can_be_undone_and_redone(api, scenario):
    played = [api.start(scenario)]
    while not played[-1]["outcome"]:
        played.append(api.act(played[-1], AUTO))
    game, log = played[-1], texts(api, played[-1], "gm")
    for earlier in reversed(played[:-1]):
        game = api.undo(game)
        assert game["view"] == earlier["view"]
    assert not game["can_undo"]
    for later in played[1:]:
        game = api.redo(game)
        assert game["view"] == later["view"]
    assert (game["outcome"], game["revision"], texts(api, game, "gm")) == (later["outcome"], 3 * len(played) - 3, log)


@pytest.mark.parametrize("scenario", ["crossing", "duel", "chase", "field"])
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 10))])
def test_in_random_legal_play_undo_gives_an_earlier_state_and_log_and_redo_the_same_again(api, scenario, seed):
    def stored():
        with api.bridge.db.reading() as connection:
            return games.load(connection, games.find(connection, game["id"])).save(), texts(api, game, "gm")

    chooser, game = random.Random(seed), api.start(scenario, seed)
    seats = [seat["id"] for seat in game["seats"] if seat["claimable"]][:2]
    for seat in seats:
        ok(api.post(f"/games/{game['id']}/claims", {"seat": seat, "user": seat}))
    seen = [stored()]
    while len(seen) < 25 and not game["outcome"]:
        seat = chooser.choice([*seats, "gm"])
        choices = api.game(game, seat)["choices"]
        api.act(game, *((chooser.choice(choices)["action"], seat) if choices else (AUTO,)))
        game = api.game(game)
        seen.append(stored())
        if chooser.random() < 0.4:
            game = api.undo(game)
            assert stored() in seen[:-1]
            game = api.redo(game)
            assert stored() == seen[-1]


def test_a_repeated_request_returns_the_first_reply_and_applies_nothing(api):
    game = api.start("crossing")
    body = order(game, action=AUTO)
    first = ok(api.post(f"/games/{game['id']}/actions", body))
    api.act(first, AUTO)
    assert ok(api.post(f"/games/{game['id']}/actions", body)) == first
    assert api.game(game)["revision"] == 2


def test_a_request_too_old_to_have_its_reply_kept_still_applies_nothing(api, monkeypatch):
    monkeypatch.setattr(replies, "REVISIONS_KEPT", 1)
    game = api.start("crossing")
    body = order(game, action=AUTO)
    game = api.act(api.act(ok(api.post(f"/games/{game['id']}/actions", body)), AUTO), AUTO)
    again = ok(api.post(f"/games/{game['id']}/actions", body))
    assert (again["revision"], again["events"]) == (3, [])


def test_officers_may_act_from_the_same_revision_until_the_day_has_passed(api):
    dawn = api.act(api.start("crossing"), {"type": "cast_off"})
    api.act(dawn, {"type": "lookout"}, "party/ship1/lookout")
    api.act(dawn, {"type": "sail"}, HELM)
    late = api.try_act(dawn, {"type": "sail"}, HELM)
    assert (late.status_code, late.json["code"]) == (409, "stale")


def test_undo_retracts_the_log_and_refuses_orders_sent_before_it(api):
    dawn = api.act(api.start("crossing"), {"type": "cast_off"})
    before, sailed = texts(api, dawn), api.act(dawn, AUTO)
    cursor = ok(api.get(f"/games/{dawn['id']}/events?seat=public"))["cursor"]
    undone = api.undo(sailed)
    (retraction,) = api.events(dawn, "public", cursor)
    assert all(retraction["retracts_from"] <= event["id"] < retraction["id"] for event in sailed["events"])
    assert all(event["id"] < retraction["retracts_from"] for event in dawn["events"])
    assert texts(api, dawn) == before
    assert api.try_act(dawn, AUTO).json["code"] == "stale"
    assert api.post(f"/games/{dawn['id']}/undo", order(sailed)).json["code"] == "stale"
    assert api.act(undone, AUTO)["view"] == sailed["view"]
    assert api.post(f"/games/{dawn['id']}/redo", order(api.game(dawn))).json["code"] == "nothing_to_redo"


def test_undo_with_a_reroll_gives_other_dice(api):
    game = api.start("crossing")
    rerolled = api.undo(api.act(game, AUTO), reroll=True)
    assert rerolled["view"]["day"] == 0
    forecasts = [rerolled["view"]["gm"]["forecast"]]
    forecasts += [api.undo(api.act(api.game(game), AUTO), reroll=True)["view"]["gm"]["forecast"] for _ in range(5)]
    assert any(forecast != game["view"]["gm"]["forecast"] for forecast in forecasts)


def test_undo_takes_an_action_back_with_all_the_dice_typed_for_it(api):
    game = start = api.act(api.start("crossing"), {"type": "dice", "who": "everyone"})
    game = api.act(game, AUTO)
    while game["pending"]:
        game = api.act(game, {"type": "answer", "value": 4})
    assert game["view"]["day"] == 2
    undone = api.undo(game)
    assert (undone["view"], undone["pending"], texts(api, game)) == (
        start["view"],
        None,
        ["Every die is rolled by hand."],
    )
    assert api.redo(undone)["view"] == game["view"]


def test_undo_takes_a_resolved_phase_back_with_the_orders_pooled_for_it(api, monkeypatch):
    monkeypatch.setattr("weathergage.voyage.game.Voyage.pooled", frozenset({"lookout"}))
    dawn = api.act(api.start("crossing"), {"type": "cast_off"})
    watched = api.act(dawn, {"type": "lookout"})
    assert api.undo(watched)["view"] == dawn["view"]
    sailed = api.act(api.redo(api.game(dawn)), {"type": "sail"})
    log = texts(api, dawn)
    undone = api.undo(sailed)
    assert undone["view"] == dawn["view"]
    assert (api.redo(undone)["view"], texts(api, dawn)) == (sailed["view"], log)


def test_a_pending_die_survives_a_restart(bridge):
    game = bridge.api.act(bridge.api.start("crossing"), {"type": "dice", "who": "everyone"})
    pending = bridge.api.act(game, AUTO)["pending"]
    bridge.stop()
    bridge.start()
    game = bridge.api.game(game)
    assert game["pending"] == pending
    assert bridge.api.act(game, {"type": "answer", "rest": True})["view"]["day"] == 2


def test_events_come_in_pages_and_in_either_language(api, monkeypatch):
    game = api.act(api.act(api.start("crossing"), AUTO), AUTO)
    whole = api.events(game)
    monkeypatch.setattr(events, "PAGE", 3)
    assert ok(api.get(f"/games/{game['id']}/events"))["more"]
    assert api.events(game) == whole
    assert ok(api.get(f"/games/{game['id']}/events?last=2"))["events"] == whole[-2:]
    french = ok(api.get(f"/games/{game['id']}/events?lang=fr"))["events"]
    assert french[0]["text"].startswith("À bord du Pétrel, on largue les amarres")


def test_event_ids_do_not_show_players_that_something_was_hidden(api):
    def public_ids(**more):
        game = api.start({"game": "voyage", "days": 5, "ships": [{"ship": "petrel"}], **more})
        return [event["id"] for event in api.events(api.act(game, AUTO), "public")]

    assert public_ids() == public_ids(encounters=[{"day": 1, "name": "Ambush", "difficulty": 99}])


def test_the_values_as_they_stood_at_a_revision_outlive_its_undo(api):
    def day_at(revision):
        return ok(api.get(f"/games/{game['id']}/controls?revision={revision}"))["values"][0]["value"]

    game = api.act(api.undo(api.act(api.start("crossing"), AUTO)), {"type": "cast_off"})
    assert [day_at(revision) for revision in range(4)] == [0, 2, 0, 1]
    assert api.get(f"/games/{game['id']}/controls?revision=4").status_code == 404


def test_a_game_keeps_the_definitions_that_it_started_with(api):
    def difficulty(game):
        return api.game(game)["view"]["region"]["rows"][ROWS["light", "abeam"]]["difficulty"]

    old, address = api.start("crossing"), "/campaigns/default/documents/weather/generic"
    table = ok(api.get(address))
    table["rows"][ROWS["light", "abeam"]]["difficulty"] = 13
    ok(api.put(address, table))
    assert (difficulty(old), difficulty(api.start("crossing"))) == (12, 13)


def voyage(**more):
    return json.dumps({"scenario": {"game": "voyage", "days": 5, "ships": [{"ship": "petrel"}]} | more}).encode()


GAPPED = {"name": "Gap", "die": 6, "rows": [{"from": 1, "to": 4, "wind": "light", "success": 1, "failure": 0}]}


@pytest.mark.parametrize(
    ("data", "status", "code", "cause"),
    [
        (b'{"scenario": ', 400, "bad_json", "line 1, column 14"),
        (b'{"scenario": "crossing", "seed": NaN}', 400, "bad_number", "NaN"),
        (b'{"scenario": "crossing", "seed": "one"}', 400, "invalid", "seed: must be a whole number"),
        (b'["crossing"]', 400, "invalid", "must be an object"),
        (b'{"scenario": "atlantis"}', 404, "unknown_definition", "crossing"),
        (voyage(switches={"skill_dice": "d"}), 400, "invalid", "“d” is not a dice expression"),
        (voyage(region=GAPPED), 400, "invalid", "no row covers 5, 6"),
        (voyage(days=1001), 400, "invalid", "days: must be at most 1000"),
        (b" " * (5 * 2**20 + 1), 413, "too_large", "5 MB"),
    ],
    ids=range(9),
)
def test_bad_input_gets_a_problem_document_and_changes_nothing(api, data, status, code, cause):
    with api.bridge.db.reading() as connection:
        changes = connection.total_changes
    reply = api.post("/games", data=data, headers={"Content-Type": "application/json"})
    assert (reply.status_code, reply.mimetype, reply.json["code"]) == (status, "application/problem+json", code)
    assert cause in reply.json["detail"]
    assert connection.total_changes == changes


def test_a_refused_action_changes_nothing(api):
    game = api.start("crossing")
    refusal = api.try_act(game, {"type": "sail"}, HELM)
    assert (refusal.status_code, refusal.json["code"]) == (409, "voyage.in_port")
    assert api.game(game) == game


def test_games_are_listed_last_played_first_and_leave_through_the_bin(api):
    first, second = api.start("crossing"), api.start("crossing", title="Second")
    api.act(first, AUTO)
    listed = ok(api.get("/games?campaign=default"))["games"]
    assert [(game["title"], game["clock"]) for game in listed] == [("The crossing", "Day 2"), ("Second", "In port")]
    ok(api.delete(f"/games/{second['id']}"))
    assert api.get(f"/games/{second['id']}").status_code == 404


@pytest.mark.parametrize("scenario", ["passage", "broadsides", "chase"])
def test_undoing_a_turn_leaves_the_standing_orders_given_before_it(api, scenario):
    game = api.act(api.start(scenario), {"type": "auto"})
    order = next(one for one in game["choices"] if (one["data"] or {}).get("chosen") is False)
    ordered = api.act(game, order["action"])
    assert api.undo(api.act(ordered, {"type": "skip"}))["choices"] == ordered["choices"] != game["choices"]


def test_showing_a_game_brings_it_to_the_head_of_the_list(api):
    first, _second = api.start("duel"), api.start("chase")
    time.sleep(0.002)
    ok(api.put(f"/games/{first['id']}", {"shown": True}))
    assert ok(api.get("/games"))["games"][0]["id"] == first["id"]


def test_a_prize_won_between_voyages_sails_with_the_next(api):
    prize = {"name": "Granary", "hull": "fluyt", "hands": 4, "prize": True}
    game = api.start({"game": "voyage", "days": 2, "ships": [{"ship": "petrel"}, {"ship": prize}]})
    while not game["outcome"]:
        game = api.act(game, {"type": "skip"})
    assert [ship["prize"] for ship in game["view"]["ships"]] == [False, True]
