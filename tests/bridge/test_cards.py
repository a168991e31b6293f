"""Events gathered into cards."""

from statistics import median

import pytest

from support.advice import SEATS, follow_the_advice
from support.api import ok
from weathergage_bridge.cards import gather, has_story


def event(revision, card=None, *, minor=False, by=None):
    marks = {"card": {"key": card, "heading": card.title()}} if card else {}
    return {"revision": revision, "rolls": [{"by": by}] if by else []} | marks | ({"minor": True} if minor else {})


def cards_of(api, game, seat="gm", after=0):
    return ok(api.get(f"/games/{game['id']}/cards?seat={seat}&after={after}"))


def test_a_card_is_a_run_of_events_under_one_heading_or_else_of_one_action():
    cards = gather([event(1, "dawn"), event(2, "dawn"), event(3), event(3), event(4), event(5, "dawn")])
    assert [(card["heading"], len(card["events"])) for card in cards] == [("Dawn", 2), ("", 2), ("", 1), ("Dawn", 1)]


def test_bookkeeping_is_no_story_unless_someone_rolled_it_by_hand():
    cards = gather([event(1, minor=True, by="seed"), event(2, minor=True, by="hand"), event(3, minor=True), event(3)])
    assert [has_story(card) for card in cards] == [False, True, True]
    assert [one["minor"] for one in cards[2]["events"]] == [True, False]


def test_each_seat_gets_its_own_events_once_and_is_told_of_an_undo(api):
    game = api.act(api.act(api.start("crossing"), {"type": "auto"}), {"type": "note", "text": "A reef", "secret": True})
    for seat in ("gm", "public"):
        told = [one["id"] for card in cards_of(api, game, seat)["cards"] for one in card["events"]]
        assert told == [one["id"] for one in api.events(game, seat)]
    before = cards_of(api, game)
    note = before["cards"][-1]["events"][0]

    game = api.undo(game)
    page = cards_of(api, game, after=before["cursor"])
    (undo,) = page["undone"]
    assert (page["cards"], undo["secret"]) == ([], True)
    assert before["cards"][-2]["events"][-1]["id"] < undo["first"] <= note["id"] < undo["last"]
    assert cards_of(api, game, "public")["undone"] == []


def test_a_player_gets_the_cards_of_their_own_seats_only(api):
    game = api.act(api.start("crossing"), {"type": "auto"})
    relayed = f"/relay/games/{game['id']}/cards?user=anne"
    assert ok(api.get(relayed)) == cards_of(api, game, "public") != cards_of(api, game)
    assert api.get(f"{relayed}&seat=gm").status_code == 403


@pytest.mark.long
def test_broadsides_takes_at_most_sixteen_chat_cards(api):
    counts = []
    for seed in range(1, 11):
        game = api.start("broadsides", seed)
        for seat in SEATS:
            ok(api.post(f"/games/{game['id']}/claims", {"seat": seat, "user": seat}))
        while not game["outcome"]:
            game = api.act(follow_the_advice(api, game), {"type": "skip"})
        counts.append(sum(map(has_story, gather(api.events(game, "public")))))
    assert median(counts) <= 16, counts
