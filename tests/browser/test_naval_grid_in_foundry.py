"""A GM and four players fight on the grid, in the stand-ins for Foundry."""

import pytest
from playwright.sync_api import expect

from support.foundry import one_version
from support.grid_fights import scenario, ship
from support.page import showing

POSTS = ("helmsman", "gunner", "carpenter", "lookout")
CLICKED_SKIPS = 2
SEATS = [f"blue/ship1/{post}" for post in POSTS]


@pytest.mark.parametrize(
    ("foundry_version", "then"),
    [(14, "bots"), *(pytest.param(version, "players", marks=pytest.mark.long) for version in (13, 14))],
)
def test_a_gm_and_four_players_fight_the_duel_to_the_end(foundry, then):
    """Each player taps the order advised. After the first turns they go on doing so, or the bots take over."""
    world = foundry(players=4)
    gm, game = world.gm, world.start("duel", 2)
    gm.macro("createScene", game["id"])
    for tab, seat in zip(world.players, SEATS, strict=True):
        tab.window.locator(f"[data-action=claim][data-seat='{seat}']").click()
        expect(tab.window.locator(".wg-game")).to_have_attribute("data-seat", seat, timeout=30_000)

    skips, answered = 0, set()
    while not game["outcome"]:
        if skips >= CLICKED_SKIPS and then == "bots":
            game = world.bridge.api.act(game, {"type": "auto"})
            continue
        for tab, post in zip(world.players, POSTS, strict=True):
            showing(tab.window, game)
            advised = f"[data-post={post}] [data-advised][aria-pressed=false]"
            for part in (f"[data-post={post}]", "[data-glance=ship1]"):
                expect(tab.window.locator(part)).to_be_in_viewport(ratio=0.99)
            if tab.window.locator(advised).count():
                game = world.press(game, tab, advised)
                answered.add(post)
        game, skips = world.press(game, gm, ".wg-primary[data-action=skip]"), skips + 1

    assert answered >= {"helmsman", "gunner", "lookout"}
    world.sync()
    afloat = {piece["id"]: ([piece["x"], piece["y"]], piece["heading"]) for piece in game["pieces"]}
    for tab in world.players:
        expect(tab.window.locator(".wg-outcome")).to_contain_text("Victory", timeout=30_000)
        assert {name: (token["cell"], token["heading"]) for name, token in tab.tokens().items()} == afloat
    assert any("Shrike" in card for card in world.players[0].chat())


@one_version
def test_planted_secrets_reach_no_player_by_view_event_chat_or_token(foundry):
    world = foundry(players=1)
    api, player = world.bridge.api, world.players[0]
    grid = {"hull_points": 73737, "firepower": "3d37+1", "speed": "2d13"}
    secret = ship(
        18, 8, "west", name="Phantom", grid=grid, crew=[{"name": "Zebulon", "naval_grid": {"post": "captain"}}]
    )
    game = world.start(scenario(ship(4, 8, grid={"vacant": ["lookout"]}), secret, surprise_steps=2))
    world.seat(game, player, "blue/ship1/gunner")
    world.gm.macro("createScene", game["id"])

    def play(action):
        played = api.act(api.game(game), {"type": action})
        world.sync()
        showing(player.window, played)
        return played

    play("next"), play("next")
    assert (list(player.tokens()), "Phantom" in player.received()) == (["ship1"], False)
    while not play("auto")["view"]["ships"][0]["own"]["worst"]:
        pass
    assert sorted(player.tokens()) == ["ship1", "ship2"]
    assert [each for each in ("Phantom", "73737", "3d37", "2d13", "Zebulon") if each in player.received()] == [
        "Phantom"
    ]
