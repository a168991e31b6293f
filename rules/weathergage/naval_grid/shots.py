"""What a shot is worth to a helmsman, now or after one more turn: in hundredths of a plain one at a middling range.

It depends only on how two ships lie to each other, so it is worked out once for each such bearing, and kept.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeAlias, TypeVar

from .geometry import Pose, gap, in_arc, is_raking, offset, range_band
from .sailing import Rig, passages
from .terms import Arc

#: Sets of batteries.
NEITHER, TO_PORT, TO_STARBOARD, BOTH = 0, 1, 2, 3
#: In place of its heading, for a target that has no bow or stern.
UNRAKED = -1
_USUAL_SKILL = 60
#: A bearing is one number, the quickest thing to look up: two headings, and then the rows and columns between.
#: Both figures are odd, or the numbers would crowd into a few slots of a dict.
_ROW, _ROWS = 21, 1021

Bearing: TypeAlias = int
_Figure = TypeVar("_Figure")


@dataclass(slots=True, frozen=True, eq=False)
class Guns:
    """Made by `guns`, so that equal ones are one object and quick to look up."""

    reach: int
    arc: Arc
    #: To Cannon by part of the range, and the percentage that a rake adds.
    bands: tuple[int, ...] = (0,)
    rake: int = 0
    #: The percentage of its worth that a shot keeps when it is no rake.
    plain: int = 100


guns = lru_cache(maxsize=256)(Guns)


def firing_from(x: int, y: int, heading: int) -> int:
    """Added to `fired_at`, it makes a bearing."""
    return (x * _ROWS + y) * _ROW + heading


def fired_at(x: int, y: int, heading: int) -> int:
    return 4 * (heading - UNRAKED) - (x * _ROWS + y) * _ROW


class ByBearing(dict[Bearing, _Figure]):
    """Fills itself in, from the pose of the ship that fires and the heading of a target at (0, 0)."""

    __slots__ = ("_alike", "_work_out")

    def __init__(self, work_out: Callable[[Pose, int], _Figure]) -> None:
        self._work_out = work_out
        #: Equal figures are one object, which stays in the processor's cache.
        self._alike: dict[_Figure, _Figure] = {}

    def __missing__(self, bearing: Bearing) -> _Figure:
        cell, headings = divmod(bearing, _ROW)
        x, y = divmod(cell + _ROWS // 2, _ROWS)
        figure = self._work_out((x, y - _ROWS // 2, headings % 4), headings // 4 + UNRAKED)
        figure = self[bearing] = self._alike.setdefault(figure, figure)
        return figure


#: A shot's worth, and its battery.
Shots: TypeAlias = ByBearing[tuple[int, int]]
#: The best that one turn on the open sea could give, by the set of batteries that is loaded.
NextShots: TypeAlias = ByBearing[tuple[int, int, int, int]]


@lru_cache(maxsize=128)
def shots(guns: Guns) -> Shots:
    return ByBearing(partial(_shot, guns))


@lru_cache(maxsize=256)
def next_shots(rig: Rig, guns: Guns) -> NextShots:
    return ByBearing(partial(_next_shot, rig, guns))


def _shot(guns: Guns, pose: Pose, target_heading: int) -> tuple[int, int]:
    x, y, _heading = pose
    ahead, abeam = offset(pose, 0, 0)
    if not in_arc(ahead, abeam, guns.reach, guns.arc):
        return 0, NEITHER
    skill = _USUAL_SKILL + guns.bands[range_band(gap(0, 0, x, y), guns.reach, len(guns.bands))]
    rakes = guns.rake and target_heading != UNRAKED and is_raking((0, 0, target_heading), x, y)
    worth = max(skill, 5) * (100 + guns.rake if rakes else guns.plain) // _USUAL_SKILL
    return worth, TO_STARBOARD if abeam > 0 else TO_PORT


def _next_shot(rig: Rig, guns: Guns, pose: Pose, target_heading: int) -> tuple[int, int, int, int]:
    """A dear course counts for less, as she may lack the points."""
    x, y, heading = pose
    best, worths, target = [0, 0, 0], shots(guns), fired_at(-x, -y, target_heading)
    for found in passages(None, (0, 0, heading), rig) if gap(0, 0, x, y) <= guns.reach + rig.most_moves else ():
        for passed in found.poses:
            worth, battery = worths[firing_from(*passed) + target]
            if worth:
                best[battery] = max(best[battery], worth * (20 - found.cost) // 20)
    return 0, best[TO_PORT], best[TO_STARBOARD], max(best)
