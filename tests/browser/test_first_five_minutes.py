"""A new GM's way from an empty start to a first broadside, their own party and an encounter, in every host."""

import re

import pytest
from playwright.sync_api import expect

from support.dice import with_known_dice
from support.foundry import one_version
from support.page import action, game_id, go, open_page, overflowing, play, showing
from support.phones import admit, ask_as, open_phone
from support.table import LOOPBACK
from weathergage import Match
from weathergage_bridge.table import addresses

MOST_INPUTS = 10
FIRE_AT_WILL = "[data-row=guns][data-order=round]"


@pytest.fixture(autouse=True)
def _known_dice(monkeypatch):
    with_known_dice(monkeypatch, 1)


def is_our_broadside(event):
    blow = event.get("data", {})
    return (blow.get("kind"), blow.get("ship")) == ("shot", "ship1")


class Newcomer:
    """A GM whose inputs are counted, and who finds each button in view."""

    def __init__(self, screen, api, inputs=0):
        self.screen, self.api, self.inputs = screen, api, inputs

    def press(self, control):
        expect(control).to_be_in_viewport()
        self.inputs += 1
        control.click()

    def starts_the_first_fight(self):
        self.press(action(self.screen, "first-fight"))
        self.fight = {"id": game_id(self.screen)}

    def gives_the_gunner_an_order(self):
        order = self.screen.locator(FIRE_AT_WILL)
        order.wait_for(state="attached")
        if not order.is_visible():
            # A narrow window shows one post at a time.
            self.press(self.screen.locator("[data-pick=gunner]"))
        expect(order).to_be_in_viewport()
        self.inputs += 1
        play(self.screen, order)

    def plays_on_to_a_broadside(self):
        onwards = self.screen.locator(".wg-dock .wg-primary")
        while not any(map(is_our_broadside, self.api.events(self.fight))):
            showing(self.screen, self.api.game(self.fight))
            expect(onwards).to_be_in_viewport()
            self.inputs += 1
            play(self.screen, onwards)
        assert self.inputs <= MOST_INPUTS

    def is_led_to_a_party_and_an_encounter(self):
        screen, game = self.screen, self.api.game(self.fight)
        while not game["outcome"]:
            game = self.api.act(game, {"type": "skip"})
        for step in ("what-next", "first-party"):
            self.press(action(screen, step))
        screen.locator("[data-cell=name]").fill("Anne")
        action(screen, "add-ship").click()
        self.press(action(screen, "confirm"))
        expect(screen.locator(".wg-member")).to_be_visible()
        expect(action(screen, "review")).to_have_count(0)
        self.press(action(screen, "first-encounter"))
        expect(screen.locator("[data-ship]")).to_be_checked()
        expect(screen.locator("[data-goal=capture]")).to_be_in_viewport()

    def goes_all_the_way(self):
        self.starts_the_first_fight()
        self.gives_the_gunner_an_order()
        self.plays_on_to_a_broadside()
        self.is_led_to_a_party_and_an_encounter()


def test_whatever_the_dice_the_broadside_comes_within_the_inputs_left_in_a_narrow_window():
    for seed in range(40):
        match, shots = Match.start("broadsides", seed), []
        match.apply("gm", {"type": "order", "row": "guns", "order": "round", "ship": "ship1"})
        # The first three start the fight, pick the gunner and give that order.
        for _press in range(MOST_INPUTS - 3):
            if not shots:
                match.apply("gm", {"type": "skip"})
                shots = list(filter(is_our_broadside, match.events))
        assert shots, seed


@pytest.mark.parametrize(
    ("lang", "width", "height"), [("fr", 1366, 768), pytest.param("en", 360, 700, marks=pytest.mark.long)]
)
def test_on_the_page(browser, bridge, lang, width, height):
    page = open_page(browser, bridge, lang=lang, width=width, height=height)
    Newcomer(page, bridge.api).goes_all_the_way()
    assert overflowing(page) == page.errors == []


@pytest.mark.long
@one_version
def test_in_the_foundry_stand_in(foundry, bridge):
    world = foundry(paired=False, lang="fr")
    world.gm.open()
    world.pair_by_hand()
    # The toolbar's button, Pair, and Approve on the bridge's page.
    Newcomer(world.gm.window, bridge.api, inputs=3).goes_all_the_way()
    action(world.gm.window, "help").focus()
    expect(action(world.gm.window, "help")).to_have_attribute("href", f"{bridge.url}/manual/fr/generating.md")


@pytest.mark.long
def test_in_the_roll20_stand_in(roll20, bridge):
    roll20.switch_on()
    # Pair, Approve on the bridge's page, and Switch on.
    Newcomer(roll20.panel, bridge.api, inputs=3).goes_all_the_way()
    action(roll20.panel, "help").focus()
    expect(action(roll20.panel, "help")).to_have_attribute("href", f"{bridge.url}/manual/generating.md")


@pytest.mark.long
def test_with_the_gunners_order_given_on_a_phone(browser, bridge, monkeypatch):
    monkeypatch.setattr(addresses, "networks", lambda: [addresses.Network(LOOPBACK, "lo")])
    monkeypatch.setattr(addresses, "usual", lambda _last: LOOPBACK)
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)
    page = open_page(browser, bridge, width=1366, height=768)
    gm = Newcomer(page, bridge.api)
    gm.starts_the_first_fight()
    gm.press(page.locator("[data-nav=table]"))
    gm.press(action(page, "open-table"))
    phone = open_phone(browser, page.locator(".wg-invitation-url").get_attribute("href"), "fr")
    ask_as(phone, "Sam", phone.locator("[data-role]", has_text="Barnaby").get_attribute("data-role"))
    admit(page, phone)
    gm.inputs += 1
    # The player's own inputs are four: the code scanned, a name, a post and this order.
    expect(phone.locator(FIRE_AT_WILL)).to_be_in_viewport()
    play(phone, phone.locator(FIRE_AT_WILL))
    gm.press(page.locator("[data-nav=home]"))
    gm.press(action(page, "resume"))
    gm.plays_on_to_a_broadside()
    assert page.errors == phone.errors == []


@pytest.mark.parametrize("lang", ["fr", pytest.param("en", marks=pytest.mark.long)])
def test_the_help_link_opens_the_page_for_what_is_on_screen_in_its_language(browser, bridge, lang):
    page, folder = open_page(browser, bridge, lang=lang), "fr/" * (lang == "fr")

    def leads_to(name):
        action(page, "help").focus()
        action(page, "help").blur()
        assert action(page, "help").get_attribute("href") == f"{bridge.url}/manual/{folder}{name}.md"

    for screen, name in [("campaign", "campaign"), ("generate", "generating"), ("table", "table")]:
        go(page, screen)
        leads_to(name)
    go(page, "home")
    leads_to("first-evening")
    Newcomer(page, bridge.api).starts_the_first_fight()
    leads_to("naval-grid")
    page.locator("[data-tab=paper]").click()
    leads_to("printing")
    with page.context.expect_page() as opened:
        action(page, "help").click()
    expect(opened.value.locator("html")).to_have_attribute("lang", lang)
    expect(opened.value.locator("h1")).to_have_text(re.compile("Impr" if lang == "fr" else "Print"))
