"""The main job, end to end: a GM and two players sail to port in the stand-ins for Foundry."""

from playwright.sync_api import expect

from support.foundry import PATIENCE, v13_in_long_run
from support.page import showing
from weathergage_bridge.cards import gather, has_story

PLANTED = "Black Marguerite"


def press(world, game, tab, action):
    return world.press(game, tab, f"[data-action={action}]")


def claim(tab, post):
    tab.open()
    tab.window.locator(f"[data-action=claim][data-seat$={post}]").click()
    return tab.window.locator(f".wg-game[data-seat$={post}]").get_attribute("data-seat")


@v13_in_long_run
def test_a_gm_and_two_players_pair_and_sail_to_port(foundry):
    world = foundry(players=2, paired=False)
    gm, (anne, bart), api = world.gm, world.players, world.bridge.api
    gm.open()
    world.pair_by_hand()
    gm.window.locator("[data-scenario=crossing]").click()
    game = world.game({"id": gm.window.locator(".wg-game").get_attribute("data-game")})
    game = api.act(game, {"type": "reroll", "seed": 3})
    helm = claim(anne, "helmsman")
    claim(bart, "lookout")
    game = api.act(game, {"type": "plant", "day": 900, "name": PLANTED})
    game = press(world, game, anne, "cast_off")

    # Nobody acts for another's post, whether in its name or in their own.
    showing(bart.window, game)
    assert bart.window.locator("[data-action=sail]").count() == 0
    for seat in (helm, "gm", None):
        order = {"request_id": "forged", "revision": game["revision"], "action": {"type": "sail"}}
        refusal = bart.ask("POST", f"/relay/games/{game['id']}/actions", order | ({"seat": seat} if seat else {}))
        assert refusal["status"] == 403

    # A day, taken back.
    game = press(world, game, bart, "lookout")
    world.sync()
    morning = bart.chat()
    game = press(world, game, anne, "sail")
    world.sync()
    assert (game["view"]["day"], bart.chat() != morning) == (2, True)
    game = press(world, game, gm, "undo")
    world.sync()
    assert (game["view"]["day"], bart.chat()) == (1, morning)

    # A real die, awaited across everyone's reload.
    rows = game["view"]["region"]["rows"]
    windy = next(index for index, row in enumerate(rows) if row["difficulty"])
    game = api.act(game, {"type": "set_weather", "row": windy, "when": "today"})
    showing(gm.window, game)
    gm.window.locator("[data-action=dice]").select_option("players")
    gm.window.locator(f".wg-game:not([data-revision='{game['revision']}'])").wait_for()
    game = press(world, world.game(game), anne, "sail")
    while game["pending"]["seat"] != helm:
        game = api.act(game, {"type": "answer"})
    world.sync()
    before = bart.chat()
    for tab in (gm, anne, bart):
        tab.reload()
        showing(tab.window, game)
    world.sync()
    assert bart.chat() == before
    anne.window.locator("[name=die]").fill("17")
    game = press(world, game, anne, "answer")
    while game["pending"]:
        game = api.act(game, {"type": "answer"})
    world.sync()
    assert "1d20 = 17 (" in "".join(bart.chat())

    game = api.act(game, {"type": "dice", "who": "nobody"})
    while not game["outcome"]:
        game = press(world, game, gm, "skip")
    world.sync()
    assert game["outcome"]["result"] == "win"
    for tab in (gm, anne, bart):
        expect(tab.window.locator(".wg-outcome")).to_contain_text(game["outcome"]["reason"], timeout=PATIENCE)
    public = [event for event in api.events(game, "public") if "retracts_from" not in event]
    told = [event["id"] for card in gather(public) if has_story(card) for event in card["events"]]
    cards = [message["flags"]["weathergage"]["card"] for message in anne.documents("ChatMessage")]
    assert sorted(line["id"] for card in cards for line in card["events"]) == told

    secret = {event["text"] for event in api.events(game) if event["secret"] and "retracts_from" not in event} - {
        event["text"] for event in public
    }
    token = gm.page.evaluate("game.settings.get('weathergage', 'token')")
    assert any(PLANTED in text for text in secret)
    assert "forecast" in game["view"]["gm"]
    for player in world.players:
        received = player.received()
        assert game["outcome"]["reason"] in received
        assert [text for text in [*secret, PLANTED, "forecast", token] if text in received] == []
    assert gm.notifications() == []
