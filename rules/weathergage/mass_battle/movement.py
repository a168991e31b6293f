"""Orders, their limit and their checks; transit; and coming back from the rally box."""

from ..core.dice import chance_at_least, parse
from ..core.table import Table
from ..core.wording import text
from .commands import dealt_orders
from .deployment import put
from .reports import audience, named, place_name
from .state import ZONE_OF, Battle, Post, Side, Unit, occupies, unit_by_id
from .tables import Tables


def is_free(battle: Battle, side: Side) -> bool:
    """A commander who tried to rally gives no orders in the round after."""
    return side.rallied_in != battle.round - 1 or battle.round <= 1


def order_limit(battle: Battle, side: Side, tables: Tables) -> int:
    return tables.orders.base + side.command if is_free(battle, side) else 0


def needs_check(rank: int, tables: Tables) -> bool:
    """Whether an order, counted from 1, is beyond those that are sure to arrive."""
    return rank > tables.orders.sure


def order_chance(side: Side, tables: Tables, table: Table) -> float:
    ruled = sum(amount for amount, _reason in table.ruled("command", side.id))
    return 1 - float(chance_at_least(parse(tables.movement.command_die), side.command + int(ruled) + 1))


def footing(unit: Unit, enemy: Side) -> str:
    """The row of the movement table. A unit with no opponent in its zone is not engaged."""
    if unit.place == "reserve":
        return "reserve"
    return "engaged" if occupies(enemy, ZONE_OF[unit.place]) else "unengaged"


def delay(unit: Unit, row: str, tables: Tables) -> int:
    delays = tables.movement.rows[row]
    return delays.mounted if unit.mounted else delays.foot


def send_orders(battle: Battle, side: Side, tables: Tables, table: Table) -> list[tuple[Unit, Post, int]]:
    """The orders that arrive, each with its delay. A lost one still uses a slot."""
    if not side.orders:
        return []
    arrived, lost, checks = [], [], 0
    codes, limit = dealt_orders(battle, side), order_limit(battle, side, tables)
    for rank, code in enumerate(codes[:limit], start=1):
        unit, place = unit_by_id(side, code), side.orders[code]
        if needs_check(rank, tables):
            checks += 1
            who = named(unit) if table.recording else None
            die, base = parse(tables.movement.command_die), "mass_battle.term.commander"
            if table.roll_under("command", side.command, seat=side.id, who=who, dice=die, base=base) < 0:
                lost.append(unit)
                continue
        arrived.append((unit, place, delay(unit, footing(unit, battle.enemy(side)), tables)))
    if table.recording:
        see = audience(battle, side)
        marches = [
            text("mass_battle.march", unit=named(unit), place=place_name(battle, place), due=battle.round + wait)
            for unit, place, wait in arrived
        ]
        if marches:
            rolls = 0 if lost else checks
            table.log("mass_battle.marches", see=see, rolls=rolls, minor=True, side=side.name, units=marches)
        if lost:
            names = [named(unit) for unit in lost]
            table.log("mass_battle.orders_lost", see=see, rolls=checks, side=side.name, units=names)
        if unsent := [named(unit_by_id(side, code)) for code in codes[limit:]]:
            table.log("mass_battle.orders_unsent", see=see, side=side.name, units=unsent, limit=limit)
    return arrived


def set_out(battle: Battle, marches: list[tuple[Unit, Post, int]]) -> None:
    for unit, place, wait in marches:
        unit.place, unit.bound, unit.due = "transit", place, battle.round + wait


def arrive(battle: Battle, side: Side, table: Table) -> None:
    """End the waits that are due: transit at its destination, the rally box in the reserve."""
    due = [unit for unit in side.units if unit.place in ("transit", "rally") and unit.due <= battle.round]
    for unit in due:
        put(side, unit, unit.bound if unit.place == "transit" else "reserve")
    if table.recording and (back := [named(unit) for unit in due if unit.place == "reserve"]):
        table.log("mass_battle.in_reserve", see=audience(battle, side), minor=True, side=side.name, units=back)
