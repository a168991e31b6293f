"""What a course would lead to, as the chart draws it and as the officers read it."""

from functools import lru_cache
from typing import TypedDict

from ..core.table import Table
from ..core.wording import Text, Words, text
from . import trouble
from .crew import chance
from .geometry import Pose, arc_outlines, cell_name, gap, pose_of
from .guns import battery_bearing, broadside_modifiers, rakes, range_modifier
from .movement import ram_victim
from .sailing import Passage, passage_of
from .shapes import Ghost, Outline, Placed
from .state import Fight, Orders, Ship
from .story import placed
from .terms import LOOKOUT_CALLS, MOMENTS, TERRAIN, Arc


class Shot(TypedDict):
    target: str
    chance: float
    rake: bool
    cells: int


def arcs(ship: Ship, pose: Pose) -> list[Outline]:
    return _arcs(pose, ship.range, ship.arc)


@lru_cache(maxsize=4096)
def _arcs(pose: Pose, reach: int, arc: Arc) -> list[Outline]:
    return [[[x, y] for x, y in outline] for outline in arc_outlines(pose, reach, arc)]


@lru_cache(maxsize=4096)
def _path(poses: tuple[Pose, ...]) -> list[Placed]:
    return list(map(placed, poses))


def ghost(fight: Fight, ship: Ship, moves: tuple[str, ...], anchors: bool = False) -> Ghost:
    return ghost_of(ship, None if anchors else passage_of(fight, ship, moves))


def ghost_of(ship: Ship, found: Passage | None) -> Ghost:
    """With no passage, she stays where she is."""
    poses, warning = found.poses if found else (pose_of(ship),), None
    if found and found.hazard:
        warning = text(f"naval_grid.warning.{TERRAIN[found.hazard]}", cell=cell_name(*poses[-1][:2]))
    elif found and found.leaves:
        warning = text("naval_grid.warning.leaves")
    return {"path": _path(poses), "arcs": arcs(ship, poses[-1]), "warning": warning}


def best_shot(
    fight: Fight, ship: Ship, poses: tuple[Pose, ...], ready: list[int], foes: list[Ship], shot: str, table: Table
) -> Shot | None:
    """At the first of `foes` on whom a loaded battery would bear."""
    for foe in foes if ready else ():
        borne = [pose for pose in poses if battery_bearing(fight, ship, pose, foe) in ready]
        if borne:
            pose = max(borne, key=lambda pose: (rakes(fight, pose, foe), range_modifier(fight, ship, pose, foe, shot)))
            odds = chance(fight, ship, "gunner", "cannon", table, broadside_modifiers(fight, ship, pose, foe, shot))
            return {
                "target": foe.id,
                "chance": odds,
                "rake": rakes(fight, pose, foe),
                "cells": gap(*pose[:2], foe.x, foe.y),
            }
    return None


def can_ram(fight: Fight, ship: Ship, moves: tuple[str, ...], poses: tuple[Pose, ...]) -> bool:
    for move, (x, y, _heading) in zip(moves, poses[1:], strict=False):
        if move == "advance" and ram_victim(fight, ship, x, y):
            return True
    return False


@lru_cache(maxsize=64)
def course_name(moves: tuple[str, ...], ram: bool = False, board: bool = False) -> Text:
    name = text(f"naval_grid.move.{moves[0] if moves else 'none'}")
    for move in moves[1:]:
        name = text(f"naval_grid.move.then_{move}", course=name)
    return text(f"naval_grid.course.{'ram' if ram else 'board'}", course=name) if ram or board else name


def passage_name(moves: tuple[str, ...], poses: tuple[Pose, ...]) -> Text:
    """With no move she may still be carried along."""
    return text("naval_grid.move.drift") if not moves and len(poses) > 1 else course_name(moves)


def order_name(row: str, order: str, ship: Ship) -> Text:
    if row == "watch" and order not in (*LOOKOUT_CALLS, "study", "rest", "auto"):
        return text(f"naval_grid.fact.{order}")
    if order == "goto" and ship.waypoint:
        return text("naval_grid.order.helm.goto", cell=cell_name(*(max(0, axis) for axis in ship.waypoint)))
    return text("naval_grid.order.auto" if order == "auto" else f"naval_grid.order.{row}.{order}")


def plan_lines(fight: Fight, ship: Ship, orders: Orders) -> list[Words]:
    moves = orders.moves or ()
    lines: list[Words] = []
    if not ship.fort:
        found = passage_of(fight, ship, moves)
        rams = orders.ram and found is not None and can_ram(fight, ship, moves, found.poses)
        lines.append(order_name("helm", "anchor", ship) if orders.anchor else course_name(moves, rams))
    if orders.call:
        lines.append(order_name("call", orders.call, ship))
    if orders.lookout_call:
        lines.append(order_name("watch", orders.lookout_call, ship))
    if orders.fire != "hold":
        when = text(f"naval_grid.when.{orders.fire if orders.fire in MOMENTS else 'arc'}")
        lines.append(text("naval_grid.plan.fire", when=when, shot=text(f"naval_grid.shot.{orders.shot}")))
    lines += [
        text("core.note", note=ship.weapons[index].name) for index, _target in orders.weapons.values() if index >= 0
    ]
    if orders.mend:
        lines.append(text("naval_grid.effect.clear", trouble=trouble.name(orders.mend)))
    doings = {
        "reload": orders.reload and any(ship.loading),
        "patch": orders.patch,
        "look": orders.facts,
        "dive": orders.dive,
    }
    return lines + [text(f"naval_grid.plan.{doing}") for doing, done in doings.items() if done]
