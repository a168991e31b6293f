"""How far it is by water, and which way the water leads."""

from functools import lru_cache
from typing import NamedTuple

from .geometry import AHEAD, Pose, gap
from .terms import Compass
from .terrain import OFF_THE_CHART, Cell, Draught, Sea

UNREACHABLE = 100_000
#: A turn's moves, its headway and a current, and one cell more to tell which way the water leads.
_FURTHEST = 4
#: The floods of a chart up to this many cells are small enough to keep.
_SMALL_CHART = 2_500


class Route(NamedTuple):
    """Somewhere to make for: within `margin` of a cell, or off the chart by one of `edges`."""

    cell: Cell | None = None
    margin: int = 0
    edges: tuple[Compass, ...] = ()


class Way:
    """The advances still to be made from each cell."""

    __slots__ = ("_efforts",)

    def __init__(self) -> None:
        self._efforts: dict[tuple[int, int], _Efforts] = {}

    def advances(self, x: int, y: int) -> int:
        raise NotImplementedError

    def turning(self, turns: int, turn_cost: int, is_upwind: bool) -> float:
        return turns * turn_cost * 0.75 + 0.5 * is_upwind

    def efforts(self, turn_cost: int, upwind: int) -> "_Efforts":
        efforts = self._efforts.get((turn_cost, upwind))
        if efforts is None:
            efforts = self._efforts[turn_cost, upwind] = _Efforts(self, turn_cost, upwind)
        return efforts


class _Efforts(dict[Pose, tuple[int, float]]):
    """From each pose: the advances left, and most of what it costs to point the way that they lead."""

    __slots__ = ("turn_cost", "upwind", "way")

    def __init__(self, way: Way, turn_cost: int, upwind: int) -> None:
        self.way, self.turn_cost, self.upwind = way, turn_cost, upwind

    def __missing__(self, pose: Pose) -> tuple[int, float]:
        x, y, heading = pose
        here = self.way.advances(x, y)
        least = 2.0 * self.turn_cost if here else 0
        for towards, (east, south) in enumerate(AHEAD):
            if self.way.advances(x + east, y + south) < here:
                turns = (towards - heading) % 4
                least = min(least, self.way.turning(min(turns, 4 - turns), self.turn_cost, towards == self.upwind))
        self[pose] = here, least
        return here, least


class _Straight(Way):
    """Towards a cell, or away from it, as if the sea were empty."""

    __slots__ = ("away", "x", "y")

    def __init__(self, x: int, y: int, away: bool) -> None:
        super().__init__()
        self.x, self.y, self.away = x, y, away

    def advances(self, x: int, y: int) -> int:
        return -gap(x, y, self.x, self.y) if self.away else abs(x - self.x) + abs(y - self.y)


straight = lru_cache(maxsize=2048)(_Straight)


class _ByWater(Way):
    """A flood from the end of a route. Given `near`, it keeps only what bears on one turn from that cell."""

    __slots__ = ("edges", "floods", "sea", "skipped")

    def __init__(self, sea: Sea, draught: Draught, route: Route, near: Cell | None = None) -> None:
        super().__init__()
        start = sea.bit(*near) if near else 0
        water, left = sea.water(draught) | start, _FURTHEST
        goal = sea.around(*route.cell, route.margin) if route.cell else _along_the_edges(sea, route.edges)
        self.sea, self.edges, self.floods, self.skipped = sea, route.edges, [goal & water], int(not route.cell)
        while left and (wider := sea.spread(self.floods[-1]) & water) != self.floods[-1]:
            left -= bool(self.floods[-1] & start)
            self.floods.append(wider)
            if near and len(self.floods) > 2 * _FURTHEST + 2:
                del self.floods[0]
                self.skipped += 1

    def turning(self, turns: int, turn_cost: int, is_upwind: bool) -> float:
        """Less than an advance for each, or a ship short of points would stop before every bend of a channel."""
        return turns * 0.7 + 0.1 * is_upwind

    def advances(self, x: int, y: int) -> int:
        sea = self.sea
        if sea.at(x, y) == OFF_THE_CHART:
            return 0 if sea.edge_crossed(x, y) in self.edges else UNREACHABLE
        cell = sea.bit(x, y)
        return next((self.skipped + ring for ring, flood in enumerate(self.floods) if flood & cell), UNREACHABLE)


_whole_flood = lru_cache(maxsize=1024)(_ByWater)


def by_water(sea: Sea, draught: Draught, route: Route, x: int, y: int) -> Way | None:
    """The way for a ship in (x, y), good for one turn from there. None if there is none."""
    is_small = sea.width * sea.height <= _SMALL_CHART and sea.water(draught) & sea.bit(x, y)
    way = _whole_flood(sea, draught, route) if is_small else _ByWater(sea, draught, route, (x, y))
    return way if way.advances(x, y) < UNREACHABLE else None


@lru_cache(maxsize=64)
def _along_the_edges(sea: Sea, edges: tuple[Compass, ...]) -> int:
    east, south = sea.width - 1, sea.height - 1
    cells = {
        "north": [(x, 0) for x in range(sea.width)],
        "south": [(x, south) for x in range(sea.width)],
        "west": [(0, y) for y in range(sea.height)],
        "east": [(east, y) for y in range(sea.height)],
    }
    return sum(sea.bit(*cell) for cell in {cell for edge in edges for cell in cells[edge]})
