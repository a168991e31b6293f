"""A player's seat follows their character, and a seat is given only the titles and the seats that it may know."""

import pytest

from support.api import ok
from support.campaigns import SAMPLE, upload
from weathergage.core.seats import PUBLIC, side_of
from weathergage.games import game_class


def seats_of(api, game, user="ann"):
    return {seat["id"]: seat["person"] for seat in relayed(api, game, user)["seats"] if seat["mine"]}


def relayed(api, game, user):
    return ok(api.get(f"/relay/games/{game['id']}?user={user}"))


def claim(api, game, seat, **more):
    return api.post(f"/relay/games/{game['id']}/claims?user=ann", {"seat": seat, "name": "Ann", **more})


def test_a_claim_follows_its_character_to_games_under_way_and_to_come_until_it_is_given_up(api):
    voyage, fight = api.start("crossing", campaign="sample"), api.start("duel", campaign="sample")
    ok(claim(api, voyage, "party/ship1/helmsman"))
    (person,) = set(seats_of(api, voyage).values())
    chase = api.start("chase", campaign="sample")
    assert set(seats_of(api, fight).values()) == set(seats_of(api, chase).values()) == {person}
    assert seats_of(api, api.start("duel")) == {}

    copy = ok(api.post("/campaigns/import", upload(api.get(f"{SAMPLE}/export").data)))["id"]
    assert set(seats_of(api, api.start("duel", campaign=copy)).values()) == {person}

    ok(claim(api, chase, next(iter(seats_of(api, chase))), claim=False))
    assert seats_of(api, voyage) == seats_of(api, api.start("duel", campaign="sample")) == {}


def test_the_owner_of_a_characters_actor_is_seated_unasked(api):
    actor = {"actor": {"uuid": "Actor.1", "owner": "ann"}, "name": "Isaure", "skills": {}, "post": "helmsman"}
    person = ok(api.post(f"{SAMPLE}/people/actors", actor))["person"]["id"]
    ship = {"name": "Lark", "hull": "sloop", "party": True}
    voyage = api.start({"game": "voyage", "days": 3, "ships": [{"ship": ship}]}, campaign="sample")
    assert seats_of(api, voyage) == {"party/ship1/helmsman": person}


def test_a_seat_that_appears_in_mid_game_goes_to_its_characters_player(api):
    crew = [
        {"id": "isaure", "name": "Isaure", "voyage": {"post": "lookout"}},
        {"name": "Tom", "voyage": {"post": "helmsman"}},
    ]
    ship = {"name": "Lark", "hull": "sloop", "crew": crew}
    voyage = api.start({"game": "voyage", "days": 3, "ships": [{"ship": ship}]})
    ok(claim(api, voyage, "party/ship1/lookout"))
    voyage = api.act(voyage, {"type": "set", "values": {"party/ship1.crew1.post": "cook"}})
    assert seats_of(api, voyage) == {"party/ship1/cook": "isaure"}
    api.act(voyage, {"type": "refit", "ships": [{"ship": ship | {"name": "Wren"}}]})
    assert seats_of(api, voyage) == {"party/ship1/cook": "isaure", "party/ship2/lookout": "isaure"}


@pytest.fixture
def unseen_red(monkeypatch):
    """A battle in which only red knows that red is there."""
    battle = game_class("mass_battle")

    def known_seats(self, state, seat):
        return [one for one in self.seats(state) if side_of(one.id) != "red" or side_of(seat) == "red"]

    monkeypatch.setattr(battle, "known_seats", known_seats)
    monkeypatch.setattr(battle, "veiled_title", lambda _self, _state, seat: None if seat == "red" else "A quiet field")


@pytest.mark.usefixtures("unseen_red")
def test_what_a_seat_does_not_know_is_in_no_title_list_or_refusal(api):
    game = api.start("field", title="The horde's ambush")
    ok(api.post(f"/games/{game['id']}/claims", {"seat": "red", "user": "rex"}))
    assert claim(api, game, "red").json == claim(api, game, "green").json
    for reply in (
        claim(api, game, "blue"),
        api.get("/relay/games?user=ann"),
        api.get("/relay/games?user=nobody"),
        api.get(f"/games/{game['id']}?seat={PUBLIC}"),
    ):
        told = ok(reply) | {"view": None, "choices": None}
        assert "A quiet field" in str(told)
        assert ("ambush" in str(told), game["sides"]["red"] in str(told), "rex" in str(told)) == (False,) * 3
    assert ok(api.get("/relay/games?user=rex"))["games"][0]["title"] == "The horde's ambush"
