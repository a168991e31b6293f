"""What generals, commanders, heroes and the GM can do, and the rule against each when it is refused."""

from collections.abc import Callable
from dataclasses import dataclass

from ..core.data import Json
from ..core.errors import BadInput, NotAllowed, NotOpen
from ..core.seats import GM, side_of
from ..core.table import Table
from ..core.wording import text
from . import bots, hero_orders
from .commands import can_be_ordered, command_of, command_seat, ground_of, grounds_of, is_commanded, is_taken, units_of
from .deployment import posts_for
from .flow import Flow, open_card
from .movement import is_free, order_limit
from .reports import named, place_name
from .skipping import skip
from .state import GROUNDS, Aim, Battle, Ground, Post, Side, Unit, mustered, unit_by_id

#: What a battalion may be told to do when it faces an empty zone.
AIMS: dict[str, tuple[Aim, ...]] = {
    "left": ("best", "centre", "hold"),
    "centre": ("best", "reserve", "left", "right", "hold"),
    "right": ("best", "centre", "hold"),
}


@dataclass(slots=True)
class Giver:
    """Whoever gives an order: the GM, a side's general, or one of its commanders."""

    flow: Flow
    battle: Battle
    side: Side
    seat: str
    #: The commands whose units they may order.
    grounds: tuple[Ground, ...]

    @property
    def is_commander(self) -> bool:
        return self.seat not in (GM, self.side.id)

    @property
    def is_one_of_several(self) -> bool:
        """Whether their being ready leaves others of the side still to be heard."""
        return self.side.shared and self.seat != GM

    @property
    def is_ready(self) -> bool:
        return self.side.ready or self.seat in self.side.done

    def take_charge(self) -> None:
        """For the rest of the phase, the NPC general keeps out of it."""
        if not self.is_commander:
            self.side.directed = True
        elif self.seat not in self.side.steering:
            self.side.steering.append(self.seat)


def apply(flow: Flow, battle: Battle, seat: str, action: Json, table: Table) -> None:
    kind = action["type"]
    if battle.phase not in _PHASES[kind]:
        raise NotOpen("mass_battle.wrong_phase", phase=text(f"mass_battle.phase.{battle.phase}"))
    open_card(battle, table)
    if kind in _GMS_OWN and seat != GM:
        raise NotAllowed("gm_only")
    if kind == "fight":
        (flow.fight_round if action.get("round") else flow.fight_next_zone)(battle, table)
    elif kind == "proceed":
        _proceed(flow, battle, table)
    elif kind == "skip":
        skip(flow, battle, table)
    elif kind in hero_orders.ORDERS:
        hero_orders.apply(battle, seat, action, flow.tables, table)
    else:
        giver = _giver(flow, battle, seat, action, table)
        if giver.is_ready and kind not in ("aim", "take_command", "reconsider"):
            raise NotOpen("mass_battle.already_ready")
        _ORDERS[kind](giver, action)
        if kind in ("ready", "concede"):
            flow.resolve_if_ready(battle, table)


def _giver(flow: Flow, battle: Battle, seat: str, action: Json, table: Table) -> Giver:
    wanted = action.get("side", side_of(seat))
    if side_of(seat) not in (GM, wanted):
        raise NotAllowed("mass_battle.not_your_army")
    side = next((side for side in battle.sides if side.id == wanted), None)
    if side is None:
        raise BadInput("mass_battle.which_side")
    giver = Giver(flow, battle, side, seat, grounds_of(side, seat, table))
    if giver.is_commander and (not command_of(side, seat) or action["type"] in _GENERALS_OWN or battle.is_over):
        raise NotAllowed("mass_battle.general_only")
    return giver


def _units(side: Side, action: Json) -> list[Unit]:
    roster = {unit.id: unit for unit in side.units}
    for code in action["units"]:
        if code not in roster:
            raise BadInput("mass_battle.unknown_unit", code=code)
    return [roster[code] for code in action["units"]]


def _proceed(flow: Flow, battle: Battle, table: Table) -> None:
    """Orders given by hand stand as they are. An army that nobody has deployed is deployed by its general."""
    for side in battle.sides:
        if battle.phase == "deployment":
            if side.directed and side.orders:
                side.ready = side.deployed = True
        elif is_commanded(side, table):
            side.ready = True
        elif side.shared:
            seats = (command_seat(side, ground) for ground in GROUNDS)
            side.done = [seat for seat in seats if is_taken(side, seat, table)]
    flow.close_phase(battle, table)


def orders_given(battle: Battle, side: Side, ground: Ground, orders: dict[str, Post] | None = None) -> int:
    """What counts against the limit in a draft: a command's own orders, or all those of a side with one seat."""
    codes = side.orders if orders is None else orders
    return sum(ground_of(battle, unit_by_id(side, code)) == ground for code in codes) if side.shared else len(codes)


def _order(giver: Giver, action: Json) -> None:
    """Send units somewhere. Sending one to where it stands takes its order back."""
    battle, side = giver.battle, giver.side
    place, orders = action["to"], dict(side.orders)
    for unit in _units(side, action):
        if not can_be_ordered(battle, unit):
            raise NotOpen("mass_battle.out_of_reach", unit=named(unit), place=place_name(battle, unit.place))
        if (ground := ground_of(battle, unit)) not in giver.grounds:
            raise NotAllowed("mass_battle.not_your_unit", unit=named(unit), place=place_name(battle, ground))
        if place not in posts_for(unit):
            raise NotOpen("mass_battle.not_missile", unit=named(unit))
        if place == unit.place:
            orders.pop(unit.id, None)
        else:
            orders[unit.id] = place
    limit = order_limit(battle, side, giver.flow.tables)
    if battle.phase == "movement" and any(
        orders_given(battle, side, ground, orders) > limit for ground in giver.grounds
    ):
        raise NotOpen("mass_battle.too_many_orders" if is_free(battle, side) else "mass_battle.rallying", limit=limit)
    side.orders = orders
    giver.take_charge()


def _advise(giver: Giver, _action: Json) -> None:
    """Have the general complete the orders, for the commander to look over."""
    battle, side, tables = giver.battle, giver.side, giver.flow.tables
    if battle.phase == "movement":
        bots.plan_movement(battle, side, tables, giver.grounds)
    else:
        own = {unit.id for unit in units_of(battle, side, giver.grounds)}
        side.orders |= {unit.id: place for unit, place in bots.plan_deployment(battle, side, tables) if unit.id in own}
    giver.take_charge()


def _clear(giver: Giver, _action: Json) -> None:
    side, own = giver.side, {unit.id for unit in units_of(giver.battle, giver.side, giver.grounds)}
    side.orders = {code: place for code, place in side.orders.items() if code not in own}
    if not giver.is_commander:
        side.directed = False


def _rally(giver: Giver, action: Json) -> None:
    units = _units(giver.side, action)
    for unit in units:
        if unit.place != "fleeing":
            raise NotOpen("mass_battle.not_fleeing", unit=named(unit))
    for unit in units:
        unit.abandoned = not action["attempt"]
    giver.take_charge()


def _aim(giver: Giver, action: Json) -> None:
    if action["target"] not in AIMS[action["zone"]]:
        raise NotOpen("mass_battle.bad_target")
    if action["zone"] not in giver.grounds:
        raise NotAllowed("mass_battle.not_your_zone", place=place_name(giver.battle, action["zone"]))
    giver.side.aims[action["zone"]] = action["target"]


def can_exchange_reports(battle: Battle, side: Side) -> bool:
    return battle.secret and not side.shared and len(side.orders) >= battle.report_every


def _ready(giver: Giver, action: Json) -> None:
    battle, side = giver.battle, giver.side
    if action.get("more") and battle.phase == "deployment" and not action.get("general"):
        if not can_exchange_reports(battle, side):
            raise NotOpen("mass_battle.short_batch", count=battle.report_every)
    elif giver.is_one_of_several:
        if action.get("general") and not battle.is_over:
            _advise(giver, action)
        side.done.append(giver.seat)
    elif action.get("general"):
        giver.flow.let_general_decide(battle, side)
    else:
        side.deployed = battle.phase == "deployment"
    side.ready = not giver.is_one_of_several
    giver.take_charge()


def can_reconsider(battle: Battle, side: Side, seat: str) -> bool:
    """Not after reports have been exchanged on the strength of a finished deployment: that would be a free look."""
    if battle.phase == "deployment" and battle.exchanges and side.deployed:
        return False
    return seat in (GM, side.id) if side.ready else seat in side.done


def _reconsider(giver: Giver, _action: Json) -> None:
    side = giver.side
    if not can_reconsider(giver.battle, side, giver.seat):
        raise NotOpen("mass_battle.not_ready")
    side.done = [seat for seat in side.done if seat != giver.seat]
    side.ready = side.conceding = side.deployed = False


def _concede(giver: Giver, _action: Json) -> None:
    giver.side.conceding = giver.side.ready = True


def _take_command(giver: Giver, action: Json) -> None:
    giver.side.by_hand = action["by_hand"]


def _refit(giver: Giver, action: Json) -> None:
    side = giver.side
    units = _units(side, action) if "units" in action else [unit for unit in mustered(side) if unit.men]
    for unit in units:
        if unit.place in ("destroyed", "absent"):
            raise NotOpen("mass_battle.out_of_reach", unit=named(unit), place=place_name(giver.battle, unit.place))
        if action.get("spend", 0) > unit.citations:
            raise NotOpen("mass_battle.too_few_citations", unit=named(unit), count=unit.citations)
    # A choice for the whole side goes to all its armies, even one with nobody left on the field.
    armies = [side.armies[unit.army] for unit in units] if "units" in action else side.armies
    for army in armies:
        if army.hands is None:
            army.supply = action.get("supply", "veterans" if action.get("veterans") else army.supply)
    for unit in units:
        if "supply" in action:
            unit.veterans = None
        unit.spend = action.get("spend", unit.spend)
        unit.veterans = action.get("veterans", unit.veterans)
        unit.top_up = action.get("top_up", unit.top_up)
    giver.take_charge()


_ORDERS: dict[str, Callable[[Giver, Json], None]] = {
    "order": _order,
    "advise": _advise,
    "clear": _clear,
    "rally": _rally,
    "aim": _aim,
    "ready": _ready,
    "reconsider": _reconsider,
    "concede": _concede,
    "take_command": _take_command,
    "refit": _refit,
}
_GMS_OWN = ("fight", "proceed", "skip", "take_command", "duel")
_GENERALS_OWN = ("rally", "concede", "refit")

_PLANNING = ("deployment", "movement")
_PHASES = {
    **dict.fromkeys(("order", "advise", "clear", "post"), _PLANNING),
    **dict.fromkeys(("ready", "reconsider", "proceed"), (*_PLANNING, "aftermath")),
    **dict.fromkeys(("aim", "take_command", "skip", "deed"), (*_PLANNING, "combat")),
    **dict.fromkeys(("rally", "concede"), ("movement",)),
    **dict.fromkeys(("fight", "duel"), ("combat",)),
    "refit": ("aftermath",),
}
