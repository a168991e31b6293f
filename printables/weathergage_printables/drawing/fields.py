"""Figures in boxes. What changes in play has room for a pencil, and a number that leads back to the screen."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

from msgspec import Struct

from .geometry import Box, leading
from .layout import Block, Slice
from .pen import Pen

#: The room that `Ticks` gives a box, and a figure to write in.
_TICK, _BLANK = 4.8, 13.0
_TICKS_HIGH = 4.6


def badge_width(pen: Pen, key: str) -> float:
    """Asked as a block is laid out, which is how the kit learns that a value has a box."""
    number = pen.numbers.get(key)
    if number is None:
        return 0
    pen.boxed.add(key)
    return pen.measure(str(number), "sans", 7) + 0.8


def badge(pen: Pen, key: str, right: float, top: float) -> None:
    """A value's box number, small and grey, by its top right corner. Nothing unless the sheet is from a saved game."""
    if width := badge_width(pen, key):
        pen.text(str(pen.numbers[key]), Box(right - width, top, width, leading(7)), 7, align="centre", ink="faint")


class BoxNumbers(Block, Struct):
    """One note, such as "12–18", for a row whose boxes follow one another."""

    keys: Sequence[str]

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        numbers = sorted(pen.numbers[key] for key in self.keys if badge_width(pen, key))
        runs = [[n for _at, n in run] for _gap, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
        note = " ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
        lines = pen.wrap([("sans", note)], width, 7)
        height = len(lines) * leading(7)
        return [Slice(height, lambda pen, box: pen.write(lines, box.x, box.y, box.width, 7, "right", "faint"))]


class Unchanging(Block, Struct):
    """Prints nothing. No play on paper changes these values, so a kit need not give them boxes."""

    keys: Sequence[str]

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        pen.boxed.update(self.keys)
        return []


class Field(Struct):
    """A labelled figure, in `Fields` or as a cell of a `Table`. A blank sheet leaves its value out.

    `key` is that of the game's `Value`, and gives it a box number. With a key, with `write`, or with no value, it has
    room for a pencil. A value of True or False is a box to tick.
    """

    label: Any = None
    value: Any = None
    key: str = ""
    write: bool = False
    #: A small line under the value, such as where it comes from.
    note: Any = None
    #: How many columns of `Fields` it takes.
    span: int = 1

    def pencilled(self, pen: Pen) -> bool:
        return bool(self.key) or self.write or self.value is None or pen.options.blank

    def can_be_filled(self, pen: Pen) -> bool:
        """Whether a fillable PDF has a place to type or tick in it."""
        return pen.options.blank or (not self.value if isinstance(self.value, bool) else self.pencilled(pen))

    def shown(self, pen: Pen) -> str:
        return "" if pen.options.blank or isinstance(self.value, bool) else pen.say(self.value)

    def draw_value(self, pen: Pen, box: Box, size: float, hint: Any = None) -> None:
        """A changing value is printed to the left, so that the new one can be written beside it."""
        shown = self.shown(pen)
        if isinstance(self.value, bool):
            square = Box(box.x + 0.3, box.centre[1] - 1.7, 3.4, 3.4)
            tick_box(pen, square, self.label or hint, ticked=self.value and not pen.options.blank)
        elif self.pencilled(pen):
            pen.text(shown, box, size, "sans")
            used = min(pen.measure(shown, "sans", size) + 1, box.width * 0.6) if shown else 0
            pen.form_field(Box(box.x + used, box.y, box.width - used, box.height), self.label or hint)
        else:
            pen.text(shown, box, size, "sans-bold", "centre")


def tick_box(pen: Pen, box: Box, hint: Any, *, ticked: bool) -> None:
    pen.rect(box, weight=0.2)
    if ticked:
        cross_out(pen, box)
    else:
        pen.form_field(box, hint, tick=True)


def cross_out(pen: Pen, box: Box) -> None:
    pen.line(box.x, box.y, box.right, box.bottom, weight=0.25)
    pen.line(box.x, box.bottom, box.right, box.y, weight=0.25)


class Ticks(Block, Struct):
    """Small fields that run on like words: a box to tick before its label, or a line to write on after it."""

    fields: Sequence[Field | None]

    def least_fields(self, pen: Pen, width: float) -> int:
        return sum(field.can_be_filled(pen) for field in self.fields if field)

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        size = pen.body
        rows: list[list[tuple[Field, float, float]]] = []
        used = width
        for field in filter(None, self.fields):
            extra = (_TICK if isinstance(field.value, bool) else _BLANK) + badge_width(pen, field.key)
            said = pen.say(field.label)
            label = min(pen.measure(said, "sans", size) + 0.4, width - extra)
            if used + label + extra > width:
                rows.append([])
                used = 0
            rows[-1].append((Field(said, field.value, field.key, field.write), used, label))
            used += label + extra + 2.2
        return [Slice(_TICKS_HIGH, partial(_draw_ticks, row, size)) for row in rows]


def _draw_ticks(row: list[tuple[Field, float, float]], size: float, pen: Pen, box: Box) -> None:
    for field, x, label in row:
        if pen.options.fillable or field.key in pen.numbers:
            _draw_tick(field, label, size, pen, box.x + x, box.y)
        else:
            key = "tick", field.label, repr(field.value), field.pencilled(pen), label, size
            pen.stamp(key, partial(_draw_tick, field, label, size, pen, 0, 0), box.x + x, box.y)


def _draw_tick(field: Field, label: float, size: float, pen: Pen, x: float, y: float) -> None:
    is_tick = isinstance(field.value, bool)
    words = Box(x + _TICK * is_tick, y, label, _TICKS_HIGH)
    mark = Box(x, y, _TICK, _TICKS_HIGH) if is_tick else Box(words.right + 1, y, _BLANK - 1, _TICKS_HIGH)
    badge(pen, field.key, max(words.right, mark.right) + badge_width(pen, field.key), y)
    pen.text(field.label, words, size, shorten=True)
    field.draw_value(pen, mark, size)
    if not is_tick:
        pen.line(mark.x, mark.bottom - 0.5, mark.right, mark.bottom - 0.5, "rule")


class Fields(Block, Struct):
    """A grid of `Field`s, `columns` to a row: by default as many as fit."""

    fields: Sequence[Field | None]
    columns: int = 0

    def least_fields(self, pen: Pen, width: float) -> int:
        return sum(field.can_be_filled(pen) for field in self.fields if field)

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        fields = [field for field in self.fields if field]
        if not fields:
            return []
        total = sum(field.span for field in fields)
        row_count = -(-total // max(1, int(width // 22)))
        columns = self.columns or -(-total // row_count)
        rows: list[list[Field]] = [[]]
        for field in fields:
            if rows[-1] and sum(other.span for other in rows[-1]) + field.span > columns:
                rows.append([])
            rows[-1].append(field)
        return [_row(pen, row, width / columns, columns) for row in rows]


def _row(pen: Pen, fields: list[Field], unit: float, columns: int) -> Slice:
    def height(string: str, face: str, size: float, width: float) -> float:
        return len(pen.wrap([(face, string)], width, size)) * leading(size) if string else 0

    widths = [unit * min(field.span, columns) for field in fields]
    pairs = [(field, width - 2.4) for field, width in zip(fields, widths, strict=True)]
    top = max(height(pen.say(field.label), "sans", 7, width - badge_width(pen, field.key)) for field, width in pairs)
    middle = max(6.2, *(height(field.shown(pen), "sans-bold", 8, width) for field, width in pairs))
    foot = max(height(pen.say(field.note), "sans", 7, width) for field, width in pairs)
    top = max(top, 2.6)
    return Slice(top + middle + foot + 1.4, partial(_draw_row, fields, widths, (top, middle, foot), pen.body + 3.5))


def _draw_row(
    fields: list[Field], widths: list[float], heights: tuple[float, float, float], size: float, pen: Pen, row: Box
) -> None:
    x = row.x
    top, middle, foot = heights
    for field, width in zip(fields, widths, strict=True):
        box = Box(x, row.y, width, row.height)
        inner, align = box.inset(1.2, 0.7), "left" if field.pencilled(pen) else "centre"
        pen.rect(box, "ink", None if field.pencilled(pen) else "tint", 0.2)
        label = Box(inner.x, inner.y, width - 2.4 - badge_width(pen, field.key), top)
        badge(pen, field.key, box.right - 0.3, inner.y)
        pen.text(field.label, label, 7, "sans", align, "top", "soft")
        field.draw_value(pen, Box(inner.x, inner.y + top, inner.width, middle), size)
        if not pen.options.blank:
            pen.text(field.note, inner.foot(foot), 7, "sans", align, "top", "soft")
        x += width
