"""A GM's own map is fetched once, and not with every view."""

import base64
import random

import pytest

from support.api import ok
from weathergage.core.definitions import bundled

MAP = "data:image/jpeg;base64," + base64.b64encode(random.Random(1).randbytes(300_000)).decode()
WITH_A_MAP = {
    "route": (bundled().get("scenario", "passage") | {"picture": MAP}, ["route", "picture"]),
    "chart": (
        bundled().get("scenario", "duel") | {"chart": {"picture": {"image": MAP}}},
        ["chart", "picture", "image"],
    ),
}


@pytest.mark.parametrize(("scenario", "path"), WITH_A_MAP.values(), ids=WITH_A_MAP)
def test_a_reply_names_the_map_which_the_gm_and_the_players_fetch_apart(api, scenario, path):
    game = api.start(scenario)
    (link,) = game["pictures"]
    assert link["path"] == path
    for reply in (api.try_act(game, {"type": "auto"}), api.get(f"/relay/games/{game['id']}?user=ann")):
        assert (ok(reply)["pictures"], len(reply.data) < len(MAP) / 4) == ([link], True)
    address = f"/games/{game['id']}/pictures/{link['id']}"
    assert ok(api.get(address)) == ok(api.get(f"/relay{address}?user=ann")) == {"picture": MAP}


def test_a_map_is_given_only_with_a_game_that_shows_it(api):
    hidden, other = api.start(WITH_A_MAP["route"][0], shown=False), api.start("passage")
    picture = hidden["pictures"][0]["id"]
    codes = [api.get(f"/relay/games/{game['id']}/pictures/{picture}?user=ann").json["code"] for game in (hidden, other)]
    assert (codes, other["pictures"]) == (["no_such_game", "no_such_picture"], [])
