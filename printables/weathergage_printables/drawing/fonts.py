"""Fonts with fall-back. ReportLab has none, and draws nothing where a glyph is missing."""

import struct
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from weathergage.core.errors import BadInput

from ..typefaces import font_files, spare_font_files

#: Printed in place of a character that no font has.
STAND_IN = "□"

_SPACES = str.maketrans({"\u202f": "\u00a0", "\u2009": " ", "\t": " ", "\r": " ", "\n": " "})
_UNREADABLE = (TTFError, OSError, struct.error, KeyError, IndexError)
_INDIC = range(0x0900, 0x0E00)


class Shaped(NamedTuple):
    """A string cut into runs of one font each."""

    runs: tuple[tuple[TTFont, str], ...]
    #: In ems.
    width: float
    missing: str
    #: It is in a script whose letters must be joined or reordered, which ReportLab cannot do.
    unshaped: bool


@cache
def _load(path: Path) -> TTFont:
    font = TTFont(path.stem, str(path))
    registerFont(font)
    return font


@cache
def face_font(face: str) -> TTFont:
    return _load(font_files()[face])


def own_font(path: str) -> TTFont:
    try:
        return _load(Path(path))
    except _UNREADABLE:
        raise BadInput("print.bad_font", file=path) from None


@cache
def _spare_paths() -> list[Path]:
    return list(spare_font_files())


@cache
def _spare_font(path: Path) -> TTFont | None:
    """None for a font of the system that ReportLab cannot read, which is not tried again for each character."""
    try:
        return _load(path)
    except _UNREADABLE:
        return None


def _candidates(face: str, own: str) -> Iterator[TTFont]:
    yield from (face_font(name) for name in (face, "sans", "serif"))
    if own:
        yield own_font(own)
    yield from filter(None, map(_spare_font, _spare_paths()))


@lru_cache(maxsize=20_000)
def _glyph(character: str, face: str, own: str) -> tuple[TTFont, float] | None:
    """The first font that has a character, and its width there."""
    code = ord(character)
    for font in _candidates(face, own):
        if font.face.charToGlyph.get(code):
            return font, font.stringWidth(character, 1)
    return None


@cache
def _latin_widths(face: str) -> dict[str, float]:
    """The letters and signs of the face's own font that are set just as they are typed."""
    font = face_font(face)
    codes = (*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "–—’“”…−"))
    plain = (chr(code) for code in codes if font.face.charToGlyph.get(code) and chr(code) != "\u00ad")
    return {character: font.stringWidth(character, 1) for character in plain}


@lru_cache(maxsize=20_000)
def shape(string: str, face: str, own: str = "") -> Shaped:
    try:
        width = sum(map(_latin_widths(face).__getitem__, string))
    except KeyError:
        return _shape_by_letter(string, face, own)
    return Shaped(((face_font(face), string),) if string else (), width, "", False)


def _shape_by_letter(string: str, face: str, own: str) -> Shaped:
    runs: list[tuple[TTFont, str]] = []
    width, missing, unshaped = 0.0, "", False
    for character in unicodedata.normalize("NFC", string).translate(_SPACES):
        if not character.isprintable() and unicodedata.category(character) in ("Cc", "Cf"):
            continue
        if character >= "\u0590":
            unshaped |= unicodedata.bidirectional(character) in ("R", "AL") or ord(character) in _INDIC
        glyph = _glyph(character, face, own)
        if glyph is None:
            missing += character
            character, glyph = STAND_IN, _glyph(STAND_IN, face, own)
            assert glyph is not None
        width += glyph[1]
        if runs and runs[-1][0] == glyph[0]:
            runs[-1] = (glyph[0], runs[-1][1] + character)
        else:
            runs.append((glyph[0], character))
    return Shaped(tuple(runs), width, missing, unshaped)
