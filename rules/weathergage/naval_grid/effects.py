"""Ours: what the GM can grant a player for a free action."""

from ..core.dice import parse
from ..core.effects import Effect, bonus
from ..core.seats import side_of, within
from ..core.table import Table
from ..core.wording import text
from . import flow, trouble
from .announcing import announce
from .damage import lose_hull, share_of_hull
from .helm import quarry
from .nerve import after_a_blow
from .state import Fight, Ship

#: To a Cannon roll; in speed points; as a percentage of her hull; and as one of her usual broadside.
_AIM, _WAY, _PATCH, _HARM = 20, 3, 10, 50


def effects(fight: Fight, seat: str) -> list[Effect]:
    fleet = fight.fleet(side_of(seat))
    ship = next((ship for ship in fleet if within(seat, ship.seat)), fleet[0] if fleet else None)
    if ship is None:
        return []
    foe = quarry(fight, ship)
    offered = [
        bonus(
            "aim", text("naval_grid.effect.aim", amount=_AIM), "attack" if ship.monster else "cannon", ship.seat, _AIM
        ),
        Effect("way", text("naval_grid.effect.way", amount=_WAY), lambda _table, _tried: _give_way(ship)),
        _repair(ship),
    ]
    if foe:
        label, roll = (
            text("naval_grid.effect.hinder", amount=-_AIM, target=foe.name),
            "attack" if foe.monster else "cannon",
        )
        offered += [bonus("hinder", label, roll, foe.seat, -_AIM), _harm(fight, ship, foe)]
    return offered


def _give_way(ship: Ship) -> None:
    ship.points += _WAY


def _repair(ship: Ship) -> Effect:
    if ship.troubles:
        worst = trouble.by_urgency(ship)[0]
        label = text("naval_grid.effect.clear", trouble=trouble.name(worst))
        return Effect("repair", label, lambda _table, _tried: ship.troubles.remove(worst))
    amount = share_of_hull(ship, _PATCH)

    def patch(_table: Table, _tried: str) -> None:
        ship.hull = min(ship.hull + amount, ship.maximum)

    return Effect("repair", text("naval_grid.effect.patch", amount=amount), patch)


def _harm(fight: Fight, ship: Ship, foe: Ship) -> Effect:
    scale = fight.rules.hit_points_per_hull_point if foe.monster else 1
    amount = max(1, int(parse(ship.firepower).mean * _HARM / 100)) * scale
    loss = text("naval_grid.loss.monster" if foe.monster else "naval_grid.loss", target=foe.name, amount=amount)

    def harm(table: Table, _tried: str) -> None:
        announce(table, foe, "damage", loss=loss)
        foe.damage_seen += amount
        lose_hull(fight, foe, amount, table)
        after_a_blow(fight, foe, False, table)
        if fight.stage == "turn":
            flow.drop_absent(fight)

    return Effect("harm", loss, harm)
