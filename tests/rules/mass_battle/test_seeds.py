"""By the book, a seed gives the battle that it always gave."""

from hashlib import blake2b

import pytest

from weathergage.core.definitions import bundled
from weathergage.match import Match


def digest(scenario, definitions=None):
    """Of twelve battles: after each round, the dice thrown and how every unit stands."""
    told = []
    for seed in range(12):
        match = Match.start(scenario, seed, definitions)
        while not match.ending():
            match.apply("gm", {"type": "auto"})
            units = [(unit.men, unit.place, unit.citations) for side in match.state.sides for unit in side.units]
            told.append((sorted(match.table.streams.counts.items()), units))
        told.append((match.ending().result, match.ending().winner))
    return blake2b(repr(told).encode(), digest_size=8).hexdigest()


def in_hundreds(army):
    """Whole hundreds of men leave no fraction to carry, and troops of no named type are at home nowhere."""
    units = [
        {name: unit[name] for name in ("name", "type", "points", "morale")} | {"men": 100 * -(-unit["men"] // 100)}
        for unit in bundled().get("army", army)["units"]
    ]
    return {"units": units}


def uncorrected(**more):
    """A battle that the corrections of losses and of terrain leave alone."""
    sides = [
        {"id": "blue", "army": in_hundreds("royal_host"), "strategic": ["surprise"], "positions": {"left": ["walls"]}},
        {"id": "red", "army": in_hundreds("iron_horde")},
    ]
    return {"game": "mass_battle", "terrain": "hills", "sides": sides} | more


def first_ratio_table():
    rules = bundled().get("rules", "mass_battle")
    rows = [row for row in rules["ratio"]["rows"] if row["ratio"] <= 5]
    return bundled().overlay([rules | {"ratio": rules["ratio"] | {"rows": rows, "shelter": 0}}])


HOUSE_RULES = {"thresholds_remaining": True, "ties_contested": True, "round_limit": 6, "dusk_most_zones": True}
#: Recorded with commit 4c4ebf3.
RELEASED = [
    ({}, "72c08f2a57e7d1ab"),
    ({"secret": True}, "133286f7b6242e0c"),
    ({"switches": HOUSE_RULES, "daytime": False}, "22a1a8109079ede0"),
]


@pytest.mark.parametrize(("options", "recorded"), RELEASED)
def test_corrections_aside_the_first_releases_seeds_give_the_same_battles(options, recorded):
    assert digest(uncorrected(**options), first_ratio_table()) == recorded


def test_the_sample_battle_keeps_its_seeds():
    assert digest("field") == "3941c66a3cd80f64"
