from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from support.abstract_fights import ANA, BEN, HIT, MISS, Fight, clash, scenario, ship
from support.dice import scripted
from weathergage.core.definitions import bundled
from weathergage.core.errors import NotAllowed, NotOpen
from weathergage.games import rules_for
from weathergage.naval_abstract import flow


def test_a_fight_opens_with_positioning_at_gun_range():
    fight = Fight(ship("Blue", 2), ship("Red"))
    assert (fight.stage, fight.distance, fight.awaited) == ("sail", "gun_range", [ANA, BEN])
    assert fight.open_to(ANA) == {"roll"}


def test_total_speed_is_the_base_plus_one_for_each_sail_success():
    fight = Fight(ship("Blue", 3), ship("Red", speed=6))
    events = fight.do("gm", "roll", HIT, MISS, HIT, skill="sail")
    total = next(event for event in events if event["type"].endswith("total.speed"))
    assert (total["text"], total["details"]) == ("The Blue has a total speed of 7.", ["Speed +5, Successful rolls +2"])
    assert fight.open_to(ANA) == {"course"}


def test_each_pc_has_one_roll_of_each_kind_and_distance_comes_before_the_edge():
    fight = Fight(ship("Blue", 2), ship("Red"))
    with pytest.raises(NotOpen, match="Sail rolls come first"):
        fight.do(ANA, "roll", skill="manoeuvre")
    fight.do(ANA, "roll", HIT, skill="sail")
    with pytest.raises(NotOpen, match="already played"):
        fight.do(ANA, "roll", skill="sail")
    fight.do(BEN, "roll", MISS, skill="sail")
    with pytest.raises(NotOpen, match="choosing the distance"):
        fight.do(ANA, "roll", skill="manoeuvre")
    fight.do(BEN, "course", ship="ship1", course="hold")
    fight.do("gm", "roll", HIT, HIT, skill="manoeuvre")
    assert (fight.stage, fight.turn, fight.awaited) == ("clash", 1, [ANA, BEN])


@pytest.mark.parametrize(
    ("before", "course", "after"),
    [
        ("gun_range", "hold", "gun_range"),
        ("gun_range", "open", "far"),
        ("gun_range", "close", "close"),
        ("close", "open", "gun_range"),
        ("far", "close", "gun_range"),
        ("close", "close", "close"),
        ("far", "open", "far"),
    ],
)
def test_the_faster_ship_moves_the_distance_by_one_band_at_most(before, course, after):
    fight = Fight(ship("Blue", 1), ship("Red"), distance=before)
    fight.do(ANA, "roll", HIT, skill="sail")
    fight.do(ANA, "course", ship="ship1", course=course)
    assert (fight.distance, fight.stage) == (after, "manoeuvre")


def test_the_slower_ship_does_not_choose():
    fight = Fight(ship("Blue", 1), ship("Red", speed=7))
    fight.do(ANA, "roll", HIT, skill="sail")
    assert (fight.open_to(ANA), fight.awaited) == (set(), ["gm"])
    with pytest.raises(NotOpen, match="only the faster ship"):
        fight.do(ANA, "course", ship="ship1", course="close")
    with pytest.raises(NotAllowed):
        fight.do(ANA, "course", ship="ship2", course="close")


def test_flight_needs_the_ship_to_be_far_already():
    near, far = (Fight(ship("Blue", 1), ship("Red"), distance=distance) for distance in ("gun_range", "far"))
    for fight in (near, far):
        fight.do(ANA, "roll", HIT, skill="sail")
    with pytest.raises(NotOpen, match="already Far"):
        near.do(ANA, "course", ship="ship1", course="flee")
    far.do(ANA, "course", ship="ship1", course="flee")
    assert far.match.outcome() == {"result": "draw", "winner": None, "reason": "No winner. The Blue has got away."}


@pytest.mark.parametrize(("lot", "first"), [(1, "ship1"), (2, "ship2")])
def test_a_first_tie_in_speed_holds_the_distance_and_draws_lots(lot, first):
    fight = Fight(ship("Blue", 1), ship("Red"))
    fight.do(ANA, "roll", MISS, lot, skill="sail")
    fight.do(ANA, "roll", MISS, skill="manoeuvre")
    assert (fight.distance, fight.active) == ("gun_range", first)


def test_a_later_tie_keeps_the_order_and_rolls_nothing():
    fight = Fight(ship("Blue"), ship("Red"))
    fight.do("gm", "auto", 2)
    for _ in range(3):
        fight.do("gm", "auto")
    assert (fight.turn, fight.red.rank, fight.blue.rank) == (5, 1, 2)


@pytest.mark.parametrize("distance", ["far", "gun_range", "close"])
@pytest.mark.parametrize(("faces", "edge"), [((HIT, HIT), "ship1"), ((HIT, MISS), ""), ((MISS, MISS), "ship2")])
def test_the_higher_manoeuvre_total_has_the_edge_at_any_distance(distance, faces, edge):
    fight = Fight(ship("Blue", 2, speed=6), ship("Red", manoeuvre=5), distance=distance)
    fight.do("gm", "roll", MISS, MISS, skill="sail")
    fight.do(ANA, "course", ship="ship1", course="hold")
    fight.do("gm", "roll", *faces, skill="manoeuvre")
    assert fight.edge == edge


def finish_phase(fight):
    while fight.stage == "clash":
        fight.do("gm", "end_turn", ship=fight.active)


def test_the_edge_lasts_one_clash_phase():
    fight = clash(edge=True)
    for _ in range(4):
        fight.do("gm", "end_turn", ship=fight.active)
    assert (fight.turn, fight.edge) == (3, "ship1")
    finish_phase(fight)
    assert (fight.turn, fight.stage, fight.edge) == (4, "sail", "")


@pytest.mark.parametrize(("expire", "speed", "manoeuvre"), [(False, 8, 7), (True, 6, 4)])
def test_advantages_of_speed_and_manoeuvre_count_once_in_the_next_positioning(expire, speed, manoeuvre):
    fight = clash(blue={"scores": {"speed": 2, "manoeuvre": 3}}, switches={"advantages_expire": expire})
    fight.do(ANA, "morale", HIT, kind="speed")
    fight.do(BEN, "morale", HIT, kind="manoeuvre")
    finish_phase(fight)
    fight.do("gm", "roll", MISS, MISS, skill="sail")
    fight.do(ANA, "course", ship="ship1", course="hold")
    fight.do("gm", "roll", MISS, MISS, skill="manoeuvre")
    assert {figure: total.points for figure, total in fight.blue.totals.items()} == {
        "speed": speed,
        "manoeuvre": manoeuvre,
    }
    assert not any(fight.blue.advantages.values())


def contest_odds(stage, ours, theirs):
    """Every way that the dice can fall, played through the rules."""
    game, results = rules_for("naval_abstract", bundled()), Counter()
    figure, rollers = "speed" if stage == "sail" else "manoeuvre", len(ours["crew"]) + len(theirs["crew"])
    for faces in product((HIT, MISS), repeat=rollers):
        table = scripted("naval_abstract", *faces, 1)
        fight = game.start(scenario(ours, theirs), table)
        fight.stage = stage
        flow.end_contest(fight, table)
        pair = fight.pairs["ship1-ship2"]
        results[pair.chooser if figure == "speed" else pair.edge] += Fraction(1, 2**rollers)
    return results["ship1"], results[""], results["ship2"]


@pytest.mark.parametrize("stage", ["sail", "manoeuvre"])
@pytest.mark.parametrize(
    ("gap", "sixteenths"),
    [
        (-1, (16, 0, 0)),
        (0, (15, 1, 0)),
        (1, (11, 4, 1)),
        (2, (5, 6, 5)),
        (3, (1, 4, 11)),
        (4, (0, 1, 15)),
        (5, (0, 0, 16)),
    ],
)
def test_four_pcs_against_a_higher_base(stage, gap, sixteenths):
    odds = contest_odds(stage, ship("Blue", 4), ship("Red", speed=5 + gap, manoeuvre=4 + gap))
    assert odds == tuple(Fraction(share, 16) for share in sixteenths)


@pytest.mark.parametrize(("pcs", "tie"), [(4, Fraction(35, 128)), (0, 1)])
def test_equal_ships_tie(pcs, tie):
    assert contest_odds("sail", ship("Blue", pcs), ship("Red", pcs))[1] == tie


@pytest.mark.parametrize(("distance", "played", "volleys"), [("far", 0, 0), ("gun_range", 3, 0), ("close", 6, 3)])
def test_how_long_an_escape_takes(distance, played, volleys):
    fight = Fight(ship("Blue", speed=6, document={"temperament": "runner"}), ship("Red"), distance=distance)
    while not fight.match.ending():
        fight.do("gm", "auto")
    assert (fight.blue.fate, fight.blue.hit_points) == ("fled", 100 - 10 * volleys)
    assert fight.match.game.tally(fight.match.state).length == played


def test_closing_from_far_gives_fire_from_turn_one_and_boarding_from_turn_four():
    fight, first = Fight(ship("Blue", 1, speed=9), ship("Red"), distance="far"), {}
    positioned = []
    while fight.turn <= 7:
        if fight.stage == "sail":
            positioned.append(fight.turn)
            fight.do(ANA, "roll", MISS, skill="sail")
            fight.do(ANA, "course", ship="ship1", course="close")
            fight.do(ANA, "roll", MISS, skill="manoeuvre")
        first = dict.fromkeys(fight.open_to(ANA), fight.turn) | first
        fight.do("gm", "end_turn", ship=fight.active)
    assert (positioned, first["fire"], first["board"], first["ram"]) == ([1, 4, 7], 1, 4, 4)
