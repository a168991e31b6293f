"""The four goals, each won and lost by play."""

import pytest

from support.abstract_fights import scenario, ship
from weathergage.checking import check
from weathergage.core.errors import Invalid
from weathergage.match import Match


def with_goal(blue, red, **goal):
    document = scenario(blue, red)
    document["sides"][0]["goal"] = goal
    return document


def played(document):
    match = Match.start(document, 1)
    while not match.ending():
        match.apply("gm", {"type": "auto"})
    return match


RUNNER = {"temperament": "runner"}
STRONG, WEAK = ship("Blue", speed=6, damage=30), ship("Blue", speed=4, damage=1)
TIMID = ship("Red", speed=3, document=RUNNER | {"breaking_point": 50, "id": "prize"})
SWIFT = ship("Red", speed=9, document=RUNNER | {"id": "prize"})
SLOW_WARD, SWIFT_WARD = ship("Ward", speed=2, hit_points=20), ship("Ward", speed=9)


@pytest.mark.parametrize(
    ("blue", "red", "goal", "winner", "why"),
    [
        (STRONG, ship("Red"), {"kind": "defeat"}, "blue", "The Red has sunk."),
        (STRONG, SWIFT, {"kind": "defeat"}, "red", "The Red has got away."),
        (STRONG, ship("Red"), {"kind": "defeat", "deadline": 1}, "red", "Phase 1 has ended."),
        (STRONG, TIMID, {"kind": "capture", "target": "prize"}, "blue", "The Red has struck."),
        (STRONG, SWIFT, {"kind": "capture", "target": "ship2"}, "red", "The Red has got away."),
        ([WEAK, SWIFT_WARD], ship("Red"), {"kind": "escort", "target": "ship2"}, "blue", "The Ward has got away."),
        ([WEAK, SLOW_WARD], ship("Red"), {"kind": "escort", "target": "ship2"}, "red", "The Ward has sunk."),
        (STRONG, ship("Red"), {"kind": "run"}, "blue", "The Blue has got away."),
        (WEAK, ship("Red"), {"kind": "run"}, "red", "The Blue has sunk."),
    ],
)
def test_the_goal_decides(blue, red, goal, winner, why):
    match = played(with_goal(blue, red, **goal))
    verdict = "met" if winner == "blue" else "failed"
    assert match.outcome() == {"result": "win", "winner": winner, "reason": f"Blue: goal {verdict}. {why}"}
    assert match.view("blue", "fr")["goals"][0]["progress"] == verdict


def test_gunners_spare_a_prize_unless_ordered_and_a_prize_sunk_is_a_failure():
    match = Match.start(with_goal(STRONG, ship("Red", damage=0), kind="capture", target="ship2"), 1)
    for _ in range(6):
        match.apply("gm", {"type": "auto"})
    assert match.state.ships["ship2"].hit_points == 10
    match.apply("blue", {"type": "guns", "ship": "ship1", "hold": False})
    match.apply("gm", {"type": "auto"})
    assert match.outcome()["winner"] == "red"


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ({"kind": "capture"}, "enemy's ships"),
        ({"kind": "capture", "target": "ship1"}, "enemy's ships"),
        ({"kind": "escort", "target": "nobody"}, "own ships"),
    ],
)
def test_a_goal_needs_the_right_ship(goal, cause):
    with pytest.raises(Invalid, match=cause):
        check(with_goal(STRONG, TIMID, **goal))
