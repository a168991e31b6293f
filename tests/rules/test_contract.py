"""What every game owes the store, the routes and the hosts, checked on every bundled scenario."""

import json
import random
import re

import msgspec
import pytest

from weathergage import Match, Refusal
from weathergage.core.definitions import bundled
from weathergage.core.dice import Streams
from weathergage.core.events import told
from weathergage.core.overrules import describe_values
from weathergage.core.table import Table
from weathergage.core.wording import LANGUAGES, render
from weathergage.games import GAMES

SCENARIOS = sorted(bundled().all("scenario"))
AUTO = {"type": "auto"}
SEED = 987654321987

every_scenario = pytest.mark.parametrize("scenario", SCENARIOS)


def seats_of(match):
    return [seat.id for seat in match.seats()]


def play_out(match):
    for _ in range(6_000):  # more than any game's own limit
        if match.ending():
            return match
        match.apply("gm", AUTO)
    raise AssertionError("the game never ended")


def as_sent(view):
    return json.loads(json.dumps(view))


def shown_to(match, seat, lang):
    game, state = match.game, match.state
    extras = [game.clock(state), msgspec.to_builtins(game.pieces(state, seat)), [one.label for one in match.seats()]]
    shown = [match.view(seat, lang), match.choices(seat, lang), match.outcome(lang), told(match.events, seat, lang)]
    assert not re.search(r'"(\$|fr)":', json.dumps(shown[1])), "a choice holds a text that was not worded"
    # What the panels' types promise is what a view holds.
    assert as_sent(msgspec.convert(as_sent(shown[0]), game.view_type)) == as_sent(shown[0])
    # The bridge looks for words only where the types say, and must find the same.
    assert as_sent(match.passing_view(seat, lang)) == as_sent(shown[0])
    details = [render(choice.data, lang) for choice in match.unworded_choices(seat)]
    assert as_sent(details) == as_sent([choice["data"] for choice in shown[1]])
    return json.dumps([shown, render(extras, lang)], allow_nan=False)


def test_every_game_has_a_scenario_and_the_promised_names_exist():
    assert {bundled().get("scenario", name)["game"] for name in SCENARIOS} == set(GAMES)
    assert {"crossing", "duel", "kraken", "squadron", "chase", "field"} <= set(SCENARIOS)


@every_scenario
def test_every_stage_of_a_game_can_be_shown_and_a_view_is_the_callers_own(scenario):
    match = Match.start(scenario, SEED)
    for _ in range(60):
        shown, state = shown_to(match, "gm", "fr"), msgspec.json.encode(match.state)
        empty([match.view(), match.choices()])
        assert (shown_to(match, "gm", "fr"), msgspec.json.encode(match.state)) == (shown, state)
        if match.ending():
            break
        match.apply("gm", AUTO)


def empty(data):
    if isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            empty(inner)
        data.clear()


@every_scenario
def test_bots_finish_and_a_seed_gives_the_same_game_whether_saved_or_simulated(scenario):
    stored = Match.start(scenario, SEED)
    while not stored.ending():
        stored = Match(stored.save())
        stored.apply("gm", AUTO)
    assert play_out(Match.start(scenario, SEED)).save() == stored.save()

    game, table = stored.game, Table(stored.game.name, Streams(SEED), recording=False)
    state = game.start(bundled().get("scenario", scenario), table)
    while not game.outcome(state):
        game.auto(state, table)
    assert (game.outcome(state), game.tally(state)) == (stored.ending(), game.tally(stored.state))
    assert stored.ending().winner in (None, *game.sides(state))
    assert all(0 <= share <= 1 for share in game.tally(state).losses.values())
    assert all({"kind", "name", "side", "changes"} <= set(change) for change in game.consequences(state))


@every_scenario
@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 20))])
def test_random_legal_play(scenario, seed):
    """Listed choices are accepted, looking changes nothing, all is worded, and saving and loading are exact."""
    chooser = random.Random(seed)
    match = Match.start(scenario, SEED + seed)
    claimable = [seat.id for seat in match.seats() if seat.claimable]
    held = chooser.sample(claimable, min(len(claimable), seed % 4))
    match = Match(match.save(), held=held)
    keys = [value.key for value in match.game.values(match.state)]
    assert len(keys) == len(set(keys))
    for _ in range(40):
        saved, state = match.save(), msgspec.json.encode(match.state)
        seat = chooser.choice([*match.game.awaited(match.state, match.table), "gm", chooser.choice(seats_of(match))])
        for watcher in (seat, "public"):
            shown = shown_to(match, watcher, chooser.choice(LANGUAGES))
            assert str(SEED + seed) not in shown
            assert '"$"' not in shown
        choices = match.choices(seat)
        assert msgspec.json.encode(match.state) == state
        assert Match(saved, held=held).state == match.state
        assert all(choice["label"] and 0 <= (choice["chance"] or 0) <= 1 for choice in choices)
        for choice in chooser.sample(choices, min(len(choices), 6)):
            Match(saved, held=held).apply(seat, choice["action"])
        if choices and chooser.random() < 0.8:
            match.apply(seat, chooser.choice(choices)["action"])
        elif match.ending():
            break
        else:
            match.apply("gm", AUTO)
        told(match.events, "gm", "fr")
    assert [value.key for value in match.game.values(match.state)] == keys
    assert play_out(match).outcome("fr")["reason"]


@every_scenario
def test_each_awaited_seat_has_something_to_choose(scenario):
    match = Match.start(scenario, 3)
    match = Match(match.save(), held=[seat.id for seat in match.seats() if seat.claimable])
    played = 0
    while not match.ending() and played < 60:
        awaited = match.game.awaited(match.state, match.table)
        assert [seat for seat in awaited if not match.choices(seat)] == []
        if awaited:
            match.apply(awaited[0], match.choices(awaited[0])[0]["action"])
        if not match.ending() and awaited == match.game.awaited(match.state, match.table):
            match.apply("gm", AUTO)
        played += bool(awaited)
    assert played > 0


@every_scenario
def test_every_die_can_be_rolled_by_hand(scenario):
    """Typing the very faces that the seed would give leads to the very same game."""
    seeded, typed = Match.start(scenario, 5), Match.start(scenario, 5)
    typed.apply("gm", {"type": "dice", "who": "everyone"})
    asked = 0
    while asked < 30 and not seeded.ending():
        table = seeded.table
        seeded.apply("gm", AUTO)
        faces = [roll["faces"] for roll in table._rolls if roll["faces"]]
        typed.apply("gm", AUTO)
        while typed.pending:
            assert render(typed.pending.view("gm"), "fr")["label"]
            assert typed.pending.seat in seats_of(typed) or typed.pending.seat in typed.game.sides(typed.state)
            typed.apply("gm", {"type": "answer", "value": faces.pop(0)})
            asked += 1
        assert (faces, typed.state) == ([], seeded.state)
    assert asked


@every_scenario
def test_every_roll_that_the_gm_sees_is_explained_and_can_be_overruled(scenario):
    match = Match.start(scenario, 8)
    while not match.ending():
        table = match.table
        events = match.act("gm", AUTO)
        logged = {id(roll) for event in match.events for roll in event.get("rolls", ())}
        assert [roll["purpose"] for roll in table._rolls if roll["faces"] and id(roll) not in logged] == []
        assert all(roll["purpose"] in match.game.rolls for roll in table._rolls)
        assert all(len(event["details"]) >= len(event["rolls"]) for event in events)


@every_scenario
@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 30))])
def test_whatever_the_gm_sets_or_forces_the_game_goes_on_to_an_end(scenario, seed):
    chooser = random.Random(seed)
    match = Match.start(scenario, seed)
    for _ in range(12):
        values = render(describe_values(match.game.values(match.state)), "fr")
        chosen = {value["key"]: any_value(value, chooser) for value in chooser.sample(values, 3)}
        purpose = chooser.choice(match.game.rolls)
        for action in (
            {"type": "set", "values": chosen},
            {"type": "modifier", "purpose": purpose, "amount": chooser.choice([-1000, -7, 1000]), "reason": "why not"},
            {
                "type": "force",
                "purpose": chooser.choice(match.game.rolls),
                "result": chooser.choice([-5, 999, "failure"]),
            },
            AUTO,
        ):
            # The bridge keeps a match in hand between moves, which must play as one loaded afresh would.
            reloaded = Match(match.save())
            for twin in (match, reloaded):
                try:
                    twin.act("gm", action, "fr")
                except Refusal as refusal:
                    assert refusal.message("fr")
            assert json.loads(match.save()) == json.loads(reloaded.save())
            seat = chooser.choice(seats_of(match))
            stored = Match(match.save())
            assert as_sent([stored.view(seat), stored.choices(seat)]) == as_sent(
                [match.view(seat), match.choices(seat)]
            )
            shown_to(stored, seat, "en")
    assert play_out(match).outcome()["reason"]


def any_value(value, chooser):
    if value["kind"] == "option":
        return chooser.choice(value["options"])["value"]
    if value["kind"] == "number":
        near = min(value["value"] + value["step"], value["maximum"])
        return chooser.choice(
            [value["minimum"], near, near, min(value["maximum"], value["minimum"] + 40 * value["step"])]
        )
    return not value["value"] if value["kind"] == "boolean" else "<b>"
