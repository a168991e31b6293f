"""What a seat sees of a battle."""

from typing import cast

from msgspec import to_builtins

from ..core.data import Json
from ..core.goals import Goal, describe
from ..core.table import Table
from ..core.wording import Text, Words, text
from . import shapes
from .aftermath_view import refit_rules
from .arrivals import share_away
from .ending import holders, last_round
from .flow import Flow
from .forecast import chance_after, next_combat
from .reports import is_with, knows, place_name
from .side_view import side_view
from .state import DEEDS, PLACES, ZONE_OF, ZONES, Battle, Side, Zone, unit_by_id
from .tables import Tables

MINUTES_A_ROUND = 15
_TABLES_SHOWN = ("tactical", "ratio", "matrix", "casualties")
_READINGS = ("losses", "thresholds", "at_once", "flank", "command", "pursuit", "refill")


def view(flow: Flow, battle: Battle, seat: str, table: Table) -> shapes.View:
    tables = flow.tables
    goals = [goal for goal in battle.goals if goal.is_known_to(seat) or battle.is_over]
    is_deciding = bool(goals) and goals[0] is battle.goals[0]
    has_heroes = tables.switches.heroes and any(side.heroes for side in battle.sides)
    is_shared = any(side.shared for side in battle.sides)
    return {
        "edition": battle.edition,
        "phase": battle.phase,
        "round": battle.round,
        "round_limit": last_round(goals[0], tables) if is_deciding else tables.switches.round_limit,
        "minutes": battle.round * MINUTES_A_ROUND,
        "terrain": {"id": battle.terrain, "name": text(f"mass_battle.terrain.{battle.terrain}")},
        "daytime": battle.daytime,
        "secret": battle.secret,
        "report_every": battle.report_every,
        "report_rounding": battle.report_rounding,
        "switches": to_builtins(tables.switches),
        "thresholds": tables.thresholds,
        "refit_rules": refit_rules(tables),
        "sequence": list(battle.sequence),
        "fought": [zone for zone in ZONES if battle.has_round_begun and zone not in battle.sequence],
        "places": {place: place_name(battle, place) for place in PLACES},
        "origins": {name: text(f"core.origin.{getattr(tables, name).origin}") for name in _TABLES_SHOWN},
        "goals": [_goal(battle, goal, is_deciding and goal is goals[0], seat, tables) for goal in goals],
        "deeds": _deeds(tables) if has_heroes else [],
        "sharing": text("mass_battle.sharing", sure=tables.orders.sure) if is_shared else None,
        "notes": _notes(battle, goals, has_heroes, tables),
        "zones": [_zone(flow, battle, zone, holder, seat, table) for zone, holder in holders(battle).items()],
        "combats": [_as_known(battle, combat, seat) for combat in battle.combats],
        "winner": battle.winner or None,
        "pursuit": battle.pursuit,
        "sides": [side_view(battle, side, seat, flow, table) for side in battle.sides],
    }


def goal_words(battle: Battle, goal: Goal) -> Text:
    target = place_name(battle, goal.target) if goal.target else None
    if goal.kind == "hold" and target:
        return text("mass_battle.goal.hold_zone", target=target, round=goal.deadline)
    if goal.kind == "take":
        aim = text("mass_battle.goal.take", target=target)
        return text("core.goal.by_round", goal=aim, round=goal.deadline) if goal.deadline else aim
    return describe(goal)


def _goal(battle: Battle, goal: Goal, decides: bool, seat: str, tables: Tables) -> shapes.GoalView:
    side = next(side for side in battle.sides if side.id == goal.side)
    progress = None
    if goal.kind == "withdraw" and knows(battle, seat, side):
        progress = text("mass_battle.goal.away", share=share_away(side), road=tables.road.share)
    return {
        "side": goal.side,
        "kind": goal.kind,
        "target": goal.target if goal.kind in ("take", "hold") else "",
        "text": goal_words(battle, goal),
        "secret": goal.secret,
        "decides": decides,
        "progress": progress,
    }


def _deeds(tables: Tables) -> list[shapes.DeedView]:
    return [
        {
            "id": deed,
            "name": text(f"mass_battle.deed_name.{deed}"),
            "effect": text(f"mass_battle.deed_rule.{deed}", amount=row.amount, initiative=tables.heroes.initiative),
            "risk": text(
                "mass_battle.deed_peril" if row.risk else "mass_battle.no_risk",
                taken=row.taken,
                unhorsed=row.taken + row.unhorsed,
                hurt=row.risk,
            ),
        }
        for deed in DEEDS
        for row in [tables.heroes.deeds[deed]]
    ]


def _notes(battle: Battle, goals: list[Goal], has_heroes: bool, tables: Tables) -> list[shapes.Note]:
    departures = {"transit": not tables.switches.transit_idle, "shelter": tables.ratio.shelter, "disengage": True}
    additions = {
        "terrain": True,
        "goals": goals,
        "road": any(goal.kind == "withdraw" for goal in goals),
        "allies": any(not army.secret for side in battle.sides for army in side.armies[1:]),
        "walls": any(side.walls for side in battle.sides),
        "commands": any(side.shared for side in battle.sides),
        "heroes": has_heroes,
    }
    notes: list[shapes.Note] = [{"id": name, "origin": "reading"} for name in _READINGS]
    notes += [{"id": name, "origin": "departure"} for name, applies in departures.items() if applies]
    notes += [{"id": name, "origin": "addition"} for name, applies in additions.items() if applies]
    return notes


def _zone(flow: Flow, battle: Battle, zone: Zone, holder: Side | None, seat: str, table: Table) -> shapes.Zone:
    plans: list[shapes.Plan] = []
    for side in battle.sides:
        if battle.phase == "movement" and is_with(seat, side) and _has_orders_for(side, zone):
            before, after = (
                chance_after(battle, side, zone, each, seat, flow.tables, table) for each in ({}, side.orders)
            )
            if before is not None and after is not None:
                plans.append({"side": side.id, "before": before, "after": after})
    return {
        "id": zone,
        "name": place_name(battle, zone),
        "holder": holder.id if holder else None,
        "next": cast("shapes.Combat | None", next_combat(flow, battle, zone, seat, table)),
        "glance": _glance(battle, zone),
        "plans": plans,
    }


def _has_orders_for(side: Side, zone: Zone) -> bool:
    """Whether a drafted order sends a unit to a zone, or takes one from it."""
    return any(zone in (ZONE_OF.get(to), ZONE_OF.get(unit_by_id(side, code).place)) for code, to in side.orders.items())


def _glance(battle: Battle, zone: Zone) -> list[Words]:
    """A new round starts with a clean line."""
    said: list[Words] = []
    if battle.phase != "combat" or battle.has_round_begun:
        for combat in battle.combats:
            if combat["zone"] == zone and "story" in combat:
                said.append(combat["story"])
                flight = "winner_flees" if combat["beaten"] == combat["winner"] else "flees"
                beaten = [side for side in battle.sides if side.id == combat["beaten"]]
                said += [text(f"mass_battle.story.{flight}", side=side.name) for side in beaten]
    return said + [deed["text"] for deed in battle.deeds if deed["zone"] == zone and deed["round"] == battle.round]


def _as_known(battle: Battle, combat: Json, seat: str) -> shapes.Combat:
    """The referee announces modifiers, dice and rates of loss, but never a battalion's value."""
    announced = ("ground", "terms", "score", "final_modifier", "die", "total", "losses")
    forces = {}
    for side in battle.sides:
        force = combat["forces"][side.id]
        forces[side.id] = {name: force[name] for name in announced if name in force}
        forces[side.id]["value"] = force["value"] if knows(battle, seat, side) else None
    return cast("shapes.Combat", combat | {"forces": forces})
