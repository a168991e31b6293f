"""What the extension will and will not believe, repeat or write in the stand-in for Roll20's chat."""

import re
import unicodedata

import pytest
from playwright.sync_api import expect

from support.api import ok
from support.page import open_page
from support.roll20 import ANNE, BART, GM, NAMES, until
from support.roll20_chat import Chat

HELM = "party/ship1/helmsman"
CASTING_OFF = "{{name=Casting off}}"
HOSTILE = [
    "[[1d20]]",
    "@{x|y}",
    "}} {{a=b",
    "!cmd",
    "%{a|b} ?{c} #macro",
    "[x](!&#13;/r 1d6) <b>**`",
    "&#91;&#91;1d6&#93;&#93; %NEWLINE% http://a.example/b.png",
]


def as_read(text):
    return unicodedata.normalize("NFKC", text)


def number_of(card, label):
    return re.search(rf"\[(\d+)\. {label}\]", card.text)[1]


def at_the_helm(table):
    table.switch_on()
    game = table.start("crossing")
    table.seat(ANNE, HELM)
    return game, number_of(table.hears(ANNE, "Cast off"), "Cast off")


def test_an_order_counts_once_and_only_as_a_new_roll_by_the_player_who_holds_the_post(roll20):
    game, cast_off = at_the_helm(roll20)
    chat, api = roll20.chat, roll20.api

    chat.send(ANNE, f"rolling 0 wg {cast_off}")
    chat.send(ANNE, f"/w gm wg {cast_off}")
    roll20.asks(BART, "", "no post yet")
    roll20.asks(BART, cast_off, "not one of your orders")
    roll20.asks(ANNE, f"{cast_off} type auto", "not one of your orders")
    chat.names[BART] = "Anne"
    expect(roll20.gm.get_by_role("alert")).to_have_text("Whispers held back")
    chat.send(BART, f"/gmroll 0 wg {cast_off}")
    mark = len(chat.messages)
    roll20.sync(game)
    assert [one.readers for one in chat.messages[mark:]] == [None]
    chat.names[BART] = NAMES[BART]
    roll20.asks(ANNE, "", "Cast off")
    assert api.game(game)["clock"] == game["clock"]

    # This order is still open and was never carried out, but the GM's browser first meets it as history.
    roll20.gm.goto("about:blank")
    chat.send(ANNE, f"/gmroll 0 wg {cast_off}")
    roll20.gm.go_back()
    roll20.reaches("live")
    roll20.asks(ANNE, "", "Cast off")
    assert api.game(game)["clock"] == game["clock"]

    chat.send(ANNE, f"/gmroll 0 wg {cast_off}")
    roll20.asks(ANNE, cast_off, "Already taken")
    sail = number_of(roll20.hears(ANNE, "Sail the day"), "Sail the day")
    roll20.play(game, "auto")
    day = api.game(game)
    roll20.asks(ANNE, sail, "Sail the day")
    assert api.game(game)["revision"] == day["revision"]

    roll20.play(game, "undo")
    assert "Day 1" in roll20.hears(BART, "Undone by the GM").text

    second = roll20.open_tab(roll20.extension.context, GM)
    roll20.reaches("elsewhere", second)
    roll20.gm.reload()
    roll20.reaches("live")
    roll20.sync(game)
    public = [message.text for message in chat.read_by(BART) if message.readers is None and message.sender == GM]
    assert len(public) == len(set(public))
    assert roll20.received(BART).count(CASTING_OFF) == 1


def test_the_chat_gets_nothing_unasked_and_nothing_live_and_a_changed_page_is_shown(roll20):
    chat, api, gm = roll20.chat, roll20.api, roll20.gm
    ship = ok(api.get("/campaigns/default/documents/ship/petrel"))
    ship["name"] = " ".join(HOSTILE[:4])
    for person, name in zip(ship["crew"], HOSTILE, strict=False):
        person["name"] = name
    scenario = ok(api.get("/campaigns/default/documents/scenario/crossing")) | {"ships": [{"ship": ship}]}
    game = api.start(scenario, title="}} [[1d6]]")
    api.act(api.start("crossing", shown=False), {"type": "note", "text": "Still being prepared"})
    roll20.extension.pair(roll20.panel)
    roll20.reaches("off")
    assert chat.messages == []

    gm.locator("#speakingas").select_option("character|-Ghost")
    gm.locator("textarea").fill("Half a sente")
    roll20.panel.locator("[data-action=switch-on]").click()
    roll20.open(game)
    roll20.seat(ANNE, HELM)
    for name in HOSTILE:
        game = api.act(game, {"type": "note", "text": f"{name}\n{name}"})
    api.act(game, {"type": "auto"})
    roll20.sync(game)
    assert [name for name in [ship["name"], *HOSTILE] if name not in as_read(roll20.received(BART))] == []
    assert "Still being prepared" not in roll20.received(GM)
    expect(gm.locator("textarea")).to_have_value("Half a sente")
    expect(gm.locator("textarea")).not_to_be_focused()
    expect(gm.locator("#speakingas")).to_have_value("character|-Ghost")
    assert (
        gm.evaluate("document.querySelector('weathergage-dock').shadowRoot.querySelector('iframe').contentDocument")
        is None
    )

    roll20.panel.locator("[data-action=overrule]").click()
    field = roll20.panel.locator("dialog input:visible").first
    field.click()
    roll20.sync(game)
    expect(field).to_be_focused()
    gm.keyboard.press("Escape")

    chat.names[ANNE] = 'x" [[1d20]]'
    expect(roll20.panel.locator("#strip")).to_contain_text('Whispers to x" [[1d20]] are held back')
    chat.names[ANNE] = "Anne"

    gm.get_by_role("button", name="Weathergage").click()
    gm.evaluate("document.querySelector('#textchat-input').id = 'renamed'")
    expect(gm.get_by_role("alert")).to_have_text("The chat link is broken")
    api.act(api.game(game), {"type": "note", "text": "Kept for later"})
    gm.get_by_role("button", name="Weathergage").click()
    expect(roll20.panel.locator("#strip")).to_contain_text("Roll20's page has changed")
    gm.evaluate("document.querySelector('#renamed').id = 'textchat-input'")
    roll20.hears(BART, "Kept for later")

    chat.names_rollers = False
    gm.reload()
    expect(roll20.panel.locator("#strip")).to_contain_text("rolls cannot be read")
    roll20.sync(game)


@pytest.mark.long
def test_cards_and_orders_wait_for_a_silent_chat_a_stopped_bridge_and_another_tabs_lease(roll20):
    game, cast_off = at_the_helm(roll20)
    chat, bridge = roll20.chat, roll20.extension.bridge
    chat.accepts_messages = False
    roll20.api.act(game, {"type": "note", "text": "Said once"})
    roll20.reaches("mute")
    chat.accepts_messages = True
    roll20.hears(BART, "Said once")

    bridge.stop()
    roll20.reaches("unreachable")
    chat.send(ANNE, f"/gmroll 0 wg {cast_off}")
    bridge.start()
    roll20.hears(BART, CASTING_OFF)

    first, roll20.gm = roll20.gm, roll20.open_tab(roll20.extension.context, GM)
    roll20.reaches("elsewhere")
    first.close()
    roll20.sync(game)
    assert [roll20.received(BART).count(text) for text in ("Said once", CASTING_OFF)] == [1, 1]


def test_the_stand_in_objects_to_each_hostile_name_when_it_is_not_made_inert():
    for name in [*HOSTILE[:2], "}} {{name=b", *HOSTILE[4:], "a\n!cmd"]:
        chat = Chat(NAMES, GM)
        chat.send(GM, "&{template:default} {{name=A}} {{b=" + name + "}}")
        assert chat.violations, name


def paste_the_log(browser, bridge, game):
    """What a player and the GM read once each card of the bridge's page has been copied into the chat."""
    page = open_page(browser, bridge, game)
    page.evaluate("window.copied = []; addEventListener('copy', ({target}) => window.copied.push(target.value))")
    cards = page.locator(".wg-log-card")
    cards.first.wait_for()
    chat = Chat(NAMES, GM)
    for card in cards.all():
        card.get_by_role("button", name="Copy for Roll20").click()
        chat.send(GM, until(page, lambda: page.evaluate("window.copied.pop()")))
    assert chat.violations == []
    return [as_read(" ".join(one.text for one in chat.read_by(reader))) for reader in (BART, GM)]


def test_each_card_of_the_bridges_page_can_be_copied_for_roll20(browser, bridge):
    game = bridge.api.act(bridge.api.start("crossing"), {"type": "auto"})
    bridge.api.act(game, {"type": "note", "text": "\n".join(HOSTILE)})
    public, whole = paste_the_log(browser, bridge, game)
    events = bridge.api.events(game)
    assert {event["secret"] for event in events} == {True, False}
    for event in events:
        text = as_read(event["text"]).replace("\n", " ")
        assert (text in whole, text in public) == (True, not event["secret"]), text


def test_a_copied_card_keeps_an_unannounced_ruling_from_the_players(browser, bridge):
    api = bridge.api
    game = api.act(
        api.start("crossing"), {"type": "force", "purpose": "helm", "result": "failure", "reason": "a curse"}
    )
    game = api.act(game, {"type": "auto"})
    assert any("a curse" in str(event["details"]) and not event["secret"] for event in api.events(game))
    public, _ = paste_the_log(browser, bridge, game)
    assert "a curse" not in public


def test_a_copied_card_tells_the_players_what_they_may_hear_of_a_secret_roll(browser, bridge):
    api = bridge.api
    game = api.start("duel")
    while not any(event.get("retold") for event in api.events(game)):
        game = api.act(game, {"type": "auto"})
    public, _ = paste_the_log(browser, bridge, game)
    for event in api.events(game, "public"):
        assert as_read(event["text"]) in public
