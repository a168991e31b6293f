"""Standing orders: what each person keeps doing, turn after turn, until told otherwise."""

from typing import cast

from ..core.data import Json
from . import bots, clash, nerve
from .state import CLOSE, GUN_RANGE, Fight, Order, Person, Ship

#: These wait for their moment, and are then spent.
ONCE: tuple[Order, ...] = ("ram", "grapple", "board", "demand")


def order_behind(action: Json) -> Order:
    return cast(Order, f"morale_{action['kind']}" if action["type"] == "morale" else action["type"])


def exists(fight: Fight, order: Order) -> bool:
    """Whether the rules in force have such an order."""
    switches = fight.rules.switches
    return switches.boarding_bouts if order == "grapple" else switches.nerve if order == "demand" else True


def action_for(fight: Fight, ship: Ship, order: Order) -> Json | None:
    """The action that carries out an order, if it can do any good now."""
    kind, _, advantage = order.partition("_")
    if order in ("", "auto") or not exists(fight, order):
        return None
    if order in ONCE:
        if order == "demand":
            open_to = [enemy for enemy in fight.enemies(ship) if nerve.can_demand_surrender(fight, ship, enemy)]
        else:
            open_to = [] if order == "ram" and ship.has_rammed else fight.enemies_within(ship, CLOSE)
        enemy = min(open_to, key=lambda enemy: enemy.id != ship.target, default=None)
        return {"type": order, "enemy": enemy.id} if enemy else None
    if order in ("fire", "morale_damage") and not fight.enemies_within(ship, GUN_RANGE):
        return None
    if order in ("repair", "morale_repair") and clash.mendable(fight, ship) <= ship.bonus("repair"):
        return None
    if order == "morale_speed" and clash.is_at_top_speed(fight, ship):
        return None
    return {"type": kind, "kind": advantage} if advantage else {"type": kind}


def next_action(fight: Fight, ship: Ship, person: Person) -> Json:
    """What the order calls for. While it can do no good, or with none, the person uses their own judgement."""
    action = action_for(fight, ship, person.order)
    if action and person.order in ONCE:
        person.order = ""
    return action or bots.choose_action(fight, ship, person)
