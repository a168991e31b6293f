"""A board for a small table: on as few pages as keep its cells large enough, and cut between whole cells."""

from collections.abc import Callable
from math import ceil
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from weathergage.core.game import column_name
from weathergage.core.wording import text

from ..options import CELLS, PAPERS, Options
from .geometry import Box
from .pages import Press
from .pen import Pen

#: A smaller counter cannot be picked up.
SMALLEST_CELL = 12.0
#: Nearer the edge than a sheet's, or 32 cells would not go across two pages.
_MARGIN = 6.5
_HEAD, _FOOT = 7.0, 15.0
#: The graduated band that holds the coordinates.
_BAND = 4.5


class Spread(Struct, frozen=True):
    paper: tuple[float, float]
    across: int
    down: int
    cell: float


def spread_of(width: float, height: float, options: Options, *, grid: bool = True) -> Spread:
    """The fewest pages, then the largest cells on them. A board of named boxes is not cut through their names."""
    spreads = []
    for paper in (PAPERS[options.paper], PAPERS[options.paper][::-1]):
        room = (paper[0] - 2 * _MARGIN - _BAND, paper[1] - _MARGIN - _HEAD - _BAND - _FOOT)
        across, down = ceil(width / int(room[0] / SMALLEST_CELL)), ceil(height / int(room[1] / SMALLEST_CELL))
        cell = min(CELLS[options.cell], room[0] / ceil(width / across), room[1] / ceil(height / down))
        spreads.append(Spread(paper, across, down, int(cell * 10 + 1e-6) / 10))
    return min(spreads, key=lambda spread: (spread.across * spread.down, 0 if grid else spread.across, -spread.cell))


def print_spread(
    press: Press, title: Any, size: tuple[float, float], draw: Callable[[Pen, float], None], *, grid: bool
) -> None:
    pen, spread = press.pen, spread_of(*size, press.pen.options, grid=grid)
    cell, columns, rows = spread.cell, ceil(size[0] / spread.across), ceil(size[1] / spread.down)
    for row in range(spread.down):
        for column in range(spread.across):
            press.open_page(spread.paper)
            bottom = ceil(size[1]) - (spread.down - 1 - row) * rows
            first = (column * columns, max(0, bottom - rows))
            wide, high = min(columns, size[0] - first[0]) * cell, (bottom - first[1]) * cell
            # The band lies on the board's outer edge, so that trimming a page leaves it on.
            band_left = column < spread.across - 1 or spread.across == 1
            x = (spread.paper[0] - wide - _BAND * grid) / 2 + _BAND * (grid and band_left)
            window = Box(x, _MARGIN + _HEAD + _BAND * grid, wide, high)
            _draw_head(pen, title, spread, column, row)
            with pen.inside(window), pen.moved(window.x - first[0] * cell, window.y - first[1] * cell):
                pen.share = window
                draw(pen, cell)
                pen.share = None
            pen.rect(window, weight=0.35)
            if grid:
                _draw_bands(pen, window, first, cell, window.x - _BAND if band_left else window.right)


def _draw_head(pen: Pen, title: Any, spread: Spread, column: int, row: int) -> None:
    head = Box(_MARGIN + 1.5, _MARGIN, pen.page.width - 2 * _MARGIN - 3, _HEAD - 0.6)
    pen.text(title, replace(head, width=head.width - 88), 15, "serif", ink="accent", shorten=True)
    if spread.across * spread.down > 1:
        joins = "left" * bool(column) + "top" * bool(row) or "first"
        how = text(f"print.board.join.{joins}", tile=f"{row + 1}-{column + 1}", pages=spread.across * spread.down)
        pen.text(how, Box(head.right - 86, head.y, 86, head.height), 7, align="right", ink="soft")


def _draw_bands(pen: Pen, window: Box, first: tuple[int, int], cell: float, left: float) -> None:
    places = [
        (Box(window.x + at * cell, window.y - _BAND, cell, _BAND), first[0] + at, column_name(first[0] + at))
        for at in range(round(window.width / cell))
    ]
    places += [
        (Box(left, window.y + at * cell, _BAND, cell), first[1] + at, str(first[1] + at + 1))
        for at in range(round(window.height / cell))
    ]
    for box, index, name in places:
        pen.rect(box, "ink", "tint" if index % 2 else None, 0.2)
        pen.text(name, box, 8, align="centre")
