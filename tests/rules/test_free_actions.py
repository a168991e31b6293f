"""A player tries something that the rules do not list, and the GM answers."""

import pytest

from weathergage import Match, Refusal
from weathergage.core.events import told

TRY = {"type": "attempt", "text": "I swing  across on a <rope>"}


@pytest.fixture(params=["crossing", "duel", "chase", "field"])
def tried(request):
    match = Match.start(request.param, 4)
    match.apply("gm", {"type": "auto"})
    seat = next(seat.id for seat in match.seats() if seat.claimable)
    assert "I swing across on a <rope>" in match.act(seat, TRY)[0]["text"]
    return Match(match.save()), seat


def test_it_waits_for_the_gm_and_holds_nothing_up(tried):
    match, seat = tried
    match.apply(seat, TRY | {"text": "I sing"})
    match.apply("gm", {"type": "auto"})
    assert [(one["text"], one["effects"]) for one in match.attempts(seat)] == [("I sing", [])]
    assert match.attempts("public") == []
    match.apply("gm", {"type": "deny", "seat": seat})
    assert match.attempts() == []
    with pytest.raises(Refusal, match="answered already"):
        match.apply("gm", {"type": "grant", "seat": seat})


def test_every_effect_changes_the_game(tried):
    match, seat = tried
    story = Match(match.save())
    story.apply("gm", {"type": "grant", "seat": seat})
    effects = match.attempts(lang="fr")[0]["effects"]
    assert 2 <= len(effects) <= 6
    changed = 0
    for effect in effects:
        granted = Match(match.save())
        granted.apply("gm", {"type": "grant", "seat": seat, "effect": effect["key"]})
        assert effect["label"] in told(granted.events, seat, "fr")[0]["text"]
        changed += granted.save() != story.save()
    assert changed >= 2


@pytest.mark.parametrize(("face", "told_as"), [(40, "core.attempt.succeeded"), (41, "core.attempt.failed")])
def test_its_roll_is_the_players_own(tried, face, told_as):
    match, seat = tried
    match.apply("gm", {"type": "dice", "who": "players"})
    match.apply("gm", {"type": "grant", "seat": seat, "chance": 40})
    assert match.act(seat, {"type": "answer", "value": face})[0]["type"] == told_as


def test_a_player_neither_grants_nor_speaks_for_another(tried):
    match, seat = tried
    with pytest.raises(Refusal, match="Only the GM"):
        match.apply(seat, {"type": "grant", "seat": seat})
    match.apply(seat, TRY | {"seat": match.seats()[-1].id})
    assert [one["seat"] for one in match.attempts()] == [seat]
