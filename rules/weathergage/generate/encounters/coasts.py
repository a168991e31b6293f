"""Charts that look like coasts. Each is drawn with its fairway running from west to east."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...naval_grid.terrain import FOG, LAND, REEF, SEA, SHALLOWS, Cell
from ..draws import Draws

HIDDEN_REEF = REEF.upper()
#: The least and the most cells across and down. The most still prints on two pages.
_WIDTHS, _HEIGHTS = (25, 29), (15, 18)
#: The columns at either end that hold no island and no reef, where ships start and leave.
_OFFING = 6


@dataclass(slots=True)
class Coast:
    kind: str
    cells: list[list[str]]

    @property
    def width(self) -> int:
        return len(self.cells[0])

    @property
    def height(self) -> int:
        return len(self.cells)

    def at(self, x: int, y: int) -> str:
        return self.cells[y][x] if 0 <= x < self.width and 0 <= y < self.height else ""

    def all(self, terrain: str) -> list[Cell]:
        return [(x, y) for y, row in enumerate(self.cells) for x, cell in enumerate(row) if cell in terrain]

    def paint(self, x: int, y: int, terrain: str, over: str = SEA) -> None:
        if (cell := self.at(x, y)) and cell in over:
            self.cells[y][x] = terrain

    def around(self, x: int, y: int) -> str:
        return "".join(self.at(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1))


def draw_coast(draws: Draws, kind: str | None = None) -> Coast:
    kind = kind or draws.pick([name for name in KINDS if name != "open"])
    width, height = draws.between(*_WIDTHS), draws.between(*_HEIGHTS)
    coast = Coast(kind, [[SEA] * width for _ in range(height)])
    KINDS[kind](coast, draws)
    _fringe(coast, draws)
    if kind != "open":
        _dangers(coast, draws)
    if draws.chance(50):
        coast.cells.reverse()
    return coast


def _swell(draws: Draws, height: float) -> Callable[[float], float]:
    """A gentle wave that never quite repeats."""
    waves = [(draws.uniform(0.2, 0.4) * n, draws.uniform(0, math.tau), height / n) for n in (1, 2, 3)]
    return lambda along: sum(size * math.sin(pace * along + phase) for pace, phase, size in waves)


def _shore(
    coast: Coast, draws: Draws, depth: float, capes: list[tuple[float, float, float]], north: bool = False
) -> None:
    """Land along one edge. Each cape, or bay, is its place along the chart, its breadth and its reach."""
    swell = _swell(draws, 0.8)
    for x in range(coast.width):
        bulge = sum(reach * math.exp(-(((x - share * coast.width) / breadth) ** 2)) for share, breadth, reach in capes)
        for row in range(round(depth + swell(x) + bulge)):
            coast.paint(x, row if north else coast.height - 1 - row, LAND)


def _blob(draws: Draws, x: float, y: float, radius: float) -> Iterator[Cell]:
    stretch, lobes, phase = draws.uniform(1, 1.7), draws.between(2, 3), draws.uniform(0, math.tau)
    for down in range(int(y - 2 * radius), int(y + 2 * radius) + 2):
        for across in range(int(x - 3 * radius), int(x + 3 * radius) + 2):
            east, south = (across - x) / stretch, down - y
            if math.hypot(east, south) <= radius * (1 + 0.25 * math.sin(lobes * math.atan2(south, east) + phase)):
                yield across, down


def _patch(coast: Coast, draws: Draws, terrain: str, across: float, down: float, radius: float) -> None:
    """An island or a bank about a point, given as shares of the chart."""
    x, y = across * coast.width + draws.uniform(-1, 1), down * coast.height + draws.uniform(-1, 1)
    for cell in _blob(draws, x, y, radius):
        coast.paint(*cell, terrain)


def _strait(coast: Coast, draws: Draws) -> None:
    narrows = draws.uniform(0.45, 0.6)
    _shore(coast, draws, 0.6, [(narrows, draws.uniform(4, 6), draws.uniform(3, 4))], north=True)
    _shore(coast, draws, 1, [(narrows + draws.uniform(-0.15, 0.15), draws.uniform(3, 6), draws.uniform(1.5, 2.5))])
    if draws.chance(60):
        row, first = coast.height // 2 - draws.between(0, 1), int(narrows * coast.width) - 3
        for x in range(first, first + draws.between(5, 8)):
            coast.paint(x, row, ">")


def _headland(coast: Coast, draws: Draws) -> None:
    cape = draws.uniform(0.45, 0.62)
    _shore(coast, draws, 1.4, [(cape, draws.uniform(2.5, 4), draws.uniform(4, 5.5))])
    _patch(coast, draws, LAND, cape + draws.uniform(-0.2, 0.2), 0.12, draws.uniform(0.8, 1.3))


def _bay(coast: Coast, draws: Draws) -> None:
    horns = [(share, draws.uniform(2.5, 3.5), draws.uniform(3, 4.5)) for share in (draws.uniform(0.2, 0.3), 0.8)]
    _shore(coast, draws, 1.2, horns)
    _patch(coast, draws, LAND, draws.uniform(0.45, 0.6), draws.uniform(0.15, 0.3), draws.uniform(1, 1.5))


def _islands(coast: Coast, draws: Draws) -> None:
    for across, down in ((0.35, 0.12), (0.52, draws.uniform(0.6, 0.75)), (0.72, 0.2), (0.2, 0.97), (0.85, 0.95)):
        _patch(coast, draws, LAND, across, down, draws.uniform(1.1, 2))


def _barrier(coast: Coast, draws: Draws) -> None:
    """A line of reefs out from the shore, with two passes through it."""
    _shore(coast, draws, 1.5, [(0.62, 4, 1.5)])
    swell, column = _swell(draws, 1.2), draws.uniform(0.58, 0.68) * coast.width
    passes = draws.between(2, 3), coast.height // 2 + draws.between(0, 1)
    for y in range(coast.height):
        if all(abs(y - middle) > 1 for middle in passes):
            x = round(column + swell(2 * y))
            coast.paint(x, y, REEF)
            coast.paint(x + draws.pick((-1, 1)), y, draws.pick((REEF, SHALLOWS, SHALLOWS)))
    _patch(coast, draws, LAND, 0.38, 0.2, draws.uniform(0.8, 1.2))


def _banks(coast: Coast, draws: Draws) -> None:
    """Sandbanks off a low shore, which small hulls cross and big ones go round."""
    _shore(coast, draws, 1.3, [(draws.uniform(0.3, 0.7), 6, 1.5)])
    for across, down in ((0.4, 0.2), (0.6, 0.62), (0.72, 0.12)):
        _patch(coast, draws, SHALLOWS, across, down, draws.uniform(1.2, 1.8))


def _open(coast: Coast, draws: Draws) -> None:
    if draws.chance(35):
        _patch(coast, draws, FOG, draws.uniform(0.6, 0.8), draws.uniform(0.2, 0.8), 1.8)


KINDS: dict[str, Callable[[Coast, Draws], None]] = {
    "strait": _strait,
    "headland": _headland,
    "bay": _bay,
    "islands": _islands,
    "barrier": _barrier,
    "banks": _banks,
    "open": _open,
}


def _fringe(coast: Coast, draws: Draws) -> None:
    """Stretches of shallows along the land, with a rock here and there."""
    swell = _swell(draws, 1)
    for x, y in coast.all(SEA):
        if LAND in coast.around(x, y) and swell(1.5 * x + y) > -0.1:
            coast.paint(x, y, REEF if draws.chance(10) else SHALLOWS)


def _dangers(coast: Coast, draws: Draws) -> None:
    """Perhaps a bank of fog, and up to two rocks that no chart shows, beside dangers that it does."""
    if draws.chance(30):
        _patch(coast, draws, FOG, draws.uniform(0.3, 0.7), draws.pick((0.25, 0.7)), draws.uniform(1.3, 1.9))
    lurking = [(x, y) for x, y in coast.all(SEA) if _OFFING < x < coast.width - _OFFING]
    lurking = [cell for cell in lurking if SHALLOWS in coast.around(*cell) or REEF in coast.around(*cell)]
    for _ in range(draws.between(0, 2) if lurking else 0):
        coast.paint(*draws.pick(lurking), HIDDEN_REEF)
