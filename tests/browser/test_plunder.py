"""Sail, sight, fight, plunder, put in, refit and arrive, on the bridge's page; and then take it all back."""

import pytest
from playwright.sync_api import expect

from support.api import ok
from support.campaigns import SAMPLE, logbook, party_ships, purse, review, take_back
from support.page import action, game_id, open_game, open_page, open_tab, play


def confirm(page):
    action(page, "confirm").click()
    expect(page.locator("dialog")).to_have_count(0)


def play_until(page, api, game, is_there, control="skip"):
    while not is_there(api.game(game)):
        play(page, control)


def holdings(api, voyage):
    return party_ships(api), purse(api), api.game(voyage)["view"]


def seed_that_takes_her(api):
    """The first seed with which bots take the merchantman afloat, found in other copies of the campaign."""
    for seed in range(1, 40):
        campaign = ok(api.post("/campaigns", {"name": "Rehearsal", "sample": True}))["id"]
        voyage = api.act(api.start("passage", seed, campaign=campaign), {"type": "cast_off"})
        voyage = api.act(voyage, {"type": "skip"})
        if len(voyage["view"]["sightings"]) != 1:
            continue
        state = review(api, api.act(voyage, {"type": "respond", "response": "close"}))
        order = {"revision": state["revision"], "encounter": state["encounters"][0]["key"], "seed": seed}
        fight = api.game({"id": ok(api.post(f"/games/{voyage['id']}/encounters", order))["fight"]})
        while not fight["outcome"]:
            fight = api.act(fight, {"type": "skip"})
        ours, theirs = review(api, fight)["proposals"]
        can_man_her = ours["after"]["status"] == "damaged" and ours["after"]["hands"] >= 10
        if theirs["lost"] and not theirs["sunk"] and can_man_her:
            return seed
    raise AssertionError("she is never taken")


@pytest.mark.long
def test_a_merchantman_is_taken_manned_and_sold_and_each_step_can_be_taken_back(browser, bridge):
    api, before, seed = bridge.api, [], seed_that_takes_her(bridge.api)
    voyage = api.start("passage", seed, campaign="sample")
    page = open_page(browser, bridge, voyage, width=1366, height=768)
    play(page, "cast_off")
    play_until(page, api, voyage, lambda game: game["view"]["sightings"])
    play(page, page.locator("[data-action=respond]").first)
    before.append(holdings(api, voyage))

    # The dice of a fight opened on the page are secret, so the test gives the request a seed of its own.
    page.route(
        "**/games/*/encounters*", lambda route: route.continue_(post_data=route.request.post_data_json | {"seed": seed})
    )
    action(page, "to-handover").click()
    action(page, "to-quarters").click()
    page.locator(f".wg-game[data-game]:not([data-game='{voyage['id']}'])").wait_for()
    fight = {"id": game_id(page)}
    play_until(page, api, fight, lambda game: game["outcome"])

    before.append(holdings(api, voyage))
    open_tab(page, "handover")
    expect(page.locator(".wg-proposal").last).to_contain_text("Taken")
    page.locator("[data-offer=prize]").click()
    page.locator("[data-field=prize_crew]").fill("5")
    action(page, "hand-over").click()
    action(page, "resume-voyage").click()
    page.locator(f".wg-game[data-game='{voyage['id']}']").wait_for()
    _ours, prize = party_ships(api).values()
    assert (prize["hands"], bool(prize["goods"])) == (5, True)

    play_until(page, api, voyage, lambda game: game["view"]["off_port"])
    play(page, "put_in")
    action(page, "go-ashore").click()
    for ship, work in [(prize["id"], "sell"), (prize["id"], "sell_ship"), ("petrel", "repair")]:
        before.append(holdings(api, voyage))
        if len(party_ships(api)) > 1:
            page.locator(f"[data-tab='{ship}']").click()
            expect(page.locator(f"[data-tab='{ship}']")).to_have_attribute("aria-selected", "true")
        action(page, work).click()
        confirm(page)
        expect(page.locator(".wg-purse b")).not_to_have_text(f"{before[-1][1]:g} crowns")
    assert [ship["status"] for ship in party_ships(api).values()] == ["intact"]
    assert purse(api) > 4000 + sum(lot["worth"] for lot in prize["goods"])

    action(page, "back-aboard").click()
    play(page, "cast_off")
    play_until(page, api, voyage, lambda game: game["outcome"])
    assert api.game(voyage)["outcome"]["result"] == "win"
    before.append(holdings(api, voyage))
    open_tab(page, "handover")
    action(page, "hand-over").click()
    action(page, "take-back").click()
    confirm(page)
    action(page, "hand-over").wait_for()
    assert holdings(api, voyage) == before.pop()

    for entry in reversed([entry for entry in logbook(api) if entry["type"] in ("encounter", "handover", "port")]):
        for game in (voyage, fight):
            while api.game(game)["can_undo"]:
                api.undo(api.game(game))
        ok(take_back(api, entry))
        assert holdings(api, voyage) == before.pop()
    open_game(page, voyage)
    assert (before, ok(api.get(SAMPLE))["purse"], page.errors) == ([], 4000, [])
