import copy
import json
import re
from collections import Counter
from statistics import mean

import pytest

from weathergage import Match, Refusal, check
from weathergage.core.definitions import bundled
from weathergage.core.wording import render, say
from weathergage.generate import ForceOrder, generate, reroll, scenario_against
from weathergage.generate.describing import gm_description, journal, public_description
from weathergage.generate.request import GAMES_OF, MOST

PROFILES = bundled().all("profile")
ARMIES = [key for key, profile in PROFILES.items() if profile["makes"] == "units"]
PETREL, HOST = bundled().get("ship", "petrel"), bundled().get("army", "royal_host")


def make(profile, seed=1, **asked):
    return generate({"profile": profile, "seed": seed, **asked})


def entries(force):
    return force.get("units") or force.get("monsters") or force["ships"]


def price(fleet):
    return sum(bundled().get("hull", ship["hull"])["price"] for ship in fleet["ships"])


def value(army):
    return sum(unit["men"] * unit["points"] for unit in army["units"])


def locking(force, *indexes):
    return force | {"generated": force["generated"] | {"locked": list(indexes)}}


@pytest.mark.parametrize("profile", PROFILES)
def test_every_profile_passes_the_check_and_fights_in_each_of_its_games(profile):
    force, makes = check(make(profile, lang="fr")), PROFILES[profile]["makes"]
    for game in GAMES_OF[makes]:
        match = Match.start(scenario_against(force, [HOST if makes == "units" else PETREL], game), 1)
        match.act("gm", {"type": "auto"})
        assert entries(force)[0]["name"] in json.dumps(match.view(), ensure_ascii=False)
    assert len(render(gm_description(force, bundled()), "fr")["entries"]) == len(entries(force))


def assert_no_name_repeats(profile, lang):
    made = entries(make(profile, count=MOST[PROFILES[profile]["makes"]], lang=lang))
    names = [one["name"] for entry in made for one in (entry, *entry.get("crew", ()))]
    assert len(made) in (500, 2000)
    assert len(set(names)) == len(names)
    assert not [name for name in names if re.search(r"\(\d+\)$", name)]


@pytest.mark.parametrize(("profile", "lang"), [("pirates", "fr"), ("feudal", "en")])
def test_the_largest_forces_repeat_no_name_and_number_none(profile, lang):
    assert_no_name_repeats(profile, lang)


@pytest.mark.long
@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_no_profile_runs_out_of_names(profile, lang):
    assert_no_name_repeats(profile, lang)


def test_a_ship_has_all_that_a_gm_needs_in_the_three_sea_games():
    for ship in make("corsairs", count=6)["ships"]:
        assert {"upgrades", "status", "morale", "hands", "temperament", "breaking_point"} <= set(ship)
        assert all(ship[field] for field in ("name", "motive", "cargo", "flag", "notes"))
        assert ship["crew"][0]["naval_grid"]["post"] == "captain"
        assert {"helmsman", "navigator", "fiddler"} <= {person["voyage"]["post"] for person in ship["crew"]}
        assert all(person["naval_grid"]["skills"] and person["naval_abstract"]["skills"] for person in ship["crew"])


def test_a_small_fleet_repeats_no_motive_and_a_squadron_has_one_flag():
    assert len({ship["motive"] for ship in make("pirates", count=12)["ships"]}) == 12
    assert len({ship["flag"] for ship in make("pirates", count=5)["ships"]}) == 5
    assert len({ship["flag"] for ship in make("merchants", count=12)["ships"]}) == 1


@pytest.mark.parametrize("profile", ARMIES)
def test_an_army_of_a_dozen_units_keeps_its_profiles_proportions(profile):
    members = PROFILES[profile]["members"]
    troops = Counter(unit["troop"] for unit in make(profile, count=12)["units"])
    for member in members:
        assert abs(troops[member["troop"]] - 12 * member["weight"] / sum(one["weight"] for one in members)) < 1.5
    assert len({bundled().get("troop", troop)["type"] for troop in troops}) > 1


@pytest.mark.parametrize("profile", ["navy", "monsters", "horde"])
def test_a_seed_gives_the_same_force_and_the_same_figures_in_both_languages(profile):
    assert make(profile, 3) == make(profile, 3) != make(profile, 4)

    def figures(force):
        return [{key: item for key, item in entry.items() if type(item) is int} for entry in entries(force)]

    assert figures(make(profile, 3, lang="fr")) == figures(make(profile, 3))
    assert make(profile, 3, lang="fr")["name"] != make(profile, 3)["name"]


def test_a_force_records_the_request_that_makes_it_again():
    force = generate({"profile": "nomads"})
    assert generate(force["generated"]["request"]) == force


def test_quality_rises_from_green_to_veteran():
    grades = ["E", "D", "C", "B", "A", "Elite"]
    measured = []
    for quality in ("green", "regular", "seasoned", "veteran"):
        ships, army = make("navy", count=20, quality=quality)["ships"], make("royal", count=30, quality=quality)
        skill = mean(ship["crew"][0]["naval_grid"]["skills"]["command"] for ship in ships)
        grade = mean(grades.index(unit["morale"]) for unit in army["units"])
        measured.append((skill, mean(ship["morale"] for ship in ships), grade))
    for column in zip(*measured, strict=True):
        assert list(column) == sorted(set(column))


@pytest.mark.parametrize("budget", [3_000, 25_000, 400_000])
@pytest.mark.parametrize("count", [{}, {"count": 7}])
def test_a_budget_is_nearly_spent_and_never_exceeded(budget, count):
    for seed in range(3):
        fleet, army = make("navy", seed, budget=budget, **count), make("horde", seed, budget=budget, **count)
        assert 0.8 * budget <= price(fleet) <= budget
        assert 0.93 * budget <= value(army) <= budget
        if count:
            assert len(fleet["ships"]) == len(army["units"]) == 7


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"profile": "pirates", "count": 0}, "1 to 500 ships, not 0"),
        ({"profile": "pirates", "count": -3}, "1 to 500 ships, not −3"),
        ({"profile": "pirates", "count": 501}, "1 to 500 ships"),
        ({"profile": "horde", "count": 2001}, "1 to 2000 units"),
        ({"profile": "ninjas"}, "ninjas.*pirates"),
        ({"profile": "pirates", "quality": "superb"}, "superb.*veteran"),
        ({"profile": "pirates", "budget": 0}, "budget"),
        ({"profile": "pirates", "budget": 399}, "at least 400"),
        ({"profile": "pirates", "budget": 1000, "count": 3}, "at least 1200"),
        ({"profile": "horde", "budget": 5, "count": 20}, "too small"),
        ({"profile": "pirates", "budget": 10**12}, "limit of 500"),
        ({"profile": "horde", "budget": 10**12}, "limit of 2000"),
        ({"profile": "pirates", "budget": 5000, "difficulty": "hard"}, "not both"),
        ({"profile": "pirates", "difficulty": "hard"}, "which ship"),
        ({"profile": "horde", "difficulty": "hard"}, "which army"),
        ({"profile": "pirates", "difficulty": "hard", "against": ["nobody"]}, "nobody"),
        ({"profile": "pirates", "difficulty": "hard", "against": ["petrel"], "count": 21}, "at most 20"),
        (
            {"profile": "pirates", "difficulty": "hard", "against": ["petrel"], "count": 40, "game": "naval_abstract"},
            "at most 40",
        ),
        ({"profile": "monsters", "game": "naval_abstract"}, "cannot fight in"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(asked, message):
    with pytest.raises(Refusal, match=message):
        generate(asked)


@pytest.mark.parametrize("profile", ["pirates", "monsters", "feudal"])
def test_a_reroll_changes_that_entry_alone_and_differently_each_time(profile):
    force = make(profile, count=4)
    untouched = copy.deepcopy(force)
    once = check(reroll(force, 2))
    twice = reroll(once, 2)
    assert force == untouched
    assert [new == old for new, old in zip(entries(once), entries(force), strict=True)] == [True, True, False, True]
    assert len({entries(each)[2]["name"] for each in (force, once, twice)}) == 3
    assert (once["name"], once["story"]) == (force["name"], force["story"])
    assert reroll(force, 2) == once


def test_a_reroll_keeps_a_budget_and_a_squadrons_flag():
    fleet, army = make("navy", budget=60_000), make("horde", budget=5_000)
    assert price(reroll(fleet, 0)) == price(fleet)
    assert reroll(fleet, 0)["ships"][0]["flag"] == fleet["ships"][1]["flag"]
    assert value(reroll(army, 0)) == value(army)


def test_what_cannot_be_rerolled_is_refused():
    force = make("pirates", count=2)
    for document, index, message in [(locking(force, 1), 1, "locked"), (force, 2, "no entry 3"), (HOST, 0, "not gen")]:
        with pytest.raises(Refusal, match=message):
            reroll(document, index)


def test_locked_and_edited_entries_survive_generating_again():
    before = locking(make("pirates", count=5), 1, 4)
    before["ships"][1]["name"], before["name"] = "My Own", "My Fleet"
    after = ForceOrder({"profile": "pirates", "count": 3, "seed": 2}, previous=before).fill()
    assert after["ships"][1:] == [before["ships"][1], before["ships"][4]]
    assert after["ships"][0] not in before["ships"]
    assert (after["name"], after["generated"]["locked"]) == ("My Fleet", [1, 2])
    assert price(ForceOrder({"profile": "navy", "budget": 50_000}, previous=before).fill()) <= 50_000
    for asked, message in [({"profile": "pirates", "count": 1}, "2 entries are locked"), ({"profile": "horde"}, "Unl")]:
        with pytest.raises(Refusal, match=message):
            ForceOrder(asked, previous=before)


def test_a_new_entry_never_takes_a_locked_ones_name():
    before = locking(make("pirates", count=3), 1, 2)
    after = ForceOrder({"profile": "pirates", "count": 8, "seed": 1}, previous=before).fill()
    assert len({ship["name"] for ship in after["ships"]}) == 8


@pytest.mark.parametrize("profile", ["merchants", "monsters", "horde"])
def test_nothing_secret_reaches_what_players_read(profile):
    force = make(profile, count=3)
    force["story"]["secret"] = "PLANTED"
    for entry in entries(force):
        entry |= {key: "PLANTED" for key in ("motive", "cargo", "notes") if key in entry}
        entry |= {key: 987 for key in ("hands", "men", "vigour") if key in entry}
        for person in entry.get("crew", ()):
            person["name"] = "PLANTED"
    told = json.dumps(render([public_description(force, bundled()), journal(force, bundled())], "en"))
    assert not re.search("PLANTED|987|temperament|morale|seed", told)
    known = json.dumps(render(gm_description(force, bundled()), "en"))
    assert "PLANTED" in known
    assert "987" in known


@pytest.mark.parametrize(("profile", "field"), [("pirates", "ships"), ("monsters", "monsters"), ("horde", "units")])
def test_ids_come_from_the_seed_and_stay_apart_through_locks_and_rerolls(profile, field):
    asked = {"profile": profile, "count": 3, "seed": 5}
    force = generate(asked)
    keys = [entry["id"] for entry in force[field]]
    assert keys == [entry["id"] for entry in generate(asked | {"lang": "fr"})[field]]
    assert reroll(force, 1)[field][1]["id"] not in keys
    force["generated"]["locked"] = [0]
    again = [entry["id"] for entry in ForceOrder(asked, previous=force).fill()[field]]
    assert (again[0], len(set(again))) == (keys[0], 3)


@pytest.mark.parametrize("released", [False, True])
def test_the_gms_secret_follows_a_renamed_commander(released):
    army = generate({"profile": "feudal", "seed": 1})
    old, drives = army["commander"]["name"], army["story"]["commander"]
    if released:
        army |= {"format": 1, "story": {"secret": f"{old} — {drives}"}}
    army["commander"]["name"] = "Lady Ash"
    assert say(gm_description(check(army), bundled())["secret"], "en") == f"Lady Ash — {drives}"


def test_the_note_on_a_ships_build_follows_her_figures():
    fleet = {"kind": "fleet", "ships": [{"name": "Lark", "hull": "brigantine", "naval_grid": {"hull_points": 300}}]}
    assert "120% of the usual hull" in json.dumps(render(gm_description(fleet, bundled()), "en"))
    fleet["ships"][0]["naval_grid"]["hull_points"] = 250
    assert "usual hull" not in json.dumps(render(gm_description(fleet, bundled()), "en"))


def test_a_traders_goods_fit_her_hold_and_only_the_gm_reads_of_them():
    fleet = check(generate({"profile": "merchants", "count": 30, "seed": 2}))
    for ship in fleet["ships"]:
        assert 0 < sum(lot["size"] for lot in ship["goods"]) <= bundled().get("hull", ship["hull"])["hold"]
        assert all(lot["worth"] > 0 for lot in ship["goods"])
    assert "Sugar" in json.dumps(render(gm_description(fleet, bundled()), "en"))
    assert "Sugar" not in json.dumps(render(public_description(fleet, bundled()), "en"))


def test_a_locked_ships_weapons_count_against_a_budget():
    fleet = generate({"profile": "pirates", "count": 1, "seed": 1})
    fleet["ships"][0] |= {"hull": "brigantine", "naval_grid": {"weapons": ["mortar"]}}
    fleet["generated"]["locked"] = [0]
    asked = {"profile": "pirates", "count": 1, "budget": bundled().get("hull", "brigantine")["price"]}
    with pytest.raises(Refusal, match="budget is too small"):
        ForceOrder(asked, previous=fleet).fill()
