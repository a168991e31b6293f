"""Real dice and the GM's overrules, which every game gets from Match. The voyage serves as the example."""

import pytest

from weathergage import Match, Refusal, check
from weathergage.core.definitions import bundled
from weathergage.core.events import told
from weathergage.core.pending import Pending
from weathergage.core.wording import say

HELM, LOOKOUT = "party/ship1/helmsman", "party/ship1/lookout"
LIGHT_WIND_ABEAM = 3


@pytest.fixture
def match():
    match = Match.start(bundled().get("scenario", "crossing") | {"switches": {"officers_roll": False}}, seed=1)
    match.act("gm", {"type": "set_weather", "row": LIGHT_WIND_ABEAM})
    match.act("gm", {"type": "cast_off"})
    match.act("gm", {"type": "lookout"})
    return match


def helm_roll(events):
    return next(roll for event in events for roll in event["rolls"] if roll["purpose"] == "helm")


def refused(match, seat, action):
    before = match.save()
    with pytest.raises(Refusal) as caught:
        match.act(seat, action)
    assert match.save() == before
    return caught.value.code


def test_a_real_die_waits_for_its_seat_and_survives_saving(match):
    match.act("gm", {"type": "dice", "who": "players"})
    assert match.act(HELM, {"type": "sail"}) == []
    match = Match(match.save())
    assert match.pending.view(HELM)["dice"] == "1d20"
    assert set(match.pending.view(LOOKOUT)) == {"yours", "label"}
    assert match.choices(HELM) == []
    assert refused(match, LOOKOUT, {"type": "answer", "value": 3}) == "not_your_die"
    assert refused(match, HELM, {"type": "answer", "value": 21}) == "bad_answer"
    assert refused(match, HELM, {"type": "answer", "value": 3, "number": 2}) == "die_answered"
    assert refused(match, "gm", {"type": "auto"}) == "die_awaited"
    roll = helm_roll(match.act(HELM, {"type": "answer", "value": "17"}))
    assert (roll["faces"], roll["by"], roll["total"]) == ([17], "hand", 26)
    assert match.view()["day"] == 2


def test_the_gm_can_roll_for_a_player_and_gets_the_seeded_die(match):
    seeded = helm_roll(Match(match.save()).act(HELM, {"type": "sail"}))
    match.act("gm", {"type": "dice", "who": "everyone"})
    match.act(HELM, {"type": "sail"})
    match.act("gm", {"type": "answer"})
    assert (match.pending.purpose, match.pending.seat) == ("change", "gm")
    assert helm_roll(match.act("gm", {"type": "answer", "rest": True})) == seeded


def test_cancelling_a_real_die_leaves_the_game_as_it_was(match):
    match.act("gm", {"type": "dice", "who": "everyone"})
    before = match.save()
    match.act(HELM, {"type": "sail"})
    match.act(HELM, {"type": "answer", "value": 5})
    match.act("gm", {"type": "cancel"})
    assert match.save() == before


@pytest.mark.parametrize(
    ("dice", "typed", "read"),
    [
        ("1d100", "00", [100]),
        ("1d100+30", "07", [7]),
        ("1d10", 0, [10]),
        ("2d6+3", "4, 5", [4, 5]),
        ("4d20", " 41 ", 41),
    ],
)
def test_faces_or_their_sum_can_be_typed(dice, typed, read):
    assert Pending("gm", {}, [], [], dice, {}, "any", "gm").read(typed) == read


def test_a_modifier_shows_with_its_reason_in_the_chance_and_in_one_roll(match):
    def chance():
        return next(choice["chance"] for choice in match.choices(HELM))

    assert chance() == 0.9
    match.act("gm", {"type": "modifier", "purpose": "helm", "amount": -5, "reason": "fog", "announce": True})
    assert chance() == 0.65
    assert {"amount": -5, "reason": "GM: fog"} in helm_roll(match.act(HELM, {"type": "sail"}))["modifiers"]
    assert match.table.rulings == []


def test_a_lasting_modifier_stays_until_lifted(match):
    match.act("gm", {"type": "modifier", "purpose": "helm", "amount": 1, "reason": "charm", "once": False})
    match.act(HELM, {"type": "sail"})
    match.act("gm", {"type": "lift", "id": match.table.rulings[0].id})
    assert refused(match, "gm", {"type": "lift", "id": 1}) == "no_such_ruling"


@pytest.mark.parametrize(("result", "success"), [("failure", False), ("success", True), (1, False), (20, True)])
def test_a_forced_result_is_marked_as_the_gms(match, result, success):
    match.act("gm", {"type": "force", "purpose": "helm", "result": result, "announce": True})
    roll = helm_roll(match.act(HELM, {"type": "sail"}))
    assert (roll["success"], roll["by"]) == (success, "gm")


def test_set_values_are_logged_for_the_gm_alone(match):
    events = match.act("gm", {"type": "set", "values": {"party/ship1.left": 2.5, "party/ship1.status": "damaged"}})
    assert [event["text"] for event in events] == [
        "Petrel, Standard days to go: set from 10 to 2.5.",
        "Petrel, Status: set from Intact to Damaged.",
    ]
    assert told(match.events, "public", "en") == []
    assert match.view("public")["ships"][0]["left"] == 2.5


@pytest.mark.parametrize(
    "bad", [{"day": -1}, {"day": "3"}, {"day": 1.5}, {"nothing": 1}, {"party/ship1.status": "sunk"}]
)
def test_one_bad_value_sets_none(match, bad):
    assert refused(match, "gm", {"type": "set", "values": {"party/ship1.left": 1} | bad}) == "invalid"


def test_the_gm_can_end_any_game(match):
    match.act("gm", {"type": "end", "winner": "party", "reason": "a tow"})
    assert match.outcome()["winner"] == "party"
    assert refused(match, "gm", {"type": "auto"}) == "game_over"


@pytest.mark.parametrize(
    "action", [{"type": "auto"}, {"type": "set", "values": {}}, {"type": "reroll"}, {"type": "skip"}]
)
def test_only_the_gm_overrules(match, action):
    assert refused(match, HELM, action) == "gm_only"
    assert refused(match, "public", action) == "no_seat"


def test_unknown_seats_actions_and_saves_are_refused(match):
    assert refused(match, "stowaway", {"type": "sail"}) == "unknown_seat"
    assert refused(match, "gm", {"type": "fly"}) == "unknown_action"
    with pytest.raises(Refusal, match="not a saved Weathergage game"):
        Match(b"{}")
    with pytest.raises(Refusal, match="newer Weathergage"):
        Match(match.save().replace(b'"format":2', b'"format":99'))


def test_a_game_with_no_name_is_titled_from_what_everyone_knows():
    voyage = {"game": "voyage", "days": 3, "ships": [{"ship": "petrel"}]}
    assert "Petrel" in Match.start(voyage).title["en"]
    assert Match.start(voyage | {"from": "Brest", "to": "Cork"}).title["en"] == "Voyage: Brest to Cork"
    assert len(Match.start(voyage | {"from": "B" * 200, "to": "C" * 200}).title["fr"]) == 200
    blue, red = ({"id": side, "ships": [{"ship": "petrel"}]} for side in ("blue", "red"))
    named = [blue | {"name": "The navy"}, red | {"name": "Smugglers"}]
    plain = Match.start({"game": "naval_abstract", "sides": [blue, red]}).title["en"]
    assert "Petrel" not in plain
    assert Match.start({"game": "naval_abstract", "sides": named}).title["en"] == f"{plain}: The navy against Smugglers"


@pytest.mark.parametrize("result", ["failure", "success", 1, 20])
@pytest.mark.parametrize("announce", [False, True])
def test_players_learn_that_a_roll_was_forced_only_if_the_gm_says_so(match, result, announce):
    forcing = {"type": "force", "purpose": "helm", "result": result, "reason": "a curse", "announce": announce}
    assert "a curse" in match.act("gm", forcing)[0]["text"]
    assert bool(told(match.events, HELM, "en")) == announce
    seen = match.act(HELM, {"type": "sail"})
    roll = helm_roll(seen)
    assert (roll["by"], "a curse" in str(seen)) == (("gm", True) if announce else ("seed", False))
    assert (roll["total"] >= roll["target"]) == roll["success"] or result == 1
    assert sum(roll["faces"]) == roll["rolled"]
    assert "the GM's ruling: a curse" in str(told(match.events, "gm", "en"))


@pytest.mark.parametrize(("typed", "face"), [("40 7", 47), ("40+7", 47), ("00 0", 100), ("00 7", 7), ("70, 0", 70)])
def test_percentile_dice_are_typed_as_they_fall(typed, face):
    assert Pending("gm", {}, [], [], "1d100", {}, "cannon", "gm").read(typed) == [face]


def test_a_screen_is_told_a_fields_label_and_a_file_its_key():
    ship = {"name": "Tern", "hull": "sloop", "crew": [{"name": "Ana", "level": -1}]}
    with pytest.raises(Refusal) as raised:
        check(ship)
    assert raised.value.message().startswith("crew › 1 › level: ")
    assert say(raised.value.on_screen(), "fr").startswith("Équipage nommé, Ana, Niveau\u00a0: ")
