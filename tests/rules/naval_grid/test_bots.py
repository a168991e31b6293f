"""NPC captains, and the balance of whole fights."""

import random
from collections import Counter
from copy import deepcopy
from statistics import median

import pytest

from support.grid_fights import GAME, Bench, monster, officer, play_out, scenario, ship
from weathergage.core.definitions import bundled
from weathergage.core.dice import Streams
from weathergage.core.table import Table
from weathergage.naval_grid import flow
from weathergage.naval_grid.geometry import distance, in_arc, offset, pose_of
from weathergage.naval_grid.terrain import known_sea

DUEL = bundled().get("scenario", "duel")
FIGHTS = 1000


def check_invariants(fight):
    for each in fight.ships:
        assert each.leaks <= each.worst
        assert each.hull <= each.maximum
        assert min(each.points, each.hands, each.countdown, *(weapon.wait for weapon in each.weapons), 0) == 0
        assert all(0 <= left <= 2 * each.gunners for left in each.loading)
        assert 0 <= each.chained <= 4
        assert 0 <= each.x < fight.width
        assert 0 <= each.y < fight.height
        assert not each.countdown or each.fate == "fighting"
        assert each.fate not in ("sunk", "slain") or each.hull <= each.threshold
        assert not each.hidden or fight.surprise
    assert len(set(fight.queue)) == len(fight.queue)


def results(fights):
    return Counter((outcome := GAME.outcome(fight)).winner or outcome.result for fight in fights)


def test_the_duel_is_even_decisive_and_brisk():
    fights = [play_out(DUEL, seed, check_invariants) for seed in range(FIGHTS)]
    tally, steps = results(fights), median(fight.step for fight in fights)
    print(tally, steps)
    assert 0.45 <= tally["blue"] / (tally["blue"] + tally["red"]) <= 0.55
    assert tally["draw"] < 0.15 * FIGHTS
    assert tally["undecided"] < 0.03 * FIGHTS
    assert 10 <= steps <= 25


def against_random_play(seed):
    """Red answers each question of its turn with any legal choice, and never strikes."""
    table, chooser = Table("naval_grid", Streams(seed), recording=False), random.Random(seed)
    fight = GAME.start(DUEL, table)
    red = fight.ships[1]
    red.flee = False
    while GAME.outcome(fight) is None:
        red.opening["lead"] = chooser.choice(("first", "last"))
        if fight.acting is red:
            offered = GAME.choices(fight, red.seat, table)
            for row in ("course", "reload", "fire", "patch"):
                if options := [choice for choice in offered if choice.data["row"] == row]:
                    GAME.apply(fight, red.seat, chooser.choice(options).action, table)
        flow.move_on(fight, table, unattended=True)
        check_invariants(fight)
    return fight


@pytest.mark.parametrize("fights", [100, pytest.param(FIGHTS, marks=pytest.mark.long)])
def test_the_gunner_beats_random_legal_play(fights):
    tally = results(against_random_play(seed) for seed in range(fights))
    print(tally)
    assert tally["blue"] >= 0.9 * fights


@pytest.mark.parametrize("guns", [False, pytest.param(True, marks=pytest.mark.long)])
def test_ramming_does_not_dominate_the_gunner(guns):
    document = deepcopy(DUEL)
    red = document["sides"][1]["ships"][0]
    red["temperament"], red["ship"]["naval_grid"] = "rammer", {} if guns else {"range": 0}
    tally = results(play_out(document, seed, check_invariants) for seed in range(FIGHTS))
    print(tally)
    assert 0 < tally["red"] < 0.6 * FIGHTS


@pytest.mark.parametrize("name", ["kraken", "squadron"])
def test_either_side_can_win_the_other_scenarios(name):
    tally = results(play_out(bundled().get("scenario", name), seed, check_invariants) for seed in range(100))
    assert min(tally["blue"], tally["red"]) >= 10
    assert tally["undecided"] <= 3


def test_twenty_a_side_of_every_hull_and_monster_fight_to_an_end():
    hulls = sorted(bundled().all("hull"))
    assert len(hulls) >= 10
    assert len(bundled().all("weapon")) == 4
    ships = [{"ship": {"name": hull, "hull": hull}} for hull in hulls * 2]
    beasts = [{"monster": kind} for kind in bundled().all("monster")]
    document = scenario(ships[:20], ships[:15] + beasts, surprise_steps=2)
    assert len({(each.x, each.y) for each in GAME.start(document, Bench().table).ships}) == 40
    assert results(play_out(document, seed, check_invariants) for seed in range(3))["undecided"] == 0


def left_alone(red, blue=None):
    """Red's turn, as its own captain plays it."""
    bench = Bench(blue, red).begin().turn()
    bench.red.flee = None
    return bench


def test_a_gunner_steers_for_a_broadside_and_fires():
    assert left_alone(ship(13, 8, "west")).act("next").blue.leaks == 34


def test_a_gunner_with_empty_guns_leaves_the_arc_of_a_loaded_enemy():
    bench = left_alone(ship(11, 6))
    bench.red.loading = [16]
    assert in_arc(*offset(pose_of(bench.blue), 11, 6), 4)
    assert not in_arc(*offset(pose_of(bench.blue), bench.act("next").red.x, bench.red.y), 4)


def test_a_rammer_rams_and_a_gunner_does_not():
    assert left_alone(ship(10, 8, "west", temperament="rammer")).act("next").rolls("ram")
    assert not left_alone(ship(10, 8, "west")).act("next").rolls("ram")


def test_a_runner_opens_the_distance_and_slows_its_pursuer_with_chain():
    bench = left_alone(ship(11, 8, temperament="runner", crew=[officer("gunner")])).act("next")
    assert (distance(bench.blue, bench.red), bench.blue.chained) == (4, 1)


def test_a_beaten_gunner_runs_and_strikes_once_helpless():
    bench = left_alone(ship(11, 8, "east"))
    bench.red.hull = 30
    assert bench.act("next").red.x == 13
    bench = left_alone(ship(11, 8))
    bench.red.hull, bench.red.points, bench.red.loading = 30, 0, [16]
    assert bench.act("next").red.fate == "struck"


@pytest.mark.parametrize(("hull", "loading"), [(-3, [16]), (-30, [8])])
def test_the_gunners_go_to_the_leaks_only_if_that_can_save_the_ship(hull, loading):
    bench = left_alone(ship(11, 8))
    bench.red.hull, bench.red.loading = hull, [16]
    assert bench.act("next").red.loading == loading


def test_a_monster_closes_under_water():
    bench = left_alone(monster("kraken", 16, 8)).act("next")
    assert (bench.red.x, bench.red.submerged) == (14, True)


@pytest.mark.parametrize("temperament", ["gunner", "rammer", "runner"])
def test_a_bots_orders_do_not_depend_on_the_enemys_secrets(temperament):
    for x in range(9, 16):
        bench = left_alone(ship(x, 7, "west", temperament=temperament))
        before = flow.foreseen(bench.fight, bench.red, bench.table)
        blue = bench.blue
        blue.hull, blue.points, blue.hands, blue.loading, blue.firepower, blue.speed = 1, 0, 1, [16], 999, 0
        assert flow.foreseen(bench.fight, bench.red, bench.table) == before


@pytest.mark.parametrize("name", ["broadsides", "convoy", "narrows"])
def test_nor_do_they_in_the_adventure_edition_or_on_a_chart(name):
    """In each of her turns, with the enemy's figures changed, hidden reefs gone and reinforcements moved."""
    table = Table("naval_grid", Streams(2))
    fight = GAME.start(bundled().get("scenario", name), table)
    while GAME.outcome(fight) is None:
        if fight.acting is fight.ships[0]:
            twin = deepcopy(fight)
            twin.terrain = tuple(known_sea(fight, "blue").rows) if fight.bounded else ()
            for foe in twin.ships[1:]:
                foe.hull, foe.maximum, foe.points, foe.hands, foe.firepower, foe.temperament = 9, 999, 0, 1, 5, "rammer"
                foe.loading = [16] * len(foe.loading)
                foe.x, foe.y = (1, 1) if foe.is_unseen or foe.is_expected else (foe.x, foe.y)
            twin.put_under(fight.rules)
            assert flow.foreseen(twin, twin.ships[0], table) == flow.foreseen(fight, fight.ships[0], table)
        flow.move_on(fight, table, unattended=True)
