"""Finding the strength at which the players meet their goal a given share of the time.

A few short trials find the hulls. Every run with those hulls then counts towards one curve of the odds against the
level, which is read at the target. It counts runs and never seconds, so a seed gives the same fight on any computer.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from ..targets import log_odds
from .foes import Strength

#: Plays so many fresh runs at a strength, and gives the players' wins.
Trial: TypeAlias = Callable[[Strength, int], int]

_LEVELS = (-2.0, 1.6)
#: How far a level can stray from that of its hulls, by making them lighter or stouter.
_REACH = 0.4
MOST_LEAN = 2
_GLANCE, _MOST_GLANCES = 24, 7
_LOOKS = (48, 72, 120, 160)
#: The odds reported come from runs of their own. If those are this far off, the search goes on.
CHECK_RUNS, _WORTH_ANOTHER_LOOK, _MOST_CHECKS = 300, 0.05, 5
#: About how many runs it all takes, for a progress bar.
USUAL_RUNS = 900
#: How much the players' log-odds usually fall for each level, and how far that is trusted.
_USUAL_SLOPE, _SLOPE_SPREAD = 3.0, 1.2


@dataclass(slots=True)
class _Curve:
    """Logistic regression of wins on the level, with a slope held near the usual one until the runs say otherwise."""

    trials: list[tuple[float, int, int]] = field(default_factory=list)

    def level_for(self, target: float) -> float:
        runs = sum(played for _, _, played in self.trials)
        middle = sum(level * played for level, _, played in self.trials) / runs
        height, slope = log_odds((sum(wins for _, wins, _ in self.trials) + 0.5) / (runs + 1)), _USUAL_SLOPE
        for _ in range(20):
            fitted = [
                (level - middle, wins + 0.25, played + 0.5, 1 / (1 + math.exp(slope * (level - middle) - height)))
                for level, wins, played in self.trials
            ]
            weights = [played * share * (1 - share) + 1e-6 for _, _, played, share in fitted]
            height += _within(sum(wins - played * share for _, wins, played, share in fitted) / sum(weights), -1, 1)
            pull = sum(-x * (wins - played * share) for x, wins, played, share in fitted)
            firmness = sum(weight * one[0] ** 2 for weight, one in zip(weights, fitted, strict=True))
            slope += (pull + (_USUAL_SLOPE - slope) / _SLOPE_SPREAD**2) / (firmness + 1 / _SLOPE_SPREAD**2) / 2
            slope = _within(slope, 0.7, 12)
        return middle + (height - log_odds(target)) / slope


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def tune(trial: Trial, target: float, first: Strength) -> tuple[Strength, int]:
    """The strength that comes nearest, and its wins in `CHECK_RUNS` runs that had no part in choosing it."""
    strength, curve = _find_the_hulls(trial, target, first), _Curve()
    for runs in _LOOKS:
        strength, curve = _look(strength, curve, trial(strength, runs), runs, target)
    wins = trial(strength, CHECK_RUNS)
    for _ in range(_MOST_CHECKS - 1):
        if abs(wins / CHECK_RUNS - target) <= _WORTH_ANOTHER_LOOK:
            break
        better, curve = _look(strength, curve, wins, CHECK_RUNS, target)
        if better == strength:
            break
        if not curve.trials:
            better, curve = _look(better, curve, trial(better, _LOOKS[-1]), _LOOKS[-1], target)
        strength, wins = better, trial(better, CHECK_RUNS)
    return strength, wins


def _find_the_hulls(trial: Trial, target: float, strength: Strength) -> Strength:
    curve = _Curve()
    for _ in range(_MOST_GLANCES):
        curve.trials.append((strength.level, trial(strength, _GLANCE), _GLANCE))
        wanted = curve.level_for(target)
        is_near = abs(wanted - strength.level) < _REACH / 2
        if leaning := _leaning(strength, wanted):
            strength, curve = leaning, _Curve()
            continue
        level = round(_within(wanted, *_LEVELS), 3)
        strength = replace(strength, level=level, hulls_at=level)
        if is_near:
            break
    return strength


def _leaning(strength: Strength, wanted: float) -> Strength | None:
    """At either end of the scale, the starting positions have to do the rest."""
    step = (wanted > _LEVELS[1] <= strength.level) - (wanted < _LEVELS[0] >= strength.level)
    return replace(strength, lean=strength.lean + step) if step and abs(strength.lean + step) <= MOST_LEAN else None


def _look(strength: Strength, curve: _Curve, wins: int, runs: int, target: float) -> tuple[Strength, _Curve]:
    """The next strength to try. Other hulls or other positions start a new curve."""
    curve.trials.append((strength.level, wins, runs))
    wanted = curve.level_for(target)
    if leaning := _leaning(strength, wanted):
        return leaning, _Curve()
    level = round(_within(wanted, *_LEVELS), 3)
    beyond = level - strength.hulls_at
    if abs(beyond) > _REACH and abs(strength.level - strength.hulls_at) >= _REACH - 1e-3:
        return replace(strength, level=level, hulls_at=level), _Curve()
    return replace(strength, level=round(strength.hulls_at + _within(beyond, -_REACH, _REACH), 3)), curve
