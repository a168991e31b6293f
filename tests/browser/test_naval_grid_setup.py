"""Setting up a fight on the grid: sides, terrain, goals, forts, and the GM's own map."""

import base64
import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.page import action, enter, field, game_id, open_page, play
from support.sea_page import click_cell, drag_through
from weathergage.core.definitions import bundled


@pytest.fixture
def page(browser, bridge):
    page = open_page(browser, bridge, width=1366, height=900)
    page.locator("[data-action=setup][data-game=naval_grid]").click()
    expect(page.locator("[data-placed]")).to_have_count(2)
    yield page
    assert page.errors == []


def started(page, bridge):
    action(page, "start").click()
    return bridge.api.game({"id": game_id(page)})


def take(page, control):
    page.locator(control).click()
    page.locator(f"{control}[aria-pressed=true]").wait_for()


def choose_map(page, name, content):
    page.locator("[data-file=own-map]").set_input_files({"name": name, "mimeType": "", "buffer": content})


def picture(width, height):
    saved = io.BytesIO()
    Image.new("RGB", (width, height), "teal").save(saved, "PNG")
    return saved.getvalue()


def test_the_gm_sets_up_a_fight_of_their_own(page, bridge):
    page.get_by_label("Jory Penhale").check()
    page.locator("[data-side=red] [data-action=add-ship]").select_option(label="Lochness")
    take(page, "[data-hold=R2]")
    click_cell(page, 20, 3)
    page.locator("[data-side=blue] summary", has_text="Position").click()
    field(page, "sides.0.ships.0.y").select_option(label="12")

    ships = started(page, bridge)["view"]["ships"]
    assert [(each["code"], each["cell"]) for each in ships] == [("B1", "I12"), ("R1", "Q7"), ("R2", "U4")]
    assert [post["pc"] for post in ships[0]["own"]["posts"]] == [False, True, True, True, True, True]


@pytest.mark.parametrize(("then", "pcs"), [(None, [False] * 5 + [True]), ("Petrel", [False] * 2 + [True] * 4)])
def test_posts_ticked_on_a_ship_with_no_named_crew_hold_for_her_alone(page, bridge, then, pcs):
    expect(page.get_by_label("Barnaby Holt (Chief gunner)")).to_be_checked()
    field(page, "sides.0.ships.0.ship").select_option(label="Frigate")
    page.get_by_label("Lookout", exact=True).check()
    if then:
        field(page, "sides.0.ships.0.ship").select_option(label=then)
        expect(page.get_by_label("Barnaby Holt (Chief gunner)")).to_be_checked()
    assert [post["pc"] for post in started(page, bridge)["view"]["ships"][0]["own"]["posts"]] == pcs


def test_a_ship_on_land_is_named_and_the_form_keeps_what_was_entered(page, bridge):
    enter(page, "sides.1.ships.0.name", "Heron")
    take(page, "[data-brush=land]")
    drag_through(page, (15, 2), (18, 2))
    take(page, "[data-hold=R1]")
    click_cell(page, 16, 2)
    expect(page.locator(".wg-grid-layout .wg-notice")).to_contain_text("Heron")
    action(page, "start").click()
    expect(page.locator(".wg-error").first).to_contain_text("Q3")
    expect(field(page, "sides.1.ships.0.name")).to_have_value("Heron")
    action(page, "undo-stroke").click()
    expect(page.locator("[data-terrain=land]")).to_have_count(0)
    assert started(page, bridge)["view"]["ships"][1]["cell"] == "Q3"


def test_a_run_to_a_place_past_a_battery_with_a_reinforcement(page, bridge):
    take(page, "[data-brush=land]")
    drag_through(page, (10, 1), (14, 1))
    take(page, "[data-brush=current]")
    drag_through(page, (14, 5), (10, 5))
    page.locator("[data-side=red] [data-action=add-fort]").click()
    page.locator("[data-placed=R2]").wait_for()
    drag_through(page, (10, 1), (12, 1))
    page.locator("[data-side=red] summary", has_text="Position").first.click()
    enter(page, "sides.1.ships.0.arrives", 3)
    field(page, "sides.0.goal.kind").select_option("run")
    field(page, "sides.0.destination").select_option("place")
    page.get_by_text("Click the place").wait_for()
    click_cell(page, 21, 4)
    page.locator("[data-destination]").wait_for()

    view = started(page, bridge)["view"]
    assert view["chart"]["terrain"][5][10:15] == "<<<<<"
    assert view["goals"][0]["destination"]["place"] == {"x": 21, "y": 4}
    assert [(one["fort"], one["own"]["arrives"]) for one in view["ships"][1:]] == [(True, None), (False, 3)]
    assert view["ships"][1]["cell"] == "M2"


def test_a_picture_is_lined_up_by_two_corners_and_fought_on(page, bridge):
    # Twenty by ten squares of 50 pixels, within a border of 100.
    choose_map(page, "cove.png", picture(1200, 700))
    page.locator("[data-picture]").wait_for()
    page.locator("[data-squares]").fill("20")
    take(page, "[data-action=line-up]")
    for x, y in ((100, 100), (1100, 600)):
        click_cell(page, x / 60 - 0.5, y / 60 - 0.5)
        page.get_by_text("Now click" if x == 100 else "Drag a ship").wait_for()

    chart = started(page, bridge)["view"]["chart"]
    assert (chart["width"], chart["height"]) == (20, 10)
    laid = [chart["picture"][key] for key in ("x", "y", "width", "height")]
    assert laid == pytest.approx([-2, -2, 24, 14], abs=0.1)
    play(page, "skip")
    expect(page.locator("[data-picture]")).to_have_count(1)


def test_a_dd2vtt_brings_its_size_picture_and_coast_and_a_file_that_is_no_map_is_named(page, bridge):
    for name, content in (("notes.dd2vtt", b'{"resolution": 3}'), ("letter.png", b"Dear GM")):
        choose_map(page, name, content)
        expect(page.get_by_role("alert").filter(has_text=name)).to_contain_text("neither a picture nor")
    island = [{"x": x, "y": y} for x, y in ((7, 3), (10, 3), (10, 5), (7, 5), (7, 3))]
    resolution = {"map_origin": {"x": 5, "y": 2}, "map_size": {"x": 18, "y": 12}, "pixels_per_grid": 20}
    image = base64.b64encode(picture(360, 240)).decode()
    file = {"format": 0.3, "resolution": resolution, "line_of_sight": [island], "image": image}
    choose_map(page, "isle.dd2vtt", json.dumps(file).encode())
    page.locator("[data-terrain=land]").wait_for(state="attached")

    chart = started(page, bridge)["view"]["chart"]
    assert (chart["width"], chart["height"], chart["picture"]["width"]) == (18, 12, 18)
    assert [row[:6] for row in chart["terrain"][:4]] == ["......", "..###.", "..###.", "......"]
    play(page, "skip")
    expect(page.locator("[data-picture]")).to_have_count(1)


#: By brush, each stroke as the cells that it passes through. Later strokes paint over earlier ones.
CONVOY_STROKES = {
    "shallows": [
        [(16, 2), (17, 2), (17, 3), (18, 3), (18, 5), (19, 5), (19, 6), (20, 6)],
        [(11, 6), (12, 6), (12, 5), (13, 5), (13, 7), (12, 7), (12, 6), (14, 6)],
        [(23, 11), (24, 11), (24, 10), (25, 10), (25, 11), (26, 11)],
        [
            (4, 15), (7, 15), (7, 14), (10, 14), (10, 13), (11, 13), (11, 14), (13, 14), (13, 15), (17, 15), (17, 14),
            (18, 14), (18, 13), (19, 13), (19, 11), (20, 11), (20, 14), (22, 14), (22, 15), (24, 15),
        ],
    ],
    "land": [
        [(12, 6), (13, 6)], [(24, 11), (25, 11), (25, 12), (24, 12)], [(0, 15), (1, 15)], [(27, 15)],
        [(6, 15), (9, 15), (9, 14), (12, 14), (12, 15), (10, 15), (14, 15)],
        [(17, 15), (19, 15), (19, 14), (20, 14), (20, 15), (22, 15)],
    ],
    "reef": [
        [(17, 2), (17, 1), (18, 1), (18, 5), (19, 5), (19, 6)], [(25, 2), (25, 3), (24, 3)],
        [(19, 9), (19, 10), (20, 10)], [(19, 13), (20, 13)], [(4, 12), (4, 13), (3, 13)],
    ],
    "hidden_reef": [[(18, 4)], [(18, 9)]],
}  # fmt: skip

COUNT_INPUTS = """() => {
    window.inputs = 1;  // the click that opened the form
    addEventListener("pointerdown", () => inputs++, true);
    addEventListener("change", ({target}) => target.type !== "checkbox" && inputs++, true);
}"""


@pytest.mark.long
def test_the_convoy_is_built_by_hand_in_at_most_35_inputs(page, bridge):
    """An input is a click, a drag, a choice in a list or a field filled in. Prose and house rules are left out."""
    page.evaluate(COUNT_INPUTS)
    enter(page, "chart.width", 28)
    field(page, "sides.1.ships.0.ship").select_option(label="Fluyt")
    field(page, "sides.1.goal.kind").select_option("escort")
    field(page, "sides.1.destination").select_option("east")
    page.locator("[data-side=red] [data-action=add-ship]").select_option(label="Sloop")
    field(page, "sides.0.goal.kind").select_option("capture")
    for number, name in enumerate(("Abundance", "Terrier")):
        enter(page, f"sides.1.ships.{number}.name", name)
    wanted = bundled().get("scenario", "convoy")
    for code, entry in zip(("B1", "R1", "R2"), (one for side in wanted["sides"] for one in side["ships"]), strict=True):
        page.locator(f"[data-hold={code}][aria-pressed=true]").wait_for()
        east, south = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}[entry["heading"]]
        drag_through(page, (entry["x"], entry["y"]), (entry["x"] + east, entry["y"] + south))
    for brush, strokes in CONVOY_STROKES.items():
        take(page, f"[data-brush={brush}]")
        for cells in strokes:
            drag_through(page, *cells)
    page.locator("[data-pilot=red]").check()

    built, model = started(page, bridge)["view"], bridge.api.start("convoy")["view"]
    assert page.evaluate("inputs") <= 35
    assert built["chart"]["terrain"] == model["chart"]["terrain"]
    assert built["wind"]["origin"] == model["wind"]["origin"]
    for part in ("edition", "chart", "goals"):
        assert built[part] == model[part]
    told = ("name", "kind", "cell", "heading")
    assert [[one[key] for key in told] for one in built["ships"]] == [
        [one[key] for key in told] for one in model["ships"]
    ]
