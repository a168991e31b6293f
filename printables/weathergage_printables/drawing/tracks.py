"""Tracks of boxes to cross off, and scales on which to ring a number or move a marker."""

from functools import lru_cache, partial
from math import ceil, copysign
from typing import Any

from msgspec import Struct

from weathergage.core.wording import text

from .fields import badge, badge_width, cross_out
from .geometry import Box, leading
from .layout import Block, Slice, stamped
from .pen import Pen

_GROUP_GAP = 0.9
_SCALE_CELL = 6.0
_MOST_ON_A_SCALE = 30
_ROUND_STEPS: list[int] = [digit * 10**power for power in range(12) for digit in (1, 2, 5)]


def _caption(pen: Pen, label: Any, note: str, key: str, width: float) -> list[Slice]:
    if not (label or note or key in pen.numbers):
        return []
    size, room = pen.body, width - badge_width(pen, key) - (key in pen.numbers)
    lines = pen.wrap([("sans-bold", pen.say(label) + "  " if label else ""), ("sans", note)], room, size)

    def draw(pen: Pen, box: Box) -> None:
        badge(pen, key, box.right, box.y + 0.2)
        pen.write(lines, box.x, box.y, room, size)

    return [Slice(len(lines) * leading(size) + 0.7, draw, keep=True)]


class Track(Block, Struct):
    """Boxes for `total` points, of which `lost` are crossed off. A large total gets several points to a box.

    Each row ends with the points left once it is full.
    """

    label: Any
    total: int
    lost: int = 0
    key: str = ""
    #: A box is worth the least of 1, 2, 5, 10... points that keeps to this many boxes.
    most: int = 150
    note: Any = None
    box: float = 3.8

    def least_fields(self, pen: Pen, width: float) -> int:
        _worth, count, crossed = boxes_for(pen, self.total, self.lost, self.most)
        return count - crossed

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        worth, count, crossed = boxes_for(pen, self.total, self.lost, self.most)
        margin = pen.measure(str(self.total), "sans", 7) + 2
        groups = max(1, int((width - margin + _GROUP_GAP) / (5 * self.box + _GROUP_GAP)))
        across = 5 * (groups - groups % 2 if groups > 2 and count > 5 * groups else groups)
        side = min(self.box * 1.25, (width - margin - _GROUP_GAP * (across / 5 - 1)) / across)
        rows = []
        for start in range(0, count, across):
            length = min(across, count - start)
            left = "" if count <= across else str(max(0, self.total - (start + length) * worth))
            shape = (side, length, min(length, max(0, crossed - start)))
            draw = partial(_draw_track_row, shape, left, margin, self.label)
            rows.append(Slice(side + 0.7, draw, keep=start + across < count))
        notes = [pen.say(text("print.track.each", points=worth))] if worth > 1 else []
        notes += [pen.say(self.note)] if self.note else []
        caption = _caption(pen, self.label, "  ".join(notes), self.key, width)
        return [*caption, *rows]


def boxes_for(pen: Pen, total: int, lost: int, most: int) -> tuple[int, int, int]:
    """The points to a box, the number of boxes, and how many of them are already crossed off."""
    worth = round_step(total / most)
    count = ceil(total / worth)
    return worth, count, 0 if pen.options.blank else count if lost >= total else max(0, lost) // worth


def round_step(least: float) -> int:
    return next(step for step in _ROUND_STEPS if step >= least)


def draw_mark(pen: Pen, box: Box, rank: int, corner: float = 1.2) -> None:
    """Each mark of a track has one more corner inked than the one before."""
    pen.rect(box, "accent", weight=0.5)
    for x, y in [(box.right, box.bottom), (box.x, box.y), (box.right, box.y), (box.x, box.bottom)][: rank + 1]:
        across, down = copysign(corner, box.centre[0] - x), copysign(corner, box.centre[1] - y)
        pen.polygon([(x, y + down), (x, y), (x + across, y)], None, "accent")


def _draw_track_row(shape: tuple[float, int, int], left: str, margin: float, hint: Any, pen: Pen, row: Box) -> None:
    side, length, crossed = shape

    def place(index: int, within: Box) -> Box:
        return Box(within.x + index * side + index // 5 * _GROUP_GAP, within.y, side, side)

    def draw_boxes() -> None:
        within = Box(0, 0, row.width, side)
        for index in range(length):
            pen.rect(place(index, within), "ink", "tint" if index < crossed else None)
            if index < crossed:
                cross_out(pen, place(index, within))

    pen.stamp(("track", shape), draw_boxes, row.x, row.y)
    if pen.options.fillable:
        for index in range(crossed, length):
            pen.form_field(place(index, row), hint, tick=True)
    pen.text(left, Box(place(length - 1, row).right + 1, row.y, margin - 1, side), 7, ink="soft")


class Scale(Block, Struct):
    """A row of cells from 0 to `most` on which to slide a clip, with `current` ringed. A long one counts in steps."""

    label: Any
    most: int
    current: float
    key: str = ""
    note: Any = None

    def _narrowest_cell(self, pen: Pen) -> float:
        return max(_SCALE_CELL - 1.8, pen.measure(str(self.most), "sans", pen.body) + 1.2)

    def _steps(self, pen: Pen, width: float) -> tuple[int, ...]:
        return _steps_to(self.most, int(width / self._narrowest_cell(pen)) - 1)

    def least_fields(self, pen: Pen, width: float) -> int:
        return len(self._steps(pen, width))

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        size, least, steps = pen.body, self._narrowest_cell(pen), self._steps(pen, width)
        each, high = min(width / len(steps), least * 2.2), _SCALE_CELL if size >= 8 else _SCALE_CELL - 1.2
        ringed = -1 if pen.options.blank else _nearest(steps, self.current)

        def draw(pen: Pen, row: Box) -> None:
            for index, step in enumerate(steps):
                box = Box(row.x + index * each, row.y, each, high)
                pen.rect(box, "ink", None if step else "tint")
                if step == ringed:
                    pen.rect(box.inset(0.45), "accent", weight=0.35)
                pen.text(step, box, size, align="centre")
                pen.form_field(box, [self.label, step], tick=True)

        row = Slice(high, draw)
        row = row if pen.options.fillable else stamped(row, ("scale", steps, ringed, each, size))
        exact = f"{pen.say(self.current)} · " if ringed not in (-1, self.current) else ""
        return [*_caption(pen, self.label, exact + pen.say(self.note), self.key, width), row]


@lru_cache(maxsize=256)
def _steps_to(most: int, room: int) -> tuple[int, ...]:
    return (*range(0, most, round_step(most / max(1, min(_MOST_ON_A_SCALE, room)))), most)


@lru_cache(maxsize=256)
def _nearest(steps: tuple[int, ...], value: float) -> int:
    return min(steps, key=lambda step: abs(step - value))
