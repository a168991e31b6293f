"""Wrong results of the first release, each with its right one."""

import json

import pytest

from support.grid_fights import GAME, Bench, all_pcs, officer, play_out, scenario, ship
from support.secrecy import assert_kept
from support.secrets.naval_grid import SECRETS
from weathergage import Match
from weathergage.checking import warnings
from weathergage.core.definitions import bundled
from weathergage.core.wording import say


def test_moving_once_in_three_steps_does_not_keep_a_helpless_enemy_under_the_guns():
    bench = Bench(ship(8, 8, grid={"speed": 15}), ship(11, 8, grid={"speed": 0})).begin()
    while bench.fight.round == 1:
        bench.turn(*["advance"] * (bench.fight.step % 3 == 1)).turn()
    assert bench.fight.step == 7


def test_a_targets_size_can_be_set_on_any_ship():
    assert Bench(red=ship(11, 8, placed={"exposure": -20})).begin().turn(fire="arc").rolls("cannon")[0]["target"] == 40
    match = Match.start(scenario(), 1)
    match.apply("gm", {"type": "set", "values": {"ship2.exposure": 10}})
    assert match.view("blue")["ships"][1]["exposure"] == 10


def test_the_lookout_reports_the_real_top_speed():
    gifted = officer("helmsman")
    gifted["naval_grid"]["speed_bonus"] = 1
    bench = Bench(ship(8, 8, crew=all_pcs()), ship(11, 8, morale=90, upgrades={"speed": 1}, crew=[gifted])).begin()
    bench.red.chained = 3
    assert bench.turn(look=["top_speed"]).red.seen["top_speed"].value == 15 + 2 + 1 + 1 - 3


@pytest.mark.parametrize(("hands", "morale", "steps"), [(20, 50, 2), (15, 50, 6), (15, 90, 4), (13, 50, 16)])
def test_the_steps_to_load_are_those_that_it_takes(hands, morale, steps):
    bench = Bench(ship(8, 8, hands=hands, morale=morale)).begin().turn(fire="arc").turn()
    own = bench.view()["ships"][0]["own"]
    assert (own["steps_to_load"], own["batteries"][0]["steps"]) == (steps, steps)
    assert (bench.rest(steps - 1).blue.loading != [0], bench.rest().blue.loading) == (True, [0])


def test_a_weapon_too_heavy_for_its_hull_draws_a_warning():
    def warned(hull, weapon):
        armed = ship(8, 8, hull=hull, grid={"weapons": [weapon]})
        documents = (armed["ship"] | {"kind": "ship", "id": "x"}, scenario(armed) | {"kind": "scenario"})
        return [any("too light" in say(what, "en") for _path, what in warnings(document)) for document in documents]

    assert (
        warned("rowing_boat", "mortar") == warned("longboat", "bow_chaser") == warned("sloop", "mortar") == [True] * 2
    )
    assert warned("brigantine", "mortar") == warned("rowing_boat", "swivel_gun") == [False] * 2
    assert all(weapon["price"] > 0 for weapon in bundled().all("weapon").values())


def test_a_fight_ended_by_the_gm_has_its_morale_and_its_status_in_port():
    match = Match.start(scenario(), 1)
    for action in ({"type": "set", "values": {"ship1.hull": 100}}, {"type": "end", "winner": "blue"}):
        match.apply("gm", action)
    assert (match.view()["stage"], match.view()["ships"][0]["own"]["status_in_port"]) == ("over", "Badly damaged")
    match.apply("gm", match.choices()[0]["action"] | {"amount": 10})
    assert match.game.consequences(match.state)[0]["changes"]["morale"] == 60


def test_a_course_that_leaves_the_target_out_of_range_shows_no_chance_to_hit():
    bench = Bench(ship(8, 8, "west", crew=all_pcs()), [ship(12, 8), ship(8, 12)]).begin()
    bench.act("course", bench.blue, moves=["advance"])
    assert [choice.chance for choice in bench.choices("blue", "target")] == [None, None, 0.6]
    assert bench.act("aim", bench.blue, target="ship2").choices("blue", "guns")[0].chance is None


def test_ships_with_endless_speed_and_no_guns_end_undecided():
    harmless = {"speed": 1_000_000, "firepower": 0}
    fight = play_out(scenario(ship(8, 8, grid=harmless, temperament="runner"), ship(11, 8, grid=harmless)), 1)
    assert (GAME.outcome(fight).result, fight.step) == ("undecided", 700)


def test_the_players_read_no_enemys_name_until_it_is_sighted():
    def known(match):
        seats = [say(seat.label, "en") for seat in match.seats_known_to("blue")]
        return json.dumps([say(match.title_for("blue"), "en"), seats, match.view("blue"), match.view("public")]).lower()

    match = Match.start("kraken", 1)
    assert ("kraken" in known(match), "the deep" in known(match)) == (False, False)
    while not match.state.round:
        match.apply("gm", {"type": "auto"})
    assert ("kraken" in known(match), "the deep" in known(match)) == (True, True)


def test_players_who_win_surprise_see_their_ship_on_the_tables_screen():
    def shown(held):
        bench = Bench(ship(2, 8), ship(12, 8), surprise_steps=2, held=held).begin()
        ships = [(each["id"], each["unseen"]) for each in bench.view("public")["ships"]]
        return ships, [piece.id for piece in GAME.pieces(bench.fight, "public")]

    assert shown(["blue"]) == ([("ship1", True), ("ship2", False)], ["ship1", "ship2"])
    assert shown(["blue", "red"]) == ([("ship2", False)], ["ship2"])


def test_a_state_keeps_only_its_own_switches_so_that_changed_rules_reach_it():
    saved = Match.start(scenario(round_limit=7), 1).save()
    assert json.loads(saved)["state"]["switches"] == {"surprise_steps": 0, "round_limit": 7}
    assert "rules" not in json.loads(saved)["state"]
    rules = bundled().get("rules", "naval_grid")
    changed = bundled().overlay([rules | {"switches": rules["switches"] | {"escape_distance": 5, "round_limit": 9}}])
    switches = Match(saved, changed).view()["switches"]
    assert (switches["escape_distance"], switches["round_limit"]) == (5, 7)


@pytest.mark.parametrize(
    ("method", "leak"),
    [
        ("veiled_title", lambda _game, _state, _seat: None),
        ("known_seats", lambda game, state, _seat: game.seats(state)),
    ],
)
def test_the_test_of_secrets_fails_when_a_title_or_a_seat_list_names_the_unseen(monkeypatch, method, leak):
    monkeypatch.setattr(type(GAME), method, leak)
    with pytest.raises(AssertionError, match="move 0"):
        assert_kept(next(secret for secret in SECRETS if "other players" in secret.name), 0)
