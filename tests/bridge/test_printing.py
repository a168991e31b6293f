"""The print shop's routes."""

import base64
import json
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from support.api import ok
from support.pdf import has_text, pdf_text
from weathergage.core.definitions import bundled

AUTO = {"type": "auto"}


def printed(api, game, kind, query=""):
    reply = api.get(f"/games/{game['id']}/print/{kind}.pdf?{query}")
    assert (reply.status_code, reply.mimetype) == (200, "application/pdf"), reply.data[:300]
    return reply.data


def code_on(pdf):
    return re.search(r"[0-9A-F]{6}-\d+", pdf_text(pdf))[0]


def boxes(api, game, revision=""):
    return ok(api.get(f"/games/{game['id']}/controls?revision={revision}"))["values"]


def test_a_game_prints_as_it_stands_in_the_language_asked(api):
    game = api.act(api.start("crossing"), {"type": "set", "values": {"party/ship1.hit_points": 137}})
    assert has_text(printed(api, game, "ship", "lang=fr&paper=letter"), "137 sur 250")


@pytest.mark.parametrize("scenario", ["crossing", "duel", "chase", "field"])
def test_play_on_paper_comes_back_as_one_action_that_undo_takes_back(api, scenario):
    """A twin of the game plays the round that the table played on paper, and its values are the pencil marks."""
    game, twin = (api.act(api.act(api.start(scenario, 5), AUTO), AUTO) for _ in range(2))
    found = ok(api.get(f"/paper/{code_on(printed(api, game, 'record'))}"))
    assert (found["game"], found["moved_on"]) == (game["id"], False)
    as_printed = {box["key"]: box["value"] for box in boxes(api, game, found["revision"])}
    played = {box["key"]: box["value"] for box in boxes(api, api.act(twin, AUTO))}
    marks = {key: value for key, value in played.items() if value != as_printed[key]}
    assert marks

    game = api.act(game, {"type": "set", "values": marks})
    assert {box["key"]: box["value"] for box in boxes(api, game)} == played
    assert game["clock"] == api.game(twin)["clock"]
    assert {box["key"]: box["value"] for box in boxes(api, api.undo(game))} == as_printed


def test_a_code_tells_when_the_game_has_moved_on_and_forgives_typing(api):
    game = api.act(api.start("crossing"), AUTO)
    code = code_on(printed(api, game, "ship"))
    game = api.act(game, AUTO)
    found = ok(api.get(f"/paper/{code.lower().replace('0', 'O').replace('-', '%20')}"))
    assert (found["revision"], found["clock"], found["moved_on"]) == (1, "Day 2", True)
    api.undo(game)
    assert not ok(api.get(f"/paper/{code}"))["moved_on"]
    for wrong in (f"{code}9", "ZZZZZZ-1", "x"):
        assert api.get(f"/paper/{wrong}").json["code"] == "print.unknown_code"


def test_the_same_request_gives_the_same_bytes_also_in_parallel(bridge):
    game = bridge.api.start("crossing")
    asked = [("ship", "lang=fr"), ("cards", "cards=fold"), ("weather", "fillable=true"), ("board", "colour=true")]
    alone = [printed(bridge.api, game, *each) for each in asked]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda each: printed(bridge.api, game, *each), asked * 3)) == alone * 3


def test_a_hostile_title_makes_a_safe_file_name_and_a_missing_glyph_is_reported(api):
    ship = bundled().get("ship", "petrel") | {"name": "Odd \U0010fffd"}
    scenario = bundled().get("scenario", "crossing") | {"ships": [{"ship": ship}]}
    game = api.start(scenario, title='../a"\r\nX: y\\Żółw')
    headers = api.get(f"/games/{game['id']}/print/ship.pdf").headers
    assert re.fullmatch(r'attachment; filename="[\w ]+\.pdf"; filename\*=\S+', headers["Content-Disposition"])
    assert "U+10FFFD" in json.loads(headers["Weathergage-Warnings"])[0]


def test_a_document_prints_by_id_or_whole_and_previews_by_pages(api):
    order = {"kind": "ship", "game": "voyage", "document": "petrel", "document_kind": "ship"}
    assert has_text(api.post("/print", order).data, "Maëlle Kervran")
    assert has_text(api.post("/print", order | {"document": {"name": "Gull", "hull": "cutter"}}).data, "Gull")
    preview = ok(api.post("/print/preview", {"kind": "weather", "first": 1, "count": 5, "width": 210}))
    (image,) = preview["images"]
    assert preview["pages"] == 2
    assert Image.open(BytesIO(base64.b64decode(image.partition(",")[2]))).size == (210, 297)


@pytest.mark.parametrize(
    ("order", "status", "code"),
    [
        ({"kind": "poem", "document": "crossing"}, 404, "print.unknown_kind"),
        ({"kind": "ship", "document": "nowhere"}, 404, "unknown_definition"),
        ({"kind": "ship", "document": "crossing", "seat": "spy"}, 400, "unknown_seat"),
        ({"kind": "ship", "document": "crossing", "game": "mass_battle"}, 400, "print.wrong_game"),
        ({"kind": "ship", "document": "sloop", "document_kind": "hull"}, 400, "print.not_printable"),
        ({"kind": "record", "document": "crossing", "seat": "players"}, 404, "print.nothing"),
        ({"kind": "weather", "picture": "data:image/png;base64,AAAA"}, 400, "print.bad_picture"),
        ({"kind": "weather", "paper": "a5"}, 400, "invalid"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(api, order, status, code):
    reply = api.post("/print", order)
    assert reply.json["code"] == code
    assert reply.status_code in ((400, 422) if status == 400 else (status,))


@pytest.mark.parametrize("scenario", ["duel", "field"])
def test_a_board_is_served_cell_for_cell_as_a_png_and_as_a_universal_vtt_map(api, scenario):
    game = api.start(scenario)
    width, height = game["board"]["width"], game["board"]["height"]
    image = api.get(f"/games/{game['id']}/board.png?cell=20").data
    assert Image.open(BytesIO(image)).size == (width * 20, height * 20)
    described = api.get(f"/games/{game['id']}/board.dd2vtt?cell=20").json
    origin, size = {"x": 0, "y": 0}, {"x": width, "y": height}
    assert described["resolution"] == {"map_origin": origin, "map_size": size, "pixels_per_grid": 20}
    assert base64.b64decode(described["image"]) == image
    assert [described[name] for name in ("line_of_sight", "objects_line_of_sight", "portals", "lights")] == [[]] * 4


def test_a_token_is_transparent_of_the_size_asked_and_faces_south(api):
    def token(query):
        return Image.open(BytesIO(api.get(f"/art/hull-frigate.png?{query}").data))

    south = token("size=70&side=red")
    assert (south.size, south.getpixel((1, 1))[3], south.getpixel((35, 35))[3]) == ((70, 70), 0, 255)
    bow, stern = (south.crop((0, y, 70, y + 1)).getchannel("A").histogram()[0] for y in (62, 8))
    assert bow > stern, "the narrow end is at the bottom"
    assert south.tobytes() != token("size=70&side=blue").tobytes()
    assert api.get("/art/hull-submarine.png").json["code"] == "print.unknown_art"


def test_a_games_tokens_come_in_one_zip(api):
    game = api.start("kraken")
    with zipfile.ZipFile(BytesIO(api.get(f"/games/{game['id']}/tokens.zip?size=70").data)) as archive:
        assert len(archive.namelist()) == len(game["pieces"])
        assert any("monster-kraken" in name for name in archive.namelist())


def test_a_kit_takes_parts_by_name_and_a_code_to_print_only_what_has_changed(api):
    game, other = api.start("duel"), api.start("duel")
    order = {"kind": "kit", "game_id": game["id"], "count": 1, "width": 100}
    preview = ok(api.post("/print/preview", order | {"drop": "board,cards", "add": "record"}))
    assert [part["kind"] for part in preview["contents"]][-2:] == ["roster", "record"]
    code = code_on(printed(api, game, "ship"))
    assert api.post("/print/preview", order | {"since": code}).json["code"] == "print.nothing_changed"
    api.act(game, {"type": "set", "values": {"ship1.hull": 77}})
    assert has_text(printed(api, game, "kit", f"since={code}"), "77 of 250")
    assert api.get(f"/games/{other['id']}/print/kit.pdf?since={code}").json["code"] == "print.other_game"
