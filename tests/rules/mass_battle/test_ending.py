"""Victory, withdrawal, and what the army becomes."""

from statistics import mean

import pytest

from support.battles import GAME, TABLES, line, quiet_table, staged, unit
from support.dice import scripted
from weathergage.core.errors import NotOpen
from weathergage.mass_battle.aftermath import breakdown, refit
from weathergage.mass_battle.replacements import green_allowance, promote
from weathergage.mass_battle.state import GRADES

DULL_COMBAT = [45, 40, 1, 1, 50]


def ending(battle):
    return battle.outcome and (battle.outcome.result, battle.outcome.winner, battle.outcome.reason["$"].split(".")[-1])


def fight_round(battle, *faces):
    table = scripted("mass_battle", *faces)
    GAME.apply(battle, "gm", {"type": "fight", "round": True}, table)
    assert not table.streams.faces
    return ending(battle)


def conceded(blue, red, *faces, **more):
    """Red concedes."""
    battle, table = staged(blue, red, phase="movement", **more), scripted("mass_battle", *faces)
    GAME.apply(battle, "red", {"type": "concede"}, table)
    assert not table.streams.faces
    return battle


def after(lost=0, citations=0, banked=0, morale="E", points=1, switches=None, **choices):
    """The refit of a winning unit of 100 men that has lost so many for good."""
    battle = conceded([unit(morale=morale, points=points, citations=banked)], [unit()], switches=switches or {})
    ours = battle.sides[0].units[0]
    ours.citations = citations
    ours.men = next(
        men
        for men in range(100, 0, -1)
        if setattr(ours, "men", men) or refit(battle, battle.sides[0], ours, TABLES).lost == lost
    )
    GAME.apply(battle, "blue", {"type": "refit", "units": ["B1"]} | choices, quiet_table())
    return refit(battle, battle.sides[0], ours, TABLES)


def test_holding_all_three_zones_at_the_end_of_combat_wins():
    battle = staged(line(), [unit("left"), unit()])
    battle.sides[0].aims["centre"] = "hold"
    assert fight_round(battle, 70, 40, 1, 1, 1, 1) == ("win", "blue", "zones")
    assert battle.sides[1].units[0].place == "fled"


def test_two_zones_and_an_empty_one_do_not_win():
    assert fight_round(staged([unit("left"), unit("right")], [unit()])) is None


def test_taking_the_reserve_ends_the_battle_at_once():
    battle = staged([unit("centre"), unit("left")], [unit("left"), unit()], sequence=["centre", "left", "right"])
    assert fight_round(battle, 70, 40, 1, 1, 1, 1) == ("win", "blue", "reserve")


def test_an_empty_reserve_falls_without_a_roll():
    assert fight_round(staged([unit("centre")], [unit("right")])) == ("win", "blue", "reserve")


def test_conceding_loses_but_only_in_the_movement_phase():
    assert ending(conceded(line(), line())) == ("win", "blue", "concession")
    with pytest.raises(NotOpen, match="Combat"):
        GAME.apply(staged(line(), line()), "red", {"type": "concede"}, quiet_table())


def test_both_conceding_is_a_draw_and_nobody_withdraws():
    battle, table = staged(line(), line(), phase="movement"), quiet_table()
    table.held = frozenset({"blue", "red"})
    for seat in table.held:
        GAME.apply(battle, seat, {"type": "concede"}, table)
    assert ending(battle) == ("draw", None, "concession_both")
    assert GAME.tally(battle).losses == {"blue": 0, "red": 0}


def test_a_side_with_no_units_loses_and_two_draw():
    def last_men(red_left):
        battle = staged([unit("left", 100, 100)], [unit("left", 100, 100 / red_left)])
        battle.sides[0].units[0].men, battle.sides[1].units[0].men = 1, red_left
        return fight_round(battle, *DULL_COMBAT)

    assert last_men(100) == ("win", "red", "annihilation")
    assert last_men(1)[0] == "draw"


@pytest.mark.parametrize(
    ("round", "switches", "result"),
    [
        (47, {}, None),
        (48, {}, ("undecided", None, "undecided")),
        (3, {"round_limit": 3}, ("undecided", None, "undecided")),
        (48, {"dusk_most_zones": True}, ("win", "blue", "dusk")),
    ],
)
def test_dusk(round, switches, result):
    assert fight_round(staged([unit("left")], [unit()], round=round, switches=switches)) == result


def test_the_reserve_and_the_rally_box_leave_unharmed_and_the_rest_lose_a_tenth():
    red = [unit(place, 109) for place in ("reserve", "rally", "transit", "left", "fled")]
    assert [each.men for each in conceded(line(), red).sides[1].units] == [109, 109, 99, 99, 109]


def test_pursuit_costs_each_unit_still_on_the_field_a_d30_which_adds_to_the_tenth():
    red = [unit(place) for place in ("reserve", "rally", "transit", "fled")]
    battle = conceded([unit(type="cavalry")], red, 1, 30, 30)
    assert [each.men for each in battle.sides[1].units] == [99, 70, 60, 100]


@pytest.mark.parametrize(("place", "average"), [("reserve", 15.5), ("transit", 25.5)])
def test_the_mean_cost_of_pursuit(place, average):
    battle = conceded([unit(type="cavalry")], [unit(place)] * 30, *range(1, 31))
    assert mean(each.withdrawal_losses for each in battle.sides[1].units) == average


@pytest.mark.parametrize(("horse", "daytime", "pursued"), [(99, True, True), (100, True, False), (99, False, False)])
def test_pursuit_needs_daylight_and_more_than_three_times_the_cavalry(horse, daytime, pursued):
    blue, red = [unit(men=300, type="cavalry")], [unit(men=horse, type="cavalry")]
    assert conceded(blue, red, *[1] * pursued, daytime=daytime).pursuit == pursued


def test_casualties_are_shared_out_by_the_table_and_nobody_returns_to_an_eliminated_unit():
    (ours,) = staged([unit(men=200)], line()).sides[0].units
    ours.men = 100
    assert breakdown(ours, "winner", TABLES) == [30, 25, 40, 0, 5]
    assert breakdown(ours, "loser", TABLES) == [35, 15, 15, 20, 15]
    ours.men = 0
    assert breakdown(ours, "winner", TABLES) == [60, 50, 0, 0, 90]


def test_replacements_are_needed_above_a_tenth_and_optional_up_to_it():
    assert (after(10).must_replace, after(10).men, after(10, top_up=True).men) == (False, 90, 100)
    assert (after(11).must_replace, after(11).men) == (True, 100)


def test_green_recruits_cover_a_fifth_and_beyond_it_lower_the_value_unless_seasoned_ones_are_found():
    assert [(r.greens, r.veterans, r.points) for r in (after(20, veterans=0), after(35), after(35, veterans=5))] == [
        (20, 0, 1),
        (20, 15, 1),
        (30, 5, 0.9),
    ]


@pytest.mark.parametrize(("small", "shares"), [(False, [20, 40, 60, 80, 100, 100]), (True, [20, 24, 28, 32, 36, 40])])
def test_each_citation_spent_allows_more_green_recruits(small, shares):
    battle = staged(line(), line(), switches={"small_citation_bonus": small})
    assert [green_allowance(spent, GAME.tables(battle)) for spent in range(6)] == shares


def test_a_citation_is_either_spent_or_banked():
    spent, banked = after(40, citations=2, spend=1, veterans=0), after(40, citations=2, veterans=0)
    assert (spent.points, spent.banked, spent.morale) == (1, 1, "E")
    assert (banked.points, banked.banked, banked.morale) == (0.8, 2, "D")
    with pytest.raises(NotOpen, match="only 2 citations"):
        after(citations=2, spend=3)


def test_four_citations_in_one_battle_become_a_medal_and_a_level_of_points():
    decorated = after(citations=5, points=2.5)
    assert (decorated.medals, decorated.points, decorated.banked, decorated.morale) == (1, 3.5, 1, "E")


def test_the_totals_of_the_experience_table():
    for below, grade, total in zip(GRADES, GRADES[1:], (2, 4, 7, 11, 16), strict=False):
        assert (promote(below, total - 1, TABLES)[0], promote(below, total, TABLES)[0]) == (below, grade)


def test_a_unit_starts_at_its_grades_total():
    assert (after(citations=2, morale="C").morale, after(citations=3, morale="C").morale) == ("C", "B")


def test_from_the_lowest_grade_to_elite_takes_five_battles_and_the_surplus_is_kept():
    grades = ["E"]
    for _ in range(5):
        grade, banked, levels = promote(grades[-1], 30, TABLES)
        assert (banked, levels) == (30, 0)
        grades.append(grade)
    assert grades == list(GRADES)


def test_an_elite_unit_gains_a_level_of_points_for_four_banked_citations():
    elite = after(citations=3, banked=18, morale="Elite")
    assert (elite.morale, elite.points, elite.banked) == ("Elite", 2, 17)


def test_the_consequences_are_the_new_roster_without_the_eliminated():
    battle = conceded([unit(troop="spearmen"), unit()], [unit()])
    first, second = battle.sides[0].units
    first.men, first.citations, second.men, battle.sides[1].units[0].men = 50, 3, 0, 0
    blue, red = GAME.consequences(battle)
    assert blue["changes"]["units"] == [
        {
            "id": first.key,
            "name": "Unit",
            "type": "infantry",
            "troop": "spearmen",
            "men": 100,
            "points": 1,
            "morale": "B",
            "citations": 7,
        }
    ]
    assert red["lost"]
