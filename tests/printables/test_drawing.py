"""The drawing kit, and the audit that the other tests rely on."""

import base64
from io import BytesIO

import pdfplumber
import pypdfium2
import pytest
from PIL import Image

from support.pdf import NAMES, audit, has_text, page_texts, pdf_text
from weathergage import Refusal
from weathergage_printables.drawing import (
    Box,
    Columns,
    Field,
    Fields,
    Figure,
    Fixed,
    Heading,
    Lines,
    Name,
    Panel,
    Para,
    Sheet,
    Table,
    Track,
)  # fmt: skip
from weathergage_printables.drawing.images import read_picture
from weathergage_printables.drawing.lettering import Lettering
from weathergage_printables.options import Options
from weathergage_printables.page_images import page_image
from weathergage_printables.press import make_pdf
from weathergage_printables.typefaces import font_files


def sheet(*blocks, title="Title", own=False, **options):
    return make_pdf(title, [Sheet(title, blocks, own=own)], Options(**options), traced=True)


def line(pen, words, x, y, width=60, size=9):
    pen.write([[("sans", words)]], x, y, width, size)


@pytest.mark.parametrize(
    ("fault", "draw"),
    [
        ("overlap", lambda pen, box: [line(pen, word, box.x, box.y) for word in ("Hammock", "Bosun")]),
        ("outside its box", lambda pen, box: line(pen, "Far too long for it", box.x, box.y, width=8)),
        ("6.0 pt", lambda pen, box: line(pen, "Small", box.x, box.y, size=6)),
        ("of the edge", lambda pen, box: line(pen, "Edge", 3, box.y)),
        ("cut short", lambda pen, box: pen.text("word " * 50, Box(box.x, box.y, 20, 4))),
        ("cut short: 'Diffi", lambda pen, box: pen.write(pen.wrap([("sans", "Difficulty")], 9, 9), box.x, box.y, 9, 9)),
        ("U+10FFFD", lambda pen, box: pen.text("\U0010fffd", box)),
    ],
)
def test_the_audit_finds_each_kind_of_fault(fault, draw):
    (found,) = audit(sheet(Figure(20, draw)))
    assert fault in found


@pytest.mark.parametrize("name", [name for name in NAMES if "海" not in name])
def test_a_name_prints_whole_and_as_typed_wherever_it_stands(name):
    table = Table(["a", "b", "c"], [[Name(name), name, Field(value=name)]])
    printout = sheet(Heading(name), Fields([Field(name, name)] * 2, 4), table, Para(name), title=name)
    assert audit(printout) == []
    assert "".join(pdf_text(printout).split()).count("".join(name.split())) == 10


def test_cjk_is_printed_with_a_spare_font_or_else_named_in_a_warning():
    printout = sheet(Para("海龍丸"))
    assert has_text(printout, "海龍丸") != ("U+6D77" in "".join(printout.warnings))


def test_a_missing_glyph_leaves_a_mark_and_a_script_that_needs_shaping_gets_a_warning():
    assert has_text(sheet(Para("a\U0010fffdb")), "a□b")
    assert any("unjoined" in warning for warning in sheet(Para("نجمة البحر")).warnings)


def test_decomposed_accents_and_control_characters_print_cleanly():
    printout = sheet(Para("Pe\u0301trel\x00\u200b 1\u202f000"))
    assert audit(printout) == []
    assert has_text(printout, "Pétrel 1 000")


def test_a_font_that_is_not_one_is_refused(tmp_path):
    (tmp_path / "notes.ttf").write_bytes(b"not a font")
    with pytest.raises(Refusal, match=r"notes\.ttf is not a TrueType font"):
        sheet(font=str(tmp_path / "notes.ttf"))
    assert sheet(font=str(font_files()["serif"])).pages == 1


def test_a_long_table_continues_under_its_header_and_loses_no_row():
    printout = sheet(Table(["Unit", "Men"], [[f"row{index}x", index] for index in range(150)]))
    assert printout.pages > 2
    assert all("Unit Men" in page for page in page_texts(printout))
    assert all(f"row{index}x" in pdf_text(printout) for index in range(150))
    assert audit(printout) == []


def test_columns_and_panels_too_tall_for_a_page_flow_on():
    long = [Para(f"para{index}x " + "word " * 60) for index in range(25)]
    printout = sheet(Columns(long, [Para("beside")]), Panel("Panel", *long))
    assert pdf_text(printout).count("para24x") == 2
    assert audit(printout) == []


def test_filling_lines_make_no_new_page():
    assert sheet(Para("one"), Lines(1, fill=True)).pages == 1


def test_a_fixed_block_is_stored_once_and_shown_on_every_page():
    def size(wrap):
        rules = [Para(f"Rule {index} " + f"word{index * 37} " * 30) for index in range(15)]
        printout = make_pdf("", [Sheet(str(number), wrap(rules), own=True) for number in range(20)], Options())
        assert all("Rule 14" in page for page in page_texts(printout))
        return len(printout.pdf)

    assert size(lambda rules: [Fixed("rules", *rules)]) < size(list)


def test_a_large_track_gives_several_points_to_a_box():
    printout = sheet(Track("Hull", 900, 130))
    assert has_text(printout, "Hull (1 box = 10)")


def test_a_fillable_sheet_has_a_field_wherever_a_pencil_would_go():
    blocks = [Fields([Field("Speed", "2d6"), Field("Œil", 50, "morale"), Field("Notes")]), Track("Hull", 10, 3)]
    assert sheet(*blocks).pdf.count(b"/Widget") == 0
    filled = sheet(*blocks, fillable=True).pdf
    assert (filled.count(b"/FT /Tx"), filled.count(b"/FT /Btn")) == (2, 7)
    assert filled == sheet(*blocks, fillable=True).pdf


def test_a_blank_sheet_keeps_its_labels_and_drops_its_particulars():
    blocks = [Fields([Field("Speed", "2d6")]), Table(["Crew"], [["Odile"]], own=True)]
    found = pdf_text(sheet(*blocks, title="Petrel", own=True, blank=True))
    assert [word for word in ("Speed", "Crew", "2d6", "Odile", "Petrel") if word in found] == ["Speed", "Crew"]


def test_little_ink_means_no_colour():
    def has_colour(**options):
        image = page_image(sheet(Heading("Hull"), Fields([Field("Speed", 3)]), **options).pdf, 0, 300).convert("HSV")
        return image.getextrema()[1][1] > 20

    assert (has_colour(), has_colour(colour=True)) == (False, True)


def encoded(image, kind, **more):
    output = BytesIO()
    image.save(output, kind, **more)
    return output.getvalue()


def test_a_photograph_is_turned_upright_and_made_small():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert read_picture(encoded(Image.new("RGB", (2400, 1200)), "JPEG", exif=exif)).size == (300, 600)


def test_a_flag_goes_on_its_sheet_with_its_transparency():
    flag = Image.new("RGBA", (60, 40), (0, 0, 0, 0))
    flag.paste((255, 0, 0, 255), (0, 0, 30, 40))
    url = "data:image/png;base64," + base64.b64encode(encoded(flag, "PNG")).decode()
    page = page_image(sheet(own=True, picture=url).pdf, 0, 210).convert("RGB")
    assert (page.getpixel((18, 22)), page.getpixel((36, 22))) == ((255, 0, 0), (255, 255, 255))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"name,men\n", "not an image"),
        (encoded(Image.effect_noise((99, 99), 50), "PNG")[:400], "not an image"),
        ("data:image/png;base64,abc", "not an image"),
        (encoded(Image.new("1", (9000, 6000)), "PNG"), "50 million pixels"),
        (b"x" * (5 * 2**20 + 1), "5 MB"),
    ],
    ids=["text", "truncated", "bad-url", "huge", "heavy"],
)
def test_a_bad_picture_is_refused_with_its_cause(content, message):
    with pytest.raises(Refusal, match=message):
        read_picture(content)


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pages_have_the_size_of_their_paper(paper, points):
    with pypdfium2.PdfDocument(sheet(paper=paper).pdf) as document:
        assert tuple(map(round, document[0].get_size())) == points


@pytest.mark.parametrize(
    "spans",
    [
        [("sans", "Two guns")],
        [("sans-bold", "Hands  "), ("sans", "")],
        [("sans-bold", ""), ("sans", " 65: 30 to the sails ")],
        [("sans-bold", "Orders. "), ("sans", "Run\nor strike")],
        [("serif", "Żółw Ελπίς"), ("sans", "  ")],
        [("sans", "")],
    ],
)
def test_text_that_fits_a_line_is_set_as_if_word_by_word(spans):
    lettering = Lettering(Options())
    for width in range(4, 60):
        assert lettering.wrap(spans, width, 9) == lettering._wrap(spans, width, 9)


def test_a_page_cut_out_of_a_pdf_takes_nothing_of_the_others():
    parts = [Sheet(word, [Fixed(word, Para(f"{word} " * 400))]) for word in ("Ambush", "Welcome")]
    with pdfplumber.open(BytesIO(make_pdf("Kit", parts, Options()).pdf)) as document:
        listed = [set(page.page_obj.resources["XObject"]) for page in document.pages]
    assert listed[0] - listed[1]
    assert listed[1] - listed[0]
