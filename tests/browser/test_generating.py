import json

from playwright.sync_api import expect

from support.api import ok
from support.downloads import downloaded
from support.foundry import one_version
from support.page import action, enter, field, game_id, go, open_page, open_tab, overflowing
from support.pdf import has_text

SEARCH_MS = 300_000


def names(page):
    return page.locator("[data-entry] h3").all_text_contents()


def tool(page, index, kind):
    return page.locator(f"[data-entry='{index}'] [data-action={kind}]")


def order(page, profile, count):
    page.locator("[data-tab=count]").click()
    page.locator("[name=profile]").select_option(profile)
    page.locator("[name=count]").fill(str(count))
    action(page, "generate").click()
    expect(page.locator("[data-entry]")).to_have_count(count)


def unfold(page):
    page.locator("[data-fold=more] summary").click()


def test_a_gm_orders_a_fleet_reworks_it_keeps_it_and_fights_it(browser, bridge):
    page = open_page(browser, bridge)
    go(page, "generate")
    unfold(page)
    page.locator("[name=seed]").fill("1")
    order(page, "pirates", 3)
    first = names(page)

    tool(page, 1, "reroll").click()
    expect(page.locator("[data-entry='1'] h3")).not_to_have_text(first[1])
    assert names(page)[::2] == first[::2]
    action(page, "undo").click()
    expect(page.locator("[data-entry] h3")).to_have_text(first)

    tool(page, 2, "edit").click()
    enter(page, "name", "<b>Mine</b>")
    field(page, "hull").select_option("galleon")
    action(page, "confirm").click()
    expect(tool(page, 2, "lock")).to_have_attribute("aria-pressed", "true")
    tool(page, 0, "lock").click()
    expect(tool(page, 0, "reroll")).to_be_disabled()
    tool(page, 1, "remove").click()
    expect(page.locator("[data-entry]")).to_have_count(2)
    page.locator("[name=seed]").fill("2")
    order(page, "pirates", 4)
    kept = names(page)
    assert kept[:2] == [first[0], "<b>Mine</b>"]

    page.reload()
    expect(page.locator("[data-entry] h3")).to_have_text(kept)
    action(page, "save").click()
    saved = page.locator("[data-force]").get_attribute("data-force")
    fleet = ok(bridge.api.get(f"/campaigns/default/documents/fleet/{saved}"))
    assert (fleet["ships"][1]["hull"], fleet["ships"][1].get("hands")) == ("galleon", None)
    assert json.loads(downloaded(page, "json"))["ships"] == fleet["ships"]
    assert kept[3] in downloaded(page, "csv").decode()
    action(page, "print").click()
    assert has_text(downloaded(page, "confirm"), fleet["ships"][3]["motive"])

    action(page, "fight").click()
    expect(page.locator(".wg-game-title")).to_have_text(fleet["name"])
    assert page.errors == []


def test_the_form_shows_the_players_damage_and_can_suppose_another_status(browser, bridge):
    petrel = "/campaigns/default/documents/ship/petrel"
    ok(bridge.api.put(petrel, ok(bridge.api.get(petrel)) | {"status": "badly_damaged"}))
    page = open_page(browser, bridge)
    go(page, "generate")
    expect(page.get_by_label("Petrel (Badly damaged)")).to_be_checked()
    unfold(page)
    page.locator("[name=status]").select_option(label="Damaged")
    order(page, "pirates", 1)
    action(page, "fight").click()
    assert bridge.api.game({"id": game_id(page)})["view"]["ships"][0]["own"]["threshold"] == 25


def test_a_search_can_be_cancelled_and_then_reports_its_odds_in_a_narrow_french_window(browser, bridge):
    page = open_page(browser, bridge, lang="fr", width=420)
    go(page, "generate")
    unfold(page)
    page.locator("[name=game]").select_option("naval_abstract")
    page.locator("[name=count]").fill("30")
    action(page, "generate").click()
    action(page, "cancel_job").click()
    page.locator("[name=count]").fill("1")
    page.locator("[name=seed]").fill("1")
    action(page, "generate").click()
    expect(page.locator("[data-reached=true]")).to_contain_text("cible : 70 %", timeout=SEARCH_MS)
    assert len(names(page)) == 1
    assert overflowing(page) == page.errors == []


def test_a_games_odds_tab_draws_a_chart_and_notices_when_play_moves_on(browser, bridge):
    game = bridge.api.start("chase")
    page = open_page(browser, bridge, game, width=420)
    open_tab(page, "odds")
    page.locator("[data-runs='1000']").wait_for(timeout=SEARCH_MS)
    assert page.locator(".wg-odds-chart > div").count() > 3
    bridge.api.act(game, {"type": "auto"})
    expect(page.get_by_text("Play has moved on")).to_be_visible()
    assert overflowing(page) == page.errors == []


@one_version
def test_a_force_goes_to_the_foundry_stand_in_with_no_secret(foundry):
    world = foundry(players=1)
    world.start("duel", 1)
    window = world.gm.window
    window.locator("[data-nav=generate]").click()
    order(window, "merchants", 2)
    ships, motives = names(window), window.locator("dt:text-is('Motive') + dd").all_text_contents()
    action(window, "host_1").click()
    player = world.players[0]
    player.page.wait_for_function("() => standIn.documents('JournalEntryPage').length")
    assert all(name in player.documents("JournalEntryPage")[0]["text"]["content"] for name in ships)
    assert len(motives) == 2
    assert not any(motive[:20] in player.received() for motive in motives)


def test_save_over_and_save_as_new_are_told_apart_and_neither_makes_a_twin(browser, bridge):
    page = open_page(browser, bridge)
    go(page, "generate")
    order(page, "pirates", 2)
    tool(page, 0, "lock").click()
    expect(tool(page, 0, "reroll")).to_be_disabled()
    action(page, "save").click()
    shelf = page.locator("[data-force]")
    expect(shelf).to_have_count(1)

    action(page, "undo").click()
    page.reload()
    expect(action(page, "save_over")).to_contain_text(shelf.inner_text())
    action(page, "save_over").click()
    expect(page.get_by_text("Saved in the campaign")).to_be_visible()
    tool(page, 1, "lock").click()
    order(page, "pirates", 3)
    action(page, "save").click()

    expect(shelf).to_have_count(2)
    keys = [link.get_attribute("data-force") for link in shelf.all()]
    fleets = [ok(bridge.api.get(f"/campaigns/default/documents/fleet/{key}"))["ships"] for key in keys]
    assert sorted(map(len, fleets)) == [2, 3]
    assert len({ship["id"] for fleet in fleets for ship in fleet}) == 5


def test_the_players_army_is_the_partys_and_never_a_saved_enemy(browser, bridge):
    shelf, army = (
        "/campaigns/default/documents/army",
        ok(bridge.api.get("/campaigns/default/documents/army/royal_host")),
    )
    ok(bridge.api.post(shelf, army | {"name": "A foe"}))
    page = open_page(browser, bridge)
    go(page, "generate")
    page.locator("[name=profile]").select_option("horde")
    expect(page.get_by_label("The players’ army")).to_have_value("royal_host")
    ours = ok(bridge.api.post(f"{shelf}?join=true", army | {"name": "Ours"}))
    page.reload()
    expect(page.get_by_label("The players’ army")).to_have_value(ours["id"])


def test_a_job_outlives_its_tab_shows_in_the_top_bar_and_is_cancelled_there(browser, bridge):
    page = open_page(browser, bridge, bridge.api.start("chase"))
    open_tab(page, "odds")
    action(page, "cancel_job").click()
    page.get_by_label("Number of runs").select_option(index=3)
    action(page, "odds").click()
    # The bar shows at once, but the tab can remember a job only when the bridge has named it.
    page.wait_for_function("() => Object.keys(sessionStorage).some((key) => key.startsWith('weathergage.job.'))")
    for _ in range(2):
        action(page, "cancel_job").wait_for()
        page.reload()
    go(page, "library")
    expect(page.locator("[data-jobs]")).to_contain_text("Odds: ")
    assert [job["total"] for job in ok(bridge.api.get("/jobs"))["jobs"]] == [100_000]
    action(page, "cancel_running").click()
    expect(page.locator("[data-jobs]")).to_be_hidden()
    assert (ok(bridge.api.get("/jobs"))["jobs"], page.errors) == ([], [])


def test_a_long_force_says_how_many_units_are_left_to_show(browser, bridge):
    page = open_page(browser, bridge)
    go(page, "generate")
    page.locator("[data-tab=count]").click()
    page.locator("[name=profile]").select_option("horde")
    page.locator("[name=count]").fill("43")
    action(page, "generate").click()
    page.get_by_role("button", name="Show more (3 left)").click(timeout=10_000)
    expect(page.locator("[data-entry]")).to_have_count(43)
