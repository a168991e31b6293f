"""Putting a table's reading right on the bridge's page."""

from playwright.sync_api import expect

from support.api import ok
from support.page import action, go, open_page, overflowing

TABLE = """The Marsh Host
Unit,Type,Number,Points,Morale,Banner
Ford Watch,Heavy infantry,400,800,Veteran,red
Marsh Riders,Cavalry,lots,1000,C,green
Old Guard,Infantry,50,150,A,black
"""


def test_what_is_saved_is_the_preview_with_its_corrections(browser, bridge):
    page = open_page(browser, bridge)

    def settled():
        page.locator(".wg-import:not([data-reading]) .wg-import-table").wait_for()

    go(page, "library")
    page.locator("[data-tab=import]").click()
    page.locator("[data-subject=army]").check()
    action(page, "paste").fill(TABLE.replace("400", "999"))
    settled()
    expect(page.locator("td.wg-guess")).to_have_count(2)
    expect(page.locator("[data-column='4']")).to_have_value("total_points")
    expect(page.locator(".wg-error")).to_contain_text("“lots” is not a number")
    expect(action(page, "keep-import")).to_have_count(0)

    action(page, "paste").fill(TABLE)
    settled()
    page.locator("[data-cell='4.3']").fill("200")
    page.keyboard.press("Enter")
    for correct in (
        page.locator("[data-row='5']").uncheck,
        lambda: page.locator("[data-word=Veteran]").select_option("A"),
        lambda: page.locator("[data-column='6']").select_option("notes"),
        page.reload,
    ):
        settled()
        correct()
    settled()
    page.set_viewport_size({"width": 360, "height": 740})
    assert overflowing(page) == []
    action(page, "keep-import").click()
    expect(page.locator(".wg-listed").first).to_contain_text("The Marsh Host")
    (army,) = [entry for entry in ok(bridge.api.get("/catalogue"))["kinds"]["army"] if entry["own"]]
    units = ok(bridge.api.get(f"/campaigns/default/documents/army/{army['id']}"))["units"]
    assert [(unit["men"], unit["points"], unit["morale"], unit["notes"]) for unit in units] == [
        (400, 2, "A", "Banner: red"),
        (200, 5, "C", "Banner: green"),
    ]
    assert page.errors == []
