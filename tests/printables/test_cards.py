"""Cards: none lost, none cut off, and every back behind its front."""

import pypdfium2
import pytest

from support.pdf import MM, audit, glyphs, page_texts, pdf_text
from weathergage_printables.drawing import Card, Cards, Para, Sheet
from weathergage_printables.drawing.cards import HEIGHT, WIDTH
from weathergage_printables.options import Options
from weathergage_printables.press import make_pdf

LETTERS = "ÀÂÄÇÈÊËÎÏ"


def deck(count, before=(), **options):
    cards = [Card(letter, [Para("text")]) for letter in LETTERS[:count]]
    return make_pdf("", [*before, Cards("", cards)], Options(**options), traced=True)


@pytest.mark.parametrize(
    ("mode", "count", "pages"),
    [("single", 1, 1), ("single", 8, 1), ("single", 9, 2), ("fold", 4, 1), ("fold", 5, 2), ("duplex", 9, 4)],
)
def test_no_card_vanishes_from_a_part_filled_page(mode, count, pages):
    printout = deck(count, cards=mode, paper="letter")
    assert printout.pages == pages
    assert [pdf_text(printout).count(letter) for letter in LETTERS[:count]] == [1 if mode == "single" else 2] * count
    assert audit(printout) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("flip", ["short", "long"])
def test_each_back_falls_behind_its_front_and_follows_the_offset(paper, flip):
    def middles(offset):
        """The middle of each title, as seen from the front of the sheet against the light."""
        with pypdfium2.PdfDocument(deck(7, cards="duplex", flip=flip, paper=paper, offset=offset).pdf) as document:
            width, height = (length * MM for length in document[0].get_size())
            front, back = (
                {g.character: ((g.left + g.right) / 2, (g.top + g.bottom) / 2) for g in glyphs(page)}
                for page in document
            )
        turned = {key: (width - x, y) if flip == "short" else (x, height - y) for key, (x, y) in back.items()}
        return front, back, turned, (width - 4 * WIDTH) / 2, (height - 2 * HEIGHT) / 2

    front, back, turned, left, top = middles((0, 0))
    for letter in LETTERS[:7]:
        column, row = (front[letter][0] - left) // WIDTH, (front[letter][1] - top) // HEIGHT
        assert turned[letter][0] == pytest.approx(left + (column + 0.5) * WIDTH, abs=0.5)
        assert 0.7 < (turned[letter][1] - top) / HEIGHT - row < 0.8, (
            "the back's title is low, so it is the right way up"
        )
    shifted = middles((2, -1.5))[1]["À"]
    assert shifted == pytest.approx((back["À"][0] + 2, back["À"][1] - 1.5), abs=0.01)


def test_two_sided_cards_start_on_a_new_sheet():
    assert "À" in page_texts(deck(1, [Sheet("Cover", [])], cards="duplex"))[2]


def test_long_text_shrinks_and_then_continues_on_another_card():
    def printed(words):
        card = Card("Gunner", [Para(" ".join(f"w{index}" for index in range(words)))])
        printout = make_pdf("", [Cards("", [card])], Options(), traced=True)
        assert audit(printout) == []
        assert f"w{words - 1}" in pdf_text(printout)
        return pdf_text(printout)

    assert "1/" not in printed(150)
    assert "Gunner 2/2" in printed(300)
