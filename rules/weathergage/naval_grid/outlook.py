"""A ship's coming turn as things stand: where each order would take her, and what the best bot would order."""

from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from ..core.table import Table
from . import bots, calls, flow, officers, standing_orders
from .geometry import Pose, distance, nearest, pose_of
from .guns import GunWork, work_the_guns
from .helm import quarry
from .previews import Shot, best_shot, ghost_of
from .sailing import passages, rig_of
from .shapes import Ghost
from .state import Fight, Ship
from .tactics import Plan
from .terrain import known_sea

Course: TypeAlias = tuple[str, ...]


class Sketch(NamedTuple):
    poses: tuple[Pose, ...]
    shot: Shot | None
    ghost: Ghost


class Outlook:
    """Made afresh for each list of choices, many of which mean the same course."""

    def __init__(self, fight: Fight, ship: Ship, table: Table) -> None:
        self._fight, self._ship, self._table = fight, ship, table
        found = passages(known_sea(fight, ship.side), pose_of(ship), rig_of(fight, ship))
        #: Every course that she can steer, by its moves.
        self.passages = {passage.moves: passage for passage in found}
        self._courses: dict[str, Course] = {}
        self._sketches: dict[tuple[Course, bool], Sketch] = {}
        self._work: GunWork = ([], [], 0) if ship.monster else work_the_guns(fight, ship, True)
        self.orders, plan = flow.foreseen(fight, ship, table)
        self.ready, self.foe = self._work[1], quarry(fight, ship)
        others = [] if ship.aim else [one for one in fight.foes(ship) if one is not self.foe]
        #: The enemies that she may fire on, her quarry first.
        self.foes = [self.foe, *sorted(others, key=lambda one: distance(ship, one))] if self.foe else []
        self.poses, self.shot, _ghost = self.sketch(self.orders.moves or (), self.orders.anchor)
        #: By row. For the helm it is a course, where no order gives the one that the bot would steer.
        self.advice: dict[str, str | Course] = {"helm": self._advised_helm(), **_advice(fight, ship, plan, table)}

    def course_under(self, order: str) -> Course:
        if order not in self._courses:
            self._courses[order] = bots.course_under(self._fight, self._ship, self.foe, order, self._work)
        return self._courses[order]

    def sketch(self, moves: Course, anchors: bool = False) -> Sketch:
        if (moves, anchors) not in self._sketches:
            fight, ship = self._fight, self._ship
            found = None if anchors else self.passages.get(moves)
            poses = found.poses if found else (pose_of(ship),)
            shot = best_shot(fight, ship, poses, self.ready, self.foes, self.orders.shot, self._table)
            self._sketches[moves, anchors] = Sketch(poses, shot, ghost_of(ship, found))
        return self._sketches[moves, anchors]

    def _advised_helm(self) -> str | Course:
        fight, ship, own = self._fight, self._ship, self.orders
        if "helm" in ship.standing_orders or ship.orders.moves is not None:
            own = bots.own_orders(fight, ship, flow.may_give_up(fight, ship, self._table, False))
        if own.anchor or own.ram or own.grapple:
            return "anchor" if own.anchor else "ram" if own.ram else "board"
        orders = [
            one for one in standing_orders.open_orders(fight, ship, "helm") if one not in ("ram", "board", "anchor")
        ]
        # The one that stands; or else one that will not be carried out at once, and ask again.
        orders.sort(key=lambda order: (order != ship.standing_orders.get("helm"), order == "close"))
        moves = own.moves or ()
        return next((order for order in orders if self.course_under(order) == moves), moves)


def _advice(fight: Fight, ship: Ship, plan: Plan | None, table: Table) -> dict[str, str]:
    """For the other posts, given the course as it stands. An order that does no harm stays."""
    if ship.monster:
        return {}
    foe, now, free = quarry(fight, ship), ship.standing_orders, flow.may_give_up(fight, ship, table, False)
    job = officers.repair_order(fight, ship)
    advised = {"repair": "patch" if job == "rest" else job, "aid": bots.aid(ship)}
    guns, watch, call = now.get("guns", "round"), now.get("watch", "weak_point"), now.get("call", "double")
    if foe:
        mark = nearest(ship, [foe, bots.likeliest_mark(fight, ship, foe, plan)])
        shot = plan and _next_shot(ship, plan if mark is foe else replace(plan, gap=distance(ship, mark)))
        guns = officers.guns_order(fight, ship, mark, shot, bots.is_fleeing(fight, ship, free))
    if not calls.lookout_may_call(fight, ship):
        watch = "study"
    elif foe and plan:
        watch = officers.watch_order(fight, foe, plan) or watch
    if foe and plan and ship.has_call:
        wanted = (
            "sail" if bots.would_crowd_on_sail(fight, ship, free) else officers.call_order(fight, ship, foe, plan, guns)
        )
        idle = (one for one in (call, "double", "brace", "sail") if not _would_be_made(one, ship, foe, plan))
        call = wanted or next(idle, standing_orders.AUTO)
    return advised | {"guns": guns, "watch": watch, "call": call}


def _next_shot(ship: Ship, plan: Plan) -> Plan:
    """Play may run on to a shot in a later turn, so with none in this one the gunner's order is for that."""
    cells = min(max(plan.gap - 1, 1), ship.range)
    return plan if plan.shot else replace(plan, shot=100, cells=cells, gap=cells)


def _would_be_made(call: str, ship: Ship, foe: Ship, plan: Plan) -> bool:
    return officers.is_short_of_way(ship) if call == "sail" else officers.is_the_moment(call, ship, foe, plan)
