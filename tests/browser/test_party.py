"""The GM's own party: entered once on the Campaign screen, and then read by every game."""

import pytest
from playwright.sync_api import expect

from support.api import ok
from support.page import action, game_id, go, open_page, overflowing

HOME = "/campaigns/default"
PARTY = [
    ("Ysolde", "captain", {"command": "+5", "navigation": "2"}),
    ("Bram", "helmsman", {"navigation": "+6", "manoeuvre": "4"}),
    ("Corwin", "gunner", {"cannon": "7", "fighting": "+3"}),
    ("Dell", "lookout", {"lookout": "5", "fighting": "−1"}),
]


class Counted:
    """The GM's inputs: each click, list chosen from or field filled in."""

    def __init__(self):
        self.inputs = 0

    def __call__(self, step, *values):
        self.inputs += 1
        step(*values)


def cell(page, row, name):
    return page.locator(".wg-people tbody tr").nth(row).locator(f"[data-cell={name}]")


def names_in(api, game):
    return {seat["person"] for seat in api.game(game)["seats"] if seat["person"] and seat["claimable"]}


def test_four_pcs_are_in_a_fight_within_twenty_inputs_and_then_play_the_other_games(browser, bridge):
    api, page, do = bridge.api, open_page(browser, bridge, width=1366, height=768), Counted()
    do(go, page, "campaign")
    do(action(page, "scale").select_option, "d20")
    expect(page.locator(".wg-campaign")).to_contain_text("+5 is 70%")
    for row, (name, post, skills) in enumerate(PARTY):
        do(cell(page, row, "name").fill, name)
        cell(page, row, "name").blur()
        do(cell(page, row, "post").select_option, post)
        for skill, figure in skills.items():
            cell(page, row, skill).fill(figure)
    do(action(page, "add-ship").click)
    do(page.locator("dialog [name=name]").fill, "Kestrel")
    do(page.locator("dialog [name=id]").select_option, "hull/schooner")
    do(action(page, "confirm").click)
    do(action(page, "party-fight").click)
    do(action(page, "confirm").click)
    fight = {"id": game_id(page)}
    assert do.inputs == 16

    everyone = {name.lower() for name, _post, _skills in PARTY}
    assert names_in(api, fight) == everyone
    assert [one["skills"] for one in ok(api.get(f"{HOME}/people"))["people"]][3]["fighting"]["percent"] == 40
    go(page, "campaign")
    action(page, "party-fight").click()
    page.locator("dialog [name=game]").select_option("naval_abstract")
    action(page, "confirm").click()
    assert names_in(api, {"id": game_id(page)}) == everyone
    go(page, "campaign")
    action(page, "set-sail").click()
    action(page, "start").click()
    assert names_in(api, {"id": game_id(page)}) == everyone
    go(page, "home")
    page.locator("[data-action=setup][data-game=naval_grid]").click()
    expect(page.locator("[data-party-aboard]")).to_contain_text(", ".join(name for name, _post, _skills in PARTY))
    expect(page.get_by_text("Posts held by PCs")).to_have_count(0)
    assert page.errors == []


def test_a_figure_that_is_refused_stays_in_its_cell_and_the_rest_of_the_row_is_kept(browser, bridge):
    page = open_page(browser, bridge)
    go(page, "campaign")
    cell(page, 0, "post").select_option("gunner")
    for name, typed in [("name", "<b>Ann</b>"), ("cannon", "2d6"), ("player", "Sam")]:
        cell(page, 0, name).fill(typed)
        cell(page, 0, name).blur()
    expect(page.locator(".wg-toast")).to_contain_text("Cannon: “2d6” is not a whole number")
    expect(cell(page, 0, "cannon")).to_have_attribute("aria-invalid", "true")
    expect(cell(page, 0, "player")).to_have_attribute("aria-invalid", "false")
    expect(cell(page, 0, "cannon")).to_have_value("2d6")
    (ann,) = ok(bridge.api.get(f"{HOME}/people"))["people"]
    assert (ann["name"], ann["player"], ann["posts"]) == ("<b>Ann</b>", "Sam", ["gunner"])


@pytest.mark.parametrize(("lang", "width"), [("fr", 360), pytest.param("en", 1366, marks=pytest.mark.long)])
def test_a_ships_crew_become_the_party_in_one_click(browser, bridge, lang, width):
    ok(bridge.api.request("PATCH", f"{HOME}/party", {"join": {"kind": "ship", "id": "petrel"}}))
    page = open_page(browser, bridge, lang=lang, width=width)
    go(page, "campaign")
    action(page, "adopt-crew").click()
    expect(page.locator("[data-person]")).to_have_count(7)
    expect(cell(page, 0, "navigation")).to_have_value("60")
    assert (overflowing(page), page.errors) == ([], [])


def test_a_campaign_put_back_from_the_bin_is_in_the_top_bar_again(browser, bridge):
    ok(bridge.api.delete("/campaigns/sample"))
    page = open_page(browser, bridge)
    go(page, "campaign")
    page.locator("[data-tab=files]").click()
    action(page, "put-back").click()
    expect(page.locator(".wg-top option[value=sample]")).to_have_count(1)
