"""Putting a table's reading right on the bridge's page."""

from playwright.sync_api import expect

from support.api import ok
from support.page import action, go, open_page, overflowing
from support.tables import workbook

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


def test_skills_are_still_read_on_the_campaigns_scale_when_another_sheet_is_chosen(browser, bridge):
    def add_sheet(book):
        other = book.create_sheet("Reserves")
        other.append(["Name", "Cannon"])
        other.append(["Bo", 5])

    ok(bridge.api.patch("/campaigns/default/party", {"scale": {"kind": "d20"}}))
    file = workbook([["Name", "Cannon"], ["Anne", 5], ["Cal", 2]], add_sheet)
    page = open_page(browser, bridge)
    go(page, "library")
    page.locator("[data-tab=import]").click()
    page.locator("[data-subject=party]").check()
    upload = {"name": "party.xlsx", "mimeType": "application/octet-stream", "buffer": file}
    page.locator("[data-file=choose-table]").set_input_files(upload)
    action(page, "import-table").select_option(index=1)
    expect(page.locator("[data-cell='2.1']")).to_have_value("Bo")
    action(page, "keep-import").click()
    expect(page.locator("[data-person] [data-cell=cannon]")).to_have_value("+5")
