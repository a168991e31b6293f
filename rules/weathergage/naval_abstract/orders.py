"""Carrying out an action: who may give it, when, and what then follows by itself."""

from collections.abc import Callable

from ..core.data import Json
from ..core.errors import BadInput, NotAllowed, NotOpen
from ..core.seats import GM, within
from ..core.table import Table
from . import boarding, clash, flow, melee, play, positioning, standing_orders
from .ending import leave_fight
from .state import CLOSE, NAME, Fight, Person, Ship


def commands(seat: str, other: str) -> bool:
    """The GM acts for anyone, a side for its ships, and a ship for its crew."""
    return seat == GM or within(other, seat)


def steers(seat: str, ship: Ship) -> bool:
    """Anyone on deck may give the ship's course and its target."""
    return commands(seat, ship.seat) or any(person.seat == seat for person in ship.on_deck())


def apply(fight: Fight, seat: str, action: Json, table: Table) -> None:
    kind = action["type"]
    if kind in _GM_ONLY and seat != GM:
        raise NotAllowed("gm_only")
    if "result" in action and seat != GM and table.real_dice == "nobody":
        raise NotAllowed(f"{NAME}.no_own_dice")
    if fight.grapple and kind not in _WHILE_GRAPPLED:
        raise NotOpen(f"{NAME}.grappled")
    flow.open_card(fight, table)
    _ORDERS[kind](fight, seat, action, table)
    if kind not in _GO_NO_FURTHER:
        play.carry_on(fight, table)


def _ship(fight: Fight, ship_id: str) -> Ship:
    if ship_id not in fight.ships:
        raise BadInput(f"{NAME}.unknown_ship", ship=ship_id, known=list(fight.ships))
    if not fight.ships[ship_id].fighting:
        raise NotOpen(f"{NAME}.out_of_the_fight", ship=fight.ships[ship_id].name)
    return fight.ships[ship_id]


def _own_ship(fight: Fight, seat: str, action: Json) -> Ship:
    ship = _ship(fight, action["ship"])
    if not steers(seat, ship):
        raise NotAllowed(f"{NAME}.not_yours")
    return ship


def _enemy(fight: Fight, ship: Ship, action: Json) -> Ship:
    """The enemy named, or else the obvious one."""
    if "enemy" not in action:
        return next(iter(fight.enemies_within(ship, CLOSE)), None) or clash.target_of(fight, ship)
    enemy = _ship(fight, action["enemy"])
    if enemy.side == ship.side:
        raise BadInput(f"{NAME}.not_an_enemy", ship=enemy.name)
    return enemy


def _person(fight: Fight, seat: str, action: Json) -> tuple[Ship, Person]:
    who = action.get("who", seat)
    for ship in fight.ships.values():
        for person in ship.crew:
            if person.seat == who:
                if not commands(seat, who):
                    raise NotAllowed(f"{NAME}.not_yours")
                return ship, person
    raise BadInput(f"{NAME}.unknown_person", who=who)


def _ready_person(fight: Fight, seat: str, action: Json) -> tuple[Ship, Person]:
    ship, person = _person(fight, seat, action)
    _ship(fight, ship.id)
    if person.aboard:
        raise NotOpen(f"{NAME}.away", who=person.name)
    if person.done:
        raise NotOpen(f"{NAME}.already_acted", who=person.name)
    return ship, person


def _require_stage(fight: Fight, stage: str) -> None:
    if fight.stage != stage:
        raise NotOpen(f"{NAME}.not_now.{fight.stage}")


def _require_part(fight: Fight, ship: Ship) -> None:
    _require_stage(fight, "clash")
    if fight.active != ship.id:
        raise NotOpen(f"{NAME}.not_its_turn", ship=fight.ships[fight.active].name)


def _roll(fight: Fight, seat: str, action: Json, table: Table) -> None:
    """One person's roll, or every roll left to a seat that commands several."""
    _require_stage(fight, action["skill"])
    rollers = [(ship, person) for ship, person in flow.yet_to_act(fight) if commands(seat, person.seat)]
    for ship, person in rollers if rollers and "who" not in action else [_ready_person(fight, seat, action)]:
        positioning.roll_for_position(fight, ship, person, action.get("result"), table)


def _course(fight: Fight, seat: str, action: Json, table: Table) -> None:
    ship = _own_ship(fight, seat, action)
    _require_stage(fight, "course")
    slower = positioning.outrun(fight, ship)
    if "enemy" in action:
        named = _enemy(fight, ship, action)
        slower = [enemy for enemy in slower if enemy is named]
    if not slower:
        raise NotOpen(f"{NAME}.not_faster", ship=ship.name)
    if action["course"] == "flee":
        positioning.flee(fight, ship, table)
        return
    for enemy in slower:
        positioning.set_course(fight, ship, enemy, action["course"], table)


def _act(fight: Fight, seat: str, action: Json, table: Table) -> None:
    _require_stage(fight, "clash")
    ship, person = _ready_person(fight, seat, action)
    _require_part(fight, ship)
    play.take_action(fight, ship, person, action, _enemy(fight, ship, action), table)


def _order(fight: Fight, seat: str, action: Json, _table: Table) -> None:
    ship, person = _person(fight, seat, action)
    _ship(fight, ship.id)
    if not standing_orders.exists(fight, action["order"]):
        raise NotOpen(f"{NAME}.{'no_bouts' if action['order'] == 'grapple' else 'cannot_demand'}")
    person.order = action["order"]


def _steer(fight: Fight, seat: str, action: Json, _table: Table) -> None:
    _own_ship(fight, seat, action).intent = action["intent"]


def _guns(fight: Fight, seat: str, action: Json, _table: Table) -> None:
    _own_ship(fight, seat, action).holds_fire = action["hold"]


def _deed(fight: Fight, seat: str, action: Json, _table: Table) -> None:
    ship, person = _person(fight, seat, action)
    if not melee.is_in_bouts(fight) or ship.id not in fight.grapple:
        raise NotOpen(f"{NAME}.no_boarding")
    fight.melee.deeds[person.seat] = action["deed"]


def _aim(fight: Fight, seat: str, action: Json, table: Table) -> None:
    ship = _own_ship(fight, seat, action)
    clash.aim(fight, ship, _enemy(fight, ship, action), table)


def _commanded_ship(fight: Fight, seat: str, action: Json) -> Ship:
    """One PC can neither forfeit the others' actions nor surrender for them."""
    ship = _ship(fight, action["ship"])
    if not commands(seat, ship.seat):
        raise NotAllowed(f"{NAME}.not_yours")
    return ship


def _end_turn(fight: Fight, seat: str, action: Json, table: Table) -> None:
    _require_part(fight, _commanded_ship(fight, seat, action))
    flow.end_part(fight, table)


def _strike(fight: Fight, seat: str, action: Json, table: Table) -> None:
    leave_fight(fight, _commanded_ship(fight, seat, action), "struck", table)


def _award(fight: Fight, _seat: str, action: Json, table: Table) -> None:
    clash.award(_ship(fight, action["ship"]), action["kind"], action.get("count", 1), table)


def _judge(fight: Fight, seat: str, action: Json, table: Table) -> None:
    """A free action earns nothing unless the GM says so."""
    ship, person = _person(fight, seat, action)
    if person.free_action is None:
        raise NotOpen(f"{NAME}.nothing_to_judge", who=person.name)
    person.free_action, person.doubled = None, False
    if "kind" in action:
        clash.award(ship, action["kind"], action.get("count", 1), table)
    else:
        table.log(f"{NAME}.event.no_award", who=person.name)


_ORDERS: dict[str, Callable[[Fight, str, Json, Table], None]] = {
    **dict.fromkeys(clash.ACTIONS, _act),
    "roll": _roll,
    "course": _course,
    "aim": _aim,
    "end_turn": _end_turn,
    "strike": _strike,
    "order": _order,
    "steer": _steer,
    "guns": _guns,
    "deed": _deed,
    "proceed": lambda fight, _seat, _action, table: play.proceed(fight, table),
    "skip": lambda fight, _seat, _action, table: play.skip(fight, table),
    "award": _award,
    "judge": _judge,
    "capture": lambda fight, _seat, action, table: boarding.capture(fight, _ship(fight, action["ship"]), table),
    "release": lambda fight, _seat, _action, table: boarding.release(fight, table),
    "melee": lambda fight, _seat, _action, table: play.settle_boarding(fight, table),
    "recall": lambda fight, seat, action, table: boarding.come_back(*_person(fight, seat, action), table),
}
_GM_ONLY = frozenset({"proceed", "skip", "award", "judge", "capture", "release", "melee", "recall"})
#: These only say what is to be done, and can be changed until it is.
STANDING = frozenset({"order", "steer", "guns", "deed"})
_WHILE_GRAPPLED = _GM_ONLY - {"proceed"} | STANDING | {"strike"}
_GO_NO_FURTHER = STANDING | {"proceed", "skip", "end_turn", "aim"}
