"""How a table writes its characters' skills, and the dice that it rolls for them. The conversion is ours.

Skills are always stored as percentages. A scale is the straight line through two examples.
"""

import math
from fractions import Fraction
from functools import cache
from typing import Literal, TypeAlias

import msgspec

from .data import Json
from .definitions import Definitions
from .dice import Dice, chance_at_least, parse
from .schemas import schema

ScaleKind: TypeAlias = Literal["percent", "d20", "small", "custom"]
#: Dice whose totals are at most 10 points of chance apart, so that some target is within 5 of any skill.
Roll: TypeAlias = Literal["d100_under", "d20_over", "d20_under", "2d10_over"]

HIGHEST_SKILL = 200


class OwnRoll(msgspec.Struct, frozen=True):
    """A test in a table's own system: `dice` plus `bonus`, to reach `target` or, if not `over`, to stay within it."""

    dice: Dice
    bonus: int
    target: int
    over: bool

    def succeeds(self, total: int) -> bool:
        """`total` includes the bonus."""
        return total >= self.target if self.over else total <= self.target

    @property
    def chance(self) -> Fraction:
        needed = self.target - self.bonus
        return chance_at_least(self.dice, needed) if self.over else 1 - chance_at_least(self.dice, needed + 1)


class Scale(msgspec.Struct, frozen=True):
    kind: ScaleKind
    #: Two figures as the table writes them, each with the percentage that it stands for.
    examples: tuple[tuple[int, int], tuple[int, int]]
    roll: Roll

    @property
    def dice(self) -> Dice:
        return parse(self.roll.partition("_")[0])

    @property
    def is_bonus(self) -> bool:
        """Whether a figure is added to the dice, and so written with its sign."""
        return self.roll.endswith("_over")

    def to_percent(self, figure: float) -> int:
        (low, at_low), (high, at_high) = self.examples
        return min(max(_nearest(at_low + (figure - low) * (at_high - at_low) / (high - low)), 0), HIGHEST_SKILL)

    def from_percent(self, percent: float) -> int:
        (low, at_low), (high, at_high) = self.examples
        return _nearest(low + (percent - at_low) * (high - low) / (at_high - at_low))

    def written(self, percent: float) -> str:
        """A skill as it stands on the character's sheet: "60" or "+3"."""
        figure = self.from_percent(percent)
        return f"{figure:+}".replace("-", "−") if self.is_bonus else str(figure)

    def own_roll(self, skill: float, chance: float | None = None) -> OwnRoll:
        """The roll of someone with that `skill` whose odds come nearest to `chance`. Both are percentages.

        `chance` is the skill with the modifiers of the moment, which move the target and never the bonus.
        """
        wanted = Fraction(min(max(skill if chance is None else chance, 0), 100)) / 100
        dice, bonus = self.dice, self.from_percent(skill) if self.is_bonus else 0
        totals = range(dice.minimum - (not self.is_bonus), dice.maximum + self.is_bonus + 1)
        rolls = (OwnRoll(dice, bonus, total + bonus, self.is_bonus) for total in totals)
        return min(rolls, key=lambda roll: abs(roll.chance - wanted))

    def as_json(self) -> Json:
        examples = [{"figure": figure, "percent": percent} for figure, percent in self.examples]
        return {"kind": self.kind, "examples": examples, "roll": self.roll}


def scale_from(written: Json) -> Scale:
    """A scale as ``party.json#/$defs/scale`` has it. What it leaves out is its kind's usual."""
    whole = usual_scales()[written["kind"]] | written
    first, second = ((example["figure"], example["percent"]) for example in whole["examples"])
    return Scale(whole["kind"], (first, second), whole["roll"])


def scale_of(definitions: Definitions) -> Scale:
    """The campaign's scale: percentages unless it says otherwise."""
    return scale_from(definitions.all("party").get("party", {}).get("scale", {"kind": "percent"}))


def chosen_scale(definitions: Definitions) -> Scale | None:
    """None for a campaign that has named no system, whose players are then asked for each game's own dice."""
    return scale_of(definitions) if "scale" in definitions.all("party").get("party", {}) else None


def is_a_line(written: Json) -> bool:
    """Whether a scale's examples differ both in figure and in percentage, as converting both ways requires."""
    first, second = scale_from(written).examples
    return first[0] != second[0] and first[1] != second[1]


@cache
def usual_scales() -> dict[str, Json]:
    usual: dict[str, Json] = schema("party.json#/$defs/scale")["x-usual"]
    return usual


def _nearest(value: float) -> int:
    return math.floor(value + 0.5)
