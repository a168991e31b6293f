"""Ordering an encounter, and making a faction, on the bridge's page."""

import pytest
from playwright.sync_api import expect

from support.api import ok
from support.downloads import downloaded
from support.page import action, game_id, go, open_page, open_tab, overflowing
from support.pdf import has_text
from support.searches import shorten_encounter_searches
from weathergage.core.definitions import bundled

SEARCH_MS = 300_000


@pytest.fixture(autouse=True)
def _few_runs(monkeypatch):
    shorten_encounter_searches(monkeypatch)


def part(page, name, tool):
    return page.locator(f"[data-part={name}] [data-action={tool}]")


def made(page):
    action(page, "generate").wait_for(timeout=SEARCH_MS)
    page.locator("[data-reached]").wait_for(timeout=SEARCH_MS)


def test_an_encounter_is_ordered_and_started_in_six_inputs(browser, bridge):
    page = open_page(browser, bridge)
    inputs = ["nav=generate", "tab=encounter", "goal=capture", "difficulty=hard", "action=generate", "action=fight"]
    for control in inputs:
        page.locator(f"[data-{control}]").click(timeout=SEARCH_MS)
    view = bridge.api.game({"id": game_id(page)})["view"]
    assert ("#" in "".join(view["chart"]["terrain"]), view["goals"][0]["kind"], page.errors) == (True, "capture", [])


def test_a_sighted_enemy_comes_before_one_that_nobody_has_seen(browser, bridge):
    seen = {"day": 2, "name": "Sails", "force": "red_gulls", "difficulty": 0}
    planted = [seen | {"name": "Lurker", "difficulty": 100}, seen]
    scenario = {"game": "voyage", "days": 10, "ships": [{"ship": "petrel"}], "encounters": planted}
    voyage = bridge.api.start(scenario, campaign="sample")
    while voyage["view"]["day"] <= seen["day"]:
        voyage = bridge.api.act(voyage, {"type": "auto"})
    page = open_page(browser, bridge, voyage)
    open_tab(page, "handover")
    expect(page.locator("[data-action=to-quarters]")).to_have_count(2)
    action(page, "to-quarters").click()
    expect(page.locator(".wg-game-title")).to_have_text("Sails")


@pytest.mark.parametrize(("surprise", "promises"), [("1d3", 1), (0, 0)])
def test_the_gm_is_told_that_the_enemy_is_withheld_only_if_she_is(browser, bridge, surprise, promises):
    scenario = bundled().get("scenario", "duel") | {"switches": {"surprise_steps": surprise}}
    page = open_page(browser, bridge, bridge.api.start(scenario))
    expect(page.locator(".wg-grid-chart")).to_be_visible()
    expect(page.get_by_text("the players see no enemy")).to_have_count(promises)


def test_a_part_is_rewritten_locked_or_rerolled_and_the_rest_is_saved_and_printed(browser, bridge):
    page = open_page(browser, bridge, lang="fr", width=360)
    go(page, "generate")
    page.locator("[data-tab=encounter]").click()
    action(page, "generate").click()
    made(page)
    chart, enemy = page.locator(".wg-generate-plan > svg"), page.locator("[data-piece=R1]")
    drawn, first = chart.inner_html(), enemy.inner_text()
    part(page, "story", "edit").click()
    page.locator("dialog [name=name]").fill("<i>Mon combat</i>")
    action(page, "confirm").click()
    part(page, "enemy", "lock").click()
    part(page, "chart", "reroll").click()
    action(page, "cancel_job").wait_for()
    made(page)
    page.reload()

    assert (chart.inner_html() != drawn, enemy.inner_text(), overflowing(page)) == (True, first, [])
    action(page, "save").click()
    expect(action(page, "save")).to_have_count(0)
    assert "<i>Mon combat</i>" in [one["name"] for one in ok(bridge.api.get("/catalogue"))["kinds"]["scenario"]]
    action(page, "print").click()
    assert has_text(downloaded(page, "confirm"), "Mon combat")
    assert page.errors == []


def test_a_faction_is_copied_with_pasted_names_and_a_unit_is_added_to_its_army(browser, bridge):
    page = open_page(browser, bridge)
    go(page, "generate")
    page.locator("[name=profile]").select_option("dwarves")
    action(page, "copy_faction").click()
    page.locator("dialog [name=name]").fill("Duke's men")
    page.locator("[name=own_name]").fill("Reds, Blues, Greens")
    for box in page.locator("[data-member]:checked").all()[::-1]:
        box.uncheck()
    action(page, "confirm").click()
    expect(page.locator("dialog .wg-error")).to_have_text("Tick at least one.")
    page.locator("[data-member=pikemen]").check()
    action(page, "confirm").click()
    action(page, "edit_faction").wait_for()

    page.locator("[data-tab=count]").click()
    page.locator("[name=count]").fill("2")
    action(page, "generate").click()
    expect(page.locator(".wg-generate-force h2")).to_have_text("Duke's men")
    action(page, "add_entry").select_option("ogres")
    expect(page.locator("[data-entry] header small")).to_contain_text(["Pikemen", "Pikemen", "Ogres"])
    assert sorted(page.locator("[data-entry] h3").all_text_contents()) == ["Blues", "Greens", "Reds"]
    assert page.errors == []
