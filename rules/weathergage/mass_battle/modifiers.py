"""A battalion's value, its modifiers, and the odds that follow."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter

from ..core.events import Modifier
from ..core.wording import text
from .reports import guessed_worth
from .state import SUPPORT, Battle, Ground, Side, Unit, is_walled
from .tables import Circumstance, Tables

_AMOUNT = itemgetter(0)


@dataclass(slots=True)
class Battalion:
    """One side of a combat. `ground` is the zone that it stands in, or the reserve."""

    side: Side
    ground: Ground
    line: list[Unit]
    support: list[Unit]
    value: float = 0
    terms: tuple[Modifier, ...] = ()
    score: int = 0
    final_modifier: int = 0
    #: What its rate of loss is divided by.
    divisor: int = 1


def battalion(side: Side, ground: Ground, tables: Tables) -> Battalion:
    """In the reserve archers count in full, and units in transit help unless a house rule keeps them idle."""
    if ground == "reserve":
        places = ("reserve",) if tables.switches.transit_idle else ("reserve", "transit")
        return Battalion(side, ground, [unit for unit in side.units if unit.place in places], [])
    line, support, behind = [], [], SUPPORT[ground]
    for unit in side.units:
        if unit.place == ground:
            line.append(unit)
        elif unit.place == behind:
            support.append(unit)
    return Battalion(side, ground, line, support)


def ratio_modifier(value: float, against: float, tables: Tables) -> int:
    """The highest band that the stronger side reaches. The weaker has none."""
    amount = 0
    if value > against:
        for numerator, denominator, band in tables.ratio.exact:
            if value * denominator < against * numerator:
                break
            amount = band
    return amount


def loss_divisor(value: float, against: float, tables: Tables) -> int:
    """A few men can hurt only so many: at 6 to 1 the stronger side loses half as much, at 9 to 1 a third."""
    step = against * tables.ratio.shelter
    return max(1, int(value // step)) if step else 1


def in_quarters(amount: int, part: float, whole: float) -> int:
    """A modifier that only part of a line earns: by its share of the value to the nearest quarter, halves up."""
    size = (abs(amount) * int((8 * part + whole) // (2 * whole)) + 2) // 4
    return size if amount > 0 else -size


def appraise(
    battle: Battle, force: Battalion, tables: Tables, *, guessed: bool = False, storming: bool = False
) -> list[Modifier]:
    """Set a battalion's value, the line in full and the support at half, and return its modifiers for the terrain.

    Horse that are `storming` walls count for less, and gain nothing from the ground.
    """
    going, rounding = tables.terrain.rows[battle.terrain], battle.report_rounding
    line = mounted = at_home = support = 0.0
    for unit in force.line:
        value: float = guessed_worth(unit, rounding) if guessed else unit.men * unit.weight
        if unit.mounted:
            if storming:
                value = value * tables.walls.horse / 100
            if (not storming) if going.mounted > 0 else (not unit.at_home):
                mounted += value
        elif unit.type == "siege":
            value = value * tables.walls.engines / 100
        if unit.at_home:
            at_home += value
        line += value
    for unit in force.support:
        support += guessed_worth(unit, rounding) if guessed else unit.men * unit.weight
    force.value = line + support / 2
    terms: list[Modifier] = []
    if at_home:
        terms.append((in_quarters(going.home, at_home, line), "mass_battle.term.home"))
    if mounted:
        terms.append((in_quarters(going.mounted, mounted, line), "mass_battle.term.mounted"))
    if support:
        terms.append((going.support, "mass_battle.term.support"))
    return terms


def position_rows(side: Side, ground: str, tables: Tables) -> list[Circumstance]:
    """A stored battle may name a row that its tables lack. That one counts for nothing."""
    rows = tables.tactical.by_id
    return [rows[name] for name in side.positions[ground] if name in rows]


def feat_terms(side: Side, zone: str, kind: str) -> list[Modifier]:
    return [
        (feat.amount, text("core.note", note=feat.by) if feat.by else "mass_battle.term.free_action")
        for feat in side.feats
        if feat.zone == zone and feat.kind == kind
    ]


def cover_of(force: Battalion) -> int:
    """How much less than it was a combat lost by this battalion counts."""
    return sum([feat.amount for feat in force.side.feats if feat.zone == force.ground and feat.kind == "cover"])


def weigh(
    battle: Battle, attacker: Battalion, defender: Battalion, tables: Tables, guessed: Side | None = None
) -> None:
    """Work out both scores, and give their difference to the higher. One side's value may be only a guess."""
    # A battalion that strikes at another zone has left its position and its walls.
    sallies = attacker.ground != defender.ground
    attacker_walled = not sallies and is_walled(attacker.side, attacker.ground)
    defender_walled = is_walled(defender.side, defender.ground)
    ours = appraise(battle, attacker, tables, guessed=attacker.side is guessed, storming=defender_walled)
    theirs = appraise(battle, defender, tables, guessed=defender.side is guessed, storming=attacker_walled)
    if not sallies:
        ours += _position(attacker, attacker_walled, tables)
    elif defender.ground != "reserve" and not defender_walled:
        ours.append((tables.tactical.flank, "mass_battle.term.flank"))
    theirs += _position(defender, defender_walled, tables)
    _score(attacker, ours, defender.value, tables)
    _score(defender, theirs, attacker.value, tables)
    attacker.final_modifier = max(0, attacker.score - defender.score)
    defender.final_modifier = max(0, defender.score - attacker.score)


def _position(force: Battalion, walled: bool, tables: Tables) -> list[Modifier]:
    terms: list[Modifier] = [(tables.walls.bonus, "mass_battle.term.walls")] if walled else []
    if force.side.positions[force.ground]:
        rows = position_rows(force.side, force.ground, tables)
        terms += [(row.amount, text("core.note", note=row.name)) for row in rows]
    return terms


def _score(force: Battalion, terms: list[Modifier], against: float, tables: Tables) -> None:
    side = force.side
    if force.value > against:
        terms.insert(0, (ratio_modifier(force.value, against, tables), "mass_battle.term.ratio"))
        force.divisor = loss_divisor(force.value, against, tables)
    if side.feats:
        terms += feat_terms(side, force.ground, "score")
    terms += [(side.bonus[force.ground], "mass_battle.term.gm"), (side.advantage, "mass_battle.term.advantage")]
    force.terms = tuple(filter(_AMOUNT, terms))
    force.score = int(sum(map(_AMOUNT, force.terms)))


def _pairs_won_by(gap: int, lead: int) -> int:
    """Of the 10,000 pairs of d100, those in which the first plus `lead` beats the second by `gap` or more."""
    needed = min(max(gap - lead, -99), 100)
    return (100 - needed) * (101 - needed) // 2 if needed > 0 else 10_000 - (99 + needed) * (100 + needed) // 2


def _pairs_that_stand(lead: int, ties_contested: bool) -> int:
    return 10_000 if ties_contested else _pairs_won_by(1, lead) + _pairs_won_by(1, -lead)


@lru_cache(maxsize=1024)
def chance_to_win(lead: int, *, ties_contested: bool = False) -> Fraction:
    """The chance that d100 + `lead` beats another d100."""
    return Fraction(_pairs_won_by(1, lead), _pairs_that_stand(lead, ties_contested))


def chance_of_rout(lead: int, cover: int, enemy_cover: int, tables: Tables) -> Fraction:
    """The chance that a battalion flees from a combat, whether it has lost the duel of the dice or won it."""
    rows, hundredths = tables.matrix.rows, 0
    for index, row in enumerate(rows):
        for own_lead, softened, percent in ((-lead, cover, row.to_winner), (lead, enemy_cover, row.to_loser)):
            pairs = _pairs_won_by(row.least + softened if index else 1, own_lead)
            if index + 1 < len(rows):
                pairs -= _pairs_won_by(rows[index + 1].least + softened, own_lead)
            hundredths += pairs * percent
    return Fraction(hundredths, 100 * _pairs_that_stand(lead, tables.switches.ties_contested))
