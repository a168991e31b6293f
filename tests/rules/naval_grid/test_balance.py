"""The figures that make a fight worth playing. ``pytest -m long -s`` prints those of the manual."""

from functools import cache
from math import sqrt
from operator import itemgetter

import pytest

from support.grid_trials import SINGLE_ORDERS, TRICKS, any_course, at_random, left_on, pace_of, points_won, results

long = pytest.mark.long
FIGHTS, MANY = 1000, 10_000


def share_of_the_decided(tally, side="blue"):
    return tally[side] / (tally["blue"] + tally["red"])


@long
def test_broadsides_is_short_lively_and_even():
    pace = pace_of("broadsides", FIGHTS)
    print(pace.results, pace.median_steps, pace.still, pace.lively, pace.patched / pace.damage)
    assert 8 <= pace.median_steps <= 14
    assert pace.still <= 0.2
    assert pace.lively >= 0.45
    assert 0.4 <= share_of_the_decided(pace.results) <= 0.6
    assert pace.results["undecided"] < 0.03 * FIGHTS
    assert 0.15 <= pace.patched / pace.damage <= 0.35


@long
@pytest.mark.parametrize(("random_side", "bot"), [(0, "red"), (1, "blue")])
def test_the_best_bot_beats_a_random_helm_three_to_one(random_side, bot):
    tally = results(FIGHTS, any_course, side=random_side)
    print(tally)
    assert share_of_the_decided(tally, bot) >= 0.75


@long
@pytest.mark.parametrize("trick", TRICKS)
def test_no_fixed_trick_beats_the_bot(trick):
    won = points_won(FIGHTS, TRICKS[trick])
    print(trick, won)
    assert won <= 60


@cache
def wins(thousand, row=None, order=None):
    """In one thousand of the fights, with a post played at random or left on an order; or else by its bot."""
    policy = row and (left_on(row, order) if order else at_random(row))
    return results(FIGHTS, policy, first=thousand * FIGHTS)["blue"]


def points_lost(thousands, *post):
    return sum(wins(each) - wins(each, *post) for each in range(thousands)) * 100 / (thousands * FIGHTS)


def best_single_order(row):
    """The best so far plays all 10,000 fights. Another drops out once it loses a point by three standard errors."""
    lost = dict.fromkeys(SINGLE_ORDERS[row], 0)
    for thousands in range(1, MANY // FIGHTS + 1):
        lost = {order: points_lost(thousands, row, order) for order in lost}
        doubt = 3 * 50 * sqrt(2 / (thousands * FIGHTS))
        lost = {order: points for order, points in lost.items() if points <= max(min(lost.values()), 1 + doubt)}
    return min(lost.items(), key=itemgetter(1))


@long
@pytest.mark.parametrize("row", SINGLE_ORDERS)
def test_every_post_matters(row):
    by_chance, (order, by_habit) = points_lost(MANY // FIGHTS, row), best_single_order(row)
    print(row, by_chance, order, by_habit)
    assert by_chance >= 3
    assert by_habit >= 1


@long
@pytest.mark.parametrize("name", ["convoy", "narrows"])
def test_the_players_meet_their_goal_about_as_often_as_not(name):
    pace = pace_of(name, FIGHTS)
    print(name, pace.results, pace.median_steps, pace.known_groundings)
    assert 0.4 <= pace.results["blue"] / FIGHTS <= 0.75
    assert pace.median_steps <= 20
    assert pace.results["undecided"] < 0.03 * FIGHTS
    assert pace.known_groundings < 0.02 * FIGHTS


@pytest.mark.parametrize("name", ["broadsides", "convoy", "narrows"])
def test_either_side_wins_some_of_a_few_fights(name):
    pace = pace_of(name, 16)
    assert (set(pace.results) - {"draw"}, pace.known_groundings) == ({"blue", "red"}, 0)
