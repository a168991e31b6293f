"""A GM's page, touch phones and a TV. The table listens on loopback, or inside a namespace that the test made."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from support import namespaces
from support.api import ok
from support.page import action, go, open_game, open_page, overflowing, play
from support.phones import admit, admit_the_last, ask_as, caught_up, cut_short, open_phone, open_tv, small_print
from support.table import LOOPBACK, open_table
from weathergage.core.definitions import bundled
from weathergage_bridge.table import addresses

AUTO = {"type": "auto"}
HOSTILE = "<img src=x onerror=alert(1)>{who}"
NAMES = (HOSTILE, "Bob", "Chloé", "Di")
SHORT_VOYAGE = {"game": "voyage", "days": 2, "ships": [{"ship": "petrel"}]}
ON_THE_TV = ".wg-tv :not(svg *)"
long = pytest.mark.long


@pytest.fixture
def only_loopback(monkeypatch):
    monkeypatch.setattr(addresses, "networks", lambda: [addresses.Network(LOOPBACK, "lo")])
    monkeypatch.setattr(addresses, "usual", lambda _last: LOOPBACK)
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)


def gather(page, browser):
    """Open the table with its button, and admit four phones and a TV."""
    go(page, "table")
    action(page, "open-table").click()
    link, phones = page.locator(".wg-invitation-url").get_attribute("href"), []
    for name, lang in zip(NAMES, ("en", "fr", "en", "fr"), strict=True):
        phones.append(open_phone(browser, link, lang))
        ask_as(phones[-1], name)
        admit(page, phones[-1])
    tv = open_tv(browser, *link.split("#"))
    admit(page, tv)
    expect(page.locator("[data-connected]")).to_have_count(5)
    return phones, tv


def tap_a_choice(phone, api, game):
    """Whether the phone had something to choose, and that moved the game."""
    for selector in (".wg-choice.wg-primary:visible", ".wg-choice:not([aria-pressed=true]):visible"):
        if (choices := phone.locator(f"{selector}:enabled")).count():
            with phone.expect_response("**/actions*") as sent:
                choices.first.tap()
            assert sent.value.ok, sent.value.text()
            return api.game(game)["revision"] > game["revision"]
    return False


def play_to_the_end(page, api, game, phones, tv):
    """Each phone gives its first orders by hand, and then the GM has the bots finish the step."""
    open_game(page, game)
    taps, asked = dict.fromkeys(phones, 0), set()
    while not (game := api.game(game))["outcome"]:
        for phone in phones:
            caught_up(phone, game := api.game(game))
            assert overflowing(phone) == []
            if taps[phone] < 3 and not game["outcome"]:
                if api.game(game, phone.locator(".wg-game").get_attribute("data-seat"))["choices"]:
                    asked.add(phone)
                taps[phone] += tap_a_choice(phone, api, game)
        for screen in (tv, page):
            caught_up(screen, game := api.game(game))
        assert (small_print(tv), cut_short(tv, ON_THE_TV), tv.locator("dt").first.inner_text()) == ([], [], "Goal")
        if not game["outcome"]:
            play(page, "skip" if all(taps[phone] for phone in asked) and action(page, "skip").count() else "auto")
    assert len(asked) > 1
    assert {phone for phone in phones if taps[phone]} == asked
    expect(tv.locator(".wg-tv-awaited")).to_have_text(game["outcome"]["reason"])
    for phone in phones:
        expect(phone.locator(".wg-turn")).to_have_attribute("data-turn", "over")
    assert tv.locator("button, input, select").count() == 0
    assert [screen.errors for screen in (page, tv, *phones)] == [[]] * 6


@pytest.mark.usefixtures("only_loopback")
@pytest.mark.parametrize(
    "scenario",
    [
        pytest.param(SHORT_VOYAGE, id="voyage"),
        *(pytest.param(name, marks=long) for name in ("passage", "broadsides", "chase", "heroes")),
    ],
)
def test_a_gm_four_phones_and_a_tv_play_a_game_to_its_end(browser, bridge, scenario):
    game, page = bridge.api.start(scenario), open_page(browser, bridge)
    phones, tv = gather(page, browser)
    expect(page.locator(".wg-device b").first).to_have_text(HOSTILE)
    expect(phones[0].locator(".wg-turn > span")).to_have_text(HOSTILE)
    assert [phone.locator("html").get_attribute("lang") for phone in phones[:2]] == ["en", "fr"]
    play_to_the_end(page, bridge.api, game, phones, tv)


@long
@pytest.mark.skipif(not namespaces.can_be_made(), reason="needs Linux's unshare, nsenter and ip")
def test_phones_on_another_network_play_over_plain_http(request, tmp_path):
    if not namespaces.is_inside():
        again = [sys.executable, "-m", "pytest", "-q", "-m", "long", "-p", "no:cacheprovider", request.node.nodeid]
        run = subprocess.run(namespaces.inside(again), capture_output=True, text=True, check=False)
        assert run.stdout.splitlines()[-1].startswith("1 passed"), run.stdout + run.stderr
        return
    browser, bridge, playwright, options = map(
        request.getfixturevalue, ("browser", "bridge", "playwright", "chromium_options")
    )
    program = options.get("executable_path") or playwright.chromium.executable_path
    with namespaces.neighbour(tmp_path, program) as program_next_door:
        theirs = playwright.chromium.launch(args=options["args"], executable_path=program_next_door)
        game, page = bridge.api.start("broadsides"), open_page(browser, bridge)
        phones, tv = gather(page, theirs)
        table = ok(bridge.api.get("/table"))
        assert (table["address"], {one["address"] for one in table["devices"]}) == (
            namespaces.OURS,
            {namespaces.THEIRS},
        )
        assert phones[0].evaluate("isSecureContext") is False
        play_to_the_end(page, bridge.api, game, phones, tv)
        theirs.close()


@long
def test_the_tv_has_the_wind_and_long_names_whole_with_nothing_cut_off(browser, bridge):
    api, name = bridge.api, "Notre-Dame-de-la-Très-Sainte-Conception du Grand Large"
    tv = open_tv(browser, *open_table(api)["invitation"]["link"].split("#"), "fr")
    admit_the_last(api)
    for scenario in ("broadsides", "chase"):
        document = bundled().get("scenario", scenario) | {"name": name}
        ours, theirs = document["sides"]
        renamed = ours["ships"][0] | {"ship": bundled().get("ship", "petrel") | {"name": name}}
        caught_up(tv, api.act(api.start(document | {"sides": [ours | {"ships": [renamed]}, theirs]}), AUTO))
        assert tv.locator(".wg-tv dt, .wg-tv figcaption").filter(has_text=name).count() == 1
        assert tv.locator("[data-wind]").count() == (scenario == "broadsides")
        for part in tv.locator(".wg-tv :is(h1, dd, figure, p)").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert (small_print(tv), cut_short(tv, ON_THE_TV)) == ([], [])


def test_a_phone_zooms_rolls_its_own_dice_outlasts_a_restart_and_is_shut_out_when_removed(browser, bridge):
    api, table = bridge.api, open_table(bridge.api)
    game = api.act(api.act(api.start("crossing"), {"type": "cast_off"}), {"type": "dice", "who": "players"})
    phone = open_phone(browser, table["invitation"]["link"])
    ask_as(phone, "Ann")
    device = admit_the_last(api)
    expect(phone.locator(".wg-turn > b")).to_have_text("Your turn")

    chart, touch = phone.locator("[data-zoomed]"), phone.context.new_cdp_session(phone)
    chart.scroll_into_view_if_needed()
    seen = [box := chart.bounding_box()]
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 3
    for gesture in ([(-20, 20), (-40, 40), (-70, 70)], [(0,), (30,), (60,)]):
        style = chart.get_attribute("style") or ""
        for kind, fingers in zip(("touchStart", "touchMove", "touchMove", "touchEnd"), [*gesture, ()], strict=True):
            points = [{"x": x + along, "y": y, "id": finger} for finger, along in enumerate(fingers)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        expect(chart).not_to_have_attribute("style", style)
        seen.append(chart.bounding_box())
    whole, pinched, dragged = seen
    assert pinched["width"] > 1.5 * whole["width"]
    assert (dragged["x"] > pinched["x"], overflowing(phone)) == (True, [])

    bridge.stop()
    expect(phone.locator(".wg-table-status")).to_contain_text("No word from the table")
    bridge.start()
    open_table(api := bridge.api, table["port"])
    game = api.act(api.game(game), AUTO)
    while game["pending"]["seat"] != "party/ship1/helmsman":
        game = api.act(game, {"type": "answer"})
    expect(phone.locator(".wg-turn > b")).to_have_text("Your roll")
    expect(chart).to_have_attribute("data-zoomed", "true")
    phone.reload()
    phone.locator("[name=die]").fill("17")
    play(phone, "answer")
    game = api.game(game)
    game = api.act(game, {"type": "answer", "rest": True}) if game["pending"] else game
    assert any(roll["by"] == "hand" for event in api.events(game) for roll in event["rolls"])

    ok(api.delete(f"/table/devices/{device}"))
    expect(phone.get_by_role("alert")).to_contain_text("no longer at the table")
    assert phone.locator(".wg-game").count() == 0
    assert phone.errors == []


def test_at_the_ford_the_tv_shows_the_ground_and_a_phone_with_no_seat_is_told_why(browser, bridge):
    api = bridge.api
    link = open_table(api)["invitation"]["link"]
    game = api.start("ford")
    ann, bob = open_phone(browser, link), open_phone(browser, link)
    ask_as(ann, "Ann")
    admit_the_last(api)
    bob.locator("[name=name]").fill("Bob")
    action(bob, "join-later").tap()
    bob.locator("[data-step=asked]").wait_for()
    admit_the_last(api)
    tv = open_tv(browser, *link.split("#"))
    admit_the_last(api)
    caught_up(bob, game)
    action(bob, "seats").tap()
    expect(bob.locator("dialog")).to_contain_text("Every seat is taken")
    expect(bob.locator("dialog")).to_contain_text("Shared among several players")

    game = api.act(api.game(game), AUTO)
    for screen in (tv, ann):
        caught_up(screen, game)
    assert {line.get_attribute("data-line") for line in tv.locator("[data-line]").all()} >= {"river", "stakes"}
    assert (small_print(tv), cut_short(tv, ON_THE_TV)) == ([], [])
    main = ann.locator(".wg-main")
    assert main.evaluate("main => (main.scrollTop = 300, main.scrollTop)") > 0
    caught_up(ann, api.act(game, {"type": "fight", "round": True}))
    expect(ann.locator(".wg-turn")).to_have_attribute("data-turn", "yours")
    assert main.evaluate("main => main.scrollTop") == 0


def test_the_tv_draws_high_ground_counts_the_units_left_out_and_calls_no_zone_held_in_deployment(browser, bridge):
    api, host = bridge.api, bundled().get("army", "royal_host")
    tv = open_tv(browser, *open_table(api)["invitation"]["link"].split("#"))
    admit_the_last(api)
    archers = next(unit for unit in host["units"] if unit["type"] == "archers")
    blue = {"id": "blue", "army": host | {"units": [archers] * 23}, "positions": {"left": ["high_ground"]}}
    battle = {"game": "mass_battle", "sides": [blue | {"players": True}, {"id": "red", "army": "iron_horde"}]}

    def deploy(game, **places):
        for place, numbers in places.items():
            game = api.act(game, {"type": "order", "side": "blue", "units": [f"B{n}" for n in numbers], "to": place})
        return game

    game = deploy(api.start(battle), left=range(1, 11), centre=range(11, 19), left_support=range(19, 24))
    caught_up(tv, api.act(game, {"type": "ready", "side": "blue"}))
    assert tv.locator(".wg-battle-tv-more").all_text_contents() == ["+3", "+2"]
    assert tv.locator(".wg-side-blue .wg-art").count() == 7 + 8 + 3
    expect(tv.locator("[data-line=high_ground]")).not_to_have_css("stroke", "none")
    assert small_print(tv) == []

    game = deploy(api.start(battle | {"secret": True, "report_every": 1}), left=[1])
    caught_up(tv, game := api.act(game, {"type": "ready", "side": "blue", "more": True}))
    assert (game["view"]["phase"], game["view"]["zones"][0]["holder"]) == ("deployment", "blue")
    expect(tv.locator(".wg-tv")).not_to_contain_text("held")


def test_the_tv_tells_the_heroes_duels_before_the_rest_of_a_round(browser, bridge):
    api = bridge.api
    tv = open_tv(browser, *open_table(api)["invitation"]["link"].split("#"), "fr")
    admit_the_last(api)
    game, duels = api.start("heroes"), []
    while not duels:
        game = api.act(game, AUTO)
        duels = [event for event in api.events(game, "public") if event["type"].endswith("challenge.done")]
    caught_up(tv, game)
    expect(tv.locator(".wg-tv-news")).to_contain_text("combat singulier")
