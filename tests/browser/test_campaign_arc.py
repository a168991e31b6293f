"""One campaign through all its games, on the bridge's page."""

from playwright.sync_api import expect

from support.api import RunningBridge, ok
from support.campaigns import ambushed, document, logbook, mauled, records
from support.campaigns import open_fight as start_fight
from support.downloads import downloaded
from support.page import action, enter, field, game_id, go, open_page, open_tab, play, showing, sit
from support.pdf import pdf_text


def confirm(page, **fields):
    for name, value in fields.items():
        control = page.locator(f"dialog [name={name}]")
        (control.select_option if name in ("id", "enemy", "force") else control.fill)(value)
    action(page, "confirm").click()
    expect(page.locator("dialog")).to_have_count(0)


def shown_game(page, other_than=None):
    page.locator(f".wg-game[data-game]:not([data-game='{other_than}'])").wait_for()
    return {"id": game_id(page)}


def overrule(page, api, game, values):
    """The overrule dialog has tests of its own: this sets values from outside, and waits for the page to follow."""
    after = api.act(api.game(game), {"type": "set", "values": values})
    showing(page, after)


def sail_to(page, api, voyage, day):
    while api.game(voyage)["view"]["day"] < day:
        play(page, "sail")


def open_fight(page, voyage, **choices):
    open_tab(page, "handover")
    action(page, "fight").click()
    confirm(page, **choices)
    return shown_game(page, voyage["id"])


def hand_over(page, spoils=None):
    open_tab(page, "handover")
    if spoils:
        action(page, "spoils").fill(spoils)
    action(page, "hand-over").click()
    action(page, "to-campaign").wait_for()


def values_of(api, game):
    return {value["key"]: value["value"] for value in ok(api.get(f"/games/{game['id']}/controls"))["values"]}


def win_at_sea(page, api, fight, wounds):
    """It is fought until the enemy is in sight, and then the GM settles it, since these dice are not seeded."""
    play(page, "auto")
    while api.game(fight, "public")["title"] != api.game(fight)["title"]:
        play(page, "auto")
    enemies = {key: "sunk" for key in values_of(api, fight) if key.endswith(".fate") and key != "ship1.fate"}
    overrule(page, api, fight, {"ship1.fate": "fighting", "ship1.countdown": 0} | wounds | enemies)
    page.locator(".wg-outcome").wait_for()


def test_a_campaign_from_the_first_pirates_to_another_computer(browser, bridge, tmp_path):
    api, page = bridge.api, open_page(browser, bridge)

    go(page, "campaign")
    action(page, "new-campaign").click()
    confirm(page, name="The salt road")
    expect(page.locator(".wg-campaign-name")).to_have_text("The salt road")
    campaign = ok(api.get("/campaigns"))["campaigns"][-1]["id"]
    here = f"/campaigns/{campaign}"
    action(page, "add-ship").click()
    confirm(page, id="petrel")
    action(page, "set-sail").wait_for()
    action(page, "add-army").click()
    confirm(page, id="royal_host")
    expect(page.locator(".wg-member")).to_have_count(2)

    go(page, "generate")
    page.locator("[data-tab=count]").click()
    page.locator("[name=profile]").select_option("pirates")
    page.locator("[name=count]").fill("2")
    action(page, "generate").click()
    expect(page.locator("[data-entry]")).to_have_count(2)
    with page.expect_response(lambda reply: "/documents/fleet" in reply.url and reply.request.method != "GET"):
        action(page, "save").click()
    (pirates,) = ok(api.get(here))["forces"]

    go(page, "campaign")
    action(page, "set-sail").click()
    page.locator("[data-edition=book]").click()
    enter(page, "days", 20)
    expect(field(page, "days")).to_have_value("20")
    action(page, "start").click()
    voyage = shown_game(page)
    for day, name, more in [("7", "Ambush", {"force": pirates["id"]}), ("8", "The kraken", {})]:
        action(page, "plant").click()
        confirm(page, day=day, name=name, **more)
    play(page, "cast_off")
    sail_to(page, api, voyage, 7)

    today = ok(api.get(f"/games/{voyage['id']}/handover"))["gunnery"]["amount"]
    ambush = open_fight(page, voyage, title="Ambush off the shoals")
    assert values_of(api, ambush)["gunnery"] == today
    win_at_sea(page, api, ambush, {"ship1.hull": 100, "ship1.hands": 15})
    hand_over(page, spoils="3000")
    action(page, "resume-voyage").click()
    assert shown_game(page, ambush["id"]) == voyage
    assert api.game(voyage)["view"]["ships"][0]["status"] == "badly_damaged"
    assert ok(api.get(f"{here}/documents/fleet/{pirates['id']}"))["ships"] == []

    sail_to(page, api, voyage, 8)
    kraken = open_fight(page, voyage, title="The kraken")
    carried = values_of(api, kraken)
    assert (carried["ship1.hull"], carried["ship1.hands"]) == (250, 15)
    assert carried["ship1.delay"] < values_of(api, ambush)["ship1.delay"]
    expect(page.locator(".wg-stage")).to_contain_text("Badly damaged")
    win_at_sea(page, api, kraken, {"ship1.hull": 200})
    hand_over(page)
    action(page, "resume-voyage").click()
    shown_game(page, kraken["id"])
    overrule(page, api, voyage, {"party/ship1.left": 0})
    hand_over(page)

    action(page, "to-port").click()
    for work, left in [("full_repair", "2700"), ("yard_speed", "200")]:
        action(page, work).click()
        confirm(page)
        expect(page.locator(".wg-purse b")).to_have_text(f"{left} crowns")
    expect(page.locator(".wg-member .wg-badge")).to_have_text(["Intact", "Speed +1"])

    go(page, "home")
    page.locator("[data-scenario=field]").click()
    battle = shown_game(page)
    play(page, "auto")
    play(page, "auto")
    units = ok(api.get(f"{here}/documents/army/royal_host"))["units"]
    number, unit = next((number, unit) for number, unit in enumerate(units, start=1) if unit["morale"] == "D")
    overrule(page, api, battle, {f"blue.B{number}.citations": 2, f"blue.B{number}.men": unit["men"], "winner": "blue"})
    play(page, "proceed")
    hand_over(page)
    promoted = next(
        one for one in ok(api.get(f"{here}/documents/army/royal_host"))["units"] if one["name"] == unit["name"]
    )
    assert promoted["morale"] == "C"

    action(page, "to-campaign").click()
    page.locator("[data-tab=logbook]").click()
    action(page, "print-recap").click()
    recap = pdf_text(downloaded(page, "confirm"))
    story = [
        "Ambush off the shoals",
        "now badly damaged",
        "The kraken",
        "In port",
        f"{unit['name']['en']}: morale grade C",
    ]
    assert [words for words in story if words not in recap] == []
    places = [recap.index(words) for words in story]
    assert places == sorted(places)

    page.locator("[data-tab=files]").click()
    file = tmp_path / "The salt road.weathergage"
    file.write_bytes(downloaded(page, "export-campaign"))
    other = RunningBridge(tmp_path / "another computer")
    try:
        there = open_page(browser, other)
        go(there, "campaign")
        there.locator("[data-tab=files]").click()
        there.locator("[data-file=import-campaign]").set_input_files(file)
        expect(there.locator(".wg-campaign-name")).to_have_text("The salt road")
        assert ok(other.api.get(here)) == ok(api.get(here))
        assert logbook(other.api, here) == logbook(api, here)
        assert records(other.api, campaign) == records(api, campaign)
        for game in (voyage, ambush, kraken, battle):
            assert (other.api.game(game), other.api.events(game)) == (api.game(game), api.events(game))
        assert page.errors == there.errors == []
    finally:
        other.stop()


def test_an_ambush_that_the_lookout_missed_is_offered_to_the_gm_without_scrolling(browser, bridge):
    ambush = {"day": 1, "name": "Black sails", "difficulty": 60}
    game = bridge.api.start({"game": "voyage", "days": 10, "ships": [{"ship": "petrel"}], "encounters": [ambush]})
    while game["view"]["day"] < 2:
        game = bridge.api.act(game, {"type": "auto"})
    page = open_page(browser, bridge, game)
    expect(action(page, "to-handover")).to_be_in_viewport()
    sit(page, "public")
    expect(page.locator(".wg-game")).not_to_contain_text("Black sails")


def test_amendments_to_a_hand_over_outlive_another_tab_and_a_reload(browser, bridge):
    api = bridge.api
    fight = mauled(api, start_fight(api, ambushed(api)), hull=100)
    page = open_page(browser, bridge, fight)
    open_tab(page, "handover")
    page.locator("[data-field=morale]").first.fill("81")
    action(page, "spoils").fill("500")
    open_tab(page, "print")
    page.reload()
    open_tab(page, "handover")
    expect(action(page, "spoils")).to_have_value("500")
    expect(page.locator("[data-field=morale]").first).to_have_value("81")
    action(page, "hand-over").click()
    expect(action(page, "resume-voyage")).to_be_visible()
    assert (logbook(api)[-1]["money"], document(api, "ship", "petrel")["morale"]) == (500, 81)
