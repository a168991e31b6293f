"""Coasts, reefs, shallows, fog and currents, as on an old chart. Each is told by its marks, not its colour."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import sin

from weathergage.naval_grid.terms import TERRAIN

from ..drawing import Box, Pen

Corner = tuple[int, int]

_CURRENTS = {"current_north": 0, "current_east": 90, "current_south": 180, "current_west": 270}
#: In cells: how far a coast strays from the grid, and the breadth of each line of surf.
_WANDER = 0.13
_SURF = (0.62, 0.3)


def draw_terrain(pen: Pen, rows: Sequence[str], cell: float, *, over_a_picture: bool = False) -> None:
    """Over the GM's own picture, a coast is only outlined."""
    if not rows:
        return
    with pen.inside(Box(0, 0, max(map(len, rows)) * cell, len(rows) * cell)):
        _draw_coasts(pen, rows, cell, outline_only=over_a_picture)
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            if TERRAIN[character] not in ("sea", "land"):
                draw_ground(pen, TERRAIN[character], Box(x * cell, y * cell, cell, cell))


def draw_ground(pen: Pen, kind: str, box: Box) -> None:
    """One cell. A hazard that no chart shows is ringed."""
    weight = max(1.2, 18 / box.width)
    draw = partial(_draw_marks, pen, kind, weight)
    pen.stamp(("ground", kind, weight), draw, *box.centre, _CURRENTS.get(kind, 0), box.width / 100)


def _draw_marks(pen: Pen, kind: str, weight: float) -> None:
    marks: dict[str, Callable[[Pen, float], None]] = {"reef": _reef, "shallows": _shallows, "fog": _fog, "land": _land}
    marks.get(kind.removeprefix("hidden_"), _current)(pen, weight)
    if kind.startswith("hidden_"):
        pen.circle(0, 0, 45, "accent", None, weight * 2.2)


def _reef(pen: Pen, weight: float) -> None:
    for x, y, arm in ((-20, -19, 13), (22, -5, 10), (-8, 23, 11)):
        pen.line(x - arm, y, x + arm, y, weight=weight * 1.7)
        pen.line(x, y - arm, x, y + arm, weight=weight * 1.7)
    for x, y in ((14, -30), (30, 26), (-32, 8), (2, 0), (16, 34)):
        pen.circle(x, y, 2.4, None, "ink")


def _shallows(pen: Pen, _weight: float) -> None:
    for row in range(5):
        for column in range(4):
            pen.circle(-44 + column * 25 + row % 2 * 12.5, -40 + row * 20, 2.1, None, "soft")


def _fog(pen: Pen, weight: float) -> None:
    for x, y in ((-44, -30), (-24, -10), (-42, 10), (-20, 30)):
        pen.path(f"M{x} {y} C{x + 20} {y - 13} {x + 42} {y + 13} {x + 64} {y}", "faint", None, weight * 1.6)


def _current(pen: Pen, weight: float) -> None:
    pen.path("M0 36 C-14 14 14 -4 0 -24", "soft", None, weight * 1.6)
    pen.polygon([(-3, -40), (13, -20), (-11, -16)], None, "soft")


def _land(pen: Pen, weight: float) -> None:
    pen.rect(Box(-48, -48, 96, 96), "ink", "shore", weight * 2)


def _draw_coasts(pen: Pen, rows: Sequence[str], cell: float, *, outline_only: bool) -> None:
    outline = " ".join(_rounded(loop, cell) for loop in _loops(_land_cells(rows)))
    if not outline:
        return
    for breadth in () if outline_only else _SURF:
        pen.path(outline, "wave", None, breadth * cell)
        pen.path(outline, "sea", None, breadth * cell - min(0.3, cell / 25))
    pen.path(outline, "ink", None if outline_only else "shore", min(0.45, cell / 16))


def _land_cells(rows: Sequence[str]) -> set[Corner]:
    """Land at the chart's edge runs on beyond it, so that it has no coast there."""
    last_x, last_y = max(map(len, rows)) - 1, len(rows) - 1
    return {
        (x, y)
        for y in range(-1, last_y + 2)
        for x in range(-1, last_x + 2)
        if rows[min(max(y, 0), last_y)][min(max(x, 0), last_x) :][:1] == "#"
    }


def _loops(cells: set[Corner]) -> Iterator[list[Corner]]:
    """The corners along each coast, with the land on the right."""
    onward: dict[Corner, list[Corner]] = {}
    for x, y in sorted(cells):
        corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        for side, beyond in enumerate(((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))):
            if beyond not in cells:
                onward.setdefault(corners[side], []).append(corners[(side + 1) % 4])
    for start, ways in onward.items():
        while ways:
            loop = [start]
            while (corner := onward[loop[-1]].pop()) != start:
                loop.append(corner)
            yield loop


def _rounded(loop: list[Corner], cell: float) -> str:
    """A curve from the middle of each cell's side to the next, which wanders a little as a coast does."""
    bends = [((x + _WANDER * sin(7 * x + 13 * y)) * cell, (y + _WANDER * sin(11 * x + 5 * y)) * cell) for x, y in loop]
    middles = [((one[0] + other[0]) / 2, (one[1] + other[1]) / 2) for one, other in pairwise([*bends, bends[0]])]
    curves = (
        f"C{x:.2f} {y:.2f} {x:.2f} {y:.2f} {to_x:.2f} {to_y:.2f}"
        for (x, y), (to_x, to_y) in zip(bends, middles, strict=True)
    )
    return f"M{middles[-1][0]:.2f} {middles[-1][1]:.2f} {' '.join(curves)} Z"
