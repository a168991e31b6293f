"""Ours: when an NPC crew's nerve is tested, and the call to surrender."""

from ..core import nerve
from ..core.errors import NotOpen
from ..core.table import Table
from .ending import leave_fight
from .rolls import succeeds
from .state import GUN_RANGE, NAME, Fight, Person, Ship

#: How many times a side's might the enemy needs for it to feel outgunned.
OVERWHELMING = 2


def can_lose_nerve(fight: Fight, ship: Ship) -> bool:
    """PCs decide that for themselves."""
    return fight.rules.switches.nerve and ship.fighting and not ship.has_pcs


def _might(ships: list[Ship]) -> int:
    return sum(ship.damage for ship in ships) * sum(ship.hit_points for ship in ships)


def test(fight: Fight, ship: Ship, cause: nerve.Cause, table: Table) -> None:
    if can_lose_nerve(fight, ship) and nerve.is_due(ship.nerve, cause):
        friends = [other for other in fight.fighting() if other.side == ship.side]
        outgunned = _might(fight.enemies(ship)) > OVERWHELMING * _might(friends)
        plight = nerve.Plight(
            ship.name, ship.seat, ship.captain.temperament, ship.hit_points, ship.max_hit_points, outgunned, ship.morale
        )
        nerve.put_to_the_test(fight.rules.nerve, ship.nerve, plight, cause, table)


def has_lost_its_escort(fight: Fight, ship: Ship) -> bool:
    """A ship's escorts are those of its side that are more heavily armed."""
    escorts = [other for other in fight.ships.values() if other.side == ship.side and other.damage > ship.damage]
    return bool(escorts) and not any(escort.fighting for escort in escorts)


def take_stock(fight: Fight, ship: Ship, table: Table) -> None:
    """As its part of a turn begins, a crew faces what has befallen it."""
    if can_lose_nerve(fight, ship):
        if nerve.is_at_half_hull(ship.max_hit_points - ship.worst_loss, ship.max_hit_points):
            test(fight, ship, "half_hull", table)
        if has_lost_its_escort(fight, ship):
            test(fight, ship, "escort_gone", table)


def can_demand_surrender(fight: Fight, ship: Ship, enemy: Ship) -> bool:
    """An enemy under the guns hears one demand a phase."""
    in_range = fight.pair(ship, enemy).distance <= GUN_RANGE
    return can_lose_nerve(fight, enemy) and in_range and enemy.summoned_in != fight.phase


def demand_surrender(fight: Fight, ship: Ship, person: Person, enemy: Ship, result: str | None, table: Table) -> None:
    """A Command success tests the enemy's nerve, and a crew that breaks strikes at once."""
    if not can_demand_surrender(fight, ship, enemy):
        raise NotOpen(f"{NAME}.cannot_demand")
    enemy.summoned_in = fight.phase
    if succeeds(fight, ship, person, "command", "demand", result, table, enemy=enemy.name):
        test(fight, enemy, "demand", table)
        if enemy.nerve.resolve == "broken":
            leave_fight(fight, enemy, "struck", table)
