"""A test that waits for real dice, and how a roll in the table's own system stands for one of ours."""

from fractions import Fraction

import msgspec

from .dice import Dice, distribution
from .scales import OwnRoll, Scale
from .wording import Text

#: Beyond this many totals, the dice are asked for with no chance worked out.
_WIDEST = 1_000


class Translated(msgspec.Struct):
    """An answer given in other terms: the sum of our dice that it stands for, and what was really entered."""

    rolled: int
    remark: Text


class Stakes(msgspec.Struct):
    """What the bare dice have to reach or, if not `over`, to stay within, as far as the roller may know."""

    needed: int
    over: bool
    #: The roller's own skill as a percentage, if a player character makes the test.
    skill: int | None = None

    def chance(self, dice: Dice) -> Fraction:
        return OwnRoll(dice, 0, self.needed, self.over).chance

    def own_roll(self, dice: Dice, scale: Scale) -> OwnRoll | None:
        """The same test in the table's system, unless that is how it is rolled anyway."""
        if self.skill is None or (scale.dice == dice and not scale.is_bonus and not self.over):
            return None
        return scale.own_roll(self.skill, float(self.chance(dice) * 100))

    def equivalent_total(self, dice: Dice, success: bool, place: Fraction = Fraction(1, 2)) -> int | None:
        """The total that lies at that `place`, from worst to best, among those that give a result. None if none does.

        Keeping the place, and not the result alone, is what lets a margin settle a contest.
        """
        alike = _alike(OwnRoll(dice, 0, self.needed, self.over), success)
        left = place * sum(alike.values())
        for total, chance in alike.items():
            left -= chance
            if left < 0:
                return total
        return None


def can_weigh(dice: Dice) -> bool:
    return dice.maximum - dice.minimum <= _WIDEST


def place_of(total: int, roll: OwnRoll) -> Fraction:
    """Where a total lies, from worst to best, among those that give the same result."""
    alike = _alike(roll, roll.succeeds(total))
    totals = list(alike)
    worse = sum((alike[other] for other in totals[: totals.index(total)]), Fraction())
    return (worse + alike[total] / 2) / sum(alike.values())


def _alike(roll: OwnRoll, success: bool) -> dict[int, Fraction]:
    """The chance of each total that gives one result, the worst first."""
    totals = sorted(distribution(roll.dice).items(), reverse=not roll.over)
    return {total + roll.bonus: chance for total, chance in totals if roll.succeeds(total + roll.bonus) == success}
