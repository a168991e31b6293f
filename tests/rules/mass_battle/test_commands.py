"""A side shared among a general and four commanders."""

from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from support.battles import GAME, line, quiet_table, scenario, seated, staged, unit
from support.dice import scripted
from weathergage.core.errors import Refusal
from weathergage.mass_battle.commands import dealt_orders
from weathergage.mass_battle.state import GROUNDS
from weathergage.match import Match

SEATS = [f"blue/{ground}" for ground in GROUNDS]
#: B1 to B4 are on the left, B5 to B8 in the centre, B9 to B12 on the right and B13 to B16 in reserve.
ARMY = [unit(ground) for ground in GROUNDS for _ in range(4)]


def moving(*held, **more):
    table = quiet_table()
    table.held = frozenset(held)
    return staged(ARMY, line(men=400), phase="movement", blue_side={"shared": True} | more), table


def order(to, *lines):
    return {"type": "order", "units": [f"B{number}" for number in lines], "to": to}


def refusal(battle, seat, action, table):
    with pytest.raises(Refusal) as refused:
        GAME.apply(battle, seat, action, table)
    assert refused.value.message("fr")
    return refused.value.code.removeprefix("mass_battle.")


def test_only_a_shared_side_has_commanders_seats():
    match = Match.start(scenario(line(), line(), {"shared": True}), 1)
    assert [seat.id for seat in match.seats() if seat.claimable] == ["blue", *SEATS, "red"]


def test_each_commander_deploys_the_units_allotted_and_an_empty_seat_is_the_generals():
    match = seated(scenario([unit()] * 10, line(), {"shared": True}), "blue/left", "blue/reserve")
    own = {each["ground"]: each["units"] for each in match.view("blue/left")["sides"][0]["commands"]}
    assert sorted(map(len, own.values())) == [1, 3, 3, 3]
    assert GAME.awaited(match.state, match.table) == ["blue/left", "blue/reserve"]
    match.apply("blue/left", {"type": "order", "units": own["left"][:1], "to": "right"})
    match.apply("blue/left", {"type": "ready"})
    assert match.state.phase == "deployment"
    match.apply("blue/reserve", {"type": "ready"})
    places = [each.place for each in match.state.sides[0].units]
    assert [places.count(ground) for ground in GROUNDS] == [2, 3, 4, 1]


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        ("blue/left", order("reserve", 5), "not_your_unit"),
        ("blue/left", order("centre", 1, 13), "not_your_unit"),
        ("blue", order("reserve", 1), "not_your_unit"),
        ("blue/left", {"type": "aim", "zone": "centre", "target": "hold"}, "not_your_zone"),
        ("blue/left", {"type": "concede"}, "general_only"),
        ("blue/left", order("reserve", 1) | {"side": "red"}, "not_your_army"),
    ],
)
def test_nobody_gives_anothers_orders(seat, action, code):
    battle, table = moving("blue", "blue/left")
    assert refusal(battle, seat, action, table) == code
    assert battle.sides[0].orders == {}


def test_clearing_or_asking_advice_touches_only_ones_own_units():
    battle, table = moving(*SEATS)
    GAME.apply(battle, "blue/left", order("centre", 1), table)
    GAME.apply(battle, "blue/centre", {"type": "advise"}, table)
    GAME.apply(battle, "blue/centre", {"type": "clear"}, table)
    assert battle.sides[0].orders == {"B1": "centre"}


def test_one_player_can_hold_the_whole_side():
    battle, table = moving("blue")
    GAME.apply(battle, "blue", order("reserve", 1, 5, 9), table)
    GAME.apply(battle, "blue", {"type": "ready"}, table)
    assert (battle.round, [each.id for each in battle.sides[0].units if each.place == "transit"]) == (
        2,
        ["B1", "B5", "B9"],
    )


@pytest.mark.parametrize(("held", "marching"), [("blue/left", True), ("blue/reserve", False)])
def test_the_general_commits_the_reserve_only_if_nobody_commands_it(held, marching):
    battle, table = moving(held)
    GAME.apply(battle, held, {"type": "ready"}, table)
    assert (battle.round, any(each.place == "transit" for each in battle.sides[0].units)) == (2, marching)


def test_too_few_orders_are_dealt_in_turn_whoever_clicked_first():
    asked = dict(
        zip(
            SEATS,
            [order("reserve", 1, 2, 3, 4), order("left", 5), order("centre", 9, 10), order("left", 13, 14)],
            strict=True,
        )
    )
    for seats in permutations(SEATS):
        battle, table = moving(*SEATS, commander={"value": 0})
        for seat in seats:
            GAME.apply(battle, seat, asked[seat], table)
        assert dealt_orders(battle, battle.sides[0]) == ["B5", "B9", "B13", "B1", "B10", "B14", "B2", "B3", "B4"]
    shown = {each["id"]: each.get("order") for each in GAME.view(battle, "blue/left", table)["sides"][0]["units"]}
    assert [(shown[code]["checked"], shown[code]["sent"]) for code in ("B13", "B1", "B2")] == [(0, 1), (1, 1), (1, 0)]
    dice = scripted("mass_battle", 1, 1, 1, 1)
    dice.held = table.held
    GAME.apply(battle, "gm", {"type": "proceed"}, dice)
    unsent = next(event["text"] for event in dice.events if event["text"]["$"] == "mass_battle.orders_unsent")
    assert [each["code"] for each in unsent["units"]] == ["B2", "B3", "B4"]


def test_a_commander_is_ready_once_and_can_change_their_mind_until_the_last_is():
    battle, table = moving(*SEATS[:2])
    GAME.apply(battle, "blue/left", {"type": "ready"}, table)
    assert refusal(battle, "blue/left", {"type": "ready"}, table) == "already_ready"
    GAME.apply(battle, "blue/left", {"type": "reconsider"}, table)
    GAME.apply(battle, "blue/centre", {"type": "ready"}, table)
    assert GAME.awaited(battle, table) == ["blue/left"]


def test_a_commander_with_no_order_to_give_is_not_awaited():
    battle, table = moving(*SEATS)
    for each in battle.sides[0].units[12:]:
        each.place = "transit"
    assert GAME.awaited(battle, table) == SEATS[:3]
    battle.round, battle.sides[0].rallied_in = 3, 2
    assert GAME.awaited(battle, table) == ["gm"]


def test_a_move_shows_how_it_changes_the_odds_before_it_is_sent():
    battle, table = moving("blue/reserve")
    best = next(choice for choice in GAME.choices(battle, "blue/reserve", table) if choice.action["type"] == "order")
    assert (best.cost["note"][0]["before"], best.cost["note"][0]["after"]) == (50, 60)
    GAME.apply(battle, "blue/reserve", best.action, table)
    (plan,) = [plan for zone in GAME.view(battle, "blue/left", table)["zones"] for plan in zone["plans"]]
    assert (plan["before"], plan["after"]) == (0.5, 1181 / 1982)
    assert not any(zone["plans"] for zone in GAME.view(battle, "red", table)["zones"])


def test_each_commander_rolls_their_own_battalions_dice():
    match = seated(scenario([unit()] * 4, [unit()] * 4, {"shared": True}), "blue/right")
    match.apply("gm", {"type": "proceed"})
    match.apply("gm", {"type": "dice", "who": "players"})
    match.apply("gm", {"type": "fight", "round": True})
    assert (match.pending.seat, match.pending.purpose) == ("blue/right", "combat")


def test_orders_sent_at_the_same_moment_by_four_players_all_count_once(api):
    game = api.start(scenario([unit()] * 20, [unit()] * 20, {"shared": True}), 1)
    game = api.act(api.act(game, {"type": "proceed"}), {"type": "set", "values": {"phase": "movement"}})
    for seat in SEATS:
        api.post(f"/games/{game['id']}/claims", {"seat": seat, "user": seat, "name": seat, "claim": True})
    game = api.game(game)
    codes = {each["seat"]: each["units"][0] for each in game["view"]["sides"][0]["commands"]}

    def give(seat):
        to = "left" if seat == "blue/reserve" else "reserve"
        api.act(game, {"type": "order", "units": [codes[seat]], "to": to}, seat=seat)
        api.act(game, {"type": "ready"}, seat=seat)

    api.act(game, {"type": "force", "purpose": "command", "result": "success", "once": False})
    game = api.game(game)
    with ThreadPoolExecutor(4) as players:
        list(players.map(give, SEATS))
    view = api.game(game)["view"]
    assert (view["round"], view["phase"]) == (2, "combat")
    assert {each["id"] for each in view["sides"][0]["units"] if each["place"] == "transit"} == set(codes.values())
