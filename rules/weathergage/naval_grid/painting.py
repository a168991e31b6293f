"""Ours: the GM repaints the chart during play."""

from ..core.data import Json
from ..core.errors import NotOpen
from ..core.seats import GM
from ..core.table import Table
from ..core.wording import text
from .geometry import cell_name
from .sight import look_about
from .state import Fight
from .terms import HEADINGS, TERRAIN
from .terrain import HAZARDS, HIDDEN, LAND, draught_of, filled_out, painted

_SIGNS = {name: sign for sign, name in TERRAIN.items()}


def paint(fight: Fight, action: Json, table: Table) -> None:
    """The first stroke gives an open sea its edges, all of them ways out. Players see the new chart, and no notice."""
    kind, cells = action.get("terrain", "sea"), {(x, y) for x, y in action.get("cells", ())}
    sign = _SIGNS[kind]
    if any(x >= fight.width or y >= fight.height for x, y in cells):
        raise NotOpen("naval_grid.off_the_chart")
    for ship in fight.ships if sign == LAND else ():
        if (ship.x, ship.y) in cells and not ship.fort and (ship.is_fighting or ship.is_expected):
            raise NotOpen("naval_grid.on_land", ship=ship.name, cell=cell_name(ship.x, ship.y))
    if not fight.bounded:
        fight.bounded, fight.exits, fight.terrain = True, HEADINGS, filled_out((), fight.width, fight.height)
        for destination in fight.destinations.values():
            destination.edges = HEADINGS
    fight.terrain = painted(fight.terrain, dict.fromkeys(cells, sign))
    fight.found = {side: tuple(cell for cell in found if cell not in cells) for side, found in fight.found.items()}
    if cells:
        table.log(
            "naval_grid.painted",
            see=GM,
            minor=sign not in HIDDEN,
            cells=len(cells),
            terrain=text(f"naval_grid.terrain.{kind}"),
        )
    if "exits" in action:
        _set_exits(fight, action["exits"], table)
    fight.put_under(fight.rules)
    refloat(fight)
    look_about(fight, table)


def _set_exits(fight: Fight, wanted: list[str], table: Table) -> None:
    exits = tuple(edge for edge in HEADINGS if edge in wanted)
    for destination in fight.destinations.values():
        if destination.edges == fight.exits and exits:
            destination.edges = exits
        elif closed := [edge for edge in destination.edges if edge not in exits]:
            raise NotOpen("naval_grid.exit_needed", edge=text(f"naval_grid.heading.{closed[0]}"))
    fight.exits = exits
    table.log(
        "naval_grid.exits_set", see=GM, minor=True, edges=[text(f"naval_grid.heading.{edge}") for edge in exits] or None
    )


def refloat(fight: Fight) -> None:
    """A ship that the GM's hand has left in open water is no longer aground."""
    for ship in fight.ships:
        if ship.grounded_from:
            back = fight.terrain[ship.grounded_from[1]][ship.grounded_from[0]]
            if fight.terrain[ship.y][ship.x] not in HAZARDS[draught_of(ship)] or back == LAND:
                ship.grounded_from = None
