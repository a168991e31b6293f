"""The figures worked out for the generic table, and a slow count by the engine itself beside them."""

from collections import Counter
from fractions import Fraction as F
from statistics import fmean, stdev

import numpy as np
import pytest

from support.voyage import ROWS, at_sea, person, scenario, ship
from weathergage import Match
from weathergage.core.dice import Streams
from weathergage.core.table import Table
from weathergage.voyage.odds import days_law, table_law, transitions


def rules_of(**switches):
    match = Match.start(scenario(switches=switches))
    return match.game.rules(match.state), match.state.ships[0]


def law_of_a_day(bonus, **switches):
    rules, boat = rules_of(**switches)
    law = Counter()
    for weather, weight in zip(rules.rows, rules.weather_table.chances, strict=True):
        for distance, chance in days_law(boat, weather, rules, bonus).items():
            law[F(distance)] += chance * weight
    return law


def mean(law):
    return sum(F(distance) * chance for distance, chance in law.items())


@pytest.mark.parametrize(
    ("bonus", "usual", "backwards"),
    [
        (-2, "171/400", "151/400"), (0, "379/800", "341/800"), (5, "49/80", "231/400"), (10, "149/200", "289/400"),
        (15, "169/200", "167/200"), (20, "179/200", "179/200"), (23, "9/10", "9/10"), (-99, "13/40", "11/40"),
    ],
)  # fmt: skip
def test_mean_daily_progress(bonus, usual, backwards):
    assert mean(law_of_a_day(bonus)) == F(usual)
    assert mean(law_of_a_day(bonus, storm_drift="backwards")) == F(backwards)


@pytest.mark.parametrize(
    ("bonus", "chances"),
    [
        (0, "57/800 29/100 123/400 187/800 3/40 9/400"),
        (5, "21/400 1/4 13/50 111/400 1/8 7/200"),
        (10, "27/800 1/5 47/200 51/160 33/200 19/400"),
        (20, "0 11/100 29/100 7/20 1/5 1/20"),
    ],
)
def test_law_of_one_days_progress(bonus, chances):
    law = law_of_a_day(bonus)
    assert [law[F(distance)] for distance in (-1, 0, 0.5, 1, 1.5, 2)] == [F(chance) for chance in chances.split()]


@pytest.mark.parametrize(
    ("bonus", "means"),
    [
        (0, "0 .025 .875 .725 .075 1.325 .675 .025 1.275 .625 0 1.45 .65 0 .025 -.95"),
        (5, "0 .15 1 .85 .2 1.45 .8 .15 1.4 .75 .1 1.7 .9 .05 .15 -.7"),
        (10, "0 .275 1 .975 .325 1.5 .925 .275 1.5 .875 .225 1.95 1.15 .175 .275 -.45"),
        (20, "0 .5 1 1 .5 1.5 1 .5 1.5 1 .475 2 1.5 .425 .5 0"),
    ],
)
def test_mean_progress_by_weather(bonus, means):
    rules, boat = rules_of()
    assert [mean(days_law(boat, weather, rules, bonus)) for weather in rules.rows] == [F(one) for one in means.split()]


def test_the_weather_in_the_long_run():
    rules, _ = rules_of()
    weathers, drawn = table_law(rules)
    tomorrow = transitions(weathers, drawn, rules)
    calm = ROWS["calm", None]
    assert (len(weathers), drawn @ tomorrow) == (16, pytest.approx(drawn))
    assert 1 - drawn @ tomorrow.diagonal() == pytest.approx(31 / 200)
    assert 1 / (1 - tomorrow[calm, calm]) == pytest.approx(120 / 19)

    differing = np.linalg.matrix_power(transitions(weathers, drawn, rules_of(weather_must_differ=True)[0]), 500)[0]
    assert (differing[calm], differing[ROWS["light", "abeam"]]) == pytest.approx((19 / 372, 3 / 31))


@pytest.mark.parametrize(
    ("bonus", "means"),
    [
        (0, (4.713575, 13.539058, 24.124152)),
        (5, (3.412879, 10.870405, 19.210735)),
        (10, (2.634917, 8.980404, 15.945860)),
        (20, (2.061370, 7.186621, 12.994613)),
    ],
)
def test_mean_voyage_length(bonus, means):
    for days, expected in zip((1, 5, 10), means, strict=True):
        match = Match.start(scenario(days=days))
        assert match.game.exact_odds(match.state, match.table, bonus)["mean_days"] == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("switches", [{}, {"officers_roll": True, "weather_must_differ": True, "storm_drift": "none"}])
def test_exact_odds_of_a_voyage_under_way_agree_with_sailing_it(switches):
    match = at_sea(
        ship(person("navigator", 4), person("fiddler", 3)), days=3.25, weather=("storm", "astern"), switches=switches
    )
    match.act("gm", {"type": "set", "values": {"party/ship1.left": 2.75, "region": "trade_winds"}})
    exact, lengths = match.game.exact_odds(match.state, match.table), []
    for seed in range(1_000):
        state, table = Match(match.save()).state, Table("voyage", Streams(seed), recording=False)
        while not match.game.outcome(state):
            match.game.auto(state, table)
        lengths.append(state.day)
    assert fmean(lengths) == pytest.approx(exact["mean_days"], abs=3.5 * stdev(lengths) / 1_000**0.5)
    assert sorted(lengths)[500] == pytest.approx(exact["median_days"], abs=1)
    assert sorted(lengths)[900] == pytest.approx(exact["bad_luck_days"], abs=2)
