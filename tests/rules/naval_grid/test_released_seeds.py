"""By the book, a seed gives the fight that it gave in the first release, step for step."""

import json
from hashlib import blake2b
from pathlib import Path

import pytest

from support.grid_fights import play_out
from weathergage.core.definitions import bundled

#: For seeds 0, 1, 2..., recorded with commit 4c4ebf3.
RELEASED = json.loads(Path(__file__).with_name("release_digests.json").read_text(encoding="utf-8"))
SWITCHES = {"separate_batteries": True, "npcs_count_as_pcs": True, "surprise_steps": "1d4"}


def digest(document, seed):
    """Also whether a round was cut short because one side had long been out of speed points, which is a correction."""
    summed, stranded = blake2b(digest_size=3), []

    def note(fight):
        ships = [(s.x, s.y, s.heading, s.hull, s.hands, s.points, s.fate, s.loading) for s in fight.ships]
        summed.update(repr([(fight.round, fight.step), *ships]).encode())
        stranded.append(fight.stranded >= fight.rules.stranded_steps)

    play_out(document, seed, note)
    return summed.hexdigest(), any(stranded)


@pytest.mark.parametrize("name", RELEASED)
def test_the_same_seeds_give_the_same_fights(name):
    document = (
        bundled().get("scenario", "duel") | {"switches": SWITCHES}
        if name == "switched"
        else bundled().get("scenario", name)
    )
    played = [(digest(document, seed), released) for seed, released in enumerate(RELEASED[name].split())]
    corrected = [was_stranded for (now, was_stranded), released in played if now != released]
    assert all(corrected)
    assert len(corrected) <= (3 if name == "squadron" else 0)
