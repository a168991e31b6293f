"""Counters to cut out, each a little smaller than a cell of their board."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from weathergage.core.game import Piece

from .art import draw_art, side_ink
from .flow import Block, Slice
from .geometry import Box
from .pen import Pen
from .signs import SignName, draw_sign
from .table_board import SMALLEST_CELL

#: How much smaller than its cells a counter is cut.
CLEARANCE = 1.0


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
            return
        if not self.art:
            pen.text(self.code, inner.inset(0.4), 12, "serif", "centre", ink=ink, shorten=True)
            return
        named = 3.1 if self.name is not None and box.height >= 18 and not pen.options.blank else 0
        top = 2.2 if self.bow else 2.8
        art = Box(inner.x, inner.y + top, inner.width, inner.height - top - named)
        draw_art(
            pen,
            self.art,
            inner._replace(x=inner.x + 1.6) if self.art.startswith("hull") and box.height < 18 else art,
            self.side,
        )
        corner = Box(inner.x + 0.4, inner.y, inner.width / 2 - (2.2 if self.bow else 0.4), 4)
        if box.height < 18:
            corner = inner.inset(0.3, 0).top(3.1)
        pen.text(self.code, corner, 9 if box.height >= 18 else 7, "sans-bold", ink=ink, shorten=True)
        if box.height >= 18:
            pen.text(self.note, corner._replace(x=inner.right - 0.4 - corner.width), 8, align="right", shorten=True)
        if named:
            pen.text(self.name, inner.inset(0.3, 0).foot(named), 7, align="centre", shorten=True)
        if self.bow:
            x, half = (box.centre[0], 1.7) if box.height >= 18 else (box.right - 2.4, 1.1)
            pen.polygon([(x, box.y + 0.9), (x + half, box.y + 3), (x - half, box.y + 3)], None, ink)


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
