"""Two games that differ only in a secret look the same to those who may not know it."""

import pytest

from support.secrecy import assert_kept, every_secret, received, start
from support.secrets import naval_grid, rulings
from weathergage import Match
from weathergage.core import events
from weathergage.core.table import Table

every = pytest.mark.parametrize("secret", every_secret(), ids=lambda secret: secret.name)


@every
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 30), marks=pytest.mark.long)], ids=["few", "many"])
def test_a_secret_is_kept(secret, seeds):
    assert sum(assert_kept(secret, seed) for seed in seeds) >= len(seeds)


def test_a_victory_that_the_gm_declares_does_not_name_an_unseen_winner():
    twins = start(next(secret for secret in naval_grid.SECRETS if "lurks" in secret.name), 0)
    for match in twins:
        match.apply("gm", {"type": "end", "winner": "red"})
    one, other = ((received(match, "blue", "en"), events.told(match.events, "blue", "en")) for match in twins)
    assert one == other


def test_a_forced_roll_reads_like_the_same_roll_by_chance(monkeypatch):
    def twins_differ():
        forced, plain = Match.start("crossing", 1), Match.start("crossing", 1)
        for match in (forced, plain):
            match.apply("gm", {"type": "cast_off"})
            match.apply("gm", {"type": "lookout"})
        seen = plain.act("party", {"type": "sail"})
        helm = next(roll for event in seen for roll in event["rolls"] if roll["purpose"] == "helm")
        forced.apply("gm", {"type": "force", "purpose": "helm", "result": helm["rolled"], "reason": "fate"})
        again = forced.act("party", {"type": "sail"})
        return [event["details"] for event in again] != [event["details"] for event in seen]

    assert not twins_differ()
    worded = events._worded
    monkeypatch.setattr(events, "_worded", lambda event, _seat, lang: worded(event, "gm", lang))
    assert twins_differ()


def fails_for(secrets):
    def leaks(secret):
        try:
            for seed in range(2):
                assert_kept(secret, seed)
        except AssertionError:
            return True
        return False

    return any(map(leaks, secrets))


def test_it_fails_when_players_chances_count_a_secret_modifier(monkeypatch):
    def for_the_gm(match, _seat):
        table = Table(match.game.name, match.table.streams)
        table.rulings, table.held, table.for_gm = match.table.rulings, match.table.held, True
        return table

    monkeypatch.setattr(Match, "table_for", for_the_gm)
    assert fails_for(rulings.SECRETS)
