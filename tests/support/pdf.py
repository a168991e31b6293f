"""Reading a PDF back with PDFium, and the layout audit."""

import ctypes
import math
from collections import defaultdict
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as raw

from weathergage_printables.press import ONE_AT_A_TIME

MM = 25.4 / 72
EDGE = 6

#: The longest names allowed, and names in other alphabets, with markup that must print as typed.
NAMES = [
    ("Her Most Serene Majesty's Wandering Ship " * 5)[:200],
    "W" * 200,
    "Żółta Łódź Gdańska",
    "Θαλασσινός Αετός",
    "Гроза Южных Морей",
    "Hải Âu Trắng Việt",
    "海龍丸 青島号",
    "<b>Œil</b> & {x} (1\\2)",
]


class Glyph(NamedTuple):
    """Its ink, in millimetres from the top left."""

    character: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    run: int


def _bytes(pdf):
    return getattr(pdf, "pdf", pdf)


def page_texts(pdf):
    """The text of each page of a `Printout` or of a PDF's bytes, with all white space as single spaces."""
    # A bridge in this process may be drawing a preview, and PDFium aborts when two threads use it.
    with ONE_AT_A_TIME, pypdfium2.PdfDocument(_bytes(pdf)) as document:
        texts = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]


def pdf_text(pdf):
    return " ".join(page_texts(pdf))


def has_text(pdf, wanted):
    """Whether the words are there, however they were wrapped."""
    return "".join(wanted.split()) in "".join(pdf_text(pdf).split())


def glyphs(page):
    text, height = page.get_textpage(), page.get_height()
    left, right, bottom, top = (ctypes.c_double() for _ in range(4))
    matrix, runs, found = raw.FS_MATRIX(), {}, []
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text.raw, index)
        if chr(code).isspace():
            continue
        run = ctypes.cast(raw.FPDFText_GetTextObject(text.raw, index), ctypes.c_void_p).value
        if run not in runs:
            raw.FPDFText_GetMatrix(text.raw, index, matrix)
            runs[run] = raw.FPDFText_GetFontSize(text.raw, index) * math.hypot(matrix.c, matrix.d)
        raw.FPDFText_GetCharBox(text.raw, index, left, right, bottom, top)
        ink = (left.value * MM, (height - top.value) * MM, right.value * MM, (height - bottom.value) * MM)
        found.append(Glyph(chr(code), *ink, runs[run], run))
    return found


def audit(printout):
    """Every fault of layout in a printout made with ``traced=True``. None is the aim."""
    faults = [f"cut short: {text[:60]!r}" for text in printout.clipped] + list(printout.warnings)
    with pypdfium2.PdfDocument(printout.pdf) as document:
        for number, (page, boxes) in enumerate(zip(document, printout.text_boxes, strict=True), start=1):
            faults += [f"page {number}: {fault}" for fault in _page_faults(page, boxes)]
    return list(dict.fromkeys(faults))


class _Run(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    glyphs: list


def _runs(page):
    grouped = defaultdict(list)
    for glyph in glyphs(page):
        grouped[glyph.run].append(glyph)
    for members in grouped.values():
        characters, lefts, tops, rights, bottoms, *_ = zip(*members, strict=True)
        yield _Run("".join(characters)[:40], min(lefts), min(tops), max(rights), max(bottoms), members)


def _page_faults(page, boxes):
    width, height = (length * MM for length in page.get_size())
    runs = sorted(_runs(page), key=lambda run: run.top)
    for index, run in enumerate(runs):
        if min(run.left, run.top, width - run.right, height - run.bottom) < EDGE:
            yield f"within {EDGE} mm of the edge: {run.text!r}"
        if run.glyphs[0].size < 6.999:
            yield f"{run.glyphs[0].size:.1f} pt: {run.text!r}"
        if not any(_holds(box, run) for box in boxes):
            yield f"outside its box: {run.text!r}"
        for other in runs[index + 1 :]:
            if other.top >= run.bottom:
                break
            if _touch(run, other) and any(_touch(a, b) for a in run.glyphs for b in other.glyphs):
                yield f"overlap: {run.text!r} and {other.text!r}"


def _holds(box, run):
    # Italic tails and stacked accents reach a little beyond a line's box, in proportion to their size.
    slack = run.glyphs[0].size * MM * 0.25
    across = box.x - slack <= run.left and run.right <= box.x + box.width + slack
    return across and box.y - slack <= run.top and run.bottom <= box.y + box.height + slack


def _touch(one, other):
    across = min(one.right, other.right) - max(one.left, other.left)
    return across > 0.35 and min(one.bottom, other.bottom) - max(one.top, other.top) > 0.35
