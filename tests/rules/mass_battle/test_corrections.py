"""Battles that make sense for any shape of army, an end declared by the GM, and rules that change under a battle."""

import copy
from fractions import Fraction
from itertools import product

import pytest

from support.battles import GAME, TABLES, line, quiet_table, scenario, seated, split, staged, unit
from support.dice import scripted
from weathergage.checking import check, warnings
from weathergage.core.definitions import bundled
from weathergage.core.errors import Invalid, NotOpen
from weathergage.core.events import told
from weathergage.core.wording import say
from weathergage.mass_battle.combat import matrix_row
from weathergage.mass_battle.modifiers import battalion, chance_of_rout, loss_divisor, weigh
from weathergage.mass_battle.morale import take_losses
from weathergage.match import Match


def rules_with(change):
    rules = copy.deepcopy(bundled().get("rules", "mass_battle"))
    change(rules)
    return rules


@pytest.mark.parametrize("men", [5, 12, 120, 499])
def test_small_losses_add_up_to_the_same_share_of_any_unit(men):
    (ours,) = staged([unit(men=men)], line()).sides[0].units
    for rounds in range(1, 41):
        take_losses([ours], 1, [])
        assert ours.men == men - (men * rounds + 50) // 100


@pytest.mark.parametrize(("value", "divisor"), [(50, 1), (599, 1), (600, 2), (900, 3), (5556, 18)])
def test_a_far_stronger_battalion_divides_its_losses(value, divisor):
    assert loss_divisor(value, 100, TABLES) == divisor


def test_ten_thousand_men_lose_only_what_sixty_could_cost_them():
    battle = staged([unit("left", 10_000)], [unit("left", 60), unit()])
    table = scripted("mass_battle", 50, 50, 2, 1, 1, 1, 1, 99)
    GAME.apply(battle, "gm", {"type": "fight"}, table)
    assert battle.sides[0].units[0].men == 10_000 - 4
    assert any("divided by 55" in event["text"] for event in told(table.events, "public", "en"))


@pytest.mark.parametrize("units", [1, 2, 20])
def test_terrain_weighs_by_value_however_the_elves_are_split(units):
    elves = [unit("left", 200 // units, 6, troop="elf_archers")] * units
    battle = staged([*elves, *[unit("left", 200, 2)] * 3], [unit("left", 1200, 2)], terrain="forest")
    ours, theirs = (battalion(side, "left", TABLES) for side in battle.sides)
    weigh(battle, ours, theirs, TABLES)
    assert ours.terms == ((8, "mass_battle.term.home"),)


@pytest.mark.parametrize(("idle", "falls"), [(False, False), (True, True)])
def test_by_the_text_units_in_transit_leave_the_reserve_undefended(idle, falls):
    battle = staged([unit("centre")], [unit("transit")], sequence=["centre", "left"], switches={"transit_idle": idle})
    GAME.apply(battle, "gm", {"type": "fight"}, scripted("mass_battle", 45, 40, 1, 1, 50))
    assert battle.is_over == falls
    assert ({"id": "transit", "origin": "departure"} in GAME.view(battle, "gm", quiet_table())["notes"]) != idle


@pytest.mark.parametrize(
    ("lead", "cover", "theirs"), [(0, 0, 0), (-35, 10, 0), (20, 20, 10), (-120, 0, 0), (150, 0, 30)]
)
def test_the_chance_of_a_rout_matches_every_pair_of_dice(lead, cover, theirs):
    gaps = [ours + lead - other for ours, other in product(range(1, 101), repeat=2) if ours + lead != other]
    risks = [
        matrix_row(gap - theirs, TABLES).to_loser if gap > 0 else matrix_row(-gap - cover, TABLES).to_winner
        for gap in gaps
    ]
    assert chance_of_rout(lead, cover, theirs, TABLES) == Fraction(sum(risks), 100 * len(gaps))


@pytest.mark.parametrize(("count", "warned"), [(3, True), (4, False)])
def test_set_up_warns_that_fewer_than_four_units_cannot_hold_the_field(count, warned):
    found = [say(what, "en") for _path, what in warnings(check(scenario(split(count, 100), split(20, 100))))]
    assert ["cannot hold the field" in what for what in found] == [True] * warned


def declared(winner):
    match = Match.start(scenario(line(), line()), 1)
    match.apply("gm", {"type": "auto"})
    match.apply("gm", {"type": "end", "winner": winner})
    return match


def test_an_end_by_overrule_has_that_winners_aftermath():
    match = declared("red")
    blue, red = match.view()["sides"]
    assert (blue["aftermath"]["withdrawal_losses"], red["aftermath"]["story"]) == (30, "This army keeps the field.")
    assert [side["aftermath"]["casualties"][0]["share"] for side in (blue, red)] == [35, 30]
    match.apply("blue", {"type": "refit", "supply": "none"})
    match.apply("gm", {"type": "proceed"})
    assert match.state.phase == "done"


def test_naming_another_winner_gives_the_first_loser_its_men_back():
    match = declared("red")
    match.apply("gm", {"type": "end", "winner": "blue"})
    assert [sum(each.men for each in side.units) for side in match.state.sides] == [300, 270]


@pytest.mark.parametrize(
    "change",
    [
        lambda rules: rules["movement"].update(command_die="1000d1000"),
        lambda rules: rules["withdrawal"].update(pursuit="21d6"),
        lambda rules: rules["matrix"]["rows"][2].update(loser="1000d2"),
    ],
)
def test_a_roll_of_too_many_dice_is_refused_on_saving(change):
    with pytest.raises(Invalid, match="20 dice at most"):
        check(rules_with(change))


def test_a_tactical_row_in_use_cannot_be_taken_from_under_a_battle_or_a_scenario():
    document = scenario(line(), line(), {"positions": {"left": ["high_ground"]}})
    without = bundled().overlay([check(rules_with(lambda rules: rules["tactical"]["rows"].pop(0)))])
    match = Match(Match.start(document, 1).save(), without)
    assert match.view()["sides"][0]["positions"]["left"] == []
    with pytest.raises(NotOpen, match=r"High ground.*Left wing"):
        match.apply("gm", {"type": "set", "values": {}})
    with pytest.raises(Invalid, match="High ground"):
        Match.start("saved", 1, without.overlay([document | {"kind": "scenario", "id": "saved"}]))


def test_changed_switches_reach_a_battle_unless_its_scenario_set_them():
    changed = bundled().overlay(
        [rules_with(lambda rules: rules["switches"].update(round_limit=9, ties_contested=True))]
    )
    saved = Match.start(scenario(line(), line(), switches={"round_limit": 20}), 1).save()
    switches = Match(saved, changed).view()["switches"]
    assert (switches["round_limit"], switches["ties_contested"]) == (20, True)


def test_a_deployment_made_on_screen_survives_a_trip_to_paper():
    match = seated(scenario(line(), line()), "blue")
    match.apply("blue", {"type": "order", "units": ["B1", "B2"], "to": "left"})
    assert next(value for value in GAME.values(match.state) if value.key == "blue.B1.place").get() == "left"
    match.apply("gm", {"type": "set", "values": {"round": 2, "blue.B2.place": "reserve"}})
    assert [each.place for each in match.state.sides[0].units] == ["left", "reserve", "reserve"]


def test_skip_plays_on_to_the_first_rout_on_one_card():
    skipped, stepped = Match.start("field", 2), Match.start("field", 2)
    events = skipped.act("gm", {"type": "skip"})
    assert len({event["card"]["key"] for event in events}) == 1
    stepped.apply("gm", {"type": "proceed"})
    while all(event["type"] != "mass_battle.routed" for event in stepped.act("gm", {"type": "fight", "round": True})):
        stepped.apply("gm", {"type": "proceed"})
    assert skipped.state == stepped.state
    assert skipped.state.round > 1


def test_skip_keeps_a_players_orders_and_stops_for_real_dice():
    match = seated(scenario([unit()] * 8, [unit()] * 8), "blue")
    match.apply("blue", {"type": "order", "units": ["B1", "B2", "B3", "B4"], "to": "left"})
    match.apply("gm", {"type": "dice", "who": "players"})
    match.apply("gm", {"type": "skip"})
    assert match.pending.seat == "blue"
    match.apply("gm", {"type": "answer", "rest": True})
    assert match.state.combats


def test_skip_never_concedes_for_a_player():
    match = seated(scenario(line(), line(), {"commander": {"breaking_point": 100}}), "blue")
    match.apply("gm", {"type": "proceed"})
    match.apply("gm", {"type": "set", "values": {"phase": "movement", "blue.B1.men": 50}})
    conceded = Match(match.save())
    for each in (match, conceded):
        each.apply("gm", {"type": "skip"})
    assert (match.state.round > 1, conceded.state.round, conceded.state.winner) == (True, 1, "red")


def test_a_round_tells_one_line_a_zone_and_folds_its_sums():
    match = Match.start(scenario([unit(men=200)] * 3, [unit()] * 3), 5)
    match.apply("gm", {"type": "auto"})
    assert match.view()["zones"][0]["next"]["story"] == "Edge to Blue army (weight of numbers)."
    events = match.act("gm", {"type": "fight", "round": True})
    clashes = [event["text"] for event in events if event["type"] == "mass_battle.clash"]
    assert len(clashes) == 3
    assert all(event.get("minor") for event in events if event["rolls"])
    assert all(any(zone["glance"][0] in clash for clash in clashes) for zone in match.view("public")["zones"])


def test_a_free_actions_reward_counts_in_its_zone_for_one_round():
    match = Match.start(scenario(line(), line()), 1)
    match.apply("gm", {"type": "auto"})
    match.apply("blue", {"type": "attempt", "text": "I fire the heather"})
    match.apply("gm", {"type": "grant", "seat": "blue", "effect": "left"})
    assert [zone["next"]["forces"]["blue"]["score"] for zone in match.view()["zones"]] == [10, 0, 0]
    match.apply("gm", {"type": "fight", "round": True})
    assert match.state.sides[0].feats == []
