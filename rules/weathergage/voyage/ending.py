"""How a voyage ends, and what lasts."""

from ..core.data import Json
from ..core.game import Outcome, Tally
from ..core.ships import status_after
from ..core.table import Table
from ..core.wording import text
from .route import is_at_a_call
from .state import SIDE, Passage, Ship
from .tables import Rules


def is_over(state: Passage) -> bool:
    return state.out_of_time or not (state.has_ships_at_sea or is_at_a_call(state))


def runs_out_of_time(state: Passage, day_limit: int, table: Table) -> bool:
    """End the voyage if it has had its last day."""
    if state.day >= day_limit:
        state.out_of_time = True
        table.log("voyage.outcome.out_of_time", day=state.day)
    return state.out_of_time


def outcome(state: Passage) -> Outcome | None:
    if not is_over(state):
        return None
    if state.out_of_time:
        return Outcome("undecided", None, text("voyage.outcome.out_of_time", day=state.day))
    if not state.afloat:
        sold = any(ship.sold for ship in state.ships)
        return Outcome("draw", None, text("voyage.outcome.sold" if sold else "voyage.outcome.lost", day=state.day))
    if state.cut_short:
        return Outcome("draw", None, text("voyage.outcome.cut_short", port=state.destination, day=state.day))
    if state.places:
        return Outcome("win", SIDE, text("voyage.outcome.arrived", port=state.destination, day=state.day))
    return Outcome("win", SIDE, text("voyage.outcome.in_port", day=state.day))


def tally(state: Passage) -> Tally:
    left = sum(ship.hit_points for ship in state.ships) / sum(ship.most_hit_points for ship in state.ships)
    return Tally(state.day, {SIDE: 1 - left})


def consequences(state: Passage, rules: Rules) -> list[Json]:
    return [_consequence(ship, rules) for ship in state.ships if not ship.sold]


def _consequence(ship: Ship, rules: Rules) -> Json:
    """`began` is how she stood at the start or at her last refit, so that nothing is carried over twice."""
    lasting = ("status", "damage", *(("morale", "provisions") if rules.stores else ()))
    began, now = ship.began | {"damage": _damage(ship, ship.first_hit_points)}, condition(ship)
    return {
        "kind": "ship",
        "id": ship.source,
        "name": ship.name,
        "side": SIDE,
        "seat": ship.seat,
        "lost": ship.foundered,
        "changes": {name: now[name] for name in lasting},
        "began": {name: began[name] for name in lasting if name in began},
    } | ({"bought": {"provisions": round(ship.bought)}} if ship.bought else {})


def condition(ship: Ship) -> Json:
    """Damage that the ship already had when it left port earns it no worse a status."""
    harmed = ship.fewest_hit_points < ship.first_hit_points
    worst = ship.most_hit_points - ship.fewest_hit_points if harmed else 0
    return {
        "status": status_after(ship.status, worst, ship.most_hit_points),
        "damage": _damage(ship, ship.hit_points),
        "morale": ship.morale,
        "provisions": int(ship.provisions),
    }


def _damage(ship: Ship, hit_points: int) -> float:
    return round(1 - hit_points / ship.most_hit_points, 4)
