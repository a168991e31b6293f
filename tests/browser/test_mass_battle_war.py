"""A land war of the GM's own, on the bridge's page alone: a faction, a battle with allies, and losses that last."""

import pytest
from playwright.sync_api import expect

from support.api import ok
from support.page import action, field, game_id, go, open_page, open_tab, play

SEARCH_MS = 300_000
ALLIES = ("march_wardens", "vale_riders")


def with_known_dice(page, seed):
    """The dice of a game started on the page are secret, and so are a search's, so the test gives them seeds."""

    def seeded(route):
        body = route.request.post_data_json
        if body:
            body = body | {"request": body["request"] | {"seed": seed}} if "request" in body else body | {"seed": seed}
        route.continue_(post_data=body)

    for path in ("games", "forces"):
        page.route(lambda url, path=path: url.partition("?")[0].endswith(f"/v1/{path}"), seeded)


def make_faction(page):
    go(page, "generate")
    page.locator("[name=profile]").select_option("feudal")
    action(page, "new_faction").click()
    dialog = page.locator("dialog")
    dialog.locator("[name=name]").fill("The Usurper's men")
    dialog.locator("[name=makes]").select_option("units")
    for troop in ("pikemen", "crossbowmen", "knights"):
        dialog.locator(f"[data-member={troop}]").check()
    dialog.locator("[name=own_force]").fill("The Black Banner")
    dialog.locator("[name=own_leader]").fill("Duke Orm\nLady Vex\nOld Tancred\nBrother Hew")
    action(dialog, "confirm").click()
    expect(page.locator("[name=profile] option:checked")).to_have_text("The Usurper's men")


def set_up_the_ford(page):
    go(page, "home")
    page.locator("[data-adapt=ford]").click()
    field(page, "sides.0.goal.deadline").wait_for()


@pytest.mark.long
def test_a_faction_fights_the_ford_and_both_allies_march_on_with_the_men_left(browser, bridge):
    api, page = bridge.api, open_page(browser, bridge, width=1366, height=768)
    with_known_dice(page, 2)
    make_faction(page)

    set_up_the_ford(page)
    action(page, "make-enemy").click()
    page.locator("dialog [name=profile]").select_option(label="The Usurper's men")
    action(page, "confirm").click()
    expect(page.locator("dialog")).to_have_count(0, timeout=SEARCH_MS)
    action(page, "start").click()
    game = {"id": game_id(page)}
    while not api.game(game)["outcome"]:
        play(page, "skip")

    blue, red = api.game(game)["view"]["sides"]
    assert (red["name"], [army["arrived"] for army in blue["armies"]]) == ("The Black Banner", [True, True])
    assert {unit["kind"] for unit in red["units"]} <= {"Pikemen", "Crossbowmen", "Knights"}
    left = [unit["start"] - unit["refit"]["lost"] for unit in blue["units"] if unit["men"]]
    gone = sum(line["men"] for line in blue["aftermath"]["casualties"] if not line["returns"])
    assert 0 < gone == blue["start"] - sum(left)

    open_tab(page, "handover")
    questions = page.locator("[data-field=replacements]")
    expect(questions).to_have_count(len(ALLIES))
    for question in questions.all():
        question.select_option("none")
    action(page, "hand-over").click()
    expect(action(page, "hand-over")).to_have_count(0)
    saved = [ok(api.get(f"/campaigns/default/documents/army/{key}")) for key in ALLIES]
    assert [army["replacements"] for army in saved] == ["none", "none"]

    set_up_the_ford(page)
    action(page, "start").click()
    following = api.game({"id": game_id(page)})["view"]["sides"][0]
    assert [unit["start"] for unit in following["units"]] == left
    assert page.errors == []
