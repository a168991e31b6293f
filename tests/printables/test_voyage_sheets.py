"""What a voyage's sheets say."""

import copy

import pytest

from support.paper_table import Pages
from support.pdf import audit, has_text, page_texts, pdf_text
from weathergage import Match
from weathergage.core.definitions import bundled
from weathergage_printables.options import Options
from weathergage_printables.shop import print_document, print_match

CROSSING = bundled().get("scenario", "crossing")
FLAT = {"switches": {"officers_roll": False}}


def test_changing_one_row_of_the_weather_table_changes_the_sheet():
    table = copy.deepcopy(bundled().get("weather", "generic"))
    table["rows"][1] |= {"difficulty": 77, "success": 1.75}
    assert has_text(print_document(CROSSING, "weather"), "2 Breeze astern 20 0.5 0")
    changed = print_document(CROSSING, "weather", definitions=bundled().overlay([table]))
    assert has_text(changed, "2 Breeze astern 77 1.75 0")


def test_the_weather_sheet_gives_the_exact_odds_and_a_log():
    match = Match.start("crossing", 1)
    odds = match.game.exact_odds(match.state, match.table)
    weather, log = page_texts(print_match(match, "weather"))
    assert has_text_in(weather, f"Days on average {round(odds['mean_days'], 1):g}")
    assert has_text_in(weather, f"Nine times in ten, at most {odds['bad_luck_days']}")
    assert "Ship's log" in log


def has_text_in(page, wanted):
    return wanted.replace(" ", "") in page.replace(" ", "")


def test_the_ship_sheet_explains_the_helm_bonus_and_gives_the_chances():
    rolling = print_document(CROSSING, "ship")
    assert has_text(rolling, "Total +4 Then add Roll Success Failure Navigator 1d20+2 +2 +0 Fiddler 1d20+1 +1 −2")
    printout = print_document(CROSSING | FLAT, "ship")
    assert has_text(printout, "Navigator's Navigation +2")
    assert has_text(printout, "Total +9")
    assert has_text(printout, "High wind ahead 24 30%"), "15 or more on a d20"


def test_a_ships_own_bonus_stands_beside_its_weather():
    ship = bundled().get("ship", "petrel") | {"voyage": {"weather_bonuses": [{"wind": "light", "bonus": 2}]}}
    assert has_text(print_document(CROSSING | FLAT | {"ships": [{"ship": ship}]}, "ship"), "Light wind ahead 18 +2 70%")


@pytest.mark.parametrize(
    ("switch", "sentence"),
    [
        ({"weather_must_differ": True}, "Reroll until it differs"),
        ({"skill_dice": "3d6"}, "Helm. Roll 3d6"),
        ({"storm_damage": "4d8"}, "also costs 4d8 hit points"),
        ({"storm_drift": "backwards"}, "always backwards"),
        ({"sailor_cap": 7}, "give +7 at most"),
        ({"encounter_table": True}, "for an encounter"),
    ],
)
def test_a_house_rule_is_printed_only_when_it_is_in_force(switch, sentence):
    assert not has_text(print_document(CROSSING, "reference"), sentence)
    assert has_text(print_document(CROSSING | {"switches": switch}, "reference"), sentence)


def test_the_officers_rolls_are_printed_unless_they_are_switched_off():
    sentence = "each roll 1d20 + their bonus"
    assert [has_text(print_document(each, "reference"), sentence) for each in (CROSSING, CROSSING | FLAT)] == [1, 0]


def test_a_weather_table_printed_alone_has_no_crew_and_no_ports():
    printout = print_document(bundled().get("weather", "doldrums"), "weather")
    assert [word for word in ("Saltmouth", "Vesper", "Petrel", "on average") if has_text(printout, word)] == []


def test_a_route_prints_its_ports_its_other_waters_and_our_rules():
    kit = print_document(bundled().get("scenario", "passage"), "kit", traced=True)
    storm_cape = bundled().get("weather", "storm_cape")["name"]["en"]
    for words in ("Widow's Cove a haven, 1.5 off the course", storm_cape, "Press of sail", "Days of food"):
        assert has_text(kit, words), words
    assert "Gannet Roads" in page_texts(kit)[kit.contents["board"][0] - 1]


def test_only_the_gms_kit_knows_what_is_planted():
    scenario = CROSSING | {"encounters": [{"day": 7, "name": "The Zanzibar ghost"}]}
    assert "Zanzibar" in pdf_text(print_document(scenario, "kit"))
    assert "Zanzibar" not in pdf_text(print_document(scenario, "kit", seat="players"))


@pytest.mark.parametrize("days", [0.25, 10.25, 20, 41, 1000])
def test_the_route_of_any_passage_fits_one_full_size_page(days):
    printout = print_document(CROSSING | {"days": days}, "board", Options("letter", "fr", board="tiles"), traced=True)
    assert (printout.pages, audit(printout)) == (1, [])


@pytest.mark.parametrize(
    ("die", "spans", "printed"),
    [
        ({"die": "2d6"}, [{"from": 2, "to": 7}, {"from": 8, "to": 12}], ("roll 2d6", "2–7 Light", "8–12 Storm")),
        ({}, [{"weight": 3}, {"weight": 1}], ("d4 Wind", "1–3 Light", "4 Storm")),
    ],
)
def test_a_weather_table_prints_on_its_own_dice_with_its_notes(die, spans, printed):
    fair = {"wind": "light", "direction": "astern", "difficulty": 6, "success": 1, "failure": 0.5, "notes": "Gulls"}
    foul = {"wind": "storm", "direction": "ahead", "difficulty": 20, "success": 0, "failure": -1}
    table = {"kind": "weather", "name": "Our sea", "rows": [fair | spans[0], foul | spans[1]]} | die
    sheet = print_document(table, "weather")
    assert [words for words in (*printed, "(Gulls)") if not has_text(sheet, words)] == []


@pytest.mark.parametrize("scale", ["percent", "d20", "small"])
def test_a_pcs_card_gives_the_target_that_the_screen_asks_for_in_the_tables_own_system(scale):
    definitions = bundled().overlay([{"kind": "party", "id": "party", "scale": {"kind": scale}}])
    match = Match.start(CROSSING, 1, definitions)
    cards = Pages(print_match(match, "cards"))
    for action in (
        {"type": "cast_off"},
        {"type": "set", "values": {"weather": 6}},
        {"type": "dice", "who": "players"},
    ):
        match.apply("gm", action)
    match.apply("gm", {"type": "sail"})
    while match.pending.purpose != "officer":
        match.apply("gm", {"type": "answer"})
    asked, difficulty = match.awaited_dice()["own"], match.view()["weather"]["difficulty"]
    figures = cards.after("Barnaby Holt").read(r"Difficulty, then [a-z ]+: ([\d ]+)").split()
    ladder = dict(zip(map(int, figures[::2]), map(int, figures[1::2]), strict=True))
    assert ladder[difficulty] == asked["aim"]["target"]
    cards.after("Barnaby Holt").says(f"{asked['dice'].removeprefix('1')} Help the helm")
    cards.after("Isaure Delorme").says("1d20+2 Help the helm")


def test_a_routes_names_hide_none_of_its_days():
    board = pdf_text(print_document(bundled().get("scenario", "passage"), "board", Options(board="table")))
    assert "1 2 3 4 5 6 7 1 2 3 4 5 6 7 8 Saltmouth Gannet Roads Cape Vesper Widow's Cove" in board


def test_the_way_to_a_haven_is_as_long_on_paper_as_on_screen():
    match = Match.start("passage", 1)
    match.apply("gm", {"type": "set", "values": {"day": 12, "course": "2/2", "party/ship1.left": 7}})
    legs = print_match(match, "legs")
    match.apply("gm", {"type": "set_course", "to": 3})
    assert has_text(legs, f"7 {match.view()['length']} 6")
