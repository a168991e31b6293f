"""Poker-size cards: one-sided, fold-over or duplex. A long card shrinks its text, then continues on another."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from math import ceil
from typing import Any

from msgspec import Struct

from weathergage.core.wording import text

from .art import draw_emblem
from .geometry import SMALLEST_TYPE, Box, leading
from .images import read_picture
from .layout import Block, Blocks, Slice, draw_slices, height_of, paginate, stack
from .lettering import Line
from .pages import Part, Press
from .pen import Pen
from .signs import SignName, draw_sign

WIDTH, HEIGHT = 63.0, 88.0
#: On a page turned sideways, which leaves both papers room for crop marks and a footer.
ACROSS, DOWN = 4, 2
#: The height of the emblem that fills a card with little to say.
_ORNAMENT = 22.0
_INNER = Box(0, 0, WIDTH, HEIGHT).inset(3.8)
_PORTRAIT = 11.5
#: A card is read in the hand, but in a hurry.
SMALLEST_ON_A_CARD = 8.0


class Card(Struct, dict=True):
    title: Any
    #: A generator is not run until the card is printed, so that a deck that is too large is refused at little cost.
    blocks: Blocks
    subtitle: Any = None
    #: The emblem on its back.
    art: str = "rose"
    #: Beside the title: a portrait, or else a sign.
    portrait: str | None = None
    sign: SignName | None = None

    @cached_property
    def contents(self) -> list[Block | None]:
        return list(self.blocks)


class _Face(Struct):
    card: Card
    slices: list[Slice]
    head: float
    #: "2/3" on a card that took several.
    count: str


class Cards(Part, Struct):
    title: Any
    cards: Sequence[Card]
    #: Reminders of rules that are on other sheets too. They take only the places left on the last page.
    spare: Sequence[Card] = ()

    def least_pages(self, press: Press) -> int:
        mode = press.pen.options.cards
        return ceil(len(self.cards) / _per_page(mode)) * (2 if mode == "duplex" else 1)

    def print_on(self, press: Press) -> None:
        mode = press.pen.options.cards
        faces = (face for card in self.cards for face in _faces(press.pen, card))
        per_page = _per_page(mode)
        if mode == "duplex" and press.pen.pages % 2:
            area = press.open_page(press.paper(landscape=True), spacer=True)
            press.pen.text(text("print.cards.spacer"), area, 11, "serif-italic", "centre", ink="soft")
        while page := list(islice(faces, per_page)):
            for card in self.spare:
                more = _faces(press.pen, card) if len(page) < per_page else []
                page += more if len(page) + len(more) <= per_page else []
            places = open_card_page(press)
            for index, face in enumerate(page):
                place = places[index * 2 if mode == "fold" else index]
                with press.pen.moved(place.x, place.y):
                    _draw_front(press.pen, face)
                if mode == "fold":
                    press.pen.line(place.right, place.y, place.right, place.bottom, "rule", dash=1)
                    with press.pen.moved(place.right, place.y):
                        self._draw_back(press.pen, face.card)
            if mode == "duplex":
                press.open_page(press.paper(landscape=True))
                for face, place in zip(page, places, strict=False):
                    with press.pen.moved(*behind(press.pen, place)):
                        self._draw_back(press.pen, face.card)

    def _draw_back(self, pen: Pen, card: Card) -> None:
        # The wide margin forgives a printer that is a little out of register.
        frame = Box(0, 0, WIDTH, HEIGHT).inset(6)
        pen.rect(frame, "accent", weight=0.35)
        pen.rect(frame.inset(0.9), "accent", weight=0.12)
        draw_emblem(pen, card.art, Box(11, 18, WIDTH - 22, 36))
        pen.text(card.title, Box(9, 57, WIDTH - 18, 20), 15, "serif", "centre", ink="accent", shorten=True)


def _per_page(mode: str) -> int:
    return ACROSS * DOWN // (2 if mode == "fold" else 1)


def open_card_page(press: Press) -> list[Box]:
    """Start a page with crop marks, and give the places of its cards. The grid is centred, so backs fall on fronts."""
    pen, (width, height) = press.pen, press.paper(landscape=True)
    press.open_page((width, height))
    grid = Box((width - ACROSS * WIDTH) / 2, (height - DOWN * HEIGHT) / 2, ACROSS * WIDTH, DOWN * HEIGHT)
    for column in range(0, ACROSS + 1, 2 if pen.options.cards == "fold" else 1):
        x = grid.x + column * WIDTH
        pen.line(x, grid.y - 5, x, grid.y - 1)
        pen.line(x, grid.bottom + 0.5, x, grid.bottom + 2.2)
    for row in range(DOWN + 1):
        y = grid.y + row * HEIGHT
        pen.line(grid.x - 5, y, grid.x - 1, y)
        pen.line(grid.right + 1, y, grid.right + 5, y)
    return [Box(grid.x + x * WIDTH, grid.y + y * HEIGHT, WIDTH, HEIGHT) for y in range(DOWN) for x in range(ACROSS)]


def behind(pen: Pen, front: Box) -> tuple[float, float, float]:
    """The origin and the turn of what must fall behind a box, once the printer has flipped the sheet."""
    right, down = pen.options.offset
    if pen.options.flip == "short":
        return pen.page.width - front.right + right, front.y + down, 0
    return front.right + right, pen.page.height - front.y + down, 180


@contextmanager
def _card_type(pen: Pen) -> Iterator[None]:
    pen.least = SMALLEST_ON_A_CARD
    yield
    pen.least = SMALLEST_TYPE


def _title_box(card: Card) -> Box:
    left = _PORTRAIT + 1.5 if card.portrait or card.sign else 0
    return Box(_INNER.x + left, _INNER.y - 0.4, _INNER.width - left, 7.2)


def _subtitle(pen: Pen, card: Card) -> tuple[list[Line], float]:
    """At most two lines: a name of any length is on the ship's sheet in full."""
    words, width = pen.say(card.subtitle), _INNER.right - _title_box(card).x
    lines, size, _cut = pen.fit(words, "serif-italic", 9.5, width, leading(SMALLEST_ON_A_CARD) * 2)
    return lines if words else [], size


def _faces(pen: Pen, card: Card) -> list[_Face]:
    with _card_type(pen):
        lines, size = _subtitle(pen, card)
        head = max(6.8 + len(lines) * leading(size), _PORTRAIT if card.portrait or card.sign else 0) + 2.4
        pen.room = _INNER.height - head
        for body in (11, 10, 9.5, 9, 8.5, SMALLEST_ON_A_CARD):
            pen.body = body
            slices = stack(pen, card.contents, _INNER.width, gap=1.8 if body > SMALLEST_ON_A_CARD else 1)
            pages = paginate(slices, pen.room, pen.room)
            if len(pages) == 1:
                return [_Face(card, pages[0], head, "")]
    return [_Face(card, page, head, f" {index}/{len(pages)}") for index, page in enumerate(pages, start=1)]


def _draw_front(pen: Pen, face: _Face) -> None:
    pen.rect(Box(0, 0, WIDTH, HEIGHT), "rule", weight=0.08)
    pen.rect(Box(0, 0, WIDTH, HEIGHT).inset(2.2), "accent", weight=0.3)
    with _card_type(pen):
        _draw_head(pen, face)
        draw_slices(pen, face.slices, _INNER.foot(_INNER.height - face.head))
    spare = _INNER.height - face.head - height_of(face.slices)
    if spare > _ORNAMENT + 6 and not any(piece.filler for piece in face.slices):
        draw_emblem(pen, face.card.art, _INNER.foot(spare).inset(4, (spare - _ORNAMENT) / 2))


def _draw_head(pen: Pen, face: _Face) -> None:
    card, title, frame = face.card, _title_box(face.card), Box(_INNER.x, _INNER.y, _PORTRAIT, _PORTRAIT)
    if card.portrait and not pen.options.blank:
        pen.picture(read_picture(card.portrait), frame)
        pen.rect(frame, weight=0.2)
    elif card.sign:
        pen.circle(*frame.centre, _PORTRAIT / 2, "accent", "tint", 0.3)
        draw_sign(pen, card.sign, frame.inset(2))
    pen.text(pen.say(card.title) + face.count, title, 14, "serif", ink="accent", shorten=True)
    lines, size = _subtitle(pen, card)
    pen.write(lines, title.x, title.bottom, _INNER.right - title.x, size)
    rule = _INNER.y + face.head - 1.5
    pen.line(_INNER.x, rule, _INNER.right, rule, weight=0.25)


class DuplexTest(Part, Struct):
    """Two pages to hold up to the light: they show how far the printer puts backs from fronts."""

    title: Any

    def print_on(self, press: Press) -> None:
        pen = press.pen
        places = open_card_page(press)
        targets = (places[0], places[-1])
        for place in targets:
            x, y = place.centre
            pen.rect(place, "rule")
            pen.line(x - 25, y, x + 25, y, weight=0.25)
            pen.line(x, y - 25, x, y + 25, weight=0.25)
        notes = Box(places[1].x + 8, places[1].y, 3 * WIDTH - 16, HEIGHT)
        pen.text(self.title, notes.top(16), 24, "serif", ink="accent")
        pen.text(text("print.duplex.how"), notes.foot(HEIGHT - 18), 11, valign="top")
        press.open_page(press.paper(landscape=True))
        for place in targets:
            x, y, turn = behind(pen, place)
            sign = -1 if turn else 1
            with pen.moved(x + sign * WIDTH / 2, y + sign * HEIGHT / 2):
                _draw_gauge(pen)


def _draw_gauge(pen: Pen) -> None:
    for step in range(-6, 7):
        reach = 9 if step % 5 == 0 else 7
        pen.line(step, -reach, step, reach, weight=0.2 if step == 0 else 0.06)
        pen.line(-reach, step, reach, step, weight=0.2 if step == 0 else 0.06)
    for step, label in ((-5, "−5"), (0, "0"), (5, "+5")):
        pen.text(label, Box(step - 2.4, -13, 4.8, 3.4), 7, align="centre")
        pen.text(label, Box(10, step - 1.7, 5, 3.4), 7)
