"""Rules to read at a glance: a choice under its sign, and the order of play as a flow."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from .geometry import Box, leading
from .layout import Block, Slice, draw_slices, height_of, stack
from .pen import Pen
from .prose import Para
from .signs import SignName, draw_sign

_SIGN = 5.0
_ROUNDEL = 7.0
_LOOP = 6.0


class Move(Block, Struct):
    """One thing to do: its roll in bold, its name, and under them its effect."""

    sign: SignName
    name: Any
    effect: Any = None
    roll: Any = None
    #: A list or a table that goes under its effect.
    details: Block | None = None

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        size, indent = pen.body, _SIGN + 1.5
        room, roll, name = width - indent, pen.say(self.roll), pen.say(self.name)
        name = "" if f"{roll} ".startswith(f"{name} ") else name
        rolls = pen.wrap([("sans-bold", roll)], room, size) if roll else []
        taken = pen.measure(roll, "sans-bold", size) + 1.8 if roll else 0
        beside = taken + pen.measure(name, "serif", size + 2) <= room
        names = pen.wrap([("serif", name)], room, size + 2)
        drop = 0 if beside else len(rolls) * leading(size)

        def draw(pen: Pen, box: Box) -> None:
            draw_sign(pen, self.sign, Box(box.x, box.y, _SIGN, _SIGN))
            pen.write(rolls, box.x + indent, box.y + 0.15, room, size)
            left = indent + (taken if beside else 0)
            pen.write(names, box.x + left, box.y + drop - 0.5, width - left, size + 2, ink="accent")

        head = drop + len(names) * leading(size + 2) - 0.7
        effect = Para(self.effect).slices(pen, width, indent) if self.effect else []
        if self.details:
            effect += [Slice(0.6), *(_indented(piece, indent) for piece in self.details.slices(pen, room))]
        return [Slice(head if effect else max(head, _SIGN), draw, keep=bool(effect)), *effect]


def _indented(piece: Slice, indent: float) -> Slice:
    def draw(pen: Pen, box: Box) -> None:
        if piece.draw:
            piece.draw(pen, replace(box, x=box.x + indent, width=box.width - indent))

    return Slice(piece.height, draw, piece.keep)


class Ladder(Block, Struct):
    """Pairs of figures to look one up by the other: the first small above, the second in bold below."""

    rungs: Sequence[tuple[Any, Any]]

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        size = max(pen.least, 8)
        widest = max(pen.measure(pen.say(figure), "sans-bold", size) for rung in self.rungs for figure in rung)
        rows = ceil(len(self.rungs) / max(1, int(width / (widest + 0.5))))
        across, high = ceil(len(self.rungs) / rows), leading(size)

        def draw(rungs: Sequence[tuple[Any, Any]], pen: Pen, box: Box) -> None:
            for index, (above, below) in enumerate(rungs):
                cell = Box(box.x + index * width / across, box.y, width / across, 2 * high)
                pen.rect(cell.top(high), None, "tint")
                pen.rect(cell, "rule")
                pen.text(above, cell.top(high), size, align="centre")
                pen.text(below, cell.foot(high), size, "sans-bold", "centre")

        starts = range(0, len(self.rungs), across)
        return [Slice(2 * high + 1, partial(draw, self.rungs[at : at + across])) for at in starts]


class Stage(Struct):
    """A step of a `Flow`. What it holds is words or blocks."""

    sign: SignName
    title: Any
    holds: Sequence[Any]


class Flow(Block, Struct):
    """Stages joined by arrows. With `loop`, an arrow so named leads from the last back to the first."""

    stages: Sequence[Stage | None]
    loop: Any = None

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        stages = [stage for stage in self.stages if stage]
        indent = _LOOP + _ROUNDEL + 2
        inners = [self._lay_out(pen, stage, width - indent) for stage in stages]
        heights = [max(_ROUNDEL + 3, height_of(inner) + 1.8) for inner in inners]
        slices = []
        for index, (stage, inner, height) in enumerate(zip(stages, inners, heights, strict=True)):
            last = index == len(stages) - 1
            slices.append(Slice(height, partial(_draw_stage, stage.sign, inner, indent, last), keep=not last))
        if self.loop and len(stages) > 1 and sum(heights) <= pen.room:
            slices.insert(0, Slice(0, partial(_draw_loop, self.loop, sum(heights[:-1])), keep=True))
        return slices

    def _lay_out(self, pen: Pen, stage: Stage, width: float) -> list[Slice]:
        first, *rest = (each for each in stage.holds if each)
        blocks = [Para(first, stage.title), *(each if isinstance(each, Block) else Para(each) for each in rest)]
        return stack(pen, blocks, width, gap=0.8)


def _draw_stage(sign: SignName, inner: list[Slice], indent: float, last: bool, pen: Pen, box: Box) -> None:
    roundel = Box(box.x + _LOOP, box.y, _ROUNDEL, _ROUNDEL)
    x, y = roundel.centre
    if not last:
        pen.line(x, roundel.bottom, x, box.bottom - 1, weight=0.25)
        pen.polygon([(x, box.bottom), (x - 0.9, box.bottom - 1.8), (x + 0.9, box.bottom - 1.8)], None, "ink")
    pen.circle(x, y, _ROUNDEL / 2, "ink", "tint", 0.25)
    draw_sign(pen, sign, roundel.inset(1.2))
    draw_slices(pen, inner, Box(box.x + indent, box.y + 0.2, box.width - indent, box.height))


def _draw_loop(name: Any, reach: float, pen: Pen, box: Box) -> None:
    top, x, tip = box.y + _ROUNDEL / 2, box.x + 3.6, box.x + _LOOP
    pen.polygon([(tip, top + reach), (x, top + reach), (x, top), (tip - 1, top)], weight=0.25, closed=False)
    pen.polygon([(tip, top), (tip - 1.8, top - 0.9), (tip - 1.8, top + 0.9)], None, "ink")
    with pen.moved(box.x - 0.6, top + reach + 3, -90):
        pen.text(name, Box(0, 0, reach + 6, 4), 9, "serif-italic", "centre", shorten=True)
