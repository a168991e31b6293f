"""Forts, reinforcements and goals."""

import pytest

from support.grid_fights import GAME, Bench, all_pcs, chart, fort, monster, play_out, scenario, ship
from weathergage import Match
from weathergage.checking import check, warnings
from weathergage.core.errors import Refusal
from weathergage.core.wording import say

SHORE = {"chart": chart({(x, y): "#" for x in range(24) for y in range(6)}, exits=["east", "west"])}
PRIZE = {"id": "prize", "merchant": True}


def off_the_fort(x=8, y=8, **options):
    return Bench(
        ship(x, y, "east", crew=all_pcs()), fort(8, 5, **options.pop("its", {})), more=SHORE, **options
    ).begin()


@pytest.mark.parametrize(
    ("x", "y", "arc", "fires"), [(8, 8, "bow", True), (12, 8, "bow", False), (9, 8, "all", True), (8, 11, "bow", False)]
)
def test_a_fort_fires_in_its_arc_and_never_moves(x, y, arc, fires):
    bench = off_the_fort(x, y, its={"arc": arc}).turn().act("next")
    assert ("fire.hit" in bench.types(), bench.red.x, bench.red.y) == (fires, 8, 5)
    assert not [
        choice
        for choice in bench.turn().choices()
        if choice.data and choice.data.get("ship") == "ship2" and "path" in choice.data
    ]


def test_a_fort_is_silenced_by_play():
    bench = off_the_fort(its={"firepower": 1})
    while not bench.outcome:
        bench.act("skip")
    assert (bench.red.fate, bench.outcome.winner, GAME.consequences(bench.fight)[1:]) == ("silenced", "blue", [])


def test_a_fort_is_stormed_by_play():
    bench = off_the_fort(3, 10, boarding=True, ours={"goal": {"kind": "capture"}})
    bench.order("helm", "board").order("guns", "hold").table.rule("deed", "red", result="failure", once=False)
    while not bench.outcome:
        bench.act("skip")
    assert (bench.red.fate, bench.outcome.winner, "grapple.storm" in bench.types()) == ("taken", "blue", True)


def test_by_the_book_a_fort_is_stormed_in_the_groups_own_game():
    bench = off_the_fort(8, 6)
    assert bench.act("board", bench.blue, target="ship2").act("boarded", winner="ship1").red.fate == "taken"


def test_reinforcements_arrive_on_their_round_unknown_until_then():
    late = ship(2, 2, name="Latecomer", placed={"arrives": 2})
    bench = Bench([late, ship(8, 8)], ship(11, 8)).begin()
    assert [(each.id, each.code) for each in bench.fight.ships] == [("ship1", "B1"), ("ship2", "R1"), ("ship3", "B2")]
    assert [len(bench.view(seat)["ships"]) for seat in ("blue", "gm")] == [2, 3]
    assert (bench.rest(3).fight.round, len(bench.view("blue")["ships"]), 2 in bench.fight.queue) == (2, 3, True)
    assert "joins" in bench.types("public")


def test_reinforcements_come_too_late_for_a_beaten_side():
    bench = Bench(red=[ship(11, 8), ship(2, 2, name="Latecomer", placed={"arrives": 5})]).begin()
    assert "Latecomer" not in say(bench.act("strike", bench.red).outcome.reason, "en")


def after_a_prize(**goal):
    red = [ship(11, 8, hull="fluyt", placed=PRIZE), ship(20, 12)]
    return Bench(red=red, ours={"goal": {"kind": "capture", "target": "prize"} | goal}).begin()


@pytest.mark.parametrize(
    ("fate", "hull", "winner"),
    [
        ("struck", 100, "blue"),
        ("taken", 100, "blue"),
        ("struck", 0, "red"),
        ("sunk", 0, "red"),
        ("escaped", 100, "red"),
    ],
)
def test_a_prize_sunk_or_escaped_is_a_failure(fate, hull, winner):
    bench = after_a_prize()
    bench.red.fate, bench.red.hull = fate, hull
    assert bench.outcome.winner == winner
    assert bench.view("public")["goals"][0]["progress"] == ("met" if winner == "blue" else "failed")
    assert GAME.consequences(bench.fight)[1]["fate"] == ("sunk" if not hull else fate)


def test_a_deadline_fails_the_goal_and_only_the_round_limit_leaves_it_undecided():
    bench = after_a_prize(deadline=2).rest(5)
    assert bench.outcome is None
    assert say(bench.rest().outcome.reason, "en") == "Blue: goal failed. Round 2 is over."
    stalled = Bench(ours={"goal": {"kind": "defeat"}}, round_limit=1).begin().rest(3)
    assert stalled.outcome.result == "undecided"


def test_to_defeat_a_named_ship_is_enough():
    bench = Bench(red=[ship(11, 8), ship(20, 12)], ours={"goal": {"kind": "defeat", "target": "ship2"}}).begin()
    assert bench.act("strike", bench.red).outcome.winner == "blue"


@pytest.mark.parametrize(("x", "heading", "winner"), [(23, "east", "blue"), (0, "west", "red")])
def test_a_run_is_met_only_by_its_own_exit(x, heading, winner):
    ours = {"goal": {"kind": "run"}, "destination": {"edge": "east"}}
    assert Bench(ship(x, 8, heading), ours=ours, more=SHORE).begin().turn("advance").outcome.winner == winner


def escorting(**destination):
    blue = [ship(4, 8, "east", crew=all_pcs()), ship(3, 10, "east", "fluyt", placed=PRIZE)]
    ours = {"goal": {"kind": "escort"}, "destination": {"x": 12, "y": 10, "name": "Port Mercy"} | destination}
    return scenario(blue, ship(22, 14, "west", "cutter"), ours=ours, more=SHORE | {"edition": "adventure"})


def test_an_escort_sees_her_ward_to_a_place_and_the_players_see_how_it_stands():
    (goal,) = Match.start(escorting(), 1).view("blue")["goals"]
    assert (goal["label"], goal["status"]) == ("See the fluyt 3,10 through to Port Mercy", "8 cells to go")
    fight = play_out(escorting(), 1)
    assert (fight.ships[1].fate, GAME.outcome(fight).winner) == ("arrived", "blue")


def test_an_escort_keeps_between_her_ward_and_the_enemy():
    red = [ship(18, 8, "north", "fluyt", placed=PRIZE, grid={"speed": 0}), ship(22, 8, "west")]
    bench = Bench(ship(2, 8, grid={"speed": 0}), red, ours={"goal": {"kind": "capture"}}).begin()
    for _ in range(8):
        GAME.auto(bench.fight, bench.table)
    assert 14 < bench.fight.ships[2].x < 18


def test_a_run_on_the_open_sea_is_met_by_outrunning_the_enemy():
    fight = play_out(scenario(red=ship(16, 8, grid={"speed": 0}), ours={"goal": {"kind": "run"}}), 1)
    assert (fight.ships[0].fate, GAME.outcome(fight).winner) == ("arrived", "blue")


def test_a_secret_goal_is_its_own_sides():
    bench = Bench(theirs={"goal": {"kind": "capture", "secret": True}}).begin()
    assert [len(bench.view(seat)["goals"]) for seat in ("blue", "public", "red", "gm")] == [0, 0, 1, 1]


WALLED = {"chart": chart({(14, y): "s" if y == 3 else "R" if y == 4 else "#" for y in range(16)}, exits=["east"])}
RUN = {"goal": {"kind": "run"}}


@pytest.mark.parametrize(
    ("document", "problem"),
    [
        (
            scenario(ship(8, 8, name="Gull"), ours=RUN, more=WALLED),
            r"deep enough for the Gull leads to the way out \(east\)",
        ),
        (scenario(ours=RUN | {"destination": {"edge": "north"}}, more=WALLED), "no way out"),
        (scenario(ours=RUN | {"destination": {"x": 30, "y": 1}}), "at most 23"),
        (
            scenario(red=ship(22, 8, name="Gull"), ours={"goal": {"kind": "defeat"}}, more=WALLED),
            "no water leads to the Gull",
        ),
        (scenario(ours={"goal": {"kind": "capture", "target": "ghost"}}), "“ghost”, which is not in this fight"),
        (scenario(ours={"goal": {"kind": "capture", "target": "ship1"}}), "must name an enemy"),
        (scenario(red=monster("kraken", 2, 2), ours={"goal": {"kind": "capture"}}), "cannot be captured"),
        (scenario(red=ship(2, 2, placed={"arrives": 2})), "there from the start"),
    ],
)
def test_a_goal_that_cannot_be_reached_is_refused_with_the_reason(document, problem):
    with pytest.raises(Refusal, match=problem):
        check(document | {"kind": "scenario"})


def test_a_small_hull_can_reach_what_a_larger_cannot():
    assert check(scenario(ship(8, 8, hull="sloop"), ours=RUN, more=WALLED) | {"kind": "scenario"})


@pytest.mark.parametrize("name", ["broadsides", "convoy", "narrows"])
def test_the_bundled_scenarios_fit_two_pages_and_draw_no_warning(name):
    document = GAME.definitions.get("scenario", name)
    board = Match.start(name).view()["chart"]
    assert (board["width"] <= 32, board["height"] <= 20, warnings(document)) == (True, True, [])
