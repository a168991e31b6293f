"""Naval combat on a grid, on the bridge's page."""

import pytest
from playwright.sync_api import expect

from support.grid_fights import all_pcs, scenario, ship
from support.page import open_game, open_page, overflowing, play, showing, sit
from support.phones import cut_short
from support.sea_page import click_cell, drag_through, on_screen, seat_a_player, unfold


def start(bridge, document, acting="ship1"):
    game = bridge.api.start(document, 1)
    while game["view"]["acting"] != acting:
        game = bridge.api.act(game, {"type": "next"})
    return game


def test_the_gm_alone_plays_the_kraken_to_the_end(browser, bridge):
    game = bridge.api.start("kraken", 9)
    page = open_page(browser, bridge, game)
    while not page.locator(".wg-outcome").count():
        play(page, "skip")
    expect(page.locator(".wg-outcome")).to_contain_text("slain")

    page.locator("[data-key=morale-ship1]").fill("12")
    play(page, "morale")
    expect(page.locator("[data-card=ship1] .wg-grid-stats")).to_contain_text("62")
    assert page.errors == []


def test_a_course_shows_its_ghost_and_cost_and_the_ship_ends_where_the_ghost_stood(browser, bridge):
    page = open_page(
        browser, bridge, start(bridge, scenario(ship(8, 8, crew=all_pcs(), grid={"speed": 9}), ship(14, 3)))
    )
    unfold(page, "helmsman")
    course, ghost = course_key(page, "starboard advance"), page.locator("[data-ghost]")
    course.hover()
    expect(ghost).to_have_attribute("data-ghost", "J9")
    expect(course).to_contain_text("3 SP")
    play(page, course)
    expect(course).to_have_attribute("aria-pressed", "true")
    play(page, "next")
    token = page.locator("[data-ship=ship1]")
    expect(token).to_have_attribute("data-cell", "J9")
    expect(token).to_have_attribute("data-heading", "90")

    page.locator("[data-card=ship1] summary").click()
    page.locator("[data-card=ship1] [data-action=place]").click()
    page.locator("[data-action=place][aria-pressed=true]").wait_for()
    click_cell(page, 11, 6)
    expect(token).to_have_attribute("data-cell", "L7")
    assert page.errors == []


def test_a_post_sees_its_own_station_and_not_the_enemys_figures_in_a_narrow_french_window(browser, bridge):
    game = start(
        bridge, scenario(ship(8, 8, crew=all_pcs()), ship(12, 8, grid={"hull_points": 777, "range": 0, "speed": 0}))
    )
    page = open_page(browser, bridge, game, lang="fr", width=420, dark=True)
    expect(page.locator("[data-card=ship2]")).to_contain_text("777")
    assert overflowing(page) == []
    sit(page, "blue/ship1/gunner")
    expect(page.locator("[data-post]")).to_have_count(1)
    expect(page.locator("[data-post=gunner] .wg-chance").first).to_contain_text("%")
    expect(page.locator("[data-card=ship2] [data-fact=threshold] dd")).to_have_text("?")
    assert overflowing(page) == []


def test_the_gm_enters_the_result_of_a_boarding(browser, bridge):
    page = open_page(
        browser, bridge, start(bridge, scenario(red=ship(9, 8, hull="ship_of_the_line", grid={"range": 0})))
    )
    page.locator("[data-card=ship1] summary").click()
    play(page, page.locator("[data-card=ship1] [data-action=board]"))
    page.locator("[data-key=dead-ship1]").fill("4")
    play(page, "boarded")
    expect(page.locator(".wg-outcome")).to_contain_text("taken by boarding")
    expect(page.locator("[data-card=ship1] .wg-grid-stats")).to_contain_text("16")


def course_key(page, moves):
    return page.locator(f".wg-grid-key[data-moves='{moves}']").first


def on_a_chart(terrain, blue, red, **more):
    return scenario(blue, red) | {"chart": {"width": 16, "height": 10, "terrain": terrain}} | more


def test_pointing_steers_for_a_turn_or_to_a_far_cell_and_aims(browser, bridge):
    document = scenario(ship(8, 8, crew=all_pcs(), grid={"speed": 9}), ship(12, 5))
    document["sides"][1]["ships"].append(ship(12, 10, name="Second"))
    page = open_page(browser, bridge, start(bridge, document))
    click_cell(page, 8, 6)
    expect(page.locator("[data-post=helmsman] [data-row=course][aria-pressed=true]")).to_contain_text("Advance, then")
    expect(page.locator("[data-ghost]")).to_have_attribute("data-ghost", "I7")
    click_cell(page, 12, 10)
    expect(page.locator("[data-post=gunner] h4")).to_contain_text("on Second")
    expect(page.locator("[data-ship=ship3] .wg-grid-aimed")).to_have_count(1)
    click_cell(page, 6, 5)
    expect(page.locator("[data-order=goto][aria-pressed=true]")).to_contain_text("G6")
    assert page.errors == []


def test_a_ghost_warns_of_a_known_reef_and_the_gm_repaints_and_undoes(browser, bridge):
    terrain = ["...............R", "", "", "", "....r"]
    blue, red = ship(4, 5, crew=all_pcs(), grid={"speed": 9, "vacant": ["lookout"]}), ship(12, 5)
    game = start(bridge, on_a_chart(terrain, blue, red))
    page = open_page(browser, bridge, game)
    page.mouse.move(*on_screen(page, (4, 4))[0])
    expect(page.locator("[data-ghost][data-warned]")).to_contain_text("E5")

    page.locator("[data-tool=paint]").click()
    page.locator("[data-brush=land]").wait_for()
    drag_through(page, (7, 1), (9, 1), (9, 3), (7, 3), (7, 1))
    expect(page.locator("[data-terrain=land]")).to_have_count(1)
    assert [row[6:11] for row in bridge.api.game(game)["view"]["chart"]["terrain"][:5]] == [
        ".....", ".###.", ".###.", ".###.", ".....",
    ]  # fmt: skip
    play(page, "undo")
    expect(page.locator("[data-terrain=land]")).to_have_count(0)
    play(page, page.locator("[data-way-out=west]"))
    assert bridge.api.game(game)["view"]["chart"]["exits"] == ["north", "east", "south"]
    click_cell(page, 4, 5)
    expect(page.get_by_role("alert")).to_contain_text("E6")

    expect(page.locator("[data-terrain=hidden_reef]")).to_have_count(1)
    sit(page, "blue")
    expect(page.locator("[data-terrain]")).to_have_attribute("data-terrain", "reef")
    expect(page.locator("[data-tool=paint]")).to_have_count(0)
    assert page.errors == []


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_ships_glide_and_shots_show_unless_less_motion_is_asked_for(browser, bridge, motion):
    game = start(bridge, scenario(ship(8, 8, crew=all_pcs(), grid={"speed": 9}), ship(11, 7)))
    game = bridge.api.act(game, {"type": "course", "ship": "ship1", "moves": ["advance"]})
    game = bridge.api.act(game, {"type": "fire", "ship": "ship1", "when": "after"})
    page = open_page(browser, bridge, game)
    page.emulate_media(reduced_motion=motion)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.moved = [];
        Element.prototype.animate = function (frames, timing) {
            moved.push(this.closest("[data-ship]")?.dataset.ship ?? this.getAttribute("class"));
            return animate.call(this, frames, timing);
        };
    }""")
    play(page, "next")
    moved = set(page.evaluate("moved"))
    assert moved >= {"ship1", "wg-grid-trail"} if motion == "no-preference" else moved == set()


def test_what_is_asked_and_ones_own_ship_are_in_view_and_whole_on_a_laptop_and_at_360_px(browser, bridge):
    page = open_page(browser, bridge, lang="fr", width=1366, height=768)
    for name in ("broadsides", "convoy"):
        open_game(page, bridge.api.act(bridge.api.start(name, 3), {"type": "skip"}))
        expect(page.locator("[data-post]")).to_have_count(6)
        expect(page.locator("[data-wind=north]")).to_be_in_viewport(ratio=1)
        for part in page.locator("[data-post], [data-glance=ship1], [data-action=skip], .wg-grid-board").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert cut_short(page, ".wg-sea-order *, .wg-grid-glance *") == []

    page.set_viewport_size({"width": 360, "height": 740})
    page.locator("[data-pick=gunner]").click()
    for part in ("[data-post=gunner]", "[data-glance=ship1]", "[data-action=skip]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[data-post]:visible")).to_have_count(1)
    unfold(page, "gunner")
    assert cut_short(page, "html, .wg-main, .wg-stage, .wg-sea-order *") == []


def test_the_keyboard_steers_and_paints_on_the_chart(browser, bridge):
    game = start(bridge, on_a_chart([], ship(4, 5, crew=all_pcs(), grid={"speed": 9}), ship(12, 5)))
    page = open_page(browser, bridge, game)

    def keys(*names):
        page.locator(".wg-grid-chart").focus()
        for name in names:
            page.keyboard.press(name)

    keys("ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "Enter")
    expect(page.locator("[data-order=goto][aria-pressed=true]")).to_contain_text("G3")
    expect(page.locator(".wg-grid-chart")).to_be_focused()
    page.locator("[data-tool=paint]").press("Enter")
    page.locator("[data-brush=land]").wait_for()
    keys("ArrowUp", "Shift+ArrowRight", "Shift+ArrowRight", "Enter")
    expect(page.locator("[data-terrain=land]")).to_have_count(1)
    assert bridge.api.game(game)["view"]["chart"]["terrain"][1][5:10] == ".###."


def test_on_a_phone_the_station_ship_and_chart_are_in_view_and_fingers_pan_and_zoom(browser, bridge):
    game = bridge.api.act(bridge.api.start("convoy", 3, shown=True), {"type": "skip"})
    page = seat_a_player(browser, bridge, game, "anne", "blue/ship1/helmsman", width=360, height=700, lang="fr")
    for part in ("[data-post=helmsman]", "[data-glance=ship1]", ".wg-grid-board"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[data-card]")).to_have_count(0)
    page.locator("[data-action=ship-cards]").dispatch_event("click")
    expect(page.locator("[data-card=ship1]")).to_contain_text("Pétrel")
    assert overflowing(page) == []
    box, session = page.locator(".wg-grid-board").bounding_box(), page.context.new_cdp_session(page)

    def touch(*strokes):
        """Fingers from one place to another, in pixels right of the chart's middle. It gives the part then in view."""
        middle, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for kind, end in (("touchStart", 0), ("touchMove", 1)):
            fingers = [{"x": middle + stroke[end], "y": y, "id": number} for number, stroke in enumerate(strokes)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return in_view()

    def in_view():
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return [float(part) for part in page.locator(".wg-grid-chart").get_attribute("viewBox").split()]

    before = in_view()
    zoomed = touch((-30, -60), (30, 60))
    assert zoomed[2] == pytest.approx(before[2] / 2, rel=0.05)
    panned = touch((60, -60))
    assert panned[0] - zoomed[0] == pytest.approx(120 * zoomed[2] / box["width"], rel=0.05)
    assert bridge.api.game(game)["revision"] == game["revision"]
    assert page.errors == []


def test_a_fort_is_stormed_by_the_pcs_deeds(browser, bridge):
    document = on_a_chart(["", "", "", "", "....###"], ship(5, 6, crew=all_pcs(), grid={"speed": 9}), ship(0, 0))
    document["sides"][1] = {"id": "red", "forts": [{"fort": "battery", "x": 5, "y": 4, "heading": "north"}]}
    game = bridge.api.start(document | {"edition": "adventure"}, 1)
    for purpose in ("manoeuvre", "navigation", "bout", "nerve"):
        game = bridge.api.act(game, {"type": "force", "purpose": purpose, "result": "success", "once": False})
    game = bridge.api.act(game, {"type": "order", "ship": "ship1", "row": "helm", "order": "board"})
    page = open_page(browser, bridge, game)
    for _ in range(4):
        if not page.locator("[data-bout]").count():
            play(page, "skip")
    expect(page.locator("[data-bout] [data-party]")).to_have_count(2)
    play(page, page.locator("[data-post=gunner] [data-row=deed]").first)
    expect(page.locator("[data-post=gunner] [aria-pressed=true]")).to_have_count(1)
    for _ in range(3):
        if not page.locator(".wg-outcome").count():
            play(page, "skip")
    assert bridge.api.game(game)["view"]["ships"][1]["fate"] == "taken"
    assert page.errors == []


def test_the_chart_shows_only_the_hulls_that_a_seat_knows(browser, bridge):
    game = start(bridge, scenario(), "ship2")
    page = open_page(browser, bridge, game)
    showing(page, game)
    expect(page.locator("[data-ship]:has(.wg-grid-hull)")).to_have_count(2)
    sit(page, "blue")
    expect(page.locator("[data-ship]:has(.wg-grid-hull)")).to_have_attribute("data-ship", "ship1")
