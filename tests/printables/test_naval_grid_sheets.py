"""What the sheets of naval combat on a grid say."""

import pytest

from support.grid_fights import all_pcs, monster, scenario, ship
from support.pdf import audit, has_text, pdf_text
from weathergage import Match
from weathergage.core.definitions import bundled
from weathergage.core.game import box_numbers
from weathergage.core.wording import say, text
from weathergage_printables.jobs import Job
from weathergage_printables.naval_grid.cutouts import counters
from weathergage_printables.options import Options
from weathergage_printables.shop import print_match

EVERY_SWITCH = dict.fromkeys(
    (name for name, value in bundled().get("rules", "naval_grid")["switches"].items() if value is False), True
)


def printed(match, kind, seat="gm", code="", **options):
    return print_match(match, kind, Options(**options), seat, code, traced=True)


def says(printout, *phrases):
    return [phrase for phrase in phrases if not has_text(printout.pdf, phrase)] == []


def test_the_largest_ship_and_a_monster_share_a_page_with_their_damage_and_thresholds():
    grid = {"weapons": sorted(bundled().all("weapon"))}
    big = ship(8, 8, hull="ship_of_the_line", status="damaged", morale=90, upgrades={"speed": 1}, grid=grid)
    match = Match.start(scenario(big, monster("kraken", 16, 8), separate_batteries=True), 1)
    match.apply("gm", {"type": "set", "values": {"ship1.hull": 617}})
    sheets = printed(match, "ship", code="ABCDE-1", lang="fr", paper="letter")
    assert (sheets.pages, audit(sheets)) == (1, [])
    assert says(sheets, "617", "À 90, coule en 2", "8d20+110", "2d100+100", "Mortier", "Étreinte", "3000")


@pytest.mark.parametrize("switches", [{}, EVERY_SWITCH])
def test_the_reference_is_one_page_and_tells_the_house_rules_in_force(switches):
    reference = printed(Match.start(scenario(**switches), 1), "reference", lang="fr", paper="letter")
    assert (reference.pages, audit(reference)) == (1, [])
    assert says(reference, "bâbord et tribord se chargent") is bool(switches)


def test_every_number_comes_from_the_definitions():
    rules = bundled().get("rules", "naval_grid")
    changed = rules | {"command_bonus": 17, "aid_chance": 33, "facts": rules["facts"] | {"points": -44}}
    match = Match.start(scenario(ship(8, 8, crew=all_pcs()), escape_distance=9), 1, bundled().overlay([changed]))
    assert says(printed(match, "reference"), "+17", "33%", "over 9 cells")
    assert says(printed(match, "cards"), "+17", "33%", "−44")


def test_there_is_a_card_for_each_post_in_use_with_its_roll_first_and_the_ships_own_numbers():
    cards = printed(Match.start("duel", 1), "cards")
    words = pdf_text(cards.pdf).split()
    assert (words.count("Helmsman"), words.count("Cook"), words.count("Quartermaster")) == (1, 0, 1)
    assert says(cards, "Barnaby Holt", "Cannon 60 Broadside Deals 4d20+30", "A quarter turn costs 2, or 3", "1d2")
    assert not says(cards, "1 / 2 / 3")
    assert says(printed(Match.start("duel", 1), "cards", blank=True), "Cook", "Sailor", "Cannon ___")


def test_one_arc_template_serves_every_range():
    assert says(printed(Match.start("squadron", 1), "arcs"), "range 4, 5")


def test_the_players_copy_holds_no_figure_of_the_enemy_and_no_unseen_ship():
    secret = ship(16, 8, name="Phantom", hands=913, grid={"hull_points": 777, "firepower": "3d37+1"})
    match = Match.start(scenario(ship(4, 8, grid={"vacant": ["lookout"]}), secret, surprise_steps=1), 1)
    planted = ("Phantom", "777", "d37", "913")

    def leaked(seat):
        words = pdf_text(printed(match, "kit", seat, "ABCDE-1", board="page").pdf)
        return [each for each in planted if each in words]

    match.apply("gm", {"type": "next"})
    assert leaked("players") == []
    match.apply("gm", {"type": "next"})
    assert (leaked("players"), leaked("gm")) == (["Phantom"], list(planted))


def test_a_ships_box_numbers_follow_its_sheet_and_count_no_other_ship():
    def numbers(match, ship_id):
        boxes = box_numbers(match.game.values(match.state))
        return [boxes[f"{ship_id}.{name}"] for name in ("hull", "worst", "countdown", "loading", "hands", "morale")]

    squadron = Match.start("squadron", 1)
    assert numbers(squadron, "ship1") == numbers(squadron, "ship6") == [5, 6, 7, 8, 9, 10]
    assert says(printed(squadron, "ship", "red", "ABCDE-1"), "Hull points 5", "Most leaks so far 6")


@pytest.mark.parametrize("nerve", [False, True])
def test_a_captains_card_offers_to_demand_surrender_only_where_crews_have_nerve(nerve):
    match = Match.start(scenario(ship(8, 8, crew=all_pcs()), captains_call=True, nerve=nerve), 1)
    assert says(printed(match, "cards"), say(text("naval_grid.order.call.demand"), "en")) is nerve


@pytest.mark.parametrize(("seat", "enemy"), [("blue", "red"), ("red", "blue")])
def test_the_spare_counters_for_unseen_ships_are_the_enemys(seat, enemy):
    (slip,) = counters(Job(Match.start("duel", 1), seat, Options()))
    assert {counter.side for counter in slip.blocks[0].counters if counter.code == "?"} == {enemy}
