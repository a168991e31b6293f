"""Weighing courses with the wind, the range, rakes and terrain. Pure functions of what can be seen, so they are kept.

Worth is counted as in `shots`.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Literal, TypeAlias

import msgspec

from .geometry import Pose, gap, is_raking
from .sailing import Passage, Rig, carried_by_headway, passages, rigs_next_turn
from .shots import NEITHER, UNRAKED, Guns, NextShots, Shots, fired_at, firing_from, next_shots, shots
from .terrain import SHALLOWS, Sea, is_in_sight
from .ways import UNREACHABLE, Route, Way, by_water, straight

#: What it is worth to ram or come alongside when that is the aim, to get away, and to lie where she cannot follow.
_CONTACT, _AWAY, _SHELTER = 200, 1000, 60
#: What is left of a shot next turn while land lies between.
_SCREENED = 0.3
#: The most cells that a turn's moves, its headway and a current can take a ship.
_A_TURN = 3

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
    #: What it costs to stay put with no shot, now or in the next turn.
    restless: float = 0


class Plan(msgspec.Struct, frozen=True, gc=False):
    moves: tuple[str, ...] = ()
    #: The best shot at the first foe on the way: its worth, its distance, and whether it rakes.
    shot: int = 0
    cells: int = 0
    rake: bool = False
    #: The best shot that the foes could answer with, and how far off the first will then be.
    threat: int = 0
    gap: int = UNREACHABLE


#: A passage and its cost; each of its poses, with its half of a bearing; its end, and that again as one to fire from
#: and as one to be fired at; and whether it leaves the points for a manoeuvre and an advance.
_Course: TypeAlias = tuple[Passage, int, tuple[tuple[int, Pose], ...], Pose, int, int, bool]


@lru_cache(maxsize=16_384)
def _courses(sea: Sea | None, start: Pose, rig: Rig) -> tuple[_Course, ...]:
    return tuple(
        (
            found,
            found.cost,
            tuple((firing_from(*pose), pose) for pose in found.poses),
            found.poses[-1],
            firing_from(*found.poses[-1]),
            fired_at(*found.poses[-1]),
            rig.points - found.cost > rig.turn_cost,
        )
        for found in passages(sea, start, rig)
    )


@lru_cache(maxsize=256)
def _prospects(rig: Rig, guns: Guns) -> tuple[Shots, tuple[NextShots, NextShots]]:
    """Her shots now; and those of her next turn, with the points for a manoeuvre, and for an advance too."""
    slow, brisk = rigs_next_turn(rig)
    return shots(guns), (next_shots(slow, guns), next_shots(brisk, guns))


def _way(sea: Sea, start: Pose, rig: Rig, route: Route, reach: int) -> Way | None:
    """By water where that is open, if only to within gunshot."""
    way = by_water(sea, rig.draught, route, start[0], start[1])
    if not way and route.cell:
        return by_water(sea, rig.draught, Route(route.cell, max(reach, route.margin + 1)), start[0], start[1])
    return way


def _makes_contact(found: Passage, foe: Pose, seeks: str) -> bool:
    if seeks == "board":
        return gap(*found.poses[-1][:2], *foe[:2]) <= 1
    entered = (pose for move, pose in zip(found.moves, found.poses[1:], strict=False) if move == "advance")
    return any(pose[:2] == foe[:2] for pose in entered)


@lru_cache(maxsize=65_536)
def best_plan_in_a_duel(
    heading: int, rig: Rig, guns: Guns, now: int, soon: int, style: Style, ordered: tuple[str, ...] | None,
    x: int, y: int, her_heading: int, her_rig: Rig, her_guns: Guns, loaded: int, can_be_raked: bool,
) -> Plan:  # fmt: skip
    """On the open sea only the enemy's offset matters, so that far more cases are alike."""
    foe = (x, y, her_heading), her_rig, her_guns, loaded, can_be_raked
    return _best_plan(None, (0, 0, heading), rig, guns, (now, soon), (foe,), style, None, ordered)


def _best_plan(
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
    x, y, heading = quarry
    next_x, next_y, _heading = carried_by_headway(sea, quarry, her_rig) or quarry
    heading = heading if can_be_raked else UNRAKED
    target, next_target = fired_at(x, y, heading), fired_at(next_x, next_y, heading)
    is_near = foes and gap(start[0], start[1], x, y) <= guns.reach + 2 * _A_TURN
    now, soon = loaded if is_near else (NEITHER, NEITHER)
    flees, seeks_contact = style.seeks == "flee" and route is None, foes and style.seeks in ("ram", "board")
    way = None
    if sea and not flees:
        way = _way(sea, start, rig, route or Route((x, y), int(not her_rig.most_moves)), guns.reach)
    efforts = (way or straight(*(route.cell or start[:2]) if route else (x, y), flees)).efforts(
        rig.turn_cost, rig.upwind
    )
    has_shelter = sea and style.caution and not route and (rig.draught, her_rig.draught) == ("shallow", "deep")
    worths, promises = _prospects(rig, guns)
    answers = []
    for pose, its_rig, its_guns, its_loaded, _can_be_raked in foes:
        if its_loaded and gap(start[0], start[1], pose[0], pose[1]) <= its_guns.reach + 2 * _A_TURN:
            answers.append((next_shots(its_rig, its_guns), firing_from(*pose), its_loaded, pose, its_rig))

    best, chosen = -inf, None
    for found, cost, passed, end, from_the_end, at_the_end, is_brisk in _courses(sea, start, rig):
        if ordered is not None and found.moves != ordered:
            continue
        shot, fired, fired_from, threat = 0, NEITHER, quarry, 0.0
        for from_there, pose in passed if now else ():
            its_worth, battery = worths[from_there + target]
            if its_worth > shot and battery & now and (sea is None or is_in_sight(sea, pose[0], pose[1], x, y)):
                shot, fired, fired_from = its_worth, battery, pose
        for table, from_her, her_loaded, pose, its_rig in answers:
            if answer := table[from_her + at_the_end][her_loaded]:
                is_open = sea is None or is_in_sight(sea, pose[0], pose[1], end[0], end[1])
                threat += answer if is_open else answer * _SCREENED * bool(its_rig.most_moves)
        worth = style.shot * shot - style.caution * threat - cost
        advances, turning = efforts[end]
        if sea and (found.leaves or found.hazard):
            worth += _AWAY if route and found.leaves in route.edges else -100 * UNREACHABLE
        elif flees or advances >= style.near:
            worth -= style.haste * (advances + turning - style.near)
        if soon and (promise := promises[is_brisk][from_the_end + next_target][soon & ~fired]):
            is_open = sea is None or is_in_sight(sea, end[0], end[1], next_x, next_y)
            worth += style.promise * (promise if is_open else promise * _SCREENED)
        elif style.restless and not shot and end == start:
            worth -= style.restless
        if seeks_contact and _makes_contact(found, quarry, style.seeks):
            worth += _CONTACT
        if has_shelter and sea and sea.at(end[0], end[1]) == SHALLOWS:
            worth += _SHELTER
        if worth > best:
            best, chosen = worth, (found.moves, shot, fired_from, threat, end)

    if chosen is None or not foes:
        return Plan(chosen[0] if chosen else ordered or ())
    moves, shot, (from_x, from_y, _heading), threat, end = chosen
    rake = bool(shot and guns.rake and can_be_raked) and is_raking(quarry, from_x, from_y)
    return Plan(moves, shot, gap(from_x, from_y, x, y), rake, int(threat), gap(end[0], end[1], x, y))


best_plan = lru_cache(maxsize=65_536)(_best_plan)
