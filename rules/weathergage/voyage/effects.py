"""What the GM can grant for a free action at sea."""

from ..core.effects import Effect, bonus
from ..core.seats import within
from ..core.table import Table
from ..core.wording import text
from . import flow
from .helm import move
from .hull import patch, points_of
from .state import Passage, Ship
from .tables import Rules


def effects(state: Passage, seat: str, rules: Rules) -> list[Effect]:
    ship = next((ship for ship in state.afloat if within(seat, ship.seat)), state.flagship)
    amounts = rules.definitions.get("rules", "voyage")["free_actions"]
    found = [
        bonus(roll, text(f"voyage.effect.{roll}", amount=amounts["bonus"]), roll, ship.seat, amounts["bonus"])
        for roll in ("helm", "lookout")
    ]
    if ship.at_sea and state.weather is not None:
        found += [_new_wind(state), _short_cut(state, ship, amounts["distance"], rules)]
    if ship.hit_points < ship.most_hit_points and ship.afloat:
        found.append(_mending(ship, points_of(amounts["hull_percent"], ship), rules))
    if rules.stores:
        found.append(_food(ship, amounts["provisions"]))
    return found


def _new_wind(state: Passage) -> Effect:
    def grant(_table: Table, _tried: str) -> None:
        state.foreseen, state.bearing_away = None, True

    return Effect("wind", text("voyage.effect.wind"), grant)


def _short_cut(state: Passage, ship: Ship, days: float, rules: Rules) -> Effect:
    def grant(table: Table, _tried: str) -> None:
        move(state, ship, days, table)
        flow.note_arrival(state, ship, table)
        if not flow.yet_to_sail(state):
            flow.nightfall(state, rules, table)

    return Effect("distance", text("voyage.effect.distance", days=days), grant)


def _mending(ship: Ship, points: int, rules: Rules) -> Effect:
    label = text("voyage.effect.hull", points=min(points, ship.most_hit_points - ship.hit_points))
    return Effect("hull", label, lambda _table, _tried: patch(ship, points, rules))


def _food(ship: Ship, days: int) -> Effect:
    def grant(_table: Table, _tried: str) -> None:
        ship.provisions += days

    return Effect("provisions", text("voyage.effect.provisions", days=days), grant)
