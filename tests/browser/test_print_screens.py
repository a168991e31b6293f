"""Choosing, previewing and downloading sheets, and coming back from paper, in Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.foundry import one_version
from support.page import action, go, open_page, open_tab, overflowing
from support.pdf import has_text, pdf_text

AUTO = {"type": "auto"}
HULL, LEFT = "party/ship1.hit_points", "party/ship1.left"


def download(page, within=None):
    with page.expect_download() as started:
        action(within or page, "download").click()
    return Path(started.value.path()).read_bytes()


def ship(bridge, game):
    return bridge.api.game(game)["view"]["ships"][0]


def test_a_gm_chooses_previews_and_downloads_in_a_narrow_window(browser, bridge):
    page = open_page(browser, bridge, width=420)
    go(page, "print")
    page.locator("[name=source]").select_option(label="Petrel")
    page.locator("[name=game]").select_option("voyage")
    page.locator("[data-kind=cards]").click()
    page.locator("[name=cards]").select_option("fold")
    page.locator("[name=language]").select_option("fr")
    expect(page.locator(".wg-print-preview[aria-busy=false]")).to_have_attribute("data-pages", "2")
    expect(page.locator(".wg-print-page img")).to_have_count(2)
    assert has_text(download(page), "Barreur")
    page.locator("[data-file=picture]").set_input_files({"name": "flag.png", "mimeType": "image/png", "buffer": b"rum"})
    expect(page.locator(".wg-print-preview")).to_contain_text("not an image")
    assert (overflowing(page), page.errors) == ([], [])


def test_a_printed_code_leads_back_to_the_game_and_one_undo_takes_the_marks_back(browser, bridge):
    game = bridge.api.act(bridge.api.start("crossing"), AUTO)
    page = open_page(browser, bridge, game)
    open_tab(page, "print")
    page.locator("[data-kind=ship]").click()
    sheet = pdf_text(download(page))
    go(page, "print")
    page.locator("[name=code]").fill(re.search(r"[0-9A-F]{6}-\d+", sheet)[0])
    action(page, "read-code").click()
    number = re.search(r"Hit points (\d+)", sheet)[1]
    box = page.locator(f"[data-box='{number}'] input")
    expect(box).to_have_value("250")
    box.fill("180")
    box.press("Enter")
    page.reload()
    expect(page.locator(".wg-paper-marked")).to_contain_text("Printed: 250")
    action(page, "resume").click()
    page.locator(".wg-game").wait_for()
    assert ship(bridge, game)["hit_points"] == 180
    bridge.api.undo(bridge.api.game(game))
    assert (ship(bridge, game)["hit_points"], page.errors) == (250, [])


@pytest.mark.parametrize(("winner", "left"), [("paper", 10), ("screen", 4)])
def test_when_the_game_has_moved_on_the_gm_chooses_which_counts(browser, bridge, winner, left):
    game = bridge.api.start("crossing")
    code = f"{game['id'][:6]}-0"
    page = open_page(browser, bridge, bridge.api.act(game, {"type": "set", "values": {LEFT: 4}}))
    open_tab(page, "paper")
    page.locator(f"[data-value='{HULL}']").fill("99")
    page.locator("[name=code]").fill(code)
    action(page, "read-code").click()
    expect(page.locator(".wg-paper")).to_contain_text("has moved on")
    action(page, "resume").click()
    assert bridge.api.game(game)["revision"] == 1, "nothing is sent before the choice"
    page.locator(f"[name=winner][value={winner}]").check()
    action(page, "resume").click()
    expect(page.locator(".wg-game")).to_have_attribute("data-revision", "2")
    assert (ship(bridge, game)["hit_points"], ship(bridge, game)["left"], page.errors) == (99, left, [])


@one_version
def test_a_gm_previews_and_downloads_from_the_foundry_stand_in(foundry):
    world = foundry(players=0)
    world.start("crossing")
    window = world.gm.window
    window.locator("[data-tab=print]").click()
    window.locator("[data-kind=weather]").click()
    expect(window.locator(".wg-print-preview[aria-busy=false]")).to_have_attribute("data-pages", "2")
    assert has_text(download(world.gm.page, window), "Dead calm")


def test_the_recap_is_offered_on_the_paper_chosen_in_the_print_shop(browser, bridge):
    page = open_page(browser, bridge)
    go(page, "print")
    page.locator("[name=paper]").select_option("letter")
    go(page, "campaign")
    page.locator("[data-tab=logbook]").click()
    action(page, "print-recap").click()
    expect(page.locator("dialog [name=paper]")).to_have_value("letter")


def test_a_kit_shows_its_page_count_and_takes_parts_out_and_only_what_has_changed(browser, bridge):
    game = bridge.api.start("duel")
    page = open_page(browser, bridge, game)
    open_tab(page, "print")
    expect(action(page, "download")).to_contain_text("7 pages")
    page.locator("[data-part=board]").uncheck()
    expect(action(page, "download")).to_contain_text("5 pages")
    assert not has_text(download(page), "The open sea")

    bridge.api.act(game, {"type": "set", "values": {"ship2.hull": 123}})
    expect(page.locator(".wg-game")).to_have_attribute("data-revision", "1")
    page.locator("[name=changes]").check()
    expect(page.locator("[name=since]")).to_have_value(f"{game['id'][:6].upper()}-0")
    expect(action(page, "download")).to_contain_text("(1 page)")
    changes = download(page)
    assert (has_text(changes, "Shrike"), has_text(changes, "Petrel"), page.errors) == (True, False, [])


def read_code(page, code):
    page.locator("[name=code]").fill(code)
    action(page, "read-code").click()
    expect(page.locator(".wg-paper")).to_contain_text("as printed")


def test_one_games_marks_stay_with_it_when_anothers_code_is_typed(browser, bridge):
    first, second = (bridge.api.start("crossing", title=title) for title in ("First", "Second"))
    page = open_page(browser, bridge)
    go(page, "print")
    read_code(page, f"{first['id'][:6]}-0")
    page.locator(f"[data-value='{HULL}']").fill("99")
    read_code(page, f"{second['id'][:6]}-0")
    expect(page.locator(".wg-paper")).to_contain_text("Second, as printed")
    expect(page.locator(f"[data-value='{HULL}']")).to_have_value("250")
    read_code(page, f"{first['id'][:6]}-0")
    expect(page.locator(f"[data-value='{HULL}']")).to_have_value("99")


def test_a_reload_keeps_the_code_and_the_marks_after_the_game_has_moved_on(browser, bridge):
    game = bridge.api.start("crossing")
    code = f"{game['id'][:6]}-0"
    page = open_page(browser, bridge, game)
    open_tab(page, "paper")
    read_code(page, code)
    page.locator(f"[data-value='{HULL}']").fill("99")
    page.locator(f"[data-value='{HULL}']").press("Enter")
    bridge.api.act(game, AUTO)
    page.reload()
    open_tab(page, "paper")
    expect(page.locator("[name=code]")).to_have_value(code)
    expect(page.locator(f"[data-value='{HULL}']")).to_have_value("99")
    expect(page.locator(".wg-paper")).to_contain_text("has moved on")
