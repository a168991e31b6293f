"""What the schemas cannot see: what is wrong with a scenario, and what is only odd in a scenario or a ship."""

from collections.abc import Iterator

from ..core import limits
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.dice import Streams, parse
from ..core.errors import Problem
from ..core.goals import Goal
from ..core.ships import figures, ship_of
from ..core.table import Table
from ..core.wording import Text, text
from . import setup
from .geometry import cell_name
from .goals import JOURNEYS, destination_name
from .setup import Listed
from .state import Fight, Ship
from .tables import NAME
from .terrain import HAZARDS, LAND, draught_of, true_sea
from .ways import Route, by_water

_SIZES = ("small", "medium", "large")
#: A Speed roll above this makes rounds that last for ever.
_ODD_SPEED = 60


def _problem(key: str, **parameters: object) -> Text:
    return text(f"naval_grid.problem.{key}", **parameters)


def problems(scenario: Json, definitions: Definitions) -> Iterator[Problem]:
    """The lists and the positions first, as the rest needs a fight that can be set up."""
    found = list(_in_the_lists(scenario))
    if not found:
        empty = setup.empty_sea(scenario, setup.rules_of(scenario, definitions))
        listed = setup.placements(scenario, empty)
        found = [*_off_the_chart(scenario, empty, listed), *_in_the_names(scenario, listed)]
    if found:
        yield from found
    elif empty.bounded or any("goal" in side for side in scenario["sides"]):
        fight = _set_up(scenario, definitions)
        found = list(_on_land(fight, listed))
        yield from found or _in_the_goals(scenario, fight)


def _set_up(scenario: Json, definitions: Definitions) -> Fight:
    return setup.start(scenario, definitions, Table(NAME, Streams(0), recording=False))


def _in_the_lists(scenario: Json) -> Iterator[Problem]:
    if scenario["sides"][0]["id"] == scenario["sides"][1]["id"]:
        yield ["sides", 1, "id"], _problem("same_side")
    for number, side in enumerate(scenario["sides"]):
        entries = [*side.get("ships", ()), *side.get("monsters", ()), *side.get("forts", ())]
        if not 1 <= len(entries) <= limits.FIGHT_SHIPS // 2:
            yield ["sides", number], _problem("side_size", most=limits.FIGHT_SHIPS // 2)
        elif all(entry.get("arrives") for entry in entries):
            yield ["sides", number], _problem("all_late")


def _off_the_chart(scenario: Json, fight: Fight, listed: list[Listed]) -> Iterator[Problem]:
    places = [(one.entry, one.path) for one in listed]
    places += [(side.get("destination", {}), ["sides", n, "destination"]) for n, side in enumerate(scenario["sides"])]
    for place, path in places:
        for axis, size in (("x", fight.width), ("y", fight.height)):
            if place.get(axis, 0) >= size:
                yield [*path, axis], text("problem.maximum", limit=size - 1)


def _in_the_names(scenario: Json, listed: list[Listed]) -> Iterator[Problem]:
    for number, side in enumerate(scenario["sides"]):
        goal = side.get("goal", {})
        if not goal.get("target"):
            continue
        path: list[str | int] = ["sides", number, "goal", "target"]
        named = setup.named_by(goal["target"], listed)
        if named is None:
            yield path, _problem("no_such_target", target=goal["target"])
        elif (named.berth.side == side["id"]) != (goal["kind"] in JOURNEYS):
            yield path, _problem("own_target" if goal["kind"] in JOURNEYS else "enemy_target")


def _on_land(fight: Fight, listed: list[Listed]) -> Iterator[Problem]:
    for ship, one in zip(fight.ships, listed, strict=True):
        if fight.bounded and not ship.fort and fight.terrain[ship.y][ship.x] == LAND:
            yield [*one.path, "x"], _problem("on_land", ship=ship.name, cell=cell_name(ship.x, ship.y))


def _in_the_goals(scenario: Json, fight: Fight) -> Iterator[Problem]:
    for number, side in enumerate(scenario["sides"]):
        goal = fight.goal_of(side["id"])
        if goal and (fault := why_unreachable(fight, goal)):
            yield ["sides", number, "goal"], fault


def why_unreachable(fight: Fight, goal: Goal) -> Text | None:
    """None if the goal can be reached by water, hidden hazards and each hull's draught counted."""
    target = fight.find(goal.target)
    if goal.kind in JOURNEYS:
        assert target
        return _why_no_passage(fight, target, goal.side)
    if goal.kind == "capture" and target and target.monster:
        return _problem("monster_prize", ship=target.name)
    hunters = [ship for ship in fight.ships if ship.side == goal.side]
    for prey in [target] if target else fight.ships:
        if prey.side != goal.side and not any(_can_get_at(fight, ship, prey, goal.kind) for ship in hunters):
            return _problem("out_of_reach", ship=prey.name, cell=cell_name(prey.x, prey.y))
    return None


def _why_no_passage(fight: Fight, ship: Ship, side: str) -> Text | None:
    sea, destination = true_sea(fight), fight.destinations[side]
    if ship.fort:
        return _problem("fort_journey", ship=ship.name)
    if sea is None:
        return None
    if not destination.place and not (destination.edges and set(destination.edges) <= set(fight.exits)):
        return _problem("no_exit")
    if by_water(sea, draught_of(ship), Route(destination.place, 1, destination.edges), ship.x, ship.y):
        return None
    return _problem("no_passage", ship=ship.name, place=destination_name(destination))


def _can_get_at(fight: Fight, ship: Ship, prey: Ship, kind: str) -> bool:
    """Within gunshot; but a fort is taken only from alongside."""
    sea = true_sea(fight)
    if sea is None or ship.fort:
        return sea is None or not prey.fort
    margin = 1 if kind == "capture" and prey.fort else max(ship.range, 1)
    return by_water(sea, draught_of(ship), Route((prey.x, prey.y), margin), ship.x, ship.y) is not None


def scenario_warnings(scenario: Json, definitions: Definitions) -> Iterator[Problem]:
    fight = _set_up(scenario, definitions)
    listed = setup.placements(scenario, fight)
    for ship, (entry, path, _berth) in zip(fight.ships, listed, strict=True):
        if "ship" in entry:
            yield from (([*path, "ship"], what) for _path, what in ship_warnings(entry["ship"], definitions))
        if fight.bounded and not ship.fort and fight.terrain[ship.y][ship.x] in HAZARDS[draught_of(ship)]:
            yield path, text("naval_grid.warning.on_a_hazard", ship=ship.name, cell=cell_name(ship.x, ship.y))
        if ship.is_foundering:
            yield path, text("naval_grid.starts_sinking", ship=ship.name, hull=ship.hull, threshold=ship.threshold)
    if (
        ("wind" in scenario or "weather_gage" in scenario)
        and not fight.rules.switches.wind
        and scenario.get("edition") != "book"
    ):
        yield ["wind"], text("naval_grid.warning.no_wind")
    for number, side in enumerate(scenario["sides"]):
        if side.get("goal", {}).get("deadline", 0) > fight.rules.switches.round_limit:
            limit = fight.rules.switches.round_limit
            yield ["sides", number, "goal", "deadline"], text("naval_grid.warning.late_deadline", limit=limit)


def ship_warnings(reference: str | Json, definitions: Definitions) -> Iterator[Problem]:
    ship = ship_of(reference, definitions)
    hull, own = definitions.get("hull", ship["hull"]), figures(ship, NAME, definitions)
    for index, weapon in enumerate(definitions.get("weapon", each) for each in own.get("weapons", ())):
        if not can_carry(hull, weapon):
            told = {
                "ship": ship["name"],
                "weapon": weapon["name"],
                "size": text(f"naval_grid.size.{weapon['least_hull']}"),
            }
            yield [NAME, "weapons", index], text("naval_grid.warning.heavy_weapon", **told)
    if parse(own["speed"]).mean > _ODD_SPEED:
        yield [NAME, "speed"], text("naval_grid.warning.speed", ship=ship["name"])


def can_carry(hull: Json, weapon: Json) -> bool:
    """Whether a hull is big enough for an optional weapon. An open boat counts as less than a small ship."""
    if "least_hull" not in weapon:
        return True
    return hull[NAME].get("can_patch", True) and _SIZES.index(hull["size"]) >= _SIZES.index(weapon["least_hull"])
