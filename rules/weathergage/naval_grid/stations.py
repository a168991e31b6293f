"""Each post's standing orders as choices: the few sensible ones first, the one that stands, and the one advised."""

from collections.abc import Callable, Iterator
from typing import Any

from ..core.boarding import deed_choices
from ..core.data import Json
from ..core.game import Choice
from ..core.table import Table
from ..core.wording import Text, Words, text
from . import calls, officers, standing_orders, trouble
from .boarding import grapple_chance, melee_of, parties_of, posts_on_deck, prey_alongside
from .crew import chance
from .damage import patch_yield
from .geometry import is_close
from .guns import grape_tells, work_the_guns
from .lookouts import fact_penalties
from .outlook import Outlook
from .previews import Shot, best_shot, can_ram, course_name, order_name, passage_name
from .rounds import quartermaster_may_help
from .state import Fight, Ship
from .terms import AIDS, ROW_POSTS, TROUBLES, Row


def option(
    ship: Ship, post: str, row: str, action: Json, label: Words, chosen: bool | None = None, *,
    cost: Words | None = None, odds: float | None = None, **data: Any,
) -> Choice:  # fmt: skip
    """`chosen` is None for what is done at once rather than ordered."""
    action["ship"] = data["ship"] = ship.id
    data["row"] = row
    if chosen is not None:
        data["chosen"] = chosen
    return Choice(action, label, cost, odds, False, post, data)


def order_choices(fight: Fight, ship: Ship, outlook: Outlook, table: Table) -> Iterator[Choice]:
    for row, post in ROW_POSTS.items():
        orders, now = standing_orders.open_orders(fight, ship, row), ship.standing_orders.get(row)
        orders += [now] * (now == "goto") + [standing_orders.AUTO] * bool(now) if now else []
        first = standing_orders.shown_first(orders)
        for order in orders:
            chosen, advised = order == now, order == outlook.advice.get(row)
            more = order not in first and not chosen
            action: Json = {"type": "order", "row": row, "order": order}
            if order == "goto" and ship.waypoint:
                action |= {
                    "x": max(0, min(ship.waypoint[0], fight.width - 1)),
                    "y": max(0, min(ship.waypoint[1], fight.height - 1)),
                }
            details = {} if order == standing_orders.AUTO else _DETAILS[row](fight, ship, outlook, order, table)
            yield option(
                ship, post, row, action, order_name(row, order, ship), chosen, more=more, advised=advised, **details
            )
    yield from _targets(fight, ship, outlook, table)
    yield from _aids(fight, ship, outlook)
    if not ship.fort:
        yield from _leads(ship)


def _helm(fight: Fight, ship: Ship, outlook: Outlook, order: str, table: Table) -> Json:
    """The course that it means now. Its chance is that of the shot, the ram or the grapple that the course gives."""
    moves = outlook.course_under(order)
    poses, shot, ghost = outlook.sketch(moves, order == "anchor")
    cost, odds = passage_name(moves, poses), shot and shot["chance"]
    if order == "ram" and can_ram(fight, ship, moves, poses):
        cost, odds = course_name(moves, ram=True), chance(fight, ship, "helmsman", "ram", table)
    elif order == "board" and outlook.foe and prey_alongside(fight, ship, poses[-1], outlook.foe.id):
        cost, odds = course_name(moves, board=True), grapple_chance(fight, ship, table)
    elif shot:
        cost = text("naval_grid.course.rake" if shot["rake"] else "naval_grid.course.fire", course=cost)
    elif not ship.points and order in ("close", "abeam", "open", "rake"):
        # Every course is the same until she has speed points.
        cost = text(f"naval_grid.purpose.{order}", percent=fight.rules.gunnery.rake_percent)
    target = outlook.foe.id if outlook.foe and order not in ("goal", "goto", "anchor") else None
    return {"cost": cost, "odds": odds, "shot": shot, "target": target, **ghost}


def _guns(fight: Fight, ship: Ship, outlook: Outlook, order: str, table: Table) -> Json:
    shot = outlook.shot
    if (order == "chain") != (outlook.orders.shot == "chain"):
        shot = best_shot(fight, ship, outlook.poses, outlook.ready, outlook.foes, order, table)
    if order == "hold" or (order == "close" and shot and not (shot["rake"] or is_close(shot["cells"], ship.range))):
        shot = None
    return {
        "cost": _what_it_does(fight, ship, order, shot),
        "odds": shot and shot["chance"],
        "target": shot and shot["target"],
    }


def _what_it_does(fight: Fight, ship: Ship, order: str, shot: Shot | None) -> Text | None:
    rules = fight.rules
    figures = {"percent": rules.shot.special_percent, "chance": rules.shot.effect_chance}
    if order == "grape" and grape_tells(fight, ship, shot["cells"] if shot else 1):
        return text("naval_grid.cost.close_grape", share=rules.gunnery.close_grape_percent, **figures)
    if order == "grape":
        return text("naval_grid.cost.grape", kills=str(rules.shot.grape_kills), **figures)
    if order == "chain":
        effect = text(f"naval_grid.cost.{'fouling_chain' if rules.switches.trouble else 'chain'}", **figures)
        return text("naval_grid.cost.high_chain", effect=effect) if rules.switches.range_bands else effect
    return None if order == "hold" else text("naval_grid.cost.round", firepower=str(ship.firepower))


def _repair(fight: Fight, ship: Ship, _outlook: Outlook, order: str, table: Table) -> Json:
    if order == "rest":
        return {}
    odds = chance(fight, ship, "carpenter", "repair", table)
    if mishap := next((one for one in TROUBLES if one == order), None):
        return {"cost": trouble.effect(fight, mishap), "odds": odds}
    closed = patch_yield(fight, ship, work_the_guns(fight, ship, order == "patch")[2])
    cost = text(f"naval_grid.cost.{'closes' if order == 'patch' else order}", closed=closed)
    return {"cost": cost, "odds": odds} if ship.leaks else {}


def _watch(fight: Fight, ship: Ship, outlook: Outlook, order: str, table: Table) -> Json:
    if order == "study":
        facts = officers.questions(fight, outlook.foe) if outlook.foe else ()
        return {"odds": chance(fight, ship, "lookout", "lookout", table, fact_penalties(fight, facts))}
    if order in fight.rules.facts:
        return {"odds": chance(fight, ship, "lookout", "lookout", table, fact_penalties(fight, [order]))}
    return (
        {}
        if order == "rest"
        else {"cost": calls.describe(fight, order), "odds": chance(fight, ship, "lookout", "lookout", table)}
    )


def _call(fight: Fight, ship: Ship, _outlook: Outlook, order: str, table: Table) -> Json:
    effect = calls.describe(fight, order)
    is_spent = not ship.has_call and fight.stage != "lookouts"
    return {
        "cost": text("naval_grid.cost.next_round", effect=effect) if is_spent else effect,
        "odds": calls.call_chance(fight, ship, table),
    }


_DETAILS: dict[Row, Callable[[Fight, Ship, Outlook, str, Table], Json]] = {
    "call": _call,
    "helm": _helm,
    "guns": _guns,
    "repair": _repair,
    "watch": _watch,
}


def _targets(fight: Fight, ship: Ship, outlook: Outlook, table: Table) -> Iterator[Choice]:
    foes = fight.foes(ship)
    if len(foes) < 2 and not ship.aim:
        return
    yield option(
        ship,
        "gunner",
        "target",
        {"type": "aim", "target": ""},
        text("naval_grid.choice.any_target"),
        not ship.aim,
        more=True,
    )
    for foe in foes:
        shot = best_shot(fight, ship, outlook.poses, outlook.ready, [foe], outlook.orders.shot, table)
        cost = None if shot or ship.monster else text("naval_grid.cost.no_arc")
        action, chosen = {"type": "aim", "target": foe.id}, ship.aim == foe.id
        odds = shot["chance"] if shot else None
        yield option(ship, "gunner", "target", action, foe.name, chosen, cost=cost, odds=odds, more=True, target=foe.id)


def aids(fight: Fight, ship: Ship) -> list[str]:
    """What a quartermaster can turn a hand to, the most useful first."""
    stations = [*["trouble"] * fight.rules.switches.trouble, *AIDS]
    if not ship.troubles:
        stations.sort(key=lambda station: station == "trouble")
    return [*sorted(stations, key=lambda station: not (station == "repairs" and ship.countdown)), "none"]


def _aids(fight: Fight, ship: Ship, outlook: Outlook) -> Iterator[Choice]:
    if ship.monster or not quartermaster_may_help(fight, ship) or ship.officers["quartermaster"].vacant:
        return
    now = ship.opening.get("aid")
    for place, station in enumerate(aids(fight, ship)):
        action, label = {"type": "aid", "choice": station, "standing": True}, text(f"naval_grid.choice.aid.{station}")
        odds = fight.rules.aid_chance / 100 if ship.can_aid and station != "none" else None
        details: Json = {
            "more": place >= standing_orders.SHOWN_FIRST and station != now,
            "advised": station == outlook.advice["aid"],
        }
        yield option(ship, "quartermaster", "aid", action, label, station == now, odds=odds, **details)
    if now:
        yield _left_to_the_officer(ship, "quartermaster", "aid")


def _leads(ship: Ship) -> Iterator[Choice]:
    """It counts in each step of a round whose helm contest she has won."""
    now = ship.opening.get("lead")
    for lead in ("first", "last"):
        action = {"type": "lead", "choice": lead, "standing": True}
        yield option(ship, "helmsman", "lead", action, text(f"naval_grid.choice.lead.{lead}"), lead == now, more=True)
    if now:
        yield _left_to_the_officer(ship, "helmsman", "lead")


def _left_to_the_officer(ship: Ship, post: str, row: str) -> Choice:
    label = order_name(row, standing_orders.AUTO, ship)
    return option(ship, post, row, {"type": row, "choice": "ask"}, label, False, more=True)


def deeds(fight: Fight, ship: Ship, table: Table) -> Iterator[Choice]:
    melee = melee_of(fight, ship)
    if melee is None:
        return
    parties = parties_of(fight, melee, table)
    party = next(party for party in parties if party.id == ship.id)
    for post, fighter in zip(posts_on_deck(fight, ship, table), party.fighters, strict=True):
        action = {"type": "deed", "ship": ship.id, "post": post}
        for choice in deed_choices(fight.rules.boarding, melee.boarding, parties, fighter, action, table):
            choice.group, choice.data = post, {"ship": ship.id, "row": "deed", **(choice.data or {})}
            yield choice
