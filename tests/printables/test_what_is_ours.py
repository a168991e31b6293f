"""All that Weathergage adds to the four games, on paper: and what of it is for the GM alone."""

import base64
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from support.pdf import audit, has_text, page_texts, pdf_text
from weathergage import Match
from weathergage.core.definitions import bundled
from weathergage_printables.options import Options
from weathergage_printables.page_images import page_image, png
from weathergage_printables.pictures import board_png, token_png
from weathergage_printables.shop import print_document, print_match

RED = (255, 0, 0)


def scenario(name, **changes):
    return bundled().get("scenario", name) | changes


def picture(colour=RED):
    return "data:image/png;base64," + base64.b64encode(png(Image.new("RGB", (64, 48), colour))).decode()


def red_pixels(image):
    return dict(map(reversed, image.convert("RGB").getcolors(2**24))).get(RED, 0)


def lacks(printout, *phrases):
    return [phrase for phrase in phrases if not has_text(printout, phrase)]


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("broadsides", ("Wind", "Headway", "Raking", "Trouble", "Nerve", "A boarding, in bouts", "Cut the grapples")),
        ("chase", ("NPC officers", "Repairs at sea", "Top speed", "Nerve", "Grapple")),
        ("passage", ("Shortened sail", "Reading the sky", "Provisions", "Sightings", "Ports of call")),
        ("heroes", ("Heroes", "Commands", "Lead the charge", "Challenge a champion")),
    ],
)
def test_a_games_whole_addition_fits_on_one_side(name, rules):
    document = scenario(name, edition="adventure")
    hardest = print_document(document, "additions", Options("letter", "fr"), traced=True)
    assert (hardest.pages, audit(hardest)) == (1, [])
    assert lacks(print_document(document, "additions"), "Weathergage's own", *rules) == []


def test_a_ships_sheet_has_her_troubles_with_what_they_cost_her():
    sheets = print_document(scenario("broadsides"), "ship", seat="players")
    rules = bundled().get("rules", "naval_grid")["trouble"]
    assert lacks(sheets, f"Fire −{250 * rules['fire_percent'] // 100}", "Jammed rudder", "Left to reload, port") == []


def without_hidden_hazards(document):
    terrain = [row.replace("R", ".").replace("S", ".") for row in document["chart"]["terrain"]]
    assert terrain != document["chart"]["terrain"]
    return document | {"chart": document["chart"] | {"terrain": terrain}}


@pytest.mark.parametrize("name", ["convoy", "narrows"])
def test_hidden_terrain_is_on_the_gms_own_chart_and_on_no_board_picture_or_players_copy(name):
    twins = [Match.start(each, 1) for each in (scenario(name), without_hidden_hazards(scenario(name)))]

    def alike(printed):
        one, other = map(printed, twins)
        return one == other

    assert alike(lambda match: print_match(match, "kit", seat="players").pdf)
    assert alike(lambda match: print_match(match, "board", seat="players").pdf)
    assert alike(lambda match: board_png(match, Options(), 20))
    assert alike(lambda match: print_match(match, "board", Options(board="table")).pdf), "the GM lays it on the table"
    assert not alike(lambda match: print_match(match, "board").pdf)
    assert not alike(lambda match: print_match(match, "secrets").pdf)


def test_each_kind_of_ground_has_a_mark_of_its_own_in_black_ink():
    document = scenario("duel", chart={"width": 24, "height": 16, "terrain": [".#rsf>^" + "." * 17]})
    board = Image.open(BytesIO(board_png(Match.start(document), Options(), 40))).convert("L")
    cells = [board.crop((40 * x + 4, 4, 40 * x + 36, 36)) for x in range(7)]
    assert all(ImageChops.difference(one, other).getbbox() for at, one in enumerate(cells) for other in cells[:at])


def test_a_briefing_is_for_the_table_and_the_gms_secrets_are_apart():
    match = Match.start("narrows", 1)
    document = scenario("narrows")
    briefing, secrets = (print_match(match, kind) for kind in ("briefing", "secrets"))
    assert lacks(briefing, document["read_aloud"]["en"], match.view()["goals"][0]["label"], "Forts", "A current") == []
    assert lacks(secrets, document["secret"]["en"], "Harrier Arrives as round") == []
    players = pdf_text(print_match(match, "kit", seat="players"))
    assert [word for word in ("Harrier", "uncharted") if word in players + pdf_text(briefing)] == []
    assert lacks(print_match(match, "ship"), "Gullet Fort", "Silenced at 0") == []


def test_a_secret_goal_is_only_on_the_copies_that_may_know_it():
    document = scenario("convoy")
    blue, red = document["sides"]
    match = Match.start(document | {"sides": [blue, red | {"goal": red["goal"] | {"secret": True}}]}, 1)
    goal = match.view()["goals"][1]["label"]
    assert has_text(print_match(match, "secrets"), goal)
    assert not has_text(print_match(match, "briefing"), goal)
    assert not has_text(print_match(match, "kit", seat="players"), goal)


def test_the_gms_own_map_lies_under_the_cells_that_it_was_lined_up_with():
    chart = {"width": 24, "height": 16, "picture": {"image": picture(), "x": 2, "y": 1, "width": 8, "height": 4}}
    match = Match.start(scenario("duel", chart=chart))
    board = Image.open(BytesIO(board_png(match, Options(), 20))).convert("RGB")
    assert [board.getpixel((20 * x + 10, 20 * y + 6)) == RED for x, y in ((2, 1), (9, 4), (1, 1), (10, 4))] == [
        1,
        1,
        0,
        0,
    ]
    assert red_pixels(page_image(print_match(match, "board", Options(board="table")).pdf, 0, 210)) > 3000


def test_a_route_is_pinned_on_the_gms_own_picture():
    printout = print_document(scenario("passage", picture=picture()), "board", traced=True)
    assert (audit(printout), lacks(printout, "Saltmouth", "Widow's Cove")) == ([], [])
    assert red_pixels(page_image(printout.pdf, 0, 210)) > 5000


def test_the_hold_is_on_the_sheet_of_a_ship_with_goods():
    ship = bundled().get("ship", "petrel") | {"goods": [{"name": "Sugar", "size": 12, "worth": 300}]}
    assert has_text(print_document(ship, "ship", game="voyage"), "12 of")


def party(scale):
    person = {"kind": "person", "id": "ada", "name": "Ada Quill", "picture": picture(), "posts": ["gunner", "cook"]}
    person |= {"ship": "petrel", "skills": {"cannon": 65, "fighting": 65}}
    return bundled().overlay([person, {"kind": "party", "id": "party", "scale": {"kind": scale}}])


@pytest.mark.parametrize("name", ["duel", "chase", "crossing"])
def test_a_card_has_its_characters_name_and_portrait(name):
    cards = print_document(scenario(name), "cards", definitions=party("percent"))
    assert has_text(cards, "Ada Quill")
    assert red_pixels(page_image(cards.pdf, 0, 297)) > 60


@pytest.mark.parametrize("name", ["duel", "chase"])
def test_a_card_gives_the_target_in_the_tables_own_system(name):
    words = pdf_text(print_document(scenario(name), "cards", definitions=party("d20")))
    bonus, target = map(int, words.split("Ada Quill")[1].split("Cannon d20")[1].replace("≥", "").split()[:2])
    assert 5 * sum(face + bonus >= target for face in range(1, 21)) == 65


def test_a_siege_prints_its_walls_its_goal_and_its_generals_orders():
    match = Match.start("siege", 1)
    kit, red = print_match(match, "kit"), match.view()["sides"][1]
    assert lacks(kit, match.view()["goals"][0]["text"], "Walls +40", "100 of 100", *red["card"]["lines"]) == []
    assert not has_text(print_match(match, "kit", seat="players"), red["card"]["lines"][-1])
    standing = board_png(match, Options(), 20)
    match.apply("gm", {"type": "set", "values": {"red.walls.centre": 0}})
    assert board_png(match, Options(), 20) != standing, "a breach shows on the board"


def test_allies_are_listed_with_their_round_and_the_zones_have_their_names():
    kit = print_match(Match.start("ford", 1), "kit")
    assert lacks(kit, "The Riders of the Vale B9–B12 The ford", "Stakes or ditch +10", "led by") == []
    assert "The osier beds" in page_texts(kit)[-2]


def test_each_hero_and_each_command_has_a_card_and_each_hero_a_counter():
    match = Match.start("heroes", 1)
    blue = match.view()["sides"][0]
    cards, counters = (pdf_text(print_match(match, kind, seat="blue")) for kind in ("cards", "counters"))
    assert (cards.count("Lead the charge"), cards.count("Your units")) == (4, len(blue["commands"]))
    assert all(hero["name"] in cards and hero["code"] in counters for hero in blue["heroes"])


@pytest.mark.parametrize("art", ["fort-fort", "fort-battery", "unit-siege", "unit-hero"])
def test_every_new_piece_has_a_token(art):
    assert Image.open(BytesIO(token_png(art, bundled(), "red", 64))).getchannel("A").getbbox()
