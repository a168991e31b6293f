"""Encounters to order, by the command and by the route."""

import json

import pytest
from click.testing import CliRunner

from support.api import ok
from support.searches import shorten_encounter_searches
from weathergage_bridge.cli import cli


@pytest.fixture(autouse=True)
def _few_runs(monkeypatch):
    shorten_encounter_searches(monkeypatch)


def run(*arguments):
    return CliRunner().invoke(cli, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.mark.parametrize(("goal", "against"), [("capture", "petrel"), ("run", "sloop")])
def test_the_command_writes_a_scenario_that_check_odds_print_and_the_bridge_take(api, tmp_path, goal, against):
    file, order = tmp_path / "fight.json", ("generate", "encounter", "--goal", goal, "--against", against, "--seed", 4)
    assert "met their goal in" in run(*order, "--difficulty", "fair", "--cores", 1, "-o", file).stderr
    scenario = json.loads(file.read_bytes())
    assert json.loads(run(*order, "--cores", 1).stdout) == scenario
    assert run("check", file).exit_code == run("print", "kit", file, "-o", tmp_path / "kit.pdf").exit_code == 0
    assert set(json.loads(run("odds", file, "--runs", 2, "--cores", 1, "--json").stdout)["wins"]) == {"blue", "red"}
    assert api.start(scenario)["view"]["goals"][0]["kind"] == goal


def test_the_command_asks_for_the_players_ship():
    result = run("generate", "encounter", "--goal", "escort")
    assert (result.exit_code, "which ship" in result.stderr) == (1, True)


def test_the_route_makes_it_for_the_partys_ship_as_the_campaign_has_her(api):
    def enemy_hull_points():
        request = {"goal": "defeat", "difficulty": "hard", "against": ["petrel"], "seed": 1, "seeds": {"situation": 1}}
        scenario = ok(api.post("/encounters", {"request": request, "measure": False}))["result"]["scenario"]
        assert scenario["sides"][0]["ships"][0]["ship"] == "petrel"
        ships = ok(
            api.post(
                "/forces/describe", {"document": {"ships": [one["ship"] for one in scenario["sides"][1]["ships"]]}}
            )
        )
        return sum(
            fact["value"]
            for one in ships["description"]["entries"]
            for fact in one["facts"]
            if fact["label"] == "Hull points"
        )

    usual, petrel = enemy_hull_points(), "/campaigns/default/documents/ship/petrel"
    ok(api.put(petrel, ok(api.get(petrel)) | {"hull": "frigate"}))
    assert enemy_hull_points() > 1.4 * usual


def test_a_fort_can_be_ordered_and_the_players_side_bears_their_ships_name(api):
    def order(goal, seed):
        request = {"goal": goal, "situation": "gauntlet", "difficulty": "fair", "against": ["petrel"], "seed": seed}
        return api.post("/encounters", {"request": request, "measure": False})

    assert {"id": "gauntlet", "name": "A fort and a guardship"} in ok(api.get("/encounters/options"))["situations"][
        "run"
    ]
    for seed in range(6):
        ours, theirs = ok(order("run", seed))["result"]["scenario"]["sides"]
        assert (ours["name"]["en"], len(theirs["forts"])) == ("Petrel", 1)
    assert "does not go with that goal" in order("escort", 1).get_data(as_text=True)
