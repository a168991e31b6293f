"""The nerve and the boarding that both sea fights share."""

from itertools import product
from math import prod

import msgspec
import pytest

from support.dice import Script
from weathergage.core import boarding, nerve
from weathergage.core.boarding import Boarding, BoardingRules, Fighter, Party
from weathergage.core.definitions import bundled
from weathergage.core.events import told
from weathergage.core.nerve import Nerve, NerveRules, Plight
from weathergage.core.table import Table

BOOK = bundled().get("rules", "naval_abstract")
NERVE, BOUTS = msgspec.convert(BOOK["nerve"], NerveRules), msgspec.convert(BOOK["boarding"], BoardingRules)


def scripted(*faces):
    return Table("naval_abstract", Script(faces))


def plight(temperament="gunner", hull=50, **more):
    return Plight("Heron", "red/ship2", temperament, hull, 100, **more)


@pytest.mark.parametrize(
    ("temperament", "before", "cause", "after"),
    [
        ("gunner", "steady", "raked", "shaken"),
        ("gunner", "shaken", "raked", "broken"),
        ("gunner", "steady", "demand", "broken"),
        ("runner", "steady", "escort_gone", "broken"),
    ],
)
def test_a_failure_shakes_a_crew_or_breaks_it(temperament, before, cause, after):
    assert nerve.put_to_the_test(NERVE, Nerve(before), plight(temperament), cause, scripted(100)) == after


def test_half_hull_is_tested_once_and_a_rake_every_time():
    kept, table = Nerve(), scripted(1, 1, 1)
    for cause in ("half_hull", "half_hull", "raked", "raked"):
        assert nerve.put_to_the_test(NERVE, kept, plight(), cause, table) == "steady"
    assert not table.streams.faces


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_enemy_sees_a_crew_waver_but_not_its_dice(lang):
    table = scripted(100)
    nerve.put_to_the_test(NERVE, Nerve(), plight(), "raked", table)
    (theirs,), (own,) = told(table.events, "blue", lang), told(table.events, "red", lang)
    assert theirs["text"] == own["text"]
    assert (len(theirs["rolls"]), len(own["rolls"])) == (0, 1)


ANA = Fighter("blue/ship1/crew1", "Ana", True, {"fight": 50, "guns": 50, "command": 50})


def parties(ours=17, theirs=20, fighters=(ANA,)):
    blue = Party("ship1", "Blue", "blue/ship1", ours, list(fighters), open_dice=True)
    return blue, Party("ship2", "Red", "red/ship2", theirs, [])


def test_two_bouts_take_the_ship_and_each_costs_hands():
    kept, table = Boarding(), scripted(50, 51, 50)
    bouts = [boarding.fight_bout(BOUTS, kept, parties(20, 20, ()), table) for _ in range(3)]
    assert [bout.taken for bout in bouts] == ["", "", "ship2"]
    assert [bout.fallen for bout in bouts[:2]] == [{"ship1": 2, "ship2": 4}, {"ship1": 4, "ship2": 2}]


@pytest.mark.parametrize("deed", ["charge", "sweep", "rally", "duel"])
@pytest.mark.parametrize("success", [True, False])
def test_a_deed_shifts_the_bout_by_what_its_button_says(deed, success):
    table = scripted(1 if success else 100, 1)
    bout = boarding.fight_bout(BOUTS, Boarding(deeds={ANA.seat: deed}), parties(), table)
    figures = BOUTS.deeds[deed]
    assert table.events[-1]["rolls"][0]["target"] == 50 + (figures.success if success else figures.failure)
    assert bout.captains_beaten == (["ship2"] if success and deed == "duel" else [])
    assert bout.fallen["ship1"] == (1 if success and deed == "rally" else 2)
    assert bout.fallen["ship2"] == (6 if success and deed == "sweep" else 4)
    assert all(event["text"] for lang in ("en", "fr") for event in told(table.events, "red", lang))


def test_cutting_the_grapples_ends_it_before_the_bout():
    kept = Boarding(deeds={ANA.seat: "cut"})
    bout = boarding.fight_bout(BOUTS, kept, parties(), scripted(1))
    assert (bout.parted, bout.taken, kept.wins) == (True, "", [0, 0])


def test_a_bot_cuts_free_only_when_losing():
    outnumbered, even = parties(5, 60), parties()
    assert boarding.advised_deed(BOUTS, Boarding([0, 1]), outnumbered, outnumbered[0], ANA) == "cut"
    assert boarding.advised_deed(BOUTS, Boarding([1, 0]), even, even[0], ANA) != "cut"


def test_no_crew_is_sure_of_a_bout():
    assert boarding.bout_chance(BOUTS, parties(2000, 0)) == 1 - BOUTS.least_chance / 100


def test_the_chance_to_carry_agrees_with_counting_every_three_bouts():
    ways = [way for way in product((True, False), repeat=3) if sum(way) >= 2]
    counted = sum(prod(0.6 if won else 0.4 for won in way) for way in ways)
    assert boarding.chance_to_carry(0.6, 2, 2) == pytest.approx(counted)
