"""What a seat sees of a side once the battle is over: its withdrawal, its casualties and each unit's refit."""

from ..core.wording import Words, text
from . import shapes
from .aftermath import army_breakdown, fortune, refit
from .replacements import green_allowance
from .reports import grade_name
from .state import Battle, Side, Unit, mustered
from .tables import Tables
from .withdrawal import cavalry


def refit_rules(tables: Tables) -> shapes.RefitRules:
    return {
        "above": tables.replacements.above,
        "greens": green_allowance(0, tables),
        "per_citation": green_allowance(1, tables) - green_allowance(0, tables),
        "per_medal": tables.citations.per_medal,
    }


def _refit(battle: Battle, side: Side, unit: Unit, tables: Tables) -> shapes.Refit:
    after = refit(battle, side, unit, tables)
    can_have_veterans = side.armies[unit.army].supply == "veterans"
    return {
        "lost": after.lost,
        "must_replace": after.must_replace,
        "allowance": after.allowance,
        "greens": after.greens,
        "veterans": after.veterans,
        "veterans_needed": max(0, after.greens + after.veterans - after.allowance) if can_have_veterans else 0,
        "medals": after.medals,
        "men": after.men,
        "points": after.points,
        "morale": grade_name(after.morale),
        "banked": after.banked,
        "promoted": after.morale != unit.morale,
        "spend": unit.spend,
        "top_up": unit.top_up,
    }


def _how_it_leaves(battle: Battle, side: Side) -> Words:
    if not battle.retreating:
        return text("mass_battle.parting.unhindered")
    if battle.retreating != side.id:
        return text("mass_battle.parting.keeps_field")
    return text("mass_battle.parting.pursued" if battle.pursuit else "mass_battle.parting.not_pursued")


def add_aftermath(shown: shapes.Side, battle: Battle, side: Side, tables: Tables) -> None:
    units, column = mustered(side), fortune(battle, side)
    shown_by_code = {own["id"]: own for own in shown["units"]}
    for unit in units:
        shown_by_code[unit.id]["withdrawal_losses"] = unit.withdrawal_losses
        if unit.men:
            shown_by_code[unit.id]["refit"] = _refit(battle, side, unit, tables)
    shown["aftermath"] = {
        "story": _how_it_leaves(battle, side),
        "retreated": battle.retreating == side.id,
        "in_ranks": sum(unit.men for unit in units),
        "cavalry": cavalry(side) + sum(unit.withdrawal_losses for unit in units if unit.mounted),
        "withdrawal_losses": sum(unit.withdrawal_losses for unit in units),
        "casualties": [
            {"name": line.name, "share": line.share(column), "men": men, "returns": line.returns}
            for line, men in zip(tables.casualties.rows, army_breakdown(battle, side, tables), strict=True)
        ],
        "rules": refit_rules(tables),
    }
