"""Ours: how a side's goal stands, and reaching the place that it leads to."""

from ..core.goals import Goal, Progress
from ..core.table import Table
from ..core.wording import Text, Words, text
from .damage import meet_fate
from .geometry import cell_name, gap
from .state import Destination, Fight, Ship
from .terms import CAPTURED, LOST, Compass, Fate

#: The goals that are met by getting a ship somewhere.
JOURNEYS = ("escort", "run")


def journey_of(fight: Fight, ship: Ship) -> Destination | None:
    """Where this ship has to get to, if she is the one that her side's goal names."""
    for goal in fight.goals:
        if goal.target == ship.id and goal.side == ship.side and goal.kind in JOURNEYS:
            return fight.destinations[goal.side]
    return None


def fate_on_leaving(fight: Fight, ship: Ship, edge: Compass | None = None) -> Fate:
    """By an edge of the chart or, on the open sea, by outrunning the enemy."""
    journey = journey_of(fight, ship)
    return "arrived" if journey and (edge is None or edge in journey.edges) else "escaped"


def arrive_if_there(fight: Fight, ship: Ship, table: Table) -> None:
    """A place is reached in its cell or one beside it."""
    journey = journey_of(fight, ship)
    if journey and journey.place and gap(ship.x, ship.y, *journey.place) <= 1 and not ship.is_held_fast:
        meet_fate(fight, ship, "arrived", table)


def progress(fight: Fight, goal: Goal) -> Progress:
    return goal.in_time(_progress_so_far(fight, goal), fight.rounds_played)


def _progress_so_far(fight: Fight, goal: Goal) -> Progress:
    target, sides = None, set()
    for ship in fight.ships:
        if ship.is_fighting:
            sides.add(ship.side)
        if ship.id == goal.target:
            target = ship
    if target and not target.is_fighting and not target.is_expected:
        return "met" if _is_as_wanted(goal, target) else "failed"
    if goal.side not in sides:
        return "failed"
    # With no enemy left the way is clear; but a prize that has yet to arrive must be waited for.
    return "open" if len(sides) > 1 or (target and target.is_expected) else "met"


def _is_as_wanted(goal: Goal, target: Ship) -> bool:
    """A prize that is going down is no prize."""
    if goal.kind == "capture":
        return target.fate in CAPTURED and not target.is_foundering
    return target.fate == "arrived" if goal.kind in JOURNEYS else target.fate in LOST


def describe(fight: Fight, goal: Goal) -> Text:
    target, journey = fight.find(goal.target), fight.destinations.get(goal.side)
    aim = text("core.goal.defeat")
    if target:
        aim = text(f"naval_grid.goal.{goal.kind}", ship=target.name, place=journey and destination_name(journey))
    return text("core.goal.by_round", goal=aim, round=goal.deadline) if goal.deadline else aim


def what_settled_it(fight: Fight, goal: Goal) -> Text:
    target = fight.find(goal.target)
    if target and not target.is_fighting and not target.is_expected:
        is_wrecked = goal.kind == "capture" and target.fate in CAPTURED and target.is_foundering
        return text("naval_grid.goal.wrecked" if is_wrecked else f"naval_grid.fate.{target.fate}", ship=target.name)
    beaten = [side for side in fight.sides if not fight.fleet(side)]
    if beaten:
        side = goal.side if goal.side in beaten else beaten[0]
        return text("naval_grid.goal.none_left", side=fight.sides[side].name)
    return text("naval_grid.goal.too_late", round=goal.deadline)


def destination_name(destination: Destination) -> Words:
    if destination.place:
        return destination.name or cell_name(*destination.place)
    if not destination.edges:
        return text("naval_grid.goal.open_sea")
    edges = [text(f"naval_grid.heading.{edge}") for edge in destination.edges]
    return destination.name or text("naval_grid.goal.edges", edges=edges)


def cells_to_go(fight: Fight, ship: Ship, destination: Destination) -> int | None:
    """As the gull flies."""
    if destination.place:
        return max(gap(ship.x, ship.y, *destination.place) - 1, 0)
    to_edge = {"north": ship.y + 1, "east": fight.width - ship.x, "south": fight.height - ship.y, "west": ship.x + 1}
    return min((to_edge[edge] for edge in destination.edges), default=None)
