"""A ship seen from above, as the middle of her sheet: her hull is a track on her deck, and her guns line her sides."""

from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import Any

from msgspec import Struct, field

from .fields import Field, Fields, cross_out
from .geometry import Box, leading
from .layout import Block, Slice, draw_slices, height_of
from .lettering import Line
from .pen import Pen
from .tracks import boxes_for, draw_mark

#: How many are drawn, by the size of her hull.
GUNS_A_SIDE = {"small": 3, "medium": 7, "large": 11}
_BOW, _STERN = 25.0, 3.0
_CABIN = 23.0
#: Where the track begins.
_WAIST = _STERN + _CABIN + 4
_GUN = 2.2
_BULWARK = 3.4


class Deck(Block, Struct):
    """Each box shows the points left once it is crossed off.

    `marks` maps a number of points lost to what happens then: that box is drawn heavy, and explained underneath.
    """

    #: The exact figure, which stands in the stern.
    hull: Field
    total: int
    lost: int = 0
    marks: Mapping[int, Any] = field(default_factory=dict)
    guns: int = 0
    rows: int = 3
    row_height: float = 6.0

    def _most_across(self, pen: Pen, width: float) -> int:
        return max(1, int((width - _WAIST - _BOW) / max(6.2, pen.measure(str(self.total), "sans", 7) + 1.8)))

    def _boxes(self, pen: Pen, width: float) -> tuple[int, int, int]:
        """As `boxes_for` gives them. A blank deck is full of boxes."""
        most = self._most_across(pen, width) * self.rows
        return (1, most, 0) if pen.options.blank else boxes_for(pen, self.total, self.lost, most)

    def least_fields(self, pen: Pen, width: float) -> int:
        _worth, count, crossed = self._boxes(pen, width)
        return count - crossed + self.hull.can_be_filled(pen)

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        cabin = Fields([self.hull], 1).slices(pen, _CABIN)
        inside = max(self.rows * self.row_height, height_of(cabin) + 1)
        height = inside + 2 * (_BULWARK + _GUN)
        marks = {} if pen.options.blank else self.marks
        return [Slice(height + 0.8, partial(self._draw, cabin, inside), keep=bool(marks)), *_legend(pen, marks, width)]

    def _draw(self, cabin: list[Slice], inside: float, pen: Pen, box: Box) -> None:
        side = Box(0, _GUN, box.width, inside + 2 * _BULWARK)
        track = Box(_WAIST, side.y + _BULWARK, side.width - _WAIST - _BOW, inside)
        across, (worth, count, crossed) = self._most_across(pen, box.width), self._boxes(pen, box.width)
        rows = min(self.rows, ceil(count / min(across, 10))) or 1
        across = ceil(count / rows) or 1
        wide, high = track.width / across, inside / rows

        def place(at: int) -> Box:
            return Box(track.x + at % across * wide, track.y + at // across * high, wide, high)

        def draw_boxes() -> None:
            for at in range(count):
                pen.rect(place(at), "ink", "paper")

        def draw_figures() -> None:
            for row, start in enumerate(range(0, count, across)):
                left = [max(0, self.total - (at + 1) * worth) for at in range(start, min(count, start + across))]
                pen.figures(left, Box(track.x, track.y + row * high, wide, high), 7, "soft")
            for rank, points in enumerate(sorted(self.marks)):
                draw_mark(pen, place(min(count, max(1, ceil(points / worth))) - 1), rank, 1.5)

        with pen.moved(box.x, box.y):
            pen.stamp(("timbers", side, self.guns), partial(_draw_timbers, pen, side, self.guns))
            pen.stamp(("deck", side, count, rows), draw_boxes)
            if count and not pen.options.blank:
                pen.stamp(("deck's figures", side, self.total, self.rows, *self.marks), draw_figures)
            for at in range(crossed):
                cross_out(pen, place(at))
            for at in range(crossed, count) if pen.options.fillable else ():
                pen.form_field(place(at), self.hull.label, tick=True)
            top = side.centre[1] - height_of(cabin) / 2
            pen.rect(Box(_STERN + 2, top, _CABIN, height_of(cabin)), None, "paper")
            draw_slices(pen, cabin, Box(_STERN + 2, top, _CABIN, height_of(cabin)))


def _legend(pen: Pen, marks: Mapping[int, Any], width: float) -> list[Slice]:
    """What each marked box means: side by side where there is room."""
    notes = [(rank, pen.say(marks[at])) for rank, at in enumerate(sorted(marks)) if marks[at]]
    across = len(notes) if notes and width / len(notes) > 55 else 1
    each = width / across
    wrapped = [(rank, pen.wrap([("sans", note)], each - 6, 7)) for rank, note in notes]

    def draw(row: list[tuple[int, list[Line]]], pen: Pen, box: Box) -> None:
        for index, (rank, lines) in enumerate(row):
            draw_mark(pen, Box(box.x + index * each + 0.2, box.y + 0.5, 2.4, 2.4), rank)
            pen.write(lines, box.x + index * each + 4, box.y + 0.2, each - 6, 7)

    rows = [wrapped[at : at + across] for at in range(0, len(wrapped), across)]
    return [Slice(max(len(lines) for _rank, lines in row) * leading(7) + 0.4, partial(draw, row)) for row in rows]


def _outline(side: Box) -> str:
    """Bow to the right."""
    shoulder, middle, tuck = side.right - _BOW - 6, side.centre[1], side.height * 0.08
    return (
        f"M{side.x + 1.5} {side.y + tuck} C{side.x + 12} {side.y} {side.x + 20} {side.y} {side.x + 34} {side.y} "
        f"L{shoulder} {side.y} C{shoulder + 14} {side.y} {side.right - 11} {middle - 8} {side.right - 7} {middle} "
        f"C{side.right - 11} {middle + 8} {shoulder + 14} {side.bottom} {shoulder} {side.bottom} "
        f"L{side.x + 34} {side.bottom} C{side.x + 20} {side.bottom} {side.x + 12} {side.bottom} "
        f"{side.x + 1.5} {side.bottom - tuck} C{side.x} {middle + 4} {side.x} {middle - 4} "
        f"{side.x + 1.5} {side.y + tuck} Z"
    )


def _draw_timbers(pen: Pen, side: Box, guns: int) -> None:
    first, middle = _STERN + _CABIN + 8, side.centre[1]
    for gun in range(guns):
        x = first + (side.width - first - _BOW - 8) * (gun + 0.5) / guns
        for y, out in ((side.y, -_GUN), (side.bottom, _GUN)):
            pen.polygon([(x - 1, y), (x - 0.7, y + out), (x + 0.7, y + out), (x + 1, y)], None, "ink")
    pen.path(_outline(side), "ink", "wood", 0.45)
    pen.path(_outline(side.inset(1.6)), "ink", "paper", 0.15)
    for plank in range(-2, 3):
        y = middle + plank * side.height / 9
        pen.line(side.right - _BOW, y, side.right - 11.5 - abs(plank) * 2.2, y, "rule", 0.1)
    pen.line(side.right - 14, middle, side.right, middle, weight=0.7)
    pen.circle(side.right - 18.5, middle, 1.7, "ink", "wood", 0.25)
