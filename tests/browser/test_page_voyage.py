"""A voyage on the bridge's page, against the real bridge."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.api import ok
from support.page import action, enter, field, game_id, open_page, overflowing, play, sit, start_scenario
from weathergage.core.definitions import bundled

HOSTILE = '<img src=x onerror="window.ran=1">{day}</script>'


def current(bridge, page):
    return bridge.api.game({"id": game_id(page)})


def under_way(bridge, scenario="crossing"):
    """A voyage on its first day, in a wind that calls for a roll."""
    game = bridge.api.act(bridge.api.start(scenario), {"type": "cast_off"})
    return bridge.api.act(game, {"type": "set_weather", "row": 6, "when": "today"})


def test_the_crossing_is_sailed_to_port(browser, bridge):
    page = open_page(browser, bridge)
    start_scenario(page, "crossing")
    play(page, "cast_off")
    play(page, "sail")
    while not current(bridge, page)["outcome"]:
        play(page, "skip")

    expect(page.locator(".wg-outcome")).to_contain_text(current(bridge, page)["outcome"]["reason"])
    expect(page.locator("[data-left]")).to_have_text("0 of 10 standard days to go")
    expect(action(page, "auto")).to_have_count(0)
    assert page.errors == []


def test_undo_takes_a_day_out_of_the_log_and_a_reload_loses_nothing(browser, bridge):
    page = open_page(browser, bridge, under_way(bridge))
    log, clock = page.locator(".wg-log"), page.locator(".wg-clock")
    before = log.inner_text()
    play(page, "sail")
    sailed = log.inner_text()
    assert ("Maëlle Kervran" in before, "Maëlle Kervran" in sailed) == (False, True)

    play(page, "undo")
    expect(clock).to_have_text("Day 1")
    assert log.inner_text() == before

    play(page, "redo")
    page.reload()
    expect(clock).to_have_text("Day 2")
    assert log.inner_text() == sailed


def test_a_real_die_is_typed_and_a_wrong_one_refused(browser, bridge):
    flat = bundled().get("scenario", "crossing") | {"switches": {"officers_roll": False}}
    game = bridge.api.act(under_way(bridge, flat), {"type": "lookout"})
    page = open_page(browser, bridge, game)
    action(page, "dice").select_option("players")
    expect(page.locator(".wg-log")).to_contain_text(re.compile("players roll", re.I))
    play(page, "sail")
    die = page.locator("[name=die]")
    expect(die).to_be_focused()

    page.keyboard.type("21\n")
    expect(page.locator(".wg-toast")).to_contain_text("21")
    page.reload()
    die.fill("17")
    play(page, "answer")

    roll = page.locator(".wg-event", has_text="holds the course")
    roll.locator("summary").click()
    expect(roll.locator("tr").first).to_have_text(re.compile(r"1d20 \(real dice\)\s*\+17"))
    expect(roll.locator("tfoot")).to_contain_text(f"+{17 + game['view']['ships'][0]['bonus']}")


def test_a_changed_row_of_weather_reaches_the_panel(browser, bridge):
    path = "/campaigns/default/documents/weather/generic"
    weather = ok(bridge.api.get(path))
    weather["rows"][6]["difficulty"] = 37
    ok(bridge.api.put(path, weather))

    page = open_page(browser, bridge, under_way(bridge))
    expect(page.locator(".wg-voyage-figures")).to_contain_text("37")
    expect(action(page, "sail")).to_contain_text(re.compile(r"\D0%"))
    page.get_by_text("Weather table:").click()
    expect(page.get_by_role("row").filter(has_text="(today)")).to_contain_text("37")


def test_secrets_stay_off_other_seats_and_the_players_screen(browser, bridge):
    page = open_page(browser, bridge, under_way(bridge))
    action(page, "plant").click()
    page.locator("dialog [name=name]").fill("Ghost galleon")
    page.locator("dialog [name=day]").fill("9")
    play(page, "confirm")
    expect(page.locator(".wg-voyage-secrets")).to_contain_text("Day 9: Ghost galleon")

    with page.expect_popup() as opened:
        action(page, "open-screen").click()
    screen = opened.value
    expect(screen.locator(".wg-tv-clock")).to_have_text("Day 1")
    play(page, "sail")
    expect(screen.locator(".wg-tv-clock")).to_have_text("Day 2")
    sit(page, "public")
    for shown in (screen, page):
        assert "Ghost galleon" not in shown.content()
        assert "The days to come" not in shown.content()
    expect(screen.locator("button")).to_have_count(0)

    action(page, "show").click()
    expect(screen.get_by_text("as soon as the GM shows it")).to_be_visible()


def test_a_voyage_of_ones_own_is_set_up_with_errors_beside_their_fields(browser, bridge):
    page = open_page(browser, bridge)
    page.locator("[data-action=setup][data-game=voyage]").click()
    enter(page, "name", HOSTILE)
    enter(page, "to", HOSTILE)
    enter(page, "days", 5000)
    page.get_by_text("Crew and skills").click()
    enter(page, "ships.0.ship.crew.0.name", HOSTILE)
    page.locator("[data-action=remove-row]").last.click()
    page.get_by_text("House rules for this game").click()
    field(page, "switches.officers_roll").uncheck()
    page.reload()
    action(page, "start").click()
    expect(field(page, "days")).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".wg-field:has(> label > [data-path=days]) .wg-error")).to_contain_text("1000")

    # No blur: the click on Start must carry what was being typed.
    field(page, "days").fill("3")
    action(page, "start").click()
    page.locator(".wg-game").wait_for()
    game = current(bridge, page)
    assert (game["view"]["length"], game["view"]["rules"]["officers_roll"]) == (3, False)

    play(page, "auto")
    expect(page.locator(".wg-game-title")).to_have_text(HOSTILE)
    expect(page.locator(".wg-voyage-crew")).to_contain_text(HOSTILE)
    expect(page.locator(".wg-notice")).to_contain_text("need a cook")
    assert page.locator("img").count() == 0
    assert page.errors == []


def test_french_fits_a_narrow_dark_window(browser, bridge):
    game = under_way(bridge)
    page = open_page(browser, bridge, game, lang="fr", width=420, dark=True)
    expect(page.locator(".wg-clock")).to_have_text("Jour 1")
    expect(page.locator(".wg-voyage-figures")).to_contain_text("0,5")
    assert not re.search(r"\bui\.\w+", page.locator("body").inner_text())
    assert overflowing(page) == []

    action(page, "language").click()
    expect(page.locator(".wg-clock")).to_have_text("Day 1")


def test_a_voyage_with_no_helmsman_says_so_at_the_first_click(browser, bridge):
    page = open_page(browser, bridge)
    page.locator("[data-action=setup][data-game=voyage]").click()
    page.get_by_text("Crew and skills").click()
    field(page, "ships.0.ship.crew.0.voyage.post").select_option(label="Sailor")
    action(page, "start").click()
    expect(page.locator(".wg-error")).to_contain_text("has no helmsman")


def test_a_route_is_pinned_on_the_gms_picture_and_sailed_under_orders(browser, bridge, tmp_path):
    Image.new("RGB", (400, 200), "lightblue").save(tmp_path / "chart.png")
    page = open_page(browser, bridge)
    page.locator("[data-action=setup][data-game=voyage]").click()
    page.locator("[data-edition=adventure]").click()
    enter(page, "to", HOSTILE)
    enter(page, "days", 1)
    action(page, "add-leg").click()
    page.locator("input[type=file]").first.set_input_files(tmp_path / "chart.png")
    for x, y in ((40, 100), (200, 50), (360, 150)):
        page.locator(".wg-voyage-own").click(position={"x": x, "y": y})
    action(page, "start").click()
    play(page, "cast_off")
    play(page, page.locator("[data-order=shortened]"))
    expect(page.locator("[data-order=shortened]")).to_have_attribute("aria-pressed", "true")
    while not current(bridge, page)["view"]["off_port"]:
        play(page, "skip")
    play(page, "put_in")

    view = current(bridge, page)["view"]
    assert [(place["x"], place["y"]) for place in view["route"]["places"]] == [
        pytest.approx(pin, abs=0.01) for pin in ((0.1, 0.5), (0.5, 0.25), (0.9, 0.75))
    ]
    assert view["ships"][0]["at"] == pytest.approx({"x": 0.5, "y": 0.25}, abs=0.01)
    expect(page.locator(".wg-voyage-prompt")).to_contain_text(HOSTILE)
    assert page.errors == []


def test_the_gms_own_chart_is_fetched_once_and_stays_on_screen(browser, bridge, tmp_path):
    Image.effect_noise((400, 200), 60).save(tmp_path / "chart.png")
    page, fetched = open_page(browser, bridge), []
    page.on("request", lambda request: "/pictures/" in request.url and fetched.append(request.url))
    page.locator("[data-action=setup][data-game=voyage]").click()
    page.locator("[data-file=own-chart]").set_input_files(tmp_path / "chart.png")
    page.locator(".wg-voyage-own img").click()
    action(page, "start").click()
    play(page, "cast_off")
    play(page, "sail")
    expect(page.locator(".wg-voyage-own img")).to_have_js_property("naturalWidth", 400)
    assert (len(fetched), page.errors) == (1, [])
