"""Goals, allies, walls, a ship's company, and losses that last."""

import pytest

from support.battles import GAME, TABLES, assert_men_conserved, line, play, quiet_table, scenario, staged, unit
from support.dice import scripted
from weathergage.checking import check
from weathergage.core.definitions import bundled
from weathergage.core.errors import Invalid
from weathergage.core.ids import identified
from weathergage.core.wording import say
from weathergage.mass_battle.aftermath import lost_for_good
from weathergage.mass_battle.modifiers import battalion, weigh
from weathergage.mass_battle.replacements import SUPPLIES, carried, missing, refilled, spendable
from weathergage.match import Match

DULL_COMBAT = [45, 40, 1, 1, 50]
ROUT = [70, 40, 1, 1, 1, 1]


def act(battle, kind, *faces, **more):
    table = scripted("mass_battle", *faces)
    GAME.apply(battle, "gm", {"type": kind} | more, table)
    assert not table.streams.faces
    return battle


def aiming(goal, blue=None, red=None, **more):
    return staged(blue or line(), red or line(), blue_side={"goal": goal}, **more)


def ally(count=2, **more):
    return {"army": {"name": "Allies", "units": [{k: v for k, v in unit().items() if k != "place"}] * count}} | more


@pytest.mark.parametrize(
    ("goal", "round", "winner"),
    [
        ({"kind": "hold", "deadline": 5}, 4, ""),
        ({"kind": "hold", "deadline": 5}, 5, "blue"),
        ({"kind": "hold", "deadline": 60}, 48, ""),
        ({"kind": "defeat", "deadline": 5}, 5, "red"),
        ({"kind": "defeat"}, 48, "red"),
        ({"kind": "take", "target": "left", "deadline": 5}, 5, "red"),
    ],
)
def test_a_deadline_decides_and_nobody_is_pursued(goal, round, winner):
    battle = act(aiming(goal, round=round), "fight", *DULL_COMBAT * 3, round=True)
    assert (battle.winner, battle.is_over, battle.retreating) == (winner, bool(winner), "")


def test_taking_the_named_zone_wins_and_drives_the_enemy_off():
    battle = aiming({"kind": "take", "target": "left"}, zones={"left": {"name": "The mill"}})
    act(battle, "fight", *ROUT, *DULL_COMBAT * 2, round=True)
    assert (battle.winner, battle.retreating) == ("blue", "red")
    assert say(battle.outcome.reason, "en") == "Blue army: goal met. The mill: taken by Blue army."


def test_holding_a_named_zone_fails_if_the_enemy_has_it_at_the_end():
    battle = aiming({"kind": "hold", "target": "left", "deadline": 1})
    act(battle, "fight", 40, 70, 1, 1, 1, 1, *DULL_COMBAT * 2, round=True)
    assert battle.winner == "red"


def test_a_defeat_by_the_book_spoils_a_goal():
    battle = aiming({"kind": "hold", "deadline": 5}, [unit("left")], [unit("centre")], sequence=["centre", "left"])
    assert say(act(battle, "fight").outcome.reason, "en").startswith("Blue army: goal failed.")


def test_the_reserve_files_off_a_tenth_a_round_until_enough_is_away():
    battle = aiming({"kind": "withdraw", "share": 30}, [*line(), *[unit()] * 7], phase="movement")
    for away in (1, 2, 3):
        battle.phase, battle.sides[0].by_hand = "movement", True
        act(battle, "proceed", *[1] * (away < 3))
        assert sum(each.place == "away" for each in battle.sides[0].units) == away
    assert (battle.winner, battle.retreating) == ("blue", "blue")
    assert [each.men for each in battle.sides[0].units if each.place in ("away", "left")] == [90, 100, 100, 100]


def test_a_withdrawal_fails_once_too_little_is_left_to_save():
    battle = aiming({"kind": "withdraw", "share": 80}, [*line(), unit("fled")], phase="movement")
    battle.sides[0].by_hand = True
    assert act(battle, "proceed").winner == "red"


def test_an_ally_counts_for_nothing_until_it_arrives_where_it_was_due():
    battle = staged(line(), line(), blue_side={"allies": [ally(round=3, place="left")]}, phase="movement")
    blue = GAME.view(battle, "red", quiet_table())["sides"][0]
    assert (blue["men"], blue["start"], blue["armies"][1]["arrived"]) == (300, 300, False)
    assert [len(GAME.consequences(battle)), len(GAME.pieces(battle, "gm"))] == [2, 6]
    act(battle, "proceed", 1).phase = "movement"
    assert battle.sides[0].units[3].place == "absent"
    act(battle, "proceed", 1)
    assert (battle.round, [each.place for each in battle.sides[0].units[3:]]) == (3, ["left", "left"])


def test_allies_on_the_way_do_not_save_an_army_that_is_gone():
    battle = staged([unit("fled")], line(), blue_side={"allies": [ally(round=9)]}, phase="movement")
    assert act(battle, "proceed").winner == "red"


def test_an_ally_with_no_round_deploys_with_the_rest():
    match = Match.start(scenario([unit()], line(), {"allies": [ally()]}), 1)
    match.apply("gm", {"type": "auto"})
    assert {each.place for each in match.state.sides[0].units} == {"left", "centre", "right"}


@pytest.mark.parametrize(
    ("blue", "path", "complaint"),
    [
        ({"goal": {"kind": "take"}}, ["goal", "target"], "choose the zone"),
        ({"goal": {"kind": "hold"}}, ["goal", "deadline"], "until which round"),
        ({"goal": {"kind": "hold", "deadline": 6}, "allies": [ally(round=7)]}, ["allies", 0, "round"], "round 6"),
        ({"allies": [{"round": 2}]}, ["allies", 0, "army"], "an army or a ship"),
        ({"allies": [{"army": "vale_riders"}] * 2}, ["allies", 1, "army"], "already on this side"),
        ({"allies": [{"ship": "petrel", "men": 21}]}, ["allies", 0, "men"], "only 20 hands"),
        ({"allies": [ally(2000)]}, ["allies"], "2000 units at most"),
        ({"heroes": [{"skill": 3}]}, ["heroes", 0, "name"], "a name"),
        ({"heroes": [{"name": "A", "leads": "left"}] * 2}, ["heroes", 1, "leads"], "already has this command"),
    ],
)
def test_a_side_that_makes_no_sense_is_refused_at_its_field(blue, path, complaint):
    with pytest.raises(Invalid, match=complaint) as refused:
        check(scenario(line(), line(), blue))
    assert list(refused.value.problems[0][0]) == ["sides", 0, *path]


def besieging(blue, red=None, strength=100, **more):
    return staged(blue, red or line(), red_side={"walls": {"centre": strength}}, **more)


def terms(battle, origin, target="centre", attacker=0):
    ours = battalion(battle.sides[attacker], origin, TABLES)
    theirs = battalion(battle.sides[1 - attacker], target, TABLES)
    weigh(battle, ours, theirs, TABLES)
    return [{reason.split(".")[-1]: amount for amount, reason in force.terms} for force in (ours, theirs)]


def test_horse_gain_nothing_against_walls_and_nobody_flanks_them():
    horse = line(type="cavalry")
    assert terms(staged(horse, line(), terrain="flat"), "left") == [{"mounted": 5, "flank": 35}, {}]
    assert terms(besieging(horse, terrain="flat"), "left") == [{}, {"ratio": 40, "walls": 40}]


def test_a_garrison_stays_in_unless_ordered_out_and_then_leaves_its_walls_behind():
    battle = besieging([unit("left"), unit()], [unit("centre")])
    assert GAME.flow(battle).engagement(battle, "centre") is None
    act(battle, "aim", side="red", zone="centre", target="left")
    assert GAME.flow(battle).engagement(battle, "centre")
    assert terms(battle, "centre", "left", attacker=1) == [{"flank": 35}, {}]


def test_siege_troops_breach_a_wall_over_some_rounds():
    battle = besieging([*line(), unit("centre_support", 50, 6, type="siege")], strength=30)
    for die, left in ((4, 18), (5, 3), (2, 0)):
        battle.sequence = ["centre", "left"]
        act(battle, "fight", die, 10, 10 + 5 + (50 if not left else 10), 1, 1, 50)
        assert battle.sides[1].walls["centre"].left == left
    assert "walls" not in terms(battle, "centre")[1]


def test_walls_that_the_enemy_has_taken_shelter_nobody_again():
    battle = besieging(line(), [unit("left"), unit("right"), unit()])
    battle.sides[0].aims["centre"] = "hold"
    act(battle, "fight", *DULL_COMBAT * 2, round=True)
    assert battle.sides[1].walls["centre"].left == 0


@pytest.mark.parametrize("seed", range(6))
def test_each_armys_losses_go_back_to_it_and_every_man_is_accounted_for(seed):
    battle = play(bundled().get("scenario", "ford"), seed)
    assert_men_conserved(battle)
    fates = GAME.consequences(battle)
    came = ["march_wardens", *["vale_riders"] * (battle.round >= 4), "pretenders_van"]
    assert [fate["id"] for fate in fates] == came
    left = 0
    for fate in fates:
        saved = identified(bundled().get("army", fate["id"]))["units"]
        assert [record["id"] for record in fate["fielded"]] == [each["id"] for each in saved]
        after = [carried(each, record, "none", bundled()) for each, record in zip(saved, fate["fielded"], strict=True)]
        left += sum(each["men"] for each in after if each)
        assert check({"kind": "army", "units": list(filter(None, after))})
    present = [(side, each) for side in battle.sides for each in side.units if each.place != "absent"]
    assert left == sum(each.start - lost_for_good(battle, side, each, TABLES) for side, each in present)


def test_a_ships_company_comes_back_with_exactly_its_losses():
    match = Match.start(scenario(line(), line(), {"allies": [{"ship": "petrel", "men": 15}]}), 1)
    assert match.view()["sides"][0]["units"][3]["name"] == "Ship's company (Petrel)"
    match.apply("gm", {"type": "set", "values": {"blue.B4.men": 5, "winner": "blue"}})
    match.apply("blue", {"type": "refit", "supply": "veterans"})
    ship = GAME.consequences(match.state)[1]
    # Of ten casualties, a winner's four lightly wounded go back aboard.
    assert (ship["kind"], ship["id"], ship["changes"], ship["hands_lost"]) == ("ship", "petrel", {"hands": 14}, 6)


def test_the_supply_chosen_for_a_side_shows_as_chosen_though_an_ally_never_came():
    allies = [{"army": {"units": [{k: v for k, v in unit().items() if k != "place"}]}, "round": 5}]
    match = Match.start(scenario(line(), line(), {"allies": allies}), 1)
    match.apply("gm", {"type": "set", "values": {"winner": "blue"}})
    match.apply("blue", {"type": "refit", "supply": "green"})
    assert [choice["action"]["supply"] for choice in match.choices("blue") if choice["data"].get("chosen")] == ["green"]


def test_a_company_with_no_army_lands_in_a_party_for_each_ground():
    landing = scenario(line(), line(), {"allies": [{"ship": "petrel", "men": 18}]})
    del landing["sides"][0]["army"]
    match = Match.start(landing, 1)
    units = match.view()["sides"][0]["units"]
    assert ([unit["men"] for unit in units], units[1]["name"]) == ([5, 5, 4, 4], "Landing party 2 (Petrel)")
    while not match.ending():
        match.apply("gm", {"type": "skip"})
    ship = GAME.consequences(match.state)[0]
    assert (ship["id"], ship["changes"]["hands"] + ship["hands_lost"]) == ("petrel", 20)
    supplied = {choice["action"]["side"] for choice in match.choices() if "supply" in choice["action"]}
    assert supplied == {"red"}
    landing["sides"][0]["allies"][0]["round"] = 2
    with pytest.raises(Invalid, match="needs an army"):
        Match.start(landing, 1)


SAVED = {"name": "Unit", "type": "infantry", "men": 100, "points": 2, "morale": "C"}


def record_of(men_left, **adapted):
    battle = staged([unit(**{"points": 2} | adapted)], line())
    battle.winner, battle.sides[0].units[0].men = "blue", men_left
    return GAME.consequences(battle)[0]["fielded"][0]


def test_the_three_answers_about_replacements():
    after = [carried(SAVED, record_of(50), supply, bundled()) for supply in SUPPLIES]
    assert [(each["men"], each["points"], missing(each)) for each in after] == [(70, 2, 30), (100, 1.8, 0), (100, 2, 0)]


def test_figures_adapted_for_one_battle_do_not_carry():
    after = carried(SAVED, record_of(100, morale="Elite", points=9), "veterans", bundled())
    assert (after["morale"], after["points"], after["men"]) == ("C", 2, 100)


def test_an_armys_remembered_answer_applies_in_the_aftermath():
    document = scenario([unit()], line())
    document["sides"][0]["army"]["replacements"] = "none"
    match = Match.start(document, 1)
    match.apply("gm", {"type": "set", "values": {"blue.B1.men": 50, "winner": "blue"}})
    fate = GAME.consequences(match.state)[0]
    assert (fate["replacements"], fate["changes"]["units"][0]["men"]) == ("none", 70)


def test_ranks_are_refilled_later_at_a_price_by_the_sources_rule():
    short = SAVED | {"men": 70, "strength": 100, "citations": 6}
    figures = [
        refilled(short, *asked) for asked in (("green", bundled()), ("veterans", bundled()), ("green", bundled(), 2))
    ]
    assert [(after["men"], after["points"], after["citations"], price) for after, price in figures] == [
        (100, 1.8, 6, 60),
        (100, 2, 6, 20 * 2 + 10 * 2 * 3),
        (100, 2, 5, 60),
    ]
    assert (spendable(short, bundled()), refilled(short, "none", bundled())) == (2, (short, 0))
