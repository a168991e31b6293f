"""Leaving the fight by escape or boarding, who has won, and what lasts."""

from ..core.data import Json
from ..core.game import Outcome, Tally
from ..core.goals import verdict
from ..core.seats import PUBLIC
from ..core.ships import status_after
from ..core.table import Table
from ..core.wording import text
from .damage import meet_fate
from .geometry import distance, nearest
from .goals import progress, what_settled_it
from .knowledge import side_names, visible
from .state import Fight, Ship
from .terms import LOST


def can_escape(fight: Fight, ship: Ship) -> bool:
    """On a chart with edges there is no escape but by an exit."""
    foes = fight.foes(ship)
    return not fight.bounded and (
        not foes or distance(ship, nearest(ship, foes)) > fight.rules.switches.escape_distance
    )


def end_boarding(fight: Fight, winner: str | None, dead: dict[str, int], table: Table) -> None:
    """Take in the result of a boarding that the group has played by its own rules."""
    for ship in fight.ships:
        if ship.id in fight.boarding:
            if lost := min(dead.get(ship.id, 0), ship.hands):
                ship.hands -= lost
                table.log("naval_grid.hands_killed", target=ship.name, dead=lost)
            if winner not in (None, ship.id):
                meet_fate(fight, ship, "slain" if ship.monster else "taken", table)
    if winner is None:
        table.log("naval_grid.boarding.broken_off")
    fight.boarding = []


def is_over(fight: Fight) -> bool:
    if fight.declared:
        return True
    if fight.goals:
        return fight.out_of_time or progress(fight, fight.goals[0]) != "open"
    first = None
    for ship in fight.ships:
        if ship.fate == "fighting":
            if first is None:
                first = ship.side
            elif ship.side != first:
                return fight.out_of_time
    return True


def outcome(fight: Fight) -> Outcome | None:
    """The first goal decides. With none, a side loses when it has no ship left fighting, even to a sinking one.

    Everyone reads the reason, so it names no side and no ship that has yet to be sighted.
    """
    if not is_over(fight):
        return None
    if fight.declared:
        return fight.declared
    undecided = Outcome("undecided", None, text("naval_grid.outcome.undecided", rounds=fight.round))
    sides = side_names(fight, PUBLIC)
    if fight.goals:
        goal = fight.goals[0]
        return verdict(goal, progress(fight, goal), sides, what_settled_it(fight, goal)) or undecided
    left = [ship for ship in fight.ships if ship.is_fighting]
    if not left:
        return Outcome("draw", None, text("naval_grid.outcome.draw"))
    winner = left[0].side
    if any(ship.side != winner for ship in left):
        return undecided
    fates = [
        text("naval_grid.outcome.fate", ship=ship.name, fate=text(f"naval_grid.state.{ship.fate}"))
        for ship in fight.ships
        if ship.side != winner and not ship.is_expected
    ]
    sinking = [ship.name for ship in visible(fight, PUBLIC) if ship.is_fighting and ship.is_foundering]
    key = "naval_grid.outcome.win_sinking" if sinking else "naval_grid.outcome.win"
    return Outcome("win", winner, text(key, side=sides[winner], fates=fates, sinking=sinking))


def tally(fight: Fight) -> Tally:
    """A side's losses are the mean share of hull lost by its ships; a ship sunk or given up counts whole."""
    shares: dict[str, list[float]] = {side: [] for side in fight.sides}
    for ship in fight.ships:
        if not ship.is_expected:
            shares[ship.side].append(1 if ship.fate in LOST else min(1, ship.leaks / ship.maximum))
    return Tally(fight.step, {side: sum(each) / len(each) for side, each in shares.items()})


def status_in_port(ship: Ship) -> str:
    """Patches lift no status, so it follows from the worst that the hull came to."""
    return status_after(ship.status, ship.worst, ship.maximum)


def lasting(ship: Ship) -> Json:
    """The fields of her document that a fight can change."""
    damage = min(1, ship.leaks / ship.maximum)
    return {"status": status_in_port(ship), "hands": ship.hands, "morale": ship.morale, "damage": damage}


def consequences(fight: Fight) -> list[Json]:
    """A ship that struck or was taken while sinking is nobody's prize."""
    return [
        {
            "kind": "ship",
            "id": ship.document,
            "name": ship.name,
            "side": ship.side,
            "lost": ship.fate in LOST,
            "fate": "sunk" if ship.fate in LOST and ship.is_foundering else ship.fate,
            "changes": lasting(ship),
        }
        | ({"began": ship.began} if ship.began else {})
        for ship in fight.ships
        if not (ship.monster or ship.fort or ship.is_expected)
    ]
