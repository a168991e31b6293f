"""Walls, and the siege troops that bring them down."""

from ..core.dice import parse
from ..core.table import Table
from .reports import place_name
from .state import POINT, ZONE_OF, Battle, Side, Unit, is_walled, occupies, value_of
from .tables import Tables


def engines_at(side: Side, zone: str) -> list[Unit]:
    return [unit for unit in side.units if unit.type == "siege" and ZONE_OF.get(unit.place) == zone]


def batter(battle: Battle, zone: str, tables: Tables, table: Table) -> None:
    """At a zone's turn and before its combat, siege troops in its line or its support work on the enemy's walls."""
    for side in battle.sides:
        besieger = battle.enemy(side)
        if is_walled(side, zone) and (engines := engines_at(besieger, zone)):
            roll = table.roll("battering", parse(tables.walls.battering), seat=besieger.id, who=besieger.name)
            damage = max(0, roll) * value_of(engines) // (tables.walls.per_value * POINT)
            if table.recording:
                table.log(
                    "mass_battle.bombarded",
                    rolls=1,
                    minor=True,
                    place=place_name(battle, zone),
                    damage=damage,
                    per=tables.walls.per_value,
                )
            damage_wall(battle, side, zone, damage, table)


def damage_wall(battle: Battle, side: Side, zone: str, damage: int, table: Table) -> None:
    wall = side.walls[zone]
    damage = min(damage, wall.left)
    wall.left -= damage
    if table.recording:
        key = "mass_battle.battered" if wall.left else "mass_battle.breached"
        table.log(key, place=place_name(battle, zone), damage=damage, left=wall.left, whole=wall.whole)


def lose_empty_walls(battle: Battle, table: Table) -> None:
    """Walls that the enemy has to itself at the end of a round's combats shelter nobody again."""
    for side in battle.sides:
        for zone, wall in side.walls.items():
            if wall.left and occupies(battle.enemy(side), zone) and not occupies(side, zone):
                wall.left = 0
                table.log("mass_battle.walls_taken", place=place_name(battle, zone), side=battle.enemy(side).name)
