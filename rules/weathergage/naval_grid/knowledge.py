"""Which ships, sides and terrain a seat knows of."""

from ..core.seats import GM, PUBLIC, side_of
from ..core.table import Table
from ..core.wording import Words, text
from .announcing import has_rivals
from .state import Fight, Ship
from .terrain import known_sea, painted


def is_own(seat: str, ship: Ship) -> bool:
    return side_of(seat) in (GM, ship.side)


def side_watched_by(fight: Fight, seat: str, table: Table | None = None) -> str:
    """The screen at the table takes the players' side, as long as none sits on the other."""
    if seat != PUBLIC:
        return side_of(seat)
    side = next((ship.side for ship in fight.ships if ship.open_dice), PUBLIC)
    return PUBLIC if (has_rivals(side, table) if table else fight.has_rivals) else side


def visible(fight: Fight, seat: str, table: Table | None = None) -> list[Ship]:
    """A reinforcement is the GM's secret, even from its own side."""
    side = side_watched_by(fight, seat, table)
    return [
        ship
        for ship in fight.ships
        if seat == GM or (not ship.is_expected and (ship.side == side or not ship.is_unseen))
    ]


def heard_of(fight: Fight, seat: str) -> list[Ship]:
    """The ships in sight, and those that have been."""
    side = side_watched_by(fight, seat)
    return [
        ship
        for ship in fight.ships
        if seat == GM
        or (not ship.is_expected and (ship.side == side or not ship.is_unseen or (ship.last_seen and not ship.hidden)))
    ]


def side_names(fight: Fight, seat: str) -> dict[str, Words]:
    """A side's name could say what it is, so it goes by its colour until one of its ships is sighted."""
    met = {ship.side for ship in heard_of(fight, seat)}
    return {name: side.name if name in met else text(f"naval_grid.side.{name}") for name, side in fight.sides.items()}


def terrain_known_to(fight: Fight, seat: str, table: Table) -> list[str]:
    """The GM's chart keeps in capitals the hazards that the players have yet to find."""
    if seat == GM:
        found = (cell for name, side in fight.sides.items() if side.players for cell in fight.found.get(name, ()))
        return list(painted(fight.terrain, {(x, y): fight.terrain[y][x].lower() for x, y in found}))
    sea = known_sea(fight, side_watched_by(fight, seat, table))
    return list(sea.rows) if sea else []
