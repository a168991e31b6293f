"""Boards: small, on one page, at full size over several, or as a poster. The same drawing makes the VTT's image."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from weathergage.core.game import Piece, column_name
from weathergage.core.wording import text

from ..options import CELLS
from .art import draw_art, side_ink
from .geometry import Box
from .layout import Figure
from .pages import MARGIN, Part, Press, Sheet, draw_border
from .pen import Pen
from .prose import Steps
from .table_board import print_spread, spread_of

#: Neighbouring tiles share a strip this wide, and are joined along its middle.
OVERLAP = 10.0
#: Round the board, for its border and its coordinates.
_RIM = 8.0
_HEAD = 10.0
_A3 = (297.0, 420.0)


class Chart(Part, Struct):
    """A board of `width` by `height` cells."""

    title: Any
    width: float
    height: float
    #: ``draw(pen, cell)`` draws from (0, 0), with `cell` millimetres to a cell: 25 at full size, less on one page.
    draw: Callable[[Pen, float], None] | None = None
    #: Rule the cells, with letters across and numbers down.
    grid: bool = False
    ground: str = "sea"
    #: Shown where they stand on the one-page board and on the map of the tiles.
    pieces: Sequence[Piece] = ()
    #: Overrides the user's choice, for a board that makes sense one way only.
    mode: str = ""
    #: Overrides the size of a full-size cell, in millimetres.
    cell: float = 0

    def _mode_and_cell(self, press: Press) -> tuple[str, float]:
        return self.mode or press.pen.options.board or "page", self.cell or CELLS[press.pen.options.cell]

    def least_pages(self, press: Press) -> int:
        mode, cell = self._mode_and_cell(press)
        if mode == "table":
            spread = spread_of(self.width, self.height, press.pen.options, grid=self.grid)
            return spread.across * spread.down
        tiling = self.tiling(press, cell)
        return tiling.across * tiling.down if mode == "tiles" else 1

    def print_on(self, press: Press) -> None:
        mode, cell = self._mode_and_cell(press)
        wide = self.width > self.height
        if mode == "table":
            print_spread(press, self.title, (self.width, self.height), self.draw_face, grid=self.grid)
        elif mode == "tiles":
            self._print_tiles(press, cell)
        elif mode == "poster":
            self._print_whole(press, self._poster_paper(press, cell), cell)
        elif mode == "a3":
            self._print_whole(press, _A3[::-1] if wide else _A3, cell)
        else:
            self._print_whole(press, press.paper(landscape=wide), cell)

    def _poster_paper(self, press: Press, cell: float) -> tuple[float, float]:
        """Just large enough for the board at full size, its title and the footer."""
        width, height = self._extent(cell)
        width, height = max(width + 2 * MARGIN, 210), height + 2 * MARGIN + _HEAD
        footer = height - 2 * MARGIN - press.area((width, height)).height
        return width, height + footer + 0.01

    def draw_face(self, pen: Pen, cell: float) -> None:
        """The cells alone, with nothing round them."""
        width, height = self.width * cell, self.height * cell
        pen.rect(Box(0, 0, width, height), None, self.ground)
        if self.draw:
            self.draw(pen, cell)
        if self.grid:
            for column in range(1, ceil(self.width)):
                pen.line(column * cell, 0, column * cell, height, "rule", 0.3 if column % 5 == 0 else 0.12)
            for row in range(1, ceil(self.height)):
                pen.line(0, row * cell, width, row * cell, "rule", 0.3 if row % 5 == 0 else 0.12)

    def _extent(self, cell: float) -> tuple[float, float]:
        return self.width * cell + 2 * _RIM, self.height * cell + 2 * _RIM

    def _draw_framed(self, pen: Pen, x: float, y: float, cell: float, named: Box | None = None) -> None:
        """`named` is the part of the drawing whose cells each carry their own coordinates."""
        with pen.moved(x + _RIM, y + _RIM):
            face = Box(0, 0, self.width * cell, self.height * cell)
            self.draw_face(pen, cell)
            pen.rect(face, weight=0.3)
            draw_border(pen, face.inset(0.3 - _RIM))
            if self.grid:
                self._draw_coordinates(pen, face, cell)
                if named:
                    self._name_cells(pen, named, cell)

    def _name_cells(self, pen: Pen, part: Box, cell: float) -> None:
        def within(start: float, end: float, count: float) -> range:
            return range(max(0, int((start - _RIM) / cell)), min(ceil(count), ceil((end - _RIM) / cell)))

        for row in within(part.y, part.bottom, self.height):
            for column in within(part.x, part.right, self.width):
                corner = Box(column * cell + 0.8, row * cell + 0.5, cell / 2, 3.2)
                pen.text(f"{column_name(column)}{row + 1}", corner, 7, ink="rule")

    def _draw_coordinates(self, pen: Pen, face: Box, cell: float) -> None:
        every = ceil((3.2 if self.width <= 26 and self.height < 100 else 4.8) / cell)
        span, size = every * cell, min(11, max(7, cell))
        for column in range(0, ceil(self.width), every):
            for y in (-5.8, face.bottom + 0.6):
                box = Box((column + 0.5) * cell - span / 2, y, span, 5.2)
                pen.text(column_name(column), box, size, align="centre")
        for row in range(0, ceil(self.height), every):
            for x in (-6, face.right + 0.4):
                pen.text(str(row + 1), Box(x, (row + 0.5) * cell - span / 2, 5.6, span), size, align="centre")

    def _print_whole(self, press: Press, paper: tuple[float, float], full: float) -> None:
        pen, area = press.pen, press.open_page(paper)
        cell = min(full, (area.width - 2 * _RIM) / self.width, (area.height - _HEAD - 2 * _RIM) / self.height)
        width, height = self._extent(cell)
        x = area.x + (area.width - width) / 2
        pen.text(self.title, Box(area.x, area.y, area.width - 66, _HEAD - 1), 20, "serif", ink="accent", shorten=True)
        if cell == full:
            _draw_ruler(pen, area.right, area.y)
        else:
            pen.text(text("print.board.reduced"), Box(area.right - 48, area.y, 48, 9), 7, align="right", ink="soft")
        self._draw_framed(pen, x, area.y + _HEAD, cell, Box(0, 0, width, height) if cell == full else None)
        if cell < full:
            with pen.moved(x + _RIM, area.y + _HEAD + _RIM):
                self._draw_pieces(pen, cell)

    def _draw_pieces(self, pen: Pen, cell: float) -> None:
        taken: list[Box] = []
        for piece in () if pen.options.blank else self.pieces:
            box = Box(piece.x * cell, piece.y * cell, piece.size * cell, piece.size * cell)
            draw_art(pen, piece.art, box, piece.side, piece.heading or 0)
            width = pen.measure(piece.code, "sans-bold", 7) + 0.6
            top = box.centre[1] - 1.5 if piece.heading is None else min(box.bottom - 1, self.height * cell - 3)
            label = Box(box.centre[0] - width / 2, top, width, 3)
            if not any(label.meets(other) for other in taken):
                taken.append(label)
                pen.rect(label, None, "paper")
                pen.text(piece.code, label, 7, "sans-bold", "centre", ink=side_ink(piece.side))

    def tiling(self, press: Press, cell: float) -> "Tiling":
        """The way round that takes the fewer pages."""
        tilings = []
        for landscape in (False, True):
            paper = press.paper(landscape=landscape)
            area = press.area(paper)
            tilings.append(Tiling(paper, area.foot(area.height - _HEAD), *self._extent(cell)))
        return min(tilings, key=lambda tiling: tiling.across * tiling.down)

    def _print_tiles(self, press: Press, cell: float) -> None:
        pen, tiling = press.pen, self.tiling(press, cell)
        if tiling.across * tiling.down == 1:
            self._print_whole(press, tiling.paper, cell)
            return
        size = text("print.board.size", width=round(tiling.width / 10), height=round(tiling.height / 10), cell=cell)
        steps = [text(f"print.board.step.{step}") for step in ("scale", "trim", "join")]
        blocks = [Steps(steps), Figure(170, lambda pen, box: self._draw_map(pen, box, tiling, cell))]
        pages = text("print.board.pages", count=tiling.across * tiling.down, size=size)
        Sheet(self.title, blocks, pages, size=9.5).print_on(press)
        for row in range(tiling.down):
            for column in range(tiling.across):
                area, window = press.open_page(tiling.paper), tiling.shown()
                label = text("print.board.tile", tile=tiling.name(column, row), title=self.title)
                pen.text(label, Box(area.x, area.y, area.width - 66, 6), 13, "serif", shorten=True)
                _draw_ruler(pen, area.right, area.y)
                part, share = tiling.part(column, row), tiling.share(column, row)
                with pen.inside(window):
                    pen.share = share
                    self._draw_framed(pen, window.x - part.x, window.y - part.y, cell, part)
                    pen.share = None
                tiling.draw_joins(pen, column, row)

    def _draw_map(self, pen: Pen, box: Box, tiling: "Tiling", cell: float) -> None:
        scale = min(box.width / tiling.width, (box.height - 4) / tiling.height)
        with pen.moved(box.centre[0] - tiling.width * scale / 2, box.y + 4):
            with pen.moved(0, 0, scale=scale):
                # Lettering would be too small to read here, and an empty share leaves it all out.
                pen.share = Box(0, 0, 0, 0)
                self._draw_framed(pen, 0, 0, cell)
                with pen.moved(_RIM, _RIM):
                    self._draw_pieces(pen, cell)
                pen.share = None
            for row in range(tiling.down):
                for column in range(tiling.across):
                    part = tiling.part(column, row)
                    x, y = (edge + OVERLAP / 2 if edge else 0 for edge in (part.x, part.y))
                    right = tiling.width if column == tiling.across - 1 else part.right - OVERLAP / 2
                    bottom = tiling.height if row == tiling.down - 1 else part.bottom - OVERLAP / 2
                    tile = Box(x * scale, y * scale, (right - x) * scale, (bottom - y) * scale)
                    pen.rect(tile, "accent", weight=0.4)
                    if min(tile.width - 7, tile.height - 3.1) > 0:
                        label = tile.inset(max(0, tile.width / 2 - 7), max(0, tile.height / 2 - 4.5))
                        pen.rect(label, "accent", "paper")
                        pen.text(tiling.name(column, row), label, 18, "serif", "centre", ink="accent")


class Tiling(Struct):
    """A drawing of `width` by `height`, seen through the same `window` on page after page."""

    paper: tuple[float, float]
    window: Box
    width: float
    height: float

    @property
    def across(self) -> int:
        return max(1, ceil((self.width - OVERLAP) / (self.window.width - OVERLAP)))

    @property
    def down(self) -> int:
        return max(1, ceil((self.height - OVERLAP) / (self.window.height - OVERLAP)))

    def name(self, column: int, row: int) -> str:
        """Row and column as figures, so that nobody takes it for a cell's coordinates."""
        return f"{row + 1}-{column + 1}"

    def part(self, column: int, row: int) -> Box:
        """What a tile shows of the drawing. The tiles are equal, so that none is a sliver."""
        across, down = (self.width - OVERLAP) / self.across, (self.height - OVERLAP) / self.down
        return Box(column * across, row * down, across + OVERLAP, down + OVERLAP)

    def shown(self) -> Box:
        """Where on the page that part is."""
        return replace(self.part(0, 0), x=self.window.x, y=self.window.y)

    def share(self, column: int, row: int) -> Box:
        """The part of the page between a tile's joins."""
        shown, half = self.shown(), OVERLAP / 2
        x, y = shown.x + half * (column > 0), shown.y + half * (row > 0)
        right, bottom = shown.right - half * (column < self.across - 1), shown.bottom - half * (row < self.down - 1)
        return Box(x, y, right - x, bottom - y)

    def draw_joins(self, pen: Pen, column: int, row: int) -> None:
        """A dashed line where the tile is trimmed, and a target at each end of every join."""
        shown, share = self.shown(), self.share(column, row)
        ends: list[tuple[float, float]] = []
        for x, joined in ((share.x, column > 0), (share.right, column < self.across - 1)):
            ends += [(x, share.y + share.height * part) for part in (0.1, 0.9)] * joined
        for y, joined in ((share.y, row > 0), (share.bottom, row < self.down - 1)):
            ends += [(share.x + share.width * part, y) for part in (0.1, 0.9)] * joined
        for x, y in ends:
            pen.circle(x, y, 1.6, "soft")
            pen.line(x - 3, y, x + 3, y, "soft")
            pen.line(x, y - 3, x, y + 3, "soft")
        if column:
            pen.line(share.x, shown.y, share.x, shown.bottom, "soft", dash=1.5)
        if row:
            pen.line(shown.x, share.y, shown.right, share.y, "soft", dash=1.5)


def _draw_ruler(pen: Pen, right: float, top: float) -> None:
    inches = pen.options.cell == "inch"
    length, ticks = (50.8, 8) if inches else (50, 5)
    left, base = right - length, top + 6.5
    pen.line(left, base, right, base, weight=0.25)
    for tick in range(ticks + 1):
        x = left + tick * length / ticks
        pen.line(x, base, x, base - (2.4 if tick in (0, ticks) else 1.4))
    caption = text("print.board.ruler.inch" if inches else "print.board.ruler.25mm")
    pen.text(caption, Box(left, top, length, 3.6), 7, align="centre", ink="soft")
