"""Chat cards and journals, in the stand-ins for Foundry."""

from support.api import ok
from support.foundry import one_version
from weathergage_bridge.pairing import Leases

HOSTILE = "<img src=x onerror=alert(1)>[[1d20]] @UUID[Actor.x]{y} &Reference[z] https://a.example"


def cards(tab):
    return [message["flags"]["weathergage"]["card"] for message in tab.documents("ChatMessage")]


def act(world, game, **action):
    return world.gm.macro("act", game["id"], action)


def test_a_card_grows_with_its_day_and_shrinks_with_undo(foundry):
    world = foundry(players=1)
    api, player = world.bridge.api, world.players[0]
    game = world.start("crossing", windows=False)
    game = act(world, game, type="cast_off")
    game = act(world, game, type="lookout")
    world.sync()
    before = cards(player)

    game = act(world, game, type="sail")
    world.sync()
    public = api.events(game, "public")
    messages = player.documents("ChatMessage")
    assert len(messages) == len({event["card"]["key"] for event in public})
    assert len(cards(player)[len(before) - 1]["events"]) > len(before[-1]["events"])
    assert sorted(line["id"] for card in cards(player) for line in card["events"]) == [event["id"] for event in public]
    for message, card in zip(messages, cards(player), strict=True):
        thrown = [
            (roll["faces"], roll["total"]) for line in card["events"] if not line["minor"] for roll in line["rolls"]
        ]
        shown = [([face["result"] for face in roll["terms"][0]["results"]], roll["total"]) for roll in message["rolls"]]
        assert shown == thrown[: len(shown)]
    assert any(message["rolls"] for message in messages)
    assert not any(message["whisper"] for message in messages)

    game = api.undo(game)
    world.sync()
    assert cards(player) == before
    while game["can_undo"]:
        game = api.undo(game)
    world.sync()
    assert player.chat() == []


@one_version
def test_neither_a_reload_nor_a_second_tab_posts_twice_and_a_cleared_chat_stays_so(foundry):
    world = foundry()
    game = world.start("crossing", windows=False)
    act(world, game, type="auto")
    first = world.gm.chat()
    world.gm.reload()
    second = world.enter(world.gm.page.context).ready()
    for tab in (world.gm, second):
        tab.macro("refresh")
    assert world.gm.chat() == first

    second.macro("act", game["id"], {"type": "note", "text": "Land ho"})
    world.sync()
    assert [("Land ho" in text) for text in world.gm.chat()] == [False] * len(first) + [True]
    second.open()
    second.window.locator("[data-nav=foundry]").click()
    second.window.get_by_text("Another GM tab is relaying").wait_for()

    # As if the tab had closed between posting a card and noting it.
    world.gm.page.evaluate("id => game.settings.set('weathergage', 'cursors', {[id]: 0})", game["id"])
    world.gm.reload()
    world.sync()
    assert len(world.gm.chat()) == len(first) + 1

    world.gm.page.evaluate("standIn.clearChat()")
    world.gm.reload()
    world.sync()
    assert world.gm.chat() == []

    world.gm.page.close()
    # Rather than wait for the lease to lapse.
    world.bridge.bridge.leases = Leases()
    second.macro("act", game["id"], {"type": "note", "text": "Handed over"})
    second.page.locator("#chat").get_by_text("Handed over").wait_for()


@one_version
def test_connecting_spares_the_chat_a_finished_game_and_most_of_a_backlog(foundry):
    world = foundry(paired=False)
    gm, api = world.gm, world.bridge.api
    over = api.act(api.act(api.start("crossing", title="Over"), {"type": "auto"}), {"type": "end"})
    going_on = api.start("field", title="Going on")
    for number in range(12):
        going_on = api.act(going_on, {"type": "note", "text": f"Note {number}"})
    api.act(api.act(going_on, {"type": "auto"}), {"type": "auto"})
    gm.open()
    world.pair_by_hand()
    world.sync()

    assert over["outcome"]
    assert [message["speaker"]["alias"] for message in gm.documents("ChatMessage")] == ["Going on"] * 8
    assert "Earlier cards" in gm.chat()[0]
    assert sum(len(line["rolls"]) for card in cards(gm) for line in card["events"]) > 6
    *earlier, latest = gm.page.evaluate("standIn.thrown")
    assert (sum(earlier), latest <= 6) == (0, True)

    # Foundry's glyphs would be drawn over the browser's own box.
    box = """(root) => {
      const box = root.appendChild(Object.assign(document.createElement("input"), {type: "checkbox"}));
      return getComputedStyle(box, "::before").content;
    }"""
    assert [gm.page.locator(root).evaluate(box) for root in ("body", ".wg-root")] == ['"☐"', "none"]


@one_version
def test_a_hidden_game_and_a_players_forged_card_are_left_out(foundry):
    world = foundry(players=1)
    api, player = world.bridge.api, world.players[0]
    game = api.act(api.start("crossing", shown=False, title="Ambush at Kraken Rock"), {"type": "auto"})
    world.sync()
    assert game["id"] not in player.received()

    forged = {"game": game["id"], "card": {"key": "card day-1", "heading": "", "events": []}}
    player.page.evaluate("flags => standIn.say({content: 'Forged', flags: {weathergage: flags}})", forged)
    ok(api.put(f"/games/{game['id']}", {"shown": True}))
    world.sync()
    assert player.chat()[0] == "Forged"
    assert any(text.startswith("Day 1") for text in player.chat())


@one_version
def test_hostile_names_stay_text_in_chat_journals_and_notifications(foundry):
    world = foundry()
    gm = world.gm
    game = gm.macro("start", "crossing", {"title": HOSTILE})
    act(world, game, type="note", text=HOSTILE)
    gm.open(game)
    gm.window.get_by_role("button", name="Write the log").click()
    gm.page.locator("#notifications li").wait_for()

    assert HOSTILE in gm.chat()[0]
    assert HOSTILE in gm.notifications()[0]
    assert gm.page.locator("#chat .enriched, #chat img, #notifications img").count() == 0
    (page,) = gm.documents("JournalEntryPage")
    live = "html => standIn.enrich(html).querySelectorAll('.enriched, img').length"
    assert gm.page.evaluate(live, page["text"]["content"]) == 0
    assert gm.page.evaluate(live, HOSTILE.replace("onerror", "title")) == 5


@one_version
def test_the_journal_holds_the_public_log_and_is_renewed_in_place(foundry):
    world = foundry()
    game = world.start("crossing", windows=False)
    act(world, game, type="note", text="Sails to the west")
    act(world, game, type="note", text="They are pirates", secret=True)
    world.gm.macro("logToJournal", game["id"])
    act(world, game, type="note", text="They close in")
    world.gm.macro("logToJournal", game["id"])

    (journal,) = world.gm.documents("JournalEntry")
    (page,) = world.gm.documents("JournalEntryPage")
    assert journal["ownership"] == {"default": 2}
    assert "Sails to the west" in page["text"]["content"]
    assert "They close in" in page["text"]["content"]
    assert "pirates" not in page["text"]["content"]


@one_version
def test_any_dice_expression_becomes_a_roll_that_adds_up(foundry):
    throws = [
        {"sides": [6, 6, -4], "faces": [2, 5, 3], "total": 1},
        {"sides": [-6], "faces": [4], "total": 6},
        {"sides": [100], "faces": [100], "total": 100},
        {"sides": [6, 6], "faces": [], "total": 7},
    ]
    script = (
        "async throws => (await import('/modules/weathergage/foundry/rolls.js')).toRolls(throws).map(r => r.toJSON())"
    )
    rolls = foundry().gm.page.evaluate(script, throws)
    assert [roll["formula"] for roll in rolls] == ["2d6 - 1d4 - 3", "0 - 1d6 + 10", "1d100"]
