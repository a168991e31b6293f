"""Values, modifiers, the d100 duel, the victory matrix and citations."""

from fractions import Fraction
from itertools import product

import pytest

from support.battles import GAME, TABLES, line, quiet_table, scenario, staged, unit
from support.dice import scripted
from weathergage.core.table import Ruling
from weathergage.core.wording import render
from weathergage.mass_battle.combat import Throw, earns_citation, matrix_row, targets
from weathergage.mass_battle.modifiers import (
    Battalion,
    appraise,
    battalion,
    chance_to_win,
    ratio_modifier,
    weigh,
)
from weathergage.mass_battle.state import POINT, ZONES

PAIRS = list(product(range(1, 101), repeat=2))


def fight(battle, *faces, rulings=()):
    """Fight the next zone: blue's d100, red's, the winner's losses, the loser's, the zone, then morale."""
    table = scripted("mass_battle", *faces)
    table.rulings = list(rulings)
    GAME.apply(battle, "gm", {"type": "fight"}, table)
    assert not table.streams.faces
    return battle.combats[-1] if battle.combats else None


def weighed(battle, origin="left", target="left"):
    blue, red = battalion(battle.sides[0], origin, TABLES), battalion(battle.sides[1], target, TABLES)
    weigh(battle, blue, red, TABLES)
    return blue, red


def places(side):
    return [each.place for each in side.units]


def test_strategic_modifiers_are_totalled_and_the_balance_is_the_advantage():
    blue = {"strategic": ["surprise", "starving"], "strategic_bonus": 2, "commander": {"value": 7}}
    battle = GAME.start(scenario(line(), line(), blue, {"strategic": ["scouts"]}), quiet_table())
    assert [side.advantage for side in battle.sides] == [(7 + 15 - 10 + 2) - (5 + 3), 0]


def test_equal_strategic_totals_give_nobody_the_advantage():
    assert [side.advantage for side in staged(line(), line()).sides] == [0, 0]


def test_the_advantage_counts_in_every_zone_and_can_give_the_weaker_side_the_final_modifier():
    battle = staged(line(), line(men=125), blue_side={"strategic": ["surprise"]})
    for zone in ZONES:
        blue, red = weighed(battle, zone, zone)
        assert (blue.score, red.score, blue.final_modifier, red.final_modifier) == (15, 10, 5, 0)


def test_the_line_counts_by_men_left_and_the_support_by_half():
    battle = staged([unit("left"), unit("left", 60), unit("left_support", 40, type="archers")], line())
    blue = battle.sides[0]
    blue.units[0].men, blue.units[1].men = 80, 30
    force = battalion(blue, "left", TABLES)
    appraise(battle, force, TABLES)
    assert force.value == 130 * POINT


@pytest.mark.parametrize(
    ("value", "against", "amount"),
    [
        (100, 100, 0),
        (109, 100, 0),
        (110, 100, 5),
        (125, 100, 10),
        (199, 100, 20),
        (599, 100, 70),
        (900, 100, 100),
        (100, 900, 0),
    ],
)
def test_the_stronger_side_takes_the_highest_band_reached_and_the_weaker_none(value, against, amount):
    assert ratio_modifier(value, against, TABLES) == amount


def test_a_ratio_exactly_on_a_band_is_not_lost_to_rounding():
    blue, _red = weighed(staged([unit("left", 3, 1.1)], [unit("left", 30, 0.1)]))
    assert blue.score == 5


def test_the_higher_score_takes_the_difference_and_the_other_nothing():
    sides = {
        "blue_side": {"positions": {"left": ["high_ground", "hero"]}},
        "red_side": {"positions": {"left": ["sun"]}},
    }
    blue, red = weighed(staged(line(), line(), **sides))
    assert (blue.score, red.score, blue.final_modifier, red.final_modifier) == (15, -5, 20, 0)


@pytest.mark.parametrize(
    ("terrain", "units", "score"),
    [
        ("flat", [unit("left", type="cavalry")], 5),
        ("forest", [unit("left", type="cavalry")], -15),
        ("forest", [unit("left", type="cavalry", troop="wolf_riders")], 15),
        ("forest", [unit("left", 40, troop="goblins"), unit("left", 30), unit("left", 30)], 8),
        ("hills", [unit("left"), unit("left_support", 2, type="archers")], 10),
    ],
)
def test_terrain_favours_those_at_home_and_hinders_horse(terrain, units, score):
    assert weighed(staged(units, line(), terrain=terrain))[0].score == score


def test_the_higher_total_wins_and_the_gap_picks_each_sides_losses():
    battle = staged(line(men=150), line())
    combat = fight(battle, 50, 40, 2, 3, 4, 50)
    assert (combat["winner"], combat["differential"], combat["beaten"]) == ("blue", 30, None)
    assert [side.units[0].men for side in battle.sides] == [147, 93]
    assert places(battle.sides[1]) == list(ZONES)


def test_the_matrix_is_read_from_the_lowest_differential_of_each_line():
    assert [matrix_row(gap, TABLES).least for gap in (1, 10, 11, 25, 26, 75, 76, 199)] == [1, 1, 11, 11, 26, 51, 76, 76]


def test_a_tie_is_rolled_again():
    assert fight(staged(line(), line()), 40, 40, 41, 45, 1, 1, 50)["winner"] == "red"


def test_a_tie_can_stand_with_no_losses():
    battle = staged(line(), line(), switches={"ties_contested": True})
    assert "winner" not in fight(battle, 40, 40)
    assert {each.men for side in battle.sides for each in side.units} == {100}


@pytest.mark.parametrize(("roll", "beaten"), [(10, "red"), (11, None), (99, None), (100, "blue")])
def test_the_zone_goes_to_the_winner_or_the_loser_or_stays_contested(roll, beaten):
    battle = staged(line(), line())
    assert fight(battle, 70, 40, 1, 1, 1, roll)["beaten"] == beaten
    assert [side.id for side in battle.sides if side.units[0].place == "fleeing"] == [beaten] * bool(beaten)


@pytest.mark.parametrize(("roll", "men", "place"), [(50, 100, "left_support"), (1, 93, "fleeing")])
def test_support_suffers_and_flees_only_when_the_zone_is_lost(roll, men, place):
    battle = staged(line(men=150), [*line(), unit("left_support", type="archers")])
    fight(battle, 90, 40, 1, 3, 4, roll)
    assert (battle.sides[1].units[3].men, battle.sides[1].units[3].place) == (men, place)


def test_support_whose_line_is_wiped_out_goes_to_the_reserve():
    battle = staged(line(), [unit("left", 100, 0.5), unit("left_support", type="archers")])
    battle.sides[1].units[0].men = 1
    battle.sides[1].units[0].weight = 50 * POINT
    fight(battle, 55, 40, 1, 1, 50)
    assert places(battle.sides[1]) == ["destroyed", "reserve"]


def test_what_a_battalion_facing_nobody_may_attack():
    whole, wings = (staged(line(), red).sides[1] for red in (line(), [unit("left"), unit("right")]))
    assert targets(whole, "left") == ["centre"]
    assert targets(wings, "centre") == ["left", "right", "reserve"]
    assert targets(wings, "right") == []


def test_a_wing_facing_nobody_flanks_the_centre_and_keeps_its_zone_but_not_its_position():
    battle = staged(line(), [unit("centre")], blue_side={"positions": {"left": ["walls"]}})
    combat = fight(battle, 10, 40, 1, 1, 50)
    assert (combat["target"], combat["forces"]["blue"]["final_modifier"], combat["winner"]) == ("centre", 35, "blue")
    assert places(battle.sides[0]) == list(ZONES)


def test_a_flanker_that_is_routed_loses_its_own_zone():
    battle = staged(line(), [unit("centre")])
    fight(battle, 1, 70, 1, 1, 1, 1)
    assert places(battle.sides[0]) == ["fleeing", "centre", "right"]


def test_a_centre_may_flank_the_wing_that_it_is_told_to():
    battle = staged(line(), [unit("left"), unit("right"), unit()], sequence=["centre", "left", "right"])
    GAME.apply(battle, "blue", {"type": "aim", "zone": "centre", "target": "right"}, quiet_table())
    assert fight(battle, 10, 40, 1, 1, 50)["target"] == "right"


def test_a_battalion_told_to_hold_attacks_nobody():
    battle = staged(line(), [unit("centre")])
    GAME.apply(battle, "blue", {"type": "aim", "zone": "left", "target": "hold"}, quiet_table())
    assert fight(battle) is None


def test_the_reserve_is_an_ordinary_zone_defended_in_full_by_those_active_or_in_transit():
    red = [unit(men=50), unit(men=25, type="archers"), unit("transit", 25), unit("rally", 900)]
    battle = staged([unit("centre")], red, sequence=["centre", "left"])
    combat = fight(battle, 45, 40, 1, 1, 50)
    assert [(force["value"], force["score"]) for force in combat["forces"].values()] == [(100, 0), (100, 0)]
    assert not battle.is_over


def test_a_crushing_win_that_takes_the_zone_cites_the_line_and_not_the_support():
    battle = staged([*line(), unit("left_support", 2, type="archers")], line())
    assert fight(battle, 86, 10, 1, 1, 1, 1, 1, 1)["citation"]
    assert [each.citations for each in battle.sides[0].units] == [1, 0, 0, 0]


@pytest.mark.parametrize("faces", [(85, 10, 1, 1, 1, 1, 1), (86, 10, 1, 1, 1, 1, 1, 99)])
def test_no_citation_for_a_gap_of_only_75_or_without_the_zone(faces):
    assert not fight(staged(line(), line()), *faces)["citation"]


@pytest.mark.parametrize(("die", "cited"), [(85, 1), (84, 0)])
def test_winning_by_25_against_a_final_modifier_of_50_earns_a_citation(die, cited):
    battle = staged(line(), line(men=300))
    fight(battle, die, 10, 1, 1, 50)
    assert battle.sides[0].units[0].citations == cited


@pytest.mark.parametrize(
    ("lead", "wins", "ties", "chance", "mean_gap"),
    [
        (0, 4950, 100, "1/2", "101/3"),
        (10, 5905, 90, "1181/1982", "34297/991"),
        (25, 7150, 75, "286/397", "15624/397"),
        (50, 8725, 50, "349/398", "10833/199"),
        (75, 9675, 25, "129/133", "30208/399"),
        (98, 9997, 2, "9997/9998", "490001/4999"),
        (99, 9999, 1, "1", "10000/101"),
        (100, 10000, 0, "1", "100"),
    ],
)
def test_the_odds_of_a_zone_round_match_every_pair_of_dice(lead, wins, ties, chance, mean_gap):
    gaps = [ours + lead - theirs for ours, theirs in PAIRS if ours + lead != theirs]
    assert (sum(gap > 0 for gap in gaps), 10_000 - len(gaps)) == (wins, ties)
    assert Fraction(sum(map(abs, gaps)), len(gaps)) == Fraction(mean_gap)
    assert chance_to_win(lead) == Fraction(chance) == 1 - chance_to_win(-lead)
    assert chance_to_win(lead, ties_contested=True) == Fraction(wins, 10_000)


def test_the_engine_itself_wins_1181_in_1982_with_a_final_modifier_of_10():
    battle, results = staged(line(men=125), line(), switches={"ties_contested": True}), []
    table = scripted("mass_battle")
    blue, red = (side.units[0] for side in battle.sides)
    for pair in PAIRS:
        table.streams.faces = [*pair, *[1] * 8]
        battle.sequence = list(ZONES)
        blue.men, red.men, blue.place, red.place = 125, 100, "left", "left"
        GAME.flow(battle).fight_next_zone(battle, table)
        results.append(battle.combats[0].get("winner"))
        table.events.clear()
    assert Fraction(results.count("blue"), len(results) - results.count(None)) == Fraction(1181, 1982)


@pytest.mark.parametrize(
    ("lead", "upset", "crushing"),
    [
        (0, "0", "1/33"),
        (10, "0", "30/991"),
        (25, "0", "12/397"),
        (49, "0", "300/9949"),
        (50, "13/398", "6/199"),
        (60, "1/83", "5/166"),
        (74, "1/9974", "150/4987"),
        (75, "0", "4/133"),
    ],
)
def test_the_chances_of_a_citation(lead, upset, crushing):
    favoured, underdog = Battalion(None, "left", [], [], final_modifier=lead), Battalion(None, "left", [], [])
    throws = [(Throw(favoured, a, a + lead), Throw(underdog, b, b)) for a, b in PAIRS if a + lead != b]
    upsets = sum(earns_citation(b, a, False, TABLES) for a, b in throws if b.total > a.total)
    crushes = sum(earns_citation(a, b, True, TABLES) for a, b in throws if a.total > b.total)
    assert (Fraction(upsets, len(throws)), Fraction(crushes, len(throws))) == (Fraction(upset), Fraction(crushing))


def test_the_gm_can_force_the_winner_and_the_zone():
    rulings = [Ruling(1, "combat", "red", result="success"), Ruling(2, "zone", result="success")]
    combat = fight(staged(line(), line()), 90, 10, 1, 1, 99, rulings=rulings)
    assert (combat["winner"], combat["beaten"]) == ("red", "blue")


def test_dice_forced_to_tie_for_ever_leave_the_zone_contested():
    battle, table = staged(line(), line()), quiet_table()
    table.rulings = [Ruling(1, "combat", result=50, once=False)]
    GAME.flow(battle).fight_round(battle, table)
    assert battle.phase == "movement"
    assert GAME.tally(battle).losses == {"blue": 0, "red": 0}


@pytest.mark.parametrize(
    ("faces", "told"),
    [
        ((60, 40, 1, 5, 50), "had the better of it (the luck of the day), losing 1% to the enemy's 5%."),
        ((60, 40, 4, 2, 50), "won the clash (the luck of the day), but at a price: 4% lost to the enemy's 2%."),
        ((60, 40, 3, 3, 50), "won the clash (the luck of the day), but both sides lost 3%."),
        ((60, 40, 1, 5, 100), "5%. Even so, the battalion of"),
    ],
)
def test_a_zones_line_says_when_the_winner_paid_for_it(faces, told):
    battle = staged(line(), line())
    fight(battle, *faces)
    assert told in " ".join(render(GAME.view(battle, "public", quiet_table()), "en")["zones"][0]["glance"])
