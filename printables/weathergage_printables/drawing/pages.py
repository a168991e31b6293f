"""The page: this file alone knows the printable area, the title block and the footer."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from weathergage.core.wording import text

from ..options import PAPERS
from .art import draw_emblem
from .geometry import SMALLEST_TYPE, Box, leading
from .images import read_picture
from .layout import Block, draw_slices, fields_in, paginate, stack
from .lettering import Line
from .pen import Pen

#: Home printers reach to about 6 mm from the edge.
MARGIN = 8.0
_INSIDE_FRAME = 4.0
_BAND = 1.1
_EMBLEM = Box(0, 0, 30, 20)
_CODE_WIDTH = 36.0


class Press(Struct):
    """A document being made: its pen, and what its pages say at the top and the foot."""

    pen: Pen
    credit: Any = None
    #: The short code of a saved game, and where play stood.
    code: str = ""
    clock: Any = None
    #: Whose copy this is.
    copy: Any = None
    #: The pictures of ships and armies, by name.
    pictures: Mapping[str, str] = field(default_factory=dict)
    #: The titles and levels under which to bookmark the next page.
    bookmarks: Sequence[tuple[str, int]] = ()
    #: The kind of sheet being printed, and the pages on which each kind has stood.
    kind: str = ""
    contents: dict[str, list[int]] = field(default_factory=dict)

    def list_page(self, kind: str) -> None:
        pages, page = self.contents.setdefault(kind, []), self.pen.pages
        if page not in pages[-1:]:
            pages.append(page)

    def paper(self, *, landscape: bool = False) -> tuple[float, float]:
        width, height = PAPERS[self.pen.options.paper]
        return (height, width) if landscape else (width, height)

    def area(self, size: tuple[float, float], credit: Any = None) -> Box:
        """What is left of a page inside the margins and above the footer."""
        foot = len(self._footer(size[0], credit)) * leading(7) + 1.2
        return Box(MARGIN, MARGIN, size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - foot)

    def open_page(self, size: tuple[float, float], credit: Any = None, *, spacer: bool = False) -> Box:
        """A `spacer` is in no bookmark and no list of contents."""
        pen, area = self.pen, self.area(size, credit)
        pen.new_page(*size)
        if not spacer:
            for title, level in self.bookmarks:
                pen.bookmark(title, level)
            self.bookmarks = ()
            self.list_page(self.kind)
        pen.write(self._footer(size[0], credit), area.x, area.bottom + 1.2, area.width - 12, 7, ink="soft")
        number = Box(area.right - 10, area.bottom + 1.2, 10, leading(7))
        pen.text(str(pen.pages), number, 7, align="right", ink="soft")
        return area

    def _footer(self, width: float, credit: Any) -> list[Line]:
        parts = ("Weathergage", self.copy, self.code, self.credit, credit)
        words = " · ".join([self.pen.say(part) for part in parts if part])
        return self.pen.wrap([("sans", words)], width - 2 * MARGIN - 12, 7)


class Part:
    """One or more whole pages: a sheet, a deck of cards, counters or a board."""

    __slots__ = ()
    title: Any

    @abstractmethod
    def print_on(self, press: Press) -> None: ...

    def least_pages(self, press: Press) -> int:
        """How many it is sure to take, without laying it out."""
        return 1

    def least_fields(self, press: Press) -> int:
        """The same for the places to type or tick in a fillable PDF."""
        return 0


class Sheet(Part, Struct):
    """Blocks under a title, in a chart's border, on as many pages as they need."""

    title: Any
    blocks: Sequence[Block | None]
    subtitle: Any = None
    #: The emblem beside the title: ``hull-<id>``, ``monster-<id>``, ``unit-<type>``, or the compass rose.
    art: str = "rose"
    #: An image that takes the emblem's place. An `own` sheet finds the picture of its ship or army by its title.
    picture: bytes | str | None = None
    #: The short code on its counter.
    tag: str = ""
    #: Said in the footer after the game's credit: where these figures come from.
    credit: Any = None
    #: It belongs to one ship or army: a blank sheet has a line for its name, and the GM's picture goes on it.
    own: bool = False
    landscape: bool = False
    size: float = 8.5

    @property
    def _sizes(self) -> list[float]:
        """To try in turn: a page with room to spare is set larger, and one that just overflows is set smaller.

        Sheets of one ship or army do not grow, so as to look alike. One that takes several pages keeps its own size.
        """
        growths = (0, -0.5, -1, 0) if self.own else (2.5, 2, 1.5, 1, 0.5, 0, -0.5, -1, 0)
        return [max(SMALLEST_TYPE, self.size + growth) for growth in growths]

    def least_fields(self, press: Press) -> int:
        press.pen.body = max(self._sizes)
        width = press.paper(landscape=self.landscape)[0] - 2 * (MARGIN + _INSIDE_FRAME)
        return fields_in(press.pen, self.blocks, width)

    def print_on(self, press: Press) -> None:
        pen, paper = press.pen, press.paper(landscape=self.landscape)
        inner = press.area(paper, self.credit).inset(_INSIDE_FRAME)
        head, later_head = self._title_height(press, inner.width) + 3, 9
        blocks, pen.room = list(self.blocks), inner.height - later_head - 8
        for size in self._sizes:
            pen.body = size
            pages = paginate(stack(pen, blocks, inner.width), inner.height - head, inner.height - later_head)
            if len(pages) == 1:
                break
        for index, page in enumerate(pages):
            draw_border(pen, press.open_page(paper, self.credit))
            if index:
                name = "" if self.is_nameless(pen) else self.title
                pen.text(text("print.continued", title=name), inner.top(7), 14, "serif", shorten=True)
            else:
                self._draw_title(press, inner.top(head - 3))
            draw_slices(pen, page, inner.foot(inner.height - (later_head if index else head)))

    def is_nameless(self, pen: Pen) -> bool:
        return self.own and pen.options.blank

    def draw_picture_or_emblem(self, press: Press, box: Box) -> None:
        pen = press.pen
        named = self.picture or (press.pictures.get(pen.say(self.title)) if self.own else None)
        if picture := (None if self.is_nameless(pen) else named) or (pen.options.picture if self.own else None):
            pen.picture(read_picture(picture), box)
        else:
            draw_emblem(pen, self.art, box)

    def draw_name_line(self, pen: Pen, box: Box) -> None:
        pen.line(box.x, box.bottom - 2, box.right, box.bottom - 2, "rule")
        pen.form_field(box.foot(9).top(7), text("print.name"))

    def _title_width(self, press: Press, width: float) -> float:
        return width - _EMBLEM.width - 3 - (_CODE_WIDTH + 3 if press.code else 0) - (17 if self.tag else 0)

    def _subtitle(self, press: Press, width: float) -> list[Line]:
        words = "" if self.is_nameless(press.pen) else press.pen.say(self.subtitle)
        return press.pen.wrap([("serif-italic", words)], self._title_width(press, width), 11) if words else []

    def _title_height(self, press: Press, width: float) -> float:
        pen = press.pen
        name = "" if self.is_nameless(pen) else pen.say(self.title)
        lines = pen.wrap([("serif", name)], self._title_width(press, width), 12)
        title = max(leading(26), len(lines) * leading(12))
        return max(_EMBLEM.height, title + len(self._subtitle(press, width)) * leading(11) + 1)

    def _draw_title(self, press: Press, box: Box) -> None:
        pen, nameless = press.pen, self.is_nameless(press.pen)
        emblem = replace(_EMBLEM, x=box.x, y=box.y)
        self.draw_picture_or_emblem(press, emblem)
        subtitle, width = self._subtitle(press, box.width), self._title_width(press, box.width)
        name = Box(emblem.right + 3, box.y, width, box.height - len(subtitle) * leading(11) - 1)
        if nameless:
            self.draw_name_line(pen, name)
        else:
            pen.text(self.title, name, 26, "serif", valign="bottom" if subtitle else "middle", ink="accent")
        pen.write(subtitle, name.x, name.bottom, width, 11)
        if self.tag:
            tag = Box(name.right + 3, box.y + 3, 14, 14)
            pen.rect(tag, weight=0.4)
            pen.text(None if nameless else self.tag, tag.inset(1), 16, "sans-bold", "centre")
        if press.code:
            _draw_code(press, Box(box.right - _CODE_WIDTH, box.y + 0.5, _CODE_WIDTH, 19))


def _draw_code(press: Press, box: Box) -> None:
    pen, inner = press.pen, box.inset(1.2, 0.8)
    pen.rect(box, "rule", dash=0.7)
    pen.text(text("print.code"), inner.top(3.2), 7, align="centre", ink="soft")
    pen.text(press.code, Box(inner.x, inner.y + 3.2, inner.width, 5), 10, align="centre")
    pen.text(press.clock, inner.foot(9.2), 7.5, align="centre", ink="soft", shorten=True)


def draw_border(pen: Pen, box: Box) -> None:
    """The double rule of a chart, with its graduated band."""
    at_the_origin = Box(0, 0, box.width, box.height)
    pen.stamp(("border", at_the_origin), lambda: _draw_border(pen, at_the_origin), box.x, box.y)


def _draw_border(pen: Pen, box: Box) -> None:
    inner = box.inset(_BAND)
    across, down = (length / (2 * round(length / 24) + 1) for length in (inner.width, inner.height))
    for y in (box.y + _BAND / 2, box.bottom - _BAND / 2):
        pen.graduation(inner.x + across, y, inner.right - across, y, _BAND, across)
    for x in (box.x + _BAND / 2, box.right - _BAND / 2):
        pen.graduation(x, inner.y + down, x, inner.bottom - down, _BAND, down)
    pen.rect(box, weight=0.35)
    pen.rect(inner, weight=0.12)
