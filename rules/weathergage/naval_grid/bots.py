"""Filling in a turn's orders: what stands, and else what the officers think best.

Bots read their own ship, what can be seen of the enemy, and their lookout's reports. The orders cards
(``naval_grid.temperament.*`` in the wording) describe what is here: change the two together.
"""

from math import ceil

from msgspec.structs import replace

from . import helm, officers
from .calls import can_snipe
from .crew import acts_as_pc, sailor_actions
from .damage import can_close_a_leak
from .geometry import MOVES_PER_STEP, distance, in_arc, nearest, offset, pose_of, track
from .goals import journey_of
from .guns import GunWork, is_a_popgun, may_use, weapon_bears, work_the_guns
from .lookouts import facts_about
from .sailing import carried_by_headway, planned_poses, rig_of
from .state import Fight, Orders, Ship
from .steering import best_course, clamp_to_horizon
from .tactics import Plan
from .terms import SHOTS

#: The orders that are what the book's captains do anyway, with the goal by which `steering` knows each.
_BOOK_GOALS = {"abeam": "broadside", "ram": "ram", "open": "flee"}


def is_beaten(fight: Fight, ship: Ship) -> bool:
    """Below her breaking point; or, where crews have nerve, once that is broken."""
    if fight.rules.switches.nerve and not ship.monster:
        return ship.nerve.resolve == "broken"
    return ship.breaking_point > 0 and ship.hull < breaking_hull(ship)


def breaking_hull(ship: Ship) -> int:
    """Her breaking point, in hull points."""
    return ceil(ship.maximum * ship.breaking_point / 100)


def is_fleeing(fight: Fight, ship: Ship, free: bool) -> bool:
    """The captain's order stands. Left `free`, a runner flees from the start, and the others once beaten."""
    if ship.flee is not None:
        return ship.flee
    if fight.goals and journey_of(fight, ship):
        return True
    if not free or ship.fort:
        return False
    if ship.temperament == "runner" or (ship.monster and not ship.weapons):
        return True
    return ship.hull > ship.threshold and is_beaten(fight, ship)


def strikes(fight: Fight, ship: Ship) -> bool:
    """A beaten runner strikes under the enemy's guns; a gunner only if it can neither move nor fire; a rammer never."""
    if ship.temperament not in ("gunner", "runner") or not is_beaten(fight, ship):
        return False
    if ship.flee is False or ship.orders.moves is not None:
        return False
    if ship.temperament == "gunner" and (ship.points or 0 in ship.loading):
        return False
    return any(in_arc(*offset(pose_of(foe), ship.x, ship.y), foe.range, foe.arc) for foe in fight.foes(ship))


def sail_crew(fight: Fight, ship: Ship) -> int:
    """The sails come first, unless that would leave the guns with nobody, or in the adventure edition with too few."""
    actions = sailor_actions(fight, ship)
    enough = ship.sailors + (ship.gunners // 2 if fight.edition == "adventure" else 0)
    if actions > enough or ship.monster or fight.rules.switches.short_crews_forbidden:
        return ship.sailors
    return max(1, actions * ship.sailors // (ship.sailors + ship.gunners))


def aid(ship: Ship) -> str:
    return "repairs" if ship.countdown else "trouble" if ship.troubles else "guns" if any(ship.loading) else "sails"


def lead(fight: Fight, ship: Ship) -> str:
    """Go first with a blow in hand and the enemy near; otherwise let the enemy show its course."""
    in_hand = ship.monster or ship.temperament == "rammer" or 0 in ship.loading
    for foe in fight.foes(ship) if in_hand else ():
        if distance(ship, foe) <= (ship.range or 1) + 1:
            return "first"
    return "last"


def crowds_on_sail(fight: Fight, ship: Ship, free: bool) -> bool:
    """This call comes before the course is settled, since it changes which can be steered."""
    if not officers.is_short_of_way(ship):
        return False
    if order := ship.standing_orders.get("call"):
        return order == "sail"
    return would_crowd_on_sail(fight, ship, free)


def would_crowd_on_sail(fight: Fight, ship: Ship, free: bool) -> bool:
    foe = helm.quarry(fight, ship)
    is_racing = is_fleeing(fight, ship, free) or bool(foe and foe.merchant and distance(ship, foe) > 1)
    return officers.wants_sail(fight, ship, foe, is_racing)


def own_orders(fight: Fight, ship: Ship, free: bool) -> Orders:
    """The turn as her officers would play it had nobody given an order. They still make for the enemy named."""
    orders = Orders()
    complete(fight, replace(ship, standing_orders={}), orders, free)
    return orders


def complete(fight: Fight, ship: Ship, orders: Orders, free: bool) -> tuple[GunWork, Plan | None]:
    """Fill in what nobody has ordered for this turn. It returns the work at the guns, and what the course promises."""
    foes = fight.foes(ship)
    foe = foes[0] if len(foes) == 1 else helm.quarry_among(fight, ship, foes) if foes else None
    if foe is None and not fight.bounded and not ship.standing_orders:
        orders.fire = orders.fire or "hold"
        return work_the_guns(fight, ship, bool(orders.reload)), None
    fleeing = is_fleeing(fight, ship, free)
    if ship.monster:
        _complete_monster(fight, ship, orders, foe, fleeing)
        return ([], [], 0), None
    job = "rest"
    if orders.patch is None and (ship.hull < ship.maximum or ship.troubles):
        job = ship.standing_orders.get("repair") or officers.repair_order(fight, ship)
    if orders.reload is None:
        orders.reload = job != "all_hands" and (orders.patch is None or _can_spare_the_gunners(fight, ship))
    work = _loading, ready, spare = work_the_guns(fight, ship, orders.reload)
    plan, bears = _steer(fight, ship, orders, foe, fleeing, work)
    if orders.fire is None:
        orders.fire = "hold"
        # Worth ordering only if the guns may bear, or the log would fill with lapsed orders.
        if ready and foe and (bears or len(foes) > 1):
            _lay_the_guns(fight, ship, orders, foe, plan, fleeing)
    if orders.patch is None:
        is_patching = job in ("patch", "all_hands") and "holed" not in ship.troubles
        orders.patch = is_patching and ship.can_patch and can_close_a_leak(fight, ship, spare)
        for trouble in ship.troubles:
            if trouble == job:
                orders.mend = trouble
    if foe:
        if orders.facts is None and acts_as_pc(fight, ship, "lookout"):
            _keep_watch(fight, ship, orders, foe, plan)
        if ship.has_call and plan:
            _make_a_call(fight, ship, orders, foe, plan)
        if ship.weapons:
            _pick_weapons(fight, ship, orders, foe)
    return work, plan


def _can_spare_the_gunners(fight: Fight, ship: Ship) -> bool:
    """From the leaks, that is."""
    return not ship.is_foundering or not officers.patching_saves_her(fight, ship)


def _steer(
    fight: Fight, ship: Ship, orders: Orders, foe: Ship | None, fleeing: bool, work: GunWork
) -> tuple[Plan | None, bool]:
    """Settle the course, and say whether the guns may bear on it."""
    order = ship.standing_orders.get("helm") if ship.standing_orders and orders.moves is None else None
    if fight.is_plain_sailing and (order is None or order in _BOOK_GOALS):
        if orders.moves is not None or foe is None:
            return None, True
        # Against a monster a ram does a tenth of what the guns do.
        order = order or ("open" if fleeing else "ram" if ship.temperament == "rammer" and not foe.monster else "abeam")
        orders.moves, bears = _by_the_book(fight, ship, foe, _BOOK_GOALS[order], ship.range, _steps_to_wait(work))
        orders.ram = order == "ram"
        return None, bears
    if orders.moves is None and (
        order == "anchor" or (ship.anchored and order is None and _rides_at_anchor(ship, foe))
    ):
        orders.moves, orders.anchor = (), True
    is_given = orders.moves is not None
    style = order if order in helm.STYLES else helm.own_style(fight, ship, foe, fleeing)
    plan = helm.plan_course(fight, ship, foe, style, work, orders.moves)
    if style in ("abeam", "rake"):
        # The other officers judge the course by all that it gives.
        plan = helm.plan_course(fight, ship, foe, "bold", work, plan.moves)
    orders.moves = plan.moves
    if not is_given:
        orders.ram = style == "ram"
    if order == "board" or (not is_given and style == "chase"):
        orders.grapple = True
    return plan, is_given or plan.shot > 0


def course_under(fight: Fight, ship: Ship, foe: Ship | None, order: str, work: GunWork) -> tuple[str, ...]:
    """What a helm order would come to in this turn."""
    if fight.is_plain_sailing and order in _BOOK_GOALS and not ship.monster:
        return _by_the_book(fight, ship, foe, _BOOK_GOALS[order], ship.range, _steps_to_wait(work))[0] if foe else ()
    return helm.plan_course(fight, ship, foe, order, work).moves if order in helm.STYLES else ()


def _steps_to_wait(work: GunWork) -> int:
    """Before she can fire: none, one, or more."""
    loading, ready, _spare = work
    return 0 if ready else 1 if 0 in loading else 2


def _rides_at_anchor(ship: Ship, foe: Ship | None) -> bool:
    """A ship that the scenario has anchored stays so until an enemy comes near."""
    return foe is None or distance(ship, foe) > max(ship.range, foe.range) + MOVES_PER_STEP


def _by_the_book(fight: Fight, ship: Ship, foe: Ship, goal: str, reach: int, wait: int) -> tuple[tuple[str, ...], bool]:
    ahead, abeam = offset((ship.x, ship.y, ship.heading), foe.x, foe.y)
    ahead, abeam = clamp_to_horizon(ahead, abeam, 0 if goal == "ram" else reach)
    points, most = ship.points + (ship.aided == "sails") if ship.points else 0, MOVES_PER_STEP * ship.turn_cost
    # Everyone saw the enemy's last broadside, and knows how long guns take to load.
    threat = foe.range if fight.step - foe.fired >= fight.rules.reload_steps else 0
    enemy = (abeam, -ahead, (foe.heading - ship.heading) % 4 if threat else 0)
    return best_course(goal, reach, ship.turn_cost, points if points < most else most, enemy, threat, wait)


def likeliest_mark(fight: Fight, ship: Ship, quarry: Ship, plan: Plan | None) -> Ship:
    """A course that gives no shot at her quarry may give one at another."""
    if plan and not plan.shot and not ship.aim and len(foes := fight.foes(ship)) > 1:
        return nearest(ship, [other for other in foes if other is not quarry])
    return quarry


def _lay_the_guns(fight: Fight, ship: Ship, orders: Orders, foe: Ship, plan: Plan | None, fleeing: bool) -> None:
    order, orders.target = ship.standing_orders.get("guns"), ship.aim
    if order is None:
        foe = likeliest_mark(fight, ship, foe, plan)
        order = officers.guns_order(fight, ship, foe, plan, fleeing)
        if plan and (order != "round" or helm.prize_of(fight, ship.side)):
            orders.target = foe.id
    orders.fire = order if order in ("hold", "close") else "best" if plan else "arc"
    orders.shot = order if order in SHOTS else "round"


def _keep_watch(fight: Fight, ship: Ship, orders: Orders, foe: Ship, plan: Plan | None) -> None:
    """A call takes the place of the step's question."""
    order = ship.standing_orders.get("watch")
    if not order and plan and fight.rules.switches.lookouts_call and not ship.fort:
        order = officers.watch_order(fight, foe, plan)
    orders.facts, orders.watched = (), foe.id
    if not order or order == "study":
        orders.facts = officers.questions(fight, foe) if order or plan is None or ship.open_dice else ()
    elif order == "weak_point":
        orders.lookout_call = "weak_point" if orders.fire != "hold" else None
    elif order == "course":
        orders.lookout_call = "course"
    elif order == "snipe":
        orders.lookout_call = "snipe" if plan is None or can_snipe(fight, foe, plan.gap) else None
    elif order in facts_about(foe):
        orders.facts = (order,)


def _make_a_call(fight: Fight, ship: Ship, orders: Orders, foe: Ship, plan: Plan) -> None:
    call = ship.standing_orders.get("call") or officers.call_order(fight, ship, foe, plan, orders.shot)
    if call and officers.is_the_moment(call, ship, foe, plan) and (call != "double" or orders.fire != "hold"):
        orders.call = call


def _pick_weapons(fight: Fight, ship: Ship, orders: Orders, foe: Ship) -> None:
    """For each post, the first of its weapons that is loaded and will bear. Holding fire holds these too.

    Unless told to, a lookout does not shoot while making a call, nor, having calls to make, for a mere scratch.
    """
    moves = orders.moves or ()
    for index, weapon in enumerate(ship.weapons):
        if weapon.wait:
            continue
        has_calls = weapon.post == "lookout" and fight.rules.switches.lookouts_call
        if has_calls and (orders.lookout_call or is_a_popgun(fight, ship, weapon, foe)):
            continue
        if weapon.range < distance(ship, foe) - len(moves) - fight.rules.switches.headway:
            continue
        if (
            weapon.post in orders.weapons
            or not may_use(fight, ship, weapon)
            or ship.standing_orders.get("guns") == "hold"
        ):
            continue
        poses = track((ship.x, ship.y, ship.heading), moves)
        if fight.bounded:
            poses = list(planned_poses(fight, ship, moves, orders.anchor))
        elif "advance" not in moves and not orders.anchor and fight.rules.switches.headway:
            poses.append(carried_by_headway(None, poses[-1], rig_of(fight, ship)) or poses[-1])
        for pose in poses:
            if weapon_bears(fight, weapon, pose, foe):
                orders.weapons[weapon.post] = (index, ship.aim)
                break


def _complete_monster(fight: Fight, monster: Ship, orders: Orders, foe: Ship | None, fleeing: bool) -> None:
    """Close under water with the first attack that is ready, and come up only to use it."""
    orders.fire, order = "hold", monster.standing_orders.get("helm")
    if orders.moves is None:
        attack = next((attack for attack in monster.weapons if not attack.wait), None)
        if order or foe is None or fight.bounded:
            style = order if order in helm.STYLES else helm.own_style(fight, monster, foe, fleeing)
            orders.moves = () if order == "anchor" else helm.plan_course(fight, monster, foe, style, ([], [], 0)).moves
        elif fleeing or not monster.weapons:
            orders.moves, _bears = _by_the_book(fight, monster, foe, "flee", 0, 1)
        else:
            planned = attack or monster.weapons[0]
            orders.moves, _bears = _by_the_book(fight, monster, foe, planned.arc, planned.range, 0 if attack else 1)
    if foe:
        _pick_weapons(fight, monster, orders, foe)
    if orders.dive is None:
        index, _target = orders.weapons.get("gunner", (-1, ""))
        orders.dive = monster.submerged_exposure < 0 and (index < 0 or monster.weapons[index].from_below)
