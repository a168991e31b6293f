"""Positioning and a turn of the clash, played from the kit alone, end where the engine's do."""

import re
from functools import cache

import pytest

from support.paper_table import Dice, Pages
from weathergage import Match
from weathergage.core.definitions import bundled
from weathergage_printables.options import Options
from weathergage_printables.shop import print_document

SKILLS = ("sail", "manoeuvre", "repair", "command", "cannon", "ram", "board")
BANDS = ("Close", "Gun range", "Far")
CREWS = {"Petrel": ("Maëlle Kervran", "Tomas Reed", "Odile Marchais", "Barnaby Holt"), "Grey Marten": ("The captain",)}


def scenario(edition):
    return bundled().get("scenario", "chase") | {"edition": edition}


@cache
def kit(edition):
    return Pages(print_document(scenario(edition), "kit", Options(drop=("board",))))


class Ship:
    def __init__(self, pages, name):
        self.name, self.held = name, dict.fromkeys(("Damage", "Speed", "Manoeuvre", "Repair"), 0)
        self.speed, self.manoeuvre, self.damage = pages.read(rf"{name} (\d+) / (\d+) / (\d+)")
        sheet = Pages(pages.text[pages.text.rindex(name, 0, re.search(rf"{name} \w+, \d+ hands", pages.text).end()) :])
        self.full = self.hull = sheet.read(r"Hit points (\d+)")
        self.acts = "No officer acts here" not in sheet.text or name == "Petrel"
        rows = {who: sheet.read(who + r" (\d+)" * len(SKILLS)) for who in CREWS[name] if self.acts}
        self.crew = {who: dict(zip(SKILLS, row, strict=True)) for who, row in rows.items()}
        self.worth = {
            kind: sheet.read(rf"{kind} (?:each \w+ |advantages \(\+)(\d+)")
            for kind in ("Damage", "Repair")
            if self.acts
        }

    def total(self, base, skill, dice):
        return base + sum(dice.passes(skill, skills[skill]) for skills in self.crew.values())


def position(pages, ships, dice, course):
    """The order of play, the distance and who has the edge. `course` is the faster ship's choice."""
    pages.says("its Speed, +1 a success", "On a tie, distance and order stay", "draw lots", "on a tie, nobody")
    speeds = [ship.total(ship.speed, "sail", dice) for ship in ships]
    first = dice.throw("lots", "d2") - 1 if speeds[0] == speeds[1] else speeds.index(max(speeds))
    distance = BANDS.index(pages.read(r"B1 – R1 (Close|Gun range|Far)")) + (course if speeds[0] != speeds[1] else 0)
    points = [ship.total(ship.manoeuvre, "manoeuvre", dice) for ship in ships]
    edge = None if points[0] == points[1] else ships[points.index(max(points))]
    return [ships[first], ships[1 - first]], distance, edge


def take_a_turn(pages, ship, enemy, dice, actions, distance, has_edge):
    for who, skill, kind in actions:
        if who in ship.crew and dice.passes(skill, ship.crew[who][skill]):
            die, face, times = pages.read(r"roll a (d\d+) after each .*? On a (\d+), .*? are ×(\d+)")
            ship.held[kind] += times if has_edge and dice.throw("secret_move", die) == face else 1
    if "keeps at most" in pages.text:
        ship.held["Speed"] = min(ship.held["Speed"], pages.read(r"keeps at most (\d+) Speed"))
    share = pages.read(r"mend at most (\d+)%") if "mend at most" in pages.text else 100
    ship.hull += min(ship.held["Repair"] * ship.worth.get("Repair", 0), (ship.full - ship.hull) * share // 100)
    pages.says("Unless Far, the enemy loses the ship's Damage plus its Damage advantages")
    if BANDS[distance] != "Far":
        enemy.hull -= ship.damage + ship.held["Damage"] * ship.worth.get("Damage", 0)


def choices_made(events):
    """What the players and the GM chose, which no page can tell: the course, and each person's action."""
    course, actions = 0, []
    for event in events:
        kind = event["type"].removeprefix("naval_abstract.event.")
        course += {"course.open": 1, "course.close": -1}.get(kind, 0)
        if kind.split(".")[0] in ("fire", "repair", "morale"):
            who = next(who for crew in CREWS.values() for who in crew if who in event["text"])
            earned = re.search(r"one (\w+) advantage", event["text"])
            actions.append((who, event["rolls"][0]["purpose"], earned[1] if earned else "Speed"))
    return course, actions


@pytest.mark.parametrize("edition", ["book", "adventure"])
def test_a_phases_opening_turn_on_paper_ends_as_the_engines_does(edition):
    pages, reached = kit(edition), set()
    for seed in range(40):
        match = Match.start(scenario(edition), seed)
        events = match.act("gm", {"type": "auto"})
        dice, (course, actions) = Dice(events), choices_made(events)
        ships = [Ship(pages, name) for name in CREWS]
        order, distance, edge = position(pages, ships, dice, course)
        for ship, enemy in (order, order[::-1]):
            take_a_turn(pages, ship, enemy, dice, actions, distance, edge is ship)
        view = match.view()
        engine = [(ship["hit_points"], ship["advantages"][1]["count"]) for ship in view["ships"]]
        assert [(ship.hull, ship.held["Speed"]) for ship in ships] == engine, seed
        assert BANDS[distance].lower().replace(" ", "_") == view["pairs"][0]["distance"]
        assert dice.unused() == []
        reached.add(tuple(engine))
    assert len(reached) >= 5
