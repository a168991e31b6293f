"""Counters to cut out, each a little smaller than a cell of their board."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from weathergage.core.game import Piece

from .art import draw_art, side_ink
from .geometry import Box
from .layout import Block, Slice
from .pen import Pen
from .signs import SignName, draw_sign
from .table_board import SMALLEST_CELL

#: How much smaller than its cells a counter is cut.
CLEARANCE = 1.0
#: In millimetres. A smaller counter has room for its art and its code alone.
_LEAST_WITH_A_NAME = 18


class Counter(Struct):
    #: The short code that the rosters use, or a marker's few words when there is no art.
    code: Any
    art: str = ""
    side: str = ""
    #: Shortened if need be: the roster has it in full.
    name: Any = None
    #: A figure for the top right corner.
    note: Any = None
    #: Show which edge is the bow.
    bow: bool = False
    #: In cells.
    size: float = 1
    #: For a marker, in place of art.
    sign: SignName | None = None

    @classmethod
    def of(cls, piece: Piece) -> "Counter":
        return cls(piece.code, piece.art, piece.side, piece.name, bow=piece.heading is not None, size=piece.size)

    def draw(self, pen: Pen, box: Box) -> None:
        ink, inner = side_ink(self.side), box.inset(1.1)
        pen.rect(box, "rule")
        # The second side has a heavy frame, so that black ink is enough to tell them apart.
        pen.rect(box.inset(0.7), ink, weight=0.7 if ink == "red" else 0.15)
        if self.sign:
            draw_sign(pen, self.sign, inner.top(inner.height - 3.2).inset(box.height / 6 - 1.6), ink)
            pen.text(self.code, box.inset(0.9).foot(3.2), 7, align="centre", ink=ink, shorten=True)
        elif not self.art:
            pen.text(self.code, inner.inset(0.4), 12, "serif", "centre", ink=ink, shorten=True)
        elif box.height < _LEAST_WITH_A_NAME:
            self._draw_small_piece(pen, box, inner, ink)
        else:
            self._draw_piece(pen, box, inner, ink)

    def _art_box(self, inner: Box, foot: float = 0) -> Box:
        top = 2.2 if self.bow else 2.8
        return Box(inner.x, inner.y + top, inner.width, inner.height - top - foot)

    def _draw_small_piece(self, pen: Pen, box: Box, inner: Box, ink: str) -> None:
        art = replace(inner, x=inner.x + 1.6) if self.art.startswith("hull") else self._art_box(inner)
        draw_art(pen, self.art, art, self.side)
        pen.text(self.code, inner.inset(0.3, 0).top(3.1), 7, "sans-bold", ink=ink, shorten=True)
        if self.bow:
            _draw_bow(pen, box.right - 2.4, box.y, 1.1, ink)

    def _draw_piece(self, pen: Pen, box: Box, inner: Box, ink: str) -> None:
        name_height = 3.1 if self.name is not None and not pen.options.blank else 0
        draw_art(pen, self.art, self._art_box(inner, name_height), self.side)
        corner = Box(inner.x + 0.4, inner.y, inner.width / 2 - (2.2 if self.bow else 0.4), 4)
        pen.text(self.code, corner, 9, "sans-bold", ink=ink, shorten=True)
        pen.text(self.note, replace(corner, x=inner.right - 0.4 - corner.width), 8, align="right", shorten=True)
        if name_height:
            pen.text(self.name, inner.inset(0.3, 0).foot(name_height), 7, align="centre", shorten=True)
        if self.bow:
            _draw_bow(pen, box.centre[0], box.y, 1.7, ink)


def _draw_bow(pen: Pen, x: float, top: float, half_width: float, ink: str) -> None:
    pen.polygon([(x, top + 0.9), (x + half_width, top + 3), (x - half_width, top + 3)], None, ink)


class Counters(Block, Struct):
    """Counters edge to edge, so that one cut serves two."""

    counters: Sequence[Counter]
    #: Of the board that they go on, in millimetres.
    cell: float

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        def draw(row: Sequence[Counter], side: float, pen: Pen, box: Box) -> None:
            for index, counter in enumerate(row):
                counter.draw(pen, Box(box.x + index * side, box.y, side, side))

        slices = []
        for size in sorted({counter.size for counter in self.counters}, reverse=True):
            side = min(max(SMALLEST_CELL, size * self.cell - CLEARANCE), width)
            alike, across = [counter for counter in self.counters if counter.size == size], int(width / side)
            slices += [Slice(side, partial(draw, alike[at : at + across], side)) for at in range(0, len(alike), across)]
        return slices
