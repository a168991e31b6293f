"""Who is told what. A ship's figures are its side's secret; what can be seen across the water is everyone's.

What is only confided is bookkeeping, folded under the story, unless the caller says otherwise.
"""

from typing import Any

from ..core.seats import PUBLIC, side_of
from ..core.table import Table
from .state import Ship


def has_rivals(side: str, table: Table) -> bool:
    """Whether a player sits on another side."""
    return any(side_of(held) != side for held in table.held)


def is_in_the_open(ship: Ship, table: Table) -> bool:
    """Whether all who are at the table are on her side, so that she has nothing to hide from it."""
    return ship.open_dice and not has_rivals(ship.side, table)


def confide(table: Table, ship: Ship, key: str, rolls: int = 0, *, minor: bool = True, **parameters: Any) -> None:
    """Tell the ship's own side."""
    if table.recording:
        table.log(f"naval_grid.{key}", see=ship.side, rolls=rolls, minor=minor, ship=ship.name, **parameters)


def report(table: Table, ship: Ship, key: str, rolls: int = 0, *, minor: bool = False, **parameters: Any) -> None:
    """What happens below decks: part of the story aboard the players' ship, and a secret aboard any other."""
    if table.recording and is_in_the_open(ship, table):
        table.log(f"naval_grid.{key}", rolls=rolls, minor=minor, ship=ship.name, **parameters)
    else:
        confide(
            table,
            ship,
            key,
            rolls,
            minor=minor or not table.held or ship.side not in map(side_of, table.held),
            **parameters,
        )


def announce(
    table: Table, ship: Ship, key: str, rolls: int = 0, *, plainly: str = "", minor: bool = False, **parameters: Any
) -> None:
    """Tell all who can see the ship. The others get `plainly` when it is given, and never the dice."""
    if not table.recording:
        return
    is_secret = ship.is_unseen and not is_in_the_open(ship, table)
    if is_secret or plainly or rolls:
        confide(table, ship, key, rolls, minor=minor, **parameters)
    if not is_secret:
        unless = ship.side if plainly or rolls else ()
        table.log(f"naval_grid.{plainly or key}", see=PUBLIC, unless=unless, minor=minor, ship=ship.name, **parameters)


def announce_attempt(table: Table, ship: Ship, key: str, rolls: int, **parameters: Any) -> None:
    """Announce the result of a skill roll. Players roll in the open when there are none on the other side."""
    if table.recording and is_in_the_open(ship, table):
        table.log(f"naval_grid.{key}", rolls=rolls, ship=ship.name, **parameters)
    else:
        announce(table, ship, key, rolls, **parameters)
