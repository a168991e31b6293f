"""Ships that change under way, after a fight or work in port."""

from ..core.data import Json
from ..core.definitions import Definitions
from ..core.errors import NotOpen
from ..core.limits import FIGHT_SHIPS
from ..core.seats import GM
from ..core.table import Table
from . import ending, fitting
from .ashore import let_days_pass
from .duties import ship_named
from .state import SIDE, Passage
from .tables import Rules


def refit(state: Passage, action: Json, rules: Rules, table: Table) -> None:
    """Ships sail on as their documents now say, join, or leave."""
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
