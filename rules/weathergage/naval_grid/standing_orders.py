"""Standing orders: which each post can give, and when one has been carried out or has become impossible."""

from .boarding import can_be_boarded
from .calls import has_an_officer_to_lose, lookout_may_call, may_call
from .crew import acts_as_pc
from .damage import can_be_patched
from .geometry import distance, is_close
from .goals import journey_of
from .helm import quarry
from .lookouts import facts_about
from .state import Fight, Ship
from .terms import CALLS, LOOKOUT_CALLS, ROW_POSTS, TROUBLES, Post, Row
from .trouble import by_urgency

#: Hands a post back to its officer.
AUTO = "auto"
SHOWN_FIRST = 3
#: The facts that change as the fight goes on come first.
_FACTS_BY_INTEREST = ("leaks", "points", "hands", "threshold", "firepower", "top_speed")


def open_orders(fight: Fight, ship: Ship, row: Row) -> list[str]:
    """The orders that can be given now, the most sensible first."""
    if ship.monster:
        return ["close", "open", "anchor"] if row == "helm" else []
    if ship.officers[ROW_POSTS[row]].vacant and row != "helm":
        return []
    return _OPEN[row](fight, ship, quarry(fight, ship))


def shown_first(orders: list[str]) -> list[str]:
    """Of the open orders. Those that are seldom sensible fold away even where there is room for them."""
    return [order for order in orders[:SHOWN_FIRST] if order not in ("rest", "hold", "anchor", AUTO)]


def _helm(fight: Fight, ship: Ship, foe: Ship | None) -> list[str]:
    if ship.fort:
        return []
    switches, is_bound_somewhere = fight.rules.switches, journey_of(fight, ship) is not None
    is_a_ship = foe is None or not (foe.monster or foe.fort)
    may_board = switches.boarding and not ship.is_foundering and (foe is None or can_be_boarded(foe))
    goal = fight.goal_of(ship.side)
    is_after_a_prize = goal is not None and goal.kind == "capture"
    offered = {
        "goal": fight.bounded and is_bound_somewhere,
        "board": may_board and (is_after_a_prize or bool(foe and foe.fort and not is_bound_somewhere)),
        "close": True,
        "abeam": True,
        "rake": switches.raking and is_a_ship,
        "open": True,
    }
    rarer = {"ram": not (foe and foe.fort), "board": may_board, "goal": bool(fight.exits), "anchor": True}
    return _in_order(offered, rarer)


def _guns(fight: Fight, ship: Ship, foe: Ship | None) -> list[str]:
    switches, has_special_shot = fight.rules.switches, acts_as_pc(fight, ship, "gunner")
    is_a_chase = bool(ship.flee or journey_of(fight, ship) or (foe and foe.merchant))
    offered = {
        "round": True,
        "grape": has_special_shot,
        "chain": has_special_shot and (is_a_chase or (switches.range_bands and bool(foe is None or foe.masts))),
        "close": switches.range_bands or switches.raking,
    }
    return _in_order(offered, {"chain": has_special_shot, "hold": True})


def _in_order(first: dict[str, bool], rarer: dict[str, bool]) -> list[str]:
    return list(dict.fromkeys(order for orders in (first, rarer) for order, is_open in orders.items() if is_open))


def _repair(_fight: Fight, ship: Ship, _foe: Ship | None) -> list[str]:
    patching = ["patch", "all_hands"] if ship.can_patch and "holed" not in ship.troubles else []
    orders = [*by_urgency(ship)[:2], *patching, *by_urgency(ship)[2:]]
    return [*orders, "rest"] if orders else []


def _watch(fight: Fight, ship: Ship, foe: Ship | None) -> list[str]:
    if not acts_as_pc(fight, ship, "lookout"):
        return []
    facts = [fact for fact in _FACTS_BY_INTEREST if foe is None or fact in facts_about(foe)]
    can_snipe = has_an_officer_to_lose(fight, foe) if foe else fight.rules.switches.trouble
    calls = [call for call in LOOKOUT_CALLS if lookout_may_call(fight, ship) and (call != "snipe" or can_snipe)]
    return [*calls, "study", *facts, "rest"]


def _call(fight: Fight, ship: Ship, foe: Ship | None) -> list[str]:
    if not may_call(fight, ship):
        return []
    can_yield = fight.rules.switches.nerve and not (foe and foe.monster)
    calls = [call for call in CALLS if call != "demand" or can_yield]
    return sorted(calls, key=lambda call: call != "demand") if foe and foe.merchant else calls


_OPEN = {"call": _call, "helm": _helm, "guns": _guns, "repair": _repair, "watch": _watch}


def give(ship: Ship, row: Row, order: str) -> None:
    """It takes the place of whatever that post had ordered for this turn alone."""
    if order == AUTO:
        ship.standing_orders.pop(row, None)
    else:
        ship.standing_orders[row] = order
    orders = ship.orders
    if row == "helm":
        orders.moves, orders.ram, orders.grapple = None, False, False
    elif row == "guns":
        orders.fire, orders.shot, orders.target = None, "round", ""
    elif row == "repair":
        orders.patch = None
    elif row == "watch":
        orders.facts = None
    has_chosen(ship, ROW_POSTS[row])


def has_chosen(ship: Ship, post: Post) -> None:
    if post in ship.fresh:
        ship.fresh.remove(post)


def ask_again(ship: Ship, post: Post) -> None:
    if post not in ship.fresh:
        ship.fresh.append(post)


def carried_out(ship: Ship, row: Row, order: str) -> None:
    """If that order stood, it is done with, and its post has a fresh choice."""
    if ship.standing_orders.get(row) == order:
        del ship.standing_orders[row]
        ask_again(ship, ROW_POSTS[row])


def review(fight: Fight, ship: Ship) -> None:
    """Drop the orders that events have fulfilled or overtaken. Patching waits for leaks, but not for a hole."""
    if ship.aim and not ((target := fight.find(ship.aim)) and target.is_fighting):
        ship.aim = ""
        ask_again(ship, "gunner")
    for row, order in list(ship.standing_orders.items()):
        if _is_done(fight, ship, row, order):
            carried_out(ship, row, order)


def _is_done(fight: Fight, ship: Ship, row: Row, order: str) -> bool:
    foe = quarry(fight, ship)
    if order == "goto":
        return ship.waypoint is None or (ship.x, ship.y) == ship.waypoint
    if row == "repair" and order in TROUBLES:
        return order not in ship.troubles
    if (row, order) == ("repair", "all_hands") and not can_be_patched(ship):
        return True
    if (row, order) == ("helm", "close") and foe and not ship.monster:
        return is_close(distance(ship, foe), ship.range)
    return order not in open_orders(fight, ship, row)
