"""Voyages for tests: a crew that adds nothing and rolls nothing unless told to, under a chosen weather."""

import copy

from weathergage import Match
from weathergage.core.definitions import bundled

HELM = "party/ship1/helmsman"
ROWS = {
    (row["wind"], row.get("direction")): index for index, row in enumerate(bundled().get("weather", "generic")["rows"])
}


def person(post, bonus=0, **more):
    return {"name": post.title(), "voyage": {"post": post, "bonus": bonus, **more}}


def ship(*crew, without=(), hull="sloop", **figures):
    given = {one["voyage"]["post"] for one in crew} | set(without)
    usual = [person(post) for post in ("helmsman", "navigator", "fiddler") if post not in given]
    figures = {"sailors_needed": 2, "weather_bonuses": []} | figures
    return {"name": "Tern", "hull": hull, "hands": 100, "crew": [*crew, *usual], "voyage": figures}


def scenario(*ships, days=10, switches=(), **more):
    ships = [{"ship": one} for one in ships or [ship()]]
    switches = {"officers_roll": False} | dict(switches)
    return {"game": "voyage", "days": days, "ships": ships, "switches": switches, **more}


def at_sea(*ships, weather=("light", "abeam"), seed=1, **more):
    match = Match.start(scenario(*ships, **more), seed)
    match.act("gm", {"type": "set_weather", "row": ROWS[weather]})
    match.act("gm", {"type": "cast_off"})
    return match


def generic_table():
    return copy.deepcopy(bundled().get("weather", "generic"))
