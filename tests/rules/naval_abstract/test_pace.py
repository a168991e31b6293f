"""Standing orders, skipping, the story in the log, and free actions."""

import pytest

from support.abstract_fights import ANA, BEN, HIT, MISS, Fight, clash, scenario, ship
from weathergage.checking import check
from weathergage.core.errors import Invalid, NotAllowed, NotOpen
from weathergage.match import Match

SKIP = {"type": "skip"}


def shown_first(fight, seat):
    choices = [choice for choice in fight.match.choices(seat) if choice["group"] == "order"]
    return [choice["action"]["order"] for choice in choices if not choice["data"]["more"]]


def test_an_order_rolls_nothing_can_be_changed_and_then_stands():
    fight = clash()
    fight.do(ANA, "order", order="repair")
    fight.do(ANA, "order", order="fire")
    assert fight.awaited == [BEN]
    fight.do(BEN, "order", order="fire")
    for left in (84, 68):
        assert fight.awaited == ["gm"]
        fight.do("gm", "skip", HIT, HIT)
        assert fight.red.hit_points == left


def test_an_order_is_its_givers_own():
    fight = clash()
    with pytest.raises(NotAllowed):
        fight.do(ANA, "order", order="fire", who=BEN)
    with pytest.raises(NotAllowed):
        fight.do(ANA, "skip")
    with pytest.raises(NotOpen, match="Ram instead"):
        fight.do(ANA, "order", order="grapple")


def test_three_orders_come_first_and_they_suit_the_distance():
    assert shown_first(clash("close"), ANA) == ["ram", "fire", "morale_speed"]
    assert "fire" not in shown_first(clash("far"), ANA)


def test_an_order_that_can_do_no_good_waits_and_its_giver_helps_elsewhere():
    fight = clash(pcs=1)
    fight.do(ANA, "order", order="repair")
    fight.do("gm", "skip", HIT)
    assert (fight.red.hit_points, fight.blue.hit_points) == (87, 90)
    fight.do("gm", "skip", HIT)
    assert (fight.red.hit_points, fight.blue.hit_points) == (77, 84)


def test_a_ram_is_spent_once_tried_and_its_giver_is_asked_again():
    fight = clash("close", pcs=1)
    fight.do(ANA, "order", order="ram")
    fight.do("gm", "skip", MISS)
    assert (fight.turn, fight.awaited) == (2, [ANA])


def test_skip_stops_once_for_the_choice_of_distance_and_an_intent_then_stands():
    fight = Fight(ship("Blue", 1, speed=9), ship("Red"), distance="far")
    fight.do("gm", "skip", MISS)
    assert (fight.stage, fight.awaited) == ("course", [ANA])
    fight.do(ANA, "steer", ship="ship1", intent="close")
    fight.do("gm", "skip", MISS)
    assert (fight.distance, fight.turn, fight.awaited) == ("gun_range", 1, ["gm"])
    for _ in range(3):
        fight.do("gm", "skip", MISS)
    fight.do("gm", "skip", MISS, MISS)
    assert (fight.distance, fight.turn) == ("close", 4)


def test_skip_passes_over_quiet_turns_on_one_card():
    fight = Fight(ship("Blue"), ship("Red", speed=9, document={"temperament": "runner"}))
    fight.do("gm", "skip")
    events = fight.do("gm", "skip")
    assert (fight.red.fate, fight.turn) == ("fled", 4)
    assert len({event["card"]["key"] for event in events}) == 1
    assert [event["text"] for event in events if not event.get("minor")] == ["The Red gets away."]


def test_skip_stops_for_real_dice():
    match = Match.start("chase", 1)
    match.apply("gm", {"type": "dice", "who": "players"})
    match.apply("gm", SKIP)
    assert (match.pending.seat, match.pending.purpose) == (ANA, "sail")


def test_the_story_of_a_turn_is_two_lines():
    fight = clash(edge=True)
    story = [event["text"] for event in fight.do("gm", "skip", HIT, 4, MISS) if not event.get("minor")]
    assert story == [
        "Blue 1 (secret move!) lays the guns; the Blue hits the Red for 16, leaving 84 hit points.",
        "The Red fires on the Blue for 10, leaving 90 hit points.",
    ]


def test_holding_fire():
    fight = clash()
    fight.do(ANA, "guns", ship="ship1", hold=True)
    fight.do("gm", "end_turn", ship="ship1")
    assert fight.red.hit_points == 100


def test_a_free_action_outlives_the_end_of_its_turn_until_it_is_judged():
    fight = clash()
    fight.do(ANA, "free", text="Casts a spell")
    with pytest.raises(NotOpen, match="awaits its reward: Blue 1"):
        fight.do("gm", "skip")
    fight.do("gm", "end_turn", ship="ship1")
    fight.do("gm", "auto")
    fight.do("gm", "judge", who=ANA, kind="damage", count=2)
    assert fight.blue.advantages["damage"] == 2


def test_a_granted_effect_counts_for_the_next_volley():
    fight = clash()
    fight.do(ANA, "attempt", text="Blesses the guns")
    fight.do("gm", "grant", seat=ANA, effect="damage")
    fight.do("gm", "end_turn", ship="ship1")
    assert fight.red.hit_points == 100 - 10 - 6


def test_a_skip_through_an_endless_calm_is_bounded():
    idle = [ship(f"Idler {number}", 10, damage=0, scores={"damage": 0}) for number in range(20)]
    match = Match.start(scenario(idle, idle), 1)
    for _ in range(4):
        match.apply("gm", SKIP)
        assert len(match.events) < 3000
    with pytest.raises(Invalid, match="at most 400 PCs"):
        check(scenario(idle, [ship("Crowded", 100)] * 3))
