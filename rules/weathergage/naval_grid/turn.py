"""One ship's turn: its orders carried out in full before the next ship starts."""

from ..core.table import Table
from . import calls, standing
from .boarding import fight_a_bout, grapple, melee_of, prey_alongside
from .crew import spare_actions
from .damage import patch
from .geometry import Pose, distance, gap, is_close, pose_of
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
from .helm import quarry_of
from .lookouts import observe, sight_if_close
from .movement import be_carried, is_barred, make_move, ram, ram_victim, try_to_float_off
from .sailing import Rig, carried_by_current, carried_by_headway, move_cost, planned_poses, rig_of
from .state import Fight, Orders, Ship
from .telling import announce, confide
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
    if orders.call or orders.lookout_call:
        _make_the_calls(fight, ship, table)
    if orders.fire == "hold":
        ready = []
    if ship.grounded_from:
        try_to_float_off(fight, ship, table)
        orders.moves, orders.anchor = (), True
    if orders.moves or ready or orders.weapons or fight.bounded or fight.rules.switches.headway:
        _Run(fight, ship, ready, table).make()
    if ship.fate == "fighting":
        if orders.grapple or orders.call == "demand":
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
    if orders.lookout_call:
        calls.hail_the_deck(fight, ship, orders.lookout_call, table)


class _Run:
    """A ship's moves, then her headway and the current, with her guns fired at whichever point her orders name."""

    __slots__ = ("fight", "has_advanced", "made", "ready", "ship", "table")

    def __init__(self, fight: Fight, ship: Ship, ready: list[int], table: Table) -> None:
        self.fight, self.ship, self.ready, self.table = fight, ship, ready, table
        self.made, self.has_advanced = 0, False

    def make(self) -> None:
        fight, ship, table = self.fight, self.ship, self.table
        orders, loaded, unseen = ship.orders, len(self.ready), ship.hidden
        moves, rig = orders.moves or (), rig_of(fight, ship)
        is_choosy = self.ready and orders.fire in ("best", "close")
        planned = planned_poses(fight, ship, moves, orders.anchor) if is_choosy else ()
        while ship.fate == "fighting":
            cost = self._cost_of_going_on(rig, moves[self.made], unseen) if self.made < len(moves) else None
            if cost is None:
                break
            self._open_fire(planned[self.made + 1 :], False)
            if (unseen and _was_sighted(ship, table)) or ship.fate != "fighting":
                break
            self._move(moves[self.made], cost)
        if (rig.has_headway or fight.bounded) and not orders.anchor:
            self._drift(rig)
        if ship.fate == "fighting":
            self._open_fire((), True)
        if table.recording and ship.is_fighting:
            self._report_lapses(loaded)

    def _cost_of_going_on(self, rig: Rig, move: str, unseen: bool) -> int | None:
        """What the next move costs, or None if it lapses."""
        ship, table = self.ship, self.table
        if (unseen and _was_sighted(ship, table)) or ship.grounded_from or self.made >= rig.most_moves:
            return None
        cost = move_cost(rig, ship.heading, move, not self.made)
        if not ship.points or cost > ship.points:
            confide(table, ship, "lapse.no_points", cost=cost, points=ship.points)
            return None
        if move == "advance" and (sea := known_sea(self.fight, ship.side)) and is_barred(sea, pose_of(ship)):
            confide(table, ship, "lapse.barred")
            return None
        return cost

    def _move(self, move: str, cost: int) -> None:
        fight, ship, table = self.fight, self.ship, self.table
        make_move(fight, ship, move, cost, table)
        self.made += 1
        if ship.hidden:
            sight_if_close(fight, table)
        if move != "advance":
            return
        self.has_advanced = True
        if ship.orders.ram and ship.is_fighting and (victim := ram_victim(fight, ship, ship.x, ship.y)):
            ship.orders.ram = False
            ram(fight, ship, victim, table)
            standing.carried_out(ship, "helm", "ram")

    def _drift(self, rig: Rig) -> None:
        fight, ship = self.fight, self.ship
        sea = known_sea(fight, ship.side)
        if ship.is_fighting and not (self.has_advanced or ship.is_held_fast):
            self._be_carried(carried_by_headway(sea, pose_of(ship), rig), "headway")
        if sea and ship.is_fighting and not ship.is_held_fast:
            self._be_carried(carried_by_current(sea, pose_of(ship)), "current")

    def _be_carried(self, pose: Pose | None, by: str) -> None:
        if pose:
            self._open_fire((pose,), False)
        if pose and self.ship.is_fighting:
            be_carried(self.fight, self.ship, pose, by, self.table)
            if self.ship.hidden:
                sight_if_close(self.fight, self.table)

    def _open_fire(self, later: tuple[Pose, ...], is_last: bool) -> None:
        """`later` are the places still to come, for a gunner who waits for the best."""
        orders = self.ship.orders
        if self.ready and (orders.fire not in MOMENTS or _is_the_moment(orders.fire, self.made, is_last)):
            self._fire(later if orders.fire in ("best", "close") else ())
        if orders.weapons:
            _use_weapons(self.fight, self.ship, orders.weapons, self.table)

    def _fire(self, later: tuple[Pose, ...]) -> None:
        fight, ship = self.fight, self.ship
        here, orders = (ship.x, ship.y, ship.heading), ship.orders
        for foe in _targets(fight, ship, orders.target):
            battery = battery_bearing(fight, ship, here, foe)
            if (
                battery is None
                or battery not in self.ready
                or (orders.fire == "close" and not _is_sure(fight, ship, here, foe))
            ):
                continue
            worth = _worth(fight, ship, here, foe) if later else 0
            if any(
                battery_bearing(fight, ship, pose, foe) == battery and _worth(fight, ship, pose, foe) > worth
                for pose in later
            ):
                continue
            self.ready.remove(battery)
            if fire_broadside(fight, ship, battery, foe, orders.shot, self.made > 0, self.table):
                standing.carried_out(ship, "helm", "rake")

    def _report_lapses(self, loaded: int) -> None:
        ship = self.ship
        if loaded and len(self.ready) == loaded and ship.orders.fire not in ("best", "close"):
            confide(self.table, ship, "lapse.no_arc")
        for index, _target in ship.orders.weapons.values():
            if index >= 0:
                confide(self.table, ship, "lapse.weapon", weapon=ship.weapons[index].name)


def _worth(fight: Fight, ship: Ship, pose: Pose, foe: Ship) -> int:
    skill = ship.officers["gunner"].skills["cannon"] + range_modifier(fight, ship, pose, foe)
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
    """Once she has moved and fired: the captain's demand, then the grapples."""
    foes = fight.foes(ship)
    foe = quarry_of(fight, ship, foes) if foes else None
    if foe and ship.orders.call == "demand" and calls.is_within_hail(ship, foe):
        calls.demand_surrender(fight, ship, foe, table)
        standing.carried_out(ship, "call", "demand")
    if foe and ship.orders.grapple and (prey := prey_alongside(fight, ship, pose_of(ship), foe.id)):
        grapple(fight, ship, prey, table)
        if ship.grappled:
            standing.carried_out(ship, "helm", "board")


def _look(fight: Fight, ship: Ship, table: Table) -> None:
    targets, facts = _targets(fight, ship, ship.orders.watched), ship.orders.facts or ()
    if not targets:
        confide(table, ship, "lapse.nothing_to_watch")
    elif observe(fight, ship, targets[0], facts, table):
        standing.carried_out(ship, "watch", facts[0])
