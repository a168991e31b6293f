"""axe finds no serious fault on any screen, and each can be used by keyboard."""

import pytest
from playwright.sync_api import expect

from support.api import ok
from support.audits import Audit, press
from support.campaigns import ambushed, mauled, open_fight
from support.page import action, go, new_tab, open_game, open_page, open_tab
from support.phones import admit_the_last, caught_up, open_phone, open_tv
from support.searches import shorten_encounter_searches
from support.table import open_table

AUTO = {"type": "auto"}
GAMES = ("passage", "convoy", "chase", "heroes")
SEARCH_MS = 300_000

pytestmark = pytest.mark.long


@pytest.fixture
def audit(browser, bridge):
    """The GM's page, on the sample campaign."""
    audit = Audit(open_page(browser, bridge, width=1366, height=768))
    audit.page.locator(".wg-top select").first.select_option("sample")
    yield audit
    # axe itself adds styles that the page's policy refuses.
    assert [error for error in audit.page.errors if "inline style" not in error] == []


def look_at_dialogs(audit, *kinds):
    """Each opens by keyboard, takes the focus, and closes on Escape."""
    for kind in kinds:
        action(audit.page, kind).press("Enter")
        audit.page.locator("dialog[open]:focus-within").wait_for()
        audit.look(kind)
        for tab in audit.page.locator("dialog [data-tab]").all()[1:]:
            tab.press("Enter")
            audit.look(kind, tab.inner_text())
        audit.page.keyboard.press("Escape")
        expect(audit.page.locator("dialog")).to_have_count(0)


def turn_to(page, tab):
    page.locator(f"[data-tab={tab}]").press("Enter")
    page.locator(f"[data-tab={tab}][aria-selected=true]").wait_for()


def test_the_audit_finds_a_faint_word_a_nameless_button_and_a_control_for_the_mouse_alone(audit):
    audit.page.evaluate("""async () => {
        const {h} = await import("/static/panels/dom.js");
        const faint = h("p", {style: {color: "light-dark(#000, #123)"}}, "Faint");
        document.querySelector(".wg-root").replaceChildren(faint, h("button"), h("p", {onclick() {}}, "Click"));
    }""")
    audit.look("made up")
    kinds = [fault.partition(":")[0] for fault in audit.faults["made up"]]
    assert kinds == ["button-name", "keyboard", "dark color-contrast"]


def test_home_the_campaign_and_its_dialogs(audit, bridge):
    page, voyage = audit.page, ambushed(bridge.api)
    fight = mauled(bridge.api, open_fight(bridge.api, voyage), hull=100)
    for place, game in (("encounter", voyage), ("spoils", fight)):
        open_game(page, game)
        open_tab(page, "handover")
        audit.look("handover", place)
    action(page, "hand-over").press("Enter")
    action(page, "to-campaign").wait_for()
    go(page, "home")
    audit.look("home")
    go(page, "campaign")
    for tab, dialogs in {
        "party": ("add-ship", "party-fight", "spend"),
        "port": ("ashore",),
        "logbook": ("write-note", "print-recap"),
        "files": ("bin-campaign",),
    }.items():
        turn_to(page, tab)
        audit.look("campaign", tab)
        look_at_dialogs(audit, *dialogs)
    assert audit.report() == ""


def test_the_library_its_editors_and_an_import(audit):
    page = audit.page
    for kind in ("ship", "weather", "army"):
        go(page, "library")
        page.locator(f"[data-shelf={kind}]").press("Enter")
        page.locator(f"[data-shelf={kind}][aria-current=true]").wait_for()
        if kind == "ship":
            audit.look("shelves")
        action(page, "edit").press("Enter")
        page.locator(".wg-editor").wait_for()
        audit.look("editor", kind)
    go(page, "library")
    for tab in ("rules", "packs", "import"):
        turn_to(page, tab)
        audit.look("library", tab)
    page.locator("[data-subject=army]").check()
    action(page, "paste").fill("Unit,Type,Number,Points,Morale\nWatch,Pikes,400,8,Veteran\nRiders,Cavalry,lots,10,C")
    page.locator(".wg-import:not([data-reading]) .wg-import-table").wait_for()
    audit.look("import", "preview")
    assert audit.report() == ""


def test_the_generators_and_what_they_make(audit, monkeypatch):
    shorten_encounter_searches(monkeypatch)
    page = audit.page
    go(page, "generate")
    audit.look("generate")
    for profile, count in (("pirates", 2), ("horde", 3)):
        page.locator("[name=profile]").select_option(profile)
        turn_to(page, "count")
        page.locator("[name=count]").fill(str(count))
        action(page, "generate").press("Enter")
        expect(page.locator("[data-entry]")).to_have_count(count)
        audit.look("generate", profile)
    look_at_dialogs(audit, "edit", "new_faction")
    turn_to(page, "encounter")
    action(page, "generate").press("Enter")
    page.locator("[data-reached]").wait_for(timeout=SEARCH_MS)
    audit.look("generate", "encounter")
    assert audit.report() == ""


def test_printing_connecting_the_manual_and_the_locked_page(audit, browser, bridge):
    for screen in ("print", "connect", "table"):
        go(audit.page, screen)
        audit.look(screen)
    stranger, reports = new_tab(browser.new_context()), [audit.report()]
    for path, drawn in (("/", ".wg-locked"), ("/manual/naval-grid.md", "h1")):
        stranger.goto(f"http://127.0.0.1:{bridge.port}{path}")
        stranger.locator(drawn).wait_for()
        (outside := Audit(stranger)).look(path)
        reports.append(outside.report())
    assert reports == [""] * 3


def test_the_extensions_popup(extension):
    (audit := Audit(extension().popup())).look("popup")
    assert audit.report() == ""


@pytest.mark.parametrize("scenario", GAMES)
def test_a_game_from_its_set_up_to_its_end(audit, bridge, scenario):
    api, page = bridge.api, audit.page
    page.locator(f"[data-adapt='{scenario}']").press("Enter")
    page.locator(".wg-form").wait_for()
    audit.look("set-up")
    open_game(page, game := api.act(api.act(api.start(scenario), AUTO), AUTO))
    audit.look("play")
    if scenario == "chase":
        look_at_dialogs(audit, "overrule", "attempt")
        page.route("**/odds?*", lambda route: route.continue_(post_data=route.request.post_data_json | {"runs": 20}))
        for tab in ("print", "paper", "odds"):
            open_tab(page, tab)
            if tab == "odds":
                page.locator("[data-runs]").wait_for(timeout=SEARCH_MS)
            audit.look(tab)
        turn_to(page, "play")
    caught_up(page, game := api.act(game, {"type": "end", "winner": next(iter(game["sides"]))}))
    audit.look("over")
    assert audit.report() == ""


def test_a_phone_and_the_tv_from_joining_through_each_game(audit, browser, bridge):
    api, invitation = bridge.api, open_table(bridge.api)["invitation"]
    url, code = invitation["link"].split("#")
    tv = Audit(open_tv(browser, url, code))
    admit_the_last(api)
    phone = Audit(page := open_phone(browser, url))
    page.locator("[name=code]").fill(code)
    phone.look("code")
    page.keyboard.press("Enter")
    action(page, "join-later").wait_for()
    phone.look("who")
    press(page, "[data-action=join-later]")
    page.locator("[data-step=asked]").wait_for()
    phone.look("asked")
    go(audit.page, "table")
    action(audit.page, "admit").wait_for()
    audit.look("open table")
    user = admit_the_last(api)
    for scenario in GAMES:
        game = api.act(api.start(scenario), AUTO)
        if scenario == GAMES[0]:
            caught_up(page, game)
            phone.look("free seats")
            press(page, "[data-action=claim]")
        elif not any(seat["holders"] for seat in game["seats"]):
            ok(api.post(f"/games/{game['id']}/claims", {"seat": "blue", "user": user}))
        page.locator(f"[data-game='{game['id']}']:not([data-seat=public])").wait_for()
        caught_up(tv.page, game)
        for device in (phone, tv):
            device.look(scenario)
    game = api.act(api.game(game), {"type": "dice", "who": "everyone"})
    while not game["pending"]:
        game = api.act(game, AUTO)
    open_game(audit.page, game)
    audit.look("real dice")
    assert [one.report() for one in (audit, phone, tv)] == [""] * 3


@pytest.mark.parametrize("scenario", ["passage", "broadsides", "chase", "heroes"])
def test_a_game_is_started_played_and_undone_by_keyboard(browser, bridge, scenario):
    page = open_page(browser, bridge)
    press(page, f"[data-scenario='{scenario}']")
    for selector in (".wg-dock .wg-primary", ".wg-dock .wg-primary", "[data-action=undo]"):
        before = page.locator(".wg-game[data-revision]").get_attribute("data-revision")
        press(page, selector)
        page.locator(f".wg-game:not([data-revision='{before}'])").wait_for()
    expect(action(page, "redo")).to_be_enabled()
