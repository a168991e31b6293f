"""Routes, ports of call, and ships that change under way."""

from statistics import fmean, stdev

import pytest

from support.voyage import HELM, generic_table, person, scenario, ship
from weathergage import Match, Refusal, check
from weathergage.core.definitions import bundled
from weathergage.odds import Question
from weathergage.voyage.ashore import as_it_stands, port_of_call

SEAT = "party/ship1"
PIXEL = "data:image/png;base64,iVBORw0KGgo="


def steady(name="Steady"):
    """A sea in which every day makes one standard day, with no roll."""
    return {"name": name, "die": 1, "rows": [{"from": 1, "to": 1, "wind": "light", "success": 1, "failure": 0}]}


def route(*ships, **more):
    legs = [
        {"to": "Midway", "days": 2},
        {"to": "Farport", "days": 8, "region": steady("Yonder"), "haven": {"name": "Cove", "after": 5, "off": 3}},
    ]
    plain = scenario(*ships, region=steady(), legs=legs, **{"from": "Home"}, **more)
    return {key: value for key, value in plain.items() if key != "days"}


def do(match, *actions):
    for action in actions:
        match.act("gm", {"type": action} if isinstance(action, str) else action)
    return match.view("public")


def off_midway(*ships, **more):
    match = Match.start(route(*ships, **more), 1)
    do(match, "skip")
    return match


def offered(match):
    return {choice["label"]: choice for choice in match.choices("gm")}


def test_a_port_of_call_is_passed_by_and_the_next_leg_has_its_own_region():
    match = off_midway()
    assert (match.outcome(), match.view()["off_port"], match.view()["route"]["beyond"]) == (None, "Midway", 8)
    view = do(match, "pass_by")
    assert (view["day"], view["from"], view["to"], view["region"]["name"]) == (3, "Midway", "Farport", "Yonder")
    do(match, "skip")
    assert match.outcome()["reason"] == "At Farport after 10 days."


def test_putting_in_and_mending_take_days_and_stores_are_billed():
    match = off_midway(ship() | {"damage": 0.2}, switches={"provisions": True})
    assert (do(match, "put_in")["day"], port_of_call(match.state)) == (3, "Midway")
    assert offered(match)["Mend the hull ourselves"]["cost"] == "4 days, at no cost"
    assert do(match, {"type": "mend", "days": 1})["ships"][0]["hit_points"] == 128
    view = do(match, "mend", "victual", "cast_off")
    assert (view["day"], view["port"], view["ships"][0]["hit_points"]) == (8, None, 150)
    assert match.game.consequences(match.state)[0]["bought"] == {"provisions": 2}


def test_the_forecast_holds_through_days_in_port():
    match = Match.start(route(switches={}) | {"region": generic_table()}, 4)
    do(match, "cast_off", {"type": "set", "values": {f"{SEAT}.left": 0, f"{SEAT}.hit_points": 100}})
    forecast = {day["day"]: day["name"] for day in match.view()["gm"]["forecast"]}
    view = do(match, "put_in", "mend")
    assert (view["day"], view["weather"]["name"]) == (9, forecast[9])


def test_the_crew_diverts_to_a_haven_and_goes_on_from_there():
    match = off_midway()
    do(match, "pass_by", "sail")
    divert = offered(match)["Divert to Cove"]
    assert divert["cost"] == "5 standard days away"
    assert (do(match, divert["action"], "skip")["port"], match.view()["route"]["beyond"]) == ("Cove", 4.25)
    view = do(match, "cast_off")
    assert (view["from"], view["to"], view["length"]) == ("Cove", "Farport", 4.25)


def test_the_crew_turns_back_and_may_end_the_voyage_there():
    match = off_midway()
    do(match, "pass_by", "sail", "sail", "sail")
    view = do(match, offered(match)["Turn back to Midway"]["action"], "sail")
    assert (view["ships"][0]["left"], offered(match)["Make for Farport again"]["cost"]) == (2, "6 standard days away")
    assert do(match, "skip")["port"] == "Midway"
    do(match, "end_here")
    assert match.outcome() == {"result": "draw", "winner": None, "reason": "The voyage ends at Midway on day 9."}


def test_the_mark_moves_between_the_pins_of_the_gms_picture():
    pinned = route(picture=PIXEL, pin={"x": 10, "y": 80})
    pinned["legs"][0]["pin"] = {"x": 50, "y": 20}
    view = do(Match.start(pinned), "cast_off", "sail")
    assert (view["ships"][0]["at"], view["route"]["picture"]) == ({"x": 0.3, "y": 0.5}, PIXEL)


@pytest.mark.parametrize(
    ("before", "action", "expected"),
    [
        ([], "mend", "Put in first"),
        ([], "sail", "Cast off first"),
        (["put_in"], "put_in", "not off a port"),
        (["put_in"], "mend", "No hull needs mending"),
        (["put_in"], "victual", "no room"),
        (["pass_by"], {"type": "set_course", "to": 0}, "either end of her leg"),
        (["pass_by"], {"type": "respond", "response": "close"}, "Nothing in sight"),
    ],
)
def test_what_cannot_be_done_there_says_why(before, action, expected):
    match = off_midway()
    do(match, *before)
    with pytest.raises(Refusal, match=expected):
        do(match, action)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"days": 4}, "takes its length and its destination from its legs"),
        ({"legs": [{"to": "A", "days": 2, "haven": {"name": "B", "after": 3}}]}, "only 2 standard days long"),
        ({"legs": [{"to": "A", "days": 600}] * 2}, "more than 1000"),
        ({"legs": [{"to": "A", "days": 2, "region": steady() | {"die": 2}}]}, "no row covers 2"),
    ],
)
def test_a_route_that_cannot_be_sailed_says_why(change, expected):
    with pytest.raises(Refusal, match=expected):
        check(route() | change)


def test_a_refit_sails_on_with_the_ship_as_she_now_is_and_only_later_changes_carry():
    match = off_midway(ship(person("navigator", 2), sailors_needed=5) | {"name": "Renamed"})
    do(match, {"type": "set", "values": {f"{SEAT}.hit_points": 60, f"{SEAT}.crew1.bonus": 7}}, "put_in")
    document = as_it_stands(match.state.ships[0], match.definitions)
    assert (document["name"], document["status"], document["damage"]) == ("Renamed", "badly_damaged", 0.6)
    repaired = check(document | {"status": "intact", "damage": 0, "hands": 3})
    view = do(match, {"type": "refit", "ships": [{"seat": SEAT, "ship": repaired}], "days": 4})
    shown = view["ships"][0]
    assert (view["day"], shown["hit_points"], shown["sailors"], shown["posts"][1]["person"]["bonus"]) == (7, 150, 3, 7)
    (lasting,) = match.game.consequences(match.state)
    assert lasting["changes"] == lasting["began"] == {"status": "intact", "damage": 0}


def test_a_prize_keeps_station_until_she_is_sold():
    match = Match.start(route(), 1)
    prize = {"name": "Plenty", "hull": "fluyt", "hands": 4, "goods": [{"name": "Sugar", "size": 80, "worth": 900}]}
    view = do(match, "cast_off", {"type": "refit", "ships": [{"ship": prize}]}, "sail")
    assert [(one["left"], one["prize"], one["hold"]) for one in view["ships"]] == [
        (1, False, None),
        (1, True, {"tons": 80, "most_tons": 200}),
    ]
    view = do(match, "sail", "put_in", {"type": "refit", "gone": [{"seat": "party/ship2", "why": "sold"}]})
    assert (view["port"], len(view["ships"]), len(match.game.consequences(match.state))) == ("Midway", 1, 1)


def test_a_prize_finds_her_own_way_when_the_flagship_is_lost():
    match = Match.start(route(), 1)
    prize = {"ship": {"name": "Plenty", "hull": "fluyt", "hands": 4}}
    do(match, "cast_off", {"type": "refit", "ships": [prize], "gone": [{"seat": SEAT, "why": "lost"}]})
    for _ in range(10):
        do(match, "auto")
    assert match.outcome()["result"] == "win"


def test_a_refit_does_not_give_a_prize_crew_posts_to_fill():
    match = Match.start(route(), 1)
    prize = {"name": "Plenty", "hull": "fluyt", "hands": 4}
    taken = do(match, "cast_off", {"type": "refit", "ships": [{"ship": prize}]})["ships"][1]
    refitted = do(match, {"type": "refit", "ships": [{"seat": taken["seat"], "ship": prize}]})["ships"][1]
    assert (refitted["posts"], refitted["modifiers"]) == (taken["posts"], taken["modifiers"])


def test_only_the_gm_refits_and_a_ship_lost_in_a_fight_ends_the_voyage():
    match, lost = off_midway(), {"type": "refit", "gone": [{"seat": SEAT, "why": "lost"}]}
    with pytest.raises(Refusal, match="Only the GM"):
        match.act(HELM, lost)
    do(match, lost)
    assert match.outcome()["reason"] == "Lost at sea on day 2."


@pytest.mark.parametrize("runs", [80, pytest.param(10_000, marks=pytest.mark.long)])
def test_the_odds_of_a_route_say_that_they_are_simulated_and_agree_with_played_voyages(runs):
    odds = Question.of_scenario("passage").answer(runs, seed=1)
    assert (odds["exact"], Question.of_scenario("crossing").answer()["exact"]) == (False, True)
    assert not Question.of_scenario(bundled().get("scenario", "crossing") | {"edition": "adventure"}).exact
    days = []
    for seed in range(runs):
        match = Match.start("passage", seed)
        while not match.ending():
            match.apply("gm", {"type": "auto"})
        days.append(match.state.day)
    print(odds["length"], fmean(days))
    assert odds["length"]["mean"] == pytest.approx(fmean(days), abs=4 * stdev(days) * (2 / runs) ** 0.5)
