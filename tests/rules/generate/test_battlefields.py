"""Armies made for a battle of the GM's own, with their generals and champions."""

import pytest

from support.api import ok
from support.battles import series, with_side
from weathergage import Match, Refusal, check
from weathergage.core.definitions import bundled
from weathergage.generate import generate, reroll
from weathergage.generate.battlefields import battlefield
from weathergage.mass_battle.state import CHARACTERS

FORD = bundled().get("scenario", "ford")


def test_generated_armies_have_generals_of_each_character_and_champions_who_fight():
    armies = [check(generate({"profile": "horde", "seed": seed})) for seed in range(12)]
    assert {army["commander"]["character"] for army in armies} == set(CHARACTERS)
    for army in armies:
        names = [army["commander"]["name"], *(champion["name"] for champion in army["champions"])]
        assert len(set(names)) == len(names) > 1
    match = Match.start(battlefield("heroes", bundled()).facing(armies[0]), 1)
    assert [hero.name for hero in match.state.sides[1].heroes] == [each["name"] for each in armies[0]["champions"]]


def test_an_army_made_against_walls_brings_siege_troops_and_meets_its_target_on_the_players_side():
    walled = with_side(FORD, 0, allies=None, walls={"centre": 100}, goal={"kind": "hold", "deadline": 4})
    swapped = walled | {"sides": [walled["sides"][1] | {"id": "blue"}, walled["sides"][0] | {"id": "red"}]}
    army = check(generate({"profile": "feudal", "difficulty": "fair", "battle": swapped, "seed": 1, "count": 6}))
    engines = [at for at, unit in enumerate(army["units"]) if unit["type"] == "siege"]
    assert engines
    assert reroll(army, engines[0])["units"][engines[0]]["type"] == "siege"
    assert "battle" not in army["generated"]["request"]
    assert 1 - series(battlefield(swapped, bundled()).facing(army), 400).blue_wins == pytest.approx(0.7, abs=0.08)


@pytest.mark.parametrize(
    ("asked", "complaint"),
    [
        ({"profile": "horde", "difficulty": "fair", "battle": "duel"}, "not a mass battle"),
        ({"profile": "horde", "difficulty": "fair", "battle": with_side(FORD, 0, goal={"kind": "take"})}, "the zone"),
        ({"profile": "pirates", "difficulty": "fair", "battle": "ford"}, "only an army made to a difficulty"),
        ({"profile": "horde", "battle": "ford"}, "only an army made to a difficulty"),
    ],
)
def test_a_battle_that_cannot_be_used_is_refused(asked, complaint):
    with pytest.raises(Refusal, match=complaint):
        generate(asked)


def test_any_army_can_be_put_into_a_saved_battle(api):
    army = generate({"profile": "undead", "seed": 2})
    scenario = ok(api.post("/forces/scenario", {"document": army, "battle": "ford"}))["scenario"]
    blue, red = api.start(scenario)["view"]["sides"]
    assert ([each["name"] for each in blue["armies"]], red["name"]) == (
        ["The March Wardens", "The Riders of the Vale"],
        army["name"],
    )
