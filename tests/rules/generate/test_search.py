import copy

import pytest

from support.searches import BAND, PETREL, search, share_won
from weathergage.core.definitions import bundled
from weathergage.core.wording import say
from weathergage.generate import ForceOrder
from weathergage.generate.battles import measured_odds
from weathergage.generate.describing import odds_in_words
from weathergage.odds import Workers


class Watched(Workers):
    """Notes the seed of each batch of runs."""

    def __init__(self):
        super().__init__()
        self.seeds = []

    def play(self, fight, seed, runs):
        self.seeds.append(seed)
        return super().play(fight, seed, runs)


@pytest.fixture(scope="module")
def found():
    workers = Watched()
    return search("naval_abstract", "corsairs", "fair", [PETREL], {"count": 1}, workers), workers.seeds


def test_the_force_meets_its_target_on_dice_that_the_search_never_saw(found):
    force, seeds = found
    assert seeds[-1] not in seeds[:-1]
    assert force["generated"]["odds"]["reached"]
    assert share_won(force, [PETREL], "naval_abstract", 500) == pytest.approx(0.7, abs=0.08)


def test_the_odds_stand_until_something_that_fights_is_changed(found):
    force = copy.deepcopy(found[0])
    force["ships"][0] |= {"name": "Renamed", "cargo": "Eels"}
    assert measured_odds(force)
    force["ships"][0]["hands"] += 1
    assert measured_odds(force) is None


def test_a_target_out_of_reach_is_said_to_be():
    boat = {"name": "Cockle", "hull": "rowing_boat"}
    force = search("naval_abstract", "navy", "easy", [boat], {"count": 3}, None)
    assert {ship["hull"] for ship in force["ships"]} == {"longboat"}
    odds = odds_in_words(force, bundled())
    assert not odds["reached"]
    assert "out of reach" in say(odds["lines"], "en")
    assert "Ask for fewer" in say(odds["lines"], "en")


@pytest.mark.long
def test_a_search_gives_the_same_force_on_any_number_of_cores(found):
    with Workers(3) as workers:
        assert search("naval_abstract", "corsairs", "fair", [PETREL], {"count": 1}, workers) == found[0]


@pytest.mark.long
def test_a_search_builds_round_the_locked_entries():
    before = ForceOrder({"profile": "horde", "count": 3, "seed": 1}).fill()
    before["generated"]["locked"] = [0]
    force = search("mass_battle", "horde", "hard", [BAND], {}, None, previous=before)
    assert force["units"][0] == before["units"][0]
    assert share_won(force, [BAND], "mass_battle", 1000) == pytest.approx(0.5, abs=0.08)
