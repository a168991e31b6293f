"""The adventure edition: canvas, the sky, provisions and sightings."""

import pytest

from support.canvas_policies import sail_many
from support.dice import load_dice
from support.voyage import HELM, ROWS, at_sea, person, scenario, ship
from weathergage import Match, Refusal
from weathergage.checking import warnings
from weathergage.core.events import told

SAIL, SKIP, HOLDS = {"type": "sail"}, {"type": "skip"}, 6
LOOKOUT, NAVIGATOR = "party/ship1/lookout", "party/ship1/navigator"


def order(match, row, what, seat="gm"):
    match.act(seat, {"type": "order", "row": row, "order": what})
    return match


def play(match, action, *faces, seat="gm"):
    script = load_dice(match, *faces)
    match.act(seat, action)
    assert script.faces == []
    return match.view("public")["ships"][0]


def halfway(match, **values):
    match.act(
        "gm", {"type": "set", "values": {f"party/ship1.{key}": one for key, one in ({"left": 5} | values).items()}}
    )
    return match


@pytest.mark.parametrize(
    ("canvas", "weather", "faces", "made", "hit_points"),
    [
        ("plain", ("high", "abeam"), [18], 1.5, 150),
        ("plain", ("high", "abeam"), [17, 8], 0.5, 138),
        ("plain", ("light", "abeam"), [11], 0.5, 150),
        ("pressed", ("high", "abeam"), [20], 2.25, 150),
        ("pressed", ("high", "abeam"), [19, 6, 4], 0.5, 135),
        ("shortened", ("high", "abeam"), [12], 0.75, 150),
        ("shortened", ("storm", "ahead"), [13], -0.5, 150),
    ],
)
def test_canvas_trades_distance_for_safety(canvas, weather, faces, made, hit_points):
    match = order(halfway(at_sea(weather=weather, switches={"canvas": True})), "canvas", canvas, HELM)
    shown = play(match, SAIL, *faces, HOLDS)
    assert (5 - shown["left"], shown["hit_points"], shown["canvas"]) == (made, hit_points, canvas)


def test_each_canvas_shows_its_gain_its_risk_and_its_chance():
    choices = at_sea(weather=("high", "abeam"), switches={"canvas": True}).choices(HELM)
    assert [(one["cost"], one["chance"]) for one in choices if one["group"] == "canvas"][:3] == [
        ("0.75 days made; on a failure 0.25", 0.45),
        ("1.5 days made; on a failure 0.5, and 2–12 hull lost", 0.15),
        ("2.25 days made; on a failure 0.5, and 3–18 hull lost", 0.05),
    ]


def test_an_order_belongs_to_its_post_and_to_its_edition():
    match = at_sea(edition="adventure")
    with pytest.raises(Refusal, match="another post: Helmsman"):
        order(match, "canvas", "pressed", NAVIGATOR)
    with pytest.raises(Refusal, match="not an order of that row"):
        order(match, "canvas", "seek")
    with pytest.raises(Refusal, match="not in play"):
        order(at_sea(), "canvas", "pressed")
    assert [choice["group"] for choice in at_sea().choices(HELM)] == ["crew"]


def test_a_helm_with_no_order_carries_nothing_that_could_sink_her():
    match = at_sea(ship(person("helmsman", 6)), weather=("light", "astern"), switches={"canvas": True})
    assert match.view()["ships"][0]["canvas"] == "pressed"
    shown = halfway(match, hit_points=9).view()["ships"][0]
    assert (shown["canvas"], shown["modifiers"][-1]) == ("plain", {"amount": -2, "reason": "Battered hull"})


@pytest.mark.parametrize(("mended", "status"), [(6, "intact"), (5, "damaged")])
def test_strain_that_is_all_mended_leaves_the_status_alone(mended, status):
    match = order(at_sea(ship(person("carpenter")), switches={"canvas": True}), "canvas", "pressed")
    play(match, SAIL, 1, 4, HOLDS)
    play(match, {"type": "repair"}, 20, 1, mended - 1)
    assert match.game.consequences(match.state)[0]["changes"]["status"] == status


def test_the_navigator_gives_up_their_help_to_learn_tomorrows_weather():
    match = at_sea(ship(person("navigator", 3)), switches={"sky": True})
    assert play(match, {"type": "read_sky"}, 9, 1, 15, seat=NAVIGATOR)["bonus"] == 0
    assert match.view("public")["foreseen"]["name"] == match.view()["gm"]["forecast"][0]["name"] == "High wind astern"
    play(match, SAIL, 10)
    assert (match.view()["weather"]["wind"], match.view()["foreseen"]) == ("high", None)


@pytest.mark.parametrize(
    ("faces", "left", "wind"),
    [([12, HOLDS, 7], 6, "moderate"), ([11, HOLDS], 5, "calm"), ([12, 1, 3], 5, "light")],
)
def test_foul_weather_foreseen_is_gone_round(faces, left, wind):
    match = halfway(at_sea(weather=("calm", None), switches={"sky": True}))
    assert (play(match, SAIL, *faces)["left"], match.view()["weather"]["wind"]) == (left, wind)


@pytest.mark.parametrize(
    ("provisions", "rations", "cook", "after"),
    [(9, "full", [], (8, 50)), (9, "short", [12], (8.5, 50)), (9, "short", [11], (8.5, 47)), (0, "full", [], (0, 42))],
)
def test_provisions_run_down_and_going_short_costs_morale(provisions, rations, cook, after):
    match = at_sea(ship(person("cook")) | {"provisions": provisions}, switches={"provisions": True})
    stores = play(order(match, "rations", rations), SAIL, 10, *cook, HOLDS)["stores"]
    assert (stores["provisions"], stores["morale"]) == after
    (lasting,) = match.game.consequences(match.state)
    assert (lasting["began"]["provisions"], lasting["changes"]["morale"]) == (provisions, after[1])


def test_a_sullen_crew_hinders_the_helm_and_set_up_warns_of_too_little_food():
    sullen = ship() | {"morale": 20, "provisions": 4}
    assert (at_sea(sullen, switches={"provisions": True}).view()["ships"][0]["bonus"]) == -2
    assert at_sea(sullen).view()["ships"][0]["bonus"] == 0
    said = [str(warnings(scenario(sullen, kind="scenario", edition=one))) for one in ("book", "adventure")]
    assert ["voyage.warning.hungry" in one for one in said] == [False, True]


def sighting(hunts=True):
    met = {"day": 1, "name": "a sail", "difficulty": 10, "hunts": hunts}
    return halfway(at_sea(ship(person("lookout")), encounters=[met], switches={"sightings": True}))


@pytest.mark.parametrize(
    ("face", "response", "days", "opens"),
    [
        (15, "close", 0.5, ("sighted", "near", "players")),
        (14, "close", 0.5, ("sighted", "medium", "players")),
        (15, "hold_on", 0, ("sighted", "far", None)),
        (14, "hold_on", 0, ("sighted", "medium", "enemy")),
        (15, "avoid", 0.5, ("avoided", "medium", None)),
        (14, "avoid", 1, ("avoided", "medium", None)),
    ],
)
def test_the_day_waits_at_a_sighting_and_the_response_costs_what_the_crew_was_told(face, response, days, opens):
    match = sighting()
    play(match, SAIL, face, seat=HELM)
    assert match.game.awaited(match.state, match.table) == [LOOKOUT]
    choice = next(choice for choice in match.choices(LOOKOUT) if choice["action"].get("response") == response)
    assert (f"Adds {days} standard" if days else "No delay") in choice["cost"]
    assert play(match, choice["action"], seat=LOOKOUT)["left"] == 5 + days
    met = match.state.encounters[0]
    assert (met.stage, met.distance, met.gage, match.state.day) == (*opens, 1)


def test_what_is_missed_has_the_gage_and_what_does_not_hunt_is_left_astern():
    missed = sighting()
    play(missed, SAIL, 9, 12, HOLDS)
    assert (missed.state.encounters[0].distance, missed.state.encounters[0].gage) == ("near", "enemy")
    merchant = sighting(hunts=False)
    play(order(merchant, "sighting", "hold_on", LOOKOUT), SAIL, 10)
    assert merchant.state.encounters[0].stage == "passed"


def test_a_quiet_week_is_one_click_one_card_and_one_line():
    match = at_sea(ship(person("helmsman", 9), person("lookout")), days=30, edition="adventure")
    order(order(match, "canvas", "plain"), "rations", "full")
    play(match, SKIP, *[5, 10, HOLDS] * 6, 5, 10, 1, 7)
    events = told(match.events, "public", "en")
    assert len({event["card"]["key"] for event in events}) == 1
    assert [event["text"] for event in events if not event.get("minor")] == [
        "From day 1 to day 7, the Tern makes 7 standard days; 23 to go.",
        "Day 8 dawns and the weather turns: Moderate wind astern.",
    ]


def test_skipping_stops_when_the_hull_is_in_new_trouble():
    match = order(at_sea(weather=("storm", "ahead"), switches={"canvas": True}), "canvas", "plain")
    assert play(match, SKIP, *[1, 6, 6, HOLDS] * 3)["hit_points"] == 96


def test_a_free_action_can_call_up_a_new_wind():
    match = at_sea(weather=("calm", None))
    match.act(HELM, {"type": "attempt", "text": "I whistle"})
    match.act("gm", {"type": "grant", "seat": HELM, "effect": "wind"})
    play(match, SAIL, 7)
    assert match.view()["weather"]["row"] == ROWS["moderate", "astern"]


@pytest.mark.parametrize(
    ("name", "runs"),
    [
        ("crossing", 150),
        pytest.param("crossing", 10_000, marks=pytest.mark.long),
        pytest.param("passage", 300, marks=pytest.mark.long),
    ],
)
def test_choosing_the_canvas_saves_days_over_any_one_canvas(name, runs):
    chosen, lost, shares = sail_many(name, None, runs)
    saved = {canvas: 1 - chosen / sail_many(name, canvas, runs)[0] for canvas in ("plain", "pressed", "shortened")}
    print(name, chosen, saved, shares)
    assert (saved["plain"] >= 0.1, saved["pressed"] >= 0.05, saved["shortened"] >= 0.05, lost) == (True, True, True, 0)
    assert min(shares[canvas] for canvas in saved) >= 1 / 20


def test_by_the_book_none_of_it_shows():
    view = Match.start("crossing").view("public")
    assert (view["rules"]["additions"], view["route"], view["ships"][0]["stores"]) == ([], None, None)
