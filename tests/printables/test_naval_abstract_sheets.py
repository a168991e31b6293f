import pytest

from support.abstract_fights import ANA, HIT, clash, scenario, ship
from support.pdf import audit, has_text, page_texts, pdf_text
from weathergage.core.definitions import bundled
from weathergage.match import Match
from weathergage_printables.drawing import Pen
from weathergage_printables.options import Options
from weathergage_printables.shop import print_match

EVERY_SWITCH = dict.fromkeys(bundled().get("rules", "naval_abstract")["switches"], True)


@pytest.mark.parametrize("switches", [{}, EVERY_SWITCH], ids=["plain", "house"])
@pytest.mark.parametrize("kind", ["reference", "cards", "board", "roster", "counters"])
def test_each_aid_is_one_clean_page_even_in_french_on_letter(kind, switches):
    document = scenario("petrel", ship("Red"), switches=switches, gunnery={"amount": -10, "reason": "Houle"})
    printout = print_match(Match.start(document), kind, Options("letter", "fr", board="tiles"), traced=True)
    assert (len(page_texts(printout)), audit(printout)) == (1, [])


def test_the_reference_holds_every_rule_that_a_phase_needs():
    printout = print_match(Match.start("chase"), "reference")
    for rule in (
        "a d100 shows the skill or less",
        "its Speed, +1 a success, plus its Speed advantages",
        "flees if it was already Far",
        "draw lots",
        "tactical edge for the next 3 turns",
        "with no roll to hit",
        "up to its full hit points",
        "each ship loses the other's Damage",
        "roll a d4",
        "With no PCs she makes no rolls",
        "a ship sinks at once",
    ):
        assert has_text(printout, rule), rule


def test_house_rules_replace_the_rules_that_they_change():
    printout = print_match(Match.start(scenario("petrel", ship("Red"), switches=EVERY_SWITCH)), "reference")
    for gone, instead in (
        ("no roll to hit", "only after a Cannon success"),
        ("Succeed or fail", "On a success, each ship"),
        ("sinks at once", "is crippled"),
        ("last through the next positioning", "Every advantage goes at the end of the turn"),
        ("makes no rolls", "exactly as PCs do"),
    ):
        assert (has_text(printout, gone), has_text(printout, instead)) == (False, True), instead


def test_a_ship_sheet_gives_its_figures_and_each_pcs_skills():
    petrel, marten = page_texts(print_match(Match.start("chase"), "ship"))
    assert "Maëlle Kervran 65 65 35 40 35 60 45" in petrel
    assert "Repair each mends 4" in petrel
    assert "At 15 hit points or fewer" in marten


def test_only_the_gms_kit_tells_the_captains_mind():
    match = Match.start("chase")
    gm, players = (pdf_text(print_match(match, "kit", seat=seat)) for seat in ("gm", "players"))
    for secret in ("Forty casks", "harbourmaster", "Runner"):
        assert (secret in gm, secret in players) == (True, False)


def test_every_value_has_its_numbered_box_on_the_sheets_of_a_game_in_progress(monkeypatch):
    pens, new_page = set(), Pen.new_page
    monkeypatch.setattr(Pen, "new_page", lambda pen, *size: pens.add(pen) or new_page(pen, *size))
    fight = clash()
    fight.do(ANA, "fire", HIT)
    for kind in ("ship", "roster"):
        print_match(fight.match, kind, code="K7QX-3")
    boxed = {key for pen in pens for key in pen.boxed}
    assert boxed == {value.key for value in fight.match.game.values(fight.match.state)}


def test_a_chase_by_two_ships_says_whether_she_rams_and_who_has_secret_moves():
    rammer = {
        "name": "Boar",
        "hull": "sloop",
        "temperament": "rammer",
        "crew": [{"name": "Captain Tusk", "naval_abstract": {}}],
    }
    chase = bundled().get("scenario", "chase")
    blue, red = chase["sides"]
    document = chase | {"sides": [blue, red | {"ships": [*red["ships"], {"ship": rammer}]}]}
    kit = print_match(Match.start(document), "kit")
    for words in ("so she never rams", "secret moves only with the edge over your target"):
        assert has_text(kit, words), words
    with_officers = print_match(Match.start(document | {"edition": "adventure"}), "ship")
    assert (has_text(with_officers, "Captain Tusk 50"), has_text(with_officers, "never rams")) == (True, False)
