"""The odds of combats to come, from what a seat knows: as things stand, after its orders, or after a deed."""

from ..core.data import Json
from ..core.table import Table
from . import stories
from .combat import roller, summarise
from .flow import Flow
from .modifiers import Battalion, battalion, chance_to_win, weigh
from .reports import is_with, knows
from .state import SUPPORT, Battle, Post, Side, Zone
from .tables import Tables


def lead_of(force: Battalion, other: Battalion, table: Table) -> int:
    """With those of the GM's modifiers that the seat may know."""
    lead = force.score - other.score
    if table.rulings:
        ours, theirs = (sum(term[0] for term in table.ruled("combat", roller(each))) for each in (force, other))
        lead += int(ours - theirs)
    return lead


def odds(lead: int, tables: Tables) -> float:
    return float(chance_to_win(lead, ties_contested=tables.switches.ties_contested))


def next_combat(flow: Flow, battle: Battle, zone: Zone, seat: str, table: Table) -> Json | None:
    fought = battle.phase == "combat" and battle.sequence and zone not in battle.sequence
    forces = None if battle.is_over or battle.phase == "deployment" or fought else flow.engagement(battle, zone)
    if forces is None:
        return None
    attacker, defender = forces
    unknown = [side for side in battle.sides if not knows(battle, seat, side)]
    if attacker.ground != defender.ground and not is_with(seat, attacker.side):
        return None
    if len(unknown) > 1 or (defender.ground == "reserve" and (unknown or not defender.line)):
        title = stories.describe(battle, attacker, defender)
        return {"zone": zone, "target": defender.ground, "title": title, "forces": {}}
    weigh(battle, attacker, defender, flow.tables, unknown[0] if unknown else None)
    forecast = summarise(battle, attacker, defender)
    forecast.update(guessed=unknown[0].id if unknown else None, story=stories.prospect(attacker, defender))
    for force, other in (forces, forces[::-1]):
        forecast["forces"][force.side.id]["chance"] = odds(lead_of(force, other, table), flow.tables)
    return forecast


def _after(side: Side, zone: Zone, orders: dict[str, Post]) -> Battalion:
    """A battalion once those orders have been carried out, and the units on the march have arrived."""
    force = Battalion(side, zone, [], [])
    for unit in side.units:
        place = unit.bound if unit.place == "transit" else orders.get(unit.id, unit.place)
        if place == zone:
            force.line.append(unit)
        elif place == SUPPORT[zone]:
            force.support.append(unit)
    return force


def facing(battle: Battle, force: Battalion, seat: str, tables: Tables) -> Battalion | None:
    """The enemy in front of a battalion, weighed against it as far as a seat knows. None if either has no line."""
    enemy = battle.enemy(force.side)
    other = battalion(enemy, force.ground, tables)
    if not (force.line and other.line):
        return None
    weigh(battle, force, other, tables, None if knows(battle, seat, enemy) else enemy)
    return other


def chance_after(
    battle: Battle, side: Side, zone: Zone, orders: dict[str, Post], seat: str, tables: Tables, table: Table
) -> float | None:
    """The chance of winning a zone's combat after those orders, against the enemy as it stands. None if it has none."""
    force = _after(side, zone, orders)
    if other := facing(battle, force, seat, tables):
        return odds(lead_of(force, other, table), tables)
    return 0 if battalion(battle.enemy(side), zone, tables).line else None
