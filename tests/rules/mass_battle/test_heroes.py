"""Heroes, champions and challenges."""

import pytest

from support.battles import GAME, hero, line, quiet_table, scenario, seated, staged, unit
from support.dice import scripted
from weathergage.checking import check, warnings
from weathergage.core.definitions import bundled
from weathergage.core.errors import Refusal
from weathergage.core.events import told
from weathergage.core.wording import say
from weathergage.match import Match

DULL_COMBAT = [45, 40, 1, 1, 50]


def with_heroes(deed, champion=None, blue=None, **more):
    """Blue's hero, of skill 60, stands on the left, which is fought first."""
    red = {"players": False, "heroes": [hero("left", champion)] if champion else []}
    battle = staged(
        blue or line(), line(), edition="adventure", blue_side={"heroes": [hero("left", **more)]}, red_side=red
    )
    GAME.apply(battle, "blue/hero1", {"type": "deed", "deed": deed}, quiet_table())
    return battle, battle.sides[0].heroes[0]


def fight(battle, *faces):
    table = scripted("mass_battle", *faces)
    GAME.apply(battle, "gm", {"type": "fight"}, table)
    assert not table.streams.faces
    return table.events


def scores(battle):
    return [force["score"] for force in battle.combats[0]["forces"].values()]


def test_the_sample_has_four_pcs_each_with_a_seat_and_a_command():
    match = Match.start("heroes", 1)
    assert [seat.id for seat in match.seats() if seat.claimable] == ["blue", *(f"blue/hero{n}" for n in range(1, 5))]
    assert all(each["pc"] and each["leads"] for each in match.view()["sides"][0]["heroes"])


def test_by_the_book_there_are_no_heroes_and_set_up_says_so():
    document = check(scenario([unit()] * 4, [unit()] * 4, {"heroes": [hero()]}))
    assert Match.start(document, 1).state.sides[0].heroes == []
    assert [say(what, "en") for _path, what in warnings(document)] == ["heroes fight only in the adventure edition."]


def test_a_hero_who_is_one_of_the_party_has_that_persons_name_and_skills():
    person = {"kind": "person", "id": "ida", "name": "Ida", "skills": {"fighting": 72, "command": 41}}
    document = scenario(line(), line(), {"heroes": [{"id": "ida"}]}, edition="adventure")
    match = Match.start(document, 1, bundled().overlay([check(person)]))
    (ida,) = match.state.sides[0].heroes
    assert (ida.name, ida.skill, ida.command, ida.pc, match.seats()[3].person) == ("Ida", 72, 41, True, "ida")


def test_a_charge_moves_its_own_zones_score_for_that_round():
    battle, _hero = with_heroes("charge")
    events = fight(battle, 60, 40, 40, 1, 1, 50)
    assert (events[0]["text"]["$"], scores(battle)) == ("mass_battle.deed.charge.done", [7, 0])
    fight(battle, *DULL_COMBAT)
    assert battle.combats[1]["forces"]["blue"]["score"] == 0
    assert "leads the charge" in say(GAME.view(battle, "public", quiet_table())["zones"][0]["glance"], "en")


def test_holding_the_line_softens_a_defeat():
    battle, _hero = with_heroes("hold", command=30)
    fight(battle, 30, 40, 70, 1, 1, 5)
    assert (battle.combats[0]["differential"], battle.combats[0]["beaten"]) == (20, None)


def test_a_rally_brings_back_the_strongest_unit_and_steadies_the_zone():
    battle, _hero = with_heroes("rally", blue=[*line(), unit("rally", 1), unit("rally", 4)])
    battle.sides[0].units[0].men = 76
    fight(battle, 1, 52, 45, 1, 1, 50, 85)
    assert [each.place for each in battle.sides[0].units] == ["left", "centre", "right", "rally", "left"]


@pytest.mark.parametrize(
    ("peril", "state", "hurts"),
    [(3, "taken", 0), (4, "unhorsed", 0), (15, "unhorsed", 0), (40, "fit", 1), (41, "fit", 0)],
)
def test_a_failed_charge_has_its_peril_which_the_gm_is_told_of(peril, state, hurts):
    battle, ours = with_heroes("charge")
    events = fight(battle, 61, peril, *DULL_COMBAT)
    assert (ours.state, ours.hurts, scores(battle)) == (state, hurts, [0, 0])
    for_gm = [
        len([one for one in told(events, seat, "en") if "your own game" in one["text"]]) for seat in ("gm", "blue")
    ]
    assert for_gm == [peril <= 40, 0]
    assert bool(GAME.consequences(battle)[-1]["notes"]) == (peril <= 40)


def test_an_unhorsed_hero_misses_one_round():
    battle, ours = with_heroes("charge")
    fight(battle, 61, 4, *DULL_COMBAT)
    table, states = quiet_table(3), []
    for _ in range(2):
        GAME.flow(battle).fight_round(battle, table)
        states.append((ours.state, ours.acted_in))
        GAME.auto(battle, table)
    assert states == [("unhorsed", 1), ("fit", 1)]


@pytest.mark.parametrize(("winner", "told_as"), [("blue", "freed"), ("red", "prisoner")])
def test_a_prisoner_is_freed_by_victory(winner, told_as):
    match = Match.start("heroes", 1)
    match.apply("gm", {"type": "set", "values": {"blue.BH1.state": "taken"}})
    match.apply("gm", {"type": "end", "winner": winner})
    assert told_as in match.view()["sides"][0]["heroes"][0]["befell"]


@pytest.mark.parametrize(("die", "lead", "loser"), [(70, [15, 0], 1), (71, [0, 15], 0)])
def test_a_challenge_is_settled_in_one_roll(die, lead, loser):
    battle, _hero = with_heroes("challenge", champion=50)
    champions_charge = [99, 99] * (loser == 0)
    fight(battle, die, 26, *champions_charge, 40, 40 + lead[0] - lead[1] + 1, 1, 1, 50)
    assert (scores(battle), battle.sides[loser].heroes[0].state) == (lead, "unhorsed")


def test_the_log_says_why_a_challenger_charges():
    battle, _hero = with_heroes("challenge", champion=50)
    battle.sides[1].heroes[0].state = "taken"
    events = fight(battle, 60, 40, 40, 1, 1, 50)
    assert say(events[0]["text"], "en") == "Nobody takes up the challenge, so Hero of 60 charges instead."
    assert not events[0].get("minor")


def test_a_challenge_played_in_the_gms_own_game_is_entered_and_not_rolled():
    battle, ours = with_heroes("challenge", champion=50)
    results = [choice.action for choice in GAME.choices(battle, "gm", quiet_table()) if choice.group == "duel"]
    assert [result["winner"] for result in results] == ["BH1", "RH1"]
    GAME.apply(battle, "gm", results[0] | {"mishap": "taken"}, scripted("mass_battle"))
    fight(battle, 30, 40, 1, 1, 50)
    assert (scores(battle), battle.sides[1].heroes[0].state, ours.state) == ([15, 0], "taken", "fit")


def test_a_challenged_pc_makes_the_roll():
    red = {"players": False, "heroes": [hero(skill=90)]}
    match = seated(scenario(line(), line(), {"heroes": [hero()]}, red, edition="adventure"), "blue/hero1")
    match.apply("gm", {"type": "proceed"})
    match.apply("gm", {"type": "dice", "who": "players"})
    match.apply("gm", {"type": "fight"})
    assert (match.pending.seat, match.pending.purpose) == ("blue/hero1", "deed")
    match.apply("blue/hero1", {"type": "answer", "result": "success"})
    while match.pending:
        match.apply("gm", {"type": "answer"})
    assert say(match.state.deeds[0]["text"], "en").startswith("Hero of 60 beats Hero of 90")


def test_each_deed_shows_its_chance_its_effect_on_the_odds_and_its_risk():
    battle, ours = with_heroes("hold", champion=50, command=80)
    ours.hurts = 1
    choices = GAME.choices(battle, "blue/hero1", quiet_table())
    assert [(choice.chance, say(choice.cost, "en"), choice.data["chosen"]) for choice in choices] == [
        (0.5, "Odds 50% → 57% · 20% risk", False),
        (0.7, "Rout 6% → 4% · 6% risk", True),
        (0.7, "+20 to morale · no risk", False),
        (0.6, "Odds 50% → 64% · 40% risk", False),
    ]


def test_a_deed_is_one_tap_and_stands_until_it_is_changed():
    match = seated("heroes", "blue/hero4")
    match.apply("gm", {"type": "proceed"})
    assert GAME.awaited(match.state, match.table) == ["blue/hero4"]
    match.apply("blue/hero4", {"type": "deed", "deed": "rally"})
    assert GAME.awaited(match.state, match.table) == ["gm"]
    match.apply("gm", {"type": "auto"})
    assert [match.view(seat)["sides"][0]["heroes"][3]["deed"] for seat in ("blue/hero1", "red")] == ["rally", None]


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        ("blue/hero1", {"type": "deed", "deed": "hold", "hero": "BH2"}, "not_your_hero"),
        ("blue", {"type": "deed", "deed": "hold", "hero": "BH1"}, "not_your_hero"),
        ("blue/hero1", {"type": "deed", "deed": "challenge"}, "nobody_to_challenge"),
        ("blue/hero1", {"type": "post", "zone": "left"}, "wrong_phase"),
        ("blue/hero1", {"type": "aim", "zone": "left", "target": "hold"}, "general_only"),
        ("blue/hero1", {"type": "duel", "winner": "BH1", "loser": "BH2"}, "gm_only"),
        ("gm", {"type": "duel", "winner": "BH1", "loser": "BH2"}, "no_challenge"),
        ("gm", {"type": "deed", "deed": "hold"}, "unknown_hero"),
    ],
)
def test_a_refusal_names_its_cause(seat, action, code):
    match = seated(scenario(line(), line(), {"heroes": [hero(), hero()]}, edition="adventure"), "blue/hero1")
    match.apply("gm", {"type": "proceed"})
    with pytest.raises(Refusal) as refused:
        match.apply(seat, action)
    assert refused.value.code.removeprefix("mass_battle.") == code
    assert refused.value.message("fr")


def test_a_hero_changes_zone_by_order_or_by_the_gms_drag():
    match = Match.start("heroes", 1)
    match.apply("blue/hero1", {"type": "post", "zone": "right"})
    assert next(piece.x for piece in GAME.pieces(match.state, "public") if piece.id == "BH1") == 12
    match.apply("gm", {"type": "move_piece", "piece": "BH1", "x": 7, "y": 7})
    assert match.state.sides[0].heroes[0].zone == "centre"
