"""Encounters to order, and fights made from a sighting."""

import math
import random

import pytest

from weathergage import Match, Refusal, check
from weathergage.checking import warnings
from weathergage.core.definitions import bundled
from weathergage.core.events import told
from weathergage.core.wording import say
from weathergage.generate import scenario_against
from weathergage.generate.encounters import EncounterOrder, from_sighting, opening
from weathergage.generate.encounters.describing import describe, odds_in_words
from weathergage.generate.encounters.foes import Strength
from weathergage.generate.encounters.tuning import CHECK_RUNS, tune
from weathergage.odds import Question
from weathergage.voyage.state import Encounter, Weather

GOALS = ("defeat", "capture", "escort", "run")
PETREL = bundled().get("ship", "petrel")


def order(goal="defeat", seed=1, **more):
    return EncounterOrder({"goal": goal, "difficulty": "fair", "against": ["petrel"], "seed": seed, **more})


def enemies(scenario):
    return [entry["ship"] for entry in scenario["sides"][1]["ships"]]


@pytest.mark.parametrize("seeds", [2, pytest.param(25, marks=pytest.mark.long)])
def test_every_encounter_checks_prints_on_two_pages_and_has_its_own_chart_and_secret(seeds):
    made = [order(goal, seed).unmeasured()["scenario"] for goal in GOALS for seed in range(seeds)]
    for scenario in made:
        chart, players = scenario["chart"], scenario["sides"][0]
        assert warnings(check(scenario)) == []
        assert (chart["width"] <= 32, chart["height"] <= 20, players["id"]) == (True, True, "blue")
        assert "#" in "".join(chart["terrain"])
    assert (
        len({str(one["chart"]["terrain"]) for one in made}) == len({one["secret"]["en"] for one in made}) == len(made)
    )


def test_the_description_gives_the_hull_points_that_a_ship_will_fight_with():
    asked, refitted = {"goal": "defeat", "difficulty": "fair", "seed": 1}, PETREL | {"upgrades": {"hull": 2}}
    made = EncounterOrder(asked, players=[refitted]).unmeasured()
    in_the_fight = Match.start(made["scenario"], 1).state.ships[0].maximum
    assert in_the_fight > bundled().get("hull", PETREL["hull"])["naval_grid"]["hull_points"]
    assert describe(made, bundled())["pieces"][0]["notes"][1]["hull"] == in_the_fight


def test_what_is_hidden_is_in_the_secret_and_not_in_what_is_read_aloud():
    scenario = next(
        one
        for one in (order("capture", seed).unmeasured()["scenario"] for seed in range(30))
        if "R" in "".join(one["chart"]["terrain"]) and any("arrives" in ship for ship in one["sides"][1]["ships"])
    )
    late = say(enemies(scenario)[-1]["name"], "fr")
    match = Match.start(scenario, 1)
    gm, public = (str(told(match.events, seat, "fr")) + str(match.view(seat, "fr")) for seat in ("gm", "public"))
    assert (late in gm, late in public) == (True, False)
    assert ("absente" in gm, "absente" in public) == (True, False)


@pytest.mark.parametrize(
    "part",
    ["chart", "enemy", "story"],
)
def test_a_recipe_gives_the_same_encounter_and_a_new_seed_changes_that_part_alone(part):
    def parts(scenario):
        names = [ship["name"] for ship in enemies(scenario)]
        return {"chart": scenario["chart"]["terrain"], "enemy": names, "story": scenario["name"]}

    first = order().unmeasured()
    assert EncounterOrder(first["recipe"]).unmeasured() == first
    again = EncounterOrder(first["recipe"] | {"seeds": first["recipe"]["seeds"] | {part: 77}}).unmeasured()
    before, after = parts(first["scenario"]), parts(again["scenario"])
    assert before[part] != after[part]
    assert all(before[other] == after[other] for other in ("chart", "enemy") if other != part)


def bots(middle, slope, ceiling=1.0):
    """A stand-in for the fights, whose true odds are known."""
    dice = random.Random(middle)

    def share(strength):
        return ceiling / (1 + math.exp(slope * (strength.level - middle) + 0.5 * strength.lean))

    return share, lambda strength, runs: sum(dice.random() < share(strength) for _ in range(runs))


@pytest.mark.parametrize("target", [0.9, 0.7, 0.5, 0.25])
@pytest.mark.parametrize(("middle", "slope"), [(0, 3), (0.9, 6), (-0.6, 2), (-1.7, 3)])
def test_tuning_finds_the_level_whatever_the_curve(target, middle, slope):
    share, trial = bots(middle, slope)
    strength, _wins = tune(trial, target, Strength(0, 0))
    assert share(strength) == pytest.approx(target, abs=0.06)


def test_a_target_out_of_reach_says_so_and_what_to_change():
    _strength, wins = tune(bots(0, 3, ceiling=0.6)[1], 0.9, Strength(0, 0))
    odds = {"target": 0.9, "share": wins / CHECK_RUNS, "low": 0, "high": 1, "runs": CHECK_RUNS, "reached": False}
    said = say(odds_in_words({"odds": odds, "recipe": {"goal": "capture"}}), "en")
    assert ("too hard" in said, "try another situation" in said) == (True, True)


@pytest.mark.long
@pytest.mark.parametrize("goal", GOALS)
def test_an_encounter_meets_its_target_on_fresh_fights(goal):
    made = order(goal, 3).fill()
    assert made["odds"]["reached"]
    assert Question.of_scenario(made["scenario"]).answer(1_000, 9)["wins"]["blue"] == pytest.approx(700, abs=80)


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({"against": ["petrel"] * 7}, "at most 6"),
        ({"profile": "horde"}, "Choose from: .*pirates"),
        ({"against": ["nobody"]}, "petrel"),
        ({"goal": "hold"}, "Choose from: .*escort"),
    ],
)
def test_a_request_that_cannot_be_made_says_why(asked, expected):
    with pytest.raises(Refusal, match=expected):
        order(**asked)


def sighting(direction="abeam", **more):
    return Encounter(3, "a sail", 10, weather=Weather("strong", direction, 16, 1, 0.5), **more)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("gage", ["players", "enemy"])
def test_a_sighting_sets_the_wind_the_distance_and_who_is_to_windward(gage, seed):
    def gap(distance):
        scenario = check(from_sighting(sighting(gage=gage, distance=distance), [PETREL], bundled(), seed=seed))
        ours, theirs = (side["ships"][0] for side in scenario["sides"])
        assert (scenario["wind"], ours["y"] < theirs["y"]) == ("north", gage == "players")
        return abs(ours["x"] - theirs["x"]) + abs(ours["y"] - theirs["y"])

    assert gap("near") < gap("medium") < gap("far")


@pytest.mark.parametrize("game", ["naval_grid", "naval_abstract"])
def test_what_does_not_give_chase_is_a_laden_prize_to_take(game):
    met = sighting(hunts=False, profile="merchants", region="trade_winds")
    scenario = check(from_sighting(met, [PETREL], bundled(), game=game, seed=1))
    (prize,) = enemies(scenario)
    assert (scenario["sides"][0]["goal"]["kind"], bool(prize["goods"])) == ("capture", True)
    assert ("#" in str(scenario.get("chart", ""))) == (game == "naval_grid")


def test_monsters_and_saved_fleets_open_in_the_days_wind_too():
    met = sighting("ahead", gage="enemy", distance="near", profile="monsters")
    saved = scenario_against({"ships": [{"name": "Lark", "hull": "sloop"}]}, [PETREL]) | opening(met, "naval_grid")
    for scenario in map(check, (from_sighting(met, [PETREL], bundled(), seed=1), saved)):
        assert (scenario["wind"], scenario["weather_gage"], scenario["chart"]["gap"]) == ("east", "red", 4)


@pytest.mark.parametrize("profile", ["merchants", "monsters"])
def test_a_ship_that_the_crew_chose_to_meet_is_on_their_chart_from_the_start(profile):
    def is_withheld(**how):
        scenario = from_sighting(sighting(hunts=False, profile=profile, **how), [PETREL], bundled(), seed=1)
        return Match.start(scenario, 1).view()["side_withheld"]

    assert is_withheld(stage="missed")
    assert not is_withheld(stage="sighted", response="close")
