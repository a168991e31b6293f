"""Flowing layout. A block cuts itself into slices for a width, and slices are dealt out to pages or cards."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import Struct, structs

from .geometry import Box, leading
from .pen import Pen

GAP = 2.2
GUTTER = 5.0
_STAMP_HEIGHT = 60.0

Draw = Callable[[Pen, Box], None]


class Slice(Struct):
    """A strip that is never cut in two."""

    height: float
    draw: Draw | None = None
    #: It stays on the same page as the next slice, as a heading does.
    keep: bool = False
    #: It is repeated to use up the page, or left out when there is no room.
    filler: bool = False
    #: It is drawn once, but takes the height that is left over as well as its own.
    stretch: bool = False
    #: Drawn above it when it opens a page, as a table's header is.
    header: "Slice | None" = None


class Block:
    """Most blocks are also structs: dataclasses are slow to define, which a command for one sheet would feel."""

    __slots__ = ()

    @abstractmethod
    def slices(self, pen: Pen, width: float) -> list[Slice]: ...

    def least_fields(self, pen: Pen, width: float) -> int:
        """How many places to type or tick it is sure to have in a fillable PDF, at this width or more."""
        return 0


#: None stands for nothing, so that a sheet can say ``block if wanted else None``.
Blocks = Iterable[Block | None]


def stack(pen: Pen, blocks: Blocks, width: float, gap: float = GAP) -> list[Slice]:
    """Blocks one under another, with a gap between them."""
    slices: list[Slice] = []
    for block in blocks:
        more = block.slices(pen, width) if block else []
        if slices and more and not slices[-1].keep:
            slices.append(Slice(gap * pen.body / 8.5))
        slices += more
    return slices


def fields_in(pen: Pen, blocks: Blocks, width: float) -> int:
    return sum(block.least_fields(pen, width) for block in blocks if block)


def height_of(slices: Iterable[Slice]) -> float:
    return sum([piece.height for piece in slices if not piece.filler])


def draw_slices(pen: Pen, slices: Sequence[Slice], box: Box) -> None:
    """Draw from the top of a box, giving any height that is left over to the fillers."""
    spare, y = box.height - height_of(slices), box.y
    for piece in slices:
        if piece.stretch:
            piece, spare = structs.replace(piece, height=piece.height + spare), 0
        times = 1
        if piece.filler:
            times = max(0, int(spare / piece.height + 1e-6))
            spare -= times * piece.height
        for _ in range(times):
            if piece.draw:
                piece.draw(pen, Box(box.x, y, box.width, piece.height))
            y += piece.height


def paginate(slices: Sequence[Slice], first: float, later: float) -> list[list[Slice]]:
    """Deal slices out to a first page and as many later ones as they need, given the height of each."""
    pages: list[list[Slice]] = [[]]
    left = first
    for group in _kept_together(slices, later):
        if height_of(group) > left + 1e-6 and (pages[-1] or first < later):
            pages.append([group[0].header] if group[0].header else [])
            left = later - height_of(pages[-1])
        if pages[-1] or any(piece.draw for piece in group):
            pages[-1] += group
            left -= height_of(group)
    return [pages[0], *(page for page in pages[1:] if page)]


def _kept_together(slices: Sequence[Slice], limit: float) -> Iterator[list[Slice]]:
    group: list[Slice] = []
    for piece in slices:
        if group and height_of([*group, piece]) > limit:
            yield group
            group = []
        group.append(piece)
        if not piece.keep:
            yield group
            group = []
    if group:
        yield group


class Space(Block, Struct):
    height: float = 2

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        return [Slice(self.height)]


class Figure(Block, Struct):
    """A drawing of your own: ``draw(pen, box)``."""

    height: float
    draw: Draw

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        return [Slice(min(self.height, pen.room), self.draw)]


class Columns(Block):
    """Lists of blocks side by side. When they are too tall for a page, they follow one another instead."""

    def __init__(self, *columns: Blocks, weights: Sequence[float] = (), gap: float = GAP) -> None:
        self.gap = gap
        self.columns = [list(column) for column in columns]
        self.weights = weights or [1] * len(columns)

    def _widths(self, width: float) -> list[float]:
        unit = (width - GUTTER * (len(self.columns) - 1)) / sum(self.weights)
        return [unit * weight for weight in self.weights]

    def least_fields(self, pen: Pen, width: float) -> int:
        return sum(fields_in(pen, *each) for each in zip(self.columns, self._widths(width), strict=True))

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        widths = self._widths(width)
        stacks = [stack(pen, column, each, self.gap) for column, each in zip(self.columns, widths, strict=True)]
        height = max(map(height_of, stacks))
        if height > pen.room:
            return stack(pen, (block for column in self.columns for block in column), width, self.gap)

        def draw(pen: Pen, box: Box) -> None:
            x = box.x
            for slices, each in zip(stacks, widths, strict=True):
                draw_slices(pen, slices, Box(x, box.y, each, height))
                x += each + GUTTER

        return [Slice(height, draw)]


class Balanced(Block):
    """Blocks in two columns of about the same height."""

    def __init__(self, *blocks: Block | None) -> None:
        self.blocks = [block for block in blocks if block]

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        if not self.blocks:
            return []
        heights = [height_of(block.slices(pen, (width - GUTTER) / 2)) + GAP for block in self.blocks]
        breaks = [at for at in range(1, len(heights) + 1) if not isinstance(self.blocks[at - 1], Heading)]
        at = min(breaks, key=lambda at: max(sum(heights[:at]), sum(heights[at:])), default=len(heights))
        return Columns(self.blocks[:at], self.blocks[at:]).slices(pen, width)


class Close(Block):
    """Blocks with less of a gap between them than usual."""

    def __init__(self, *blocks: Block | None) -> None:
        self.blocks = blocks

    def least_fields(self, pen: Pen, width: float) -> int:
        return fields_in(pen, self.blocks, width)

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        return stack(pen, self.blocks, width, GAP / 2)


class Panel(Block):
    """Blocks in a frame under a title, kept on one page if a page can hold them."""

    def __init__(self, title: Any, *blocks: Block | None) -> None:
        self.blocks = [Heading(title) if title else None, *blocks]

    def least_fields(self, pen: Pen, width: float) -> int:
        return fields_in(pen, self.blocks, width - 5)

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        inner = stack(pen, self.blocks, width - 5)
        if height_of(inner) + 4 > pen.room:
            return stack(pen, self.blocks, width)

        def draw(pen: Pen, box: Box) -> None:
            pen.rect(box, weight=0.25)
            draw_slices(pen, inner, box.inset(2.5, 2))

        return [Slice(height_of(inner) + 4, draw)]


class Fixed(Block):
    """Blocks that are the same on every sheet with this key. They are laid out and stored once, not once a page."""

    def __init__(self, key: Hashable, *blocks: Block | None) -> None:
        self.key, self.blocks = key, blocks

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        if pen.options.fillable:
            return stack(pen, self.blocks, width)
        key = (self.key, width, pen.body, pen.room)
        if key not in pen.layouts:
            slices = _merged(stack(pen, self.blocks, width), min(_STAMP_HEIGHT, pen.room))
            pen.layouts[key] = [stamped(piece, (key, index)) for index, piece in enumerate(slices)]
        return list(pen.layouts[key])


def _merged(slices: Sequence[Slice], limit: float) -> Iterator[Slice]:
    """Fewer and taller slices, since a stamp for each line would cost more than it saves."""
    runs: list[list[Slice]] = []
    for piece in slices:
        if runs and not (piece.filler or runs[-1][0].filler) and height_of([*runs[-1], piece]) <= limit:
            runs[-1].append(piece)
        else:
            runs.append([piece])
    for run in runs:
        draw = partial(_draw_run, run)
        yield run[0] if len(run) == 1 else Slice(height_of(run), draw, run[-1].keep, header=run[0].header)


def _draw_run(run: Sequence[Slice], pen: Pen, box: Box) -> None:
    draw_slices(pen, run, box)


def stamped(piece: Slice, key: Hashable) -> Slice:
    """The same slice, stored once in the file however often it is drawn."""
    draw = piece.draw
    if draw is None:
        return piece

    def draw_stamp(pen: Pen, box: Box) -> None:
        pen.stamp(key, lambda: draw(pen, Box(0, 0, box.width, box.height)), box.x, box.y)

    return structs.replace(piece, draw=draw_stamp)


class Heading(Block, Struct):
    """A section's title over a hairline, with a short `note` on the right if there is room, else under it."""

    words: Any
    note: Any = None

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        size, title, note = pen.body + 4, pen.say(self.words), pen.say(self.note)
        lines = pen.wrap([("serif", title)], width, size)
        beside = pen.measure(title, "serif", size) + pen.measure(note, "sans", 7) + 4 <= width
        notes = pen.wrap([("sans", note)], width, 7) if note else []
        base = len(lines) * leading(size)

        def draw(pen: Pen, box: Box) -> None:
            pen.write(lines, box.x, box.y, width, size, ink="accent")
            pen.line(box.x, box.y + base, box.right, box.y + base, weight=0.25)
            top = base - leading(7) - 0.5 if beside else base + 0.5
            pen.write(notes, box.x, box.y + top, width, 7, "right" if beside else "left", "soft")

        return [Slice(base + 1.3 + (0 if beside else len(notes) * leading(7)), draw, keep=True)]
