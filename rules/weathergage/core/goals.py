"""What a side is fighting for, and the one result that follows. Each game says only how a goal stands."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

import msgspec

from .data import Json
from .game import Outcome
from .seats import is_told
from .wording import Text, Words, text

#: At sea: defeat, capture, escort, run. On land: defeat, hold, take, withdraw.
GoalKind: TypeAlias = Literal["defeat", "capture", "escort", "run", "hold", "take", "withdraw"]
Progress: TypeAlias = Literal["open", "met", "failed"]


class Goal(msgspec.Struct):
    """A side's ``goal`` in a scenario."""

    side: str
    kind: GoalKind
    #: The id of the ship or the zone that it names.
    target: str = ""
    #: The last round in which it can be met. To hold is to last through it.
    deadline: int | None = None
    #: The percentage of an army that has to get away.
    share: int = 50
    #: Whether only its own side and the GM know it.
    secret: bool = False

    def is_known_to(self, seat: str) -> bool:
        return not self.secret or is_told(seat, [self.side])

    def in_time(self, progress: Progress, rounds_played: int) -> Progress:
        """How it stands once its deadline is counted."""
        if progress == "open" and self.deadline is not None and rounds_played >= self.deadline:
            return "met" if self.kind == "hold" else "failed"
        return progress


def goals_of(sides: Sequence[Json]) -> list[Goal]:
    """A scenario's goals, the players' first. The first decides the fight; another only guides its side's bots."""
    with_goals = sorted((side for side in sides if "goal" in side), key=lambda side: not side.get("players"))
    return [Goal(side["id"], **side["goal"]) for side in with_goals]


def describe(goal: Goal, target: Words | None = None) -> Text:
    """A goal in words. `target` is the name of its ship, zone or place."""
    aim = text(f"core.goal.{goal.kind}", target=target, share=goal.share, round=goal.deadline)
    if goal.deadline is None or goal.kind == "hold":
        return aim
    return text("core.goal.by_round", goal=aim, round=goal.deadline)


def verdict(goal: Goal, progress: Progress, sides: Mapping[str, Words], why: Words) -> Outcome | None:
    """The result that the deciding goal gives, if any yet. Everyone reads `why`, which says what has happened."""
    if progress == "open":
        return None
    winner = goal.side if progress == "met" else next(side for side in sides if side != goal.side)
    return Outcome("win", winner, text(f"core.goal.{progress}", side=sides[goal.side], why=why))
