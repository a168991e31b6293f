"""What the GM can grant for a free action: advantages of one kind, or the tactical edge."""

from ..core.effects import Effect
from ..core.seats import within
from ..core.table import Table
from .state import KINDS, Fight, Kind, Ship, words


def effects(fight: Fight, seat: str) -> list[Effect]:
    ship = next((ship for ship in fight.fighting() if within(seat, ship.seat) or seat == ship.side), None)
    if ship is None:
        return []

    def seize_the_edge(_table: Table, _tried: str) -> None:
        for enemy in fight.enemies(ship):
            fight.pair(ship, enemy).edge = ship.id

    found = [_advantages(ship, kind, fight.rules.granted_advantages) for kind in KINDS]
    # During positioning the edge is about to be contested afresh.
    return [*found, Effect("edge", words("effect.edge"), seize_the_edge)] if fight.stage == "clash" else found


def _advantages(ship: Ship, kind: Kind, count: int) -> Effect:
    def grant(_table: Table, _tried: str) -> None:
        ship.advantages[kind] += count

    return Effect(kind, words(f"effect.{kind}", worth=count * ship.scores[kind]), grant)
