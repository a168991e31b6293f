"""By the book, a seed gives the fight that it gave in the first release."""

from hashlib import blake2b

import pytest

from support.abstract_fights import scenario
from weathergage.match import Match

OFFICERS = {"npc_officers": True}
EVERY_SWITCH = dict.fromkeys(("advantages_expire", "volley_needs_success", "cripple", "ram_needs_success"), True)


def npc(hull, temperament):
    return {"name": hull, "hull": hull, "temperament": temperament}


FIGHTS = {
    "chase": "chase",
    "galleon": scenario("petrel", npc("galleon", "gunner")),
    "rammer": scenario("petrel", npc("ram_ship", "rammer"), switches=OFFICERS, distance="far"),
    "convoy": scenario(["petrel", npc("sloop", "gunner")], [npc("corvette", "gunner"), npc("fluyt", "runner")]),
    "house": scenario("petrel", npc("corvette", "gunner"), switches=OFFICERS | EVERY_SWITCH),
    "equals": scenario(npc("brigantine", "rammer"), npc("brigantine", "gunner"), switches=OFFICERS),
}
#: Recorded with commit 4c4ebf3.
RELEASED = {
    "chase": "f30da7cb2cd435e3",
    "galleon": "8efd671a5045eceb",
    "rammer": "3e1c80c77aebc536",
    "convoy": "ad6a1cdc9513285a",
    "house": "cdae053bf7267513",
    "equals": "39e10a476c1758f3",
}


def digest(fight):
    """Of twelve fights: after each turn, the dice thrown and how every ship and pair stands."""
    told = []
    for seed in range(12):
        match = Match.start(fight, seed)
        while not match.ending():
            match.apply("gm", {"type": "auto"})
            ships = [(ship.hit_points, ship.fate, ship.rank, ship.advantages) for ship in match.state.ships.values()]
            pairs = [(pair.distance, pair.edge) for pair in match.state.pairs.values()]
            told.append((sorted(match.table.streams.counts.items()), ships, pairs))
        told.append((match.ending().result, match.ending().winner))
    return blake2b(repr(told).encode(), digest_size=8).hexdigest()


@pytest.mark.parametrize("name", FIGHTS)
def test_the_same_seeds_give_the_same_fights(name):
    assert digest(FIGHTS[name]) == RELEASED[name]
