"""Standing orders, playing on until something happens, and the log as a story."""

from itertools import pairwise
from statistics import median

import pytest

from support.grid_fights import FAIL, GAME, PASS, Bench, all_pcs, officer, scenario, ship
from weathergage import Match
from weathergage.core.errors import Refusal
from weathergage.core.events import told

PLAYERS = HELM, GUNNER, CARPENTER, LOOKOUT = [
    f"blue/ship1/{post}" for post in ("helmsman", "gunner", "carpenter", "lookout")
]
SKIP = {"type": "skip"}


def crewed(red=None, **options):
    return Bench(ship(8, 8, crew=all_pcs()), red, **options)


def awaited(bench):
    return GAME.awaited(bench.fight, bench.table)


def test_an_order_stands_from_turn_to_turn_and_can_be_given_out_of_turn():
    bench = crewed().begin().turn()
    bench.order("guns", "hold", GUNNER).order("helm", "anchor", HELM).turn()
    for _ in range(2):
        bench.act("next").turn()
    assert (bench.red.leaks, bench.blue.y) == (0, 8)
    assert bench.order("guns", "chain", GUNNER).act("next").red.leaks == 17


def test_an_order_can_be_changed_or_handed_back_until_the_turn_is_played():
    bench = crewed().begin().order("guns", "hold", GUNNER)
    assert [choice.action["order"] for choice in bench.choices(GUNNER, "guns") if choice.data["chosen"]] == ["hold"]
    assert bench.order("guns", "auto", GUNNER).act("next").red.leaks >= 34


def test_an_order_for_one_turn_lasts_only_that_turn():
    bench = crewed().begin().act("fire", seat=GUNNER, ship=crewed().blue, when="hold").order("helm", "anchor")
    assert bench.order("watch", "rest").act("next").red.leaks == 0
    assert bench.turn().act("next").red.leaks == 34


def test_an_order_that_a_post_does_not_have_is_refused():
    bench = crewed().begin()
    for row, order, seat, rule in (("guns", "round", HELM, "another post"), ("helm", "rake", HELM, "cannot be given")):
        with pytest.raises(Refusal, match=rule):
            bench.order(row, order, seat)


def test_one_tap_answers_and_nobody_is_asked_again_while_their_order_stands():
    bench = crewed(held=[HELM, GUNNER]).begin()
    assert awaited(bench) == [HELM, GUNNER]
    assert not [choice for choice in bench.choices(HELM) if choice.action["type"] == "ready"]
    assert awaited(bench.order("helm", "abeam", HELM).order("guns", "round", GUNNER)) == ["gm"]
    assert awaited(bench.act("next").turn()) == ["gm"]


def test_a_post_with_nothing_to_choose_is_not_awaited():
    bench = Bench(ship(8, 8, crew=all_pcs(), grid={"speed": 0}), held=[HELM, GUNNER, CARPENTER])
    bench.blue.loading = [16]
    assert awaited(bench.begin()) == ["gm"]


def test_an_order_carried_out_gives_a_fresh_choice_and_stops_play():
    bench = Bench(ship(2, 8, "east", crew=all_pcs()), ship(10, 8, grid={"speed": 0, "range": 0}), held=[HELM]).begin()
    bench.order("helm", "close", HELM).order("guns", "hold").act("skip")
    assert (bench.blue.x, bench.fight.step, bench.fight.acting, awaited(bench)) == (8, 4, bench.blue, [HELM])
    assert bench.blue.standing_orders == {"guns": "hold"}


def test_an_order_that_has_become_impossible_gives_a_fresh_choice():
    bench = crewed([ship(11, 8), ship(5, 8)], held=[GUNNER]).begin()
    bench.act("aim", bench.blue, GUNNER, target="ship3").order("guns", "hold", GUNNER).act("next").turn()
    bench.act("strike", bench.fight.ships[2]).rest(0)
    assert (bench.act("next").blue.aim, bench.blue.standing_orders) == ("", {"guns": "hold"})


def test_the_enemy_named_is_the_one_fired_on():
    bench = crewed([ship(10, 8), ship(4, 8)]).begin()
    bench.act("aim", bench.blue, HELM, target="ship3").order("helm", "anchor").act("next")
    assert [each.leaks for each in bench.fight.ships[1:]] == [0, 34]


def test_pointing_at_a_far_cell_steers_there():
    bench = Bench(ship(2, 8, crew=all_pcs()), ship(22, 14, grid={"speed": 0}), held=[HELM]).begin()
    bench.order("helm", "goto", HELM, x=6, y=5).act("skip")
    assert (bench.blue.x, bench.blue.y, awaited(bench)) == (6, 5, [HELM])


def test_a_skip_plays_the_npcs_and_stops_after_a_blow_on_one_card():
    bench = Bench(ship(8, 8, crew=all_pcs()), [ship(20, 8, "west"), ship(22, 2, "west")]).begin()
    bench.order("helm", "anchor").order("guns", "hold").table.events.clear()
    bench.act("skip")
    assert (bench.types().count("fire.hit"), bench.fight.acting) == (1, bench.blue)
    assert {event["card"]["heading"] for event in bench.told()} == {f"Steps 1 to {bench.fight.step - 1}"}


def test_the_first_skip_stops_once_the_enemy_is_in_sight_whatever_orders_were_given_blind():
    bench = Bench(ship(2, 8, "east", crew=all_pcs()), ship(20, 8, "west"), surprise_steps=2, held=[HELM])
    bench.order("helm", "abeam", HELM).load(lookout=[PASS, FAIL]).act("skip")
    assert (bench.fight.step, bench.blue.x, bench.red.is_unseen) == (1, 2, False)


def test_making_ready_is_told_only_when_a_broadside_follows():
    def story(her_guns):
        bench = crewed(captains_call=True).begin().order("helm", "anchor")
        bench.order("call", "brace").order("guns", "hold").load(command=PASS).table.events.clear()
        bench.red.standing_orders["guns"] = her_guns
        bench.act("skip")
        assert "call.brace" in bench.types()
        return [event["type"] for event in bench.told("public") if not event.get("minor")]

    assert "naval_grid.call.brace" in story("round")
    assert "naval_grid.call.brace" not in story("hold")


def test_a_skip_on_a_quiet_sea_is_bounded_and_says_where_the_enemy_lies():
    bench = Bench(ship(2, 8, grid={"speed": 0}), ship(12, 8, grid={"speed": 0})).begin()
    bench.table.events.clear()
    assert bench.act("skip").fight.step == 16
    story = [event["text"] for event in bench.told("public") if not event.get("minor")]
    assert story[-1] == "The brigantine 12,8 lies 10 cells off, to starboard of the brigantine 2,8."


def test_a_skip_stops_for_real_dice_and_then_goes_on():
    match = Match.start(scenario(ship(8, 8, crew=[officer("gunner")])), 1)
    for action in ({"type": "dice", "who": "players"}, SKIP):
        match.apply("gm", action)
    while not match.pending:
        match.apply("gm", SKIP)
    assert (match.pending.seat, match.pending.purpose) == (GUNNER, "cannon")
    assert "naval_grid.fire.miss" in [event["type"] for event in match.act(GUNNER, {"type": "answer", "value": 100})]


def test_the_log_tells_a_rake_as_one_line_with_the_bookkeeping_folded():
    crew = [officer("helmsman") | {"name": "Maëlle"}, officer("gunner") | {"name": "Barnaby"}]
    bench = Bench(ship(7, 10, "east", crew=crew), ship(9, 9, name="Shrike"), raking=True, trouble=True).begin()
    bench.table.events.clear()
    bench.turn("advance", "advance", fire="after", damage=[6, 6, 7, 7])
    (line,) = [event for event in bench.told("public") if not event.get("minor")]
    assert line["text"] == "Maëlle crosses the stern of the Shrike; Barnaby rakes her for 84, and a fire starts."
    assert (line["type"], line["rolls"][0]["purpose"]) == ("naval_grid.fire.hit", "cannon")
    assert line["data"] | {"kind": "shot", "amount": 84, "rake": True, "from": {"x": 9, "y": 10}} == line["data"]
    moves = [
        event["data"]["to"]["cell"] for event in bench.told("public") if event.get("data", {}).get("kind") == "move"
    ]
    assert moves == ["I11", "J11"]


def test_the_enemys_officers_go_unnamed():
    red = ship(11, 8, name="Shrike", crew=[officer("gunner", pc=False) | {"name": "Zebulon"}])
    bench = Bench(red=red).begin().turn().turn(fire="arc", cannon=FAIL)
    assert [event["text"] for event in bench.told("blue") if event["type"] == "naval_grid.fire.miss"] == [
        "The Shrike fires at the brigantine 8,8, and misses."
    ]


def at_the_table(name, seed):
    """Four players give what the best bot advises and the GM plays on: the inputs, the cards, each one's changes.

    A post's first order is an input, but no change.
    """
    match = Match(Match.start(name, seed).save(), held=PLAYERS)
    skips, given = 0, {seat: [] for seat in PLAYERS}
    while not match.ending():
        for seat in PLAYERS:
            advised = [choice for choice in match.choices(seat) if choice["data"].get("advised")]
            assert len(advised) <= 1
            if advised and not advised[0]["data"]["chosen"]:
                match.apply(seat, advised[0]["action"])
                given[seat].append(advised[0]["action"])
        match.apply("gm", SKIP)
        skips += 1
        assert len({event["card"]["key"] for event in told(match.events, "gm", "en")}) == 1
    changes = {seat: sum(last != order for last, order in pairwise(orders)) for seat, orders in given.items()}
    return skips + sum(map(len, given.values())), skips, changes


def test_a_table_that_plays_as_well_as_the_bots_needs_few_inputs_and_each_player_changes_order_three_times():
    inputs, cards, changes = zip(*(at_the_table("broadsides", seed) for seed in range(1, 11)), strict=True)
    print(median(inputs), median(cards), {seat: median(each[seat] for each in changes) for seat in PLAYERS})
    assert median(inputs) <= 60
    assert median(cards) <= 16
    assert all(median(each[seat] for each in changes) >= 3 for seat in PLAYERS)


def test_the_one_line_on_patching_gives_all_that_a_skip_closed():
    several = 0
    for seed in range(12):
        match = Match.start("broadsides", seed)
        while not match.ending():
            match.apply("gm", SKIP)
            lines = [event for event in match.events if event["text"]["$"] == "naval_grid.story.patched"]
            patches = [event["text"] for event in match.events if event["text"]["$"] == "naval_grid.patch.success"]
            if len(lines) > 1:
                several += 1
                (shown,) = [event["text"] for event in lines if not event.get("minor")]
                ours = [patch["closed"] for patch in patches if patch["ship"] == shown["ship"]]
                assert sum(event["text"]["closed"] for event in lines[:-1]) < shown["closed"] <= sum(ours)
    assert several


def test_a_duel_by_the_book_takes_few_skips():
    counts = [at_the_table("duel", seed)[1] for seed in range(1, 11)]
    print(median(counts))
    assert median(counts) <= 14


def test_the_advice_is_what_a_post_with_no_order_does():
    left_alone, advised = Match.start("broadsides", 3), Match.start("broadsides", 3)
    for _ in range(4):
        for match in (left_alone, advised):
            match.apply("gm", SKIP)
        for seat in PLAYERS[:3]:
            for choice in advised.choices(seat):
                if choice["data"].get("advised"):
                    advised.apply(seat, choice["action"])
        plans = [match.view()["ships"][0]["own"]["plan"]["path"] for match in (left_alone, advised)]
        assert plans[0] == plans[1]


@pytest.mark.parametrize(
    ("effect", "change"), [("way", "points"), ("repair", "hull"), ("harm", "enemy"), ("aim", "aim")]
)
def test_what_the_gm_grants_for_a_free_action(effect, change):
    bench = crewed().begin(command=[FAIL, PASS])
    bench.blue.hull = 100
    next(one for one in GAME.effects(bench.fight, HELM) if one.key == effect).grant(bench.table, "a spell")
    now = {"points": bench.blue.points, "hull": bench.blue.hull, "enemy": bench.red.leaks}
    now["aim"] = bench.turn(fire="arc").rolls("cannon")[0]["target"]
    granted = {"points": 12, "hull": 125, "enemy": 36, "aim": 80}
    assert now == {"points": 9, "hull": 100, "enemy": 0, "aim": 60} | {change: granted[change]}
