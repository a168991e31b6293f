"""Skills in a table's own terms, and the true chance of its own dice."""

from fractions import Fraction
from itertools import product

import pytest

from weathergage.core.scales import scale_from

DICE_POOL = [{"figure": 1, "percent": 20}, {"figure": 4, "percent": 70}]
LOWER_IS_BETTER = [{"figure": 15, "percent": 30}, {"figure": 8, "percent": 65}]
SCALES = [
    *({"kind": kind} for kind in ("percent", "d20", "small", "custom")),
    {"kind": "custom", "examples": DICE_POOL, "roll": "2d10_over"},
    {"kind": "custom", "examples": LOWER_IS_BETTER, "roll": "d100_under"},
]


@pytest.mark.parametrize("written", SCALES, ids=str)
def test_the_chance_shown_is_the_one_counted_and_is_within_five_points(written):
    scale = scale_from(written)
    throws = list(product(*(range(1, sides + 1) for sides in scale.dice.sides)))
    for skill, modifier in product(range(0, 121, 7), (-25, 0, 10)):
        roll = scale.own_roll(skill, skill + modifier)
        assert roll.chance == Fraction(sum(roll.succeeds(sum(faces) + roll.bonus) for faces in throws), len(throws))
        assert abs(roll.chance * 100 - min(max(skill + modifier, 0), 100)) <= 5


@pytest.mark.parametrize("written", SCALES, ids=str)
def test_a_figure_reads_back_as_it_was_typed(written):
    scale = scale_from(written)
    figures = {scale.from_percent(percent) for percent in range(10, 191)}
    assert all(scale.from_percent(scale.to_percent(figure)) == figure for figure in figures)


def test_a_d20_bonus_rolls_against_12_and_modifiers_move_the_difficulty():
    scale = scale_from({"kind": "d20"})
    assert (scale.to_percent(3), scale.written(60), scale.written(35)) == (60, "+3", "−2")
    assert [(roll.bonus, roll.target) for roll in (scale.own_roll(60), scale.own_roll(60, 50))] == [(3, 12), (3, 14)]
