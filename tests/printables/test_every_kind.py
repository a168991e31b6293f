"""Every kind of sheet of every game: its layout, its secrets and its bytes."""

from functools import cache
from itertools import cycle

import pypdfium2
import pytest

from support.pdf import NAMES, audit, has_text, page_texts, pdf_text
from weathergage import Match, Refusal
from weathergage.core.definitions import bundled
from weathergage.core.game import box_numbers
from weathergage.core.wording import say
from weathergage.games import GAMES
from weathergage_printables.drawing.fonts import shape
from weathergage_printables.jobs import prints_for
from weathergage_printables.kinds import kinds_of, label
from weathergage_printables.options import Options
from weathergage_printables.shop import offer, print_document, print_match

KINDS = [(game, kind) for game in GAMES for kind in kinds_of(game) if kind != "kit"]
CODE = "3FA9C1-12"
#: With no CJK font on this computer the product warns, which test_drawing.py checks.
PRINTABLE = [name for name in NAMES if not shape(name, "sans").missing]


def renamed(data, names):
    """A copy of a scenario that holds its own ships and armies, with every name in it replaced."""
    if isinstance(data, list):
        return [renamed(item, names) for item in data]
    if not isinstance(data, dict):
        return data
    whole = {key: bundled().get(key, value) if key in ("ship", "army") else value for key, value in data.items()}
    return {
        key: next(names) if key in ("name", "from", "to") else renamed(value, names) for key, value in whole.items()
    }


@cache
def in_play(scenario, shift=None):
    """Two turns in. With `shift`, it has the hard names, starting from that one."""
    document = bundled().get("scenario", scenario)
    if shift is not None:
        document = renamed(document, cycle(PRINTABLE[shift:] + PRINTABLE[:shift]))
    match = Match.start(document, 3)
    for _ in range(2):
        match.act("gm", {"type": "auto"})
    return match


def faults(match, kind, options, seat="gm"):
    try:
        return audit(print_match(match, kind, options, seat, CODE, traced=True))
    except Refusal as refusal:
        if refusal.code != "print.nothing":
            raise
        return []


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_every_kind_is_sound_with_the_hardest_names_on_both_papers_and_in_both_languages(game, kind):
    for shift, (paper, lang) in enumerate([("letter", "fr"), ("a4", "en"), ("a4", "fr"), ("letter", "en")]):
        match = in_play(prints_for(game).example, shift * 2 % len(PRINTABLE))
        assert faults(match, kind, Options(paper, lang)) == [], (paper, lang)


@pytest.mark.long
@pytest.mark.parametrize("scenario", bundled().all("scenario"))
@pytest.mark.parametrize("shift", [None, *range(len(PRINTABLE))])
def test_every_kit_is_sound_with_each_name_in_each_place(scenario, shift):
    assert faults(in_play(scenario, shift), "kit", Options("letter", "fr", cards="fold")) == []
    assert faults(in_play(scenario, shift), "kit", Options("a4", "en", colour=True, board="page"), "players") == []


@pytest.mark.parametrize("scenario", bundled().all("scenario"))
def test_a_kit_is_sound_bookmarked_and_lists_its_own_pages(scenario):
    printout = print_document(bundled().get("scenario", scenario), "kit", Options("letter"), traced=True)
    assert audit(printout) == []
    with pypdfium2.PdfDocument(printout.pdf) as document:
        starts = [mark.get_dest().get_index() + 1 for mark in document.get_toc() if mark.level == 0]
    game = bundled().get("scenario", scenario)["game"]
    cover = page_texts(printout)[0]
    listed = {kind: pages for kind, pages in printout.contents.items() if kind != "kit"}
    for kind, pages in listed.items():
        span = f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else pages[0]
        assert f"{span} {say(label(game, 'kind', kind), 'en')}" in cover
    assert [pages[0] for pages in listed.values()] == starts[1:]
    assert len(listed) >= 4


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_kit_names_no_ship_and_no_unit(game):
    scenario = renamed(bundled().get("scenario", prints_for(game).example), cycle(["Zanzibar"]))
    printout = print_document(scenario, "kit", Options(lang="fr", blank=True, board="page"), traced=True)
    assert audit(printout) == []
    assert [number for number, page in enumerate(page_texts(printout), 1) if "Zanzibar" in page] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_players_kit_is_the_same_whatever_they_do_not_know(game):
    """Every number that can be changed without changing their view is changed, and so are the dice to come."""
    match = Match(in_play(prints_for(game).example).save())
    seat = "party" if game == "voyage" else "blue"
    options = Options(board="page")
    before, known = print_match(match, "kit", options, "players", CODE).pdf, match.view(seat)
    for value in match.game.values(match.state):
        old = value.get()
        if type(old) is int and not value.options and old - 1 >= value.minimum:
            value.set(old - 1)
            if match.view(seat) != known:
                value.set(old)
    match.table.streams.seed = "other dice"
    assert print_match(match, "kit", options, "players", CODE).pdf == before
    assert print_match(match, "kit", options, "gm", CODE).pdf != before


@pytest.mark.parametrize("game", GAMES)
def test_the_gms_record_has_every_box_of_the_form(game):
    match = in_play(prints_for(game).example)
    printout = print_match(match, "record", code=CODE)
    numbers = set(pdf_text(printout).split())
    assert all(str(box) in numbers for box in box_numbers(match.game.values(match.state)).values())
    assert has_text(printout, CODE)


@pytest.mark.parametrize("game", GAMES)
def test_all_that_the_shop_offers_for_a_document_prints(game):
    ships = [bundled().get("ship", "petrel") | {"name": f"Zanzibar {number}x"} for number in range(21)]
    documents = {
        "ship": ships[20],
        "fleet": {"kind": "fleet", "name": "Zanzibar", "ships": ships, "monsters": [{"monster": "kraken"}]},
        "army": bundled().get("army", "royal_host") | {"name": "Zanzibar"},
        "weather": bundled().get("weather", "storm_cape") | {"name": "Zanzibar"},
    }
    for kind in offer(game):
        for name in set(kind["documents"]) & set(documents):
            printout = print_document(documents[name], kind["id"], game=game)
            assert printout.pages, kind
            if kind["id"] == "ship":
                assert has_text(printout, "Zanzibar 20x")
                pages = 1 if name == "ship" else 22 if game == "naval_grid" else 21
                assert printout.pages == pages, "one page a ship with PCs or a monster, and none for the stand-in"
