import json
import re
import time

import psutil
import pytest
from click.testing import CliRunner

from support.api import BridgeProcess, ok
from support.campaigns import switch
from support.pdf import has_text
from weathergage.core.definitions import bundled
from weathergage.generate import scenario_against
from weathergage.odds import Fight, Question, Workers
from weathergage_bridge import jobs
from weathergage_bridge.cli import cli


def until(condition):
    deadline = time.monotonic() + 180
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


def ended(api, job):
    return until(lambda: (now := ok(api.get(f"/jobs/{job['id']}")))["status"] != "running" and now)


def workers_of(process):
    def is_worker(child):
        try:
            return "spawn_main" in " ".join(child.cmdline())
        except psutil.Error:
            return False

    return [child for child in process.children(recursive=True) if is_worker(child)]


def run(*arguments):
    return CliRunner().invoke(cli, [str(argument) for argument in arguments], catch_exceptions=False)


def pirates(api, **asked):
    job = ok(api.post("/forces?lang=fr", {"request": {"profile": "pirates", "count": 3, "seed": 1, **asked}}))
    return job["result"]["document"]


def test_the_route_gives_the_same_odds_as_the_library(api):
    job = ended(api, ok(api.post("/odds?lang=fr", {"scenario": "chase", "runs": 40, "seed": 2})))
    assert (job["status"], job["done"], job["total"]) == ("done", 40, 40)
    assert job["result"]["lengths"] == Question.of_scenario("chase").answer(40, 2)["lengths"]
    assert job["result"]["length"]["unit"] == "tours"


def test_a_library_edit_reaches_the_odds_of_new_games_and_not_of_one_under_way(api):
    def odds(**question):
        return ended(api, ok(api.post("/odds", {"runs": 30, "seed": 1} | question)))["result"]

    under_way = api.start("field", campaign="sample")["id"]
    before = odds(scenario="field", campaign="sample"), odds(game=under_way)
    switch(api, "mass_battle", round_limit=2)
    assert odds(scenario="field", campaign="sample")["length"]["median"] == 2 < before[0]["length"]["median"]
    assert odds(game=under_way)["lengths"] == before[1]["lengths"]


def test_the_odds_of_a_game_bear_its_present_title(api):
    game = api.start("crossing", title="To the Spice Islands")
    assert ok(api.post("/odds", {"game": game["id"]}))["result"]["title"] == "To the Spice Islands"


def test_a_unit_added_to_an_army_that_was_not_generated_is_named_in_the_gms_language(api):
    order = {"document": bundled().get("army", "royal_host"), "sort": "spearmen"}
    added = ok(api.post("/forces/add?lang=fr", order))["document"]["units"][-1]
    assert "Lanciers" in added["name"]


def test_play_goes_on_during_a_long_job_and_a_cancel_leaves_no_process(api):
    game = api.start("duel")
    job = ok(api.post("/odds", {"game": game["id"], "runs": 1_000_000}))
    until(lambda: ok(api.get(f"/jobs/{job['id']}"))["done"])
    assert workers_of(psutil.Process())
    assert api.act(game, {"type": "auto"})["revision"] > game["revision"]
    assert ok(api.delete(f"/jobs/{job['id']}"))["result"] is None
    assert ended(api, job)["status"] == "cancelled"
    assert not workers_of(psutil.Process())


def test_a_job_is_listed_joined_when_asked_again_and_counts_against_the_limit(api, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_RUNNING", 1)
    question = {"scenario": "chase", "runs": 1_000_000}
    job = ok(api.post("/odds", question))
    assert ok(api.post("/odds", question))["id"] == job["id"]
    assert api.post("/odds", {"scenario": "chase"}).json["code"] == "odds.busy"
    assert [(one["id"], one["title"][:6]) for one in ok(api.get("/jobs"))["jobs"]] == [(job["id"], "Odds: ")]
    ok(api.delete(f"/jobs/{job['id']}"))
    assert (ok(api.get("/jobs"))["jobs"], ended(api, job)["status"]) == ([], "cancelled")


def test_the_workers_end_when_the_bridge_is_killed(tmp_path):
    with BridgeProcess(tmp_path) as bridge:
        job = ok(bridge.api.post("/odds", {"scenario": "chase", "runs": 1_000_000}))
        until(lambda: ok(bridge.api.get(f"/jobs/{job['id']}"))["done"])
        workers = workers_of(psutil.Process(bridge.process.pid))

    def is_gone(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert workers
    until(lambda: all(map(is_gone, workers)))


def test_a_voyages_odds_come_at_once_and_are_exact(api):
    job = ok(api.post("/odds", {"game": api.start("crossing")["id"]}))
    assert (job["status"], job["result"]["exact"]) == ("done", True)
    assert job["result"]["median_days"] < job["result"]["bad_luck_days"]


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("/odds", {}, "odds.scenario_or_game"),
        ("/odds", {"scenario": "duel", "runs": 0}, "invalid"),
        ("/odds", {"scenario": "duel", "bonus": 3}, "odds.voyage_only"),
        ("/odds", {"scenario": "nothing"}, "unknown_definition"),
        ("/forces", {"request": {"profile": "pirates", "count": 600}}, "generate.count.ships"),
        ("/forces", {"request": {"profile": "pirates", "difficulty": "hard"}}, "generate.needs_ships"),
        ("/forces/public", {"document": {"name": "Lark", "hull": "sloop"}}, "generate.not_a_force"),
        ("/forces/scenario", {"document": {"ships": []}, "against": ["petrel"]}, "generate.empty"),
    ],
)
def test_a_bad_request_is_refused(api, path, body, code):
    reply = api.post(path, body)
    assert (reply.status_code // 100, reply.json["code"]) == (4, code)


def test_a_search_that_cannot_start_fails_with_its_cause(api):
    asked = {"profile": "pirates", "difficulty": "hard", "against": ["petrel"], "count": 45}
    job = ended(api, ok(api.post("/forces", {"request": asked})))
    assert job["status"] == "failed"
    assert "a side holds at most 20 ships" in job["problem"]["detail"]


def test_a_force_is_rerolled_saved_published_exported_printed_and_fought(api):
    fleet = ok(api.post("/forces/reroll", {"document": pirates(api), "index": 1}))["document"]
    about, name = {"document": fleet}, fleet["ships"][1]["name"]
    ok(api.put("/campaigns/default/documents/fleet/raiders", fleet))
    public = ok(api.post("/forces/public", about))
    assert [piece["name"] for piece in public["pieces"]] == [ship["name"] for ship in fleet["ships"]]
    assert name in api.post("/forces/export.csv", about).data.decode()
    for copy, holds_secrets in (("gm", True), ("players", False)):
        pdf = api.post(f"/forces/print.pdf?copy={copy}&lang=fr", about).data
        assert has_text(pdf, name)
        assert has_text(pdf, fleet["ships"][1]["motive"]) is holds_secrets
    scenario = ok(api.post("/forces/scenario", about | {"against": ["petrel"], "game": "naval_abstract"}))["scenario"]
    game = api.start(scenario)
    assert (game["game"], game["title"]) == ("naval_abstract", fleet["name"])


def test_a_campaigns_own_profile_is_offered_and_used(api):
    profile = ok(api.get("/campaigns/default/documents/profile/pirates"))
    ok(
        api.put(
            "/campaigns/default/documents/profile/galleys", profile | {"members": [{"hull": "ram_ship", "weight": 1}]}
        )
    )
    assert "galleys" in [one["id"] for one in ok(api.get("/forces/options"))["profiles"]]
    assert {ship["hull"] for ship in pirates(api, profile="galleys")["ships"]} == {"ram_ship"}


@pytest.mark.parametrize(("days", "bonus", "mean"), [(1, 0, 4.713575), (5, 10, 8.980404), (10, 5, 19.210735)])
def test_the_command_gives_exact_voyage_odds(days, bonus, mean):
    result = run("odds", "crossing", "--days", days, "--bonus", bonus, "--json")
    assert json.loads(result.stdout)["mean_days"] == pytest.approx(mean, abs=1e-6)


def test_the_command_reports_a_fight_in_json_and_in_words():
    arguments = ("odds", "chase", "--runs", 30, "--seed", 1, "--cores", 1)
    odds, report = json.loads(run(*arguments, "--json").stdout), run(*arguments, "--lang", "fr").stdout
    assert sum(odds["wins"].values()) + odds["draws"] + odds["undecided"] == odds["runs"] == 30
    assert f"({odds['wins']['blue']})" in report
    assert "30 parties jouées" in report


def test_the_command_says_when_a_voyages_odds_are_simulated():
    assert "(simulated: 20 voyages" in run("odds", "passage", "--runs", 20, "--cores", 1).stdout
    assert "(exact, not simulated)" in run("odds", "crossing").stdout


@pytest.mark.parametrize(("kind", "field"), [("fleet", "ships"), ("army", "units")])
def test_the_command_writes_a_force_that_checks_as_json_or_csv(tmp_path, kind, field):
    arguments = ("generate", kind, f"--{field}", 4, "--seed", 8)
    for name in ("force.json", "force.csv"):
        assert run(*arguments, "-o", tmp_path / name).exit_code == 0
    force = json.loads(run(*arguments).stdout)
    assert json.loads((tmp_path / "force.json").read_bytes()) == force
    assert len(force[field]) == 4
    assert force[field][3]["name"] in (tmp_path / "force.csv").read_text(encoding="utf-8")
    assert run("check", tmp_path / "force.json").exit_code == 0


def test_a_badly_damaged_hull_is_given_a_weaker_enemy_in_one_command():
    asked = ("generate", "fleet", "--ships", 1, "--difficulty", "hard", "--against", "sloop", "--seed", 1, "--cores", 1)
    result = run(*asked, "--status", "badly_damaged")
    assert "Badly damaged" in result.stderr
    force = json.loads(result.stdout)
    sound = Fight.of_scenario(scenario_against(force, [{"name": "Lark", "hull": "sloop"}]), bundled())
    assert force["generated"]["odds"]["reached"]
    assert Workers().play(sound, "sound", range(300)).wins("blue") > 0.65 * 300


def test_the_command_searches_against_a_file_and_says_when_it_falls_short(tmp_path):
    boat = tmp_path / "boat.json"
    boat.write_text(json.dumps({"name": "Cockle", "hull": "rowing_boat"}), encoding="utf-8")
    asked = ("--difficulty", "easy", "--ships", 3, "--game", "naval_abstract", "--seed", 1, "--cores", 1)
    result = run("generate", "fleet", "--against", boat, *asked)
    assert json.loads(result.stdout)["generated"]["odds"]["reached"] is False
    assert "out of reach" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("generate fleet --ships 0", "1 to 500 ships"),
        ("generate army --units 2001", "1 to 2000 units"),
        ("generate army --profile pirates", "Choose from: .*horde"),
        ("generate fleet --against petrel", "--difficulty"),
        ("generate fleet --difficulty hard --against nobody", "petrel"),
        ("generate fleet --status damaged", "only with a difficulty"),
        ("generate fleet --difficulty hard --against petrel --status damaged --game naval_abstract", "on a grid"),
        ("odds duel --runs 0", "1 to 1,000,000"),
        ("odds duel --days 3", "only to a voyage"),
        ("odds nothing", "duel"),
    ],
)
def test_the_commands_refuse_a_mistake_clearly(arguments, message):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.search(message, result.stderr)
