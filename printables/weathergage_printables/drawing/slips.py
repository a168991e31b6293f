"""Small sheets that share a page, each in a frame of its own so that they can be cut apart."""

from msgspec import Struct, field

from .geometry import Box, leading
from .layout import Slice, draw_slices, height_of, stack
from .lettering import Line
from .pages import Press, Sheet, draw_border

_FRAME = 3.4
_BETWEEN = 2.5
_HEAD = 11.0
_EMBLEM = 16.0
_MOST_EMPTY = 0.3


class Slip(Sheet):
    """A sheet that shares its page with its neighbours. One too long for a page prints as any other sheet."""

    def least_pages(self, press: Press) -> int:
        return 0


class _Laid(Struct):
    slip: Slip
    credit: str
    head: float
    slices: list[Slice]
    height: float
    kind: str
    bookmarks: list[tuple[str, int]]

    @property
    def grows(self) -> bool:
        """Whether it has a use for height that is left over."""
        return any(piece.filler or piece.stretch for piece in self.slices)


class SharedPage(Struct):
    """Gathers slips until the next would not fit."""

    press: Press
    waiting: list[_Laid] = field(default_factory=list)

    def add(self, slip: Slip) -> bool:
        """Whether it could be taken, on this page or on a new one."""
        press, pen = self.press, self.press.pen
        credit = pen.say(slip.credit)
        area = press.area(press.paper(), credit)
        width = area.width - 2 * _FRAME
        head = self._head(slip, width)
        pen.body, pen.room = slip.size, area.height - 2 * _FRAME - head - 1.5
        slices = stack(pen, slip.blocks, width)
        if (spare := pen.room - height_of(slices)) < 0:
            return False
        laid = _Laid(slip, credit, head, slices, area.height - spare, press.kind, list(press.bookmarks))
        if self.waiting and self._spare([*self.waiting, laid]) < 0:
            self.flush()
        self.waiting.append(laid)
        return True

    def _spare(self, page: list[_Laid]) -> float:
        area = self.press.area(self.press.paper(), self._credits(page))
        return area.height - sum(laid.height + _BETWEEN for laid in page) + _BETWEEN + 1e-6

    def _credits(self, page: list[_Laid]) -> list[str]:
        return list(dict.fromkeys([laid.credit for laid in page if laid.credit]))

    @property
    def is_well_used(self) -> bool:
        """Whether what is waiting would make a page worth printing."""
        grows = any(laid.grows for laid in self.waiting)
        return grows or self._spare(self.waiting) < self.press.paper()[1] * _MOST_EMPTY

    def flush(self) -> None:
        """Print what is waiting. Those that have lines to write on share the height that is left over."""
        page, press, self.waiting = self.waiting, self.press, []
        if not page:
            return
        next_up = press.kind, press.bookmarks
        press.kind, press.bookmarks = page[0].kind, [mark for laid in page for mark in laid.bookmarks]
        area = press.open_page(press.paper(), self._credits(page))
        y, extra = area.y, self._spare(page) / max(1, sum(laid.grows for laid in page))
        for laid in page:
            press.list_page(laid.kind)
            frame = Box(area.x, y, area.width, laid.height + extra * laid.grows)
            self._draw(laid, frame)
            y = frame.bottom + _BETWEEN
        press.kind, press.bookmarks = next_up

    def _title_width(self, slip: Slip, width: float) -> float:
        return width - _EMBLEM - 2 - 13 * bool(slip.tag) - 26 * bool(self.press.code)

    def _subtitle(self, slip: Slip, width: float) -> list[Line]:
        pen = self.press.pen
        return pen.wrap([("serif-italic", pen.say(slip.subtitle))], width, 9.5) if slip.subtitle else []

    def _head(self, slip: Slip, width: float) -> float:
        pen, room = self.press.pen, self._title_width(slip, width)
        if slip.is_nameless(pen):
            return _HEAD
        title = pen.wrap([("serif", pen.say(slip.title))], room, 11)
        subtitle = self._subtitle(slip, room)
        return max(_HEAD, max(leading(16), len(title) * leading(11)) + len(subtitle) * leading(9.5))

    def _draw(self, laid: _Laid, frame: Box) -> None:
        pen, slip, inner = self.press.pen, laid.slip, frame.inset(_FRAME)
        pen.body = slip.size
        draw_border(pen, frame)
        head = inner.top(laid.head)
        emblem = Box(head.x, head.y, _EMBLEM, _HEAD)
        slip.draw_picture_or_emblem(self.press, emblem)
        name = Box(emblem.right + 2, head.y, self._title_width(slip, inner.width), head.height)
        if slip.is_nameless(pen):
            slip.draw_name_line(pen, name)
        else:
            subtitle = self._subtitle(slip, name.width)
            title = name.top(name.height - len(subtitle) * leading(9.5))
            pen.text(slip.title, title, 16, "serif", ink="accent")
            pen.write(subtitle, name.x, title.bottom, name.width, 9.5)
        if slip.tag:
            tag = Box(head.right - 11, head.y + 0.5, 11, 10)
            pen.rect(tag, weight=0.4)
            pen.text(None if slip.is_nameless(pen) else slip.tag, tag.inset(0.6), 13, "sans-bold", "centre")
        pen.text(self.press.code, Box(name.right, head.y, 24, 4), 7, align="right", ink="soft")
        draw_slices(pen, laid.slices, inner.foot(inner.height - head.height - 1.5))
