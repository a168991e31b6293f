"""A fight with wind, terrain and secrets, in the stand-ins for Foundry."""

from support.advice import SEATS, follow_the_advice
from support.foundry import one_version, v13_in_long_run

WIND_COLOUR = "#e0b75e"
#: 24 by 14 squares of 70 pixels, whose first is at 420, 280, with the image shifted against them.
COVE = """async () => {
  await standIn.viewNewScene({name: "Cove", width: 1680, height: 980, grid: {type: 1, size: 70}, shift: [20, -9]});
  const below = game.release.generation >= 14 ? [{c: [420, 700, 2100, 700], levels: ["lowerDeck0000000"]}] : [];
  const railing = {c: [700, 280, 700, 1260], move: 0};
  const cape = [{c: [630, 280, 630, 420]}, {c: [630, 420, 400, 420]}];
  await canvas.scene.createEmbeddedDocuments("Wall", [...cape, railing, ...below]);
  const region = (name, x, width) => ({name, shapes: [{type: "rectangle", x, y: 280, width, height: 70}]});
  const regions = [region("Hauts-fonds", 700, 140), region("Hidden reef", 910, 70), region("Teleporter", 980, 70)];
  await canvas.scene.createEmbeddedDocuments("Region", regions);
}"""


def labels(tab):
    return [drawing["text"] for drawing in tab.documents("Drawing") if "text" in drawing]


@one_version
def test_broadsides_takes_a_card_a_skip_and_shows_its_wind(foundry):
    world = foundry(players=1)
    gm, anne, api = world.gm, world.players[0], world.bridge.api
    game = world.start("broadsides", windows=False)
    for seat in SEATS:
        world.seat(game, anne, seat)
    gm.macro("createScene", game["id"])
    world.sync()
    wind = game["view"]["wind"]
    assert wind["label"] in labels(anne)
    (arrow,) = [drawing["shape"] for drawing in anne.documents("Drawing") if drawing["strokeColor"] == WIND_COLOUR]
    tips = {"north": (0.5, 1), "east": (0, 0.5), "south": (0.5, 0), "west": (1, 0.5)}
    assert (arrow["points"][8] / arrow["width"], arrow["points"][9] / arrow["height"]) == tips[wind["origin"]]

    for skips in (1, 2, 3):
        game = api.act(follow_the_advice(api, game), {"type": "skip"})
        world.sync()
        assert len(anne.chat()) <= skips
    assert anne.page.locator("#chat .wg-foundry-fold:not([open])").count() > 0
    assert max(anne.page.evaluate("standIn.thrown")) <= 6

    while not game["outcome"]:
        game = api.act(game, {"type": "skip"})
    world.sync()
    reason = game["outcome"]["reason"]
    assert [reason in text for text in anne.chat()] == [False] * (len(anne.chat()) - 1) + [True]
    api.undo(game)
    world.sync()
    assert reason not in "".join(anne.chat())


@one_version
def test_no_document_names_an_unseen_enemy_even_in_its_title(foundry):
    world = foundry(players=1)
    gm, anne = world.gm, world.players[0]
    game = world.start("kraken", windows=False)
    gm.open(game)
    gm.macro("act", game["id"], {"type": "note", "text": "A quiet morning"})
    for done, tool in enumerate(["Create a scene", "Write the log"]):
        gm.window.get_by_role("button", name=tool).click()
        gm.page.locator("#notifications .info").nth(done).wait_for()
    world.sync()
    assert "kraken" in game["title"].lower()
    assert all(anne.documents(kind) for kind in ("ChatMessage", "Scene", "JournalEntry"))
    assert "kraken" not in anne.received().lower()


@v13_in_long_run
def test_a_fight_is_set_up_and_fought_on_a_shifted_scene_whose_secrets_stay_off_it(foundry):
    world = foundry()
    gm, api = world.gm, world.bridge.api
    gm.open()
    gm.window.locator("[data-action=setup][data-game=naval_grid]").click()
    gm.page.evaluate("standIn.viewNewScene({name: 'Hexes', grid: {type: 2, size: 100}})")
    gm.window.locator("[data-action=from-scene]").click()
    gm.window.get_by_text("has hexagons").wait_for()

    gm.page.evaluate(COVE)
    gm.window.locator("[data-action=from-scene]").click()
    gm.window.get_by_text("Left out: Teleporter").wait_for()
    gm.page.evaluate("canvas.scene.deleteEmbeddedDocuments('Region', [canvas.scene.regions.contents[1].id])")
    gm.window.locator("[data-action=start]").click()
    gm.page.locator("#notifications .info").wait_for()
    game = world.game({"id": gm.window.locator(".wg-game").get_attribute("data-game")})
    gm.window.get_by_role("button", name="Take the tokens off").wait_for()
    assert game["board"] == {"width": 24, "height": 14}
    assert [row[:8] for row in game["view"]["chart"]["terrain"][:3]] == ["###.ss.R", "###.....", "........"]

    for _ in range(2):
        game = api.act(game, {"type": "auto"})
    world.sync()
    pieces, tokens = world.game(game, "public")["pieces"], gm.tokens()
    assert pieces
    for piece in pieces:
        assert (tokens[piece["id"]]["x"], tokens[piece["id"]]["y"]) == (420 + 70 * piece["x"], 280 + 70 * piece["y"])
    (scene,) = [scene for scene in gm.documents("Scene") if scene["name"] == "Cove"]
    assert scene["flags"]["weathergage"]["terrain"][0][:8] == "###.ss.."
    assert "Reef" not in labels(gm)

    game = api.act(game, {"type": "paint", "terrain": "reef", "cells": [[7, 0]]})
    world.sync()
    assert [(one["x"], one["y"]) for one in gm.documents("Drawing") if one.get("text") == "Reef"] == [(910, 280)]
    api.undo(game)
    world.sync()
    assert "Reef" not in labels(gm)
