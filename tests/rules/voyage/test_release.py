"""What the first release's seeds gave, and what it saved."""

import hashlib
import json

import pytest

from weathergage import Match
from weathergage.core.definitions import bundled

AUTO = {"type": "auto"}


@pytest.mark.parametrize(
    ("region", "switches", "released"),
    [
        ("generic", {"officers_roll": False}, "f73d69dec35ed0f6"),
        ("generic", {"officers_roll": True}, "ae9480fc84b1be43"),
        (
            "doldrums",
            {"officers_roll": False, "encounter_table": True, "weather_must_differ": True},
            "ac5e91a7f379e9ab",
        ),
        ("storm_cape", {"officers_roll": True, "storm_damage": "4d20"}, "2481ac3902082d67"),
    ],
)
def test_by_the_book_the_same_seeds_give_the_same_voyages(region, switches, released):
    seen = []
    for seed in range(10):
        match = Match.start(bundled().get("scenario", "crossing") | {"region": region, "switches": switches}, seed)
        while not match.ending():
            match.apply("gm", AUTO)
            rolls = [roll["total"] for event in match.events for roll in event.get("rolls", ())]
            ship = match.state.ships[0]
            seen.append([match.state.day, rolls, ship.left, ship.hit_points])
    assert hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:16] == released


def pinned(officers_roll):
    rules = bundled().get("rules", "voyage")
    return bundled().overlay([rules | {"format": 1, "switches": rules["switches"] | {"officers_roll": officers_roll}}])


@pytest.mark.parametrize(
    ("saved_in", "definitions", "officers_roll"),
    [(2, bundled(), True), (1, bundled(), False), (1, pinned(False), False), (1, pinned(True), True)],
)
def test_officers_roll_in_a_new_voyage_and_a_saved_one_keeps_its_rule(saved_in, definitions, officers_roll):
    saved = json.loads(Match.start("crossing", 1).save()) | {"format": saved_in}
    match = Match(json.dumps(saved).encode(), definitions)
    match.apply("gm", {"type": "set_weather", "row": 3})
    purposes = [roll["purpose"] for event in match.act("gm", AUTO) for roll in event["rolls"]]
    assert ("officer" in purposes, "helm" in purposes) == (officers_roll, True)
