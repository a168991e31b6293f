"""Fillable sheets, filled in through PDFium as a viewer would."""

import ctypes
from io import BytesIO

import pdfplumber
import pypdfium2
import pypdfium2.raw as raw
import pytest

from weathergage import Refusal
from weathergage.core.definitions import bundled
from weathergage_printables.drawing import Field, Fields, Sheet, limits
from weathergage_printables.options import Options
from weathergage_printables.press import make_pdf
from weathergage_printables.shop import print_document
from weathergage_printables.typefaces import font_files


def labels(printout):
    with pdfplumber.open(BytesIO(printout.pdf)) as pdf:
        written = [annotation["data"].get("TU", b"") for page in pdf.pages for annotation in page.annots]
    return [pdfplumber.utils.decode_text(label) for label in written]


def test_a_blank_ship_has_a_labelled_field_for_every_skill():
    found = labels(print_document(bundled().get("scenario", "duel"), "ship", Options(blank=True, fillable=True)))
    assert all(found)
    assert {"Command", "Navigation", "Manoeuvre", "Ram", "Cannon", "Ship Repair", "Lookout", "Name"} <= set(found)


def typed_in(words):
    """What shows in our font once the words have been typed into a field."""
    pdf = make_pdf("", [Sheet("Sheet", [Fields([Field("Name")], 1)])], Options(fillable=True)).pdf
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        page, box = document[0], raw.FS_RECTF()
        annotation = raw.FPDFPage_GetAnnot(page, 0)
        raw.FPDFAnnot_GetRect(annotation, ctypes.byref(box))
        raw.FPDFPage_CloseAnnot(annotation)
        for press in (raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
            press(document.formenv, page, 0, box.left + 3, box.bottom + 3)
        for character in words:
            raw.FORM_OnChar(document.formenv, page, ord(character), 0)
        raw.FORM_ForceToKillFocus(document.formenv)
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        saved = BytesIO()
        document.save(saved)
    with pdfplumber.open(saved) as flat:
        return "".join(
            char["text"]
            for char in flat.pages[0].chars
            if char["text"] != " " and "+" not in char["fontname"] and "Fira" in char["fontname"]
        )


def test_a_viewer_writes_what_is_typed_in_our_own_font():
    assert typed_in("Pétrel −3") == "Pétrel−3"


def test_the_fields_font_is_embedded_with_a_glyph_for_each_letter_of_our_alphabets():
    pdf = make_pdf("", [Sheet("Sheet", [Fields([Field("Name")], 1)])], Options(fillable=True)).pdf
    with pdfplumber.open(BytesIO(pdf)) as document:
        form = pdfplumber.utils.resolve_all(document.doc.catalog["AcroForm"].resolve()["DR"])
        (font,) = form["Font"]["Typed"]["DescendantFonts"]
        glyphs, program = font["CIDToGIDMap"].get_data(), font["FontDescriptor"]["FontFile2"].get_data()
    assert program == font_files()["sans"].read_bytes()
    assert [letter for letter in "ГрозаŻółwΑετόςŒẢ" if glyphs[2 * ord(letter) : 2 * ord(letter) + 2] == b"\0\0"] == []


def test_an_order_with_too_many_fields_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(limits, "MOST_FIELDS", 3)
    with pytest.raises(Refusal, match="more than 3 fields"):
        make_pdf("", [Sheet("Sheet", [Fields([Field("Name")] * 4)])], Options(fillable=True))
