"""The manual's figures for armies of any shape, goals, generals and heroes. ``-s`` prints them."""

from collections import Counter
from statistics import mean

import pytest

from support.battles import (
    assert_men_conserved,
    four_heroes_against_none,
    hero,
    mirror,
    play,
    scenario,
    series,
    split,
    unit,
    with_side,
)
from weathergage.core.definitions import bundled
from weathergage.mass_battle import hero_bots
from weathergage.mass_battle.state import CHARACTERS, DEEDS, POINT, units_at

pytestmark = pytest.mark.long
FIELD, FORD, SIEGE, HEROES = (bundled().get("scenario", name) for name in ("field", "ford", "siege", "heroes"))


def measured(name, document, runs=1000, blue=None):
    found = series(document, runs, blue, each=assert_men_conserved)
    losses = " and ".join(f"{share:.1%}" for share in found.losses)
    print(f"\n{name}: wins {found.blue_wins:.1%}, {found.mean_rounds:.1f} rounds, losses {losses},", end="")
    print(f" undecided {found.undecided:.1%}", end="")
    return found


@pytest.mark.parametrize(("large", "small"), [(1, 1), (1, 6), (1, 60), (2, 4), (20, 1), (20, 20), (200, 4)])
def test_ten_times_the_value_wins_and_loses_less_than_the_small_army_has(large, small):
    document = scenario(split(large, 100, 80_000), split(small, 30), terrain="flat")
    battles = [play(document, seed) for seed in range(1000)]
    wins = mean(battle.winner == "blue" for battle in battles)
    lost = mean(sum((each.start - each.men) * each.weight for each in battle.sides[0].units) for battle in battles)
    print(
        f"\n{large} against {small}: wins {wins:.1%}, loses {lost / POINT / 8000:.0%} of the small army's value", end=""
    )
    assert wins >= 0.99
    assert lost < 8000 * POINT


@pytest.mark.parametrize(
    ("units", "men"), [(4, 500), (5, 400), (7, 300), (10, 12), (20, 5), (20, 500), (60, 33), (200, 10), (200, 5)]
)
def test_any_split_of_an_equal_army_fights_an_even_battle(units, men):
    document = scenario(split(units, men), split(20, 100), terrain="flat")
    assert 0.4 <= measured(f"{units} units of {men}", document).blue_wins <= 0.6


def test_elves_in_a_forest_win_as_often_however_they_are_split():
    def wins(count):
        elves = [unit(men=200 // count, points=6, troop="elf_archers", type="archers")] * count
        document = scenario([*elves, *split(6, 200, 2400)], split(9, 200, 3600), terrain="forest")
        return measured(f"elves in {count} units", document).blue_wins

    assert abs(wins(4) - wins(20)) < 0.06


def with_foot_for_siege_troops():
    army = bundled().get("army", "siege_host")
    units = [each | {"type": "infantry"} if each["type"] == "siege" else each for each in army["units"]]
    return with_side(SIEGE, 0, army=army | {"units": units})


@pytest.mark.parametrize(
    ("whole", "lacking"),
    [(FORD, with_side(FORD, 0, allies=None)), (SIEGE, with_foot_for_siege_troops())],
    ids=["ford", "siege"],
)
def test_the_samples_goals_are_within_reach_and_turn_on_their_feature(whole, lacking):
    found, without = measured(whole["id"], whole), measured("without", lacking)
    assert 0.4 <= found.blue_wins <= 0.75
    assert found.undecided == without.undecided == 0
    assert without.blue_wins <= found.blue_wins - 0.1


def led_by(character, document, side=0):
    return with_side(document, side, commander={"character": character})


@pytest.mark.parametrize(
    ("goal", "strength", "best"),
    [
        ({"kind": "hold", "deadline": 8}, 0.8, "cautious"),
        ({"kind": "take", "target": "left", "deadline": 6}, 1, "bold"),
        ({"kind": "withdraw", "share": 50}, 1, "steady"),
    ],
    ids=["hold", "take", "withdraw"],
)
def test_each_character_is_the_best_for_some_goal(goal, strength, best):
    document = with_side(mirror(strength, secret=False), 0, goal=goal)
    wins = {name: measured(f"{name}, {goal['kind']}", led_by(name, document)).blue_wins for name in CHARACTERS}
    assert wins.pop(best) >= max(wins.values()) + 0.05


@pytest.mark.parametrize(
    ("document", "side"), [(mirror(secret=False), 0), (FIELD, 1)], ids=["the host in the open", "the horde in secret"]
)
def test_the_characters_differ_plainly_in_their_battles_length_and_losses(document, side):
    """Plainly: by a round and a half, and by a quarter more of their own men, from each to the next."""
    steady, cautious, bold = (measured(f"{name} against steady", led_by(name, document, side)) for name in CHARACTERS)
    assert cautious.mean_rounds + 1.5 <= bold.mean_rounds <= steady.mean_rounds - 1.5
    assert cautious.losses[side] * 1.25 <= steady.losses[side] <= bold.losses[side] / 1.25


def test_four_heroes_tip_an_even_battle_but_do_not_save_a_hopeless_one():
    assert 0.6 <= measured("heroes against none", four_heroes_against_none()).blue_wins <= 0.75
    assert measured("with half the value", four_heroes_against_none(0.5)).blue_wins <= 0.2


@pytest.mark.parametrize("document", [HEROES, four_heroes_against_none()], ids=["heroes", "against none"])
def test_no_deed_is_the_bots_choice_more_than_half_of_the_time(document, monkeypatch):
    chosen, choose = Counter(), hero_bots._best_deed

    def counting(*situation):
        chosen[deed := choose(*situation)] += 1
        return deed

    monkeypatch.setattr(hero_bots, "_best_deed", counting)
    measured("heroes", document)
    print({deed: f"{count / chosen.total():.0%}" for deed, count in chosen.items()})
    assert max(chosen.values()) <= chosen.total() / 2


def against_champions(skill):
    return with_side(four_heroes_against_none(), 1, heroes=[hero(zone, skill) for zone in ("left", "centre", "right")])


def shaken_centre(battle, side, _dice):
    """In the first round all but one of the centre's units fail their morale checks."""
    if battle.round == 1:
        for each in units_at(side, "centre")[1:]:
            each.place, each.due = "rally", 4


def in_the_centre(**skills):
    return with_side(four_heroes_against_none(), 0, heroes=[hero("centre", **skills)] * 2)


#: A battle, for how many rounds its heroes keep to one deed, and anything that has befallen their army.
SITUATIONS = {
    "charge": (
        with_side(four_heroes_against_none(), 0, goal={"kind": "take", "target": "centre", "deadline": 5}),
        5,
        None,
    ),
    "hold": (with_side(in_the_centre(skill=45, command=75), 0, goal={"kind": "hold", "deadline": 12}), 12, None),
    "rally": (in_the_centre(), 3, shaken_centre),
    "challenge": (against_champions(45), 48, None),
}


@pytest.mark.parametrize("best", DEEDS)
def test_each_deed_is_the_best_somewhere(best, monkeypatch):
    """With nobody to challenge a hero charges, so that deed is tried only against champions."""
    (document, rounds, befall), choose, wins = SITUATIONS[best], hero_bots._best_deed, {}
    for deed in DEEDS if best == "challenge" else DEEDS[:-1]:

        def keeping_to(battle, side, *rest, deed=deed):
            return deed if side.id == "blue" and battle.round <= rounds else choose(battle, side, *rest)

        monkeypatch.setattr(hero_bots, "_best_deed", keeping_to)
        wins[deed] = measured(f"{deed}, where {best} should be best", document, blue=befall).blue_wins
    assert max(wins, key=wins.get) == best
