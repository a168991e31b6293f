"""Skill rolls, secret moves, and how they are told."""

from typing import Any

from ..core.dice import Dice, chance_under
from ..core.events import Modifier
from ..core.table import Table
from ..core.wording import text
from .state import NAME, Fight, Person, Ship, words


def _modifiers(fight: Fight, skill: str) -> list[Modifier]:
    if skill != "cannon" or not fight.gunnery:
        return []
    return [(fight.gunnery, text("core.note", note=fight.gunnery_reason))]


def chance(fight: Fight, person: Person, skill: str, table: Table) -> float:
    modifiers = (*_modifiers(fight, skill), *table.ruled(skill, person.seat))
    return chance_under(person.skills[skill] + int(sum(amount for amount, _reason in modifiers)))


def succeeds(
    fight: Fight,
    ship: Ship,
    person: Person,
    skill: str,
    key: str,
    result: str | None,
    table: Table,
    **parameters: Any,
) -> bool:
    """A d100 under the skill, unless the group has rolled in its own system and gives the `result`.

    It is logged as ``<key>.success`` or ``<key>.failure``, with the `parameters` of `tell_roll`.
    """
    if result:
        success = result == "success"
    else:
        modifiers, level = _modifiers(fight, skill), person.skills[skill]
        success = table.roll_under(skill, level, modifiers, seat=person.seat, pc=person.pc, who=person.name) >= 0
    if table.recording:
        told = f"{key}.{'success' if success else 'failure'}"
        tell_roll(fight, ship, told, result, table, who=person.name, **parameters)
    return success


def gun_crews_succeed(fight: Fight, ship: Ship, table: Table) -> bool:
    """The Cannon roll of a ship with nobody named at the guns, when a volley needs one."""
    modifiers = _modifiers(fight, "cannon")
    return table.roll_under("cannon", fight.rules.crew_skill, modifiers, seat=ship.seat, who=ship.name) >= 0


def has_edge(fight: Fight, ship: Ship, enemy: Ship) -> bool:
    return fight.pair(ship, enemy).edge == ship.id


def secret_move(fight: Fight, ship: Ship, person: Person, enemy: Ship, table: Table, *, minor: bool = False) -> int:
    """What multiplies an action's effect: with the edge, the top face of a d4 doubles it."""
    if not has_edge(fight, ship, enemy):
        return 1
    die = Dice((fight.rules.secret_move.die,), 0)
    face = table.roll("secret_move", die, seat=person.seat, pc=person.pc, who=person.name)
    multiplier = fight.rules.secret_move.multiplier if face >= die.maximum else 1
    outcome = "secret_move" if multiplier > 1 else "no_secret_move"
    table.log(
        f"{NAME}.event.{outcome}", rolls=1, minor=minor or multiplier == 1, who=person.name, multiplier=multiplier
    )
    return multiplier


def tell_roll(
    fight: Fight, ship: Ship, key: str, result: str | None, table: Table, /, *, minor: bool = False, **parameters: Any
) -> None:
    """Log the roll just made. The dice of the GM's side stay with it, since they would show its skills."""
    if not table.recording:
        return
    event = f"{NAME}.event.{key}"
    if result:
        table.log(f"{NAME}.event.own_dice", minor=minor, what=words(f"event.{key}", **parameters))
    elif fight.sides[ship.side].players:
        table.log(event, rolls=1, minor=minor, **parameters)
    else:
        table.log(event, see=ship.side, rolls=1, minor=minor, **parameters)
        table.log(event, unless=ship.side, minor=minor, **parameters)
