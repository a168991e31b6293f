"""What each seat can do now. A choice's `group` is its post, and ``data.row`` the question that it answers.

The standing orders, which come first at each station, are in `stations`. Here are the GM's choices, and the orders
for one turn only, which fold away under them.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ..core.data import Json
from ..core.game import Choice
from ..core.seats import GM, within
from ..core.table import Table
from ..core.wording import Text, text
from . import flow, stations
from .boarding import grapple_chance, prey_alongside
from .crew import acts_as_pc, chance, sailor_actions
from .ending import is_over
from .geometry import distance, nearest
from .guns import may_use, weapon_bears, weapon_roll, work_the_guns
from .lookouts import fact_name, fact_penalties, facts_about
from .orders import commands
from .outlook import Outlook
from .previews import best_shot, can_ram, course_name
from .sailing import planned_poses
from .state import Fight, Orders, Ship
from .stations import option
from .terms import MOMENTS, POSTS, Post

#: Beside a post's own holder, the captain has a say in these rows; and the helmsman too in the target.
_SHARED_ROWS: dict[str, tuple[Post, ...]] = {
    "course": ("captain",),
    "reload": ("captain",),
    "helm": ("captain",),
    "target": ("captain", "helmsman"),
}
_WEAPON_POSTS: tuple[Post, ...] = ("gunner", "lookout")
_folded = partial(option, more=True)


def choices(fight: Fight, seat: str, table: Table) -> list[Choice]:
    if is_over(fight):
        return list(_after_the_fight(fight)) if seat == GM else []
    if fight.boarding:
        return list(_boarding_results(fight)) if seat == GM else []
    offered = list(_moving_on(fight)) if seat == GM else []
    for ship in fight.ships:
        if ship.is_fighting and any(commands(seat, ship, post) for post in POSTS):
            found = _for_ship(fight, ship, seat, table)
            offered += found if seat == GM else filter(None, (_as_offered(choice, ship, seat) for choice in found))
    return offered


def _as_offered(choice: Choice, ship: Ship, seat: str) -> Choice | None:
    """A player sees their own post's choices first, and folded away those of another in which they have a say."""
    assert choice.data
    row, post = choice.data["row"], next((post for post in POSTS if post == choice.group), None)
    if post is None:
        return choice
    if row in ("course", "helm") and ship.orders.imposed and not commands(seat, ship, "captain"):
        return None
    if commands(seat, ship, post):
        return choice
    choice.data["more"] = True
    return choice if any(commands(seat, ship, other) for other in _SHARED_ROWS.get(row, ())) else None


def _label(key: str, **parameters: Any) -> Text:
    return text(f"naval_grid.choice.{key}", **parameters)


def _moving_on(fight: Fight) -> Iterator[Choice]:
    ship, stage = fight.acting, "closed" if fight.stage == "turn" else fight.stage
    yield Choice({"type": "skip"}, _label("begin" if stage == "lookouts" else "skip"), primary=True, group="next")
    label = _label("next.turn", ship=ship.name) if ship else _label(f"next.{stage}")
    yield Choice({"type": "next"}, label, group="next", data={"row": "next", "more": True})


def _boarding_results(fight: Fight) -> Iterator[Choice]:
    for ship in fight.ships:
        if ship.id in fight.boarding:
            yield Choice({"type": "boarded", "winner": ship.id}, _label("boarded", ship=ship.name), group="boarding")
    yield Choice({"type": "boarded", "winner": None}, _label("boarding_off"), group="boarding")


def _after_the_fight(fight: Fight) -> Iterator[Choice]:
    for ship in fight.ships:
        has_a_crew = not (ship.monster or ship.fort or ship.is_expected) and ship.fate != "sunk"
        if fight.sides[ship.side].players and has_a_crew and not ship.morale_settled:
            yield option(ship, "gm", "morale", {"type": "morale", "amount": 0}, _label("morale", ship=ship.name))


def _for_ship(fight: Fight, ship: Ship, seat: str, table: Table) -> Iterator[Choice]:
    """Twenty ships' stations would be too many to read, so those of an NPC ship open only in her turn."""
    is_acting = fight.acting is ship
    if ship.grappled:
        yield from stations.deeds(fight, ship, table)
    elif is_acting or within(seat, ship.seat) or flow.is_commanded(fight, ship, table):
        outlook = Outlook(fight, ship, table)
        yield from stations.order_choices(fight, ship, outlook, table)
        if is_acting:
            yield from _for_the_turn(fight, ship, outlook, table)
    if seat == GM and (ship.standing_orders or ship.orders != Orders(ready=ship.orders.ready)) and is_acting:
        yield _folded(ship, "gm", "gm", {"type": "clear"}, _label("clear"))
    elif seat != GM and is_acting and ship.orders.imposed:
        yield _folded(ship, "captain", "give_helm", {"type": "clear"}, _label("give_helm"))
    if not ship.monster:
        yield from _for_the_captain(fight, ship, is_acting or seat != GM or ship.has_pcs)
    if fight.stage == "opening" and ship.manual:
        yield from _for_the_opening(fight, ship)
    if seat == GM:
        yield _folded(ship, "gm", "gm", {"type": "take_over", "on": not ship.manual}, _label("take_over"), ship.manual)
        for foe in fight.foes(ship):
            if distance(ship, foe) <= 1 and not (ship.monster or ship.fort or foe.monster):
                label = _label("board_by_hand" if fight.rules.switches.boarding else "board", ship=foe.name)
                yield _folded(ship, "gm", "gm", {"type": "board", "target": foe.id}, label)


def _for_the_turn(fight: Fight, ship: Ship, outlook: Outlook, table: Table) -> Iterator[Choice]:
    orders = outlook.orders
    if not ship.is_held_fast:
        yield from _courses(fight, ship, outlook, table)
    if outlook.foe is None:
        return
    yield from _weapons(fight, ship, orders, table)
    if ship.monster:
        for on in (False, True):
            label = _label("dive" if on else "surface")
            yield _folded(ship, "helmsman", "depth", {"type": "dive", "on": on}, label, bool(orders.dive) == on)
        return
    yield from _reloading(fight, ship, orders)
    if outlook.ready:
        yield from _moments(fight, ship, outlook, table)
    if acts_as_pc(fight, ship, "lookout"):
        yield from _questions(fight, ship, orders, outlook.foe, table)


def _courses(fight: Fight, ship: Ship, outlook: Outlook, table: Table) -> Iterator[Choice]:
    """A course's chance is that of paying no more than its cost, or that of its ram or its grapple."""
    neat, orders = 1 if ship.monster else chance(fight, ship, "helmsman", "manoeuvre", table), ship.orders
    may_board = fight.rules.switches.boarding and not ship.monster and outlook.foe is not None
    for moves, points, poses, _hazard, _leaves in outlook.passages.values():
        turns, cost = len(moves) - moves.count("advance"), text("naval_grid.cost.points", points=points)
        _poses, shot, ghost = outlook.sketch(moves)
        endings: list[tuple[Json, float | None]] = [({}, neat**turns if turns and not ship.monster else None)]
        if can_ram(fight, ship, moves, poses):
            endings.append(({"ram": True}, chance(fight, ship, "helmsman", "ram", table)))
        if may_board and outlook.foe and prey_alongside(fight, ship, poses[-1], outlook.foe.id):
            endings.append(({"board": True}, grapple_chance(fight, ship, table)))
        for ending, odds in endings:
            chosen = (moves, "ram" in ending, "board" in ending) == (orders.moves, orders.ram, orders.grapple)
            advised = not ending and outlook.advice.get("helm") == moves
            yield _folded(
                ship, "helmsman", "course", {"type": "course", "moves": list(moves), "ram": False} | ending,
                course_name(moves, **ending), chosen, cost=cost, odds=odds, advised=advised, bears=shot is not None,
                shot=shot, **ghost,
            )  # fmt: skip


def _reloading(fight: Fight, ship: Ship, orders: Orders) -> Iterator[Choice]:
    for on in (True, False) if any(ship.loading) else ():
        loading, _ready, _spare = work_the_guns(fight, ship, on)
        label, cost = _label("reload" if on else "do_not_reload"), text("naval_grid.cost.loading", left=sum(loading))
        yield _folded(ship, "gunner", "reload", {"type": "reload", "on": on}, label, orders.reload == on, cost=cost)


def _moments(fight: Fight, ship: Ship, outlook: Outlook, table: Table) -> Iterator[Choice]:
    """The point of the course at which to fire, for a gunner who will not leave it to chance."""
    orders, poses = outlook.orders, outlook.poses
    made = len(orders.moves or ())
    for moment, when in enumerate(MOMENTS):
        pose = poses[min(moment, len(poses) - 1)] if moment < made else poses[-1]
        shot = best_shot(fight, ship, (pose,), outlook.ready, outlook.foes, outlook.orders.shot, table)
        action = {"type": "fire", "when": when, "shot": orders.shot, "target": ship.aim}
        cost, odds = (None, shot["chance"]) if shot else (text("naval_grid.cost.no_arc"), None)
        yield _folded(
            ship, "gunner", "fire", action, text(f"naval_grid.when.{when}"), orders.fire == when, cost=cost, odds=odds
        )


def _weapons(fight: Fight, ship: Ship, orders: Orders, table: Table) -> Iterator[Choice]:
    foes, poses = fight.foes(ship), planned_poses(fight, ship, orders.moves or (), orders.anchor)
    for post in _WEAPON_POSTS:
        loaded = [
            (index, weapon)
            for index, weapon in enumerate(ship.weapons)
            if weapon.post == post and not weapon.wait and may_use(fight, ship, weapon)
        ]
        order, chosen = {"type": "weapon", "post": post}, orders.weapons.get(post, (-1, ""))[0]
        for index, weapon in loaded:
            reached = [foe for foe in foes if any(weapon_bears(fight, weapon, pose, foe) for pose in poses)]
            skill, modifiers = weapon_roll(fight, ship, weapon, nearest(ship, reached or foes))
            cost = text("naval_grid.cost.weapon" if reached else "naval_grid.cost.no_arc", damage=str(weapon.damage))
            odds, action = chance(fight, ship, post, skill, table, modifiers), order | {"weapon": index}
            yield option(
                ship, post, "weapon", action, weapon.name, chosen == index, cost=cost, odds=odds, more=not ship.monster
            )
        if loaded:
            yield _folded(ship, post, "weapon", order | {"weapon": None}, _label("no_weapon"), chosen < 0)


def _questions(fight: Fight, ship: Ship, orders: Orders, watched: Ship, table: Table) -> Iterator[Choice]:
    """Each fact can be added to those sought, or dropped. Its chance is that of the whole roll with it included."""
    foes, sought = fight.foes(ship), orders.facts or ()
    watched = next((foe for foe in foes if foe.id == orders.watched), watched)
    for fact in facts_about(watched):
        others = [other for other in sought if other != fact]
        action = {"type": "look", "target": watched.id, "facts": others if fact in sought else [*others, fact]}
        odds = chance(fight, ship, "lookout", "lookout", table, fact_penalties(fight, [*others, fact]))
        cost = text("naval_grid.cost.penalty", amount=fight.rules.facts[fact]) if fight.rules.facts[fact] else None
        yield _folded(ship, "lookout", "look", action, fact_name(fact, watched), fact in sought, cost=cost, odds=odds)
    for foe in foes if len(foes) > 1 else ():
        action = {"type": "look", "target": foe.id, "facts": [fact for fact in sought if fact in facts_about(foe)]}
        yield _folded(ship, "lookout", "watched", action, foe.name, foe is watched)


def _for_the_opening(fight: Fight, ship: Ship) -> Iterator[Choice]:
    """What the GM has asked to choose for a ship as each step opens."""
    for kind in flow.opening_choices(fight, ship):
        for choice in stations.aids(fight, ship) if kind == "aid" else ("first", "last"):
            odds = fight.rules.aid_chance / 100 if kind == "aid" and choice != "none" else None
            action, chosen = {"type": kind, "choice": choice}, ship.opening.get(kind) == choice
            yield option(
                ship, flow.OPENING_POSTS[kind], "opening", action, _label(f"{kind}.{choice}"), chosen, odds=odds
            )


def _for_the_captain(fight: Fight, ship: Ship, in_full: bool) -> Iterator[Choice]:
    """With no call to make, whether to fight or run is the captain's first choice."""
    cost = text(
        "naval_grid.cost.flee_by_exit" if fight.bounded else "naval_grid.cost.flee",
        cells=fight.rules.switches.escape_distance,
    )
    more = fight.rules.switches.captains_call
    if not ship.fort:
        intent = partial(option, ship, "captain", "intent", more=more)
        yield intent({"type": "flee", "on": False}, _label("fight_on"), ship.flee is False)
        yield intent({"type": "flee", "on": True}, _label("flee"), bool(ship.flee), cost=cost)
    yield _folded(ship, "captain", "intent", {"type": "strike"}, _label("strike"))
    most = min(ship.sailors, sailor_actions(fight, ship))
    for hands in sorted({most, most // 2, 0}, reverse=True) if most and in_full else ():
        chosen = hands == (most if ship.sail_crew is None else ship.sail_crew)
        label = _label("sail_crew", hands=hands, sailors=ship.sailors)
        yield _folded(ship, "captain", "sail_crew", {"type": "sail_crew", "hands": hands}, label, chosen)
