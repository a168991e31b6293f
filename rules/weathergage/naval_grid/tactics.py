"""Weighing courses with the wind, the range, rakes and terrain. Pure functions of what can be seen, so they are kept.

Worth is counted in hundredths of a plain broadside at a middling range.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from .geometry import AHEAD, Pose, gap, in_arc, is_raking, offset, range_band
from .sailing import Passage, Rig, carried_by_headway, passages
from .terms import Arc, Compass
from .terrain import OFF_THE_CHART, SHALLOWS, UNREACHABLE, Cell, Sea, along_the_edges, distances_near, is_in_sight

#: Sets of batteries.
NEITHER, TO_PORT, TO_STARBOARD, BOTH = 0, 1, 2, 3
_USUAL_SKILL = 60
#: What it is worth to ram or come alongside when that is the aim, to get away, and to lie where she cannot follow.
_CONTACT, _AWAY, _SHELTER = 200, 1000, 25
#: What is left of a shot next turn while land lies between.
_SCREENED = 0.3
#: A turn's moves, its headway and a current, and one cell more to tell which way the water leads.
_FURTHEST = 4


class Guns(NamedTuple):
    reach: int
    arc: Arc
    #: To Cannon by part of the range, and the percentage that a rake adds.
    bands: tuple[int, ...] = (0,)
    rake: int = 0
    #: The percentage of its worth that a shot keeps when it is no rake.
    plain: int = 100


class Foe(NamedTuple):
    pose: Pose
    rig: Rig
    guns: Guns
    #: The batteries that she has had time to load.
    loaded: int
    can_be_raked: bool


class Route(NamedTuple):
    """Somewhere to make for: within `margin` of a cell, or off the chart by one of `edges`."""

    cell: Cell | None = None
    margin: int = 0
    edges: tuple[Compass, ...] = ()


class Style(NamedTuple):
    """What a helmsman cares for: a shot now, her answer, a shot next turn, and each speed point still to be sailed."""

    shot: float
    caution: float
    promise: float
    haste: float
    #: The advances from the enemy at which there is no more haste.
    near: int = 0
    #: "ram" and "board" seek contact, and "flee" distance.
    seeks: str = ""
    #: The cost of spending a speed point.
    thrift: float = 1


class Plan(NamedTuple):
    moves: tuple[str, ...] = ()
    #: The best shot at the first foe on the way: its worth, its distance, and whether it rakes.
    shot: int = 0
    cells: int = 0
    rake: bool = False
    #: The best shot that the foes could answer with, and how far off the first will then be.
    threat: int = 0
    gap: int = UNREACHABLE


@lru_cache(maxsize=65_536)
def _shot(x: int, y: int, heading: int, target_heading: int, guns: Guns, loaded: int) -> int:
    """From (0, 0), at a target in (x, y). A heading of -1 is that of a target that cannot be raked."""
    ahead, abeam = offset((0, 0, heading), x, y)
    if not in_arc(ahead, abeam, guns.reach, guns.arc) or not loaded & (TO_STARBOARD if abeam > 0 else TO_PORT):
        return 0
    skill = _USUAL_SKILL + guns.bands[range_band(gap(0, 0, x, y), guns.reach, len(guns.bands))]
    rakes = guns.rake and target_heading >= 0 and is_raking((x, y, target_heading), 0, 0)
    return max(skill, 5) * (100 + guns.rake if rakes else guns.plain) // _USUAL_SKILL


@lru_cache(maxsize=131_072)
def _next_shot(x: int, y: int, heading: int, target_heading: int, rig: Rig, guns: Guns, loaded: int) -> int:
    """The best that one turn on the open sea could give. A dear course counts for less, as she may lack the points."""
    return max(
        _shot(x - pose[0], y - pose[1], pose[2], target_heading, guns, loaded) * (20 - found.cost) // 20
        for found in passages(None, (0, 0, heading), rig)
        for pose in found.poses
    )


def _could_fire(sea: Sea | None, pose: Pose, target: Pose, rig: Rig, guns: Guns, loaded: int, fog_sight: int) -> float:
    x, y = target[0] - pose[0], target[1] - pose[1]
    edge = guns.reach + rig.most_moves
    if not loaded or not (-edge <= x <= edge and -edge <= y <= edge):
        return 0
    worth = _next_shot(x, y, pose[2], target[2], rig, guns, loaded)
    if worth and sea and not is_in_sight(sea, pose[0], pose[1], target[0], target[1], fog_sight):
        return worth * _SCREENED * bool(rig.most_moves)
    return worth


def _as_a_target(foe: Foe, pose: Pose) -> Pose:
    return pose if foe.can_be_raked else (pose[0], pose[1], -1)


def _shot_on_the_way(
    sea: Sea | None, found: Passage, foe: Foe, guns: Guns, loaded: int, fog_sight: int
) -> tuple[int, int, bool]:
    x, y, heading = _as_a_target(foe, foe.pose)
    best, where = 0, found.poses[0]
    for pose in found.poses:
        worth = _shot(x - pose[0], y - pose[1], pose[2], heading, guns, loaded)
        if worth > best and (sea is None or is_in_sight(sea, pose[0], pose[1], x, y, fog_sight)):
            best, where = worth, pose
    if not best:
        return 0, 0, False
    return best, gap(x, y, where[0], where[1]), bool(guns.rake) and heading >= 0 and is_raking(foe.pose, *where[:2])


def _distances(
    sea: Sea | None, start: Pose, rig: Rig, route: Route, reach: int, flees: bool
) -> Callable[[int, int], int]:
    """The advances still to be made from a cell: by water where the way is open, and else as the gull flies."""
    to_x, to_y = route.cell or start[:2]
    if flees:
        return lambda x, y: -gap(x, y, to_x, to_y)
    for margin in (route.margin, max(reach, route.margin + 1)) if sea else ():
        assert sea
        goal = sea.around(to_x, to_y, margin) if route.cell else along_the_edges(sea, route.edges)
        by_water = distances_near(sea, rig.draught, goal, start[0], start[1], _FURTHEST)
        if by_water(start[0], start[1]) < UNREACHABLE:
            return _through_the_exits(sea, route.edges, by_water) if route.edges else by_water
    return lambda x, y: abs(x - to_x) + abs(y - to_y)


def _through_the_exits(
    sea: Sea, edges: tuple[Compass, ...], by_water: Callable[[int, int], int]
) -> Callable[[int, int], int]:
    return lambda x, y: 0 if sea.at(x, y) == OFF_THE_CHART and sea.edge_crossed(x, y) in edges else by_water(x, y) + 1


def _effort(advances: Callable[[int, int], int], pose: Pose, rig: Rig) -> float:
    """The advances left, and most of what it costs to point the way that they lead."""
    x, y, heading = pose
    here, least = advances(x, y), 2.0 * rig.turn_cost
    for way, (east, south) in enumerate(AHEAD):
        if advances(x + east, y + south) < here:
            turns = (way - heading) % 4
            cost = min(turns, 4 - turns) * rig.turn_cost * 0.75 + (0.5 if way == rig.upwind else 0)
            least = min(least, cost)
    return here + least


def _makes_contact(found: Passage, foe: Foe, seeks: str) -> bool:
    if seeks == "board":
        return gap(*found.poses[-1][:2], *foe.pose[:2]) <= 1
    entered = (pose for move, pose in zip(found.moves, found.poses[1:], strict=False) if move == "advance")
    return any(pose[:2] == foe.pose[:2] for pose in entered)


@lru_cache(maxsize=65_536)
def best_plan(
    sea: Sea | None,
    start: Pose,
    rig: Rig,
    guns: Guns,
    loaded: tuple[int, int],
    foes: tuple[Foe, ...],
    style: Style,
    route: Route | None,
    fog_sight: int,
    ordered: tuple[str, ...] | None = None,
) -> Plan:
    """The course worth most, or the one `ordered`. `loaded` is for this turn and the next; the first foe is her quarry.

    With no `route` she makes for the quarry, or away from her. She never chooses a hazard while another course is open.
    """
    quarry, flees = foes[0] if foes else None, style.seeks == "flee" and route is None
    route = route or Route(quarry.pose[:2] if quarry else start[:2], int(bool(quarry and not quarry.rig.most_moves)))
    advances = _distances(sea, start, rig, route, guns.reach, flees)
    ahead = quarry and _as_a_target(quarry, carried_by_headway(sea, quarry.pose, quarry.rig) or quarry.pose)
    best, plan = float("-inf"), Plan(ordered or ())
    for found in passages(sea, start, rig):
        if ordered is not None and found.moves != ordered:
            continue
        end, worth = found.poses[-1], -style.thrift * found.cost - 10 * _AWAY * bool(found.hazard)
        shot, cells, rake, threat = 0, 0, False, 0.0
        if found.leaves:
            worth += _AWAY if found.leaves in route.edges else -20 * _AWAY
        elif flees or advances(end[0], end[1]) >= style.near:
            worth -= style.haste * (min(_effort(advances, end, rig), advances(*start[:2]) + 20) - style.near)
        if quarry and ahead:
            if loaded[0]:
                shot, cells, rake = _shot_on_the_way(sea, found, quarry, guns, loaded[0], fog_sight)
            for foe in foes:
                threat += _could_fire(sea, foe.pose, end, foe.rig, foe.guns, foe.loaded, fog_sight)
            worth += style.shot * shot - style.caution * threat
            if style.promise:
                after = rig._replace(
                    points=min(max(rig.points - found.cost, rig.turn_cost), rig.turn_cost + 1), aided=False
                )
                still_loaded = loaded[1] & ~_battery_fired(found, quarry, guns, loaded[0]) if shot else loaded[1]
                worth += style.promise * _could_fire(sea, end, ahead, after, guns, still_loaded, fog_sight)
            if style.seeks in ("ram", "board") and _makes_contact(found, quarry, style.seeks):
                worth += _CONTACT
            if sea and rig.draught == "shallow" and quarry.rig.draught == "deep" and sea.at(*end[:2]) == SHALLOWS:
                worth += _SHELTER * bool(style.caution) * (not route.edges)
        if worth > best:
            cells_off = gap(end[0], end[1], *quarry.pose[:2]) if quarry else UNREACHABLE
            best, plan = worth, Plan(found.moves, shot, cells, rake, int(threat), cells_off)
    return plan


def _battery_fired(found: Passage, foe: Foe, guns: Guns, loaded: int) -> int:
    x, y, _heading = foe.pose
    for pose in found.poses:
        for battery in (TO_PORT, TO_STARBOARD):
            if _shot(x - pose[0], y - pose[1], pose[2], -1, guns, loaded & battery):
                return battery
    return NEITHER
