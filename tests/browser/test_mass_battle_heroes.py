"""Four players in a land battle: on the page, and in the stand-ins for Foundry and Roll20."""

import re

import pytest
from playwright.sync_api import expect

from support.battles import in_phase
from support.foundry import one_version
from support.page import action, enter, field, game_id, open_page, overflowing, play, showing, sit
from support.roll20 import ANNE, Table

SEATS = [f"blue/hero{rank}" for rank in range(1, 5)]


def buttons(world, game, seat, kind):
    return [choice for choice in world.game(game, seat)["choices"] if choice["action"]["type"] == kind]


@pytest.mark.long
@one_version
def test_a_gm_and_four_players_fight_to_the_end_at_two_inputs_a_round(foundry):
    world = foundry(players=4)
    game = world.start("heroes", 4)
    tabs = dict(zip(SEATS, world.players, strict=True))
    for seat, tab in tabs.items():
        tab.window.locator(f"[data-action=claim][data-seat='{seat}']").click()
        tab.window.locator("[data-hero-card] [data-deed]").first.wait_for()
    inputs = dict.fromkeys([*SEATS, "gm"], 0)

    def press(seat, selector):
        inputs[seat] += 1
        return world.press(world.game(game), tabs.get(seat, world.gm), selector)

    def play_a_round():
        for seat in SEATS:
            if deeds := buttons(world, game, seat, "deed"):
                press(seat, f"[data-deed={max(deeds, key=lambda deed: deed['chance'])['action']['deed']}]")
        while (now := world.game(game))["view"]["phase"] in ("deployment", "movement"):
            seat = now["awaited"][0]
            press(seat, "[data-action=proceed]" if seat == "gm" else "[data-action=ready]")
        return now if now["outcome"] else press("gm", "[data-action=fight]")

    now = play_a_round()
    reserve = tabs["blue/hero4"].window
    showing(reserve, now)
    reserve.locator("[data-own]").first.click()
    play(reserve, reserve.locator("[data-send=left]"))
    expect(reserve.locator("[data-side-card] .wg-battle-plan")).to_contain_text("The orchard")
    while not now["outcome"]:
        assert max(inputs.values()) <= 2
        inputs.update(dict.fromkeys(inputs, 0))
        now = play_a_round()

    assert now["view"]["round"] >= 3
    world.sync()
    for tab in tabs.values():
        in_phase(tab.window, "aftermath")
    assert any("had the better of it" in card and "Odile Marchais" in card for card in world.players[0].chat())
    assert "your own game" not in world.players[0].received()


@pytest.mark.long
@pytest.mark.parametrize(
    ("lang", "deployed", "deed", "move", "send", "done"),
    [
        ("en", "Finish deploying", "Hold the line", "Move a unit", "Send 1 order", "Order taken"),
        ("fr", "Terminer le déploiement", "Tenir la ligne", "Déplacer une unité", "Envoyer 1 ordre", "Ordre reçu"),
    ],
    ids=["en", "fr"],
)
def test_a_player_in_roll20_gives_a_deed_and_a_move_by_button(
    extension, browser, lang, deployed, deed, move, send, done
):
    table = Table(extension(lang=lang), browser)
    table.switch_on()
    anne, game = table.join(ANNE), table.start("heroes")
    table.seat(ANNE, "blue/hero4")

    def click(label):
        mark = len(table.chat.messages)
        menu = table.hears(ANNE, f"{label}](")
        anne.locator(f"[data-messageid='{menu.id}'] a", has_text=re.compile(rf"^\d+\. {label}$")).click()
        table.hears(ANNE, done, mark)
        return table.api.game(game)

    click(deed)
    view = click(deployed)["view"]
    assert (view["phase"], view["sides"][0]["heroes"][3]["deed"]) == ("combat", "hold")
    table.hears(ANNE, "Round 1")
    table.chat.clear()
    table.play(game, "fight")
    answers = {"en": ["B12 Harvest Levy", "The orchard"], "fr": ["B12 Ban des moissons", "Le verger"]}[lang]
    anne.on("dialog", lambda query: query.accept(answers.pop(0)))
    click(move)
    now = click(send)
    marching = [(unit["id"], unit["bound"]) for unit in now["view"]["sides"][0]["units"] if unit["place"] == "transit"]
    assert (now["view"]["round"], marching, table.chat.violations) == (2, [("B12", "left")], [])


def test_a_hero_plays_at_360_px_and_the_gm_enters_a_duel(browser, bridge):
    game = bridge.api.act(bridge.api.start("heroes", 3), {"type": "proceed"})
    page = open_page(browser, bridge, game, lang="fr", width=360)
    sit(page, "blue/hero2")
    play(page, page.locator("[data-hero-card=BH2] [data-deed=challenge]"))
    expect(page.locator("[data-hero-card=BH2] [data-deed=challenge]")).to_have_attribute("aria-pressed", "true")
    sit(page, "gm")
    page.locator("[data-duels] summary").click()
    action(page, "mishap").select_option(label="capture")
    assert overflowing(page) == []
    play(page, page.locator("[data-action=duel][data-winner=BH2]"))
    expect(page.locator("[data-glance=centre]")).to_contain_text("Urzag l’Écorcheur tombe aux mains de l’ennemi")
    play(page, "fight")
    sit(page, "blue/hero2")
    page.locator("[data-own]").first.click()
    assert overflowing(page) == page.errors == []
    assert "ui.battle" not in page.locator(".wg-battle").text_content()


def test_set_up_keeps_its_goal_allies_and_walls_through_a_refusal(browser, bridge):
    page = open_page(browser, bridge)
    page.locator("[data-action=setup][data-game=mass_battle]").click()
    blue, red = (page.locator(f"[data-side={side}]") for side in ("blue", "red"))
    field(page, "sides.0.goal.kind").select_option(label="Hold until a round")
    blue.get_by_text("Allies and late arrivals").click()
    action(page, "add-company").click()
    enter(page, "sides.0.allies.0.round", 9)
    red.locator("summary", has_text="Walls").click()
    red.locator("[data-wall=left]").check()
    action(page, "start").click()
    expect(blue).to_contain_text("would arrive after the battle, which ends with round 8")
    expect(field(page, "sides.0.allies.0.round")).to_have_value("9")
    enter(page, "sides.0.allies.0.round", 3)
    action(page, "start").click()
    assert bridge.api.game({"id": game_id(page)})["view"]["round_limit"] == 8
    expect(page.locator(".wg-battlefield")).to_contain_text("Petrel: round 3, Reserve")
    expect(page.locator("[data-zone=left] [data-works=rampart]")).to_have_text("Walls 100/100 (+40)")
    assert page.errors == []


def test_the_players_side_starts_as_the_partys_army(browser, bridge):
    for key in ("a_foe", "ours"):
        army = {
            "kind": "army",
            "id": key,
            "name": key,
            "units": [{"name": "U", "type": "infantry", "men": 9, "points": 1, "morale": "C"}],
        }
        bridge.api.put(f"/campaigns/default/documents/army/{key}", army)
    bridge.api.put("/campaigns/default/documents/party/party", {"kind": "party", "id": "party", "armies": ["ours"]})
    page = open_page(browser, bridge)
    page.locator("[data-action=setup][data-game=mass_battle]").click()
    for index, name in enumerate(("ours", "a_foe")):
        expect(field(page, f"sides.{index}.army").locator("option:checked")).to_have_text(name)
    expect(page.locator("[data-warnings]")).to_contain_text("cannot hold the field")
