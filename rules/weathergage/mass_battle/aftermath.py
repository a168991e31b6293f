"""What a battle makes of each army: its casualties, and what goes back to the campaign.

All of it follows from the units as the battle left them and from the choices made for each, so nothing here is stored.
"""

from ..core.data import Json
from ..core.table import Table
from ..core.wording import text
from . import heroes, replacements
from .replacements import Refit
from .reports import audience, named
from .state import Army, Battle, Side, Supply, Unit, mustered
from .tables import Tables


def fortune(battle: Battle, side: Side) -> str:
    """The side's column in the casualty breakdown."""
    return "undecided" if not battle.winner else "winner" if battle.winner == side.id else "loser"


def breakdown(unit: Unit, column: str, tables: Tables) -> list[int]:
    """A unit's casualties on each line of the table. Running totals are rounded, so no man is counted twice."""
    rows = tables.casualties.rows
    casualties, share, counted, lines = unit.start - unit.men, 0, 0, []
    for line in rows:
        share += line.share(column)
        lines.append(casualties * share // 100 - counted)
        counted += lines[-1]
    if not unit.men:
        # With no unit to return to, they join the last line of those who do not.
        last = max(index for index, line in enumerate(rows) if not line.returns)
        for index, line in enumerate(rows):
            if line.returns:
                lines[last], lines[index] = lines[last] + lines[index], 0
    return lines


def army_breakdown(battle: Battle, side: Side, tables: Tables) -> list[int]:
    column = fortune(battle, side)
    return [sum(line) for line in zip(*(breakdown(unit, column, tables) for unit in side.units), strict=True)]


def lost_for_good(battle: Battle, side: Side, unit: Unit, tables: Tables) -> int:
    lines = zip(tables.casualties.rows, breakdown(unit, fortune(battle, side), tables), strict=True)
    return sum(men for line, men in lines if not line.returns)


def _as_fielded(unit: Unit) -> Json:
    """A unit as an army's document would have it."""
    figures = {"men": unit.start, "points": unit.points, "morale": unit.morale, "citations": unit.banked}
    optional = {"id": unit.key, "troop": unit.troop, "strength": unit.strength}
    return {"name": unit.name, "type": unit.type} | {name: value for name, value in optional.items() if value} | figures


def _record(battle: Battle, side: Side, unit: Unit, tables: Tables) -> Json:
    """What the battle did to a unit, and what was chosen for it, as `replacements.refit` reads them."""
    return {
        "lost": lost_for_good(battle, side, unit, tables),
        "earned": unit.citations if unit.men else 0,
        "spend": unit.spend if unit.men else 0,
        "veterans": unit.veterans,
        "top_up": unit.top_up,
        "small_citation_bonus": tables.switches.small_citation_bonus,
    }


def refit(battle: Battle, side: Side, unit: Unit, tables: Tables, supply: Supply | None = None) -> Refit:
    record = _record(battle, side, unit, tables)
    return replacements.refit(_as_fielded(unit), record, supply or side.armies[unit.army].supply, tables)


def consequences(battle: Battle, tables: Tables) -> list[Json]:
    """One for each army or ship's company that reached the field, then one for each hero."""
    found = []
    for side in battle.sides:
        for index, army in enumerate(side.armies):
            if units := [unit for unit in mustered(side) if unit.army == index]:
                fate = _army_fate if army.hands is None else _company_fate
                found.append(
                    {"id": army.id, "name": army.name, "side": side.id} | fate(battle, side, army, units, tables)
                )
    return found + [heroes.consequence(battle, side, hero) for side in battle.sides for hero in side.heroes]


def _army_fate(battle: Battle, side: Side, army: Army, units: list[Unit], tables: Tables) -> Json:
    fielded, roster = [], []
    for line, unit in enumerate(units):
        document, bare = _as_fielded(unit), refit(battle, side, unit, tables, "none")
        after = {"men": bare.men, "points": bare.points, "morale": bare.morale, "citations": bare.banked}
        told = {"id": unit.key, "line": line, "survives": unit.men > 0, "after": after}
        fielded.append(document | told | _record(battle, side, unit, tables))
        if unit.men:
            roster.append(replacements.refitted(document, refit(battle, side, unit, tables)))
    fate: Json = {"changes": {"units": roster}} if roster else {"changes": {}, "lost": True}
    return {"kind": "army", "fielded": fielded, "replacements": army.supply, "players": side.players} | fate


def _company_fate(battle: Battle, side: Side, army: Army, units: list[Unit], tables: Tables) -> Json:
    hands, lost = army.hands or 0, sum(lost_for_good(battle, side, unit, tables) for unit in units)
    return {"kind": "ship", "began": {"hands": hands}, "changes": {"hands": hands - lost}, "hands_lost": lost}


def announce_refit(battle: Battle, side: Side, tables: Tables, table: Table) -> None:
    see = audience(battle, side)
    lines = [
        text("mass_battle.casualty_line", line=line.name, men=men)
        for line, men in zip(tables.casualties.rows, army_breakdown(battle, side, tables), strict=True)
    ]
    table.log("mass_battle.casualties", see=see, side=side.name, lines=lines)
    soldiers = [unit for unit in mustered(side) if unit.men and side.armies[unit.army].hands is None]
    refits = [(unit, refit(battle, side, unit, tables)) for unit in soldiers]
    greens, veterans = sum(after.greens for _, after in refits), sum(after.veterans for _, after in refits)
    if greens or veterans:
        table.log("mass_battle.recruits", see=see, side=side.name, greens=greens, veterans=veterans)
    for unit, after in refits:
        if after.morale != unit.morale:
            grade = text(f"mass_battle.grade.{after.morale}")
            table.log("mass_battle.promoted", see=see, unit=named(unit), grade=grade)
        if after.points != unit.points:
            table.log("mass_battle.new_points", see=see, unit=named(unit), old=unit.points, new=after.points)
