"""A ship as her own side knows her."""

from ..core.dice import parse
from ..core.events import itemise
from ..core.seats import GM
from ..core.table import Table
from ..core.wording import Words, text
from . import bots, calls, flow, pace
from .crew import acts_as_pc, holder, post_name, sailor_actions, spare_actions, speed_modifiers, top_speed
from .damage import patched_alone
from .ending import is_over, status_in_port
from .guns import full_load, loading_order, may_use, steps_to_load
from .orders import commands
from .previews import ghost, order_name, plan_lines
from .rounds import quartermaster_may_help
from .shapes import Armament, Battery, Figures, Gauges, Plan, Station
from .state import Fight, Ship, Weapon
from .terms import ROW_POSTS, Post


def gauges(fight: Fight, ship: Ship) -> Gauges:
    return {"hull": ship.hull, "maximum": ship.maximum, "points": ship.points, "batteries": _batteries(fight, ship)}


def _batteries(fight: Fight, ship: Ship) -> list[Battery]:
    first = loading_order(fight, ship)[:1]
    return [
        {
            "label": text(f"naval_grid.battery.{('port', 'starboard')[index] if len(ship.loading) > 1 else 'only'}"),
            "left": left,
            "full": full_load(fight, ship),
            "steps": steps_to_load(fight, ship, left, 0 if index in first else ship.loading[first[0]]),
        }
        for index, left in enumerate(ship.loading)
    ]


def figures(fight: Fight, ship: Ship, seat: str, table: Table) -> Figures:
    can_ram = not (ship.monster or ship.fort)
    return {
        **gauges(fight, ship),
        "threshold": ship.threshold,
        "sinks_at": ship.maximum - ship.threshold,
        "badly_damaged_at": ship.maximum // 2 + 1,
        "top_speed": top_speed(fight, ship),
        "ram_dealt": _ram_dealt(fight, ship) if can_ram else None,
        "ram_taken": str(fight.rules.sizes[ship.size].ram_taken) if can_ram else None,
        "steps_to_load": steps_to_load(fight, ship, full_load(fight, ship)),
        "actions_per_patch": fight.rules.morale.actions_per_patch[ship.mood],
        "patched_alone": patched_alone(fight, ship),
        "boons": [{"id": boon, "label": calls.describe(fight, boon)} for boon in ship.boons],
        "has_call": ship.has_call if calls.may_call(fight, ship) else None,
        "aim": ship.aim or None,
        "arrives": ship.arrives if ship.is_expected else None,
        "delay": ship.delay,
        "countdown": ship.countdown,
        "worst": ship.worst,
        "status": text(f"core.status.{ship.status}"),
        "status_in_port": text(f"core.status.{status_in_port(ship)}"),
        "speed": str(parse(ship.speed)),
        "speed_terms": itemise(speed_modifiers(fight, ship)),
        "turn_cost": ship.turn_cost,
        "firepower": str(parse(ship.firepower)),
        "hands": ship.hands,
        "actions": sailor_actions(fight, ship),
        "sailors": ship.sailors,
        "sailing": ship.sailing,
        "gunners": ship.gunners,
        "spare": spare_actions(fight, ship),
        "can_patch": ship.can_patch,
        "ram_ship": ship.ram_ship,
        "morale": ship.morale,
        "mood": ship.mood,
        "mood_name": text(f"naval_grid.mood.{ship.mood}"),
        "pc_cook": ship.pc_cook,
        "inspired": ship.inspired,
        "can_aid": ship.can_aid,
        "aided": text(f"naval_grid.station.{ship.aided}") if ship.aided else None,
        "exposure": ship.exposure,
        "vigour": ship.vigour,
        "submerged_exposure": ship.submerged_exposure,
        "weapons": [_armament(fight, ship, weapon) for weapon in ship.weapons],
        "posts": _posts(fight, ship, seat, table),
        "plan": _plan(fight, ship, table) if fight.acting is ship and not is_over(fight) else None,
        "manual": ship.manual,
        "temperament": ship.temperament if seat == GM else None,
        "breaking_point": ship.breaking_point if seat == GM else None,
    }


def _posts(fight: Fight, ship: Ship, seat: str, table: Table) -> list[Station]:
    awaited = [post for other, post in pace.awaited_posts(fight, table) if other is ship]
    return [
        {
            "id": post,
            "label": post_name(post),
            "seat": officer.seat,
            "name": officer.name,
            "pc": officer.pc,
            "pc_powers": quartermaster_may_help(fight, ship)
            if post == "quartermaster"
            else acts_as_pc(fight, ship, post),
            "level": officer.level,
            "vacant": officer.vacant,
            "skills": [
                {"id": skill, "label": text(f"naval_grid.roll.{skill}"), "value": value}
                for skill, value in officer.skills.items()
            ],
            "mine": commands(seat, ship, post),
            "held": holder(ship, post, table) is not None,
            "ready": post in ship.orders.ready or post not in awaited,
            "awaited": post in awaited,
            "order": _order_of(ship, post),
        }
        for post, officer in ship.officers.items()
    ]


def _order_of(ship: Ship, post: Post) -> Words | None:
    if post == "quartermaster":
        return text(f"naval_grid.choice.aid.{ship.opening['aid']}") if "aid" in ship.opening else None
    return next(
        (order_name(row, order, ship) for row, order in ship.standing_orders.items() if ROW_POSTS[row] == post), None
    )


def _ram_dealt(fight: Fight, ship: Ship) -> str:
    dice = str(fight.rules.sizes[ship.size].ram_dealt)
    return f"{fight.rules.ram_ship_factor} × ({dice})" if ship.ram_ship else dice


def _armament(fight: Fight, ship: Ship, weapon: Weapon) -> Armament:
    return {
        "name": weapon.name,
        "post": weapon.post,
        "damage": weapon.damage,
        "range": weapon.range,
        "reload": weapon.reload,
        "arc": weapon.arc,
        "modifier": weapon.modifier,
        "in_hit_points": weapon.in_hit_points,
        "kills": weapon.kills,
        "from_below": weapon.from_below,
        "wait": weapon.wait,
        "usable": may_use(fight, ship, weapon),
    }


def _plan(fight: Fight, ship: Ship, table: Table) -> Plan:
    """What the ship will do if play moves on now, so that its officers can agree and the GM can veto."""
    if ship.grappled:
        return {"lines": [text("core.boarding.name")], **ghost(fight, ship, (), True)}
    if flow.may_give_up(fight, ship, table, False) and not fight.rules.switches.nerve and bots.strikes(fight, ship):
        return {"lines": [text("naval_grid.choice.strike")], **ghost(fight, ship, (), True)}
    orders, _plan = flow.foreseen(fight, ship, table)
    return {"lines": plan_lines(fight, ship, orders), **ghost(fight, ship, orders.moves or (), orders.anchor)}
