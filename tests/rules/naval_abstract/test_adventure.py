"""The adventure edition: its caps, nerve and boarding, and the two tricks that it answers."""

import pytest

from support.abstract_fights import ANA, BEN, HIT, MISS, Fight, clash, scenario, ship
from weathergage.core.definitions import bundled
from weathergage.core.dice import Streams
from weathergage.core.errors import NotOpen
from weathergage.core.table import Table
from weathergage.games import rules_for

GAME = rules_for("naval_abstract", bundled())
RUNS = [40, pytest.param(1000, marks=pytest.mark.long)]


def test_repairs_mend_at_most_half_of_all_the_damage_taken():
    fight = clash("far", switches={"limited_repairs": True})
    fight.set(ship1__hit_points=60, ship1__advantages__repair=9)
    fight.do("gm", "end_turn", ship="ship1")
    assert (fight.blue.hit_points, fight.match.view()["ships"][0]["mendable"]) == (80, 0)
    fight.set(ship1__hit_points=70)
    assert fight.match.view()["ships"][0]["mendable"] == 5


def test_speed_advantages_are_capped():
    fight = clash(edge=True, switches={"limited_speed": True})
    fight.do(ANA, "morale", HIT, 4, kind="speed")
    fight.do(BEN, "morale", HIT, 4, kind="speed")
    assert fight.blue.advantages["speed"] == 3


def test_a_merchantman_strikes_at_half_hull_long_before_she_is_a_wreck():
    fight = clash(red={"document": {"temperament": "runner"}}, switches={"nerve": True})
    fight.set(ship2__hit_points=60)
    fight.do("gm", "skip", MISS, MISS, 100)
    assert (fight.red.fate, fight.red.hit_points) == ("struck", 50)


def test_a_crew_is_tested_when_its_escort_is_gone():
    convoy = [ship("Escort"), ship("Trader", damage=2)]
    fight = Fight(ship("Blue", speed=9), convoy, switches={"nerve": True})
    fight.do("gm", "auto", 1)
    fight.set(ship2__hit_points=0)
    fight.do("gm", "auto", 100)
    assert fight.ships["ship3"].nerve.resolve == "shaken"


def test_an_enemy_hears_one_demand_a_phase_and_strikes_if_her_nerve_fails():
    fight = clash(switches={"nerve": True})
    fight.do(ANA, "demand", MISS)
    with pytest.raises(NotOpen, match="one demand a phase"):
        fight.do(BEN, "demand")
    fight = clash(switches={"nerve": True})
    fight.set(ship2__hit_points=55)
    fight.do(ANA, "demand", HIT, 100)
    assert fight.red.fate == "struck"


def grappled():
    fight = clash("close", switches={"boarding_bouts": True})
    fight.do(ANA, "grapple", HIT)
    return fight


def test_a_boarding_is_fought_in_bouts_with_a_deed_for_each_pc():
    fight = grappled()
    assert (fight.awaited, fight.blue.hit_points) == ([ANA, BEN], 100)
    fight.do(ANA, "deed", deed="charge")
    fight.do(BEN, "deed", deed="sweep")
    fight.do("gm", "skip", HIT, HIT, 1)
    assert [party["wins"] for party in fight.match.view("public")["melee"]["parties"]] == [1, 0]
    assert fight.awaited == ["gm"]
    fight.do("gm", "skip", MISS, MISS, 1)
    ours, theirs = fight.match.game.consequences(fight.match.state)
    assert (theirs["fate"], theirs["changes"]["hands"]) == ("taken", 11)
    assert (ours["began"]["hands"], ours["changes"]["hands"]) == (20, 16)


def test_the_gm_can_still_enter_the_result_of_their_own_game():
    fight = grappled()
    fight.do("gm", "capture", ship="ship2")
    assert fight.match.outcome()["winner"] == "blue"


def test_ending_it_by_overrule_gives_a_crippled_ship_to_the_winner():
    fight = Fight(ship("Blue"), [ship("Red"), ship("Other")], switches={"cripple": True})
    fight.set(ship2__hit_points=0)
    fight.do("gm", "end", winner="blue")
    assert [one["lost"] for one in fight.match.game.consequences(fight.match.state)] == [False, True, False]


def share(document, runs, counts):
    found = 0
    for seed in range(runs):
        table = Table("naval_abstract", Streams(seed), recording=False)
        fight = GAME.start(document, table)
        while not GAME.outcome(fight):
            GAME.auto(fight, table)
        found += counts(fight)
    return found / runs


def beats_a_galleon(runs, **rules):
    document = scenario("petrel", {"name": "Galleon", "hull": "galleon"}, **rules)
    return share(document, runs, lambda fight: GAME.outcome(fight).winner == "blue")


def fluyt_escapes(runs, **rules):
    fluyt = bundled().get("ship", "petrel") | {"hull": "fluyt", "temperament": "runner"}
    pursuer = {"name": "Pursuer", "hull": "schooner", "upgrades": {"speed": 1}}
    return share(scenario(fluyt, pursuer, **rules), runs, lambda fight: fight.ships["ship1"].fate == "fled")


@pytest.mark.parametrize("runs", RUNS)
def test_drawing_off_to_repair_beats_a_galleon_by_the_book_but_not_in_the_adventure(runs):
    assert beats_a_galleon(runs) < 0.05
    assert beats_a_galleon(runs, switches={"wily_captains": True}) > 0.9
    assert beats_a_galleon(runs, edition="adventure") < 0.25


@pytest.mark.parametrize("runs", RUNS)
def test_a_slow_ship_that_boosts_speed_is_no_longer_sure_to_escape(runs):
    assert fluyt_escapes(runs, switches={"wily_captains": True}) > 0.9
    assert 0 < fluyt_escapes(runs, edition="adventure") < 0.75


@pytest.mark.parametrize("runs", RUNS)
def test_the_chase_can_go_either_way_in_the_adventure_edition(runs):
    chase = bundled().get("scenario", "chase") | {"edition": "adventure"}
    won = share(chase, runs, lambda fight: fight.ships["ship2"].fate in ("struck", "taken", "sunk"))
    print(won)
    assert 0.4 <= won <= 0.75
