"""An officer's roll as their card gives it: on the voyage's dice, or for a PC in the system that the campaign names."""

from collections.abc import Iterator
from math import ceil

from msgspec import Struct

from weathergage.core.dice import Dice, chance_at_least
from weathergage.core.scales import OwnRoll, Scale, chosen_scale
from weathergage.core.stakes import can_weigh
from weathergage.voyage import crew
from weathergage.voyage.state import Ship

from ..drawing import Block, Close, Ladder, Para
from .rule_text import VoyageJob, rules_of, words

_MOST_RUNGS = 20


class Roller(Struct):
    job: VoyageJob
    #: What they add to the voyage's dice.
    bonus: int = 0
    #: The table's own system, if they roll in it, and their skill as a percentage.
    scale: Scale | None = None
    skill: int = 0

    @classmethod
    def at(cls, job: VoyageJob, ship: Ship, post: str) -> "Roller":
        person = ship.officer(post)
        if person is None or job.blank:
            return cls(job)
        scale = chosen_scale(job.definitions) if person.pc and can_weigh(rules_of(job).skill_dice) else None
        return cls(job, crew.total(crew.own_bonus(person)), scale, person.skill)

    @property
    def _dice(self) -> Dice:
        return rules_of(self.job).skill_dice

    def _own_roll(self, scale: Scale, difficulty: int) -> OwnRoll:
        return scale.own_roll(self.skill, float(100 * chance_at_least(self._dice, difficulty - self.bonus)))

    def roll(self, difficulty: int | None = None) -> str:
        """With no difficulty, it is the day's, and in the table's own system the `ladder` gives the target."""
        if self.scale:
            return self.job.written(self._own_roll(self.scale, difficulty or 0), with_target=difficulty is not None)
        dice = str(self._dice) + ("+__" if self.job.blank else self.job.signed(self.bonus))
        return dice if difficulty is None else f"{dice}\u00a0≥\u00a0{difficulty}"

    def ladder(self) -> Iterator[Block]:
        """The target for each difficulty, from the highest that is sure to the highest that can be reached."""
        if scale := self.scale:
            low, high = self._dice.minimum + self.bonus, self._dice.maximum + self.bonus
            difficulties = range(low, high + 1, ceil((high + 1 - low) / _MOST_RUNGS))
            caption = Para(words("ladder.over" if scale.is_bonus else "ladder.under"), style="note")
            yield Close(caption, Ladder([(each, self._own_roll(scale, each).target) for each in difficulties]))
