"""Undo never applies a hand-over twice, and never leaves half of one."""

import random

import pytest

from support.api import ok, order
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
    refused,
    review,
    take_back,
    try_fight,
    try_hand_over,
)  # fmt: skip
from weathergage_bridge.campaigning import handovers


def holdings(api):
    campaign = ok(api.get(SAMPLE))
    return campaign["ships"], campaign["purse"], document(api, "fleet", "red_gulls")


def try_undo(api, game):
    return api.post(f"/games/{game['id']}/undo", order(api.game(game)))


@pytest.fixture
def arc(api):
    """A voyage, the finished fight that it opened, and the campaign's holdings before the hand-over."""
    voyage = ambushed(api)
    return voyage, mauled(api, open_fight(api, voyage), hull=100, hands=8), holdings(api)


def test_a_hand_over_applies_once_and_fixes_the_past_of_both_games(api, arc):
    voyage, fight, _before = arc
    hand_over(api, fight, money=100)
    after = everything(api)
    assert refused(try_hand_over(api, fight, money=100)) == "campaign.already_handed_over"
    assert refused(try_undo(api, fight)) == refused(try_undo(api, voyage)) == "handed_over"
    assert everything(api) == after


def test_taking_it_back_restores_the_ship_the_purse_the_fleet_and_the_voyage(api, arc):
    voyage, fight, before = arc
    sailing = api.game(voyage)["view"]
    ok(take_back(api, hand_over(api, fight, money=100, decisions=[{"key": 1, "fate": "prize"}])))
    assert holdings(api) == before
    assert api.game(voyage)["view"] == sailing
    assert not api.game(voyage)["can_redo"]
    assert api.game(fight)["can_undo"]
    hand_over(api, fight, money=100)
    assert holdings(api)[1] == before[1] + 100


def test_it_waits_for_the_voyage_to_be_undone_back_to_it(api, arc):
    voyage, fight, before = arc
    done = hand_over(api, fight)
    sailed = api.act(api.game(voyage), {"type": "auto"})
    assert refused(take_back(api, done)) == "campaign.played_since.resumed"
    api.undo(sailed)
    ok(take_back(api, done))
    assert holdings(api) == before


def test_it_waits_for_later_work_later_games_and_spent_spoils(api, arc):
    _voyage, fight, before = arc
    done = hand_over(api, fight, money=100)
    repair = ok(api.post(f"{SAMPLE}/port/petrel", {"work": "repair"}))
    assert refused(take_back(api, done)) == "campaign.later_entry"
    ok(take_back(api, repair))
    api.start("field", campaign="sample")
    kraken = api.start("kraken", campaign="sample")
    assert refused(take_back(api, done)) == "campaign.later_game"
    ok(api.delete(f"/games/{kraken['id']}"))
    spent = ok(api.post(f"{SAMPLE}/logbook", {"title": "Rum", "money": -4050}))
    assert refused(take_back(api, done)) == "campaign.purse_short"
    ok(take_back(api, spent))
    ok(take_back(api, done))
    assert holdings(api) == before


def test_the_gms_later_edits_are_kept_or_named(api, arc):
    _voyage, fight, _before = arc
    done = hand_over(api, fight)
    change(api, "ship", "petrel", hands=9, cargo="Silk")
    after = everything(api)
    assert refused(take_back(api, done)) == "campaign.changed_since"
    assert everything(api) == after
    change(api, "ship", "petrel", hands=8)
    ok(take_back(api, done))
    ship = document(api, "ship", "petrel")
    assert (ship["cargo"], ship.get("hands")) == ("Silk", None)


def test_an_encounter_is_taken_back_only_while_its_fight_is_unplayed(api):
    voyage = ambushed(api)
    fight = api.act(open_fight(api, voyage), {"type": "auto"})
    opened = next(entry for entry in logbook(api) if entry["type"] == "encounter")
    assert refused(take_back(api, opened)) == "campaign.played_since.opened"
    api.undo(fight)
    ok(take_back(api, opened))
    assert refused(api.get(f"/games/{fight['id']}")) == "no_such_game"
    assert api.game(voyage)["can_undo"]
    ok(try_fight(api, voyage))


def test_a_fault_in_the_middle_leaves_no_half(api, arc, monkeypatch):
    _voyage, fight, _before = arc
    before = everything(api)
    monkeypatch.setattr(handovers.voyage_ships, "refit", lambda *_: 1 / 0)
    assert try_hand_over(api, fight, money=100).status_code == 500
    assert everything(api) == before


def test_whatever_the_gm_clicks_the_hand_over_is_wholly_in_or_wholly_out(api, arc):
    voyage, fight, before = arc
    chance, seen = random.Random(1), set()
    moves = [
        lambda: try_hand_over(api, fight, money=100),
        lambda: (done := review(api, fight)["done"]) and take_back(api, done),
        lambda: api.try_act(api.game(voyage), {"type": "lookout"}),
        *(lambda game=game: try_undo(api, game) for game in (voyage, voyage, fight)),
        *(lambda game=game: api.post(f"/games/{game['id']}/redo", order(api.game(game))) for game in (voyage, fight)),
    ]
    for _ in range(80):
        reply = chance.choice(moves)()
        assert reply is None or reply.status_code < 500
        done, (ships, purse, _fleet) = review(api, fight)["done"], holdings(api)
        signs = {bool(done), purse == before[1] + 100, ships != before[0]}
        assert signs == {api.game(voyage)["view"]["ships"][0]["status"] != "intact"}
        seen |= signs
    assert seen == {True, False}
