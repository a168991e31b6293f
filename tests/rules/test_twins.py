"""Two games that differ only in a secret look the same to those who may not know it."""

import pytest

from support.secrecy import assert_kept, every_secret
from support.secrets import rulings
from weathergage import Match
from weathergage.core.table import Table

every = pytest.mark.parametrize("secret", every_secret(), ids=lambda secret: secret.name)


@every
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 30), marks=pytest.mark.long)], ids=["few", "many"])
def test_a_secret_is_kept(secret, seeds):
    assert sum(assert_kept(secret, seed) for seed in seeds) >= len(seeds)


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
