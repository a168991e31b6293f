"""The pen, through which all is drawn. It writes PDF operators directly, which is faster than the canvas."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from msgspec.structs import astuple, replace
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.ttfonts import TTFont

from ..options import Options
from .fonts import own_font, shape
from .forms import Form
from .geometry import POINT, Box, Transform, leading
from .lettering import Lettering, Line
from .limits import require_within_limits
from .pdf_file import PdfFile

Point = tuple[float, float]
#: Its operators, the forms that those call for, and the boxes of its text.
_Stamp = tuple[str, list[str], list[Box]]

#: Each ink by its role: in low-ink black, and in colour. Nothing may be told by colour alone.
_INKS = {
    "ink": ("0 0 0", ".09 .11 .16"),
    "soft": (".33 .33 .33", ".33 .31 .28"),
    "faint": (".5 .5 .5", ".5 .47 .42"),
    "rule": (".62 .62 .62", ".62 .56 .45"),
    "tint": (".945 .945 .945", ".97 .94 .86"),
    "shade": (".78 .78 .78", ".85 .77 .6"),
    "wood": (".86 .86 .86", ".8 .66 .47"),
    "paper": ("1 1 1", "1 1 1"),
    "accent": ("0 0 0", ".5 .14 .11"),
    "sea": ("1 1 1", ".87 .93 .94"),
    "land": ("1 1 1", ".95 .93 .82"),
    "shore": (".9 .9 .9", ".91 .85 .66"),
    "wave": (".72 .72 .72", ".53 .67 .72"),
    "blue": ("0 0 0", ".1 .27 .52"),
    "red": ("0 0 0", ".62 .13 .11"),
    "blue-tint": ("1 1 1", ".8 .87 .96"),
    "red-tint": (".8 .8 .8", ".95 .76 .71"),
}
_ALIGN = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_ROUND = 0.5523
_SMALLEST_FORM = 1000


class Pen(Lettering):
    """Draws one PDF, in millimetres from the top left. Inks are named by role, and text by face and size."""

    def __init__(self, options: Options, title: Any = "", *, traced: bool = False) -> None:
        super().__init__(options)
        if options.font:
            own_font(options.font)
        self._output = BytesIO()
        self._canvas: Any = PdfFile(self._output, self.say(title), options.lang)
        self._document = self._canvas._doc
        self._follow_the_canvas()
        self._inks = {role: both[options.colour] for role, both in _INKS.items()}
        self._at = Transform()
        self._glyph_codes: dict[tuple[str, str, float], str] = {}
        self._first_subsets: dict[TTFont, dict[str, int]] = {}
        self._subset_name = cache(lambda font, subset: font.getSubsetInternalName(subset, self._document))
        self._stamps: dict[Hashable, _Stamp] = {}
        #: What `Fixed` blocks have laid out, by key.
        self.layouts: dict[Hashable, list[Any]] = {}
        self._names = 0
        self._form = Form(self._canvas)
        self._traced = traced
        self.page = Box(0, 0, 0, 0)
        #: The size of running text, which a card lowers to make room.
        self.body = 8.5
        #: The tallest thing that fits on the page or the card being filled.
        self.room = 200.0
        #: The number of each value's box, by key, on sheets printed from a saved game.
        self.numbers: dict[str, int] = {}
        #: The keys of the values that have been given a box so far.
        self.boxed: set[str] = set()
        #: The hulls by id, so that art can show each one's size and masts.
        self.hulls: Mapping[str, Any] = {}
        #: On a tile of a board: the part of the page whose lettering belongs to this tile.
        self.share: Box | None = None
        #: For each page, the boxes in which text was placed. Filled only when `traced`.
        self.text_boxes: list[list[Box]] = []
        self.missing: set[str] = set()
        self.unshaped: set[str] = set()
        self.clipped: list[str] = []

    @property
    def pages(self) -> int:
        """How many have been begun, which is also the number of the one being drawn."""
        return len(self.text_boxes)

    def _follow_the_canvas(self) -> None:
        """It keeps a new list of operators for each page and each stamp."""
        self._put: Callable[[str], None] = self._canvas._code.append

    def new_page(self, width: float, height: float) -> None:
        require_within_limits(pages=self.pages + 1)
        if self.pages:
            self._canvas.showPage()
            self._follow_the_canvas()
        self.page = Box(0, 0, width, height)
        self.text_boxes.append([])
        self._canvas.setPageSize((width / POINT, height / POINT))
        self._put(f"{1 / POINT:.6f} 0 0 {-1 / POINT:.6f} 0 {height / POINT:.4f} cm 1 j 1 J")

    def bookmark(self, title: str, level: int = 0) -> None:
        name = self._name()
        self._canvas.bookmarkPage(name)
        self._canvas.addOutlineEntry(title, name, level, closed=True)

    def finish(self) -> bytes:
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.save()
        return self._output.getvalue()

    def _name(self) -> str:
        self._names += 1
        return f"n{self._names}"

    @contextmanager
    def moved(self, x: float, y: float, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Draw with the origin at a point, turned clockwise by degrees. Do not scale text down."""
        before, self._at = self._at, self._at.then(Transform.of(x, y, turn, scale))
        self._put(f"q {_matrix(turn, scale)} {_mm(x)} {_mm(y)} cm")
        yield
        self._put("Q")
        self._at = before

    @contextmanager
    def inside(self, box: Box) -> Iterator[None]:
        """Hide what is drawn outside a box."""
        self._put(f"q {_rectangle(box)} W n")
        yield
        self._put("Q")

    def stamp(
        self, key: Hashable, draw: Callable[[], None], x: float = 0, y: float = 0, turn: float = 0, scale: float = 1
    ) -> None:
        """Draw, as under `moved`, something that is the same wherever `key` is. `draw` is called only once."""
        operators, forms, boxes = self._stamps.get(key) or self._stamps.setdefault(key, self._cut_stamp(draw))
        self._put(f"q {_matrix(turn, scale)} {_mm(x)} {_mm(y)} cm {operators} Q")
        self._canvas._formsinuse += forms
        if boxes:
            at = self._at.then(Transform.of(x, y, turn, scale))
            self.text_boxes[-1] += [at.box(box) for box in boxes]

    def _cut_stamp(self, draw: Callable[[], None]) -> _Stamp:
        """A large one is kept once in the file, as a form. A small one costs less written out at each use."""
        canvas = self._canvas
        before = self._at, self.share, self.text_boxes[-1], canvas._code, canvas._formsinuse
        self._at, self.share, self.text_boxes[-1], canvas._code, canvas._formsinuse = Transform(), None, [], [], []
        self._follow_the_canvas()
        draw()
        operators, forms, boxes = "\n".join(canvas._code), canvas._formsinuse, self.text_boxes[-1]
        self._at, self.share, self.text_boxes[-1], canvas._code, canvas._formsinuse = before
        self._follow_the_canvas()
        if len(operators) < _SMALLEST_FORM:
            return operators, forms, boxes
        name = self._name()
        return self._canvas.add_form(name, operators, forms), [name], boxes

    def _paint(self, outline: str, stroke: str | None, fill: str | None, weight: float, dash: float) -> None:
        state = f"{self._inks[fill]} rg " if fill else ""
        if stroke:
            state += f"{self._inks[stroke]} RG {_mm(weight)} w " + (f"[{dash} {dash}] 0 d " if dash else "[] 0 d ")
        self._put(f"{state}{outline} {'B' if stroke and fill else 'S' if stroke else 'f' if fill else 'n'}")

    def line(
        self, x1: float, y1: float, x2: float, y2: float, stroke: str = "ink", weight: float = 0.15, dash: float = 0
    ) -> None:
        self._paint(f"{_mm(x1)} {_mm(y1)} m {_mm(x2)} {_mm(y2)} l", stroke, None, weight, dash)

    def graduation(self, x1: float, y1: float, x2: float, y2: float, breadth: float, step: float) -> None:
        """A band that is shaded and clear by turns, starting with a shaded step."""
        line = f"[{step:.3f}] 0 d {x1:.3f} {y1:.3f} m {x2:.3f} {y2:.3f} l S"
        self._put(f"q 0 J {self._inks['shade']} RG {breadth} w {line} Q")

    def rect(
        self, box: Box, stroke: str | None = "ink", fill: str | None = None, weight: float = 0.15, dash: float = 0
    ) -> None:
        self._paint(_rectangle(box), stroke, fill, weight, dash)

    def polygon(
        self,
        points: Iterable[Point],
        stroke: str | None = "ink",
        fill: str | None = None,
        weight: float = 0.15,
        dash: float = 0,
        *,
        closed: bool = True,
    ) -> None:
        outline = " ".join(f"{x:.3f} {y:.3f} {'l' if index else 'm'}" for index, (x, y) in enumerate(points))
        self._paint(outline + " h" * closed, stroke, fill, weight, dash)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        stroke: str | None = "ink",
        fill: str | None = None,
        weight: float = 0.15,
    ) -> None:
        self._paint(f"q 1 0 0 1 {_mm(x)} {_mm(y)} cm {_circle(radius)}", stroke, fill, weight, 0)
        self._put("Q")

    def path(self, outline: str, stroke: str | None = "ink", fill: str | None = None, weight: float = 0.15) -> None:
        """An outline in SVG's notation, with absolute M, L, C and Z only."""
        self._paint(_operators(outline), stroke, fill, weight, 0)

    def picture(self, image: Any, box: Box, *, stretched: bool = False) -> None:
        """A Pillow image, as large as fits in the middle of a box, or else `stretched` to fill it."""
        scale = min(box.width / image.width, box.height / image.height)
        width, height = (box.width, box.height) if stretched else (image.width * scale, image.height * scale)
        self._put(f"q 1 0 0 -1 {box.centre[0] - width / 2:.3f} {box.centre[1] + height / 2:.3f} cm")
        self._canvas.drawImage(ImageReader(image), 0, 0, width, height, mask="auto")
        self._put("Q")

    def text(
        self,
        words: Any,
        box: Box,
        size: float | None = None,
        face: str = "sans",
        align: str = "left",
        valign: str = "middle",
        ink: str = "ink",
        *,
        shorten: bool = False,
    ) -> None:
        """Put text in a box, wrapping it and shrinking it as far as the smallest type.

        What still does not fit ends in an ellipsis. That is a fault in the sheet, unless `shorten` allows it.
        """
        string = self.say(words)
        if not string or (self.share and not self.share.meets(self._at.box(box))):
            return
        lines, size, cut = self.fit(string, face, size or self.body, box.width, box.height)
        if cut and not shorten:
            self.clipped.append(string)
        spare = box.height - len(lines) * leading(size)
        self.write(lines, box.x, box.y + spare * _ALIGN[valign], box.width, size, align, ink)

    def write(
        self,
        lines: Sequence[Line],
        x: float,
        y: float,
        width: float,
        size: float,
        align: str = "left",
        ink: str = "ink",
    ) -> None:
        """Set lines that `wrap` made for this width and size."""
        step = leading(size)
        for line in lines:
            left = x
            if align != "left":
                left += (width - sum([self.measure(string, face, size) for face, string in line])) * _ALIGN[align]
            for face, string in line:
                start, shown = self._in_share(string, face, size, left, y) if self.share else (left, string)
                if shown:
                    glyphs = self._glyph_codes.get((shown, face, size)) or self._glyphs(shown, face, size)
                    # Rounded up, so that 7 points never measures 6.9999.
                    place = f".352778 0 0 -.352778 {_mm(start)} {_mm(y + step * 0.77)} cm"
                    self._put(f"q {self._inks[ink]} rg {place} {glyphs} Q")
                if len(line) > 1:
                    left += self.measure(string, face, size)
            if self._traced:
                if line is not lines[-1] and line and (line[-1][1], size) in self.broken:
                    self.clipped.append(line[-1][1])
                self.text_boxes[-1].append(self._at.box(Box(x, y, width, step)))
            y += step

    def figures(self, numbers: Sequence[int], first: Box, size: float, ink: str) -> None:
        """A row of numbers, each in the middle of a cell like the `first`, which must have room for any of them."""
        x, width, y = first.x, first.width, first.y + (first.height - leading(size)) / 2
        for number in numbers:
            self.write([[("sans", self.say(number))]], x, y, width, size, "centre", ink)
            x += width

    def _in_share(self, string: str, face: str, size: float, x: float, y: float) -> tuple[float, str]:
        """Where the letters that touch this tile's share begin, and those letters."""
        assert self.share
        start, shown = x, ""
        for letter in string:
            advance = self.measure(letter, face, size)
            if self.share.meets(self._at.box(Box(x, y, advance, leading(size)))):
                start, shown = start if shown else x, shown + letter
            x += advance
        return start, shown

    def _glyphs(self, string: str, face: str, size: float) -> str:
        shaped = shape(string, face, self.options.font)
        self.missing.update(shaped.missing)
        if shaped.unshaped:
            self.unshaped.add(string)
        shown = [
            f"{self._subset_name(font, subset)} {size:g} Tf <{codes.hex()}> Tj"
            for font, run in shaped.runs
            for subset, codes in self._encoded(font, run)
        ]
        return self._glyph_codes.setdefault((string, face, size), f"BT {' '.join(shown)} ET")

    def _encoded(self, font: TTFont, run: str) -> list[tuple[int, bytes]]:
        """As codes in subsets of a font. ReportLab goes letter by letter, so it is asked only when one is new."""
        known = self._first_subsets.setdefault(font, {})
        try:
            return [(0, bytes(map(known.__getitem__, run)))]
        except KeyError:
            encoded: list[tuple[int, bytes]] = font.splitString(run, self._document)
        if len(encoded) == 1 and encoded[0][0] == 0:
            known.update(zip(run, encoded[0][1], strict=True))
        return encoded

    def form_field(self, box: Box, hint: Any, *, tick: bool = False) -> None:
        """In a fillable PDF, an empty place to type or to tick. `hint` is its label for a screen reader."""
        if self.options.fillable:
            box = self._at.box(box)
            upright = replace(box, y=self.page.height - box.bottom)
            self._form.add(Box(*(length / POINT for length in astuple(upright))), self.say(hint), tick=tick)


@lru_cache(maxsize=4096)
def _mm(length: float) -> str:
    """The same few lengths come back on every page, and are slow to write out."""
    return f"{length:.3f}"


def _rectangle(box: Box) -> str:
    return f"{_mm(box.x)} {_mm(box.y)} {_mm(box.width)} {_mm(box.height)} re"


@lru_cache(maxsize=256)
def _matrix(turn: float, scale: float) -> str:
    return " ".join(f"{term:.5f}".rstrip("0").rstrip(".") for term in Transform.of(0, 0, turn, scale)[:4])


@lru_cache(maxsize=256)
def _circle(radius: float) -> str:
    r, k = round(radius, 3), round(radius * _ROUND, 3)
    quarters = (
        f"{r} {k} {k} {r} 0 {r} c {-k} {r} {-r} {k} {-r} 0 c {-r} {-k} {-k} {-r} 0 {-r} c {k} {-r} {r} {-k} {r} 0 c"
    )
    return f"{r} 0 m {quarters} h"


@lru_cache(maxsize=1024)
def _operators(outline: str) -> str:
    steps = re.findall("([MLCZ])([^MLCZ]*)", outline)
    return " ".join(f"{numbers.replace(',', ' ')} {_OPERATORS[letter]}" for letter, numbers in steps)
