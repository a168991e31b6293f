"""Scenes and tokens for every bundled scenario that has a board, in the stand-ins for Foundry."""

import io

import pytest
from PIL import Image

from support.foundry import one_version, v13_in_long_run
from weathergage import Match
from weathergage.core.definitions import bundled

SIDE_COLOURS = ("#1f5fa8", "#b3261e")


def one_with_a_board_from_each_game():
    matches = {name: Match.start(name, 1) for name in sorted(bundled().all("scenario"), reverse=True)}
    return sorted({match.game.name: name for name, match in matches.items() if match.game.board(match.state)}.values())


def assert_follows(world, game, tab):
    """A tab's tokens and drawings are exactly the public's pieces. Gives those pieces."""
    world.sync()
    pieces, tokens = world.game(game, "public")["pieces"], tab.tokens()
    assert set(tokens) == {piece["id"] for piece in pieces}
    for piece in pieces:
        token = tokens[piece["id"]]
        assert token["cell"] == pytest.approx([piece["x"], piece["y"]], abs=0.02)
        assert token["heading"] == (180 if piece["heading"] is None else piece["heading"] % 360)
        assert token["width"] == token["height"] == piece["size"]
        assert piece["name"] in token["name"]
        assert world.server.uploads[token["texture"]["src"]].startswith(b"\x89PNG")
    areas = [drawing for drawing in tab.documents("Drawing") if drawing["strokeColor"] in SIDE_COLOURS]
    corners = [len(drawing["shape"]["points"]) // 2 - 1 for drawing in areas]
    assert sorted(corners) == sorted(len(area) for piece in pieces for area in piece["areas"])
    return pieces


def tool(world, label):
    world.gm.window.get_by_role("button", name=label).click()


@v13_in_long_run
@pytest.mark.parametrize("scenario", one_with_a_board_from_each_game())
def test_tokens_follow_what_the_public_sees_through_play_and_undo(foundry, scenario):
    world = foundry(players=1)
    api, player = world.bridge.api, world.players[0]
    game = world.start(scenario, windows=False)
    world.gm.macro("createScene", game["id"])
    first = assert_follows(world, game, player)
    unseen = [piece for piece in game["pieces"] if piece["id"] not in {seen["id"] for seen in first}]
    assert unseen
    assert len(world.gm.documents("Token")) == len(game["pieces"]) - len(unseen)

    (scene,) = player.documents("Scene")
    assert not scene["active"]
    cells = (game["board"]["width"], game["board"]["height"])
    assert (scene["width"] / scene["grid"]["size"], scene["height"] / scene["grid"]["size"]) == cells
    background = player.page.evaluate("standIn.backgroundOf(standIn.documents('Scene')[0])")
    width, height = Image.open(io.BytesIO(world.server.uploads[background])).size
    assert width / height == pytest.approx(cells[0] / cells[1], rel=0.005)

    for _ in range(3):
        game = api.act(game, {"type": "auto"})
        latest = assert_follows(world, game, player)
    assert latest != first
    world.gm.reload()
    while game["can_undo"]:
        game = api.undo(game)
    assert assert_follows(world, game, player) == first
    assert world.gm.notifications() == []


@one_version
def test_a_gms_drag_is_an_overrule_and_any_other_is_put_back(foundry):
    world = foundry(players=1)
    gm, player, api = world.gm, world.players[0], world.bridge.api
    game = world.start("duel", windows=False)
    gm.macro("createScene", game["id"])
    ship = assert_follows(world, game, player)[0]

    def where():
        piece = next(each for each in assert_follows(world, game, player) if each["id"] == ship["id"])
        return piece["x"] - ship["x"], piece["y"] - ship["y"], piece["heading"]

    gm.drag(ship["id"], ship["x"] + 1, ship["y"] + 2)
    assert where() == (1, 2, ship["heading"])
    assert [event["revision"] for event in api.events(game)][-1] == world.game(game)["revision"] == 1
    turned = (ship["heading"] + 90) % 360
    notches = [(ship["heading"] + 180 + degrees) % 360 for degrees in (45, 90)]
    with gm.page.expect_response(lambda response: "/actions" in response.url):
        gm.page.evaluate("([piece, notches]) => notches.forEach(to => standIn.turn(piece, to))", [ship["id"], notches])
    assert where() == (1, 2, turned)

    player.drag(ship["id"], 0, 0)
    gm.page.evaluate("standIn.caughtUp()")
    assert where() == (1, 2, turned)
    assert gm.notifications() == []
    gm.drag(ship["id"], -3, -3)
    assert where() == (1, 2, turned)
    assert len(gm.notifications()) == 1

    api.undo(api.undo(world.game(game)))
    assert where() == (0, 0, ship["heading"])


def test_the_current_scene_is_used_if_it_fits_and_left_as_it_was_found(foundry):
    world = foundry()
    gm = world.gm
    game = world.start("duel")
    tool(world, "Use the current scene")
    gm.window.get_by_text("No scene is in view").wait_for()
    gm.page.evaluate("standIn.viewNewScene({name: 'Tavern', width: 500, height: 500})")
    with pytest.raises(Exception, match="5 × 5 squares"):
        gm.macro("useCurrentScene", game["id"])
    gm.page.evaluate("standIn.viewNewScene({name: 'Hexes', grid: {type: 4, size: 100}})")
    with pytest.raises(Exception, match="has hexagons"):
        gm.macro("useCurrentScene", game["id"])

    gm.page.evaluate("""async () => {
      await standIn.viewNewScene({name: "Reef", width: 7000, height: 7000, grid: {type: 1, size: 70}, shift: [20, -9]});
      await canvas.scene.createEmbeddedDocuments("Token", [{name: "A gull", x: 70, y: 70}]);
    }""")
    tool(world, "Use the current scene")
    tool(world, "Bring the players")
    world.bridge.api.act(game, {"type": "auto"})
    assert assert_follows(world, game, gm)
    assert [scene["name"] for scene in gm.documents("Scene") if scene["active"]] == ["Reef"]
    ours = [token for token in gm.documents("Token") if "flags" in token]
    assert {token.get("level") for token in ours} == {"upperDeck0000000" if world.version == 14 else None}

    tool(world, "Take the tokens off")
    gm.window.get_by_role("button", name="Create a scene").wait_for()
    assert [token["name"] for token in gm.documents("Token")] == ["A gull"]
    assert gm.documents("Drawing") == []


@one_version
def test_where_tokens_need_an_actor_they_share_a_blank_one_and_the_folder_is_made_once(foundry):
    world = foundry(system="wfrp4e")
    gm = world.gm
    world.server.folders.add("worlds/stand-in/weathergage")
    game = world.bridge.api.act(world.start("duel", windows=False), {"type": "auto"})
    gm.page.evaluate("standIn.viewNewScene({name: 'Sea', grid: {type: 0, size: 50}})")
    for _ in range(2):
        assert "squares of 50 pixels" in gm.macro("useCurrentScene", game["id"])
    (blank,) = gm.documents("Actor")
    assert {token["actorId"] for token in gm.documents("Token")} == {blank["id"]}
    assert gm.notifications() == []


@one_version
def test_a_refused_upload_is_explained_and_leaves_no_scene(foundry):
    world = foundry()
    world.start("duel")
    world.server.folders.clear()
    tool(world, "Create a scene")
    world.gm.window.get_by_text("Foundry refused a picture").wait_for()
    assert world.gm.documents("Scene") == []
