"""An orders card, followed by hand from its own words and figures, gives its general's orders."""

import pytest

from support.battles import GAME, TABLES, mirror, quiet_table, staged, with_side
from support.battles import unit as unit_at
from weathergage.core.definitions import bundled
from weathergage.core.wording import render
from weathergage.mass_battle.state import CHARACTERS, ZONES

GOALS = [None, {"kind": "take", "target": "left", "deadline": 9}, {"kind": "withdraw", "share": 50}]
TIES = ("centre", "left", "right")


def read(battle):
    """The card's lines by name, and both rosters as a GM's sheets have them."""
    view = GAME.view(battle, "gm", quiet_table())
    card = {line["$"].removeprefix("mass_battle.card."): line for line in view["sides"][0]["card"]["lines"]}
    return card, *(side["units"] for side in render(view, "en")["sides"])


def strongest_first(units):
    return sorted(units, key=lambda unit: -unit["value"])


def zone_named(line):
    return line["place"]["$"].split(".")[-1]


def set_apart_by_hand(card, units):
    """The places of the support, and the units left for the line once the reserve is kept."""
    orders, left = {}, strongest_first(units)
    if "siege" in card:
        orders |= {unit["id"]: f"{zone_named(card['siege'])}_support" for unit in left if unit["type"] == "siege"}
    if "support" in card or "support_centre" in card:
        zones = ZONES if "support" in card else ["centre"]
        archers = [unit for unit in left[::-1] if unit["missile"] and unit["id"] not in orders]
        bare = [f"{zone}_support" for zone in zones if f"{zone}_support" not in orders.values()]
        orders |= {unit["id"]: place for unit, place in zip(archers, bare, strict=False)}
    left, kept = [unit for unit in left if unit["id"] not in orders], []
    while "reserve" in card and len(kept) < card["reserve"]["most"]:
        if sum(unit["value"] for unit in [*kept, left[-1]]) > card["reserve"]["value"]:
            break
        kept.append(left.pop())
    return orders, left


def deployed_by_hand(card, units, reports=()):
    """`reports` are the enemy's battalions as they stood after each exchange."""
    orders, left = set_apart_by_hand(card, units)
    if "all_centre" in card:
        return orders | {unit["id"]: "centre" for unit in left}
    shares = printed = {zone_named(each): each["share"] for each in card["line"]["shares"]}
    lines = dict.fromkeys(ZONES, 0)
    for placed, unit in enumerate(left):
        if "lean" in card and placed and placed % card["lean"]["count"] == 0:
            enemy, lean = reports[placed // card["lean"]["count"] - 1], card["lean"]["lean"] / 100
            shares = {z: own + lean * (100 * enemy[z] / sum(enemy.values()) - own) for z, own in printed.items()}
        orders[unit["id"]] = zone = min(TIES, key=lambda zone: lines[zone] / shares[zone])
        lines[zone] += unit["value"]
    return orders


def as_reported(battle):
    """The enemy's units as the first side's reports have them, at the usual points of their kind."""
    usual = {troop["name"]["en"]: troop["points"] for troop in bundled().all("troop").values()}
    reports = render(GAME.view(battle, "blue", quiet_table()), "en")["sides"][1]["reports"]
    return [
        each | {"value": each["about"] * usual.get(each["kind"], TABLES.generals.usual_points[each["type"]])}
        for each in reports
    ]


def battalions(units):
    worth = dict.fromkeys(ZONES, 0)
    for unit in units:
        zone, _, support = (unit["bound"] if unit["place"] == "transit" else unit["place"]).partition("_")
        if zone in worth:
            worth[zone] += unit["value"] / (2 if support else 1)
    return worth


def spare(units, zones):
    return strongest_first([unit for zone in zones for unit in [each for each in units if each["place"] == zone][1:]])


def moved_by_hand(card, units, enemy, limit):
    orders, reserve = {}, strongest_first([unit for unit in units if unit["place"] == "reserve"])
    if "fall_back" in card:
        safe = sum(unit["value"] for unit in units if unit["place"] in ("away", "reserve", "rally", "transit"))
        for unit in spare(units, ZONES)[: min(limit, card["fall_back"]["most"])]:
            if safe < card["fall_back"]["value"]:
                orders[unit["id"]], safe = "reserve", safe + unit["value"]
        return orders
    if not reserve and all(unit["place"] not in ("centre", "transit") for unit in units):
        return {unit["id"]: "centre" for unit in spare(units, ("left", "right"))[: min(limit, card["spare"]["most"])]}
    ours, theirs = battalions(units), battalions([unit for unit in enemy if unit["place"] != "transit"])
    if "key" in card:
        theirs[zone_named(card["key"])] *= 2
    for unit in reserve[:limit]:
        zone = min(TIES, key=lambda zone: (ours[zone] + 0.001) / (theirs[zone] + 0.001)) if ours["centre"] else "centre"
        if not ("only_below" in card and ours[zone] and ours[zone] >= theirs[zone] * card["only_below"]["share"] / 100):
            orders[unit["id"]] = zone
            ours[zone] += unit["value"]
    return orders


def concedes_by_hand(card, units, enemy):
    left = sum(unit["value"] for unit in units if unit["place"] not in ("fled", "destroyed"))
    in_line = sum(battalions([unit for unit in enemy if unit["place"] != "transit"]).values())
    if fearing := card.get("concede_fearing"):
        return left < min(fearing["value"], in_line * fearing["fears"] / 100)
    return "concede" in card and left < min(card["concede"]["value"], in_line)


def generals_orders(battle):
    GAME.flow(battle).let_general_decide(battle, battle.sides[0])
    return battle.sides[0].orders


@pytest.mark.parametrize("goal", GOALS, ids=lambda goal: goal["kind"] if goal else "none")
@pytest.mark.parametrize("character", CHARACTERS)
def test_following_the_card_gives_the_generals_orders(character, goal):
    document, orders_seen = with_side(mirror(secret=False), 0, goal=goal, commander={"character": character}), 0
    for seed in range(8):
        table = quiet_table(seed)
        battle = GAME.start(document, table)
        card, units, _enemy = read(battle)
        assert deployed_by_hand(card, units) == generals_orders(battle)
        GAME.auto(battle, table)
        while not (GAME.flow(battle).fight_round(battle, table) or battle.is_over):
            card, units, enemy = read(battle)
            limit = GAME.view(battle, "blue", table)["sides"][0]["orders"]["limit"]
            assert moved_by_hand(card, units, enemy, limit) == generals_orders(battle)
            assert concedes_by_hand(card, units, enemy) == battle.sides[0].conceding
            orders_seen += len(battle.sides[0].orders)
            GAME.auto(battle, table)
    # A cautious general sets aside at the start all that must get away.
    assert orders_seen or ("fall_back" in card and character == "cautious")


@pytest.mark.parametrize("character", CHARACTERS)
def test_following_the_card_in_secret_play_needs_only_the_reports(character):
    """The enemy is bold, so that its reports are lopsided enough to matter."""
    document = with_side(bundled().get("scenario", "field"), 0, commander={"character": character})
    table = quiet_table()
    battle = GAME.start(with_side(document, 1, commander={"character": "bold"}), table)
    flow, (card, units, _enemy), reports = GAME.flow(battle), read(battle), []
    while battle.phase == "deployment":
        flow._resolve(battle, table)
        reports.append(battalions(as_reported(battle)))
    placed = {unit.id: unit.place for unit in battle.sides[0].units if unit.place != "reserve"}
    assert "reports" in card
    assert deployed_by_hand(card, units, reports) == placed
    while not (flow.fight_round(battle, table) or battle.is_over):
        card, units, _enemy = read(battle)
        limit = GAME.view(battle, "blue", table)["sides"][0]["orders"]["limit"]
        assert moved_by_hand(card, units, as_reported(battle), limit) == generals_orders(battle)
        assert concedes_by_hand(card, units, as_reported(battle)) == battle.sides[0].conceding
        GAME.auto(battle, table)


def test_the_card_sends_siege_troops_to_the_walls():
    battle = GAME.start(bundled().get("scenario", "siege") | {"zones": {}}, quiet_table())
    card, units, _enemy = read(battle)
    orders = deployed_by_hand(card, units)
    assert (orders["B11"], orders) == ("centre_support", generals_orders(battle))


@pytest.mark.parametrize("duty", [{"walls": {"left": 100}}, {"shared": True}], ids=["walls", "commanders"])
def test_a_bold_general_fills_the_wings_only_for_walls_or_for_commanders(duty):
    def zones_filled(**more):
        battle = GAME.start(with_side(mirror(secret=False), 0, commander={"character": "bold"}, **more), quiet_table())
        return set(generals_orders(battle).values()) & set(ZONES)

    assert (zones_filled(), zones_filled(**duty)) == ({"centre"}, set(ZONES))


@pytest.mark.parametrize(
    ("goal", "centre", "flanks"), [(None, 1000, True), ("hold", 1000, False), ("hold", 100, True)], ids=str
)
def test_a_general_who_has_only_to_hold_makes_no_rash_flank_attack(goal, centre, flanks):
    blue_side = {"goal": {"kind": goal, "deadline": 8}} if goal else {}
    battle = staged([unit_at("left"), unit_at("centre")], [unit_at("centre", men=centre)], blue_side=blue_side)
    assert (GAME.flow(battle).engagement(battle, "left") is not None) == flanks
    assert ("no_rash_flank" in read(battle)[0]) == bool(goal)


def test_a_breaking_point_replaces_that_of_the_character():
    def share(**changes):
        return read(GAME.start(with_side(mirror(), 0, **changes), quiet_table()))[0]["concede"]["share"]

    hold = {"kind": "hold", "deadline": 8}
    assert [share(), share(goal=hold), share(goal=hold, commander={"breaking_point": 60})] == [35, 17, 60]
