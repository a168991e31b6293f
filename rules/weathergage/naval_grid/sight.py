"""What terrain hides: ships behind land or in fog, and hazards that no chart shows."""

from ..core.table import Table
from ..core.wording import text
from .announcing import confide, report
from .crew import attempt, rolls_made, title
from .geometry import cell_name, gap
from .state import Fight, Ship
from .terms import TERRAIN
from .terrain import HIDDEN, is_in_sight, known_sea

#: In steps.
_A_GLIMPSE = 3


def has_a_line(fight: Fight, x: int, y: int, target: Ship) -> bool:
    """Whether a ship in that cell can see a target, and so fire on it."""
    # No hidden hazard screens anything, so the chart that everyone has will do.
    sea = known_sea(fight, "")
    return sea is None or is_in_sight(sea, x, y, target.x, target.y)


def look_about(fight: Fight, table: Table) -> None:
    """A ship that no enemy can see is off their chart. A fort always stays on it."""
    sea = known_sea(fight, "")
    if sea is None:
        return
    fighting = [ship for ship in fight.ships if ship.is_fighting]
    if all(ship.side == fighting[0].side for ship in fighting):
        return
    for ship in fighting:
        screened = not ship.fort
        for other in fighting if screened else ():
            if other.side != ship.side and is_in_sight(sea, other.x, other.y, ship.x, ship.y):
                screened = False
                break
        if screened != ship.screened:
            ship.screened = screened
            _tell_the_change(fight, ship, table)
        if not screened and not ship.hidden:
            ship.last_seen, ship.seen_at = (ship.x, ship.y), fight.step


def _tell_the_change(fight: Fight, ship: Ship, table: Table) -> None:
    """A ship that only slips behind an islet and out again is no news."""
    if ship.hidden or fight.stage == "lookouts":
        return
    is_news = not ship.screened and not ship.open_dice and fight.step - ship.seen_at > _A_GLIMPSE
    fight.incidents += is_news
    table.log("naval_grid.lost_to_sight" if ship.screened else "naval_grid.sighted", minor=not is_news, ship=ship.name)


def roll_soundings(fight: Fight, ship: Ship, table: Table) -> None:
    """Once a round, whether or not there is anything to find: a roll made only near a hazard would give it away."""
    ship.sounding = attempt(fight, ship, "lookout", "lookout", table) >= 0
    key, cells = "sounding.success" if ship.sounding else "sounding.failure", fight.rules.terrain.sounding_range
    confide(table, ship, key, rolls_made(ship, "lookout"), cells=cells)
    find_hazards(fight, ship, table)


def find_hazards(fight: Fight, ship: Ship, table: Table) -> None:
    if not ship.sounding or ship.side in fight.pilots:
        return
    reach, known = fight.rules.terrain.sounding_range, fight.found.get(ship.side, ())
    west = max(0, ship.x - reach)
    new = [
        (x, y)
        for y in range(max(0, ship.y - reach), min(fight.height, ship.y + reach + 1))
        if (near := fight.terrain[y][west : ship.x + reach + 1]) != near.lower()
        for x, cell in enumerate(near, west)
        if cell in HIDDEN and (x, y) not in known
    ]
    if not new:
        return
    fight.found[ship.side] = tuple(sorted((*known, *new)))
    fight.incidents += fight.sides[ship.side].players
    if table.recording:
        x, y = min(new, key=lambda cell: gap(ship.x, ship.y, cell[0], cell[1]))
        hazard = text(f"naval_grid.terrain.{TERRAIN[fight.terrain[y][x].lower()]}")
        report(table, ship, "hazard_found", who=title(ship, "lookout"), hazard=hazard, cell=cell_name(x, y))
