"""Mass battles on the bridge's page."""

import pytest
from playwright.sync_api import expect

from support.battles import box, counter, drag, in_phase, scenario, secrets_of, unit
from support.campaigns import play_out
from support.page import action, enter, field, game_id, open_page, overflowing, play, sit

SIDES = ("blue", "red")
KEEP_REPLIES = """() => {
    const plain = fetch;
    window.replies = new Set();
    window.fetch = async (...asked) => {
        const reply = await plain(...asked);
        replies.add(await reply.clone().text());
        return reply;
    };
}"""


def commander_page(browser, bridge, game, side):
    """A page that looks through one commander's seat, with all that the bridge sends it from then on."""
    bridge.api.post(f"/games/{game['id']}/claims", {"seat": side, "user": side, "name": side, "claim": True})
    page = open_page(browser, bridge, game)
    sit(page, side)
    page.evaluate(KEEP_REPLIES)
    return page


@pytest.mark.long
def test_a_gm_and_two_commanders_play_the_field_from_secret_deployment_to_promotions(browser, bridge):
    game = bridge.api.start("field", 0)
    blue, red = (commander_page(browser, bridge, game, side) for side in SIDES)
    gm = open_page(browser, bridge, game)

    for code in ("B1", "B2", "B3", "B4", "B5", "B6"):
        counter(blue, code).click()
    play(blue, box(blue, "blue", "centre").locator("[data-action=order]"))
    play(blue, "exchange")
    play(red, "advise")
    expect(box(red, "blue", "centre").locator("[data-unit]")).to_have_count(0)
    play(red, "ready")
    expect(box(red, "blue", "centre").locator("[data-unit]")).to_have_count(6)
    expect(blue.locator("[data-side=red] [data-unit]")).to_have_count(6)
    expect(box(red, "blue", "centre")).to_contain_text("≈ 210")
    play(blue, "advise")
    play(blue, "ready")

    in_phase(gm, "combat")
    expect(gm.locator(".wg-battle-odds")).to_have_count(3)
    play(gm, "fight-zone")
    expect(gm.locator(".wg-battle-duel")).to_have_count(1)
    play(gm, "fight")
    for page in (blue, red):
        in_phase(page, "movement")
        expect(page.locator(".wg-battle-sums").first).to_contain_text("value unknown")
    play(blue, "ready")
    play(red, "general")
    expect(gm.locator(".wg-clock")).to_have_text("Round 2: Combat")
    play(gm, "auto")
    play_out(bridge.api, game)

    for page in (blue, red):
        in_phase(page, "aftermath")
        for step in ("casualties", "replacements", "promotions"):
            action(page, "next-step").click()
            expect(page.locator("[data-step]")).to_have_attribute("data-step", step)
        expect(page.locator("[data-side-card] tbody tr")).to_have_count(20)
        play(page, "ready")
    in_phase(gm, "done")
    expect(gm.locator("[data-step=promotions] [data-side-card]")).to_have_count(2)

    for page, own, enemy in ((blue, "blue", "red"), (red, "red", "blue")):
        seen = page.content() + page.evaluate("[...replies].join()")
        assert '"choices"' in seen
        assert [secret for secret in secrets_of(enemy) if secret in seen] == []
        assert all(secret in seen for secret in secrets_of(own))
    assert gm.errors == blue.errors == red.errors == []


def test_units_are_moved_by_dragging_and_by_keyboard(browser, bridge):
    game = bridge.api.start(scenario([unit(), unit(), unit(type="archers")], [unit()] * 3), 1)
    page = open_page(browser, bridge, game)

    def lands(code, place):
        expect(box(page, "blue", place).locator(f"[data-unit={code}]")).to_be_visible()

    drag(page, counter(page, "B1"), box(page, "blue", "left"))
    lands("B1", "left")
    for wrong in (box(page, "blue", "left_support"), box(page, "red", "left")):
        drag(page, counter(page, "B2"), wrong)
        expect(page.locator(".wg-battle-dragged")).to_have_count(0)
    assert bridge.api.game(game)["view"]["sides"][0]["orders"]["given"] == 1

    counter(page, "B2").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("4")
    lands("B3", "left_support")
    counter(page, "B2").focus()
    page.keyboard.press("Enter")
    expect(counter(page, "B2")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("2")
    lands("B2", "centre")

    play(page, "proceed")
    bridge.api.act(bridge.api.game(game), {"type": "set", "values": {"phase": "movement"}})
    in_phase(page, "movement")
    drag(page, counter(page, "B1"), box(page, "blue", "reserve"))
    expect(page.locator("[data-side-card=blue] li")).to_have_text("B1 Unit → Reserve, in 3 rounds")
    play(page, "proceed")
    lands("B1", "transit")
    assert page.errors == []


def test_a_click_in_a_box_that_is_open_to_the_chosen_unit_sends_it_there(browser, bridge):
    page = open_page(browser, bridge, bridge.api.start(scenario([unit(), unit()], [unit()] * 3), 1))
    counter(page, "B1").click()
    box(page, "blue", "left").click(position={"x": 20, "y": 30})
    expect(box(page, "blue", "left").locator("[data-unit]")).to_have_count(1)


def test_the_aftermath_shows_what_spending_a_citation_costs_and_saves(browser, bridge):
    game = bridge.api.start(scenario([unit(morale="E", points=2)], [unit()]), 1)
    marks = {"winner": "blue", "blue.B1.men": 34, "blue.B1.citations": 2}
    page = open_page(browser, bridge, bridge.api.act(game, {"type": "set", "values": marks}))
    row = page.locator("[data-side-card=blue] tbody tr")
    page.locator("[data-tab=promotions]").click()
    expect(row).to_contain_text("E → D")
    page.locator("[data-tab=replacements]").click()
    row.locator("input").fill("0")
    row.locator("input").blur()
    expect(row).to_contain_text("2 → 1.6")
    row.locator("select").select_option("1")
    expect(row).not_to_contain_text("→")
    page.locator("[data-tab=promotions]").click()
    expect(row).to_contain_text("+1")
    expect(row).not_to_contain_text("E → D")


def test_the_gm_sets_up_a_battle_with_its_terrain_commanders_and_circumstances(browser, bridge):
    page = open_page(browser, bridge)
    page.locator("[data-action=setup][data-game=mass_battle]").click()
    field(page, "terrain").select_option("forest")
    blue = page.locator("[data-side=blue]")
    enter(page, "sides.0.name", "<b>Ours</b>")
    blue.get_by_text("Commander, if not").click()
    enter(page, "sides.0.commander.value", 8)
    blue.get_by_label("Surprise or ambush").check()
    blue.get_by_text("Tactical modifiers").click()
    blue.get_by_label("High ground").first.check()
    action(page, "start").click()
    assert bridge.api.game({"id": game_id(page)})["view"]["terrain"]["id"] == "forest"
    expect(page.locator(".wg-battle")).to_contain_text("Strategic advantage +18: <b>Ours</b>")
    expect(box(page, "blue", "left")).to_contain_text("High ground +10")
    assert page.errors == []


@pytest.mark.parametrize("lang", [pytest.param("en", marks=pytest.mark.long), "fr"])
def test_every_phase_fits_a_narrow_window(browser, bridge, lang):
    game = bridge.api.start("field", 0)
    page = open_page(browser, bridge, game, lang=lang, width=420, dark=True)
    for click in ("proceed", "fight", "proceed"):
        assert overflowing(page) == []
        play(page, click)
    play_out(bridge.api, game)
    for step in ("withdrawal", "casualties", "replacements", "promotions"):
        page.locator(f"[data-tab={step}]").click()
        expect(page.locator("[data-step]")).to_have_attribute("data-step", step)
        assert overflowing(page) == []
    assert "ui.battle" not in page.locator(".wg-battle").text_content()


def test_the_gm_comes_back_from_a_commanders_seat(browser, bridge):
    page = open_page(browser, bridge, bridge.api.start("field"))
    for seat, hidden in [("blue", 1), ("public", 2), ("red", 1), ("gm", 0)]:
        sit(page, seat)
        expect(page.locator("[data-place=reserve]:has([data-unit])")).to_have_count(2 - hidden)


def test_undoing_a_deployment_comes_back_to_the_placed_armies_unconfirmed(api):
    game = api.start("field")
    for side in SIDES:
        game = api.act(game, {"type": "advise"}, seat=side)
    placed = api.game(game)
    for side in SIDES:
        game = api.act(game, {"type": "ready"}, seat=side)
    assert game["view"]["phase"] == "combat"
    undone = api.undo(game)
    assert (undone["view"], undone["awaited"]) == (placed["view"], list(SIDES))
