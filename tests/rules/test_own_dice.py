"""A player answers a test in their own system, or with its result alone."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from weathergage import Match, Refusal
from weathergage.core.definitions import bundled
from weathergage.core.dice import parse
from weathergage.core.pending import Pending
from weathergage.core.scales import scale_from
from weathergage.core.stakes import Stakes
from weathergage.core.wording import render

EXAMPLES = [{"figure": 4, "percent": 20}, {"figure": 16, "percent": 80}]
SCALES = [{"kind": kind} for kind in ("percent", "d20", "small")] + [
    {"kind": "custom", "examples": EXAMPLES, "roll": "d20_under"}
]
TESTS = [("1d100", 37, False), ("1d100", 98, False), ("1d100", 0, False), ("1d20", 8, True), ("2d6", 9, True)]


@pytest.mark.parametrize("written", SCALES, ids=lambda scale: scale["kind"])
@pytest.mark.parametrize(("dice", "needed", "over"), TESTS)
def test_the_chance_shown_is_the_chance_by_enumeration_and_a_better_roll_is_never_worse(written, dice, needed, over):
    scale = scale_from(written)
    pending = Pending("gm", {}, [], [], dice, {}, "cannon", "blue", Stakes(needed, over, 65))
    view = pending.view("blue", scale)
    shown, field = (view["own"], "total") if "own" in view else (view["test"], "value")
    own = parse(shown["dice"])
    ways = Counter(sum(faces) + own.constant for faces in product(*(range(1, sides + 1) for sides in own.sides)))
    answers = {total: pending.answer({field: total}, scale) for total in sorted(ways)}
    ours = {total: answer.rolled if field == "total" else answer[0] for total, answer in answers.items()}
    wins = sum(ways[total] for total, rolled in ours.items() if (rolled >= needed if over else rolled <= needed))
    assert float(Fraction(wins, ways.total())) == shown["chance"]
    assert abs(shown["chance"] - view["test"]["chance"]) <= 0.05 + 1e-9
    rising = field == "value" or scale.is_bonus == over
    assert list(ours.values()) == sorted(ours.values(), reverse=not rising)


@pytest.fixture
def asked():
    party = {"kind": "party", "id": "party", "scale": {"kind": "d20"}}
    match = Match.start("duel", 1, bundled().overlay([party]))
    seat = next(seat.id for seat in match.seats() if seat.claimable)
    match.apply("gm", {"type": "dice", "who": "players"})
    match.apply(seat, {"type": "attempt", "text": "I climb"})
    match.apply("gm", {"type": "grant", "seat": seat, "chance": 60})
    return Match(match.save(), match.definitions), seat


def test_a_total_is_judged_against_the_target_shown(asked):
    match, seat = asked
    own = render(match.awaited_dice(seat), "en")["own"]
    target = int(own["aim"].removeprefix("DC "))
    for total, success in ((target, True), (target - 1, False), (35, True)):
        (event,) = Match(match.save(), match.definitions).act(seat, {"type": "answer", "total": str(total)})
        assert event["rolls"][0]["success"] is success
        assert own["aim"] in event["details"][0]
    with pytest.raises(Refusal, match="not a total"):
        match.apply(seat, {"type": "answer", "total": "twelve"})
    for impossible in (199, own["minimum"] - 1):
        with pytest.raises(Refusal, match="cannot come from"):
            match.apply(seat, {"type": "answer", "total": impossible})


@pytest.mark.parametrize("result", ["success", "failure"])
def test_a_result_alone_will_do(asked, result):
    match, seat = asked
    assert match.act(seat, {"type": "answer", "result": result}, "fr")[0]["rolls"][0]["success"] == (
        result == "success"
    )


def test_the_target_shown_leaves_out_a_modifier_that_is_still_secret():
    def aim(*rulings):
        match = Match.start(bundled().get("scenario", "crossing") | {"switches": {"officers_roll": False}}, 1)
        for action in (
            {"type": "cast_off"},
            {"type": "lookout"},
            {"type": "dice", "who": "players"},
            *rulings,
            {"type": "sail"},
        ):
            match.apply("gm", action)
        return match.awaited_dice(match.pending.seat)["test"]

    fog = {"type": "modifier", "purpose": "helm", "amount": -5, "reason": "fog"}
    assert aim() == aim(fog) != aim(fog | {"announce": True})
