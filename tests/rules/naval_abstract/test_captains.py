"""Ships with no PCs, and fights of more than two ships."""

import pytest

from support.abstract_fights import ANA, HIT, MISS, Fight, scenario, ship
from support.secrets.naval_abstract import against, enemy_has_chosen
from weathergage import Match
from weathergage.core.errors import BadInput, NotOpen
from weathergage.core.events import told


def npc(temperament, breaking_point=0, **figures):
    return ship("Red", document={"temperament": temperament, "breaking_point": breaking_point}, **figures)


@pytest.mark.parametrize(
    ("temperament", "before", "after"),
    [
        ("gunner", "far", "gun_range"),
        ("gunner", "gun_range", "gun_range"),
        ("gunner", "close", "gun_range"),
        ("rammer", "gun_range", "close"),
        ("runner", "gun_range", "far"),
    ],
)
def test_a_captain_steers_by_temperament_and_rolls_nothing(temperament, before, after):
    fight = Fight(ship("Blue"), npc(temperament, speed=6), distance=before)
    fight.do("gm", "auto")
    assert (fight.distance, fight.red.rank) == (after, 1)


@pytest.mark.parametrize(("speed", "left", "fate"), [(6, 39, "fled"), (4, 39, "struck"), (4, 100, "fighting")])
def test_below_the_breaking_point_a_captain_flees_if_faster_and_else_strikes(speed, left, fate):
    fight = Fight(ship("Blue"), npc("rammer", 40, speed=speed))
    fight.set(ship2__hit_points=left)
    for _ in range(4):
        if not fight.match.ending():
            fight.do("gm", "auto")
    assert fight.red.fate == fate


def test_no_bot_surrenders_for_pcs():
    fight = Fight(ship("Blue", 1, document={"breaking_point": 100}), ship("Red", speed=9))
    fight.set(ship1__hit_points=50)
    fight.do("gm", "auto", MISS, MISS, MISS)
    assert fight.blue.fate == "fighting"


OFFICER = {"name": "Mate", "naval_abstract": {"skills": {"ram": 80}}}


def test_npc_officers_act_only_by_house_rule():
    red = ship("Red", speed=6, document={"temperament": "rammer", "crew": [OFFICER]})
    plain, ruled = (Fight(ship("Blue"), red, switches={"npc_officers": on}) for on in (False, True))
    plain.do("gm", "auto")
    assert (plain.red.crew, plain.grapple) == ([], [])
    ruled.do("gm", "proceed", MISS, MISS, MISS, MISS, 80)
    assert (ruled.grapple, ruled.blue.crew[0].name["en"]) == (["ship2", "ship1"], "The captain")


def test_one_click_plays_the_npcs_and_stops_for_the_players():
    fight = Fight(ship("Blue", 1), ship("Red", speed=9))
    with pytest.raises(NotOpen, match="player's choice"):
        fight.do("gm", "proceed")
    fight.do(ANA, "roll", MISS, skill="sail")
    assert [choice["action"] for choice in fight.match.choices() if choice["primary"]] == [{"type": "skip"}]
    fight.do("gm", "proceed")
    assert (fight.stage, fight.awaited) == ("manoeuvre", [ANA])


def test_a_player_may_hold_an_escort_that_has_no_pcs():
    started = Match.start(scenario(ship("Blue", speed=6), ship("Red")))
    assert [seat.id for seat in started.seats() if seat.claimable] == ["blue/ship1"]
    match = Match(started.save(), held=["blue/ship1"])
    match.act("gm", {"type": "proceed"})
    match.act("blue/ship1", {"type": "course", "ship": "ship1", "course": "close"})
    match.act("blue/ship1", {"type": "end_turn", "ship": "ship1"})
    assert match.state.ships["ship2"].hit_points == 90


def squadron(**more):
    return Fight(
        ship("Blue", 1, speed=6), [ship("Slow", speed=4, manoeuvre=3), ship("Fast", speed=8, manoeuvre=9)], **more
    )


def test_each_pair_has_its_own_distance_and_edge_from_one_total_a_ship():
    fight = squadron()
    fight.do(ANA, "roll", HIT, skill="sail")
    with pytest.raises(NotOpen):
        fight.do(ANA, "course", ship="ship1", course="close", enemy="ship3")
    fight.do(ANA, "course", ship="ship1", course="close", enemy="ship2")
    fight.do("gm", "proceed")
    fight.do(ANA, "roll", MISS, skill="manoeuvre")
    pairs = [(pair["distance"], pair["edge"]) for pair in fight.match.view()["pairs"]]
    assert pairs == [("close", "ship1"), ("gun_range", "ship3")]
    assert [one.rank for one in fight.ships.values()] == [2, 3, 1]


@pytest.mark.parametrize(("target", "faces", "left"), [("ship2", (HIT, 4), [84, 100]), ("ship3", (HIT,), [100, 87])])
def test_a_volley_has_one_target_and_a_secret_move_needs_the_edge_over_it(target, faces, left):
    fight = squadron()
    fight.do("gm", "set", values={"stage": "clash", "active": "ship1", "ship1-ship2.edge": "ship1"})
    fight.do(ANA, "aim", ship="ship1", enemy=target)
    fight.do(ANA, "fire", *faces)
    assert [one.hit_points for one in fight.ships.values()][1:] == left


def test_secret_moves_rolled_against_one_enemy_keep_the_guns_on_her_for_that_turn():
    fight = Fight(ship("Blue", 2), [ship("Slow"), ship("Fast")])
    fight.do("gm", "set", values={"stage": "clash", "active": "ship1", "ship1-ship2.edge": "ship1"})
    fight.do(ANA, "aim", ship="ship1", enemy="ship2")
    fight.do(ANA, "fire", HIT, 4)
    with pytest.raises(NotOpen, match="rolled against the Slow"):
        fight.do(ANA, "aim", ship="ship1", enemy="ship3")
    fight.do("gm", "end_turn", ship="ship1")
    assert fight.red.hit_points == 84
    fight.do(ANA, "aim", ship="ship1", enemy="ship3")


def test_a_ship_cannot_aim_at_its_own_side():
    with pytest.raises(BadInput, match="same side"):
        squadron().do("gm", "aim", ship="ship2", enemy="ship3")


def test_flight_needs_a_lead_on_every_enemy():
    fight = squadron(distance="far")
    fight.do(ANA, "roll", HIT, skill="sail")
    with pytest.raises(NotOpen, match="every enemy"):
        fight.do(ANA, "course", ship="ship1", course="flee")


def test_the_fight_goes_on_while_a_side_has_a_ship():
    fight = squadron()
    fight.do("gm", "strike", ship="ship2")
    assert fight.match.outcome() is None
    fight.set(ship3__hit_points=0)
    assert fight.match.outcome()["reason"] == "Victory: Blue. The Fast has sunk. The Slow has struck."


def test_the_players_dice_differ_with_her_temperament_only_after_a_course_that_all_are_told():
    def played(temperament):
        """The purposes of the dice asked for before her course and after it, and what the table is told."""
        match = Match.start(against(temperament=temperament), 4)
        for action in ({"type": "dice", "who": "players"}, {"type": "auto"}):
            match.apply("gm", action)
        before, after = [], []
        while match.pending:
            (after if enemy_has_chosen(match) else before).append(match.pending.purpose)
            match.apply("gm", {"type": "answer"})
        return before, after, [event["type"] for event in told(match.events, "public", "en")]

    gunner, rammer = played("gunner"), played("rammer")
    assert gunner[0] == rammer[0] == ["sail"] * 4
    assert gunner[1] != rammer[1]
    assert ["naval_abstract.event.course.close" in each[2] for each in (gunner, rammer)] == [False, True]
