"""Boards measured from the PDF itself: the size of a cell, and tiles that join."""

from io import BytesIO
from itertools import pairwise

import pdfplumber
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from support.pdf import MM, audit, page_texts
from weathergage.core.game import column_name
from weathergage_printables.drawing import Box, Chart, Counter, Counters, Sheet, draw_rhumb_lines
from weathergage_printables.options import CELLS, Options
from weathergage_printables.press import make_pdf


def seascape(pen, cell):
    draw_rhumb_lines(pen, Box(0, 0, 13 * cell, 11 * cell), 6 * cell, 5 * cell, 2 * cell)
    for row in range(11):
        pen.text("Here be dragons and many other things " * 3, Box(0, row * cell, 13 * cell, cell), 16, "serif")


def board(**options):
    return make_pdf("", [Chart("Sea", 13, 11, seascape, grid=True)], Options(**options), traced=True)


@pytest.mark.parametrize("cell", CELLS)
@pytest.mark.parametrize(("mode", "paper", "page"), [("tiles", "a4", 1), ("tiles", "letter", 2), ("poster", "a4", 0)])
def test_a_cell_measures_its_stated_size(mode, paper, page, cell):
    with pdfplumber.open(BytesIO(board(board=mode, paper=paper, cell=cell).pdf)) as pdf:
        rules = [line for line in pdf.pages[page].lines if line["stroking_color"] == (0.62, 0.62, 0.62)]
    for edge, length, count in (("x0", "height", 12), ("top", "width", 10)):
        places = sorted(rule[edge] * MM for rule in rules if rule[length] > 1)
        assert len(places) == count
        assert all(abs(second - first - CELLS[cell]) < 0.01 for first, second in pairwise(places))


def circles(page, radius):
    found = [curve for curve in page.curves if abs(curve["width"] * MM - 2 * radius) < 0.01]
    return [((curve["x0"] + curve["x1"]) / 2 * MM, (curve["top"] + curve["bottom"]) / 2 * MM) for curve in found]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_tiles_trimmed_and_laid_target_on_target_make_the_poster(paper):
    """As a person would do it, from the marks on the pages alone."""
    tiles, poster, per_mm = board(board="tiles", paper=paper), board(board="poster"), 4
    assert audit(tiles) == []
    names = [text.split("Tile ")[1][:3] for text in page_texts(tiles)[1:]]

    def render(pdf, index):
        with pypdfium2.PdfDocument(pdf) as document:
            return document[index].render(scale=per_mm * MM).to_pil().convert("L")

    def corner(page):
        """Of the board's cells: the one rectangle that is 13 cells wide."""
        face = next(rect for rect in page.rects if abs(rect["width"] * MM - 325) < 0.01)
        return face["x0"] * MM, face["top"] * MM

    with pdfplumber.open(BytesIO(poster.pdf)) as pdf:
        x, y = corner(pdf.pages[0])
    whole = render(poster.pdf, 0).crop([round(edge * per_mm) for edge in (x, y, x + 325, y + 275)])
    table, origins, targets = Image.new("L", whole.size, 255), {}, {}
    with pdfplumber.open(BytesIO(tiles.pdf)) as pdf:
        for index, name in enumerate(names, start=1):
            row, column, page = int(name[0]), int(name[2]), pdf.pages[index]
            marks = targets[row, column] = circles(page, 1.6)
            if (row, column) == (1, 1):
                origin = tuple(-edge for edge in corner(page))
            else:
                before, axis = ((row, column - 1), 0) if column > 1 else ((row - 1, column), 1)
                theirs = max(targets[before], key=lambda mark: (round(mark[axis]), -mark[1 - axis]))
                ours = min(marks, key=lambda mark: (round(mark[axis]), mark[1 - axis]))
                origin = tuple(origins[before][k] + theirs[k] - ours[k] for k in (0, 1))
            origins[row, column] = origin
            assert origin == pytest.approx(tuple(-edge for edge in corner(page)), abs=0.05)
            cuts = [line for line in page.lines if line["dash"] and line["dash"][0] == [1.5, 1.5]]
            left = max((line["x0"] * MM for line in cuts if line["width"] < 1), default=0)
            top = max((line["top"] * MM for line in cuts if line["height"] < 1), default=0)
            image = render(tiles.pdf, index)
            trimmed = image.crop((round(left * per_mm), round(top * per_mm), *image.size))
            table.paste(trimmed, (round((origin[0] + left) * per_mm), round((origin[1] + top) * per_mm)))
    inked_nearby = table.filter(ImageFilter.MinFilter(3)).point(lambda grey: 255 * (grey < 250))
    missing = ImageChops.subtract(whole.point(lambda grey: 255 * (grey < 200)), inked_nearby)
    assert len(names) > 3
    assert missing.getbbox() is None, "some ink of the poster is on no tile"


@pytest.mark.parametrize("mode", ["page", "a3", "poster"])
def test_a_board_on_one_page_has_its_coordinates(mode):
    printout = make_pdf("", [Chart("Sea", 28, 12, grid=True)], Options(board=mode), traced=True)
    assert (printout.pages, audit(printout)) == (1, [])
    assert "AB" in page_texts(printout)[0]


def test_the_largest_board_still_has_legible_coordinates():
    assert audit(make_pdf("", [Chart("Sea", 200, 200, grid=True)], Options(paper="letter"), traced=True)) == []
    assert [column_name(index) for index in (0, 25, 26, 199)] == ["A", "Z", "AA", "GR"]


@pytest.mark.parametrize("cell", CELLS)
def test_a_counter_fits_its_cells(cell):
    counters = [Counter("B1", "hull-sloop", "blue", "Petrel", bow=True), Counter("M1", "monster-kraken", "red", size=2)]
    with pdfplumber.open(
        BytesIO(make_pdf("", [Sheet("Counters", [Counters(counters, CELLS[cell])])], Options(cell=cell)).pdf)
    ) as pdf:
        cut = sorted(rect["width"] * MM for rect in pdf.pages[0].rects if rect["stroking_color"] == (0.62, 0.62, 0.62))
    assert cut == pytest.approx([CELLS[cell] - 1, 2 * CELLS[cell] - 1], abs=0.01)
