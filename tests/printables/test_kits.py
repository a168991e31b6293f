"""Table kits: how short they are, how legible, and what can be added to them or left out."""

import re
from functools import cache
from io import BytesIO

import pdfplumber
import pypdfium2
import pytest

from support.pdf import MM, audit, glyphs, has_text, page_texts
from weathergage import Match, Refusal
from weathergage.core.definitions import bundled
from weathergage_printables.drawing.table_board import spread_of
from weathergage_printables.options import Options
from weathergage_printables.page_images import page_image
from weathergage_printables.shop import print_document, print_match

MOST_PAGES = {"duel": 7, "broadsides": 8, "convoy": 10, "field": 10, "crossing": 6, "chase": 6}
OTHERS = {"narrows": 10, "siege": 10, "heroes": 10, "passage": 7}
CODE = "3FA9C1-12"
#: Letter is the shorter paper and French the longer language.
HARDEST = ("letter", "fr")
PAPERS_AND_LANGUAGES = [
    HARDEST,
    *(pytest.param(*each, marks=pytest.mark.long) for each in (("letter", "en"), ("a4", "fr"), ("a4", "en"))),
]


@cache
def kit(scenario, paper, lang):
    """From a saved game, which has box numbers and so the most to print."""
    return print_match(Match.start(scenario, 1), "kit", Options(paper, lang), code=CODE, traced=True)


@pytest.mark.parametrize(("paper", "lang"), PAPERS_AND_LANGUAGES)
@pytest.mark.parametrize("scenario", [*MOST_PAGES, *(pytest.param(each, marks=pytest.mark.long) for each in OTHERS)])
def test_the_default_kit_is_short_and_no_page_of_it_is_mostly_empty(scenario, paper, lang):
    printout = kit(scenario, paper, lang)
    assert printout.pages <= (MOST_PAGES | OTHERS)[scenario]
    for page in range(printout.pages):
        image = page_image(printout.pdf, page, 210).convert("L")
        inside = image.crop((14, 12, image.width - 14, image.height - 16)).point(lambda grey: 255 * (grey < 250))
        bands = [inside.crop((0, top, inside.width, top + 8)).getbbox() for top in range(0, inside.height - 7, 8)]
        assert sum(map(bool, bands)) > len(bands) * 0.6, f"page {page + 1}"


@pytest.mark.parametrize("scenario", MOST_PAGES)
def test_cards_are_set_in_8_points_or_more_and_counters_measure_12_mm(scenario):
    printout = kit(scenario, *HARDEST)
    with pypdfium2.PdfDocument(printout.pdf) as document:
        for number in printout.contents.get("cards", ()):
            page = document[number - 1]
            above_the_footer = page.get_height() * MM - 18
            assert min(glyph.size for glyph in glyphs(page) if glyph.bottom < above_the_footer) > 7.999
    with pdfplumber.open(BytesIO(printout.pdf)) as pdf:
        page = pdf.pages[printout.contents["counters"][0] - 1]
        cut = [rect["width"] * MM for rect in page.rects if rect["stroking_color"] == (0.62, 0.62, 0.62)]
    assert cut
    assert min(cut) > 11.999


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_larger_chart_takes_more_pages_and_never_smaller_cells(paper):
    spreads = [spread_of(*size, Options(paper)) for size in ((12, 10), (24, 16), (32, 20), (33, 20), (200, 200))]
    assert [spread.across * spread.down for spread in spreads][:3] == [1, 2, 2]
    assert spreads[3].across * spreads[3].down > 2
    assert min(spread.cell for spread in spreads) >= 12


def test_the_counters_and_the_arc_are_at_the_scale_of_the_board():
    with pdfplumber.open(BytesIO(kit("duel", *HARDEST).pdf)) as pdf:
        rules = sorted(line["x0"] * MM for line in pdf.pages[-1].lines if line["width"] == 0 and line["height"] > 500)
        squares = {
            round(rect["width"] * MM, 1) for rect in pdf.pages[0].rects if abs(rect["width"] - rect["height"]) < 0.01
        }
    cell = round(rules[1] - rules[0], 1)
    assert {cell, round(cell - 1, 1)} <= squares


def test_every_cell_of_a_small_board_is_on_one_of_its_pages():
    left, right = page_texts(kit("duel", *HARDEST))[-2:]
    assert "A B C D E F G H I J K L" in left
    assert "M N O P Q R S T U V W X" in right


def test_parts_can_be_dropped_and_added_and_the_full_size_board_is_one_option_away():
    duel = bundled().get("scenario", "duel")
    assert set(print_document(duel, "kit", Options(drop=("board", "cards"), add=("record",))).contents) == {
        "kit", "counters", "arcs", "reference", "ship", "roster", "record",
    }  # fmt: skip
    assert has_text(print_document(duel, "kit", Options(board="tiles")), "They fit cells of 25 mm")
    with pytest.raises(Refusal, match="no sheet “poem”"):
        print_document(duel, "kit", Options(add=("poem",)))


def test_the_cover_gives_two_sided_cards_their_own_pages_without_the_spacer():
    printout = print_document(bundled().get("scenario", "duel"), "kit", Options(cards="duplex", drop=("reference",)))
    pages, (front, back) = page_texts(printout), printout.contents["cards"]
    assert "blank so that" in pages[front - 2]
    assert (front % 2, "Cannon 60" in pages[front - 1], "Barnaby" in pages[back - 1]) == (1, True, True)
    assert f"{front}–{back} Cards" in pages[0]


def test_only_what_has_changed_is_printed_again():
    before = Match.start("squadron", 1)
    now = Match(before.save())
    with pytest.raises(Refusal, match="No sheet has changed"):
        print_match(now, "kit", code=CODE, since=before)
    now.apply("gm", {"type": "set", "values": {"ship5.hull": 33}})
    printout = print_match(now, "kit", code=CODE, since=before, traced=True)
    names = [ship["name"] for ship in now.view()["ships"]]
    assert (printout.pages, list(printout.contents), audit(printout)) == (1, ["kit", "ship"], [])
    assert [name for name in names if has_text(printout, name)] == [names[4]]


def test_an_npc_ship_takes_half_a_page_with_her_orders_and_a_squadron_fits_several_to_a_page():
    with pdfplumber.open(BytesIO(print_match(Match.start("duel"), "ship", Options(*HARDEST), code=CODE).pdf)) as pdf:
        page = pdf.pages[1]
        assert "Ordres du capitaine" in page.extract_text()
        assert max(word["bottom"] for word in page.extract_words() if word["top"] < page.height - 60) < page.height / 2
    pages = page_texts(print_match(Match.start("squadron"), "ship", Options(*HARDEST), code=CODE))
    assert max(len(re.findall(CODE, page)) - 1 for page in pages) >= 2


@pytest.mark.parametrize("scale", [None, "d20"])
@pytest.mark.parametrize("scenario", ["broadsides", "chase", "passage", "heroes"])
def test_each_player_has_one_card_even_in_french_and_in_a_longer_system(scenario, scale):
    definitions = bundled().overlay([{"kind": "party", "id": "party", "scale": {"kind": scale}}] if scale else [])
    cards = print_match(Match.start(scenario, 1, definitions), "cards", Options(*HARDEST), traced=True)
    assert (cards.pages, cards.clipped, has_text(cards, "1/2")) == (1, [], False)


def test_the_cover_says_what_the_scenario_is_about_but_only_to_the_gm():
    summary, shorter = bundled().get("scenario", "passage")["summary"]["en"], Options(drop=("board", "cards"))
    match = Match.start("passage", 1)
    match.apply("gm", {"type": "auto"})
    gms, players = (page_texts(print_match(Match(match.save()), "kit", shorter, seat))[0] for seat in ("gm", "players"))
    assert summary in gms
    assert "merchantman" not in players
    assert "Sail from port to port" in players
