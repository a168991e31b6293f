"""The square grid: headings, distance and fields of fire. No other file knows the shape of a cell."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from ..core.game import column_name
from .state import Ship
from .terms import Arc

MOVES = ("advance", "port", "starboard")
MOVES_PER_STEP = 2
#: Every course that a ship can steer in one step, the shortest first.
COURSES = tuple(course for length in range(MOVES_PER_STEP + 1) for course in product(MOVES, repeat=length))
PORT, STARBOARD = 0, 1

#: The cell ahead, by heading.
AHEAD = ((0, -1), (1, 0), (0, 1), (-1, 0))

#: Column, row and heading.
Pose = tuple[int, int, int]
Outline = list[tuple[float, float]]


def pose_of(ship: Ship) -> Pose:
    return ship.x, ship.y, ship.heading


def after_move(pose: Pose, move: str) -> Pose:
    """An advance is one cell ahead; a manoeuvre is a quarter turn on the spot."""
    x, y, heading = pose
    if move == "advance":
        east, south = AHEAD[heading]
        return x + east, y + south, heading
    return x, y, (heading + (1 if move == "starboard" else -1)) % 4


def track(pose: Pose, moves: Sequence[str]) -> list[Pose]:
    """Where a ship stands before its moves and after each."""
    poses = [pose]
    for move in moves:
        poses.append(after_move(poses[-1], move))
    return poses


def distance(ship: Ship, other: Ship) -> int:
    """Diagonals count as one cell."""
    across, down = abs(ship.x - other.x), abs(ship.y - other.y)
    return across if across > down else down


def nearest(ship: Ship, others: list[Ship]) -> Ship:
    return others[0] if len(others) == 1 else min(others, key=lambda other: distance(ship, other))


def gap(x: int, y: int, other_x: int, other_y: int) -> int:
    across, down = abs(x - other_x), abs(y - other_y)
    return across if across > down else down


def offset(pose: Pose, x: int, y: int) -> tuple[int, int]:
    """A cell as seen from a ship: how far ahead of it, and how far to starboard."""
    east, south = AHEAD[pose[2]]
    across, down = x - pose[0], y - pose[1]
    return across * east + down * south, down * east - across * south


def in_arc(ahead: int, abeam: int, reach: int, arc: str = "broadside") -> bool:
    """Whether an offset lies in the two broadside triangles, in the like triangle off the bow, or all round."""
    if arc == "broadside":
        return abs(ahead) < abs(abeam) <= reach
    if arc == "bow":
        return abs(abeam) < ahead <= reach
    return abs(ahead) <= reach and abs(abeam) <= reach


def is_raking(target: Pose, x: int, y: int) -> bool:
    """Whether a cell lies in the triangle off a ship's bow or off her stern."""
    ahead, abeam = offset(target, x, y)
    return abs(abeam) < abs(ahead)


@lru_cache(maxsize=1024)
def range_band(cells: int, reach: int, bands: int = 4) -> int:
    """Which part of the range a distance falls in, from 0 for the nearest."""
    return min(max(-(-cells * bands // max(reach, 1)), 1), bands) - 1


def is_close(cells: int, reach: int) -> bool:
    """Within half the range. Alongside is close for any gun."""
    return cells <= 1 or cells * 2 <= reach


def arc_outlines(pose: Pose, reach: int, arc: Arc) -> list[Outline]:
    if arc == "broadside" or not reach:
        return broadside_outlines(pose, reach)
    x, y, heading = pose
    if arc == "bow":
        return broadside_outlines((x, y, (heading + 1) % 4), reach)[:1]
    low, high = -reach, reach + 1
    return [[(x + low, y + low), (x + high, y + low), (x + high, y + high), (x + low, y + high)]]


def broadside_outlines(pose: Pose, reach: int) -> list[Outline]:
    """The two triangles, in cells from the chart's corner. A cell is in arc when its centre is inside one."""
    x, y, heading = pose
    east, south = AHEAD[heading]
    corners = ((0, 0.5), (reach, reach + 0.5), (-reach, reach + 0.5))
    return [
        [
            (x + 0.5 + ahead * east - out * hand * south, y + 0.5 + ahead * south + out * hand * east)
            for ahead, out in corners
        ]
        for hand in ((-1, 1) if reach else ())
    ]


def cell_name(x: int, y: int) -> str:
    return f"{column_name(x)}{y + 1}"
