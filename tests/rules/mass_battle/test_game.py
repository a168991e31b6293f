"""Whole battles: generals, large armies, the GM's hand, the board and the tables as data."""

import copy

import pytest

from support.battles import GAME, TABLES, at_random, line, mirror, play, quiet_table, scenario, staged, unit
from support.dice import load_dice
from weathergage.checking import check
from weathergage.core.definitions import bundled
from weathergage.core.errors import Invalid, NotOpen
from weathergage.mass_battle.board import BOARD, BOXES
from weathergage.mass_battle.bots import best_target, should_concede
from weathergage.mass_battle.state import SUPPORT
from weathergage.match import Match

FIELD = bundled().get("scenario", "field")


def test_there_are_at_least_twenty_troop_types_medieval_and_fantasy():
    settings = [troop["setting"] for troop in bundled().all("troop").values()]
    assert min(settings.count("medieval"), settings.count("fantasy")) >= 10


@pytest.mark.parametrize("blue", [None, at_random])
def test_a_battle_leaves_armies_that_can_fight_again(blue):
    for seed in range(3):
        for fate in GAME.consequences(play(FIELD, seed, blue)):
            assert check({"kind": "army"} | fate["changes"])["units"]


def test_the_men_lost_in_the_log_are_the_men_missing_from_the_ranks():
    match, logged = Match.start("field", 5), 0
    while not match.ending():
        match.apply("gm", {"type": "auto"})
        texts = [event["text"] for event in match.events]
        logged += sum(each["men"] for each in texts if each["$"] in ("mass_battle.men_lost", "mass_battle.withdrawal"))
    assert logged == sum(each.start - each.men for side in match.state.sides for each in side.units) > 0


def test_a_recorded_battle_is_the_same_as_a_simulated_one():
    match = Match.start("field", 9)
    while not match.ending():
        match.apply("gm", {"type": "auto"})
    assert GAME.consequences(match.state) == GAME.consequences(play(FIELD, 9))


def test_a_round_takes_the_gm_two_clicks_and_fills_one_card():
    match = Match.start("field", 2)
    cards = []
    for _click in range(3):
        match.apply("gm", next(choice["action"] for choice in match.choices() if choice["primary"]))
        cards.append({event["card"]["key"] for event in match.events})
    assert (match.state.round, cards) == (2, [{"deployment"}, {"round-1"}, {"round-1"}])


def test_every_choice_is_accepted_as_it_stands():
    match, tried = Match.start("field", 3), set()
    while match.state.phase != "done":
        for seat in ("gm", "blue"):
            for choice in match.choices(seat):
                if (key := (seat, match.state.phase, choice["label"])) not in tried:
                    tried.add(key)
                    Match(match.save()).apply(seat, choice["action"])
        match.apply("gm", next(choice["action"] for choice in match.choices() if choice["primary"]))
    assert len(tried) > 30


def test_a_general_fills_all_three_zones_and_keeps_a_reserve_that_is_then_committed():
    battle, table = GAME.start(FIELD, quiet_table()), quiet_table()
    GAME.auto(battle, table)
    assert {each.place for each in battle.sides[0].units} >= {"left", "centre", "right", "left_support", "reserve"}
    GAME.auto(battle, table)
    assert any(each.place == "transit" for each in battle.sides[0].units)


def test_a_general_attacks_a_weak_reserve_and_flanks_rather_than_face_a_strong_one():
    def target(reserve):
        battle = staged(line(), [unit("left", 500), unit("right"), unit(men=reserve)])
        return best_target(battle, battle.sides[0], "centre", TABLES)

    assert (target(50), target(500)) == ("reserve", "right")


def test_a_general_concedes_when_spent_unless_the_enemy_is_worse_off():
    def concedes(enemy_men):
        battle = staged([unit("centre", 34), unit("fled", 66)], [unit("centre", enemy_men)])
        return should_concede(battle, battle.sides[0], TABLES)

    assert (concedes(100), concedes(20)) == (True, False)


def test_armies_of_2000_units_play():
    document = mirror()
    for side in document["sides"]:
        side["army"] = {"units": bundled().get("army", "royal_host")["units"] * 100}
    battle = play(document, 0)
    assert battle.outcome.result == "win"
    assert len(GAME.view(battle, "gm", quiet_table())["sides"][0]["units"]) == 2000
    assert len(GAME.pieces(battle, "gm")) < 500


def test_a_large_deployment_is_summed_up_in_the_log():
    match = Match.start(scenario([unit()] * 200, [unit()], secret=True), 1)
    reports = [event["text"] for event in match.act("gm", {"type": "auto"}) if event["type"] == "mass_battle.report"]
    assert len(reports) == 4
    assert all(line.endswith("units).") for line in reports[:3])


def test_the_boxes_tile_the_board_and_each_piece_lies_in_its_own():
    cells = [(box.x + x, box.y + y) for box in BOXES for x in range(box.width) for y in range(box.height)]
    assert len(cells) == len(set(cells)) == BOARD.width * 14
    battle = staged([unit("left")] * 30 + [unit("centre")] * 18, line())
    pieces = {piece.id: piece for piece in GAME.pieces(battle, "public")}
    assert len({(piece.x, piece.y) for piece in pieces.values()}) == 51
    for box in BOXES:
        for each in battle.sides[box.side].units:
            assert box.holds(pieces[each.id].x, pieces[each.id].y) == (each.place == box.place)


def test_the_gm_drags_a_reported_token_to_another_box_of_its_side():
    match = Match.start("field", 1)
    match.apply("gm", {"type": "auto"})
    piece = next(piece for piece in GAME.pieces(match.state, "public") if piece.side == "blue")
    with pytest.raises(NotOpen, match="own side"):
        match.apply("gm", {"type": "move_piece", "piece": piece.id, "x": 1, "y": 1})
    match.apply("gm", {"type": "move_piece", "piece": piece.id, "x": 12, "y": 13})
    assert [each.due for each in match.state.sides[0].units if each.place == "rally"] in ([3], [4])


def test_a_battle_played_on_paper_comes_back_and_goes_on():
    match = Match.start(scenario([unit(), unit(), unit()], [unit()]), 1)
    marks = {"round": 4, "blue.B1.place": "centre_support", "blue.B2.men": 0, "blue.B3.points": 2.5}
    match.apply("gm", {"type": "set", "values": marks | {"red.R1.place": "centre"}})
    blue = match.view()["sides"][0]
    assert [(each["place"], each["value"]) for each in blue["units"]] == [
        ("centre", 100),
        ("destroyed", 0),
        ("reserve", 250),
    ]
    match.apply("gm", {"type": "fight", "round": True})
    assert (match.state.round, len(match.state.combats)) == (4, 1)
    match.apply("gm", {"type": "set", "values": {"winner": "red", "phase": "aftermath"}})
    assert (match.outcome()["winner"], match.choices("red")[0]["action"]["type"]) == ("red", "ready")


def test_real_dice_are_asked_of_each_commander():
    match = Match(Match.start(scenario([unit()], [unit()]), 1).save(), held=["blue", "red"])
    match.apply("gm", {"type": "dice", "who": "players"})
    match.apply("gm", {"type": "proceed"})
    match.apply("gm", {"type": "fight", "round": True})
    for seat, value in (("blue", 45), ("red", 40), ("blue", 1), ("red", 4), ("blue", 50)):
        assert match.pending.seat == seat
        match.apply(seat, {"type": "answer", "value": value})
    assert [side.units[0].men for side in match.state.sides] == [99, 96]


def test_a_gms_own_table_replaces_ours():
    rules = copy.deepcopy(bundled().get("rules", "mass_battle"))
    rules["ratio"] = {"origin": "source", "rows": [{"ratio": 1.01, "amount": 33}]}
    match = Match.start(scenario([unit(men=101)], [unit()]), 1, bundled().overlay([check(rules)]))
    match.apply("gm", {"type": "auto"})
    view = match.view()
    assert (view["zones"][1]["next"]["forces"]["blue"]["score"], view["origins"]["ratio"]) == (33, "from the source")


@pytest.mark.parametrize(
    ("table", "field", "value", "complaint"),
    [
        ("ratio", "ratio", 9, "must rise"),
        ("matrix", "least", 99, "must rise"),
        ("casualties", "winner", 1, "add up to 100"),
        ("tactical", "id", "walls", "same id"),
    ],
)
def test_a_table_that_makes_no_sense_is_refused(table, field, value, complaint):
    rules = copy.deepcopy(bundled().get("rules", "mass_battle"))
    rules[table]["rows"][0][field] = value
    with pytest.raises(Invalid, match=complaint):
        check(rules)


@pytest.mark.parametrize(("red", "complaint"), [({"id": "blue"}, "other red"), ({"strategic": ["luck"]}, "surprise")])
def test_a_scenario_that_makes_no_sense_is_refused(red, complaint):
    with pytest.raises(Invalid, match=complaint):
        check(scenario([unit()], [unit()], red_side=red))


def test_a_round_worked_out_from_the_printed_kit_is_the_engines_round():
    match = Match.start("field", 1)
    deployment = {
        "blue": {"left": "B1 B2", SUPPORT["left"]: "B13", "centre": "B5 B17", "right": "B7 B12"},
        "red": {"left": "R11", SUPPORT["left"]: "R13", "centre": "R1 R4 R17", "right": "R2 R20"},
    }
    for side, places in deployment.items():
        for place, codes in places.items():
            match.apply(side, {"type": "order", "units": codes.split(), "to": place})
    load_dice(match, 1)
    match.apply("gm", {"type": "proceed"})
    left = (50, 10, 2, 6, 6, 6, 6, 55)  # Ratio 2.67 gives +40: won by 80, and the loser flees with its support.
    centre = (99, 5, 1, 6, 6, 6, 6, 56, 100)  # Won by over 75. The trolls reach 25%, and fail their check.
    right = (60, 40, 1, 4, 50)  # Ratio 1.67 and a line half mounted give red +23: won by 3.
    load_dice(match, *left, *centre, *right)
    match.apply("gm", {"type": "fight", "round": True})
    men = {each.id: each.men for side in match.state.sides for each in side.units if each.men < each.start}
    assert men == {"B1": 94, "B2": 122, "B5": 206, "B7": 206, "B12": 300, "B17": 61} | {
        "R1": 18, "R4": 155, "R11": 242, "R13": 163, "R17": 85, "R20": 65,
    }  # fmt: skip
    places = {each.id: each.place for each in match.state.sides[1].units}
    assert [places[code] for code in ("R1", "R4", "R11", "R13")] == ["rally", "centre", "fleeing", "fleeing"]
