"""The adventure edition, rule by rule."""

import pytest

from support.grid_fights import FAIL, GAME, PASS, Bench, all_pcs, monster, officer, scenario, ship
from weathergage import Match
from weathergage.core.errors import Refusal
from weathergage.naval_grid.terms import TROUBLES

#: With every die a 1, a brigantine's broadside does this much; and a fifth of her hull with these faces.
PLAIN, HARD = 34, [5, 5, 5, 5]


def windy(blue, red=None, wind="north", **switches):
    return Bench(blue, red or ship(20, 14), more={"wind": wind}, wind=True, **switches).begin()


def crewed(red=None, **switches):
    return Bench(ship(8, 8, crew=all_pcs()), red, **switches).begin()


def test_an_edition_is_a_set_of_switches_and_any_one_can_be_changed():
    document = scenario(more={"edition": "adventure"}, nerve=False)
    switches = Match.start(document, 1).view()["switches"]
    assert (switches["wind"], switches["separate_batteries"], switches["nerve"]) == (True, True, False)
    assert Match.start("duel", 1).view()["wind"] is None


@pytest.mark.parametrize(
    ("hull", "heading", "wind", "cost"),
    [
        ("brigantine", "north", "north", 2),
        ("brigantine", "east", "north", 1),
        ("brigantine", "north", "calm", 1),
        ("longboat", "north", "north", 1),
    ],
)
def test_an_advance_into_the_wind_costs_two_except_under_oars(hull, heading, wind, cost):
    assert windy(ship(8, 8, heading, hull, grid={"speed": 9}), wind=wind).turn("advance").blue.points == 9 - cost


def test_the_ship_furthest_upwind_has_ten_more_in_the_helm_contest():
    assert [roll["target"] for roll in windy(ship(8, 8), wind="south").rolls("navigation")] == [60, 70]
    assert [roll["target"] for roll in windy(ship(8, 14)).rolls("navigation")] == [60, 60]


@pytest.mark.parametrize(("side", "wind"), [("blue", "north"), ("red", "north"), ("blue", "east"), ("red", "west")])
def test_a_scenario_gives_the_weather_gage_and_the_distance(side, wind):
    ships = [[{"ship": "petrel"}]] * 2
    more = {"edition": "adventure", "wind": wind, "weather_gage": side, "chart": {"gap": 6}}
    bench = Bench(*ships, more=more)
    assert bench.view()["wind"]["gage"] == getattr(bench, side).id
    assert max(abs(bench.blue.x - bench.red.x), abs(bench.blue.y - bench.red.y)) == 6


@pytest.mark.parametrize(
    ("heading", "moves", "wind", "end"),
    [
        ("east", (), "north", (9, 8)),
        ("east", ("starboard",), "north", (8, 9)),
        ("east", ("port",), "north", (8, 8)),
        ("east", ("advance",), "north", (9, 8)),
        ("east", (), "calm", (8, 8)),
    ],
)
def test_headway_carries_a_ship_that_made_no_advance(heading, moves, wind, end):
    blue = windy(ship(8, 8, heading), wind=wind, headway=True).turn(*moves).blue
    assert (blue.x, blue.y) == end


def test_a_ship_that_lies_to_has_no_headway_and_her_ghost_shows_both():
    bench = windy(ship(8, 8, "east"), headway=True)
    ends = {choice.action["order"]: choice.data["path"][-1]["x"] for choice in bench.choices(row="helm")}
    assert (ends["anchor"], bench.choices(row="course")[0].data["path"][-1]["x"]) == (8, 9)
    assert bench.order("helm", "anchor").act("next").blue.x == 8


@pytest.mark.parametrize(("cells", "target"), [(1, 80), (2, 70), (3, 60), (4, 50)])
def test_range_counts_by_quarters(cells, target):
    bench = Bench(red=ship(8 + cells, 8), range_bands=True).begin()
    assert bench.choices(row="guns")[0].chance is not None
    assert bench.turn(fire="before").rolls("cannon")[0]["target"] == target


@pytest.mark.parametrize(("heading", "damage"), [("north", PLAIN), ("east", 51), ("west", 51)])
def test_a_rake_does_half_as_much_again(heading, damage):
    assert Bench(red=ship(11, 8, heading), raking=True).begin().turn(fire="arc").red.leaks == damage


def test_a_monster_cannot_be_raked():
    assert Bench(red=monster("kraken", 11, 8, heading="east"), raking=True).begin().turn(fire="arc").red.leaks == 340


def test_a_gunner_who_fires_as_she_bears_waits_for_the_best_point_of_the_course():
    bench = crewed(ship(11, 7, "north"), range_bands=True, raking=True)
    bench.act("course", bench.blue, moves=["starboard", "advance"]).order("guns", "round").act("next")
    assert len(bench.rolls("cannon")) == 1
    bench = Bench(ship(8, 10, "east", crew=all_pcs()), ship(9, 8, "east"), range_bands=True).begin()
    bench.act("course", bench.blue, moves=["advance"]).order("guns", "close").act("next")
    assert bench.rolls("cannon")[0]["target"] == 70
    assert not crewed(range_bands=True).order("helm", "anchor").order("guns", "close").act("next").rolls("cannon")


@pytest.mark.parametrize(("x", "heading", "dead"), [(10, "north", 3), (10, "east", 5), (11, "north", 1)])
def test_grapeshot_within_half_range_fells_a_share_of_the_crew(x, heading, dead):
    assert (
        crewed(ship(x, 8, heading), range_bands=True, raking=True).turn(fire="arc", shot="grape").red.hands == 20 - dead
    )


def test_trouble_comes_of_a_fifth_of_the_hull_a_rake_or_chain_shot():
    assert crewed(trouble=True).turn(fire="arc", damage=[5, 5, 5, 4]).red.troubles == []
    assert crewed(trouble=True).turn(fire="arc", damage=HARD, trouble=4).red.troubles == ["guns"]
    weak = Bench(ship(8, 8, grid={"firepower": 2}), ship(11, 8, "east"), trouble=True, raking=True).begin()
    assert weak.turn(fire="arc").red.troubles == ["fire"]
    assert crewed(trouble=True).turn(fire="arc", shot="chain").red.troubles == ["rigging"]


def test_a_trouble_that_she_has_already_passes_to_the_next():
    bench = crewed(trouble=True)
    bench.red.troubles = ["officer", "fire"]
    assert bench.turn(fire="arc", damage=HARD, trouble=6).red.troubles[-1] == "rigging"


def troubled(*troubles, **switches):
    bench = crewed(trouble=True, **switches)
    bench.blue.troubles = list(troubles)
    return bench


def test_what_each_trouble_does():
    assert troubled("fire", "holed").turn().blue.leaks == 25 + 12
    assert troubled("rudder").turn("port").blue.points == 9 - 4
    assert troubled("guns").turn(fire="arc").red.leaks == PLAIN // 2
    assert troubled("officer").turn(fire="arc").rolls("cannon")[0]["target"] == 50
    with pytest.raises(Refusal, match="only one move"):
        troubled("rigging").turn("advance", "advance")
    holed = troubled("holed")
    holed.blue.hull = 200
    with pytest.raises(Refusal, match="hole is plugged"):
        holed.turn(patch=True)


@pytest.mark.parametrize("trouble", TROUBLES)
def test_the_carpenter_clears_one_trouble_instead_of_patching(trouble):
    bench = troubled(trouble, scaled_patching=True).order("helm", "anchor").order("repair", trouble)
    bench.blue.hull = 200
    assert bench.load(repair=FAIL).act("next").turn().blue.troubles == [trouble]
    hull = bench.blue.hull
    assert (bench.act("next").blue.troubles, bench.blue.hull, bench.blue.fresh) == ([], hull, ["carpenter"])


def test_the_quartermaster_can_clear_the_worst_trouble():
    bench = Bench(ship(8, 8, crew=all_pcs()), trouble=True).begin(command=[FAIL, PASS])
    bench.blue.troubles = ["rudder", "fire"]
    assert bench.aid("trouble").load(aid=PASS).rest().blue.troubles == ["rudder"]


@pytest.mark.parametrize(
    ("hull", "order", "closed"),
    [("brigantine", "patch", 12), ("brigantine", "all_hands", 27), ("galleon", "patch", 35)],
)
def test_patching_is_scaled_to_the_hull_and_doubled_by_the_gunners(hull, order, closed):
    bench = Bench(ship(2, 2, hull=hull), scaled_patching=True).begin().order("helm", "anchor").order("repair", order)
    bench.blue.hull, bench.blue.loading = 100, [2 * bench.blue.gunners]
    assert bench.act("next").blue.hull == 100 + closed


def calling(call, red=None, **switches):
    bench = crewed(red, captains_call=True, **switches).order("helm", "anchor").order("call", call)
    return bench.order("guns", "round").load(command=PASS)


def test_double_shot_tells_only_within_half_range_and_once_a_round():
    assert (calling("double").act("next").red.leaks, calling("double").act("next").blue.has_call) == (PLAIN, True)
    bench = calling("double", ship(10, 8)).act("next")
    assert (bench.red.leaks, bench.blue.has_call, bench.blue.boons) == (PLAIN * 175 // 100, False, [])
    assert bench.rest(3).blue.has_call


def test_a_call_that_is_not_heard_is_spent():
    bench = calling("double", ship(10, 8)).load(command=FAIL).act("next")
    assert (bench.red.leaks, bench.blue.has_call) == (PLAIN, False)


def test_bracing_leaves_a_quarter_of_the_hits_until_her_next_turn():
    bench = calling("brace").act("next").turn(fire="arc")
    assert bench.blue.leaks == PLAIN // 4
    assert bench.turn().blue.boons == []


def test_crowding_on_sail_waits_until_the_points_run_short():
    bench = calling("sail")
    assert bench.turn("port", "port").turn().turn("port", "advance").turn().blue.points == 2
    assert bench.turn().blue.points == 6


def test_the_lookout_finds_a_weak_point_or_reads_the_enemys_course():
    def watching(order):
        return crewed(lookouts_call=True).order("helm", "anchor").order("watch", order).act("next")

    assert watching("weak_point").rolls("cannon")[0]["target"] == 80
    bench = watching("course")
    assert [bench.view(seat)["ships"][1]["forecast"] is not None for seat in ("blue", "red")] == [True, False]
    assert [roll["target"] for roll in bench.turn(fire="arc").rolls("cannon")] == [60, 40]


def test_from_alongside_the_lookout_picks_off_an_officer_and_then_has_a_fresh_choice():
    def sniping(red, **faces):
        bench = crewed(red, lookouts_call=True, trouble=True).order("helm", "anchor").order("guns", "hold")
        return bench.order("watch", "snipe").load(**faces).act("next")

    assert sniping(ship(10, 8), lookout=PASS).red.troubles == []
    missed, hit = sniping(ship(9, 8), lookout=FAIL), sniping(ship(9, 8), lookout=PASS)
    assert (missed.red.troubles, missed.blue.standing_orders["watch"]) == ([], "snipe")
    assert (hit.red.troubles, "watch" in hit.blue.standing_orders, hit.blue.fresh) == (["officer"], False, ["lookout"])


def test_a_lookout_who_has_calls_to_make_leaves_a_popgun_alone():
    def shots(**switches):
        blue = ship(8, 8, crew=all_pcs(), grid={"weapons": ["swivel_gun"]})
        bench = Bench(blue, ship(9, 8), **switches).begin().order("helm", "anchor").order("watch", "rest")
        return bench.act("next").types().count("weapon.hit")

    assert (shots(), shots(lookouts_call=True)) == (1, 0)


def test_chain_shot_is_as_sure_from_afar_as_alongside_and_takes_her_speed_points():
    bench = crewed(ship(12, 8), range_bands=True, trouble=True).order("helm", "anchor").order("guns", "round")
    chances = {choice.action["order"]: choice.chance for choice in bench.choices(row="guns")}
    assert (chances["round"], chances["chain"], bench.red.points) == (0.5, 0.8, 9)
    bench.order("guns", "chain").act("next")
    assert (bench.rolls("cannon")[0]["target"], bench.red.troubles, bench.red.points) == (80, ["rigging"], 0)


@pytest.mark.parametrize(
    ("hull", "wrecks", "fate"), [(-49, True, "fighting"), (-50, True, "sunk"), (-50, False, "fighting")]
)
def test_a_ship_a_fifth_of_her_hull_under_her_threshold_sinks_as_the_step_ends(hull, wrecks, fate):
    bench = crewed(wrecks=wrecks)
    bench.red.hull = hull
    assert bench.turn().red.fate == "fighting"
    assert bench.turn().red.fate == fate


def test_npc_officers_call_aid_and_clear_trouble():
    match, seen = Match.start("broadsides", 0), set()
    for seed in range(6):
        match = Match.start("broadsides", seed)
        while not match.ending():
            events = match.act("gm", {"type": "auto"})
            seen |= {event["type"].split(".")[1] for event in events if event["text"].startswith("The Shrike's")}
    assert {"call", "aid", "trouble"} <= seen


def test_nerve_is_tested_on_a_rake_and_at_half_hull_and_a_merchantman_strikes_at_once():
    bench = crewed(ship(11, 8, "east"), nerve=True, raking=True).turn(fire="arc")
    assert (len(bench.rolls("nerve")), bench.red.nerve.resolve) == (1, "steady")
    prize = ship(11, 8, hull="fluyt", placed={"merchant": True})
    bench = crewed(prize, nerve=True)
    bench.red.hull = 160
    assert (bench.turn(fire="arc", nerve=FAIL).red.fate, bench.red.hull) == ("struck", 126)


def test_the_players_never_test_their_nerve():
    bench = crewed(nerve=True)
    bench.blue.hull = 30
    assert not bench.turn().turn(fire="arc", nerve=FAIL).rolls("nerve")


def test_a_demand_and_the_loss_of_her_escort_try_a_crews_nerve():
    prize = ship(11, 8, hull="fluyt", placed={"merchant": True})
    assert calling("demand", prize, nerve=True).load(nerve=FAIL).act("next").red.fate == "struck"
    bench = crewed([prize, ship(20, 2)], nerve=True)
    assert bench.act("strike", bench.fight.ships[2]).turn(nerve=FAIL).act("next").red.fate == "struck"


def grappled(**options):
    bench = crewed(ship(9, 8), boarding=True, **options)
    bench.act("course", bench.blue, moves=[], board=True).order("guns", "hold").act("next")
    return bench


def test_a_boarding_is_a_grapple_then_a_bout_in_each_step():
    bench = grappled()
    assert (bench.blue.grappled, bench.rolls("manoeuvre")[0]["target"], len(bench.view("public")["melees"])) == (
        "ship2",
        50,
        1,
    )
    with pytest.raises(Refusal, match="grappled"):
        bench.act("course", bench.red, moves=["advance"])
    bench.act("deed", bench.red, post="captain", deed="rally").act("skip").act("skip").act("skip")
    assert (bench.red.fate, len(bench.rolls("bout")), bench.outcome.winner) == ("taken", 2, "blue")
    assert max(bench.red.hands, bench.blue.hands) < 20


def test_each_pc_is_asked_for_a_deed_and_cutting_free_ends_it():
    gunner = "blue/ship1/gunner"
    bench = grappled(held=[gunner]).act("next")
    assert GAME.awaited(bench.fight, bench.table) == [gunner]
    assert {choice.data["row"] for choice in bench.choices(gunner)} == {"deed"}
    bench.act("deed", bench.blue, gunner, post="gunner", deed="cut").act("next")
    assert (bench.blue.grappled, bench.red.grappled, bench.fight.melees) == ("", "", [])


def test_the_gm_can_take_a_boarding_into_their_own_game():
    bench = grappled()
    bench.act("board", bench.blue, target="ship2").act("boarded", winner="ship1")
    assert (bench.red.fate, bench.fight.melees) == ("taken", [])


def test_a_sinking_ship_cannot_grapple():
    bench = crewed(ship(9, 8), boarding=True)
    bench.blue.hull = 0
    assert not bench.act("course", bench.blue, moves=[], board=True).act("next").blue.grappled


def test_the_gm_sets_the_wind_and_a_trouble():
    match = Match.start("broadsides", 1)
    match.apply("gm", {"type": "set", "values": {"wind": "calm", "ship1.fire": True, "ship2.nerve": "shaken"}})
    view = match.view("blue")
    assert (view["wind"]["origin"], [one["id"] for one in view["ships"][0]["troubles"]]) == (None, ["fire"])


def test_one_person_at_two_posts_fights_once():
    both = [officer(post) | {"id": "ana"} for post in ("helmsman", "gunner")]
    bench = Bench(ship(8, 8, crew=both), ship(9, 8), boarding=True).begin()
    bench.act("course", bench.blue, moves=[], board=True).act("next")
    assert {choice.group for choice in bench.choices("blue", "deed")} == {"captain", "helmsman"}


@pytest.mark.parametrize(("hull", "officers"), [("longboat", 1), ("cutter", 2), ("brigantine", 5)])
def test_a_small_crew_has_few_officers_to_lead_it_in_a_boarding(hull, officers):
    bench = crewed(ship(9, 8, hull=hull), boarding=True, npcs_count_as_pcs=True)
    bench.act("course", bench.blue, moves=[], board=True).order("guns", "hold").act("next")
    assert len({choice.group for choice in bench.choices("red", "deed")}) == officers
