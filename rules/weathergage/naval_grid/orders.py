"""Taking an action from a seat: each is checked against the rule that could forbid it."""

from collections.abc import Callable
from typing import Any

from ..core.data import Json
from ..core.errors import BadInput, NotAllowed, NotOpen
from ..core.seats import GM, side_of, within
from ..core.table import Table
from . import flow, pace, standing_orders
from .announcing import confide
from .boarding import melee_of, posts_on_deck
from .crew import acts_as_pc, changed_morale, post_name, sailor_actions, spare_actions
from .damage import can_be_patched, cast_off, meet_fate
from .ending import end_boarding, is_over
from .geometry import MOVES_PER_STEP
from .guns import fewest_at_the_guns, may_use, work_the_guns
from .lookouts import facts_about, raise_the_alarm
from .painting import paint
from .rounds import quartermaster_may_help
from .sailing import course_cost, passage_of, rig_of
from .state import Fight, Orders, Ship
from .story import tell_the_situation
from .terms import POSTS, ROW_POSTS, Post
from .terrain import LAND, OFF_THE_CHART, known_sea


def apply(fight: Fight, seat: str, action: Json, table: Table) -> None:
    kind = action["type"]
    if kind in _GM_ACTIONS and seat != GM:
        raise NotAllowed("gm_only")
    if fight.boarding and kind != "boarded":
        raise _forbidden("boarding")
    if kind in _GM_ACTIONS:
        _GM_ACTIONS[kind](fight, action, table)
        return
    ship = _ship(fight, action["ship"], seat)
    if not ship.is_fighting:
        raise _forbidden("out_of_the_fight", ship=ship.name)
    if ship.monster and kind not in _MONSTER_ORDERS:
        raise _forbidden("no_crew", ship=ship.name)
    if kind in _TURN_ORDERS:
        if fight.acting is not ship:
            raise _forbidden("not_its_turn", ship=ship.name)
        if ship.grappled and kind not in ("ready", "clear"):
            raise _forbidden("grappled")
        _TURN_ORDERS[kind](fight, ship, seat, action)
        if post := action.get("post") or _POSTS_OF_ORDERS.get(kind):
            standing_orders.has_chosen(ship, post)
    else:
        _STANDING_ORDERS[kind](fight, ship, seat, action, table)


def commands(seat: str, ship: Ship, post: Post) -> bool:
    return seat == GM or within(ship.officers[post].seat, seat)


def _forbidden(code: str, **parameters: Any) -> NotOpen:
    return NotOpen(f"naval_grid.{code}", **parameters)


def _require(seat: str, ship: Ship, post: Post) -> None:
    if not commands(seat, ship, post):
        raise NotAllowed("naval_grid.not_your_post", post=post_name(post))


def _ship(fight: Fight, ship_id: str, seat: str = GM) -> Ship:
    """A ship of the seat's side. Any other id gets the same answer, so that asking finds no unseen ship."""
    ship = fight.find(ship_id)
    if ship is None or (seat != GM and (side_of(seat) != ship.side or ship.is_expected)):
        raise BadInput("naval_grid.unknown_ship") if seat == GM else NotAllowed("naval_grid.not_your_ship")
    return ship


def _target(fight: Fight, ship: Ship, target_id: str) -> Ship:
    target = next((foe for foe in fight.foes(ship) if foe.id == target_id), None)
    if target is None:
        raise _forbidden("no_such_target")
    return target


def _optional_target(fight: Fight, ship: Ship, action: Json) -> str:
    return _target(fight, ship, action["target"]).id if action.get("target") else ""


def _takes_the_helm(seat: str, ship: Ship) -> bool:
    """Whether a seat imposes its course, as the captain does. The helmsman may not change one imposed."""
    imposing = commands(seat, ship, "captain")
    if not imposing:
        _require(seat, ship, "helmsman")
        if ship.orders.imposed:
            raise _forbidden("captain_has_the_say")
    return imposing


def _course(fight: Fight, ship: Ship, seat: str, action: Json) -> None:
    imposing, moves, rig = _takes_the_helm(seat, ship), tuple(action["moves"]), rig_of(fight, ship)
    if len(moves) > MOVES_PER_STEP:
        raise _forbidden("too_many_moves", most=MOVES_PER_STEP)
    if len(moves) > rig.most_moves:
        raise _forbidden("fouled_rigging" if rig.most_moves else "held_fast", ship=ship.name)
    cost = course_cost(rig, ship.heading, moves)
    if moves and not 0 < ship.points >= cost:
        raise _forbidden("too_few_points", cost=max(1, cost), points=ship.points)
    if passage_of(fight, ship, moves) is None:
        raise _forbidden("no_way")
    if action.get("board") and not fight.rules.switches.boarding:
        raise _forbidden("no_such_order")
    ship.standing_orders.pop("helm", None)
    ship.orders.grapple = action.get("board", False)
    ship.orders.moves, ship.orders.ram, ship.orders.imposed = moves, action.get("ram", False), imposing


def _fire(fight: Fight, ship: Ship, seat: str, action: Json) -> None:
    _require(seat, ship, "gunner")
    when, shot = action.get("when", "arc"), action.get("shot", "round")
    if when != "hold":
        spare = spare_actions(fight, ship)
        if spare < fewest_at_the_guns(fight, ship):
            raise _forbidden("no_gunners", gunners=ship.gunners, spare=spare)
        if not work_the_guns(fight, ship, True)[1]:
            raise _forbidden("not_loaded", steps=fight.rules.reload_steps)
    if shot != "round" and not acts_as_pc(fight, ship, "gunner"):
        raise _forbidden("special_shot")
    ship.orders.fire, ship.orders.shot, ship.orders.target = when, shot, _optional_target(fight, ship, action)


def _reload(_fight: Fight, ship: Ship, seat: str, action: Json) -> None:
    if not commands(seat, ship, "captain"):
        _require(seat, ship, "gunner")
    ship.orders.reload = action["on"]


def _patch(_fight: Fight, ship: Ship, seat: str, action: Json) -> None:
    _require(seat, ship, "carpenter")
    if action["on"] and not ship.can_patch:
        raise _forbidden("no_patching_gear")
    if action["on"] and not ship.leaks:
        raise _forbidden("no_leaks")
    if action["on"] and not can_be_patched(ship):
        raise _forbidden("holed")
    ship.orders.patch = action["on"]


def _look(fight: Fight, ship: Ship, seat: str, action: Json) -> None:
    _require(seat, ship, "lookout")
    if not acts_as_pc(fight, ship, "lookout"):
        raise _forbidden("npc_lookout")
    target = _target(fight, ship, action["target"])
    if not set(action["facts"]) <= set(facts_about(target)):
        raise _forbidden("no_crew", ship=target.name)
    ship.orders.facts = tuple(fact for fact in facts_about(target) if fact in action["facts"])
    ship.orders.watched = target.id


def _weapon(fight: Fight, ship: Ship, seat: str, action: Json) -> None:
    post, index = action["post"], action["weapon"]
    _require(seat, ship, post)
    if index is not None:
        if index >= len(ship.weapons) or ship.weapons[index].post != post:
            raise _forbidden("no_such_weapon")
        weapon = ship.weapons[index]
        if not may_use(fight, ship, weapon):
            raise _forbidden("npc_weapon" if post == "lookout" else "vacant_post")
        if weapon.wait:
            raise _forbidden("weapon_reloading", weapon=weapon.name, steps=weapon.wait)
    ship.orders.weapons[post] = (-1 if index is None else index, _optional_target(fight, ship, action))


def _dive(_fight: Fight, ship: Ship, seat: str, action: Json) -> None:
    _require(seat, ship, "helmsman")
    if not ship.monster:
        raise _forbidden("ships_do_not_dive")
    ship.orders.dive = action["on"]


def _ready(_fight: Fight, ship: Ship, seat: str, action: Json) -> None:
    mine = [post for post in POSTS if commands(seat, ship, post)]
    if not mine:
        raise NotAllowed("naval_grid.not_your_ship")
    ship.orders.ready = tuple(
        post for post in POSTS if (action.get("on", True) if post in mine else post in ship.orders.ready)
    )


def _clear(_fight: Fight, ship: Ship, seat: str, _action: Json) -> None:
    """The GM's veto drops every order; the captain's hands the course back to the helmsman."""
    _require(seat, ship, "captain")
    if seat == GM:
        ship.orders, ship.standing_orders, ship.aim = Orders(ready=ship.orders.ready), {}, ""
    else:
        standing_orders.give(ship, "helm", standing_orders.AUTO)
        ship.orders.imposed = False


def _order(fight: Fight, ship: Ship, seat: str, action: Json, _table: Table) -> None:
    """A standing order, which may be given or changed at any time."""
    row, order = action["row"], action["order"]
    if row == "helm":
        # The GM at a table with no screens gives the helmsman's order, and does not overrule it.
        ship.orders.imposed = _takes_the_helm(seat, ship) and seat != GM and order != standing_orders.AUTO
    else:
        _require(seat, ship, ROW_POSTS[row])
    if (row, order) == ("helm", "goto") and not ship.fort:
        ship.waypoint = _waypoint(fight, ship, action)
    elif order != standing_orders.AUTO and order not in standing_orders.open_orders(fight, ship, row):
        raise _forbidden("no_such_order")
    if "target" in action:
        ship.aim = _optional_target(fight, ship, action)
    standing_orders.give(ship, row, order)


def _waypoint(fight: Fight, ship: Ship, action: Json) -> tuple[int, int]:
    x, y, sea = action.get("x", fight.width), action.get("y", fight.height), known_sea(fight, ship.side)
    if x >= fight.width or y >= fight.height:
        raise _forbidden("off_the_chart")
    if sea and sea.at(x, y) in LAND + OFF_THE_CHART:
        raise _forbidden("no_way")
    return x, y


def _aim(fight: Fight, ship: Ship, seat: str, action: Json, _table: Table) -> None:
    """The one enemy that her guns and her helm make for. The captain, the helmsman or the gunner names her."""
    if not (commands(seat, ship, "captain") or commands(seat, ship, "helmsman")):
        _require(seat, ship, "gunner")
    ship.aim = _optional_target(fight, ship, action)


def _deed(fight: Fight, ship: Ship, seat: str, action: Json, table: Table) -> None:
    post, melee = action["post"], melee_of(fight, ship)
    _require(seat, ship, post)
    if melee is None:
        raise _forbidden("no_boarding")
    if post not in posts_on_deck(fight, ship, table):
        raise _forbidden("no_such_order")
    melee.boarding.deeds[ship.officers[post].seat] = action["deed"]
    standing_orders.has_chosen(ship, post)


def _opening_choice(fight: Fight, ship: Ship, seat: str, action: Json, table: Table) -> None:
    """The aid or the lead, for the step that is opening or else for the next. "ask" withdraws a standing choice."""
    kind, choice = action["type"], action["choice"]
    _require(seat, ship, flow.OPENING_POSTS[kind])
    if kind in ship.standing:
        ship.standing.remove(kind)
    if choice == "ask":
        ship.opening.pop(kind, None)
        return
    helps = quartermaster_may_help(fight, ship)
    if choice == "trouble" and not fight.rules.switches.trouble:
        raise _forbidden("no_such_order")
    may_wait = action.get("standing") and (kind == "lead" or helps)
    if not may_wait and kind not in flow.opening_choices(fight, ship):
        raise _forbidden("lost_the_helm" if kind == "lead" else "failed_command" if helps else "npc_quartermaster")
    ship.opening[kind] = choice
    if action.get("standing"):
        ship.standing.append(kind)
    if kind == "aid":
        standing_orders.has_chosen(ship, "quartermaster")
    if fight.stage == "opening" and not flow.unanswered(fight):
        flow.start_step(fight, table)


def _sail_crew(fight: Fight, ship: Ship, seat: str, action: Json, table: Table) -> None:
    _require(seat, ship, "captain")
    ship.sail_crew = min(action["hands"], ship.sailors, sailor_actions(fight, ship))
    confide(table, ship, "sail_crew", hands=ship.sail_crew)


def _flee(_fight: Fight, ship: Ship, seat: str, action: Json, _table: Table) -> None:
    _require(seat, ship, "captain")
    ship.flee = action["on"]
    standing_orders.has_chosen(ship, "captain")
    if ship.flee:
        ship.standing_orders.pop("helm", None)


def _strike(fight: Fight, ship: Ship, seat: str, _action: Json, table: Table) -> None:
    _require(seat, ship, "captain")
    if ship.hidden and fight.surprise:
        raise_the_alarm(fight, table)
    meet_fate(fight, ship, "struck", table)
    flow.run_on(fight, table)


def _next(fight: Fight, action: Json, table: Table) -> None:
    (flow.play_npcs if action.get("npcs") else flow.move_on)(fight, table)
    if not is_over(fight):
        tell_the_situation(fight, table)


def _take_over(fight: Fight, action: Json, _table: Table) -> None:
    _ship(fight, action["ship"]).manual = action["on"]


def _board(fight: Fight, action: Json, table: Table) -> None:
    ship = _ship(fight, action["ship"])
    if not ship.is_fighting:
        raise _forbidden("out_of_the_fight", ship=ship.name)
    target = _target(fight, ship, action["target"])
    raise_the_alarm(fight, table)
    cast_off(fight, ship)
    cast_off(fight, target)
    fight.boarding = [ship.id, target.id]
    table.log("naval_grid.boarding.begins", ship=ship.name, target=target.name)


def _boarded(fight: Fight, action: Json, table: Table) -> None:
    winner, dead = action.get("winner"), action.get("dead", {})
    if not fight.boarding:
        raise _forbidden("no_boarding")
    if not {winner or fight.boarding[0], *dead} <= set(fight.boarding):
        raise BadInput("naval_grid.unknown_ship")
    end_boarding(fight, winner, dead, table)
    flow.run_on(fight, table)


def _morale(fight: Fight, action: Json, table: Table) -> None:
    ship = _ship(fight, action["ship"])
    if ship.monster:
        raise _forbidden("no_crew", ship=ship.name)
    if ship.morale_settled or not is_over(fight):
        raise _forbidden("morale_once")
    before = ship.morale
    ship.morale = changed_morale(before, action["amount"], action.get("cook", 0), ship.pc_cook)
    ship.morale_settled = True
    confide(table, ship, "morale_changed", before=before, after=ship.morale)


_TURN_ORDERS: dict[str, Callable[[Fight, Ship, str, Json], None]] = {
    "course": _course,
    "fire": _fire,
    "reload": _reload,
    "patch": _patch,
    "look": _look,
    "weapon": _weapon,
    "dive": _dive,
    "ready": _ready,
    "clear": _clear,
}
_STANDING_ORDERS: dict[str, Callable[[Fight, Ship, str, Json, Table], None]] = {
    "aid": _opening_choice,
    "lead": _opening_choice,
    "sail_crew": _sail_crew,
    "flee": _flee,
    "strike": _strike,
    "order": _order,
    "aim": _aim,
    "deed": _deed,
}
_GM_ACTIONS: dict[str, Callable[[Fight, Json, Table], None]] = {
    "next": _next,
    "skip": lambda fight, _action, table: pace.skip(fight, table),
    "paint": paint,
    "take_over": _take_over,
    "board": _board,
    "boarded": _boarded,
    "morale": _morale,
}
_MONSTER_ORDERS = ("course", "weapon", "dive", "ready", "clear", "lead", "flee", "order", "aim")
#: The post whose choice an order for one turn is.
_POSTS_OF_ORDERS: dict[str, Post] = {"course": "helmsman", "fire": "gunner", "patch": "carpenter", "look": "lookout"}
#: The actions that only give an order and wait.
POOLED = frozenset({*_TURN_ORDERS, "aid", "lead", "sail_crew", "flee"})
