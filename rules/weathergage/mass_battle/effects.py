"""What the GM can grant for a free action in a battle."""

from typing import Literal

from ..core.effects import Effect, bonus
from ..core.seats import side_of
from ..core.table import Table
from ..core.wording import text
from .commands import command_of
from .heroes import best_to_rally, bring_back
from .reports import place_name
from .state import ZONE_OF, ZONES, Battle, Feat, Side, Zone, is_walled
from .tables import Tables
from .walls import damage_wall


def effects(battle: Battle, seat: str, tables: Tables) -> list[Effect]:
    """In the seat's own zone if it has one. A general's may fall in any."""
    side = next((side for side in battle.sides if side.id == side_of(seat)), None)
    if side is None or battle.is_over:
        return []
    small, great = tables.free_actions.small, tables.free_actions.great
    own = next((hero.zone for hero in side.heroes if hero.seat == seat), ZONE_OF.get(command_of(side, seat) or ""))
    if own is None:
        found = [_feat(battle, side, zone, zone, "score", small) for zone in ZONES]
        found.append(bonus("order", text("mass_battle.effect.rally", amount=great), "rally", side.id, great))
    else:
        found = [_feat(battle, side, own, "small", "score", small), _feat(battle, side, own, "great", "score", great)]
        found.append(_feat(battle, side, own, "cover", "cover", great))
    zone, enemy = own or "centre", battle.enemy(side)
    if best_to_rally(side):
        label = text("mass_battle.effect.bring_back", place=place_name(battle, zone))
        found.append(Effect("bring_back", label, lambda table, _tried: bring_back(battle, side, zone, table)))
    if walled := next((each for each in (zone, *ZONES) if is_walled(enemy, each)), None):
        label = text("mass_battle.effect.sap", place=place_name(battle, walled), amount=great)
        found.append(Effect("sap", label, lambda table, _tried: damage_wall(battle, enemy, walled, great, table)))
    return found


def _feat(battle: Battle, side: Side, zone: Zone, key: str, kind: Literal["score", "cover"], amount: int) -> Effect:
    def grant(_table: Table, _tried: str) -> None:
        side.feats.append(Feat(zone, kind, amount))

    return Effect(key, text(f"mass_battle.effect.{kind}", place=place_name(battle, zone), amount=amount), grant)
