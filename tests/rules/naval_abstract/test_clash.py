from fractions import Fraction
from itertools import product

import pytest

from support.abstract_fights import ANA, BEN, HIT, MISS, Fight, clash, ship
from support.dice import scripted
from weathergage.core.errors import NotAllowed, NotOpen
from weathergage.naval_abstract.rolls import secret_move

ANYWHERE = {"repair", "morale", "free"}


@pytest.mark.parametrize(
    ("distance", "actions"),
    [("far", ANYWHERE), ("gun_range", ANYWHERE | {"fire"}), ("close", ANYWHERE | {"fire", "ram", "board"})],
)
def test_the_distance_decides_which_actions_are_open(distance, actions):
    fight = clash(distance)
    assert fight.open_to(ANA) == actions
    for closed in {"fire", "ram", "board"} - actions:
        with pytest.raises(NotOpen, match="Close"):
            fight.do(ANA, closed)


@pytest.mark.parametrize(("distance", "left"), [("far", 100), ("gun_range", 90), ("close", 90)])
def test_in_range_each_ship_fires_its_damage_with_no_roll(distance, left):
    fight = clash(distance)
    fight.do("gm", "end_turn", ship="ship1")
    fight.do("gm", "proceed")
    assert (fight.blue.hit_points, fight.red.hit_points, fight.turn) == (left, left, 2)


def test_the_winner_of_the_speed_contest_plays_first_in_every_turn():
    fight = Fight(ship("Blue", 1), ship("Red", speed=9))
    fight.do(ANA, "roll", MISS, skill="sail")
    fight.do("gm", "proceed")
    fight.do(ANA, "roll", MISS, skill="manoeuvre")
    for turn in (1, 2, 3):
        assert (fight.turn, fight.active) == (turn, "ship2")
        with pytest.raises(NotOpen, match="turn of the Red"):
            fight.do(ANA, "fire")
        fight.do("gm", "proceed")
        fight.do(ANA, "fire", MISS)
    assert fight.stage == "sail"


def test_each_pc_takes_one_action_a_turn_in_any_order():
    fight = clash()
    fight.do(BEN, "fire", MISS)
    assert (fight.open_to(BEN), fight.awaited) == (set(), [ANA])
    with pytest.raises(NotOpen, match="already played"):
        fight.do(BEN, "repair")
    with pytest.raises(NotAllowed):
        fight.do(BEN, "repair", who=ANA)


@pytest.mark.parametrize(
    ("action", "parameters", "skill", "kind"),
    [
        ("fire", {}, "cannon", "damage"),
        ("repair", {}, "repair", "repair"),
        *(("morale", {"kind": kind}, "command", kind) for kind in ("damage", "speed", "manoeuvre", "repair")),
    ],
)
@pytest.mark.parametrize("face", [HIT, MISS])
def test_only_a_success_earns_the_advantage_of_its_action(action, parameters, skill, kind, face):
    fight = clash()
    (event,) = fight.do(ANA, action, face, **parameters)
    assert event["rolls"][0]["purpose"] == skill
    assert {name: count for name, count in fight.blue.advantages.items() if count} == ({kind: 1} if face == HIT else {})


@pytest.mark.parametrize("score", [3, 7])
def test_advantages_stack_are_worth_what_the_ship_says_and_last_one_turn(score):
    fight = clash(blue={"scores": {"damage": score}})
    fight.do(ANA, "fire", HIT)
    volley = fight.do(BEN, "fire", HIT)[-1]
    assert volley["details"] == [f"Damage +10, 2 advantages × {score} +{2 * score}"]
    assert fight.red.hit_points == 90 - 2 * score
    fight.do("gm", "proceed")
    fight.do("gm", "end_turn", ship="ship1")
    assert fight.red.hit_points == 80 - 2 * score


@pytest.mark.parametrize(("before", "after"), [(50, 58), (97, 100)])
def test_repairs_mend_the_score_of_each_advantage_up_to_full_hit_points(before, after):
    fight = clash("far")
    fight.set(ship1__hit_points=before)
    fight.do(ANA, "repair", HIT)
    fight.do(BEN, "morale", HIT, kind="repair")
    assert (fight.blue.hit_points, fight.blue.advantages["repair"]) == (after, 0)


def test_a_ship_at_no_hit_points_is_out_at_once_and_does_not_reply():
    fight = clash(red={"hit_points": 10})
    fight.do("gm", "end_turn", ship="ship1")
    assert (fight.red.fate, fight.blue.hit_points) == ("sunk", 100)
    assert fight.match.outcome() == {"result": "win", "winner": "blue", "reason": "Victory: Blue. The Red has sunk."}


def test_by_house_rule_it_is_crippled_and_falls_to_the_winner():
    fight = clash(red={"hit_points": 10}, switches={"cripple": True})
    fight.do("gm", "end_turn", ship="ship1")
    assert (fight.red.fate, fight.match.outcome()["winner"]) == ("crippled", "blue")
    assert [ship["lost"] for ship in fight.match.game.consequences(fight.match.state)] == [False, True]


@pytest.mark.parametrize(("face", "red_left", "blue_left"), [(HIT, 87, 90), (MISS, 100, 100)])
def test_by_house_rule_a_volley_needs_a_cannon_success(face, red_left, blue_left):
    fight = clash(switches={"volley_needs_success": True})
    fight.do(ANA, "fire", face)
    fight.do(BEN, "morale", HIT, kind="speed")
    fight.do("gm", "proceed", face)
    assert (fight.red.hit_points, fight.blue.hit_points) == (red_left, blue_left)


def test_a_free_action_takes_the_turn_and_the_volley_waits_for_the_gm():
    fight = clash()
    fight.do(ANA, "fire", MISS)
    (event,) = fight.do(BEN, "free", text="casts {fire} on the <b>sails</b>")
    assert event["text"] == "Blue 2 takes a free action: casts {fire} on the <b>sails</b>"
    assert (fight.open_to(BEN), fight.awaited, fight.red.hit_points) == (set(), ["gm"], 100)
    with pytest.raises(NotAllowed):
        fight.do(BEN, "judge", who=BEN, kind="damage", count=9)
    fight.do("gm", "judge", who=BEN, kind="damage", count=5)
    assert fight.red.hit_points == 100 - 10 - 5 * 3


def test_a_free_action_earns_nothing_unless_the_gm_says_so():
    fight = clash(pcs=1)
    fight.do(ANA, "free")
    fight.do("gm", "judge", who=ANA)
    assert fight.red.hit_points == 90


def test_the_gm_may_grant_an_advantage_despite_a_failure():
    fight = clash()
    fight.do(ANA, "fire", MISS)
    fight.do("gm", "award", ship="ship1", kind="damage")
    fight.do(BEN, "fire", MISS)
    assert fight.red.hit_points == 87


def test_the_group_may_give_the_result_of_its_own_dice():
    fight = clash()
    with pytest.raises(NotAllowed, match="own dice"):
        fight.do(ANA, "fire", result="success")
    fight.do("gm", "fire", who=ANA, result="success")
    fight.do("gm", "dice", who="players")
    fight.do(BEN, "fire", result="failure")
    assert fight.red.hit_points == 87


def test_a_player_types_a_real_d100_and_a_real_d4():
    match = clash(edge=True).match
    match = type(match)(match.save())
    match.act("gm", {"type": "dice", "who": "players"})
    match.act(ANA, {"type": "fire"})
    assert (match.pending.seat, match.pending.dice) == (ANA, "1d100")
    match.act(ANA, {"type": "answer", "value": "07"})
    assert match.pending.dice == "1d4"
    match.act(ANA, {"type": "answer", "value": 4})
    assert match.state.ships["ship1"].advantages["damage"] == 2


def test_the_weather_and_the_gm_modify_a_roll_and_the_chance_shown():
    fight = clash(gunnery={"amount": -20, "reason": "Heavy swell"})
    fight.do("gm", "modifier", purpose="cannon", amount=5, reason="New powder", announce=True)
    chances = {choice["action"]["type"]: choice["chance"] for choice in fight.match.choices(ANA)}
    assert (chances["fire"], chances["repair"]) == (0.35, 0.5)
    (event,) = fight.do(ANA, "fire", 36)
    assert "35 or less (Skill +50, Heavy swell −20, GM: New powder +5): failure" in event["details"][0]


@pytest.mark.parametrize(("face", "advantages"), [(1, 1), (2, 1), (3, 1), (4, 2)])
def test_with_the_edge_a_four_doubles_the_advantage_but_not_the_base_damage(face, advantages):
    fight = clash(pcs=1, edge=True)
    fight.do(ANA, "fire", HIT, face)
    assert fight.red.hit_points == 90 - 3 * advantages


def test_no_d4_is_rolled_after_a_failure_or_without_the_edge():
    with_edge, without = clash(edge=True), clash(red={"manoeuvre": 9})
    assert len(with_edge.do(ANA, "fire", MISS)) == len(without.do(ANA, "fire", HIT)) == 1


def test_a_doubled_free_action_is_shown_to_the_gm_to_judge():
    fight = clash(edge=True)
    fight.do(ANA, "free", 4)
    assert fight.match.view()["ships"][0]["crew"][0]["doubled"]
    assert not any(fight.blue.advantages.values())


def multipliers():
    fight = clash(edge=True).match.state
    blue, red = fight.ships.values()
    return [secret_move(fight, blue, blue.crew[0], red, scripted("naval_abstract", face)) for face in range(1, 5)]


def test_the_mean_multiplier_of_a_secret_move():
    assert Fraction(sum(multipliers()), 4) == Fraction(5, 4)


@pytest.mark.parametrize(
    ("actions", "at_least_one", "mean"),
    [(1, "1/4", "1/4"), (3, "37/64", "3/4"), (4, "175/256", "1"), (12, "16245775/16777216", "3")],
)
def test_the_chances_of_a_secret_move(actions, at_least_one, mean):
    single = Fraction(multipliers().count(2), 4)
    ways = {way: single ** sum(way) * (1 - single) ** way.count(0) for way in product((0, 1), repeat=actions)}
    assert sum(chance for way, chance in ways.items() if any(way)) == Fraction(at_least_one)
    assert sum(chance * sum(way) for way, chance in ways.items()) == Fraction(mean)
