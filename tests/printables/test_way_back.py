"""From paper back to the screen."""

import pytest

from support.pdf import has_text
from weathergage import Match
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
