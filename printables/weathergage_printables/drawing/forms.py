"""Fields to type in. ReportLab's own can only use the standard PDF fonts, which have no Greek, Cyrillic or Polish."""

import struct
from typing import Any

from reportlab.lib.colors import transparent
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString

from ..typefaces import font_files
from .fonts import face_font
from .geometry import Box
from .limits import require_within_limits

#: Latin, Greek and Cyrillic, Vietnamese, punctuation, and the minus sign: each a block of 256 characters.
_BLOCKS = (0x00, 0x01, 0x02, 0x03, 0x04, 0x1E, 0x20, 0x22)
_FONT = "Typed"
_PRINTED = 4


class Form:
    """One PDF's fields. Boxes are in points from the bottom left."""

    def __init__(self, canvas: Any) -> None:
        self._canvas, self._count = canvas, 0

    def add(self, box: Box, hint: str, *, tick: bool) -> None:
        self._count += 1
        require_within_limits(fields=self._count)
        form, name = self._canvas.acroForm, f"field{self._count}"
        if tick:
            look = {"borderWidth": 0, "fieldFlags": "", "fillColor": transparent, "borderColor": transparent}
            side = min(box.width, box.height)
            form.checkbox(x=box.x, y=box.y, size=side, name=name, tooltip=hint, buttonStyle="cross", **look)
            return
        if "DR" not in form.extras:
            form.extras["DR"] = PDFDictionary({"Font": PDFDictionary({_FONT: form.getRef(_whole_font(form))})})
            form.extras["DA"] = PDFString(f"/{_FONT} 9 Tf 0 g")
        field = _named(Type="Annot", Subtype="Widget", FT="Tx") | {"F": _PRINTED, "MaxLen": 200}
        field |= {"T": PDFString(name), "TU": PDFString(hint), "Rect": PDFArray([box.x, box.y, box.right, box.bottom])}
        field |= {"DA": PDFString(f"/{_FONT} {round(min(11, box.height - 2))} Tf 0 g")}
        widget = PDFDictionary(field | {"P": self._canvas._doc.thisPageRef()})
        self._canvas._addAnnotation(widget)
        form.fields.append(form.getRef(widget))


def _named(**names: str) -> dict[str, Any]:
    return {key: PDFName(name) for key, name in names.items()}


def _stream(form: Any, content: bytes | str, **entries: int) -> Any:
    return form.getRef(PDFStream(PDFDictionary(entries), content, [pdfdoc.PDFZCompress]))


def _whole_font(form: Any) -> Any:
    """Our sans face with every glyph, each under its Unicode number, since nobody knows what will be typed."""
    face: Any = face_font("sans").face
    name, program = face.name.decode(), font_files()["sans"].read_bytes()
    glyphs = [face.charToGlyph.get(code, 0) for code in range(256 * (_BLOCKS[-1] + 1))]
    widths: list[Any] = []
    for first in (block * 256 for block in _BLOCKS):
        widths += [first, PDFArray([round(face.charWidths.get(first + at, 0)) for at in range(256)])]
    ranges = "\n".join(f"<{block:02X}00> <{block:02X}FF> <{block:02X}00>" for block in _BLOCKS)
    to_unicode = (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Same def /CMapType 2 def\n"
        "1 begincodespacerange <0000> <FFFF> endcodespacerange\n"
        f"{len(_BLOCKS)} beginbfrange\n{ranges}\nendbfrange\n"
        "endcmap CMapName currentdict /CMap defineresource pop end end"
    )
    metrics = {"Ascent": face.ascent, "Descent": face.descent, "CapHeight": face.capHeight, "StemV": face.stemV}
    descriptor = _named(Type="FontDescriptor", FontName=name) | metrics | {"Flags": 4, "ItalicAngle": 0}
    descriptor |= {"FontBBox": PDFArray(face.bbox), "FontFile2": _stream(form, program, Length1=len(program))}
    system = PDFDictionary({"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0})
    inner = _named(Type="Font", Subtype="CIDFontType2", BaseFont=name) | {"CIDSystemInfo": system}
    inner |= {"FontDescriptor": form.getRef(PDFDictionary(descriptor)), "W": PDFArray(widths)}
    inner |= {"CIDToGIDMap": _stream(form, struct.pack(f">{len(glyphs)}H", *glyphs))}
    outer = _named(Type="Font", Subtype="Type0", BaseFont=name, Encoding="Identity-H")
    outer |= {"DescendantFonts": PDFArray([form.getRef(PDFDictionary(inner))]), "ToUnicode": _stream(form, to_unicode)}
    return PDFDictionary(outer)
