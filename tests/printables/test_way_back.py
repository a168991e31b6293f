"""From paper back to the screen."""

import pytest

from support.pdf import has_text
from weathergage import Match, Refusal
from weathergage.core.definitions import bundled
from weathergage.core.game import box_numbers
from weathergage_printables.shop import print_match

CODE = "3FA9C1-12"


def boxes(match):
    return {value.key: value.get() for value in match.game.values(match.state)}


def ids(data):
    if isinstance(data, dict):
        return [*([data["id"]] if "id" in data else []), *ids(list(data.values()))]
    return [found for item in data for found in ids(item)] if isinstance(data, list) else []


@pytest.mark.parametrize("scenario", ["crossing", "duel", "chase", "field"])
def test_ships_units_and_people_keep_their_ids_and_their_boxes_through_paper(scenario):
    match, twin = Match.start(scenario, 5), Match.start(scenario, 5)
    for game in (match, twin, twin):
        game.apply("gm", {"type": "auto"})

    def identity():
        people = [(seat.id, seat.person) for seat in match.seats()]
        return people, ids(match.game.consequences(match.state)), box_numbers(match.game.values(match.state))

    before, printed = identity(), boxes(match)
    match.apply("gm", {"type": "set", "values": {k: v for k, v in boxes(twin).items() if v != printed[k]}})
    assert identity() == before
    assert before[1]


def test_a_deployment_made_on_screen_is_printed_and_comes_back_from_paper():
    match = Match.start("field", 1)
    match.apply("blue", {"type": "order", "units": ["B1", "B2"], "to": "left"})
    assert has_text(print_match(match, "roster", seat="blue", code=CODE), "A 85 Left wing")
    match.apply("gm", {"type": "set", "values": {"round": 1}})
    assert [unit["place"] for unit in match.view()["sides"][0]["units"][:2]] == ["left", "left"]


def test_a_battle_printed_in_the_middle_of_a_round_says_which_zones_have_fought():
    match = Match.start("field", 1)
    match.apply("gm", {"type": "auto"})
    match.apply("gm", {"type": "fight", "round": False})
    waiting = ", ".join(match.view()["places"][zone] for zone in match.view()["sequence"])
    assert len(match.view()["sequence"]) == 2
    assert has_text(print_match(match, "worksheet", code=CODE), f"Still to come, in order: {waiting}")


def mark(match, **values):
    match.apply("gm", {"type": "set", "values": {key.replace("__", "."): value for key, value in values.items()}})


ALONGSIDE = {"round": 2, "step": 1, "ship1__x": 8, "ship1__y": 7, "ship2__x": 9, "ship2__y": 7}


def test_a_boarding_on_the_grid_comes_back_with_its_score_and_the_next_bout_is_fought():
    match = Match.start("broadsides", 1)
    mark(match, ship1__bouts_won=1, ship1__bouts_lost=1, ship1__boards="ship2", **ALONGSIDE)
    assert [ship["grappled"] for ship in match.view()["ships"]] == ["ship2", "ship1"]
    assert has_text(print_match(match, "roster"), "Petrel Brigantine 4 I 8 east R1 1 1")
    freed = Match(match.save())
    mark(freed, ship1__boards="")
    assert [ship["grappled"] for ship in freed.view()["ships"]] == [None, None]
    assert (boxes(freed)["ship1.bouts_won"], freed.state.melees) == (0, [])
    assert "core.boarding.event.carried" in [event["type"] for event in match.act("gm", {"type": "auto"})]


@pytest.mark.parametrize(
    ("values", "why"),
    [
        ({"ship1__boards": "ship2"}, "neighbouring cells"),
        ({"ship1__boards": "ship2", "ship2__boards": "ship1", **ALONGSIDE}, "two boardings"),
    ],
)
def test_a_boarding_that_cannot_be_is_refused(values, why):
    match = Match.start("broadsides", 1)
    before = match.save()
    with pytest.raises(Refusal, match=why):
        mark(match, **values)
    assert match.save() == before


def test_a_ship_marked_on_a_reef_comes_back_aground_and_floats_off_astern():
    match = Match.start("convoy", 1)
    assert match.view("blue")["chart"]["terrain"][4][18] == "."
    mark(match, round=2, step=1, ship1__x=18, ship1__y=4, ship1__heading=1)
    petrel = match.state.ships[0]
    assert (petrel.grounded_from, petrel.hull) == ((17, 4), petrel.maximum)
    assert match.view("blue")["chart"]["terrain"][4][18] == "r"
    mark(match, ship1__x=17)
    assert not match.view()["ships"][0]["aground"]


def test_an_abstract_boarding_comes_back_with_its_score():
    match = Match.start(bundled().get("scenario", "chase") | {"edition": "adventure"}, 1)
    ours, theirs = match.state.ships
    match.state.melee.wins[:] = 0, 2
    mark(match, bouts_won=1, turn=2, boarding=f"{theirs} {ours}")
    view = match.view()
    assert [(party["ship"], party["wins"]) for party in view["melee"]["parties"]] == [(theirs, 1), (ours, 0)]
    assert (view["active"], view["pairs"][0]["distance"]) == (theirs, "close")
    assert has_text(print_match(match, "roster"), "R1 boards B1 Bouts won 1")
    mark(match, boarding="")
    assert match.view()["melee"] is None


def test_a_voyage_comes_back_on_the_leg_and_at_the_place_that_the_engine_reached():
    played = Match.start("passage", 2)
    while played.state.leg == 1 or played.state.ships[0].left > 6:
        played.apply("gm", {"type": "auto"})
    match = Match.start("passage", 2)
    marked = {key: value for key, value in boxes(played).items() if key not in ("region", "length", "weather")}
    match.apply("gm", {"type": "set", "values": marked | {"weather": 3}})
    for key in ("route", "from", "to", "length", "region", "day"):
        assert match.view()[key] == played.view()[key], key
    assert match.view()["ships"][0]["at"] == played.view()["ships"][0]["at"]
    assert match.view()["weather"]["name"] == Match.start("passage").view()["region"]["rows"][3]["name"]
    assert has_text(print_match(match, "log"), "2: to Cape Vesper")


def test_a_voyage_comes_back_lying_in_a_haven_and_sails_on_from_it():
    match = Match.start("passage", 2)
    match.apply("gm", {"type": "set", "values": {"day": 16, "course": "2/3", "ashore": True, "party/ship1.left": 0}})
    assert (match.state.ashore, match.view()["to"], match.outcome()) == (True, "Widow's Cove", None)
    match.apply("gm", {"type": "cast_off"})
    assert (match.view()["to"], match.view()["length"]) == ("Cape Vesper", 5.25)
