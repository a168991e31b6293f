"""Repairs and upgrades in shipyard."""

from fractions import Fraction

import pytest

from support.grid_fights import Bench, officer
from weathergage import Match
from weathergage.campaign import shipyard
from weathergage.checking import check
from weathergage.core.definitions import bundled
from weathergage.core.errors import Refusal
from weathergage.core.events import told

BRIG = {
    "name": "Brig",
    "hull": "brigantine",
    "crew": [officer("lookout", upgrade=30), officer("carpenter", upgrade=75)],
}


def work(ship, *works, roll=1):
    spent = 0
    for each in works:
        done = shipyard.carry_out(ship, each, bundled(), roll=roll)
        ship, spent = check(done.ship), spent + done.cost
    return ship, spent


@pytest.mark.parametrize(
    ("status", "job", "after", "cost"),
    [
        ("badly_damaged", "repair", "damaged", 200),
        ("damaged", "repair", "intact", 100),
        ("badly_damaged", "full_repair", "intact", 300),
    ],
)
def test_repairs(status, job, after, cost):
    ship, spent = work(BRIG | {"status": status, "damage": 0.5}, job)
    assert (ship["status"], ship["damage"], spent) == (after, 0, cost)


def test_money_stays_exact():
    hull = bundled().get("hull", "rowing_boat") | {"price": 105}
    ship = {"name": "Skiff", "hull": "rowing_boat", "status": "badly_damaged"}
    assert shipyard.quotes(ship, bundled().overlay([hull]))[0].cost == 2.1


@pytest.mark.parametrize(
    ("works", "cost"),
    [
        (["yard_speed"], 2500),
        (["yard_hull"] * 2, 5000),
        (["yard_hull", "yard_speed"] * 2, 10_000),
        (["crew_speed"], 2000),
        (["crew_hull"] * 3, 6000),
        (["crew_hull", "crew_speed"] * 3, 12_000),
    ],
)
def test_upgrades_cost_shares_of_the_base_price(works, cost):
    ship, spent = work(BRIG, *works)
    assert spent == cost
    assert ship["upgrades"].get("speed", 0) + ship["upgrades"].get("hull", 0) == len(works)


@pytest.mark.parametrize(
    ("before", "job", "reason"),
    [
        ([], "repair", "nothing to repair"),
        (["yard_speed"] * 2, "yard_speed", "level 2"),
        (["crew_speed"] * 3, "crew_speed", "level 3"),
        (["yard_hull", "crew_speed", "crew_speed"], "crew_speed", "once a yard"),
    ],
)
def test_caps(before, job, reason):
    ship, _spent = work(BRIG, *before)
    assert next(quote for quote in shipyard.quotes(ship, bundled()) if quote.work == job).barred
    with pytest.raises(Refusal, match=reason):
        work(ship, job)


def test_a_level_already_earned_is_kept_after_yard_work():
    assert work(BRIG, *["crew_speed"] * 3, "yard_hull")[0]["upgrades"] == {"speed": 3, "hull": 1, "yard": True}


def test_a_failure_costs_the_materials_and_a_level_even_below_base():
    ship, spent = work(BRIG, *["crew_hull"] * 11, roll=76)
    assert (ship["upgrades"], spent) == ({"hull": -11}, 22_000)
    assert Bench({"ship": ship}).blue.maximum == 1
    assert work(ship, "yard_hull")[0]["upgrades"]["hull"] == -10


def test_the_best_pc_leads_the_work_unless_another_is_named():
    assert [shipyard.quotes(BRIG, bundled(), foreman)[-1].chance for foreman in (None, 0)] == [0.75, 0.3]
    with pytest.raises(Refusal, match="needs a PC"):
        work({"name": "Brig", "hull": "brigantine"}, "crew_hull")


def test_the_roll_is_typed_or_seeded_and_explained():
    done = shipyard.carry_out(BRIG, "crew_hull", bundled(), roll=80, modifier=5)
    assert done.success
    assert "80 (real dice), needing 80 or less" in told(done.events, "gm", "en")[0]["details"][0]
    results = [shipyard.carry_out(BRIG, "crew_hull", bundled(), seed=seed).success for seed in [*range(20)] * 2]
    assert results[:20] == results[20:]
    assert len(set(results)) == 2
    with pytest.raises(Refusal, match="cannot come from 1d100"):
        work(BRIG, "crew_hull", roll=101)


@pytest.mark.parametrize(
    ("skill", "levels", "cost", "three_running"),
    [
        (50, "0", None, "1/8"),
        (60, "1/5", 10_000, "27/125"),
        (75, "1/2", 4000, "27/64"),
        (90, "4/5", 2500, "729/1000"),
        (100, "1", 2000, "1"),
    ],
)
def test_the_risk_of_work_by_pcs(skill, levels, cost, three_running):
    ship, running = BRIG | {"crew": [officer("carpenter", upgrade=skill)]}, 1
    for level in range(3):
        tries = [shipyard.carry_out(ship, "crew_speed", bundled(), roll=roll) for roll in range(1, 101)]
        mean = Fraction(sum(done.ship["upgrades"]["speed"] - level for done in tries), 100)
        assert (mean, tries[0].cost / mean if mean else None) == (Fraction(levels), cost)
        ship, running = tries[0].ship, running * Fraction(sum(done.success for done in tries), 100)
    assert running == Fraction(three_running)


def test_a_botched_speed_upgrade_slows_the_ship():
    assert Bench({"ship": work(BRIG, "crew_speed", roll=76)[0]}).begin().blue.points == 8


def test_a_house_rule_on_hull_upgrades_reaches_all_three_sea_games():
    rules = bundled().get("rules", "naval_grid")
    house = bundled().overlay([rules | {"upgrades": rules["upgrades"] | {"hull_percent": 50}}])
    ships = [{"ship": bundled().get("ship", "petrel") | {"upgrades": {"hull": level}}} for level in (0, 2)]
    sides = [{"id": side, "ships": [ship]} for side, ship in zip(("blue", "red"), ships, strict=True)]

    def seen(**scenario):
        return Match.start(scenario, 1, house).view()["ships"]

    for plain, upgraded in (
        [ship["most_hit_points"] for ship in seen(game="voyage", days=3, ships=ships)],
        [ship["own"]["maximum"] for ship in seen(game="naval_grid", sides=sides)],
        [ship["max_hit_points"] for ship in seen(game="naval_abstract", sides=sides)],
    ):
        assert upgraded == 2 * plain


def test_the_first_work_by_a_yard_comes_with_a_warning():
    def warned(ship):
        return [quote.work for quote in shipyard.quotes(ship, bundled()) if quote.warning]

    assert warned(work(BRIG, *["crew_speed"] * 3)[0]) == ["yard_speed", "yard_hull"]
    assert warned(work(BRIG, "yard_hull")[0]) == []
