"""Land, reefs, shallows, fog, currents, edges, repainting, and captains who steer among them."""

import random
from fractions import Fraction
from itertools import product

import pytest

from support.grid_fights import FAIL, GAME, PASS, Bench, all_pcs, chart, monster, play_out, scenario, ship
from weathergage import Match
from weathergage.checking import check
from weathergage.core.errors import Refusal
from weathergage.naval_grid.terrain import Sea, is_in_sight
from weathergage.naval_grid.ways import Route, by_water

FAR = ship(22, 14, grid={"speed": 0})


def among(cells, blue=None, red=FAR, exits=("east",), pilots=(), **options):
    more = {"chart": chart(cells, exits=list(exits), pilots=list(pilots))} | options.pop("more", {})
    return Bench(blue or ship(8, 8), red, more=more, **options)


def test_land_stops_a_ship():
    bench = among({(8, 6): "#"}).begin()
    assert ["advance", "advance"] not in [choice.action["moves"] for choice in bench.choices(row="course")]
    with pytest.raises(Refusal, match="no way through"):
        bench.turn("advance", "advance")


def test_land_stops_shots_and_sight():
    bench = among({(9, 8): "#", (9, 7): "#"}, red=ship(11, 8)).begin()
    assert [len(bench.view(seat)["ships"]) for seat in ("blue", "public", "gm")] == [1, 1, 2]
    assert not bench.turn(fire="arc").rolls("cannon")
    assert "sighted" in bench.turn("advance", "advance").turn("advance", "advance").types("public")
    assert len(bench.view("blue")["ships"]) == 2


@pytest.mark.parametrize(("x", "seen"), [(10, True), (11, False)])
def test_fog_hides_all_but_what_is_close(x, seen):
    assert len(among({(x, 8): "f"}, red=ship(x, 8)).begin().view("blue")["ships"]) == 1 + seen


def crosses(one, other, cell):
    """By exact clipping: whether the line between two centres passes through the inside of a cell."""
    low, high = Fraction(0), Fraction(1)
    for start, end, centre in zip(one, other, cell, strict=True):
        if start == end:
            if start != centre:
                return False
        else:
            near, far = sorted(Fraction(2 * (centre - start) + side, 2 * (end - start)) for side in (-1, 1))
            low, high = max(low, near), min(high, far)
    return low < high


def squeezes_between(one, other, screens):
    """Whether the line passes through a corner at which two screening cells touch, one on each side of it."""
    (x, y), (to_x, to_y) = one, other
    for (ax, ay), (bx, by) in product(screens, repeat=2):
        if abs(ax - bx) == abs(ay - by) == 1:
            sides = [(to_x - x) * (py - y) - (to_y - y) * (px - x) for px, py in ((ax, ay), (bx, by))]
            along = (ax + bx - 2 * x) * (to_x - x) + (ay + by - 2 * y) * (to_y - y)
            is_between = 0 < along < 2 * ((to_x - x) ** 2 + (to_y - y) ** 2)
            if sum(sides) == 0 and sides[0] and is_between and not {(ax, ay), (bx, by)} & {one, other}:
                return True
    return False


@pytest.mark.parametrize("seed", range(3))
def test_sight_agrees_with_brute_force(seed):
    chooser, cells = random.Random(seed), list(product(range(9), range(7)))
    signs = {cell: chooser.choice("#f" + "." * 9) for cell in cells}
    sea = Sea(tuple(chart(signs, 9, 7)["terrain"]), (), 2)
    for one, other in chooser.sample(list(product(cells, repeat=2)), 700):
        is_far = max(abs(one[0] - other[0]), abs(one[1] - other[1])) > 2
        screens = [cell for cell in cells if signs[cell] in ("#f" if is_far else "#")]
        hidden = any(crosses(one, other, cell) for cell in screens if cell not in (one, other))
        hidden = hidden or squeezes_between(one, other, screens) or (is_far and "f" in (signs[one], signs[other]))
        assert is_in_sight(sea, *one, *other) is not hidden, (one, other)


def test_shots_agree_with_brute_force():
    land = [(10, 7), (7, 9), (6, 7), (10, 10)]
    for x, y in product(range(3, 14), range(4, 13)):
        if (x, y) not in land:
            # A consort alongside keeps the target in sight, so that only the line of fire is tried.
            bench = among(dict.fromkeys(land, "#"), [ship(8, 8), ship(x, y)], ship(x, y)).begin().turn(fire="arc")
            in_arc = abs(y - 8) < abs(x - 8) <= 4
            assert bool(bench.rolls("cannon")) is (in_arc and not any(crosses((8, 8), (x, y), cell) for cell in land))


@pytest.mark.parametrize("size", [(12, 9), (70, 60)])
def test_distances_by_water_agree_with_a_plain_search(size):
    chooser, cells = random.Random(1), list(product(*map(range, size)))
    signs = {cell: chooser.choice("#rs......") for cell in cells} | {(3, 3): "."}
    sea, found, edge = Sea(tuple(chart(signs, *size)["terrain"]), (), 2), {(3, 3): 0}, [(3, 3)]
    for x, y in edge:
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if signs.get(near, "#") in ".s" and near not in found:
                found[near] = found[x, y] + 1
                edge.append(near)
    for cell in chooser.sample([cell for cell in cells if signs[cell] == "."], 40):
        way = by_water(sea, "shallow", Route((3, 3)), *cell)
        assert (way and way.advances(*cell)) == found.get(cell)


def test_a_reef_holes_and_grounds_and_the_helmsman_works_her_off():
    bench = among({(8, 7): "r"}, trouble=True).begin()
    assert bench.choices(row="course")[1].data["warning"]["$"] == "naval_grid.warning.reef"
    blue = bench.turn("advance", reef=[2, 3, 3]).blue
    assert (blue.y, blue.leaks, blue.troubles, bench.view()["ships"][0]["aground"]) == (7, 20 + 12, ["holed"], True)
    with pytest.raises(Refusal, match="cannot move"):
        bench.turn().turn("port")
    assert bench.turn(manoeuvre=FAIL).turn().blue.y == 7
    assert (bench.turn(manoeuvre=PASS).blue.y, blue.grounded_from) == (8, None)


@pytest.mark.parametrize(
    ("entry", "aground"), [(ship(8, 8), True), (ship(8, 8, hull="sloop"), False), (monster("kraken", 8, 8), False)]
)
def test_only_small_hulls_pass_the_shallows(entry, aground):
    bench = among({(8, 7): "s"}, entry).begin(navigation=[1, 90])
    blue = bench.turn("advance").blue
    assert (blue.grounded_from is not None, blue.leaks) == (aground, 0)


def test_a_current_sets_a_ship_a_cell_but_never_ashore():
    assert among({(8, 7): ">"}).begin().turn("advance").blue.x == 9
    assert among({(8, 7): ">", (9, 7): "#"}).begin().turn("advance").blue.x == 8


def test_headway_does_not_carry_her_onto_a_hazard_that_she_knows():
    def ends(sign):
        return (
            among({(9, 8): sign}, ship(8, 8, "east"), wind=True, headway=True).begin(lookout=[FAIL] * 4).turn().blue.x
        )

    assert [ends(sign) for sign in "r#R"] == [8, 8, 9]


def test_a_hidden_reef_is_on_no_chart_until_the_lookout_finds_it():
    def seen(bench):
        return [bench.view(seat)["chart"]["terrain"][3][8] for seat in ("blue", "public", "red", "gm")]

    bench = among({(8, 3): "R"}).begin()
    assert seen(bench) == [".", ".", ".", "R"]
    assert seen(bench.turn("advance")) == ["r", "r", ".", "r"]
    assert seen(among({(8, 3): "R"}, pilots=["red"]).begin(lookout=[FAIL] * 4).turn("advance")) == [".", ".", "r", "R"]


def test_a_ship_that_strikes_a_hidden_reef_shows_it_to_all():
    bench = among({(8, 7): "R"}).begin(lookout=[FAIL] * 4)
    assert not any(choice.data["warning"] for choice in bench.choices("blue", "course"))
    assert (bench.turn("advance", "advance").blue.y, bench.view("red")["chart"]["terrain"][7][8]) == (7, "r")


def test_a_chart_with_terrain_has_edges_and_only_some_are_ways_out():
    with pytest.raises(Refusal, match="no way through"):
        among({}, ship(8, 0)).begin().turn("advance")
    bench = among({}, ship(23, 2, "east")).begin().turn("advance")
    assert (bench.blue.fate, bench.outcome.winner) == ("escaped", "red")


def test_the_gm_repaints_during_play_but_not_under_a_ship():
    match = Match.start(scenario(), 1)
    match.apply("gm", {"type": "auto"})
    match.apply("gm", {"type": "paint", "terrain": "hidden_reef", "cells": [[0, 0]], "exits": ["west"]})
    assert match.act("gm", {"type": "paint", "terrain": "land", "cells": [[1, 0]]})
    charts = [match.view(seat)["chart"] for seat in ("gm", "blue")]
    assert [(one["terrain"][0][:3], one["exits"]) for one in charts] == [("R#.", ["west"]), (".#.", ["west"])]
    blue = match.state.ships[0]
    for action in (
        {"type": "paint", "terrain": "land", "cells": [[blue.x, blue.y]]},
        {"type": "move_piece", "piece": "ship1", "x": 1, "y": 0},
        {"type": "set", "values": {"ship1.x": 1, "ship1.y": 0}},
    ):
        with pytest.raises(Refusal, match="brigantine 8,8 on land"):
            match.apply("gm", action)


def test_a_ship_placed_on_land_is_refused_by_name_and_one_not_placed_finds_water():
    island = chart({(x, y): "#" for x in range(6, 11) for y in range(5, 10)})
    with pytest.raises(Refusal, match="The Gull is on land, at I9"):
        check(scenario(ship(8, 8, name="Gull"), more={"chart": island}))
    blue = Bench({"ship": "petrel"}, more={"chart": island}).blue
    assert island["terrain"][blue.y][blue.x] == "."


@pytest.mark.parametrize("edition", ["book", "adventure"])
def test_captains_find_each_other_round_an_island_and_its_reefs(edition):
    cells = {(x, y): "#" if 10 < x < 13 and 3 < y < 12 else "r" for x in range(10, 14) for y in range(3, 13)}
    document = scenario(
        ship(3, 8, "east"), ship(20, 8, "west"), more={"chart": chart(cells, exits=[]), "edition": edition}
    )

    def never_aground(fight):
        assert not any(each.grounded_from for each in fight.ships)

    assert {GAME.outcome(play_out(document, seed, never_aground)).result for seed in range(10)} <= {"win", "draw"}


def test_a_small_ship_flees_over_shallows_that_her_pursuer_must_go_round():
    bank = {(12, y): "s" for y in range(1, 16)}
    bench = among(bank, ship(6, 8, "east"), ship(10, 8, "east", "sloop", temperament="runner"))
    while not bench.outcome:
        GAME.auto(bench.fight, bench.table)
        assert bench.blue.x != 12 or bench.blue.y == 0
    assert (bench.red.fate, bench.red.y) == ("escaped", 8)


def test_a_small_ship_fights_from_the_shallows():
    bank = {(x, y): "s" for x in range(12, 20) for y in range(16)}
    document = scenario(
        ship(4, 8, "east", crew=all_pcs()),
        ship(13, 8, "west", "sloop"),
        more={"chart": chart(bank), "edition": "adventure"},
    )
    sheltered = []
    for seed in range(5):
        play_out(document, seed, lambda fight: sheltered.append(fight.ships[1].x >= 12))
    assert sum(sheltered) > 0.6 * len(sheltered)


def test_no_card_that_the_players_see_is_headed_by_a_ship_behind_land():
    bench = among({(14, y): "#" for y in range(16)}, red=ship(20, 8, name="Phantom")).begin()
    bench.blue.hull = 0
    assert "sinking_plainly" in bench.rest().types("public")
    assert "Phantom" not in str(bench.told("public"))
