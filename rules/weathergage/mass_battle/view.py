"""What a seat sees of a battle."""

from msgspec import to_builtins

from ..core.data import Json
from ..core.table import Table
from ..core.wording import Wordless, text
from .aftermath import army_breakdown, banked_before, fortune, green_allowance, refit
from .combat import describe, summarise
from .deployment import posts_for
from .ending import cavalry, holders
from .flow import Flow, is_commanded
from .modifiers import battalion, battalion_value, chance_to_win, value_of, weigh
from .morale import loss_thresholds, men_at_threshold, rally_chance, rally_target
from .movement import delay, footing, is_free, needs_check, order_chance, order_limit
from .orders import AIMS, can_be_ordered
from .reports import commands, kind_of, knows, reported_size, reported_units, rough_size
from .state import GONE, PLACES, POINT, POSTS, ZONES, Battle, Side, Unit

MINUTES_A_ROUND = 15


def view(flow: Flow, battle: Battle, seat: str, table: Table) -> Json:
    held = holders(battle)
    return {
        "phase": battle.phase,
        "round": battle.round,
        "round_limit": battle.switches.round_limit,
        "minutes": battle.round * MINUTES_A_ROUND,
        "terrain": {"id": battle.terrain, "name": text(f"mass_battle.terrain.{battle.terrain}")},
        "daytime": battle.daytime,
        "secret": battle.secret,
        "report_every": battle.report_every,
        "report_rounding": battle.report_rounding,
        "switches": to_builtins(battle.switches),
        "thresholds": loss_thresholds(battle, flow.tables),
        "refit_rules": _refit_rules(flow, battle),
        "sequence": battle.sequence,
        "places": {place: text(f"mass_battle.place.{place}") for place in PLACES},
        "origins": {
            name: text(f"core.origin.{flow.tables.document[name]['origin']}")
            for name in ("strategic", "tactical", "ratio", "matrix", "casualties", "replacements", "experience")
        },
        "zones": [
            {"id": zone, "holder": holder and holder.id, "next": _forecast(flow, battle, zone, seat, table)}
            for zone, holder in held.items()
        ],
        "combats": [_as_known(battle, combat, seat) for combat in battle.combats],
        "winner": battle.winner or None,
        "pursuit": battle.pursuit,
        "sides": [_side(flow, battle, side, seat, table) for side in battle.sides],
    }


def _as_known(battle: Battle, combat: Json, seat: str) -> Json:
    """The referee announces modifiers, dice and rates of loss, but never a battalion's value."""
    announced = ("ground", "terms", "score", "final_modifier", "die", "total", "losses")
    forces = {}
    for side in battle.sides:
        force = combat["forces"][side.id]
        forces[side.id] = {name: force.get(name) for name in announced}
        forces[side.id]["value"] = force["value"] if knows(battle, seat, side) else None
    return combat | {"forces": forces}


def _forecast(flow: Flow, battle: Battle, zone: str, seat: str, table: Table) -> Json | None:
    """A zone's coming combat and its odds, from what the seat knows."""
    fought = battle.phase == "combat" and battle.sequence and zone not in battle.sequence
    forces = None if battle.is_over or battle.phase == "deployment" or fought else flow.engagement(battle, zone)
    if forces is None:
        return None
    attacker, defender = forces
    unknown = [side for side in battle.sides if not knows(battle, seat, side)]
    if attacker.ground != defender.ground and not commands(seat, attacker.side):
        return None
    if len(unknown) > 1 or (defender.ground == "reserve" and (unknown or not defender.line)):
        return {"title": describe(attacker, defender), "forces": None}
    weigh(battle, attacker, defender, flow.tables, unknown[0] if unknown else None)
    forecast: Json = summarise(attacker, defender) | {"guessed": unknown[0].id if unknown else None}
    # Rulings are the GM's secret until they are rolled.
    ruled = [sum(term[0] for term in table.ruled("combat", force.side.id)) * (seat == "gm") for force in forces]
    lead = attacker.score - defender.score + int(ruled[0] - ruled[1])
    for force, own_lead in ((attacker, lead), (defender, -lead)):
        chance = chance_to_win(own_lead, ties_contested=battle.switches.ties_contested)
        forecast["forces"][force.side.id]["chance"] = float(chance)
    return forecast


def _side(flow: Flow, battle: Battle, side: Side, seat: str, table: Table) -> Json:
    shown: Json = {
        "id": side.id,
        "name": side.name,
        "commander": side.commander,
        "advantage": side.advantage,
        "ready": side.ready,
        "known": knows(battle, seat, side),
        "mine": commands(seat, side),
        "positions": {
            ground: [{key: flow.tables.tactical[name][key] for key in ("id", "name", "amount")} for name in names]
            for ground, names in side.positions.items()
        },
    }
    if not shown["known"]:
        return shown | {"units": [_report(flow, battle, side, unit) for unit in reported_units(side)]}
    thresholds = loss_thresholds(battle, flow.tables)
    shown |= {
        "command": side.command,
        "strategic": side.strategic,
        "bonus": side.bonus,
        "rallied_in": side.rallied_in,
        "men": sum(unit.men for unit in side.units if unit.place not in GONE),
        "start": sum(unit.start for unit in side.units),
        "value": value_of([unit for unit in side.units if unit.place not in GONE]) / POINT,
        "values": {ground: battalion_value(battle, battalion(side, ground)) / POINT for ground in (*ZONES, "reserve")},
        "units": [_unit(flow, side, unit, thresholds) for unit in side.units],
    }
    if battle.is_over:
        shown["aftermath"] = _aftermath(flow, battle, side, shown["units"])
    if shown["mine"]:
        shown |= _command(flow, battle, side, shown["units"], table)
    return shown


def _report(flow: Flow, battle: Battle, side: Side, unit: Unit) -> Json:
    return {
        "id": f"{side.id}-{unit.sighting}",
        "kind": kind_of(unit, flow.definitions),
        "type": unit.type,
        "place": unit.place,
        "about": rough_size(unit.men, battle.report_rounding),
        "size": reported_size(battle, unit),
    }


def _unit(flow: Flow, side: Side, unit: Unit, thresholds: list[int]) -> Json:
    waiting = unit.place in ("transit", "rally")
    return {
        "id": unit.id,
        "name": unit.name,
        "kind": kind_of(unit, flow.definitions),
        "type": unit.type,
        "place": unit.place,
        "men": unit.men,
        "start": unit.start,
        "points": unit.points,
        "value": unit.men * unit.weight / POINT,
        "morale": text(f"mass_battle.grade.{unit.morale}"),
        "marks": Wordless([men_at_threshold(unit, threshold) for threshold in thresholds]),
        "rally_target": rally_target(side, unit, flow.tables),
        "at_home": unit.at_home,
        "missile": unit.missile,
        "banked": banked_before(unit, flow.tables),
        "citations": unit.citations,
        "bound": unit.bound if waiting else None,
        "due": unit.due if waiting else None,
    }


def _command(flow: Flow, battle: Battle, side: Side, units: list[Json], table: Table) -> Json:
    """What only a side's commander sees: the orders being drawn up, and what each would cost."""
    tables, moving = flow.tables, battle.phase == "movement"
    planning = (moving and is_free(battle, side)) or battle.phase == "deployment"
    ranks = {code: rank for rank, code in enumerate(side.orders, start=1)}
    footings: dict[str, str] = {}
    for unit, shown in zip(side.units, units, strict=True):
        if unit.id in ranks:
            checked = moving and needs_check(ranks[unit.id], tables)
            shown["order"] = {"to": side.orders[unit.id], "rank": ranks[unit.id], "checked": checked}
        if planning and not side.ready and can_be_ordered(battle, unit):
            shown["destinations"] = posts_for(unit)
        if moving and unit.place in POSTS:
            if unit.place not in footings:
                footings[unit.place] = footing(unit, battle.enemy(side))
            shown["delay"] = delay(unit, footings[unit.place], tables)
        if unit.place == "fleeing":
            shown["rally"] = {"attempt": not unit.abandoned, "chance": rally_chance(side, unit, tables, table)}
    return {
        "general": not is_commanded(side, table),
        "conceding": side.conceding,
        "orders": {
            "given": len(side.orders),
            "limit": order_limit(battle, side, tables) if moving else None,
            "sure": tables.orders["sure"],
            "chance": order_chance(side, tables, table),
        },
        "aims": {
            zone: {
                "chosen": side.aims[zone],
                "options": [{"id": aim, "name": text(f"mass_battle.aim.{aim}")} for aim in AIMS[zone]],
            }
            for zone in ZONES
        },
    }


def _aftermath(flow: Flow, battle: Battle, side: Side, units: list[Json]) -> Json:
    tables, column = flow.tables, fortune(battle, side)
    for unit, shown in zip(side.units, units, strict=True):
        shown["withdrawal_losses"] = unit.withdrawal_losses
        if unit.men:
            after = refit(battle, side, unit, tables)
            shown["refit"] = to_builtins(after) | {
                "morale": text(f"mass_battle.grade.{after.morale}"),
                "promoted": after.morale != unit.morale,
                "spend": unit.spend,
                "top_up": unit.top_up,
                "veterans_needed": max(0, after.greens + after.veterans - after.allowance),
            }
    return {
        "in_ranks": sum(unit.men for unit in side.units),
        "cavalry": cavalry(side) + sum(unit.withdrawal_losses for unit in side.units if unit.mounted),
        "withdrawal_losses": sum(unit.withdrawal_losses for unit in side.units),
        "casualties": [
            {"name": line["name"], "share": line[column], "men": men, "returns": line.get("returns", False)}
            for line, men in zip(tables.casualties, army_breakdown(battle, side, tables), strict=True)
        ],
        "rules": _refit_rules(flow, battle),
    }


def _refit_rules(flow: Flow, battle: Battle) -> Json:
    tables = flow.tables
    return {
        "above": tables.replacements["above"],
        "greens": green_allowance(battle, 0, tables),
        "per_citation": green_allowance(battle, 1, tables) - green_allowance(battle, 0, tables),
        "per_medal": tables.citations["per_medal"],
    }
