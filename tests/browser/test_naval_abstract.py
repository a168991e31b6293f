"""The chase, played by a GM and two players through a ram and a boarding."""

import re

import pytest
from playwright.sync_api import expect

from support.page import action, enter, field, game_id, open_page, overflowing, play, showing
from support.sea_page import seat_a_player

MAELLE, TOMAS = "blue/ship1/crew1", "blue/ship1/crew2"
SECRETS = ("Forty casks", "harbourmaster", "Runner")


def click(window, selector):
    window.locator(f".wg-abstract {selector}").first.click()


def by_hand(window):
    window.locator("[data-by-hand] > summary").click()


def at_step(windows, label):
    for window in windows:
        window.locator(".wg-abstract-phase [aria-current]", has_text=re.compile(f"^{label}$")).wait_for()


def play_the_chase(api, game, gm, maelle, tomas):
    """Every choice is a click. The GM has ruled the dice that the story needs."""
    everyone = (gm, maelle, tomas)
    rulings = dict.fromkeys(("sail", "manoeuvre", "ram", "board"), "success") | {"secret_move": 1}
    for purpose, result in rulings.items():
        api.act(api.game(game), {"type": "force", "purpose": purpose, "result": result, "once": False})

    for window in everyone:
        by_hand(window)
    for step in ("Sail", "Manoeuvre"):
        at_step(everyone, step)
        for player in (maelle, tomas):
            click(player, "[data-action=roll]")
            expect(player.locator(".wg-abstract [data-action=roll]")).to_have_count(0)
        expect(gm.locator(".wg-abstract [data-action=roll]")).to_have_count(3)
        click(gm, "[data-action=roll]")
        if step == "Sail":
            at_step(everyone, "Distance")
            expect(tomas.locator("[data-band=gun_range] [data-ship=ship2]")).to_be_visible()
            click(maelle, "[data-course=close]")

    at_step(everyone, "Turn 1")
    for window in everyone:
        expect(window.locator("[data-band=close] [data-ship=ship2]")).to_be_visible()
        expect(window.locator("[data-ship=ship1]")).to_contain_text("Tactical edge")
    tomas.locator(".wg-abstract-free input").fill("Greases the <b>grapnels</b>")
    click(tomas, "[data-action=free]")
    expect(gm.locator(".wg-abstract-verdict")).to_contain_text("Greases the <b>grapnels</b>")
    click(gm, "[data-award=damage-2]")
    for window in everyone:
        expect(window.locator("[data-ship=ship1]")).to_contain_text("Damage +6")
    click(gm, "[data-action=end_turn]")
    expect(maelle.locator("[data-card=ship2]")).to_contain_text("88 / 104")
    play(gm, "skip")

    at_step(everyone, "Turn 2")
    click(tomas, "[data-action=board]")
    expect(maelle.locator("[data-card=ship1]")).to_contain_text("Tomas Reed has boarded: Grey Marten")
    click(maelle, "[data-action=ram]")
    for window in everyone:
        expect(window.locator("[data-locked]")).to_have_count(2)
    expect(maelle.locator("[data-card=ship1]")).to_contain_text("60 / 100")
    expect(maelle.locator(".wg-abstract [data-action]")).to_have_count(0)
    expect(gm.locator("[data-card=ship2]")).to_contain_text(SECRETS[0])
    gm.locator(".wg-abstract [data-action=capture]", has_text="Grey Marten").click()
    for window in everyone:
        expect(window.locator("[data-ship=ship2]")).to_have_attribute("data-fate", "taken")
    assert api.game(game)["outcome"]["winner"] == "blue"


@pytest.mark.long
def test_the_chase_on_the_bridges_page(browser, bridge):
    game = bridge.api.start("chase", shown=True)
    pages = [open_page(browser, bridge, game)]
    for user, seat in (("anne", MAELLE), ("bart", TOMAS)):
        pages.append(seat_a_player(browser, bridge, game, user, seat, width=420))
    play_the_chase(bridge.api, game, *pages)
    for player in pages[1:]:
        assert not [secret for secret in SECRETS if secret in player.content()]
    assert [page.errors for page in pages] == [[], [], []]


@pytest.mark.long
def test_the_chase_in_the_stand_ins_for_foundry(foundry):
    world = foundry(players=2)
    game = world.start("chase")
    for player, seat in zip(world.players, (MAELLE, TOMAS), strict=True):
        player.window.locator(f"[data-action=claim][data-seat='{seat}']").click()
        expect(player.window.locator(".wg-game")).to_have_attribute("data-seat", seat)
    play_the_chase(world.bridge.api, game, *(tab.window for tab in (world.gm, *world.players)))
    world.sync()
    for player in world.players:
        story = (
            "Petrel closes on the Grey Marten.*Greases the <b>grapnels</b>.*boards the Grey.*drives the bow.*is taken"
        )
        assert re.search(story, "\n".join(player.chat()), re.DOTALL)
        assert not [secret for secret in SECRETS if secret in player.received()]
    assert world.gm.documents("Scene") == []


def test_the_gm_sets_up_a_fight_of_three_ships(browser, bridge):
    page = open_page(browser, bridge)
    page.locator("[data-action=setup][data-game=naval_abstract]").click()
    page.locator("[data-side=red] [data-action=add-ship]").select_option(label="Sloop")
    field(page, "sides.1.ships.1.distance").select_option(label="Far")
    field(page, "distance").select_option(label="Close")
    enter(page, "sides.1.name", "Corsairs")
    action(page, "start").click()
    expect(page.locator("[data-band=far] [data-ship=ship3]")).to_be_visible()
    expect(page.locator("[data-band=close] [data-ship=ship2]")).to_be_visible()
    assert bridge.api.game({"id": game_id(page)})["sides"]["red"] == "Corsairs"
    page.locator("[data-key=vantage]").select_option("ship3")
    expect(page.locator("[data-band=far] [data-ship=ship1]")).to_be_visible()
    assert page.errors == []


def test_a_narrow_window_takes_the_result_of_the_groups_own_dice(browser, bridge):
    game = bridge.api.start("chase")
    page = open_page(browser, bridge, game, lang="fr", width=420)
    by_hand(page)
    action(page, "result").select_option("success")
    play(page, page.locator(f"[data-row='{MAELLE}'] [data-action=roll]"))
    expect(page.locator("[data-card=ship1]")).to_contain_text("Vitesse totale 6")
    expect(action(page, "result")).to_have_value("")
    assert bridge.api.events(game)[-1]["rolls"] == []
    action(page, "result").select_option("success")
    play(page, page.locator("[data-action=roll]", has_text="pour tous"))
    expect(page.locator("[data-card=ship1]")).to_contain_text("Vitesse totale 9")
    assert (overflowing(page), page.errors) == ([], [])


def test_a_prize_is_taken_by_standing_orders_and_a_boarding_in_bouts(browser, bridge):
    page = open_page(browser, bridge, width=1366, height=768)
    page.locator("[data-action=setup][data-game=naval_abstract]").click()
    page.locator("[data-edition=adventure]").click()
    field(page, "sides.0.goal.kind").select_option("capture")
    action(page, "start").click()
    expect(page.locator("[data-goal=blue]")).to_contain_text("Take")
    game = bridge.api.game({"id": game_id(page)})
    for purpose in ("sail", "board", "bout"):
        game = bridge.api.act(game, {"type": "force", "purpose": purpose, "result": "success", "once": False})
    showing(page, game)
    play(page, page.get_by_role("button", name="Close with her"))
    page.locator(f"[data-station='{TOMAS}'] [data-more]").click()
    play(page, page.locator(f"[data-station='{TOMAS}']").get_by_role("button", name="Grapple her"))
    for _ in range(2):
        play(page, "skip")
    expect(page.locator("[data-bout='1']")).to_be_in_viewport()
    play(page, page.locator(f"[data-station='{MAELLE}']").get_by_role("button", name="Lead the charge"))
    expect(page.locator(f"[data-station='{MAELLE}'] [aria-pressed=true]")).to_contain_text("Lead the charge")
    while not bridge.api.game(game)["outcome"]:
        play(page, "skip")
    expect(page.locator("[data-goal=blue]")).to_have_attribute("data-progress", "met")
    assert page.errors == []
