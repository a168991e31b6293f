"""Running text, lists and lines to write on."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from weathergage.core.wording import text

from .geometry import Box, leading
from .layout import Block, Slice
from .lettering import Line, Span
from .pen import Pen


class Para(Block, Struct):
    """A paragraph, after a `lead` in bold. `style` is ``body``, ``note`` (small and grey) or ``flavour`` (italic)."""

    words: Any
    lead: Any = None
    style: str = "body"

    def slices(self, pen: Pen, width: float, indent: float = 0) -> list[Slice]:
        face, size, ink = {
            "body": ("sans", pen.body, "ink"),
            "note": ("sans", max(pen.least, pen.body - 1), "soft"),
            "flavour": ("serif-italic", pen.body + 2, "ink"),
        }[self.style]
        spans: list[Span] = [("sans-bold", pen.say(self.lead) + " ")] if self.lead else []
        lines = pen.wrap([*spans, (face, pen.say(self.words))], width - indent, size)

        def draw(line: Line, pen: Pen, box: Box) -> None:
            pen.write([line], box.x + indent, box.y, width - indent, size, ink=ink)

        # Neither the first line nor the last is left alone on a page.
        kept = (0, len(lines) - 2) if len(lines) > 1 else ()
        return [Slice(leading(size), partial(draw, line), keep=index in kept) for index, line in enumerate(lines)]


class Steps(Block, Struct):
    """A numbered or bulleted list. An item is words, or a `Para` when it needs a lead."""

    items: Sequence[Any]
    numbered: bool = True

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        size = pen.body
        indent = pen.measure(f"{len(self.items)}." if self.numbered else "•", "sans-bold", size) + 1.8

        def draw(mark: str, first: Slice, pen: Pen, box: Box) -> None:
            pen.write([[("sans-bold", mark)]], box.x, box.y, indent, size, ink="accent")
            assert first.draw
            first.draw(pen, box)

        slices: list[Slice] = []
        for count, item in enumerate(self.items, start=1):
            first, *rest = (item if isinstance(item, Para) else Para(item)).slices(pen, width, indent)
            marked = partial(draw, f"{count}." if self.numbered else "•", first)
            slices += [Slice(first.height, marked, first.keep), *rest, Slice(0.8)]
        return slices[:-1]


class RunIn(Block, Struct):
    """A numbered list set as one paragraph, where there is no room for `Steps`."""

    items: Sequence[Any]

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        spans: list[Span] = []
        for count, item in enumerate(self.items, start=1):
            spans += [("sans-bold", f"{count}.\u00a0"), ("sans", f"{pen.say(item)}   ")]
        lines, size = pen.wrap(spans, width, pen.body), pen.body
        return [Slice(len(lines) * leading(size), lambda pen, box: pen.write(lines, box.x, box.y, width, size))]


class Lines(Block, Struct):
    """Ruled lines to write on. With `fill`, more of them run to the foot of the page, the card or the column."""

    count: int = 3
    fill: bool = False

    def least_fields(self, pen: Pen, width: float) -> int:
        return self.count

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        def draw(pen: Pen, box: Box) -> None:
            pen.line(box.x, box.bottom - 0.2, box.right, box.bottom - 0.2, "rule")
            pen.form_field(box.inset(0, 0.5), text("print.notes"))

        return [Slice(6.5, draw)] * self.count + [Slice(6.5, draw, filler=True)] * self.fill
