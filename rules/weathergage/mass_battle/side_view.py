"""What a seat sees of one side: reports, or its roster, or also the orders being drawn up."""

from functools import lru_cache

from ..core.table import Table
from ..core.wording import text
from . import heroes, orders_card, shapes
from .aftermath_view import add_aftermath
from .commands import command_seat, dealt_orders, ground_of, grounds_of, is_commanded, is_taken, units_of
from .deployment import posts_for
from .ending import holders
from .flow import Flow, awaited_seats
from .modifiers import appraise, battalion, position_rows
from .morale import men_at_threshold, rally_chance, rally_target
from .movement import delay, footing, is_free, needs_check, order_chance, order_limit
from .orders import AIMS
from .replacements import banked_before
from .reports import (
    aim_name,
    grade_name,
    has_arrived,
    is_with,
    kind_of,
    known_units,
    knows,
    place_name,
    reported_size,
    reported_units,
    rough_size,
)
from .state import (
    GRADES,
    GROUNDS,
    POINT,
    POSTS,
    Battle,
    Hero,
    Side,
    Unit,
    mustered,
    on_the_field,
    value_of,
)
from .tables import Tables


def side_view(battle: Battle, side: Side, seat: str, flow: Flow, table: Table) -> shapes.Side:
    tables, known = flow.tables, knows(battle, seat, side)
    shown: shapes.Side = {
        "id": side.id,
        "name": side.name,
        "commander": side.commander,
        "advantage": side.advantage,
        "ready": side.ready or (bool(side.done) and not awaited_seats(battle, side, table)),
        "known": known,
        "mine": is_with(seat, side),
        "positions": {
            ground: [
                {"id": row.id, "name": row.name, "amount": row.amount} for row in position_rows(side, ground, tables)
            ]
            for ground in GROUNDS
        },
        "walls": {
            zone: {"left": wall.left, "whole": wall.whole, "bonus": tables.walls.bonus}
            for zone, wall in side.walls.items()
        },
        "armies": _armies(side, seat, known),
        "heroes": [_hero(battle, side, hero, seat, tables) for hero in side.heroes],
        "units": _units(side, known_units(seat, side), flow) if known else [],
        "reports": [] if known else [_report(battle, side, unit, flow) for unit in reported_units(side)],
    }
    if known:
        _add_figures(shown, battle, side, tables)
        if battle.is_over:
            add_aftermath(shown, battle, side, tables)
    if shown["mine"]:
        _add_command(shown, battle, side, seat, tables, table)
    return shown


def _armies(side: Side, seat: str, known: bool) -> list[shapes.Army]:
    """The enemy knows of an army on its way unless it is secret. In secret play it knows of no other."""
    return [
        {
            "name": army.name,
            "company": army.hands is not None,
            "round": army.round,
            "place": army.place,
            "arrived": arrived,
            "secret": army.secret,
            "units": [unit.id for unit in side.units if known and unit.army == index],
            "supply": army.supply if is_with(seat, side) else None,
        }
        for index, army in enumerate(side.armies)
        for arrived in [not index or has_arrived(side, army)]
        if is_with(seat, side) or ((arrived or not army.secret) and (known or army.round > 1))
    ]


def _hero(battle: Battle, side: Side, hero: Hero, seat: str, tables: Tables) -> shapes.Hero:
    """A hero's name, renown and whereabouts are no secret, even in secret play."""
    has_deed = hero.state == "fit" and (hero.ordered or battle.phase == "combat") and not battle.is_over
    return {
        "id": hero.id,
        "code": hero.id,
        "seat": hero.seat,
        "name": hero.name,
        "pc": hero.pc,
        "skill": hero.skill,
        "command": hero.command,
        "penalty": hero.hurts * tables.heroes.hurt,
        "hurts": hero.hurts,
        "zone": hero.zone,
        "state": hero.state,
        "leads": hero.leads,
        "deed": hero.deed if has_deed and is_with(seat, side) else None,
        "picked": hero.picked and is_with(seat, side),
        "befell": heroes.befell(battle, side, hero),
    }


def _report(battle: Battle, side: Side, unit: Unit, flow: Flow) -> shapes.Report:
    return {
        "id": f"{side.id}-{unit.sighting}",
        "kind": kind_of(unit, flow.definitions),
        "type": unit.type,
        "place": unit.place,
        "about": rough_size(unit.men, battle.report_rounding),
        "size": reported_size(battle, unit),
    }


def _units(side: Side, units: list[Unit], flow: Flow) -> list[shapes.Unit]:
    """Most of every reply, so what units have in common is worked out once."""
    tables, troops = flow.tables, flow.definitions.all("troop")
    grades = {
        grade: (grade_name(grade), rally_target(side, grade, tables), banked_before(grade, 0, tables))
        for grade in GRADES
    }
    thresholds = tuple(tables.thresholds)
    shown: list[shapes.Unit] = []
    for unit in units:
        morale, target, least_banked = grades[unit.morale]
        troop, waiting = troops.get(unit.troop), unit.place in ("transit", "rally")
        shown.append(
            {
                "id": unit.id,
                "name": unit.name,
                "kind": troop["name"] if troop else kind_of(unit, flow.definitions),
                "type": unit.type,
                "place": unit.place,
                "men": unit.men,
                "start": unit.start,
                "points": unit.points,
                "value": unit.men * unit.weight / POINT,
                "morale": morale,
                "marks": _marks(unit.start, thresholds),
                "rally_target": target,
                "at_home": unit.at_home,
                "missile": unit.missile,
                "banked": unit.banked if unit.banked > least_banked else least_banked,
                "citations": unit.citations,
                "bound": unit.bound if waiting else None,
                "due": unit.due if waiting else None,
            }
        )
    return shown


@lru_cache(maxsize=4096)
def _marks(start: int, thresholds: tuple[int, ...]) -> list[int]:
    return [men_at_threshold(start, threshold) for threshold in thresholds]


def _add_figures(shown: shapes.Side, battle: Battle, side: Side, tables: Tables) -> None:
    present, values = on_the_field(side), {}
    for ground in GROUNDS:
        force = battalion(side, ground, tables)
        appraise(battle, force, tables)
        values[str(ground)] = force.value / POINT
    shown["command"] = side.command
    shown["strategic"] = side.strategic
    shown["bonus"] = side.bonus
    shown["rallied_in"] = side.rallied_in
    shown["men"] = sum([unit.men for unit in present])
    shown["start"] = sum([unit.start for unit in mustered(side)])
    shown["value"] = value_of(present) / POINT
    shown["values"] = values


def _add_command(shown: shapes.Side, battle: Battle, side: Side, seat: str, tables: Tables, table: Table) -> None:
    """What only a side's own seats see."""
    limit = order_limit(battle, side, tables) if battle.phase == "movement" else None
    shown["general"] = not is_commanded(side, table)
    shown["conceding"] = side.conceding
    shown["sent"] = side.ready or seat in side.done
    shown["orders"] = {
        "given": len(side.orders),
        "limit": limit,
        "sure": tables.orders.sure,
        "chance": order_chance(side, tables, table),
    }
    shown["aims"] = {
        zone: {
            "chosen": side.aims[zone],
            "options": [{"id": aim, "name": aim_name(battle, side, zone, aim)} for aim in AIMS[zone]],
        }
        for zone, holder in holders(battle).items()
        if holder is side
    }
    shown["card"] = {
        "id": side.character,
        "character": text(f"mass_battle.character.{side.character}"),
        "lines": list(orders_card.lines(battle, side, tables)),
    }
    shown["commands"] = _commands(battle, side, table) if side.shared else []
    if battle.phase in ("deployment", "movement"):
        _add_orders(shown, battle, side, seat, limit, tables, table)


def _add_orders(
    shown: shapes.Side, battle: Battle, side: Side, seat: str, limit: int | None, tables: Tables, table: Table
) -> None:
    """The orders being drawn up, and what each would cost."""
    planning = not shown["sent"] and (limit is None or is_free(battle, side))
    movable = {unit.id for unit in units_of(battle, side, grounds_of(side, seat, table))} if planning else set()
    ranks = {code: rank for rank, code in enumerate(dealt_orders(battle, side), start=1)}
    footings: dict[str, str] = {}
    for unit, own in zip(side.units, shown["units"], strict=True):
        if rank := ranks.get(unit.id):
            checked, sent = limit is not None and needs_check(rank, tables), limit is None or rank <= limit
            own["order"] = {"to": side.orders[unit.id], "rank": rank, "checked": checked, "sent": sent}
        if unit.id in movable:
            own["destinations"] = list(posts_for(unit))
        if limit is not None and unit.place in POSTS:
            if unit.place not in footings:
                footings[unit.place] = footing(unit, battle.enemy(side))
            own["delay"] = delay(unit, footings[unit.place], tables)
        if unit.place == "fleeing":
            own["rally"] = {"attempt": not unit.abandoned, "chance": rally_chance(side, unit, tables, table)}


def _commands(battle: Battle, side: Side, table: Table) -> list[shapes.Command]:
    leaders = {hero.leads: hero.name for hero in side.heroes}
    return [
        {
            "ground": ground,
            "seat": seat,
            "name": leaders.get(ground) or place_name(battle, ground),
            "units": [unit.id for unit in side.units if unit.place in POSTS and ground_of(battle, unit) == ground],
            "taken": is_taken(side, seat, table),
            "ready": side.ready or seat in side.done,
        }
        for ground in GROUNDS
        for seat in [command_seat(side, ground)]
    ]
