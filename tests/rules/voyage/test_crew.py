import pytest

from support.dice import load_dice
from support.voyage import HELM, at_sea, person, scenario, ship
from weathergage import Match, Refusal


def seen(document, **more):
    return at_sea(document, **more).view("public")["ships"][0]


def test_the_helmsman_adds_strength_and_navigation_and_every_post_its_bonus():
    crew = [person("helmsman", 1, strength=2), person("navigator", 4), person("fiddler", 8), person("cook", 16)]
    shown = seen(ship(*crew, person("boatswain", 30), person("sailor", 3), sailors=4, sailor_bonus=10))
    assert shown["bonus"] == 1 + 2 + 4 + 8 + 16 + 30 + 3 + 40
    assert sum(term["amount"] for term in shown["modifiers"]) == shown["bonus"]


def test_lookout_and_carpenter_add_nothing_to_the_helm():
    assert seen(ship(person("lookout", 5), person("carpenter", 5)))["bonus"] == 0


@pytest.mark.parametrize(("sailors", "missing"), [(5, []), (6, ["cook"]), (9, ["cook"]), (10, ["cook", "boatswain"])])
def test_a_cook_is_needed_from_six_sailors_and_a_boatswain_from_ten(sailors, missing):
    shown = seen(ship(sailors=sailors))
    assert shown["bonus"] == -2 * len(missing)
    assert [
        post for post in ("cook", "boatswain") if any(f"need a {post}" in line for line in shown["warnings"])
    ] == missing


@pytest.mark.parametrize("post", ["helmsman", "navigator", "fiddler", "cook", "lookout", "carpenter", "sailor"])
def test_lacking_the_skill_costs_two_in_place_of_the_bonus(post):
    assert seen(ship(person(post, 5, trained=False)))["bonus"] == -2


def test_presence_is_no_learned_skill():
    assert seen(ship(person("boatswain", 3, trained=False)))["bonus"] == 3


def test_each_untrained_or_missing_sailor_costs_two():
    assert seen(ship(sailors_needed=5, sailors=3, untrained_sailors=2, sailor_bonus=1))["bonus"] == 1 - 4 - 4


def test_a_ship_that_has_lost_hands_is_short_of_sailors():
    assert seen(ship(sailors_needed=5) | {"hands": 4})["bonus"] == -2


def test_an_empty_mandatory_post_costs_two_unless_the_ship_needs_none():
    assert seen(ship(without=["navigator", "fiddler"]))["bonus"] == -4
    assert seen(ship(without=["navigator", "fiddler"], required_posts=[]))["bonus"] == 0


def test_no_helmsman_no_sailing():
    with pytest.raises(Refusal, match="Tern has no helmsman"):
        Match.start(scenario(ship(without=["helmsman"])))
    match = at_sea(ship())
    match.act("gm", {"type": "set", "values": {"party/ship1.crew1.post": "passenger"}})
    match.act("gm", {"type": "auto"})
    assert match.view()["ships"][0]["left"] == 10


def test_an_officers_post_has_one_holder():
    with pytest.raises(Refusal, match="already holds the post of Navigator"):
        Match.start(scenario(ship(person("navigator"), person("navigator"))))


@pytest.mark.parametrize(
    ("weather", "bonus"), [(("light", "ahead"), 2), (("breeze", "astern"), 0), (("high", "abeam"), 0)]
)
def test_a_nimble_ship_gains_two_in_light_wind_only(weather, bonus):
    nimble = ship()
    del nimble["voyage"]["weather_bonuses"]
    assert seen(nimble, weather=weather)["bonus"] == bonus


@pytest.mark.parametrize(("sailors", "warned"), [(22, False), (23, True)])
def test_twenty_three_sailors_at_plus_one_cannot_fail_and_the_gm_is_warned(sailors, warned):
    shown = seen(ship(person("cook"), person("boatswain"), sailors=sailors, sailor_bonus=1))
    assert any("cannot fail" in line for line in shown["warnings"]) == warned


def test_the_house_rule_caps_the_sailors_total():
    assert seen(ship(sailors=5, sailor_bonus=4), switches={"sailor_cap": 6})["bonus"] == 6


def test_officers_roll_first():
    crew = [person("navigator", 3), person("fiddler", 2), person("cook", 1)]
    match = at_sea(ship(*crew), switches={"officers_roll": True})
    load_dice(match, 8, 9, 11, 13, 6)
    helm = [roll for event in match.act(HELM, {"type": "sail"}) for roll in event["rolls"]][-1]
    assert [term["amount"] for term in helm["modifiers"][-3:]] == [0, -2, 1]
    assert (helm["total"], helm["success"]) == (12, True)


def test_the_chance_with_rolling_officers_matches_a_count_of_every_case():
    match = at_sea(ship(person("navigator", 3), person("fiddler", 2)), switches={"officers_roll": True})
    faces = range(1, 21)
    wins = sum(
        helm + (3 if navigator + 3 >= 12 else 0) + (2 if fiddler + 2 >= 12 else -2) >= 12
        for helm in faces
        for navigator in faces
        for fiddler in faces
    )
    assert match.choices(HELM)[0]["chance"] == pytest.approx(wins / 20**3)


def test_other_skill_dice_are_a_house_rule():
    assert at_sea(ship(), switches={"skill_dice": "2d6"}).choices(HELM)[0]["chance"] == pytest.approx(1 / 36)


@pytest.mark.parametrize(("hands", "left"), [(0, 10), (12, 10), (13, 9.5)])
def test_too_few_sailors_make_no_way(hands, left):
    match = at_sea(ship(hull="ship_of_the_line", sailors_needed=52) | {"hands": hands})
    assert ("needs at least 13" in match.view()["ships"][0]["warnings"][-1]) == (left == 10)
    match.act("gm", {"type": "auto"})
    assert match.view()["ships"][0]["left"] == left


def test_no_more_sailors_work_than_there_are_hands_aboard():
    assert seen(ship(sailors=11) | {"hands": 4})["sailors"] == 4
