"""Losses, morale checks, flight and rallying."""

from ..core.dice import chance_under
from ..core.events import Modifier
from ..core.table import Table
from .modifiers import feat_terms
from .reports import audience, named
from .state import Battle, Grade, Side, Unit, units_at
from .tables import Tables

#: Losses are counted in these parts of a man.
_PARTS = 10_000


def men_at_threshold(start: int, threshold: int) -> int:
    """The most men that a unit can have left once it has reached a threshold."""
    return start * (100 - threshold) // 100


def take_losses(
    units: list[Unit], percent: int, thresholds: list[int], divisor: int = 1
) -> tuple[int, list[tuple[Unit, int]]]:
    """Each loses a share of its starting men. Returns the men lost, and who owes how many checks.

    What rounding leaves over is carried to the next combat, so that a small unit loses no faster than a large one.
    """
    total, shaken = 0, []
    parts, half = percent * _PARTS // 100, _PARTS // 2
    for unit in units:
        start, before = unit.start, unit.men
        owed = start * parts // divisor + unit.carried
        lost = (owed + half) // _PARTS
        unit.carried, left = owed - lost * _PARTS, before - lost
        if left <= 0:
            unit.men, unit.place = 0, "destroyed"
            total += before
            continue
        unit.men = left
        total += lost
        checks = 0
        for threshold in thresholds:
            if (start - before) * 100 < start * threshold <= (start - left) * 100:
                checks += 1
        if checks:
            shaken.append((unit, checks))
    return total, shaken


def rally_target(side: Side, morale: Grade, tables: Tables) -> int:
    return tables.rally.targets[morale] + side.command * tables.rally.commander


def rally_chance(side: Side, unit: Unit, tables: Tables, table: Table) -> float:
    ruled = sum(amount for amount, _reason in table.ruled("rally", side.id))
    return chance_under(rally_target(side, unit.morale, tables) + int(ruled))


def passes_test(purpose: str, side: Side, unit: Unit, tables: Tables, table: Table) -> bool:
    """A morale check and a rally test are the same roll."""
    who = named(unit) if table.recording else None
    target = tables.rally.targets[unit.morale]
    bonus: list[Modifier] = [(side.command * tables.rally.commander, "mass_battle.term.commander")]
    if side.feats:
        bonus += feat_terms(side, unit.place, "morale")
    return table.roll_under(purpose, target, bonus, seat=side.id, who=who, base="mass_battle.term.morale") >= 0


def send_to_rally_box(battle: Battle, unit: Unit, tables: Tables) -> None:
    wait = tables.morale.mounted_wait if unit.mounted else tables.morale.foot_wait
    unit.place, unit.bound, unit.due = "rally", "reserve", battle.round + wait


def check_morale(battle: Battle, side: Side, shaken: list[tuple[Unit, int]], tables: Tables, table: Table) -> None:
    """One check for each threshold crossed. A unit that fails one goes to the rally box."""
    rolls, broken = 0, []
    for unit, checks in shaken:
        for _ in range(checks):
            rolls += 1
            if not passes_test("morale", side, unit, tables, table):
                send_to_rally_box(battle, unit, tables)
                broken.append(unit)
                break
    if table.recording:
        key = "mass_battle.morale_breaks" if broken else "mass_battle.morale_holds"
        units = [named(unit) for unit in broken]
        see = audience(battle, side)
        table.log(key, see=see, rolls=rolls, minor=not broken, side=side.name, checked=len(shaken), units=units)


def flee(units: list[Unit]) -> None:
    for unit in units:
        if unit.men:
            unit.place, unit.abandoned = "fleeing", False


def rally_fugitives(battle: Battle, side: Side, tables: Tables, table: Table) -> None:
    """Those that the commander rallies go to the rally box, and the rest leave the battlefield."""
    fugitives = units_at(side, "fleeing")
    if not fugitives:
        return
    tried = [unit for unit in fugitives if not unit.abandoned]
    for unit in fugitives:
        unit.place = "fled"
    for unit in tried:
        side.rallied_in = battle.round
        if passes_test("rally", side, unit, tables, table):
            send_to_rally_box(battle, unit, tables)
    if table.recording:
        see = audience(battle, side)
        rallied = [named(unit) for unit in tried if unit.place == "rally"]
        if tried:
            key = "mass_battle.rallied" if rallied else "mass_battle.none_rallied"
            table.log(key, see=see, rolls=len(tried), side=side.name, units=rallied)
        if gone := [named(unit) for unit in fugitives if unit.place == "fled"]:
            table.log("mass_battle.fled", see=see, side=side.name, units=gone)
