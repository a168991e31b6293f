"""A mass battle between two players, in the stand-ins for Foundry."""

from playwright.sync_api import expect

from support.battles import box, counter, drag, in_phase, secrets_of
from support.campaigns import play_out
from support.foundry import one_version, v13_in_long_run
from support.page import play


@v13_in_long_run
def test_two_opposed_players_go_from_secret_deployment_to_promotions_and_learn_only_the_reports(foundry):
    world = foundry(players=2)
    game = world.start("field", 0)
    gm, (blue, red) = world.gm, world.players
    gm.macro("createScene", game["id"])
    for tab, side in ((blue, "blue"), (red, "red")):
        tab.window.locator(f"[data-action=claim][data-seat={side}]").click()
        tab.window.locator(f"[data-side-card={side}]").wait_for()

    counter(blue.window, "B1").press("1")
    box(blue.window, "blue", "left").locator("[data-unit=B1]").wait_for()
    drag(blue.page, counter(blue.window, "B2"), box(blue.window, "blue", "centre"))
    box(blue.window, "blue", "centre").locator("[data-unit=B2]").wait_for()
    play(blue.window, "advise")
    play(blue.window, "ready")
    world.sync()
    assert red.tokens() == {}
    play(red.window, "advise")
    play(red.window, "ready")

    in_phase(gm.window, "combat")
    world.sync()
    in_line = [
        unit for side in world.game(game)["view"]["sides"] for unit in side["units"] if unit["place"] != "reserve"
    ]
    assert len(red.tokens()) == len(in_line) < 40
    play(gm.window, "fight")
    for tab in (blue, red):
        in_phase(tab.window, "movement")
        play(tab.window, "ready")
    in_phase(gm.window, "combat")
    rounds = play_out(world.bridge.api, game)["view"]["round"]

    for tab in (blue, red):
        in_phase(tab.window, "aftermath")
        tab.window.locator("[data-tab=promotions]").click()
        expect(tab.window.locator("[data-step=promotions] [data-side-card] tbody tr")).to_have_count(20)
        play(tab.window, "ready")
    in_phase(gm.window, "done")
    world.sync()
    assert sum("had the better of it" in card or "won the clash" in card for card in red.chat()) == rounds

    assert red.ask("GET", f"/relay/games/{game['id']}?seat=blue")["status"] == 403
    for tab, own, enemy in ((blue, "blue", "red"), (red, "red", "blue")):
        received = tab.received()
        assert [secret for secret in secrets_of(enemy) if secret in received] == []
        assert all(secret in received for secret in secrets_of(own))


@one_version
def test_the_deployment_card_of_the_field_fits_on_a_laptops_screen(foundry):
    world = foundry(players=0)
    game = world.start("field", 0)
    world.bridge.api.act(game, {"type": "proceed"})
    world.sync()
    card = world.gm.page.locator("#chat .chat-message", has_text="forms up")
    assert card.bounding_box()["height"] < 640
