"""Tables whose columns size themselves, whose cells wrap, and whose header repeats on each page."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from .fields import Field, badge, badge_width
from .geometry import Box, leading
from .layout import Block, Slice, draw_slices, height_of
from .lettering import Line
from .pen import Pen

_PAD = 1.2
_PENCIL_ROW = 6.2
_ALIGN = {"l": "left", "c": "centre", "r": "right"}


class Bold(Struct):
    """A cell in bold."""

    words: Any


class Name(Struct):
    """A cell in the serif face, for the name of a ship, a person or a unit."""

    words: Any


class Table(Block, Struct):
    """A cell is words, a number, None, `Bold`, `Name`, a `Field` to write in, or any block, such as a `Track`."""

    headers: Sequence[Any] | None
    rows: Sequence[Sequence[Any]]
    #: A letter for each column: l, c or r. By default the first is left and the others centred.
    align: str = ""
    #: Relative widths. By default they follow the contents.
    weights: Sequence[float] = ()
    #: Empty rows to write in, after the others. With `fill`, more of them run to the foot of the page.
    blank_rows: int = 0
    fill: bool = False
    #: The rows belong to one ship or army, so a blank sheet leaves them empty.
    own: bool = False
    #: The indexes of rows to point out, such as today's weather.
    marked: Sequence[int] = ()
    size: float = 0
    #: Of a row to write in.
    row_height: float = _PENCIL_ROW

    @property
    def _columns(self) -> int:
        return len(self.headers or (self.rows[0] if self.rows else ()))

    def _rows_and_blanks(self, pen: Pen) -> tuple[Sequence[Sequence[Any]], int]:
        if self.own and pen.options.blank:
            return [], self.blank_rows + len(self.rows)
        return self.rows, self.blank_rows

    def least_fields(self, pen: Pen, width: float) -> int:
        rows, blanks = self._rows_and_blanks(pen)
        filled = sum(cell.can_be_filled(pen) for row in rows for cell in row if isinstance(cell, Field))
        return filled + blanks * self._columns

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        count, (rows, blanks) = self._columns, self._rows_and_blanks(pen)
        if not count:
            return []
        size = max(pen.least, self.size or pen.body)
        weights = self._widened(pen, width, size) if self.weights else self._natural_widths(pen, count, width, size)
        align = [_ALIGN[letter] for letter in (self.align or "l").ljust(count, "c")]
        ruled = bool(blanks or self.fill) or any(isinstance(cell, Field) for row in rows[:2] for cell in row)
        grid = _Grid(
            [width * weight / sum(weights) for weight in weights],
            align,
            size,
            ruled,
            self.headers or (),
            self.row_height,
        )
        header = grid.header(pen, self.headers) if self.headers else None
        body = [
            grid.row(pen, row, striped=index % 2 == 1 and not ruled, marked=index in self.marked)
            for index, row in enumerate(rows)
        ]
        empty = [Field()] * count
        body += [grid.row(pen, empty) for _ in range(blanks + self.fill)]
        if self.fill:
            body[-1].filler = True
        for piece in body:
            piece.header = header
        return [header, *body] if header else body

    def _widened(self, pen: Pen, width: float, size: float) -> list[float]:
        """The widths asked for, but a column too narrow for a word of its title takes room from the others."""
        asked = [width * weight / sum(self.weights) for weight in self.weights]
        least = [_extent(pen, _Title(words), size)[0] + 2 * _PAD + 0.1 for words in self.headers or ()]
        spare = [have - need for have, need in zip(asked, least, strict=False)]
        lacking, free = -sum(each for each in spare if each < 0), sum(each for each in spare if each > 0)
        if not lacking or free < lacking:
            return asked
        return [need + max(0, more) * (1 - lacking / free) for need, more in zip(least, spare, strict=True)]

    def _natural_widths(self, pen: Pen, count: int, width: float, size: float) -> list[float]:
        """Every column gets its longest word if it can, and what is left goes to those that would wrap."""
        least, most = [4.0] * count, [4.0] * count
        titles = [_Title(words) for words in self.headers or ()]
        for row in (titles, *self.rows):
            for column, cell in enumerate(row):
                narrow, wide = _extent(pen, cell, size)
                least[column] = max(least[column], min(narrow + 2 * _PAD + 0.1, width / 3))
                most[column] = max(most[column], min(wide + 2 * _PAD + 0.1, width))
        if sum(most) <= width:
            return most
        if sum(least) >= width:
            return _capped(least, width)
        extra = _capped([high - low for low, high in zip(least, most, strict=True)], width - sum(least))
        return [low + more for low, more in zip(least, extra, strict=True)]


class _Title(Struct):
    words: Any


def _capped(wants: list[float], total: float) -> list[float]:
    """Share a length out: the modest get all that they want, and the others equal parts of the rest."""
    cap = total
    for index, want in enumerate(sorted(wants)):
        cap = total / (len(wants) - index)
        if want > cap:
            break
        total -= want
    return [min(want, cap) for want in wants]


def _styled(pen: Pen, cell: Any, size: float) -> tuple[str, str, float]:
    if isinstance(cell, Bold):
        return pen.say(cell.words), "sans-bold", size
    if isinstance(cell, Name):
        return pen.say(cell.words), "serif", size + 1.5
    if isinstance(cell, _Title):
        return pen.say(cell.words), "sans-bold", max(pen.least, size - 1)
    return cell.shown(pen) if isinstance(cell, Field) else pen.say(cell), "sans", size


def _extent(pen: Pen, cell: Any, size: float) -> tuple[float, float]:
    if isinstance(cell, Block):
        return 25, 60
    string, face, size = _styled(pen, cell, size)
    more = badge_width(pen, cell.key) + 6 if isinstance(cell, Field) else 0
    return pen.longest_word(string, face, size) + more, pen.measure(string, face, size) + more


class _Grid(Struct):
    widths: list[float]
    align: list[str]
    size: float
    #: With upright rules, for a table to write in.
    ruled: bool
    titles: Sequence[Any]
    pencil: float

    def header(self, pen: Pen, titles: Sequence[Any]) -> Slice:
        row = self.row(pen, [_Title(words) for words in titles])

        def draw(pen: Pen, box: Box) -> None:
            assert row.draw
            row.draw(pen, box)
            pen.line(box.x, box.bottom - 0.15, box.right, box.bottom - 0.15, weight=0.3)

        return Slice(row.height, draw, keep=True)

    def row(self, pen: Pen, cells: Sequence[Any], *, striped: bool = False, marked: bool = False) -> Slice:
        laid = [self._cell(pen, cell, column, cells[0]) for column, cell in enumerate(cells)]
        height = max(piece.height for piece in laid) + 1.3

        def draw(pen: Pen, box: Box) -> None:
            if striped or marked:
                pen.rect(box.inset(0, 0.1), "ink" if marked else None, "tint", 0.35)
            x = box.x
            for piece, width in zip(laid, self.widths, strict=False):
                if piece.draw:
                    piece.draw(pen, Box(x + _PAD, box.y + (height - piece.height) / 2, width - 2 * _PAD, piece.height))
                if self.ruled and x > box.x:
                    pen.line(x, box.y, x, box.bottom, "rule", 0.1)
                x += width
            if not marked:
                pen.line(box.x, box.bottom, box.right, box.bottom, "rule", 0.1)

        return Slice(height, draw)

    def _cell(self, pen: Pen, cell: Any, column: int, first: Any) -> Slice:
        width = self.widths[column] - 2 * _PAD
        if isinstance(cell, Block):
            inner = cell.slices(pen, width)
            return Slice(height_of(inner), lambda pen, box: draw_slices(pen, inner, box))
        string, face, size = _styled(pen, cell, self.size)
        if isinstance(cell, Field):
            lines = pen.wrap([(face, string)], width - badge_width(pen, cell.key), size)
            row = first.words if isinstance(first, Bold | Name) else first if isinstance(first, str | dict) else None
            hint = [words for words in (row, *self.titles[column : column + 1]) if words]
            return Slice(max(self.pencil - 1.3, len(lines) * leading(size)), partial(_draw_field, cell, size, hint))
        lines = pen.wrap([(face, string)], width, size)
        if len(lines) > 2 and isinstance(cell, Name):
            size = pen.least + 1
            lines = pen.wrap([(face, string)], width, size)
        return Slice(len(lines) * leading(size), partial(_draw_lines, lines, size, self.align[column]))


def _draw_lines(lines: list[Line], size: float, align: str, pen: Pen, box: Box) -> None:
    pen.write(lines, box.x, box.y, box.width, size, align)


def _draw_field(field: Field, size: float, hint: Any, pen: Pen, box: Box) -> None:
    badge(pen, field.key, box.right + _PAD - 0.2, box.y - 0.55)
    field.draw_value(pen, replace(box, width=box.width - badge_width(pen, field.key)), size, hint)
