"""Whose each task, decision and standing order is, and when it is open."""

from ..core.errors import BadInput
from ..core.seats import GM, within
from . import hull, sightings, sky, watch
from .canvas import CANVASES
from .state import Passage, Ship
from .tables import Rules

#: The post to which each of the day's tasks belongs.
TASKS = {"lookout": "lookout", "read_sky": "navigator", "repair": "carpenter", "sail": "helmsman"}
#: The posts to which each decision belongs: the first that is filled, or else the helm.
DECISIONS = {
    "canvas": ("helmsman",),
    "navigator": ("navigator",),
    "rations": ("boatswain", "cook"),
    "sighting": ("lookout",),
    "respond": ("lookout",),
    "set_course": ("navigator",),
    "put_in": ("helmsman",),
    "pass_by": ("helmsman",),
    "end_here": ("helmsman",),
    "mend": ("carpenter",),
    "victual": ("boatswain", "cook"),
}
#: The standing orders of each row.
ORDERS: dict[str, tuple[str, ...]] = {
    "canvas": CANVASES,
    "navigator": ("course", "seek"),
    "rations": ("full", "short"),
    "sighting": sightings.RESPONSES,
}


def ship_named(state: Passage, seat: str) -> Ship:
    ship = next((ship for ship in state.ships if ship.seat == seat), None)
    if ship is None:
        raise BadInput("voyage.unknown_ship", ship=seat, known=[ship.seat for ship in state.ships])
    return ship


def speaks_for(seat: str, ship: Ship, post: str) -> bool:
    return seat == GM or within(ship.seat_of(post), seat)


def post_for(decision: str, ship: Ship) -> str:
    return next((post for post in DECISIONS[decision] if ship.officer(post)), "helmsman")


def decides(seat: str, ship: Ship, decision: str) -> bool:
    return speaks_for(seat, ship, post_for(decision, ship))


def can_cast_off(state: Passage, seat: str) -> bool:
    return any(speaks_for(seat, ship, "helmsman") for ship in state.ships)


def is_open(task: str, state: Passage, ship: Ship, rules: Rules) -> bool:
    if state.keeps_station(ship):
        return False
    if task == "sail":
        return ship.at_sea and not ship.sailed
    if task == "read_sky":
        return sky.can_read(state, ship, rules)
    return watch.can_keep_watch(ship) if task == "lookout" else hull.can_repair(ship)


def rows_of(state: Passage, ship: Ship, rules: Rules) -> list[str]:
    """The rows in which a ship takes standing orders."""
    if not ship.afloat or state.keeps_station(ship):
        return []
    leads = ship is state.flagship
    in_play = {
        "canvas": rules.canvas,
        "navigator": leads and ship.officer("navigator") and rules.sky,
        "rations": not ship.prize and rules.stores,
        "sighting": leads and rules.sightings,
    }
    return [row for row, rule in in_play.items() if rule]
