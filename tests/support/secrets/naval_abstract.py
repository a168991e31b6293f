"""An enemy captain's mind and cargo, an officer's skills, and a secret goal."""

from support.abstract_fights import scenario
from support.midway import midway
from support.secrecy import Secret


def against(edition="adventure", goal=None, **enemy):
    document = scenario("petrel", {"name": "Heron", "hull": "frigate", "breaking_point": 0} | enemy, edition=edition)
    document["sides"][0]["goal"] = {"kind": "defeat"}
    if goal:
        document["sides"][1]["goal"] = goal | {"secret": True}
    return document


def mate(ram):
    return [{"name": "Mate", "naval_abstract": {"skills": {"ram": ram}}}]


def enemy_is_low(match):
    return match.state.ships["ship2"].hit_points < 60


def enemy_has_chosen(match):
    """Her course is told to all. A die that is asked for later in the same action follows from it."""
    return midway(match).state.stage not in ("sail", "course")


SECRETS = [
    Secret("abstract: motive and cargo", (against(motive="Revenge", cargo="Gold"), against(cargo="Salt"))),
    Secret("abstract: breaking point", (against("book"), against("book", breaking_point=30)), is_out=enemy_is_low),
    Secret("abstract: temperament", (against(), against(temperament="rammer")), is_out=enemy_has_chosen),
    Secret("abstract: an officer's skill", (against(crew=mate(10)), against(crew=mate(90)))),
    Secret("abstract: a secret goal", (against(), against(goal={"kind": "defeat", "deadline": 9}))),
]
