"""What the two searches for a difficulty share: the scale on which they work, and how they report."""

import math

from ..core.data import Json
from ..odds.summary import chance

#: How near its target a measured share must come for the target to count as reached.
_REACHED = 0.08


def log_odds(share: float) -> float:
    """Strength acts almost in a straight line along this scale."""
    return math.log(share / (1 - share))


def against_target(wins: int, runs: int, target: float) -> Json:
    """The players' share of wins with its confidence interval, and whether it has ``reached`` the target."""
    measured = chance(wins, runs)
    return {"target": target, **measured, "runs": runs, "reached": abs(measured["share"] - target) <= _REACHED}
