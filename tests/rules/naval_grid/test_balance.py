"""The figures that make a fight worth playing. ``pytest -m long -s`` prints those of the manual."""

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


@pytest.fixture(scope="module")
def at_their_best():
    return points_won(MANY)


@long
@pytest.mark.parametrize("row", SINGLE_ORDERS)
def test_every_post_matters(row, at_their_best):
    """Each single order is tried on a few fights, and the best of them on all."""
    tried = {order: points_won(FIGHTS // 2, left_on(row, order)) for order in SINGLE_ORDERS[row]}
    # Any that could be the best, given the noise of so few.
    rivals = [order for order, won in tried.items() if won >= max(tried.values()) - 4]
    single = {order: at_their_best - points_won(MANY, left_on(row, order)) for order in rivals}
    random = at_their_best - points_won(MANY, at_random(row))
    print(row, at_their_best, random, single)
    assert random >= 3
    assert min(single.values()) >= 1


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
