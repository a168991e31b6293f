"""One combat: two d100, the victory matrix, the zone, losses and citations."""

from dataclasses import dataclass

from ..core.data import Json
from ..core.dice import parse
from ..core.events import Modifier, itemise
from ..core.table import D100, Table
from ..core.wording import text
from . import stories
from .commands import command_seat
from .modifiers import Battalion, cover_of, weigh
from .morale import check_morale, flee, take_losses
from .reports import audience, named, place_name
from .state import POINT, WINGS, Battle, Ground, Side, Unit, occupies
from .tables import MatrixRow, Tables

#: Only a GM who forces both dice alike can tie this often.
_MOST_REROLLS = 20


@dataclass(slots=True)
class Throw:
    """One battalion's d100: what the die showed, and its total."""

    force: Battalion
    die: int
    total: int


def targets(enemy: Side, zone: str) -> list[Ground]:
    """What a battalion that faces an empty zone may attack."""
    if zone in WINGS:
        return ["centre"] if occupies(enemy, "centre") else []
    return [*(wing for wing in WINGS if occupies(enemy, wing)), "reserve"]


def matrix_row(differential: int, tables: Tables) -> MatrixRow:
    found = tables.matrix.rows[0]
    for row in tables.matrix.rows:
        if differential >= row.least:
            found = row
    return found


def earns_citation(winner: Throw, loser: Throw, took_zone: bool, tables: Tables) -> bool:
    """For a clear win against heavy odds, or for a crushing one, on the bare dice, that takes the zone."""
    needs = tables.citations
    if winner.total - loser.total >= needs.upset_differential and loser.force.final_modifier >= needs.upset_against:
        return True
    return took_zone and winner.die - loser.die > needs.crushing_differential


def summarise(battle: Battle, attacker: Battalion, defender: Battalion) -> Json:
    """A combat's sums before the dice. ``value`` is the one figure in it that may be secret."""
    forces = {
        force.side.id: {
            "ground": force.ground,
            "value": force.value / POINT,
            "terms": itemise(force.terms),
            "score": force.score,
            "final_modifier": force.final_modifier,
        }
        for force in (attacker, defender)
    }
    title = stories.describe(battle, attacker, defender)
    return {"zone": attacker.ground, "target": defender.ground, "title": title, "forces": forces}


def fight(battle: Battle, attacker: Battalion, defender: Battalion, tables: Tables, table: Table) -> Battalion | None:
    """Fight one combat. Returns the battalion that the zone roll went against, if any."""
    weigh(battle, attacker, defender, tables)
    for force, other in ((attacker, defender), (defender, attacker)):
        if force.side.heroes:
            force.side.margins[force.ground] = force.score - other.score
    if table.recording:
        _announce(battle, attacker, defender, table)
    throws = _duel(attacker, defender, tables, table)
    if throws is None:
        return None
    winner, loser = throws
    gap = _differential(winner, loser, table)
    row = matrix_row(gap, tables)
    rates = _roll_losses(winner.force, loser.force, row, table)
    if table.recording:
        _record(battle, throws, rates, gap)
        where = stories.headline(battle, attacker, defender)
        table.log("mass_battle.clash", place=where, story=battle.combats[-1]["story"])
    beaten = _roll_for_zone(battle, winner.force, loser.force, row, table)
    for throw, rate in zip(throws, rates, strict=True):
        _suffer(battle, throw.force, rate, throw.force is beaten, tables, table)
    cited = earns_citation(winner, loser, beaten is loser.force, tables)
    if cited:
        _cite(battle, winner.force, table)
    if table.recording:
        battle.combats[-1].update(citation=cited, beaten=beaten and beaten.side.id)
    return beaten


def _announce(battle: Battle, attacker: Battalion, defender: Battalion, table: Table) -> None:
    battle.combats.append(summarise(battle, attacker, defender))
    table.log("core.note", minor=True, note=battle.combats[-1]["title"])
    for force in (attacker, defender):
        side = force.side
        figures: Json = {"side": side.name, "score": force.score, "terms": force.terms, "minor": True}
        table.log("mass_battle.score", see=audience(battle, side), value=force.value / POINT, **figures)
        if battle.secret:
            table.log("mass_battle.score_reported", unless=side.id, **figures)


def _record(battle: Battle, throws: tuple[Throw, Throw], rates: tuple[int, int], gap: int) -> None:
    record, (winner, loser) = battle.combats[-1], throws
    won, lost = (round(rate / throw.force.divisor, 2) for throw, rate in zip(throws, rates, strict=True))
    for throw, rate in ((winner, won), (loser, lost)):
        record["forces"][throw.force.side.id].update(die=throw.die, total=throw.total, losses=rate)
    story = stories.result(winner.force, loser.force, (won, lost))
    record.update(winner=winner.force.side.id, differential=gap, story=story)


def roller(force: Battalion) -> str:
    """The seat that rolls a battalion's dice."""
    return command_seat(force.side, force.ground) if force.side.shared else force.side.id


def _forced(table: Table, purpose: str, force: Battalion) -> bool | None:
    """The GM's forced success or failure, which a roll without a target cannot apply by itself."""
    for ruling in table.rulings:
        if ruling.result is not None and ruling.covers(purpose, roller(force)):
            return ruling.result == "success" if isinstance(ruling.result, str) else None
    return None


def _throw(force: Battalion, table: Table) -> Throw:
    seat = roller(force)
    terms: list[Modifier] = [(force.final_modifier, "mass_battle.term.final")] if force.final_modifier else []
    ruled = sum(ruling.amount for ruling in table.rulings if ruling.covers("combat", seat)) if table.rulings else 0
    total = table.roll("combat", D100, terms, seat=seat, who=force.side.name)
    return Throw(force, total - force.final_modifier - ruled, total)


def _duel(attacker: Battalion, defender: Battalion, tables: Tables, table: Table) -> tuple[Throw, Throw] | None:
    """The winner's throw and the loser's, or None for a tie that stands."""
    for _ in range(_MOST_REROLLS):
        forced_first = _forced(table, "combat", attacker)
        first = _throw(attacker, table)
        forced_second = _forced(table, "combat", defender)
        second = _throw(defender, table)
        if forced_first is not None or forced_second is not None:
            first_wins = not forced_second if forced_first is None else forced_first
            winner, loser = (first, second) if first_wins else (second, first)
            winner.total = max(winner.total, loser.total + 1)
        elif first.total != second.total:
            winner, loser = (first, second) if first.total > second.total else (second, first)
        elif tables.switches.ties_contested:
            table.log("mass_battle.tie_stands", rolls=2)
            return None
        else:
            table.log("mass_battle.tie", rolls=2, minor=True)
            continue
        if table.recording:
            gap = winner.total - loser.total
            table.log("mass_battle.wins_round", rolls=2, minor=True, side=winner.force.side.name, gap=gap)
        return winner, loser
    return None


def _differential(winner: Throw, loser: Throw, table: Table) -> int:
    """The gap between the totals, less what the loser's heroes have done to hold the line."""
    gap = winner.total - loser.total
    if loser.force.side.feats and (cover := cover_of(loser.force)):
        gap = max(1, gap - cover)
        table.log("mass_battle.line_held", minor=True, side=loser.force.side.name, cover=cover, gap=gap)
    return gap


def _roll_losses(winner: Battalion, loser: Battalion, row: MatrixRow, table: Table) -> tuple[int, int]:
    won = max(0, table.roll("losses", parse(row.winner), seat=roller(winner), who=winner.side.name))
    lost = max(0, table.roll("losses", parse(row.loser), seat=roller(loser), who=loser.side.name))
    if table.recording:
        names: Json = {"winner": winner.side.name, "loser": loser.side.name}
        table.log("mass_battle.loss_rates", rolls=2, minor=True, won=won, lost=lost, **names)
        for force in (winner, loser):
            if force.divisor > 1:
                table.log("mass_battle.sheltered", minor=True, side=force.side.name, divisor=force.divisor)
    return won, lost


def _roll_for_zone(
    battle: Battle, winner: Battalion, loser: Battalion, row: MatrixRow, table: Table
) -> Battalion | None:
    """A low d100 gives the zone to the round's winner and a very high one to its loser. Returns who must flee."""
    forced = _forced(table, "zone", winner)
    roll = table.roll("zone", D100, seat=roller(winner), who=winner.side.name, on_table=True)
    if forced is not None:
        beaten = loser if forced else None
    else:
        beaten = loser if roll <= row.to_winner else winner if roll > 100 - row.to_loser else None
    if table.recording:
        odds = text("mass_battle.zone_odds", loser=row.to_winner, winner=row.to_loser)
        table.log("mass_battle.zone_rolled" if beaten else "mass_battle.contested", rolls=1, minor=True, odds=odds)
        if beaten is not None:
            table.log("mass_battle.routed", side=beaten.side.name, place=place_name(battle, beaten.ground))
    return beaten


def _suffer(battle: Battle, force: Battalion, rate: int, beaten: bool, tables: Tables, table: Table) -> None:
    """The support is hurt only when the zone is lost, and then flees with the line."""
    side = force.side
    units = force.line + force.support if beaten else force.line
    lost, shaken = take_losses(units, rate, tables.thresholds, force.divisor)
    if table.recording:
        _tell_losses(battle, side, units, lost, table)
    if not beaten:
        if shaken:
            check_morale(battle, side, shaken, tables, table)
    elif force.ground != "reserve":
        # A captured reserve ends the battle: its units withdraw with the army, and may be pursued.
        flee(units)


def _tell_losses(battle: Battle, side: Side, units: list[Unit], lost: int, table: Table) -> None:
    see = audience(battle, side)
    table.log("mass_battle.men_lost", see=see, minor=True, side=side.name, men=lost)
    if destroyed := [named(unit) for unit in units if not unit.men]:
        table.log("mass_battle.destroyed", see=see, side=side.name, units=destroyed)


def _cite(battle: Battle, force: Battalion, table: Table) -> None:
    for unit in force.line:
        if unit.men:
            unit.citations += 1
    table.log("mass_battle.cited", side=force.side.name, place=place_name(battle, force.ground))
