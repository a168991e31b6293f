"""One ship's turn: its orders carried out in full before the next ship starts."""

from ..core.table import Table
from . import calls, standing_orders
from .announcing import announce, confide
from .boarding import fight_a_bout, grapple, melee_of, prey_alongside
from .crew import spare_actions
from .damage import patch
from .geometry import Pose, distance, gap, is_close, pose_of, track
from .guns import (
    GunWork,
    battery_bearing,
    change_depth,
    fire_broadside,
    rakes,
    range_modifier,
    report_loading,
    use_weapon,
    weapon_bears,
)
from .helm import quarry
from .lookouts import observe, sight_if_close
from .movement import be_carried, is_barred, make_move, ram, ram_victim, try_to_float_off
from .sailing import Rig, carried_by_current, carried_by_headway, move_cost, rig_of
from .state import Fight, Orders, Ship
from .terms import MOMENTS
from .terrain import known_sea
from .trouble import mend, take_the_toll


def play_turn(fight: Fight, ship: Ship, work: GunWork, table: Table) -> None:
    """Call, load, move and fire, then look and repair. An order that has become impossible lapses, with its reason."""
    orders = ship.orders
    loading, ready, spare = work
    if table.recording:
        _report_start(fight, ship, work, table)
    ship.loading, ship.anchored = loading, orders.anchor
    if ship.monster:
        change_depth(ship, bool(orders.dive), table)
    elif orders.call or orders.lookout_call:
        _make_the_calls(fight, ship, table)
    if orders.fire == "hold":
        ready = []
    if ship.grounded_from:
        try_to_float_off(fight, ship, table)
        orders.moves, orders.anchor = (), True
    if orders.moves or ready or orders.weapons or fight.bounded or fight.rules.switches.headway:
        _move_and_fire(fight, ship, ready, table)
    if ship.fate == "fighting":
        if orders.grapple or orders.call == "demand" or orders.lookout_call == "snipe":
            _come_alongside(fight, ship, table)
        if orders.facts:
            _look(fight, ship, table)
        if orders.mend and orders.mend in ship.troubles:
            mend(fight, ship, orders.mend, table)
        elif orders.patch:
            patch(fight, ship, spare, table)
    _end_turn(fight, ship, table)


def play_grappled_turn(fight: Fight, ship: Ship, table: Table) -> None:
    """All hands are fighting, so nobody sails, fires or repairs. The boarders' turn brings the next bout."""
    melee = melee_of(fight, ship)
    if melee and melee.attacker == ship.id:
        fight_a_bout(fight, melee, table)
    _end_turn(fight, ship, table)


def _end_turn(fight: Fight, ship: Ship, table: Table) -> None:
    if ship.troubles:
        take_the_toll(fight, ship, table)
    if ship.boons:
        ship.boons = [boon for boon in ship.boons if boon in ("brace", "course")]
    ship.orders = Orders()


def _report_start(fight: Fight, ship: Ship, work: GunWork, table: Table) -> None:
    loading, ready, spare = work
    report_loading(fight, ship, loading, spare_actions(fight, ship) - spare, table)
    if not ready and ship.orders.fire != "hold":
        confide(table, ship, "lapse.not_loaded")
    if not ship.orders.moves and not ship.is_held_fast:
        key = "anchors" if ship.orders.anchor and fight.rules.switches.headway else "holds"
        announce(table, ship, key if ship.points or key == "anchors" else "becalmed", plainly=key, minor=True)


def _make_the_calls(fight: Fight, ship: Ship, table: Table) -> None:
    orders = ship.orders
    if orders.call == "double":
        calls.prepare(fight, ship, "double", table)
    elif orders.call == "brace":
        calls.prepare(fight, ship, "brace", table)
    if orders.lookout_call and orders.lookout_call != "snipe":
        calls.hail_the_deck(fight, ship, orders.lookout_call, table)


def _move_and_fire(fight: Fight, ship: Ship, ready: list[int], table: Table) -> None:
    """Her moves, then her headway and the current, with her guns fired at whichever point her orders name."""
    orders, loaded, unseen = ship.orders, len(ready), ship.hidden
    rig, made, has_advanced = rig_of(fight, ship), 0, False
    for move in orders.moves or ():
        cost = _cost_of_going_on(fight, ship, rig, move, made, table)
        if cost is None:
            break
        if ready or orders.weapons:
            _open_fire(fight, ship, ready, made, rig, table)
            if ship.fate != "fighting" or (unseen and _was_sighted(ship, table)):
                break
        make_move(fight, ship, move, cost, table)
        made, has_advanced = made + 1, has_advanced or move == "advance"
        if unseen:
            sight_if_close(fight, table)
        if orders.ram and move == "advance" and ship.is_fighting:
            _ram_if_she_can(fight, ship, table)
        if ship.fate != "fighting" or (unseen and made < len(orders.moves or ()) and _was_sighted(ship, table)):
            break
    if not orders.anchor and (fight.bounded or (rig.has_headway and not has_advanced)):
        _drift(fight, ship, ready, made, rig, has_advanced, table)
    if (ready or orders.weapons) and ship.fate == "fighting":
        _open_fire(fight, ship, ready, made, None, table)
    if table.recording and ship.is_fighting:
        _report_lapses(ship, loaded > 0 and len(ready) == loaded, table)


def _cost_of_going_on(fight: Fight, ship: Ship, rig: Rig, move: str, made: int, table: Table) -> int | None:
    """What the next move costs, or None if it lapses."""
    cost = move_cost(rig, ship.heading, move, not made)
    if made >= rig.most_moves or ship.grounded_from:
        return None
    if not ship.points or cost > ship.points:
        confide(table, ship, "lapse.no_points", cost=cost, points=ship.points)
        return None
    if fight.bounded and move == "advance" and is_barred(fight, ship):
        confide(table, ship, "lapse.barred")
        return None
    return cost


def _ram_if_she_can(fight: Fight, ship: Ship, table: Table) -> None:
    if victim := ram_victim(fight, ship, ship.x, ship.y):
        ship.orders.ram = False
        ram(fight, ship, victim, table)
        standing_orders.carried_out(ship, "helm", "ram")


def _drift(fight: Fight, ship: Ship, ready: list[int], made: int, rig: Rig, has_advanced: bool, table: Table) -> None:
    sea = known_sea(fight, ship.side) if fight.bounded else None
    for by in ("headway", "current")[has_advanced : 2 if sea else 1]:
        if ship.fate != "fighting" or ship.grounded_from or not rig.most_moves:
            return
        here = ship.x, ship.y, ship.heading
        pose = carried_by_headway(sea, here, rig) if by == "headway" else carried_by_current(sea, here)
        if pose:
            if ready or ship.orders.weapons:
                _open_fire(fight, ship, ready, made, pose, table)
            be_carried(fight, ship, pose, by, table)
            if ship.hidden:
                sight_if_close(fight, table)


def _open_fire(fight: Fight, ship: Ship, ready: list[int], made: int, onward: Rig | Pose | None, table: Table) -> None:
    """`onward` is what is still to come: more moves under a rig, a drift to a pose, or nothing."""
    orders = ship.orders
    if ready and (orders.fire not in MOMENTS or _is_the_moment(orders.fire, made, onward is None)):
        here = ship.x, ship.y, ship.heading
        for foe in _targets(fight, ship, orders.target):
            battery = battery_bearing(fight, ship, here, foe)
            if battery is None or battery not in ready:
                continue
            if orders.fire in ("best", "close") and _waits(fight, ship, foe, battery, made, onward):
                continue
            ready.remove(battery)
            if fire_broadside(fight, ship, battery, foe, orders.shot, made > 0, table):
                standing_orders.carried_out(ship, "helm", "rake")
    if orders.weapons:
        _use_weapons(fight, ship, orders.weapons, table)


def _waits(fight: Fight, ship: Ship, foe: Ship, battery: int, made: int, onward: Rig | Pose | None) -> bool:
    """Whether a gunner who picks the moment lets this one pass."""
    here, moves = pose_of(ship), ship.orders.moves or ()
    if ship.orders.fire == "close" and not _is_sure(fight, ship, here, foe):
        return True
    if onward is None:
        return False
    later = [onward] if isinstance(onward, tuple) else track(here, moves[made:])[1:]
    if isinstance(onward, Rig) and "advance" not in moves:
        later.append(carried_by_headway(known_sea(fight, ship.side), later[-1], onward) or later[-1])
    for pose in later:
        still_bears = battery_bearing(fight, ship, pose, foe) == battery
        if still_bears and _worth(fight, ship, pose, foe) > _worth(fight, ship, here, foe):
            return True
    return False


def _report_lapses(ship: Ship, has_not_fired: bool, table: Table) -> None:
    if has_not_fired and ship.orders.fire not in ("best", "close"):
        confide(table, ship, "lapse.no_arc")
    for index, _target in ship.orders.weapons.values():
        if index >= 0:
            confide(table, ship, "lapse.weapon", weapon=ship.weapons[index].name)


def _worth(fight: Fight, ship: Ship, pose: Pose, foe: Ship) -> int:
    skill = ship.officers["gunner"].skills["cannon"] + range_modifier(fight, ship, pose, foe, ship.orders.shot)
    return skill * (100 + fight.rules.gunnery.rake_percent * rakes(fight, pose, foe))


def _is_sure(fight: Fight, ship: Ship, pose: Pose, foe: Ship) -> bool:
    return is_close(gap(pose[0], pose[1], foe.x, foe.y), ship.range) or rakes(fight, pose, foe)


def _is_the_moment(moment: str | None, made: int, last: bool) -> bool:
    """A moment that the course never reaches falls at its end."""
    wanted = MOMENTS.index(moment)
    return made == wanted or (last and made < wanted)


def _was_sighted(ship: Ship, table: Table) -> bool:
    """For a ship that began its turn unseen: being seen ends its course."""
    if not ship.hidden:
        confide(table, ship, "lapse.sighted")
    return not ship.hidden


def _targets(fight: Fight, ship: Ship, wanted: str) -> list[Ship]:
    """The enemy named, or else all of them: the nearest first, and those already sinking last."""
    foes = fight.foes(ship)
    if wanted:
        return [foe for foe in foes if foe.id == wanted]
    return foes if len(foes) < 2 else sorted(foes, key=lambda foe: (foe.countdown > 0, distance(ship, foe)))


def _use_weapons(fight: Fight, ship: Ship, weapons: dict[str, tuple[int, str]], table: Table) -> None:
    for post, (index, wanted) in list(weapons.items()):
        for foe in _targets(fight, ship, wanted) if index >= 0 else ():
            if weapon_bears(fight, ship.weapons[index], (ship.x, ship.y, ship.heading), foe):
                del weapons[post]
                use_weapon(fight, ship, ship.weapons[index], foe, table)
                break


def _come_alongside(fight: Fight, ship: Ship, table: Table) -> None:
    """Once she has moved and fired: the lookout's shot, the captain's demand, then the grapples."""
    foe = quarry(fight, ship)
    if foe and ship.orders.lookout_call == "snipe" and calls.can_snipe(fight, foe, distance(ship, foe)):
        calls.snipe(fight, ship, foe, table)
    if foe and ship.orders.call == "demand" and calls.is_within_hail(ship, foe):
        calls.demand_surrender(fight, ship, foe, table)
        standing_orders.carried_out(ship, "call", "demand")
    if foe and ship.orders.grapple and (prey := prey_alongside(fight, ship, pose_of(ship), foe.id)):
        grapple(fight, ship, prey, table)
        if ship.grappled:
            standing_orders.carried_out(ship, "helm", "board")


def _look(fight: Fight, ship: Ship, table: Table) -> None:
    targets, facts = _targets(fight, ship, ship.orders.watched), ship.orders.facts or ()
    if not targets:
        confide(table, ship, "lapse.nothing_to_watch")
    elif observe(fight, ship, targets[0], facts, table):
        standing_orders.carried_out(ship, "watch", facts[0])
