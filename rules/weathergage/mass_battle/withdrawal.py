"""What leaving the field costs the side that has lost."""

from ..core.dice import parse
from ..core.table import Table
from .reports import audience, named
from .state import OFF_THE_FIELD, ZONE_OF, Battle, Side, Unit, on_the_field
from .tables import Tables


def cavalry(side: Side) -> int:
    return sum([unit.men for unit in side.units if unit.mounted and unit.place not in OFF_THE_FIELD])


def is_pursued(battle: Battle, loser: Side, tables: Tables) -> bool:
    return battle.daytime and tables.withdrawal.cavalry_ratio * cavalry(loser) < cavalry(battle.enemy(loser))


def must_disengage(unit: Unit) -> bool:
    """The line and its support pay for leaving the field as units in transit do."""
    return unit.place == "transit" or unit.place in ZONE_OF


def withdraw(battle: Battle, loser: Side, tables: Tables, table: Table) -> None:
    battle.pursuit = is_pursued(battle, loser, tables)
    leaving = on_the_field(loser)
    for unit in leaving:
        percent = tables.withdrawal.transit if must_disengage(unit) else 0
        if battle.pursuit:
            who = named(unit) if table.recording else None
            percent += table.roll("pursuit", parse(tables.withdrawal.pursuit), seat=loser.id, who=who)
        unit.withdrawal_losses = unit.men * min(max(percent, 0), 100) // 100
        unit.men -= unit.withdrawal_losses
        if not unit.men:
            unit.place = "destroyed"
    if leaving and table.recording:
        table.log("mass_battle.pursued" if battle.pursuit else "mass_battle.not_pursued", side=loser.name)
        lost, rolls = sum(unit.withdrawal_losses for unit in leaving), len(leaving) if battle.pursuit else 0
        table.log("mass_battle.withdrawal", see=audience(battle, loser), rolls=rolls, side=loser.name, men=lost)


def take_back_withdrawal(battle: Battle) -> None:
    """Before another ending replaces the one that the battle had."""
    battle.pursuit = False
    for side in battle.sides:
        for unit in side.units:
            if unit.withdrawal_losses:
                unit.place = unit.place if unit.men else "reserve"
                unit.men, unit.withdrawal_losses = min(unit.men + unit.withdrawal_losses, unit.start), 0
