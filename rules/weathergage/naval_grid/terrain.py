"""A chart's terrain: what each side knows of it, what it lets one see, and how far it is by water."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, TypeAlias

from .geometry import gap
from .state import Fight, Ship
from .terms import HEADINGS, Compass

SEA, LAND, REEF, SHALLOWS, FOG = ".", "#", "r", "s", "f"
HIDDEN = "RS"
#: The heading that each current sets.
CURRENTS = {"^": 0, ">": 1, "v": 2, "<": 3}
#: What `Sea.at` gives beyond the edge.
OFF_THE_CHART = " "

Draught: TypeAlias = Literal["deep", "shallow", "swims"]
Cell: TypeAlias = tuple[int, int]
#: What a keel runs onto. Land is not among them, as it stops a ship unharmed.
HAZARDS: dict[Draught, str] = {"deep": "rRsS", "shallow": "rR", "swims": ""}


class Sea:
    """Rows of terrain. A set of its cells is one integer, a bit a cell, so that a flood over it is a few shifts."""

    __slots__ = ("_water", "exits", "fog_sight", "height", "rows", "width")

    def __init__(self, rows: tuple[str, ...], exits: tuple[Compass, ...], fog_sight: int) -> None:
        self.rows, self.exits, self.fog_sight = rows, exits, fog_sight
        self.width, self.height = len(rows[0]), len(rows)
        self._water: dict[Draught, int] = {}

    def at(self, x: int, y: int) -> str:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else OFF_THE_CHART

    def edge_crossed(self, x: int, y: int) -> Compass:
        """The edge beyond which a cell off the chart lies."""
        return HEADINGS[0 if y < 0 else 1 if x >= self.width else 2 if y >= self.height else 3]

    def bit(self, x: int, y: int) -> int:
        """Each row ends with a spare bit, so that a flood does not wrap round to the next."""
        return 1 << y * (self.width + 1) + x if 0 <= x < self.width and 0 <= y < self.height else 0

    def water(self, draught: Draught) -> int:
        """The cells that a keel can pass."""
        if draught not in self._water:
            barred = LAND + HAZARDS[draught]
            bits = "0".join("".join("0" if cell in barred else "1" for cell in row) for row in self.rows)
            self._water[draught] = int(bits[::-1], 2)
        return self._water[draught]

    def around(self, x: int, y: int, cells: int = 1) -> int:
        span = range(-cells, cells + 1)
        return sum(self.bit(x + across, y + down) for across in span for down in span)

    def spread(self, cells: int) -> int:
        stride = self.width + 1
        return cells | cells << 1 | cells >> 1 | cells << stride | cells >> stride


@lru_cache(maxsize=64)
def _charted(
    rows: tuple[str, ...], exits: tuple[Compass, ...], fog_sight: int, found: tuple[Cell, ...], knows_all: bool
) -> Sea:
    shown = painted(rows, {(x, y): rows[y][x].lower() for x, y in found})
    unfound = str.maketrans(HIDDEN, HIDDEN.lower() if knows_all else SEA * len(HIDDEN))
    return Sea(tuple(row.translate(unfound) for row in shown), exits, fog_sight)


def true_sea(fight: Fight) -> Sea | None:
    """None on the open sea, which has neither terrain nor edges."""
    return _charted(fight.terrain, fight.exits, fight.rules.terrain.fog_sight, (), True) if fight.bounded else None


def known_sea(fight: Fight, side: str) -> Sea | None:
    """The chart as a side has it. Any other name gets what every chart shows."""
    if not fight.bounded:
        return None
    found = fight.found.get(side, ())
    return _charted(fight.terrain, fight.exits, fight.rules.terrain.fog_sight, found, side in fight.pilots)


def painted(rows: tuple[str, ...], changes: dict[Cell, str]) -> tuple[str, ...]:
    changed = {y: list(rows[y]) for y in {y for _x, y in changes}}
    for (x, y), cell in changes.items():
        changed[y][x] = cell
    return tuple("".join(changed[y]) if y in changed else row for y, row in enumerate(rows))


def filled_out(rows: Iterable[str], width: int, height: int) -> tuple[str, ...]:
    """Rows made to the chart's size with open sea."""
    return tuple(row[:width].ljust(width, SEA) for row in [*rows, *[""] * height][:height])


def draught_of(ship: Ship) -> Draught:
    return "swims" if ship.monster else "shallow" if ship.size == "small" else "deep"


def _crossed(x: int, y: int, to_x: int, to_y: int) -> Iterator[tuple[Cell, Cell]]:
    """The cells between two centres. Where the line meets a corner it grazes two, which come as a pair."""
    across, down = abs(to_x - x), abs(to_y - y)
    east, south = (1 if to_x > x else -1), (1 if to_y > y else -1)
    columns = rows = 0
    while columns < across or rows < down:
        lean = (1 + 2 * columns) * down - (1 + 2 * rows) * across
        if not lean:
            yield (x + east, y), (x, y + south)
        if lean <= 0:
            x, columns = x + east, columns + 1
        if lean >= 0:
            y, rows = y + south, rows + 1
        if (x, y) != (to_x, to_y):
            yield (x, y), (x, y)


@lru_cache(maxsize=65_536)
def is_in_sight(sea: Sea, x: int, y: int, to_x: int, to_y: int) -> bool:
    """Land between two cells hides one from the other, and so does fog between or on them, except from close by."""
    rows, screens = sea.rows, LAND
    if OFF_THE_CHART in (sea.at(x, y), sea.at(to_x, to_y)):
        return False
    if gap(x, y, to_x, to_y) > sea.fog_sight:
        screens += FOG
        if FOG in (sea.at(x, y), sea.at(to_x, to_y)):
            return False
    for (one_x, one_y), (other_x, other_y) in _crossed(x, y, to_x, to_y):
        if rows[one_y][one_x] in screens and rows[other_y][other_x] in screens:
            return False
    return True
