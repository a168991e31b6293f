import json

import pytest

from support.dice import load_dice
from support.voyage import HELM, ROWS, at_sea, generic_table, person, scenario, ship
from weathergage import Match, Refusal, check
from weathergage.core.definitions import bundled
from weathergage.core.events import told

SAIL, AUTO, SKIP = {"type": "sail"}, {"type": "auto"}, {"type": "skip"}
HOLDS = 6
LOOKOUT, CARPENTER = "party/ship1/lookout", "party/ship1/carpenter"

#: Face of the d20: wind, direction, difficulty, distance on a success and on a failure.
PRINTED = {
    2: ("breeze", "astern", 20, 0.5, 0), 3: ("light", "astern", 6, 1, 0.5), 4: ("light", "abeam", 12, 1, 0.5),
    5: ("light", "abeam", 12, 1, 0.5), 6: ("light", "ahead", 18, 0.5, 0), 7: ("moderate", "astern", 8, 1.5, 1),
    8: ("moderate", "abeam", 14, 1, 0.5), 9: ("moderate", "abeam", 14, 1, 0.5), 10: ("moderate", "ahead", 20, 0.5, 0),
    11: ("strong", "astern", 10, 1.5, 1), 12: ("strong", "abeam", 16, 1, 0.5), 13: ("strong", "abeam", 16, 1, 0.5),
    14: ("strong", "ahead", 22, 0.5, 0), 15: ("high", "astern", 12, 2, 1), 16: ("high", "abeam", 18, 1.5, 0.5),
    17: ("high", "abeam", 18, 1.5, 0.5), 18: ("high", "ahead", 24, 0.5, 0), 20: ("storm", "ahead", 20, 0, -1),
}  # fmt: skip


def left(match, index=0):
    return match.view("public")["ships"][index]["left"]


def halfway(match):
    match.act("gm", {"type": "set", "values": {"party/ship1.left": 5}})
    return match


def sail(match, *faces):
    script = load_dice(match, *faces)
    events = match.act(HELM, SAIL)
    assert script.faces == []
    return events


@pytest.mark.parametrize("face", PRINTED)
def test_each_row_of_the_generic_table_and_that_matching_the_difficulty_succeeds(face):
    wind, direction, difficulty, success, failure = PRINTED[face]
    for total, distance in ((difficulty, success), (difficulty - 1, failure)):
        match = Match.start(scenario(ship(person("helmsman", 4))))
        load_dice(match, face)
        match.act(HELM, {"type": "cast_off"})
        weather = match.view("public")["weather"]
        assert (weather["wind"], weather["direction"], weather["difficulty"]) == (wind, direction, difficulty)
        sail(halfway(match), total - 4, HOLDS)
        assert left(match) == 5 - distance


def test_there_are_no_criticals():
    assert left(after(at_sea(weather=("high", "ahead")), 20, HOLDS)) == 10
    assert left(after(at_sea(ship(person("helmsman", 11))), 1, HOLDS)) == 9


def after(match, *faces):
    sail(match, *faces)
    return match


def test_a_dead_calm_has_no_helm_roll_but_the_lookout_still_works():
    match = at_sea(ship(person("lookout")), weather=("calm", None))
    events = sail(match, 12, HOLDS)
    assert [roll["purpose"] for event in events for roll in event["rolls"]] == ["lookout"]
    assert (left(match), match.view()["day"]) == (10, 2)


@pytest.mark.parametrize(
    ("drift", "faces", "distance"),
    [("random", [20], 0.5), ("random", [1, 1], 1), ("random", [1, 2], -1), ("none", [1], 0), ("backwards", [1], -1)],
)
def test_a_storm_astern_throws_a_failed_ship_either_way(drift, faces, distance):
    match = halfway(at_sea(weather=("storm", "astern"), switches={"storm_drift": drift}))
    assert left(after(match, *faces, HOLDS)) == 5 - distance


def test_a_ship_is_never_blown_back_past_its_port():
    match = at_sea(weather=("storm", "ahead"))
    events = sail(match, 1, HOLDS)
    assert left(match) == 10
    assert match.view("public")["trail"][-1]["progress"] == 0
    assert "voyage.made.held" in [event["type"] for event in events]


def test_storms_do_damage_only_under_the_house_rule():
    assert after(at_sea(weather=("storm", "ahead")), 1, HOLDS).view()["ships"][0]["hit_points"] == 150
    match = after(at_sea(weather=("storm", "ahead"), switches={"storm_damage": "1d100"}), 1, 80, HOLDS)
    assert match.game.consequences(match.state)[0]["changes"] == {"status": "badly_damaged", "damage": 0.5333}
    assert after(match, 1, 70).outcome()["reason"] == "Lost at sea on day 2."


def test_the_weather_is_rolled_again_on_a_one_and_may_repeat():
    assert after(at_sea(), 10, 2).view()["weather"]["wind"] == "light"
    assert after(at_sea(), 10, 1, 15).view()["weather"]["wind"] == "high"
    assert after(at_sea(), 10, 1, 5).view()["weather"]["wind"] == "light"


def test_under_the_house_rule_new_weather_must_differ():
    assert after(at_sea(switches={"weather_must_differ": True}), 10, 1, 5, 4, 1).view()["weather"]["wind"] == "calm"


def test_a_new_region_counts_from_the_next_change_of_weather():
    match = at_sea(weather=("high", "ahead"))
    match.act("gm", {"type": "change_region", "region": "doldrums"})
    assert after(match, 10, HOLDS).view()["weather"]["wind"] == "high"
    assert after(match, 10, 1, 4).view()["weather"]["wind"] == "calm"


def test_the_last_day_counts_whole():
    assert after(at_sea(days=0.5, weather=("high", "astern")), 20).outcome()["reason"] == "In port after 1 day at sea."


def test_ships_together_share_the_weather_and_roll_apart():
    match = at_sea(ship(), ship())
    load_dice(match, 12, 11, HOLDS)
    match.act("gm", AUTO)
    assert (left(match, 0), left(match, 1), match.view()["day"]) == (9, 9.5, 2)


def test_a_voyage_that_reaches_the_day_limit_is_undecided():
    definitions = bundled().overlay([bundled().get("rules", "voyage") | {"day_limit": 2}])
    match = Match.start("crossing", 1, definitions)
    match.act("gm", AUTO)
    match.act("gm", AUTO)
    assert (match.outcome()["result"], match.outcome()["winner"]) == ("undecided", None)


def test_a_post_acts_once_a_day_and_only_for_itself():
    match = at_sea(ship(person("lookout", 3)))
    with pytest.raises(Refusal, match="another post: Helmsman"):
        match.act(LOOKOUT, SAIL)
    load_dice(match, 9)
    assert match.act(LOOKOUT, {"type": "lookout"})[0]["text"] == "Lookout scans the horizon: 12."
    with pytest.raises(Refusal, match="once a day"):
        match.act(LOOKOUT, {"type": "lookout"})


@pytest.mark.parametrize(("faces", "hit_points"), [([7], 140), ([8, 3], 143), ([8, 20], 150)])
def test_the_carpenter_rolls_once_a_day_for_what_the_gm_has_set(faces, hit_points):
    match = at_sea(ship(person("carpenter", 2)))
    assert match.choices(CARPENTER) == []
    match.act("gm", {"type": "set", "values": {"party/ship1.hit_points": 140}})
    match.act("gm", {"type": "set_repair", "difficulty": 10, "amount": "1d20"})
    assert match.choices(CARPENTER)[0]["chance"] == 0.65
    load_dice(match, *faces)
    match.act(CARPENTER, {"type": "repair"})
    assert (match.view()["ships"][0]["hit_points"], match.choices(CARPENTER)) == (hit_points, [])


@pytest.mark.parametrize(("face", "sighted"), [(15, True), (14, False)])
def test_a_planted_encounter_stays_secret_unless_the_lookout_sights_it(face, sighted):
    match = at_sea(ship(person("lookout")), encounters=[{"day": 1, "name": "Black sails", "difficulty": 15}])
    assert "Black sails" not in json.dumps(match.view(LOOKOUT))
    events = sail(match, face, 10, HOLDS)
    assert ("Black sails" in json.dumps([events, match.view(LOOKOUT)])) == sighted
    assert "Black sails" in json.dumps(told(match.events, "gm", "en"))


def test_the_regions_encounter_table_is_a_house_rule():
    match = at_sea(ship(person("lookout")), switches={"encounter_table": True})
    match.act("gm", {"type": "change_region", "region": "doldrums"})
    sail(match, 1, 10, HOLDS, 1)
    sail(match, 10, 10, HOLDS, 20)
    assert [(met["day"], met["name"]) for met in match.view("public")["sightings"]] == [(2, "a derelict adrift")]


@pytest.mark.parametrize("seed", range(5))
def test_the_forecast_comes_true_whatever_the_crew_rolls_and_is_the_gms_alone(seed):
    match = at_sea(ship(person("lookout")), days=100, seed=seed)
    assert "forecast" not in json.dumps([match.view(seat) for seat in ("public", "party", HELM)])
    for day in match.view()["gm"]["forecast"]:
        match.act("gm", AUTO)
        assert (match.view()["day"], match.view()["weather"]["name"]) == (day["day"], day["name"])


def test_players_cannot_tell_chosen_weather_from_rolled():
    chosen, rolled = at_sea(), at_sea()
    before = chosen.view(HELM)
    chosen.act("gm", {"type": "set_weather", "row": ROWS["storm", "ahead"]})
    assert (told(chosen.events, HELM, "en"), chosen.view(HELM)) == ([], before)
    assert sail(chosen, 10) == sail(rolled, 10, 1, 20)


@pytest.mark.parametrize(
    "action", [{"type": "set_weather", "row": 15, "when": "today"}, {"type": "set", "values": {"weather": 15}}]
)
def test_weather_set_during_the_day_is_told_to_those_who_read_the_dawn(action):
    match = at_sea()
    match.apply("gm", action)
    assert [event["text"] for event in told(match.events, "public", "en")] == [
        "During day 1 the weather turns: Storm ahead."
    ]


def test_skipping_stops_at_a_change_of_weather_a_sighting_or_the_port():
    match = at_sea(weather=("calm", None))
    load_dice(match, 2, 3, 1, 1, 4, 1, 7)
    match.act("gm", SKIP)
    assert (match.view()["day"], match.view()["weather"]["wind"]) == (6, "moderate")
    match.act("gm", {"type": "plant", "day": 7, "name": "A sail"})
    load_dice(match, 10, HOLDS, 10, HOLDS)
    match.act("gm", SKIP)
    assert match.view()["day"] == 8
    load_dice(match, *[10, HOLDS] * 5)
    match.act("gm", SKIP)
    assert match.outcome()["reason"] == "In port after 12 days at sea."


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (lambda rows: rows.pop(3), "no row covers 4, 5 on the d20"),
        (lambda rows: rows[3].update({"from": 3}), "another row already covers 3"),
        (lambda rows: rows[-1].update(to=21), "20 to 21 is not a range on a d20"),
        (lambda rows: [row.update(success=0, failure=0) for row in rows], "no row moves a ship forward"),
    ],
)
def test_a_weather_table_must_cover_its_die_and_allow_progress(spoil, expected):
    table = generic_table()
    spoil(table["rows"])
    for document in (table, scenario(region=table)):
        with pytest.raises(Refusal, match=expected):
            check(document)


def test_changing_a_row_changes_the_engine():
    table = generic_table()
    table["rows"][ROWS["light", "abeam"]].update(difficulty=3, success=4)
    assert left(after(at_sea(region=table), 3, HOLDS)) == 6


@pytest.mark.parametrize("left", [29, 26, 14, 2])
def test_a_ship_sails_again_with_the_hit_points_that_it_came_in_with(left):
    tern = ship(hit_points=30)
    match = at_sea(tern)
    match.act("gm", {"type": "set", "values": {"party/ship1.hit_points": left}})
    (lasting,) = match.game.consequences(match.state)
    assert at_sea(tern | lasting["changes"]).state.ships[0].hit_points == left
