"""axe finds no serious fault on the page's screens, and a fight can be played by keyboard alone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.page import action, go, open_game, open_page, open_tab, sit

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_SERIOUS = """async () => (await axe.run(document, {resultTypes: ["violations"]})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .flatMap(({id, nodes}) => nodes.slice(0, 3).map((node) =>
        `${id}: ${node.html.slice(0, 150)} ${node.any[0]?.message ?? ""}`))"""

pytestmark = pytest.mark.long


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(_SERIOUS)


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_the_screens_of_the_top_bar(browser, bridge, dark):
    page, found = open_page(browser, bridge, dark=dark), {}
    page.locator(".wg-top select").first.select_option("sample")
    for screen in page.locator("[data-nav]").evaluate_all("(links) => links.map((link) => link.dataset.nav)"):
        go(page, screen)
        found[screen] = faults(page)
        for tab in page.locator("[data-tab]").evaluate_all("(tabs) => tabs.map((tab) => tab.dataset.tab)")[1:]:
            if page.locator(f"[data-tab='{tab}']").count():
                page.locator(f"[data-tab='{tab}']").click()
                expect(page.locator(f"[data-tab='{tab}']")).to_have_attribute("aria-selected", "true")
                found[screen, tab] = faults(page)
    assert {place: listed for place, listed in found.items() if listed} == {}


@pytest.mark.parametrize(
    ("scenario", "dark"),
    [("passage", False), ("convoy", False), ("broadsides", True), ("chase", False), ("heroes", False), ("siege", True)],
)
def test_a_game_and_its_set_up(browser, bridge, scenario, dark):
    page, found = open_page(browser, bridge, dark=dark), {}
    page.locator(f"[data-adapt='{scenario}']").click()
    page.locator(".wg-form").wait_for()
    found["set-up"] = faults(page)
    game = bridge.api.act(bridge.api.act(bridge.api.start(scenario), {"type": "auto"}), {"type": "auto"})
    open_game(page, game)
    found["table"] = faults(page)
    sit(page, next(seat["id"] for seat in game["seats"] if seat["claimable"]))
    found["player"] = faults(page)
    sit(page, "gm")
    for tab in ("odds", "print", "paper", "handover"):
        open_tab(page, tab)
        found[tab] = faults(page)
    action(page, "overrule").click()
    page.locator("dialog[open]").wait_for()
    found["overrule"] = faults(page)
    assert {place: listed for place, listed in found.items() if listed} == {}


def press(page, selector):
    """Tab to a control and press it."""
    for _ in range(200):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


@pytest.mark.parametrize("scenario", ["passage", "broadsides", "chase", "heroes"])
def test_a_game_is_started_played_and_undone_by_keyboard(browser, bridge, scenario):
    page = open_page(browser, bridge)
    press(page, f"[data-scenario='{scenario}']")
    for selector in (".wg-dock .wg-primary", ".wg-dock .wg-primary", "[data-action=undo]"):
        before = page.locator(".wg-game[data-revision]").get_attribute("data-revision")
        press(page, selector)
        page.locator(f".wg-game:not([data-revision='{before}'])").wait_for()
    expect(action(page, "redo")).to_be_enabled()
