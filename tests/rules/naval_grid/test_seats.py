"""Who may order what, who is awaited, and who learns what."""

import json

import pytest

from support.grid_fights import FAIL, GAME, PASS, Bench, all_pcs, officer, scenario, ship
from weathergage import Match
from weathergage.checking import check
from weathergage.core.errors import Refusal
from weathergage.core.events import told
from weathergage.core.wording import render, say
from weathergage.naval_grid.lookouts import FACTS

HELM, GUNNER, CAPTAIN, MATE, LOOKOUT = (
    f"blue/ship1/{post}" for post in ("helmsman", "gunner", "captain", "quartermaster", "lookout")
)


def crewed(**options):
    return Bench(ship(8, 8, crew=all_pcs()), **options)


def awaited(bench):
    return GAME.awaited(bench.fight, bench.table)


def test_the_captain_has_the_say_on_the_course():
    bench = crewed().begin()
    bench.act("course", bench.blue, HELM, moves=["port"]).act("course", bench.blue, CAPTAIN, moves=["advance"])
    assert not bench.choices(HELM, "course")
    with pytest.raises(Refusal, match="captain has the say"):
        bench.act("course", bench.blue, HELM, moves=["port"])
    bench.act("clear", bench.blue, CAPTAIN).act("course", bench.blue, HELM, moves=["starboard"]).act("next")
    assert bench.blue.heading == 1


@pytest.mark.parametrize(
    ("seat", "ship_id", "action", "rule"),
    [
        (HELM, "ship1", {"type": "fire"}, "another post: Chief gunner"),
        (GUNNER, "ship1", {"type": "strike"}, "another post: Captain"),
        (GUNNER, "ship2", {"type": "fire"}, "aboard your own ship"),
        (GUNNER, "ship9", {"type": "fire"}, "aboard your own ship"),
        (GUNNER, "ship1", {"type": "fire", "target": "ship1"}, "enemy that is in sight"),
        (GUNNER, "ship1", {"type": "take_over", "on": True}, "Only the GM"),
        ("gm", "ship2", {"type": "fire"}, "one after the other"),
        ("gm", "ship1", {"type": "dive", "on": True}, "Only a monster"),
        ("gm", "ship1", {"type": "patch", "on": True}, "no leak"),
        ("gm", "ship1", {"type": "weapon", "post": "gunner", "weapon": 3}, "no such weapon"),
    ],
)
def test_an_illegal_order_is_refused_with_its_rule(seat, ship_id, action, rule):
    bench = crewed().begin()
    with pytest.raises(Refusal, match=rule) as refused:
        GAME.apply(bench.fight, seat, action | {"ship": ship_id}, bench.table)
    assert refused.value.message("fr") != refused.value.message("en")


def test_each_post_is_offered_its_own_station_with_its_odds():
    bench = crewed().begin(command=[PASS, FAIL])
    bench.blue.hull = 200
    first = {
        post: {
            choice.action["order"]: choice.chance
            for choice in bench.choices(f"blue/ship1/{post}")
            if not choice.data["more"]
        }
        for post in ("helmsman", "gunner", "carpenter", "lookout")
    }
    assert first == {
        "helmsman": {"close": 0.7, "abeam": 0.7, "open": 0.7},
        "gunner": {"round": 0.7, "grape": 0.7, "chain": 0.7},
        "carpenter": {"patch": 0.7, "all_hands": 0.7},
        "lookout": {"study": 0.7, "leaks": 0.6, "points": 0.5},
    }
    about = next(choice for choice in bench.choices(HELM, "course") if choice.action["moves"] == ["port", "port"])
    assert (about.chance, about.cost["points"], about.data["path"][-1]["heading"]) == (pytest.approx(0.49), 4, 180)


def test_players_are_awaited_until_ready_and_unclaimed_posts_play_themselves():
    bench = crewed(held=[HELM, LOOKOUT]).begin()
    assert awaited(bench) == [HELM, LOOKOUT]
    bench.act("course", bench.blue, HELM, moves=[]).act("ready", bench.blue, HELM)
    assert awaited(bench) == [LOOKOUT]
    assert awaited(bench.act("ready", bench.blue, LOOKOUT)) == ["gm"]
    assert bench.act("next").red.leaks == 34


def test_a_step_never_waits_for_the_lead_or_the_aid_which_stand_until_changed():
    bench = crewed(held=[HELM, MATE]).load(command=[FAIL, PASS]).act("next")
    assert (bench.fight.acting, awaited(bench)) == (bench.blue, [MATE, HELM])
    bench.act("lead", bench.blue, HELM, choice="last", standing=True)
    bench.act("aid", bench.blue, MATE, choice="guns", standing=True)
    for _ in range(2):
        assert (bench.load(aid=PASS).rest().fight.acting, bench.blue.aided) == (bench.red, "guns")


def test_the_gm_vetoes_orders():
    bench = crewed().begin()
    bench.act("fire", bench.blue, GUNNER, when="hold").act("clear", bench.blue).act("next")
    assert bench.red.leaks == 34


def test_a_step_of_two_ships_is_two_clicks_and_one_public_card_a_ship():
    bench = crewed().begin(command=[PASS, PASS])
    bench.aid("guns").table.events.clear()
    bench.act("next").act("next")
    assert bench.fight.step == 2
    assert {event["card"]["key"] for event in bench.told("public")} == {"step1/ship1", "step1/ship2"}


def test_one_click_plays_the_npcs_up_to_a_ship_with_pcs():
    bench = Bench([ship(8, 2), ship(8, 4), ship(8, 6, crew=all_pcs())], ship(11, 4)).begin()
    assert bench.act("next", npcs=True).fight.queue == [2, 3]


def test_an_npc_captain_never_gives_up_the_players_ship():
    for held, fate in (([], "struck"), ([GUNNER], "fighting")):
        bench = Bench(ship(8, 8, temperament="runner"), held=held).begin()
        bench.blue.hull, bench.blue.flee = 10, None
        assert bench.act("next").blue.fate == fate


@pytest.mark.parametrize(
    ("facts", "penalty"),
    [(["firepower", "top_speed"], 0), (["hands"], 10), (["leaks", "threshold"], 20), (["points"], 20), (FACTS, 50)],
)
def test_the_lookouts_penalties_add_up_on_one_all_or_nothing_roll(facts, penalty):
    assert crewed().begin().turn(look=facts, lookout=61 - penalty).red.seen == {}
    truth = dict(zip(FACTS, ("4d20+30", 15, 20, 0, 250, 9), strict=True))
    seen = crewed().begin().turn(look=facts, lookout=60 - penalty).red.seen
    assert {fact: report.value for fact, report in seen.items()} == {fact: truth[fact] for fact in facts}


def test_an_npc_lookout_rolls_once_in_the_fight():
    bench = Bench().begin()
    with pytest.raises(Refusal, match="Only a PC lookout"):
        bench.turn(look=["leaks"])
    assert list(bench.rest(7).red.seen) == ["firepower", "top_speed"]
    assert len(bench.rolls("lookout")) == 2


def test_a_report_is_as_old_as_its_step():
    bench = crewed().begin().turn(look=["leaks"]).rest().turn(fire="arc")
    (leaks,) = [
        fact for fact in GAME.view(bench.fight, HELM, bench.table)["ships"][1]["facts"] if fact["id"] == "leaks"
    ]
    assert (leaks["value"], leaks["step"], bench.red.leaks) == (0, 1, 34)


def test_onlookers_see_the_players_hull_and_reports_unless_a_player_is_on_the_other_side():
    def onlookers(*held):
        bench = crewed(held=held).begin().turn(look=["leaks"])
        return GAME.view(bench.fight, "public", bench.table)["ships"]

    ours, theirs = onlookers(HELM)
    assert (ours["open"]["hull"], ours["facts"], theirs["open"]) == (250, [], None)
    assert {fact["id"]: fact["value"] for fact in theirs["facts"] if fact["step"]} == {"leaks": 0}
    assert [(ship["open"], ship["facts"]) for ship in onlookers(HELM, "red")] == [(None, [])] * 2


def test_an_event_that_others_hear_without_its_dice_says_so():
    events = told(crewed().begin().turn("port").table.events, "gm", "en")
    assert {event["type"] for event in events if event.get("retold")} == {"naval_grid.moved"}
    assert any(event["secret"] and "retold" not in event for event in events)


def all_that_reaches(match, seat):
    pieces = [str(piece) for piece in match.game.pieces(match.state, seat)]
    return json.dumps([match.view(seat), match.choices(seat), told(match.events, seat, "en"), pieces, match.outcome()])


@pytest.mark.parametrize("seed", range(3))
def test_planted_figures_reach_no_player_whose_lookout_has_not_earned_them(seed):
    grid = {"hull_points": 777, "firepower": "3d37+1", "speed": "2d13", "skill": 83, "weapons": ["mortar"]}
    secret = ship(
        14,
        8,
        hands=913,
        morale=79,
        breaking_point=41,
        grid=grid,
        crew=[officer("captain", pc=False) | {"name": "Zebulon"}],
    )
    match = Match.start(scenario(ship(4, 8, grid={"vacant": ["lookout"]}), secret, surprise_steps=2), seed)
    heard = dict.fromkeys(("public", "blue", GUNNER, "gm"), "")
    while not match.outcome():
        match.apply("gm", {"type": "next"})
        for seat in heard:
            heard[seat] += all_that_reaches(match, seat)
    for planted in ("777", "d37", "d13", "913", "Zebulon", '"value": 83', '"morale": 79'):
        assert [seat for seat, words in heard.items() if planted in words] == ["gm"], planted


def test_an_unseen_ship_is_absent_even_while_another_sinks_or_the_chart_slides():
    holed = ship(4, 8, damage=1, grid={"vacant": ["lookout"]})
    match = Match.start(scenario(holed, ship(23, 8, "east", name="Phantom"), surprise_steps=3, carry_damage=True), 1)
    for _ in range(3):
        assert "Phantom" not in all_that_reaches(match, "public") + all_that_reaches(match, HELM)
        if match.state.acting:
            match.apply("gm", {"type": "course", "ship": "ship2", "moves": ["advance"]})
        match.apply("gm", {"type": "next"})
    assert "Phantom" not in all_that_reaches(match, HELM)
    assert "Phantom" in all_that_reaches(match, "red")
    match.apply("gm", {"type": "next"})
    assert "Phantom" in all_that_reaches(match, "public")


def test_a_player_rolls_their_own_real_dice():
    match = Match(Match.start(scenario(ship(8, 8, crew=[officer("gunner")])), 1).save(), held=[GUNNER])
    for action in ({"type": "dice", "who": "players"}, {"type": "auto"}):
        match.apply("gm", action)
    assert (match.pending.seat, match.pending.purpose) == (GUNNER, "cannon")
    match.apply(GUNNER, {"type": "answer", "value": "1"})
    match.apply(GUNNER, {"type": "answer", "value": "20 20 20 20"})
    assert match.state.ships[1].worst == 110


def test_play_resumes_from_paper_at_the_step_written_down():
    match = Match.start("duel", 1)
    written = {"round": 2, "step": 9, "helm": 1, "ship1.points": 4, "ship2.hull": 0, "ship2.countdown": 1}
    match.apply("gm", {"type": "set", "values": written})
    assert (match.view("public")["helm"], match.view("public")["stage"]) == ("ship2", "opening")
    match.apply("gm", {"type": "force", "purpose": "repair", "result": "failure", "once": False})
    match.apply("gm", {"type": "auto"})
    assert (match.state.step, match.outcome()["winner"]) == (9, "blue")


@pytest.mark.parametrize(
    ("document", "problem"),
    [
        (scenario(ship(24, 8)), "x: must be at most 23"),
        (scenario([ship(1, 1)] * 20 + [{"monster": "kraken"}]), "from 1 to 20"),
        (scenario(ship(1, 1, grid={"weapons": ["laser"]})), "no weapon called"),
        (scenario() | {"sides": [scenario()["sides"][0]] * 2}, "blue and red"),
    ],
)
def test_a_bad_scenario_is_refused_with_its_place(document, problem):
    with pytest.raises(Refusal, match=problem):
        check(document)


def test_play_goes_on_when_the_gm_takes_out_the_last_ship_to_act():
    bench = Bench(red=[ship(11, 8), ship(11, 10)]).begin().turn().turn()
    bench.fight.acting.fate = "sunk"
    GAME.settle(bench.fight, ["ship3.fate"], bench.table)
    assert say(bench.choices()[0].label, "en") == "Play on"
    assert bench.act("next").fight.step == 2


@pytest.mark.parametrize("goal", [{}, {"goal": {"kind": "defeat"}}])
def test_a_ship_that_strikes_to_an_unseen_enemy_learns_nothing_of_her(goal):
    red = ship(20, 8, name="Phantom")
    bench = Bench(ship(2, 8), red, surprise_steps=2, theirs={"name": "Corsairs"} | goal).begin(lookout=[FAIL, PASS])
    bench.red.hull = 0
    outcome = bench.act("strike", bench.blue).outcome
    said = render(outcome.reason, "en")
    assert (outcome.winner, "Red" in said, "Corsairs" in said, "Phantom" in said) == ("red", True, False, False)
