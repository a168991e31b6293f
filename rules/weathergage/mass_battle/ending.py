"""How a battle ends."""

from typing import NamedTuple

from ..core.game import Outcome
from ..core.goals import Goal, Progress, verdict
from ..core.table import Table
from ..core.wording import Words, text
from .arrivals import value_away
from .reports import place_name
from .state import OFF_THE_FIELD, ZONE_OF, ZONES, Battle, Side, Zone, on_the_field, places_of, starting_value, value_of
from .tables import Tables
from .withdrawal import withdraw


class Ending(NamedTuple):
    outcome: Outcome
    #: The side that must leave the field with the enemy upon it, if any must.
    retreating: str = ""


def holders(battle: Battle) -> dict[Zone, Side | None]:
    """A zone is held by the side that alone has line units in it."""
    first, second = battle.sides
    ours, theirs = places_of(first), places_of(second)
    return {zone: None if (zone in ours) == (zone in theirs) else first if zone in ours else second for zone in ZONES}


def _verdict(battle: Battle, progress: Progress, why: Words, retreating: str = "") -> Ending | None:
    outcome = verdict(battle.goals[0], progress, {side.id: side.name for side in battle.sides}, why)
    return Ending(outcome, retreating) if outcome else None


def win(battle: Battle, side: Side, reason: str) -> Ending | None:
    """A victory by the source's rules, which also meets the winner's goal, or spoils the loser's."""
    loser = battle.enemy(side)
    why = text(f"mass_battle.end.{reason}", side=side.name, loser=loser.name)
    if battle.goals:
        return _verdict(battle, "met" if battle.goals[0].side == side.id else "failed", why, loser.id)
    return Ending(Outcome("win", side.id, why), loser.id)


def _by_default(battle: Battle, out: list[Side], reason: str) -> Ending | None:
    if len(out) == len(battle.sides):
        return Ending(Outcome("draw", None, text(f"mass_battle.end.{reason}_both")))
    return win(battle, battle.enemy(out[0]), reason) if out else None


def by_annihilation(battle: Battle) -> Ending | None:
    spent = [side for side in battle.sides if all(unit.place in OFF_THE_FIELD for unit in side.units)]
    return _by_default(battle, spent, "annihilation")


def by_concession(battle: Battle) -> Ending | None:
    return _by_default(battle, [side for side in battle.sides if side.conceding], "concession")


def by_three_zones(battle: Battle) -> Ending | None:
    left, centre, right = holders(battle).values()
    return win(battle, left, "zones") if left is not None and left is centre is right else None


def by_dusk(battle: Battle, tables: Tables) -> Ending | None:
    if battle.round < tables.switches.round_limit:
        return None
    if tables.switches.dusk_most_zones:
        held = [holder.id for holder in holders(battle).values() if holder]
        for side in battle.sides:
            if 2 * held.count(side.id) > len(held):
                return win(battle, side, "dusk")
    return Ending(Outcome("undecided", None, text("mass_battle.end.undecided", rounds=battle.round)))


def last_round(goal: Goal, tables: Tables) -> int:
    """A goal with no deadline has until dusk."""
    return goal.deadline or tables.switches.round_limit


def _contenders(battle: Battle) -> tuple[Goal, Side, Side]:
    goal = battle.goals[0]
    side = next(side for side in battle.sides if side.id == goal.side)
    return goal, side, battle.enemy(side)


def _holder_of_target(battle: Battle, goal: Goal) -> Side | None:
    return holders(battle)[ZONE_OF[goal.target]] if goal.target in ZONE_OF else None


def by_goal(battle: Battle, tables: Tables) -> Ending | None:
    """At the end of a round's combats. When time runs out neither army is broken, so neither is pursued."""
    goal, side, enemy = _contenders(battle)
    holder = _holder_of_target(battle, goal)
    if goal.kind == "take" and holder is side:
        why = text("mass_battle.end.taken", side=side.name, place=place_name(battle, goal.target))
        return _verdict(battle, "met", why, enemy.id)
    if goal.kind == "withdraw" or battle.round < last_round(goal, tables):
        return None
    if goal.kind != "hold":
        return _verdict(battle, "failed", text("mass_battle.end.too_late", round=battle.round))
    if holder is enemy:
        why = text("mass_battle.end.taken", side=enemy.name, place=place_name(battle, goal.target))
        return _verdict(battle, "failed", why, side.id)
    return _verdict(battle, "met", text("mass_battle.end.held", round=battle.round))


def by_withdrawal(battle: Battle, tables: Tables) -> Ending | None:
    """At the end of a round's movement. Whether or not enough got away, the rearguard has to break off."""
    if not battle.goals or battle.goals[0].kind != "withdraw":
        return None
    goal, side, _enemy = _contenders(battle)
    away, whole = value_away(side), starting_value(side)
    if away * 100 >= whole * goal.share:
        return _verdict(battle, "met", text("mass_battle.end.away", share=100 * away // (whole or 1)), side.id)
    if (away + value_of(on_the_field(side))) * 100 < whole * goal.share:
        return _verdict(battle, "failed", text("mass_battle.end.too_few"), side.id)
    if battle.round >= last_round(goal, tables):
        return _verdict(battle, "failed", text("mass_battle.end.too_late", round=battle.round), side.id)
    return None


def after_combat(battle: Battle, tables: Tables) -> Ending | None:
    found = by_three_zones(battle) or by_annihilation(battle)
    return found or (by_goal(battle, tables) if battle.goals else by_dusk(battle, tables))


def end_battle(battle: Battle, ending: Ending, tables: Tables, table: Table) -> None:
    battle.outcome, battle.retreating = ending
    battle.winner, battle.phase, battle.sequence = ending.outcome.winner or "", "aftermath", []
    for side in battle.sides:
        side.feats = []
        for unit in side.units:
            if unit.place == "fleeing":
                unit.place = "fled"
    for side in battle.sides:
        if side.id == battle.retreating:
            withdraw(battle, side, tables, table)
