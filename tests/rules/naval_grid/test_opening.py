"""Surprise, command, speed, the helm contest, the quartermaster's help, and the end of a round."""

import pytest

from support.grid_fights import FAIL, PASS, Bench, all_pcs, monster, officer, ship
from weathergage import Match
from weathergage.core.errors import Refusal

SIZES = {"sloop": 1, "brigantine": 2, "frigate": 3}


def far_apart(**options):
    return Bench(ship(2, 8, "east"), ship(12, 8, "west"), **{"surprise_steps": 2} | options)


def test_the_better_lookout_acts_alone_and_unseen_for_the_surprise_steps():
    bench = far_apart().begin(lookout=[50, 20])
    assert (bench.red.hidden, bench.blue.hidden, bench.blue.points, bench.red.points) == (True, False, 0, 9)
    assert len(bench.rolls("command")) == 2
    for _ in range(2):
        assert (bench.fight.acting, bench.fight.round) == (bench.red, 0)
        bench.turn("advance")
    assert (bench.red.hidden, bench.fight.round) == (False, 1)
    assert bench.red.points == 9, "what was left of the surprise's points is lost"


def test_a_tied_contest_is_rolled_again():
    bench = far_apart().begin(lookout=[30, 30, 90, 10])
    assert [roll["rolled"] for roll in bench.rolls("lookout")[:4]] == [30, 30, 90, 10]
    assert bench.red.hidden


def test_a_contest_goes_to_the_higher_skill_minus_roll():
    sharp = ship(2, 8, crew=[officer("lookout", lookout=90)])
    assert Bench(sharp, ship(12, 8), surprise_steps=2).begin(lookout=[45, 20]).blue.hidden


def test_an_unseen_ship_is_spotted_at_three_cells_and_its_next_move_lapses():
    bench = Bench(ship(8, 8, "east"), ship(12, 8), surprise_steps=5).begin().turn("advance", "advance")
    assert (bench.blue.x, bench.blue.hidden, bench.fight.round) == (9, False, 1)
    assert "lapse.sighted" in bench.types()


def test_firing_ends_the_surprise():
    bench = Bench(ship(8, 8), ship(12, 8), surprise_steps=5).begin().turn(fire="arc")
    assert (bench.blue.hidden, bench.fight.round, bench.red.leaks) == (False, 1, 34)


def test_there_is_no_surprise_between_ships_that_start_within_three_cells():
    bench = Bench(surprise_steps=2).begin()
    assert "no_surprise" in bench.types()
    assert bench.fight.round == 1


@pytest.mark.parametrize(("x", "y", "surprise"), [(11, 11, False), (12, 11, True)])
def test_a_diagonal_counts_as_one_cell(x, y, surprise):
    assert Bench(ship(8, 8), ship(x, y), surprise_steps=2).begin().blue.hidden is surprise


def test_the_length_of_a_surprise_can_be_dice():
    assert far_apart(surprise_steps="1d6").begin(surprise=5).fight.surprise == 5


def test_among_many_only_those_who_beat_every_enemy_lookout_are_unseen():
    blue, red = [ship(2, 2), ship(2, 4), ship(2, 6)], [ship(14, 2), ship(14, 4)]
    bench = Bench(blue, red, surprise_steps=2).begin(lookout=[10, 40, 20, 30, 90])
    assert [each.hidden for each in bench.fight.ships] == [True, False, True, False, False]


def test_the_opening_goes_initiative_command_speed_helm():
    bench = far_apart(surprise_steps=1).begin().turn()
    purposes = [roll["purpose"] for event in bench.told() for roll in event["rolls"]]
    assert purposes[:2] == ["lookout"] * 2
    assert purposes[-8:] == ["command"] * 4 + ["speed"] * 2 + ["navigation"] * 2


def test_the_captains_success_gives_ten_points_to_skills_for_that_round_only():
    bench = Bench(ship(8, 8, crew=all_pcs())).aid("guns").begin(command=[PASS, PASS])
    bench.aid("guns").turn("port", fire="before", look=["firepower"]).turn()
    assert [roll["target"] for roll in bench.rolls("command")[:2]] == [60, 60]
    assert [bench.rolls(skill)[0]["target"] for skill in ("navigation", "manoeuvre", "cannon")] == [70, 70, 70]
    assert bench.rolls("lookout")[-1]["target"] == 70
    assert (bench.rolls("aid")[0]["target"], bench.blue.points) == (25, 7)
    assert not bench.rest(3).blue.inspired


@pytest.mark.parametrize(
    ("pc", "rolls", "switches", "helps"),
    [
        (True, [FAIL, PASS], {}, True),
        (True, [PASS, FAIL], {}, False),
        (False, [PASS, PASS], {}, False),
        (False, [FAIL, PASS], {"npc_quartermasters_help": True}, True),
        (False, [FAIL, PASS], {"npcs_count_as_pcs": True}, True),
    ],
)
def test_help_takes_a_pc_quartermaster_and_their_own_command_roll(pc, rolls, switches, helps):
    bench = Bench(ship(8, 8, crew=[officer("quartermaster", pc=pc)]), **switches).begin(command=rolls)
    assert bench.blue.can_aid is helps
    if not helps:
        with pytest.raises(Refusal, match="Command roll" if pc else "Only a PC quartermaster"):
            bench.act("aid", bench.blue, choice="sails")


def test_speed_adds_the_ships_dice_its_upgrades_and_its_pcs_abilities():
    gifted = officer("helmsman")
    gifted["naval_grid"]["speed_bonus"] = 1
    bench = Bench(ship(8, 8, upgrades={"speed": 2}, crew=[gifted])).begin(speed=[6, 1])
    assert bench.blue.points == 13
    assert [term["reason"] for term in bench.rolls("speed")[0]["modifiers"]] == ["Upgrades", "PCs' abilities"]


@pytest.mark.parametrize(("hull", "shift"), SIZES.items())
@pytest.mark.parametrize(("morale", "sign"), [(1, -1), (20, -1), (21, 0), (80, 0), (81, 1), (100, 1)])
def test_morale_shifts_speed_by_size(hull, shift, morale, sign):
    assert Bench(ship(8, 8, hull=hull, morale=morale, grid={"speed": 9})).begin().blue.points == 9 + sign * shift


def test_morales_effects_are_fixed_when_the_fight_starts():
    bench = Bench(ship(8, 8, morale=90))
    bench.blue.morale = 5
    assert bench.begin().blue.points == 11


def test_speed_never_falls_below_zero_and_every_round_still_has_a_step():
    slow = {"grid": {"speed": 1}, "morale": 5}
    bench = Bench(ship(8, 8, **slow), ship(11, 8, **slow)).begin()
    assert (bench.blue.points, bench.fight.round, bench.fight.step) == (0, 1, 1)
    assert (bench.rest().fight.round, bench.fight.step) == (2, 2)


@pytest.mark.parametrize(
    ("hands", "forbidden", "points"), [(12, False, 9), (8, False, 6), (0, False, 0), (11, True, 0)]
)
def test_too_few_sailors_make_only_their_share_of_the_speed(hands, forbidden, points):
    bench = Bench(ship(8, 8, hands=hands), short_crews_forbidden=forbidden)
    assert bench.act("sail_crew", bench.blue, hands=12).begin().blue.points == points


def test_the_captain_shifts_hands_off_the_sails_only_from_the_next_round():
    bench = Bench().begin()
    bench.act("sail_crew", bench.blue, hands=4)
    assert bench.blue.sailing == 12
    assert (bench.rest(3).blue.sailing, bench.blue.points) == (4, 3)


def test_the_winner_of_the_helm_takes_or_cedes_the_lead_in_each_step():
    bench = Bench().begin(navigation=[90, 10])
    assert bench.fight.acting is bench.red
    assert bench.act("lead", bench.red, choice="last").rest().fight.acting is bench.blue
    with pytest.raises(Refusal, match="winner of this round's helm contest"):
        bench.act("lead", bench.blue, choice="first")


def test_among_many_the_best_helmsman_chooses_first():
    bench = Bench([ship(8, 2), ship(8, 4)], [ship(11, 2), ship(11, 4)]).begin(navigation=[10, 20, 30, 40])
    first, second = bench.fight.ships[:2]
    bench.act("lead", first, choice="last").act("lead", second, choice="last").rest()
    assert bench.fight.queue == [2, 3, 1, 0]


def test_a_round_ends_when_both_have_spent_every_point_and_not_before():
    bench = Bench(ship(8, 8, grid={"speed": 2}), ship(11, 8, grid={"speed": 4})).begin()
    bench.turn("advance", "advance").turn("advance", "advance")
    with pytest.raises(Refusal, match="speed points"):
        bench.act("course", bench.blue, moves=["advance"])
    assert bench.fight.round == 1
    assert bench.turn().turn("advance", "advance").fight.round == 2


def test_a_round_also_ends_after_three_steps_running_without_a_move():
    bench = Bench().begin().rest(2).turn("advance").rest().rest(2)
    assert (bench.fight.round, bench.blue.points) == (1, 8)
    assert (bench.rest().fight.round, bench.blue.points) == (2, 9)


def test_a_fight_is_undecided_at_the_round_limit():
    outcome = Bench(round_limit=2).begin().rest(6).outcome
    assert (outcome.result, outcome.winner) == ("undecided", None)


def test_a_vacant_post_fails_its_rolls():
    bench = Bench(ship(8, 8, grid={"vacant": ["captain", "gunner", "helmsman"]})).begin(command=PASS)
    assert not bench.blue.inspired
    bench.turn().turn("port", fire="before")
    assert (bench.red.leaks, bench.blue.points) == (0, 6)


def test_the_scenario_can_say_which_posts_pcs_hold():
    bench = Bench(ship(8, 8, crew=[officer("lookout")], placed={"pcs": ["gunner"]}))
    assert [post for post, holder in bench.blue.officers.items() if holder.pc] == ["gunner"]


def test_a_post_goes_to_the_first_of_two_who_are_named_for_it():
    bench = Bench(ship(8, 8, crew=[officer("gunner", cannon=35), officer("gunner", cannon=95)])).begin()
    assert bench.turn(fire="arc").rolls("cannon")[0]["target"] == 35


def test_the_captains_bonus_does_not_pile_up_over_the_rounds():
    bench = Bench().begin(command=[PASS] * 8).rest(3)
    assert (bench.fight.round, bench.turn(fire="arc").rolls("cannon")[0]["target"]) == (2, 70)


def test_every_quartermaster_rolls_before_any_ship_acts():
    crew = [officer("quartermaster")]
    bench = Bench(ship(8, 8, crew=crew), ship(11, 8, crew=crew)).begin(command=[FAIL, PASS] * 2).aid("sails")
    bench.red.opening["aid"] = "guns"
    assert (bench.load(aid=[PASS, PASS]).rest().blue.aided, bench.red.aided) == ("sails", "guns")
    assert bench.fight.acting is bench.blue


def test_namesakes_are_told_apart_by_their_codes():
    twins = [ship(11, 2, name="Gull"), ship(11, 4, name="Gull"), monster("kraken", 11, 6), monster("kraken", 11, 9)]
    bench = Bench(red=twins).begin()
    said = [event["text"].split(" has ")[0] for event in bench.told() if event["type"] == "naval_grid.speed"]
    assert said[1:] == ["The Gull", "The Gull R2", "The Kraken", "The Kraken R4"]


def test_only_the_gm_is_told_that_a_whole_side_is_yet_to_be_sighted():
    match = Match.start("broadsides", 1)
    assert [match.view(seat)["side_withheld"] for seat in ("gm", "blue", "public")] == [True, False, False]
    while not match.view()["round"]:
        match.apply("gm", {"type": "auto"})
    assert not match.view()["side_withheld"]
