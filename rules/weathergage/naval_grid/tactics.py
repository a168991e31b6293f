"""Weighing courses with the wind, the range, rakes and terrain. Pure functions of what can be seen, so they are kept.

Worth is counted in hundredths of a plain broadside at a middling range.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from .geometry import Pose, gap, in_arc, is_raking, offset, range_band
from .sailing import Passage, Rig, carried_by_headway, passages
from .terms import Arc
from .terrain import SHALLOWS, Sea, is_in_sight
from .ways import UNREACHABLE, Route, Way, by_water, straight

#: Sets of batteries.
NEITHER, TO_PORT, TO_STARBOARD, BOTH = 0, 1, 2, 3
#: In place of its heading, for a target that has no bow or stern.
_UNRAKED = -1
_USUAL_SKILL = 60
#: What it is worth to ram or come alongside when that is the aim, to get away, and to lie where she cannot follow.
_CONTACT, _AWAY, _SHELTER = 200, 1000, 60
#: What is left of a shot next turn while land lies between.
_SCREENED = 0.3


@dataclass(slots=True, frozen=True, eq=False)
class Guns:
    """Made by `guns`, so that equal ones are one object and quick to look up."""

    reach: int
    arc: Arc
    #: To Cannon by part of the range, and the percentage that a rake adds.
    bands: tuple[int, ...] = (0,)
    rake: int = 0
    #: The percentage of its worth that a shot keeps when it is no rake.
    plain: int = 100


guns = lru_cache(maxsize=256)(Guns)
#: Her pose; the rig that she is supposed to have; her guns; those that have had time to load; whether she can be raked.
Foe: TypeAlias = tuple[Pose, Rig, Guns, int, bool]


@dataclass(slots=True, frozen=True, eq=False)
class Style:
    """What a helmsman cares for: a shot now, her answer, a shot next turn, and each speed point still to be sailed."""

    shot: float
    caution: float
    promise: float
    haste: float
    #: The advances from the enemy at which there is no more haste.
    near: int = 0
    seeks: Literal["", "ram", "board", "flee"] = ""
    #: What it costs to spend a speed point, and to end the turn where it began.
    thrift: float = 1
    restless: float = 0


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
def _shot(x: int, y: int, heading: int, target_heading: int, guns: Guns) -> tuple[int, int]:
    """Its worth and its battery, from (0, 0) at a target in (x, y)."""
    ahead, abeam = offset((0, 0, heading), x, y)
    if not in_arc(ahead, abeam, guns.reach, guns.arc):
        return 0, NEITHER
    skill = _USUAL_SKILL + guns.bands[range_band(gap(0, 0, x, y), guns.reach, len(guns.bands))]
    rakes = guns.rake and target_heading != _UNRAKED and is_raking((x, y, target_heading), 0, 0)
    worth = max(skill, 5) * (100 + guns.rake if rakes else guns.plain) // _USUAL_SKILL
    return worth, TO_STARBOARD if abeam > 0 else TO_PORT


@lru_cache(maxsize=131_072)
def _next_shot(x: int, y: int, heading: int, target_heading: int, rig: Rig, guns: Guns, loaded: int) -> int:
    """The best that one turn on the open sea could give. A dear course counts for less, as she may lack the points."""
    best = 0
    for found in passages(None, (0, 0, heading), rig) if gap(0, 0, x, y) <= guns.reach + rig.most_moves else ():
        for across, down, turned in found.poses:
            worth, battery = _shot(x - across, y - down, turned, target_heading, guns)
            if battery & loaded:
                best = max(best, worth * (20 - found.cost) // 20)
    return best


def _way(sea: Sea | None, start: Pose, rig: Rig, route: Route, reach: int) -> Way:
    """By water where that is open, if only to within gunshot; and else as the gull flies."""
    way = sea and by_water(sea, rig.draught, route, start[0], start[1])
    if sea and not way and route.cell:
        way = by_water(sea, rig.draught, Route(route.cell, max(reach, route.margin + 1)), start[0], start[1])
    return way or straight(*route.cell or start[:2], False)


def _makes_contact(found: Passage, foe: Pose, seeks: str) -> bool:
    if seeks == "board":
        return gap(*found.poses[-1][:2], *foe[:2]) <= 1
    entered = (pose for move, pose in zip(found.moves, found.poses[1:], strict=False) if move == "advance")
    return any(pose[:2] == foe[:2] for pose in entered)


def _threat(sea: Sea | None, end: Pose, foes: tuple[Foe, ...]) -> float:
    x, y, heading = end
    threat = 0.0
    for (foe_x, foe_y, foe_heading), rig, guns, loaded, _can_be_raked in foes:
        if loaded and (worth := _next_shot(x - foe_x, y - foe_y, foe_heading, heading, rig, guns, loaded)):
            is_open = sea is None or is_in_sight(sea, foe_x, foe_y, x, y)
            threat += worth if is_open else worth * _SCREENED * bool(rig.most_moves)
    return threat


def _shot_on_the_way(sea: Sea | None, found: Passage, target: Pose, guns: Guns, loaded: int) -> tuple[int, int, Pose]:
    """The best: its worth, its battery, and where it is fired from."""
    x, y, heading = target
    best = 0, NEITHER, target
    for pose in found.poses:
        worth, battery = _shot(x - pose[0], y - pose[1], pose[2], heading, guns)
        if battery & loaded and worth > best[0] and (sea is None or is_in_sight(sea, pose[0], pose[1], x, y)):
            best = worth, battery, pose
    return best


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
    ordered: tuple[str, ...] | None,
) -> Plan:
    """The course worth most, or the one `ordered`. `loaded` is for this turn and the next. Her quarry is the first foe.

    With no `route` she makes for the quarry, or away from her. She never chooses a hazard while another course is open.
    """
    quarry, her_rig, _guns, _loaded, can_be_raked = foes[0] if foes else (start, rig, guns, NEITHER, False)
    target = quarry if can_be_raked else (quarry[0], quarry[1], _UNRAKED)
    next_x, next_y, _heading = carried_by_headway(sea, quarry, her_rig) or quarry
    flees, now, soon = style.seeks == "flee" and route is None, *(loaded if foes else (NEITHER, NEITHER))
    if route is None and (flees or sea is None):
        way: Way = straight(quarry[0], quarry[1], flees)
    else:
        way = _way(sea, start, rig, route or Route(quarry[:2], int(not her_rig.most_moves)), guns.reach)
    has_shelter = sea and style.caution and not route and (rig.draught, her_rig.draught) == ("shallow", "deep")
    best, chosen, slow, brisk = float("-inf"), None, rig.next_turn(False), rig.next_turn(True)
    for found in passages(sea, start, rig):
        if ordered is not None and found.moves != ordered:
            continue
        end = found.poses[-1]
        shot = _shot_on_the_way(sea, found, target, guns, now) if now else (0, NEITHER, target)
        threat = _threat(sea, end, foes)
        worth = style.shot * shot[0] - style.caution * threat - style.thrift * found.cost
        advances, turning = way.effort(end, rig.turn_cost, rig.upwind)
        if found.leaves or found.hazard:
            worth += _AWAY if route and found.leaves in route.edges else -100 * UNREACHABLE
        elif flees or advances >= style.near:
            worth -= style.haste * (advances + turning - style.near)
        if style.promise and (still_loaded := soon & ~shot[1]):
            after = brisk if rig.points - found.cost > rig.turn_cost else slow
            promise: float = _next_shot(next_x - end[0], next_y - end[1], end[2], target[2], after, guns, still_loaded)
            if promise and sea and not is_in_sight(sea, end[0], end[1], next_x, next_y):
                promise *= _SCREENED
            worth += style.promise * promise
        if end == start:
            worth -= style.restless
        if style.seeks in ("ram", "board") and foes and _makes_contact(found, quarry, style.seeks):
            worth += _CONTACT
        if has_shelter and sea and sea.at(end[0], end[1]) == SHALLOWS:
            worth += _SHELTER
        if worth > best:
            best, chosen = worth, (found.moves, shot, threat, end)
    if chosen is None or not foes:
        return Plan(chosen[0] if chosen else ordered or ())
    moves, (worth, _battery, (x, y, _heading)), threat, end = chosen
    rake = bool(worth and guns.rake and can_be_raked) and is_raking(quarry, x, y)
    return Plan(moves, int(worth), gap(x, y, *quarry[:2]), rake, int(threat), gap(*end[:2], *quarry[:2]))
