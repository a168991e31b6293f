"""What the page offers around any game: its link, its connection, overrules, seats and pairing."""

import re

import pytest
from playwright.sync_api import expect

from support.api import ok
from support.page import action, game_id, go, new_tab, open_page, overflowing, play
from weathergage.games import GAMES

FOUNDRY = {"Origin": "http://localhost:30000", "Authorization": None}

#: Mounts the panels as a VTT does for a player, with the relay's part played by the transport.
AS_PLAYER = """async ([user, token]) => {
    const { mountApp } = await import('/static/panels/app.js');
    const direct = (await import('/static/panels/client.js')).fetchTransport('', () => token);
    window.paths = [];
    const transport = (request) => {
        paths.push(request.path);
        return direct({ ...request, path: `${request.path}&user=${user}` });
    };
    const host = { name: 'test', userName: () => user };
    mountApp(document.getElementById('app'), { transport, role: 'player', lang: 'en', host });
}"""


def test_the_link_works_once_and_its_token_is_kept(browser, bridge):
    link = bridge.page_url()
    page = new_tab(browser.new_context(locale="en"))
    page.goto(link)
    expect(page.get_by_text("Welcome aboard")).to_be_visible()
    assert "key=" not in page.url
    page.goto(bridge.url)
    expect(page.get_by_text("Welcome aboard")).to_be_visible()

    stranger = new_tab(browser.new_context(locale="en"))
    stranger.goto(link)
    expect(stranger.get_by_text("This browser needs the GM's link")).to_be_visible()
    stranger.goto(bridge.page_url())
    expect(stranger.get_by_text("Welcome aboard")).to_be_visible()


def test_play_goes_on_after_the_bridge_restarts(browser, bridge):
    page = open_page(browser, bridge, bridge.api.start("crossing"))
    play(page, "cast_off")
    bridge.stop()
    expect(page.locator("[data-status=lost]")).to_contain_text(bridge.url)
    bridge.start()
    expect(page.locator("[data-status=lost]")).to_have_count(0)
    play(page, "sail")
    expect(page.locator(".wg-clock")).to_have_text("Day 2")


def test_an_action_whose_reply_is_lost_happens_once(browser, bridge):
    game = bridge.api.start("crossing")
    page = open_page(browser, bridge, game)
    play(page, "cast_off")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route(re.compile("/actions"), lose_the_reply, times=1)
    play(page, "sail")
    expect(page.locator(".wg-toast")).to_have_count(0)
    assert bridge.api.game(game)["clock"] == "Day 2"


def test_the_keyboard_alone_plays_and_keeps_its_place(browser, bridge):
    page = open_page(browser, bridge, bridge.api.act(bridge.api.start("crossing"), {"type": "cast_off"}))
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.dataset.action") == "sail":
            break
    for day in (2, 3):
        page.keyboard.press("Enter")
        expect(page.locator(".wg-clock")).to_have_text(f"Day {day}")
        expect(action(page, "sail")).to_be_focused()


def test_the_gm_overrules_a_roll_a_value_and_the_end(browser, bridge):
    game = bridge.api.act(bridge.api.start("crossing"), {"type": "cast_off"})
    page = open_page(browser, bridge, game)

    def overrule(tab, **typed):
        action(page, "overrule").click()
        page.locator(f"dialog [data-tab={tab}]").click()
        for name, value in typed.items():
            page.locator(f"dialog [name={name}]").fill(value)

    overrule("modifier", amount="-3", reason="Fog")
    play(page, "confirm")
    expect(page.get_by_role("row").filter(has_text="Fog")).to_contain_text("−3")

    overrule("set")
    page.locator("dialog [name=group]").select_option(label="Petrel")
    page.locator("dialog").get_by_label("Hit points").fill("40")
    play(page, "lift")
    play(page, "confirm")
    expect(page.get_by_role("meter", name="Hull")).to_have_attribute("aria-valuenow", "40")
    expect(page.get_by_role("row").filter(has_text="Fog")).to_have_count(0)

    overrule("force", face="20")
    play(page, "confirm")
    assert "20" in ok(bridge.api.get(f"/games/{game['id']}/controls"))["rulings"][0]["text"]

    overrule("end", reason="Mutiny")
    play(page, "confirm")
    expect(page.locator(".wg-outcome")).to_contain_text("Mutiny")


def test_a_player_claims_a_post_and_asks_only_the_relay(browser, bridge):
    game = bridge.api.act(bridge.api.start("crossing"), {"type": "cast_off"})
    page = new_tab(browser.new_context(locale="en"))
    page.goto(bridge.url)
    expect(page.locator(".wg-locked")).to_be_visible()
    page.evaluate(AS_PLAYER, ["Ana", bridge.token])
    page.locator("[data-action=claim][data-seat$=lookout]").click()
    play(page, "lookout")

    expect(page.locator(".wg-voyage-mine")).to_contain_text("Ana")
    expect(page.locator("[data-action=sail], [data-action=undo], [data-action=overrule]")).to_have_count(0)
    assert all(path.startswith("/relay/") for path in page.evaluate("paths"))

    seat = page.locator(".wg-game").get_attribute("data-seat")
    ok(bridge.api.post(f"/games/{game['id']}/claims", {"seat": seat, "user": "Ana", "claim": False}))
    expect(page.get_by_text("Take your post")).to_be_visible()
    assert page.errors == []


def test_a_vtt_is_approved_from_any_screen_and_revoked(browser, bridge):
    page = open_page(browser, bridge)
    asked = ok(bridge.api.post("/pair", {"name": "<b>Isles</b>"}, headers=FOUNDRY))
    expect(page.locator(".wg-pairing-code")).to_have_text(asked["code"])
    action(page, "approve").click()
    expect(page.locator(".wg-pairing-code")).to_have_count(0)
    token = ok(bridge.api.post("/pair", {"secret": asked["secret"]}, headers=FOUNDRY))["token"]
    paired = FOUNDRY | {"Authorization": f"Bearer {token}"}
    assert bridge.api.get("/whoami", headers=paired).status_code == 200

    go(page, "connect")
    expect(page.get_by_role("cell", name="<b>Isles</b>")).to_be_visible()
    action(page, "revoke").click()
    action(page, "confirm").click()
    expect(page.get_by_text("Nothing is connected yet")).to_be_visible()
    assert bridge.api.get("/whoami", headers=paired).status_code in (401, 403)


def test_games_are_renamed_resumed_and_binned(browser, bridge):
    bridge.api.start("crossing")
    page = open_page(browser, bridge)
    action(page, "rename").click()
    page.locator("dialog input").fill("To the cape")
    page.keyboard.press("Enter")
    page.get_by_text("To the cape").click()
    expect(page.locator(".wg-game-title")).to_have_text("To the cape")
    page.go_back()
    action(page, "delete").click()
    action(page, "confirm").click()
    expect(page.get_by_text("Welcome aboard")).to_be_visible()
    assert ok(bridge.api.get("/games"))["games"] == []


def test_every_games_set_up_form_starts_as_it_stands(browser, bridge):
    page = open_page(browser, bridge, width=420, lang="fr")
    for game in GAMES:
        page.locator(f"[data-action=setup][data-game={game}]").click()
        expect(page.locator(".wg-form")).to_be_visible()
        assert overflowing(page) == []
        page.locator(".wg-form-foot [data-action=start]").click()
        play(page, "auto")
        assert bridge.api.game({"id": game_id(page)})["game"] == game
        assert overflowing(page) == []
        go(page, "home")
    assert page.errors == []


def test_a_hosts_own_styles_do_not_reach_the_panels(browser, bridge):
    page = open_page(browser, bridge, bridge.api.start("crossing"))
    boxes = "[...document.querySelectorAll('#app *')].map((node) => node.getBoundingClientRect().toJSON())"
    page.evaluate("document.fonts.ready")
    before = page.evaluate(boxes)
    page.evaluate("""() => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(`button, select { width: 100%; height: 28px; margin: 2px } h1, h2, h3 { border: 4px solid }
            table, p, ol, figure { margin: 1em } th, td, label, summary { padding: 9px; font-size: 22px }`);
        document.adoptedStyleSheets = [sheet];
        document.documentElement.classList.remove("wg-own-page");
    }""")
    assert page.evaluate(boxes) == before


def click_twice_slowly(page, control):
    """A double click whose second half comes after the bridge has answered the first."""
    box = control.bounding_box()
    play(page, control)
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def test_a_double_click_sails_one_day_but_undoes_two_steps(browser, bridge):
    page = open_page(browser, bridge, bridge.api.act(bridge.api.start("crossing"), {"type": "cast_off"}))
    sent = []
    page.on(
        "request", lambda request: request.method == "POST" and sent.append(request.url.split("?")[0].split("/")[-1])
    )
    click_twice_slowly(page, action(page, "sail"))
    click_twice_slowly(page, action(page, "undo"))
    expect(action(page, "cast_off")).to_be_visible()
    assert sent == ["actions", "undo", "undo"]


def test_a_refusal_goes_away_when_the_next_try_is_made(browser, bridge):
    page = open_page(browser, bridge, bridge.api.start("crossing"))
    action(page, "dice").select_option("everyone")
    expect(action(page, "undo")).to_be_enabled()
    action(page, "cast_off").click()
    die = page.locator("[name=die]")
    die.fill("25")
    die.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("25")
    die.fill("12")
    die.press("Enter")
    assert page.get_by_role("alert").count() == 0


@pytest.mark.parametrize(
    ("control", "then"),
    [("[data-action=resume]", ".wg-grid-chart"), ("[data-nav=library]", "[data-shelf=ship]")],
)
def test_a_screen_first_asked_for_while_the_bridge_is_stopped_opens_once_it_is_back(browser, bridge, control, then):
    bridge.api.start("duel")
    page = open_page(browser, bridge)
    page.locator(".wg-game-card .wg-art").first.wait_for()
    bridge.stop()
    page.locator("[data-scenario=duel]").hover()
    page.locator(control).click()
    expect(page.locator("[data-status=lost]")).to_be_visible()
    bridge.start()
    expect(page.locator(then)).to_be_visible()
    assert page.evaluate(
        "[...document.querySelectorAll('link[rel=stylesheet]')].every((link) => link.sheet.rules.length)"
    )
