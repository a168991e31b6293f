"""Filling a unit's ranks and promoting it: after a battle, in the hand-over, or later from the purse."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import get_args

from ..core.data import Json
from ..core.definitions import Definitions
from .state import GRADES, POINT, Grade, Supply, weight_of
from .tables import Tables, tables_of

SUPPLIES: tuple[Supply, ...] = get_args(Supply)
_MOST_POINTS = 10_000
_MOST_CITATIONS = 1_000


@dataclass(slots=True)
class Refit:
    """One surviving unit after the battle. `lost` counts those who do not come back to the ranks."""

    lost: int
    must_replace: bool
    #: How many green recruits it can take at no cost in value.
    allowance: int
    greens: int
    veterans: int
    medals: int
    men: int
    points: float
    morale: Grade
    banked: int


def green_allowance(spent: int, tables: Tables) -> int:
    """The share of a unit, in percent, that green recruits may fill."""
    base, bonus = tables.replacements.greens, tables.replacements.per_citation
    raised = base * bonus * spent // 100 if tables.switches.small_citation_bonus else bonus * spent
    return min(100, base + raised)


def banked_before(morale: Grade, banked: int, tables: Tables) -> int:
    """A unit raised at some grade starts at that grade's total."""
    return max(banked, tables.experience.totals[morale])


def promote(morale: Grade, banked: int, tables: Tables) -> tuple[Grade, int, int]:
    """The grade, the citations still banked and the levels of points gained. One grade a battle at most."""
    totals = tables.experience.totals
    if morale == GRADES[-1]:
        levels, rest = divmod(banked - totals[morale], tables.experience.per_level)
        return morale, totals[morale] + rest, levels
    above = GRADES[GRADES.index(morale) + 1]
    return above if banked >= totals[above] else morale, banked, 0


def _diluted(points: float, men: int, excess: int) -> float:
    """Each 1% of a unit that is green beyond its allowance costs 1% of its points."""
    return max(1, weight_of(points) * (men - max(0, excess)) // men) / POINT


def refit(unit: Json, record: Json, supply: Supply, tables: Tables) -> Refit:
    """What a battle's `record` of a unit makes of that unit, as an army's document has it."""
    men, lost = unit["men"], min(record["lost"], unit["men"])
    must_replace = supply != "none" and lost * 100 > men * tables.replacements.above
    recruits = lost if must_replace or (record["top_up"] and supply != "none") else 0
    spent = record["spend"] if supply != "none" else 0
    allowance = men * green_allowance(spent, tables) // 100
    veterans = max(0, recruits - allowance) if supply == "veterans" else 0
    if record["veterans"] is not None:
        veterans = min(veterans, record["veterans"])
    medals, kept = divmod(record["earned"] - spent, tables.citations.per_medal)
    before = banked_before(unit["morale"], unit.get("citations", 0), tables)
    morale, banked, levels = promote(unit["morale"], before + kept, tables)
    points = _diluted(unit["points"], men, recruits - veterans - allowance) + (medals + levels) * tables.level.points
    return Refit(
        lost=lost,
        must_replace=must_replace,
        allowance=allowance,
        greens=recruits - veterans,
        veterans=veterans,
        medals=medals,
        men=men - lost + recruits,
        points=min(round(points, 3), _MOST_POINTS),
        morale=morale,
        banked=min(banked, _MOST_CITATIONS),
    )


def _with_men(unit: Json, men: int) -> Json:
    """A unit that is short of men remembers its full ``strength``."""
    full = max(unit.get("strength", 0), unit["men"])
    rest = {name: value for name, value in unit.items() if name != "strength"}
    return rest | {"men": men} | ({"strength": full} if men < full else {})


def refitted(unit: Json, after: Refit) -> Json:
    return _with_men(unit, after.men) | {"points": after.points, "morale": after.morale, "citations": after.banked}


@lru_cache(maxsize=4)
def _tables(definitions: Definitions, small_citation_bonus: bool | None = None) -> Tables:
    """The campaign's rules, or those with the one switch of a battle that bears on replacements."""
    switches = None if small_citation_bonus is None else {"small_citation_bonus": small_citation_bonus}
    return tables_of(definitions, switches=switches)


def carried(unit: Json, record: Json, supply: Supply, definitions: Definitions) -> Json | None:
    """The campaign's unit after a battle, or None if nobody is left in it.

    Only the losses and the citations carry: figures that were adapted for that battle alone do not.
    """
    if record["lost"] >= unit["men"]:
        return None
    return refitted(unit, refit(unit, record, supply, _tables(definitions, record["small_citation_bonus"])))


def missing(unit: Json) -> int:
    """How many men a unit is short of its full strength."""
    return int(max(0, unit.get("strength", 0) - unit["men"]))


def spendable(unit: Json, definitions: Definitions) -> int:
    """The banked citations that a unit can spend on recruits without losing its grade."""
    return int(max(0, unit.get("citations", 0) - _tables(definitions).experience.totals[unit["morale"]]))


def refilled(unit: Json, supply: Supply, definitions: Definitions, spend: int = 0) -> tuple[Json, int]:
    """A unit brought back to its full strength, and the price. It spends no more citations than it needs."""
    tables, recruits = _tables(definitions), missing(unit)
    if supply == "none" or not recruits:
        return unit, 0
    full = unit["men"] + recruits
    most = min(spend, spendable(unit, definitions))
    spent = next((count for count in range(most) if full * green_allowance(count, tables) // 100 >= recruits), most)
    excess = max(0, recruits - full * green_allowance(spent, tables) // 100)
    veterans = excess if supply == "veterans" else 0
    price = unit["points"] * ((recruits - veterans) * tables.recruits.green + veterans * tables.recruits.veteran)
    after = _with_men(unit, full)
    if excess > veterans:
        after["points"] = _diluted(unit["points"], full, excess)
    if spent:
        after["citations"] = unit["citations"] - spent
    return after, ceil(round(price, 6))
