"""Our own symbols, drawn from one geometry for sheets, counters and a VTT's tokens."""

from functools import partial
from math import cos, radians, sin
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from .geometry import Box
from .layout import Block, Slice, height_of
from .pen import Pen
from .prose import Para
from .vessels import draw_plan, draw_profile

UNIT_TYPES = ("infantry", "cavalry", "archers", "mounted_archers", "siege", "hero")
FORT_TYPES = ("battery", "fort")

#: In millimetres. Under this height a unit's plain symbol reads better.
_SMALLEST_ARMS = 14
_LEAST_FRONTISPIECE = 24
_CAPTION_SHARE = 0.66
_SHIELD = "M0 -33 C9 -27 18 -26 27 -28 C30 4 24 30 0 46 C-24 30 -30 4 -27 -28 C-18 -26 -9 -27 0 -33 Z"
_ARM = "M-6 -4 C-13 -20 4 -27 -1 -38 C-5 -48 9 -52 11 -43 C7 -47 2 -44 4 -39 C13 -24 -1 -20 6 -4 Z"
_MANTLE = "M0 -15 C17 -15 17 4 13 14 C19 26 8 40 0 48 C-8 40 -19 26 -13 14 C-17 4 -17 -15 0 -15 Z"
_SERPENT = (
    "M0 -49 C11 -44 12 -33 6 -25 C34 -14 28 8 2 15 C-18 20 -12 34 14 48 C-28 42 -38 11 -6 2 C14 -4 13 -11 -4 -20 "
    "C-12 -30 -11 -44 0 -49 Z"
)
_FISH = (
    "M0 -47 C13 -42 17 -26 15 -14 C24 -9 31 -1 34 8 C26 5 20 3 13 3 C11 15 6 24 4 32 C12 35 18 41 21 48 "
    "C13 47 6 45 0 41 C-6 45 -13 47 -21 48 C-18 41 -12 35 -4 32 C-6 24 -11 15 -13 3 C-20 3 -26 5 -34 8 "
    "C-31 -1 -24 -9 -15 -14 C-17 -26 -13 -42 0 -47 Z"
)


def side_ink(side: str) -> str:
    return "ink" if not side else "red" if side == "red" else "blue"


def draw_art(pen: Pen, art: str, box: Box, side: str = "", heading: float = 0) -> None:
    """``hull-<id>``, ``monster-<id>``, ``fort-<id>``, ``unit-<type>`` or ``rose``, from above, turned from north."""
    family, _, name = art.partition("-")
    span = min(box.width, box.height * (1.45 if family == "unit" else 1))
    ink, weight = side_ink(side), _hairline(span)
    fill = f"{ink}-tint" if side else "wood"

    def draw() -> None:
        if family == "hull":
            draw_plan(pen, *_build(pen, name), ink, fill, weight)
        elif family == "monster":
            _draw_monster(pen, name, ink, fill, weight)
        elif family == "fort":
            _draw_fort(pen, ink, fill, weight)
        elif family == "unit":
            _draw_unit(pen, name, ink, weight)
        else:
            _draw_rose(pen, "ink", "accent", weight)

    pen.stamp((art, side, weight), draw, *box.centre, heading, span / 100)


def draw_emblem(pen: Pen, art: str, box: Box) -> None:
    """The same for a title or the back of a card, where a ship is seen from the side and a unit shows its arms."""
    family, _, name = art.partition("-")
    if family != "hull" and (family != "unit" or box.height < _SMALLEST_ARMS):
        draw_art(pen, art, box)
        return
    span = min(box.width / 1.46, box.height)
    weight = _hairline(span) * 0.7

    def draw() -> None:
        if family == "hull":
            draw_profile(pen, *_build(pen, name), weight)
        else:
            _draw_arms(pen, name, weight)

    pen.stamp((art, "emblem", weight), draw, *box.centre, 0, span / 100)


class Art(Block, Struct):
    """A symbol as a block of its own. A hull is seen from the side."""

    art: str
    height: float = 40

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        return [Slice(self.height, lambda pen, box: draw_emblem(pen, self.art, box))]


class Frontispiece(Block, Struct):
    """A symbol, or a ship among the bearings of an old chart, as large as the page has room for."""

    art: str
    #: Set over it, or beside it where the page is short of room.
    caption: Any = None

    def slices(self, pen: Pen, width: float) -> list[Slice]:
        high = height_of(Para(self.caption, style="flavour").slices(pen, width * _CAPTION_SHARE))
        return [Slice(max(_LEAST_FRONTISPIECE, high), partial(self._draw, high), stretch=True)]

    def _draw(self, words_high: float, pen: Pen, box: Box) -> None:
        if box.height < 3 * _LEAST_FRONTISPIECE + 2 * words_high:
            words = replace(box, width=box.width * _CAPTION_SHARE)
            pen.text(self.caption, words, 14, "serif-italic")
            draw_emblem(
                pen, self.art, Box(words.right + 3, box.y, box.width - words.width - 3, box.height).inset(0, 0.7)
            )
            return
        over = box.top(2 * words_high + 3)
        pen.text(self.caption, over.inset(8, 0), 15, "serif-italic", "centre")
        box = box.foot(box.height - over.height)
        span = min(box.height, 110)
        if self.art.startswith("hull"):
            radius = min(span / 5, 14)
            draw_rhumb_lines(pen, box, box.right - radius - 2, box.y + radius + 2, radius)
        draw_emblem(pen, self.art, box.inset(0, (box.height - span * 0.94) / 2))


def _hairline(span: float) -> float:
    """In the units of a figure: small ones need relatively heavier lines."""
    return round(min(2.5, max(0.4, 20 / span)), 1)


def _build(pen: Pen, hull: str) -> tuple[str, int]:
    known = pen.hulls.get(hull, {})
    return known.get("size", "medium"), min(4, known.get("masts", 2))


def _draw_monster(pen: Pen, name: str, ink: str, fill: str, weight: float) -> None:
    if any(word in name for word in ("kraken", "squid", "octop")):
        for angle in (-128, 128, -90, 90, -54, 54, -18, 18):
            with pen.moved(0, 0, angle):
                pen.path(_ARM, ink, fill, weight * 1.2)
        body, eye = _MANTLE, (7, -3)
    elif any(word in name for word in ("serpent", "dragon", "eel", "hydra", "ness", "loch")):
        body, eye = _SERPENT, (4, -37)
    else:
        body, eye = _FISH, (7, -31)
    pen.path(body, ink, fill, weight * 1.5)
    for x in (-eye[0], eye[0]):
        pen.circle(x, eye[1], 2.8, ink, "paper", weight)
        pen.circle(x, eye[1] - 0.5, 1.2, None, ink)


def _draw_unit(pen: Pen, kind: str, ink: str, weight: float) -> None:
    """A cross for foot, a slash for horse, an arrow for bows, a wheel for engines and a star for a hero."""
    frame, fill = Box(-46, -30, 92, 60), "shade" if ink == "ink" else f"{ink}-tint"
    pen.rect(frame, None, "paper")
    if kind in ("cavalry", "mounted_archers"):
        pen.path("M-46 30 L46 -30 L46 30 Z", ink, fill, weight * 1.4)
    if kind == "infantry":
        pen.path("M-46 -30 L46 30 L46 -30 L-46 30 Z", ink, fill, weight * 1.4)
    if kind.endswith("archers"):
        arrow = "M0 -24 L15 -4 L4 -4 L4 23 L-4 23 L-4 -4 L-15 -4 Z"
        pen.path(arrow, ink, fill if kind == "archers" else "paper", weight * 1.4)
    if kind == "siege":
        pen.line(-32, 22, 34, -20, ink, weight * 3)
        pen.circle(-2, 6, 17, ink, fill, weight * 2)
        pen.circle(-2, 6, 4, None, ink)
    if kind == "hero":
        tips = [(radians(36 * step), 11 if step % 2 else 26) for step in range(10)]
        pen.polygon([(reach * sin(turn), 2 - reach * cos(turn)) for turn, reach in tips], ink, ink, weight)
    pen.rect(frame, ink, weight=weight * 2)


def _draw_fort(pen: Pen, ink: str, fill: str, weight: float) -> None:
    """A square with a bastion at each corner, and its guns to the north."""
    for x in (-11, 0, 11):
        pen.line(x, -20, x, -38, ink, 4.5)
    corners = [(-24, -14), (-36, -20), (-41, -41), (-20, -36), (-14, -24)]
    outline = []
    for _corner in range(4):
        outline += corners
        corners = [(-y, x) for x, y in corners]
    pen.polygon(outline, ink, fill, weight * 1.6)
    pen.rect(Box(-13, -13, 26, 26), ink, "paper", weight)


def _draw_arms(pen: Pen, kind: str, weight: float) -> None:
    """A shield that bears the unit's symbol, over two crossed lances with their pennons."""
    for side in (-1, 1):
        pennon = ((33, -29), (44, -29), (50, -19), (70, -19), (58, -12), (66, -3), (44, -4), (36, -14), (19, -15))
        pen.polygon([(side * x, y) for x, y in pennon], "ink", "wood", weight)
        with pen.moved(0, 4, side * 45):
            pen.line(0, 60, 0, -58, weight=weight * 2.6)
            pen.path("M0 -73 C3 -67 5 -61 0 -55 C-5 -61 -3 -67 0 -73 Z", "ink", "paper", weight)
    pen.path(_SHIELD, "ink", "paper", weight * 2)
    with pen.moved(0, 1, scale=0.87):
        pen.path(_SHIELD, "accent", "tint", weight * 0.8)
    with pen.moved(0, -1, scale=0.36):
        _draw_unit(pen, kind, "ink", weight * 1.6)


def _draw_rose(pen: Pen, ink: str, fill: str, weight: float) -> None:
    for radius in (31, 35, 36.5):
        pen.circle(0, 0, radius, ink, None, weight * 0.5)
    for step in range(64):
        x, y = sin(radians(step * 360 / 64)), cos(radians(step * 360 / 64))
        pen.line(31 * x, 31 * y, 35 * x, 35 * y, ink, weight * 0.4)
    for first, count, length, width in ((22.5, 8, 27, 3.6), (45, 4, 37, 5.2), (0, 4, 49, 6.8)):
        for point in range(count):
            with pen.moved(0, 0, first + point * 360 / count):
                pen.polygon([(0, 0), (0, -length), (-width, -width)], ink, "paper", weight * 0.5)
                pen.polygon([(0, 0), (0, -length), (width, -width)], ink, fill, weight * 0.5)
    pen.circle(0, 0, 2.6, ink, "paper", weight * 0.5)


def draw_rhumb_lines(pen: Pen, box: Box, x: float, y: float, radius: float) -> None:
    """A faint compass rose whose bearings run across a box, as on an old sea chart."""
    reach = box.width + box.height
    with pen.inside(box):
        for step in range(16):
            angle = radians(step * 22.5)
            if step % 4:
                pen.line(x, y, x + reach * sin(angle), y + reach * cos(angle), "wave", 0.08)
    with pen.moved(x, y, scale=radius / 50):
        _draw_rose(pen, "wave", "wave", _hairline(2 * radius))
