"""A stretch of each game at the stand-in for Roll20: the GM in the extension's panel, and a player in the chat."""

import re
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.api import ok
from support.roll20 import ANNE, BART, GM, until
from support.roll20_chat import FACE
from weathergage_bridge.cards import is_bookkeeping


def order(table, player, label, answer, *replies):
    """Click the newest button with this label in Anne's chat, reply to its queries, and wait for her answer."""
    left = list(replies)

    def reply(query):
        query.accept(left.pop(0))

    player.on("dialog", reply)
    menu = table.hears(ANNE, f"{label}](")
    mark = len(table.chat.messages)
    player.locator(f"[data-messageid='{menu.id}'] a", has_text=re.compile(rf"^(\d+\. )?{re.escape(label)}$")).click()
    heard = table.hears(ANNE, answer, mark)
    player.remove_listener("dialog", reply)
    return heard


def saved(table, button):
    with table.gm.expect_download() as download:
        table.panel.get_by_role("button", name=button, exact=True).click()
    return download.value.path()


def story_of(table, game, seat):
    return [one for one in table.api.events(game, seat) if "retracts_from" not in one and not is_bookkeeping(one)]


def secrets_of(table, game, seat):
    return {event["text"] for event in story_of(table, game, seat) if event["secret"]}


def check_what_each_was_told(table, game, seat):
    """Everyone has the public story once, and the secrets are only with those who may know them."""
    table.sync(game)
    cells = [cell for message in table.chat.read_by(BART) for cell in message.rows.values()]
    public = [event["text"] for event in story_of(table, game, "public")]
    for text in set(public):
        assert sum(cell.partition(" *")[0] == text for cell in cells) == public.count(text), text
    hers, all_secrets = secrets_of(table, game, seat), secrets_of(table, game, "gm")
    for reader, known in [(GM, all_secrets), (ANNE, hers)]:
        for text in known:
            table.hears(reader, text)
    hidden = {event["text"] for event in table.api.events(game)}
    for reader, own in [(ANNE, seat), (BART, "public")]:
        may_know = " ".join(event["text"] for event in table.api.events(game, own))
        assert [text for text in hidden if text not in may_know and text in table.received(reader)] == []
    return hers, all_secrets


def answer_for_the_others(table, game, seat):
    while (game := table.api.game(game))["pending"]["seat"] != seat:
        table.api.act(game, {"type": "answer"})
    table.asks(ANNE, "", game["pending"]["label"])


def sail_with_real_dice(table, anne):
    helm = "party/ship1/helmsman"
    ok(table.api.request("PATCH", "/campaigns/default/party", {"scale": {"kind": "percent"}}))
    game = table.start("crossing")
    table.seat(ANNE, helm)
    table.seat(ANNE, "party/ship1/lookout")
    order(table, anne, "Cast off", "Sail the day")
    table.api.act(table.api.game(game), {"type": "dice", "who": "players"})
    table.asks(ANNE, re.findall(r"\[(\d+)\. Sail the day", table.received(ANNE))[-1], "Order taken")
    answer_for_the_others(table, game, helm)
    table.extension.stop_worker(table.gm)
    order(table, anne, "Type my total", "lots", "lots")
    order(table, anne, "Use 1d20", "1d20 = 17", "17")
    game = table.api.game(game)
    rows = game["view"]["region"]["rows"]
    windy = next(index for index, row in enumerate(rows) if row["difficulty"])
    game = table.api.act(game, {"type": "set_weather", "row": windy, "when": "today"})
    table.api.act(game, {"type": "sail"}, helm)
    answer_for_the_others(table, game, helm)
    order(table, anne, "Failure", "a failure, as entered")
    assert "1d20 = 17" in table.received(BART)
    table.api.act(table.api.game(game), {"type": "note", "text": "The cook is a spy", "secret": True})
    assert check_what_each_was_told(table, game, helm)[1]


def fight_on_the_grid(table, anne):
    seat = "blue/ship1/helmsman"
    game = table.start("broadsides")
    # Her seat has followed her character from the voyage.
    table.hears(ANNE, "Close with her")
    table.play(game, "skip")
    table.sync(game)
    button = re.findall(r"\[(\d+)\. Close with her", table.received(ANNE))[-1]
    order(table, anne, "Keep her abeam", "Order taken")
    table.play(game, "skip")
    table.asks(ANNE, button, "Order taken")
    standing = [choice["label"] for choice in table.api.game(game, seat)["choices"] if choice["data"].get("chosen")]
    assert "Close with her" in standing
    order(table, anne, "Try something", "I whistle, for a wind", "I whistle, for a wind")
    assert [attempt["text"] for attempt in table.api.game(game)["attempts"]] == ["I whistle, for a wind"]
    check_what_each_was_told(table, game, seat)

    folded = [event["text"] for event in table.api.events(game, "public") if is_bookkeeping(event)]
    assert folded[-1] not in table.received(BART)
    details = re.findall(r"wg (details \d+)", table.received(BART))[-1]
    table.asks(GM, details, folded[-1])
    assert folded[-1] not in table.received(BART)
    table.asks(BART, details, folded[-1])
    places = {label: place for one in table.chat.read_by(BART) for label, place in one.rows.items()}
    pieces = table.api.game(game, "public")["pieces"]
    assert pieces
    for piece in pieces:
        cell = f"{chr(ord('A') + piece['x'])}{piece['y'] + 1}"
        assert places[f"{piece['code']} {piece['name']}"].startswith(f"{cell}, heading {piece['heading']}°")

    board = saved(table, "Board")
    assert Image.open(board).size == (70 * game["board"]["width"], 70 * game["board"]["height"])
    tokens = zipfile.ZipFile(saved(table, "Tokens"))
    assert [Image.open(tokens.open(name)).size for name in tokens.namelist()] == [(70, 70)] * 2


def give_chase(table, anne):
    seat = "blue/ship1/crew1"
    game = table.start("chase")
    table.seat(ANNE, seat)
    rare = next(choice["label"] for choice in table.api.game(game, seat)["choices"] if choice["data"]["more"])
    order(table, anne, "More orders", f"{rare}](")
    order(table, anne, rare, "Order taken")
    while not table.api.game(game)["outcome"]:
        table.api.act(table.api.game(game), {"type": "skip"})
    table.hears(BART, table.api.game(game)["outcome"]["reason"])


def take_the_field(table, anne):
    game = table.start("field")
    table.seat(ANNE, "blue")
    number = re.search(r"\[(\d+)\. Move a unit\]", table.hears(ANNE, "Move a unit").text)[1]
    table.asks(ANNE, f"{number} units B1 to left_support", "no missile weapons")
    table.asks(ANNE, f"{number} units B1, B2 to left", "Order taken")
    table.asks(ANNE, f"{number} units B3 B4 to centre", "Order taken")
    order(table, anne, "Finish deploying", "Order taken")
    placed = {piece["id"]: piece for piece in table.api.game(game, "blue")["pieces"]}
    assert max(placed["B1"]["x"], placed["B2"]["x"]) < min(placed["B3"]["x"], placed["B4"]["x"])
    assert placed["B1"]["y"] == placed["B3"]["y"] < placed["B5"]["y"]
    table.play(game, "auto")
    check_what_each_was_told(table, game, "blue")
    assert placed["B5"]["name"] in table.received(ANNE)
    assert placed["B5"]["name"] not in table.received(BART)


@pytest.mark.parametrize(
    "stretches",
    [(sail_with_real_dice, fight_on_the_grid), pytest.param((give_chase, take_the_field), marks=pytest.mark.long)],
    ids=["voyage and grid", "chase and battle"],
)
def test_an_evening(roll20, stretches):
    roll20.switch_on()
    anne = roll20.join(ANNE)
    for stretch in stretches:
        stretch(roll20, anne)
        expect(roll20.panel.locator(".wg-toast.wg-tone-bad")).to_have_count(0)
        roll20.chat.clear()


@pytest.mark.parametrize("roll20", ["fr"], indirect=True)
def test_a_french_hero_gives_a_deed_and_a_move_by_button_and_rolls_in_her_own_system(roll20):
    api, seat = roll20.api, "blue/hero1"
    ok(api.request("PATCH", "/campaigns/default/party", {"scale": {"kind": "d20"}}))
    roll20.switch_on()
    anne = roll20.join(ANNE)
    game = roll20.start("heroes")
    roll20.seat(ANNE, seat)

    def in_french():
        return ok(api.get(f"/games/{game['id']}?seat={seat}&lang=fr"))

    units, places = next(choice["data"]["asks"] for choice in in_french()["choices"] if "asks" in choice["data"])
    (first, second, *_), place = units["options"], next(one for one in places["options"] if one["value"] == "right")
    order(roll20, anne, "Déplacer une unité", place["label"], first["label"], place["label"])
    number = re.search(r"\[(\d+)\. Déplacer", roll20.received(ANNE))[1]
    roll20.asks(ANNE, f"{number} unités {second['value']} vers {place['label']}", second["label"])
    army = {unit["id"]: unit for unit in in_french()["view"]["sides"][0]["units"]}
    assert [army[one["value"]]["order"]["to"] for one in (first, second)] == ["right", "right"]
    order(roll20, anne, "Rallier les troupes", "Ordre reçu")
    order(roll20, anne, "Terminer le déploiement", "Ordre reçu")

    game = api.act(api.act(api.game(game), {"type": "dice", "who": "players"}), {"type": "skip"})
    while game["pending"]["seat"] != seat:
        game = api.act(game, {"type": "answer"})
    own = in_french()["pending"]["own"]
    assert own["dice"] in roll20.hears(ANNE, own["aim"]).text
    anne.locator("a", has_text="Lancer dans Roll20").last.click()
    until(roll20.gm, lambda: api.game(game)["revision"] > game["revision"])
    if (game := api.game(game))["pending"]:
        api.act(game, {"type": "answer", "rest": True})
    roll20.hears(BART, f"{own['minimum'] + FACE - 1} sur {own['dice']}")
