from collections import Counter
from random import Random

import msgspec
import pytest

from support.abstract_fights import Fight, scenario, ship
from weathergage.core.definitions import bundled
from weathergage.core.dice import Streams
from weathergage.core.events import told
from weathergage.core.table import Table
from weathergage.games import rules_for
from weathergage.match import Match

GAME = rules_for("naval_abstract", bundled())
SWITCHES = bundled().get("rules", "naval_abstract")["switches"]


def any_fight(seed, most=3):
    chance = Random(seed)

    def fleet():
        return [
            {
                "name": f"Ship {number}",
                "hull": chance.choice(sorted(bundled().all("hull"))),
                "temperament": chance.choice(["gunner", "rammer", "runner"]),
                "crew": [{"name": "Someone", "pc": True}] * chance.choice([0, 0, 1, 4]),
            }
            for number in range(chance.randint(1, most))
        ]

    blue = fleet()
    switches = {switch: chance.random() < 0.3 for switch in SWITCHES}
    distance = chance.choice(["close", "gun_range", "far"])
    return scenario(blue, blue if seed % 4 == 0 else fleet(), switches=switches, distance=distance)


def assert_whole(fight):
    for one in fight.ships.values():
        assert 0 <= one.hit_points <= one.max_hit_points
        assert (one.hit_points == 0) == (one.fate in ("sunk", "crippled"))
        assert min(one.advantages.values()) >= 0
    assert all(0 <= pair.distance <= 2 and pair.edge in ("", *pair.ships) for pair in fight.pairs.values())
    assert all(fight.ships[one].fighting for one in fight.grapple)


def main_button(match):
    return next(choice["action"] for choice in match.choices() if choice["primary"])


def play(document, seed, recording=False):
    table = Table("naval_abstract", Streams(seed), recording=recording)
    fight = GAME.start(document, table)
    for _ in range(90):
        GAME.auto(fight, table)
        assert_whole(fight)
        if GAME.outcome(fight):
            return fight
    pytest.fail(f"fight {seed} did not end")


@pytest.mark.long
def test_a_thousand_bot_fights_of_every_kind_end():
    fights = [play(any_fight(seed), seed) for seed in range(1000)]
    assert {GAME.outcome(fight).result for fight in fights} == {"win", "draw", "undecided"}
    assert len({one.fate for fight in fights for one in fight.ships.values()}) == 6


def test_a_thousand_fights_of_equal_ships_with_no_pcs_end_and_are_fair():
    twin = {"name": "Twin", "hull": "brigantine"}
    winners = Counter(GAME.outcome(play(scenario(twin, twin), seed)).winner for seed in range(1000))
    assert 450 <= winners["blue"] <= 550
    assert winners["blue"] + winners["red"] == 1000


def test_equal_ships_that_are_far_apart_are_undecided_at_the_limit():
    fight = Fight(ship("Blue"), ship("Red"), distance="far")
    fight.do("gm", "auto", 1)
    for _ in range(89):
        fight.do("gm", "auto")
    reason = "After 30 phases, the fight is undecided."
    assert fight.match.outcome() == {"result": "undecided", "winner": None, "reason": reason}


@pytest.mark.parametrize("seed", range(10))
def test_recording_changes_nothing(seed):
    assert msgspec.json.encode(play(any_fight(seed), seed)) == msgspec.json.encode(play(any_fight(seed), seed, True))


@pytest.mark.parametrize("seed", range(25))
def test_whatever_is_offered_is_accepted_and_play_never_stalls(seed):
    chance, lang = Random(seed), ("en", "fr")[seed % 2]
    started = Match.start(any_fight(seed, most=2), seed)
    match = Match(
        started.save(), held=[seat.id for seat in started.seats() if chance.random() < 0.2 and seat.claimable]
    )
    for _ in range(120):
        if match.ending():
            break
        seat = chance.choice(GAME.awaited(match.state, match.table))
        offered = [choice["action"] for choice in match.choices(seat, lang) if choice["action"]["type"] != "strike"]
        match.apply(*chance.choice([(seat, chance.choice(offered)), ("gm", main_button(match))]))
        assert all(event["text"] for event in told(match.events, "gm", lang))
        assert match.view(seat, lang)["ships"]
        assert_whole(match.state)


@pytest.mark.parametrize("seed", range(25))
def test_play_goes_on_after_any_overrule(seed):
    chance, match = Random(seed), Match.start(any_fight(seed, most=2), seed)
    for _ in range(15):
        picked = chance.sample(GAME.values(match.state), 3)
        wanted = {value.key: anything(value, chance) for value in picked}
        match.apply("gm", {"type": "set", "values": wanted})
        assert_whole(match.state)
        assert match.view()["ships"]
        if not match.ending():
            seat = GAME.awaited(match.state, match.table)[0]
            assert match.choices(seat)
            match.apply("gm", main_button(match))


def anything(value, chance):
    if value.options:
        return chance.choice(value.options)[0]
    if isinstance(value.get(), bool):
        return chance.random() < 0.5
    return chance.randint(value.minimum, min(value.maximum, 20))
