import copy

import pytest

from support.battles import scenario, unit
from support.pdf import audit, has_text, page_texts, pdf_text
from weathergage.core.definitions import bundled
from weathergage.core.game import box_numbers
from weathergage.match import Match
from weathergage_printables.options import Options
from weathergage_printables.shop import print_match

RULES = bundled().get("rules", "mass_battle")
EVERY_SWITCH = dict.fromkeys(RULES["switches"], True) | {"round_limit": 12}


def after_rounds(count):
    match = Match.start("field", 0)
    for _ in range(count + 1):
        if not match.ending():
            match.apply("gm", {"type": "auto"})
    return match


@pytest.mark.parametrize("rounds", [3, 48])
@pytest.mark.parametrize("kind", ["roster", "deployment", "aftermath"])
def test_twenty_units_fill_one_clean_page_even_in_french_on_letter_with_box_numbers(kind, rounds):
    printout = print_match(after_rounds(rounds), kind, Options("letter", "fr"), "gm", "ABC-1", traced=True)
    assert (len(page_texts(printout)), audit(printout)) == (2, [])


def test_the_twenty_first_unit_starts_a_new_page():
    pages = page_texts(print_match(Match.start(scenario([unit()] * 21, [unit()])), "roster"))
    assert [("B20" in page, "B21" in page, "R1" in page) for page in pages] == [(1, 0, 0), (0, 1, 0), (0, 0, 1)]


@pytest.mark.parametrize(("switches", "marks"), [({}, "(25%, 50%)"), ({"thresholds_remaining": True}, "(50%, 75%)")])
def test_the_roster_gives_the_losses_at_which_morale_is_checked_and_the_roll_needed(switches, marks):
    printout = print_match(Match.start(scenario([unit(men=200)], [unit()], switches=switches)), "roster")
    assert has_text(printout, marks)
    assert has_text(printout, "C 65")


def test_a_roster_printed_mid_game_notes_each_units_boxes_once():
    match = after_rounds(2)
    numbers = box_numbers(match.game.values(match.state))
    sheet = pdf_text(print_match(match, "roster", Options(), "red", "ABC-1"))
    for code in ("R1", "R20"):
        assert f" {numbers[f'red.{code}.points']}–{numbers[f'red.{code}.citations']}" in sheet
    assert f"value {numbers['red.command']} " in sheet
    assert sheet.count("–") == 20, "one quiet note a unit, and not seven"


@pytest.mark.parametrize("switches", [{}, EVERY_SWITCH], ids=["plain", "house"])
def test_the_procedure_and_the_tables_take_two_clean_pages(switches):
    match = Match.start(scenario([unit()], [unit()], switches=switches))
    printout = print_match(match, "reference", Options("letter", "fr"), traced=True)
    assert (len(page_texts(printout)), audit(printout)) == (2, [])
    assert has_text(printout, "sans pertes") == has_text(printout, "Après le round 12") == bool(switches)


def test_the_reference_holds_every_rule_and_table_that_a_round_needs():
    printout = print_match(Match.start("field"), "reference")
    for rule in (
        "Roll a d6 for the order of the zones",
        "may flank the enemy centre",
        "takes the difference as its final modifier",
        "Roll a tie again",
        "total share of its starting men, to the nearest",
        "(25%, 50%*)",
        "a final modifier of 50 or more",
        "6 + the commander's value",
        "needs 1d10 at or under",
        "3 rounds on foot and 2 mounted",
        "loses 1d30% more",
        "26–50 1d3 2d6 1–10 11–99 100",
        "Flank attack +35",
        "From a contested zone 3 2",
        "ours (Weathergage)",
    ):
        assert has_text(printout, rule), rule


def test_the_tables_on_paper_are_the_gms_own():
    rules = copy.deepcopy(RULES)
    rules["tactical"] |= {"flank": 47, "origin": "house"}
    printout = print_match(Match.start("field", 1, bundled().overlay([rules])), "reference")
    assert has_text(printout, "Flank attack +47")
    assert has_text(printout, "house rule")


def test_the_aftermath_sheet_is_filled_in_once_the_battle_is_over():
    match = after_rounds(48)
    killed = match.view()["sides"][0]["aftermath"]["casualties"][0]["men"]
    assert has_text(print_match(match, "aftermath"), f"30 / 35 / 30 {killed}")


def test_a_commanders_kit_names_none_of_the_enemys_units():
    match = after_rounds(2)
    kits = {seat: pdf_text(print_match(match, "kit", Options(board="page"), seat)) for seat in ("blue", "players")}
    assert "Black Company" in kits["blue"]
    assert "Red Hands" not in kits["blue"] + kits["players"]
    assert "Black Company" not in kits["players"]
    assert "Losses: a stroke is 1%" in kits["players"], "an empty army sheet"


def test_a_generals_orders_give_the_usual_points_by_which_reports_are_weighed():
    match = Match.start("field", 1)
    unit, troops = match.view()["sides"][1]["units"][0], bundled().all("troop").values()
    usual = next(troop["points"] for troop in troops if troop["name"]["en"] == unit["kind"])
    assert has_text(print_match(match, "orders"), f"Usual points: {unit['kind']} {usual},")


@pytest.mark.parametrize(
    ("name", "ending"),
    [("field", "the battle is undecided"), ("ford", "the goal is met"), ("siege", "the goal has failed")],
)
def test_the_reference_says_how_this_battle_ends_when_time_runs_out(name, ending):
    match = Match.start(name, 0)
    page = " ".join(pdf_text(print_match(match, "reference", Options()).pdf).split())
    assert f"After round {match.view()['round_limit']}, {ending}" in page
