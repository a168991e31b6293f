"""Ports of call, and ships that change under way. The money for all this is the campaign's affair."""

import math

from ..core.data import Json, Name
from ..core.definitions import Definitions
from ..core.errors import BadInput, NotOpen
from ..core.limits import FIGHT_SHIPS
from ..core.seats import GM
from ..core.table import Table
from . import ending, fitting
from .hull import patch, points_of
from .state import SIDE, Passage, Ship
from .tables import Rules
from .weather import turn_the_day


def port_of_call(state: Passage) -> Name | None:
    """The port in which the ships lie, in the middle of their voyage."""
    return state.places[state.bound].name if state.ashore and not ending.is_over(state) else None


def put_in(state: Passage, rules: Rules, table: Table) -> None:
    state.ashore = True
    table.log("voyage.put_in", ships=[ship.name for ship in state.afloat], port=state.places[state.bound].name)
    let_days_pass(state, rules.harbour.entry_days, rules, table)


def let_days_pass(state: Passage, days: int, rules: Rules, table: Table) -> None:
    """The weather goes on without the ships, so that the GM's forecast holds."""
    for _ in range(days):
        if ending.runs_out_of_time(state, rules.day_limit, table):
            return
        turn_the_day(state, rules, table)


def days_to_mend(ship: Ship, rules: Rules) -> int:
    return math.ceil(round((100 - ship.hull_percent) / rules.harbour.mend_percent, 9))


def days_to_mend_all(state: Passage, rules: Rules) -> int:
    """Each crew works on its own ship."""
    return max(days_to_mend(ship, rules) for ship in state.afloat)


def mend(state: Passage, days: int, rules: Rules, table: Table) -> None:
    """The crews' own work, which costs only time, and leaves a ship's status as it was."""
    for ship in state.afloat:
        if patch(ship, points_of(rules.harbour.mend_percent * days, ship), rules):
            table.log("voyage.mended", ship=ship.name, days=days, now=ship.hit_points, most=ship.most_hit_points)
    let_days_pass(state, days, rules, table)


def hungry(state: Passage, rules: Rules) -> list[Ship]:
    """The ships that have room for more food."""
    return [ship for ship in state.afloat if rules.stores and not ship.prize and ship.provisions < ship.most_provisions]


def victual(state: Passage, rules: Rules, table: Table) -> None:
    for ship in hungry(state, rules):
        days = ship.most_provisions - ship.provisions
        ship.provisions, ship.bought = ship.most_provisions, ship.bought + days
        table.log("voyage.victualled", ship=ship.name, days=days, now=ship.provisions)


def as_it_stands(ship: Ship, definitions: Definitions) -> Json:
    """A ship's document with all that the voyage has done to her, for a fight or a port."""
    return fitting.document_of(ship, definitions) | ending.condition(ship)


def ship_named(state: Passage, seat: str) -> Ship:
    ship = next((ship for ship in state.ships if ship.seat == seat), None)
    if ship is None:
        raise BadInput("voyage.unknown_ship", ship=seat, known=[ship.seat for ship in state.ships])
    return ship


def refit(state: Passage, action: Json, rules: Rules, table: Table) -> None:
    """After a fight or work in port: ships sail on as their documents now say, join, or leave."""
    for entry in action.get("ships", ()):
        if "seat" in entry:
            ship = ship_named(state, entry["seat"])
            fitting.fit_again(ship, entry["ship"], rules.definitions)
            table.log(
                "voyage.refitted", see=GM, minor=True, ship=ship.name, now=ship.hit_points, most=ship.most_hit_points
            )
        else:
            _join(state, entry["ship"], rules.definitions, table)
    for entry in action.get("gone", ()):
        ship = ship_named(state, entry["seat"])
        if entry["why"] == "sold":
            ship.sold = True
        else:
            ship.hit_points = ship.fewest_hit_points = 0
        table.log(f"voyage.gone.{entry['why']}", ship=ship.name)
    if action.get("days") and state.weather is not None and not ending.is_over(state):
        table.log("voyage.days_pass", days=action["days"])
        let_days_pass(state, action["days"], rules, table)


def _join(state: Passage, document: Json, definitions: Definitions, table: Table) -> None:
    if len(state.ships) >= FIGHT_SHIPS:
        raise NotOpen("voyage.too_many_ships", limit=FIGHT_SHIPS)
    flagship = state.flagship
    ship = fitting.fit_out(document, f"{SIDE}/ship{len(state.ships) + 1}", flagship.left, definitions)
    ship.arrived_on, ship.sailed = flagship.arrived_on, flagship.sailed
    if ship.officer("helmsman") is None:
        fitting.man_as_prize(ship)
    state.ships.append(ship)
    table.log("voyage.joins", ship=ship.name)
