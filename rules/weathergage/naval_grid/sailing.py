"""What a ship's moves cost and where they take her, with the wind, her headway and the terrain that she knows."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from .geometry import AHEAD, COURSES, MOVES_PER_STEP, Pose, after_move
from .state import Fight, Ship
from .terms import HEADINGS, Compass
from .terrain import CURRENTS, HAZARDS, LAND, OFF_THE_CHART, Draught, Sea, draught_of, known_sea

NO_WIND = -1
#: More speed points than the dearest course that the rules allow.
_PLENTY = 100


@dataclass(slots=True, frozen=True, eq=False)
class Rig:
    """How a ship can move in one turn. Made by `_rig`, so that equal ones are one object and quick to look up."""

    #: No more than a turn could spend, so that like cases compare equal.
    points: int
    turn_cost: int
    most_moves: int
    #: The heading that is into the wind, for a ship that minds it, and what an advance costs on it.
    upwind: int
    upwind_cost: int
    has_headway: bool
    #: Whether the quartermaster's help takes a point off the first move.
    aided: bool
    draught: Draught


_rig = lru_cache(maxsize=1024)(Rig)


def rigs_next_turn(rig: Rig) -> tuple[Rig, Rig]:
    """With the points for a manoeuvre, and with those for an advance too."""
    rest = rig.turn_cost, rig.most_moves, rig.upwind, rig.upwind_cost, rig.has_headway, False, rig.draught
    return _rig(rig.turn_cost, *rest), _rig(rig.turn_cost + 1, *rest)


class Passage(NamedTuple):
    """A course as it would go if every Manoeuvre roll succeeded."""

    moves: tuple[str, ...]
    cost: int
    #: Before the moves, after each, and after headway or a current has carried her.
    poses: tuple[Pose, ...]
    #: The terrain that she would run onto, or the edge by which she would leave.
    hazard: str = ""
    leaves: Compass | None = None


def wind_heading(fight: Fight) -> int:
    """The heading that points into the wind."""
    return HEADINGS.index(fight.wind) if fight.rules.switches.wind and fight.wind != "calm" else NO_WIND


def has_headway(fight: Fight) -> bool:
    """A calm has none."""
    switches = fight.rules.switches
    return switches.headway and switches.wind and fight.wind != "calm"


def weather_gage(fight: Fight) -> Ship | None:
    """The ship furthest upwind, unless an enemy is level with her."""
    upwind = wind_heading(fight)
    if upwind == NO_WIND:
        return None
    east, south = AHEAD[upwind]
    best: dict[str, tuple[int, Ship]] = {}
    for ship in fight.ships:
        if ship.is_fighting and not (ship.monster or ship.fort or ship.is_unseen):
            cells = ship.x * east + ship.y * south
            if ship.side not in best or cells > best[ship.side][0]:
                best[ship.side] = cells, ship
    if len(best) < 2:
        return None
    (cells, ship), (her_cells, rival) = best.values()
    return ship if cells > her_cells else rival if her_cells > cells else None


def rig_of(fight: Fight, ship: Ship, points: int | None = None) -> Rig:
    """With `points`, the rig that an enemy would suppose her to have."""
    aided = False
    if points is None:
        points = ship.points if ship.points < _PLENTY else _PLENTY
        aided = ship.aided == "sails" and points > 0
    troubles, is_held = ship.troubles, ship.grappled or ship.grounded_from
    key = (ship.id, points, aided, is_held, *troubles) if troubles or is_held or aided else (ship.id, points)
    rig: Rig | None = fight.memo.get(key)
    if rig is None:
        rig = fight.memo[key] = _rig_now(fight, ship, points, aided)
    return rig


def _rig_now(fight: Fight, ship: Ship, points: int, aided: bool) -> Rig:
    rules, troubles, is_free = fight.rules, ship.troubles, not ship.is_held_fast
    turn_cost = ship.turn_cost + rules.trouble.rudder_cost if "rudder" in troubles else ship.turn_cost
    most_moves = 0 if not is_free else 1 if "rigging" in troubles else MOVES_PER_STEP
    upwind, upwind_cost = wind_heading(fight) if ship.is_under_sail else NO_WIND, rules.wind.upwind_cost
    drifts = upwind != NO_WIND and rules.switches.headway and is_free
    points = min(points, MOVES_PER_STEP * max(turn_cost, upwind_cost))
    return _rig(points, turn_cost, most_moves, upwind, upwind_cost, drifts, aided, draught_of(ship))


def move_cost(rig: Rig, heading: int, move: str, first: bool) -> int:
    """The quartermaster's help at the sails takes one point off the step, so off its first move."""
    cost = rig.turn_cost if move != "advance" else rig.upwind_cost if heading == rig.upwind else 1
    return max(0, cost - 1) if first and rig.aided else cost


def course_cost(rig: Rig, heading: int, moves: tuple[str, ...]) -> int:
    cost, pose = 0, (0, 0, heading)
    for number, move in enumerate(moves):
        cost += move_cost(rig, pose[2], move, not number)
        pose = after_move(pose, move)
    return cost


def carried_by_headway(sea: Sea | None, pose: Pose, rig: Rig) -> Pose | None:
    """One cell ahead, unless she heads into the wind. She backs her sails before the edge or a danger she knows."""
    if not rig.has_headway or pose[2] == rig.upwind:
        return None
    x, y, heading = pose
    east, south = AHEAD[heading]
    ahead = x + east, y + south, heading
    return None if sea and sea.at(*ahead[:2]) in LAND + OFF_THE_CHART + HAZARDS[rig.draught] else ahead


def carried_by_current(sea: Sea | None, pose: Pose) -> Pose | None:
    """One cell along the current in which she ends her turn, though never ashore or off the chart."""
    x, y, heading = pose
    if sea is None or (sets := CURRENTS.get(sea.at(x, y))) is None:
        return None
    x, y, _sets = after_move((x, y, sets), "advance")
    return None if sea.at(x, y) in LAND + OFF_THE_CHART else (x, y, heading)


def passage(sea: Sea | None, start: Pose, rig: Rig, moves: tuple[str, ...]) -> Passage | None:
    """None for a course that she cannot steer. With no speed points she makes no move, even a free one."""
    cost = course_cost(rig, start[2], moves)
    if len(moves) > rig.most_moves or (moves and not 0 < rig.points >= cost):
        return None
    poses, dangers = [start], HAZARDS[rig.draught]
    for number, move in enumerate(moves, 1):
        x, y, _heading = pose = after_move(poses[-1], move)
        poses.append(pose)
        if sea is None or move != "advance":
            continue
        cell = sea.at(x, y)
        if cell == LAND or (cell in OFF_THE_CHART + dangers and number < len(moves)):
            return None
        if cell == OFF_THE_CHART:
            edge = sea.edge_crossed(x, y)
            return Passage(moves, cost, tuple(poses[:-1]), leaves=edge) if edge in sea.exits else None
        if cell in dangers:
            return Passage(moves, cost, tuple(poses), cell)
    if "advance" not in moves and (ahead := carried_by_headway(sea, poses[-1], rig)):
        poses.append(ahead)
    if sea and rig.most_moves and (set_to := carried_by_current(sea, poses[-1])):
        cell = sea.at(*set_to[:2])
        return Passage(moves, cost, (*poses, set_to), cell if cell in dangers else "")
    return Passage(moves, cost, tuple(poses))


@lru_cache(maxsize=16_384)
def passages(sea: Sea | None, start: Pose, rig: Rig) -> tuple[Passage, ...]:
    """Every course that she can steer, the shortest first."""
    return tuple(found for moves in COURSES if (found := passage(sea, start, rig, moves)))


def passage_of(fight: Fight, ship: Ship, moves: tuple[str, ...]) -> Passage | None:
    for found in passages(known_sea(fight, ship.side), (ship.x, ship.y, ship.heading), rig_of(fight, ship)):
        if found.moves == moves:
            return found
    return None


def planned_poses(fight: Fight, ship: Ship, moves: tuple[str, ...], anchors: bool = False) -> tuple[Pose, ...]:
    """Where her orders would take her. A course that has become impossible leaves her where she is."""
    found = None if anchors else passage_of(fight, ship, moves)
    return found.poses if found else ((ship.x, ship.y, ship.heading),)
