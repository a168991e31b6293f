import pytest

from support.abstract_fights import ANA, BEN, HIT, MISS, clash
from weathergage.core.errors import NotAllowed, NotOpen


def close(**more):
    return clash("close", **{"red": {"damage": 7}} | more)


def test_a_failed_ram_still_deals_each_ship_the_others_damage_and_is_the_turns_only_one():
    fight = close()
    fight.do(ANA, "ram", MISS)
    assert (fight.blue.hit_points, fight.red.hit_points, fight.grapple) == (93, 90, [])
    assert "ram" not in fight.open_to(BEN)
    with pytest.raises(NotOpen, match="once a turn"):
        fight.do(BEN, "ram")
    fight.do(BEN, "fire", MISS)
    fight.do("gm", "proceed")
    assert "ram" in fight.open_to(BEN)


@pytest.mark.parametrize(("face", "left"), [(MISS, (100, 100)), (HIT, (93, 90))])
def test_by_house_rule_only_a_success_does_damage(face, left):
    fight = close(switches={"ram_needs_success": True})
    fight.do(ANA, "ram", face)
    assert (fight.blue.hit_points, fight.red.hit_points) == left


def test_a_secret_move_doubles_only_the_damage_dealt():
    fight = close(edge=True)
    fight.do(ANA, "ram", HIT, 4)
    assert (fight.blue.hit_points, fight.red.hit_points) == (93, 80)


def test_a_successful_ram_stops_naval_play_for_a_boarding_that_the_gm_runs():
    fight = close()
    fight.do(ANA, "ram", HIT)
    assert (fight.awaited, fight.open_to(BEN)) == (["gm"], set())
    assert fight.open_to("gm") == {"capture", "release", "melee", "award"}
    for seat, action in ((BEN, "fire"), ("gm", "proceed")):
        with pytest.raises(NotOpen, match="locked together"):
            fight.do(seat, action)
    with pytest.raises(NotAllowed):
        fight.do(ANA, "capture", ship="ship2")


@pytest.mark.parametrize(("taken", "winner"), [("ship2", "blue"), ("ship1", "red")])
def test_the_gm_enters_who_won(taken, winner):
    fight = close()
    fight.do(ANA, "ram", HIT)
    fight.do("gm", "capture", ship=taken)
    assert (fight.match.outcome()["winner"], fight.ships[taken].fate) == (winner, "taken")


def test_released_ships_are_close_and_the_turn_goes_on():
    fight = close()
    fight.do(ANA, "ram", HIT)
    fight.do("gm", "release")
    assert (fight.distance, fight.turn, fight.awaited) == ("close", 1, [BEN])


@pytest.mark.parametrize(("face", "winner"), [(57, "blue"), (58, "red")])
def test_one_roll_can_stand_in_for_the_close_combat(face, winner):
    fight = close()
    fight.do(ANA, "ram", HIT)
    # 18 hands and two PCs worth 3 each, against 18 hands.
    assert next(choice["chance"] for choice in fight.match.choices() if choice["action"]["type"] == "melee") == 0.57
    fight.do("gm", "melee", face)
    assert fight.match.outcome()["winner"] == winner


@pytest.mark.parametrize(("ours", "result"), [(100, "win"), (7, "draw")])
def test_a_ram_that_sinks_a_ship_starts_no_boarding(ours, result):
    fight = close(blue={"hit_points": ours}, red={"damage": 7, "hit_points": 10})
    fight.do(ANA, "ram", HIT)
    assert (fight.grapple, fight.match.outcome()["result"]) == ([], result)


def test_a_failed_boarding_wastes_the_action():
    fight = close()
    fight.do(ANA, "board", MISS)
    assert (fight.blue.crew[0].aboard, fight.awaited) == ("", [BEN])
    with pytest.raises(NotOpen, match="no such boarding"):
        fight.do("gm", "capture", ship="ship2")


def test_a_boarder_fights_alone_and_gives_no_action_or_roll_until_back():
    fight = close()
    fight.do(ANA, "board", HIT)
    assert (fight.grapple, fight.awaited) == ([], [BEN])
    while fight.stage == "clash":
        assert ANA not in fight.awaited
        fight.do("gm", "end_turn", ship=fight.active)
    with pytest.raises(NotOpen, match="aboard the enemy"):
        fight.do(ANA, "roll", skill="sail")
    fight.do("gm", "recall", who=ANA)
    assert fight.awaited == [ANA, BEN]


def test_a_lone_boarder_may_take_the_ship_and_comes_back():
    fight = close(edge=True)
    fight.do(ANA, "board", HIT, 4)
    assert fight.blue.crew[0].doubled
    fight.do("gm", "capture", ship="ship2")
    assert (fight.match.outcome()["winner"], fight.blue.crew[0].aboard) == ("blue", "")


def test_a_boarder_can_be_left_behind():
    fight = close(red={"document": {"temperament": "runner"}})
    fight.do(ANA, "board", HIT)
    fight.do("gm", "set", values={"turn": 4, "stage": "sail", "ship1-ship2.distance": 2, "ship2.speed": 20})
    fight.do(BEN, "roll", HIT, skill="sail")
    assert [event["text"] for event in fight.do("gm", "proceed")] == [
        "The Red gets away.",
        "Blue 1 is still aboard the Red!",
    ]
