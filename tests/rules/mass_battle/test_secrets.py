"""Deployment, reports, and what each seat may know."""

import json

import pytest
from msgspec.structs import asdict

from support.battles import GAME, line, quiet_table, scenario, staged, unit
from weathergage.core.errors import NotOpen
from weathergage.core.events import told
from weathergage.core.game import box_numbers
from weathergage.core.wording import render
from weathergage.mass_battle.reports import rough_size
from weathergage.match import Match


def seated(document, seed=1):
    return Match(Match.start(document, seed).save(), held=["blue", "red"])


def place(match, seat, to, *lines):
    match.apply(seat, {"type": "order", "units": [f"{seat[0].upper()}{n}" for n in lines], "to": to})


def enemy_units(match, seat="blue"):
    enemy = match.view(seat)["sides"][seat == "blue"]
    return enemy["units"] or enemy["reports"]


def all_shown(match, seat):
    pieces = render([asdict(piece) for piece in GAME.pieces(match.state, seat)], "en")
    return json.dumps([match.view(seat), match.choices(seat), pieces, told(match.events, seat, "en"), match.outcome()])


@pytest.mark.parametrize(
    ("men", "rounding", "size"), [(124, 10, 120), (125, 10, 130), (149, 100, 100), (150, 100, 200)]
)
def test_reported_sizes_are_rounded_halves_up(men, rounding, size):
    assert rough_size(men, rounding) == size


def test_units_go_to_a_wing_the_centre_or_support_and_the_rest_to_the_reserve():
    match = seated(scenario([unit(), *[unit(type="archers")] * 3, unit()], [unit()]))
    for to, number in (("left", 1), ("centre", 2), ("left_support", 3), ("right_support", 4)):
        place(match, "blue", to, number)
    match.apply("blue", {"type": "ready"})
    assert {each["place"] for each in enemy_units(match, "red")} == {"reserve"}
    assert "order" not in enemy_units(match, "red")[0]
    match.apply("red", {"type": "ready"})
    assert [each["place"] for each in enemy_units(match, "red")] == ["left", "centre", "left_support", *["reserve"] * 2]


def test_a_deployment_with_no_centre_and_no_reserve_carries_a_warning():
    match = seated(scenario([unit()], [unit()]))
    assert match.choices("blue")[0]["cost"].startswith("With nobody in the line")
    place(match, "blue", "left", 1)
    assert "no centre" in match.choices("blue")[0]["cost"]


def test_secret_deployment_is_reported_six_units_at_a_time():
    match = seated(scenario([unit(men=124)] * 15, [unit(men=125, troop="orcs")] * 15, secret=True))
    place(match, "red", "centre", *range(1, 15))
    match.apply("red", {"type": "ready"})
    place(match, "blue", "left", *range(1, 6))
    with pytest.raises(NotOpen, match="at least 6"):
        match.apply("blue", {"type": "ready", "more": True})
    place(match, "blue", "left", 6)
    assert enemy_units(match) == []
    match.apply("blue", {"type": "ready", "more": True})
    assert [(each["kind"], each["place"], each["about"]) for each in enemy_units(match)] == [
        ("Orc warriors", "centre", 130)
    ] * 6
    assert "Centre: Orc warriors (≈130), Orc" in told(match.events, "blue", "en")[-1]["text"]
    for seat, action in (("blue", {"type": "order", "units": ["B1"], "to": "right"}), ("red", {"type": "reconsider"})):
        with pytest.raises(NotOpen):
            match.apply(seat, action)
    match.apply("blue", {"type": "ready"})
    assert (len(enemy_units(match)), len(enemy_units(match, "red")), match.state.phase) == (14, 6, "combat")


@pytest.mark.parametrize("seed", range(4))
def test_planted_secrets_never_reach_the_enemy_or_the_onlookers(seed):
    red = [unit(men=77_773, points=1.37, name=f"Planted {n}", morale="Elite" if n % 2 else "E") for n in range(14)]
    match = Match.start(scenario([unit(men=100_000)] * 14, red, secret=True), seed)
    while match.state.phase != "done":
        match.apply("gm", {"type": "proceed"} if match.ending() else {"type": "auto"})
        for seat in ("blue", "public"):
            shown = all_shown(match, seat)
            assert [
                secret for secret in ("Planted", "77773", "77,773", "1.37,", '"R1', "Elite") if secret in shown
            ] == []
        assert "Planted" in all_shown(match, "red")


def test_armies_that_give_the_same_reports_look_the_same_to_the_enemy():
    def seen(red):
        battle = staged(line(), red, secret=True, phase="movement")
        GAME.apply(battle, "red", {"type": "advise"}, quiet_table())
        return [(GAME.view(battle, seat, quiet_table()), GAME.pieces(battle, seat)) for seat in ("blue", "public")]

    plain = [unit("left", 96), unit("right", 104)]
    other = [unit(points=9), unit("left", 103, 7, morale="A"), unit("transit"), unit("right", 95, 0.5), unit("rally")]
    assert seen(plain) == seen(other)
    assert seen(plain) != seen([unit("left", 106), unit("right", 104)])


def test_a_general_decides_from_the_reports_alone():
    def orders(points, secret):
        battle = staged(
            [*line(), unit(), unit()], [unit("left", points=points), *line()], secret=secret, phase="movement"
        )
        battle.sides[1].units[0].usual_weight = 1
        GAME.apply(battle, "blue", {"type": "advise"}, quiet_table())
        return battle.sides[0].orders

    assert orders(0.01, secret=True) == orders(50, secret=True)
    assert orders(0.01, secret=False) != orders(50, secret=False)


def test_the_gm_sees_exact_odds_and_a_commander_a_guess():
    battle = staged(line(points=2.5), line(points=5), secret=True)
    exact, guess = (GAME.view(battle, seat, quiet_table())["zones"][0]["next"] for seat in ("gm", "blue"))
    assert (exact["guessed"], exact["forces"]["red"]["final_modifier"]) == (None, 40)
    assert (guess["guessed"], guess["forces"]["red"]["chance"]) == ("red", 0.5)


def test_the_players_box_numbers_say_nothing_of_the_size_of_the_enemy():
    def boxes(enemy_units):
        battle = staged([unit()] * enemy_units, line())
        return {key: box for key, box in box_numbers(GAME.values(battle)).items() if key.startswith("red.")}

    assert boxes(2) == boxes(9) != {}


def test_finishing_with_everyone_in_reserve_comes_with_a_warning():
    match = seated(scenario(line(), line()))
    assert "nobody in the line" in match.choices("blue")[0]["cost"]
    place(match, "blue", "centre", 1, 2)
    assert match.choices("blue")[0]["cost"] == "1 unit stays in reserve"
