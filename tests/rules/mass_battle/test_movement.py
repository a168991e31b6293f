"""Losses and morale, rallying, orders and transit."""

import pytest

from support.battles import GAME, TABLES, line, quiet_table, staged, unit
from support.dice import scripted
from weathergage.core.errors import Refusal
from weathergage.core.events import told
from weathergage.mass_battle.morale import check_morale, men_at_threshold, take_losses
from weathergage.mass_battle.movement import order_limit


def moving(blue, red=None, **more):
    battle = staged(blue, red or line(), phase="movement", **more)
    for side in battle.sides:
        side.by_hand = True
    return battle


def give(battle, action, seat="blue"):
    GAME.apply(battle, seat, action, quiet_table())


def order(battle, to, *codes):
    give(battle, {"type": "order", "units": list(codes), "to": to})


def move(battle, *faces):
    """Resolve the movement phase with these dice, and skip the next round's combat."""
    table = scripted("mass_battle", *faces, 1)
    GAME.apply(battle, "gm", {"type": "proceed"}, table)
    assert not table.streams.faces
    battle.phase, battle.sequence = "movement", []


def refusal(battle, action, seat="blue"):
    with pytest.raises(Refusal) as refused:
        give(battle, action, seat)
    assert refused.value.message("fr")
    return refused.value.code.removeprefix("mass_battle.")


def test_losses_are_a_share_of_the_starting_men_to_the_nearest():
    (ours,) = staged([unit(men=130)], line()).sides[0].units
    ours.men = 60
    assert take_losses([ours], 3, [])[0] == 4
    assert ours.men == 56


@pytest.mark.parametrize("rate", [5, 24])
def test_a_unit_with_no_men_left_is_eliminated(rate):
    (ours,) = staged([unit()], line()).sides[0].units
    ours.men = 5
    assert take_losses([ours], rate, [25, 50]) == (5, [])
    assert (ours.men, ours.place) == (0, "destroyed")


@pytest.mark.parametrize(
    ("remaining", "men", "rate", "checks"),
    [
        (False, 100, 24, 0),
        (False, 100, 25, 1),
        (False, 75, 24, 0),
        (False, 51, 1, 1),
        (False, 76, 26, 2),
        (True, 100, 25, 0),
        (True, 51, 1, 1),
        (True, 26, 1, 1),
    ],
)
def test_each_threshold_calls_for_one_check_when_it_is_reached(remaining, men, rate, checks):
    battle = staged([unit()], line(), switches={"thresholds_remaining": remaining})
    (ours,) = battle.sides[0].units
    ours.men = men
    assert take_losses([ours], rate, GAME.tables(battle).thresholds)[1] == [(ours, checks)] * bool(checks)


def test_the_marks_on_a_loss_track_are_where_the_checks_fall():
    assert [men_at_threshold(21, share) for share in (25, 50)] == [15, 10]


def test_a_morale_check_is_a_rally_test_whose_failure_sends_the_unit_to_the_rally_box():
    battle = staged([unit("left"), unit("left"), unit("left")], line(), round=5)
    blue = battle.sides[0]
    table = scripted("mass_battle", 65, 66, 1, 66)
    check_morale(battle, blue, list(zip(blue.units, (1, 2, 2), strict=True)), TABLES, table)
    assert [(each.place, each.due) for each in blue.units] == [("left", 0), ("rally", 8), ("rally", 8)]
    assert (len(table.events), blue.rallied_in) == (1, 0)


def test_the_rallied_go_to_the_rally_box_and_the_rest_leave_the_field_alive():
    battle = moving([*line(), unit("fleeing"), unit("fleeing"), unit("fleeing")])
    give(battle, {"type": "rally", "units": ["B6"], "attempt": False})
    move(battle, 65, 66)
    assert [(each.place, each.men) for each in battle.sides[0].units[3:]] == [("rally", 100), *[("fled", 100)] * 2]


@pytest.mark.parametrize(("arm", "back"), [("infantry", 8), ("archers", 8), ("cavalry", 7), ("mounted_archers", 7)])
def test_a_unit_rallied_in_round_5_returns_to_the_reserve(arm, back):
    battle = moving([unit("fleeing", type=arm), *line()], round=5)
    move(battle, 1)
    while battle.round <= back:
        assert battle.sides[0].units[0].place == "rally"
        move(battle)
    assert battle.sides[0].units[0].place == "reserve"


def test_even_a_failed_rally_costs_the_next_rounds_orders_only():
    battle = moving([*line(), unit("fleeing"), unit()])
    order(battle, "left", "B5")
    move(battle, 100)
    assert refusal(battle, {"type": "order", "units": ["B1"], "to": "reserve"}) == "rallying"
    move(battle)
    assert order_limit(battle, battle.sides[0], TABLES) == 11


def test_letting_the_fugitives_go_leaves_the_commander_free():
    battle = moving([*line(), unit("fleeing")])
    give(battle, {"type": "rally", "units": ["B4"], "attempt": False})
    move(battle)
    assert order_limit(battle, battle.sides[0], TABLES) == 11


def test_a_commander_of_value_2_orders_8_units_of_which_5_need_a_check():
    battle = moving([unit()] * 9 + line(), blue_side={"commander": {"value": 2}})
    order(battle, "left", *(f"B{n}" for n in range(1, 9)))
    assert refusal(battle, {"type": "order", "units": ["B9"], "to": "left"}) == "too_many_orders"
    move(battle, 1, 2, 3, 10, 2)
    assert [each.place == "transit" for each in battle.sides[0].units[:9]] == [1, 1, 1, 1, 1, 0, 0, 1, 0]


@pytest.mark.parametrize(
    ("place", "arm", "rounds"),
    [("reserve", "infantry", 1), ("right", "infantry", 2), ("right", "cavalry", 1), ("left", "infantry", 3)],
)
def test_a_unit_waits_in_transit_and_less_long_when_nobody_faces_it(place, arm, rounds):
    battle = moving([unit(place, type=arm), unit("centre")], [unit("left"), unit("centre")])
    order(battle, "centre", "B1")
    for _ in range(rounds):
        move(battle)
        assert battle.sides[0].units[0].place == "transit"
        assert refusal(battle, {"type": "order", "units": ["B1"], "to": "left"}) == "out_of_reach"
    move(battle)
    assert battle.sides[0].units[0].place == "centre"


def test_both_sides_move_at_once_so_neither_slips_away_unengaged():
    battle = moving(line())
    order(battle, "reserve", "B1")
    give(battle, {"type": "order", "units": ["R1"], "to": "reserve"}, "red")
    move(battle)
    assert [side.units[0].due for side in battle.sides] == [4, 4]


def test_an_order_is_taken_back_by_sending_the_unit_to_where_it_stands():
    battle = moving(line())
    order(battle, "centre", "B1", "B3")
    order(battle, "left", "B1")
    assert battle.sides[0].orders == {"B3": "centre"}


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        ("blue", {"type": "order", "units": ["B1"], "to": "left_support"}, "not_missile"),
        ("blue", {"type": "order", "units": ["R1"], "to": "left"}, "unknown_unit"),
        ("blue", {"type": "concede", "side": "red"}, "not_your_army"),
        ("blue", {"type": "proceed"}, "gm_only"),
        ("blue", {"type": "rally", "units": ["B1"], "attempt": True}, "not_fleeing"),
        ("blue", {"type": "aim", "zone": "left", "target": "reserve"}, "bad_target"),
        ("blue", {"type": "reconsider"}, "not_ready"),
        ("gm", {"type": "ready"}, "which_side"),
        ("gm", {"type": "fight"}, "wrong_phase"),
    ],
)
def test_a_refusal_names_its_cause(seat, action, code):
    assert refusal(moving(line()), action, seat) == code


def test_orders_wait_for_the_other_commander_and_can_be_taken_back_until_then():
    battle = moving(line())
    give(battle, {"type": "ready"})
    assert GAME.awaited(battle, quiet_table()) == ["red"]
    assert refusal(battle, {"type": "advise"}) == "already_ready"
    give(battle, {"type": "reconsider"})
    give(battle, {"type": "ready"}, "red")
    assert battle.phase == "movement"
    give(battle, {"type": "ready"})
    assert (battle.phase, battle.round) == ("combat", 2)


def test_a_side_that_nobody_commands_plays_itself():
    battle = staged(line(), [*line(), unit()], phase="movement")
    give(battle, {"type": "ready"})
    assert (battle.round, battle.sides[1].units[3].place) == (2, "transit")


def test_each_round_draws_its_order_of_zones_and_fights_them_all():
    drawn = set()
    for face in range(1, 7):
        battle = staged(line(), line(), sequence=[])
        table = scripted("mass_battle", face, *[45, 40, 1, 1, 50] * 3)
        GAME.apply(battle, "gm", {"type": "fight", "round": True}, table)
        drawn.add(tuple(combat["zone"] for combat in battle.combats))
        assert battle.phase == "movement"
    assert len(drawn) == 6


def test_four_rounds_make_an_hour():
    assert GAME.view(staged(line(), line(), round=4), "gm", quiet_table())["minutes"] == 60


def test_a_morale_check_is_explained_by_morale_rather_than_a_skill():
    battle = staged([unit("left")], [unit("left")])
    blue, table = battle.sides[0], scripted("mass_battle", 1)
    check_morale(battle, blue, [(blue.units[0], 1)], TABLES, table)
    (event,) = told(table.events, "gm", "en")
    assert event["rolls"][0]["modifiers"][0]["reason"] == "Morale"
