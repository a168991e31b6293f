"""A fight with wind, terrain and secrets, in the stand-ins for Foundry."""

from support.advice import SEATS, follow_the_advice
from support.foundry import one_version

WIND_COLOUR = "#e0b75e"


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
